// Draws a variant's figures. drawing.css has their colours and widths, and grid.js draws the walls of regions.

import { makeSVG } from "../dom.js";
import { figure } from "../state/game.js";
import { table } from "../table.js";
import { laneShifts, sign, spreadSigns } from "./crowding.js";
import { cluesOf } from "./legend.js";
import { arrowhead, circle, distance, heading, isOnePiece, line, middle, moved, outline, sides, square, text } from "./shapes.js";

/**
 * A figure with the centres of its cells. Its rank counts the earlier figures of its rule.
 * Its path is the points moved out of other lines' way, and its lane the class of a line that was moved.
 * @typedef {{points: Point[], path: Point[], lane: string, others: Point[], numbers: number[], label: string, rank: number, size: number, symbols: string[]}} Placed
 */

const ring = 0.4;

/** @type {Record<string, (figure: Placed) => SVGElement[]>} from the lowest layer to the highest */
const painters = {
  jigsaw,
  "extra-region": ({ points, rank }) => [tinted(rank, ...points.map((point) => square(point, 1, "tint")), outline(points, 0.05, "edge"))],
  clone,
  minimum: ({ points }) => extremes(points, -1),
  maximum: ({ points }) => extremes(points, 1),
  odd: ({ points }) => [circle(points[0], 0.38, "solid")],
  even: ({ points }) => [square(points[0], 0.72, "solid")],
  renban: ({ path, lane }) => [line(path, lane)],
  thermometer: ({ points, path, lane }) => [line(path, lane), circle(points[0], 0.38, "solid")],
  palindrome: ({ path, lane }) => [line(path, lane)],
  whisper: ({ points, path, lane, numbers: [gap], size }) => [line(path, lane), ...(gap === Math.ceil(size / 2) ? [] : [onEdge(points, text(middle(points.slice(0, 2)), gap, 0.3, "halo"))])],
  diagonal: ({ points: [[, y]], size }) => [line(y < 1 ? [[0, 0], [size, size]] : [[0, size], [size, 0]])],
  between,
  arrow,
  cage,
  "little-killer": littleKiller,
  sandwich: ({ points, numbers: [sum] }) => [outside(besideLine(points), points, text(besideLine(points), sum, 0.46))],
  candidates,
  difference: ({ points, numbers: [gap] }) => dot(points, gap, 1),
  ratio: ({ points, numbers: [times] }) => dot(points, times, 2),
  xv: ({ points, numbers: [sum] }) => [...tie(points), onEdge(points, circle(middle(points), 0.16, "blank"), text(middle(points), { 5: "V", 10: "X" }[sum] ?? sum, 0.36))],
  "greater-than": ({ points }) => [...tie(points), onEdge(points, arrowhead(moved(middle(points), heading(points[0], points[1]), 0.06), heading(points[0], points[1]), 0.12))],
  quadruple,
};

/**
 * A rule with no painter of its own is drawn by its look, with a label.
 * @type {Partial<Record<Look, (figure: Placed) => SVGElement[]>>}
 */
const plainPainters = {
  cells: labelledOutline,
  corner: labelledOutline,
  edge: labelledOutline,
  group: labelledOutline,
  line: ({ points, path, label, rank }) => [tinted(rank, line(path, "edge thread"), circle(path[0], 0.07, "edge")), labelAt(points[0], label)],
  outside: ({ points, numbers: [clue], label }) => [outside(besideLine(points), points, text(besideLine(points), clue, 0.4), text(moved(besideLine(points), [0, 0.28]), label.split(" ")[0], 0.15))],
};

/** @param {Placed} figure */
function labelledOutline({ points, others, label, rank }) {
  const all = [...others, ...points];
  return all.length ? [tinted(rank, outline(all, 0.13, "edge"), ...others.map((point) => circle(point, 0.32, "edge"))), labelAt(topLeft(all), label)] : [];
}

/** @type {(point: Point, label: string) => SVGElement} */
const labelAt = (point, label) => alongBottom(point, text(moved(point, [0, 0.37]), label, Math.min(0.19, 1.8 / label.length), "halo"));

