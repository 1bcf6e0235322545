import assert from "node:assert/strict";
import { checkWithAxe } from "./access.js";
import { scenario, siteScenario } from "./harness.js";

const MARKUP = "<img src=x onerror=alert(1)>";
const FILES = {
  "club.sgf": `(;SZ[15]RU[renju]PB[${MARKUP}]PW[李四]DT[2019]RE[B+];B[hh];W[hg];B[ig];W[aa])(;SZ[15];B[hh];W[hh];B[aa])`,
  // The same opening, a quarter turn on.
  "turned.sgf": "(;SZ[15]PB[Ann]PW[Bo]DT[2021]RE[W+];B[hh];W[ih];B[ii];W[gg];B[oa])",
};

/** @param {import("./harness.js").Tab} tab @param {Record<string, string>} files */
async function addFiles(tab, files) {
  await tab.page.locator("#collection-files").setInputFiles(
    Object.entries(files).map(([name, text]) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) })));
}

/** @param {import("./harness.js").Tab} tab */
async function openCollection(tab) {
  await tab.page.locator("[data-opens=collection]:visible").click();
  await tab.page.locator("#collection-held > *").first().waitFor();
}

function addingTest() {
  scenario("adds files to the collection, explores them and opens a game turned to match", async (tab) => {
    await openCollection(tab);
    await addFiles(tab, FILES);
    await tab.sees("#collection-count", "Games added: 2; already there: 0; unreadable: 1.");
    await tab.sees("#collection-notes", "club.sgf, game 2, move 2: h8 is already taken");
    await tab.page.reload();
    await openCollection(tab);
    await addFiles(tab, FILES);
    await tab.sees("#collection-count", "Games added: 0; already there: 2");
    await tab.button("Explore").first().click();
    await tab.sees("#explorer .tally", "2 games: Black won 1, White won 1");
    await tab.page.locator("[data-move=h8]").click();
    await tab.seesStones(1);
    await tab.play("h7");
    await tab.sees(".next-moves", /^[gi]7250%D4/);
    await tab.sees(".found-games", `${MARKUP} – 李四`);
    await checkWithAxe(tab);

    await tab.page.locator("#explorer summary").click();
    // Its letters are also shortcuts.
    await tab.page.locator("#explorer [name=player]").pressSequentially("ann bo");
    await tab.sees("#explorer .tally", "No game");
    await tab.page.locator("#explorer [name=player]").fill("ann");
    await tab.sees("#explorer .tally", "1 game:");
    await tab.page.locator(".found-games button").click();
    await tab.sees("#players", "Ann");
    await tab.page.locator("#step-name").filter({ hasText: /2/ }).waitFor();
    assert.deepEqual(await tab.moves(), ["h8", "h7"]);

    await tab.button("Clear the filter").click();
    await openCollection(tab);
    await tab.button("Remove").first().click();
    await tab.button("Really remove?").click();
    await tab.sees("#explorer .tally", "1 game: Black won 1");
  });
}

export function collectionTests() {
  addingTest();

  scenario("names the opening in past games, and explores the player's own", async (tab) => {
    await tab.chooseForTwo("gomoku15");
    await tab.play("h8 h9 i9");
    assert.match((await tab.pastGames())[0], /D4/);
    await tab.button("Analyse").click();
    await tab.button("Explorer").click();
    await tab.sees("#explorer", "The collection is empty");
    await tab.page.getByRole("radio", { name: "My games" }).check();
    await tab.sees(".found-games", /Player 1 – Player 2.*D4/);
  });

  siteScenario("shares the collection between tabs, and does not call added what storage refused", async (tab, host) => {
    const other = await tab.another(host.address);
    await openCollection(other);
    await openCollection(tab);
    await addFiles(tab, { a: "h8h9" });
    await tab.sees("#collection-held", "1 game");
    await addFiles(other, { b: "h8i9" });
    await other.sees("#collection-held", "2 games");
    await tab.page.evaluate(() => {
      IDBObjectStore.prototype.put = () => {
        throw new DOMException("Full", "QuotaExceededError");
      };
    });
    await addFiles(tab, { c: "h8j10" });
    await tab.sees("#collection .fault", "could not store the collection");
    await tab.sees("#collection-held", "2 games");
  });
}
