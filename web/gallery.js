// The gallery of the 26 openings, from which a game or an analysis starts.

import { closeDialogs, field, onSubmit, openDialog } from "./dialogs.js";
import { find, html, options, svg } from "./dom.js";
import * as draw from "./drawing.js";
import { levelChoices, openingChoices, say, vocabulary } from "./words.js";

/** @typedef {import("./link.js").Link} Link */

const BOARD = { width: 15, height: 15, cells: false };
const FRIEND = "friend";

/** The 5x5 in the middle of the board. @param {string[]} moves */
function picture(moves) {
  const stones = moves.map((point, index) => {
    const piece = draw.stone(false, index % 2 === 0 ? "black" : "white");
    piece.append(svg("text", { class: "number" }, String(index + 1)));
    return draw.at(BOARD, point, piece);
  });
  const { x, y } = draw.locate(BOARD, moves[0]);
  const reach = 2.6 * draw.STEP;
  return svg("svg", { class: "wood", viewBox: `${x - reach} ${y - reach} ${2 * reach} ${2 * reach}`, "aria-hidden": true },
    ...draw.grid(BOARD), ...stones);
}

/** @param {Vocabulary["openings"][number]} opening @param {string} chosen */
function card({ code, title, moves, tradition }, chosen) {
  return html("label", {},
    html("input", { type: "radio", name: "from", value: code, checked: code === chosen ? "" : null }),
    picture(moves), html("b", {}, title), html("small", {}, tradition));
}

/** @param {string} name @param {string} label @param {[string | number, string][]} choices @param {string | number} chosen */
function choice(name, label, choices, chosen) {
  return html("label", { class: "third" }, html("span", {}, say(label)), html("select", { name }, ...options(choices, chosen)));
}

/** What was chosen the last time stays chosen. @param {Settings} settings */
function prepareGallery(settings) {
  const form = find("#gallery form", HTMLFormElement);
  const { from = "D1", opening = "free", level = settings.level, opener = 1 } = Object.fromEntries(new FormData(form));
  const { openings, tradition_note } = vocabulary();
  const families = [...new Set(openings.map(({ family }) => family))].map((name) =>
    html("fieldset", {}, html("legend", {}, name),
      ...openings.filter(({ family }) => family === name).map((one) => card(one, String(from)))));
  form.replaceChildren(
    html("div", { class: "openings" }, html("small", {}, tradition_note), ...families),
    html("div", { class: "fields" },
      choice("opening", "opening_rule", openingChoices(true), String(opening)),
      choice("level", "opponent", [...levelChoices(false), [FRIEND, say("a_friend")]], String(level)),
      choice("opener", "who_starts", [], ""),
      html("p", { class: "fault wide", role: "alert" }),
      html("button", { class: "primary" }, say("play_opening")),
      html("button", { name: "analyse" }, say("analyse"))));
  nameOpeners(String(opener));
  find("#gallery input:checked").focus();
}

/** @param {string} chosen */
function nameOpeners(chosen) {
  const [first, second] = field("gallery", "level").value === FRIEND
    ? [1, 2].map((number) => say("player", { number }))
    : [say("you"), say("computer")];
  field("gallery", "opener").replaceChildren(...options([[1, first], [2, second]], chosen));
}

/** Adds the dialog, and its door on the start page. @param {Link} link */
export function setUpGallery(link) {
  const form = html("form");
  const close = html("button", { class: "close", "data-icon": "close", "data-label": "close" });
  document.body.append(html("dialog", { id: "gallery", "aria-labelledby": "gallery-title" },
    html("h2", { id: "gallery-title", "data-say": "gallery" }), form, close));
  const door = html("button", { id: "gallery-door", "data-icon": "heat" },
    html("b", { "data-say": "gallery" }), html("small", { "data-say": "gallery_about" }));
  find(".doors [data-command=analyse]").after(door);

  door.addEventListener("click", () => openDialog("gallery", () => link.state && prepareGallery(link.state.settings)));
  close.addEventListener("click", closeDialogs);
  form.addEventListener("change", ({ target }) => {
    if (target === field("gallery", "level")) nameOpeners(field("gallery", "opener").value);
  });
  onSubmit("gallery", (button) => {
    const { level, ...setup } = Object.fromEntries(new FormData(form));
    const command = button === field("gallery", "analyse") ? "analyse" : "start";
    return link.send({ command, ...setup, ...(level === FRIEND ? { two_players: true } : { level }) });
  });
}
