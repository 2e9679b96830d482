// Reads the state's text, and puts its board on the grid without losing what the player did there.

import { hint } from "../board/hint.js";
import { Checker, DownloadError, reader } from "../checker.js";
import { bringIntoView, button } from "../dom.js";
import { followExplanation } from "../panels/scroll.js";
import { checkEntries } from "../state/analysis.js";
import { blankGame, entryCells, isCollection, isSame } from "../state/game.js";
import { fromFragment } from "../state/link.js";
import { amend, commit, opening, state } from "../state/store.js";
import { withSwitched } from "../state/switches.js";
import { counted, describeProblem } from "../words.js";
import { textAt } from "./bytes.js";
import { focusEditor } from "./editor.js";
import { excerptAt } from "./excerpt.js";
import { asOneGame, isNear, withEntriesOf, withTextChanges } from "./merge.js";

// To reach a record far into a file takes long enough to hold up the marking of repeats.
const finder = new Checker();
const longestLink = 1e6;

/** @type {Pick<State, "source" | "pending"> | undefined} */
let underWay;

/** Starts to read the state's text, if that is still to be done. */
export async function openSource() {
  const { source, pending, origin, game } = state;
  const isCurrent = () => underWay?.source === state.source && underWay?.pending === state.pending;
  if (!source || (state.reading && !pending) || isCurrent()) return;
  const job = { source, pending };
  underWay = job;
  finder.stop();
  /** @type {Partial<State>} */
  let changes;
  try {
    const reading = state.reading ?? (await readWhole(source));
    const index = isCollection(reading) ? origin?.index : undefined;
    const record = index === undefined ? reading : await finder.call("read", { ...source, index });
    changes = { reading, ...(pending && (await opened(source, record, index, pending.cause))) };
  } catch (error) {
    if (error instanceof DownloadError) return; // the text waits for the reload
    changes = { reading: unread(/** @type {Error} */ (error).message) };
  }
  if (underWay !== job) return;
  const isWanted = isCurrent();
  underWay = undefined;
  if (!isWanted) return;
  // Digits that were typed in the meantime stay within reach of undo.
  if (state.game === game) amend({ ...changes, id: state.id, pending: undefined });
  else commit({ ...changes, pending: undefined });
  if (pending && pending.cause !== "typed") present(pending.cause, changes);
}

/**
 * @param {string} message
 * @returns {Reading}
 */
const unread = (message) => ({ problem: { line: 0, column: 0, message, choices: [] } });

/**
 * @param {Input} source
 * @returns {Promise<Reading>}
 */
async function readWhole(source) {
  if (source.failure) return unread(source.failure);
  const text = source.bytes.length <= longestLink ? textAt(source.bytes, 0, Infinity).trim() : "";
  const ownLinks = text.match(/(?<=^|#)b=\d+x\d\S*/g) ?? [];
  if (ownLinks.length > 1) return unread("it holds several links to this page; paste one at a time");
  // Other sites' links may have a # too, and the reader knows some of those.
  const fragment = ownLinks[0] ?? text.match(/^https?:[^\s#]*#(\S+)$/)?.[1];
  const reading = await reader.call("read", source);
  if (!fragment || (!ownLinks.length && reading.game)) return reading;
  // Boards beside a link must not go unchecked.
  const rest = await reader.call("read", { ...source, bytes: new TextEncoder().encode(text.replace(fragment, "")) });
  if (!rest.problem) return unread("it holds a link to this page and other boards; paste one at a time");
  return fromFragment(fragment).then(
    (game) => ({ game, isLink: true }),
    (error) => (ownLinks.length ? unread(`the link could not be opened: ${error.message}`) : reading),
  );
}

/**
 * Returns the changes that show a record: its board, and its lines.
 * @param {Input} source
 * @param {Reading} record
 * @param {number | undefined} index
 * @param {Cause} cause
 * @returns {Promise<Partial<State>>}
 */
async function opened(source, record, index, cause) {
  const { game, problem, line } = record;
  const excerpt = excerptOf(source, record, index !== undefined && cause === "picked");
  // The last record's board and verdict would be taken for this one's.
  if (!game && cause === "picked") return { ...opening(blankGame(state.game.box)), origin: state.origin, excerpt };
  // While a text is being corrected it may hold no board, and what it held before is still needed.
  if (!game) return { excerpt };
  const origin = { index, line, game, hasAnswer: Boolean(record.answerPlaces) && !problem };
  const before = state.origin;
  if (before?.game && isNear(before.game, game) && state.game.puzzle.length === game.puzzle.length) {
    return { excerpt, origin: { ...origin, apart: before.apart }, game: withTextChanges(state.game, before.game, game) };
  }
  if (record.isLink) return { ...opening(game), excerpt, origin: { ...origin, apart: "chosen" }, switched: [] };
  const ruled = withSwitched(game, state.switched);
  const joined = cause === "new" && (await joinedWith(ruled));
  if (joined) return { ...opening(joined), excerpt, origin: { ...origin, apart: "joined" } };
  return { ...opening(cause === "picked" ? ruled : withEntriesOf(state.game, ruled)), excerpt, origin };
}

/**
 * @param {Input} source
 * @param {Reading} record
 * @param {boolean} isFinding
 */
function excerptOf(source, { problem, place, line }, isFinding) {
  if (problem?.line && (isFinding || !problem.choices.length)) {
    return { ...excerptAt(source, problem, line ?? problem.line, line ? describeProblem(problem) : "Correct the marked place:"), isProblem: true };
  }
  return isFinding && place ? excerptAt(source, place, line ?? place.line, `Line ${place.line}:`) : undefined;
}

/**
 * Takes a new board and the one on the grid for a puzzle and a game on it, if they are that.
 * @param {Game} game
 */
async function joinedWith(game) {
  const joined = asOneGame(state.game, game);
  if (!joined) return;
  // With several solutions it is more likely a setter's draft, unless the page has just been told otherwise.
  const isAwaited = state.mode === "swap" && isSame(joined.puzzle, game.puzzle);
  return isAwaited || (await reader.call("solutions", joined)).count === 1 ? joined : undefined;
}

/**
 * @param {Cause} cause
 * @param {Partial<State>} changes
 */
function present(cause, changes) {
  const { game, origin, switched } = state;
  if (changes.excerpt && origin?.index !== undefined && changes.excerpt.isProblem) return focusEditor();
  if (!changes.origin?.game || (cause === "corrected" && origin?.index !== undefined)) return bringIntoView("report");
  bringIntoView("board");
  if (cause === "picked") followExplanation();
  if (cause !== "new" || !origin?.game) return;
  if (state.reading?.isPair) checkEntries(game);
  const pasted = withSwitched(origin.game, switched);
  if (origin.apart === "joined") {
    checkEntries(game);
    const alone = button("Open it by itself", () => commit({ ...opening(pasted), origin: { ...origin, apart: undefined } }), "quiet");
    hint(`Taken with the board before as a puzzle and ${counted(entryCells(game).length, "entry", "entries")}. `, alone);
  } else if (!isSame(pasted.figures, origin.game.figures)) {
    hint(`Still switched on under Rules: ${switched.join(", ")}.`);
  }
}
