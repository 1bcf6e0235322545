// The start page: a card for each game that starts in one click.

import { commandButton, fill, find, html, icon, options, svg } from "./dom.js";
import * as draw from "./drawing.js";
import { levelChoices, say } from "./words.js";

/**
 * @typedef {object} Preset
 * @property {string} name Of its labels.
 * @property {Partial<Setup>} [setup] Without one, the card opens the form for a custom game.
 * @property {number} rows How much of a board its picture shows.
 * @property {string} stones Black first, then in turn; `x` before a point crosses it out.
 */

/** @type {Preset[]} */
const PRESETS = [
  { name: "tictactoe", setup: { game: "tictactoe" }, rows: 3, stones: "b2 a3 c3 c2 a1" },
  { name: "gomoku15", setup: { game: "gomoku" }, rows: 4, stones: "i3 j3 j4 h4 h2 i2 k2 j2 l3" },
  { name: "gomoku19", setup: { game: "gomoku", width: 19, height: 19 }, rows: 5, stones: "j3 k4 k3 l3 j5 i3 j4 j2 l2 m4 h4 i5 n3 g2" },
  { name: "renju", setup: { game: "renju" }, rows: 4, stones: "h2 h3 i2 i4 j3 k3 j4 l4 xj2" },
  { name: "two_players", setup: { game: "gomoku", width: 19, height: 19, two_players: true }, rows: 4, stones: "h3 k2 i3 l2 g3 m2 h4 l3" },
  { name: "custom_game", rows: 4, stones: "i2 j2 j3 k2 k4 k3" },
];

/** A window on the middle of a board. @param {Preset} preset */
function picture({ name, rows, stones }) {
  const cells = name === "tictactoe";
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

/** @param {Preset} preset */
function levelSetting({ setup }) {
  if (!setup || setup.two_players) return null;
  return setup.game === "tictactoe" ? "tictactoe_level" : "level";
}

/** @param {Preset} preset @param {Settings} settings @param {(command: Command) => void} send */
function card(preset, settings, send) {
  const { name, setup } = preset;
  const button = html("button", { "data-preset": name, "data-opens": setup ? null : "custom" },
    picture(preset), html("b", {}, say(name)), html("small", {}, say(`${name}_about`)));
  const setting = levelSetting(preset);
  if (!setting) {
    if (setup) button.addEventListener("click", () => send({ command: "start", ...setup }));
    return html("li", {}, button);
  }
  const level = html("select", { "aria-label": say("level_for", { game: say(name) }), "data-setting": setting },
    ...options(levelChoices(setting === "tictactoe_level"), settings[setting]));
  level.addEventListener("change", () => send({ command: "settings", [setting]: Number(level.value) }));
  button.addEventListener("click", () => {
    const opener = Number(find("#opener :checked", HTMLInputElement).value);
    send({ command: "start", ...setup, level: Number(level.value), opener });
  });
  return html("li", {}, button, level);
}

/** @param {SavedGame} game */
export function gameSummary({ title, opponent, move_count }) {
  return [title, opponent, move_count === 1 ? say("one_move") : say("move_count", { count: move_count })].join(" · ");
}

/** @param {State} state @param {(command: Command) => void} send */
export function showHome({ settings, unfinished }, send) {
  fill(find("#presets"), [settings.level, settings.tictactoe_level], () =>
    PRESETS.map((preset) => card(preset, settings, send)));
  fill(find("#unfinished"), unfinished, () => [
    unfinished && commandButton({ command: "resume", id: unfinished.id }, { class: "primary" },
      icon("play"), html("b", {}, say("continue")), html("span", {}, gameSummary(unfinished))),
  ]);
}
