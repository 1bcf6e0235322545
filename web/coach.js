// The parts of the panel that belong to analysis, review and puzzles.

import { sideName } from "./board.js";
import { commandButton, fill, find, html, options } from "./dom.js";
import { winRateGraph } from "./graph.js";
import { ruleChoices, say } from "./words.js";

const PUZZLE_RULES = ["gomoku", "renju"];
const PUZZLE_LENGTHS = [2, 3, 4, 5, 6, 7];

/** What a click on the board does. Only an analysis offers a choice. @param {Game} game */
export function toolInHand(game) {
  return game.mode === "analysis" ? find("#tool :checked", HTMLInputElement).value : "move";
}

/** @param {string} tool @param {string} point @returns {Command} */
export function commandFor(tool, point) {
  if (tool === "move") return { command: "place", point };
  if (tool === "ask") return { command: "why_not", point };
  return { command: "set_point", point, side: tool === "erase" ? null : tool };
}

/** The picture, with the stone that the tool would place as the one to preview. @param {Game} game @returns {Picture} */
export function pictureFor(game) {
  const tool = toolInHand(game);
  if (tool === "move") return game.board;
  if (tool === "black" || tool === "white") return { ...game.board, open: true, to_move: tool };
  return { ...game.board, open: false };
}

/** @param {NonNullable<Game["lines"]>} lines */
function bestMoves(lines) {
  return html("ol", { class: "lines", "aria-label": say("best_moves") }, ...lines.map(({ moves, win_rate, worth }, line) => {
    const button = commandButton({ command: "play_line", line }, {},
      html("span", { class: "rank" }, String(line + 1)), html("b", {}, moves[0]),
      html("small", {}, moves.slice(1).join(" ")), html("b", {}, worth));
    button.style.setProperty("--share", `${100 * win_rate}%`);
    return html("li", {}, button);
  }));
}

/** @param {Review} review @param {Picture} board */
function findings(review, board) {
  return [
    winRateGraph(review, sideName(board.cells, "black")),
    html("ol", { class: "lessons", "aria-label": say("turning_points") }, ...review.lessons.map(({ label, decisive }, lesson) =>
      html("li", {}, commandButton({ command: "show_lesson", lesson },
        { class: decisive ? "decisive" : null, "aria-current": lesson === review.lesson }, label)))),
    review.news && html("p", {}, review.news),
    html("small", { class: board.open ? "withheld" : null }, say("ask_any_point")),
  ];
}

/** @param {NonNullable<Game["puzzles"]>} puzzles @param {(command: Command) => void} send */
function puzzleChoice({ game, moves, solved, total, tally }, send) {
  const rule = html("select", { "aria-label": say("rule") },
    ...options([["", say("any_rule")], ...ruleChoices().filter(([name]) => PUZZLE_RULES.includes(name))], game ?? ""));
  const length = html("select", { "aria-label": say("length") }, ...options([["", say("any_length")]], ""),
    ...options(PUZZLE_LENGTHS.map((count) => [count, say("win_in", { moves: count })]), moves ?? ""));
  const filter = html("div", { class: "fields" }, rule, length);
  filter.addEventListener("change", () => send({ command: "filter", game: rule.value || null, moves: length.value || null }));
  return [filter, html("progress", { max: total, value: solved, "aria-label": say("progress_bar") }), html("small", {}, tally)];
}

/** @param {Game} game @param {(command: Command) => void} send */
export function showCoach({ mode, board, lines, review, puzzles }, send) {
  find("#tool").hidden = mode !== "analysis";
  if (mode !== "analysis") find("#tool [value=move]", HTMLInputElement).checked = true;
  for (const side of /** @type {const} */ (["black", "white"])) {
    find(`#tool [value=${side}] + span`).textContent = sideName(board.cells, side);
  }
  fill(find("#coach"), [mode, lines, review, puzzles, board.open], () => [
    mode === "analysis" && bestMoves(lines ?? []), ...(review ? findings(review, board) : []), ...(puzzles ? puzzleChoice(puzzles, send) : []),
  ]);
}
