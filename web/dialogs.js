// The dialogs: a custom game, records in and out, past games and help.

import { commandButton, find, findAll, html, options, table } from "./dom.js";
import { gameSummary } from "./home.js";
import { Refusal, ask } from "./link.js";
import { SHORTCUTS } from "./panel.js";
import { levelChoices, ruleChoices, say } from "./words.js";

/** @typedef {import("./link.js").Link} Link */

const CLOCKS = ["1+0", "3+2", "5+3", "10+5", "15+10", "30+0", "60+30"];
const FRIEND = "friend";

/** Why a request failed, in the user's language. @param {unknown} error */
export function causeOf(error) {
  return error instanceof Refusal ? error.message : say("offline");
}

/** @param {string} dialog @param {string} name */
function field(dialog, name) {
  return /** @type {HTMLInputElement} */ (find(`#${dialog} [name=${name}]`));
}

/** Closes the dialog if `action` succeeds, and otherwise says why not. @param {string} id @param {(button: unknown) => Promise<void>} action */
function onSubmit(id, action) {
  find(`#${id} form`).addEventListener("submit", async (event) => {
    event.preventDefault();
    try {
      await action(event.submitter);
      find(`#${id}`, HTMLDialogElement).close();
    } catch (error) {
      find(`#${id} .fault`).textContent = causeOf(error);
    }
  });
}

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
function prepareCustom(setup) {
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

function prepareImport() {
  find("#import form", HTMLFormElement).reset();
  field("import", "game").replaceChildren(
    ...options([["", say("as_recorded")], ["tictactoe", say("tictactoe")], ...ruleChoices()], ""));
}

/** @param {Link} link */
function submitImport(link) {
  const overrides = ["game", "size", "pick"].map((name) => [name, field("import", name).value.trim()]);
  const record = field("import", "file").files?.[0] ?? field("import", "text").value;
  return link.upload(record, Object.fromEntries(overrides.filter(([, value]) => value)));
}

async function prepareExport() {
  const position = find("#position", HTMLTextAreaElement);
  position.value = "";
  position.value = await (await ask("export?format=pos")).text();
}

/** @param {SavedGame} game */
function pastGame(game) {
  const { id, result, started } = game;
  return html("li", {},
    html("div", {},
      html("b", {}, result ?? say("unfinished")), " ", html("small", {}, started.slice(0, -3)), html("p", {}, gameSummary(game))),
    !result && commandButton({ command: "resume", id }, { class: "primary" }, say("continue")),
    commandButton({ command: "replay", id }, {}, say("replay")));
}

async function prepareLibrary() {
  const content = find("#library-content");
  content.replaceChildren();
  /** @type {Library} */
  const { games, totals, damaged } = await (await ask("games")).json();
  content.replaceChildren(...damaged.map((cause) => html("p", { class: "fault" }, cause)));
  if (games.length === 0) return content.append(html("p", {}, say("no_saved_games")));
  content.append(
    table(["game", "opponent", "wins", "draws", "losses"].map((id) => say(id)),
      totals.map((row) => [row.title, row.opponent, row.wins, row.draws, row.losses])),
    html("h3", {}, say("games")),
    html("ul", { class: "past" }, ...games.map(pastGame)));
}

function prepareHelp() {
  find("#shortcuts").replaceChildren(...SHORTCUTS.flatMap(([key, label]) =>
    [html("dt", {}, html("kbd", {}, key)), html("dd", {}, say(label))]));
}

/** @param {string} id @param {State} state */
export async function openDialog(id, state) {
  /** @type {Record<string, () => unknown>} */
  const preparations = {
    custom: () => prepareCustom(state.settings.custom),
    import: prepareImport, export: prepareExport, library: prepareLibrary, help: prepareHelp,
  };
  const dialog = find(`#${id}`, HTMLDialogElement);
  const fault = dialog.querySelector(".fields .fault");
  fault?.replaceChildren();
  dialog.showModal();
  try {
    await preparations[id]?.();
  } catch (error) {
    if (!fault) throw error;
    fault.textContent = causeOf(error);
  }
}

export function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

/** @param {Link} link @param {(words: string) => void} tell */
export function setUpDialogs(link, tell) {
  for (const dialog of findAll("dialog")) {
    dialog.append(html("button", { class: "close", "data-closes": "", "data-icon": "close", "data-label": "close" }));
  }
  for (const button of findAll("[data-closes]")) button.addEventListener("click", closeDialogs);
  onSubmit("custom", (button) => startCustom(link, button === field("custom", "analyse") ? "analyse" : "start"));
  find("#custom form").addEventListener("change", ({ target }) => {
    if (target !== field("custom", "opener")) offerOpponents(field("custom", "level").value, field("custom", "opener").value);
  });
  onSubmit("import", () => submitImport(link));
  field("import", "text").addEventListener("input", () => (field("import", "file").value = ""));
  find("#copy").addEventListener("click", async () => {
    const position = find("#position", HTMLTextAreaElement);
    // If the browser denies us the clipboard, the text is left selected for copying by hand.
    position.select();
    await navigator.clipboard.writeText(position.value).then(() => {
      closeDialogs();
      tell(say("copied"));
    }, () => {});
  });
}

/** Opens a record that is dropped or pasted anywhere on the page. @param {(record: Blob | string) => void} open */
export function acceptRecords(open) {
  const outline = (/** @type {boolean} */ shown) => document.body.classList.toggle("dropping", shown);
  const take = (/** @type {Event} */ event, /** @type {DataTransfer | null} */ data) => {
    const isTyping = event.target instanceof Element && event.target.closest("input, textarea");
    const record = data?.files[0] ?? (isTyping ? "" : data?.getData("text"));
    if (!record) return;
    event.preventDefault();
    closeDialogs();
    open(record);
  };
  document.addEventListener("dragover", (event) => {
    event.preventDefault();
    outline(true);
  });
  document.addEventListener("dragleave", () => outline(false));
  document.addEventListener("drop", (event) => {
    outline(false);
    take(event, event.dataTransfer);
  });
  document.addEventListener("paste", (event) => take(event, event.clipboardData));
}
