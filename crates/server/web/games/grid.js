// A door's screen as a grid of 80 by 24 cells, with a button for each key.

/** @import { Messages } from "../net/protocol.js" */
/** @import { RowSpan } from "../net/types.js" */
import { byId, element, patch } from "../common/dom.js";

const COLUMNS = 80;
const ROWS = 24;
const screen = byId("game-screen");
/** @type {Record<string, string | undefined>} */
const KEY_CAPS = {
  ArrowUp: "↑",
  ArrowDown: "↓",
  ArrowLeft: "←",
  ArrowRight: "→",
  Escape: "Esc",
  " ": "Space",
  Backspace: "⌫",
};
/**
 * Fonts leave seams between these, so they are painted.
 * @type {Record<string, string | undefined>}
 */
const BLOCKS = { "█": "full", "▀": "upper", "▄": "lower" };
/** A run is ASCII or one block repeated. Any other character stands alone, since its font may have another width. */
const RUNS = /[ -~]+(?!\p{M})|([█▀▄])\1*|.\p{M}*/gu;
const WIDE = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{Emoji_Presentation}]/u;

/** @param {RowSpan} cells */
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

/** @param {{ key: string, label: string }} hint */
function keyButton({ key, label }) {
  const cap = KEY_CAPS[key] ?? key;
  const made = element("button", { type: "button" }, label.replace(/^or \S+ /, ""));
  if (cap.toLowerCase() !== label.toLowerCase()) made.prepend(element("kbd", {}, cap), " ");
  made.dataset.key = key;
  made.toggleAttribute("data-repeats", /^(\d|Arrow\w+)$/.test(key));
  return made;
}

/** @param {Messages["screen"]} frame */
export function showGrid({ rows, keys }) {
  for (const { row, spans } of rows) {
    while (screen.children.length <= row) screen.append(element("div"));
    screen.children[row].replaceChildren(...spans.flatMap(cellElements));
  }
  patch(byId("game-keys"), keys.map(keyButton));
}

/**
 * Returns the key that stands for a click on the grid.
 * @param {MouseEvent} event
 */
export function clickKey({ clientX, clientY }) {
  const { left, top, width, height } = screen.getBoundingClientRect();
  const column = ((clientX - left) / width) * COLUMNS;
  const row = ((clientY - top) / height) * ROWS;
  return `Click:${Math.max(0, Math.floor(column))}:${Math.max(0, Math.floor(row))}`;
}
