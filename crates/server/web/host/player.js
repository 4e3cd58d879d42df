// The host's page: one player, with their work and what a manager can do about them.

/** @import { AccountDetails, AreaRow, Penalty } from "../net/types.js" */
import { button, byId, capitalised, element, localTime } from "../common/dom.js";
import { table, tableListing } from "../common/listing.js";
import { downloadAreas } from "../net/collect.js";
import { ask } from "../net/connection.js";
import { TIMES, changesSection } from "./changes.js";
import { sanctionCells, termsOf } from "./order.js";
import { actionButton, choice, labelled, report, row, section, show } from "./parts.js";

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
    const imposed = await ask("sanction", { penalty, target: { account }, seconds, reason: reason.value });
    return `You have ${done} ${termsOf(imposed)}.`;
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
async function resultsSection(account) {
  const results = tableListing({
    fetchPage: (search) => ask("played_games", { account, ...search, per_page: 10 }),
    headings: ["When", "Game", "Result"],
    cells: ({ at, title, result }) => [localTime(at), title, result],
    ifEmpty: "None yet.",
  });
  return section("Results", await results.refresh());
}

/** @param {AccountDetails} details */
function accountSection({ account, name, real_name }) {
  const nameInput = element("input", { value: name, autocomplete: "off", spellcheck: false });
  const realInput = element("input", { value: real_name, autocomplete: "off", spellcheck: false });
  const rename = async () => {
    const renamed = await ask("rename_account", { account, name: nameInput.value, real_name: realInput.value });
    return `${renamed.real_name || account} now goes by ${renamed.name}.`;
  };
  const remove = async () => {
    if (!confirm(`Remove ${name || account} for good, with their results? What they have built stays.`)) return "";
    // This fails for someone who is not in the world. Any other reason stops the removal too, which then gives it.
    await ask("kick", { account, message: "Your account has been removed." }).catch(() => {});
    await ask("remove_account", { account });
    await show(async () => []);
    return `You have removed ${name || account}.`;
  };
  return section(
    "Account",
    row(
      labelled("Name in the world", nameInput),
      labelled("Real name, for managers only", realInput),
      actionButton("Rename", rename),
    ),
    row(actionButton("Remove the account", remove)),
  );
}

/** @param {string} account */
function playerView(account) {
  return async () => {
    const details = await ask("account", { account });
    const inForce = table(["Kind", "On", "By", "Terms", ""], details.sanctions.map(sanctionCells), "");
    return [
      element("h2", {}, details.name || account, " ", element("small", {}, details.real_name || account)),
      details.sanctions.length > 0 ? section("In force", inForce) : "",
      await areasSection(details),
      await resultsSection(account),
      await changesSection(account),
      passwordSection(details),
      privilegesSection(details),
      orderSection(account),
      accountSection(details),
    ];
  };
}

/**
 * Returns a name that opens the player's page.
 * @param {string} account
 * @param {string} label
 */
export function playerButton(account, label) {
  const open = () => {
    report("");
    show(playerView(account));
  };
  return button(label, open, "name");
}
