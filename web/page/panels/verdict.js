// Says what is known of the puzzle: its clues, without the player's entries.

import { ignoresUnread, isPartial, unreadRules, writtenRules } from "../board/legend.js";
import { bringIntoView, button, find, make } from "../dom.js";
import { makeRepair } from "../source/rewrite.js";
import { cellName, entryCells, figure, hasPuzzle, isSame, shownDigits } from "../state/game.js";
import { commit, isOwnBoard, newId, state } from "../state/store.js";
import { answerWords, asSentence, counted, describeUnchecked, grouped } from "../words.js";
import { cellsOf, listOf, showPanel } from "./panel.js";
import { askWhichWerePrinted, looksPlayed, mayHoldEntries, offerToMakeClues } from "./printed.js";

const panel = find("verdict", HTMLElement);
const reveal = find("reveal", HTMLButtonElement);

const additionsInSight = 4;

/**
 * @param {Game} game
 * @param {Analysis} analysis
 * @param {Statement} [notice] to show in place of a verdict
 * @returns {Map<number, Mark>} the cells that it refers to
 */
export function showVerdict(game, analysis, notice) {
  const { verdict, isRevealed } = analysis;
  const what = verdict?.status === "multiple" ? "two solutions" : "the solution";
  reveal.hidden = Boolean(notice) || state.mode === "swap" || !verdict?.solutions.some((solution) => !isSame(solution, shownDigits(game)));
  reveal.textContent = `${isRevealed ? "Hide" : "Show"} ${what}`;
  if (notice) return showPanel(panel, notice);
  const { details = [], ...statement } = describe(game, analysis);
  const offers = state.mode === "swap" ? [] : [...offerToMakeClues(game), ...offerSolution(game)];
  const besides = describeUnchecked(state.origin?.notes?.notChecked.filter((name) => !unreadRules(game).includes(name)));
  return showPanel(panel, { ...statement, details: [...details, ...besides.map((words) => make("p", { className: "unchecked" }, words)), ...notRead(game), ...offers] });
}

/**
 * The setter's solution stays off the grid until it is asked for.
 * @param {Game} game
 */
function offerSolution({ figures, puzzle, answer: shown }) {
  const { solution, answer, game } = state.origin ?? {};
  if (!solution || !answer || !isSame(game?.puzzle, puzzle) || isSame(solution, shown)) return [];
  const fill = () => {
    commit({ id: newId(), game: { ...state.game, answer: solution } });
    bringIntoView("board");
  };
  const grade = isSame(game?.figures, figures) ? `: ${answerWords[answer]}` : "";
  return [make("p", {}, `It comes with a solution${grade}. `, button("Fill it in", fill, "quiet fill"))];
}

/**
 * Returns how the text's answer for this puzzle fails, while the grid has no other. The rules may have changed since it was graded.
 * @param {number[]} only the puzzle's one solution
 * @returns {AnswerStatus | undefined}
 */
function failedAnswer(only) {
  const { answer, game, solution, isPair } = state.origin ?? {};
  const isShown = !isOwnBoard() || (solution && isSame(game?.puzzle, state.game.puzzle));
  const isStillPlayed = isPair && game?.answer.includes(0);
  if (!isShown || isStillPlayed || (answer !== "malformed" && isSame(solution ?? game?.answer, only))) return;
  return answer === "correct" || answer === "undecided" ? "violation" : answer;
}

/** @param {Game} game */
function notRead(game) {
  const unread = unreadRules(game);
  if (unread.length === 0) return [];
  const ignores = ignoresUnread(game);
  const toggle = () => {
    const { figures } = state.game;
    commit({ id: newId(), game: { ...state.game, figures: ignores ? figures.filter(({ rule }) => rule !== "ignore-unread") : [...figures, figure("ignore-unread")] } });
    panel.focus(); // this button is gone
  };
  const words = `Not read: ${unread.join(", ")}.${ignores ? " The verdict is on the other rules." : ""}`;
  const quotes = writtenRules(game).map((text) => make("blockquote", { tabIndex: 0 }, text));
  const label = ignores ? "Allow for them again" : "Ignore them, and judge by the rules that were read";
  return [make("p", { className: "unchecked" }, words), ...quotes, make("div", { className: "buttons" }, button(label, toggle, "ignore"))];
}

