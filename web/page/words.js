/** @param {string} text */
export function asSentence(text) {
  return `${/^r\d/.test(text) ? text : text.charAt(0).toUpperCase() + text.slice(1)}.`;
}

/** @param {number} count */
export const grouped = (count) => count.toLocaleString("en");

/**
 * @param {number} count
 * @param {string} one
 * @param {string} [many]
 */
export const counted = (count, one, many = `${one}s`) => `${grouped(count)} ${count === 1 ? one : many}`;

/** @param {Problem} problem */
export function describeProblem({ line, column, message }) {
  return line ? `Line ${line}${column ? `, column ${column}` : ""}: ${message}.` : asSentence(message);
}

/** @type {Record<Status, string>} */
export const boardWords = {
  unique: "with exactly one solution",
  solved: "filled in correctly",
  malformed: "unreadable",
  conflict: "with a repeated digit",
  violation: "with a broken rule",
  unsolvable: "with no solution",
  multiple: "with several solutions",
  undecided: "undecided, for lack of time or rules that were not read",
};
/** @type {Record<AnswerStatus, string>} */
export const answerWords = {
  correct: "correct",
  malformed: "unreadable",
  "changed-clue": "with a changed clue",
  conflict: "with a repeated digit",
  violation: "with a broken rule",
  incomplete: "incomplete",
  undecided: "undecided, for rules that were not read",
};

/**
 * Returns a sentence for a collection's answers, if it has any, and one for its boards.
 * @param {Scan} scan
 * @param {string} when
 */
export function describeScan({ boards, answers }, when) {
  /** @type {(noun: string, counts: Record<string, number>, words: Record<string, string>) => string} */
  const sum = (noun, counts, words) => {
    const parts = Object.keys(words).flatMap((status) => (counts[status] ? [`${grouped(counts[status])} ${words[status]}`] : []));
    const total = Object.values(counts).reduce((one, other) => one + other, 0);
    return total ? `${counted(total, noun)}${when}: ${parts.join(", ")}.` : "";
  };
  const graded = sum("answer", answers, answerWords);
  return [graded, sum(graded ? "puzzle" : "board", boards, boardWords)].filter(Boolean);
}

/**
 * Returns a sentence for what was not checked, if that is anything.
 * @param {string[]} names
 */
export const describeUnchecked = (names = []) => (names.length ? [`Not checked: ${names.join(", ")}.`] : []);
