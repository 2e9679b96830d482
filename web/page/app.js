// Connects the controls to the state, and the state to the page.

import { currentLink, followAddress, showInAddress } from "./address.js";
import { analyse, checkEntries, toggleSolution, watchAnalysis } from "./analysis.js";
import { bringIntoView, find, make } from "./dom.js";
import { blankGame, isSame } from "./game.js";
import { hint } from "./hint.js";
import { fromFragment } from "./link.js";
import { loadFile, loadText } from "./load.js";
import { clearsEntries, render } from "./render.js";
import { amend, commit, newId, opening, redo, state, undo, watch } from "./store.js";
import "./typing.js";

const sizes = find("size", HTMLSelectElement);
const textBox = find("text", HTMLTextAreaElement);
const files = find("file", HTMLInputElement);

/** @param {EventTarget | null} target */
const isTextField = (target) => target instanceof HTMLElement && target.matches("textarea, #report input");

function clear() {
  const { game } = state;
  const blank = { ...blankGame(game.box), symbols: game.symbols };
  if (clearsEntries()) commit({ id: newId(), game: { ...game, answer: game.puzzle } });
  else if (!isSame(game, blank)) commit(opening(blank));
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
  copy: copyLink,
  reveal: toggleSolution,
  check: () => checkEntries(state.game),
  "mode-clues": () => amend({ mode: "clues" }),
  "mode-entries": () => amend({ mode: "entries" }),
})) {
  find(id, HTMLElement).onclick = onclick;
}

sizes.onchange = () => commit(opening(blankGame((sizes.selectedOptions[0].dataset.box ?? "").split("x").map(Number))));

for (const example of find("examples", HTMLElement).querySelectorAll("a")) {
  example.onclick = async (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    commit(opening(await fromFragment(example.hash.slice(1))));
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

textBox.addEventListener("input", (event) => {
  const isWhole = /^insertFrom(Paste|Drop)/.test(/** @type {InputEvent} */ (event).inputType);
  loadText(textBox.value, isWhole ? "whole" : "typed");
});
files.onchange = () => {
  if (files.files?.length) loadFile(files.files[0]);
  files.value = "";
};
document.addEventListener("paste", (event) => {
  const text = event.clipboardData?.getData("text") ?? "";
  const isOneDigit = text.trim().length < 3;
  if (isTextField(event.target) || isOneDigit) return;
  event.preventDefault();
  loadText(text);
});
document.ondragover = (event) => event.preventDefault();
document.ondrop = (event) => {
  if (!event.dataTransfer?.files.length) return;
  event.preventDefault();
  loadFile(event.dataTransfer.files[0]);
};

watchAnalysis(render);
watch(() => {
  hint();
  analyse(state.game);
  showInAddress(state);
  render();
});
followAddress(() => {
  analyse(state.game);
  render();
  bringIntoView("bad-link");
});
