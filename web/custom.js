// The form for a custom game.

import { field, onSubmit } from "./dialogs.js";
import { find, html, options } from "./dom.js";
import { setUpGallery } from "./gallery.js";
import { levelChoices, openingChoices, ruleChoices, say, vocabulary } from "./words.js";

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

const aboutOpening = html("small", { class: "wide", id: "about-opening" });

function explainOpening() {
  const chosen = field("custom", "opening").value;
  aboutOpening.textContent = vocabulary().opening_rules.find(({ opening }) => opening === chosen)?.about ?? "";
}

/** @param {Setup} setup */
export function prepareCustom(setup) {
  field("custom", "game").replaceChildren(...options(ruleChoices(), setup.game));
  for (const name of /** @type {const} */ (["width", "height", "k"])) field("custom", name).value = String(setup[name]);
  field("custom", "opening").replaceChildren(...options(openingChoices(), setup.opening));
  explainOpening();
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
  find("#custom .fault").before(aboutOpening);
  field("custom", "opening").setAttribute("aria-describedby", aboutOpening.id);
  setUpGallery(link);
  find("#custom form").addEventListener("change", ({ target }) => {
    explainOpening();
    if (target !== field("custom", "opener")) offerOpponents(field("custom", "level").value, field("custom", "opener").value);
  });
}
