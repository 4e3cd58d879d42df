// On a phone the other views hide the story, so its tab shows that something has come, and speech shows itself.

import { on } from "../net/connection.js";
import { byId } from "../common/dom.js";

const PEEK_MILLIS = 8000;
const [story, peek] = ["story", "peek"].map(byId);
const tab = /** @type {HTMLElement} */ (document.querySelector("nav [data-view=story]"));
let hiding = 0;

function clear() {
  delete tab.dataset.unread;
  [tab.ariaDescription, peek.hidden] = [null, true];
}

export function startUnread() {
  on("text", ({ blocks }) => {
    if (story.checkVisibility() || byId("world").hidden) return;
    const spoken = blocks.flatMap((block) => ("line" in block && block.line.some(({ style }) => style === "speech") ? [block.line] : []));
    const count = Number(tab.dataset.unread ?? 0) + spoken.length;
    tab.dataset.unread = count > 0 ? String(count) : "";
    tab.ariaDescription = count > 0 ? `${count} unread` : "Something has happened";
    if (spoken.length === 0) return;
    [peek.textContent, peek.hidden] = [spoken[spoken.length - 1].map(({ text }) => text).join(""), false];
    clearTimeout(hiding);
    hiding = window.setTimeout(() => (peek.hidden = true), PEEK_MILLIS);
  });
  peek.onclick = () => tab.click();
  new ResizeObserver(() => story.checkVisibility() && clear()).observe(story);
}
