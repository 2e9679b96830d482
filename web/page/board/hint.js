import { find } from "../dom.js";

const line = find("hint", HTMLElement);

/**
 * Shows a remark under the grid, until the next change.
 * @param {(Node | string)[]} parts
 */
export const hint = (...parts) => line.replaceChildren(...parts.filter(Boolean));
