// The program as a server, without a page.

import assert from "node:assert/strict";
import { once } from "node:events";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { request } from "node:http";
import { connect } from "node:net";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { check } from "./harness.js";
import { Program } from "./hosts.js";

/** @param {string} name @param {(program: Program) => Promise<void>} steps */
function withProgram(name, steps) {
  check(name, async () => {
    const program = new Program();
    await steps(program).finally(() => program.discard());
  });
}

/**
 * @param {Program} program @param {string} path @param {Record<string, string>} headers
 * @param {string | Buffer} [body] Makes it a POST.
 */
async function call(program, path, headers = {}, body) {
  const sent = request(new URL(path, program.address), { method: body === undefined ? "GET" : "POST", headers });
  const [response] = await once(sent.end(body), "response");
  return { status: response.statusCode, headers: response.headers, body: await text(response) };
}

export function serverTests() {
  withProgram("the server guards its routes", async (program) => {
    await program.start();
    const page = await call(program, "/", { Range: "bytes=99999-", "Accept-Encoding": "br" });
    assert.match(page.body, /^<!doctype html>/);
    assert.match(page.headers["content-security-policy"], /^default-src 'none'/);
    const json = { "Content-Type": "application/json" };
    const start = '{"command":"start"}';
    const refused = [
      await call(program, "/", { Host: "example.test" }),
      await call(program, "/api/command", { ...json, Origin: "http://example.test" }, start),
      await call(program, "/api/command", { ...json, "Transfer-Encoding": "chunked" }, ""),
      await call(program, "/api/import", { "Content-Type": "application/octet-stream" }, Buffer.alloc((256 << 20) + 1)),
      await call(program, "/nothing"),
    ];
    assert.deepEqual(refused.map(({ status, body }) => `${status} ${JSON.parse(body).code}`),
      ["403 foreign_host", "403 foreign_origin", "411 length_required", "413 too_large", "404 not_found"]);
    const large = `${20 << 20} large.sgf\n${" ".repeat(20 << 20)}`;
    assert.equal((await call(program, "/api/collection/add", { "Content-Type": "application/octet-stream" }, large)).status, 200);
    assert.equal(JSON.parse((await call(program, "/api/state")).body).game, null);
  });

  withProgram("the server reports a busy port", async (program) => {
    await program.start();
    const rival = program.launch(["--no-open", "--port", new URL(program.address).port], "pipe");
    const [complaint, [status]] = await Promise.all([rival.stderr && text(rival.stderr), once(rival, "exit")]);
    assert.equal(status, 2);
    assert.match(String(complaint), /--port: \d+ is busy/);
  });

  withProgram("the server stops despite a search, a waiting page and a silent connection", async (program) => {
    await program.start(["--level", "10", "--time", "500", "--first", "computer", "h8h9j8"]);
    const silent = connect(Number(new URL(program.address).port), "127.0.0.1").on("error", () => {});
    const { serial, game } = JSON.parse((await call(program, "/api/state")).body);
    assert.ok(game.thinking);
    const waiting = call(program, `/api/state?after=${serial}`).catch(() => {});
    await program.stop();
    await waiting;
    silent.destroy();
  });

  withProgram("the server opens the browser at its address", async (program) => {
    const [opener, opened] = [join(program.home, "opener"), join(program.home, "opened")];
    writeFileSync(opener, '#!/bin/sh\nprintf %s "$1" >"$0.part" && mv "$0.part" "${0%r}d"\n', { mode: 0o755 });
    program.environment.BROWSER = opener;
    await program.start([], { opensBrowser: true });
    for (let waits = 0; waits < 1200 && !existsSync(opened); ++waits) await sleep(50);
    assert.equal(readFileSync(opened, "utf8"), program.address);
  });
}
