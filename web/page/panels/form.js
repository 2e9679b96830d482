// The menus for a board's size, the shape of its boxes and its symbols.

import { find, make } from "../dom.js";
import { alphabets, blankGame, boxesOf, isSame, sizes } from "../state/game.js";
import { commit, newId, replacing, state } from "../state/store.js";
import { withSwitched } from "../state/switches.js";

const sizeMenu = find("size", HTMLSelectElement);
const boxMenu = find("box", HTMLSelectElement);
const symbolMenu = find("symbols", HTMLSelectElement);

sizeMenu.replaceChildren(...sizes.map((size) => make("option", { value: String(size) }, `${size}×${size}`)));
sizeMenu.onchange = () => commit(replacing(withSwitched(blankGame(boxesOf(Number(sizeMenu.value))[0]), state.switched)));
boxMenu.onchange = () => commit({ id: newId(), game: { ...state.game, box: boxMenu.value.split("x").map(Number) } });
symbolMenu.onchange = () => commit({ id: newId(), game: { ...state.game, symbols: symbolMenu.value.split(" ") } });

/** @param {number[]} box */
export const boxOption = (box) => make("option", { value: box.join("x") }, `${box[0]} high, ${box[1]} wide`);

/** @param {string[]} symbols */
const symbolOption = (symbols) => make("option", { value: symbols.join(" ") }, `${symbols[0]} to ${symbols.at(-1)}`);

/**
 * @param {HTMLSelectElement} menu
 * @param {HTMLOptionElement[]} offered
 * @param {HTMLOptionElement} current
 */
function fill(menu, offered, current) {
  const options = [...new Map([...offered, current].map((option) => [option.value, option])).values()];
  const values = (/** @type {Iterable<HTMLOptionElement>} */ all) => Array.from(all, ({ value }) => value);
  // A menu that is open would close.
  if (!isSame(values(options), values(menu.options))) menu.replaceChildren(...options);
  menu.value = current.value;
  menu.disabled = options.length < 2;
}

/** @param {Game} game */
export function showForm({ box, symbols }) {
  sizeMenu.value = String(symbols.length);
  fill(boxMenu, boxesOf(symbols.length).map(boxOption), boxOption(box));
  fill(symbolMenu, alphabets(symbols.length).map(symbolOption), symbolOption(symbols));
}
