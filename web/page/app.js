// Connects the controls to the state, and the state to the page.

import { hint } from "./board/hint.js";
import { bringIntoView, find, isTextField, make } from "./dom.js";
import { clearsEntries, render } from "./render.js";
import { openSource } from "./source/opener.js";
import { noteCorrections, save } from "./source/save.js";
import { earlyInput } from "./source/textbox.js";
import { currentLink, followAddress, showInAddress } from "./state/address.js";
import { analyse, checkEntries, toggleSolution, watchAnalysis } from "./state/analysis.js";
import { blankGame, isSame } from "./state/game.js";
import { fromFragment } from "./state/link.js";
import { remember } from "./state/session.js";
import { amend, commit, newId, redo, replacing, state, undo, watch } from "./state/store.js";
import "./board/typing.js";

function clear() {
  const { game } = state;
  const blank = { ...blankGame(game.box), symbols: game.symbols };
  if (clearsEntries()) commit({ id: newId(), game: { ...game, answer: game.puzzle } });
  else if (!isSame(game, blank)) commit({ ...replacing(blank), switched: [] });
}

async function copyLink() {
  const link = currentLink();
  try {
    await navigator.clipboard.writeText(link);
    hint(isSame(state.game.puzzle, state.game.answer) ? "Link copied." : "Link copied, with your entries.");
  } catch {
    // A page from plain HTTP has no clipboard, and a user can refuse it.
    const field = make("input", { value: link, readOnly: true });
    hint(make("label", {}, "Copy this link: ", field));
    field.select();
  }
}

for (const [id, onclick] of Object.entries({
  undo,
  redo,
  clear,
  save,
  copy: copyLink,
  reveal: toggleSolution,
  check: () => checkEntries(state.game),
  "mode-clues": () => amend({ mode: "clues" }),
  "mode-entries": () => amend({ mode: "entries" }),
  "mode-swap": () => amend({ mode: "swap" }),
})) {
  find(id, HTMLElement).onclick = onclick;
}

for (const example of find("examples", HTMLElement).querySelectorAll("a")) {
  example.onclick = async (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    commit({ ...replacing(await fromFragment(example.hash.slice(1))), switched: [] });
    bringIntoView("board");
  };
}

document.addEventListener("keydown", (event) => {
  if (!(event.ctrlKey || event.metaKey) || event.altKey || isTextField(event.target)) return;
  // On a keyboard without Latin letters, the key's place stands for its letter.
  const letter = /^[ -~]$/.test(event.key) ? event.key.toUpperCase() : event.code.replace("Key", "");
  if (letter !== "Z" && letter !== "Y") return;
  event.preventDefault();
  if (letter === "Y" || event.shiftKey) redo();
  else undo();
});

let hinted = state;

watchAnalysis(render);
watch(() => {
  if (state.game !== hinted.game || state.mode !== hinted.mode) hint();
  hinted = state;
  remember(state);
  noteCorrections();
  if (state.mode !== "swap") analyse(state.game); // each tap makes another puzzle, and only the last one matters
  showInAddress(state);
  render();
  openSource();
});

const takeEarlyInput = earlyInput();
followAddress(() => {
  analyse(state.game);
  render();
  bringIntoView("verdict");
});
takeEarlyInput();
