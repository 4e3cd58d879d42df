// An area's language, and the ways to begin its own messages from a shipped catalogue.

/** @import { FormField } from "../net/types.js" */
import { ask } from "../net/connection.js";
import { button, element, messageOf } from "../common/dom.js";
import { writing } from "../common/language.js";

const MOST_FOUND = 8;
const LANGUAGE_NAMES = new Intl.DisplayNames("en", { type: "language", fallback: "none" });
/** @type {Map<string, string>} */
const catalogues = new Map();

/** @param {string} code */
function nameOf(code) {
  try {
    return LANGUAGE_NAMES.of(code) ?? code;
  } catch {
    // The server takes some codes that a browser does not.
    return code;
  }
}

/** Returns the code of each language that has one of two letters, in the order of their names. */
function twoLetterCodes() {
  const letters = [..."abcdefghijklmnopqrstuvwxyz"];
  const codes = letters.flatMap((first) => letters.map((second) => first + second));
  const known = codes.filter((code) => LANGUAGE_NAMES.of(code) && Intl.getCanonicalLocales(code)[0] === code);
  return known.sort((one, other) => nameOf(one).localeCompare(nameOf(other)));
}

/**
 * @param {FormField} field Its choices are the shipped languages.
 * @param {string[]} held The codes that the field and its draft hold now.
 */
export function languageSelect({ choices }, held) {
  const option = (/** @type {string} */ code) => new Option(`${nameOf(code)} (${code})`, code);
  const others = [...new Set([...held, ...twoLetterCodes()])].filter((code) => code !== "" && !choices.includes(code));
  const unshipped = element("optgroup", { label: "With messages that you translate yourself" }, ...others.map(option));
  return element("select", {}, new Option("The same as the world", ""), ...choices.map(option), unshipped);
}

/** @param {string} language */
async function catalogueOf(language) {
  const source = catalogues.get(language) ?? (await ask("messages", { language }));
  catalogues.set(language, source);
  return source;
}

/**
 * Makes the list from which a whole catalogue is taken.
 * @param {string[]} shipped
 * @param {(fetchSource: () => Promise<string>) => unknown} use
 */
export function catalogueSelect(shipped, use) {
  const label = "Start from a whole language";
  const options = [new Option(`${label}…`, ""), ...shipped.map((code) => new Option(nameOf(code), code))];
  const select = element("select", { ariaLabel: label, className: "small catalogues" }, ...options);
  select.onchange = (event) => {
    event.stopPropagation();
    const language = select.value;
    select.value = "";
    use(() => catalogueOf(language));
  };
  return select;
}

/**
 * Returns a catalogue's entries without their comments. The table of phrases is too long to offer as one.
 * @param {string} source
 */
function entriesOf(source) {
  const entries = source.replace(/^#.*$/gm, "").split(/^(?=[a-z-])/m);
  return entries.map((entry) => entry.trim()).filter((entry) => entry !== "" && !entry.startsWith("phrases"));
}

/**
 * Finds the entries that have the most of some words. A reply is quoted with a thing's name in it, which no entry has.
 * @param {string} source
 * @param {string} typed
 */
function entriesWith(source, typed) {
  const wordsOf = (/** @type {string} */ text) => text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
  const wanted = [...new Set(wordsOf(typed))];
  const scored = entriesOf(source).map((entry) => {
    const words = wordsOf(entry);
    const found = wanted.filter((word) => words.some((other) => other.startsWith(word)));
    const isHelp = Number(entry.startsWith("help-for-"));
    return { entry, isHelp, score: found.join("").length, length: entry.split("\n")[0].length };
  });
  const best = scored.filter(({ score }) => score > 0);
  best.sort((one, other) => one.isHelp - other.isHelp || other.score - one.score || one.length - other.length);
  return best.slice(0, MOST_FOUND).map(({ entry }) => entry);
}

/**
 * Copies an entry to the end of the editor, unless it is there already, and puts the cursor on it.
 * @param {import("./editor.js").CodeEditor} editor
 * @param {string} entry
 */
function copyEntry(editor, entry) {
  const idOf = (/** @type {string} */ line) => line.split("=")[0].trim();
  const place = () => editor.value.split("\n").findIndex((line) => idOf(line) === idOf(entry));
  if (place() < 0) editor.value = `${editor.value.trimEnd()}\n${entry}\n`.trimStart();
  editor.select({ line: place() + 1, column: entry.indexOf("=") + 3, length: Infinity });
}

/**
 * Makes the box in which a builder finds a stock reply by its words, in order to reword it.
 * @param {import("./editor.js").CodeEditor} editor
 * @param {string[]} shipped
 */
export function messageFinder(editor, shipped) {
  const label = "Find a reply to reword";
  const placeholder = `${label}, by some of its words`;
  const box = element("input", { type: "search", ariaLabel: label, placeholder, autocapitalize: "off" });
  const found = element("div", { className: "found-messages", role: "status" });

  async function search() {
    const typed = box.value;
    const chosen = box.form && new FormData(box.form).get("language");
    const language = String(chosen || writing().lang).split("-")[0];
    const source = await catalogueOf(shipped.includes(language) ? language : "en");
    if (typed !== box.value) return;
    const choose = (/** @type {string} */ entry) => () => {
      box.value = "";
      found.replaceChildren();
      copyEntry(editor, entry);
    };
    const buttons = entriesWith(source, typed).map((entry) => button(entry, choose(entry), "name"));
    found.replaceChildren(...(buttons.length > 0 || typed.trim() === "" ? buttons : ["No reply has those words."]));
  }

  box.oninput = () => search().catch((error) => found.replaceChildren(messageOf(error)));
  // Enter in a box would save the form.
  box.onkeydown = (event) => {
    if (event.key === "Enter") event.preventDefault();
  };
  return element("div", { className: "message-finder" }, box, found);
}
