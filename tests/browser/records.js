import assert from "node:assert/strict";
import { scenario, withPage } from "./harness.js";
import { Program } from "./hosts.js";

const MARKUP = "<img src=x onerror=alert(1)>";
const TWO_GAMES = `(;GM[4]SZ[15]PB[${MARKUP}]PW[李四];B[hh];W[ii]C[<b>bold</b>])(;GM[4]SZ[9];B[ee])`;

const BACKUP_BUTTON = "Save everything to a file";

/** @param {import("./harness.js").Tab} tab @param {string} where @param {string} content */
async function drop(tab, where, content) {
  const dataTransfer = await tab.page.evaluateHandle((text) => {
    const dragged = new DataTransfer();
    dragged.items.add(new File([text], "record"));
    return dragged;
  }, content);
  await tab.page.dispatchEvent(where, "drop", { dataTransfer });
}

function linkTests() {
  scenario("shares a link that carries the rule and the size", async (tab) => {
    await tab.startCustom({ game: "renju", width: "13", height: "11", level: "friend" });
    await tab.play("g6 a1 m11");
    await tab.button("Export").click();
    await tab.page.locator("#copy-link[aria-disabled=false]").click();
    await tab.sees("#toast", "Copied");
    const address = await tab.page.evaluate(() => navigator.clipboard.readText());
    await tab.button("New game").click();
    const friend = await tab.another(address);
    await friend.seesStones(3);
    await friend.sees("#title", /Renju.*13x11/);
    assert.deepEqual(await friend.moves(), ["g6", "a1", "m11"]);
    await friend.page.reload();
    await friend.seesStones(3);
    await friend.button("Play from here").click();
    await friend.page.waitForURL(({ hash }) => hash === "");
  }, { context: { permissions: ["clipboard-read", "clipboard-write"] } });

  scenario("follows a link while open, and keeps the board if the link is bad", async (tab) => {
    await tab.follow("#h8i9");
    await tab.seesStones(2);
    await tab.follow("#h8i9h8j10");
    await tab.sees("#notice", /link cannot be opened.*h8 is already taken/);
    await tab.follow("#moves=h8&game=chess");
    await tab.sees("#notice", /link cannot be opened.*chess/);
    await tab.seesStones(2);
  });
}

function formTests() {
  scenario("says that a rule was assumed, and changes it in place", async (tab) => {
    await tab.paste("h8 a1 i8 a3 j9 a5 j10 a7");
    await tab.page.getByLabel("The record names no rule").selectOption("renju");
    await tab.page.locator("#board .forbidden").waitFor();
    await tab.seesStones(8);
    assert.equal(await tab.page.locator("#record .assumed").count(), 0);
  });

  scenario("reads a file dropped on the form by the form's choices, and marks a bad one", async (tab) => {
    await tab.page.locator("header [data-opens=import]").click();
    await tab.page.locator("#import [name=game]").selectOption("renju");
    await tab.page.locator("#import [name=size]").fill("large");
    await drop(tab, "#import form", "h8 j9");
    await tab.page.locator("#import [name=size][aria-invalid]").waitFor();
    await tab.sees("#import .fault", /board size/i);
    await tab.page.locator("#import [name=size]").fill("13×13");
    await tab.page.locator("#import summary").click();
    await tab.page.getByLabel("lettered without i").check();
    await tab.page.locator("#import .primary").click();
    await tab.sees("#title", /Renju.*13x13/);
    assert.deepEqual(await tab.moves(), ["h8", "i9"]);
  });
}

function backupTests() {
  scenario("moves all saved data to the installed program and back, merging it", async (tab) => {
    await tab.page.getByLabel("Level for Tic-tac-toe").selectOption("1");
    await tab.chooseForTwo("tictactoe");
    await tab.play("a1 a2 b1 b2 c1");
    await tab.button("New game").click();
    let backup = await tab.download(BACKUP_BUTTON);

    await withPage(new Program(), {}, async (other) => {
      await other.chooseForTwo("renju");
      await other.play("h8");
      await other.button("New game").click();
      await other.restore(Buffer.from("h8 i9"));
      await other.sees("#notice", "not a backup");
      await other.restore(backup);
      await other.sees("#notice", "added: 1");
      await other.page.locator("#opener input").first().check();
      assert.equal(await other.page.getByLabel("Level for Tic-tac-toe").inputValue(), "1");
      backup = await other.download(BACKUP_BUTTON);
    });
    await tab.restore(backup);
    await tab.sees("#notice", /added: 1.*already here: 1/);
    await tab.sees("#unfinished", "Renju");
    assert.equal((await tab.pastGames()).length, 2);
  });
}

export function recordTests() {
  linkTests();
  formTests();
  backupTests();

  scenario("opens pasted moves, exports them and plays on", async (tab) => {
    await tab.paste("h8 i9 h8 j10");
    await tab.sees("#import .fault", "h8 is already taken");
    await tab.page.keyboard.press("Escape");
    await tab.paste("h8 i9 j10");
    await tab.seesStones(3);
    await tab.button("Export").click();
    assert.match(String(await tab.download("SGF record")), /;B\[hh\]\s*;W\[ig\]\s*;B\[jf\]/);
    assert.match(String(await tab.download("SVG picture")), /<svg /);
    const png = await tab.download("PNG picture");
    assert.equal(png.toString("latin1", 1, 4), "PNG");
    assert.equal(Math.max(png.readUInt32BE(16), png.readUInt32BE(20)), 1200);
    await tab.button("Copy a picture").click();
    await tab.page.locator("#export").waitFor({ state: "hidden" });
    assert.deepEqual(await tab.page.evaluate(async () => (await navigator.clipboard.read())[0].types), ["image/png"]);
    await tab.button("Export").click();
    await tab.button("Copy the position").click();
    await tab.page.locator("#export").waitFor({ state: "hidden" });
    assert.equal(await tab.page.evaluate(() => navigator.clipboard.readText()), "h8i9j10");
    await tab.button("Play from here").click();
    await tab.play("a1");
    await tab.seesStones(5);
  }, { context: { permissions: ["clipboard-read", "clipboard-write"] } });

  scenario("opens a dropped file, whose names and comments stay text", async (tab) => {
    await drop(tab, "body", TWO_GAMES);
    await tab.sees("#players", MARKUP);
    await tab.sees("#players", "李四");
    await tab.sees("#comment", "<b>bold</b>");
    await tab.button("Next game").click();
    await tab.sees("#title", "9x9");
    await tab.seesStones(1);
  });
}
