// Makes the page show the state, and what is known of it.

import { drawGrid } from "./board/grid.js";
import { find } from "./dom.js";
import { showEntries } from "./panels/entries.js";
import { showForm } from "./panels/form.js";
import { notice } from "./panels/notice.js";
import { showRules } from "./panels/rules.js";
import { keepExplanationInView } from "./panels/scroll.js";
import { showVerdict } from "./panels/verdict.js";
import { showEditor } from "./source/editor.js";
import { showFiles } from "./source/files.js";
import { showCurrentFinding } from "./source/findings.js";
import { showReport } from "./source/report.js";
import { showText } from "./source/textbox.js";
import { analysis } from "./state/analysis.js";
import { isSame } from "./state/game.js";
import { canRedo, canUndo, state } from "./state/store.js";

export function render() {
  const { game, mode } = state;
  const inPlace = analysis.failure ? undefined : notice();
  const [ofPuzzle, ofEntries] = [showVerdict(game, analysis, inPlace), showEntries(game, analysis, Boolean(inPlace))];
  const solutions = (!inPlace && analysis.verdict?.solutions) || [];
  const revealed = analysis.isRevealed && mode !== "swap" ? solutions : [];
  // Where a cell has two marks, a fault in the clues matters more than one in the entries.
  const marks = new Map(revealed.length ? ofPuzzle : solutions.length ? [...ofPuzzle, ...ofEntries] : [...ofEntries, ...ofPuzzle]);
  // Marks would come and go with each tap, and hide which digits are clues.
  drawGrid(game, mode === "swap" ? new Map() : marks, revealed, mode === "swap");

  const board = find("board", HTMLElement);
  board.dataset.mode = mode;
  board.classList.toggle("large", game.symbols.length > 10);
  find(`mode-${mode}`, HTMLInputElement).checked = true;
  find("swapping", HTMLElement).hidden = mode !== "swap";
  find("undo", HTMLButtonElement).disabled = !canUndo();
  find("redo", HTMLButtonElement).disabled = !canRedo();
  find("clear", HTMLButtonElement).textContent = clearsEntries() ? "Clear entries" : "Clear";

  showForm(game);
  showRules(game);
  showText(state);
  showFiles(state);
  showReport(state);
  showEditor(state.excerpt);
  showCurrentFinding();
  keepExplanationInView();
}

/** Clear takes away a player's entries first, and the puzzle only when there are none. */
export const clearsEntries = () => !isSame(state.game.puzzle, state.game.answer);
