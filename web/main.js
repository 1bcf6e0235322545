// Joins the parts: each state from the program is shown, and each click or key becomes a command.

import { Board } from "./board.js";
import { commandFor, pictureFor, showCoach, toolInHand } from "./coach.js";
import { CollectionDialog } from "./collection.js";
import { prepareCustom, setUpCustom } from "./custom.js";
import { closeDialogs, openDialog, setUpDialogs } from "./dialogs.js";
import { find, findAll, isHeld } from "./dom.js";
import { flushComment, setUpEditor, showEditor, signCommand, signInHand } from "./editor.js";
import { Explorer } from "./explorer.js";
import { prepareExport, setUpExport } from "./export.js";
import { notify, reportChanges, toast } from "./feedback.js";
import { prepareGlossary } from "./glossary.js";
import { prepareHelp, prepareLanguages, setUpTheme, showOptions } from "./header.js";
import { showHome } from "./home.js";
import { forgetAddress, openAddress, prepareImport, setUpImport } from "./import.js";
import { prepareLibrary, setUpBackup } from "./library.js";
import { Link, causeOf, wayBackTo } from "./link.js";
import { showPanel } from "./panel.js";
import { ScoreSheet } from "./scores.js";
import { prepareNaming, prepareStudies, setUpStudies } from "./studies.js";
import { boardNotes } from "./tree.js";
import { say, speak } from "./words.js";

/** These mean something only on the board that the player saw. */
const TIED_TO_BOARD = ["place", "choose", "play_line", "next_puzzle", "remove_puzzle", "next_board", "delete_branch", "name_number", "pass", "offer_draw"];

/** What fills each dialog in as it opens. @type {Record<string, ((state: State, control: Element) => unknown) | undefined>} */
const PREPARATIONS = {
  custom: ({ settings }) => prepareCustom(settings.custom),
  glossary: (_, control) => prepareGlossary(control),
  collection: () => collection.prepare(),
  import: prepareImport, export: prepareExport, library: prepareLibrary, help: prepareHelp, languages: prepareLanguages,
  studies: prepareStudies, naming: prepareNaming,
};

const link = new Link(show, showReach);
const scores = new ScoreSheet((sheet) => board.showHeat(sheet));
const explorer = new Explorer(link, send, complain);
const collection = new CollectionDialog(() => explorer.refresh(), ({ game, width, height, k }) => {
  closeDialogs();
  explorer.show(true);
  send({ command: "analyse", game, width, height, k });
});
const board = new Board(find("#board"), {
  pick: (point) => send(commandAt(point)),
  look: (point) => scores.look(point),
  choose(point) {
    find("#confirm").hidden = !point;
    if (point) find("#confirm").textContent = say("place_at", { point });
  },
});

/** What a click on the board asks for. @param {string} point @returns {Command} */
function commandAt(point) {
  const game = link.state?.game;
  if (signInHand()) return signCommand(point);
  // A child taps the board to go on, as readily as a button.
  if (game?.mode === "lesson" && game.tone !== "plain") return { command: game.tone === "bad" ? "try_again" : "next_board" };
  // A saved game's replay takes no moves, but its branches can be followed.
  const branch = game?.mode === "replay" && game.tree?.branches.find((one) => one.point === point);
  return branch ? { command: "go_to_node", node: branch.node } : commandFor(game ? toolInHand(game) : "move", point);
}

/** @param {unknown} error */
function complain(error) {
  toast(causeOf(error));
}

/** @param {Command} command */
function send(command) {
  flushComment();
  const revision = TIED_TO_BOARD.includes(command.command) ? link.state?.revision : undefined;
  return link.send({ ...command, revision }).catch(complain);
}

/** @param {boolean} reachable */
function showReach(reachable) {
  const { state } = link;
  const banner = find("#offline");
  banner.hidden = reachable;
  document.body.classList.toggle("offline", !reachable);
  if (reachable || !state) return;
  const words = say(!state.game ? "offline" : state.game.saved ? "offline_saved" : "offline_unsaved");
  if (banner.textContent !== words) banner.textContent = words;
}

/** The question lasts only as long as there is a game to resign. @param {Game | null} game @param {Game | null | undefined} before */
function showResignation(game, before) {
  if (!game?.commands.resign || game.resigner !== before?.resigner) find("#resign", HTMLDialogElement).close();
  find("#resign-title").textContent = say(game?.setup?.two_players ? "resign_for" : "resign_question", { who: game?.resigner ?? "" });
}

