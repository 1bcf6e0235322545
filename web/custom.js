// The form for a custom game.

import { field, onSubmit } from "./dialogs.js";
import { find, options } from "./dom.js";
import { levelChoices, ruleChoices, say } from "./words.js";

/** @typedef {import("./link.js").Link} Link */

const CLOCKS = ["1+0", "3+2", "5+3", "10+5", "15+10", "30+0", "60+30"];
const FRIEND = "friend";

/** Offers the levels that the board in the form has, and names who may start. @param {string | number} level @param {string | number} opener */
function offerOpponents(level, opener) {
  const value = (/** @type {string} */ name) => field("custom", name).value;
  const levels = levelChoices(value("game") === "gomoku" && ["width", "height", "k"].every((name) => value(name) === "3"));
  const chosen = level === FRIEND ? FRIEND : Math.min(Number(level), levels.length);
  field("custom", "level").replaceChildren(...options([...levels, [FRIEND, say("a_friend")]], chosen));
  const [first, second] = chosen === FRIEND ? [1, 2].map((number) => say("player", { number })) : [say("you"), say("computer")];
  field("custom", "opener").replaceChildren(...options([[1, first], [2, second]], opener));
}

/** @param {Setup} setup */
export function prepareCustom(setup) {
  field("custom", "game").replaceChildren(...options(ruleChoices(), setup.game));
  for (const name of /** @type {const} */ (["width", "height", "k", "opening"])) field("custom", name).value = String(setup[name]);
  const clocks = [...new Set([...CLOCKS, setup.clock])].filter(Boolean).map((clock) => {
    const [minutes, seconds] = clock.split("+");
    return /** @type {[string, string]} */ ([clock, say("time_control", { minutes, seconds })]);
  });
  field("custom", "clock").replaceChildren(...options([["", say("no_clock")], ...clocks], setup.clock));
  offerOpponents(setup.two_players ? FRIEND : setup.level, setup.opener);
}

/** @param {Link} link @param {string} command */
function startCustom(link, command) {
  const { level, ...setup } = Object.fromEntries(new FormData(find("#custom form", HTMLFormElement)));
  return link.send({ command, custom: true, ...setup, ...(level === FRIEND ? { two_players: true } : { level }) });
}

/** @param {Link} link */
export function setUpCustom(link) {
  onSubmit("custom", (button) => startCustom(link, button === field("custom", "analyse") ? "analyse" : "start"));
  find("#custom form").addEventListener("change", ({ target }) => {
    if (target !== field("custom", "opener")) offerOpponents(field("custom", "level").value, field("custom", "opener").value);
  });
}
