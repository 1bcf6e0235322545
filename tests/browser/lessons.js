import assert from "node:assert/strict";
import { checkWithAxe } from "./access.js";
import { scenario } from "./harness.js";

const PHONE = { context: { viewport: { width: 360, height: 640 }, hasTouch: true } };

export function lessonTests() {
  scenario("teaches on a phone by single taps with no scrolling, and keeps the progress", async (tab) => {
    await tab.choose("learn");
    await tab.point("a1").tap();
    await tab.sees("#headline", "Not that one");
    await tab.button("Try again").tap();
    await tab.sees("#headline", "Win with one move");
    await tab.point("c2").tap();
    const { y, height } = await tab.button("Next").boundingBox() ?? assert.fail();
    assert.ok(y + height <= 640);
    await checkWithAxe(tab);
    await tab.button("New game").tap();
    await tab.page.locator("#home").waitFor();
    await tab.page.reload();
    await tab.choose("learn");
    await tab.sees("#rule", "board 2 of 3");
  }, PHONE);

  scenario("warns in teaching mode, and explains a hint's terms", async (tab) => {
    await tab.chooseForTwo("gomoku9");
    await tab.button("Teaching mode").click();
    await tab.play("d5 a1 e5 a3 f5");
    await tab.point("a9").click();
    await tab.sees("#remarks", "Careful!");
    await tab.button("take it back").click();
    await tab.button("Hint").click();
    await tab.page.getByRole("link", { name: "open three" }).click();
    await tab.page.locator("#terms [aria-current=true]").filter({ hasText: "Open three" }).locator("svg").waitFor();
    await checkWithAxe(tab);
    await tab.page.goBack();
    await tab.page.locator("#glossary").waitFor({ state: "hidden" });
    await tab.seesStones(5);
  });
}
