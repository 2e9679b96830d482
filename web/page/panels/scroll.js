// Keeps a finding's explanation on the screen while its parts arrive.

import { bringIntoView, find } from "../dom.js";
import { state } from "../state/store.js";

/** @type {Game | undefined} */
let followed;

export function followExplanation() {
  followed = state.game;
  keepExplanationInView();
}

export function keepExplanationInView() {
  if (followed !== state.game) return;
  const entries = find("entries", HTMLElement);
  const isAboutAnswer = !entries.hidden && find("verdict", HTMLElement).dataset.tone !== "bad";
  for (const id of ["finding", isAboutAnswer ? "entries" : "verdict"]) bringIntoView(id);
}

for (const type of ["wheel", "pointerdown", "keydown"]) {
  addEventListener(type, () => {
    followed = undefined;
  }, { passive: true });
}
