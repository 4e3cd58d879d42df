// The host's page: the games that are installed, and the backups.

/** @import { BackupList, BackupRow, InstalledDoor, Table } from "../net/types.js" */
import { button, chooseFile, counted, element } from "../common/dom.js";
import { table } from "../common/listing.js";
import { Refusal, contentOf, requestJson } from "../net/api.js";
import { actionButton, attempt, report, row, section } from "./parts.js";

const MOST_MIB = 32;
const NAME_TAKEN = 409;

/**
 * Uploads a game, and asks before it replaces one of the same name.
 * @param {string} file
 * @param {Blob} content
 * @returns {Promise<InstalledDoor>}
 */
async function upload(file, content) {
  try {
    return await requestJson("games", { file, replace: "false" }, content);
  } catch (error) {
    const isNameTaken = error instanceof Refusal && error.status === NAME_TAKEN;
    if (!isNameTaken || !confirm(`${error.message} Replace it?`)) throw error;
    return requestJson("games", { file, replace: "true" }, content);
  }
}

/** @param {File} file */
async function install(file) {
  const content = await contentOf(file, MOST_MIB);
  report(`Checking ${file.name}…`);
  const { name, title } = await upload(file.name, content);
  return `${title} is installed. An object opens it once its door is ${name}.`;
}

async function gamesSection() {
  /** @type {Table} */
  const { headings, rows } = await requestJson("games");
  const help =
    "A question pack is a .csv file with a question, the right answer and some wrong ones on each row, " +
    "or a .qa file. An adventure is a .zip of its folder.";
  const chooseGame = () => chooseFile(".csv,.qa,.Q&A,.zip", (file) => attempt(() => install(file)));
  const cells = rows.map(([title, door]) => [title, element("code", {}, door)]);
  return section(
    "Games",
    element("p", { className: "help" }, help),
    row(button("Install a game", chooseGame, "primary")),
    table(headings, cells, ""),
  );
}

/** @param {BackupRow} backup */
function backupCells({ file, time, bytes }) {
  const made = new Date(time * 1000).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
  return [made, `${(bytes / 1e6).toFixed(1)} MB`, element("code", {}, file)];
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
  return async () => [await gamesSection(), await backupsSection()];
}
