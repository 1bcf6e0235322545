import assert from "node:assert/strict";
import { scenario, serverScenario } from "./harness.js";

const PAGE_BUDGET_BYTES = 200_000;

function restartTests() {
  serverScenario("says when the program has stopped, and carries on when it is back", async (tab, program) => {
    await tab.choose("gomoku15");
    await tab.play("h8");
    await tab.seesStones(2);
    const before = await tab.moves();
    await program.stop();
    await tab.sees("#offline", "inarow has stopped. Your game is saved");
    const resumed = tab.page.waitForResponse("**/api/command");
    await program.start();
    await resumed;
    await tab.page.locator("#offline").waitFor({ state: "hidden" });
    await tab.play("a1");
    await tab.seesStones(4);
    assert.deepEqual((await tab.moves()).slice(0, 3), [...before, "a1"]);
  });

  serverScenario("comes back to the right one of two games with the same moves", async (tab, program) => {
    await tab.chooseForTwo("tictactoe");
    await tab.play("a1 a2 b1 b2 c1");
    await tab.page.locator("header [data-opens=library]").click();
    await tab.button("Replay").click();
    for (const stones of [1, 2]) {
      await tab.button("One move on").click();
      await tab.seesStones(stones);
    }
    await tab.button("Play from here").click();
    await tab.play("c3");
    await tab.button("Undo").click();
    await tab.seesStones(2);
    await tab.button("Analyse").click();
    await tab.page.locator("#table[data-mode=analysis]").waitFor();
    await tab.play("b3");
    await program.stop();
    await tab.sees("#offline", "was not saved");
    await program.start();
    await tab.sees("#headline", "Player 1");
    await tab.page.locator("#table[data-mode=play]").waitFor();
    assert.deepEqual(await tab.moves(), ["a1", "a2"]);
  });
}

export function sturdinessTests() {
  restartTests();

  scenario("refuses a stone while the computer thinks, and undoes meanwhile", async (tab) => {
    await tab.challenge("h8h9");
    await tab.play("j8");
    await tab.sees("#headline", "Computer is thinking");
    await tab.point("a1").click();
    await tab.sees("#toast", "computer's turn");
    await tab.button("Undo").click();
    await tab.sees("#headline", "Your move");
    await tab.seesStones(2);
    await tab.play("j8");
    await tab.button("Move now").click();
    await tab.seesStones(4);
  }, { options: ["--time", "500"] });

  serverScenario("keeps one game through double clicks, a reload and a second tab", async (tab, program) => {
    await tab.page.locator("[data-preset=two-players]").dblclick({ delay: 60 });
    await tab.point("j10").dblclick();
    await tab.seesStones(1);
    await tab.page.reload();
    await tab.seesStones(1);
    const second = await tab.another(program.address);
    await second.play("k11");
    await tab.page.bringToFront();
    await tab.seesStones(2);
    assert.deepEqual(await tab.moves(), ["j10", "k11"]);

    const bytes = await second.bytesLoaded();
    assert.ok(bytes > 20_000 && bytes < PAGE_BUDGET_BYTES, `the page took ${bytes} bytes`);

    await tab.page.goBack();
    await tab.page.locator("#unfinished button").click();
    await tab.seesStones(2);
  });
}
