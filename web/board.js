// Shows a picture of the board and reports which point was picked. It knows no rules.

import { fill, html, svg } from "./dom.js";
import * as draw from "./drawing.js";
import { say } from "./words.js";

/** On a touch screen, points closer together than this take a tap and a confirmation. */
const FINGER_PX = 44;
const QUICK_ANSWER_MS = 180;
const NAMED_MARKS = ["good", "mistake", "candidate", "loses", "unrefuted", "offer", "alike"];
/** @type {Record<string, [number, number]>} */
const CURSOR_STEPS = {
  arrowleft: [-1, 0], arrowright: [1, 0], arrowup: [0, -1], arrowdown: [0, 1],
  a: [-1, 0], d: [1, 0], w: [0, -1], s: [0, 1],
  home: [-Infinity, 0], end: [Infinity, 0], pageup: [0, -Infinity], pagedown: [0, Infinity],
};

/**
 * @typedef {object} BoardListener
 * @property {(point: string) => Promise<unknown>} pick Settles once the program has answered.
 * @property {(point: string) => void} look The pointer or the cursor has come to a point.
 * @property {(point: string | null) => void} choose A tap awaits confirmation, or no longer does.
 */

/** @param {boolean} cells @param {Side} side */
export function sideName(cells, side) {
  if (cells) return side === "black" ? "X" : "O";
  return say(side);
}

export class Board {
  /** Off where a slip costs nothing. */
  confirmsTaps = true;
  #root;
  #listener;
  /** Three sheets, so that a stone does not repaint the wood, nor the preview the stones. */
  #surface = svg("svg", { "aria-hidden": true });
  #layers = { heat: svg("g"), zone: svg("g"), stones: svg("g", { class: "stones" }), line: svg("g"), notes: svg("g"), marks: svg("g") };
  #pieces = svg("svg", { class: "sheet", "aria-hidden": true }, ...Object.values(this.#layers));
  #preview = svg("svg", { class: "sheet", "aria-hidden": true });
  #points = html("div", { class: "points", role: "grid" });
  /** @type {Map<string, HTMLElement>} */
  #cells = new Map();
  /** @type {Picture | undefined} */
  #picture;
  #cursor = "";
  /** @type {string | null} */
  #hovered = null;
  /** @type {string | null} */
  #chosen = null;
  /** Sent to the program, and shown meanwhile. @type {string | null} */
  #pending = null;
  #pickedAt = -Infinity;
  #touching = false;

