// Says what a pasted text or a file held, how it was read, and what stood in the way.

import { answerWords, clearCollection, scanCollection } from "./collection.js";
import { bringIntoView, button, find, make } from "./dom.js";
import { closeEditor, openEditor } from "./editor.js";
import { isSame } from "./game.js";
import { load } from "./load.js";
import { commit, opening } from "./store.js";
import { counted, describeProblem } from "./words.js";

const report = find("report", HTMLElement);
const title = find("report-title", HTMLElement);
const problemLine = find("problem", HTMLElement);
const choiceList = find("choices", HTMLElement);
const notesLine = find("notes", HTMLElement);
const save = find("save", HTMLButtonElement);
const textBox = find("text", HTMLTextAreaElement);

// A longer text makes the text box slow.
const longestInBox = 200e3;

/** @type {Source | undefined} */
let shown;

/** @param {Source | undefined} source */
export function showReport(source) {
  if (source === shown) return;
  shown = source;
  showText(source);
  clearCollection();
  closeEditor();
  report.hidden = !source;
  if (!source) return;

  const name = source.fileName ?? "The text";
  save.hidden = !source.isCorrected;
  save.onclick = () => download(source);
  showNotes(source, source.notes);
  showProblem(source, source.problem, source.problem?.choices ?? []);
  if (source.game) {
    title.textContent = `${name} holds ${isSame(source.game.puzzle, source.game.answer) ? "one board" : "a puzzle and its answer"}`;
    if (source.isPair) choiceList.replaceChildren(choose(source, { setting: "no-answers", value: "" }, "Read them as two boards"));
    if (source.solution) offerSolution(source.game, source.solution);
  } else if (source.problem) {
    title.textContent = source.problem.choices.length ? `${name} can be read in more than one way` : `${name} could not be read`;
  } else {
    title.textContent = source.fileName ?? "Collection";
    scanCollection(source, (scan, choices) => {
      showNotes(source, scan.notes);
      showProblem(source, scan.problem, choices);
    });
  }
}

/**
 * @param {Game} game
 * @param {NonNullable<Reading["solution"]>} solution
 */
function offerSolution(game, { digits, status }) {
  const fill = () => {
    commit(opening({ ...game, answer: digits }));
    bringIntoView("board");
  };
  const grade = make("span", { className: status === "correct" ? "" : "unchecked" }, `It comes with a solution: ${answerWords[status]}.`);
  choiceList.replaceChildren(grade, button("Fill it in", fill, "choice"));
}

/** @param {Source | undefined} source */
function showText(source) {
  const fits = source && !source.fileName && source.bytes.length <= longestInBox;
  const text = fits ? new TextDecoder().decode(source.bytes) : "";
  // Setting the same text again would move the caret, and empty the box's own undo.
  if (textBox.value.trim() !== text.trim()) textBox.value = text;
}

/**
 * @param {Source} source
 * @param {Problem | undefined} problem
 * @param {Choice[]} choices
 */
function showProblem(source, problem, choices) {
  const outcome = source.problem ? "The board is unchanged." : "The rest was not checked.";
  problemLine.textContent = problem ? `${describeProblem(problem)} ${outcome}` : "";
  choiceList.replaceChildren(...choices.map((choice) => choose(source, choice)));
  if (!problem?.line) return;
  if (source.problem && !choices.length) openEditor(source, problem, problem.line);
  else choiceList.append(button("Show the place", () => openEditor(source, problem, problem.line).focus()));
}

/**
 * @param {Source} source
 * @param {Notes} [notes]
 */
function showNotes(source, notes) {
  const lines = [];
  const readings = notes?.readings.filter(({ size }) => size).map(describeReading);
  if (readings?.length) lines.push(make("p", { className: "aside" }, `Read as: ${readings.join("; ")}.`));
  if (source.choices.length) {
    const reset = button("Choose again", () => load({ ...source, choices: [] }), "quiet");
    lines.push(make("p", { className: "aside" }, `Chosen: ${source.choices.map(describeChoice).join("; ")}. `, reset));
  }
  const left = [...(notes?.notChecked ?? []), ...(notes?.skippedLines ? [`${counted(notes.skippedLines, "line")} of other text`] : [])];
  if (left.length) lines.push(make("p", { className: "unchecked" }, `Not checked: ${left.join(", ")}.`));
  notesLine.replaceChildren(...lines);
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
    extract: "Take the last board of each reply",
    rules: `Use the ${value} rules`,
  }[setting];
}

/**
 * Makes the control that reads the source again with one more choice.
 * @param {Source} source
 * @param {Choice} choice
 */
function choose(source, choice, label = describeChoice(choice)) {
  const apply = (/** @type {string} */ value) => load({ ...source, choices: [...source.choices, { ...choice, value }] });
  if (choice.value || !choice.setting.endsWith("-column")) return button(label, () => apply(choice.value), "choice");
  const field = make("input", { required: true, size: 12, placeholder: "name or number" });
  const form = make("form", { className: "buttons" }, make("label", {}, label, field), make("button", {}, "Read"));
  form.onsubmit = (event) => {
    event.preventDefault();
    apply(field.value.trim());
  };
  return form;
}

/** @param {Source} source */
function download({ bytes, fileName = "boards.txt" }) {
  const href = URL.createObjectURL(new Blob([bytes]));
  make("a", { href, download: fileName }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60e3); // the browser does not say when it has read it
}
