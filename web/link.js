// The line to the program: commands go out in order, and states come back.

import { learnWords, say } from "./words.js";

const RETRY_MS = 500;

/** The program said no, and why. */
export class Refusal extends Error {
  /** @param {string} cause @param {string} [field] The one at fault, if any is. */
  constructor(cause, field) {
    super(cause);
    this.field = field;
  }
}

/** @type {Carrier} */
let carrier = (path, request) => fetch(path, request);

/** Sends requests to a program that is not behind a server. @param {Carrier} other */
export function useCarrier(other) {
  carrier = other;
}

/** @param {string} path @param {Call} [request] */
export async function ask(path, request) {
  const response = await carrier(`api/${path}`, request);
  if (response.ok) return response;
  const { code, error, field } = await response.json();
  throw code === "stopping" ? new Error(error) : new Refusal(error, field);
}

/** Why a request failed, in the user's language. @param {unknown} error */
export function causeOf(error) {
  return error instanceof Refusal ? error.message : say("offline");
}

/** @param {string} path @param {string} type @param {Blob | string} body */
async function post(path, type, body) {
  return (await ask(path, { method: "POST", headers: { "Content-Type": type }, body })).json();
}

/** The first state, in the browser's language unless the user has chosen one. @returns {Promise<State>} */
async function greet() {
  learnWords(await (await ask("words")).json());
  const state = await (await ask("state")).json();
  if (state.language_chosen) return state;
  return post("command", "application/json",
    JSON.stringify({ command: "settings", browser_language: navigator.languages.join(",") }));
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
        state = connected ? await (await ask(`state?after=${this.state?.serial}`)).json() : await greet();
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
    const query = new URLSearchParams({ ...overrides, ...(record instanceof File && { name: record.name }) });
    return this.#post(`import?${query}`, "application/octet-stream", record);
  }

  /** Merges a backup into the saved data, and tells what that did. @param {Blob} backup */
  async restore(backup) {
    return (await this.#post("restore", "application/octet-stream", backup)).restored ?? "";
  }

  /** @param {string} path @param {string} type @param {Blob | string} body */
  #post(path, type, body) {
    const answered = this.#queue.then(async () => {
      /** @type {State} */
      const state = await post(path, type, body);
      this.#accept(state);
      return state;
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

/** The command that brings back the game of a program that has since stopped. @param {State} state @returns {Command | null} */
export function wayBackTo({ game, resume }) {
  if (resume) return { command: "resume", id: resume };
  const study = game?.tree?.study ?? game?.drill?.study;
  if (study) return { command: "open_study", id: study.id };
  if (game?.lesson) return { command: "learn", lesson: game.lesson.id };
  if (game?.mode === "replay" && game.id) return { command: "replay", id: game.id };
  // A game has no save before its first move.
  if (game?.mode === "play" && game.moves.length === 0) return { command: "start", ...game.setup };
  return null;
}
