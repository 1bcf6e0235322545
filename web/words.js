// The page's own labels, from the program's table. Sentences about a game come with its state.

import { findAll, html, icon } from "./dom.js";

/** @type {Record<string, Vocabulary>} */
let vocabularies = {};

/** @param {Record<string, Vocabulary>} all */
export function learnWords(all) {
  vocabularies = all;
}

/** Each code with the language's own name. */
export function languages() {
  return Object.entries(vocabularies).map(([code, { name }]) => ({ code, name }));
}

export function vocabulary() {
  return vocabularies[document.documentElement.lang];
}

/** @param {string} id @param {Record<string, string | number>} values */
export function say(id, values = {}) {
  const words = vocabulary().labels[id];
  if (words === undefined) throw new Error(`No label is called ${id}`);
  return words.replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}

/** @param {boolean} tictactoe @returns {[number, string][]} */
export function levelChoices(tictactoe) {
  const names = tictactoe ? vocabulary().tictactoe_levels : vocabulary().levels;
  return names.map((name, index) => [index + 1, say("level_choice", { level: index + 1, name })]);
}

/** @returns {[string, string][]} */
export function ruleChoices() {
  return vocabulary().rules.map(({ game, name }) => [game, name]);
}

/** @param {boolean} [forGallery] @returns {[string, string][]} */
export function openingChoices(forGallery) {
  return vocabulary().opening_rules.filter(({ in_gallery }) => in_gallery || !forGallery).map(({ opening, name }) => [opening, name]);
}

/** The rules that a record can be read under. @returns {[string, string][]} */
export function gameChoices() {
  return [["tictactoe", say("tictactoe")], ...ruleChoices()];
}

/** Words the fixed parts of the page. @param {string} language */
export function speak(language) {
  document.documentElement.lang = language;
  for (const node of findAll("[data-say]")) node.replaceChildren(html("span", {}, say(node.dataset.say ?? "")));
  for (const node of findAll("[data-label]")) {
    node.ariaLabel = say(node.dataset.label ?? "");
    if (node.dataset.icon) node.title = node.ariaLabel;
  }
  for (const node of findAll("[data-icon]:not(:has(> .icon))")) node.prepend(icon(node.dataset.icon ?? ""));
}
