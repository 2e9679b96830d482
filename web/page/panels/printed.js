// Tells the printed digits from the player's own, on a board that came with both as clues.

import { bringIntoView, button, find, make } from "../dom.js";
import { checkEntries } from "../state/analysis.js";
import { entryCells, isSame, shownDigits, withSwapped } from "../state/game.js";
import { amend, commit, replacing, state } from "../state/store.js";
import { withSwitched } from "../state/switches.js";

// Few 9x9 puzzles are printed with more than 36 clues.
const fullestPuzzle = 0.45;

/** Tells whether some of the clues may be a player's own digits. A collection holds no games. */
export function mayHoldEntries() {
  const { game, isAllPrinted, origin } = state;
  return !isAllPrinted && origin?.index === undefined && game.puzzle.some(Boolean) && entryCells(game).length === 0;
}

/**
 * Tells whether a board is too full for a puzzle, so that to blame a clue would most likely be wrong.
 * @param {Game} game
 */
export const looksPlayed = ({ puzzle }) => mayHoldEntries() && puzzle.includes(0) && puzzle.filter(Boolean).length > fullestPuzzle * puzzle.length;

/**
 * @param {Game} game
 * @returns {Node[]}
 */
export function askWhichWerePrinted(game) {
  if (!mayHoldEntries()) return [];
  const isLikely = looksPlayed(game);
  const answers = [
    button("Paste the original puzzle", askForOriginal, `original ${isLikely ? "primary" : ""}`),
    button("Tap the printed digits", () => start({ ...state.game, puzzle: state.game.puzzle.map(() => 0), answer: shownDigits(state.game) }), "printed"),
    button("Tap my own digits", () => start(state.game), "own"),
    ...(isLikely ? [button("All were printed", () => amend({ isAllPrinted: true }), "all-printed")] : []),
  ];
  const question = make("p", {}, make("b", {}, "Which digits were printed?"), " If some are your own, choose a way to tell them apart. Your wrong ones are then marked.");
  return [question, make("div", { className: "buttons" }, ...answers)];
}

function askForOriginal() {
  commit({ ...replacing(state.game), isAsking: true });
  find("text", HTMLElement).focus();
}

/**
 * Offers to make clues of a puzzle that was typed under My entries.
 * @param {Game} game
 * @returns {Node[]}
 */
export function offerToMakeClues(game) {
  const isAllEntries = game.answer.some(Boolean) && !game.puzzle.some(Boolean) && isSame(game.figures, withSwitched({ ...game, figures: [] }, state.switched).figures);
  return isAllEntries ? [button("Make my entries the clues", () => commit({ game: { ...state.game, puzzle: state.game.answer } }), "primary as-clues")] : [];
}

/** @param {Game} game */
function start(game) {
  commit({ game, mode: "swap" });
  bringIntoView("board");
}

/** @param {number} cell */
export function swap(cell) {
  const game = withSwapped(state.game, cell);
  if (!isSame(game, state.game)) commit({ game });
}

find("swapped", HTMLButtonElement).onclick = () => {
  amend({ mode: "entries" });
  if (entryCells(state.game).length) checkEntries(state.game);
};
