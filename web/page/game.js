// Games as values: nothing here changes one in place.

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
  return { box, symbols: alphabets(size)[0], puzzle: blanks, answer: blanks };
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

/**
 * Compares plain data by its contents.
 * @param {unknown} one
 * @param {unknown} other
 */
export const isSame = (one, other) => JSON.stringify(one) === JSON.stringify(other);