/** @type {(point: Point, shape: SVGElement) => SVGElement} */
const alongBottom = (point, shape) => sign(moved(point, [0, 0.37]), [0, -0.21], 0, shape);

/** @type {(points: Point[], length: number) => Point} a step at right angles to the first two points */
function across([first, second = first], length) {
  const [right, down] = heading(first, second);
  return [Math.abs(down) * length, (down < 0 ? 1 : -1) * right * length];
}

/** @type {(points: Point[], ...shapes: SVGElement[]) => SVGElement} */
const onEdge = (points, ...shapes) => sign(middle(points.slice(0, 2)), across(points, 0.36), 2.6, ...shapes);

/** @type {(at: Point, points: Point[], ...shapes: SVGElement[]) => SVGElement} */
const outside = (at, points, ...shapes) => sign(at, across(points, 0.72), 1.35, ...shapes);

/**
 * @param {Figure[]} figures
 * @param {string[]} symbols
 */
export function drawFigures(figures, symbols) {
  const size = symbols.length;
  const shifts = laneShifts(figures);
  let plainRank = 0; // across the rules, so that their colours differ
  const layers = [...new Set([...Object.keys(painters), ...Object.keys(table)])].flatMap((rule) => {
    const { title, look } = table[rule];
    const paint = painters[rule] ?? plainPainters[look] ?? (() => []);
    const layer = makeSVG("g", { class: painters[rule] ? rule : "plain" });
    const own = figures.filter((one) => one.rule === rule);
    (rule === "clone" ? families(own) : own).forEach((one, i) => {
      const [label, rank] = [[title, ...cluesOf(one)].join(" "), painters[rule] ? i : plainRank++];
      const [points, shift] = [centres(one.cells, size), shifts.get(one)];
      const path = points.map((point) => moved(point, shift ?? [0, 0]));
      layer.append(...paint({ points, path, lane: shift ? "crowded" : "", others: centres(one.others, size), numbers: one.numbers, label, rank, size, symbols }));
    });
    return layer.childElementCount ? [layer] : [];
  });
  const picture = makeSVG("svg", { class: "drawing", viewBox: `0 0 ${size} ${size}`, "aria-hidden": "true" }, ...layers, ...cageSums(figures, size));
  spreadSigns(picture);
  return picture;
}

/**
 * Sums lie on top of all else, and make way for a quadruple on their corner.
 * @param {Figure[]} figures
 * @param {number} size
 */
function cageSums(figures, size) {
  const taken = new Set(figures.filter(({ rule }) => rule === "quadruple").map(({ cells }) => String(middle(centres(cells, size)))));
  const sums = figures.filter(({ rule, numbers }) => rule === "cage" && numbers.length).map(({ cells, numbers: [sum] }) => {
    const corner = moved(topLeft(centres(cells, size)), [-0.5, -0.5]);
    const at = moved(corner, [taken.has(String(corner)) ? 0.33 : 0.05, 0.19]);
    return sign(at, [0.4, 0], 0, text(at, sum, 0.28, "halo"));
  });
  return sums.length ? [makeSVG("g", { class: "sums" }, ...sums)] : [];
}

/**
 * Says which sides of the board have clues outside them.
 * @param {Figure[]} figures
 * @param {number} size
 */
export function margins(figures, size) {
  const places = figures.flatMap(({ rule, cells }) => {
    if (rule === "little-killer") return besideDiagonal(centres(cells, size), size)?.slice(0, 1) ?? [];
    return table[rule].look === "outside" ? [besideLine(centres(cells, size))] : [];
  });
  return { top: places.some(([, y]) => y < 0), right: places.some(([x]) => x > size), bottom: places.some(([, y]) => y > size), left: places.some(([x]) => x < 0) };
}

/** @type {(cells: number[], size: number) => Point[]} */
const centres = (cells, size) => cells.map((cell) => [(cell % size) + 0.5, Math.floor(cell / size) + 0.5]);

