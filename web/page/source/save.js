// Saves a corrected text, and asks before corrections are lost to another text or by leaving the page.

import { make } from "../dom.js";
import { isCollection } from "../state/game.js";
import { state } from "../state/store.js";
import { corrected, isEdited } from "./excerpt.js";
import { repaired } from "./rewrite.js";

/** @type {WeakSet<Uint8Array | Excerpt>} */
const saved = new WeakSet();
/** @type {Set<string>} the names of files, which may have left the screen since */
const unsaved = new Set();

/** @param {State} state */
export const hasCorrections = ({ source, excerpt }) => Boolean(source?.isCorrected) || isEdited(excerpt);

export function noteCorrections() {
  const { source, files = [], excerpt, origin, pending, reading } = state;
  if (!source) return;
  for (const { isCorrected, bytes, fileName = "" } of files) if (isCorrected && !saved.has(bytes)) unsaved.add(fileName);
  // One board that was pasted is kept by its link.
  const isAtRisk = hasCorrections(state) && (source.fileName || isCollection(reading) || (pending ?? origin)?.index !== undefined);
  if (isAtRisk && !saved.has(excerpt && isEdited(excerpt) ? excerpt : source.bytes)) unsaved.add(source.fileName ?? "");
  else unsaved.delete(source.fileName ?? "");
}

/** Asks whether corrections that are not saved may go. */
export function mayReplaceText() {
  const names = Array.from(unsaved, (name) => name || "the text").join(", ");
  if (names && !confirm(`Your corrections to ${names} are not saved. Go on without them?`)) return false;
  unsaved.clear();
  return true;
}

export async function save() {
  await repaired;
  const { source, excerpt } = state;
  if (!source) return;
  const href = URL.createObjectURL(new Blob([corrected(source, excerpt).bytes]));
  make("a", { href, download: source.fileName ?? "boards.txt" }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60e3); // the browser does not say when it has read it
  saved.add(excerpt && isEdited(excerpt) ? excerpt : source.bytes);
  noteCorrections();
}

addEventListener("beforeunload", (event) => {
  if (unsaved.size) event.preventDefault();
});
