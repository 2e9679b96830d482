// SVG shapes on a board whose cells are one unit wide.

import { makeSVG } from "../dom.js";

/** @type {Point[]} clockwise from the top */
export const sides = [[0, -1], [1, 0], [0, 1], [-1, 0]];

/**
 * @param {Point} from
 * @param {Point} step
 * @returns {Point}
 */
export const moved = ([x, y], [right, down], times = 1) => [x + right * times, y + down * times];

/**
 * Returns a step of one unit from a point towards another.
 * @param {Point} from
 * @param {Point} to
 * @returns {Point}
 */
export function heading(from, to) {
  const length = distance(from, to) || 1;
  return [(to[0] - from[0]) / length, (to[1] - from[1]) / length];
}

/**
 * @param {Point} one
 * @param {Point} other
 */
export const distance = (one, other) => Math.hypot(one[0] - other[0], one[1] - other[1]);

/**
 * @param {Point[]} points
 * @returns {Point}
 */
export const middle = (points) => points.reduce((sum, point) => moved(sum, point, 1 / points.length), [0, 0]);

/**
 * A line through one point shows as a dot.
 * @param {Point[]} points
 */
export const line = (points, kind = "") => makeSVG("path", { class: kind, d: `M${points[0]}L${points.join(" ")}` });

/**
 * @param {Point} centre
 * @param {number} r
 */
export const circle = ([cx, cy], r, kind = "") => makeSVG("circle", { class: kind, cx, cy, r });

/**
 * @param {Point} centre
 * @param {number} width
 */
export const square = ([x, y], width, kind = "") => makeSVG("rect", { class: kind, x: x - width / 2, y: y - width / 2, width, height: width });

/**
 * Text is set large and scaled down, since a browser may refuse a font of under a pixel.
 * @param {Point} at
 * @param {string | number} words
 * @param {number} height
 */
export const text = (at, words, height, kind = "") => makeSVG("text", { class: kind, transform: `translate(${at}) scale(${height / 100})` }, String(words));

/**
 * @param {Point} tip
 * @param {Point} step the way that it points
 * @param {number} length
 */
export function arrowhead(tip, [right, down], length) {
  return line([moved(tip, [-right - down, right - down], length), tip, moved(tip, [down - right, -right - down], length)]);
}

/**
 * Draws the border of some cells, a little inside them.
 * @param {Point[]} centres
 * @param {number} inset
 */
export function outline(centres, inset, kind = "") {
  const all = new Set(centres.map(String));
  const has = (/** @type {Point} */ point) => all.has(String(point));
  /** @type {(centre: Point, out: Point, along: Point) => Point} where a side ends: at a corner, or where the next cell's side starts */
  const end = (centre, out, along) => {
    const next = moved(centre, along);
    const reach = !has(next) ? 0.5 - inset : has(moved(next, out)) ? 0.5 + inset : 0.5;
    return moved(moved(centre, out, 0.5 - inset), along, reach);
  };
  const strokes = centres.flatMap((centre) =>
    sides.flatMap((out, i) => (has(moved(centre, out)) ? [] : [`M${end(centre, out, sides[(i + 3) % 4])}L${end(centre, out, sides[(i + 1) % 4])}`])),
  );
  return makeSVG("path", { class: kind, d: strokes.join("") });
}

/**
 * Tells whether some cells are one piece, joined by their sides.
 * @param {Point[]} centres
 */
export function isOnePiece(centres) {
  const left = new Set(centres.map(String));
  const reached = centres.slice(0, 1);
  for (const centre of reached) reached.push(...sides.map((side) => moved(centre, side)).filter((next) => left.delete(String(next))));
  return left.size === 0 || centres.length === 1;
}
