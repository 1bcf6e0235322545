// A tree of variations: its outline beside the board, and its branches and signs on it.

import { commandButton, fill, find, html, svg } from "./dom.js";
import * as draw from "./drawing.js";
import { say } from "./words.js";

/** Deeper forks are drawn no further in, so that a phone has room for their moves. */
const DEEPEST_INDENT = 9;
const SIGN_PATHS = {
  triangle: "M0-11 10 7H-10z", square: "M-8-8H8V8H-8z", cross: "M-8-8 8 8M8-8-8 8", circle: "M0-9a9 9 0 1 0 .01 0",
};
/** Wider labels are cut on the board, and whole in the outline. */
const LONGEST_LABEL = 5;

/** @param {OutlineNode} entry */
function nodeButton({ node, name, side, label, commented, bad, elsewhere }) {
  const notes = [commented && say("commented"), elsewhere && say("elsewhere")].filter(Boolean).join(", ");
  return commandButton({ command: "go_to_node", node },
    { "data-node": node, tabindex: -1, title: notes || null, class: [side, commented && "commented", elsewhere && "elsewhere"].filter(Boolean).join(" ") },
    name + (bad ? "?" : ""), label && html("i", {}, label));
}

/** @param {Tree["outline"][number]} row */
function outlineRow({ depth, on_line, folded, nodes }) {
  const row = html("li", { class: [on_line ? "on-line" : "", depth > 0 ? "forked" : ""].join(" ") },
    ...nodes.map(nodeButton), folded && html("span", { "aria-hidden": true }, "…"));
  row.style.setProperty("--depth", String(Math.min(depth, DEEPEST_INDENT)));
  return row;
}

let shownNode = -1;

/** @param {Tree} tree */
export function showOutline({ outline, node }) {
  const list = find("#outline");
  const hadFocus = list.contains(document.activeElement);
  let isNew = node !== shownNode;
  fill(list, outline, () => {
    isNew = true;
    return outline.map(outlineRow);
  });
  // The list keeps the keyboard, since its buttons come and go.
  if (hadFocus) list.focus({ preventScroll: true });
  list.querySelector("[aria-current]")?.removeAttribute("aria-current");
  const current = list.querySelector(`[data-node="${node}"]`);
  shownNode = node;
  if (!(current instanceof HTMLElement)) return;
  current.ariaCurrent = "true";
  // Only the list scrolls, never the page, and it shows more of what follows than of what led here.
  const top = current.offsetTop - list.scrollTop;
  if (isNew && (top < 0 || top > list.clientHeight / 2)) list.scrollTop = current.offsetTop - list.clientHeight / 4;
}

/** @param {string} text */
function labelText(text) {
  const characters = [...text];
  const shown = characters.slice(0, LONGEST_LABEL);
  const width = shown.reduce((sum, character) => sum + (character > "~" ? 1 : 0.62), 0);
  return svg("text", { "font-size": Math.min(19, 37 / width).toFixed(1) }, shown.join(""));
}

/** What the tree puts on the board. @param {Picture} picture @param {Tree | undefined} tree */
export function boardNotes(picture, tree) {
  const { branches = [], signs = [] } = tree ?? {};
  const stoneAt = new Map(picture.stones.map(({ point, side }) => [point, side]));
  const branchAt = new Map(branches.map((branch) => [branch.point, branch]));
  const signed = new Set(signs.map(({ point }) => point));
  return [
    ...branches.map(({ point, side, label, elsewhere }, index) => draw.at(picture, point,
      svg("g", { class: `branch on-${side} ${elsewhere ? "elsewhere" : ""} ${index === 0 && !elsewhere ? "main" : ""}` },
        svg("circle", { r: label || signed.has(point) ? 18 : 9 }), !signed.has(point) && label && labelText(label)))),
    ...signs.map(({ point, kind, text }) => {
      const ground = stoneAt.get(point) ?? branchAt.get(point)?.side ?? "wood";
      return draw.at(picture, point, svg("g", { class: `note on-${ground}` },
        kind === "label" && ground === "wood" && svg("circle", { r: 15 }),
        kind === "label" ? labelText(text) : svg("path", { d: SIGN_PATHS[kind] })));
    }),
  ];
}
