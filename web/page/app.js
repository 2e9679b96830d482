import { Checker } from "./checker.js";
import { closeCollection, openCollection } from "./collection.js";
import { find } from "./dom.js";
import { Grid } from "./grid.js";
import { asSentence, say, showVerdict } from "./verdict.js";

const largestFile = 100e6;

// Searches have a worker of their own, so that conflicts show at once however slow they are.
const reader = new Checker();
const searcher = new Checker();
const sizes = find("size", HTMLSelectElement);
const pasted = find("text", HTMLTextAreaElement);
const files = find("file", HTMLInputElement);
const problem = find("problem", HTMLElement);
const grid = new Grid(find("grid", HTMLElement), (cell, digit) => change((board) => reader.call("edit", board, cell, digit)));

let current = "";
let changes = Promise.resolve();
let changesWaiting = 0;

/**
 * Replaces the board. Changes wait their turn, since each builds on the one before.
 * @param {(board: string) => Promise<Board | undefined>} next
 */
function change(next) {
  changesWaiting++;
  changes = changes.then(async () => {
    let board;
    try {
      board = await next(current);
      problem.textContent = "";
    } catch (error) {
      problem.textContent = asSentence(/** @type {Error} */ (error).message);
      say("bad", "That could not be read.", problem.textContent);
      searcher.stop();
      grid.annotate("conflict", []);
    }
    current = board?.text ?? current;
    // Drawing a board that is out of date would wipe what has been typed since.
    if (--changesWaiting === 0 && board) show(board);
  });
}

/** @param {Board} board */
function show(board) {
  grid.show(board);
  sizes.value = String(board.size);
  history.replaceState(null, "", board.digits.some(Boolean) ? `#${board.text}` : location.pathname);
  showVerdict(grid, board);
  searcher.stop();
  searcher.call("judge", board.text).then(
    (verdict) => showVerdict(grid, board, verdict),
    (error) => say("bad", "The search failed.", asSentence(error.message)),
  );
}

/** @param {string} text */
const encode = (text) => new TextEncoder().encode(text);

/** @param {() => Promise<Uint8Array> | Uint8Array} source */
function load(source) {
  change(async () => {
    closeCollection();
    const text = await source();
    const { board } = await reader.call("read", text);
    if (board) return board;
    openCollection(text);
    return reader.call("blank", Number(sizes.value));
  });
}

/** @param {string} text */
function loadText(text) {
  pasted.value = text;
  load(() => encode(text));
}

/** @param {File | undefined} file */
function loadFile(file) {
  if (!file) return;
  pasted.value = "";
  load(async () => {
    if (file.size > largestFile) throw new Error("the page reads files of up to 100 MB; use the sudoku command for this one");
    return new Uint8Array(await file.arrayBuffer());
  });
}

function loadFragment() {
  if (location.hash.length > 1) {
    const fragment = location.hash.slice(1);
    change(async () => (await reader.call("read", encode(decodeURIComponent(fragment)))).board);
  } else {
    clear();
  }
}

function clear() {
  const size = Number(sizes.value);
  change(() => reader.call("blank", size));
}

sizes.onchange = clear;
find("clear", HTMLButtonElement).onclick = clear;
pasted.oninput = () => {
  const text = pasted.value;
  if (text.trim()) load(() => encode(text));
  else problem.textContent = "";
};
files.onchange = () => {
  loadFile(files.files?.[0]);
  files.value = "";
};
document.addEventListener("paste", (event) => {
  const text = event.clipboardData?.getData("text") ?? "";
  if (event.target === pasted || text.trim().length < 3) return;
  event.preventDefault();
  loadText(text);
});
document.ondragover = (event) => event.preventDefault();
document.ondrop = (event) => {
  if (!event.dataTransfer?.files.length) return;
  event.preventDefault();
  loadFile(event.dataTransfer.files[0]);
};
window.onhashchange = loadFragment;

// The grid is drawn first, so that it is there even if the link is broken.
change(async () => {
  const board = await reader.call("blank", 9);
  grid.show(board);
  return board;
});
loadFragment();
