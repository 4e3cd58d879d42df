// The command box: prompts, history, completion and pasting.

/** @import { Prompt } from "../net/types.js" */
import { ask, on } from "../net/connection.js";
import { byId, control, endsComposedWord } from "../common/dom.js";
import { onLanguage, say } from "../common/language.js";
import { sendLine } from "./outbox.js";
import { forThisTab } from "../common/storage.js";
import { follow, scrollPages } from "./story.js";

const HISTORY = 200;
const COMPLETIONS_SHOWN = 12;
const box = control("command");
/** @type {Prompt} */
let prompt = { text: "", kind: "command", prefill: null };
/** @type {string[]} */
let history = forThisTab.get("history", []);
let recalled = history.length;
let unsent = "";
/** The line that Tab has done all it can for. The next Tab moves the focus on, as Tab should. */
let completed = "";

/** Returns whether what is in the box is a password. It stays one even if its question closes before it is sent. */
function isSecret() {
  return box.type === "password";
}

/** Hides the box at a question about a password, and for as long as the start of one is still in it. */
function maskBox() {
  const holdsSecret = isSecret() && box.value !== "";
  box.type = prompt.kind === "secret" || holdsSecret ? "password" : "text";
}

/**
 * Sends a line as if it were typed.
 * @param {string} text
 */
export function type(text, isHidden = prompt.kind === "secret") {
  sendLine(text, isHidden);
  follow();
}

/** Does nothing on a phone, where the focus would raise a keyboard over the story. */
export function focusCommand() {
  if (matchMedia("(pointer: fine)").matches) box.focus();
}

export function forgetHistory() {
  history = [];
  recalled = 0;
  box.value = "";
  forThisTab.set("history", null);
  forThisTab.set("typing", null);
}

function submit() {
  const line = box.value;
  type(line, isSecret());
  if (!isSecret() && line.trim() !== "" && line !== history.at(-1)) {
    history = [...history, line].slice(-HISTORY);
    forThisTab.set("history", history);
  }
  box.value = "";
  recalled = history.length;
  byId("completions").textContent = "";
  maskBox();
}

/** @param {number} step */
function recall(step) {
  if (recalled === history.length) unsent = box.value;
  recalled = Math.max(0, Math.min(history.length, recalled + step));
  box.value = history[recalled] ?? unsent;
}

/**
 * Returns the longest start that all the lines have, whatever its case.
 * @param {string[]} lines
 */
function commonStart(lines) {
  let start = lines[0];
  while (!lines.every((line) => line.toLowerCase().startsWith(start.toLowerCase()))) start = start.slice(0, -1);
  return start;
}

async function complete() {
  const line = box.value;
  completed = line;
  const lines = await ask("complete", { line }).catch(() => []);
  if (box.value !== line) return;
  const shared = lines.length > 0 ? commonStart(lines) : line;
  if (shared.length >= line.length) {
    const isWholeVerb = lines.length === 1 && !shared.includes(" ");
    box.value = isWholeVerb ? `${shared} ` : shared;
    completed = box.value;
  }
  const choices = lines.slice(0, COMPLETIONS_SHOWN).join(" · ") + (lines.length > COMPLETIONS_SHOWN ? " …" : "");
  byId("completions").textContent = lines.length > 1 ? choices : "";
}

/** @param {KeyboardEvent} event */
function press(event) {
  if (endsComposedWord(event)) return event.preventDefault();
  if (event.isComposing || event.shiftKey || event.ctrlKey || event.altKey || event.metaKey) return;
  const canComplete = prompt.kind === "command" && !isSecret() && box.value.trim() !== "" && box.value !== completed;
  if (event.key === "Tab" && canComplete) complete();
  else if (event.key === "ArrowUp" && !isSecret()) recall(-1);
  else if (event.key === "ArrowDown" && !isSecret()) recall(1);
  else if (event.key === "PageUp") scrollPages(-1);
  else if (event.key === "PageDown") scrollPages(1);
  else return;
  event.preventDefault();
}

/**
 * Whole lines are sent, and an unfinished last one stays in the box.
 * @param {ClipboardEvent} event
 */
function paste(event) {
  const pasted = event.clipboardData?.getData("text/plain") ?? "";
  if (!/[\r\n]/.test(pasted)) return;
  event.preventDefault();
  const before = box.value.slice(0, box.selectionStart ?? 0);
  const after = box.value.slice(box.selectionEnd ?? 0);
  const lines = (before + pasted + after).split(/\r\n?|\n/);
  box.value = lines.pop() ?? "";
  for (const line of lines) type(line, isSecret());
}

function wordsOfPrompt() {
  return prompt.text.replace(/>\s*$/, "").trim();
}

function labelBox() {
  const words = wordsOfPrompt();
  Object.assign(byId("prompt"), { textContent: words || say("page-command"), className: words ? "" : "unseen" });
  box.placeholder = prompt.kind === "command" ? say("page-what-do-you-do") : "";
}

/** @param {Prompt} next */
function showPrompt(next) {
  const wasPrefilled = box.value === prompt.prefill;
  if (wasPrefilled) box.value = "";
  prompt = next;
  labelBox();
  // A new label is not read out while its box has the focus.
  byId("asked").textContent = next.kind === "command" ? "" : wordsOfPrompt();
  maskBox();
  byId("quick").hidden = next.kind !== "command";
  if (next.prefill && box.value === "") box.value = next.prefill;
}

/**
 * A tap on a draft puts its words in the box. It sends nothing, so the player sees the command and can change it first.
 * @param {MouseEvent} event
 */
function copyDraft(event) {
  if (!(event.target instanceof HTMLElement && event.target.matches("a.draft"))) return;
  event.preventDefault();
  box.value = event.target.textContent ?? "";
  box.focus();
}

export function startCommand() {
  byId("scroller").addEventListener("click", copyDraft);
  on("prompt", showPrompt);
  onLanguage(labelBox);
  showPrompt(prompt);
  box.value = forThisTab.get("typing", "");
  forThisTab.onLeaving(() => forThisTab.set("typing", isSecret() ? null : box.value));
  byId("command-form").onsubmit = (event) => {
    event.preventDefault();
    submit();
  };
  box.onkeydown = press;
  box.onpaste = paste;
  box.oninput = () => {
    completed = "";
    byId("completions").textContent = "";
    maskBox();
  };
  // Typing after a click in the story belongs in the box.
  for (const id of ["story", "around"]) {
    byId(id).addEventListener("keydown", (event) => {
      if (/^\S$/u.test(event.key) && !event.ctrlKey && !event.metaKey && !event.altKey) box.focus();
    });
  }
}
