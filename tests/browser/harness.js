// Starts the program and Chromium, and drives the page as a player would.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { it } from "node:test";
import { chromium } from "playwright-core";

/** @typedef {import("playwright-core").Page} Page */

const PATIENCE_MS = 60_000;
const QUICK_ENGINE = ["--nodes", "2000", "--seed", "1"];

/** @type {Promise<import("playwright-core").Browser> | undefined} */
let launched;

function browser() {
  launched ??= chromium.launch({
    executablePath: process.env.CHROMIUM ?? execFileSync("sh", ["-c", "command -v chromium"]).toString().trim(),
    args: ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"],
  });
  return launched;
}

export async function closeBrowser() {
  await (await launched)?.close();
}

/** `inarow web`, with saved data of its own. */
export class Program {
  home = mkdtempSync(join(tmpdir(), "inarow-test-"));
  /** @type {NodeJS.ProcessEnv} */
  environment = { ...process.env, XDG_DATA_HOME: this.home, XDG_CONFIG_HOME: this.home, LC_ALL: "C.UTF-8" };
  address = "";
  /** @type {import("node:child_process").ChildProcess | undefined} */
  #child;

  /** @param {string[]} options @param {"pipe" | "inherit"} errors */
  launch(options, errors = "inherit") {
    return spawn(process.env.INAROW ?? "build/release/inarow", ["web", ...options],
      { env: this.environment, stdio: ["ignore", "pipe", errors] });
  }

  /** A restart keeps the port. @param {string[]} options */
  async start(options = QUICK_ENGINE, { opensBrowser = false } = {}) {
    const port = this.address ? new URL(this.address).port : "0";
    const child = this.launch([...(opensBrowser ? [] : ["--no-open"]), "--port", port, ...options]);
    this.#child = child;
    const [printed] = await Promise.race([once(child.stdout ?? child, "data"), once(child, "exit")]);
    this.address = String(printed).match(/http:\S+/)?.[0] ?? assert.fail(`no address in: ${printed}`);
  }

  /** As Ctrl-C does. */
  async stop() {
    const child = this.#child;
    if (!child) return;
    this.#child = undefined;
    if (child.exitCode === null && child.signalCode === null) {
      child.kill("SIGINT");
      await once(child, "exit");
    }
    assert.equal(child.exitCode, 0);
  }

  async discard() {
    await this.stop().finally(() => rmSync(this.home, { recursive: true }));
  }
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
    await this.page.locator("#import select").selectOption(game);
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
 */

/**
 * Runs `steps` on a fresh page of a fresh program. A script error or a breach of the content
 * security policy fails it.
 * @param {Scenery} scenery @param {(tab: Tab, program: Program) => Promise<void>} steps
 */
export async function withPage({ options, context: wishes }, steps) {
  const context = await (await browser()).newContext({ viewport: { width: 1100, height: 720 }, reducedMotion: "reduce", ...wishes });
  context.setDefaultTimeout(Number(process.env.PATIENCE_MS ?? PATIENCE_MS));
  /** @type {string[]} */
  const faults = [];
  context.on("weberror", (error) => faults.push(String(error.error().stack)));
  context.on("console", (message) => {
    if (message.type() === "error" && !message.text().startsWith("Failed to load resource")) faults.push(message.text());
  });
  const program = new Program();
  try {
    await program.start(options);
    const page = await context.newPage();
    await page.goto(program.address);
    await page.locator("#home:visible, #table:visible").waitFor();
    await steps(new Tab(page), program);
  } finally {
    await context.close();
    await program.discard();
    assert.deepEqual(faults, []);
  }
}

/** @param {string} name @param {() => Promise<void>} steps */
export function check(name, steps) {
  if (new RegExp(process.env.ONLY ?? "").test(name)) it(name, steps);
}

/** @param {string} name @param {Parameters<typeof withPage>[1]} steps @param {Scenery} scenery */
export function scenario(name, steps, scenery = {}) {
  check(name, () => withPage(scenery, steps));
}
