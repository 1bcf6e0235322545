// What only the site with no server has.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { siteScenario } from "./harness.js";
import { PROGRAM, SITE } from "./hosts.js";
import { benchInPage, bytesBeforeFirstMove } from "./probes.js";

/** @typedef {import("./harness.js").Tab} Tab */

const FIRST_MOVE_BUDGET_BYTES = 1_500_000;
/** @type {import("./harness.js").Scenery} */
const INSTALLABLE = { context: { serviceWorkers: "allow" } };

/** @param {Tab} tab */
function installed({ page }) {
  return page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
}

/** Has the browser look for another build, and gives what became of it. @param {Tab} tab */
function update({ page }) {
  return page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    const found = new Promise((resolve) => (registration.onupdatefound = () => resolve(registration.installing)));
    registration.update().catch(() => {});
    const worker = /** @type {ServiceWorker} */ (await found);
    while (!["activated", "redundant"].includes(worker.state)) await new Promise((resume) => (worker.onstatechange = resume));
    return worker.state;
  });
}

function storageTests() {
  siteScenario("keeps the game through a reload, and a second tab does not overwrite it", async (tab, host) => {
    await tab.chooseForTwo("gomoku15");
    await tab.play("h8 i9");
    await tab.page.reload();
    await tab.seesStones(2);
    const second = await tab.another(host.address);
    await second.page.locator("#unfinished button").click();
    await second.play("a1 a2");
    await tab.page.bringToFront();
    await tab.play("o15");
    const games = await tab.pastGames();
    assert.deepEqual(games.map((line) => line.match(/\d+ moves/)?.[0]), ["3 moves", "4 moves"]);
  });

  siteScenario("warns once while storage is full, and saves when there is room", async (tab) => {
    await tab.chooseForTwo("gomoku15");
    await tab.seesStones(0);
    await tab.page.evaluate(() => {
      for (let size = 1 << 23; size >= 1; size >>= 1) {
        try {
          localStorage.setItem("x", (localStorage.getItem("x") ?? "") + "x".repeat(size));
        } catch { /* It takes the next smaller piece. */ }
      }
    });
    await tab.play("h8");
    await tab.sees("#warnings", /space|full/);
    await tab.page.locator("#warnings button").click();
    await tab.play("i9 j10");
    assert.ok(await tab.page.locator("#warnings").isHidden());
    await tab.page.evaluate(() => localStorage.removeItem("x"));
    await tab.play("k11");
    await tab.page.reload();
    await tab.seesStones(4);
  });

  siteScenario("plays on where storage is refused", async (tab) => {
    await tab.button("Dark theme").click();
    await tab.choose("gomoku15");
    await tab.page.locator("#board.open").waitFor();
    await tab.point("a1").click();
    await tab.seesStones(2);
    assert.equal((await tab.page.locator("#warning-text").innerText()).split("\n").length, 1);
  }, {
    before: () => {
      for (const name of ["localStorage", "sessionStorage"]) {
        Object.defineProperty(window, name, { get() { throw new DOMException("refused", "SecurityError"); } });
      }
    },
  });
}

function installationTests() {
  siteScenario("installs, and then plays offline with several threads", async (tab, host) => {
    await installed(tab);
    const devtools = await tab.page.context().newCDPSession(tab.page);
    assert.deepEqual((await devtools.send("Page.getAppManifest")).errors, []);
    await host.discard();
    await tab.page.reload();
    await tab.challenge("h8h9");
    await tab.play("j8");
    await tab.seesStones(4);
    assert.equal(tab.page.workers().length, 3);
  }, { ...INSTALLABLE, options: ["--nodes", "20000", "--threads", "3"] });

  siteScenario("plays with one thread where an isolated page cannot share memory", async (tab) => {
    await installed(tab);
    await tab.page.addInitScript(() => Reflect.deleteProperty(globalThis, "SharedArrayBuffer"));
    await tab.page.reload();
    await tab.challenge("h8h9");
    await tab.play("j8");
    await tab.seesStones(4);
    assert.equal(tab.page.workers().length, 1);
  }, { ...INSTALLABLE, options: ["--nodes", "20000", "--threads", "3"] });

  siteScenario("plays from the single file, and asks for nothing else", async (tab) => {
    /** @type {string[]} */
    const asked = [];
    tab.page.context().on("request", (request) => asked.push(new URL(request.url()).protocol));
    const file = await tab.another(`${pathToFileURL(`${SITE}/inarow.html`)}?time=500`);
    await file.challenge("h8h9");
    await file.play("j8");
    await file.sees("#remarks", "Depth");
    await file.button("Move now").click();
    await file.seesStones(4);
    await file.play("a1");
    await file.sees("#remarks", "Depth");
    await file.page.reload();
    await file.seesStones(5);
    assert.deepEqual(asked.filter((protocol) => !["blob:", "data:"].includes(protocol)), ["file:", "file:"]);
  });
}

function updateTests() {
  siteScenario("takes an update whole or not at all, and keeps the game", async (tab, host) => {
    await installed(tab);
    await tab.choose("gomoku15");
    await tab.play("h8");
    await tab.seesStones(2);
    const [page, worker] = ["index.html", "service-worker.js"].map((name) => readFileSync(`${SITE}/site/${name}`, "utf8"));
    const newPage = page.replace("<head>", '<head><meta name="newer">');
    const [before, after] = [page, newPage].map((content) => createHash("sha256").update(content).digest("base64"));
    const isNewAfterReload = async () => {
      await tab.page.reload();
      await tab.seesStones(2);
      return (await tab.page.locator("meta[name=newer]").count()) > 0;
    };

    host.changes["service-worker.js"] = worker.replace(before, after).replace('"name":"', '"name":"next');
    assert.equal(await update(tab), "redundant");
    assert.equal(await isNewAfterReload(), false);
    host.changes["index.html"] = newPage;
    host.changes["service-worker.js"] += "\n";
    assert.equal(await update(tab), "activated");
    assert.equal(await isNewAfterReload(), true);
  }, INSTALLABLE);
}

export function siteTests() {
  storageTests();
  installationTests();
  updateTests();

  siteScenario("searches exactly as the installed program does, and is small", async (tab, host) => {
    const native = JSON.parse(execFileSync(PROGRAM, ["bench", "--nodes", "10000", "--threads", "1", "--json"]).toString());
    const bytes = bytesBeforeFirstMove(host);
    assert.ok(bytes > 100_000 && bytes < FIRST_MOVE_BUDGET_BYTES, `the first move needs ${bytes} bytes`);
    const { signature, kernel } = await benchInPage(tab, 10_000);
    assert.deepEqual({ signature, kernel }, { signature: native.signature, kernel: "WASM" });
  });

  siteScenario("says when the engine cannot be loaded, and moves once it can", async (tab, host) => {
    await tab.page.context().route("**/thinker-*", (route) => route.abort());
    await tab.page.goto(host.address);
    await tab.choose("gomoku15");
    await tab.play("a1");
    await tab.sees("#notice", "engine is not running");
    await tab.page.context().unrouteAll();
    await tab.seesStones(2);
    await tab.page.locator("#notice").waitFor({ state: "hidden" });
  });

  siteScenario("says so in a browser that cannot run it", async (tab) => {
    await tab.sees("#starting", "这个浏览器");
  }, { context: { locale: "zh-CN" }, before: () => Object.assign(window, { WebAssembly: undefined }) });
}
