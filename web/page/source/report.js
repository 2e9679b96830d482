// Says what a pasted text or a file held, how it was read, and what stood in the way.

import { button, find, make } from "../dom.js";
import { boxOption } from "../panels/form.js";
import { boxesOf, isSame, sizes } from "../state/game.js";
import { isOwnBoard } from "../state/store.js";
import { counted, describeProblem, describeUnchecked } from "../words.js";
import { textAt } from "./bytes.js";
import { clearCollection, scanCollection, underRules } from "./collection.js";
import { edit } from "./editor.js";
import { openRecord, readAgain } from "./load.js";
import { hasCorrections } from "./save.js";

const report = find("report", HTMLElement);
const title = find("report-title", HTMLElement);
const saveButton = find("save", HTMLButtonElement);
const problemLine = find("problem", HTMLElement);
const choiceList = find("choices", HTMLElement);
const notesLine = find("notes", HTMLElement);
const boxMenu = find("read-box", HTMLSelectElement);
const symbolField = find("read-symbols", HTMLInputElement);

boxMenu.append(...sizes.map((size) => make("optgroup", { label: `${size}×${size}` }, ...boxesOf(size).map(boxOption))));
find("reading", HTMLFormElement).onsubmit = (event) => {
  event.preventDefault();
  /** @type {Choice[]} */
  const typed = [{ setting: "box", value: boxMenu.value }, { setting: "symbols", value: symbolField.value.replace(/[\s,]/g, "") }];
  readAgain((choices) => [...choices.filter(({ setting }) => setting !== "box" && setting !== "symbols"), ...typed.filter(({ value }) => value)]);
};

/** @type {Partial<State>} */
let shown = {};

/** @param {State} state */
export function showReport(state) {
  const { source, reading, switched, origin, pending } = state;
  report.hidden = !source;
  saveButton.disabled = !hasCorrections(state);
  // If it came with the first key, it would push the editor down.
  saveButton.hidden = saveButton.disabled && !state.excerpt;
  find("own", HTMLElement).hidden = Boolean(pending) || !(origin ?? reading)?.game || !isOwnBoard();
  find("reopen", HTMLElement).onclick = () => openRecord(origin?.index);
  // The last report stays for the moment that a key takes to be read, or it would flicker.
  if (!reading && pending?.cause === "typed" && shown.source) return;
  if (source === shown.source && reading === shown.reading && switched === shown.switched) return;
  shown = { source, reading, switched };
  clearCollection(!source?.isCorrected);
  if (!source) return;

  const name = source.fileName ?? "The text";
  const chosen = (/** @type {Choice["setting"]} */ wanted) => source.choices.findLast(({ setting }) => setting === wanted)?.value ?? "";
  [boxMenu.value, symbolField.value] = [chosen("box"), chosen("symbols")];
  showNotes(source, reading?.notes);
  showProblem(source, reading?.problem, reading?.problem?.choices ?? [], "");
  if (!reading) {
    title.textContent = "Reading…";
  } else if (reading.game) {
    title.textContent = `${name} holds ${isSame(reading.game.puzzle, reading.game.answer) ? "one board" : "a puzzle and its answer"}`;
    if (reading.isPair) choiceList.append(choose({ setting: "no-answers", value: "" }, "Read them as two boards"));
  } else if (reading.problem) {
    title.textContent = reading.problem.choices.length ? `${name} can be read in more than one way` : `${name} could not be read`;
  } else {
    title.textContent = (source.fileName ?? "Collection") + (switched.length ? `, with the rules switched on: ${switched.join(", ")}` : "");
    scanCollection(underRules(source, switched), (scan, choices) => {
      showNotes(source, scan.notes);
      const isStrings = scan.notes.readings.some(({ layout }) => layout === "constraint string");
      showProblem(source, scan.problem, choices, "The rest was not checked.");
      if (isStrings) choiceList.append(choose({ setting: "ending", value: ".iss" }));
    });
  }
}

/**
 * The reader takes a word for a jigsaw only when it is told to. Such a word has twice a board's cells.
 * @param {Input} source
 */
function mayBeJigsaw({ bytes, choices }) {
  const words = textAt(bytes, 0, 4096).split(/[\s",;|]/);
  return choices.every(({ setting }) => setting !== "rules") && words.some((word) => /^[\w.]+$/.test(word) && sizes.includes(Math.sqrt(word.length / 2)));
}

/**
 * @param {Input} source
 * @param {Problem | undefined} problem
 * @param {Choice[]} choices
 * @param {string} outcome
 */
function showProblem(source, problem, choices, outcome) {
  problemLine.textContent = problem ? `${describeProblem(problem)} ${outcome}` : "";
  choiceList.replaceChildren(...choices.map((choice) => choose(choice)));
  if (problem?.line) choiceList.append(button("Show the place", () => edit({ problem }), "lines"));
  if (mayBeJigsaw(source)) choiceList.append(choose({ setting: "rules", value: "jigsaw" }));
}

/**
 * @param {Input} source
 * @param {Notes} [notes]
 */
function showNotes(source, notes) {
  const lines = [];
  const readings = notes?.readings.filter(({ size }) => size).map(describeReading);
  if (readings?.length) lines.push(make("p", { className: "aside" }, `Read as: ${readings.join("; ")}.`));
  if (source.choices.length) {
    const reset = button("Choose again", () => readAgain(() => []), "quiet");
    lines.push(make("p", { className: "aside" }, `Chosen: ${source.choices.map(describeChoice).join("; ")}. `, reset));
  }
  const left = [...(notes?.notChecked ?? []), ...(notes?.skippedLines ? [`${counted(notes.skippedLines, "line")} of other text`] : [])];
  notesLine.replaceChildren(...describeUnchecked(left).map((words) => make("p", { className: "unchecked" }, words)), ...lines);
}

/** @param {string} name */
const columnName = (name) => (/^\d*$/.test(name) ? `column ${name}` : `“${name}”`);

/** @param {Notes["readings"][number]} reading */
function describeReading({ size, layout, symbols, puzzleColumn, answerColumn }) {
  const columns = (puzzleColumn && `, puzzles in ${columnName(puzzleColumn)}`) + (answerColumn && `, answers in ${columnName(answerColumn)}`);
  return `${size}×${size} ${layout}${symbols && ` in ${symbols}`}${columns}`;
}

/** @param {Choice} choice */
function describeChoice({ setting, value }) {
  const column = columnName(value);
  return {
    "puzzle-column": `Puzzles are in ${column}`,
    "answer-column": `Answers are in ${column}`,
    "no-answers": "No answers, only puzzles",
    symbols: `Digits run from ${value[0]} to ${value.at(-1)}`,
    box: `Boxes are ${value.replace("x", " high and ")} wide`,
    input: `Read it as ${value}`,
    ending: "Read it as one puzzle on several lines",
    extract: "Take the last board of each reply",
    rules: `Use the ${value} rules`,
  }[setting];
}

/**
 * Makes the control that reads the source again with one more choice.
 * @param {Choice} choice
 */
function choose(choice, label = describeChoice(choice)) {
  const apply = (/** @type {string} */ value) => readAgain((choices) => [...choices, { ...choice, value }]);
  if (choice.value || !choice.setting.endsWith("-column")) return button(label, () => apply(choice.value), "choice");
  const field = make("input", { required: true, size: 12, placeholder: "name or number" });
  const form = make("form", { className: "buttons" }, make("label", {}, label, field), make("button", {}, "Read"));
  form.onsubmit = (event) => {
    event.preventDefault();
    apply(field.value.trim());
  };
  return form;
}
