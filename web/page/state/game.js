// Games as values: nothing here changes one in place.

export const sizes = [4, 6, 8, 9, 10, 12, 16, 25];

/**
 * The heights and widths that a board's boxes can have, the usual ones first.
 * @param {number} size
 */
export function boxesOf(size) {
  const heights = Array.from({ length: size - 2 }, (_, i) => i + 2).filter((height) => size % height === 0);
  return heights.map((height) => [height, size / height]).sort((one, other) => Math.max(...one) - Math.max(...other));
}

/**
 * The ways to write digits that the reader knows, the usual one first.
 * @param {number} size
 */
export function alphabets(size) {
  const numbers = (/** @type {number} */ first) => Array.from({ length: size }, (_, i) => String(first + i));
  const letters = "ABCDEFGHIJKLMNOPQRSTUVWXY";
  return [numbers(1), numbers(0), ...[`123456789${letters}`, `0123456789${letters}`, letters].map((all) => [...all.slice(0, size)])];
}

/**
 * @param {number[]} box
 * @returns {Game}
 */
export function blankGame(box) {
  const size = box[0] * box[1];
  const blanks = Array(size * size).fill(0);
  return { box, symbols: alphabets(size)[0], figures: [], puzzle: blanks, answer: blanks };
}

/**
 * @param {Game} game
 * @param {number} cell
 * @param {number} digit
 * @returns {Game}
 */
export function withClue(game, cell, digit) {
  return { ...withEntry(game, cell, digit), puzzle: game.puzzle.with(cell, digit) };
}

/**
 * @param {Game} game
 * @param {number} cell
 * @param {number} digit
 * @returns {Game}
 */
export function withEntry(game, cell, digit) {
  return { ...game, answer: game.answer.with(cell, digit) };
}

/**
 * Turns a clue into an entry, or an entry into a clue.
 * @param {Game} game
 * @param {number} cell
 */
export const withSwapped = (game, cell) => (game.puzzle[cell] ? withEntry(withClue(game, cell, 0), cell, game.puzzle[cell]) : withClue(game, cell, game.answer[cell]));

/**
 * @param {Game} game
 * @param {Repair} repair
 * @returns {Game}
 */
export function withRepair(game, repair) {
  if ("cell" in repair) return withClue(game, repair.cell, repair.to);
  return { ...game, figures: game.figures.with(repair.figure, { ...game.figures[repair.figure], numbers: [repair.to] }) };
}

/**
 * @param {string} rule
 * @param {number[]} cells
 * @param {number[]} numbers
 * @param {number[]} others
 * @returns {Figure}
 */
export const figure = (rule, cells = [], numbers = [], others = []) => ({ rule, cells, others, numbers });

/**
 * A killer has rules and no clues.
 * @param {Game} game
 */
export const hasPuzzle = ({ puzzle, figures }) => puzzle.some(Boolean) || figures.length > 0;

/**
 * Returns the answer as the grid shows it, with every clue in its place.
 * @param {Game} game
 */
export const shownDigits = ({ puzzle, answer }) => puzzle.map((clue, cell) => clue || answer[cell]);

/** @param {Game} game */
export const entryCells = ({ puzzle, answer }) => [...puzzle.keys()].filter((cell) => !puzzle[cell] && answer[cell]);

/** @param {Game} game */
export const changedClues = ({ puzzle, answer }) => [...puzzle.keys()].filter((cell) => puzzle[cell] && answer[cell] !== puzzle[cell]);

/**
 * @param {Game} game
 * @param {number} cell
 */
export const cellName = ({ symbols: { length: size } }, cell) => `r${Math.floor(cell / size) + 1}c${(cell % size) + 1}`;

/** @param {Reading | undefined} reading */
export const isCollection = (reading) => reading !== undefined && !reading.game && !reading.problem;

/**
 * Compares plain data by its contents. The bridge's objects have their keys in any order.
 * @param {any} one
 * @param {any} other
 * @returns {boolean}
 */
export function isSame(one, other) {
  if (one === other) return true;
  if (!(one instanceof Object && other instanceof Object)) return false;
  const keys = Object.keys(one);
  return keys.length === Object.keys(other).length && keys.every((key) => isSame(one[key], other[key]));
}
