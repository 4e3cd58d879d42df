// The host's page: letting a class in, by a list or by an invitation.

/** @import { Registration } from "../net/types.js" */
import { base64Of, button, chooseFile, download, element, messageOf } from "../common/dom.js";
import { table } from "../common/listing.js";
import { ask } from "../net/connection.js";
import { actionButton, attempt, choice, labelled, report, row, section } from "./parts.js";
import { handOutSection } from "./work.js";

/** @type {Record<Registration, { who: string, outcome: string }>} */
const REGISTRATIONS = {
  open: { who: "Anyone", outcome: "Anyone may now sign up." },
  invitation: { who: "Those with a code", outcome: "Signing up now takes a code." },
  closed: { who: "Nobody", outcome: "Nobody may now sign up." },
};

/**
 * The rows of the latest list. Their passwords are kept nowhere else.
 * @type {{ name: string, password: string, fault?: string }[]}
 */
let imported = [];

export function forgetPasswords() {
  imported = [];
}

/** @param {File} file */
async function readList(file) {
  const bytes = await base64Of(file);
  try {
    return await ask("roster", { bytes });
  } catch (error) {
    throw new Error(`${file.name}, ${messageOf(error)}`, { cause: error });
  }
}

/**
 * Makes an account for each row of a list. A name that is taken costs only its own row.
 * @param {File} file
 */
async function importList(file) {
  const pupils = await readList(file);
  imported = [];
  for (const { name, password } of pupils) {
    report(`Adding ${name}…`);
    try {
      await ask("add_account", { name, password });
      imported.push({ name, password });
    } catch (error) {
      imported.push({ name, password, fault: messageOf(error) });
    }
  }
  return `Added ${imported.filter(({ fault }) => !fault).length} of ${pupils.length}.`;
}

/** @param {string} text */
function quoted(text) {
  return `"${text.replaceAll('"', '""')}"`;
}

/**
 * A spreadsheet would make a formula, a number or a date of a cell that does not start with a letter.
 * @param {string} text
 */
function csvCell(text) {
  return quoted(/^\p{L}/u.test(text) ? text : `=${quoted(text)}`);
}

function downloadPasswords() {
  const made = imported.filter(({ fault }) => !fault);
  const rows = made.map(({ name, password }) => `${csvCell(name)},${csvCell(password)}\r\n`);
  download("passwords.csv", `\ufeffName,Password\r\n${rows.join("")}`);
}

function importSection() {
  const help =
    "A .csv file with a name on each row, and perhaps a password. " +
    "Passwords that are missing are made, and shown only now.";
  const chooseList = () => chooseFile(".csv,.txt,.tsv", (file) => attempt(() => importList(file)));
  const rows = imported.map(({ name, password, fault }) => [
    name,
    fault ? element("span", { className: "problem" }, fault) : element("code", {}, password),
  ]);
  return section(
    "Add a class from a list",
    element("p", { className: "help" }, help),
    row(
      button("Choose a list", chooseList, "primary"),
      rows.length > 0 && button("Download the passwords", downloadPasswords),
    ),
    rows.length > 0 && table(["Name", "Password"], rows, ""),
  );
}

async function signUpSection() {
  const rule = choice(Object.entries(REGISTRATIONS).map(([value, { who }]) => [who, value]));
  rule.value = await ask("registration", {});
  const setRule = async () => {
    const inForce = await ask("set_registration", { registration: /** @type {Registration} */ (rule.value) });
    return REGISTRATIONS[inForce].outcome;
  };
  rule.onchange = () => attempt(setRule);

  const number = element("input", { type: "number", min: 1, max: 1000, value: 25 });
  const invite = async () => {
    const people = Math.max(0, Math.trunc(Number(number.value)));
    const code = await ask("invite", { people });
    return `This code lets ${people === 1 ? "one person" : `${people} people`} join: ${code}`;
  };
  return section(
    "Or let them sign up",
    row(labelled("Who may sign up", rule)),
    row(labelled("A code for how many", number), actionButton("Make a code", invite)),
  );
}

export function classView() {
  return async () => [importSection(), await signUpSection(), await handOutSection()];
}
