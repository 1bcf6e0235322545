// The parts of the panel that belong to the opening: its name, its swaps and offers, and the number to name.

import { commandButton, find, html, options } from "./dom.js";
import { upTo } from "./drawing.js";
import { say } from "./words.js";

const USUAL_NUMBER = 2;

const name = html("small", { id: "opening-name" });
const summary = html("small", { id: "opening-summary" });

/** A list of the numbers, and the button that names the one chosen. @param {number} most */
export function numberChoice(most) {
  const numbers = html("select", { "aria-label": say("offer_count") },
    ...options(upTo(most).map((index) => [index + 1, String(index + 1)]), USUAL_NUMBER));
  const button = commandButton({ command: "name_number", number: USUAL_NUMBER }, { class: "primary" }, say("name_number"));
  numbers.addEventListener("change", () => (button.dataset.fields = JSON.stringify({ number: Number(numbers.value) })));
  return [numbers, button];
}

/** @param {Game} game */
export function showOpening({ mode, opening, opening_summary = "" }) {
  if (!name.isConnected) {
    find("#headline").after(name);
    find("#moves").before(summary);
  }
  name.textContent = opening?.title ?? "";
  name.hidden = !opening || mode === "puzzle";
  summary.textContent = opening_summary;
  // A replay has it among its remarks.
  summary.hidden = !opening_summary || mode !== "play";
}
