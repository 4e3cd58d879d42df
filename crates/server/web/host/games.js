// The host's page: the games that are installed, and previewing one before it joins them.

/** @import { GamePreview, InstalledDoor, Table } from "../net/types.js" */
import { button, chooseFile, counted, element } from "../common/dom.js";
import { pageOf, table, tableListing } from "../common/listing.js";
import { contentOf, remove, requestJson } from "../net/api.js";
import { actionButton, attempt, report, row, section } from "./parts.js";
import { Upload, cancelButton } from "./upload.js";

const MOST_MIB = 32;
/** @type {[words: string, role: string][]} */
const ROLES = [
  ["Not used", "skip"],
  ["Question", "question"],
  ["Right answer", "right"],
  ["Wrong answer", "wrong"],
  ["One of the choices", "choice"],
  ["Letter or number of the right choice", "key"],
];
const HELP =
  "A quiz is an .xlsx or .csv file with a question and its answers on each row, or a .qa file. " +
  "An adventure is a .zip of its folder. You see it before it is installed.";

/** @param {string[]} game */
function gameCells([title, door, origin]) {
  const removeGame = async () => {
    if (!confirm(`Remove ${title}? Its results are kept.`)) return "";
    await remove("games", { door });
    return `${title} is removed.`;
  };
  return [title, element("code", {}, door), origin === "installed" ? actionButton("Remove", removeGame, "small") : ""];
}

/**
 * @param {Upload<GamePreview>} upload
 * @param {GamePreview} preview
 * @param {() => void} finish Puts the game away.
 */
async function previewElement(upload, preview, finish) {
  const { layout, question, problem, door, replaces_another, questions, warnings } = preview;
  const install = async () => {
    /** @type {InstalledDoor} */
    const { name, title } = await upload.send({ replace: String(replaces_another) });
    finish();
    return `${title} is on the shelf, under Games. An object opens it once its door is ${name}.`;
  };
  const listing = tableListing({
    fetchPage: (search) => pageOf(questions, search),
    headings: ["Question", "Right", "Wrong"],
    cells: ([asked, right, ...wrong]) => [asked, element("span", { className: "added" }, right), wrong.join(" · ")],
    ifEmpty: "",
  });
  const contents = questions.length > 0 ? `a quiz of ${counted(questions.length, "question")}` : "an adventure";
  return element(
    "div",
    { className: "preview" },
    problem ? element("p", { className: "problem", role: "alert" }, problem) : `${door?.title} is ${contents}.`,
    ...upload.controls(layout, question, ROLES),
    ...warnings.map((warning) => element("p", { className: "help" }, warning)),
    row(
      door !== null && actionButton(replaces_another ? `Replace ${door.name}` : "Install it", install, "primary"),
      cancelButton(finish),
    ),
    await listing.refresh(),
  );
}

/** Returns the function that draws the section. The game that is being previewed outlasts a redrawing. */
export function gamesSection() {
  /** @type {Upload<GamePreview> | undefined} */
  let upload;

  /** @param {File} file */
  async function preview(file) {
    const content = await contentOf(file, MOST_MIB);
    report(`Checking ${file.name}…`);
    upload = await new Upload("games", file.name, content).check();
    return "";
  }

  const chooseGame = () => chooseFile(".xlsx,.csv,.tsv,.qa,.Q&A,.zip", (file) => attempt(() => preview(file)));
  return async () => {
    /** @type {Table} */
    const { rows } = await requestJson("games");
    const top = upload?.preview
      ? [await previewElement(upload, upload.preview, () => (upload = undefined))]
      : [element("p", { className: "help" }, HELP), row(button("Install a game", chooseGame, "primary"))];
    return section("Games", ...top, table(["Game", "Door", ""], rows.map(gameCells), ""));
  };
}
