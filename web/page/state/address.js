// Keeps the address bar in step with the state. Each board has one entry in the browser's history.

import { find } from "../dom.js";
import { blankGame, isSame } from "./game.js";
import { fromFragment, toFragment } from "./link.js";
import { recall } from "./session.js";
import { amend, commit, noText, opening, state } from "./store.js";

// Safari allows 100 writes in 30 seconds.
const pauseMs = 400;

const board = find("board", HTMLElement);

/** @type {State | undefined} */
let unwritten;
/** @type {string | undefined} the board that the browser's current entry belongs to */
let entryId;
let timer = 0;
let arrivals = 0;

/** @type {Error | undefined} why the link in the address bar could not be opened, until the next change */
export let linkProblem;

/** @param {State} next */
export function showInAddress(next) {
  linkProblem = undefined;
  arrivals++; // a link that is still being read must not replace later work
  board.inert = false;
  if (unwritten && unwritten.id !== next.id) write();
  unwritten = next;
  if (!timer || next.id !== entryId) writeAndPause();
}

function writeAndPause() {
  clearTimeout(timer);
  timer = unwritten ? setTimeout(writeAndPause, pauseMs) : 0;
  write();
}

function write() {
  if (!unwritten) return;
  const { id, mode, game } = unwritten;
  const address = isSame(game, blankGame([3, 3])) ? location.pathname + location.search : `#${toFragment(game)}`;
  try {
    history[id === entryId ? "replaceState" : "pushState"]({ id, mode }, "", address);
    entryId = id;
    unwritten = undefined;
  } catch {
    // The browser found the writes too many. The timer tries again.
  }
}

/**
 * Opens the page's link now, and again whenever Back, Forward or the user changes it.
 * @param {() => void} onproblem
 */
export function followAddress(onproblem) {
  /** @param {(changes: Partial<State>) => void} apply */
  async function arrive(apply) {
    const arrival = ++arrivals;
    const saved = history.state;
    const fragment = location.hash.slice(1);
    unwritten = undefined;
    entryId = undefined;
    board.inert = true; // keys would go to a board that is about to be replaced
    try {
      const next = recall(saved?.id) ?? { ...opening(fragment ? await fromFragment(fragment) : blankGame([3, 3])), ...saved };
      if (arrival !== arrivals) return;
      entryId = next.id;
      apply({ ...noText, switched: [], isAllPrinted: false, isAsking: false, ...next });
    } catch (error) {
      if (arrival !== arrivals) return;
      board.inert = false;
      linkProblem = /** @type {Error} */ (error);
      onproblem();
    }
  }
  addEventListener("popstate", () => arrive(commit));
  // The page may not come back from this, as when a phone switches to another app.
  document.addEventListener("visibilitychange", write);
  arrive(amend);
}

/** Returns a link to the board as it is now, which the address bar may lag behind. */
export const currentLink = () => new URL(`#${toFragment(state.game)}`, location.href).href;
