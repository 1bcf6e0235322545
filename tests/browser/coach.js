import assert from "node:assert/strict";
import { scenario } from "./harness.js";

/** Follows the hints to their last step. @param {import("./harness.js").Tab} tab */
async function hintedMove(tab) {
  const before = await tab.page.locator("#remarks").textContent();
  await tab.button("Hint").click();
  await tab.page.locator("#status:not(.busy) #remarks", { hasText: /\w/, hasNotText: before || undefined }).waitFor();
  await tab.button("Hint").click();
  await tab.page.locator("#board .area").waitFor();
  await tab.button("Hint").click();
  return String(await tab.page.locator("[aria-label$='good move']").getAttribute("data-point"));
}

function analysisTests() {
  scenario("analyses a position that is set up", async (tab) => {
    await tab.page.getByRole("button", { name: /^Analysis/ }).click();
    await tab.page.getByRole("radio", { name: "White" }).check();
    await tab.play("h8 i8 j8 a1");
    await tab.page.getByRole("radio", { name: "Erase" }).check();
    await tab.point("a1").click();
    await tab.seesStones(3);
    await tab.button("Switch turn").click();
    await tab.sees("#remarks", "White to move wins by force");
    await tab.button("Proof").click();
    await tab.sees("#remarks", /VCF.*Try any defence for Black/);
    await tab.point("a1").click();
    await tab.sees("#remarks", "White won");
    await tab.page.keyboard.press("Escape");
    await tab.seesStones(3);
    await tab.button("Switch turn").click();
    await tab.button("Threat").click();
    await tab.sees("#remarks", "If Black passes");
    await tab.button("All defences").click();
    await tab.page.locator("[aria-label='a1, Loses in 2']").waitFor();
    await tab.button("Back to the analysis").click();
    await tab.button("Switch turn").click();
    await tab.sees("#remarks", "White to move wins by force");
    await tab.page.locator(".lines button").first().click();
    await tab.seesStones(4);
    await tab.button("Clear").click();
    await tab.seesStones(0);
  });
}

function puzzleTests() {
  scenario("sets a missed win as a puzzle, refutes a wrong move and accepts a right one", async (tab) => {
    await tab.paste("a1 a2 b2 c3 b3 b1", "tictactoe");
    await tab.button("Review").click();
    await tab.button("Add the missed wins to my puzzles").click();
    await tab.sees("#coach", "joined your puzzles");
    await tab.button("New game").click();
    await tab.page.getByRole("button", { name: /^Puzzles/ }).click();
    await tab.sees("#remarks", "a game you reviewed");
    await tab.play("b3");
    await tab.sees("#headline", "Not that one");
    await tab.button("Solution").click();
    await tab.button("To the end").click();
    await tab.page.locator(".winning-line").waitFor({ state: "attached" });
    await tab.button("Next puzzle").click();

    await tab.page.getByLabel("Rule", { exact: true }).first().selectOption("renju");
    await tab.page.getByLabel("Length").selectOption("2");
    await tab.sees("#rule", "Renju");
    await tab.sees("#headline", "win in 2");
    const stones = await tab.page.locator("#board .stones .stone").count();
    await tab.play(await hintedMove(tab));
    await tab.seesStones(stones + 2);
    await tab.play(await hintedMove(tab));
    await tab.sees("#headline", "Solved");
  });
}

export function coachTests() {
  scenario("gives a hint in steps", async (tab) => {
    await tab.chooseForTwo("tictactoe");
    await tab.play("a2 a1 b2 b1");
    assert.equal(await hintedMove(tab), "c2");
  });

  scenario("reviews a game, with the graph, why not here and try again", async (tab) => {
    await tab.paste("a1 b2 c3 a3 c1 b1 c2", "tictactoe");
    await tab.button("Review").click();
    await tab.sees("#headline", /Move 4.*a3/);
    await tab.page.locator(".graph .column").nth(1).click();
    await tab.seesStones(1);
    await tab.point("a2").click();
    await tab.sees("#headline", "Why not a2?");
    await tab.page.keyboard.press("Escape");
    await tab.sees("#headline", "Move 1 of 7");
    await tab.page.locator(".lessons .decisive").click();
    await tab.button("Try again").click();
    await tab.play("c1");
    await tab.sees("#headline", "Not c1");
    await tab.button("Try again").click();
    await tab.play("b1");
    await tab.sees("#headline", "b1 works");
    await tab.button("Show the answer").click();
    await tab.button("What follows").click();
    await tab.button("To the end").click();
    await tab.page.locator(".winning-line").waitFor({ state: "attached" });
    await tab.button("Back").click();
    await tab.sees("#headline", "X wins");
  });

  analysisTests();
  puzzleTests();
}
