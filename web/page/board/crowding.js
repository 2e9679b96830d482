// Moves apart the lines and signs of a variant that would be drawn on top of each other.

import { makeSVG } from "../dom.js";
import { table } from "../table.js";
import { moved } from "./shapes.js";

/** @type {Point} It is parallel to no row, column or diagonal, so it parts lines that run along any of them. */
const laneStep = [0.19, 0.09];
const lanes = [-1, 1, 0, -2, 2];

/**
 * Returns how far each line is to be moved, for those that run along another or touch one that looks the same.
 * A cage that overlaps an earlier one is among them too, and is drawn further in.
 * @param {Figure[]} figures
 * @returns {Map<Figure, Point>}
 */
export function laneShifts(figures) {
  /** @type {Map<string, Figure[]>} the lines on each step between two cells, and those of one rule on each cell */
  const users = new Map();
  const spotsOf = (/** @type {Figure} */ { rule, cells }) => cells.flatMap((cell, i) => [`${rule} ${cell}`, ...(i ? [String([cell, cells[i - 1]].sort())] : [])]);
  const lines = figures.filter(({ rule }) => table[rule].look === "line");
  for (const one of lines) {
    for (const spot of spotsOf(one)) if (!users.get(spot)?.push(one)) users.set(spot, [one]);
  }
  /** @type {Map<Figure, number>} */
  const laneOf = new Map();
  for (const one of lines) {
    const neighbours = spotsOf(one).flatMap((spot) => users.get(spot)?.slice(0, lanes.length) ?? []).filter((other) => other !== one && !areBranches(one, other));
    if (neighbours.length) laneOf.set(one, lanes.find((lane) => neighbours.every((other) => laneOf.get(other) !== lane)) ?? 0);
  }
  const caged = new Set();
  for (const one of figures.filter(({ rule }) => rule === "cage")) {
    if (one.cells.some((cell) => caged.has(cell))) laneOf.set(one, 0);
    else for (const cell of one.cells) caged.add(cell);
  }
  return new Map([...laneOf].map(([one, lane]) => [one, moved([0, 0], laneStep, lane)]));
}

/**
 * Thermometers from one bulb, and arrows from one circle, are meant to be drawn as one.
 * @param {Figure} one
 * @param {Figure} other
 */
function areBranches(one, other) {
  if (one.rule !== other.rule) return false;
  return one.rule === "thermometer" ? one.cells[0] === other.cells[0] : one.rule === "arrow" && one.others[0] === other.others[0];
}

/** @type {WeakMap<Element, {at: Point, step: Point, room: number}>} */
const signs = new WeakMap();

/**
 * Groups the shapes of a dot, a sum or the like, so that spreadSigns can move it.
 * @param {Point} at
 * @param {Point} step from one sign to the next at the same place
 * @param {number} room for how many signs, around the place; 0 for any number, from the place on
 * @param {SVGElement[]} shapes
 */
export function sign(at, step, room, ...shapes) {
  const group = makeSVG("g", { class: "sign" }, ...shapes);
  signs.set(group, { at, step, room });
  return group;
}

/**
 * Sets side by side the signs that have the same place, and shrinks them if they lack room.
 * @param {SVGElement} picture
 */
export function spreadSigns(picture) {
  /** @type {Map<string, Element[]>} */
  const byPlace = new Map();
  for (const group of picture.querySelectorAll(".sign")) {
    const place = String(signs.get(group)?.at.map((part) => part.toFixed(2)));
    if (!byPlace.get(place)?.push(group)) byPlace.set(place, [group]);
  }
  for (const groups of byPlace.values()) {
    const { at, step, room } = signs.get(groups[0]) ?? {};
    if (groups.length < 2 || !at || !step) continue;
    const scale = room ? Math.min(1, room / groups.length) : 1;
    groups.forEach((group, i) => {
      const to = moved(at, step, scale * (room ? i - (groups.length - 1) / 2 : i));
      group.setAttribute("transform", `translate(${to}) scale(${scale}) translate(${moved([0, 0], at, -1)})`);
    });
  }
}
