// Keeps each board's state for as long as the tab is open. The address bar lags behind, and holds no text.

import { fromLatin1, toLatin1 } from "../source/bytes.js";

// A change to the shape of State needs a new prefix, since a reload may bring a newer page.
const prefix = "sudoku-2:";
// The state is written at every key, and a browser stores about 5 MB.
const mostBytes = 300e3;

/** @type {Map<string, State>} */
const latest = new Map();
/** @type {WeakMap<Uint8Array, string>} */
const asText = new WeakMap();

/** @param {State} state */
const fitsInSession = ({ source, files = [] }) => [source, ...files].reduce((sum, input) => sum + (input?.bytes.length ?? 0), 0) <= mostBytes;

/** @param {State} state */
export function remember(state) {
  latest.set(state.id, state);
  const { id, game, mode, switched } = state;
  const json = JSON.stringify(fitsInSession(state) ? state : { id, game, mode, switched }, (key, value) => {
    if (key === "bytes" && !asText.has(value)) asText.set(value, toLatin1(value));
    return key === "bytes" ? asText.get(value) : value;
  });
  const write = () => sessionStorage.setItem(prefix + id, json);
  if (succeeds(write)) return;
  // Earlier boards make room. They are still in their addresses.
  succeeds(() => {
    for (const key of Object.keys(sessionStorage)) if (key.startsWith(prefix)) sessionStorage.removeItem(key);
    write();
  });
}

/**
 * @param {string} id
 * @returns {State | undefined}
 */
export function recall(id) {
  succeeds(() => {
    const json = latest.has(id) ? null : sessionStorage.getItem(prefix + id);
    if (json) latest.set(id, JSON.parse(json, (key, value) => (key === "bytes" ? fromLatin1(value) : value)));
  });
  return latest.get(id);
}

/**
 * Storage may be full, or switched off.
 * @param {() => void} use
 */
function succeeds(use) {
  try {
    use();
    return true;
  } catch {
    return false;
  }
}
