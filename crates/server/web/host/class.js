// The host's page: letting a class in, by a list or by an invitation.

import { ask } from "../net/connection.js";
import { button, download, element, messageOf } from "../common/dom.js";
import { base64Of } from "../build/fields.js";
import { handingOut } from "./work.js";
import { attempt, choice, converse, deed, labelled, outcome, report, row, section, table } from "./parts.js";

/** The latest list's passwords, which are kept nowhere else. @type {{ name: string, password: string, fault: string }[]} */
let imported = [];

export function forgetPasswords() {
  imported = [];
}

/** A name that is taken costs only its own row. @param {File} file */
async function importList(file) {
  /** @type {{ name: string, password: string }[]} */
  const pupils = await ask("roster", { bytes: await base64Of(file) }).catch((error) => Promise.reject(new Error(`${file.name}, ${messageOf(error)}`)));
  imported = [];
  for (const { name, password } of pupils) {
    report(`Adding ${name}…`);
    imported.push({ name, password, fault: await converse(`@adduser ${name} "${password}"`).then(() => "", messageOf) });
  }
  return `Added ${imported.filter(({ fault }) => !fault).length} of ${pupils.length}.`;
}

function downloadPasswords() {
  // A spreadsheet would make a formula, a number or a date of some cells.
  const cell = (/** @type {string} */ text) => `"${(/^[\p{L}]/u.test(text) ? text : `="${text.replaceAll('"', '""')}"`).replaceAll('"', '""')}"`;
  const rows = imported.filter(({ fault }) => !fault).map(({ name, password }) => `${cell(name)},${cell(password)}\r\n`);
  download("passwords.csv", `\ufeffName,Password\r\n${rows.join("")}`);
}

export async function joining() {
  const picker = element("input", { type: "file", hidden: true, accept: ".csv,.txt,.tsv" });
  picker.onchange = () => {
    const [file] = picker.files ?? [];
    picker.value = "";
    attempt(() => importList(file));
  };
  const rows = imported.map(({ name, password, fault }) => [name, fault ? element("span", { className: "problem" }, fault) : element("code", {}, password)]);
  const number = element("input", { type: "number", min: 1, max: 1000, value: 25 });
  const [rule, now] = [choice([["Anyone", "open"], ["Those with a code", "invitation"], ["Nobody", "closed"]]), await outcome("@registration")];
  rule.value = ["open", "invitation", "closed"].find((word) => now.includes(word)) ?? "";
  rule.onchange = () => attempt(() => outcome(`@registration ${rule.value}`));
  return [
    section(
      "Add a class from a list",
      element("p", { className: "help" }, "A .csv file with a name on each row, and perhaps a password. Passwords that are missing are made, and shown only now."),
      row(button("Choose a list", () => picker.click(), "primary"), rows.length > 0 && button("Download the passwords", downloadPasswords), picker),
      rows.length > 0 && table(["Name", "Password"], rows, ""),
    ),
    section("Or let them sign up", row(labelled("Who may sign up", rule)), row(labelled("A code for how many", number), deed("Make a code", () => [`@invite ${number.value}`]))),
    await handingOut(),
  ];
}
