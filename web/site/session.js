// The program's session, running on the page's own thread, behind the routes that a server has.

import { instantiate } from "./program.js";

/** @param {string} path @param {Call | undefined} call @param {number} size Of its body. */
function describe(path, call, size) {
  const { pathname, searchParams } = new URL(path, "http://program/");
  return JSON.stringify({
    method: call?.method ?? "GET", path: pathname, query: Object.fromEntries(searchParams), type: call?.headers["Content-Type"] ?? "", size,
  });
}

export class Session {
  /** @type {Awaited<ReturnType<typeof instantiate>>} */
  #program = {};
  #address = 0;
  /** What the program may ask for during a call. @type {Record<string, string | Uint8Array>} */
  #given = {};
  #response = new Response();

  /**
   * @param {WebAssembly.Module} module @param {Host} host Its storage and its worker.
   * @param {Record<string, string>} options As `inarow web` has them, without the dashes.
   */
  static async open(module, host, options) {
    const session = new Session();
    session.#program = await instantiate(module, {
      ...host,
      given: (name) => session.#given[name],
      respond(head, body) {
        session.#response = new Response(body, JSON.parse(head));
      },
    });
    session.#address = session.#call("open", { options: JSON.stringify(options) });
    return session;
  }

  /** Answers at once, even a request that a server would hold. @param {string} path @param {Call} [call] @param {Uint8Array} [body] */
  handle(path, call, body = new Uint8Array()) {
    this.#call("handle", { request: describe(path, call, body.length), body });
    return this.#response;
  }

  /** Takes in the worker's reports and the passing of time. Gives the milliseconds until it is due again. */
  update() {
    return this.#call("update");
  }

  /** The number of the newest state. */
  serial() {
    return this.#call("serial");
  }

  /** A clock stops, and is saved, while the page is out of sight. @param {boolean} isInSight */
  show(isInSight) {
    this.#program._inarow_show(this.#address, Number(isInSight));
  }

  /** @param {string} name @param {Record<string, string | Uint8Array>} given */
  #call(name, given = {}) {
    this.#given = given;
    return this.#program[`_inarow_${name}`](this.#address);
  }
}
