// The start page: a card for each game that starts in one click.

import { commandButton, fill, find, html, icon, options, svg } from "./dom.js";
import * as draw from "./drawing.js";
import { levelChoices, say, vocabulary } from "./words.js";

/**
 * @typedef {object} Vignette
 * @property {number} rows How much of a board it shows.
 * @property {string} stones Black first, then in turn; `x` before a point crosses it out.
 */

/** The cards' pictures, by the ids of the program's presets. @type {Record<string, Vignette | undefined>} */
const VIGNETTES = {
  tictactoe: { rows: 3, stones: "b2 a3 c3 c2 a1" },
  learn: { rows: 3, stones: "h3 i4 i3 j2 j3 k4 k3 i2 l3" },
  gomoku9: { rows: 3, stones: "j2 j3 k3 i2 k2" },
  gomoku15: { rows: 4, stones: "i3 j3 j4 h4 h2 i2 k2 j2 l3" },
  gomoku19: { rows: 5, stones: "j3 k4 k3 l3 j5 i3 j4 j2 l2 m4 h4 i5 n3 g2" },
  renju: { rows: 4, stones: "h2 h3 i2 i4 j3 k3 j4 l4 xj2" },
  "two-players": { rows: 4, stones: "h3 k2 i3 l2 g3 m2 h4 l3" },
};
/** The presets that remember a level of their own. @type {Record<string, string | undefined>} */
const LEVEL_SETTINGS = { tictactoe: "tictactoe_level", gomoku9: "small_level" };
const PLAIN_VIGNETTE = { rows: 4, stones: "i2 j2 j3 k2 k4 k3" };

/** A window on the middle of a board. @param {string} id */
function picture(id) {
  const { rows, stones } = VIGNETTES[id] ?? PLAIN_VIGNETTE;
  const cells = id === "tictactoe";
  const shape = cells ? { width: 3, height: 3, cells } : { width: 19, height: rows + 2, cells };
  const middle = ((shape.width - 1) * draw.STEP) / 2;
  const viewBox = cells
    ? `${middle - 200} -28 400 136`
    : `${middle - 400} ${draw.STEP} 800 ${rows * draw.STEP}`;
  const pieces = stones.split(" ").map((point, index) => point.startsWith("x")
    ? draw.at(shape, point.slice(1), draw.forbiddenSign())
    : draw.at(shape, point, draw.stone(cells, index % 2 === 0 ? "black" : "white")));
  return svg("svg",
    { class: `picture ${cells ? "paper" : "wood"}`, viewBox, preserveAspectRatio: "xMidYMid slice", "aria-hidden": true },
    ...draw.grid(shape), ...pieces);
}

/** @param {string} id @param {string} title */
function face(id, title) {
  return html("button", { "data-preset": id },
    picture(id), html("b", {}, title), html("small", {}, vocabulary().labels[`${id.replace("-", "_")}_about`]));
}

function learnCard() {
  const button = face("learn", say("learn"));
  button.dataset.command = "learn";
  return html("li", {}, button);
}

function customCard() {
  const button = face("custom_game", say("custom_game"));
  button.dataset.opens = "custom";
  return html("li", {}, button);
}

/** @param {State["presets"][number]} preset @param {string} opener @param {(command: Command) => void} send */
function card({ id, title, setup }, opener, send) {
  const button = face(id, title);
  const twoPlayers = setup.two_players || opener === "friend";
  const isTictactoe = setup.game === "tictactoe";
  const setting = LEVEL_SETTINGS[id] ?? "level";
  const level = html("select", { "aria-label": say("level_for", { game: title }), disabled: twoPlayers ? "" : null },
    ...options(twoPlayers ? [["", say("two_players")]] : levelChoices(isTictactoe), setup.level));
  level.addEventListener("change", () => send({ command: "settings", [setting]: Number(level.value) }));
  button.addEventListener("click", () =>
    send({ command: "start", preset: id, ...(twoPlayers ? { two_players: true } : { level: level.value, opener }) }));
  return html("li", {}, button, !setup.two_players && level);
}

/** @param {SavedGame} game */
export function gameSummary({ title, opponent, length }) {
  return [title, opponent, length].join(" · ");
}

/** @param {State} state @param {(command: Command) => void} send */
export function showHome({ presets, unfinished }, send) {
  const opener = find("#opener :checked", HTMLInputElement).value;
  fill(find("#presets"), [presets, opener], () => [learnCard(), ...presets.map((preset) => card(preset, opener, send)), customCard()]);
  fill(find("#unfinished"), unfinished, () => [
    unfinished && commandButton({ command: "resume", id: unfinished.id }, { class: "primary" },
      icon("play"), html("b", {}, say("continue")), html("span", {}, gameSummary(unfinished))),
  ]);
}
