// Writes what is changed on the grid into the text that the board came from.
// No format has a writer here: likely edits are tried, and one is kept only if the text then reads as it should.

import { Checker } from "../checker.js";
import { isSame } from "../state/game.js";
import { amend, state } from "../state/store.js";
import { positionOf, replaced, textAt } from "./bytes.js";
import { corrected, excerptAt } from "./excerpt.js";

const rereader = new Checker();
// The bytes after a record's start in which its sums are looked for, and how many of them are tried.
const [sumsWithin, mostSums] = [20e3, 40];

/** @typedef {{at: number, old: string, text: string}} Edit */
/** @typedef {{wanted: Game, edits(source: Input, record: Reading): Edit[], placeIn(record: Reading): Place | undefined}} Change */

/** @type {Promise<void> | undefined} */
let underWay;

/** Starts to bring the text up to the grid, if it is behind. */
export function rewriteSource() {
  const { source, origin, game, pending } = state;
  if (underWay || pending || !source || !origin?.game || origin.apart) return;
  const change = firstChange(origin.game, game, Boolean(origin.hasAnswer));
  if (change) underWay = write(source, origin, change);
}

export async function whenWritten() {
  while (underWay) await underWay;
}

/**
 * @param {Input} source
 * @param {Origin} origin
 * @param {Change} change
 */
async function write(source, origin, change) {
  const { excerpt } = state;
  const done = await attempt(corrected(source, excerpt), origin, change).catch(() => undefined);
  underWay = undefined;
  if (state.source !== source || state.origin !== origin || state.excerpt !== excerpt) return rewriteSource();
  if (!done) return amend({ origin: { ...origin, apart: "unwritable" } });
  const place = change.placeIn(done.record);
  amend({
    source: done.source,
    reading: origin.index === undefined ? done.record : state.reading,
    origin: { ...origin, game: done.record.game },
    excerpt: excerpt && place && excerptAt(done.source, place, origin.line ?? place.line, `Line ${place.line}, with your change:`),
  });
}

/**
 * @param {Input} source
 * @param {Origin} origin
 * @param {Change} change
 */
async function attempt(source, { index, hasAnswer }, { wanted, edits }) {
  for (const { at, old, text } of edits(source, await rereader.call("read", { ...source, index }))) {
    const tried = { ...source, bytes: replaced(source.bytes, at, old, text), isCorrected: true };
    const record = await rereader.call("read", { ...tried, index });
    if (record.game && isSame(record.game, hasAnswer ? wanted : { ...wanted, answer: record.game.answer })) return { source: tried, record };
  }
}

/**
 * Entries are the player's own, unless the record has an answer for them to correct.
 * @param {Game} read
 * @param {Game} game
 * @param {boolean} hasAnswer
 * @returns {Change | undefined}
 */
function firstChange(read, game, hasAnswer) {
  for (const [part, places] of /** @type {const} */ ([["puzzle", "places"], ["answer", "answerPlaces"]])) {
    const cell = read[part].findIndex((digit, i) => digit !== game[part][i]);
    if (cell < 0 || (part === "answer" && !hasAnswer)) continue;
    return {
      wanted: { ...read, [part]: read[part].with(cell, game[part][cell]) },
      edits: (source, record) => cellEdits(source.bytes, record[places] ?? [], cell, read.symbols[game[part][cell] - 1], read[part].indexOf(0)),
      placeIn: (record) => record[places]?.[cell],
    };
  }
  for (const [i, figure] of read.figures.entries()) {
    const alike = game.figures.filter((one) => isSame({ ...one, numbers: figure.numbers }, figure));
    if (alike.length === 0 || alike.some((one) => isSame(one, figure))) continue;
    return {
      wanted: { ...read, figures: read.figures.with(i, alike[0]) },
      edits: (source, { line = 1 }) => sumEdits(source.bytes, line, String(figure.numbers[0]), String(alike[0].numbers[0])),
      placeIn: (record) => record.place,
    };
  }
}

/**
 * A cell is written as one character, as a word such as 12 or null, or as an empty field.
 * @param {Uint8Array} bytes
 * @param {Place[]} places
 * @param {number} cell
 * @param {string | undefined} symbol none for a blank
 * @param {number} blankCell one that shows how this text writes a blank, or -1
 * @returns {Edit[]}
 */
function cellEdits(bytes, places, cell, symbol, blankCell) {
  const spellings = (/** @type {number} */ of) => {
    const at = places[of] && positionOf(bytes, places[of]);
    const ahead = places[of] ? textAt(bytes, at, at + 32) : "";
    return [/^[^\s,;|\]"']/u, /^-?\w+/, /^(""|'')/, /^/].flatMap((pattern) => ahead.match(pattern)?.[0] ?? []);
  };
  if (!places[cell]) return [];
  const at = positionOf(bytes, places[cell]);
  const texts = symbol ? [symbol, `"${symbol}"`] : [...new Set([...(blankCell < 0 ? [] : spellings(blankCell)), ".", "0"])];
  return texts.flatMap((text) => [...new Set(spellings(cell))].map((old) => ({ at, old, text })));
}

/**
 * @param {Uint8Array} bytes
 * @param {number} line
 * @param {string} old
 * @param {string} sum
 * @returns {Edit[]}
 */
function sumEdits(bytes, line, old, sum) {
  const at = positionOf(bytes, { line, column: 1 });
  const ahead = textAt(bytes, at, at + sumsWithin);
  const found = [...ahead.matchAll(new RegExp(`(?<![\\dRCrc])${old}(?!\\d)`, "g"))].slice(0, mostSums);
  return found.map(({ index }) => ({ at, old: ahead.slice(0, index) + old, text: ahead.slice(0, index) + sum }));
}
