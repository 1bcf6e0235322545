// The parts of the panel that belong to puzzles and lessons.

import { commandButton, html, icon, options } from "./dom.js";
import { ruleChoices, say } from "./words.js";

const PUZZLE_RULES = ["gomoku", "renju"];

/** @param {string} name @param {string} label @param {string} any @param {[string | number, string][]} choices @param {string | number | null} chosen */
function choice(name, label, any, choices, chosen) {
  return html("select", { name, "aria-label": say(label) }, ...options([["", say(any)], ...choices], chosen ?? ""));
}

/** @param {string} name @param {boolean} isTicked */
function tick(name, isTicked) {
  return html("label", { class: "tick" }, html("input", { type: "checkbox", name, checked: isTicked ? "" : null }), html("span", {}, say(`${name}_puzzles`)));
}

/** @param {PuzzleChoice} puzzles @param {boolean} isOwn @param {(command: Command) => void} send */
export function puzzleChoice(puzzles, isOwn, send) {
  const { solved, total, tally } = puzzles;
  const filter = html("form", { class: "fields" },
    choice("kind", "puzzle_kind", "any_kind", puzzles.kinds, puzzles.kind),
    choice("grade", "difficulty", "any_difficulty", puzzles.grades, puzzles.grade),
    choice("game", "rule", "any_rule", ruleChoices().filter(([name]) => PUZZLE_RULES.includes(name)), puzzles.game),
    choice("moves", "length", "any_length", puzzles.lengths.map((moves) => [moves, say("win_in", { moves })]), puzzles.moves),
    tick("own", puzzles.own), tick("failed", puzzles.failed));
  filter.addEventListener("change", () => {
    const given = new FormData(filter);
    const chosen = Object.fromEntries([...given].filter(([, value]) => value));
    send({ command: "filter", ...chosen, own: given.has("own"), failed: given.has("failed") });
  });
  return [
    isOwn && commandButton({ command: "remove_puzzle" }, {}, icon("bin"), say("remove_puzzle")),
    filter, html("progress", { max: total, value: solved, "aria-label": say("progress_bar") }), html("small", {}, tally),
  ];
}

/** @param {LessonPlace} lesson @param {(command: Command) => void} send */
export function lessonChoice({ id, all }, send) {
  const list = html("select", { "aria-label": say("lesson") },
    ...options(all.map((one, index) => [one.id, `${index + 1}. ${one.title}${one.finished ? " ✓" : ""}`]), id));
  list.addEventListener("change", () => send({ command: "learn", lesson: list.value }));
  return [list, html("progress", { max: all.length, value: all.filter(({ finished }) => finished).length, "aria-label": say("progress_bar") })];
}

/** A learner is offered one thing to do at a time. @param {Game} game */
export function lessonButton({ tone, commands }) {
  /** @param {Command} command @param {string} picture @param {string} label @param {string} [key] */
  const button = (command, picture, label, key) =>
    commandButton(command, { class: tone === "plain" ? null : "primary", "aria-keyshortcuts": key }, icon(picture), html("span", {}, say(label)));
  if (tone === "bad") return button({ command: "try_again" }, "again", "try_again", "T");
  if (tone !== "won") return button({ command: "hint" }, "hint", "hint", "H");
  if (commands.next_board) return button({ command: "next_board" }, "next", "next_board");
  return button({ command: "start", preset: "gomoku9" }, "play", "lets_play");
}
