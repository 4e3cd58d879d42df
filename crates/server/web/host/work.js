// The host's page: handing an area out to a class, and collecting their work.

import { downloadAreas } from "../net/collect.js";
import { ask } from "../net/connection.js";
import { button, element, messageOf } from "../common/dom.js";
import { attempt, choice, labelled, listing, report, row, section } from "./parts.js";

/** The accounts that have been unticked. @type {Set<string>} */
const leftOut = new Set();

/** One pupil's fault does not stop the rest. @param {string} area @param {string[]} pupils */
async function handOut(area, pupils) {
  const faults = [];
  for (const to of pupils) {
    report(`Copying it to ${to}…`);
    faults.push(...(await ask("copy", { area, to }).then(() => [], (error) => [`${to}: ${messageOf(error)}`])));
  }
  const copied = `Copied ${area} to ${pupils.length - faults.length} of ${pupils.length}. Each finds it with @areas and their name.`;
  if (faults.length > 0) throw new Error([copied, ...faults].join("\n"));
  return copied;
}

export async function handingOut() {
  const [accounts, areas] = await Promise.all([listing("@system", "a all"), listing("@areas")]);
  const pupils = accounts.filter(({ Login, Privileges }) => Login === "password" && !Privileges.includes("manager"));
  const boxes = pupils.map(({ Account }) => {
    const box = element("input", { type: "checkbox", value: Account, checked: !leftOut.has(Account) });
    box.onchange = () => leftOut[box.checked ? "delete" : "add"](Account);
    return box;
  });
  const tickAll = (/** @type {boolean} */ checked) => boxes.forEach((box) => Object.assign(box, { checked }).dispatchEvent(new Event("change")));
  const ticked = () => boxes.filter(({ checked }) => checked).map(({ value }) => value);
  const list = row(...boxes.map((box, at) => element("label", { className: "check" }, box, pupils[at].Name || box.value)));
  list.classList.add("pupils");
  const template = choice([["Choose one…", ""], ...areas.map(({ Area }) => [Area])]);
  const copy = async () => (template.value ? handOut(template.value, ticked()) : Promise.reject(new Error("Choose the area to hand out first.")));
  return section(
    "Hand out and collect",
    list,
    row(button("Tick all", () => tickAll(true), "small"), button("Tick none", () => tickAll(false), "small")),
    row(labelled("An area to start from", template), button("Give each a copy", () => attempt(copy))),
    row(button("Download their work", () => attempt(() => downloadAreas("work.zip", { owners: ticked() })))),
  );
}
