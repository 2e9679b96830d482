// The text box, and the other ways in for a text: a paste or a drop anywhere, and the file chooser.

import { find, isTextField } from "../dom.js";
import { state } from "../state/store.js";
import { asShown, corrected } from "./excerpt.js";
import { endTyping, loadFiles, loadText, typeText } from "./load.js";
import { mayReplaceText } from "./save.js";

const box = find("text", HTMLTextAreaElement);
const chooser = find("file", HTMLInputElement);

// A longer text makes the text box slow.
const longestInBox = 200e3;
// The cells of a 4x4 board. Less is a piece for the text that is there.
const shortestBoard = 16;

/** @type {Partial<State>} */
let shown = {};

/** @param {Input} source */
const isInBox = ({ fileName, bytes }) => !fileName && bytes.length <= longestInBox;

/** @param {State} state */
export function showText({ source, excerpt, isAsking }) {
  find("text-title", HTMLElement).textContent = `Paste ${isAsking ? "the original puzzle" : "a puzzle or a collection"}`;
  if (source === shown.source && excerpt === shown.excerpt) return;
  shown = { source, excerpt };
  const text = source && isInBox(source) ? asShown(new TextDecoder().decode(corrected(source, excerpt).bytes)) : "";
  // Setting the same text again would move the caret, and empty the box's own undo.
  if (box.value.trim() !== text.trim()) box.value = text;
}

/** Returns a function that takes in what was typed or chosen before the page's code had arrived. */
export function earlyInput() {
  const text = box.value;
  return () => (text.trim() ? loadText(text) : takeChosen());
}

function takeChosen() {
  if (chooser.files?.length) loadFiles([...chooser.files]);
  chooser.value = "";
}

/**
 * A board that is put into the box replaces its text, unless it goes over a selected part or adds to a text that is still being typed.
 * @param {string} text
 */
function replacesText(text) {
  const selected = box.value.slice(box.selectionStart, box.selectionEnd).trim();
  if (selected === box.value.trim()) return true;
  const isUnfinished = state.source?.isTyped && state.reading?.problem;
  return !selected && !isUnfinished && text.replace(/\s/g, "").length >= shortestBoard;
}

box.oninput = () => {
  if ((state.source && isInBox(state.source)) || mayReplaceText()) typeText(box.value);
  else box.value = "";
};
box.onblur = endTyping;
chooser.onchange = takeChosen;

/**
 * @param {Event} event
 * @param {DataTransfer | null} data
 */
function receive(event, data) {
  const text = data?.getData("text") ?? "";
  const isOneDigit = text.trim().length < 3;
  if (data?.files.length && (event.type === "drop" || !text)) loadFiles([...data.files]);
  else if (!isOneDigit && (event.target === box ? replacesText(text) : !isTextField(event.target))) loadText(text);
  else return;
  event.preventDefault();
}

document.addEventListener("paste", (event) => receive(event, event.clipboardData));
document.ondragover = (event) => event.preventDefault();
document.ondrop = (event) => receive(event, event.dataTransfer);
