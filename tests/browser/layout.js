import assert from "node:assert/strict";
import { scenario } from "./harness.js";

/** @typedef {import("./harness.js").Tab} Tab */

const PHONE = { width: 360, height: 640 };

/** Where each lasting control is on the page, by its name. @param {Tab} tab */
function places({ page }) {
  return page.locator("#table :is(.tools, .stepper, .extras, .lessons) button:visible, #board").evaluateAll((controls) =>
    controls.map((control) => {
      const { x, y, width } = control.getBoundingClientRect();
      return `${control.id || control.textContent} ${[x + scrollX, y + scrollY, width].map(Math.round)}`;
    }));
}

/** @param {string} screen @param {{ width: number, height: number }} viewport */
function stillnessTest(screen, viewport) {
  scenario(`keeps its controls still on a ${screen}`, async (tab) => {
    await tab.startCustom({ width: "9", height: "9", level: "friend", opening: "swap2" });
    await tab.sees("#remarks", "place stone 1 of 3");
    const inPlay = await places(tab);
    await tab.play("a1 a2 b1");
    assert.deepEqual(await places(tab), inPlay);
    const bottoms = await tab.page.locator("#offers button").evaluateAll((all) =>
      all.map((button) => button.getBoundingClientRect().bottom + scrollY));
    assert.ok(bottoms.length === 3 && Math.max(...bottoms) <= viewport.height, `the choices end at ${bottoms}`);
    await tab.button("take Black").dblclick({ delay: 80 });
    await tab.play("b2 c1 c2 d1 d2 i9 i1 e1");
    await tab.sees("#headline", "Player 2 wins");
    assert.deepEqual(await places(tab), inPlay);
    await tab.button("Undo").dblclick({ delay: 80 });
    await tab.seesStones(9);
    assert.deepEqual(await places(tab), inPlay);

    await tab.play("i1 e1");
    await tab.button("Review").click();
    await tab.page.locator(".lessons button").first().waitFor();
    const inReview = await places(tab);
    await tab.button("Try again").click();
    await tab.button("Show the answer").waitFor();
    assert.deepEqual(await places(tab), inReview);
  }, { context: { viewport } });
}

export function layoutTests() {
  stillnessTest("desktop", { width: 1100, height: 720 });
  stillnessTest("phone", PHONE);

  scenario("fits 320 pixels on every screen, help included", async (tab) => {
    const fits = async () => assert.deepEqual(await tab.page.locator("html, dialog[open]").evaluateAll((boxes) =>
      boxes.filter((box) => box.scrollWidth > box.clientWidth).map((box) => `${box.id} ${box.scrollWidth}`)), []);
    /** @param {string} dialog */
    const fitsWith = async (dialog) => {
      await tab.page.locator(`[data-opens=${dialog}]:visible`).first().click();
      await tab.page.locator(`#${dialog} :is(kbd, select, .past, #link)`).first().waitFor();
      await fits();
      await tab.page.keyboard.press("Escape");
    };
    for (const language of ["中文", "Русский", "日本語", "English"]) {
      await tab.speak(language);
      await fits();
      await tab.choose("gomoku19");
      await tab.play("j10");
      for (const dialog of ["help", "export"]) await fitsWith(dialog);
      await tab.page.locator("#analyse").click();
      await tab.page.locator(".lines button").first().waitFor();
      await fits();
      await tab.page.locator("#new-game").click();
      for (const dialog of ["custom", "import", "library"]) await fitsWith(dialog);
    }
  }, { context: { viewport: { width: 320, height: 568 } } });
}
