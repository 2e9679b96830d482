// Draws the board. It is one tab stop; typing.js handles the keys inside it.

import { find, make } from "../dom.js";
import { shownDigits } from "../state/game.js";
import { drawFigures, margins } from "./drawing.js";
import { namesByCell } from "./legend.js";

/** @type {Record<Mark, string>} */
const spoken = {
  conflict: "repeats",
  violation: "part of a broken rule",
  involved: "part of a rule that clashes",
  suspect: "it may be mistyped",
  core: "one of the clues that clash",
  differs: "differs between solutions",
  wrong: "wrong",
  clash: "does not go with other entries",
  changed: "changed by the answer",
  replaced: "your entry differs",
};

const grid = find("grid", HTMLElement);
/** @type {HTMLInputElement[]} */
let inputs = [];
/** @type {Game | undefined} */
let drawn;
/** @type {string[][]} what is drawn on each cell, for a screen reader */
let figureNames = [];

/** @param {EventTarget | null} target */
export const cellOf = (target) => inputs.indexOf(/** @type {HTMLInputElement} */ (target));

/** @param {number} cell */
export const focusCell = (cell) => inputs[cell]?.focus();

/**
 * @param {Game} game
 * @param {Map<number, Mark>} marks
 * @param {number[][]} solutions to show in the blanks, and in place of entries that they do not have
 * @param {boolean} isReadOnly
 */
export function drawGrid(game, marks, solutions, isReadOnly) {
  if (grid.dataset.box !== game.box.join("x")) build(game);
  if (drawn?.figures !== game.figures || drawn.symbols !== game.symbols) drawRules(game);
  const size = game.symbols.length;
  const symbol = (/** @type {number} */ digit) => game.symbols[digit - 1] ?? "";
  shownDigits(game).forEach((own, cell) => {
    const input = inputs[cell];
    const isReplaced = own && solutions.some((solution) => solution[cell] !== own);
    const digit = isReplaced ? 0 : own;
    const mark = marks.get(cell) ?? (isReplaced ? "replaced" : undefined);
    const kind = game.puzzle[cell] ? "clue" : digit ? "entry" : "";
    const hints = digit ? [] : [...new Set(solutions.map((solution) => symbol(solution[cell])))];
    const place = `Row ${Math.floor(cell / size) + 1}, column ${(cell % size) + 1}`;
    input.defaultValue = symbol(digit);
    if (input.value !== input.defaultValue) input.value = input.defaultValue;
    input.className = kind;
    input.readOnly = isReadOnly;
    input.placeholder = hints.join("/");
    input.inputMode = game.symbols.every((one) => /\d/.test(one)) ? "numeric" : "text";
    input.ariaInvalid = String(mark !== undefined && mark !== "differs" && mark !== "replaced");
    input.ariaLabel = [place, ...figureNames[cell], kind, mark && spoken[mark], hints.length && `solution ${hints.join(" or ")}`].filter(Boolean).join(", ");
    input.parentElement?.setAttribute("data-mark", mark ?? "");
  });
}

/** @param {Game} game */
function build({ box, puzzle, symbols: { length: size } }) {
  const hadFocus = grid.contains(document.activeElement);
  inputs = puzzle.map((_, cell) => make("input", { autocomplete: "off", autocapitalize: "characters", spellcheck: false, tabIndex: cell ? -1 : 0 }));
  const rows = Array.from({ length: size }, (_, row) => {
    const cells = inputs.slice(row * size, (row + 1) * size).map((input) => make("div", { role: "gridcell" }, input));
    return make("div", { role: "row" }, ...cells);
  });
  grid.dataset.box = box.join("x");
  grid.style.setProperty("--size", String(size));
  const rulers = ["across", "down"].map((way) => {
    const numbers = rows.map((_, i) => make("span", {}, String(i + 1)));
    return make("div", { className: `ruler ${way}`, ariaHidden: "true" }, make("div", {}, ...numbers));
  });
  grid.replaceChildren(...rows, ...rulers);
  drawn = undefined;
  if (hadFocus) focusCell(0);
}

/** @param {Game} game */
function drawRules(game) {
  const { box, figures, symbols } = game;
  const size = symbols.length;
  const regions = figures.find(({ rule }) => rule === "jigsaw")?.numbers;
  const hasBoxes = box[0] > 1 && !figures.some(({ rule }) => rule === "no-boxes");
  const regionOf = (/** @type {number} */ cell) => regions?.[cell] ?? (hasBoxes && `${Math.floor(cell / size / box[0])},${Math.floor((cell % size) / box[1])}`);
  inputs.forEach(({ parentElement }, cell) => {
    parentElement?.classList.toggle("wall-above", cell < size || regionOf(cell) !== regionOf(cell - size));
    parentElement?.classList.toggle("wall-left", cell % size === 0 || regionOf(cell) !== regionOf(cell - 1));
  });
  const picture = drawFigures(figures, symbols);
  grid.querySelector("svg")?.remove();
  grid.append(picture);
  grid.classList.toggle("drawn", picture.childElementCount > 0);
  for (const [side, isUsed] of Object.entries(margins(figures, size))) grid.style.setProperty(`--${side}`, isUsed ? "1" : "0");
  drawn = game;
  figureNames = namesByCell(game);
}

grid.addEventListener("focusin", ({ target }) => {
  for (const input of inputs) input.tabIndex = input === target ? 0 : -1;
  inputs[cellOf(target)]?.select();
});