/** @type {(point: Point, size: number) => boolean} */
const isOnBoard = (point, size) => point.every((part) => part > 0 && part < size);

/** @param {number} rank */
const letterFor = (rank) => String.fromCharCode(65 + (rank % 26));

/** @param {Point[]} points */
const topLeft = (points) => points.toSorted((one, other) => one[1] - other[1] || one[0] - other[0])[0];

/**
 * Groups shapes under a colour of their own. Steps of the golden angle keep any few hues apart.
 * @param {number} rank
 * @param {SVGElement[]} shapes
 */
function tinted(rank, ...shapes) {
  const group = makeSVG("g", {}, ...shapes);
  group.style.setProperty("--hue", String(200 + rank * 137.5));
  return group;
}

/**
 * Walls cannot show which pieces make one region, or which cells are in none, so such regions are coloured.
 * @param {Placed} figure
 */
function jigsaw({ numbers, size }) {
  const regions = [...new Set(numbers)].filter(Boolean).map((region) => centres([...numbers.keys()].filter((cell) => numbers[cell] === region), size));
  if (!numbers.includes(0) && regions.every(isOnePiece)) return [];
  return regions.map((points, rank) => tinted(rank, ...points.flatMap((point) => [square(point, 1, "tint"), text(moved(point, [-0.33, 0.33]), letterFor(rank).toLowerCase(), 0.24)])));
}

/** @param {Placed} figure */
function clone({ points, numbers: [family] }) {
  const letter = text(moved(topLeft(points), [-0.32, 0.31]), letterFor(family), 0.26, "halo");
  return [tinted(family + 2, ...points.map((point) => square(point, 1, "tint")), outline(points, 0.05, "edge"), letter)];
}

/**
 * Three or more equal areas come as several pairs. This returns each area once, with a number that all its copies share.
 * @param {Figure[]} clones
 */
function families(clones) {
  /** @type {Map<string, Figure>} */
  const areas = new Map();
  for (const { cells, others } of clones) {
    const [one, other] = [cells, others].map((area) => {
      const key = String(area.toSorted());
      const known = areas.get(key) ?? figure("clone", area, [areas.size]);
      areas.set(key, known);
      return known.numbers[0];
    });
    for (const { numbers } of areas.values()) if (numbers[0] === other) numbers[0] = one;
  }
  const inOrder = [...new Set([...areas.values()].map(({ numbers }) => numbers[0]))];
  return [...areas.values()].map(({ cells, numbers }) => figure("clone", cells, [inOrder.indexOf(numbers[0])]));
}

/**
 * Like the signs < and >, each chevron points at the smaller digit.
 * @param {Point[]} points
 * @param {number} way 1 to point outwards, and -1 inwards
 */
function extremes(points, way) {
  const marked = new Set(points.map(String));
  return points.flatMap((point) => {
    const open = sides.filter((side) => !marked.has(String(moved(point, side))));
    return [square(point, 1, "shade"), ...open.map((side) => arrowhead(moved(point, side, 0.39 + way * 0.05), moved([0, 0], side, way), 0.1))];
  });
}

/** @param {Placed} figure */
function between({ points, path }) {
  const joined = [points[0], ...path.slice(1, -1), points[points.length - 1]];
  const back = joined.toReversed();
  const rim = (/** @type {Point[]} */ [end, next = end]) => moved(end, heading(end, next), ring);
  return [line([rim(joined), ...path.slice(1, -1), rim(back)]), circle(points[0], ring), circle(back[0], ring)];
}

/** @param {Placed} figure */
function arrow({ path: points, others }) {
  const [start] = others.toSorted((one, other) => distance(one, points[0]) - distance(other, points[0]));
  const path = [moved(start, heading(start, points[0]), ring), ...points];
  const step = heading(path[path.length - 2], path[path.length - 1]);
  const tip = moved(path[path.length - 1], step, 0.3);
  const pill = others.toSorted((one, other) => one[1] - other[1] || one[0] - other[0]);
  return [line([...path, tip]), arrowhead(tip, step, 0.13), ...(pill.length > 1 ? [line(pill, "pill"), line(pill, "hollow")] : [circle(start, ring)])];
}

