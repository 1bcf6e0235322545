import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { scenario } from "./harness.js";

const MARKUP = "<img src=x onerror=alert(1)>";
const TWO_GAMES = `(;GM[4]SZ[15]PB[${MARKUP}]PW[李四];B[hh];W[ii]C[<b>bold</b>])(;GM[4]SZ[9];B[ee])`;

/** @param {import("./harness.js").Tab} tab @param {string} name */
async function download(tab, name) {
  const [file] = await Promise.all([tab.page.waitForEvent("download"), tab.page.getByRole("link", { name }).click()]);
  return readFileSync(await file.path(), "utf8");
}

export function recordTests() {
  scenario("opens pasted moves, exports them and plays on", async (tab) => {
    await tab.paste("h8 i9 h8 j10");
    await tab.sees("#import .fault", "h8 is already taken");
    await tab.page.keyboard.press("Escape");
    await tab.paste("h8 i9 j10");
    await tab.seesStones(3);
    await tab.button("Export").click();
    assert.match(await download(tab, "SGF record"), /;B\[hh\]\s*;W\[ig\]\s*;B\[jf\]/);
    assert.match(await download(tab, "SVG picture"), /<svg /);
    await tab.button("Copy the position").click();
    await tab.sees("#toast", "Copied");
    assert.equal(await tab.page.evaluate(() => navigator.clipboard.readText()), "h8i9j10");
    await tab.button("Play from here").click();
    await tab.play("a1");
    await tab.seesStones(5);
  }, { context: { permissions: ["clipboard-read", "clipboard-write"] } });

  scenario("opens a dropped file, whose names and comments stay text", async (tab) => {
    const dataTransfer = await tab.page.evaluateHandle((text) => {
      const dragged = new DataTransfer();
      dragged.items.add(new File([text], "two.sgf"));
      return dragged;
    }, TWO_GAMES);
    await tab.page.dispatchEvent("body", "drop", { dataTransfer });
    await tab.sees("#players", MARKUP);
    await tab.sees("#players", "李四");
    await tab.sees("#record", "<b>bold</b>");
    await tab.button("Next game").click();
    await tab.sees("#title", "9x9");
    await tab.seesStones(1);
  });
}
