// Measures of the site that its tests and its benchmark share.

import { readFileSync } from "node:fs";
import { SITE } from "./hosts.js";

/** What the host has sent, less the engine, which the player's first move does not wait for. @param {import("./hosts.js").StaticHost} host */
export function bytesBeforeFirstMove({ served }) {
  return served.filter(({ name }) => !name.startsWith("thinker")).reduce((sum, { bytes }) => sum + bytes, 0);
}

/**
 * Runs `inarow bench` on one thread of the page's browser.
 * @param {import("./harness.js").Tab} tab @param {number} nodes For each position.
 * @returns {Promise<{ nodes: number, seconds: number, signature: number, kernel: string }>}
 */
export async function benchInPage(tab, nodes) {
  const { page } = await tab.another("about:blank");
  const module = `${SITE ?? "build"}/wasm/bench`;
  await page.addScriptTag({ path: `${module}.js` });
  const result = await page.evaluate(async ({ code, limit }) => {
    let report = "";
    const host = { wanted: () => "", report: (/** @type {string} */ text) => void (report = text) };
    const wasmBinary = Uint8Array.from(atob(code), (character) => character.charCodeAt(0));
    /* global createProgram */
    const program = await createProgram({ host, wasmBinary, locateFile: String });
    // The first run has the browser's quick compiler.
    program._inarow_bench(limit / 10);
    program._inarow_bench(limit);
    return JSON.parse(report);
  }, { code: readFileSync(`${module}.wasm`, "base64"), limit: nodes });
  await page.close();
  return result;
}
