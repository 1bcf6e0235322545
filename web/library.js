// Saved data: the list of past games, and the backup of everything.

import { commandButton, fill, find, findAll, html, table } from "./dom.js";
import { download } from "./export.js";
import { notify, toast } from "./feedback.js";
import { gameSummary } from "./home.js";
import { ask, causeOf } from "./link.js";
import { say } from "./words.js";

const GAMES_AT_FIRST = 50;

/** @param {SavedGame} game */
function pastGame(game) {
  const { id, result, started, opening } = game;
  return html("li", {},
    html("div", {},
      html("b", {}, result ?? say("unfinished")), " ", html("small", {}, started.slice(0, -3)),
      html("p", {}, gameSummary(game), opening && ` · ${opening}`)),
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

/** @param {number} limit @param {boolean} glance At the folder, which is quicker than checking every file. @returns {Promise<Library>} */
async function askForGames(limit, glance) {
  return (await ask(`games?limit=${limit}${glance ? "&glance=1" : ""}`)).json();
}

/** @param {Library} library */
function showLibrary(library) {
  const { games, count, totals, damaged } = library;
  const more = html("button", { class: "more" }, say("more_games"));
  more.addEventListener("click", () => askForGames(2 * games.length, true).then((longer) => {
    showLibrary(longer);
    findAll("#library .past li [data-command=replay]")[games.length]?.focus();
  }, (error) => toast(causeOf(error))));
  fill(find("#library-content"), library, () => [
    ...damaged.map((cause) => html("p", { class: "fault" }, cause)),
    ...count === 0 ? [html("p", {}, say("no_saved_games"))] : [
      html("div", { class: "totals" }, ...totalTables(totals)),
      html("h3", {}, say("games")),
      html("ul", { class: "past" }, ...games.map(pastGame)),
      games.length < count && more,
    ],
  ]);
}

export async function prepareLibrary() {
  fill(find("#library-content"), null, () => []);
  const glimpsed = await askForGames(GAMES_AT_FIRST, true);
  showLibrary(glimpsed);
  if (glimpsed.count <= GAMES_AT_FIRST) return;
  const checked = await askForGames(GAMES_AT_FIRST, false);
  if (JSON.stringify(checked) !== JSON.stringify(glimpsed)) showLibrary(checked);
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
