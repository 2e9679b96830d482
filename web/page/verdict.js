import { find, make } from "./dom.js";

const panel = find("verdict", HTMLElement);
const sentence = find("sentence", HTMLElement);
const details = find("details", HTMLElement);

/**
 * @param {"waiting" | "good" | "doubtful" | "bad"} tone
 * @param {string} text
 * @param {(Node | string)[]} more
 */
export function say(tone, text, ...more) {
  panel.dataset.tone = tone;
  sentence.textContent = text;
  details.replaceChildren(...more.map((part) => (typeof part === "string" ? make("p", {}, part) : part)));
}

/** @param {string} text */
export function asSentence(text) {
  return `${/^r\d/.test(text) ? text : text.charAt(0).toUpperCase() + text.slice(1)}.`;
}

/**
 * Says all that is known of a board. Without a verdict, the search is still under way.
 * @param {import("./grid.js").Grid} grid
 * @param {Board} board
 * @param {Verdict} [verdict]
 */
export function showVerdict(grid, board, verdict) {
  const conflicts = board.conflicts;
  grid.annotate("conflict", conflicts.flatMap((conflict) => conflict.cells));
  if (conflicts.length) {
    const items = conflicts.map((conflict) => make("li", {}, conflict.message));
    say("bad", "Not valid: a digit repeats.", make("ul", {}, ...items), ...(verdict ? repairs(grid, verdict) : []));
  } else if (board.digits.every((digit) => digit === 0)) {
    const listed = !find("collection", HTMLElement).hidden;
    say("waiting", "The board is empty.", listed ? "Choose one from the collection to open it." : "Type into the grid, paste a puzzle, or try an example.");
  } else if (!verdict) {
    say("waiting", "Valid: no digit repeats.", "Looking for solutions…");
  } else if (verdict.status === "unsolvable") {
    grid.annotate("core", verdict.core);
    const marks = verdict.core.length ? ["The clues marked × cannot stand together."] : [];
    say("bad", "Valid, but it has no solution.", ...(verdict.reason ? [asSentence(verdict.reason)] : []), ...marks, ...repairs(grid, verdict));
  } else if (verdict.status === "multiple") {
    const [one, other] = verdict.solutions;
    const differing = [...one.keys()].filter((cell) => one[cell] !== other[cell]);
    const button = reveal("two solutions", (shown) => grid.annotate("differs", differing, shown ? verdict.solutions : []));
    say("doubtful", "Valid, but it has several solutions.", `Two of them differ in the ${differing.length} cells marked with a question mark.`, button);
  } else if (verdict.status === "undecided") {
    say("doubtful", "Valid, but the search ran out of time.", "It may have no solution, one or several.");
  } else if (board.digits.includes(0)) {
    say("good", "Valid, with exactly one solution.", reveal("the solution", (shown) => grid.annotate("differs", [], shown ? verdict.solutions : [])));
  } else {
    say("good", "Solved: every cell is filled, and no digit repeats.");
  }
}

/**
 * @param {string} what
 * @param {(shown: boolean) => void} show
 */
function reveal(what, show) {
  const button = make("button", { id: "reveal" });
  let shown = true;
  const toggle = () => {
    shown = !shown;
    button.textContent = `${shown ? "Hide" : "Show"} ${what}`;
    show(shown);
  };
  button.onclick = toggle;
  toggle();
  return button;
}

/**
 * @param {import("./grid.js").Grid} grid
 * @param {Verdict} verdict
 */
function repairs(grid, verdict) {
  if (verdict.repairs.length === 0) {
    return [verdict.explained ? "No change of one clue gives exactly one solution." : "Time ran out before a likely typo was found."];
  }
  const buttons = verdict.repairs.map(({ cell, name, from, to }) => {
    const onclick = () => {
      grid.onedit(cell, to);
      grid.focus(cell);
    };
    return make("button", { className: "repair", onclick }, `Change ${name} from ${from} to ${to}`);
  });
  const lead = buttons.length > 1 ? "A typo? Each of these gives exactly one solution:" : "A typo? This gives exactly one solution:";
  return [lead, make("div", { className: "buttons" }, ...buttons)];
}
