// What is heard, and told in passing: sounds, words for screen readers, and the toast.

import { sideName } from "./board.js";
import { find, html } from "./dom.js";
import { say } from "./words.js";

const TOAST_MS = 4000;
const ANNOUNCEMENTS_KEPT = 6;
/** Pitches in hertz, played in turn. @type {Record<string, number[]>} */
const TUNES = { won: [523, 659, 784, 1047], lost: [392, 330, 262], drawn: [440, 440], bad: [220, 185] };

/** @type {AudioContext | undefined} */
let audio;
let toastTimer = 0;

/** @param {number} pitch @param {number} delay @param {number} length in seconds */
function note(pitch, delay, length) {
  // Browsers keep a page silent until it has been touched.
  if (!navigator.userActivation?.hasBeenActive) return;
  audio ??= new AudioContext();
  const start = audio.currentTime + delay;
  const tone = new OscillatorNode(audio, { type: "triangle", frequency: pitch });
  const volume = new GainNode(audio);
  volume.gain.setValueAtTime(0.18, start).exponentialRampToValueAtTime(0.001, start + length);
  tone.connect(volume).connect(audio.destination);
  tone.start(start);
  tone.stop(start + length);
}

/** @param {string} words */
export function toast(words) {
  find("#toast").textContent = words;
  clearTimeout(toastTimer);
  toastTimer = window.setTimeout(() => find("#toast").replaceChildren(), TOAST_MS);
}

/** Stays until it is dismissed; no words take it away. @param {string} words */
export function notify(words) {
  find("#notice").hidden = !words;
  find("#notice-text").textContent = words;
}

/** The stones played since `before`, if the game has simply gone on. @param {Game} game @param {Game | null | undefined} before */
function newStones(game, before) {
  const known = new Set(before?.board.stones.map(({ point }) => point));
  const added = game.board.stones.filter(({ point }) => !known.has(point));
  return added.length <= 3 ? added.sort((a, b) => a.number - b.number) : [];
}

/** @param {Game} game @param {Game | null | undefined} before @param {boolean} withSound */
export function reportChanges(game, before, withSound) {
  const stones = newStones(game, before);
  const changed = stones.length > 0 || game.headline !== before?.headline || game.moves.length !== before.moves.length;
  const words = [
    ...stones.map(({ point, side }) => say("stone_played", { side: sideName(game.board.cells, side), point })),
    ...(changed && !(game.mode === "play" && game.thinking) ? [game.headline] : []),
    ...game.remarks.filter((remark) => !before?.remarks.includes(remark)),
  ];
  const announcer = find("#announcer");
  announcer.append(...words.map((text) => html("p", {}, text)));
  while (announcer.childElementCount > Math.max(ANNOUNCEMENTS_KEPT, words.length)) announcer.firstElementChild?.remove();

  if (!withSound || !before) return;
  stones.forEach(({ side }, index) => note(side === "black" ? 620 : 780, index * 0.18, 0.06));
  if (game.tone !== before.tone && game.mode === before.mode && ["play", "puzzle", "lesson"].includes(game.mode)) TUNES[game.tone]?.forEach((pitch, index) => note(pitch, 0.25 + index * 0.11, 0.3));
}
