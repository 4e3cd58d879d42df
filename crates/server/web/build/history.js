// The builder's own changes: searched, paged, undone and redone.

/** @import { HistoryEntry } from "../net/types.js" */
/** @import { Attempt } from "./fields.js" */
import { changeElement } from "../common/changes.js";
import { button, byId, control, element, refill, localTime } from "../common/dom.js";
import { ask } from "../net/connection.js";

/** The server gives history in pages of this many changes. */
const CHANGES_PER_PAGE = 30;
const TYPING_PAUSE = 300;

/**
 * For each page that has been turned to, the number of the change that comes before its first.
 * @type {number[]}
 */
let pageStarts = [];
/** The changes on show, as JSON. While they stay the same, those that the builder has opened stay open. */
let shown = "";
/** @type {Attempt} */
let attempt;

/** @param {HistoryEntry} change */
function turnButton({ number, summary, undone }) {
  const verb = undone ? "redo" : "undo";
  const turn = async () => {
    await ask(verb, { number });
    return `${undone ? "Redone" : "Undone"}: ${summary}.`;
  };
  return Object.assign(
    button(verb, () => attempt(turn), "small"),
    { ariaLabel: `${verb}: ${summary}` },
  );
}

/** @param {HistoryEntry} change */
function changeItem(change) {
  const words = element("div", {}, changeElement(change), element("small", {}, localTime(change.at)));
  return element("li", { value: change.number }, words, (!change.undone || change.redoable) && turnButton(change));
}

export async function showHistory() {
  if (!byId("history").hasAttribute("open")) return;
  const search = { words: control("history-words").value, before: pageStarts.at(-1) };
  const changes = await ask("history", search).catch(() => undefined);
  if (!changes) return;
  byId("history-newer").hidden = pageStarts.length === 0;
  byId("history-older").hidden = changes.length < CHANGES_PER_PAGE;
  byId("history-older").onclick = () => turnTo([...pageStarts, changes[CHANGES_PER_PAGE - 1].number]);
  if (shown === JSON.stringify(changes)) return;
  shown = JSON.stringify(changes);
  refill(
    byId("changes"),
    changes.length > 0 ? changes.map(changeItem) : [element("li", { className: "help" }, "No changes were found.")],
  );
}

export function clearHistory() {
  shown = "";
  pageStarts = [];
  byId("changes").replaceChildren();
}

/** @param {number[]} starts */
function turnTo(starts) {
  pageStarts = starts;
  showHistory();
}

/** @param {Attempt} given */
export function startHistory(given) {
  attempt = given;
  let timer = 0;
  byId("history").ontoggle = () => turnTo([]);
  byId("history-newer").onclick = () => turnTo(pageStarts.slice(0, -1));
  byId("history-words").oninput = () => {
    clearTimeout(timer);
    timer = window.setTimeout(() => turnTo([]), TYPING_PAUSE);
  };
}
