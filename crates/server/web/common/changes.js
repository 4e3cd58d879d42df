// One change in history, which opens to show what it did.

/** @import { HistoryEntry } from "../net/types.js" */
import { ask } from "../net/connection.js";
import { blockElements } from "./blocks.js";
import { capitalised, element, messageOf } from "./dom.js";

/** @param {number} number */
async function differencesOf(number) {
  try {
    const { differences } = await ask("change", { number });
    if (differences.length > 0) return blockElements([{ fixed: differences }]);
    return [element("p", { className: "help" }, "No text or setting changed.")];
  } catch (error) {
    return [element("p", { className: "problem" }, messageOf(error))];
  }
}

/** @param {HistoryEntry} change */
export function changeElement({ number, summary, undone }) {
  const heading = element("summary", {}, capitalised(summary), undone && element("small", {}, " (undone)"));
  const body = element("div");
  const details = element("details", { className: undone ? "change undone" : "change" }, heading, body);
  details.ontoggle = async () => {
    if (details.open) body.replaceChildren(...(await differencesOf(number)));
  };
  return details;
}
