import assert from "node:assert/strict";
import axe from "axe-core";
import { scenario, serverScenario } from "./harness.js";

/** @param {import("./harness.js").Tab} tab */
export async function checkWithAxe({ page }) {
  await page.evaluate(axe.source);
  /** @type {axe.AxeResults} */
  const { violations } = await page.evaluate("axe.run({ resultTypes: ['violations'], preload: false })");
  assert.deepEqual(violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`)), []);
}

function languageTests() {
  scenario("follows the browser's language until the user chooses", async (tab) => {
    await tab.sees("#welcome", "来下一局吧");
    await tab.speak("English");
    await tab.sees("#welcome", "What shall we play?");
    await tab.page.reload();
    await tab.sees("#welcome", "What shall we play?");
  }, { context: { locale: "zh-CN" } });

  scenario("tells Taiwan's Chinese from the mainland's, and lists every language", async (tab) => {
    await tab.page.locator("html[lang=zh-TW]").waitFor();
    await tab.page.locator("#language").click();
    await tab.button("Русский").waitFor();
    assert.deepEqual(await tab.page.locator("#languages .fields button").allTextContents(),
      ["English", "日本語", "Русский", "中文", "繁體中文"]);
  }, { context: { locale: "zh-HK" } });
}

export function accessTests() {
  languageTests();

  scenario("plays a whole game by keyboard alone, and announces it", async (tab) => {
    const { keyboard } = tab.page;
    const card = tab.page.locator("[data-preset=two-players]:focus");
    for (let presses = 0; presses < 30 && (await card.count()) === 0; ++presses) await keyboard.press("Tab");
    await keyboard.press("Enter");
    await tab.page.getByRole("gridcell", { name: "j10, empty" }).and(tab.page.locator(":focus")).waitFor();
    for (let stones = 1; stones <= 9; ++stones) {
      await keyboard.press(stones % 2 === 1 ? "Space" : "Enter");
      await tab.seesStones(stones);
      await tab.page.locator("#board .pending").waitFor({ state: "detached" });
      for (const key of stones % 2 === 1 ? ["ArrowDown"] : ["w", "d"]) await keyboard.press(key);
    }
    await tab.sees("[role=log]", /Black n10.*Player 1 wins/);
    await tab.page.getByRole("gridcell", { name: "n10, Black, last move" }).waitFor();
    await keyboard.press("u");
    await tab.seesStones(8);
  });

  serverScenario("passes axe on every screen, in both themes and languages", async (tab) => {
    await checkWithAxe(tab);
    await tab.choose("custom_game");
    await checkWithAxe(tab);
    await tab.page.keyboard.press("Escape");
    await tab.choose("tictactoe");
    await tab.play("b2");
    await checkWithAxe(tab);
    await tab.button("Export").click();
    await checkWithAxe(tab);
    await tab.page.keyboard.press("Escape");
    await tab.button("Analyse").click();
    await tab.page.locator(".lines button").first().waitFor();
    await checkWithAxe(tab);

    await tab.button("Dark theme").click();
    await tab.speak("中文");
    await tab.paste("a1 b2 c3 a3 c1 b1 c2", "tictactoe");
    await tab.button("复盘").click();
    await tab.page.locator(".graph").waitFor();
    await checkWithAxe(tab);
    await tab.page.locator("header [data-opens=library]").click();
    await tab.page.locator(".past li").waitFor();
    await checkWithAxe(tab);
    await tab.page.keyboard.press("Escape");
    await tab.button("新对局").click();
    await tab.page.locator("[data-command=puzzles]").click();
    await tab.page.locator("#coach select").first().waitFor();
    await checkWithAxe(tab);
  });
}
