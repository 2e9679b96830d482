// Edits a text in its own bytes, so that whatever is not edited stays as it was. Positions count bytes.

const [lineFeed, carriageReturn] = [10, 13];

// A byte that is not UTF-8 is shown as a private-use character, which turns back into that byte.
const standInBase = 0xf700;
const standIns = /([\uf780-\uf7ff])/;
const pastASCII = /[\xc2-\xdf][\x80-\xbf]|[\xe0-\xef][\x80-\xbf]{2}|[\xf0-\xf4][\x80-\xbf]{3}|[\x80-\xff]/g;

/** @param {Uint8Array} bytes */
export const toLatin1 = (bytes) => Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");

/** @param {string} text */
export const fromLatin1 = (text) => Uint8Array.from(text, (letter) => letter.charCodeAt(0));

/**
 * Returns what the byte order mark says: where the text starts, the bytes of a code unit, and which of them is the low one.
 * @param {Uint8Array} bytes
 */
function formOf([a, b, c]) {
  if (a === 0xff && b === 0xfe) return { first: 2, width: 2, low: 0 };
  if (a === 0xfe && b === 0xff) return { first: 2, width: 2, low: 1 };
  return { first: a === 0xef && b === 0xbb && c === 0xbf ? 3 : 0, width: 1, low: 0 };
}

/**
 * @param {Uint8Array} bytes
 * @returns {(at: number) => number} the code unit at a position
 */
function unitsOf(bytes) {
  const { width, low } = formOf(bytes);
  return width === 1 ? (at) => bytes[at] : (at) => bytes[at + low] + 256 * bytes[at + 1 - low];
}

/**
 * Returns the nearest position that is in the text and starts a code unit.
 * @param {Uint8Array} bytes
 * @param {number} at
 */
export function within(bytes, at) {
  const { first, width } = formOf(bytes);
  const bounded = Math.max(first, Math.min(at, bytes.length));
  return bounded - (bounded % width);
}

/**
 * @param {Uint8Array} bytes
 * @param {number} from
 * @param {number} lines
 */
export function skipLines(bytes, from, lines) {
  const [{ width }, unit] = [formOf(bytes), unitsOf(bytes)];
  let at = within(bytes, from);
  for (let left = lines; left > 0 && at < bytes.length; at += width) {
    if (unit(at) === lineFeed || (unit(at) === carriageReturn && unit(at + width) !== lineFeed)) left--;
  }
  return within(bytes, at);
}

/**
 * @param {Uint8Array} bytes
 * @param {Place} place
 */
export function positionOf(bytes, { line, column }) {
  const [{ width }, unit] = [formOf(bytes), unitsOf(bytes)];
  const lengthInUTF8 = (/** @type {number} */ code) => (width === 1 || code < 0x80 ? 1 : code < 0x800 || (code & 0xf800) === 0xd800 ? 2 : 3);
  let at = skipLines(bytes, 0, line - 1);
  for (let left = column - 1; left > 0 && at < bytes.length; at += width) left -= lengthInUTF8(unit(at));
  return within(bytes, at);
}

/**
 * Returns a stretch of the text, which replaced() would write back as the same bytes.
 * @param {Uint8Array} bytes
 * @param {number} from
 * @param {number} to
 */
export function textAt(bytes, from, to) {
  const [start, end, unit] = [within(bytes, from), within(bytes, to), unitsOf(bytes)];
  if (formOf(bytes).width === 2) return Array.from({ length: (end - start) / 2 }, (_, i) => String.fromCharCode(unit(start + 2 * i))).join("");
  const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
  return toLatin1(bytes.subarray(start, end)).replace(pastASCII, (sequence) => {
    const letter = decoder.decode(fromLatin1(sequence));
    const isExact = !letter.includes("\ufffd") && !standIns.test(letter);
    return isExact ? letter : String.fromCharCode(...Array.from(fromLatin1(sequence), (byte) => standInBase + byte));
  });
}

/**
 * @param {Uint8Array} bytes
 * @param {string} text
 * @returns {number[]} the text in the form that the bytes have
 */
function encodedLike(bytes, text) {
  const { width, low } = formOf(bytes);
  if (width === 1) return text.split(standIns).flatMap((part, i) => (i % 2 ? [part.charCodeAt(0) - standInBase] : [...new TextEncoder().encode(part)]));
  return text.split("").flatMap((unit) => (low ? [8, 0] : [0, 8]).map((shift) => (unit.charCodeAt(0) >> shift) & 0xff));
}

/**
 * Returns the bytes with a new text in place of the old one that stands at a position.
 * @param {Uint8Array} bytes
 * @param {number} start
 * @param {string} old
 * @param {string} text
 */
export function replaced(bytes, start, old, text) {
  const middle = encodedLike(bytes, text);
  const rest = bytes.subarray(start + encodedLike(bytes, old).length);
  const joined = new Uint8Array(start + middle.length + rest.length);
  joined.set(bytes.subarray(0, start));
  joined.set(middle, start);
  joined.set(rest, start + middle.length);
  return joined;
}
