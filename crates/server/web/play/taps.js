// Guards against accidental taps. A double tap counts once, and a tap never answers the wrong question.

import { type } from "./command.js";
import { on } from "../net/connection.js";
import { byId } from "../common/dom.js";
import { say } from "../common/language.js";
import { follow, note } from "./story.js";

/** A second tap this soon and this near, in pixels, is part of the first, whatever has come to lie under it. */
const DOUBLE_MILLIS = 450;
const DOUBLE_REACH = 32;
/** How long a tapped command's answer is waited for before the same command can be tapped again. */
const RETAP_MILLIS = 4000;
const GUARDED = "button, a, #game, #around";

let lastTap = { at: -Infinity, x: 0, y: 0, wasGuarded: false };
let unanswered = { command: "", at: 0 };
let isAsked = false;
let isInDoor = false;
/**
 * The last of the story before the open door's own part of it.
 * @type {Element | null}
 */
let beforeDoor = null;

/** @param {MouseEvent} event */
function dropDoubleTap(event) {
  const { target, timeStamp: at, clientX: x, clientY: y } = event;
  // A click that the keyboard or a screen reader made has no place.
  if (event.detail === 0 || !(target instanceof Element)) return;
  const isGuarded = target.closest(GUARDED) !== null && target.closest("[data-repeats], #game-screen") === null;
  // The system counts the clicks of a double click by the user's own setting, which may be slower.
  const isSoon = at - lastTap.at < DOUBLE_MILLIS || event.detail === 2;
  const isDouble = isSoon && Math.hypot(x - lastTap.x, y - lastTap.y) < DOUBLE_REACH;
  if (isDouble && lastTap.wasGuarded) {
    event.preventDefault();
    event.stopPropagation();
  } else {
    lastTap = { at, x, y, wasGuarded: isGuarded };
  }
}

function refuse() {
  note(isInDoor ? say("page-leave-game-first") : say("page-answer-first"));
  follow();
}

/**
 * @param {Element | null} earlier
 * @param {Element} later
 */
function precedes(earlier, later) {
  if (!earlier || earlier.contains(later)) return false;
  return (earlier.compareDocumentPosition(later) & Node.DOCUMENT_POSITION_FOLLOWING) !== 0;
}

/**
 * Whether a link was offered by the open question or game, and not by the world before it.
 * @param {HTMLElement} link
 */
function isAnAnswer(link) {
  const echoes = byId("scroller").querySelectorAll(".echo");
  const isRecent = echoes.length === 0 || precedes(echoes[echoes.length - 1], link);
  if (isInDoor) return isRecent || precedes(beforeDoor, link);
  return isRecent && (/^\d+$/.test(link.dataset.command ?? "") || !link.matches(".exit, .object, .person, .detail"));
}

/**
 * Sends what a link stands for, unless the same is still on its way.
 * @param {string} command
 */
export function tapLink(command) {
  if (command === unanswered.command && performance.now() - unanswered.at < RETAP_MILLIS) return;
  unanswered = { command, at: performance.now() };
  type(command);
}

/**
 * Sends a command of the world's.
 * @param {string} command
 */
export function tapCommand(command) {
  if (isAsked) refuse();
  else tapLink(command);
}

/**
 * A held Enter would press a focused button again and again.
 * @param {KeyboardEvent} event
 */
function dropRepeatedEnter(event) {
  if (event.repeat && event.key === "Enter" && event.target instanceof HTMLButtonElement) event.preventDefault();
}

/**
 * While a question is open, only the links that answer it can be followed.
 * @param {MouseEvent} event
 */
function guardLink(event) {
  const link = event.target;
  const isCommandLink = link instanceof HTMLElement && "command" in link.dataset;
  if (!isAsked || !isCommandLink || isAnAnswer(link)) return;
  event.preventDefault();
  event.stopPropagation();
  refuse();
}

export function startTaps() {
  on("prompt", ({ kind }) => {
    isAsked = kind !== "command";
    unanswered.command = "";
  });
  on("door_opened", () => {
    if (!isInDoor) beforeDoor = byId("log").lastElementChild;
    isInDoor = true;
  });
  on("door_closed", () => (isInDoor = false));
  addEventListener("click", dropDoubleTap, { capture: true });
  addEventListener("keydown", dropRepeatedEnter, { capture: true });
  byId("scroller").addEventListener("click", guardLink, { capture: true });
}
