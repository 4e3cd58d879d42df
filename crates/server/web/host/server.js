// The host's page: the games that are installed, and the backups.

/** @import { Table } from "../net/protocol.js" */
import { Refusal, contentOf, requestJson } from "../net/api.js";
import { button, chooseFile, counted, element } from "../common/dom.js";
import { attempt, report, row, section, table } from "./parts.js";

const MOST_MIB = 32;
const NAME_TAKEN = 409;

/** @param {File} file */
async function install(file) {
  const content = await contentOf(file, MOST_MIB);
  report(`Checking ${file.name}…`);
  const send = (/** @type {boolean} */ replace) => requestJson("games", { file: file.name, replace: String(replace) }, content);
  /** @type {{ name: string, title: string }} */
  const { name, title } = await send(false).catch((error) =>
    error instanceof Refusal && error.status === NAME_TAKEN && confirm(`${error.message} Replace it?`) ? send(true) : Promise.reject(error),
  );
  return `${title} is installed. An object opens it once its door is ${name}.`;
}

async function games() {
  /** @type {Table} */
  const { headings, rows } = await requestJson("games");
  return section(
    "Games",
    element("p", { className: "help" }, "A question pack is a .csv file with a question, the right answer and some wrong ones on each row, or a .qa file. An adventure is a .zip of its folder."),
    row(button("Install a game", () => chooseFile(".csv,.qa,.Q&A,.zip", (file) => attempt(() => install(file))), "primary")),
    table(headings, rows.map(([title, door]) => [title, element("code", {}, door)]), ""),
  );
}

async function backups() {
  /** @type {{ backups: { file: string, time: number, bytes: number }[], every_hours: number, keep: number, failures: number }} */
  const { backups, every_hours, keep, failures } = await requestJson("backups");
  const schedule = every_hours > 0 ? `One is made every ${counted(every_hours, "hour")}` : "None is made unasked";
  const when = (/** @type {number} */ time) => new Date(time * 1000).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
  const rows = backups.map(({ file, time, bytes }) => [when(time), `${(bytes / 1e6).toFixed(1)} MB`, element("code", {}, file)]);
  const backUp = () => (report("Backing up…"), requestJson("backups", {}, "").then(() => "The backup is made and checked."));
  return section(
    "Backups",
    element("p", { className: "help" }, `${schedule}, and the newest ${keep} are kept on the server. Its host brings one back with greathall world restore.`),
    failures > 0 && element("p", { className: "problem" }, `${counted(failures, "backup")} failed since the server started. Its log says why.`),
    row(button("Back up now", () => attempt(backUp))),
    table(["Made", "Size", "File"], rows, "There are none yet."),
  );
}

export async function server() {
  return [await games(), await backups()];
}