/**
 * @param {Game} game
 * @param {Analysis} analysis
 * @returns {Statement}
 */
function describe(game, { conflicts, verdict, failure, isRevealed }) {
  if (failure) return { tone: "bad", title: "The check failed.", details: [asSentence(failure)] };
  if (state.mode === "swap") return { tone: "waiting", title: `${counted(game.puzzle.filter(Boolean).length, "digit is", "digits are")} printed so far.`, details: ["Choose Done to have the puzzle and your entries checked."] };
  if (!conflicts) return { tone: "waiting", title: "Checking…" };
  if (!hasPuzzle(game)) {
    if (game.answer.some(Boolean)) return { tone: "waiting", title: "The puzzle has no clues.", details: ["All the digits were typed under My entries."] };
    return { tone: "waiting", title: "The board is empty.", details: ["Paste a puzzle, try an example, or type in its clues. Then choose My entries to add your own digits."] };
  }
  const { repeats } = conflicts.puzzle;
  const violations = verdict?.status === "violation" ? verdict.violations : conflicts.puzzle.violations;
  if (repeats.length + violations.length) {
    const marks = { violation: cellsOf(violations), conflict: cellsOf(repeats) };
    const fault = repeats.length ? `a ${game.puzzle.includes(0) && !looksPlayed(game) ? "clue" : "digit"} repeats` : "a rule is broken";
    const typos = looksPlayed(game) ? [] : repairs(game, verdict?.explanation);
    return { tone: "bad", title: `Not valid: ${fault}.`, details: [listOf([...repeats, ...violations]), ...typos, ...askWhichWerePrinted(game)], marks };
  }
  const isVariant = game.figures.length > 0;
  switch (verdict?.status) {
    case undefined:
      return { tone: "waiting", title: isPartial(game) ? "No rule that was read is broken." : isVariant ? "Valid: no rule is broken." : "Valid: no clue repeats.", details: ["Looking for solutions…"] };
    case "unsolvable":
      return describeUnsolvable(game, verdict.explanation);
    case "multiple":
      return describeSeveral(game, verdict, isRevealed);
    case "unique": {
      const failed = failedAnswer(verdict.solutions[0]);
      if (failed) return { tone: "bad", title: "The puzzle has one solution, but the answer that comes with it fails.", details: [`Answer ${answerWords[failed]}.`] };
      if (game.puzzle.includes(0)) return { tone: "good", title: "The puzzle is sound: it has exactly one solution." };
      return { tone: "good", title: `Solved: every cell is filled, and ${isVariant ? "no rule is broken" : "no digit repeats"}.` };
    }
    default:
      if (verdict?.underRead !== undefined) {
        const details = [[], ["There is exactly one solution under the rules that were read."], ["There are several solutions under the rules that were read."]][verdict.underRead];
        return { tone: "doubtful", title: "Undecided: the puzzle has rules that were not read.", details };
      }
      return { tone: "doubtful", title: "Valid, but the search ran out of time.", details: ["It may have no solution, one or several."] };
  }
}

/**
 * @param {Game} game
 * @param {Explanation} [explanation]
 * @returns {Statement}
 */
function describeUnsolvable(game, explanation) {
  const title = "Valid, but the puzzle has no solution.";
  if (looksPlayed(game)) return { tone: "bad", title: "No digit repeats, but this board cannot be finished.", details: askWhichWerePrinted(game) };
  if (!explanation) return { tone: "bad", title, details: ["Looking for the reason…", ...askWhichWerePrinted(game)] };
  const { reason, core, coreRules, suspects } = explanation;
  const aboutClues = coreRules.length ? " Those clues are marked ×." : " The clues marked × cannot stand together.";
  const why = asSentence(mayHoldEntries() ? `if all were printed: ${reason}` : reason) + (core.length ? aboutClues : "");
  const details = [why, ...repairs(game, explanation)];
  if (suspects.length) details.push(`There is a solution without ${suspects.length > 1 ? "any one of these" : "this"}, so it may be mistyped:`, listOf(suspects));
  if (coreRules.length) details.push(`${counted(coreRules.length, "constraint")}, marked •:`, listOf(coreRules));
  const suspect = [...cellsOf(suspects), ...(core.length ? [] : explanation.repairs.map(({ cell }) => cell))];
  return { tone: "bad", title, details: [...details, ...askWhichWerePrinted(game)], marks: { suspect, involved: cellsOf(coreRules), core } };
}

