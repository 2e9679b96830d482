// Makes the page show the state, and what is known of it.

import { linkProblem } from "./address.js";
import { analysis } from "./analysis.js";
import { find } from "./dom.js";
import { showEntries } from "./entries.js";
import { isSame } from "./game.js";
import { drawGrid } from "./grid.js";
import { showPanel } from "./panel.js";
import { showReport } from "./report.js";
import { showRules } from "./rules.js";
import { canRedo, canUndo, state } from "./store.js";
import { showVerdict } from "./verdict.js";
import { asSentence } from "./words.js";

export function render() {
  const { game, mode, source } = state;
  const size = game.symbols.length;
  const [ofPuzzle, ofEntries] = [showVerdict(game, analysis), showEntries(game, analysis)];
  // Where a cell has two marks, a fault in the clues matters more than one in the entries.
  const marks = new Map(analysis.verdict?.solutions.length ? [...ofPuzzle, ...ofEntries] : [...ofEntries, ...ofPuzzle]);
  drawGrid(game, marks, (analysis.isRevealed && analysis.verdict?.solutions) || []);

  const board = find("board", HTMLElement);
  board.dataset.mode = mode;
  board.classList.toggle("large", size > 10);
  find(`mode-${mode}`, HTMLInputElement).checked = true;
  find("size", HTMLSelectElement).value = String(size);
  find("undo", HTMLButtonElement).disabled = !canUndo();
  find("redo", HTMLButtonElement).disabled = !canRedo();
  find("clear", HTMLButtonElement).textContent = clearsEntries() ? "Clear entries" : "Clear";

  const badLink = find("bad-link", HTMLElement);
  badLink.hidden = !linkProblem;
  showPanel(badLink, { tone: "bad", title: "This link could not be opened.", details: [`${asSentence(linkProblem)} Check that all of it was copied.`] });
  showRules(game);
  showReport(source);
}

/** Clear takes away a player's entries first, and the puzzle only when there are none. */
export const clearsEntries = () => state.mode === "entries" && !isSame(state.game.puzzle, state.game.answer);
