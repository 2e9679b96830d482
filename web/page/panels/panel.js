import { make } from "../dom.js";

/** @param {{message: string}[]} remarks */
export const listOf = (remarks) => make("ul", {}, ...remarks.map(({ message }) => make("li", {}, message)));

/** @param {Remark[]} remarks */
export const cellsOf = (remarks) => remarks.flatMap(({ cells }) => cells);

/**
 * Fills a card that has a heading and a part for details.
 * @param {HTMLElement} panel
 * @param {Statement} statement
 * @returns {Map<number, Mark>} a mark for each cell, the later one where a cell has two
 */
export function showPanel(panel, { tone, title, details = [], marks = {} }) {
  panel.dataset.tone = tone;
  // What has not changed is left alone, so that it keeps the focus and is not read aloud again.
  const [heading, body] = panel.children;
  if (heading.textContent !== title) heading.textContent = title;
  const parts = details.map((part) => (typeof part === "string" ? make("p", {}, part) : part));
  if (body.textContent !== parts.map((part) => part.textContent).join("")) body.replaceChildren(...parts);
  return new Map(Object.entries(marks).flatMap(([mark, cells]) => cells.map((cell) => [cell, /** @type {Mark} */ (mark)])));
}
