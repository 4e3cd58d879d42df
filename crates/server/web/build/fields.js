// One field of a form, as the control that suits it.

/** @import { Form, FormField, MediaRow, Value } from "../net/types.js" */
import { ask } from "../net/connection.js";
import { textOfFile } from "../common/encodings.js";
import { button, capitalised, chooseFile, download, element } from "../common/dom.js";
import { CodeEditor } from "./editor.js";
import { EXAMPLES } from "./examples.js";
import { NAMED_KINDS, rank } from "./layout.js";
import { MediaPicker } from "./media-picker.js";
import { catalogueSelect, languageSelect, messageFinder } from "./messages.js";
import { RECIPES } from "./recipes.js";

/**
 * @typedef {object} Control
 * @property {FormField} field
 * @property {HTMLElement} element The label, the control and its help.
 * @property {HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement | CodeEditor} input
 * @property {() => Value} value
 * @property {MediaPicker} [picker] Only the field of a picture or a sound has one.
 * @typedef {HTMLTextAreaElement | CodeEditor} TextArea
 * @typedef {(work: () => Promise<string>) => unknown} Attempt Does some work, and shows how it went.
 */

/**
 * The editors of the form on show. They outlive its redrawing, and so do their undo and cursor.
 * @type {Map<string, CodeEditor>}
 */
export const editors = new Map();

/** @type {Record<string, string | undefined>} */
const EXTENSIONS = { code: "mdl", messages: "ftl" };

/** @param {Form} form */
function shippedLanguages(form) {
  return form.fields.find(({ name }) => name === "language")?.choices ?? [];
}

/** @param {Value} value */
export function textOf(value) {
  return typeof value === "string" ? "" : value.written;
}

/**
 * Puts a new text into a script's or a BOOK's control, and returns what to tell the builder.
 * @param {TextArea} area
 * @param {string} text
 * @param {string} outcome
 */
function replaceText(area, text, outcome) {
  area.value = text;
  area.dispatchEvent(new Event("input", { bubbles: true }));
  area.focus();
  area.closest(".field")?.scrollIntoView({ block: "start" });
  return `${outcome} Save to keep it.`;
}

/**
 * Returns the controls that fill an empty editor with an example, a recipe or a catalogue. Any text hides them.
 * @param {Form} form
 * @param {FormField} field
 * @param {TextArea} area
 * @param {Attempt} attempt
 */
function startingPoints(form, field, area, attempt) {
  const example = EXAMPLES[field.input]?.[form.kind];
  const useExample = async () => replaceText(area, example ?? "", "Change it as you like.");
  const exampleButton = button("Start from an example", () => attempt(useExample), "small");

  const recipes = RECIPES.filter(({ kind }) => field.input === "lua" && kind === form.kind);
  const options = [new Option("Or a recipe…", ""), ...recipes.map(({ title, source }) => new Option(title, source))];
  const cookbook = element("select", { ariaLabel: "Start from a recipe", className: "small" }, ...options);
  cookbook.onchange = (event) => {
    event.stopPropagation();
    const source = cookbook.value;
    cookbook.value = "";
    attempt(async () => replaceText(area, source, "Its first lines say what else it needs."));
  };

  const catalogues = catalogueSelect(shippedLanguages(form), (fetchSource) => {
    const advice = "Change what you like, and delete what may stay as it is.";
    return attempt(async () => replaceText(area, await fetchSource(), advice));
  });

  const showWhileEmpty = () => {
    const isEmpty = area.value.trim() === "";
    exampleButton.hidden = !example || !isEmpty;
    cookbook.hidden = recipes.length === 0 || !isEmpty;
    catalogues.hidden = !isEmpty;
  };
  area.oninput = showWhileEmpty;
  showWhileEmpty();
  return field.input === "messages" ? [catalogues] : [exampleButton, cookbook];
}

/**
 * Returns the buttons that start a script, a BOOK or a catalogue, tidy it, and move it to and from a file.
 * @param {Form} form
 * @param {FormField} field
 * @param {TextArea} area
 * @param {Attempt} attempt
 */
