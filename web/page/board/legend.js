// The words for a game's rules.

import { figure } from "../state/game.js";
import { table } from "../table.js";

/**
 * What the legend draws for a rule, on two cells side by side, where that is not just its figure on both.
 * @type {Record<string, [cells: number[], numbers?: number[], others?: number[]]>}
 */
const samples = {
  diagonal: [[0]],
  cage: [[0, 1], [9]],
  arrow: [[1], [], [0]],
  odd: [[0]],
  even: [[0]],
  candidates: [[0], [1, 2, 3]],
  minimum: [[0]],
  maximum: [[0]],
  quadruple: [[0, 1], [1, 2, 3]],
  clone: [[0], [], [1]],
};

export const ruleNames = Object.keys(table);

/**
 * Returns a line for each thing that a game's rules ask.
 * @param {Game} game
 */
export function legendOf({ figures }) {
  return Object.entries(table).flatMap(([rule, { title, look, asks }]) => {
    const own = asks ? figures.filter((one) => one.rule === rule) : [];
    const byWords = new Map(own.map(({ numbers }) => [asks.replaceAll("{N}", String(numbers[0])), numbers]));
    const sample = samples[rule] ?? (look === "board" || look === "outside" ? undefined : [[0, 1]]);
    return [...byWords].map(([words, numbers]) => ({ title, words, samples: sample ? [figure(rule, sample[0], sample[1] ?? numbers, sample[2])] : [] }));
  });
}

/**
 * Returns the numbers of a figure that mean something to a player. Others are masks, a machine or a group's members.
 * @param {Figure} figure
 */
export function cluesOf({ rule, numbers }) {
  const { look, asks } = table[rule];
  if (asks.includes("{N}") || look === "outside") return numbers.slice(0, 1);
  return ["cage", "candidates", "quadruple", "contain-at-least", "contain-exact", "look-and-say"].includes(rule) ? numbers : [];
}

/**
 * Names the figures on each cell.
 * @param {Game} game
 */
export function namesByCell({ figures, puzzle }) {
  const names = puzzle.map(() => /** @type {string[]} */ ([]));
  // A diagonal's figure has only its first cell.
  for (const one of figures.filter(({ rule }) => table[rule].look !== "board")) {
    for (const cell of new Set([...one.cells, ...one.others])) names[cell].push([table[one.rule].title, ...cluesOf(one)].join(" "));
  }
  return names;
}

/**
 * Names what may state a rule, and was not read.
 * @param {Game} game
 */
export function unreadRules({ figures }) {
  const unread = figures.filter(({ rule }) => table[rule].look === "unread");
  return [...new Set(unread.map(({ rule, numbers }) => table[rule].title || `the rule “${textOf(numbers.slice(0, 40))}”`))];
}

/** @param {Game} game */
export const writtenRules = ({ figures }) => figures.flatMap(({ rule, numbers }) => (rule === "written-rules" && numbers.length ? [textOf(numbers)] : []));

/** @param {number[]} codePoints */
const textOf = (codePoints) => codePoints.map((number) => (number >= 0 && number <= 0x10ffff ? String.fromCodePoint(number) : "")).join("");

/** @param {Game} game */
export const ignoresUnread = ({ figures }) => figures.some(({ rule }) => rule === "ignore-unread");

/**
 * Tells whether a verdict must allow for rules that were not read.
 * @param {Game} game
 */
export const isPartial = (game) => unreadRules(game).length > 0 && !ignoresUnread(game);