/** @param {Game} game @param {State} state */
function showBoard(game, { settings }) {
  showCoach(game, send);
  showEditor(game);
  board.confirmsTaps = game.mode !== "lesson";
  board.show(signInHand() ? { ...game.board, open: false } : pictureFor(game), settings.move_numbers);
  board.showNotes([game.tree?.branches, game.tree?.signs], () => boardNotes(game.board, game.tree));
  showPanel(game, send);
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
  document.body.classList.remove("starting");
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
  showResignation(game, previous?.game);
  scores.update(state).catch(complain);
  explorer.update();
  if (!previous) {
    openAddress(link);
    return takeFocus(game, true);
  }

  const moved = game?.mode !== previous.game?.mode;
  if (moved) {
    scrollTo(0, 0);
    board.forgetTap();
    notify("");
  }
  // The keyboard is never left on a control that has gone.
  if (moved || !focused?.isConnected || focused.closest("[hidden]")) takeFocus(game, moved);
  if (game && !history.state) history.pushState("board", "");
  if (!game?.record && !game?.commands.back) forgetAddress();
  const wayBack = state.run !== previous.run && !game && wayBackTo(previous);
  if (wayBack) send(wayBack);
}

let lastClicked = "";

/** The second half of a double click is not meant for a control that the first half put there. @param {MouseEvent} event */
function dropStrayClick(event) {
  const control = event.target instanceof Element ? event.target.closest("button") : null;
  const identity = JSON.stringify([control?.id, control?.dataset.command, control?.dataset.opens, control?.dataset.node]);
  if (event.detail !== 2) lastClicked = identity;
  if (!control || identity === lastClicked) return;
  event.stopPropagation();
  event.preventDefault();
}

/** @param {MouseEvent} event */
function onClick({ target }) {
  const { state } = link;
  const control = target instanceof Element && target.closest("[data-command], [data-opens]");
  if (!control || control.ariaDisabled === "true" || !state) return;
  const opens = control.getAttribute("data-opens");
  if (opens) {
    closeDialogs();
    openDialog(opens, () => PREPARATIONS[opens]?.(state, control)).catch(complain);
    return;
  }
  closeDialogs();
  const command = control.getAttribute("data-command") ?? "";
  // After these, the next thing to do is on the board.
  if (["choose", "name_number", "try_again", "next_puzzle", "next_board", "next_line", "rematch"].includes(command)) board.focus();
  send({ command, ...JSON.parse(control.getAttribute("data-fields") ?? "{}") });
}

/** A key presses the visible button that lists it. @param {KeyboardEvent} event */
function onKey(event) {
  if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
  if (document.querySelector("dialog[open]") || isHeld(event)) return;
  const button = findAll("[aria-keyshortcuts]").find((candidate) =>
    !candidate.closest("[hidden]") && candidate.ariaKeyShortcuts?.toLowerCase().split(" ").includes(event.key.normalize("NFKC").toLowerCase()));
  if (!button) return;
  event.preventDefault();
  button.click();
}

/** The browser's Back closes a dialog first, and only then leaves the board. */
function onBack() {
  if (history.state || location.hash) return;
  if (!link.state?.game || !document.querySelector("dialog[open]")) return void send({ command: "leave" });
  closeDialogs();
  history.pushState("board", "");
}

function showAgain() {
  if (link.state) show(link.state, link.state);
}

setUpTheme();
setUpDialogs();
setUpCustom(link);
setUpImport(link, complain, async (files) => {
  if (!find("#collection", HTMLDialogElement).open) {
    closeDialogs();
    await openDialog("collection", () => collection.prepare());
  }
  collection.add(files);
});
setUpExport();
setUpBackup(link);
setUpStudies(link);
setUpEditor(send, showAgain);
document.addEventListener("click", dropStrayClick, { capture: true });
document.addEventListener("click", onClick);
document.addEventListener("keydown", onKey);
window.addEventListener("popstate", onBack);
find("#confirm").addEventListener("click", () => board.confirm());
find("#close-notice").addEventListener("click", () => notify(""));
find("#tool").addEventListener("change", showAgain);
find("#opener").addEventListener("change", showAgain);
find("#step").addEventListener("input", () => send({ command: "go_to", step: find("#step", HTMLInputElement).value }));
find("#line-count").addEventListener("change", () => send({ command: "set_lines", count: find("#line-count", HTMLSelectElement).value }));
find("#heat").addEventListener("click", () => {
  scores.shown = !scores.shown;
  showAgain();
});
link.follow();
