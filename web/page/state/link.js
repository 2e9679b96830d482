// The part of a link after the "#", as in "b=2x2&p=1b4l&e=a2n". Links must open for good; see docs/page.md.

import { ruleNames } from "../board/legend.js";
import { reader } from "../checker.js";
import { alphabets, blankGame, figure, isSame, sizes } from "./game.js";

const digits = "0123456789ABCDEFGHIJKLMNOP";
const runs = "abcdefghijklmnopqrstuvwxyz";
const damaged = "it is cut short or damaged";
const tooNew = "it has a part that this version of the page does not know";

/** @param {string[]} symbols */
const rangeOf = (symbols) => `${symbols[0]}-${symbols.at(-1)}`;

/** @param {Game} game */
export function toFragment({ box, symbols, figures, puzzle, answer }) {
  const blank = blankGame(box);
  const parts = [`b=${box.join("x")}`];
  const isKnown = alphabets(symbols.length).some((alphabet) => isSame(alphabet, symbols));
  if (!isSame(symbols, blank.symbols)) parts.push(`s=${isKnown ? rangeOf(symbols) : encodeURIComponent(symbols.join(""))}`);
  // The rules come before the clues, so that a link that is cut among them has no clues and is refused.
  if (figures.length) parts.push(`r=${writeFigures(figures, symbols.length)}`);
  parts.push(`p=${writeChanges(blank.puzzle, puzzle)}`);
  if (!isSame(puzzle, answer)) parts.push(`e=${writeChanges(puzzle, answer)}`);
  return parts.join("&");
}

/**
 * Returns a link's game, or throws the reason why it has none.
 * @param {string} fragment
 * @returns {Promise<Game>}
 */
export async function fromFragment(fragment) {
  let text;
  try {
    text = decodeURIComponent(fragment);
  } catch {
    throw new Error(damaged);
  }
  // A link that is copied from a sentence may bring along what came after it.
  if (/^b=\d+x\d/.test(text)) return fromParts(new URLSearchParams(text.split(/\s/)[0].replace(/(?<=[\dA-Za-z])[^\dA-Za-z]+$/, "")));
  return fromText(text);
}

/** @param {URLSearchParams} parts */
async function fromParts(parts) {
  // To pass over a part, such as a puzzle's extra rules, could give a wrong verdict.
  const unknown = [...parts].find(([name]) => !["b", "s", "r", "p", "e"].includes(name));
  if (unknown) throw new Error(unknown[1] ? tooNew : damaged);
  const box = (parts.get("b") ?? "").split("x").map(Number);
  const size = box[0] * box[1];
  const hasBoxes = box.length === 2 && box.every((side) => Number.isInteger(side) && side > 1) && sizes.includes(size);
  if (!hasBoxes && !["1x5", "1x7"].includes(box.join("x"))) throw new Error(damaged);
  const named = parts.get("s");
  const symbols = alphabets(size).find((alphabet) => named === null || rangeOf(alphabet) === named) ?? [...(named ?? "")];
  if (new Set(symbols).size !== size || symbols.length !== size || !/^[\p{L}\p{N}]+$/u.test(symbols.join(""))) throw new Error(damaged);
  const puzzle = readChanges(blankGame(box).puzzle, parts.get("p") ?? "", size);
  const answer = parts.has("e") ? readChanges(puzzle, parts.get("e") ?? "", size) : puzzle;
  const figures = parts.getAll("r").flatMap((text) => readFigures(text, size));
  const game = { box, symbols, figures, puzzle, answer };
  if (figures.length) await reader.call("validate", game);
  return game;
}

/** @param {string} text */
async function fromText(text) {
  const read = (/** @type {string} */ part) => reader.call("read", { bytes: new TextEncoder().encode(part), choices: [] });
  let { game, problem } = await read(text);
  // A full stop after the link looks like a blank, so as little as possible is taken off.
  const punctuation = text.match(/[\s\p{P}>]{0,4}$/u)?.[0].length ?? 0;
  for (let cut = 1; !game && cut <= punctuation; cut++) ({ game } = await read(text.slice(0, -cut)));
  if (!game) throw new Error(problem?.message ?? "it does not hold exactly one board");
  // The text form writes 10 as A, however the link's maker wrote it.
  const [usual, , textForm] = alphabets(game.symbols.length);
  return isSame(game.symbols, textForm) ? { ...game, symbols: usual } : game;
}

/**
 * Writes each cell that changes as its new digit, and each run of others as a letter.
 * @param {number[]} before
 * @param {number[]} after
 */
function writeChanges(before, after) {
  const cells = after.map((digit, cell) => (digit === before[cell] ? "." : digits[digit]));
  return cells.join("").replace(/\.{1,26}/g, (run) => runs[run.length - 1]);
}

/**
 * @param {number[]} before
 * @param {string} text
 * @param {number} size
 */
function readChanges(before, text, size) {
  const cells = [...text.replace(/[a-z]/g, (letter) => ".".repeat(runs.indexOf(letter) + 1))];
  const after = cells.map((symbol, cell) => (symbol === "." ? before[cell] : digits.indexOf(symbol)));
  if (after.length !== before.length || after.some((digit) => digit < 0 || digit > size)) throw new Error(damaged);
  return after;
}

/** @param {string} rule */
const inLink = (rule) => rule.replaceAll("-", "");

/**
 * Writes figures as in "cage-1112n3-2122n7.antiking".
 * @param {Figure[]} figures
 * @param {number} size
 */
function writeFigures(figures, size) {
  const places = (/** @type {number[]} */ cells) => cells.map((cell) => digits[Math.floor(cell / size) + 1] + digits[(cell % size) + 1]).join("");
  const written = figures.map(({ rule, cells, others, numbers }, i) => {
    const body = places(cells) + (others.length ? `x${places(others)}` : "") + numbers.map((number) => (number < 0 ? `m${-number}` : `n${number}`)).join("");
    const sharesName = body && rule === figures[i - 1]?.rule;
    return (sharesName ? "" : `.${inLink(rule)}`) + (body && `-${body}`);
  });
  return written.join("").slice(1);
}

/**
 * @param {string} text
 * @param {number} size
 * @returns {Figure[]}
 */
function readFigures(text, size) {
  const cellsAt = (places = "") =>
    (places.match(/../g) ?? []).map((place) => {
      const [row, column] = [...place].map((symbol) => digits.indexOf(symbol) - 1);
      if (row >= size || column >= size) throw new Error(damaged);
      return row * size + column;
    });
  return text.split(".").flatMap((group) => {
    const [name, ...bodies] = group.split("-");
    const rule = ruleNames.find((known) => inLink(known) === name);
    if (!rule) throw new Error(name ? tooNew : damaged);
    return (bodies.length ? bodies : [""]).map((body) => {
      const parts = /^((?:[1-9A-P]{2})*)(?:x((?:[1-9A-P]{2})+))?((?:[mn]\d{1,8})*)$/.exec(body);
      if (!parts) throw new Error(damaged);
      return figure(rule, cellsAt(parts[1]), parts[3].replaceAll("m", "n-").split("n").slice(1).map(Number), cellsAt(parts[2]));
    });
  });
}
