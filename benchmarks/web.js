// Measures the browser game: the page's size, the time from a click to its stone, and Ctrl-C.
// Usage: node benchmarks/web.js, after building the release preset and `npm ci`.

import { closeBrowser, withPage } from "../tests/browser/harness.js";

const RUNS = 3;

/** @param {string} name @param {number[]} values */
function report(name, values) {
  values.sort((a, b) => a - b);
  const [median, worst] = [values[values.length >> 1], values[values.length - 1]].map((value) => value.toFixed(0));
  console.log(`${name}: median ${median}, worst ${worst}, of ${values.length}`);
}

/** Runs in the page. Resolves after the frame that first has the stone. @param {string} selector */
function timeNextClick(selector) {
  return new Promise((resolve) => document.addEventListener("click", ({ timeStamp }) => {
    const before = document.querySelectorAll(selector).length;
    const look = () => {
      if (document.querySelectorAll(selector).length > before) setTimeout(() => resolve(performance.now() - timeStamp));
      else requestAnimationFrame(look);
    };
    requestAnimationFrame(look);
  }, { once: true, capture: true }));
}

/** @type {Record<string, number[]>} */
const samples = { "page, KB": [], "click to stone, ms": [], "Ctrl-C during a search, ms": [] };
const [sizes, clicks, stops] = Object.values(samples);
const options = ["--size", "19", "--level", "10", "--time", "60", "j10k11"];
for (let run = 0; run < RUNS; ++run) {
  await withPage({ options, context: { reducedMotion: "no-preference" } }, async (tab, program) => {
    sizes.push((await tab.bytesLoaded()) / 1000);
    for (const point of "l10 k9 j11 i10 l12 i9 k10 j12 l11 j9".split(" ")) {
      await tab.point(point).hover();
      const timed = tab.page.evaluate(timeNextClick, "#board .stone:not(.preview)");
      await tab.point(point).click();
      clicks.push(Number(await timed));
      await tab.sees("#headline", "thinking");
      await tab.button("Undo").click();
      await tab.seesStones(2);
    }
    await tab.play("l10");
    const start = performance.now();
    await program.stop();
    stops.push(performance.now() - start);
  });
}
await closeBrowser();
for (const [name, values] of Object.entries(samples)) report(name, values);
