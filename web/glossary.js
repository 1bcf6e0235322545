// The glossary, the rules in brief, and the links from a remark's terms.

import { find, html, svg } from "./dom.js";
import * as draw from "./drawing.js";
import { ask } from "./link.js";

/** @returns {Promise<Glossary>} */
async function load() {
  return (await ask("glossary")).json();
}

/** @param {Picture} board */
function diagram(board) {
  const { width, height, cells, stones, marks, forbidden } = board;
  const viewBox = `${-draw.STEP * 0.6} ${-draw.STEP * 0.6} ${(width + 0.2) * draw.STEP} ${(height + 0.2) * draw.STEP}`;
  return svg("svg", { class: cells ? "paper cells" : "wood", viewBox, "aria-hidden": true }, ...draw.grid(board),
    ...stones.map(({ point, side }) => draw.at(board, point, draw.stone(cells, side))),
    ...marks.map((mark) => draw.at(board, mark.point, draw.marker(board, mark))),
    ...Object.keys(forbidden).map((point) => draw.at(board, point, draw.forbiddenSign())));
}

/** Opens at the term that `control` names, if it does. @param {Element} control */
export async function prepareGlossary(control) {
  const { terms } = await load();
  const wanted = control.getAttribute("data-term");
  const entries = terms.map(({ id, name, meaning, board }) =>
    html("li", { "aria-current": id === wanted }, board && diagram(board), html("h3", {}, name), html("p", {}, meaning)));
  find("#terms").replaceChildren(...entries);
  entries[Math.max(0, terms.findIndex(({ id }) => id === wanted))].scrollIntoView({ block: "center" });
}

export async function showRules() {
  const { rules } = await load();
  find("#rules").replaceChildren(...rules.flatMap(({ game, rule }) => [html("dt", {}, game), html("dd", {}, rule)]));
}

/** A link, since a button cannot break over two lines. @param {string} term @param {string} text */
function termLink(term, text) {
  const link = html("a", { class: "term", href: "#", "data-opens": "glossary", "data-term": term }, text);
  link.addEventListener("click", (event) => event.preventDefault());
  return link;
}

/** @param {Game["linked_remarks"][number]} pieces */
export function linkedRemark(pieces) {
  return html("p", {}, ...pieces.map(({ text, term }) => (term ? termLink(term, text) : text)));
}
