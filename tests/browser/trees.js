import assert from "node:assert/strict";
import { scenario } from "./harness.js";

const MARKUP = "<img src=x onerror=alert(1)>";
const BOOK = "(;GM[4]SZ[15]RU[renju];B[hh]LB[hg:直][ig:斜](;W[hg];C[a note];B[ig])(;W[ig]TR[ig];B[ii]))";

export function treeTests() {
  scenario("edits a tree, keeps it as a study and drills it", async (tab) => {
    const { page } = tab;
    await tab.paste(BOOK);
    await page.locator("#outline button", { hasText: "1.h8" }).click();
    await tab.sees("#board .note", "斜");
    assert.equal(await page.locator("#board .branch").count(), 2);
    await page.keyboard.press("ArrowRight");
    await page.keyboard.press("ArrowRight");
    await tab.sees("#comment", "a note");
    await page.keyboard.press("ArrowDown");
    await tab.sees("#outline [aria-current]", "2.i9");

    await tab.button("Comment").click();
    await page.keyboard.type(`${MARKUP} z`);
    await page.keyboard.press("Escape");
    await tab.sees("#comment", `${MARKUP} z`);
    await tab.button("Delete branch").click();
    await tab.seesStones(1);
    await tab.button("Undo the edit").click();
    await tab.button("Make main line").click();
    await tab.button("Label a point").click();
    await tab.point("a1").click();
    await tab.sees("#board .note", "A");
    await tab.button("Rename").click();
    await page.locator("#naming input").fill(MARKUP);
    await page.keyboard.press("Enter");
    await tab.sees("#keeping", `${MARKUP}Every edit is saved`);

    await tab.button("New game").click();
    await page.locator("#home").waitFor();
    await page.reload();
    await page.locator(".doors [data-opens=studies]").click();
    await tab.sees("#studies li", /onerror.*5 moves/);
    await page.locator("#studies li .primary").click();
    await tab.button("Export").click();
    assert.match(String(await tab.download("SGF record")), /\(;W\[ig\]TR\[ig\]C\[<img.*LB\[ao:A\].*\(;W\[hg\]/s);
    assert.match(String(await tab.download("RenLib library")), /RenLib.*a note/s);
    await page.keyboard.press("Escape");
    await tab.button("Drill as Black").click();
    await tab.sees("#headline", "Find your move");
    await tab.point("a1").click();
    await tab.sees("#coach", "to come back: 1");
    await tab.play("h8");
    await tab.seesStones(2);
  });
}
