// Lists files that came together, each with its outcome, so that none is overlooked.

import { Checker } from "../checker.js";
import { find, make } from "../dom.js";
import { asSentence, describeProblem, describeScan, describeUnchecked } from "../words.js";
import { underRules } from "./collection.js";
import { openFile } from "./load.js";

const scanner = new Checker();
const list = find("files", HTMLUListElement);

/** @type {WeakMap<Input, {switched: string[], words: string}>} */
const outcomes = new WeakMap();
/** @type {Partial<State>} */
let shown = {};

/** @param {State} state */
export function showFiles({ files, source, switched }) {
  if (files === shown.files && source === shown.source && switched === shown.switched) return;
  shown = { files, source, switched };
  scanner.stop();
  const rows = (files ?? []).map((file, place) => {
    const isOpen = place === source?.place;
    const outcome = make("span", {}, "Checking…");
    outcomeOf(isOpen && source ? source : file, switched).then((words) => outcome.replaceChildren(words));
    return make("li", {}, make("button", { type: "button", ariaCurrent: String(isOpen), onclick: () => openFile(place) }, make("b", {}, file.fileName ?? ""), " ", outcome));
  });
  list.replaceChildren(...rows);
}

/**
 * @param {Input} file
 * @param {string[]} switched
 */
async function outcomeOf(file, switched) {
  if (file.failure) return asSentence(file.failure);
  const known = outcomes.get(file);
  if (known?.switched === switched) return known.words;
  const words = await scanner.call("scan", underRules(file, switched)).then(
    (scan) => [...describeScan(scan, ""), ...describeUnchecked(scan.notes.notChecked), scan.problem ? describeProblem(scan.problem) : ""].join(" "),
    (error) => asSentence(error.message),
  );
  outcomes.set(file, { switched, words });
  return words;
}
