// The player's lines, from being typed until the server echoes them. Each has a number, so none is run twice.

/** @import { Messages } from "../net/protocol.js" */
import { on, send } from "../net/connection.js";
import { byId, element } from "../common/dom.js";
import { forThisTab } from "../common/storage.js";
import { note } from "./story.js";

/** @typedef {{ number: number, text: string, isSecret: boolean, wasSent: boolean }} Waiting */

/** An echo usually comes sooner, and then the list never shows. */
const SHOWN_AFTER = 1000;
const MOST_SHOWN = 3;

/** @type {Waiting[]} */
let waiting = forThisTab.get("outbox", []);
let lastNumber = forThisTab.get("lines", 0);
let isInWorld = false;
let timer = 0;

function keep() {
  forThisTab.set(
    "outbox",
    waiting.filter(({ isSecret }) => !isSecret),
  );
  forThisTab.set("lines", lastNumber);
}

function show() {
  clearTimeout(timer);
  timer = 0;
  const label = isInWorld ? "Waiting: " : "Not sent yet: ";
  const lines = waiting.slice(0, MOST_SHOWN).map(({ text, isSecret }) => {
    return element("p", {}, element("span", {}, label), isSecret ? "your password" : text);
  });
  if (waiting.length > MOST_SHOWN) lines.push(element("p", {}, `and ${waiting.length - MOST_SHOWN} more`));
  byId("outbox").replaceChildren(...lines);
}

/** @param {Waiting} line */
function transmit(line) {
  if (!isInWorld) return;
  const isSent = send({ type: "line", text: line.text, number: line.number, secret: line.isSecret });
  line.wasSent ||= isSent;
}

/**
 * @param {string} text
 * @param {boolean} isSecret
 */
export function sendLine(text, isSecret) {
  const line = { number: ++lastNumber, text, isSecret, wasSent: false };
  waiting.push(line);
  transmit(line);
  if (isInWorld) timer ||= window.setTimeout(show, SHOWN_AFTER);
  else show();
}

/**
 * Lets the player choose whether to send the lines again, since the question that they answered may be gone.
 * @param {Waiting[]} lines
 */
function giveBack(lines) {
  waiting = waiting.filter((line) => !lines.includes(line));
  for (const { text, isSecret, wasSent } of lines) {
    const again = element("a", { href: "#", title: "Send it again" }, text);
    again.dataset.command = text;
    note(wasSent ? "Probably not sent: " : "Not sent: ", isSecret ? "your password" : again);
  }
}

/**
 * Sends again the lines that the server has not got.
 * @param {Messages["entered"]} entered
 */
function resume({ received, missed }) {
  isInWorld = true;
  lastNumber = Math.max(lastNumber, received ?? 0);
  const isNew = (/** @type {Waiting} */ line) => line.number > (received ?? 0);
  // A restart closes every question.
  if (received === null) giveBack(waiting.filter(isNew));
  // The echoes of the others are in the replay, unless that has a gap.
  if (missed) waiting = waiting.filter(isNew);
  waiting.filter(isNew).forEach(transmit);
  show();
}

function discardAll() {
  const unsent = waiting.splice(0).length;
  if (unsent === 1) byId("gate-problem").append(" Your last line was not sent.");
  if (unsent > 1) byId("gate-problem").append(` Your last ${unsent} lines were not sent.`);
  isInWorld = false;
  keep();
  show();
}

export function startOutbox() {
  on("entered", resume);
  on("echo", ({ number = 0 }) => {
    while (waiting.length > 0 && waiting[0].number <= number) waiting.shift();
    if (waiting.length === 0 || byId("outbox").hasChildNodes()) show();
  });
  on("connection", ({ online }) => {
    isInWorld &&= online;
    show();
  });
  on("closed", discardAll);
  forThisTab.onLeaving(keep);
}
