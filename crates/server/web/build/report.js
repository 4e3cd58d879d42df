// What an author learns of a game: how far its players came, and what it did not understand.

/** @import { Plan, VersionSummary } from "../net/types.js" */
import { byId, element, messageOf, refill } from "../common/dom.js";
import { table } from "../common/listing.js";
import { ask } from "../net/connection.js";
import { drawReport } from "./plan.js";

/** @type {Plan | null} */
let plan = null;
/** The version that the author has chosen. Until then it is the latest that anyone has played. */
let chosen = "";

/**
 * @param {string} heading
 * @param {string[]} names
 */
function sentence(heading, names) {
  return names.length > 0 && element("p", {}, element("b", {}, heading), ` ${names.join(", ")}.`);
}

/**
 * @param {VersionSummary} version
 * @param {Plan} plan
 */
function versionParts({ began, won, lost, rooms, errors, misunderstood }, plan) {
  if (began === 0) return [element("p", {}, "Nobody has played this version yet.")];
  const stops = rooms.filter(({ stopped }) => stopped > 0).map(({ name, stopped }) => `${stopped} in ${name}`);
  const unreached = rooms.filter(({ was_reached }) => !was_reached).map(({ name }) => name);
  const lines = misunderstood.map(({ count, room, text }) => [String(count), room ?? "", text]);
  const faults = errors.map(({ count, text }) => [String(count), element("span", { className: "problem" }, text)]);
  return [
    element("p", {}, `${began} began, ${won} won and ${lost} lost.`),
    element("div", { className: "plan", tabIndex: 0 }, drawReport(plan.rooms, rooms)),
    sentence("Stopped:", stops),
    sentence("Nobody reached:", unreached),
    faults.length > 0 && table(["Times", "Script error"], faults, ""),
    table(["Times", "Room", "Not understood"], lines, "The game has understood every line."),
  ];
}

/**
 * @param {VersionSummary[]} versions
 * @param {VersionSummary | undefined} current
 */
function offerVersions(versions, current) {
  const picker = byId("report-version");
  refill(picker, versions.map(({ number, began }) => new Option(`Version ${number}: ${began} began`, String(number))));
  Object.assign(picker, { hidden: versions.length < 2, value: String(current?.number) });
}

async function refresh() {
  const shown = plan;
  if (!shown || !byId("report").hasAttribute("open")) return;
  try {
    const versions = await ask("plays", { area: shown.area });
    const version = versions.find(({ number }) => String(number) === chosen) ?? versions.find(({ began }) => began > 0);
    offerVersions(versions, version ?? versions[0]);
    const nothing = versions.length > 0 ? "Nobody has played it yet." : "Publish the area, and its report grows here.";
    const parts = version ? versionParts(version, shown) : [element("p", {}, nothing)];
    byId("report-body").replaceChildren(...parts.filter((part) => part !== false));
  } catch (error) {
    byId("report-body").replaceChildren(element("p", { className: "problem" }, messageOf(error)));
  }
}

/** @param {Plan | null} given */
export function showReport(given) {
  if (given?.area !== plan?.area) chosen = "";
  plan = given;
  refresh();
}

export function startReport() {
  byId("report").ontoggle = refresh;
  byId("report-version").onchange = () => {
    chosen = /** @type {HTMLSelectElement} */ (byId("report-version")).value;
    refresh();
  };
}
