// The host's page: reports, the mutes and bans in force, and the audit trail.

/** @import { Penalty, ReportRow, SanctionRow, SanctionTarget } from "../net/types.js" */
import { localTime } from "../common/dom.js";
import { tableListing } from "../common/listing.js";
import { ask } from "../net/connection.js";
import { actionButton, section } from "./parts.js";

/** @type {Record<Penalty, string>} */
const PENALTY_NOUNS = { mute: "mute", ban: "ban", bench: "building ban" };

/** @param {SanctionTarget} target */
function nameOf(target) {
  return "account" in target ? target.account : target.address;
}

/** @param {ReportRow} report */
function reportCells({ number, at, account, text, room }) {
  const close = async () => {
    await ask("close_report", { number });
    return `You have dealt with report ${number}. Its words are kept under Audit.`;
  };
  return [localTime(at), account, `${text} (in ${room})`, actionButton("Done", close, "small")];
}

/** @param {SanctionRow} sanction */
export function termsOf({ until, reason }) {
  return `until ${until === null ? "further notice" : localTime(until)}${reason ? ` (${reason})` : ""}`;
}

/** @param {SanctionRow} sanction */
export function sanctionCells(sanction) {
  const { penalty, target, by } = sanction;
  const lift = async () => {
    await ask("lift_sanction", { penalty, target });
    return `You have lifted the ${PENALTY_NOUNS[penalty]} on ${nameOf(target)}.`;
  };
  return [PENALTY_NOUNS[penalty], nameOf(target), by, termsOf(sanction), actionButton("Lift", lift, "small")];
}

export function orderView() {
  const reports = tableListing({
    searchLabel: "Search the reports",
    fetchPage: (search) => ask("reports", search),
    headings: ["When", "Who", "Report", ""],
    cells: reportCells,
    ifEmpty: "No reports were found.",
  });
  const sanctions = tableListing({
    searchLabel: "Search the mutes and bans",
    fetchPage: (search) => ask("sanctions", search),
    headings: ["Kind", "On", "By", "Terms", ""],
    cells: sanctionCells,
    ifEmpty: "No mutes or bans were found.",
  });
  return async () => [
    section("Reports", await reports.refresh()),
    section("Mutes and bans", await sanctions.refresh()),
  ];
}

export function auditView() {
  const entries = tableListing({
    searchLabel: "Search the audit trail",
    fetchPage: (search) => ask("audit", search),
    headings: ["When", "Who", "What"],
    cells: ({ at, account, action }) => [localTime(at), account, action],
    ifEmpty: "Nothing was found.",
  });
  return async () => [section("What managers have done", await entries.refresh())];
}
