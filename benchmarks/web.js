// Measures the browser game: its size, speed and memory, and how soon it answers a click.
// Usage: node benchmarks/web.js, after scripts/check-site.sh. With SITE=build it measures the site.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { browser, closeBrowser, withPage } from "../tests/browser/harness.js";
import { PROGRAM, Program, SITE, StaticHost } from "../tests/browser/hosts.js";
import { benchInPage, bytesBeforeFirstMove } from "../tests/browser/probes.js";

/** @typedef {import("../tests/browser/harness.js").Tab} Tab */

const BENCH_NODES = 200_000;
const RUNS = 3;

/** @param {string} name @param {number[]} values */
function report(name, values) {
  values.sort((a, b) => a - b);
  const [least, median, most] = [values[0], values[values.length >> 1], values[values.length - 1]].map((value) => value.toFixed(0));
  console.log(`${name}: median ${median}, from ${least} to ${most}, of ${values.length}`);
}

/** Runs in the page. Resolves after the frame that first has another number of stones. @param {string} selector */
function timeNextClick(selector) {
  return new Promise((resolve) => document.addEventListener("click", ({ timeStamp }) => {
    const before = document.querySelectorAll(selector).length;
    const look = () => {
      if (document.querySelectorAll(selector).length !== before) setTimeout(() => resolve(performance.now() - timeStamp));
      else requestAnimationFrame(look);
    };
    requestAnimationFrame(look);
  }, { once: true, capture: true }));
}

/** @type {Record<string, number[]>} */
const samples = {};

/** @param {string} name @param {number} value */
function note(name, value) {
  (samples[name] ??= []).push(value);
}

/** @param {string} name @param {Tab} tab @param {import("playwright-core").Locator} target */
async function timeClick(name, tab, target) {
  await target.hover();
  const timed = tab.page.evaluate(timeNextClick, "#board .stone:not(.preview)");
  await target.click();
  note(`${name}, ms`, Number(await timed));
}

/**
 * The proportional set size of the largest renderer, which holds the page and its workers, and of
 * all renderers, among which are those of Chromium's own interface.
 * @param {string} name
 */
async function noteMemory(name) {
  const devtools = await (await browser()).newBrowserCDPSession();
  const { processInfo } = await devtools.send("SystemInfo.getProcessInfo");
  const kilobytes = processInfo.filter(({ type }) => type === "renderer")
    .map(({ id }) => Number(readFileSync(`/proc/${id}/smaps_rollup`, "utf8").match(/^Pss: +(\d+)/m)?.[1]));
  note(`memory in ${name}, MB`, Math.max(...kilobytes) / 1000);
  note(`memory in ${name}, all renderers, MB`, kilobytes.reduce((sum, size) => sum + size) / 1000);
}

/** @param {Tab} tab */
async function measurePlay(tab) {
  await tab.challenge("j10k11", "19");
  for (const point of "l10 k9 j11 i10 l12 i9 k10 j12 l11 j9".split(" ")) {
    await timeClick("click to stone", tab, tab.point(point));
    await tab.sees("#remarks", "Depth");
    await timeClick("undo", tab, tab.button("Undo"));
    await tab.play(point);
    await tab.sees("#remarks", "Depth");
    await timeClick("move now", tab, tab.button("Move now"));
    await tab.button("Undo").click();
    await tab.seesStones(2);
  }
  await tab.play("l10");
  await tab.page.waitForTimeout(5000);
  await noteMemory("play");
}

/** @param {Tab} tab */
async function measureReview(tab) {
  await tab.follow("#h8i7i8j8h6h7g7i9f8e9g8e8g10e6a1e7a15e10");
  await tab.button("Review").click();
  await tab.button("Try again").first().waitFor();
  await noteMemory("review");
}

/** The second visit is isolated, and so may have threads. @param {Tab} tab */
async function measureThreads(tab) {
  await tab.page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
  await tab.page.reload();
  await tab.challenge("j10k11", "19");
  await tab.play("l10");
  await tab.page.waitForTimeout(5000);
  await noteMemory("play with four threads");
}

/** @param {Tab} tab */
async function measureSpeed(tab) {
  const native = JSON.parse(execFileSync(PROGRAM, ["bench", "--nodes", `${BENCH_NODES}`, "--threads", "1", "--json"]).toString());
  const { nodes, seconds, signature } = await benchInPage(tab, BENCH_NODES);
  if (signature !== native.signature) throw new Error("the site searches differently");
  note("speed, % of native", (100 * nodes) / seconds / native.nodes_per_second);
}

const newHost = () => (SITE ? new StaticHost() : new Program());
for (let run = 0; run < RUNS; ++run) {
  await withPage(newHost(), { options: ["--time", "60"], context: { reducedMotion: "no-preference" } }, async (tab, host) => {
    note("before the first move, KB", (host instanceof StaticHost ? bytesBeforeFirstMove(host) : await tab.bytesLoaded()) / 1000);
    await measurePlay(tab);
    if (host instanceof StaticHost) return;
    const start = performance.now();
    await host.stop();
    note("Ctrl-C during a search, ms", performance.now() - start);
  });
  if (!SITE) continue;
  await withPage(newHost(), { options: [] }, async (tab) => {
    await measureReview(tab);
    await measureSpeed(tab);
  });
  await withPage(newHost(), { options: ["--time", "60", "--threads", "4"], context: { serviceWorkers: "allow" } }, measureThreads);
}
await closeBrowser();
for (const [name, values] of Object.entries(samples)) report(name, values);
