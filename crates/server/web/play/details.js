// Makes a room's details into links where the story names them, as in "Try: look poster."

import { on } from "../net/connection.js";
import { byId, element } from "../common/dom.js";
import { command } from "../common/language.js";

/** How far back from the story's end a room's description is looked for, in paragraphs. */
const REACH = 60;
/** @type {string[]} */
let details = [];

/** Returns the paragraphs from the latest room's heading to the next thing that the player typed. */
function description() {
  const latest = [...byId("earlier").children, ...byId("log").children].slice(-REACH);
  const room = latest.slice(Math.max(0, latest.map((block) => block.tagName).lastIndexOf("H2")));
  const end = room.findIndex((block, at) => at > 0 && block.matches(".echo"));
  return room.slice(0, end < 0 ? undefined : end).filter((block) => block.matches("p:not(.echo, .notice)"));
}

/**
 * Links the first place that says to look at the detail, or else the first that names it.
 * @param {Element[]} paragraphs
 * @param {string} detail
 */
function link(paragraphs, detail) {
  const { line } = command("command-look", { name: detail });
  const links = paragraphs.flatMap((paragraph) => [...paragraph.querySelectorAll("a")]);
  if (links.some((old) => old.dataset.command === line)) return;
  const texts = paragraphs.flatMap((paragraph) => [...paragraph.childNodes].filter((node) => node instanceof Text));
  const [whole, name] = [line, detail].map((words) => words.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&"));
  for (const words of [`${whole}|look (at )?(the )?${name}`, name]) {
    const pattern = new RegExp(`(?<![\\p{L}\\p{N}])(?:${words})(?![\\p{L}\\p{N}])`, "iu");
    for (const text of texts) {
      const found = pattern.exec(text.data);
      if (!found) continue;
      const made = element("a", { className: "detail", href: "#", tabIndex: -1, title: line }, found[0]);
      made.dataset.command = line;
      text.replaceWith(text.data.slice(0, found.index), made, text.data.slice(found.index + found[0].length));
      return;
    }
  }
}

export function startDetails() {
  // A room's facts and its text come apart, and the prompt follows both.
  const linkAll = () => {
    const paragraphs = details.length > 0 && byId("playing").hidden ? description() : [];
    if (paragraphs.length > 0) details.forEach((detail) => link(paragraphs, detail));
  };
  on("facts", ({ facts }) => {
    details = facts.room.details;
    linkAll();
  });
  on("prompt", linkAll);
}
