// Joins the parts: each state from the program is shown, and each click or key becomes a command.

import { Board } from "./board.js";
import { commandFor, pictureFor, showCoach, toolInHand } from "./coach.js";
import { acceptRecords, causeOf, closeDialogs, openDialog, setUpDialogs } from "./dialogs.js";
import { find, findAll, isHeld } from "./dom.js";
import { reportChanges, toast } from "./feedback.js";
import { showHome } from "./home.js";
import { Link, recover } from "./link.js";
import { showPanel } from "./panel.js";
import { ScoreSheet } from "./scores.js";
import { say, speak } from "./words.js";

/** These mean something only on the board that the player saw. */
const TIED_TO_BOARD = ["place", "choose", "play_line", "next_puzzle"];

const link = new Link(show, (reachable) => {
  find("#offline").hidden = reachable;
  document.body.classList.toggle("offline", !reachable);
});
const scores = new ScoreSheet((sheet) => board.showHeat(sheet));
const board = new Board(find("#board"), {
  pick: (point) => send(commandFor(link.state?.game ? toolInHand(link.state.game) : "move", point)),
  look: (point) => scores.look(point),
  choose(point) {
    find("#confirm").hidden = !point;
    if (point) find("#confirm").textContent = say("place_at", { point });
  },
});

/** @param {unknown} error */
function complain(error) {
  toast(causeOf(error));
}

/** @param {Command} command */
function send(command) {
  const revision = TIED_TO_BOARD.includes(command.command) ? link.state?.revision : undefined;
  return link.send({ ...command, revision }).catch(complain);
}

/** @param {State} state */
function showOptions({ language, settings, warnings }) {
  const other = language === "en" ? "zh" : "en";
  const button = find("#language");
  button.lang = other;
  button.textContent = { en: "English", zh: "中文" }[other];
  button.dataset.fields = JSON.stringify({ language: other });
  for (const name of /** @type {const} */ (["sound", "move_numbers"])) {
    find(`#${name}`).ariaPressed = String(settings[name]);
    find(`#${name}`).dataset.fields = JSON.stringify({ [name]: !settings[name] });
  }
  find("#warnings").hidden = warnings.length === 0;
  if (find("#warning-text").textContent !== warnings.join("\n")) find("#warning-text").textContent = warnings.join("\n");
}

/** @param {Game} game @param {State} state */
function showBoard(game, { settings }) {
  showCoach(game, send);
  board.show(pictureFor(game), settings.move_numbers);
  showPanel(game);
}

/** @param {Game | null} game @param {boolean} insist Even if another control has it. */
function takeFocus(game, insist) {
  const holder = document.activeElement;
  if (!insist && holder !== document.body && !holder?.closest("[hidden]")) return;
  // Off the board, the arrow keys step through the moves.
  if (game?.mode === "replay" || game?.mode === "review") find("#headline").focus({ preventScroll: true });
  else if (game) board.focus();
  else find("#welcome").focus();
}

/** @param {State} state @param {State | undefined} previous */
function show(state, previous) {
  const { game } = state;
  const focused = document.activeElement;
  if (state.language !== previous?.language) speak(state.language);
  document.body.hidden = false;
  document.title = game ? `${game.headline} · inarow` : "inarow";
  find("#home").hidden = Boolean(game);
  find("#table").hidden = find("#new-game").hidden = !game;
  showOptions(state);
  if (game) {
    showBoard(game, state);
    reportChanges(game, previous?.game, state.settings.sound);
  } else {
    showHome(state, send);
  }
  scores.update(state).catch(complain);
  if (!previous) return takeFocus(game, true);

  const moved = game?.mode !== previous.game?.mode;
  if (moved) {
    scrollTo(0, 0);
    board.forgetTap();
  }
  // The keyboard is never left on a control that has gone.
  if (moved || !focused?.isConnected || focused.closest("[hidden]")) takeFocus(game, moved);
  if (game && !history.state) history.pushState("board", "");
  if (state.run !== previous.run && previous.game && !game) recover(link, previous.game).catch(complain);
}

/** @param {MouseEvent} event */
function onClick({ target }) {
  const control = target instanceof Element && target.closest("[data-command], [data-opens]");
  if (!control || control.ariaDisabled === "true" || !link.state) return;
  const opens = control.getAttribute("data-opens");
  if (opens) {
    openDialog(opens, link.state).catch(complain);
    return;
  }
  closeDialogs();
  const command = control.getAttribute("data-command") ?? "";
  // After these, the next thing to do is on the board.
  if (["choose", "try_again", "next_puzzle", "start"].includes(command)) board.focus();
  send({ command, ...JSON.parse(control.getAttribute("data-fields") ?? "{}") });
}

/** A key presses the visible button that lists it. @param {KeyboardEvent} event */
function onKey(event) {
  if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
  if (document.querySelector("dialog[open]") || isHeld(event)) return;
  const button = findAll("[aria-keyshortcuts]").find((candidate) =>
    !candidate.closest("[hidden]") && candidate.ariaKeyShortcuts?.toLowerCase().split(" ").includes(event.key.toLowerCase()));
  if (!button) return;
  event.preventDefault();
  button.click();
}

function setUpTheme() {
  const system = matchMedia("(prefers-color-scheme: dark)");
  const isDark = () => (localStorage.getItem("theme") ?? (system.matches ? "dark" : "light")) === "dark";
  const apply = () => {
    document.documentElement.dataset.theme = isDark() ? "dark" : "light";
    find("#theme").ariaPressed = String(isDark());
  };
  find("#theme").addEventListener("click", () => {
    // Choosing what the system has means following the system again.
    if (isDark() === system.matches) localStorage.setItem("theme", isDark() ? "light" : "dark");
    else localStorage.removeItem("theme");
    apply();
  });
  system.addEventListener("change", apply);
  apply();
}

function showAgain() {
  if (link.state) show(link.state, link.state);
}

setUpTheme();
setUpDialogs(link, toast);
acceptRecords((record) => link.upload(record).catch(complain));
document.addEventListener("click", onClick);
document.addEventListener("keydown", onKey);
window.addEventListener("popstate", () => !history.state && send({ command: "leave" }));
find("#confirm").addEventListener("click", () => board.confirm());
find("#tool").addEventListener("change", showAgain);
find("#step").addEventListener("input", () => send({ command: "go_to", step: find("#step", HTMLInputElement).value }));
find("#heat").addEventListener("click", () => {
  scores.shown = !scores.shown;
  showAgain();
});
link.follow();
