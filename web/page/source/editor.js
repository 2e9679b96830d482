// Shows the lines around a place with the place marked, and takes corrections.

import { bringIntoView, find, make } from "../dom.js";
import { amend, commit, state } from "../state/store.js";
import { asShown, edited, excerptOf, isEdited } from "./excerpt.js";
import { readAgain } from "./load.js";

const editor = find("editor", HTMLFormElement);
const view = find("lines-view", HTMLElement);
// A text box cannot mark its text, so a copy with the mark lies under it.
const underlay = find("underlay", HTMLElement);
const field = find("lines", HTMLTextAreaElement);

/** @type {Excerpt | undefined} */
let shown;

/** @param {Excerpt | undefined} excerpt */
export function showEditor(excerpt) {
  if (excerpt === shown) return;
  shown = excerpt;
  editor.hidden = !excerpt;
  if (!excerpt) return;
  const { topLine, markAt, caption } = excerpt;
  const text = asShown(excerpt.text);
  find("editor-caption", HTMLElement).textContent = caption;
  find("line-numbers", HTMLElement).textContent = text.split("\n").map((_, i) => topLine + i).join("\n");
  if (field.value !== text) field.value = text;
  if (isEdited(excerpt)) return underlay.replaceChildren(text, "\n");
  const [marked] = text.slice(markAt).match(/^./u) ?? [""];
  const mark = make("mark", {}, marked || " ");
  underlay.replaceChildren(text.slice(0, markAt), mark, text.slice(markAt + marked.length), "\n");
  if (document.activeElement === field) return;
  field.setSelectionRange(markAt, markAt + marked.length);
  view.scrollTo(mark.offsetLeft - view.clientWidth / 2, mark.offsetTop - view.clientHeight / 2);
}

/**
 * Opens a record's lines, unless some are being corrected, and goes to the marked place.
 * @param {Reading} record
 */
export function edit(record) {
  if (state.source && !isEdited(state.excerpt)) amend({ excerpt: excerptOf(state.source, record) });
  field.focus({ preventScroll: true });
  bringIntoView("editor");
}

field.oninput = () => {
  const { excerpt } = state;
  // A run of corrections is one step of undo.
  if (excerpt) (isEdited(excerpt) ? amend : commit)({ excerpt: edited(excerpt, field.value) });
};

editor.addEventListener("submit", (event) => {
  event.preventDefault();
  readAgain();
});
