// The host's page: making accounts from a class list.

/** @import { ImportedPupil, ListImport } from "../net/types.js" */
import { button, chooseFile, counted, element } from "../common/dom.js";
import { pageOf, tableListing } from "../common/listing.js";
import { contentOf } from "../net/api.js";
import { actionButton, attempt, labelled, report, row, section } from "./parts.js";
import { Upload, cancelButton } from "./upload.js";

const MOST_MIB = 4;
/** @type {[words: string, role: string][]} */
const ROLES = [
  ["Not used", "skip"],
  ["Whole name", "name"],
  ["Given name", "given"],
  ["Family name", "family"],
  ["Account name", "account"],
  ["Password", "password"],
];
const TITLE = "Add a class from a list";
const HELP =
  "Take the school's own list, as an .xlsx or .csv file, or copy its cells and paste them here. " +
  "You see the accounts before any is made.";

/** @param {ImportedPupil} pupil */
function pupilCells({ real_name, name, is_new, has_listed_password }) {
  const password = has_listed_password ? "As on the list" : "Will be made";
  return [real_name, name, is_new ? password : "Has an account already"];
}

/**
 * @param {Upload<ListImport>} upload
 * @param {ListImport} preview
 * @param {() => void} finish Puts the list away.
 */
async function previewElement(upload, { layout, problem, pupils }, finish) {
  const makeAccounts = async () => {
    report("Making the accounts…");
    /** @type {ListImport} */
    const done = await upload.send();
    finish();
    return `Added ${done.pupils.filter(({ is_new }) => is_new).length} of ${done.pupils.length}.`;
  };
  const added = pupils.filter(({ is_new }) => is_new).length;
  const accounts = tableListing({
    fetchPage: (search) => pageOf(pupils, search),
    headings: ["Pupil", "Logs in as", "Password"],
    cells: pupilCells,
    ifEmpty: "",
  });
  const fault = problem && `${upload.name}, line ${problem.line}: ${problem.message}`;
  return element(
    "div",
    { className: "preview" },
    fault ? element("p", { className: "problem", role: "alert" }, fault) : `${upload.name} would be read like this.`,
    ...upload.controls(layout, problem?.question, ROLES),
    row(added > 0 && actionButton(`Make ${counted(added, "account")}`, makeAccounts, "primary"), cancelButton(finish)),
    await accounts.refresh(),
  );
}

/** Returns the function that draws the section. The list that is being previewed outlasts a redrawing. */
export function classListSection() {
  /** @type {Upload<ListImport> | undefined} */
  let upload;
  const pasted = element("textarea", { rows: 2, spellcheck: false });

  /**
   * @param {string} name
   * @param {Blob} content
   */
  async function preview(name, content) {
    upload = await new Upload("class", name, content).check();
    return "";
  }

  function finish() {
    upload = undefined;
    pasted.value = "";
  }

  /** @param {File} file */
  const previewFile = (file) => attempt(async () => preview(file.name, await contentOf(file, MOST_MIB)));
  const previewPasted = () => preview("The pasted list", new Blob([pasted.value]));
  return async () => {
    if (upload?.preview) return section(TITLE, await previewElement(upload, upload.preview, finish));
    return section(
      TITLE,
      element("p", { className: "help" }, HELP),
      row(button("Choose a list", () => chooseFile(".xlsx,.csv,.txt,.tsv", previewFile), "primary")),
      row(labelled("Or paste it", pasted), actionButton("Read it", previewPasted)),
    );
  };
}
