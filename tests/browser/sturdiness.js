import assert from "node:assert/strict";
import { Tab, scenario } from "./harness.js";

const PAGE_BUDGET_BYTES = 200_000;

export function sturdinessTests() {
  scenario("refuses a stone while the computer thinks, and undoes meanwhile", async (tab) => {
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
  }, { options: ["--level", "10", "--time", "500", "h8h9"] });

  scenario("keeps one game through double clicks, a reload and a second tab", async (tab, program) => {
    await tab.page.locator("[data-preset=two_players]").dblclick({ delay: 60 });
    await tab.point("j10").dblclick();
    await tab.seesStones(1);
    await tab.page.reload();
    await tab.seesStones(1);
    const second = new Tab(await tab.page.context().newPage());
    await second.page.goto(program.address);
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

  scenario("says when the program has stopped, and carries on when it is back", async (tab, program) => {
    await tab.choose("gomoku15");
    await tab.play("h8");
    await tab.seesStones(2);
    const before = await tab.moves();
    await program.stop();
    await tab.sees("#offline", "inarow has stopped");
    const resumed = tab.page.waitForResponse("**/api/command");
    await program.start();
    await resumed;
    await tab.page.locator("#offline").waitFor({ state: "hidden" });
    await tab.play("a1");
    await tab.seesStones(4);
    assert.deepEqual((await tab.moves()).slice(0, 3), [...before, "a1"]);
  });
}
