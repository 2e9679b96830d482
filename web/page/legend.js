// The words for each rule.

import { figure } from "./game.js";

/**
 * Each rule's title, and what it asks. The sample is what the legend draws, on two cells side by side.
 * @type {Record<string, {title: string, asks: string | ((numbers: number[], symbols: string[]) => string), sample?: [cells: number[], numbers?: number[], others?: number[]]}>}
 */
const entries = {
  jigsaw: { title: "Jigsaw", asks: (numbers) => (numbers.some(Boolean) ? "no repeat in a region. There are no boxes" : "there are no boxes or regions") },
  diagonal: { title: "Diagonal", asks: "no repeat along the line", sample: [[0]] },
  "extra-region": { title: "Extra region", asks: "no repeat in cells of one colour", sample: [[0, 1]] },
  disjoint: { title: "Disjoint", asks: "no repeat at the same place in different boxes" },
  "anti-knight": { title: "Anti-knight", asks: "cells a knight’s move apart differ" },
  "anti-king": { title: "Anti-king", asks: "cells that touch at a corner differ" },
  nonconsecutive: { title: "Nonconsecutive", asks: "side neighbours with no dot do not differ by 1" },
  cage: { title: "Cage", asks: "no repeat, and the sum in its corner", sample: [[0, 1], [9]] },
  "little-killer": { title: "Little killer", asks: "a number with an arrow is the sum of that diagonal" },
  arrow: { title: "Arrow", asks: "its digits add up to the circle", sample: [[1], [], [0]] },
  sandwich: { title: "Sandwich", asks: (_, symbols) => `a number beside a row or column is the sum between its ${symbols[0]} and ${symbols.at(-1)}` },
  thermometer: { title: "Thermometer", asks: "digits rise from the bulb", sample: [[0, 1]] },
  whisper: { title: "Whisper", asks: ([gap]) => `neighbours on the line differ by at least ${gap}`, sample: [[0, 1]] },
  renban: { title: "Renban", asks: "consecutive digits in any order", sample: [[0, 1]] },
  palindrome: { title: "Palindrome", asks: "the same from both ends", sample: [[0, 1]] },
  between: { title: "Between line", asks: "its digits lie between those in the circles", sample: [[0, 1]] },
  difference: { title: "White dot", asks: ([gap]) => `the digits differ by ${gap}`, sample: [[0, 1]] },
  ratio: { title: "Black dot", asks: ([times]) => `one digit is ${times} times the other`, sample: [[0, 1]] },
  "all-ratios": { title: "All black dots are given", asks: (ratios) => `side neighbours with no dot have no ratio of ${ratios.join(" or ")}` },
  xv: { title: "XV", asks: ([sum]) => `the digits add up to ${sum}`, sample: [[0, 1]] },
  "all-xv": { title: "Every X and V is given", asks: "other side neighbours add up to neither 10 nor 5" },
  odd: { title: "Odd", asks: "a circle holds an odd digit", sample: [[0]] },
  even: { title: "Even", asks: "a square holds an even digit", sample: [[0]] },
  candidates: { title: "Pencil marks", asks: "the cell holds one of its small digits", sample: [[0], [1, 2, 3]] },
  minimum: { title: "Minimum", asks: "less than the side neighbours that are not marked alike", sample: [[0]] },
  maximum: { title: "Maximum", asks: "greater than the side neighbours that are not marked alike", sample: [[0]] },
  quadruple: { title: "Quadruple", asks: "the cells around it hold its digits", sample: [[0, 1], [1, 2, 3]] },
  clone: { title: "Clone", asks: "areas with the same letter match cell for cell", sample: [[0], [], [1]] },
};

/** @type {Record<string, string>} what may state a rule that the checker cannot read */
const unread = { "written-rules": "written rules", drawings: "drawings" };

export const ruleNames = [...Object.keys(entries), ...Object.keys(unread), "unknown"];

/**
 * Returns a line for each thing that a game's rules ask.
 * @param {Game} game
 */
export function legendOf({ figures, symbols }) {
  return Object.entries(entries).flatMap(([rule, { title, asks, sample }]) => {
    const byWords = new Map(figures.filter((one) => one.rule === rule).map(({ numbers }) => [typeof asks === "string" ? asks : asks(numbers, symbols), numbers]));
    return [...byWords].map(([words, numbers]) => ({ title, words, samples: sample ? [figure(rule, sample[0], sample[1] ?? numbers, sample[2])] : [] }));
  });
}

/**
 * Names the figures on each cell.
 * @param {Game} game
 */
export function namesByCell({ figures, puzzle }) {
  const names = puzzle.map(() => /** @type {string[]} */ ([]));
  for (const { rule, cells, others, numbers } of figures) {
    // A diagonal's figure has only its first cell.
    if (rule === "diagonal" || !entries[rule]) continue;
    for (const cell of new Set([...cells, ...others])) names[cell].push([entries[rule].title, ...numbers].join(" "));
  }
  return names;
}

/** @param {Game} game */
export const unknownRules = ({ figures }) => figures.filter(({ rule }) => rule === "unknown").map(({ numbers }) => `“${String.fromCodePoint(...numbers.slice(0, 40))}”`);

/** @param {Game} game */
export const unreadParts = ({ figures }) => Object.keys(unread).flatMap((rule) => (figures.some((one) => one.rule === rule) ? [unread[rule]] : []));
