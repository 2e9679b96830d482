// The one state, and its history.

import { blankGame, hasPuzzle } from "./game.js";

/** @type {State} */
export let state = { id: newId(), game: blankGame([3, 3]), mode: "clues" };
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
  past.push(state);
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
 * @returns {{id: string, game: Game, mode: Mode}}
 */
export function opening(game) {
  return { id: newId(), game, mode: hasPuzzle(game) && game.puzzle.includes(0) ? "entries" : "clues" };
}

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
