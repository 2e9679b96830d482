// Lists a collection's findings by status, a page at a time, so that each can be opened.

import { find, make } from "../dom.js";
import { isOwnBoard, state } from "../state/store.js";
import { answerWords, boardWords, grouped } from "../words.js";
import { edit } from "./editor.js";
import { isEdited } from "./excerpt.js";
import { openRecord } from "./load.js";

const pageLength = 200;

const filter = find("filter", HTMLSelectElement);
const list = find("findings", HTMLUListElement);
const pageField = find("page", HTMLInputElement);
const steps = [find("previous", HTMLButtonElement), find("next", HTMLButtonElement)];

const titles = [
  "All that fail",
  "All that pass",
  ...Object.values(answerWords).map((words) => `Answers ${words}`),
  ...Object.values(boardWords).map((words) => `Boards ${words}`),
];

/** @typedef {Finding & {index: number}} Listed */

/** @type {Map<string, Listed[]>} by title */
const groups = new Map();
let count = 0;
// The filter and the page outlast a correction, after which the text is checked again.
let chosen = "";
let page = 1;
/** @type {Listed[]} */
let shown = [];

/** @param {boolean} isAnotherText */
export function clearFindings(isAnotherText) {
  groups.clear();
  count = 0;
  if (isAnotherText) [chosen, page] = ["", 1];
  draw();
}

/** @param {Finding[]} findings */
export function addFindings(findings) {
  for (const finding of findings) {
    const listed = { ...finding, index: count++ };
    for (const title of [titles[Number(finding.ok)], `Boards ${boardWords[finding.status]}`, ...(finding.answer ? [`Answers ${answerWords[finding.answer]}`] : [])]) {
      if (!groups.get(title)?.push(listed)) groups.set(title, [listed]);
    }
  }
  draw();
}

const currentTitle = () => [chosen, ...titles].find((title) => groups.has(title)) ?? "";
const currentGroup = () => groups.get(currentTitle()) ?? [];

function draw() {
  const offered = titles.filter((title) => groups.has(title));
  // A menu that is open would close, and a row that is replaced would miss its click.
  if (offered.length !== filter.length) filter.replaceChildren(...offered.map((value) => make("option", { value })));
  for (const option of filter.options) option.text = `${option.value} (${grouped(groups.get(option.value)?.length ?? 0)})`;
  filter.value = currentTitle();
  find("browsing", HTMLElement).hidden = count === 0;

  const pages = Math.ceil(currentGroup().length / pageLength);
  const number = Math.max(1, Math.min(page, pages));
  find("paging", HTMLElement).hidden = pages < 2;
  find("pages", HTMLElement).textContent = grouped(pages);
  pageField.max = String(pages);
  if (document.activeElement !== pageField) pageField.value = String(number);
  const wanted = currentGroup().slice((number - 1) * pageLength, number * pageLength);
  if (wanted[0] !== shown[0]) list.replaceChildren();
  list.append(...wanted.slice(list.children.length).map(item));
  shown = wanted;
  showCurrentFinding();
}

/** Says above the verdict which record is on the grid, and leads on to its neighbours in the list. */
export function showCurrentFinding() {
  const { origin, source, excerpt } = state;
  const { index = -1, line } = origin ?? {};
  for (const [i, finding] of shown.entries()) list.children[i].firstElementChild?.setAttribute("aria-current", String(finding.index === index));
  // An edit may add or delete records, so the list leads nowhere until the text is checked again.
  list.inert = isEdited(excerpt);
  const name = index < 0 ? line && source?.fileName : `Line ${grouped(line ?? 0)}`;
  find("finding", HTMLElement).hidden = !line || !name;
  find("finding-line", HTMLElement).textContent = isOwnBoard() ? `A board of its own. ${name} is unchanged.` : `${name}`;
  find("edit", HTMLElement).onclick = () => origin && edit(origin);
  [currentGroup().findLast((one) => one.index < index), currentGroup().find((one) => one.index > index)].forEach((neighbour, i) => {
    steps[i].hidden = index < 0;
    steps[i].disabled = !neighbour || list.inert;
    steps[i].onclick = () => openRecord(neighbour?.index);
  });
}

/** @param {Finding} finding */
function describe({ status, answer, conflict, problem }) {
  const detail = (/** @type {string | undefined} */ text) => (text ? `: ${text}` : "");
  if (status === "malformed") return `Unreadable${detail(problem?.message)}`;
  const board = `${boardWords[status]}${detail(conflict)}`;
  if (!answer) return `Board ${board}`;
  return `Answer ${answerWords[answer]}${detail(problem?.message)}${status === "unique" ? "" : `; puzzle ${board}`}`;
}

/** @param {Listed} finding */
function item(finding) {
  const onclick = () => openRecord(finding.index);
  return make("li", {}, make("button", { type: "button", onclick }, make("b", {}, `Line ${finding.line}`), " ", make("span", {}, describe(finding))));
}

filter.onchange = () => {
  [chosen, page] = [filter.value, 1];
  draw();
};

/** @param {number} number */
function turnTo(number) {
  page = Math.max(1, Math.min(Math.floor(number) || 1, Number(pageField.max)));
  draw();
}

pageField.oninput = () => turnTo(pageField.valueAsNumber);
find("page-back", HTMLElement).onclick = () => turnTo(pageField.valueAsNumber - 1);
find("page-on", HTMLElement).onclick = () => turnTo(pageField.valueAsNumber + 1);
