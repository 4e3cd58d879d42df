// The way in for someone who has opened a game's link. They have no account, and are asked nothing.

import { byId } from "../common/dom.js";
import { say } from "../common/language.js";
import { siteRoot } from "../common/site.js";
import { mayResume, on, send } from "../net/connection.js";
import { settings } from "./settings.js";

/** A guest who has left, or has gone on in another window, comes back only by asking. */
let wantsToPlay = true;

/**
 * @param {string} words
 * @param {string} [label] What the button that tries again is called. Without it, there is none.
 */
function showDoorstep(words, label = "") {
  byId("doorstep").hidden = false;
  byId("world").hidden = true;
  byId("doorstep-words").textContent = words;
  Object.assign(byId("doorstep-enter"), { textContent: label, hidden: label === "" });
}

function showCover() {
  const contentOf = (/** @type {string} */ selector) => document.querySelector(selector)?.getAttribute("content");
  const path = contentOf("meta[name=game-picture]");
  const alt = contentOf("meta[property='og:image:alt']");
  if (path) Object.assign(byId("doorstep-picture"), { src: new URL(path, siteRoot).href, alt, hidden: false });
}

/** @param {string} code */
export function startGuest(code) {
  const enter = () => wantsToPlay && !mayResume() && send({ type: "guest", code, screen_reader: settings.reader });
  document.documentElement.classList.add("guest");
  byId("doorstep-title").textContent = document.title;
  showCover();
  showDoorstep(say("page-opening"));
  on("connection", ({ online }) => {
    if (online) enter();
    else if (wantsToPlay && byId("world").hidden) showDoorstep(say("page-unreachable"));
  });
  on("entered", () => {
    byId("doorstep").hidden = true;
    byId("world").hidden = false;
  });
  on("refused", ({ message }) => {
    wantsToPlay = false;
    showDoorstep(message, say("page-try-again"));
  });
  on("closed", ({ message, resumable }) => {
    wantsToPlay = resumable === true;
    showDoorstep(message || say("page-progress-kept"), say("page-carry-on-playing"));
  });
  byId("doorstep-enter").onclick = () => {
    wantsToPlay = true;
    showDoorstep(say("page-opening"));
    enter();
  };
}
