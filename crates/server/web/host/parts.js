// What the parts of the host's page share: showing a view, reporting on an action, and laying controls out.

import { button, byId, element, messageOf } from "../common/dom.js";

/** @typedef {() => Promise<(Node | string)[]>} View Fetches and draws one part of the page. */

/** @type {View | undefined} */
let current;
let isBusy = false;

/**
 * @param {string | Node} words
 * @param {string} className
 */
export function report(words, className = "") {
  Object.assign(byId("host-status"), { className }).replaceChildren(...(words === "" ? [] : [words]));
}

/**
 * Returns a report with a button that takes back what it reports.
 * @param {string} words
 * @param {() => Promise<string>} undo
 */
export function undoable(words, undo) {
  return element("span", {}, `${words} `, actionButton("Undo", undo, "small"));
}

/** @param {View} view */
export async function show(view) {
  const isAnother = current !== view;
  current = view;
  const parts = await view().catch((error) => [element("p", { className: "problem" }, messageOf(error))]);
  if (current !== view) return;
  const body = byId("host-body");
  const hadFocus = body.contains(document.activeElement);
  body.replaceChildren(...parts);
  if (isAnother) body.scrollTo(0, 0);
  if (hadFocus) body.focus({ preventScroll: true });
}

/**
 * Does some work, says how it went, and shows the view afresh if it went well. A tap meanwhile is ignored.
 * @param {() => Promise<string | Node>} work Returns what to say.
 */
export async function attempt(work) {
  if (isBusy) return;
  isBusy = true;
  report("");
  try {
    const outcome = await work();
    if (current) await show(current);
    report(outcome);
  } catch (error) {
    report(messageOf(error), "problem");
  } finally {
    isBusy = false;
  }
}

/**
 * @param {string} label
 * @param {() => Promise<string | Node>} work Returns what to say.
 * @param {string} className
 */
export function actionButton(label, work, className = "") {
  return button(label, () => attempt(work), className);
}

/**
 * @param {string} label
 * @param {HTMLElement} input
 */
export function labelled(label, input) {
  return element("label", {}, label, input);
}

/** @param {[words: string, value: string][]} choices */
export function choice(choices) {
  return element("select", {}, ...choices.map(([words, value]) => new Option(words, value)));
}

/**
 * @param {string} title
 * @param {(Node | string | false)[]} parts
 */
export function section(title, ...parts) {
  return element("section", {}, element("h3", {}, title), ...parts);
}

/** @param {(Node | false)[]} parts */
export function row(...parts) {
  return element("div", { className: "controls" }, ...parts);
}
