// What stands beside the board: the players, the state of play, and the commands on offer.

import { commandButton, fill, find, html, icon, options } from "./dom.js";
import { sample } from "./drawing.js";
import { sideName } from "./board.js";
import { linkedRemark } from "./glossary.js";
import { numberChoice, showOpening } from "./opening.js";
import { lessonButton } from "./practice.js";
import { gameChoices, say } from "./words.js";

/** Each is a command, its icon, and its key if it has one. Its label has the command's name. */
const TOOLS = [
  ["undo", "undo", "U"], ["redo", "redo", "R"], ["hint", "hint", "H"], ["move_now", "now", "M"],
  ["swap_sides", "swap", "C"], ["pass", "last", "P"], ["offer_draw", "", "="], ["resign", "flag", "G"],
  ["show_solution", "flag"], ["set_to_move", "swap"],
  ["clear", "close"], ["play_on", "play"], ["next_puzzle", "next"], ["next_line", "next"],
];
/** A mode always shows all of its tools, working or not, so that none slides under the pointer. */
const TOOLS_OF_MODE = {
  play: ["undo", "redo", "hint", "move_now", "swap_sides", "pass", "offer_draw", "resign"],
  replay: ["play_on"],
  analysis: ["set_to_move", "clear", "play_on"],
  review: /** @type {string[]} */ ([]),
  drill: ["show_solution", "next_line"],
  puzzle: ["hint", "show_solution", "next_puzzle"],
};
/** These stand with the words that they follow from, and the first is the one to suggest. */
const OFFERS = [
  ["review", "review", "E"], ["try_again", "", "T"], ["show_answer", "hint", "Escape"],
  ["close_question", "back", "Escape"], ["show_played"], ["show_better"], ["keep_line", "tree", "K"],
];

/** Keys with their labels, for the help. */
export const SHORTCUTS = [
  ...[...TOOLS, ...OFFERS].filter(([, , key]) => key && key !== "Escape").map(([name, , key]) => [key, name]),
  ["F", "show_defences"], ["T", "show_threat"], ["P", "show_proof"],
  ["Y", "analyse"], ["Q", "explorer"], ["N", "new_game"], ["V", "heat_map"], ["#", "move_numbers"], ["J", "teaching"], ["/", "glossary"], ["B", "sound"], ["L", "language"],
  ["←", "step_back"], ["→", "step_forward"],
];

/** @param {Game} game @param {string[]} control @param {boolean} [suggested] */
function controlButton(game, [name, picture, key], suggested) {
  const side = game.board.to_move === "black" ? "white" : "black";
  const button = commandButton({ command: name, ...(name === "set_to_move" && { side }) },
    { class: suggested ? "primary" : null, "aria-disabled": !game.commands[name], "aria-keyshortcuts": key },
    name === "offer_draw" ? html("span", { class: "icon", "aria-hidden": true }, "½") : picture && icon(picture),
    html("span", {}, say(name === "close_question" && game.tool ? "close_tool" : name)));
  // The second half of a double click would pass for the other player too, and end the game.
  if (name === "pass") button.addEventListener("click", (event) => event.detail > 1 && event.stopPropagation());
  if (name === "resign") {
    delete button.dataset.command;
    button.dataset.opens = "resign";
  }
  return button;
}

/** @param {Game} game */
function isPuzzleDone({ mode, steps, tone }) {
  return mode === "puzzle" && Boolean(steps) && tone !== "bad";
}

/** @param {Game} game */
function offers(game) {
  const isUntouchedPuzzle = game.mode === "puzzle" && !game.steps && game.moves.length === 0;
  if (game.mode === "lesson" || isUntouchedPuzzle) return [];
  const { suggestion, choices = [], most_number, commands } = game;
  const listed = OFFERS.filter(([name]) => (name === "keep_line" ? game.tool !== "lines" && commands[name] : name in commands));
  return [
    ...choices.map(({ choice, name }) => commandButton({ command: "choose", choice }, { class: choice === "play_anyway" ? null : "primary" }, html("span", {}, name))),
    ...(most_number ? numberChoice(most_number) : []),
    ...listed.map((control, index) => controlButton(game, control, index === 0 && !isPuzzleDone(game))),
    game.mode === "play" && "review" in commands && commandButton({ command: "rematch" }, {}, icon("again"), say("play_again")),
    suggestion && commandButton({ command: "rematch", level: suggestion.level }, {}, say("try_level", suggestion)),
  ];
}

/** Whether the tool has no use in this kind of game. @param {Game} game @param {string} name */
function isLeftOut({ setup, board }, name) {
  if (name === "move_now") return setup?.two_players;
  if (name === "offer_draw") return board.cells || !setup?.two_players;
  return name === "pass" && board.cells;
}

/** @param {Game} game */
function tools(game) {
  const { mode } = game;
  if (mode === "lesson") return [lessonButton(game)];
  return TOOLS
    .filter(([name]) => TOOLS_OF_MODE[mode].includes(name) && !isLeftOut(game, name))
    .map((control) => controlButton(game, control, control[0] === "next_line" ? game.drill?.line_done : control[0] === "next_puzzle" && isPuzzleDone(game)));
}

