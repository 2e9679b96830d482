// Shows the lines around a problem with its place marked, and writes corrections back into the source.

import { find, make } from "./dom.js";
import { load } from "./load.js";
import { describeProblem } from "./words.js";

const editor = find("editor", HTMLFormElement);
const caption = find("editor-caption", HTMLElement);
const view = find("lines-view", HTMLElement);
const numbers = find("line-numbers", HTMLElement);
// A text box cannot mark its text, so a copy with the mark lies under it.
const underlay = find("underlay", HTMLElement);
const field = find("lines", HTMLTextAreaElement);

const linesAround = 2;
// A 25x25 grid with a rule after each row, of which a problem may be in the first.
const linesOfGrid = 52;
// A whole file may be one line.
const bytesAround = 8000;

const [lineFeed, carriageReturn] = [10, 13];

export function closeEditor() {
  editor.hidden = true;
}

/** Checks again if the lines have been changed, and reports whether they had. */
export function submitChanges() {
  const isChanged = !editor.hidden && field.value !== field.defaultValue;
  if (isChanged) editor.requestSubmit();
  return isChanged;
}

/**
 * @param {Source} source
 * @param {Problem} problem
 * @param {number} firstLine of the record
 * @returns {HTMLElement} the text box
 */
export function openEditor(source, problem, firstLine) {
  const { bytes } = source;
  const place = Math.min(skipLines(bytes, 0, problem.line - 1) + Math.max(problem.column - 1, 0), bytes.length);
  const top = skipLines(bytes, 0, Math.min(firstLine, problem.line) - 1 - linesAround);
  const start = startOfCharacter(bytes, Math.max(top, place - bytesAround));
  const end = startOfCharacter(bytes, Math.min(skipLines(bytes, place, linesOfGrid), place + bytesAround));
  const decode = (/** @type {number} */ from, /** @type {number} */ to) => new TextDecoder().decode(bytes.subarray(from, to));
  const [before, after] = [decode(start, place), decode(place, end)].map((text) => text.replace(/\r\n?/g, "\n"));
  const [marked] = after.match(/^./u) ?? [""];
  const mark = make("mark", {}, marked || " ");
  const topLine = problem.line - before.split("\n").length + 1;

  /** @param {(Node | string)[]} parts */
  const draw = (...parts) => {
    underlay.replaceChildren(...parts, "\n");
    numbers.textContent = field.value.split("\n").map((_, i) => topLine + i).join("\n");
  };
  caption.textContent = source.problem ? "Correct the marked place:" : describeProblem(problem);
  field.defaultValue = before + after;
  field.value = field.defaultValue;
  field.setSelectionRange(before.length, before.length + marked.length);
  draw(before, mark, after.slice(marked.length));
  field.oninput = () => draw(field.value);
  editor.onsubmit = (event) => {
    event.preventDefault();
    const [lineEnd] = decode(start, end).match(/\r\n?|\n/) ?? ["\n"];
    const lines = new TextEncoder().encode(field.value.replaceAll("\n", lineEnd));
    load({ ...source, bytes: splice(bytes, start, end, lines), isCorrected: true });
  };
  editor.hidden = false;
  view.scrollTo(mark.offsetLeft - view.clientWidth / 2, mark.offsetTop - view.clientHeight / 2);
  return field;
}

/**
 * @param {Uint8Array} bytes
 * @param {number} at
 * @param {number} lines
 */
function skipLines(bytes, at, lines) {
  let end = at;
  for (let left = lines; left > 0 && end < bytes.length; end++) {
    if (bytes[end] === lineFeed || (bytes[end] === carriageReturn && bytes[end + 1] !== lineFeed)) left--;
  }
  return end;
}

/**
 * Moves back out of a character of several bytes, or out of a CR LF.
 * @param {Uint8Array} bytes
 * @param {number} at
 */
function startOfCharacter(bytes, at) {
  let start = at;
  while (start > 0 && ((bytes[start] & 0xc0) === 0x80 || (bytes[start] === lineFeed && bytes[start - 1] === carriageReturn))) start--;
  return start;
}

/**
 * @param {Uint8Array} bytes
 * @param {number} start
 * @param {number} end
 * @param {Uint8Array} middle
 */
function splice(bytes, start, end, middle) {
  const joined = new Uint8Array(start + middle.length + bytes.length - end);
  joined.set(bytes.subarray(0, start));
  joined.set(middle, start);
  joined.set(bytes.subarray(end), start + middle.length);
  return joined;
}
