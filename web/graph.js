// A review's win-rate graph. The dark part is the first player's share, and a click goes to a move.

import { html, svg } from "./dom.js";
import { say } from "./words.js";

const WIDTH = 340;
const HEIGHT = 96;
const PADDING = 9;

/** @param {Review} review @param {string} firstPlayer */
export function winRateGraph({ graph, ply, lessons }, firstPlayer) {
  const gap = (WIDTH - 2 * PADDING) / Math.max(1, graph.length - 1);
  const x = (/** @type {number} */ index) => PADDING + index * gap;
  const y = (/** @type {number} */ index) => PADDING + (1 - graph[index]) * (HEIGHT - 2 * PADDING);
  const outline = `0 ${y(0)} ${graph.map((_, index) => `${x(index)} ${y(index)}`).join(" ")} ${WIDTH} ${y(graph.length - 1)}`;
  const title = say("win_rate_graph", { side: firstPlayer });
  const picture = svg("svg", { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": title },
    svg("path", { class: "share", d: `M${outline}V${HEIGHT}H0z` }),
    svg("path", { class: "even", d: `M0 ${HEIGHT / 2}H${WIDTH}` }),
    svg("path", { class: "here", d: `M${x(ply)} 0V${HEIGHT}` }),
    ...graph.map((rate, index) => svg("rect", {
      class: "column", x: x(index) - gap / 2, width: gap, height: HEIGHT,
      "data-command": "show_move", "data-fields": JSON.stringify({ ply: index }),
    }, svg("title", {}, `${index}: ${Math.round(100 * rate)}%`))),
    ...lessons.map((lesson, index) => svg("circle", {
      class: lesson.decisive ? "turn decisive" : "turn", cx: x(lesson.ply), cy: y(lesson.ply), r: 5.5,
      "data-command": "show_lesson", "data-fields": JSON.stringify({ lesson: index }),
    }, svg("title", {}, lesson.label))));
  return html("figure", { class: "graph" }, picture, html("figcaption", {}, title));
}
