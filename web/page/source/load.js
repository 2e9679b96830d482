// Brings pasted text and files into the state. opener.js then reads them.

import { amend, commit, newId, noText, state } from "../state/store.js";
import { textAt } from "./bytes.js";
import { corrected } from "./excerpt.js";
import { whenWritten } from "./rewrite.js";

const largestFile = 100e6;

/** @type {string | undefined} the board that a run of keys in the text box belongs to */
let typedId;

/**
 * @param {Uint8Array<ArrayBuffer>} bytes
 * @returns {Input}
 */
const inputOf = (bytes) => ({ bytes, choices: firstChoices(bytes) });

/** @param {string} text */
export function loadText(text) {
  commit({ ...noText, id: newId(), source: inputOf(new TextEncoder().encode(text)), pending: { cause: "new" } });
}

/**
 * Takes the text box's text after a key. A run of keys is one step of undo.
 * @param {string} text
 */
export function typeText(text) {
  const typed = { ...inputOf(new TextEncoder().encode(text)), isTyped: true };
  const before = state.source?.fileName ? undefined : state.source;
  if (before?.choices.length) typed.choices = before.choices;
  /** @type {Partial<State>} */
  const changes = text.trim() ? { ...noText, source: typed, origin: before && state.origin, pending: { cause: "typed" } } : noText;
  if (state.id === typedId) return amend(changes);
  typedId = newId();
  commit({ ...changes, id: typedId });
}

export function endTyping() {
  typedId = undefined;
}

/** @param {File[]} chosen */
export async function loadFiles(chosen) {
  const files = await Promise.all(chosen.map(async (file, place) => ({ ...(await contentsOf(file)), fileName: file.name, place })));
  commit({ ...noText, id: newId(), source: files[0], files: files.length > 1 ? files : undefined, pending: { cause: "new" } });
}

/**
 * @param {File} file
 * @returns {Promise<Input>}
 */
async function contentsOf(file) {
  try {
    if (file.size > largestFile) throw new Error("the page reads files of up to 100 MB; use the sudoku command for this one");
    return inputOf(new Uint8Array(await file.arrayBuffer()));
  } catch (error) {
    return { ...inputOf(new Uint8Array()), failure: /** @type {Error} */ (error).message.replace(/\.$/, "") };
  }
}

/**
 * Takes a step with the source as the screen has it: with what was changed on the grid, and in the open lines.
 * @param {(source: Input) => Partial<State>} step
 */
async function goOn(step) {
  await whenWritten();
  if (!state.source) return;
  const source = corrected(state.source, state.excerpt);
  const changes = { id: newId(), source, excerpt: undefined, ...step(source) };
  commit({ ...changes, reading: changes.source === state.source ? state.reading : undefined });
}

/** @param {(choices: Choice[]) => Choice[]} choose */
export const readAgain = (choose = (choices) => choices) => goOn((source) => ({ source: { ...source, choices: choose(source.choices) }, pending: { cause: "corrected" } }));

/** @param {number} index of a record in the collection */
export const openRecord = (index) => goOn(() => ({ origin: { index }, pending: { cause: "picked" } }));

/** @param {number} place of a file among those that came together */
export function openFile(place) {
  goOn((source) => {
    const files = state.files?.with(source.place ?? 0, source);
    return { files, source: files?.[place], origin: undefined, pending: { cause: "picked" } };
  });
}

/**
 * The reader takes a word for a jigsaw only when it is told to, so the page tells it where there is no doubt.
 * @param {Uint8Array} bytes
 * @returns {Choice[]}
 */
function firstChoices(bytes) {
  const words = textAt(bytes, 0, 4096).match(/[\w.]{32,}/g) ?? [];
  return words.some(isJigsaw) ? [{ setting: "rules", value: "jigsaw" }] : [];
}

/**
 * Its second half has equal regions, and one of them has neighbours in a row, which a solution there would not.
 * @param {string} word
 */
function isJigsaw(word) {
  const size = Math.sqrt(word.length / 2);
  const regions = [...word.slice(word.length / 2)];
  const isEven = regions.every((region) => regions.filter((other) => other === region).length === size);
  return isEven && regions.filter((region, cell) => cell % size && region === regions[cell - 1]).length >= size;
}
