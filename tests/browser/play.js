import assert from "node:assert/strict";
import { scenario } from "./harness.js";

function wholeGames() {
  scenario("plays each game against the computer to its end", async (tab) => {
    await tab.page.getByLabel("Level for Tic-tac-toe").selectOption("5");
    for (const [preset, points] of /** @type {const} */ ([["tictactoe", 9], ["gomoku15", 225], ["gomoku19", 361], ["renju", 225]])) {
      await tab.choose(preset);
      await tab.seesStones(0);
      assert.equal(await tab.page.locator("[data-point]").count(), points);
      await tab.playToTheEnd();
      await tab.sees("#headline", "Computer wins");
      assert.equal(await tab.page.locator(".winning-line").count(), 1);
      await tab.button("New game").click();
    }
    await tab.page.locator("header [data-opens=library]").click();
    await tab.sees(".past li", /Computer wins.*Tic-tac-toe · level 5/);
    assert.equal(await tab.page.locator(".past li").count(), 4);
    await tab.button("Replay").last().click();
    await tab.sees("#headline", "Move 0 of");
    await tab.button("To the end").click();
    await tab.sees("#headline", "Computer wins");
  });

  scenario("lets two players win, undo, redo and resign", async (tab) => {
    await tab.choose("two-players");
    await tab.play("a1 a2 b1 b2 c1 c2 d1 d2 e1");
    await tab.sees("#status", "Player 1 wins");
    await tab.button("Undo").click();
    await tab.button("Undo").click();
    await tab.seesStones(7);
    await tab.button("Redo").click();
    await tab.seesStones(8);
    await tab.button("Numbers").click();
    await tab.sees("#board .last .number", "8");
    await tab.button("Resign").click();
    await tab.sees("#resign", "Does Player 1 resign");
    await tab.page.locator("#resign .primary").click();
    await tab.sees("#status", "Player 1 resigned");
    await tab.button("Play again").click();
    await tab.play("a1");
    await tab.page.locator("header [data-opens=library]").click();
    await tab.sees(".totals", /Player 1 winsDrawsPlayer 2 winsUnfinished.*19x191011$/);
  });

  scenario("plays a custom game with Swap2 and a clock", async (tab) => {
    await tab.startCustom({ width: "7", height: "6", k: "9", level: "friend", opening: "swap2", clock: "5+3" });
    await tab.sees("#custom .fault", "9");
    await tab.page.locator("#custom [name=k][aria-invalid]:focus").waitFor();
    await tab.page.locator("#custom [name=k]").fill("5");
    await tab.button("Start").click();
    await tab.sees("#remarks", "place stone 1 of 3");
    await tab.play("a1 a2 b1");
    await tab.button("take Black").click();
    await tab.sees("#remarks", "Player 2 takes Black");
    await tab.sees(".clock.limited", /^[45]:\d\d$/);
    await tab.play("b2 c1 c2 d1 d2 e1");
    await tab.sees("#headline", "Player 2 wins");
  });
}

function pointsAndDialogs() {
  scenario("marks a forbidden point, and says why it is refused", async (tab) => {
    await tab.chooseForTwo("renju");
    await tab.play("h8 a1 i8 a3 j9 a5 j10 a7");
    await tab.page.locator("#board .forbidden").waitFor();
    assert.match(String(await tab.point("j8").getAttribute("aria-label")), /double three/);
    await tab.point("j8").click();
    await tab.sees("#toast", /j8.*double three/);
    await tab.seesStones(8);
    await tab.button("Heat map").click();
    await tab.point("g8").hover();
    await tab.sees("#scores", /g8.*open three/);
    assert.ok((await tab.page.locator(".heat").count()) > 20);
    await tab.speak("中文");
    await tab.point("g8").hover();
    await tab.sees("#scores", "活三");
    await tab.sees("#headline", "轮到玩家1");
    await tab.button("悔棋").waitFor();
  });

  scenario("plays a custom game again without changing the cards' level", async (tab) => {
    const cardLevel = tab.page.getByLabel(/Level for Gomoku 15/);
    const before = await cardLevel.inputValue();
    await tab.startCustom({ width: "9", height: "9", level: "7" });
    await tab.play("e5");
    await tab.button("Resign").click();
    await tab.page.locator("#resign .primary").click();
    await tab.button("Play again").click();
    await tab.seesStones(0);
    await tab.sees("#players", /level 7/i);
    await tab.button("New game").click();
    await cardLevel.waitFor();
    assert.equal(await cardLevel.inputValue(), before);
  });

  scenario("drops the question of resigning when the game ends meanwhile", async (tab) => {
    await tab.chooseForTwo("tictactoe");
    await tab.play("a1 a2 b1 b2");
    await tab.button("Resign").click();
    await tab.page.locator("#resign[open]").waitFor();
    await tab.point("c1").dispatchEvent("click");
    await tab.sees("#headline", "Player 1 wins");
    await tab.page.locator("#resign").waitFor({ state: "hidden" });
  });
}

function openings() {
  scenario("plays Soosõrv from the gallery, through its swaps and offers to a draw", async (tab) => {
    await tab.page.locator("#gallery-door").click();
    await tab.page.getByRole("radio", { name: /D8 Shogetsu.*By tradition/ }).check();
    await tab.page.locator("#gallery [name=opening]").selectOption("soosorv8");
    await tab.page.locator("#gallery [name=level]").selectOption("friend");
    await tab.button("Play").click();
    await tab.sees("#status", "Player 2 to chooseD8 Shogetsu");
    assert.equal(await tab.page.locator("#players .stone").count(), 0);
    await tab.button("take White").click();
    await tab.play("h6");
    await tab.page.getByLabel("Number of fifth moves").selectOption("3");
    await tab.button("Name this number").click();
    await tab.button("swap to White").click();
    await tab.play("g8");
    await tab.point("i7").click();
    await tab.sees("#toast", "i7 makes the same shape as g8");
    await tab.page.reload();
    await tab.page.locator("#board .alike").nth(2).waitFor();
    await tab.play("g9 f5");
    await tab.page.locator("#board .zone").waitFor({ state: "attached" });
    await tab.point("g9").click();
    await tab.seesStones(5);
    await tab.sees("#opening-summary", "swapped after move 4; fifth moves offered: g8 g9 f5");
    await tab.button("Pass").dblclick({ delay: 80 });
    await tab.button("Draw").click();
    await tab.button("accept the draw").click();
    await tab.sees("#status", "Both players agreed");
    assert.deepEqual(await tab.moves(), ["h8", "h9", "h7", "h6", "g9", "--"]);
  });

  scenario("lets the computer lay an opening and name its number", async (tab) => {
    await tab.startCustom({ game: "renju", opener: "2", opening: "yamaguchi" });
    await tab.sees("#remarks", /Computer names the number \d+.*pick a colour/);
    await tab.seesStones(3);
  });
}

export function playTests() {
  openings();
  wholeGames();
  pointsAndDialogs();

  scenario("asks for a second tap on a phone", async (tab) => {
    await tab.page.locator("[data-preset=two-players]").tap();
    await tab.point("j10").tap();
    await tab.point("k10").tap();
    await tab.button("Play k10").waitFor();
    await tab.seesStones(0);
    await tab.point("k10").tap();
    await tab.seesStones(1);
    await tab.point("c3").tap();
    await tab.button("Play c3").tap();
    await tab.seesStones(2);
    assert.deepEqual(await tab.moves(), ["k10", "c3"]);
    assert.equal(await tab.page.evaluate(() => document.documentElement.scrollWidth), 360);
  }, { context: { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true } });
}
