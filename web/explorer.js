// Beside a board that is being studied: the moves that were played from its position, and the games.

import { fill, find, findAll, html } from "./dom.js";
import { ifStorable } from "./header.js";
import { Refusal, ask, causeOf } from "./link.js";
import { say } from "./words.js";

const MODES = ["analysis", "replay", "review"];
const MOVES_AT_FIRST = 8;
const GAMES_AT_A_TIME = 20;
const MOST_GAMES = 1000;
/** In the tab's own storage, so that a reload keeps it open. */
const SHOWN = "inarow:explorer";

/** @param {string} label @param {() => void} act */
function moreButton(label, act) {
  const button = html("button", { class: "more" }, label);
  button.addEventListener("click", act);
  return button;
}

/** Black's wins, the draws and White's wins, to scale. @param {NextMove} move */
function resultBar({ black_wins, draws, white_wins }) {
  return html("span", { class: "results" }, ...[black_wins, draws, white_wins].map((count) => {
    const part = html("span");
    part.style.flexGrow = String(count);
    return part;
  }));
}

/** The form's choices as the route takes them. */
function filterFields() {
  const { colour, player, ...rest } = Object.fromEntries(new FormData(find("#explorer form", HTMLFormElement)));
  const fields = Object.entries({ ...rest, [String(colour)]: player }).map(([name, value]) => [name, String(value).trim()]);
  return fields.filter(([, value]) => value);
}

export class Explorer {
  #shown = ifStorable(() => sessionStorage.getItem(SHOWN)) === "true";
  #showsAllMoves = false;
  #gamesWanted = GAMES_AT_A_TIME;
  /** The position and the filter of the last question, and how many there have been. */
  #askedFor = "";
  #questions = 0;
  #link;
  #send;
  #complain;

