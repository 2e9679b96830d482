// Keeps the address bar in step with the state. Each board has one entry in the browser's history.

import { blankGame, isSame } from "./game.js";
import { fromFragment, toFragment } from "./link.js";
import { amend, commit, opening, state } from "./store.js";

// Safari allows 100 writes in 30 seconds.
const pauseMs = 400;

/** @type {Map<string, State>} each board as it was left, which the address may not have caught up with */
const latest = new Map();
/** @type {State | undefined} */
let unwritten;
/** @type {string | undefined} the board that the browser's current entry belongs to */
let entryId;
let timer = 0;
let arrivals = 0;

/** Why the link in the address bar could not be opened. It lasts until the next change. */
export let linkProblem = "";

/** @param {State} next */
export function showInAddress(next) {
  linkProblem = "";
  arrivals++; // a link that is still being read must not replace later work
  latest.set(next.id, next);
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
    try {
      const known = latest.get(saved?.id);
      const next = known ? { source: undefined, ...known } : { ...opening(fragment ? await fromFragment(fragment) : blankGame([3, 3])), ...saved };
      if (arrival !== arrivals) return;
      entryId = next.id;
      apply(next);
    } catch (error) {
      if (arrival !== arrivals) return;
      linkProblem = /** @type {Error} */ (error).message;
      onproblem();
    }
  }
  addEventListener("popstate", () => arrive(commit));
  // The page may not come back from these, as when a phone switches to another app.
  addEventListener("beforeunload", write);
  document.addEventListener("visibilitychange", write);
  arrive(amend);
}

/** Returns a link to the board as it is now, which the address bar may lag behind. */
export const currentLink = () => new URL(`#${toFragment(state.game)}`, location.href).href;
