// The tools that edit a tree, and that keep it as a study.

import { sideName } from "./board.js";
import { commandButton, fill, find, findAll, html, icon } from "./dom.js";
import { showOutline } from "./tree.js";
import { say } from "./words.js";

/** A comment is saved when the typing pauses for this long. */
const TYPING_PAUSE_MS = 300;
/** Each is a command, its icon and its key. Its label has the command's name. */
const EDITS = [
  ["previous_branch", "up", "ArrowUp"], ["next_branch", "down", "ArrowDown"], ["promote", "promote", "M"],
  ["delete_branch", "bin", "Delete"], ["undo_edit", "undo", "Z"], ["redo_edit", "redo", "X"],
  ["rotate", "again", "O"], ["mirror", "swap", "I"],
];

/** Keys with their labels, for the help. */
export const TREE_SHORTCUTS = [
  ...EDITS.map(([name, , key]) => [{ ArrowUp: "↑", ArrowDown: "↓", Delete: "Del" }[key] ?? key, name]), ["C", "comment"],
];

/** @type {(command: Command) => Promise<unknown>} */
let send;
/** The node whose comment is open for typing. @type {number | null} */
let commenting = null;
let typingTimer = 0;
/** @type {Tree | undefined} */
let shown;

function commentField() {
  return find("#comment-field", HTMLTextAreaElement);
}

/** Sends what has been typed and not yet sent. */
export function flushComment() {
  if (!typingTimer) return;
  clearTimeout(typingTimer);
  typingTimer = 0;
  send({ command: "comment", node: commenting, text: commentField().value });
}

function showComment() {
  const isOpen = commenting !== null;
  commentField().hidden = !isOpen;
  find("#edit-comment").ariaPressed = String(isOpen);
  find("#comment").hidden = isOpen || !shown?.comment;
  if (find("#comment").textContent !== shown?.comment) find("#comment").textContent = shown?.comment ?? "";
}

/** @param {number | null} node */
function openComment(node) {
  flushComment();
  commenting = node;
  commentField().value = shown?.comment ?? "";
  showComment();
  if (node !== null) commentField().focus();
}

/** The kind of sign that a click on the board would make, if any. */
export function signInHand() {
  return document.querySelector("#signs [aria-pressed=true]")?.getAttribute("data-sign") ?? null;
}

/** @param {string} point @returns {Command} */
export function signCommand(point) {
  const field = find("#label-text", HTMLInputElement);
  const labels = shown?.signs.filter(({ kind }) => kind === "label") ?? [];
  // With no text a click takes the next free letter, or clears the label that is there.
  const letter = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"].find((free) => !labels.some(({ text }) => text === free)) ?? "?";
  const text = field.value.trim() || (labels.some((label) => label.point === point) ? "" : letter);
  return { command: "sign", point, kind: signInHand(), text };
}

/** @param {string | null} kind */
function pickSign(kind) {
  for (const button of findAll("[data-sign]")) button.ariaPressed = String(button.dataset.sign === kind);
  find("#label-text").hidden = kind !== "label";
  find("#sign-about").hidden = !kind;
}

/** @param {Game} game @param {Tree} tree */
function keeping({ commands, board }, { study, keeping: words, at_risk }) {
  return [
    html("div", {}, study && html("b", {}, study.name), words && html("small", { class: study && at_risk ? "fault" : null }, words)),
    study && at_risk && commandButton({ command: "keep_study" }, { class: "primary" }, say("save_again")),
    html("button", { "data-opens": "naming", class: !study && at_risk ? "primary" : null }, say(study ? "rename_study" : "keep_study")),
    html("span", { class: "drills" }, ...(/** @type {const} */ (["black", "white"])).map((side) =>
      commandButton({ command: "drill", side }, { "aria-disabled": !commands.drill }, say("drill_as", { side: sideName(board.cells, side) })))),
  ];
}

/** @param {Game} game */
export function showEditor(game) {
  const { tree, commands } = game;
  const isEditable = "comment" in commands;
  shown = tree;
  find("#table").toggleAttribute("data-tree", Boolean(tree));
  find("#tree").hidden = !tree;
  find("#signs").hidden = find("#keeping").hidden = !isEditable;
  if (!isEditable) pickSign(null);
  if (commenting !== null && commenting !== tree?.node) openComment(null);
  if (!tree) return;
  showOutline(tree);
  showComment();
  find("#tree-fault").textContent = tree.fault;
  fill(find("#edits"), commands, () => EDITS.filter(([name]) => name in commands).map(([name, picture, key]) =>
    commandButton({ command: name },
      { "aria-label": say(name), title: say(name), "aria-disabled": !commands[name], "aria-keyshortcuts": key }, icon(picture))));
  fill(find("#keeping"), [tree.study, tree.keeping, commands.drill, game.board.cells], () => keeping(game, tree));
}

/** @param {(command: Command) => Promise<unknown>} sender @param {() => void} showAgain */
export function setUpEditor(sender, showAgain) {
  send = sender;
  const edit = () => openComment(commenting === null ? (shown?.node ?? null) : null);
  find("#edit-comment").addEventListener("click", edit);
  commentField().addEventListener("input", () => {
    clearTimeout(typingTimer);
    typingTimer = window.setTimeout(flushComment, TYPING_PAUSE_MS);
  });
  commentField().addEventListener("blur", flushComment);
  commentField().addEventListener("keydown", ({ key, isComposing }) => {
    if (key !== "Escape" || isComposing) return;
    openComment(null);
    find("#outline").focus();
  });
  window.addEventListener("pagehide", flushComment);
  for (const button of findAll("[data-sign]")) {
    button.addEventListener("click", () => {
      pickSign(button.ariaPressed === "true" ? null : (button.dataset.sign ?? null));
      showAgain();
    });
  }
  find("#tool").addEventListener("change", () => pickSign(null));
}