/**
 * A cage in several pieces is coloured, to show that they belong together.
 * @param {Placed} figure
 */
function cage({ points, rank, lane }) {
  const border = outline(points, lane ? 0.16 : 0.09);
  return isOnePiece(points) ? [border] : [tinted(rank, ...points.map((point) => square(point, 0.82, "tint")), border)];
}

/** @param {Point[]} points of a row or column */
const besideLine = ([first, second]) => moved(first, heading(second, first), 0.92);

/**
 * Returns the place outside the board that a whole diagonal is seen from, and the step along it.
 * @param {Point[]} points
 * @param {number} size
 * @returns {Point[] | undefined}
 */
function besideDiagonal(points, size) {
  /** @type {Point[]} */
  const steps = [[1, 1], [-1, 1], [1, -1], [-1, -1]];
  const [first] = points;
  const step = steps.find((by) => {
    const isWhole = !isOnBoard(moved(first, by, -1), size) && !isOnBoard(moved(first, by, points.length), size);
    return isWhole && points.every((point, i) => distance(point, moved(first, by, i)) === 0);
  });
  return step && [moved(first, step, -1), step];
}

/**
 * Cells that are no whole diagonal are joined by a dotted line instead.
 * @param {Placed} figure
 */
function littleKiller({ points, numbers: [sum], size }) {
  const [place, step] = besideDiagonal(points, size) ?? [];
  if (!place) return [line(points, "dotted"), text(moved(points[0], [0.26, 0.32]), sum, 0.28, "halo")];
  const tip = moved(place, step, 0.43);
  const isOverOrUnder = place[1] < 0 || place[1] > size;
  // It shares its place with the clue of a row or column, which stands a little further in.
  const at = /** @type {Point} */ (place.map((part) => Math.max(-0.42, Math.min(part, size + 0.42))));
  return [sign(at, isOverOrUnder ? [0.72, 0] : [0, 0.72], 1.35, text(moved(place, step, -0.06), sum, 0.4), line([moved(place, step, 0.2), tip]), arrowhead(tip, heading(place, tip), 0.09))];
}

/**
 * They run along the bottom of the cell, clear of its digit.
 * @param {Placed} figure
 */
function candidates({ points, numbers, symbols }) {
  const words = numbers.map((digit) => symbols[digit - 1]).join(symbols.length > 9 ? " " : "");
  return [alongBottom(points[0], text(moved(points[0], [0, 0.35]), words, Math.min(0.26, 1.45 / words.length)))];
}

/**
 * Joins cells that do not touch, since a sign halfway between them would seem to be about others.
 * @param {Point[]} points
 */
const tie = (points) => (distance(points[0], points[1]) > 1 ? [line(points, "dotted")] : []);

/**
 * @param {Point[]} points
 * @param {number} value
 * @param {number} usual the value that a plain dot stands for
 */
function dot(points, value, usual) {
  const at = middle(points);
  const [radius, label] = value === usual ? [0.11, []] : [0.16, [text(at, value, 0.26)]];
  return [...tie(points), onEdge(points, square(at, 2 * radius + 0.11, "paper"), circle(at, radius), ...label)];
}

/** @param {Placed} figure */
function quadruple({ points, numbers, symbols }) {
  const at = middle(points);
  const words = numbers.map((digit) => symbols[digit - 1]);
  const rows = words.length > 2 ? [words.slice(0, 2), words.slice(2)] : [words];
  const touchesJustThem = points.every((point) => distance(point, at) < (points.length === 4 ? 1 : 0.6));
  const height = symbols.length > 9 ? 0.17 : 0.26;
  const ties = touchesJustThem ? [] : points.map((point) => line([at, point], "dotted"));
  return [...ties, sign(at, [0.64, 0], 1.6, circle(at, 0.31), ...rows.map((row, i) => text(moved(at, [0, 0.25], i - (rows.length - 1) / 2), row.join("\u2009"), height)))];
}
