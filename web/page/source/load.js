// Brings pasted text and files into the state. opener.js then reads them.

import { amend, commit, newId, noText, state } from "../state/store.js";
import { corrected, movesLines } from "./excerpt.js";
import { repaired } from "./rewrite.js";
import { hasCorrections, mayReplaceText } from "./save.js";

const largestFile = 100e6;

/** @type {string | undefined} the board that a run of keys in the text box belongs to */
let typedId;

/** @param {Input[]} inputs */
function load(inputs) {
  if (mayReplaceText()) commit({ ...noText, id: newId(), source: inputs[0], files: inputs.length > 1 ? inputs : undefined, pending: { cause: "new" } });
}

/** @param {string} text */
export const loadText = (text) => load([{ bytes: new TextEncoder().encode(text), choices: [] }]);

/** @param {File[]} chosen */
export async function loadFiles(chosen) {
  load(await Promise.all(chosen.map(async (file, place) => ({ ...(await contentsOf(file)), choices: [], fileName: file.name, place }))));
}

/** @param {File} file */
async function contentsOf(file) {
  try {
    if (file.size > largestFile) throw new Error("the page reads files of up to 100 MB; use the sudoku command for this one");
    return { bytes: new Uint8Array(await file.arrayBuffer()) };
  } catch (error) {
    return { bytes: new Uint8Array(), failure: /** @type {Error} */ (error).message.replace(/\.$/, "") };
  }
}

/**
 * Takes the text box's text after a key. A run of keys is one step of undo.
 * @param {string} text
 */
export function typeText(text) {
  const { source, origin, game } = state;
  // A key that leaves one character has replaced the text. Any other edits it, and keeps the choices and the player's entries.
  const edited = text.length > 1 && !source?.fileName ? source : undefined;
  const entries = origin?.game && game.answer.map((digit, cell) => (game.puzzle[cell] || origin.game?.answer[cell] ? 0 : digit));
  const typed = { bytes: new TextEncoder().encode(text), choices: edited?.choices ?? [], entries: edited && (entries ?? edited.entries), isTyped: true, isCorrected: edited && hasCorrections(state) };
  /** @type {Partial<State>} */
  const changes = text.trim() ? { ...noText, source: typed, pending: { cause: "typed" } } : noText;
  if (state.id === typedId) return amend(changes);
  typedId = newId();
  commit({ ...changes, id: typedId });
}

export function endTyping() {
  typedId = undefined;
}

/**
 * Takes a step with the source as the screen has it: with the last repair, and what was typed in the open lines.
 * @param {(source: Input) => Partial<State>} step
 */
async function goOn(step) {
  await repaired;
  if (!state.source) return;
  const source = corrected(state.source, state.excerpt);
  const changes = { id: newId(), source, excerpt: undefined, ...step(source) };
  commit({ ...changes, reading: changes.source === state.source ? state.reading : undefined });
}

/** @param {(choices: Choice[]) => Choice[]} choose */
export const readAgain = (choose = (choices) => choices) =>
  goOn((source) => {
    // After lines were added or deleted, the index may be another record's.
    const index = movesLines(state.excerpt) ? undefined : state.origin?.index;
    return { source: { ...source, choices: choose(source.choices) }, pending: { cause: "corrected", index } };
  });

/** @param {number} [index] of a record, if the text is a collection */
export const openRecord = (index) => goOn(() => ({ isAsking: false, pending: { cause: "picked", index } }));

/** @param {number} place of a file among those that came together */
export function openFile(place) {
  goOn((source) => {
    const files = state.files?.with(source.place ?? 0, source);
    return { files, source: files?.[place], origin: undefined, pending: { cause: "picked" } };
  });
}