function fileTools(form, field, area, attempt) {
  const isMdl = field.input === "code";
  const isBook = field.input === "book";

  /** @param {File} file */
  async function readFile(file) {
    const text = await textOfFile(file);
    return replaceText(area, text, `Read ${file.name}.`);
  }

  const tidy = async () => replaceText(area, await ask("format", { source: area.value }), "Tidied.");
  const upload = () => chooseFile("", (file) => attempt(() => readFile(file)));
  const save = () => download(`${form.title}.${EXTENSIONS[field.input] ?? field.input}`, `${area.value.trimEnd()}\n`);
  return element(
    "div",
    { className: "buttons" },
    ...startingPoints(form, field, area, attempt),
    isMdl && button("Tidy", () => attempt(tidy), "small"),
    button(isBook ? "Upload a BOOK" : "Upload", upload, "small"),
    button(isBook ? "Download the BOOK" : "Download", save, "small"),
  );
}

/**
 * @param {FormField} field
 * @param {string} text
 */
function inputFor(field, text) {
  const { name, label, input, choices, value } = field;
  if (name === "language") return Object.assign(languageSelect(field, [textOf(value), text]), { name });
  if (input === "code" || input === "lua" || input === "messages") {
    const editor = editors.get(name) ?? new CodeEditor(input, label, text);
    editors.set(name, editor);
    return editor;
  }
  if (input === "flag") return element("select", {}, new Option("yes"), new Option("no"));
  if (choices.length > 0) {
    const offered = [...new Set([textOf(value), ...choices])];
    return element("select", {}, ...offered.map((choice) => new Option(choice || "none", choice)));
  }
  if (input === "book") {
    const placeholder = "Who are you?\n..Only the doorman.";
    return element("textarea", { rows: 6, spellcheck: false, autocapitalize: "off", className: "source", placeholder });
  }
  const placeholder = value === "default" ? "The usual words" : "";
  if (input === "block") return element("textarea", { rows: 3, placeholder });
  const line = element("input", { type: input === "number" ? "number" : "text", autocomplete: "off", placeholder });
  if (NAMED_KINDS[name]) line.setAttribute("list", `names-of-${NAMED_KINDS[name]}`);
  return line;
}

/**
 * Returns the field below which the errors of a run are shown: the first script that is not empty.
 * @param {Form} form
 */
function runningScript(form) {
  return form.fields.find(({ input, value }) => (input === "lua" || input === "code") && textOf(value) !== "");
}

/**
 * @param {Form} form
 * @param {FormField} field
 * @param {string} text What the control starts with.
 * @param {Attempt} attempt
 * @param {(uploaded: MediaRow) => unknown} onUploaded
 * @returns {Control}
 */
export function fieldControl(form, field, text, attempt, onUploaded) {
  const id = `field-${form.fields.indexOf(field)}`;
  const kind = field.input === "picture" || field.input === "sound" ? field.input : undefined;
  const picker = kind && new MediaPicker({ area: form.area, kind, media: form.media, chosen: text }, onUploaded);
  const input = Object.assign(picker?.select ?? inputFor(field, text), { id, value: text });
  const isScript = input instanceof CodeEditor;
  const isFile = isScript || (input instanceof HTMLTextAreaElement && field.input === "book");
  if (isScript) input.showErrors(field === runningScript(form) ? form.errors : []);

  const label = element("label", isScript ? { onclick: () => input.focus() } : { htmlFor: id }, field.label);
  const help = element("p", { className: "help", id: `${id}-help` }, `${capitalised(field.help)}.`);
  help.hidden = field.help === `the ${field.label.toLowerCase()}`;
  input.setAttribute("aria-describedby", help.id);

  const usual = element("input", { type: "checkbox", checked: field.value === "default" });
  const hasUsualWords = ["line", "block"].includes(field.input) && (rank(field) < 0 || field.name === "line");
  const value = () => {
    if (input.value.trim() !== "") return { written: input.value };
    return usual.checked ? "default" : "none";
  };

  const fieldElement = element(
    "div",
    { className: "field" },
    element("div", { className: "heading" }, label, isFile && fileTools(form, field, input, attempt)),
    isScript && field.input === "messages" && messageFinder(input, shippedLanguages(form)),
    picker?.element ?? input,
    help,
    hasUsualWords && element("label", { className: "check help" }, usual, "If empty, show the usual words"),
  );
  return { field, input, element: fieldElement, value, picker };
}
