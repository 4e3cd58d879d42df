// One field of a form, as the control that suits it.

/** @import { Field, Form, Value } from "./protocol.js" */
import { ask } from "./connection.js";
import { button, capitalised, download, element } from "./dom.js";
import { codeEditor, insert } from "./editor.js";

const LARGEST_FILE = 1 << 20;
/** The fields that a newcomer wants first, in plain words. @type {Record<string, string | undefined>} */
const FIRST_FIELDS = {
  name: "Name",
  primary: "Description",
  self: "Description",
  examine: "Description",
  line: "In the room",
  kind: "Kind",
  alias: "Other word",
  door: "Game",
  lua: "Lua script",
  code: "Script",
  book: "Personality",
};
/** @type {Record<string, string | undefined>} */
const EXAMPLES = {
  room: '! Runs when someone comes in.\n- LABEL enter(\n  pprint("A floorboard creaks under your foot.")\n)\n\n! Runs when someone looks around.\n- LABEL look around(\n  pprint("Dust turns in the light.")\n)\n',
  object: '! Runs when someone uses it.\n- LABEL use succeed(\n  pprint("It hums softly.")\n)\n',
  monster: '! Runs when someone comes in.\n- LABEL enter(\n  pprint("It looks up and nods to you.")\n)\n',
};

/**
 * @typedef {object} Control
 * @property {Field} field
 * @property {HTMLElement} element The label, the control and its help.
 * @property {HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement} input
 * @property {() => Value} value
 * @typedef {(work: () => Promise<string>) => unknown} Attempt Does some work, and shows how it went.
 */

/** Its place among the first fields, or -1. Details follow the description. @param {Field} field */
export function rank(field) {
  return Object.keys(FIRST_FIELDS).indexOf(field.name.startsWith("detail ") ? "primary" : field.name);
}

/** @param {Field} field */
export function labelOf(field) {
  return FIRST_FIELDS[field.name] ?? field.name.replace(/^detail "?(.*?)"?$/, "Detail: $1");
}

/** @param {Value} value */
export function textOf(value) {
  return typeof value === "string" ? "" : value.written;
}

/** Buttons that move a script or BOOK to and from a file. @param {Form} form @param {Field} field @param {HTMLTextAreaElement} area @param {Attempt} attempt */
function fileTools(form, field, area, attempt) {
  const [isCode, isBook] = [field.input === "code", field.input === "book"];
  /** @param {string} text @param {string} outcome */
  const replace = (text, outcome) => {
    area.select();
    // Inserting takes the browser long for a large text, which then goes without undo.
    if (text.length < 20_000) insert(area, text);
    else Object.assign(area, { value: text }).dispatchEvent(new Event("input", { bubbles: true }));
    area.closest(".field")?.scrollIntoView({ block: "start" });
    return `${outcome} Save to keep it.`;
  };
  const picker = element("input", { type: "file", hidden: true });
  picker.onchange = () =>
    attempt(async () => {
      const [file] = picker.files ?? [];
      picker.value = "";
      if (file.size > LARGEST_FILE) throw new Error(`${file.name} is larger than the limit of 1 MiB.`);
      const bytes = btoa(Array.from(new Uint8Array(await file.arrayBuffer()), (byte) => String.fromCharCode(byte)).join(""));
      return replace(await ask("decode", { bytes, input: field.input }), `Read ${file.name}.`);
    });
  const example = EXAMPLES[form.kind];
  const start = button("Start from an example", () => attempt(async () => replace(example ?? "", "Change it as you like.")), "small");
  const offerStart = () => (start.hidden = !isCode || !example || area.value.trim() !== "");
  area.addEventListener("input", offerStart);
  offerStart();
  return element(
    "div",
    { className: "buttons" },
    start,
    isCode && button("Tidy", () => attempt(async () => replace(await ask("format", { source: area.value }), "Tidied.")), "small"),
    button(isBook ? "Upload a BOOK" : "Upload", () => picker.click(), "small"),
    button(isBook ? "Download the BOOK" : "Download", () => download(`${form.title}.${isCode ? "mdl" : field.input}`, `${area.value.trimEnd()}\n`), "small"),
    picker,
  );
}

/** @param {Field} field */
function inputFor({ input, choices, value }) {
  if (input === "flag") return element("select", {}, new Option("yes"), new Option("no"));
  if (choices.length > 0) return element("select", {}, ...[...new Set([textOf(value), ...choices])].map((choice) => new Option(choice || "none", choice)));
  const placeholder = value === "default" ? "The usual words" : "";
  if (input === "block") return element("textarea", { rows: 3, placeholder });
  const source = { rows: 6, spellcheck: false, autocapitalize: "off", className: "source" };
  if (input === "code" || input === "lua") return element("textarea", source);
  if (input === "book") return element("textarea", { ...source, placeholder: "Who are you?\n..Only the doorman." });
  return element("input", { type: input === "number" ? "number" : "text", autocomplete: "off", placeholder });
}

/** @param {Form} form @param {Field} field @param {string} text What it starts with. @param {Attempt} attempt @returns {Control} */
export function fieldControl(form, field, text, attempt) {
  const id = `field-${form.fields.indexOf(field)}`;
  const input = Object.assign(inputFor(field), { id, value: text });
  const isFile = input instanceof HTMLTextAreaElement && field.input !== "block";
  const help = element("p", { className: "help", id: `${id}-help` }, `${capitalised(field.help)}.`);
  help.hidden = field.help === `the ${labelOf(field).toLowerCase()}`;
  input.setAttribute("aria-describedby", help.id);

  /** @type {Value} */
  let ifEmpty = field.value === "default" ? "default" : "none";
  const usual = element("input", { type: "checkbox", checked: ifEmpty === "default" });
  usual.onchange = () => (ifEmpty = usual.checked ? "default" : "none");
  const hasUsual = ["line", "block"].includes(field.input) && (rank(field) < 0 || field.name === "line");

  const whole = element(
    "div",
    { className: "field" },
    element("div", { className: "heading" }, element("label", { htmlFor: id }, labelOf(field)), isFile && fileTools(form, field, input, attempt)),
    isFile && field.input !== "book" ? codeEditor(input, field.input) : input,
    help,
    hasUsual && element("label", { className: "check help" }, usual, "If empty, show the usual words"),
  );
  return { field, input, element: whole, value: () => (input.value.trim() === "" ? ifEmpty : { written: input.value }) };
}
