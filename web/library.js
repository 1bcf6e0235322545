// Saved data: the list of past games, and the backup of everything.

import { commandButton, find, html, table } from "./dom.js";
import { download } from "./export.js";
import { notify } from "./feedback.js";
import { gameSummary } from "./home.js";
import { ask, causeOf } from "./link.js";
import { say } from "./words.js";

/** @param {SavedGame} game */
function pastGame(game) {
  const { id, result, started } = game;
  return html("li", {},
    html("div", {},
      html("b", {}, result ?? say("unfinished")), " ", html("small", {}, started.slice(0, -3)), html("p", {}, gameSummary(game))),
    !result && commandButton({ command: "resume", id }, { class: "primary" }, say("continue")),
    commandButton({ command: "replay", id }, {}, say("replay")));
}

/** @param {Library["totals"]} totals */
function totalTables(totals) {
  const [paired, alone] = [true, false].map((wanted) => totals.filter((row) => row.two_players === wanted));
  const counts = (/** @type {Library["totals"][number]} */ row) => [row.wins, row.draws, row.losses, row.unfinished];
  const [first, second] = [1, 2].map((number) => say("player_wins", { number }));
  return [
    alone.length > 0 && table(["game", "opponent", "wins", "draws", "losses", "unfinished"].map((id) => say(id)),
      alone.map((row) => [row.title, row.opponent, ...counts(row)])),
    paired.length > 0 && table([say("two_players"), first, say("draws"), second, say("unfinished")],
      paired.map((row) => [row.title, ...counts(row)])),
  ];
}

export async function prepareLibrary() {
  const content = find("#library-content");
  content.replaceChildren();
  /** @type {Library} */
  const { games, totals, damaged } = await (await ask("games")).json();
  content.replaceChildren(...damaged.map((cause) => html("p", { class: "fault" }, cause)));
  if (games.length === 0) return content.append(html("p", {}, say("no_saved_games")));
  content.append(
    html("div", { class: "totals" }, ...totalTables(totals)),
    html("h3", {}, say("games")),
    html("ul", { class: "past" }, ...games.map(pastGame)));
}

/** @param {import("./link.js").Link} link */
export function setUpBackup(link) {
  const chooser = find("#restore-file", HTMLInputElement);
  find("#backup").addEventListener("click", () => download("backup").catch((error) => notify(causeOf(error))));
  find("#restore").addEventListener("click", () => chooser.click());
  chooser.addEventListener("change", async () => {
    const backup = chooser.files?.[0];
    if (!backup) return;
    notify(await link.restore(backup).catch(causeOf));
    chooser.value = "";
  });
}
