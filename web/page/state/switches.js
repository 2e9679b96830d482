// The simple rules that can be switched on for any puzzle.

import { figure, isSame } from "./game.js";

const windows = [10, 14, 46, 50].map((corner) => figure("extra-region", [0, 1, 2, 9, 10, 11, 18, 19, 20].map((offset) => corner + offset)));

/** @type {Record<string, (size: number) => Figure[]>} the figures that each switch stands for; none where it does not fit */
export const simpleRules = {
  diagonal: (size) => [figure("diagonal", [0]), figure("diagonal", [size * (size - 1)])],
  windoku: (size) => (size === 9 ? windows : []),
  disjoint: () => [figure("disjoint")],
  "anti-knight": () => [figure("anti-knight")],
  "anti-king": () => [figure("anti-king")],
  nonconsecutive: () => [figure("nonconsecutive")],
};

/**
 * A setter may list a region's cells in any order.
 * @param {Figure[]} figures
 * @param {Figure} wanted
 */
export const includes = (figures, wanted) => figures.some(({ rule, cells }) => rule === wanted.rule && isSame(cells.toSorted(), wanted.cells.toSorted()));

/**
 * @param {Game} game
 * @param {string[]} names
 * @returns {Game}
 */
export function withSwitched(game, names) {
  const added = names.flatMap((name) => simpleRules[name](game.symbols.length)).filter((one) => !includes(game.figures, one));
  return { ...game, figures: [...game.figures, ...added] };
}
