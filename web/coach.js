// The parts of the panel that belong to analysis and review.

import { sideName } from "./board.js";
import { commandButton, fill, find, html, icon } from "./dom.js";
import { winRateGraph } from "./graph.js";
import { lessonChoice, puzzleChoice } from "./practice.js";
import { say } from "./words.js";

/** Only an analysis offers a choice of tools, and in its proof a click tries a defence. @param {Game} game */
function offersTools({ mode, tool }) {
  return mode === "analysis" && tool !== "proof";
}

/** What a click on the board does. @param {Game} game */
export function toolInHand(game) {
  return offersTools(game) ? find("#tool :checked", HTMLInputElement).value : "move";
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

/** @param {string[]} moves */
function afterFirst(moves) {
  return moves.slice(1).map((move, index) => `${index + 2}.${move}`).join(" ");
}

/** @param {NonNullable<Game["lines"]>} lines @param {number} count */
function bestMoves(lines, count) {
  const list = html("ol", { class: "lines", "aria-label": say("best_moves") }, ...lines.map(({ moves, win_rate, worth }, line) => {
    const button = commandButton({ command: "play_line", line }, { class: win_rate === 1 ? "whole" : null },
      html("span", { class: "rank" }, String(line + 1)), html("b", {}, moves[0]),
      html("small", {}, afterFirst(moves)), html("b", {}, worth));
    button.style.setProperty("--share", `${100 * win_rate}%`);
    const keep = say("keep_line_of", { point: moves[0] });
    return html("li", {}, button, commandButton({ command: "keep_line", line },
      { class: "keep", "aria-label": keep, title: keep, "aria-keyshortcuts": line === 0 ? "K" : null }, icon("tree")));
  }));
  list.style.setProperty("--rows", String(count));
  return list;
}

/** These stay in place while the lines change, so that a click or an open list is not lost. @param {Game} game */
function showProbes({ mode, tool, commands, line_count }) {
  find("#probes").hidden = mode !== "analysis";
  find("#line-count-field").hidden = tool !== "lines";
  for (const probe of ["defences", "threat", "proof"]) {
    const button = find(`#${probe}`);
    button.ariaPressed = String(tool === probe);
    button.ariaDisabled = String(!commands[`show_${probe}`]);
    button.dataset.command = tool === probe ? "close_question" : `show_${probe}`;
  }
  const choice = find("#line-count", HTMLSelectElement);
  if (line_count && choice.value !== String(line_count) && document.activeElement !== choice) choice.value = String(line_count);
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

/** @param {Game} game @param {(command: Command) => void} send */
export function showCoach(game, send) {
  const { mode, board, lines = [], line_count = 0, tool, review, puzzles, lesson, drill, commands } = game;
  showProbes(game);
  find("#tool").hidden = mode !== "analysis";
  find("#tool", HTMLFieldSetElement).disabled = !offersTools(game);
  if (!offersTools(game)) find("#tool [value=move]", HTMLInputElement).checked = true;
  for (const side of /** @type {const} */ (["black", "white"])) {
    find(`#tool [value=${side}] + span`).textContent = sideName(board.cells, side);
  }
  fill(find("#coach"), [tool, lines, line_count, review, puzzles, lesson, drill, board.open, commands.remove_puzzle, commands.keep_puzzles], () => [
    drill && html("p", {}, drill.tally),
    tool === "lines" && bestMoves(lines, line_count), tool === "defences" && html("small", {}, say("defences_key")),
    ...(review ? findings(review, board) : []),
    commands.keep_puzzles && commandButton({ command: "keep_puzzles" }, {}, icon("puzzle"), say("keep_puzzles")),
    ...(puzzles ? puzzleChoice(puzzles, Boolean(commands.remove_puzzle), send) : []), ...(lesson ? lessonChoice(lesson, send) : []),
  ]);
}