/**
 * @param {Game} game
 * @param {Verdict} verdict
 * @param {boolean} [isRevealed]
 * @returns {Statement}
 */
function describeSeveral(game, { count, additions, solutions: [one, other] }, isRevealed) {
  const number = count ? `${count.exact ? "" : "at least "}${grouped(count.found)}` : "several";
  const title = `Valid, but the puzzle has ${number} solutions.`;
  const hint = game.figures.length ? "A clue or a constraint may be missing or mistyped." : "A clue may be missing.";
  // Marks would cover a board whose clues are still being typed, and be taken for a verdict on entries.
  if (!isRevealed && (!count?.exact || entryCells(game).length > 0)) return { tone: "doubtful", title, details: [`A sound puzzle has exactly one. ${hint}`, ...offerAdditions(game, additions)] };
  const differs = [...one.keys()].filter((cell) => one[cell] !== other[cell]);
  const details = [`${count?.exact && count.found === 2 ? "They" : "Two of them"} differ in the ${counted(differs.length, "cell")} marked with a question mark. ${hint}`];
  return { tone: "doubtful", title, details: [...details, ...offerAdditions(game, additions)], marks: { differs } };
}

/**
 * @param {Game} game
 * @param {Verdict["additions"]} additions
 * @returns {(string | Node)[]}
 */
function offerAdditions(game, additions) {
  if (!additions) return [];
  if (additions.length === 0) return ["No single new clue leaves exactly one solution."];
  const buttons = additions.map((clue) => repairButton(`Add ${game.symbols[clue.to - 1]} at ${cellName(game, clue.cell)}`, clue));
  const [first, rest] = [buttons.slice(0, additionsInSight), buttons.slice(additionsInSight)].map((some) => make("div", { className: "buttons" }, ...some));
  const more = rest.childElementCount ? [make("details", {}, make("summary", {}, `${rest.childElementCount} more`), rest)] : [];
  return [`${buttons.length > 1 ? "Each of these clues" : "This clue"} leaves exactly one solution:`, first, ...more];
}

/**
 * @param {Game} game
 * @param {Explanation} [explanation]
 * @returns {(string | Node)[]}
 */
function repairs(game, explanation) {
  // Under a rule that was not read, no repair can be shown to leave a solution.
  if (!explanation || isPartial(game)) return [];
  const buttons = [
    ...explanation.sumRepairs.map((sum) => repairButton(`Change ${sum.name} to ${sum.to}`, sum)),
    ...explanation.repairs.map(({ cell, to }) => {
      const label = `Change ${cellName(game, cell)} from ${game.symbols[game.puzzle[cell] - 1]} to ${game.symbols[to - 1]}`;
      return repairButton(label, { cell, to });
    }),
  ];
  if (buttons.length === 0) {
    if (explanation.suspects.length) return [];
    const what = game.figures.length ? "clue or sum" : "clue";
    return [explanation.complete ? `No change of one ${what} gives exactly one solution.` : "Time ran out before a likely typo was found."];
  }
  const outcome = game.puzzle.includes(0) ? "gives exactly one solution" : "makes the grid right";
  return [`A typo? ${buttons.length > 1 ? "Each of these" : "This"} ${outcome}:`, make("div", { className: "buttons" }, ...buttons)];
}

/**
 * @param {string} label
 * @param {Repair} repair
 */
function repairButton(label, repair) {
  const onclick = () => {
    makeRepair(repair);
    panel.focus({ preventScroll: true }); // this button is about to go
  };
  return button(label, onclick, "primary repair");
}
