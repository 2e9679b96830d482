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
