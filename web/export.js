// What is on the board going out: as a link, as moves, as a record or as a picture.

import { closeDialogs, showFault } from "./dialogs.js";
import { find, findAll, html } from "./dom.js";
import { notify, toast } from "./feedback.js";
import { Refusal, ask } from "./link.js";
import { say } from "./words.js";

/** The longer side of a PNG, in pixels. */
const PICTURE_PX = 1200;
/** Some browsers read a download's address only after asking where to put it. */
const DOWNLOAD_MS = 60_000;

/** @param {string} path */
async function fetchFile(path) {
  const response = await ask(path);
  const name = response.headers.get("Content-Disposition")?.match(/filename="(.*)"/)?.[1] ?? "inarow";
  /** What the format has no place for. @type {string[]} */
  const losses = JSON.parse(response.headers.get("Inarow-Losses") ?? "[]");
  if (losses.length > 0) notify(losses.join("\n"));
  const content = await response.blob();
  return new File([content], name, { type: content.type });
}

/** @param {File} file */
function save(file) {
  const href = URL.createObjectURL(file);
  html("a", { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}

/** Saves what the program answers at this route. @param {string} path */
export async function download(path) {
  save(await fetchFile(path));
}

/** The program's SVG picture, as a PNG. */
async function drawPng() {
  const drawing = await fetchFile("export?format=svg");
  const image = html("img", { src: URL.createObjectURL(drawing) });
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const scale = PICTURE_PX / Math.max(image.width, image.height);
  const canvas = html("canvas", { width: Math.round(image.width * scale), height: Math.round(image.height * scale) });
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  /** @type {Blob | null} */
  const png = await new Promise((resolve) => canvas.toBlob(resolve));
  if (!png) throw new Refusal(say("no_picture"));
  return new File([png], drawing.name.replace(/svg$/, "png"), { type: png.type });
}

/** @param {() => Promise<void>} write */
async function copy(write) {
  try {
    await write();
    closeDialogs();
    toast(say("copied"));
  } catch {
    showFault("export", new Refusal(say("copy_refused")));
  }
}

/** Each text field, its button, and its route. */
const TEXTS = [["#link", "#copy-link", "link"], ["#position", "#copy", "export?format=pos"]];

/** @param {string} selector */
function textField(selector) {
  return /** @type {HTMLInputElement} */ (find(selector));
}

export async function prepareExport() {
  find("#local-link").hidden = !["", "localhost", "127.0.0.1", "[::1]"].includes(location.hostname);
  await Promise.all(TEXTS.map(async ([text, button, route]) => {
    textField(text).value = "";
    find(button).ariaDisabled = "true";
    try {
      const answer = await (await ask(route)).text();
      textField(text).value = route === "link" ? new URL(answer, location.href).href : answer;
      find(button).ariaDisabled = "false";
    } catch (error) {
      showFault("export", error);
    }
  }));
}

export function setUpExport() {
  for (const [text, button] of TEXTS) {
    find(button).addEventListener("click", () => {
      if (find(button).ariaDisabled === "true") return;
      // If the browser denies us the clipboard, the text is left selected for copying by hand.
      textField(text).select();
      copy(() => navigator.clipboard.writeText(textField(text).value));
    });
  }
  // Safari allows the write only during the click, so the item holds a picture still to come.
  find("#copy-picture").addEventListener("click", () =>
    copy(() => navigator.clipboard.write([new ClipboardItem({ "image/png": drawPng() })])));
  for (const button of findAll("[data-saves]")) {
    const format = button.dataset.saves;
    const route = () => `export?format=${format}&charset=${find("#lib-charset", HTMLSelectElement).value}`;
    button.addEventListener("click", () =>
      (format === "png" ? drawPng() : fetchFile(route())).then(save, (error) => showFault("export", error)));
  }
}
