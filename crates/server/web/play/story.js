// The log of what happens. It never takes the focus, and never scrolls someone who is reading back.

/** @import { NumberedMessage } from "../net/protocol.js" */
/** @import { Block } from "../net/types.js" */
import { playOnce } from "./audio.js";
import { blockElements } from "../common/blocks.js";
import { LostAnswer, Offline, mayResume, on } from "../net/connection.js";
import { byId, element, messageOf } from "../common/dom.js";
import { say, writing } from "../common/language.js";
import { forThisTab } from "../common/storage.js";

/** @typedef {ReturnType<typeof writing>} Writing */
/** @typedef {NumberedMessage & { writing?: Writing }} KeptMessage A message, with the language that it came in. */

const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;
const NAMES = "a, .exit, .object, .person, .speech, .code";
const KEPT = 1500;
/** This many characters of JSON are kept for after a reload. */
const KEPT_OVER_RELOAD = 500_000;
const [scroller, earlier, log, catchUp] = ["scroller", "earlier", "log", "catch-up"].map(byId);
let following = true;
/** Messages up to this one are a replay after a reload, which a screen reader has read already. */
let replayedUpTo = 0;
/**
 * Where the answer to the player's latest line begins, until it has all come.
 * @type {HTMLElement | undefined}
 */
let answerStart;
let lastTop = 0;
/** @type {string | undefined} */
let playTitle;
/**
 * The latest messages, for after a reload.
 * @type {KeptMessage[]}
 */
let recent = [];

export function follow() {
  following = true;
  catchUp.hidden = true;
  scroller.scrollTop = scroller.scrollHeight;
}

/** An answer that is taller than the window is read from its start, as a page is. */
function showStartOfAnswer() {
  const top = (answerStart?.offsetTop ?? Infinity) - 16;
  answerStart = undefined;
  if (!following || scroller.clientHeight === 0 || scroller.scrollHeight - top < scroller.clientHeight + 48) return;
  following = false;
  catchUp.hidden = false;
  scroller.scrollTop = top;
}

/** @param {number} pages */
export function scrollPages(pages) {
  scroller.scrollBy({ top: pages * scroller.clientHeight * 0.85 });
}

/**
 * Whether a block is one of the sentences that stay in English, perhaps with some names that run from right to left.
 * @param {HTMLElement} block
 */
function looksEnglish(block) {
  const withoutNames = [...block.childNodes].filter((node) => !(node instanceof Element && node.matches(NAMES)));
  const wordsOf = (/** @type {Node} */ node) => node.textContent?.match(/\p{L}\S*/gu) ?? [];
  const sentence = withoutNames.flatMap(wordsOf);
  const words = sentence.length > 0 ? sentence : wordsOf(block);
  const isTurned = words.map((word) => RIGHT_TO_LEFT.test(word));
  return isTurned[0] === false && 2 * isTurned.filter(Boolean).length < words.length;
}

/**
 * Each block keeps the language that it came in, wherever the player goes next.
 * @param {HTMLElement} block
 * @param {Writing} written
 */
function markLanguage(block, { lang, dir }) {
  const isEnglish = dir === "rtl" && !block.matches(".echo") && looksEnglish(block);
  Object.assign(block, isEnglish ? { lang: "en", dir: "ltr" } : { lang, dir });
}

/** @param {HTMLElement[]} elements */
function add(elements, seq = Infinity, written = writing()) {
  for (const block of elements) markLanguage(block, written);
  (seq <= replayedUpTo ? earlier : log).append(...elements);
  const limit = following ? KEPT : 2 * KEPT;
  for (let surplus = earlier.childElementCount + log.childElementCount - limit; surplus > 0; surplus--) {
    (earlier.firstElementChild ?? log.firstElementChild)?.remove();
  }
  catchUp.hidden = following;
}

/**
 * Adds words from the page itself to the story.
 * @param {(string | Node)[]} words
 */
export function note(...words) {
  add([element("p", { className: "notice" }, ...words)]);
}

/**
 * Says why an ask has failed, in the language of play.
 * @param {unknown} error
 */
