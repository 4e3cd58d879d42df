// The host's page: everyone, and one player with their work.

/** @import { Change } from "../net/protocol.js" */
import { downloadAreas } from "../net/collect.js";
import { ask } from "../net/connection.js";
import { button, byId, capitalised, element } from "../common/dom.js";
import { attempt, choice, deed, labelled, listing, outcome, printed, report, row, section, sentences, show, table } from "./parts.js";

const MOST_SHOWN = 200;
const PAGE = 30;
const TIMES = [["10 minutes", "10m"], ["1 hour", "1h"], ["1 day", "1d"], ["7 days", "7d"]];
const PRIVILEGES = ["Poof", "Global", "Owner", "Special", "Monster", "Experience", "Quota", "Spell", "Manager"];

export async function people() {
  const [accounts, present] = await Promise.all([listing("@system", "a all"), listing("@addresses")]);
  const here = new Map(present.map(({ Account, Address }) => [Account, Address]));
  accounts.sort((one, other) => Number(here.has(other.Account)) - Number(here.has(one.Account)));
  const [search, list] = [element("input", { type: "search", placeholder: "Find a player", ariaLabel: "Find a player" }), element("div")];
  const line = (/** @type {Record<string, string>} */ { Account, Name, Level, Privileges }) => [
    button(Name || Account, () => (report(""), show(() => player(Account))), "name"),
    here.has(Account) ? element("span", { className: "added" }, `Here, from ${here.get(Account)}`) : "",
    Level,
    Privileges,
  ];
  search.oninput = () => {
    const found = accounts.filter(({ Account, Name }) => `${Account} ${Name}`.toLowerCase().includes(search.value.trim().toLowerCase()));
    list.replaceChildren(table(["Player", "Now", "Level", "Privileges"], found.slice(0, MOST_SHOWN).map(line), "Nobody is called that."));
    if (found.length > MOST_SHOWN) list.append(element("p", { className: "help" }, `And ${found.length - MOST_SHOWN} more. Type a name to find one.`));
  };
  search.dispatchEvent(new Event("input"));
  return [section(`${here.size} here, of ${accounts.length}`, search, list)];
}

/** @param {string} place */
function visit(place) {
  return attempt(async () => {
    await ask("run", { line: `@visit ${place}` });
    /** @type {HTMLDialogElement} */ (byId("host")).close();
    return "";
  });
}

/** @param {string} account */
function reverting(account) {
  const [since, preview] = [choice(TIMES), element("div")];
  const look = async () => {
    const line = `@revert ${account} since ${since.value}`;
    // The preview is printed again, and what follows it is the outcome.
    const revert = () => sentences(line, "y").then((said) => said.slice(said.findLastIndex((one) => one.startsWith("You have"))).join("\n"));
    report("");
    await printed(line).then(
      (changes) => preview.replaceChildren(changes, button("Take them back", () => attempt(revert), "primary")),
      (error) => report(error.message, "problem"),
    );
  };
  return [row(labelled("Take back the last", since), button("Preview", look)), preview];
}

/** @param {string} account @param {string} held */
function privileges(account, held) {
  const has = (/** @type {string} */ name) => held.toLowerCase().includes(name.toLowerCase());
  const boxes = PRIVILEGES.map((value) => element("input", { type: "checkbox", value, checked: has(value) }));
  const changes = () => boxes.filter(({ value, checked }) => checked !== has(value)).map(({ value, checked }) => `${checked ? "+" : "-"} ${value}`);
  return row(...boxes.map((box) => element("label", { className: "check" }, box, box.value)), deed("Save privileges", () => ["@system", `a ${account}`, ...changes(), "e"]));
}

/** @param {Change} change */
function changeRow({ number, time, summary, undone }) {
  const more = element("details", {}, element("summary", {}, capitalised(summary), undone && element("small", {}, " (undone)")));
  more.addEventListener("toggle", () => printed(`@history ${number}`).then((full) => more.append(...full.querySelectorAll("pre")), () => {}), { once: true });
  return [element("small", {}, time), more];
}

/** Newest first, and as far back as is asked for. @param {string} account */
async function changesOf(account) {
  /** @type {Change[]} */
  const known = [];
  const [list, older] = [element("div"), button("Older changes", () => extend().catch((error) => report(error.message, "problem")), "small")];
  const extend = async () => {
    const before = known.at(-1)?.number;
    /** @type {Change[]} */
    const page = await ask("history", { player: account, before });
    if (before === known.at(-1)?.number) known.push(...page);
    list.replaceChildren(table(["When", "What"], known.map(changeRow), "None yet."));
    older.hidden = page.length < PAGE;
  };
  await extend();
  return [list, row(older)];
}

/** @param {string} account */
async function player(account) {
  const [accounts, areas, quotas, changes] = await Promise.all([listing("@system", "a all"), listing(`@areas ${account}`).catch(() => []), listing(`@show quotas ${account}`), changesOf(account)]);
  const { Name, Privileges = "" } = accounts.find(({ Account }) => Account === account) ?? {};
  const [time, reason] = [choice([...TIMES, ["Until further notice", ""]]), element("input", { autocomplete: "off" })];
  const sanction = (/** @type {string} */ label, /** @type {string} */ verb) => deed(label, () => [`@${verb} ${account} ${time.value} ${reason.value}`]);
  const password = element("input", { autocomplete: "off", autocapitalize: "off", spellcheck: false });
  const reset = () => attempt(() => outcome("@system", `1 ${account}`, "p", password.value).then(() => `${Name}'s password is now: ${password.value}`));
  const areaRows = areas.map((area) => [...Object.values(area), button("Visit", () => visit(Object.values(area)[0]), "small")]);
  return [
    element("h2", {}, Name || account, " ", element("small", {}, account)),
    section(
      "Areas",
      table([...Object.keys(areas[0] ?? {}), ""], areaRows, "None yet."),
      element("p", { className: "help" }, `Quotas: ${quotas.map((quota) => Object.values(quota)).map(([used, most, noun]) => `${used} of ${most} ${noun}`).join(", ")}.`),
      row(button("Download their areas", () => attempt(() => downloadAreas(`${account}.zip`, { owners: [account] })))),
    ),
    section("Changes", ...changes, ...reverting(account)),
    section("Password", row(labelled("New password", password), button("Set it", reset))),
    section("Privileges", privileges(account, Privileges)),
    section(
      "Keeping order",
      row(labelled("For", time), labelled("Reason", reason)),
      row(sanction("Mute", "mute"), sanction("Stop building", "bench"), sanction("Ban", "ban"), deed("Throw out", () => [`@kick ${account} ${reason.value}`])),
    ),
  ];
}
