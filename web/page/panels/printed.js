// Tells the printed digits from the player's own, on a board that came with both as clues.

import { bringIntoView, button, find, make } from "../dom.js";
import { checkEntries } from "../state/analysis.js";
import { entryCells, isSame, shownDigits, withSwapped } from "../state/game.js";
import { amend, commit, state } from "../state/store.js";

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
    button("Tap the printed digits", () => start({ ...state.game, puzzle: state.game.puzzle.map(() => 0), answer: shownDigits(state.game) }), `printed ${isLikely ? "primary" : ""}`),
    button("Tap my own digits", () => start(state.game), "own"),
    ...(isLikely ? [button("All were printed", () => amend({ isAllPrinted: true }), "all-printed")] : []),
  ];
  const question = make("p", {}, make("b", {}, "Which digits were printed?"), " If some are your own, paste the original puzzle, or tap to tell them apart. Your wrong ones are then marked.");
  return [question, make("div", { className: "buttons" }, ...answers)];
}

/** The text keeps all its digits, whoever wrote them. */
const apart = () => state.origin && { ...state.origin, apart: /** @type {const} */ ("chosen") };

/** @param {Game} game */
function start(game) {
  commit({ game, mode: "swap", origin: apart() });
  bringIntoView("board");
}

/** @param {number} cell */
export function swap(cell) {
  const game = withSwapped(state.game, cell);
  if (!isSame(game, state.game)) commit({ game, origin: apart() });
}

find("swapped", HTMLButtonElement).onclick = () => {
  amend({ mode: "entries" });
  if (entryCells(state.game).length) checkEntries(state.game);
};