  /** @param {import("./link.js").Link} link @param {(command: Command) => Promise<unknown>} send @param {(error: unknown) => void} complain */
  constructor(link, send, complain) {
    this.#link = link;
    this.#send = send;
    this.#complain = complain;
    const form = find("#explorer form", HTMLFormElement);
    form.addEventListener("input", () => this.update());
    form.addEventListener("submit", (event) => event.preventDefault());
    // What is typed here is no shortcut.
    form.addEventListener("keydown", (event) => event.stopPropagation());
    find("#explorer-clear").addEventListener("click", () => {
      const own = find("#explorer [name=own]:checked", HTMLInputElement);
      form.reset();
      own.checked = true;
      this.update();
    });
    find("#explorer-close").addEventListener("click", () => {
      this.show(false);
      find("#explore").focus({ preventScroll: true });
    });
    find("#explore").addEventListener("click", () => {
      this.show(!this.#shown);
      if (this.#shown) find("#explorer").scrollIntoView({ block: "nearest" });
    });
  }

  /** @param {boolean} shown */
  show(shown) {
    this.#shown = shown;
    ifStorable(() => sessionStorage.setItem(SHOWN, String(shown)));
    this.update();
  }

  /** For when the games have changed. */
  refresh() {
    this.#askedFor = "";
    this.update();
  }

  update() {
    const { game, language, run } = this.#link.state ?? {};
    const isOffered = MODES.includes(game?.mode ?? "");
    const isShown = isOffered && this.#shown;
    find("#explore").hidden = !isOffered;
    find("#explore").ariaPressed = String(this.#shown);
    find("#explorer").hidden = !isShown;
    const filter = filterFields();
    find("#explorer details").classList.toggle("filtering", filter.some(([name]) => name !== "own"));
    const stones = game?.board.stones.map(({ point, side }) => point + side);
    const wanted = isShown ? JSON.stringify([run, language, game?.title, stones, game?.board.to_move, filter]) : "";
    if (wanted === this.#askedFor) return;
    this.#askedFor = wanted;
    this.#showsAllMoves = false;
    this.#gamesWanted = GAMES_AT_A_TIME;
    if (wanted) this.#ask();
  }

  async #ask() {
    const question = ++this.#questions;
    const side = this.#link.state?.game?.board.to_move ?? "black";
    const fields = new URLSearchParams([...filterFields(), ["limit", String(this.#gamesWanted)]]);
    const results = find("#explorer-results");
    results.ariaBusy = "true";
    /** @type {Explored | Error} */
    const answer = await ask(`explorer?${fields}`).then((response) => response.json()).catch((error) => error);
    if (question !== this.#questions) return;
    results.ariaBusy = "false";
    for (const control of findAll("#explorer [name]")) {
      control.ariaInvalid = answer instanceof Refusal && answer.field === control.getAttribute("name") ? "true" : null;
    }
    if (answer instanceof Error) return fill(results, causeOf(answer), () => [html("p", { class: "fault" }, causeOf(answer))]);
    fill(results, [answer, side, fields.has("own"), this.#showsAllMoves], () => answer.out_of === 0
      ? [html("p", {}, say(fields.has("own") ? "no_saved_games" : "collection_empty"))]
      : [html("p", { class: "tally" }, answer.summary), ...this.#moves(answer.moves, side), ...this.#games(answer)]);
  }

  /** @param {NextMove[]} moves @param {Side} side */
  #moves(moves, side) {
    if (moves.length === 0) return [];
    const shown = this.#showsAllMoves ? moves : moves.slice(0, MOVES_AT_FIRST);
    return [
      html("div", { class: "heads", "aria-hidden": true },
        ...["next_move", "game_tally", `${side}_scores`].map((id) => html("span", {}, say(id)))),
      html("ul", { class: "next-moves" }, ...shown.map((next) => html("li", {}, this.#moveButton(next)))),
      shown.length < moves.length && moreButton(say("more_games"), () => {
        this.#showsAllMoves = true;
        this.#ask();
      }),
    ];
  }

  /** @param {NextMove} next */
  #moveButton(next) {
    const { move, games, score, summary, opening } = next;
    const button = html("button", { "data-move": move, title: summary },
      html("b", {}, move), html("span", {}, String(games)),
      html("span", {}, score === null ? "–" : `${Math.round(100 * score)}%`), resultBar(next),
      opening && html("small", {}, opening));
    button.addEventListener("click", async ({ detail }) => {
      // Until the answer comes, and under a second click, the rows are another position's.
      if (detail > 1 || find("#explorer-results").ariaBusy === "true") return;
      const game = this.#link.state?.game;
      if (game?.mode === "review" || !game?.board.open) await this.#send({ command: "analyse" });
      this.#send({ command: "place", point: move });
    });
    return button;
  }

  /** @param {Explored} answer */
  #games({ games, count }) {
    if (games.length === 0) return [];
    return [
      html("h3", {}, say("games")),
      html("ul", { class: "found-games" }, ...games.map((game) => html("li", {}, this.#gameButton(game)))),
      games.length < Math.min(count, MOST_GAMES) && moreButton(say("more_games"), () => {
        this.#gamesWanted = Math.min(2 * this.#gamesWanted, MOST_GAMES);
        this.#ask();
      }),
    ];
  }

  /** @param {FoundGame} game */
  #gameButton(game) {
    const about = [game.next, game.year, game.opening, game.rule, game.event].filter(Boolean).join(" · ");
    const button = html("button", {},
      html("span", {}, html("bdi", {}, game.black || say("black")), " – ", html("bdi", {}, game.white || say("white"))),
      html("b", {}, game.result), html("small", {}, about));
    button.addEventListener("click", ({ detail }) => detail <= 1 && this.#open(game).catch(this.#complain));
    return button;
  }

  /** Shows it at the position that was looked up. @param {FoundGame} game */
  async #open({ id, save, turn, ply }) {
    const fields = new URLSearchParams(save ? { save } : { id: String(id) });
    if (find("#explorer-turns", HTMLInputElement).checked) fields.set("turn", String(turn));
    await this.#link.upload(await (await ask(`explorer/game?${fields}`)).blob(), { over: "1" });
    await this.#send({ command: "go_to", step: ply });
  }
}
