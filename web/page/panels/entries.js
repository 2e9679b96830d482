// Says what is known of the player's entries, or of a pasted answer.

import { button, find, make } from "../dom.js";
import { cellName, changedClues, entryCells, isSame, shownDigits } from "../state/game.js";
import { commit, state } from "../state/store.js";
import { asSentence, counted } from "../words.js";
import { cellsOf, listOf, showPanel } from "./panel.js";

const panel = find("entries", HTMLElement);
const checkButton = find("check", HTMLButtonElement);

/**
 * @param {Game} game
 * @param {Analysis} analysis
 * @param {boolean} isHidden
 * @returns {Map<number, Mark>} the cells that it refers to
 */
export function showEntries(game, analysis, isHidden) {
  panel.hidden = isHidden || isSame(game.puzzle, game.answer) || state.mode === "swap";
  if (panel.hidden) return new Map();
  const { check, verdict } = analysis;
  const isChecked = isSame(check?.answer, game.answer) && !check?.failure;
  const hadFocus = document.activeElement === checkButton;
  checkButton.hidden = !verdict?.solutions.length || entryCells(game).length === 0 || isChecked || isSolved(game, analysis);
  if (hadFocus && checkButton.hidden) panel.focus({ preventScroll: true });
  return showPanel(panel, describe(game, analysis));
}

/**
 * @param {Game} game
 * @param {Analysis} analysis
 */
function isSolved(game, { conflicts, isBehind }) {
  if (isBehind || !conflicts?.isComplete || game.answer.includes(0)) return false;
  return conflicts.answer.repeats.length + conflicts.answer.violations.length + changedClues(game).length === 0;
}

/**
 * @param {Game} game
 * @param {Analysis} analysis
 * @returns {Statement}
 */
function describe(game, analysis) {
  if (isSolved(game, analysis)) {
    if (!analysis.conflicts?.isVouchedFor) return { tone: "doubtful", title: "Undecided: the answer meets the rules that were read." };
    return { tone: "good", title: "Solved: the answer is correct." };
  }
  const faults = [mistakes(game, analysis), changes(game), repeats(game, analysis), violations(analysis)].filter((fault) => fault !== undefined);
  if (faults.length) {
    return {
      tone: "bad",
      title: faults[0].title,
      details: faults.flatMap(({ title, details = [] }, i) => (i ? [title, ...details] : details)),
      marks: Object.assign({}, ...faults.map(({ marks }) => marks).reverse()),
    };
  }
  const { check, verdict } = analysis;
  const count = entryCells(game).length;
  const left = `${counted(shownDigits(game).filter((digit) => !digit).length, "cell")} to go.`;
  if (verdict && ["conflict", "violation", "unsolvable"].includes(verdict.status)) {
    return { tone: "waiting", title: "Your entries cannot be checked.", details: ["The fault is in the clues. Correct them first."] };
  }
  if (check && isSame(check.answer, game.answer)) {
    if (check.failure) return { tone: "doubtful", title: asSentence(check.failure) };
    if (!check.mistakes || !verdict?.solutions.length) return { tone: "waiting", title: "Checking your entries…" };
    if (verdict.status !== "unique") return { tone: "doubtful", title: `${count === 1 ? "Your entry fits" : `All ${count} entries fit`} some of the solutions.`, details: [left] };
    return { tone: "good", title: count === 1 ? "Your entry is right." : `All ${count} entries are right.`, details: [left] };
  }
  const soFar = game.figures.length ? "no rule is broken" : "no digit repeats";
  return { tone: "waiting", title: `${counted(count, "entry", "entries")}, and ${soFar}.`, details: [`An entry can still be wrong. ${left}`] };
}

/**
 * A mark stays for as long as the entry that was checked does.
 * @param {Game} game
 * @param {Analysis} analysis
 * @returns {Statement | undefined}
 */
function mistakes(game, { check, verdict }) {
  if (!check?.mistakes || !verdict?.solutions.length) return;
  const stands = (/** @type {number} */ cell) => game.answer[cell] === check.answer[cell];
  const names = (/** @type {number[]} */ cells) => cells.map((cell) => cellName(game, cell)).join(", ");
  const wrong = check.mistakes.wrong.filter(stands);
  const clash = check.mistakes.clash.every(stands) ? check.mistakes.clash : [];
  const details = [];
  if (wrong.length) details.push(`Marked ×${verdict?.status === "multiple" ? ", and in none of the solutions" : ""}: ${names(wrong)}.`);
  if (clash.length) details.push(`Marked ≠: ${names(clash)}. Each is in some solution, but no solution has them all.`);
  const title = wrong.length ? `${counted(wrong.length, "entry is", "entries are")} wrong.` : "Some entries do not go together.";
  return details.length ? { tone: "bad", title, details, marks: { clash, wrong } } : undefined;
}

/**
 * @param {Game} game
 * @returns {Statement | undefined}
 */
function changes(game) {
  const changed = changedClues(game);
  if (changed.length === 0) return;
  const symbol = (/** @type {number} */ digit) => game.symbols[digit - 1] ?? "a blank";
  const items = changed.map((cell) => make("li", {}, `${cellName(game, cell)} is ${symbol(game.puzzle[cell])}, but the answer has ${symbol(game.answer[cell])}`));
  const restore = button("Keep the clues", () => commit({ game: { ...state.game, answer: shownDigits(state.game) } }), "restore");
  return { tone: "bad", title: `The answer changes ${counted(changed.length, "clue")}.`, details: [make("ul", {}, ...items), restore], marks: { changed } };
}

/**
 * @param {Game} game
 * @param {Analysis} analysis
 * @returns {Statement | undefined}
 */
function repeats(game, { conflicts }) {
  const found = conflicts?.answer.repeats.filter(({ cells }) => cells.some((cell) => game.answer[cell] && game.answer[cell] !== game.puzzle[cell]));
  if (!found?.length) return;
  return { tone: "bad", title: "An entry repeats a digit.", details: [listOf(found)], marks: { conflict: cellsOf(found) } };
}

/**
 * @param {Analysis} analysis
 * @returns {Statement | undefined}
 */
function violations({ conflicts }) {
  const byClues = new Set(conflicts?.puzzle.violations.map(({ cells }) => cells.join()));
  const found = conflicts?.answer.violations.filter(({ cells }) => !byClues.has(cells.join()));
  if (!found?.length) return;
  return { tone: "bad", title: "An entry breaks a rule.", details: [listOf(found)], marks: { violation: cellsOf(found) } };
}
