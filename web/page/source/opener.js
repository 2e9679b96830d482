// Reads the state's text, and puts its board on the grid. A text with no board to show leaves the grid empty.

import { hint } from "../board/hint.js";
import { Checker, DownloadError, reader } from "../checker.js";
import { bringIntoView, button, find } from "../dom.js";
import { followExplanation } from "../panels/scroll.js";
import { checkEntries } from "../state/analysis.js";
import { blankGame, isCollection, isSame } from "../state/game.js";
import { fromFragment } from "../state/link.js";
import { joined, wayToJoin } from "../state/original.js";
import { amend, commit, opening, state } from "../state/store.js";
import { withSwitched } from "../state/switches.js";
import { textAt } from "./bytes.js";
import { excerptOf } from "./excerpt.js";

// To reach a record far into a file takes long enough to hold up the marking of repeats.
const finder = new Checker();
const longestLink = 1e6;
// A paste has no name to tell its format by. This finds a tag at the start, or a line such as "- puzzle: " or "puzzle = ".
// A key with a capital counts only before a board, since a title may be "Source: a paper".
const documentSyntax = /^<|(^|[\r\n])[ \t-]*([a-z][\w.-]* *[:=]\s|[A-Z]\w* *[:=] ["']?[\d.]{16})/;

/** @type {Pick<State, "source" | "pending"> | undefined} */
let underWay;

/** Starts to read the state's text, if that is still to be done. */
export async function openSource() {
  const { source, pending, game, isAsking } = state;
  const isCurrent = () => underWay?.source === state.source && underWay?.pending === state.pending;
  if (!source || (state.reading && !pending) || isCurrent()) return;
  const job = { source, pending };
  underWay = job;
  finder.stop();
  let { reading } = state;
  /** @type {Origin} */
  let origin;
  try {
    reading ??= await readWhole(source);
    const index = pending?.index;
    origin = isCollection(reading) && index !== undefined ? { ...(await finder.call("read", { ...source, index })), index } : reading;
    // The first file's verdict would be taken for that of them all.
    if (state.files && pending?.cause === "new") origin = {};
    // A correction may have emptied the record's line, which gives its index to the next record.
    if (pending?.cause === "corrected" && origin.index !== undefined && origin.line !== state.origin?.line) origin = {};
  } catch (error) {
    if (error instanceof DownloadError) return; // the text waits for the reload
    origin = reading = unread(/** @type {Error} */ (error).message);
  }
  if (underWay !== job) return;
  const isWanted = isCurrent();
  underWay = undefined;
  if (!isWanted) return;
  const changes = { reading, ...(pending && opened(source, origin, pending.cause)), pending: undefined };
  // Digits that were typed in the meantime stay within reach of undo.
  if (state.game === game) amend({ ...changes, id: state.id });
  else commit(changes);
  if (!pending) return;
  if (isAsking ? !state.isAsking : origin.isPair) checkEntries(state.game);
  present(origin, pending.cause, game);
}

/**
 * @param {string} message
 * @param {Choice[]} choices
 * @returns {Reading}
 */
const unread = (message, choices = []) => ({ problem: { line: 0, column: 0, message, choices } });

/**
 * @param {Input} source
 * @returns {Promise<Reading>}
 */
async function readWhole(source) {
  if (source.failure) return unread(source.failure);
  const text = source.fileName ? "" : textAt(source.bytes, 0, longestLink).trim();
  const ownLinks = text.match(/(?<=^|#)b=\d+x\d\S*/g) ?? [];
  if (ownLinks.length > 1) return unread("it holds several links to this page; paste one at a time");
  // Other sites' links may have a # too, and the reader knows some of those.
  const fragment = ownLinks[0] ?? text.match(/^https?:[^\s#]*#(\S+)$/)?.[1];
  const reading = await reader.call("read", source);
  // Read as free text, a document's wrong solution would pass as a board of its own.
  if ((isCollection(reading) || reading.isPair) && documentSyntax.test(text) && !source.choices.length) {
    return unread("it looks like YAML, TOML or XML, which the page does not read; save it with that ending, and run sudoku check --require unique on the file", [{ setting: "input", value: "text" }]);
  }
  if (!fragment || (!ownLinks.length && reading.game)) return reading;
  // Boards beside a link must not go unchecked.
  const rest = await reader.call("read", { ...source, bytes: new TextEncoder().encode(text.replace(fragment, "")) });
  if (!rest.problem || source.bytes.length > longestLink) return unread("it holds a link to this page and other boards; paste one at a time");
  return fromFragment(fragment).then(
    (game) => ({ game, isLink: true }),
    (error) => (ownLinks.length ? unread(`the link could not be opened: ${error.message}`) : reading),
  );
}

/**
 * Returns the changes that show a record: its board, and its lines.
 * @param {Input} source
 * @param {Origin} origin
 * @param {Cause} cause
 * @returns {Partial<State>}
 */
function opened(source, origin, cause) {
  const showsLines = origin.index === undefined ? origin.problem?.choices.length === 0 : origin.problem || cause !== "corrected";
  const excerpt = showsLines ? excerptOf(source, origin) : undefined;
  const switched = origin.isLink ? [] : state.switched;
  const read = withSwitched(origin.game ?? blankGame(state.game.box), switched);
  const entries = cause === "typed" ? source.entries : undefined;
  const resumed = entries?.length === read.answer.length && origin.game ? { ...read, answer: read.answer.map((digit, cell) => digit || entries[cell]) } : read;
  const game = state.isAsking ? origin.game && joined(read, state.game) : resumed;
  return { ...(game && opening(game)), excerpt, origin, switched };
}

/**
 * Scrolls to what has come, and says what else could be done with it.
 * @param {Origin} origin
 * @param {Cause} cause
 * @param {Game} before what was on the grid
 */
function present({ game, index }, cause, before) {
  if (cause === "typed" || cause === "repaired") return;
  const isInList = cause === "new" ? state.files : cause === "corrected" && index !== undefined;
  if (isInList || (!game && index === undefined)) return find("input", HTMLElement).scrollIntoView();
  bringIntoView("board");
  if (cause === "picked" || state.isAsking) followExplanation();
  if (cause !== "new" || !game || state.isAsking) return;
  const join = wayToJoin(before, state.game);
  if (join) hint("This fits the board before. ", button("Check the two as a puzzle and my entries", join, "quiet"));
  else if (!isSame(withSwitched(game, state.switched), game)) hint(`Still switched on under Rules: ${state.switched.join(", ")}.`);
}
