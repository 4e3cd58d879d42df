// Writing a table as a .csv file that a spreadsheet opens as it is.

import { download } from "../common/dom.js";

/** @param {string} text */
function quoted(text) {
  return `"${text.replaceAll('"', '""')}"`;
}

/**
 * A spreadsheet would make a formula, a number or a date of a text that does not start with a letter.
 * @param {string | number} value
 */
function cellOf(value) {
  if (typeof value === "number") return String(value);
  return quoted(value === "" || /^(\p{L}|\d+ \p{L})/u.test(value) ? value : `=${quoted(value)}`);
}

/**
 * @param {string} name
 * @param {(string | number)[][]} rows
 */
export function downloadSpreadsheet(name, rows) {
  download(name, `\ufeff${rows.map((row) => `${row.map(cellOf).join(",")}\r\n`).join("")}`);
}
