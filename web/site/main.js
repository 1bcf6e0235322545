// Starts the site: the program first, and then the same page that `inarow web` serves.

import { notify } from "../feedback.js";
import { ifStorable } from "../header.js";
import { useCarrier, wayBackTo } from "../link.js";
import { say } from "../words.js";
import { Databases } from "./databases.js";
import { loadModule } from "./program.js";
import { Session } from "./session.js";
import { storage } from "./storage.js";
import { Thinker } from "./thinker.js";

/** More add little strength, and each costs memory and a phone's battery. */
const MOST_THREADS = 4;
/** In the tab's own storage: the command that brings its game back after a reload. */
const WAY_BACK = "inarow:way-back";

/** The address may limit the computer, as in `?time=2&threads=1`. */
function readOptions() {
  const options = Object.fromEntries(new URLSearchParams(location.search));
  const wanted = Math.trunc(Number(options.threads)) || navigator.hardwareConcurrency - 1;
  // WebKitGTK may isolate a page and still share no memory.
  const canShareMemory = globalThis.crossOriginIsolated && "SharedArrayBuffer" in globalThis;
  const threads = canShareMemory && wanted > 1 ? Math.min(wanted, MOST_THREADS) : 1;
  return { threads, options: { ...options, threads: String(threads) } };
}

/** Keeps a session up to date, and holds requests for the next state as a server does. */
class Pump {
  #session;
  #databases;
  #timer = 0;
  #changes = new EventTarget();

  /** @param {Session} session @param {Databases} databases */
  constructor(session, databases) {
    this.#session = session;
    this.#databases = databases;
  }

  update() {
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(() => this.update(), guarded(() => this.#session.update()));
    this.#changes.dispatchEvent(new Event("update"));
  }

  /** @type {Carrier} */
  carry = async (path, call) => {
    const [route, after] = path.split("?after=");
    while (Number(after) === this.#session.serial()) {
      await new Promise((resume) => this.#changes.addEventListener("update", resume, { once: true }));
    }
    const body = call && new Uint8Array(await new Blob([call.body]).arrayBuffer());
    const handle = () => guarded(() => this.#session.handle(route, call, body));
    if (/^api\/(collection|explorer)/.test(route)) {
      return await this.#databases.withCollection(handle, Boolean(call)) ??
        new Response(JSON.stringify({ code: "bad_collection", error: say("not_kept") }), { status: 409 });
    }
    const response = handle();
    if (call) this.update();
    if (response.ok && route === "api/state") keepWayBack(await response.clone().json());
    return response;
  };
}

/** @template T @param {() => T} call Into the program. */
function guarded(call) {
  try {
    return call();
  } catch (error) {
    notify(say("crashed"));
    throw error;
  }
}

/** @param {State} state */
function keepWayBack(state) {
  ifStorable(() => sessionStorage.setItem(WAY_BACK, JSON.stringify(wayBackTo(state))));
}

/** @param {Session} session */
function takeWayBack(session) {
  const body = ifStorable(() => sessionStorage.getItem(WAY_BACK)) ?? "null";
  if (body === "null" || location.hash) return;
  session.handle("api/command", { method: "POST", headers: { "Content-Type": "application/json" }, body }, new TextEncoder().encode(body));
}

async function start() {
  const { threads, options } = readOptions();
  /** @type {Pump | undefined} */
  let pump = undefined;
  const thinker = new Thinker(threads, () => pump?.update(), (cause) => notify(cause && say("no_engine", { cause })));
  const databases = new Databases();
  const session = await Session.open(await loadModule("session"), { ...storage, ...databases.host, ...thinker.host }, options);
  takeWayBack(session);
  pump = new Pump(session, databases);
  pump.update();
  useCarrier(pump.carry);
  // A phone may end a hidden page without another word.
  document.addEventListener("visibilitychange", () => {
    session.show(!document.hidden);
    pump?.update();
  });
  await import("../main.js");
  document.getElementById("starting")?.remove();

  await thinker.launch();
  // Last, so that its downloads are not in the way. Without it the site only needs its host.
  if (document.querySelector("link[rel=manifest]")) navigator.serviceWorker?.register("service-worker.js").catch(() => {});
}

if (!document.documentElement.hasAttribute("data-unable")) {
  start().catch((error) => {
    console.warn(error);
    showStartingSentence("not_loaded");
  });
}
