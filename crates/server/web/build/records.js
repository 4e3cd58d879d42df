// The part of the Build panel that shares the area, and shows its log, its stored data and its mistakes.

/** @import { LogRow } from "../net/types.js" */
/** @import { Attempt } from "./fields.js" */
import { byId, control, counted, element } from "../common/dom.js";
import { table, tableListing } from "../common/listing.js";
import { ask } from "../net/connection.js";

async function areaRecord() {
  const { area, owner, members, entrance, is_closed, contents } = await ask("area", {});
  const holds = contents.map(({ kind, count }) =>
    kind === "library" && count > 1 ? `${count} libraries` : counted(count, kind),
  );
  const rows = [
    ["Owner", owner],
    ["Members", members.join(", ") || "none"],
    ["Entrance", entrance ?? "none"],
    ["Visitors", is_closed ? "kept out" : "welcome"],
    ["Holds", holds.join(", ") || "nothing"],
  ];
  return [table(["Area", area], rows, "")];
}

/** @param {LogRow} entry */
function logCells({ time, thing, text, is_error }) {
  return [element("small", {}, time), thing, element("pre", { className: is_error ? "problem" : "" }, text)];
}

async function logRecord() {
  const entries = await ask("log", {});
  return [table(["When", "Script of", "Wrote"], entries.toReversed().map(logCells), "The log is empty.")];
}

/** @param {string} target */
async function dataRecord(target) {
  const { mdl_state } = await ask("data", { target });
  const lua = tableListing({
    fetchPage: async ({ page }) => (await ask("data", { target, page })).lua,
    headings: ["About", "Data"],
    cells: ({ about, value }) => [about, element("pre", {}, value)],
    ifEmpty: "No Lua script has stored anything for this.",
  });
  const state = mdl_state === null ? [] : [element("p", {}, "MDL state: ", element("code", {}, mdl_state))];
  return [await lua.refresh(), ...state];
}

async function mistakesRecord() {
  const mistakes = tableListing({
    fetchPage: (search) => ask("mistakes", search),
    headings: ["Perhaps a mistake"],
    cells: (mistake) => [mistake],
    ifEmpty: "Nothing seems amiss.",
  });
  return [await mistakes.refresh()];
}

/**
 * @param {() => Promise<Node[]>} record
 * @param {string} outcome What to tell the builder.
 */
async function showRecord(record, outcome = "") {
  byId("record").replaceChildren(...(await record()));
  return outcome;
}

/** @param {boolean} shared */
async function share(shared) {
  const account = await ask("share", { player: control("share-with").value.trim(), shared });
  return showRecord(areaRecord, `${account} can ${shared ? "now" : "no longer"} build here.`);
}

/**
 * @param {Attempt} attempt
 * @param {() => string} chosenTarget Returns what the form is of.
 */
export function startRecords(attempt, chosenTarget) {
  byId("records").ontoggle = () => {
    if (byId("records").hasAttribute("open")) attempt(() => showRecord(areaRecord));
  };
  byId("show-log").onclick = () => attempt(() => showRecord(logRecord));
  byId("show-data").onclick = () => attempt(() => showRecord(() => dataRecord(chosenTarget())));
  byId("show-check").onclick = () => attempt(() => showRecord(mistakesRecord));
  byId("share-form").onsubmit = (event) => {
    event.preventDefault();
    attempt(() => share(event.submitter?.id !== "unshare"));
  };
}