/** @param {Game} game @param {Player} player */
function playerCard({ board, setup }, player) {
  const clock = ["clock", setup?.clock ? "limited" : "", player.short_of_time ? "short" : ""].join(" ");
  return html("li", { class: player.to_act ? "active" : null },
    player.has_side ? sample(board.cells, player.side) : html("span", { class: "sample undecided", "aria-hidden": true }, "?"),
    html("div", {},
      player.has_side && html("span", { class: "unseen" }, sideName(board.cells, player.side)),
      html("b", {}, player.name), player.level && html("small", {}, player.level)),
    html("span", { class: clock }, player.clock));
}

/** @param {Game} game */
function showStatus(game) {
  const { headline, remarks, thinking, suggestion, mode } = game;
  find("#status").dataset.tone = game.tone;
  find("#status").classList.toggle("busy", Boolean(thinking));
  find("#headline").textContent = headline;
  fill(find("#remarks"), [remarks, thinking, suggestion], () => [
    ...game.linked_remarks.map(linkedRemark),
    suggestion && html("p", {}, suggestion.text),
    thinking && mode === "review" && html("progress", { max: 100, value: thinking.percent, "aria-label": say("progress_bar") }),
    thinking && thinking.depth > 0 &&
      html("small", {}, say("progress", { depth: thinking.depth, nodes: thinking.nodes.toLocaleString("en") })),
  ]);
  fill(find("#offers"), [game.commands, game.tool, game.choices, game.most_number, game.setup, suggestion, game.tone, game.moves.length > 0], () => offers(game));
}

/** @param {Game} game */
function showStepper({ mode, steps: line, commands }) {
  find("#stepper").hidden = mode === "play" || mode === "drill";
  const steps = line ?? { at: 0, count: 0 };
  const slider = find("#step", HTMLInputElement);
  slider.disabled = !line;
  slider.max = String(steps.count);
  if (!slider.matches(":active")) slider.value = String(steps.at);
  find("#step-name").textContent = line ? `${line.name ?? ""} ${line.at}/${line.count}` : "–";
  find("#last").dataset.fields = JSON.stringify({ step: steps.count });
  /** @type {[string, boolean | undefined][]} */
  const buttons = [["first", steps.at > 0], ["previous", commands.undo], ["next", commands.redo], ["last", steps.at < steps.count]];
  for (const [id, works] of buttons) find(`#${id}`).ariaDisabled = String(!works);
}

/** @param {string} rule @param {boolean} assumed @param {(command: Command) => void} send */
function ruleChoice(rule, assumed, send) {
  const choice = html("select", {}, ...options(gameChoices(), rule));
  choice.addEventListener("change", () => {
    send({ command: "set_rule", game: choice.value });
    // The next state shows the new rule, unless the record cannot be read under it.
    choice.value = rule;
  });
  return html("label", { class: assumed ? "assumed" : null }, html("span", {}, say(assumed ? "rule_assumed" : "rule")), choice);
}

/** @param {NonNullable<Game["record"]>} record @param {string} rule @param {(command: Command) => void} send */
function recordCard({ pick, game_count: count, details, warnings, rule_assumed }, rule, send) {
  const turnTo = (/** @type {number} */ other, /** @type {string} */ picture, /** @type {string} */ label) =>
    commandButton({ command: "pick", pick: other }, { "aria-label": say(label), "aria-disabled": other < 1 || other > count }, icon(picture));
  return [
    count > 1 && html("div", { class: "stepper" },
      turnTo(pick - 1, "back", "previous_game"), say("game_of", { pick, count }), turnTo(pick + 1, "next", "next_game")),
    ruleChoice(rule, rule_assumed, send),
    details.length > 0 && html("small", {}, details.join(" · ")),
    ...warnings.map((warning) => html("p", { class: "fault" }, warning)),
  ];
}

/** Under the name of a study. @param {Game} game */
function subtitle({ title, lesson, drill, puzzles }) {
  if (puzzles && !puzzles.difficulty) return "";
  return lesson?.place ?? drill?.study?.name ?? [title, puzzles?.difficulty].filter(Boolean).join(" · ");
}

/** @param {Game} game @param {(command: Command) => void} send */
export function showPanel(game, send) {
  const { mode, board, commands, players = [], record, moves } = game;
  const study = { analysis: "analysis", review: "review", puzzle: "puzzles", drill: "drill", lesson: "learn", play: "", replay: "" }[mode];
  find("#table").dataset.mode = mode;
  find("#title").textContent = game.lesson?.title ?? (study ? say(study) : game.title);
  find("#rule").textContent = study ? subtitle(game) : record?.rule_assumed ? say("assumed", { rule: game.rule }) : game.rule;
  find("#back").hidden = !commands.back;
  // Escape closes an open question first.
  find("#back").ariaKeyShortcuts = commands.close_question || commands.show_answer ? "" : "Escape";
  find("#export-warning").hidden = mode !== "review" || Boolean(game.review);
  find("#teaching").hidden = mode !== "play";
  find("#analyse").ariaDisabled = String(!commands.analyse);
  fill(find("#players"), [players, board.cells, game.setup], () => players.map((player) => playerCard(game, player)));
  showStatus(game);
  showOpening(game);
  showStepper(game);
  fill(find("#tools"), [mode, commands, board.to_move, game.tone, game.setup], () => tools(game));
  fill(find("#record"), [record, game.setup], () => (record ? recordCard(record, game.setup?.game ?? "", send) : []));
  const list = find("#moves");
  list.hidden = Boolean(study);
  fill(list, moves, () => {
    requestAnimationFrame(() => (list.scrollTop = list.scrollHeight));
    return moves.map((move) => html("li", {}, move));
  });
}
