// One field of a form, as the control that suits it.

/** @import { Field, Form, Value } from "../net/protocol.js" */
import { ask } from "../net/connection.js";
import { button, capitalised, download, element } from "../common/dom.js";
import { CodeEditor } from "./editor.js";
import { NAMED_KINDS, labelOf, rank } from "./labels.js";
import { RECIPES } from "./recipes.js";

const LARGEST_FILE = 1 << 20;
/** @type {Record<string, string | undefined>} */
const LUA_EXAMPLES = {
  room: '-- Runs when someone comes in.\non("enter", function(player)\n  player:tell("A floorboard creaks under your foot.")\nend)\n\n-- A command that works only here.\nverb("listen", function(player)\n  player:tell("Somewhere, water drips.")\nend)\n',
  object: '-- A command for this object. What is put in self.data is remembered.\nverb("ring {self}", function(player)\n  self.data.rings = (self.data.rings or 0) + 1\n  player:tell("That was ring number " .. self.data.rings .. ".")\nend)\n',
  monster: '-- Runs when someone comes in.\non("enter", function(player)\n  self:say("Welcome, " .. player.name .. ".")\nend)\n',
};
/** @type {Record<string, string | undefined>} */
const MDL_EXAMPLES = {
  room: '! Runs when someone comes in.\n- LABEL enter(\n  pprint("A floorboard creaks under your foot.")\n)\n\n! Runs when someone looks around.\n- LABEL look around(\n  pprint("Dust turns in the light.")\n)\n',
  object: '! Runs when someone uses it.\n- LABEL use succeed(\n  pprint("It hums softly.")\n)\n',
  monster: '! Runs when someone comes in.\n- LABEL enter(\n  pprint("It looks up and nods to you.")\n)\n',
};

/**
 * @typedef {object} Control
 * @property {Field} field
 * @property {HTMLElement} element The label, the control and its help.
 * @property {HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement | CodeEditor} input
 * @property {() => Value} value
 * @typedef {(work: () => Promise<string>) => unknown} Attempt Does some work, and shows how it went.
 */

/** The editors of the form on show. They outlive its redrawing, and so do their undo and cursor. @type {Map<string, CodeEditor>} */
export const editors = new Map();

/** @param {File} file */
export async function base64Of(file) {
  if (file.size > LARGEST_FILE) throw new Error(`${file.name} is larger than the limit of 1 MiB.`);
  return btoa(Array.from(new Uint8Array(await file.arrayBuffer()), (byte) => String.fromCharCode(byte)).join(""));
}

/** @param {Value} value */
export function textOf(value) {
  return typeof value === "string" ? "" : value.written;
}

/** Buttons that move a script or BOOK to and from a file. @param {Form} form @param {Field} field @param {HTMLTextAreaElement | CodeEditor} area @param {Attempt} attempt */
function fileTools(form, field, area, attempt) {
  const [isCode, isBook] = [field.input === "code", field.input === "book"];
  /** @param {string} text @param {string} outcome */
  const replace = (text, outcome) => {
    area.value = text;
    area.dispatchEvent(new Event("input", { bubbles: true }));
    area.focus();
    area.closest(".field")?.scrollIntoView({ block: "start" });
    return `${outcome} Save to keep it.`;
  };
  const picker = element("input", { type: "file", hidden: true });
  picker.onchange = () =>
    attempt(async () => {
      const [file] = picker.files ?? [];
      picker.value = "";
      return replace(await ask("decode", { bytes: await base64Of(file), input: field.input }), `Read ${file.name}.`);
    });
  const example = { lua: LUA_EXAMPLES, code: MDL_EXAMPLES }[field.input]?.[form.kind];
  const start = button("Start from an example", () => attempt(async () => replace(example ?? "", "Change it as you like.")), "small");
  const recipes = RECIPES.filter(({ kind }) => field.input === "lua" && kind === form.kind).map(({ title, source }) => new Option(title, source));
  const cookbook = element("select", { ariaLabel: "Start from a recipe", className: "small" }, new Option("Or a recipe…", ""), ...recipes);
  cookbook.onchange = (event) => {
    event.stopPropagation();
    const source = cookbook.value;
    cookbook.value = "";
    attempt(async () => replace(source, "Its first lines say what else it needs."));
  };
  const offerStart = () => {
    const isEmpty = area.value.trim() === "";
    [start.hidden, cookbook.hidden] = [!example || !isEmpty, recipes.length === 0 || !isEmpty];
  };
  area.oninput = offerStart;
  offerStart();
  return element(
    "div",
    { className: "buttons" },
    start,
    cookbook,
    isCode && button("Tidy", () => attempt(async () => replace(await ask("format", { source: area.value }), "Tidied.")), "small"),
    button(isBook ? "Upload a BOOK" : "Upload", () => picker.click(), "small"),
    button(isBook ? "Download the BOOK" : "Download", () => download(`${form.title}.${isCode ? "mdl" : field.input}`, `${area.value.trimEnd()}\n`), "small"),
    picker,
  );
}

/** @param {Field} field @param {string} text */
function inputFor(field, text) {
  const { name, input, choices, value } = field;
  if (input === "code" || input === "lua") {
    const editor = editors.get(name) ?? new CodeEditor(input, labelOf(field), text);
    editors.set(name, editor);
    return editor;
  }
  if (input === "flag") return element("select", {}, new Option("yes"), new Option("no"));
  if (choices.length > 0) return element("select", {}, ...[...new Set([textOf(value), ...choices])].map((choice) => new Option(choice || "none", choice)));
  const placeholder = value === "default" ? "The usual words" : "";
  if (input === "block") return element("textarea", { rows: 3, placeholder });
  const source = { rows: 6, spellcheck: false, autocapitalize: "off", className: "source" };
  if (input === "book") return element("textarea", { ...source, placeholder: "Who are you?\n..Only the doorman." });
  const line = element("input", { type: input === "number" ? "number" : "text", autocomplete: "off", placeholder });
  if (NAMED_KINDS[name]) line.setAttribute("list", `names-of-${NAMED_KINDS[name]}`);
  return line;
}

/** @param {Form} form @param {Field} field @param {string} text What it starts with. @param {Attempt} attempt @returns {Control} */
export function fieldControl(form, field, text, attempt) {
  const id = `field-${form.fields.indexOf(field)}`;
  const input = Object.assign(inputFor(field, text), { id, value: text });
  const isFile = input instanceof CodeEditor || (input instanceof HTMLTextAreaElement && field.input === "book");
  if (input instanceof CodeEditor) input.showErrors(field === form.fields.find(({ input, value }) => ["lua", "code"].includes(input) && textOf(value)) ? form.errors : []);
  const label = element("label", input instanceof CodeEditor ? { onclick: () => input.focus() } : { htmlFor: id }, labelOf(field));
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
    element("div", { className: "heading" }, label, isFile && fileTools(form, field, input, attempt)),
    input,
    help,
    hasUsual && element("label", { className: "check help" }, usual, "If empty, show the usual words"),
  );
  return { field, input, element: whole, value: () => (input.value.trim() === "" ? ifEmpty : { written: input.value }) };
}
