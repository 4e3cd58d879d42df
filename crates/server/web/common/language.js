// The page's own words for playing, in the language of the player's area. They come from the catalogues' page.ftl.

/** @import { PageLanguage, PagePart } from "../net/types.js" */
import { forThisTab } from "./storage.js";

/** @typedef {Record<string, string | number>} Values */
/** @typedef {{ label: string, line: string }} Command What is shown for a command, and what a tap on it types. */

/** The attribute by which an element of index.html names a message, and the property that this fills. */
const FILLED = { "data-text": "textContent", "data-label": "ariaLabel", "data-title": "title" };
const ENGLISH_PLURALS = new Intl.PluralRules("en");

/**
 * @param {string} id
 * @returns {PageLanguage | undefined}
 */
function embedded(id) {
  return JSON.parse(document.getElementById(id)?.textContent ?? "null") ?? undefined;
}

const english = /** @type {PageLanguage} */ (embedded("english"));
/** A guest's page is in its game's language until the guest has entered, and the world's own page is in English. */
const initial = embedded("language") ?? { ...english, words: {}, commands: {} };
let current = initial;
let plurals = ENGLISH_PLURALS;
/** @type {(() => void)[]} */
const listeners = [];

/** Returns the `lang` and `dir` of what is in the current language. */
export function writing() {
  return { lang: current.code, dir: current.direction };
}

/**
 * @template Value, Shown
 * @param {PagePart[]} parts
 * @param {Record<string, Value>} values
 * @param {(value: Value) => Shown} show
 * @returns {(string | Shown)[]}
 */
function pieces(parts, values, show, rules = plurals) {
  return parts.flatMap((part) => {
    if (typeof part === "string") return /** @type {(string | Shown)[]} */ ([part]);
    if ("value" in part) return [show(values[part.value])];
    const value = values[part.by];
    /** @type {unknown[]} */
    const keys = typeof value === "number" ? [String(value), rules.select(value)] : [value];
    const [, chosen] = part.variants.find(([key]) => keys.includes(key)) ?? part.variants[part.default];
    return pieces(chosen, values, show, rules);
  });
}

/**
 * A message that the language lacks is English, and counts as English does.
 * @template Value, Shown
 * @param {string} id
 * @param {Record<string, Value>} values
 * @param {(value: Value) => Shown} show
 */
function worded(id, values, show) {
  const translated = current.words[id];
  return pieces(translated ?? english.words[id], values, show, translated ? plurals : ENGLISH_PLURALS);
}

/**
 * Puts a message into words. In a language that runs from right to left, each name in it keeps its own direction.
 * @param {string} id
 * @param {Values} values
 */
export function say(id, values = {}) {
  /** @param {string | number} value */
  const show = (value) => (current.direction === "rtl" && typeof value === "string" ? `\u2068${value}\u2069` : value);
  return worded(id, values, show).join("");
}

/**
 * Does as `say` does, with elements for its values.
 * @param {string} id
 * @param {Record<string, Node>} values
 */
export function sayWithElements(id, values) {
  return worded(id, values, (value) => value);
}

/**
 * A builder's catalogue may change what is shown for a command, but never what is typed.
 * @param {string} id
 * @param {Values} values
 * @returns {Command}
 */
export function command(id, values = {}) {
  const typed = current.commands[id] ?? english.commands[id] ?? [];
  return { label: say(id, values), line: pieces(typed, values, String).join("") };
}

/**
 * Calls the listener after each change of language.
 * @param {() => void} listener
 */
export function onLanguage(listener) {
  listeners.push(listener);
}

/** @param {PageLanguage} language */
export function useLanguage(language) {
  current = language;
  forThisTab.set("language", language === initial ? null : language);
  // Browsers refuse some codes that the server takes, but not their first part.
  plurals = new Intl.PluralRules([language.code.split("-")[0], "en"]);
  Object.assign(document.documentElement, writing());
  for (const [attribute, property] of Object.entries(FILLED)) {
    for (const filled of document.querySelectorAll(`[${attribute}]`)) {
      Object.assign(filled, { [property]: say(filled.getAttribute(attribute) ?? "") });
    }
  }
  for (const listener of listeners) listener();
}

/**
 * Goes back to the language that the page came in.
 * @param {boolean} isResuming A page that has been loaded again then keeps the language that it had.
 */
export function resetLanguage(isResuming = false) {
  useLanguage(isResuming ? forThisTab.get("language", initial) : initial);
}
