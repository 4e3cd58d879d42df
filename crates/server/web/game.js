// Doors. A full screen is a grid of 80 by 24 cells, with keys to press or tap, and tones.

/** @import { Cells, Frame } from "./protocol.js" */
import { focusCommand } from "./command.js";
import { on, send } from "./connection.js";
import { button, byId, element, refill } from "./dom.js";
import { settings } from "./settings.js";

const dialog = /** @type {HTMLDialogElement} */ (byId("game"));
const screen = byId("game-screen");
const NAMED_KEY = /^(Enter|Escape|Tab|Backspace|Delete|Arrow\w+|Home|End|Page\w+|F([1-9]|10))$/;
/** @type {Record<string, string | undefined>} */
const KEY_CAPS = { ArrowUp: "↑", ArrowDown: "↓", ArrowLeft: "←", ArrowRight: "→", Escape: "Esc", " ": "Space", Backspace: "⌫" };
/** Fonts leave seams between these, so they are painted. @type {Record<string, string | undefined>} */
const BLOCKS = { "█": "full", "▀": "upper", "▄": "lower" };
/** Runs of ASCII or of one block, and each other character alone, since it may come from a font of another width. */
const RUNS = /[ -~]+(?!\p{M})|([█▀▄])\1*|.\p{M}*/gu;
const WIDE = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{Emoji_Presentation}]/u;

/** @type {AudioContext | undefined} */
let audio;
let quietFrom = 0;

/** Tones that arrive together are a tune, so each waits for the one before. @param {{ hertz: number, millis: number }} tone */
function play({ hertz, millis }) {
  if (!settings.sound || audio?.state !== "running") return;
  const start = Math.max(audio.currentTime, quietFrom);
  if (start > audio.currentTime + 3) return;
  quietFrom = start + millis / 1000;
  const [wave, volume] = [new OscillatorNode(audio, { type: "triangle", frequency: hertz }), new GainNode(audio, { gain: 0 })];
  // Sudden edges would click.
  volume.gain.setTargetAtTime(0.2, start, 0.004);
  volume.gain.setTargetAtTime(0, quietFrom, 0.012);
  wave.connect(volume).connect(audio.destination);
  wave.start(start);
  wave.stop(quietFrom + 0.1);
}

/** @param {Cells} cells */
function cellElements({ text, fg = "var(--screen-ink)", bg = "var(--screen)", bold, reverse }) {
  return (text.match(RUNS) ?? []).map((run) => {
    const block = BLOCKS[run[0]];
    const span = element("span", { className: block ?? "" }, block ? "" : run);
    const columns = WIDE.test(run) ? 2 : [...run.replace(/\p{M}/gu, "")].length;
    const [color, backgroundColor] = reverse ? [bg, fg] : [fg, bg];
    Object.assign(span.style, { color, backgroundColor, flexGrow: columns, fontWeight: bold ? "bold" : "" });
    return span;
  });
}

/** @param {string} key */
function press(key) {
  send({ type: "key", key });
}

/** A browser allows sound only from a tap or a key on. */
function wakeAudio() {
  if (settings.sound && (dialog.open || !byId("playing").hidden)) (audio ??= new AudioContext()).resume();
}

/** @param {Frame} frame */
function show({ rows, keys }) {
  for (const { row, spans } of rows) {
    while (screen.children.length <= row) screen.append(element("div"));
    screen.children[row].replaceChildren(...spans.flatMap(cellElements));
  }
  const keyButtons = keys.map(({ key, label }) => {
    const [cap, made] = [KEY_CAPS[key] ?? key, button(label.replace(/^or \S+ /, ""), () => press(key))];
    if (cap.toLowerCase() !== label.toLowerCase()) made.prepend(element("kbd", {}, cap), " ");
    // The keyboard keeps playing after a click.
    made.onmousedown = (event) => event.preventDefault();
    return made;
  });
  refill(byId("game-keys"), keyButtons);
  if (!dialog.open) dialog.showModal();
}

/** A game that is played by lines takes over the command box, so the room's buttons rest. @param {boolean} isPlaying */
function showPlaying(isPlaying) {
  [byId("playing").hidden, byId("around").inert] = [!isPlaying, isPlaying];
}

function close() {
  showPlaying(false);
  if (!dialog.open) return;
  dialog.close();
  screen.replaceChildren();
  focusCommand();
}

export function startGame() {
  on("screen", show);
  on("door_opened", ({ title, screen }) => {
    [byId("game-title").textContent, byId("playing-title").textContent] = [title, `Playing ${title}`];
    showPlaying(!screen);
  });
  on("door_closed", close);
  on("closed", close);
  on("tone", play);
  for (const gesture of ["click", "keydown"]) addEventListener(gesture, wakeAudio);
  byId("game-leave").onclick = () => press("Ctrl+c");
  byId("playing-leave").onclick = () => {
    send({ type: "leave_door" });
    focusCommand();
  };
  dialog.oncancel = (event) => event.preventDefault();
  dialog.onkeydown = (event) => {
    const forButton = event.target instanceof HTMLButtonElement && ["Enter", " ", "Tab"].includes(event.key);
    const forBrowser = event.metaKey || event.ctrlKey !== event.altKey || (event.shiftKey && event.key === "Tab");
    if (forButton || forBrowser || !([...event.key].length === 1 || NAMED_KEY.test(event.key))) return;
    event.preventDefault();
    press(event.key);
  };
}
