// Times a tree of 1,000,000 nodes through the page's routes: opening it, stepping, and each edit with its save.
// Usage: node benchmarks/study.js, after a release build.

import { Program } from "../tests/browser/hosts.js";

const NODES = 1_000_000;
const ROUNDS = 40;

let seed = 1;
/** @param {number} count */
function below(count) {
  seed = (seed * 48271) % 2147483647;
  return seed % count;
}

/** A book on the middle 9x9: wide near the root, with a label on every tenth move and a comment on every fiftieth. */
function book() {
  const parts = ["(;GM[4]SZ[15]RU[renju]"];
  /** @type {Set<string>} */
  const taken = new Set();
  /** @param {number} depth @param {number} nodes */
  const grow = (depth, nodes) => {
    const width = nodes <= 8 ? Math.min(nodes, 1) : Math.min(nodes >> 2, depth < 4 ? 8 : 2 + below(2));
    for (let branch = 0, left = nodes; branch < width; branch++) {
      const share = Math.ceil(left / (width - branch));
      left -= share;
      let point;
      do point = String.fromCharCode(100 + below(9), 100 + below(9)); while (taken.has(point));
      taken.add(point);
      parts.push(`(;${"BW"[depth % 2]}[${point}]`, below(10) ? "" : "LB[aa:a1]", below(50) ? "" : "C[A remark on this move.]");
      grow(depth + 1, share - 1);
      parts.push(")");
      taken.delete(point);
    }
  };
  grow(0, NODES);
  return `${parts.join("")})`;
}

const program = new Program();
await program.start();
/** @type {Map<string, number[]>} */
const times = new Map();

/** @param {string} name @param {string} route @param {string} type @param {string} body @returns {Promise<Tree>} */
async function timed(name, route, type, body) {
  const start = performance.now();
  const answer = await (await fetch(new URL(`api/${route}`, program.address), { method: "POST", headers: { "Content-Type": type }, body })).json();
  if (answer.error) throw new Error(`${name}: ${answer.error}`);
  times.set(name, [...(times.get(name) ?? []), performance.now() - start]);
  return answer.game?.tree;
}

/** @param {string} name @param {Command} command */
const send = (name, command) => timed(name, "command", "application/json", JSON.stringify(command));

const sgf = book();
await timed("open the file", "import", "application/octet-stream", sgf);
const id = (await send("keep it as a study", { command: "keep_study", name: "book" })).study?.id;
await send("leave", { command: "leave" });
await send("open the study", { command: "open_study", id });
for (let round = 0; round < ROUNDS; round++) {
  let tree = await send("step", { command: "go_to", step: 0 });
  for (let depth = 0; depth <= round % 8; depth++) {
    tree = await send("step", { command: "go_to_node", node: tree.branches[below(tree.branches.length)].node });
  }
  await send("edit", { command: "comment", node: tree.node, text: `Round ${round}` });
  await send("edit", { command: "sign", point: "b2", kind: "triangle" });
  for (const command of ["promote", "delete_branch", "undo_edit"]) await send("edit", { command });
  tree = await send("edit", { command: "place", point: `a${1 + (round % 15)}` });
  if (!tree.study || tree.at_risk) throw new Error(tree.keeping);
  await send("edit", { command: "undo_edit" });
}
await send("leave, writing the SGF", { command: "leave" });
await program.discard();

console.log(`${sgf.split(";").length - 2} nodes, ${(sgf.length / 1e6).toFixed(1)} MB`);
for (const [name, all] of times) {
  all.sort((a, b) => a - b);
  console.log(`${name}: median ${all[all.length >> 1].toFixed(0)} ms, longest ${all[all.length - 1].toFixed(0)} ms of ${all.length}`);
}
