// The card that lists the rules in force, with a switch for each simple one.

import { find, make } from "./dom.js";
import { drawFigures } from "./drawing.js";
import { figure, isSame } from "./game.js";
import { legendOf } from "./legend.js";
import { commit, newId, state } from "./store.js";

const windows = [10, 14, 46, 50].map((corner) => figure("extra-region", [0, 1, 2, 9, 10, 11, 18, 19, 20].map((offset) => corner + offset)));

/** @type {Record<string, (size: number) => Figure[]>} the figures that each switch stands for; none where it does not fit */
const simpleRules = {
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
const includes = (figures, wanted) => figures.some(({ rule, cells }) => rule === wanted.rule && isSame(cells.toSorted(), wanted.cells.toSorted()));

const switches = Object.entries(simpleRules).map(([name, figuresFor]) => {
  const input = make("input", { type: "checkbox", id: `rule-${name}`, autocomplete: "off" });
  input.onchange = () => {
    const { game } = state;
    const own = figuresFor(game.symbols.length);
    const rest = game.figures.filter((one) => !includes(own, one));
    commit({ id: newId(), game: { ...game, figures: input.checked ? [...rest, ...own] : rest } });
  };
  find("switches", HTMLElement).append(make("label", {}, input, name[0].toUpperCase() + name.slice(1)));
  return { input, figuresFor };
});

/** @type {Figure[] | undefined} */
let shown;

/** @param {Game} game */
export function showRules(game) {
  if (game.figures === shown) return;
  shown = game.figures;
  for (const { input, figuresFor } of switches) {
    const present = figuresFor(game.symbols.length).map((one) => includes(game.figures, one));
    input.disabled = present.length === 0;
    input.checked = present.includes(true) && !present.includes(false);
    input.indeterminate = present.includes(true) && present.includes(false);
  }
  const items = legendOf(game).map(({ title, words, samples }) => {
    const picture = drawFigures(samples, game.symbols);
    picture.setAttribute("viewBox", "0 0 2 1");
    return make("li", {}, picture, make("span", {}, make("b", {}, `${title}:`), ` ${words}.`));
  });
  find("legend", HTMLElement).replaceChildren(...items);
}
