// Turns the keys that are pressed in the grid into moves and changes.

import { find } from "./dom.js";
import { cellName, isSame, shownDigits, withClue, withEntry } from "./game.js";
import { cellOf, focusCell } from "./grid.js";
import { hint } from "./hint.js";
import { amend, commit, state } from "./store.js";

const grid = find("grid", HTMLElement);

/**
 * The digit that the last key typed. It is open if it may be the start of another, as 1 is of 12.
 * @type {{cell: number, symbol: string, isOpen: boolean, before: State, after: State} | undefined}
 */
let typed;

/** Returns what the last key typed, unless something else has happened since, and forgets it. */
function takeTyped() {
  const last = typed?.after === state ? typed : undefined;
  typed = undefined;
  return last;
}

/**
 * @param {number} cell
 * @param {number} digit
 * @param {(changes: Partial<State>) => void} apply
 */
function fill(cell, digit, apply = commit) {
  const { game, mode } = state;
  if (mode === "entries" && game.puzzle[cell]) {
    hint(digit === game.puzzle[cell] ? "" : `${cellName(game, cell)} is a clue. Choose Clues to change it.`);
    return;
  }
  const next = (mode === "clues" ? withClue : withEntry)(game, cell, digit);
  if (!isSame(next, game)) apply({ game: next });
}

/** @param {string} key */
function type(key) {
  const cell = cellOf(document.activeElement);
  const { symbols } = state.game;
  const last = takeTyped();
  if (last?.isOpen && symbols.includes(last.symbol + key)) {
    fill(cell, symbols.indexOf(last.symbol + key) + 1, last.before === last.after ? commit : amend);
    typed = { ...last, isOpen: false, after: state };
    focusCell(cell + 1);
  } else if (last && key === " " && symbols.some((symbol) => symbol.length > 1)) {
    focusCell(last.cell + 1); // where numbers have two figures, a space ends one
  } else if (!symbols.includes(key) && !" .0".includes(key)) {
    typed = last;
  } else if (last?.isOpen) {
    focusCell(cell + 1);
    if (cell + 1 < state.game.puzzle.length) type(key);
  } else {
    const before = state;
    const isOpen = symbols.some((symbol) => symbol !== key && symbol.startsWith(key));
    fill(cell, symbols.indexOf(key) + 1);
    if (symbols.includes(key)) typed = { cell, symbol: key, isOpen, before, after: state };
    if (!isOpen) focusCell(cell + 1);
  }
}

/** @param {number} cell */
function backspace(cell) {
  const back = takeTyped()?.cell ?? (shownDigits(state.game)[cell] && !isLocked(cell) ? cell : Math.max(cell - 1, 0));
  focusCell(back);
  fill(back, 0);
}

/** @param {number} cell */
const isLocked = (cell) => state.mode === "entries" && state.game.puzzle[cell] !== 0;

grid.addEventListener("keydown", (event) => {
  const cell = cellOf(event.target);
  const size = state.game.symbols.length;
  /** @type {Record<string, (() => void) | undefined>} */
  const actions = {
    ArrowLeft: () => focusCell(cell - 1),
    ArrowRight: () => focusCell(cell + 1),
    ArrowUp: () => focusCell(cell - size),
    ArrowDown: () => focusCell(cell + size),
    Home: () => focusCell(cell - (cell % size)),
    End: () => focusCell(cell - (cell % size) + size - 1),
    // A digit has already moved on by itself.
    Enter: () => focusCell((takeTyped()?.cell ?? cell) + 1),
    Backspace: () => backspace(cell),
    Delete: () => fill(cell, 0),
  };
  const action = actions[event.key];
  if (!action || event.altKey || event.metaKey) return;
  event.preventDefault();
  action();
  typed = undefined;
});

// A phone's keyboard does not name its keys, so characters are taken from what they do to the cell.
grid.addEventListener("input", (event) => {
  const input = /** @type {HTMLInputElement} */ (event.target);
  const { data, inputType, isComposing } = /** @type {InputEvent} */ (event);
  input.value = input.defaultValue;
  input.select();
  if (inputType.startsWith("delete")) fill(cellOf(input), 0);
  for (const key of (data ?? "").slice(isComposing ? -1 : 0)) type(key.toUpperCase());
});

grid.addEventListener("pointerdown", takeTyped);
