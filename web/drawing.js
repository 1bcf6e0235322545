// The pieces of a board as SVG. The centre of the top left point is at 0,0.

import { svg } from "./dom.js";

export const STEP = 40;

/** @typedef {Pick<Picture, "width" | "height" | "cells">} Shape */

/** @param {Shape} shape @param {number} column @param {number} row from the top */
export function pointName(shape, column, row) {
  return String.fromCharCode(97 + column) + (shape.height - row);
}

/** @param {Shape} shape @param {string} point */
export function locate(shape, point) {
  const column = point.charCodeAt(0) - 97;
  const row = shape.height - Number(point.slice(1));
  return { column, row, x: column * STEP, y: row * STEP };
}

/** @param {Shape} shape @param {string} point @param {SVGElement} piece */
export function at(shape, point, piece) {
  const { x, y } = locate(shape, point);
  return svg("g", { transform: `translate(${x} ${y})` }, piece);
}

/** @param {number} count */
export function upTo(count) {
  return Array.from({ length: count }, (_, index) => index);
}

/** @param {Shape} shape */
function starPoints({ width, height }) {
  if (Math.min(width, height) < 9) return [];
  const inset = Math.min(width, height) < 13 ? 2 : 3;
  const lines = (/** @type {number} */ size) =>
    [inset, size - 1 - inset, ...(size % 2 === 1 && size >= 19 ? [(size - 1) / 2] : [])];
  const stars = lines(width).flatMap((x) => lines(height).map((y) => [x, y]));
  if (width % 2 === 1 && height % 2 === 1) stars.push([(width - 1) / 2, (height - 1) / 2]);
  return stars.map(([x, y]) => svg("circle", { class: "star", cx: x * STEP, cy: y * STEP, r: 3.6 }));
}

/** Lines through the points, or for noughts and crosses between them. @param {Shape} shape */
export function grid(shape) {
  const [shift, reach] = shape.cells ? [STEP / 2, STEP * 0.44] : [0, 0];
  const right = (shape.width - 1) * STEP;
  const bottom = (shape.height - 1) * STEP;
  const offsets = (/** @type {number} */ size) => upTo(size - Number(shape.cells)).map((i) => i * STEP + shift);
  const lines = svg("path", {
    class: "grid",
    d: offsets(shape.width).map((x) => `M${x} ${-reach}V${bottom + reach}`).join("") +
      offsets(shape.height).map((y) => `M${-reach} ${y}H${right + reach}`).join(""),
  });
  if (shape.cells) return [lines];
  return [lines, svg("rect", { class: "grid frame", width: right, height: bottom }), ...starPoints(shape)];
}

/** @param {Shape} shape @param {number} distance from the outer points */
export function coordinates(shape, distance) {
  const label = (/** @type {number} */ x, /** @type {number} */ y, /** @type {string} */ text) =>
    svg("text", { class: "coordinate", x, y }, text);
  return [
    ...upTo(shape.width).map((i) => label(i * STEP, (shape.height - 1) * STEP + distance, pointName(shape, i, 0)[0])),
    ...upTo(shape.height).map((i) => label(-distance, i * STEP, pointName(shape, 0, i).slice(1))),
  ];
}

/** @param {boolean} cells @param {Side} side */
export function stone(cells, side) {
  if (!cells) {
    return svg("g", { class: `stone ${side}` },
      svg("circle", { class: "shadow", cx: 1.4, cy: 2.4, r: 21 }), svg("circle", { class: "face", r: 18.6 }));
  }
  const d = side === "black" ? "M-10-10 10 10M10-10-10 10" : "M0-11a11 11 0 0 0 0 22a11 11 0 0 0 0-22";
  return svg("g", { class: `stone ${side}` }, svg("path", { class: "sign", d, pathLength: 1 }));
}

/** A stone on its own, beside a name. @param {boolean} cells @param {Side} side */
export function sample(cells, side) {
  const piece = stone(cells, side);
  piece.querySelector(".shadow")?.remove();
  return svg("svg", { class: "sample", viewBox: "-20 -20 40 40", "aria-hidden": true }, piece);
}

