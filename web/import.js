// Records coming in: by the form, dropped, pasted, or in the page's address.

import { closeDialogs, field, onSubmit } from "./dialogs.js";
import { find, options } from "./dom.js";
import { notify } from "./feedback.js";
import { causeOf } from "./link.js";
import { gameChoices, say } from "./words.js";

/** @typedef {import("./link.js").Link} Link */

function form() {
  return find("#import form", HTMLFormElement);
}

export function prepareImport() {
  form().reset();
  field("import", "game").replaceChildren(...options([["", say("as_recorded")], ...gameChoices()], ""));
}

/** @param {Link} link */
function submit(link) {
  const overrides = [...new FormData(form())].filter(([name]) => name !== "text" && name !== "file")
    .map(([name, value]) => [name, String(value).trim()]);
  const record = field("import", "file").files?.[0] ?? field("import", "text").value;
  return link.upload(record, Object.fromEntries(overrides.filter(([, value]) => value)));
}

/** Puts a record into the open form, so that the choices made there apply to it. @param {File | string} record */
function submitThroughForm(record) {
  const chosen = new DataTransfer();
  if (record instanceof File) chosen.items.add(record);
  else field("import", "text").value = record;
  field("import", "file").files = chosen.files;
  form().requestSubmit();
}

/**
 * Takes a record that is dropped or pasted anywhere on the page. Several files are for the collection.
 * @param {(record: File | string) => void} open @param {(files: File[]) => void} collect
 */
function acceptRecords(open, collect) {
  const outline = (/** @type {boolean} */ shown) => document.body.classList.toggle("dropping", shown);
  const take = (/** @type {Event} */ event, /** @type {DataTransfer | null} */ data) => {
    const isTyping = event.target instanceof Element && event.target.closest("input, textarea");
    const record = data?.files[0] ?? (isTyping ? "" : data?.getData("text"));
    if (!record) return;
    event.preventDefault();
    const files = [...data?.files ?? []];
    if (files.length > 1 || (files.length > 0 && find("#collection", HTMLDialogElement).open)) collect(files);
    else open(record);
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

/** Takes the link out of the address, so that reloading does not bring its moves back. */
export function forgetAddress() {
  if (location.hash) history.replaceState(history.state, "", location.pathname + location.search);
}

/** Opens the moves after the # of an address of this page. @param {Link} link @param {string} address */
export async function openAddress(link, address = location.href) {
  const { hash } = new URL(address);
  if (!hash) return;
  // The entry that Back returns to is the start page's, and the board's entry has the link.
  forgetAddress();
  closeDialogs();
  try {
    await link.upload(hash);
    history.replaceState(history.state, "", hash);
    notify("");
  } catch (error) {
    notify(say("bad_link", { cause: causeOf(error) }));
  }
}

/** @param {Link} link @param {(error: unknown) => void} complain @param {(files: File[]) => void} collect */
export function setUpImport(link, complain, collect) {
  onSubmit("import", () => submit(link));
  field("import", "text").addEventListener("input", () => (field("import", "file").value = ""));
  // A state that came in the meantime may have tidied the link out of the address.
  window.addEventListener("hashchange", ({ newURL }) => openAddress(link, newURL));
  acceptRecords((record) => {
    if (find("#import", HTMLDialogElement).open) return submitThroughForm(record);
    closeDialogs();
    link.upload(record).catch(complain);
  }, collect);
}
