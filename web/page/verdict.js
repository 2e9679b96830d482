// Says what is known of the puzzle: its clues, without the player's entries.

import { button, find, make } from "./dom.js";
import { cellName, entryCells, shownDigits, withClue } from "./game.js";
import { showPanel } from "./panel.js";
import { commit, newId, state } from "./store.js";
import { asSentence, counted, grouped } from "./words.js";

const panel = find("verdict", HTMLElement);
const reveal = find("reveal", HTMLButtonElement);

/**
 * @param {Game} game
 * @param {Analysis} analysis
 * @returns {Map<number, Mark>} the cells that it refers to
 */
export function showVerdict(game, analysis) {
  const { verdict, isRevealed } = analysis;
  const what = verdict?.status === "multiple" ? "two solutions" : "the solution";
  reveal.hidden = !verdict?.solutions.length || !shownDigits(game).includes(0);
  reveal.textContent = `${isRevealed ? "Hide" : "Show"} ${what}`;
  return showPanel(panel, describe(game, analysis));
}

/**
 * @param {Game} game
 * @param {Analysis} analysis
 * @returns {Statement}
 */
function describe(game, { conflicts, verdict, failure, isRevealed }) {
  if (failure) return { tone: "bad", title: "The check failed.", details: [asSentence(failure)] };
  if (!conflicts) return { tone: "waiting", title: "Checking…" };
  if (!game.puzzle.some(Boolean)) {
    const title = game.answer.some(Boolean) ? "The puzzle has no clues." : "The board is empty.";
    return { tone: "waiting", title, details: ["Paste a puzzle, try an example, or type in its clues. Then choose My entries to add your own digits."] };
  }
  if (conflicts.puzzle.length) {
    const list = make("ul", {}, ...conflicts.puzzle.map(({ message }) => make("li", {}, message)));
    const marks = { conflict: conflicts.puzzle.flatMap(({ cells }) => cells) };
    const title = game.puzzle.includes(0) ? "Not valid: a clue repeats." : "Not valid: a digit repeats.";
    return { tone: "bad", title, details: [list, ...repairs(game, verdict?.explanation)], marks };
  }
  switch (verdict?.status) {
    case undefined:
      return { tone: "waiting", title: "Valid: no clue repeats.", details: ["Looking for solutions…"] };
    case "unsolvable":
      return describeUnsolvable(game, verdict.explanation);
    case "multiple":
      return describeSeveral(game, verdict, isRevealed);
    case "unique":
      return { tone: "good", title: game.puzzle.includes(0) ? "The puzzle is sound: it has exactly one solution." : "Solved: every cell is filled, and no digit repeats." };
    default:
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
  if (!explanation) return { tone: "bad", title, details: ["Looking for the reason…"] };
  const details = [asSentence(explanation.reason) + (explanation.core.length ? " The clues marked × cannot stand together." : ""), ...repairs(game, explanation)];
  if (entryCells(game).length === 0) {
    details.push(make("p", { className: "aside" }, "Are some of these digits your own? Blank them under Clues, and type them again under My entries."));
  }
  return { tone: "bad", title, details, marks: { core: explanation.core } };
}

/**
 * @param {Game} game
 * @param {Verdict} verdict
 * @param {boolean} [isRevealed]
 * @returns {Statement}
 */
function describeSeveral(game, { count, solutions: [one, other] }, isRevealed) {
  const number = count ? `${count.exact ? "" : "at least "}${grouped(count.found)}` : "several";
  const title = `Valid, but the puzzle has ${number} solutions.`;
  // Marks would cover a board whose clues are still being typed, and be taken for a verdict on entries.
  if (!isRevealed && (!count?.exact || entryCells(game).length > 0)) return { tone: "doubtful", title, details: ["A sound puzzle has exactly one. A clue may be missing."] };
  const differs = [...one.keys()].filter((cell) => one[cell] !== other[cell]);
  const details = [`${count?.exact && count.found === 2 ? "They" : "Two of them"} differ in the ${counted(differs.length, "cell")} marked with a question mark.`];
  return { tone: "doubtful", title, details, marks: { differs } };
}

/**
 * @param {Game} game
 * @param {Explanation} [explanation]
 * @returns {(string | Node)[]}
 */
function repairs(game, explanation) {
  if (!explanation) return [];
  if (explanation.repairs.length === 0) {
    return [explanation.complete ? "No change of one clue gives exactly one solution." : "Time ran out before a likely typo was found."];
  }
  const buttons = explanation.repairs.map(({ cell, to }) => {
    const label = `Change ${cellName(game, cell)} from ${game.symbols[game.puzzle[cell] - 1]} to ${game.symbols[to - 1]}`;
    const repair = () => {
      commit({ id: newId(), game: withClue(state.game, cell, to) });
      panel.focus(); // this button is gone
    };
    return button(label, repair, "primary repair");
  });
  const outcome = game.puzzle.includes(0) ? "gives exactly one solution" : "makes the grid right";
  return [`A typo? ${buttons.length > 1 ? "Each of these" : "This"} ${outcome}:`, make("div", { className: "buttons" }, ...buttons)];
}
