// Legal renju games for benchmarks/collection.js, in the formats that collections come in.

const SIZE = 15;
const STEPS = [[1, 0], [0, 1], [1, 1], [1, -1]];

/** @typedef {[number, number][]} Moves */

let seed = 1;
/** From 0 to `count` - 1. @param {number} count */
function below(count) {
  seed = (seed * 48271) % 2147483647;
  return seed % count;
}

/** Whether it could make a five or a foul, to be on the safe side. @param {Int8Array} board @param {number[]} point @param {number} stone */
function isRisky(board, [x, y], stone) {
  let threats = 0;
  for (const [dx, dy] of STEPS) {
    let own = 0;
    for (let step = -4; step <= 4; ++step) {
      const [column, row] = [x + step * dx, y + step * dy];
      if (column >= 0 && column < SIZE && board[row * SIZE + column] === stone) own += 1;
    }
    threats += Math.max(0, own - 1);
  }
  return threats > 1;
}

/** As in real games, all begin in the centre, a few openings are common, and they part within ten moves. */
export function madeUpMoves() {
  const board = new Int8Array(SIZE * SIZE);
  /** @type {Moves} */
  const moves = [];
  for (let length = 20 + below(61), tries = 0; moves.length < length && tries < 1000; ++tries) {
    const reach = moves.length < 8 && below(4) > 0 ? 1 : 2;
    const [fromX, fromY] = moves.length < 3 ? [7, 7] : moves[moves.length < 8 ? moves.length - 1 : below(moves.length)];
    const spread = Math.min(moves.length, reach);
    const [x, y] = [fromX + below(2 * spread + 1) - spread, fromY + below(2 * spread + 1) - spread];
    const stone = 1 + (moves.length % 2);
    if (x < 0 || x >= SIZE || board[y * SIZE + x] !== 0 || isRisky(board, [x, y], stone)) continue;
    board[y * SIZE + x] = stone;
    moves.push([x, y]);
  }
  return moves;
}

const PLAYERS = 8000;
const EVENTS = 3000;
const letter = (/** @type {number} */ line) => String.fromCharCode(97 + line);
const yearOf = (/** @type {number} */ event) => 1990 + (event % 36);

/** @param {Moves} moves */
export function moveNames(moves) {
  return moves.map(([x, y]) => letter(x) + (SIZE - y));
}

/** @param {Moves} moves @param {string} more Properties for each. */
function sgfMoves(moves, more = "") {
  return moves.map(([x, y], ply) => `;${"BW"[ply % 2]}[${letter(x)}${letter(y)}]${more}`).join("");
}

/** @param {Moves[]} games */
export function asRenjuNet(games) {
  const rows = (/** @type {number} */ count, /** @type {(id: number) => string} */ row) =>
    Array.from({ length: count }, (_, id) => row(id)).join("\n");
  return `<?xml version="1.0"?>\n<database>\n<rules><rule id="1" name="RIF" category="1"/></rules>\n<players>\n` +
    rows(PLAYERS, (id) => `<player id="${id}" name="Name${id % 500}" surname="Surname${id}" country="1" city="1"/>`) +
    "\n</players>\n<tournaments>\n" + rows(EVENTS, (id) => `<tournament id="${id}" name="Open ${id}" year="${yearOf(id)}"/>`) +
    "\n</tournaments>\n<games>\n" + rows(games.length, (id) =>
      `<game id="${id}" publisher="1" tournament="${below(EVENTS)}" round="${1 + below(9)}" rule="1" black="${below(PLAYERS)}" ` +
      `white="${below(PLAYERS)}" bresult="${[1, 1, 0, 0, 0.5][below(5)]}" btime="0" wtime="0" opening="1" alt="" swap="-">\n` +
      `<move>${moveNames(games[id]).join(" ")}</move>\n</game>`) + "\n</games>\n</database>\n";
}

/** @param {Moves[]} games */
export function asSgf(games) {
  return games.map((moves) => {
    const event = below(EVENTS);
    return `(;GM[4]SZ[15]RU[renju]PB[Player ${below(PLAYERS)}]PW[Player ${below(PLAYERS)}]EV[Open ${event}]DT[${yearOf(event)}]` +
      `RE[${["B+", "W+", "0"][below(3)]}]${sgfMoves(moves)})\n`;
  }).join("");
}

/** @param {Moves[]} games */
export function asLines(games) {
  return games.map((moves) => `${moveNames(moves).join("")}\n`).join("");
}

/** A game against the computer that one side resigned. @param {Moves} moves */
export function asSave(moves) {
  return `(;FF[4]GM[4]SZ[15]RU[4]XV[1]XD[2026-03-01 18:05:09]XL[${1 + below(10)}]XF[1]XO[free]XT[0]` +
    `${sgfMoves(moves, "MT[1500]")}XA[resign:${1 + below(2)}:0])\n`;
}