export function reasonOf(error) {
  if (error instanceof Offline) return say("page-offline");
  return error instanceof LostAnswer ? say("page-answer-lost") : messageOf(error);
}

/** @param {Block[]} blocks */
function playSoundsIn(blocks) {
  for (const block of blocks) {
    if ("art" in block && block.art.attachment?.kind === "sound") playOnce(block.art.attachment.hash);
  }
}

/** @param {KeptMessage} message */
function showMessage(message) {
  const written = message.writing ?? writing();
  if (recent.push({ ...message, writing: written }) > 2 * KEPT) recent = recent.slice(-KEPT);
  if ("blocks" in message) {
    if (message.seq > replayedUpTo) playSoundsIn(message.blocks);
    return add(blockElements(message.blocks), message.seq, written);
  }
  if ("png" in message) {
    const picture = element("img", { src: `data:image/png;base64,${message.png}`, alt: message.alt });
    return add([picture], message.seq, written);
  }
  const prompt = message.prompt !== "" && element("span", {}, message.prompt);
  const echo = element("p", { className: "echo" }, prompt, element("bdi", {}, message.text));
  add([echo], message.seq, written);
  if (message.seq <= replayedUpTo) return;
  follow();
  answerStart = echo;
}

function keepStory() {
  let room = KEPT_OVER_RELOAD;
  const tooOld = recent.findLastIndex((message) => {
    room -= JSON.stringify(message).length;
    return room < 0;
  });
  forThisTab.set("story", recent.slice(tooOld + 1));
}

/** Shows the story as it was before a reload, and returns the number of its last message. */
export function restoreStory() {
  /** @type {KeptMessage[]} */
  const kept = mayResume() ? forThisTab.get("story", []) : [];
  replayedUpTo = kept.at(-1)?.seq ?? 0;
  kept.forEach(showMessage);
  return replayedUpTo;
}

export function clearStory() {
  recent = [];
  keepStory();
  earlier.replaceChildren();
  log.replaceChildren();
  follow();
}

function noteScrolling() {
  const atEnd = scroller.scrollHeight - scroller.scrollTop - scroller.clientHeight < 24;
  // Growth alone also leaves the end behind, so only a move upwards means reading back.
  following = atEnd || (following && scroller.scrollTop >= lastTop);
  lastTop = scroller.scrollTop;
  if (atEnd) catchUp.hidden = true;
}

/** The rest of a long answer is read a page at a time, and a long absence is skipped. */
function readOn() {
  const unreadHeight = scroller.scrollHeight - scroller.scrollTop;
  if (unreadHeight < 4 * scroller.clientHeight) scrollPages(1);
  else follow();
}

/**
 * A play can be begun from a button, with no typed line, and its opening must come into view all the same.
 * @param {string | undefined} title
 */
function followIntoPlay(title) {
  if (title === playTitle) return;
  playTitle = title;
  follow();
  const headings = [...log.querySelectorAll("h2")].slice(-3);
  answerStart = headings.findLast((heading) => heading.textContent === title) ?? answerStart;
}

/** @param {(command: string) => void} type */
export function startStory(type) {
  on("entered", ({ last, missed }) => {
    const isBlank = earlier.childElementCount + log.childElementCount === 0;
    replayedUpTo = isBlank ? last : 0;
    if (last === 0) answerStart = log;
    if (missed && !isBlank) note(say("page-missed"));
  });
  for (const kind of /** @type {const} */ (["text", "echo", "picture"])) on(kind, showMessage);
  on("prompt", showStartOfAnswer);
  on("facts", ({ facts }) => followIntoPlay(facts.play?.title));
  on("error", ({ message }) => note(message));
  forThisTab.onLeaving(keepStory);

  scroller.onscroll = noteScrolling;
  const observer = new ResizeObserver(() => following && follow());
  for (const part of [scroller, earlier, log]) observer.observe(part);
  new MutationObserver(() => following && follow()).observe(log, { childList: true });
  catchUp.onclick = readOn;
  scroller.onclick = (event) => {
    const command = event.target instanceof HTMLElement ? event.target.dataset.command : undefined;
    if (command === undefined) return;
    event.preventDefault();
    type(command);
  };
}
