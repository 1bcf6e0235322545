// Starts Chromium, and drives the page as a player would.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { it } from "node:test";
import { chromium } from "playwright-core";
import { Program, SITE, StaticHost } from "./hosts.js";

/** @typedef {import("playwright-core").Page} Page */

const PATIENCE_MS = 60_000;
const QUICK_ENGINE = ["--nodes", "2000", "--seed", "1"];

/** @type {Promise<import("playwright-core").Browser> | undefined} */
let launched;

export function browser() {
  launched ??= chromium.launch({
    executablePath: process.env.CHROMIUM ?? execFileSync("sh", ["-c", "command -v chromium"]).toString().trim(),
    args: ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"],
  });
  return launched;
}

export async function closeBrowser() {
  await (await launched)?.close();
}

export class Tab {
  /** @param {Page} page */
  constructor(page) {
    this.page = page;
  }

  /** @param {string} name */
  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  /** @param {string} point */
  point(point) {
    return this.page.locator(`[data-point=${point}]`);
  }

  /** Waits for the words to show there. @param {string} selector @param {string | RegExp} words */
  sees(selector, words) {
    return this.page.locator(selector).filter({ hasText: words }).first().waitFor();
  }

  /** Waits until the board has this many stones. @param {number} count */
  async seesStones(count) {
    await this.page.locator("#board").waitFor();
    const stones = this.page.locator("#board .stones .stone");
    if (count > 0) await stones.nth(count - 1).waitFor({ state: "attached" });
    await stones.nth(count).waitFor({ state: "detached" });
  }

  /** @param {string} preset */
  async choose(preset) {
    await this.page.locator(`[data-preset=${preset}]`).click();
  }

  /** @param {string} name As its speakers call the language. */
  async speak(name) {
    await this.page.locator("#language").click();
    await this.button(name).click();
    await this.page.locator("#languages").waitFor({ state: "hidden" });
  }

  /** Starts a game between two people. @param {string} preset */
  async chooseForTwo(preset) {
    await this.page.getByRole("radio", { name: "With a friend" }).check();
    await this.choose(preset);
  }

  /** Follows a link to the page without leaving it. @param {string} fragment */
  async follow(fragment) {
    await this.page.evaluate((hash) => (location.hash = hash), fragment);
  }

  /** Takes on the top level from these moves. @param {string} moves @param {string} [size] */
  async challenge(moves, size = "15") {
    await this.page.locator("[data-preset=gomoku15] + select").selectOption("10");
    await this.follow(`#moves=${moves}&size=${size}`);
    await this.button("Play from here").click();
    await this.sees("#headline", "Your move");
  }

  /** Presses the button, and gives the file that it saves. @param {string} name */
  async download(name) {
    const [file] = await Promise.all([this.page.waitForEvent("download"), this.button(name).click()]);
    return readFileSync(await file.path());
  }

  /** @param {Buffer} buffer */
  async restore(buffer) {
    const [chooser] = await Promise.all([this.page.waitForEvent("filechooser"), this.button("Restore from a file").click()]);
    await chooser.setFiles({ name: "backup.json", mimeType: "application/json", buffer });
  }

  /** Opens the list of past games, and gives its lines. */
  async pastGames() {
    await this.page.locator("[data-opens=library]:visible").first().click();
    await this.page.locator("#library-content > *").first().waitFor();
    const lines = await this.page.locator(".past li").allTextContents();
    await this.page.keyboard.press("Escape");
    return lines;
  }

  /** Another tab of the same browser. @param {string} address */
  async another(address) {
    const page = await this.page.context().newPage();
    await page.goto(address);
    return new Tab(page);
  }

  /** @param {Record<string, string>} fields */
  async startCustom(fields) {
    await this.choose("custom_game");
    for (const [name, value] of Object.entries(fields)) {
      const field = this.page.locator(`#custom [name=${name}]`);
      await (["width", "height", "k"].includes(name) ? field.fill(value) : field.selectOption(value));
    }
    await this.button("Start").click();
  }

