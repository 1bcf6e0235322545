// The worker that thinks. It runs one job at a time, and cannot read messages meanwhile.

import { instantiate } from "./program.js";

const ASK_EVERY_MS = 40;

/** @type {Awaited<ReturnType<typeof instantiate>>} */
let program;
/** @type {Uint8Array} */
let job;
let engine = 0;
let lifeline = "";
let askedAt = 0;
/** Not where the page is a file and the browser gives its workers another origin. */
let canBeInterrupted = false;

/** @param {WorkerMessage} message */
function tell(message) {
  self.postMessage(message);
}

/**
 * Without shared memory, the one thing that a busy worker can learn from its page is whether an
 * object URL still opens. The page revokes a job's URL to stop it.
 */
function lifelineHolds() {
  try {
    const request = new XMLHttpRequest();
    request.open("GET", lifeline, false);
    request.send();
    return request.status === 200;
  } catch {
    return false;
  } finally {
    askedAt = performance.now();
  }
}

function isStillWanted() {
  return !canBeInterrupted || performance.now() - askedAt < ASK_EVERY_MS || lifelineHolds();
}

/** @type {Host} */
const host = {
  job: () => job,
  report: (_, report) => tell({ report }),
  wanted: () => (isStillWanted() ? "" : null),
};

/** @param {Order} order */
async function obey(order) {
  ({ lifeline } = order);
  if ("module" in order) {
    canBeInterrupted = lifelineHolds();
    program = await instantiate(order.module, host, order.threads);
    engine = program._inarow_open();
  } else {
    ({ job } = order);
    askedAt = performance.now();
    program._inarow_think(engine);
  }
  tell({ idle: true });
}

// The search's helper threads run this script too, and Emscripten's part of it serves them.
if (!self.name.startsWith("em-pthread")) {
  self.onmessage = ({ data }) => obey(data).catch((error) => tell({ failure: String(error) }));
  // Emscripten's loader drops the error of a helper thread that cannot start.
  self.onunhandledrejection = ({ reason }) => tell({ failure: String(reason) });
}
