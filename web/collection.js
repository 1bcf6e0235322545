// The collection's dialog: adding files with progress, and what it holds.

import { field } from "./dialogs.js";
import { find, html, options } from "./dom.js";
import { ask, causeOf } from "./link.js";
import { gameChoices, say } from "./words.js";

/** Small files go together, as each request ends with a write to disk. */
const PARCEL_BYTES = 4 << 20;
const PARCEL_FILES = 500;
const MOST_NOTES = 200;

/** @param {string} action @param {Record<string, string>} fields @param {Blob | string} body */
async function post(action, fields, body = "") {
  const call = { method: "POST", headers: { "Content-Type": "application/octet-stream" }, body };
  return (await ask(`collection/${action}?${new URLSearchParams(fields)}`, call)).json();
}

/** @param {File[]} files */
function totalSize(files) {
  return files.reduce((sum, file) => sum + file.size + 1, 0);
}

/** Removes the next parcel's files from the front. @param {File[]} files */
function takeParcel(files) {
  let bytes = 0;
  const count = files.findIndex((file, index) => (bytes += file.size) > PARCEL_BYTES || index === PARCEL_FILES);
  return files.splice(0, count < 0 ? files.length : Math.max(count, 1));
}

/** One run of adding, which more files may join. It shows itself in the dialog. */
class Adding {
  /** @type {File[]} */
  waiting = [];
  isStopped = false;
  #count = { added: 0, known: 0, faulty: 0 };
  #bytesDone = 0;
  #notes = 0;

  async run() {
    find("#collection-notes").replaceChildren();
    find("#collection-unshown").replaceChildren();
    find("#collection-count").textContent = say("adding_games");
    find("#collection-progress progress").removeAttribute("value");
    /** @type {Holdings} */
    const { most_megabytes: most } = await (await ask("collection")).json();
    while (this.waiting.length > 0 && !this.isStopped) {
      const parcel = takeParcel(this.waiting);
      await this.#send(await this.#pack(parcel, most), totalSize(parcel));
    }
    if (this.isStopped) find("#collection-count").append(" ", say("adding_stopped"));
  }

  /** @param {File[]} files @param {number} most Megabytes. */
  async #pack(files, most) {
    const parts = [];
    for (const file of files) {
      const head = new Blob([`${file.size} ${file.name.replaceAll("\n", " ")}\n`]);
      const fits = head.size + file.size <= most << 20;
      // A dropped folder passes for a file until it is read.
      const bytes = fits && await file.arrayBuffer().catch(() => null);
      if (bytes) {
        parts.push(head, bytes);
      } else {
        this.#note(say(fits ? "file_unreadable" : "file_too_large", { name: file.name, most }));
        this.#count.faulty += 1;
      }
    }
    return new Blob(parts);
  }

  /** @param {Blob} parcel @param {number} bytes */
  async #send(parcel, bytes) {
    const game = field("collection", "game").value;
    const ticket = { import: String((await post("add", game ? { game } : {}, parcel)).import) };
    const { added, known, faulty } = this.#count;
    for (;;) {
      /** @type {ImportStep} */
      const step = await post("step", ticket);
      this.#count = { added: added + step.added, known: known + step.known, faulty: faulty + step.faulty };
      for (const note of step.notes) this.#note(note);
      find("#collection-count").textContent = say("added_count", this.#count);
      find("#collection-progress progress", HTMLProgressElement).value =
        (this.#bytesDone + step.progress * bytes) / (this.#bytesDone + bytes + totalSize(this.waiting));
      if (step.done) break;
      if (this.isStopped) return void await post("stop", ticket);
    }
    this.#bytesDone += bytes;
    this.isStopped &&= this.waiting.length > 0;
  }

  /** @param {string} words */
  #note(words) {
    this.#notes += 1;
    if (this.#notes <= MOST_NOTES) find("#collection-notes").append(html("li", {}, words));
    else find("#collection-unshown").textContent = say("more_notes", { count: this.#notes - MOST_NOTES });
  }
}

export class CollectionDialog {
  /** @type {Adding | null} */
  #adding = null;
  #onChange;
  #explore;

  /** @param {() => void} onChange @param {(setup: Setup) => void} explore Opens an empty board of that kind. */
  constructor(onChange, explore) {
    this.#onChange = onChange;
    this.#explore = explore;
    const chooser = find("#collection-files", HTMLInputElement);
    find("#collection-add").addEventListener("click", () => chooser.click());
    chooser.addEventListener("change", () => {
      this.add([...chooser.files ?? []]);
      chooser.value = "";
    });
    find("#collection-stop").addEventListener("click", () => this.#adding && (this.#adding.isStopped = true));
  }

  async prepare() {
    const rule = field("collection", "game");
    rule.replaceChildren(...options([["", say("as_recorded")], ...gameChoices()], this.#adding ? rule.value : ""));
    if (!this.#adding) for (const part of ["count", "notes", "unshown"]) find(`#collection-${part}`).replaceChildren();
    await this.#attempt(async () => this.#show(await (await ask("collection")).json()));
  }

  /** It goes on if the dialog is closed. @param {File[]} files */
  async add(files) {
    if (files.length === 0) return;
    if (this.#adding) return void (this.#adding.waiting = this.#adding.waiting.concat(files));
    const adding = (this.#adding = Object.assign(new Adding(), { waiting: files }));
    find("#collection-progress").hidden = false;
    find("#collection .fault").replaceChildren();
    await this.#attempt(() => adding.run());
    this.#adding = null;
    find("#collection-progress").hidden = true;
    if (find("#collection-count").textContent === say("adding_games")) find("#collection-count").replaceChildren();
    this.#onChange();
    await this.#attempt(async () => this.#show(await (await ask("collection")).json()));
  }

  /** @param {() => Promise<void>} work */
  #attempt(work) {
    return work().catch((error) => (find("#collection .fault").textContent = causeOf(error)));
  }

  /** @param {Holdings} holdings */
  #show({ games, shelves, sources }) {
    const held = find("#collection-held");
    if (games === 0) return held.replaceChildren(html("p", {}, say("collection_empty")));
    const row = (/** @type {string} */ name, /** @type {string} */ size, /** @type {HTMLElement} */ button) =>
      html("li", {}, html("div", {}, html("b", {}, name), " ", html("small", {}, size)), button);
    held.replaceChildren(
      html("ul", { class: "past" }, ...shelves.map(({ title, size, setup }) => {
        const button = html("button", {}, say("explore"));
        button.addEventListener("click", () => this.#explore(setup));
        return row(title, size, button);
      })),
      html("h3", {}, say("added_from")),
      html("ul", { class: "past" }, ...sources.map(({ id, name, size }) => row(name, size, this.#remover(String(id), say("remove_source"))))),
      sources.length > 1 ? this.#remover("all", say("remove_sources")) : "");
  }

  /** It asks before it acts, and a double click is no answer. @param {string} source @param {string} label */
  #remover(source, label) {
    const button = html("button", { "data-source": source }, label);
    const setAsking = (/** @type {boolean} */ asking) => {
      button.classList.toggle("asking", asking);
      button.textContent = asking ? say("remove_surely") : label;
    };
    button.addEventListener("blur", () => setAsking(false));
    button.addEventListener("click", ({ detail }) => {
      if (!button.classList.contains("asking")) return setAsking(true);
      if (detail > 1) return;
      find("#collection-add").focus();
      this.#attempt(async () => {
        this.#show(await post("remove", { source }));
        this.#onChange();
      });
    });
    return button;
  }
}