/** @param {Shape} shape @param {string[]} points */
function ends(shape, points) {
  return [points[0], points[points.length - 1]].map((point) => locate(shape, point));
}

/** @param {Shape} shape @param {string[]} line */
export function winningLine(shape, line) {
  const [from, to] = ends(shape, line);
  return svg("path", { class: "winning-line", d: `M${from.x} ${from.y}L${to.x} ${to.y}`, pathLength: 1 });
}

export function forbiddenSign() {
  return svg("path", { class: "forbidden", d: "M-7-7 7 7M7-7-7 7" });
}

/** Marks differ in shape as well as colour. @param {Picture} picture @param {Mark} mark */
export function marker(picture, { kind, number }) {
  if (kind === "asked") return svg("g", { class: "preview chosen" }, stone(picture.cells, picture.to_move));
  if (kind === "offer") return svg("g", { class: "mark offer" }, svg("circle", { r: 15 }), svg("text", {}, String(number)));
  if (kind === "alike") return svg("g", { class: "mark alike" }, svg("circle", { r: 13 }), svg("text", {}, `=${number}`));
  if (kind === "unrefuted") return svg("g", { class: "mark good" }, svg("circle", { r: 8 }));
  if (kind === "loses") return svg("g", { class: `mark loses ${number <= 2 ? "at-once" : ""}` }, svg("circle", { r: 12 }), svg("text", {}, String(number)));
  if (kind === "figure") return svg("g", { class: "mark figure" }, svg("circle", { r: 19 }));
  const sign = kind === "candidate"
    ? svg("text", {}, String(number))
    : svg("path", { d: kind === "good" ? "M-7 0l5 5 9-10" : "M-5-5 5 5M5-5-5 5" });
  return svg("g", { class: `mark ${kind}` }, svg("circle", { r: 15 }), sign);
}

/** @param {Shape} shape @param {string[]} points from the top left to the bottom right */
export function area(shape, points) {
  const [from, to] = ends(shape, points);
  return svg("rect", {
    class: "area", rx: 8,
    x: from.x - STEP / 2, y: from.y - STEP / 2, width: to.x - from.x + STEP, height: to.y - from.y + STEP,
  });
}

/** Shades any set of points, with a line around it. @param {Shape} shape @param {string[]} points */
export function zone(shape, points) {
  const inside = new Set(points);
  let [squares, edges] = ["", ""];
  for (const point of points) {
    const { column, row, x, y } = locate(shape, point);
    const [left, top] = [x - STEP / 2, y - STEP / 2];
    squares += `M${left} ${top}h${STEP}v${STEP}h${-STEP}z`;
    for (const far of [0, 1]) {
      if (!inside.has(pointName(shape, column, row + 2 * far - 1))) edges += `M${left} ${top + far * STEP}h${STEP}`;
      if (!inside.has(pointName(shape, column + 2 * far - 1, row))) edges += `M${left + far * STEP} ${top}v${STEP}`;
    }
  }
  return svg("g", { class: "zone" }, svg("path", { class: "shade", d: squares }), svg("path", { class: "edge", d: edges }));
}

/** Scores span several powers of ten, so colour follows their logarithm. @param {Shape} shape @param {Scores} scores */
export function heatMap(shape, scores) {
  const scored = Object.entries(scores).filter(([, { total }]) => total > 0);
  const logs = scored.map(([, { total }]) => Math.log(total));
  const low = Math.min(...logs);
  const spread = Math.max(...logs) - low || 1;
  return scored.map(([point, { total }], index) => {
    const heat = ((logs[index] - low) / spread) ** 2;
    const tile = svg("rect", { class: "heat", x: -17, y: -17, width: 34, height: 34, rx: 8 });
    tile.style.setProperty("--heat", heat.toFixed(2));
    const figure = total < 10000 ? String(total) : `${Math.round(total / 1000)}k`;
    const labelled = heat > 0.35 || shape.cells;
    return at(shape, point, svg("g", {}, tile, labelled && svg("text", { class: "heat-score" }, figure)));
  });
}
