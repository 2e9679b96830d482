// Judges a text with many boards, and counts them by status.

import { Checker } from "../checker.js";
import { find, make } from "../dom.js";
import { isSame } from "../state/game.js";
import { asSentence, describeScan } from "../words.js";
import { addFindings, clearFindings } from "./findings.js";

const scanner = new Checker();
const tally = find("tally", HTMLElement);

/** @param {boolean} isAnotherText */
export function clearCollection(isAnotherText) {
  scanner.stop();
  clearFindings(isAnotherText);
  tally.replaceChildren();
}

/**
 * @param {Input} source
 * @param {string[]} switched
 * @returns {Input}
 */
export const underRules = (source, switched) => ({ ...source, choices: [...source.choices, ...switched.map((value) => ({ setting: /** @type {const} */ ("rules"), value }))] });

/**
 * @param {Input} source
 * @param {(scan: Scan, choices: Choice[]) => void} onnews gets every choice that could settle a problem so far
 */
export async function scanCollection(source, onnews) {
  /** @type {Choice[]} */
  const choices = [];
  /**
   * @param {Scan} scan
   * @param {string} when
   */
  const add = (scan, when) => {
    for (const choice of [scan, ...scan.findings].flatMap(({ problem }) => problem?.choices ?? [])) {
      if (!choices.some((known) => isSame([known.setting, known.value], [choice.setting, choice.value]))) choices.push(choice);
    }
    tally.replaceChildren(...describeScan(scan, when).map((text) => make("p", {}, text)));
    addFindings(scan.findings);
    onnews(scan, choices);
  };
  tally.textContent = "Checking…";
  tally.ariaBusy = "true";
  try {
    add(await scanner.call("scan", source, (soFar) => add(soFar, " so far")), "");
  } catch (error) {
    tally.append(make("p", {}, asSentence(`the rest was not checked: ${/** @type {Error} */ (error).message}`)));
  }
  tally.ariaBusy = "false";
}
