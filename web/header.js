// What every screen has: the choice of language, theme and sound, the help, and the warnings.

import { commandButton, find, html } from "./dom.js";
import { TREE_SHORTCUTS } from "./editor.js";
import { showRules } from "./glossary.js";
import { SHORTCUTS } from "./panel.js";
import { languages, say } from "./words.js";

/** @param {State} state */
export function showOptions({ settings, warnings }) {
  for (const name of /** @type {const} */ (["sound", "move_numbers", "teaching"])) {
    find(`#${name}`).ariaPressed = String(settings[name]);
    find(`#${name}`).dataset.fields = JSON.stringify({ [name]: !settings[name] });
  }
  find("#warnings").hidden = warnings.length === 0;
  if (find("#warning-text").textContent !== warnings.join("\n")) find("#warning-text").textContent = warnings.join("\n");
}

/** @param {State} state */
export function prepareLanguages({ language }) {
  find("#languages .fields").replaceChildren(...languages().map(({ code, name }) =>
    commandButton({ command: "settings", language: code }, { lang: code, "aria-current": code === language }, name)));
}

export function prepareHelp() {
  find("#shortcuts").replaceChildren(...[...SHORTCUTS, ...TREE_SHORTCUTS].flatMap(([key, label]) =>
    [html("dt", {}, html("kbd", {}, key)), html("dd", {}, say(label))]));
  return showRules();
}

/** Null where the browser refuses storage. @template T @param {() => T} use */
export function ifStorable(use) {
  try {
    return use();
  } catch {
    return null;
  }
}

export function setUpTheme() {
  const system = matchMedia("(prefers-color-scheme: dark)");
  let chosen = ifStorable(() => localStorage.getItem("theme"));
  const isDark = () => (chosen ? chosen === "dark" : system.matches);
  const apply = () => {
    document.documentElement.dataset.theme = isDark() ? "dark" : "light";
    find("#theme").ariaPressed = String(isDark());
  };
  find("#theme").addEventListener("click", () => {
    // Choosing what the system has means following the system again.
    chosen = isDark() !== system.matches ? null : isDark() ? "light" : "dark";
    ifStorable(() => (chosen ? localStorage.setItem("theme", chosen) : localStorage.removeItem("theme")));
    apply();
  });
  system.addEventListener("change", apply);
  apply();
}
