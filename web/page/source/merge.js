// Combines a game that was just read with the one on the grid.

import { isSame, shownDigits } from "../state/game.js";

/**
 * Tells whether two games differ in few enough clues to be one puzzle before and after a correction.
 * @param {Game} one
 * @param {Game} other
 */
export function isNear(one, other) {
  const differing = one.puzzle.filter((clue, cell) => clue !== other.puzzle[cell]).length;
  return one.puzzle.length === other.puzzle.length && differing <= one.symbols.length / 2;
}

/**
 * Applies to a game what has changed between two readings of its text, and nothing else.
 * @param {Game} game
 * @param {Game} before
 * @param {Game} after
 * @returns {Game}
 */
export function withTextChanges(game, before, after) {
  /** @type {<Part extends "box" | "symbols">(part: Part) => Game[Part]} */
  const whole = (part) => (isSame(before[part], after[part]) ? game : after)[part];
  const cells = (/** @type {"puzzle" | "answer"} */ part) => game[part].map((digit, cell) => (before[part][cell] === after[part][cell] ? digit : after[part][cell]));
  const lacks = (/** @type {Game} */ { figures }, /** @type {Figure} */ figure) => !figures.some((one) => isSame(one, figure));
  const figures = isSame(before.figures, after.figures) ? game.figures : [...after.figures, ...game.figures.filter((one) => lacks(before, one) && lacks(after, one))];
  return { box: whole("box"), symbols: whole("symbols"), figures, puzzle: cells("puzzle"), answer: cells("answer") };
}

/**
 * Gives a puzzle the entries of an earlier game, if that is the same puzzle but for a typo or two.
 * @param {Game} earlier
 * @param {Game} game
 * @returns {Game}
 */
export function withEntriesOf(earlier, game) {
  if (!isNear(earlier, game) || !isSame(earlier.figures, game.figures) || !isSame(game.puzzle, game.answer)) return game;
  return { ...game, answer: game.puzzle.map((clue, cell) => clue || (earlier.puzzle[cell] ? 0 : earlier.answer[cell])) };
}

/**
 * Where one board has all the clues of the other and more, returns the smaller as the puzzle and the rest as entries.
 * @param {Game} earlier
 * @param {Game} game
 * @returns {Game | undefined}
 */
export function asOneGame(earlier, game) {
  if (!isSame(earlier.box, game.box) || !isSame(game.puzzle, game.answer) || isSame(earlier.puzzle, game.puzzle)) return;
  const shown = shownDigits(earlier);
  if (isPartOf(game.puzzle, shown) && isCopy(earlier, game)) return { ...game, answer: shown };
  if (isPartOf(earlier.puzzle, game.puzzle) && isCopy(game, earlier)) return { ...earlier, answer: game.puzzle.map((digit, cell) => digit || shown[cell]) };
}

/** @type {(small: number[], large: number[]) => boolean} */
const isPartOf = (small, large) => !isSame(small, large) && small.every((digit, cell) => !digit || digit === large[cell]);

/**
 * A player's copy of a variant may be just its digits. Any digits fit a puzzle with no clues, so those prove nothing.
 * @param {Game} copy
 * @param {Game} original
 */
const isCopy = (copy, original) => isSame(copy.figures, original.figures) || (copy.figures.length === 0 && original.puzzle.some(Boolean));
