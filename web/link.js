// The line to the program: commands go out in order, and states come back.

import { learnWords } from "./words.js";

const RETRY_MS = 500;

/** The program said no, and why. */
export class Refusal extends Error {}

/** @param {string} path @param {RequestInit} [request] */
export async function ask(path, request) {
  const response = await fetch(`api/${path}`, request);
  if (response.ok) return response;
  const { code, error } = await response.json();
  throw code === "stopping" ? new Error(error) : new Refusal(error);
}

export class Link {
  /** @type {State | undefined} */
  state;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  #onState;
  #onReach;

  /**
   * @param {(state: State, previous: State | undefined) => void} onState
   * @param {(reachable: boolean) => void} onReach
   */
  constructor(onState, onReach) {
    this.#onState = onState;
    this.#onReach = onReach;
  }

  /** Follows the program's state for as long as the page is open. */
  async follow() {
    let connected = false;
    for (;;) {
      /** @type {State} */
      let state;
      try {
        if (!connected) learnWords(await (await ask("words")).json());
        state = await (await ask(connected ? `state?after=${this.state?.serial}` : "state")).json();
      } catch {
        connected = false;
        this.#onReach(false);
        await new Promise((resume) => setTimeout(resume, RETRY_MS));
        continue;
      }
      connected = true;
      this.#onReach(true);
      this.#accept(state);
      // A browser allows a site only a few connections, so a tab out of sight gives up its own.
      while (document.hidden) {
        await new Promise((resume) => document.addEventListener("visibilitychange", resume, { once: true }));
      }
    }
  }

  /** @param {Command} command */
  send(command) {
    return this.#post("command", "application/json", JSON.stringify(command));
  }

  /** @param {Blob | string} record @param {Record<string, string>} overrides */
  upload(record, overrides = {}) {
    return this.#post(`import?${new URLSearchParams(overrides)}`, "application/octet-stream", record);
  }

  /** @param {string} path @param {string} type @param {Blob | string} body */
  #post(path, type, body) {
    const answered = this.#queue.then(async () => {
      const response = await ask(path, { method: "POST", headers: { "Content-Type": type }, body });
      this.#accept(await response.json());
    });
    this.#queue = answered.catch(() => {});
    return answered;
  }

  /** @param {State} state */
  #accept(state) {
    const previous = this.state;
    if (previous?.run === state.run && previous.serial >= state.serial) return;
    this.state = state;
    this.#onState(state, previous);
  }
}

/**
 * Brings back the game that was on the board when the program stopped.
 * @param {Link} link @param {Game} game
 */
export async function recover(link, game) {
  if (game.mode !== "play") return;
  if (game.moves.length === 0) return link.send({ command: "start", ...game.setup });
  /** @type {Library} */
  const { games } = await (await ask("games")).json();
  const saved = games.find(({ moves, title }) => moves.startsWith(game.moves.join("")) && title === game.title);
  if (saved) await link.send({ command: "resume", id: saved.id });
}
