// Joins a game in which all digits look alike to the puzzle that it was played on.

import { checkEntries } from "./analysis.js";
import { isSame, shownDigits } from "./game.js";
import { commit, opening, state } from "./store.js";

/**
 * Returns the cells in which a game of the same size lacks the original's clue.
 * @param {Game} original
 * @param {Game} played
 */
export const misfits = ({ puzzle }, played) => shownDigits(played).flatMap((digit, cell) => (puzzle[cell] && puzzle[cell] !== digit ? [cell] : []));

/**
 * Returns the original with the game's other digits as entries, if it fits. Either may be the one that has the rules.
 * @param {Game} original
 * @param {Game} played
 * @returns {Game | undefined}
 */
export function joined(original, played) {
  if (original.puzzle.length !== played.puzzle.length || misfits(original, played).length) return;
  return { ...original, figures: (original.figures.length ? original : played).figures, answer: shownDigits(played) };
}

/**
 * Returns a way to open two boards as a puzzle and a game on it, if one has all the clues of the other and more digits.
 * @param {Game} one
 * @param {Game} other
 */
export function wayToJoin(one, other) {
  const game = [joined(one, other), joined(other, one)].find((both) => both?.puzzle.some(Boolean) && !isSame(both.puzzle, both.answer));
  if (!game || isSame(game, state.game)) return;
  return () => {
    commit({ ...opening(game), origin: state.origin });
    checkEntries(game);
  };
}
