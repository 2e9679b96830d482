// Turns the keys that are pressed in the grid into moves and changes.

import { find } from "../dom.js";
import { swap } from "../panels/printed.js";
import { cellName, isSame, shownDigits, withClue, withEntry } from "../state/game.js";
import { amend, commit, state } from "../state/store.js";
import { cellOf, focusCell } from "./grid.js";
import { hint } from "./hint.js";

const grid = find("grid", HTMLElement);

/**
 * What a key typed. It is open if it may be the start of another digit, as 1 is of 12, and ended once a space has followed it.
 * @typedef {{cell: number, key: string, isOpen: boolean, isChange: boolean, isEnded?: boolean}} Typed
 */

/** @type {Typed[]} the cells that were typed one after the other */
let run = [];
/** @type {Game | undefined} the game that the run has led to */
let afterRun;

function endRun() {
  run = [];
}

/** @param {() => void} press */
function inRun(press) {
  if (afterRun !== state.game) endRun();
  press();
  afterRun = state.game;
}

/**
 * @param {number} cell
 * @param {number} digit
 * @param {(changes: Partial<State>) => void} apply
 * @returns {boolean} whether that changed anything
 */
function fill(cell, digit, apply = commit) {
  const { game, mode } = state;
  if (mode === "entries" && game.puzzle[cell]) {
    hint(digit === game.puzzle[cell] ? "" : `${cellName(game, cell)} is a clue. Choose Clues to change it.`);
    return false;
  }
  const next = (mode === "clues" ? withClue : withEntry)(game, cell, digit);
  if (isSame(next, game)) return false;
  apply({ game: next });
  return true;
}

/** @param {string} pressed */
function type(pressed) {
  const cell = cellOf(document.activeElement);
  const { symbols } = state.game;
  const key = [pressed, pressed.toUpperCase(), pressed.toLowerCase()].find((spelling) => symbols.includes(spelling)) ?? pressed;
  const last = run.at(-1);
  if (last?.isOpen && symbols.includes(last.key + key)) {
    fill(cell, symbols.indexOf(last.key + key) + 1, last.isChange ? amend : commit);
    moveOn(last);
  } else if (key === " " && last && last.key !== " " && !last.isEnded && symbols.some((symbol) => symbol.length > 1)) {
    last.isEnded = true; // where numbers have two figures, a space stands between cells
    moveOn(last);
  } else if (!symbols.includes(key) && (!" .0".includes(key) || (last?.cell === cell && !last.isOpen))) {
    return; // the focus stays on the last cell, which a space or a full stop after it must not blank
  } else if (last?.isOpen) {
    moveOn(last);
    if (cell + 1 < state.game.puzzle.length) type(key);
  } else {
    const isOpen = symbols.some((symbol) => symbol !== key && symbol.startsWith(key));
    run.push({ cell, key, isOpen, isChange: fill(cell, symbols.indexOf(key) + 1) });
    if (!isOpen) focusCell(cell + 1);
  }
}

/** @param {Typed} typed */
function moveOn(typed) {
  typed.isOpen = false;
  focusCell(typed.cell + 1);
}

/**
 * Takes back what was just typed. It never erases another cell than that, or the one in focus.
 * @param {number} cell
 */
function backspace(cell) {
  const back = run.pop()?.cell;
  if (back === undefined && !shownDigits(state.game)[cell]) return focusCell(cell - 1);
  focusCell(back ?? cell);
  fill(back ?? cell, 0);
}

grid.addEventListener("keydown", (event) => {
  const cell = cellOf(event.target);
  const size = state.game.symbols.length;
  const moveTo = (/** @type {number} */ next) => () => {
    endRun();
    focusCell(next);
  };
  const moves = {
    ArrowLeft: moveTo(cell - 1),
    ArrowRight: moveTo(cell + 1),
    ArrowUp: moveTo(cell - size),
    ArrowDown: moveTo(cell + size),
    Home: moveTo(cell - (cell % size)),
    End: moveTo(cell - (cell % size) + size - 1),
  };
  const edits = {
    // A typed cell has already moved on by itself.
    Enter: () => moveTo((run.at(-1)?.cell ?? cell) + 1)(),
    Backspace: () => backspace(cell),
    Delete: () => {
      endRun();
      fill(cell, 0);
    },
  };
  /** @type {Record<string, (() => void) | undefined>} */
  const actions = { ...moves, ...(state.mode === "swap" ? { Enter: () => swap(cell), " ": () => swap(cell) } : edits) };
  const action = actions[event.key];
  if (!action || event.altKey || event.metaKey) return;
  event.preventDefault();
  inRun(action);
});

// A phone's keyboard does not name its keys, so characters are taken from what they do to the cell.
grid.addEventListener("input", (event) => {
  const input = /** @type {HTMLInputElement} */ (event.target);
  const { data, inputType, isComposing } = /** @type {InputEvent} */ (event);
  input.value = input.defaultValue;
  input.select();
  if (inputType.startsWith("delete")) fill(cellOf(input), 0);
  for (const key of (data ?? "").slice(isComposing ? -1 : 0)) inRun(() => type(key));
});

grid.addEventListener("pointerdown", endRun);
grid.addEventListener("focusout", ({ relatedTarget }) => cellOf(relatedTarget) < 0 && endRun());
grid.addEventListener("click", ({ target }) => state.mode === "swap" && cellOf(target) >= 0 && swap(cellOf(target)));
