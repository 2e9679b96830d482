// The card that lists the rules in force, with a switch for each simple one.

import { drawFigures } from "../board/drawing.js";
import { legendOf } from "../board/legend.js";
import { find, make } from "../dom.js";
import { commit, newId, state } from "../state/store.js";
import { includes, simpleRules } from "../state/switches.js";

const switches = Object.entries(simpleRules).map(([name, figuresFor]) => {
  const input = make("input", { type: "checkbox", id: `rule-${name}`, autocomplete: "off" });
  input.onchange = () => {
    const { game } = state;
    const own = figuresFor(game.symbols.length);
    const rest = game.figures.filter((one) => !includes(own, one));
    const switched = [...state.switched.filter((other) => other !== name), ...(input.checked ? [name] : [])];
    commit({ id: newId(), switched, game: { ...game, figures: input.checked ? [...rest, ...own] : rest } });
  };
  find("switches", HTMLElement).append(make("label", {}, input, name[0].toUpperCase() + name.slice(1)));
  return { input, figuresFor };
});

/** @type {Game | undefined} */
let shown;

/** @param {Game} game */
export function showRules(game) {
  if (game.figures === shown?.figures && game.symbols === shown.symbols) return;
  shown = game;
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
