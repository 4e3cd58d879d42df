// The host's page: the games that are installed, and the backups.

/** @import { BackupList, BackupRow } from "../net/types.js" */
import { counted, element, localTime } from "../common/dom.js";
import { table } from "../common/listing.js";
import { requestJson } from "../net/api.js";
import { gamesSection } from "./games.js";
import { actionButton, report, row, section } from "./parts.js";

/** @param {BackupRow} backup */
function backupCells({ file, time, bytes }) {
  return [localTime(time), `${(bytes / 1e6).toFixed(1)} MB`, element("code", {}, file)];
}

async function backUp() {
  report("Backing up…");
  await requestJson("backups", {}, "");
  return "The backup is made and checked.";
}

async function backupsSection() {
  /** @type {BackupList} */
  const { backups, every_hours, keep, failures } = await requestJson("backups");
  const schedule = every_hours > 0 ? `One is made every ${counted(every_hours, "hour")}` : "None is made unasked";
  const help =
    `${schedule}, and the newest ${keep} are kept on the server. ` +
    "Its host brings one back with greathall world restore.";
  const warning = `${counted(failures, "backup")} failed since the server started. Its log says why.`;
  return section(
    "Backups",
    element("p", { className: "help" }, help),
    failures > 0 && element("p", { className: "problem" }, warning),
    row(actionButton("Back up now", backUp)),
    table(["Made", "Size", "File"], backups.map(backupCells), "There are none yet."),
  );
}

export function serverView() {
  const games = gamesSection();
  return async () => [await games(), await backupsSection()];
}
