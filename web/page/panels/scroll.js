// Keeps a finding's explanation on the screen while its parts arrive.

import { bringIntoView, find } from "../dom.js";
import { analysis } from "../state/analysis.js";
import { state } from "../state/store.js";

/** @type {Game | undefined} */
let followed;

export function followExplanation() {
  followed = state.game;
  keepExplanationInView();
}

export function keepExplanationInView() {
  if (followed !== state.game) return;
  const isAboutAnswer = !find("entries", HTMLElement).hidden && analysis.verdict?.solutions.length;
  for (const id of ["finding", isAboutAnswer ? "entries" : "verdict"]) bringIntoView(id);
}

for (const type of ["wheel", "pointerdown", "keydown"]) {
  addEventListener(type, () => {
    followed = undefined;
  }, { passive: true });
}
