// On a phone the other views hide the story, so its tab shows that something has come, and speech shows itself.

/** @import { Block } from "../net/types.js" */
import { on } from "../net/connection.js";
import { byId } from "../common/dom.js";
import { say } from "../common/language.js";

const PEEK_MILLIS = 8000;
const [story, peek] = ["story", "peek"].map(byId);
const tab = /** @type {HTMLElement} */ (document.querySelector("nav [data-view=story]"));
let hiding = 0;

function clear() {
  delete tab.dataset.unread;
  tab.ariaDescription = null;
  peek.hidden = true;
}

/**
 * Returns the text of each block in which somebody speaks.
 * @param {Block[]} blocks
 */
function speechIn(blocks) {
  const lines = blocks.flatMap((block) => ("line" in block ? [block.line] : []));
  const spoken = lines.filter((line) => line.some(({ style }) => style === "speech"));
  return spoken.map((line) => line.map(({ text }) => text).join(""));
}

/** @param {string} text */
function showPeek(text) {
  peek.textContent = text;
  peek.hidden = false;
  clearTimeout(hiding);
  hiding = window.setTimeout(() => (peek.hidden = true), PEEK_MILLIS);
}

/** @param {Block[]} blocks */
function noteUnread(blocks) {
  if (story.checkVisibility() || byId("world").hidden) return;
  const speech = speechIn(blocks);
  const count = Number(tab.dataset.unread ?? 0) + speech.length;
  tab.dataset.unread = count > 0 ? String(count) : "";
  tab.ariaDescription = count > 0 ? say("page-unread", { count }) : say("page-something-happened");
  if (speech.length > 0) showPeek(speech[speech.length - 1]);
}

export function startUnread() {
  on("text", ({ blocks }) => noteUnread(blocks));
  peek.onclick = () => tab.click();
  new ResizeObserver(() => story.checkVisibility() && clear()).observe(story);
}