  /** Clicks each point, and waits for its stone. @param {string} points */
  async play(points) {
    for (const point of points.split(" ")) {
      await this.page.locator("#board.open").waitFor();
      await this.point(point).click();
      await this.page.locator(`[data-point=${point}]:not([aria-label*=empty])`).waitFor();
      await this.page.locator("#board .pending").waitFor({ state: "detached" });
    }
  }

  /** Takes the first free point, turn after turn, until the game is over. */
  async playToTheEnd() {
    const ended = this.page.locator("#offers [data-command=review]");
    for (;;) {
      await this.page.locator("#board.open").or(ended).waitFor();
      if (await ended.isVisible()) return;
      const free = this.page.locator("[data-point][aria-label$=empty]").first();
      await this.play(String(await free.getAttribute("data-point")));
    }
  }

  /** Opens a record through the dialog. @param {string} text @param {string} [game] */
  async paste(text, game = "") {
    await this.page.locator("[data-opens=import]:visible").first().click();
    await this.page.locator("#import textarea").fill(text);
    await this.page.locator("#import [name=game]").selectOption(game);
    await this.page.locator("#import .primary").click();
  }

  bytesLoaded() {
    return this.page.evaluate(() => /** @type {PerformanceResourceTiming[]} */ (performance.getEntries())
      .reduce((sum, entry) => sum + (entry.transferSize ?? 0), 0));
  }

  moves() {
    return this.page.locator("#moves li").allTextContents();
  }
}

/**
 * @typedef {object} Scenery
 * @property {string[]} [options] For the program, instead of those that make the engine quick.
 * @property {import("playwright-core").BrowserContextOptions} [context]
 * @property {() => void} [before] Runs in every page before its own scripts.
 */

/**
 * Runs `steps` on a fresh page of a fresh host. A script error or a breach of the content security
 * policy fails it.
 * @template {Program | StaticHost} Host
 * @param {Host} host @param {Scenery} scenery @param {(tab: Tab, host: Host) => Promise<void>} steps
 */
export async function withPage(host, { options = QUICK_ENGINE, context: wishes, before }, steps) {
  const context = await (await browser()).newContext(
    { viewport: { width: 1100, height: 720 }, reducedMotion: "reduce", serviceWorkers: "block", locale: "en-US", ...wishes });
  if (before) await context.addInitScript(before);
  context.setDefaultTimeout(Number(process.env.PATIENCE_MS ?? PATIENCE_MS));
  /** @type {string[]} */
  const faults = [];
  context.on("weberror", (error) => faults.push(error.error().stack || String(error.error())));
  context.on("console", (message) => {
    if (message.type() === "error" && !message.text().startsWith("Failed to load resource")) faults.push(message.text());
  });
  try {
    await host.start(options);
    const page = await context.newPage();
    await page.goto(host.address);
    await page.locator("#home:visible, #table:visible, [data-unable] #starting").waitFor();
    await steps(new Tab(page), host);
  } finally {
    await context.close();
    await host.discard();
    assert.deepEqual(faults, []);
  }
}

/** @param {string} name @param {() => Promise<void>} steps */
export function check(name, steps) {
  if (new RegExp(process.env.ONLY ?? "").test(name)) it(name, steps);
}

/**
 * A test of what `inarow web` and the site have in common, run on the one that is being tested.
 * @param {string} name @param {(tab: Tab, host: Program | StaticHost) => Promise<void>} steps @param {Scenery} scenery
 */
export function scenario(name, steps, scenery = {}) {
  check(name, () => withPage(SITE ? new StaticHost() : new Program(), scenery, steps));
}

/** @param {string} name @param {(tab: Tab, program: Program) => Promise<void>} steps @param {Scenery} scenery */
export function serverScenario(name, steps, scenery = {}) {
  if (!SITE) check(name, () => withPage(new Program(), scenery, steps));
}

/** @param {string} name @param {(tab: Tab, host: StaticHost) => Promise<void>} steps @param {Scenery} scenery */
export function siteScenario(name, steps, scenery = {}) {
  if (SITE) check(name, () => withPage(new StaticHost(), scenery, steps));
}
