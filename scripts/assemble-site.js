// The last step of scripts/build-site.sh: joins web/ and the modules in build/wasm/ into build/site/
// and build/inarow.html.

import { execFileSync } from "node:child_process";
import { createHash, webcrypto } from "node:crypto";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { runInThisContext } from "node:vm";
import { gzipSync } from "node:zlib";
import { Session } from "../web/site/session.js";

const STARTING_LABELS = ["loading", "unsupported", "not_loaded", "no_script"];
const INSTALLATION_FILES = ["manifest.webmanifest", "icon-192.png", "icon-512.png"];

/** @param {string} path */
const text = (path) => readFileSync(path, "utf8");
/** @param {string | Buffer} content @param {"hex" | "base64"} encoding */
const digest = (content, encoding) => createHash("sha256").update(content).digest(encoding);
/** @param {string | Buffer} content */
const integrity = (content) => `sha256-${digest(content, "base64")}`;
/** @param {string} type @param {Buffer} content */
const dataUrl = (type, content) => `data:${type};base64,${content.toString("base64")}`;

/** Also escapes whatever would end an inline script. @param {string[]} options @param {string} [input] */
function esbuild(options, input) {
  return execFileSync("esbuild", ["--log-level=warning", "--charset=utf8", ...options], { input }).toString();
}

/** Emscripten's loader for the module, and then our script. @param {string} module @param {string} script */
function withLoader(module, script) {
  return esbuild(["--minify"], text(`build/wasm/${module}.js`)) + esbuild(["--bundle", "--minify", `web/site/${script}`]);
}

/** What the page must say before the program runs, from the program's own table. */
async function startingSentences() {
  Object.assign(globalThis, { createProgram: runInThisContext(`${text("build/wasm/session.js")};createProgram`) });
  if (!("crypto" in globalThis)) Object.assign(globalThis, { crypto: webcrypto });
  const module = await WebAssembly.compile(readFileSync("build/wasm/session.wasm"));
  const session = await Session.open(module, { read_file: () => null, list_files: () => "" }, {});
  /** @type {Record<string, Vocabulary>} */
  const words = await session.handle("api/words").json();
  return Object.fromEntries(Object.entries(words).map(([language, { labels }]) =>
    [language, Object.fromEntries(STARTING_LABELS.map((id) => [id, labels[id]]))]));
}

/** @param {string[]} modules @returns {[string, Buffer][]} */
function gzippedParts(modules) {
  const workers = modules.filter((module) => module !== "session");
  return [
    ...modules.map((module) => /** @type {const} */ ([`${module}.wasm`, readFileSync(`build/wasm/${module}.wasm`)])),
    ...workers.map((module) => /** @type {const} */ ([`${module}.js`, withLoader(module, "worker.js")])),
  ].map(([name, content]) => [name, gzipSync(content, { level: 9 })]);
}

/**
 * web/index.html with its styles and scripts inside it.
 * @param {Record<string, string>} addresses Of the parts. @param {string} head More for the head.
 */
function page(addresses, head) {
  const source = text("web/index.html");
  const sheets = [...source.matchAll(/<link rel="stylesheet" href="(.*)">/g)].map(([, name]) => text(`web/${name}`));
  // Only whitespace goes, since esbuild may be older than the CSS.
  const style = esbuild(["--loader=css", "--minify-whitespace"], sheets.join("\n"));
  const first = esbuild(["--minify", "--target=es5"], `var SENTENCES = ${JSON.stringify(sentences)};${text("web/site/first.js")}`);
  const main = `const PARTS = ${JSON.stringify(addresses)};${withLoader("session", "main.js")}`;
  // The policy is what keeps the promise that nothing is sent anywhere.
  const policy = `default-src 'none'; script-src '${integrity(first)}' '${integrity(main)}' 'wasm-unsafe-eval'; ` +
    `style-src '${integrity(style)}'; img-src 'self' data: blob:; connect-src 'self' data: blob:; ` +
    "worker-src 'self' blob:; manifest-src 'self'; base-uri 'none'; form-action 'none'";
  const noScript = Object.entries(sentences).map(([language, words]) => `<span lang="${language}">${words.no_script}</span>`);
  return source
    .replace(/ *<(link rel="stylesheet"|script) .*\n/g, "")
    .replaceAll('"icon.svg"', `"${dataUrl("image/svg+xml", readFileSync("web/icon.svg"))}"`)
    .replace("<title>", () => `<meta http-equiv="Content-Security-Policy" content="${policy}">\n  <title>`)
    .replace("</head>", () => `${head}<style>${style}</style>\n</head>`)
    .replace("</body>", () => `<p id="starting" role="status"><noscript>${noScript.join("<br>")}</noscript></p>\n` +
      `<script>${first}</script>\n<script type="module">${main}</script>\n</body>`);
}

function writeSite() {
  const parts = gzippedParts(["session", "thinker", "thinker-threads"]).map(([name, content]) =>
    ({ name, content, file: `${name.replace(".", `-${digest(content, "hex").slice(0, 12)}.`)}.gz` }));
  const head = '<link rel="manifest" href="manifest.webmanifest">\n<link rel="apple-touch-icon" href="icon-192.png">\n';
  /** @type {Record<string, string | Buffer>} */
  const files = {
    "index.html": page(Object.fromEntries(parts.map(({ name, file }) => [name, file])), head),
    ...Object.fromEntries(parts.map(({ file, content }) => [file, content])),
    ...Object.fromEntries(INSTALLATION_FILES.map((name) => [name, readFileSync(`web/site/${name}`)])),
  };
  const digests = Object.fromEntries(Object.entries(files).map(([name, content]) => [name, integrity(content)]));
  const build = { name: digest(JSON.stringify(digests), "hex").slice(0, 12), files: digests };
  files["service-worker.js"] = `const BUILD = ${JSON.stringify(build)};\n${text("web/site/service-worker.js")}`;
  rmSync("build/site", { recursive: true, force: true });
  mkdirSync("build/site");
  for (const [name, content] of Object.entries(files)) writeFileSync(`build/site/${name}`, content);
}

/** A file gets no shared memory, so it has no use for the module with threads. */
function writeSingleFile() {
  const addresses = gzippedParts(["session", "thinker"]).map(([name, content]) => [name, dataUrl("application/gzip", content)]);
  writeFileSync("build/inarow.html", page(Object.fromEntries(addresses), ""));
}

const sentences = await startingSentences();
writeSite();
writeSingleFile();
console.error("The site is in build/site/, and as one file in build/inarow.html.");
