// What can serve the page: the program itself, or a plain host of the built site.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";

/** The folder that holds site/ and inarow.html, if they are what is tested. */
export const SITE = process.env.SITE;
export const PROGRAM = process.env.INAROW ?? "build/release/inarow";

/** `inarow web`, with saved data of its own. */
export class Program {
  home = mkdtempSync(join(tmpdir(), "inarow-test-"));
  /** @type {NodeJS.ProcessEnv} */
  environment = { ...process.env, XDG_DATA_HOME: this.home, XDG_CONFIG_HOME: this.home, LC_ALL: "C.UTF-8" };
  address = "";
  /** @type {import("node:child_process").ChildProcess | undefined} */
  #child;

  /** @param {string[]} options @param {"pipe" | "inherit"} errors */
  launch(options, errors = "inherit") {
    return spawn(PROGRAM, ["web", ...options],
      { env: this.environment, stdio: ["ignore", "pipe", errors] });
  }

  /** A restart keeps the port. @param {string[]} options */
  async start(options = ["--nodes", "2000", "--seed", "1"], { opensBrowser = false } = {}) {
    const port = this.address ? new URL(this.address).port : "0";
    const child = this.launch([...(opensBrowser ? [] : ["--no-open"]), "--port", port, ...options]);
    this.#child = child;
    const [printed] = await Promise.race([once(child.stdout ?? child, "data"), once(child, "exit")]);
    this.address = String(printed).match(/http:\S+/)?.[0] ?? assert.fail(`no address in: ${printed}`);
  }

  /** As Ctrl-C does. */
  async stop() {
    const child = this.#child;
    if (!child) return;
    this.#child = undefined;
    if (child.exitCode === null && child.signalCode === null) {
      child.kill("SIGINT");
      await once(child, "exit");
    }
    assert.equal(child.exitCode, 0);
  }

  async discard() {
    await this.stop().finally(() => rmSync(this.home, { recursive: true }));
  }
}

/** Serves files under a path of its own, compresses nothing, and knows only the commonest types. */
export class StaticHost {
  address = "";
  /** Served instead of the site's files; null for a file that is missing. @type {Record<string, string | null>} */
  changes = {};
  /** @type {{ name: string, bytes: number }[]} */
  served = [];
  #server = createServer((request, response) => {
    const name = new URL(request.url ?? "", this.address).pathname.replace("/any/path/", "") || "index.html";
    const file = join(SITE ?? "build", "site", name);
    const content = name in this.changes ? this.changes[name] : existsSync(file) ? readFileSync(file) : null;
    if (content === null) return response.writeHead(404).end();
    this.served.push({ name, bytes: Buffer.byteLength(content) });
    const type = { ".html": "text/html", ".js": "text/javascript" }[extname(name)];
    response.writeHead(200, { "Content-Type": type ?? "application/octet-stream" }).end(content);
  });

  /** The page takes the program's options in its address. @param {string[]} options */
  async start(options) {
    await once(this.#server.listen(0, "127.0.0.1"), "listening");
    const { port } = /** @type {import("node:net").AddressInfo} */ (this.#server.address());
    const query = options.join(" ").replace(/ ?--(\w+) /g, "&$1=").replace("&", "?");
    this.address = `http://127.0.0.1:${port}/any/path/${query}`;
  }

  async discard() {
    this.#server.close().closeAllConnections();
  }
}
