// The page's end of the worker that thinks. Jobs and reports are bytes that only the program reads.

import { loadModule, loadPart } from "./program.js";

const RETRY_MS = 2000;
/** A job that nobody waits for has this long to stop, before its worker is replaced. */
const PATIENCE_MS = 300;

/** @typedef {{ job: Uint8Array, lifeline: string }} Job */

export class Thinker {
  #threads;
  #onReport;
  #onTrouble;
  /** @type {Promise<[WebAssembly.Module, string]> | undefined} */
  #parts;
  /** @type {Worker | undefined} */
  #worker;
  #isIdle = false;
  /** The newest job, until it is finished. @type {Job | undefined} */
  #wanted;
  /** @type {Job | undefined} */
  #running;
  #watchdog = 0;
  #isInTrouble = false;
  /** The newest job's latest. @type {Uint8Array | null} */
  #report = null;

  /** What the session may ask of it. @type {Host} */
  host = {
    start_job: (_, job) => this.#start(job),
    stop_job: () => this.#stop(),
    hurry_job: () => this.#cutLifeline(),
    take_report: () => {
      const report = this.#report;
      this.#report = null;
      return report;
    },
  };

  /**
   * @param {number} threads @param {() => void} onReport
   * @param {(cause: string) => void} onTrouble Called with no cause once the trouble is over.
   */
  constructor(threads, onReport, onTrouble) {
    this.#threads = threads;
    this.#onReport = onReport;
    this.#onTrouble = onTrouble;
  }

  /** Replaces the worker, if there is one. Settles once its parts are loaded, or have failed to. */
  async launch() {
    this.#dismiss();
    const name = this.#threads > 1 ? "thinker-threads" : "thinker";
    this.#parts ??= Promise.all([loadModule(name),
      loadPart(`${name}.js`).then((script) => URL.createObjectURL(new Blob([script], { type: "text/javascript" })))]);
    try {
      const [module, script] = await this.#parts;
      this.#worker = new Worker(script);
      this.#worker.onmessage = ({ data }) => this.#hear(data);
      this.#worker.onerror = ({ message }) => this.#fail(message);
      this.#worker.postMessage({ module, threads: this.#threads, lifeline: script });
    } catch (error) {
      this.#parts = undefined;
      this.#fail(String(error));
    }
  }

  /** Stops the job in hand, if any, and begins this one. @param {Uint8Array} job */
  #start(job) {
    this.#stop();
    this.#report = null;
    this.#wanted = { job, lifeline: URL.createObjectURL(new Blob(["wanted"])) };
    this.#goOn();
  }

  #stop() {
    this.#cutLifeline();
    this.#wanted = undefined;
    if (this.#running) this.#watchdog ||= window.setTimeout(() => this.launch(), PATIENCE_MS);
  }

  /** Makes the job in hand answer as soon as it can. */
  #cutLifeline() {
    if (this.#wanted) URL.revokeObjectURL(this.#wanted.lifeline);
  }

  #goOn() {
    if (!this.#isIdle || !this.#wanted) return;
    this.#isIdle = false;
    this.#running = this.#wanted;
    this.#worker?.postMessage(this.#running);
  }

  /** @param {WorkerMessage} message */
  #hear(message) {
    if ("failure" in message) return this.#fail(message.failure);
    const isWanted = this.#running === this.#wanted;
    if ("report" in message) {
      if (!isWanted) return;
      this.#report = message.report;
      return this.#onReport();
    }
    if (this.#running && this.#isInTrouble) {
      this.#isInTrouble = false;
      this.#onTrouble("");
    }
    this.#endJob();
    if (isWanted) this.#stop();
    this.#isIdle = true;
    this.#goOn();
  }

  /** The job stays wanted, so the next worker takes it up. @param {string} cause */
  #fail(cause) {
    this.#dismiss();
    if (this.#wanted && !this.#isInTrouble) {
      this.#isInTrouble = true;
      this.#onTrouble(cause);
    }
    setTimeout(() => this.launch(), RETRY_MS);
  }

  #dismiss() {
    if (this.#worker) this.#worker.onmessage = this.#worker.onerror = null;
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#isIdle = false;
    this.#endJob();
  }

  #endJob() {
    clearTimeout(this.#watchdog);
    this.#watchdog = 0;
    this.#running = undefined;
  }
}
