// The heat map, and the table that explains the score of the point being looked at.

import { find, html, table } from "./dom.js";
import { ask } from "./link.js";
import { say } from "./words.js";

/** In the order of the program's lines. */
const DIRECTIONS = ["─", "│", "╲", "╱"];

export class ScoreSheet {
  shown = false;
  /** @type {Scores} */
  #scores = {};
  #point = "";
  #askedFor = "";
  #onScores;

  /** @param {(scores: Scores | null) => void} onScores */
  constructor(onScores) {
    this.#onScores = onScores;
  }

  /** @param {State} state */
  async update({ game, language }) {
    find("#heat").ariaPressed = String(this.shown);
    find("#scores").hidden = !this.shown;
    const wanted = this.shown && game ? JSON.stringify([language, game.title, game.board.stones, game.board.to_move]) : "";
    if (wanted === this.#askedFor) return;
    this.#askedFor = wanted;
    this.#onScores(null);
    if (!wanted) return;
    const scores = await (await ask("scores")).json();
    if (wanted !== this.#askedFor) return;
    this.#scores = scores;
    this.#onScores(scores);
    this.look(this.#point);
  }

  /** @param {string} point */
  look(point) {
    this.#point = point;
    if (!this.shown) return;
    const score = this.#scores[point];
    const rows = DIRECTIONS.map((sign, index) => {
      const line = score?.lines[index];
      return line ? [sign, line.makes, line.blocks, line.score] : [sign, "", "", ""];
    });
    const sheet = table([point, say("makes"), say("blocks"), say("score")], rows);
    const total = score?.fork_bonus ? say("total_with_fork", { bonus: score.fork_bonus }) : say("total");
    sheet.append(html("tfoot", {}, html("tr", {}, html("td", { colspan: 3 }, total), html("td", {}, String(score?.total ?? "–")))));
    find("#scores").replaceChildren(sheet);
  }
}
