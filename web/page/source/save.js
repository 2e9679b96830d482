// Saves a corrected text, and asks before the page is left with corrections that would be lost.

import { make } from "../dom.js";
import { fitsInSession } from "../state/session.js";
import { state } from "../state/store.js";
import { corrected, isEdited } from "./excerpt.js";
import { whenWritten } from "./rewrite.js";

/** @type {WeakSet<Uint8Array | Excerpt>} */
const saved = new WeakSet();
/** @type {Set<string>} the names of files, which may have left the screen since */
const unsaved = new Set();

/** @param {State} state */
export const hasCorrections = ({ source, excerpt }) => Boolean(source?.isCorrected) || isEdited(excerpt);

export function noteCorrections() {
  const { source, excerpt } = state;
  if (!source) return;
  // A short text that was pasted is in the text box, and outlasts a reload.
  const isAtRisk = hasCorrections(state) && (source.fileName || !fitsInSession(state));
  if (isAtRisk && !saved.has(excerpt && isEdited(excerpt) ? excerpt : source.bytes)) unsaved.add(source.fileName ?? "");
  else unsaved.delete(source.fileName ?? "");
}

export async function save() {
  await whenWritten();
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
