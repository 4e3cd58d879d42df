// The host's page: a player's changes, and taking some of them back.

/** @import { HistoryEntry, Reversion } from "../net/types.js" */
import { changeElement } from "../common/changes.js";
import { button, counted, element, localTime, messageOf } from "../common/dom.js";
import { allRows, pageOf, table, tableListing } from "../common/listing.js";
import { ask } from "../net/connection.js";
import { actionButton, choice, labelled, report, row, section, undoable } from "./parts.js";

/** The server gives history in pages of this many changes. */
const CHANGES_PER_PAGE = 30;
/** @type {[words: string, seconds: string][]} */
export const TIMES = [
  ["10 minutes", "600"],
  ["1 hour", "3600"],
  ["1 day", "86400"],
  ["7 days", "604800"],
];

/** @param {unknown} error */
function reportProblem(error) {
  report(messageOf(error), "problem");
}

/** @param {HistoryEntry} change */
function changeCells(change) {
  return [element("small", {}, localTime(change.at)), changeElement(change)];
}

/**
 * Lists an account's changes, newest first, and as far back as the manager asks for.
 * @param {string} account
 */
async function changeList(account) {
  /** @type {HistoryEntry[]} */
  let shown = [];
  let fetches = 0;
  const list = element("div");
  const search = element("input", {
    type: "search",
    placeholder: "Search their changes",
    ariaLabel: "Search their changes",
  });
  const older = button("Older changes", () => fetchAfter(shown).catch(reportProblem), "small");

  /** @param {HistoryEntry[]} newer The changes that stay in the list. */
  async function fetchAfter(newer) {
    const thisFetch = ++fetches;
    const page = await ask("history", { player: account, words: search.value, before: newer.at(-1)?.number });
    if (thisFetch !== fetches) return;
    shown = [...newer, ...page];
    list.replaceChildren(table(["When", "What"], shown.map(changeCells), "No changes were found."));
    older.hidden = page.length < CHANGES_PER_PAGE;
  }

  search.oninput = () => fetchAfter([]).catch(reportProblem);
  await fetchAfter([]);
  return [search, list, row(older)];
}

/** @param {Reversion} reversion */
function stayingSentences({ staying }) {
  return staying.map(({ change, reason }) => `Change ${change.number} (${change.summary}) stays. ${reason}`);
}

/**
 * Shows what a revert would take back, with the button that takes back exactly the ticked part of that.
 * @param {string} account
 * @param {Reversion} preview
 */
async function revertPreview(account, preview) {
  const { taken_back } = preview;
  const ticked = new Set(taken_back.map(({ number }) => number));
  /** @param {HistoryEntry} change */
  const tickBox = ({ number }) => {
    const box = element("input", {
      type: "checkbox",
      checked: ticked.has(number),
      ariaLabel: `Take back change ${number}`,
    });
    box.onchange = () => (box.checked ? ticked.add(number) : ticked.delete(number));
    return box;
  };
  const revert = async () => {
    const done = await ask("revert", { account, changes: [...ticked] });
    const count = counted(done.taken_back.length, "change");
    const words = [`You have reverted ${count} by ${account}.`, ...stayingSentences(done)].join("\n");
    const undo = async () => {
      await ask("undo", { number: done.number });
      return `You have brought back ${count} by ${account}.`;
    };
    return done.number === null ? words : undoable(words, undo);
  };
  const changes = tableListing({
    fetchPage: (search) => pageOf(taken_back, search),
    headings: ["", "When", "What"],
    cells: (change) => [tickBox(change), ...changeCells(change)],
    ifEmpty: "None of them can be taken back.",
  });
  return [
    element("p", {}, `This would take back ${counted(taken_back.length, "change")} by ${account}:`),
    await changes.refresh(),
    ...stayingSentences(preview).map((sentence) => element("p", { className: "problem" }, sentence)),
    row(taken_back.length > 0 && actionButton("Take them back", revert, "primary")),
  ];
}

/** @param {string} account */
async function revertControls(account) {
  const areas = await allRows((search) => ask("areas", { account, ...search }));
  const where = choice([["Everywhere", ""]]);
  where.append(...areas.map(({ area }) => new Option(area)));
  const since = choice(TIMES);
  const preview = element("div", { className: "preview" });
  const showPreview = async () => {
    report("");
    preview.replaceChildren();
    const found = await ask("preview_revert", { account, seconds: Number(since.value), area: where.value || null });
    preview.replaceChildren(...(await revertPreview(account, found)));
    preview.scrollIntoView({ block: "nearest" });
  };
  for (const control of [since, where]) control.onchange = () => preview.replaceChildren();
  return [
    row(
      labelled("Take back the last", since),
      labelled("In", where),
      button("Preview", () => showPreview().catch(reportProblem)),
    ),
    preview,
  ];
}

/** @param {string} account */
export async function changesSection(account) {
  return section("Changes", ...(await changeList(account)), ...(await revertControls(account)));
}
