// The lines of a text that are open for correction, as values.

import { describeProblem } from "../words.js";
import { positionOf, replaced, skipLines, textAt, within } from "./bytes.js";

const linesBefore = 2;
// A 25x25 grid with a rule after each row, of which a problem may be in the first.
const linesAfter = 52;
// A whole file may be one line.
const bytesAround = 8000;

/**
 * A text box has line feeds alone.
 * @param {string} text
 */
export const asShown = (text) => text.replace(/\r\n?/g, "\n");

/**
 * Returns the lines of a record, with its problem or its first fault marked, if that has a place.
 * @param {Input} source
 * @param {Reading} record
 * @returns {Excerpt | undefined}
 */
export function excerptOf({ bytes }, { problem, place: fault, line }) {
  const place = problem?.line ? problem : fault;
  if (!place?.line) return;
  const caption = problem?.line ? describeProblem(problem) : `Line ${place.line}:`;
  const at = positionOf(bytes, place);
  const start = within(bytes, Math.max(skipLines(bytes, 0, Math.min(line ?? place.line, place.line) - 1 - linesBefore), at - bytesAround));
  const before = asShown(textAt(bytes, start, at));
  const text = textAt(bytes, start, Math.min(skipLines(bytes, at, linesAfter), at + bytesAround));
  return { start, original: text, text, topLine: place.line - before.split("\n").length + 1, markAt: before.length, caption };
}

/**
 * Takes over what was typed in the text box. Lines keep their own endings, and a new one gets the first line's.
 * @param {Excerpt} excerpt
 * @param {string} typed
 * @returns {Excerpt}
 */
export function edited(excerpt, typed) {
  const pieces = excerpt.text.match(/\r\n|./gs) ?? [];
  const shown = asShown(excerpt.text);
  const shorter = Math.min(shown.length, typed.length);
  let [head, tail] = [0, 0];
  while (head < shorter && shown[head] === typed[head]) head++;
  while (head + tail < shorter && shown.at(-1 - tail) === typed.at(-1 - tail)) tail++;
  const [lineEnd] = excerpt.original.match(/\r\n?|\n/) ?? ["\n"];
  const middle = typed.slice(head, typed.length - tail).replaceAll("\n", lineEnd);
  return { ...excerpt, text: pieces.slice(0, head).join("") + middle + pieces.slice(pieces.length - tail).join("") };
}

/** @param {Excerpt | undefined} excerpt */
export const isEdited = (excerpt) => excerpt?.text !== excerpt?.original;

/** @param {Excerpt | undefined} excerpt */
export const movesLines = (excerpt) => excerpt && asShown(excerpt.text).split("\n").length !== asShown(excerpt.original).split("\n").length;

/**
 * Returns the source as the screen has it, with corrections that have not been checked yet.
 * @param {Input} source
 * @param {Excerpt | undefined} excerpt
 * @returns {Input}
 */
export function corrected(source, excerpt) {
  if (!excerpt || !isEdited(excerpt)) return source;
  return { ...source, bytes: replaced(source.bytes, excerpt.start, excerpt.original, excerpt.text), isCorrected: true };
}
