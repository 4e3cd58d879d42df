// Asking which encoding a text file has, when it is not UTF-8.

import { ask } from "../net/connection.js";
import { base64Of, button, element, messageOf } from "./dom.js";

/** @type {[words: string, name: string][]} */
const ENCODINGS = [
  ["Windows, Western Europe", "windows-1252"],
  ["Mac, Western Europe", "macintosh"],
  ["DOS, United States", "cp437"],
  ["DOS, Western Europe", "cp850"],
  ["Windows, Central Europe", "windows-1250"],
  ["Windows, Baltic", "windows-1257"],
  ["Windows, Cyrillic", "windows-1251"],
  ["Windows, Greek", "windows-1253"],
  ["Windows, Turkish", "windows-1254"],
  ["Windows, Hebrew", "windows-1255"],
  ["Windows, Arabic", "windows-1256"],
  ["Japanese", "shift_jis"],
  ["Chinese, simplified", "gbk"],
  ["Chinese, traditional", "big5"],
  ["Korean", "euc-kr"],
  ["UTF-16", "utf-16le"],
];
const SAMPLE_LINES = 6;

export function encodingPicker() {
  const options = ENCODINGS.map(([words, name]) => new Option(`${words} (${name})`, name));
  return element("select", {}, new Option("Choose one…", ""), ...options);
}

/**
 * Shows the lines that depend on the encoding, until the user finds the one that makes them look right.
 * @param {string} cause
 * @param {(encoding: string) => Promise<string>} decode
 * @returns {Promise<string>}
 */
function askForEncoding(cause, decode) {
  const picker = encodingPicker();
  const sample = element("pre", { role: "status" });
  const use = button("Use this", () => dialog.close("use"), "primary");
  const buttons = element(
    "div",
    { className: "buttons" },
    use,
    button("Cancel", () => dialog.close()),
  );
  const label = element("label", {}, "Encoding", picker);
  /** @type {HTMLDialogElement} */
  const dialog = element(
    "dialog",
    { id: "encoding", ariaLabel: "Encoding" },
    element("p", {}, cause),
    label,
    sample,
    buttons,
  );
  let text = "";
  use.disabled = true;
  picker.onchange = async () => {
    use.disabled = true;
    try {
      text = await decode(picker.value);
      const telling = text.split("\n").filter((line) => /\P{ASCII}/u.test(line));
      sample.textContent = telling.slice(0, SAMPLE_LINES).join("\n");
      use.disabled = false;
    } catch (error) {
      sample.textContent = messageOf(error);
    }
  };
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve, reject) => {
    dialog.onclose = () => {
      dialog.remove();
      if (dialog.returnValue === "use") resolve(text);
      else reject(new Error("The file was not read."));
    };
  });
}

/**
 * Returns the text of a script or a BOOK.
 * @param {File} file
 */
export async function textOfFile(file) {
  const bytes = await base64Of(file);
  try {
    return await ask("decode", { bytes });
  } catch (error) {
    if (!messageOf(error).includes("encoding")) throw error;
    return askForEncoding(`${file.name}, ${messageOf(error)}`, (encoding) => ask("decode", { bytes, encoding }));
  }
}
