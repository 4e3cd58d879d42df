// What the parts of the host's page share. All that they do is a manager's command, and is in the audit trail.

/** @import { Block, Table } from "../net/protocol.js" */
import { blockElements } from "../common/blocks.js";
import { ask } from "../net/connection.js";
import { button, byId, element, messageOf } from "../common/dom.js";

/** A command, and the answers to what it asks. @param {string[]} lines @returns {Promise<Block[]>} */
export function converse(...lines) {
  return ask("converse", { lines });
}

/** The last table that they print, as rows by heading. @param {string[]} lines @returns {Promise<Record<string, string>[]>} */
export async function listing(...lines) {
  /** @type {Table | undefined} */
  const table = (await converse(...lines)).flatMap((block) => ("table" in block ? [block.table] : [])).at(-1);
  return table?.rows.map((row) => Object.fromEntries(table.headings.map((heading, at) => [heading, row[at]]))) ?? [];
}

/** @param {string[]} lines */
export async function printed(...lines) {
  return element("div", { className: "printed" }, ...blockElements(await converse(...lines)));
}

/** The sentences that they print. @param {string[]} lines */
export async function sentences(...lines) {
  return (await converse(...lines)).flatMap((block) => ("line" in block ? [block.line.map((span) => span.text).join("")] : []));
}

/** @param {string[]} lines */
export async function outcome(...lines) {
  return (await sentences(...lines)).at(-1) ?? "";
}

/** @typedef {() => Promise<(Node | string)[]>} View */

/** @type {View | undefined} */
let current;
let isBusy = false;

/** @param {string} textContent */
export function report(textContent, className = "") {
  Object.assign(byId("host-status"), { textContent, className });
}

/** @param {View} view */
export async function show(view) {
  current = view;
  const parts = await view().catch((error) => [element("p", { className: "problem" }, messageOf(error))]);
  if (current !== view) return;
  const [body, hadFocus] = [byId("host-body"), byId("host-body").contains(document.activeElement)];
  body.replaceChildren(...parts);
  if (hadFocus) body.focus({ preventScroll: true });
}

/** Does some work, says how it went, and shows the page afresh if it went well. @param {() => Promise<string>} work */
export async function attempt(work) {
  if (isBusy) return;
  isBusy = true;
  report("");
  try {
    report(await work());
    if (current) await show(current);
  } catch (error) {
    report(messageOf(error), "problem");
  } finally {
    isBusy = false;
  }
}

/** @param {string} label @param {() => string[]} lines */
export function deed(label, lines, className = "") {
  return button(label, () => attempt(() => outcome(...lines())), className);
}

/** @param {string} label @param {HTMLElement} input */
export function labelled(label, input) {
  return element("label", {}, label, input);
}

/** @param {string[][]} choices Each in words, and as a command takes it. */
export function choice(choices) {
  return element("select", {}, ...choices.map(([words, value = words]) => new Option(words, value)));
}

/** @param {string} title @param {(Node | string | false)[]} parts */
export function section(title, ...parts) {
  return element("section", {}, element("h3", {}, title), ...parts);
}

/** @param {(Node | false)[]} parts */
export function row(...parts) {
  return element("div", { className: "controls" }, ...parts);
}

/** @param {string[]} headings @param {(Node | string)[][]} rows @param {string} ifEmpty */
export function table(headings, rows, ifEmpty) {
  if (rows.length === 0) return element("p", { className: "help" }, ifEmpty);
  const head = element("tr", {}, ...headings.map((heading) => element(heading ? "th" : "td", { scope: "col" }, heading)));
  const body = rows.map((cells) => element("tr", {}, ...cells.map((cell) => element("td", {}, cell))));
  return element("div", { className: "wide", tabIndex: 0 }, element("table", {}, element("thead", {}, head), element("tbody", {}, ...body)));
}
