import { Checker } from "./checker.js";
import { find, make } from "./dom.js";
import { asSentence } from "./verdict.js";

/** @type {Record<Status, string>} */
const statuses = {
  malformed: "unreadable",
  conflict: "not valid",
  unsolvable: "no solution",
  multiple: "several solutions",
  unique: "exactly one solution",
  undecided: "undecided: time ran out",
};
const answers = {
  correct: "is correct",
  malformed: "is unreadable",
  "changed-clue": "changes a clue",
  conflict: "repeats a digit",
  incomplete: "has blanks",
};

const scanner = new Checker();
const section = find("collection", HTMLElement);
const tally = find("tally", HTMLElement);
const failed = find("failed", HTMLUListElement);
const passed = find("passed", HTMLUListElement);

export function closeCollection() {
  scanner.stop();
  section.hidden = true;
}

/**
 * Lists what is wrong with the boards of a text, each as a link that opens it.
 * @param {Uint8Array} text
 */
export async function openCollection(text) {
  scanner.stop();
  failed.replaceChildren();
  passed.replaceChildren();
  tally.textContent = "Checking…";
  section.hidden = false;
  section.ariaBusy = "true";
  scanner.onprogress = (progress) => add(progress, " so far");
  try {
    add(await scanner.call("scan", text), "");
  } catch (error) {
    tally.append(" ", asSentence(`the rest was not checked: ${/** @type {Error} */ (error).message}`));
  }
  section.ariaBusy = "false";
}

/**
 * @param {Progress} progress
 * @param {string} when
 */
function add(progress, when) {
  for (const finding of progress.records) (finding.ok ? passed : failed).append(item(finding));
  const total = progress.passed + progress.failed;
  const cut = progress.failed > failed.children.length || progress.passed > passed.children.length;
  tally.textContent =
    `${total.toLocaleString("en")} ${total === 1 ? "board" : "boards"}${when}: ${progress.passed.toLocaleString("en")} passed` +
    ` with exactly one solution, and ${progress.failed.toLocaleString("en")} did not.` +
    (cut ? ` Each list shows its first ${Math.max(failed.children.length, passed.children.length)}.` : "");
}

/** @param {Finding} finding */
function item({ line, status, detail, board, answer }) {
  const text = statuses[status] + (detail ? `: ${detail}` : "") + (answer ? `; its answer ${answers[answer]}` : "");
  const parts = [make("b", {}, `Line ${line}`), " ", make("span", {}, text)];
  const onclick = () => find("grid", HTMLElement).scrollIntoView({ block: "nearest" });
  return make("li", {}, board ? make("a", { href: `#${board}`, onclick }, ...parts) : make("div", {}, ...parts));
}
