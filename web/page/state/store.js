// The one state, and its history.

import { blankGame, hasPuzzle, isCollection, isSame } from "./game.js";
import { withSwitched } from "./switches.js";

/** @type {State} */
export let state = { id: newId(), game: blankGame([3, 3]), mode: "clues", switched: [] };
/** @type {State[]} */
const past = [];
/** @type {State[]} */
const future = [];
let onchange = () => {};

/** It is random, since the browser's history outlives the page. */
export function newId() {
  return Math.random().toString(36).slice(2);
}

/** @param {() => void} listener */
export function watch(listener) {
  onchange = listener;
}

/**
 * Makes a change that can be undone.
 * @param {Partial<State>} changes
 */
export function commit(changes) {
  // If undo came back to a board that was about to open, that would open and undo the undo.
  past.push({ ...state, pending: undefined });
  future.length = 0;
  amend(changes);
}

/**
 * Makes a change that is no step of its own, such as the 2 of a 12.
 * @param {Partial<State>} changes
 */
export function amend(changes) {
  state = { ...state, ...changes };
  onchange();
}

/**
 * The changes that put another board on the grid. Whoever opens a puzzle most likely wants to solve it.
 * @param {Game} game
 * @returns {Partial<State> & Pick<State, "id" | "game" | "mode">}
 */
export function opening(game) {
  const mode = hasPuzzle(game) && game.puzzle.includes(0) ? "entries" : "clues";
  return { id: newId(), game, mode, origin: undefined, pending: undefined, isAllPrinted: false, isAsking: false };
}

/** The changes that take the text away. */
export const noText = { source: undefined, files: undefined, reading: undefined, excerpt: undefined, origin: undefined, pending: undefined };

/**
 * The changes that open a board which is not from the text. A file or a collection stays, and a text about the old board goes.
 * @param {Game} game
 */
export const replacing = (game) => ({ ...(state.source?.fileName || isCollection(state.reading) ? {} : noText), ...opening(game) });

/** Tells whether the grid has anything but the open record, or an empty board for a text with none to show. */
export const isOwnBoard = () => !isSame(state.game, withSwitched(state.origin?.game ?? blankGame(state.game.box), state.switched));

export const canUndo = () => past.length > 0;
export const canRedo = () => future.length > 0;
export const undo = () => step(past, future);
export const redo = () => step(future, past);

/**
 * @param {State[]} from
 * @param {State[]} to
 */
function step(from, to) {
  const next = from.pop();
  if (!next) return;
  to.push(state);
  state = next;
  onchange();
}
