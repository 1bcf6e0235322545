// Measures the collection and the index of saves on generated games. Needs GNU time and the release
// build: node benchmarks/collection.js [GAMES [SAVES]]

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { browser, closeBrowser } from "../tests/browser/harness.js";
import { PROGRAM, Program } from "../tests/browser/hosts.js";
import { asLines, asRenjuNet, asSave, asSgf, madeUpMoves, moveNames } from "./made-up-games.js";

const [GAMES, SAVES] = [200_000, 50_000].map((usual, index) => Number(process.argv[2 + index] ?? usual));
const RUNS = 9;

const program = new Program();
const data = join(program.home, "inarow");
const megabytes = (/** @type {number} */ bytes) => `${Math.round(bytes / 1e6)} MB`;

/** @param {string[]} options */
function run(...options) {
  const { status, stdout, stderr } = spawnSync(PROGRAM, options, { env: program.environment, encoding: "utf8", maxBuffer: 1e9 });
  assert.equal(status, 0, stderr);
  return stdout;
}

/** @param {string} path @param {string} [body] */
async function ask(path, body) {
  const type = path === "command" ? "application/json" : "application/octet-stream";
  const response = await fetch(`${program.address}api/${path}`, body === undefined ? {} : { method: "POST", headers: { "Content-Type": type }, body });
  assert.ok(response.ok, path);
  return response.json();
}

/** @param {() => unknown} work @param {() => unknown} [prepare] Not timed. */
async function times(work, prepare, runs = RUNS) {
  const spans = [];
  while (spans.length < runs) {
    await prepare?.();
    const start = performance.now();
    await work();
    spans.push(performance.now() - start);
  }
  return spans;
}

/** @param {string} name @param {number[]} spans */
function report(name, spans) {
  spans.sort((one, other) => one - other);
  console.log(`${name.padEnd(56)} median ${spans[spans.length >> 1].toFixed(0).padStart(5)} ms, slowest ${spans.at(-1)?.toFixed(0)} ms`);
}

/** @param {string} format @param {string} content */
function measureImport(format, content) {
  const [file, figures] = ["games", "figures"].map((name) => join(program.home, name));
  rmSync(data, { recursive: true, force: true });
  writeFileSync(file, content);
  const { stdout } = spawnSync("/usr/bin/time", ["-o", figures, "-f", "%e %U %S %M", PROGRAM, "db", "add", file, "--json"],
    { env: program.environment, encoding: "utf8" });
  assert.equal(JSON.parse(stdout).added, GAMES);
  const [seconds, user, system, kilobytes] = readFileSync(figures, "utf8").split(" ").map(Number);
  console.log(`Import of ${format}, ${megabytes(content.length)}: ${seconds} s (${(user + system).toFixed(1)} s of processor), ` +
    `${megabytes(kilobytes * 1024)} of memory, ${megabytes(statSync(join(data, "collection.db")).size)} on disk`);
}

async function measureCollection() {
  const games = Array.from({ length: GAMES }, madeUpMoves);
  measureImport("lines of moves", asLines(games));
  measureImport("SGF", asSgf(games));
  measureImport("RenjuNet's XML", asRenjuNet(games));
  assert.equal(JSON.parse(run("db", "find", "--json")).games, GAMES);
  report("db find, the empty board", await times(() => run("db", "find", "--json")));
  report("db find, the empty board, by player and years", await times(() => run("db", "find", "--player", "name12", "--year", "2000-2020")));
  const spans = [];
  for (let ply = 1; ply <= 20; ++ply) {
    const position = moveNames(games[ply].slice(0, ply)).join("");
    spans.push(...await times(() => assert.ok(JSON.parse(run("db", "find", position, "--json")).games > 0), undefined, 3));
  }
  report("db find, after 1 to 20 moves", spans);
  await ask("command", '{"command":"start","two_players":true}');
  report("The explorer's request, the empty board", await times(() => ask("explorer")));
  await ask("command", '{"command":"leave"}');
}

async function measureSaves() {
  const folder = join(data, "games");
  mkdirSync(folder, { recursive: true });
  for (let number = 0; number < SAVES; ++number) writeFileSync(join(folder, `2026-03-01-180509-${number}.sgf`), asSave(madeUpMoves()));
  report(`Indexing ${SAVES} saves, once`, await times(() => run("games", "--last", "1"), undefined, 1));
  assert.equal((await ask("games?limit=1")).count, SAVES);
  const playAGame = async () => {
    writeFileSync(join(folder, "new"), asSave(madeUpMoves()));
    renameSync(join(folder, "new"), join(folder, "last.sgf"));
    await sleep(50);
  };
  report("The start page's request", await times(() => ask("state")));
  report("The same after a game", await times(() => ask("state"), playAGame));
  report("Past games' request", await times(() => ask("games?limit=50&glance=1")));
  report("The same after a game", await times(() => ask("games?limit=50&glance=1"), playAGame));
  report("The check of every file that follows it", await times(() => ask("games?limit=50")));
  report("inarow games --last 50", await times(() => run("games", "--last", "50")));
  report("inarow games, listing them all", await times(() => run("games"), undefined, 3));

  const page = await (await browser()).newPage();
  await page.goto(program.address);
  const spans = [];
  while (spans.length < RUNS) {
    await page.locator("#home").waitFor();
    spans.push(await page.evaluate(() => new Promise((resolve) => {
      const start = performance.now();
      const content = /** @type {Element} */ (document.getElementById("library-content"));
      new MutationObserver(() => content.querySelector("li") && resolve(performance.now() - start)).observe(content, { childList: true });
      /** @type {HTMLElement} */ (document.querySelector("[data-opens=library]")).click();
    })));
    await sleep(400);
    await page.keyboard.press("Escape");
  }
  report("Past games in Chromium, from click to list", spans);
}

try {
  await program.start();
  if (GAMES > 0) await measureCollection();
  if (SAVES > 0) await measureSaves();
} finally {
  await closeBrowser();
  await program.discard();
}
