// The builder's own changes: searched, paged, undone and redone.

/** @import { Change } from "../net/protocol.js" */
/** @import { Attempt } from "./fields.js" */
import { ask } from "../net/connection.js";
import { button, byId, capitalised, control, element, refill } from "../common/dom.js";

const PAGE = 30;

/** Where each page that has been turned to starts. @type {number[]} */
let starts = [];
/** @type {{ attempt: Attempt, act: (command: string) => void }} */
let panel;

/** @param {Change} change */
function changeItem({ number, time, summary, undone, redoable }) {
  const verb = undone ? "redo" : "undo";
  const takeBack = () => panel.attempt(() => ask("run", { line: `@${verb} ${number}` }).then(() => `${undone ? "Redone" : "Undone"}: ${summary}.`));
  const words = element("span", {}, button(capitalised(summary), () => panel.act(`@history ${number}`), undone ? "name undone" : "name"), element("small", {}, time));
  return element("li", { value: number }, words, (!undone || redoable) && Object.assign(button(verb, takeBack, "small"), { ariaLabel: `${verb}: ${summary}` }));
}

export async function showHistory() {
  if (!byId("history").hasAttribute("open")) return;
  /** @type {Change[] | undefined} */
  const changes = await ask("history", { words: control("history-words").value.trim(), before: starts.at(-1) }).catch(() => undefined);
  if (!changes) return;
  refill(byId("changes"), changes.length > 0 ? changes.map(changeItem) : [element("li", { className: "help" }, "No changes were found.")]);
  [byId("history-newer").hidden, byId("history-older").hidden] = [starts.length === 0, changes.length < PAGE];
  byId("history-older").onclick = () => turnTo([...starts, changes[PAGE - 1].number]);
}

/** @param {number[]} pages */
function turnTo(pages) {
  starts = pages;
  showHistory();
}

/** @param {typeof panel} given */
export function startHistory(given) {
  panel = given;
  let timer = 0;
  byId("history").ontoggle = () => turnTo([]);
  byId("history-newer").onclick = () => turnTo(starts.slice(0, -1));
  byId("history-words").oninput = () => {
    clearTimeout(timer);
    timer = window.setTimeout(turnTo, 300, []);
  };
}
