// The host's page: one player, with their work and what a manager can do about them.

/** @import { AccountDetails, AreaRow, HistoryEntry, Penalty, Reversion } from "../net/types.js" */
import { changeElement } from "../common/changes.js";
import { button, byId, capitalised, counted, element, messageOf } from "../common/dom.js";
import { pageOf, table, tableListing } from "../common/listing.js";
import { downloadAreas } from "../net/collect.js";
import { ask } from "../net/connection.js";
import { actionButton, choice, labelled, report, row, section } from "./parts.js";

/** The server gives history in pages of this many changes. */
const CHANGES_PER_PAGE = 30;
/** @type {[words: string, seconds: string][]} */
const TIMES = [
  ["10 minutes", "600"],
  ["1 hour", "3600"],
  ["1 day", "86400"],
  ["7 days", "604800"],
];

/** @param {unknown} error */
function reportProblem(error) {
  report(messageOf(error), "problem");
}

/** @param {AreaRow} area */
function areaCells({ area, rooms, entrance, is_closed, members }) {
  const visit = async () => {
    await ask("visit", { place: area });
    /** @type {HTMLDialogElement} */ (byId("host")).close();
    return "";
  };
  const wayIn = is_closed ? `${entrance} (closed)` : (entrance ?? "");
  return [area, String(rooms), wayIn, members.join(", "), actionButton("Visit", visit, "small")];
}

/** @param {AccountDetails} details */
async function areasSection({ account, quotas }) {
  const areas = tableListing({
    fetchPage: (search) => ask("areas", { account, ...search }),
    headings: ["Area", "Rooms", "Entrance", "Shared with", ""],
    cells: areaCells,
    ifEmpty: "None yet.",
  });
  const usage = quotas.map(({ used, quota, of }) => `${used} of ${quota} ${of}`);
  return section(
    "Areas",
    await areas.refresh(),
    element("p", { className: "help" }, `Quotas: ${usage.join(", ")}.`),
    row(actionButton("Download their areas", () => downloadAreas(`${account}.zip`, { owners: [account] }))),
  );
}

/** @param {HistoryEntry} change */
function changeCells(change) {
  return [element("small", {}, change.time), changeElement(change)];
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
 * Shows what a revert would take back, with the button that takes back exactly that.
 * @param {string} account
 * @param {Reversion} preview
 */
async function revertPreview(account, preview) {
  const { taken_back } = preview;
  const revert = async () => {
    const done = await ask("revert", { account, changes: taken_back.map(({ number }) => number) });
    return [
      `You have reverted ${counted(done.taken_back.length, "change")} by ${account}.`,
      ...stayingSentences(done),
    ].join("\n");
  };
  const changes = tableListing({
    fetchPage: (search) => pageOf(taken_back, search),
    headings: ["When", "What"],
    cells: changeCells,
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
function revertControls(account) {
  const since = choice(TIMES);
  const preview = element("div", { className: "preview" });
  const showPreview = async () => {
    report("");
    preview.replaceChildren();
    const found = await ask("preview_revert", { account, seconds: Number(since.value) });
    preview.replaceChildren(...(await revertPreview(account, found)));
    preview.scrollIntoView({ block: "nearest" });
  };
  since.onchange = () => preview.replaceChildren();
  return [
    row(
      labelled("Take back the last", since),
      button("Preview", () => showPreview().catch(reportProblem)),
    ),
    preview,
  ];
}

/** @param {AccountDetails} details */
function passwordSection({ account, name }) {
  const input = element("input", { autocomplete: "off", autocapitalize: "off", spellcheck: false });
  const reset = async () => {
    const password = input.value;
    await ask("reset_password", { account, password });
    return `${name || account}'s password is now: ${password}`;
  };
  return section("Password", row(labelled("New password", input), actionButton("Set it", reset)));
}

/** @param {AccountDetails} details */
function privilegesSection({ account, privileges, all_privileges }) {
  // The mightiest comes last, where it is least likely to be ticked by accident.
  const offered = [...all_privileges.filter((name) => name !== "manager"), "manager"];
  const boxes = offered.map((value) =>
    element("input", { type: "checkbox", value, checked: privileges.includes(value) }),
  );
  const save = async () => {
    const ticked = boxes.filter(({ checked }) => checked).map(({ value }) => value);
    const saved = await ask("set_privileges", { account, privileges: ticked });
    return `You have set the privileges of ${account} to ${saved.privileges.join(", ") || "none"}.`;
  };
  const labels = boxes.map((box) => element("label", { className: "check" }, box, capitalised(box.value)));
  return section("Privileges", row(...labels, actionButton("Save privileges", save)));
}

/** @param {string} account */
function orderSection(account) {
  const time = choice([...TIMES, ["Until further notice", ""]]);
  const reason = element("input", { autocomplete: "off" });

  /**
   * @param {Penalty} penalty
   * @param {string} done What the manager has then done, such as "muted ann".
   */
  async function impose(penalty, done) {
    const seconds = time.value === "" ? null : Number(time.value);
    const { terms } = await ask("sanction", { penalty, target: { account }, seconds, reason: reason.value });
    return `You have ${done} ${terms}.`;
  }

  const kick = async () => {
    await ask("kick", { account, message: reason.value });
    return `You have thrown out ${account}.`;
  };
  return section(
    "Keeping order",
    row(labelled("For", time), labelled("Reason", reason)),
    row(
      actionButton("Mute", () => impose("mute", `muted ${account}`)),
      actionButton("Stop building", () => impose("bench", `stopped ${account} from building`)),
      actionButton("Ban", () => impose("ban", `banned ${account}`)),
      actionButton("Throw out", kick),
    ),
  );
}

/** @param {string} account */
export function playerView(account) {
  return async () => {
    const details = await ask("account", { account });
    return [
      element("h2", {}, details.name || account, " ", element("small", {}, account)),
      await areasSection(details),
      section("Changes", ...(await changeList(account)), ...revertControls(account)),
      passwordSection(details),
      privilegesSection(details),
      orderSection(account),
    ];
  };
}
