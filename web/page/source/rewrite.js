// Makes a repair, in the text too if the grid shows one of its records.
// No format has a writer here: likely edits are tried, and one is kept only if the record then reads as it should.

import { hint } from "../board/hint.js";
import { Checker } from "../checker.js";
import { isSame, withRepair } from "../state/game.js";
import { commit, isOwnBoard, newId, state } from "../state/store.js";
import { positionOf, replaced, textAt, within } from "./bytes.js";

const rereader = new Checker();
// The bytes on either side of a record's first cell in which its sum is looked for, and how many of the nearest are tried.
const [sumsWithin, mostSums] = [20e3, 60];

/** @typedef {{at: number, old: string, text: string}} Edit */

/** Settles once the last repair has been made. */
export let repaired = Promise.resolve();

/** @param {Repair} repair */
export function makeRepair(repair) {
  repaired = write(repair);
}

/** @param {Repair} repair */
async function write(repair) {
  const { source, origin, game } = state;
  const isInText = source && origin?.places && !isOwnBoard();
  const bytes = isInText && (await rewritten(source, origin, repair).catch(() => undefined));
  if (state.game !== game || state.source !== source) return;
  if (bytes) return commit({ id: newId(), source: { ...source, bytes, isCorrected: true }, reading: undefined, excerpt: undefined, pending: { cause: "repaired", index: origin.index } });
  commit({ id: newId(), game: withRepair(game, repair) });
  if (isInText) hint("The repair could not be written into this text, so it is on the grid alone. Copy link keeps it.");
}

/**
 * @param {Input} source
 * @param {Origin} origin
 * @param {Repair} repair
 */
async function rewritten(source, { game, places, index }, repair) {
  if (!game || !places) return;
  const wanted = { ...withRepair(game, repair), answer: null };
  const edits =
    "cell" in repair
      ? cellEdits(source.bytes, places[repair.cell], game.symbols[repair.to - 1])
      : sumEdits(source.bytes, places[0], game.figures[repair.figure].numbers[0], repair.to);
  for (const { at, old, text } of edits) {
    const bytes = replaced(source.bytes, at, old, text);
    const record = await rereader.call("read", { ...source, bytes, index });
    if (isSame({ ...record.game, answer: null }, wanted)) return bytes;
  }
}

/**
 * A cell is written as one character, as a word such as 12 or null, or as an empty field.
 * @param {Uint8Array} bytes
 * @param {Place} place
 * @param {string} symbol
 * @returns {Edit[]}
 */
function cellEdits(bytes, place, symbol) {
  const at = positionOf(bytes, place);
  const ahead = textAt(bytes, at, at + 32);
  const spellings = [/^[^\s,;|\]"']/u, /^-?\w+/, /^(""|'')/, /^/].flatMap((pattern) => ahead.match(pattern)?.[0] ?? []);
  return [symbol, `"${symbol}"`].flatMap((text) => spellings.map((old) => ({ at, old, text })));
}

/**
 * A sum is the value of a key, or follows a tilde in a constraint string.
 * @param {Uint8Array} bytes
 * @param {Place} place
 * @param {number} from
 * @param {number} to
 * @returns {Edit[]}
 */
function sumEdits(bytes, place, from, to) {
  const middle = positionOf(bytes, place);
  const at = within(bytes, middle - sumsWithin);
  const before = textAt(bytes, at, middle);
  const around = before + textAt(bytes, middle, middle + sumsWithin);
  const starts = Array.from(around.matchAll(new RegExp(`(?<=[:~][\\s"\\\\]*)${from}(?!\\d)`, "g")), ({ index }) => index);
  starts.sort((one, other) => Math.abs(one - before.length) - Math.abs(other - before.length));
  return starts.slice(0, mostSums).map((start) => ({ at, old: around.slice(0, start) + from, text: around.slice(0, start) + to }));
}