  /** @param {HTMLElement} root @param {BoardListener} listener */
  constructor(root, listener) {
    this.#root = root;
    this.#listener = listener;
    root.append(this.#surface, this.#pieces, this.#preview, this.#points);
    this.#points.addEventListener("pointerdown", (event) => (this.#touching = event.pointerType === "touch"));
    this.#points.addEventListener("pointerover", (event) => {
      if (event.pointerType !== "touch") this.#hover(pointOf(event));
    });
    this.#points.addEventListener("pointerleave", () => this.#hover(null));
    this.#points.addEventListener("focusin", (event) => this.#moveCursor(pointOf(event) ?? this.#cursor));
    this.#points.addEventListener("click", (event) => this.#click(event));
    this.#points.addEventListener("keydown", (event) => this.#press(event));
  }

  /** @param {Picture} picture @param {boolean} numbered */
  show(picture, numbered) {
    const before = this.#picture;
    this.#picture = picture;
    const { width, height, cells, stones, last, line, forbidden, zone, marks } = picture;
    if (before?.width !== width || before.height !== height || before.cells !== cells) this.#layOut(picture);
    if (!picture.open || JSON.stringify(before?.stones) !== JSON.stringify(stones)) this.#choose(null);
    this.#root.classList.toggle("open", picture.open);
    const lineMoves = marks.filter(({ kind }) => kind === "line_move");
    fill(this.#layers.stones, [height, cells, stones, last, numbered, lineMoves], () => {
      const known = new Set(before?.stones.map(({ point }) => point));
      const added = stones.filter(({ point }) => !known.has(point));
      return stones.map((stone) => this.#stone(picture, stone, numbered, added.length <= 2 && added.includes(stone)));
    });
    fill(this.#layers.line, [height, line], () => [line.length > 0 && draw.winningLine(picture, line)]);
    fill(this.#layers.zone, [height, zone], () => [zone.length > 0 && draw.zone(picture, zone)]);
    const area = marks.filter(({ kind }) => kind === "area").map(({ point }) => point);
    fill(this.#layers.marks, [height, cells, forbidden, marks], () => [
      area.length > 0 && draw.area(picture, area),
      ...Object.keys(forbidden).map((point) => draw.at(picture, point, draw.forbiddenSign())),
      ...marks.filter(({ kind }) => kind !== "area" && kind !== "line_move")
        .map((mark) => draw.at(picture, mark.point, draw.marker(picture, mark))),
    ]);
    this.#nameCells(picture);
    this.#drawPreview();
  }

  /** @param {Scores | null} scores */
  showHeat(scores) {
    this.#layers.heat.replaceChildren(...(scores && this.#picture ? draw.heatMap(this.#picture, scores) : []));
  }

  /** What a tree puts on the board, drawn anew if `source` has changed. @param {unknown} source @param {() => SVGElement[]} build */
  showNotes(source, build) {
    fill(this.#layers.notes, [source, this.#picture?.stones, this.#picture?.height], build);
  }

  focus() {
    this.#cells.get(this.#cursor)?.focus({ preventScroll: true });
  }

  /** Drops a tap that awaits confirmation. */
  forgetTap() {
    this.#choose(null);
  }

  confirm() {
    if (this.#chosen) this.#pick(this.#chosen);
  }

  /** @param {draw.Shape} shape */
  #layOut(shape) {
    const margin = draw.STEP * (shape.cells ? 0.22 : 0.52);
    const [across, down] = [shape.width, shape.height].map((size) => size * draw.STEP + 2 * margin);
    const corner = -draw.STEP / 2 - margin;
    for (const sheet of [this.#surface, this.#pieces, this.#preview]) {
      sheet.setAttribute("viewBox", `${corner} ${corner} ${across} ${down}`);
    }
    this.#root.classList.toggle("cells", shape.cells);
    this.#surface.setAttribute("class", shape.cells ? "paper" : "wood");
    this.#root.closest("section")?.style.setProperty("--shape", String(across / down));
    this.#points.style.inset = `${(100 * margin) / down}% ${(100 * margin) / across}%`;
    this.#surface.replaceChildren(...draw.grid(shape), ...draw.coordinates(shape, draw.STEP / 2 + margin * 0.42));

    this.#cells.clear();
    this.#points.replaceChildren(...draw.upTo(shape.height).map((row) =>
      html("div", { role: "row" }, ...draw.upTo(shape.width).map((column) => {
        const point = draw.pointName(shape, column, row);
        const cell = html("div", { role: "gridcell", tabindex: -1, "data-point": point });
        this.#cells.set(point, cell);
        return cell;
      }))));
    this.#hovered = null;
    this.#moveCursor(draw.pointName(shape, shape.width >> 1, shape.height >> 1));
  }

  /** @param {Picture} picture @param {Stone} stone @param {boolean} numbered @param {boolean} isNew */
  #stone(picture, { point, side, number }, numbered, isNew) {
    const piece = draw.stone(picture.cells, side);
    const animated = isNew && point !== this.#pending;
    piece.classList.toggle("fresh", animated);
    piece.classList.toggle("late", animated && performance.now() - this.#pickedAt < QUICK_ANSWER_MS);
    piece.classList.toggle("last", point === picture.last);
    const inLine = picture.marks.find((mark) => mark.kind === "line_move" && mark.point === point);
    piece.classList.toggle("in-line", Boolean(inLine));
    if (inLine || (numbered && number > 0)) {
      piece.append(svg("text", { class: "number" }, String(inLine?.number ?? number)));
    } else if (point === picture.last) {
      piece.append(svg("circle", { class: "last-mark", r: 5 }));
    }
    return draw.at(picture, point, piece);
  }

  /** @param {Picture} picture */
  #nameCells(picture) {
    this.#points.ariaLabel = say("board");
    const contents = new Map(picture.stones.map(({ point, side }) => [point, sideName(picture.cells, side)]));
    for (const { point, kind, number } of picture.marks) {
      if (NAMED_MARKS.includes(kind)) contents.set(point, say(`mark_${kind}`, { moves: number }));
    }
    for (const [point, cell] of this.#cells) {
      const foul = picture.forbidden[point];
      const plain = say(point === picture.last ? "point_last" : "point", { point, content: contents.get(point) ?? say("empty") });
      const name = foul ?? plain;
      if (cell.ariaLabel === name) continue;
      cell.ariaLabel = name;
      cell.title = foul ?? "";
    }
  }

  /** @param {string} point */
  #hasStone(point) {
    return Boolean(this.#picture?.stones.some((stone) => stone.point === point));
  }

  /** Whether the program's picture leaves room for a stone there. @param {string} point */
  #looksOpen(point) {
    const picture = this.#picture;
    if (!picture?.open || this.#hasStone(point)) return false;
    if (picture.zone.length > 0) return picture.zone.includes(point);
    if (picture.marks.some((mark) => mark.point === point && (mark.kind === "offer" || mark.kind === "alike"))) return false;
    return picture.to_move === "white" || !picture.forbidden[point];
  }

  #drawPreview() {
    const picture = this.#picture;
    const point = this.#pending ?? this.#chosen ?? this.#hovered;
    this.#preview.replaceChildren();
    if (!picture || !point || !this.#looksOpen(point)) return;
    const piece = draw.stone(picture.cells, picture.to_move);
    piece.classList.add(this.#pending ? "pending" : "preview");
    if (point === this.#chosen) {
      piece.classList.add("chosen");
      const { x, y } = draw.locate(picture, point);
      const d = `M0 ${y}H${(picture.width - 1) * draw.STEP}M${x} 0V${(picture.height - 1) * draw.STEP}`;
      this.#preview.append(svg("path", { class: "guide", d }));
    }
    this.#preview.append(draw.at(picture, point, piece));
  }

  /** @param {string | null} point */
  #hover(point) {
    this.#hovered = point;
    this.#drawPreview();
    if (point) this.#listener.look(point);
  }

  /** @param {string | null} point */
  #choose(point) {
    this.#chosen = point;
    this.#listener.choose(point);
    this.#drawPreview();
  }

  /** @param {string} point */
  #moveCursor(point) {
    this.#cells.get(this.#cursor)?.setAttribute("tabindex", "-1");
    this.#cells.get(point)?.setAttribute("tabindex", "0");
    this.#cursor = point;
    this.#listener.look(point);
  }

  /** @param {MouseEvent} event */
  #click(event) {
    const point = pointOf(event);
    if (!point) return;
    const isFiddly = this.confirmsTaps && this.#touching && (this.#cells.get(point)?.offsetWidth ?? 0) < FINGER_PX;
    if (isFiddly && point !== this.#chosen && this.#looksOpen(point)) return this.#choose(point);
    // The second half of a double click is never meant as a move of its own.
    if (event.detail <= 1 || isFiddly) this.#pick(point);
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const picture = this.#picture;
    if (!picture || event.ctrlKey || event.metaKey || event.altKey) return;
    const step = CURSOR_STEPS[event.key.toLowerCase()];
    if (step) {
      const { column, row } = draw.locate(picture, this.#cursor);
      const within = (/** @type {number} */ index, /** @type {number} */ size) => Math.max(0, Math.min(size - 1, index));
      const point = draw.pointName(picture, within(column + step[0], picture.width), within(row + step[1], picture.height));
      this.#cells.get(point)?.focus();
      this.#hover(point);
    } else if (event.key === "Enter" || event.key === " ") {
      if (!event.repeat) this.#pick(this.#cursor);
    } else {
      return;
    }
    event.preventDefault();
  }

  /** @param {string} point */
  async #pick(point) {
    if (this.#pending) return;
    this.#pending = point;
    this.#pickedAt = performance.now();
    this.#choose(null);
    await this.#listener.pick(point);
    this.#pending = null;
    this.#drawPreview();
  }
}

/** @param {Event} event */
function pointOf({ target }) {
  return target instanceof HTMLElement ? (target.dataset.point ?? null) : null;
}
