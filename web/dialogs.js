// What all dialogs share: opening, closing, and showing what was wrong.

import { find, findAll, html } from "./dom.js";
import { Refusal, causeOf } from "./link.js";

/** @param {string} dialog @param {string} name */
export function field(dialog, name) {
  return /** @type {HTMLInputElement} */ (find(`#${dialog} [name=${name}]`));
}

/** @param {string} id */
function clearFault(id) {
  for (const fault of findAll(`#${id} .fields > .fault`)) fault.replaceChildren();
  for (const marked of findAll(`#${id} [aria-invalid]`)) marked.removeAttribute("aria-invalid");
}

/** Says why, and marks the field at fault. @param {string} id @param {unknown} error */
export function showFault(id, error) {
  find(`#${id} .fields > .fault`).textContent = causeOf(error);
  const name = error instanceof Refusal ? error.field : undefined;
  // One form asks for the size in a single field and the other in two.
  const names = name === "size" ? [name, "width", "height"] : [name];
  const marked = findAll(`#${id} [name]`).filter((control) => names.includes(control.getAttribute("name") ?? ""));
  for (const control of marked) control.setAttribute("aria-invalid", "true");
  marked[0]?.closest("details")?.setAttribute("open", "");
  marked[0]?.focus();
}

/** Closes the dialog if `action` succeeds. @param {string} id @param {(button: unknown) => Promise<unknown>} action */
export function onSubmit(id, action) {
  const form = find(`#${id} form`, HTMLFormElement);
  // The program checks every field, and in the page's language rather than the browser's.
  form.noValidate = true;
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    clearFault(id);
    try {
      await action(event.submitter);
      find(`#${id}`, HTMLDialogElement).close();
    } catch (error) {
      showFault(id, error);
    }
  });
}

/** @param {string} id @param {() => unknown} prepare */
export async function openDialog(id, prepare) {
  clearFault(id);
  find(`#${id}`, HTMLDialogElement).showModal();
  await prepare();
}

export function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

export function setUpDialogs() {
  for (const dialog of findAll("dialog")) {
    dialog.append(html("button", { class: "close", "data-closes": "", "data-icon": "close", "data-label": "close" }));
  }
  for (const button of findAll("[data-closes]")) button.addEventListener("click", closeDialogs);
}
