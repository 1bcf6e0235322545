// The list of studies, and the form that names one.

import { field, onSubmit, showFault } from "./dialogs.js";
import { commandButton, find, html } from "./dom.js";
import { ask } from "./link.js";
import { say } from "./words.js";

/** @type {import("./link.js").Link} */
let link;

/** Deleting cannot be undone, so it takes a second press, which a double click is not. @param {string} id */
function deleteButton(id) {
  const button = html("button", {}, say("delete_study"));
  button.addEventListener("click", ({ detail }) => {
    if (!button.classList.contains("fault")) {
      button.classList.add("fault");
      button.textContent = say("delete_for_good");
    } else if (detail <= 1) {
      link.send({ command: "delete_study", id }).then(prepareStudies, (error) => showFault("studies", error));
    }
  });
  return button;
}

export async function prepareStudies() {
  /** @type {Studies} */
  const { studies, damaged } = await (await ask("studies")).json();
  find("#studies-content").replaceChildren(
    ...damaged.map((cause) => html("p", { class: "fault" }, cause)),
    studies.length === 0
      ? html("p", {}, say("no_studies"))
      : html("ul", { class: "past" }, ...studies.map(({ id, name, saved, summary }) => html("li", {},
        html("div", {}, html("b", {}, name), " ", html("small", {}, saved.slice(0, -3)), html("p", {}, summary)),
        commandButton({ command: "open_study", id }, { class: "primary" }, say("open")), deleteButton(id)))));
}

/** @param {State} state */
export function prepareNaming({ game }) {
  const name = field("naming", "name");
  name.value = game?.tree?.study?.name ?? game?.tree?.usual_name ?? "";
  name.select();
}

/** @param {import("./link.js").Link} program */
export function setUpStudies(program) {
  link = program;
  onSubmit("naming", () => link.send({ command: "keep_study", name: field("naming", "name").value }));
}
