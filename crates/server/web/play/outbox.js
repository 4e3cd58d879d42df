// The player's lines, from being typed until the server echoes them. Each has a number, so none is run twice.

/** @import { Messages } from "../net/protocol.js" */
import { on, send } from "../net/connection.js";
import { button, byId, element } from "../common/dom.js";
import { onLanguage, say, sayWithElements } from "../common/language.js";
import { wordsOfLine } from "../common/markup.js";
import { forThisTab } from "../common/storage.js";
import { note } from "./story.js";

/** @typedef {{ number: number, text: string, isSecret: boolean, wasSent: boolean, isAnswer: boolean }} Waiting */

/** An echo usually comes sooner, and then the list never shows. */
const SHOWN_AFTER = 1000;
const MOST_SHOWN = 3;

/** @type {Waiting[]} */
let waiting = forThisTab.get("outbox", []);
let lastNumber = forThisTab.get("lines", 0);
/**
 * These lines were under way when the server restarted. They stay until the player sends them again or drops them.
 * @type {Waiting[]}
 */
let givenBack = forThisTab.get("given-back", []);
let isAsked = false;
let isInWorld = false;
let timer = 0;

function keep() {
  forThisTab.set(
    "outbox",
    waiting.filter(({ isSecret }) => !isSecret),
  );
  forThisTab.set("lines", lastNumber);
  forThisTab.set("given-back", givenBack);
}

/**
 * @param {string} text
 * @returns {Node}
 */
function typedElement(text) {
  return element("bdi", {}, wordsOfLine(text));
}

/** @param {Waiting} waiting */
function waitingRow({ text, isSecret }) {
  if (isSecret) {
    return element("p", {}, say(isInWorld ? "server-page-password-waiting" : "server-page-password-not-sent-yet"));
  }
  const line = typedElement(text);
  if (isInWorld) return element("p", {}, ...sayWithElements("page-waiting", { line }));
  return element("p", {}, ...sayWithElements("page-not-sent-yet", { line }));
}

/** @param {Waiting} returned */
function givenBackRow(returned) {
  const drop = () => {
    givenBack = givenBack.filter((other) => other !== returned);
    show();
  };
  const sendAgain = () => {
    drop();
    sendLine(returned.text, false);
  };
  const line = typedElement(returned.text);
  const words = returned.wasSent
    ? sayWithElements("page-probably-not-sent", { line })
    : sayWithElements("page-not-sent", { line });
  const buttons = [button(say("page-send-it"), sendAgain, "small"), button(say("page-drop-it"), drop, "small")];
  return element("div", { className: "given-back" }, element("p", {}, ...words), ...buttons);
}

function show() {
  clearTimeout(timer);
  timer = 0;
  const lines = waiting.slice(0, MOST_SHOWN).map(waitingRow);
  const count = waiting.length - MOST_SHOWN;
  if (count > 0) lines.push(element("p", { className: "more" }, say("page-more-waiting", { count })));
  byId("outbox").replaceChildren(...givenBack.slice(0, MOST_SHOWN).map(givenBackRow), ...lines);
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
  const line = { number: ++lastNumber, text, isSecret, wasSent: false, isAnswer: isAsked };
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
  givenBack.push(...lines.filter(({ isSecret }) => !isSecret));
  if (lines.some(({ isSecret }) => isSecret)) note(say("server-page-password-not-sent"));
}

/**
 * Sends again the lines that the server has not got.
 * @param {Messages["entered"]} entered
 */
function resume({ received, missed }) {
  isInWorld = true;
  lastNumber = Math.max(lastNumber, received ?? 0);
  const isNew = (/** @type {Waiting} */ line) => line.number > (received ?? 0);
  // A restart closes every question. Commands that were never sent can go now, unless they follow a doubtful line.
  const firstDoubtful = waiting.findIndex(({ wasSent, isAnswer }) => wasSent || isAnswer);
  if (received === null && firstDoubtful >= 0) giveBack(waiting.slice(firstDoubtful));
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
  givenBack = [];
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
  onLanguage(() => byId("outbox").hasChildNodes() && show());
  on("prompt", ({ kind }) => {
    isAsked = kind !== "command";
  });
  forThisTab.onLeaving(keep);
}
