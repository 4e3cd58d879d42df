// The editor of scripts and messages: CodeMirror, with the server's errors, help and names. Only builders fetch it.

/** @import { ScriptError, Token } from "../net/types.js" */
/** @import { CompletionContext } from "@codemirror/autocomplete" */
/** @import { EditorView } from "@codemirror/view" */
import { blockElements } from "../common/blocks.js";
import { ask } from "../net/connection.js";
import { button, element, refill } from "../common/dom.js";

const PAUSE = 250;

/** @type {typeof import("../vendor/codemirror.js")} */
let codeMirror;
/**
 * Each name with what comes before it, and a note.
 * @type {Map<string, Promise<string[][]>>}
 */
const names = new Map();

export async function loadEditor() {
  if (codeMirror) return;
  const loaded = await import("../vendor/codemirror.js");
  const sheet = new CSSStyleSheet();
  // The page's policy forbids the style element that CodeMirror would add.
  loaded.StyleModule.mount = (_root, modules) => {
    const rules = [modules].flat().map((module) => module.getRules());
    sheet.replaceSync(rules.join("\n"));
  };
  document.adoptedStyleSheets = [sheet];
  codeMirror = loaded;
}

/** @param {string} language */
async function fetchNames(language) {
  try {
    const entries = await ask("reference", { input: language });
    return entries.flatMap((entry) => {
      return "group" in entry ? entry.names.map((name) => ["", name, entry.group]) : [entry];
    });
  } catch {
    // The next completion tries again.
    names.delete(language);
    return [];
  }
}

/** @param {string} language */
function namesIn(language) {
  const known = names.get(language) ?? fetchNames(language);
  names.set(language, known);
  return known;
}

/**
 * @param {string} language
 * @param {string} name
 */
async function explanation(language, name) {
  return blockElements(await ask("explain", { name, input: language }).catch(() => []));
}

/**
 * @param {string} language
 * @param {CompletionContext} context
 */
async function completions(language, context) {
  const typed = context.matchBefore(language === "lua" ? /(?:(?<!\.)[.:]|\b(?:on|before)\(")?\w*/ : /[a-z]+/);
  if (!typed || (typed.text === "" && !context.explicit)) return null;
  const [, lead = "", word] = typed.text.match(/([.:"])?(\w*)$/) ?? [];
  const before = context.state.sliceDoc(context.state.doc.lineAt(typed.from).from, typed.from);
  const isInStringOrComment = before.split(/["`]/).length % 2 === 0 || before.includes(language === "lua" ? "--" : "!");
  if (isInStringOrComment) return null;
  const known = await namesIn(language);
  const options = known.filter(([after]) => after === lead).map(([, label, detail]) => ({ label, detail }));
  return { from: context.pos - word.length, options, validFor: /^\w*$/ };
}

/** @param {Token[]} tokens */
function decorationsOf(tokens) {
  const { Decoration } = codeMirror;
  const ranges = tokens
    .filter(({ start, end }) => start < end)
    .map(({ kind, start, end }) => Decoration.mark({ class: `tok-${kind}` }).range(start, end));
  return Decoration.set(ranges, true);
}

/** Returns CodeMirror's usual keys, without Ctrl+Enter, which saves the form. */
function keyBindings() {
  const { closeBracketsKeymap, defaultKeymap, historyKeymap, searchKeymap } = codeMirror;
  const editing = defaultKeymap.filter(({ key }) => key !== "Mod-Enter");
  return codeMirror.keymap.of([...closeBracketsKeymap, ...editing, ...historyKeymap, ...searchKeymap]);
}

function luaColours() {
  const { StreamLanguage, classHighlighter, lua, syntaxHighlighting } = codeMirror;
  return [StreamLanguage.define(lua), syntaxHighlighting(classHighlighter)];
}

/** Colours a catalogue's comments, the names of its entries, and the values in them. */
function catalogueColours() {
  const { StreamLanguage, classHighlighter, syntaxHighlighting } = codeMirror;
  /** @param {import("@codemirror/language").StringStream} stream */
  const token = (stream) => {
    if (stream.sol() && stream.match(/^\s*#.*/)) return "comment";
    if (stream.sol() && stream.match(/^(?:\s+\.)?[\w-]+(?= *=)/)) return "keyword";
    if (stream.match(/^\$[\w-]+/)) return "string";
    stream.next();
    return null;
  };
  return [StreamLanguage.define({ token }), syntaxHighlighting(classHighlighter)];
}

/** MDL is coloured by the server's own lexer. */
function serverColours() {
  const { Decoration, EditorView, StateEffect, StateField } = codeMirror;
  /** @type {import("@codemirror/state").StateEffectType<Token[]>} */
  const set = StateEffect.define();
  const field = StateField.define({
    create: () => Decoration.none,
    update: (old, { effects, changes }) => {
      const latest = effects.findLast((effect) => effect.is(set));
      return latest ? decorationsOf(latest.value) : old.map(changes);
    },
    provide: (field) => EditorView.decorations.from(field),
  });
  return { set, field };
}

/**
 * Finds where two texts begin to differ, and where in each they are alike again to the end.
 * @param {string} old
 * @param {string} text
 */
export function differingPart(old, text) {
  const shorter = Math.min(old.length, text.length);
  let from = 0;
  while (from < shorter && old[from] === text[from]) from++;
  let tail = 0;
  while (tail < shorter - from && old.at(-1 - tail) === text.at(-1 - tail)) tail++;
  return { from, oldEnd: old.length - tail, newEnd: text.length - tail };
}

/** Like a textarea, the editor has a `value` and sends `input` events. */
export class CodeEditor extends HTMLElement {
  /** @type {Token[]} */
  #tokens = [];
  #problems = element("div", { className: "problems", role: "status" });
  #errors = element("div", { className: "errors" });
  #help = element("div", { className: "explained" });
  #colours = serverColours();
  #explained = "";
  #timer = 0;
  #isUnchecked = false;
  #language;
  /** @type {EditorView} */
  #view;

  /**
   * @param {string} language `code` for MDL, `lua` or `messages`.
   * @param {string} label
   * @param {string} text
   */
  constructor(language, label, text) {
    super();
    const { EditorView } = codeMirror;
    this.#language = language;
    const isScript = language !== "messages";
    const extensions = [
      codeMirror.lineNumbers(),
      codeMirror.history(),
      codeMirror.bracketMatching(),
      codeMirror.closeBrackets(),
      codeMirror.indentOnInput(),
      isScript
        ? codeMirror.autocompletion({ icons: false, override: [(context) => completions(language, context)] })
        : catalogueColours(),
      keyBindings(),
      language === "lua" ? luaColours() : this.#colours.field,
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
      EditorView.updateListener.of(({ docChanged, selectionSet }) => {
        if (docChanged) this.dispatchEvent(new Event("input", { bubbles: true }));
        if (docChanged || selectionSet) this.#whenPaused(docChanged);
      }),
    ];
    this.#view = new EditorView({ doc: text, extensions });
    // The browser's own event comes before CodeMirror has read the change.
    this.#view.dom.addEventListener("input", (event) => event.stopPropagation());
    this.append(this.#view.dom, this.#problems, this.#errors);
    if (isScript) this.append(this.#referenceList(), this.#help);
    this.#whenPaused(text !== "");
  }

  get value() {
    return this.#view.state.doc.toString();
  }

  /** Only the part that differs is replaced, so the cursor stays with its text. Ctrl+Z undoes this. */
  set value(text) {
    const { from, oldEnd, newEnd } = differingPart(this.value, text);
    if (text !== this.value) this.#view.dispatch({ changes: { from, to: oldEnd, insert: text.slice(from, newEnd) } });
  }

  focus() {
    this.#view.focus();
  }

  destroy() {
    clearTimeout(this.#timer);
    this.#view.destroy();
  }

  /** Returns a function that restores the scrolling, which is lost when an element is moved. */
  keepPlace() {
    const effects = this.#view.scrollSnapshot();
    return () => this.#view.dispatch({ effects });
  }

  /** @param {ScriptError[]} errors */
  showErrors(errors) {
    const buttons = errors.map(({ line, text }) => {
      const place = { line: line ?? 1, column: 1, length: Infinity };
      return button(`When it ran: ${text}`, () => this.select(place), "name error");
    });
    refill(this.#errors, buttons);
  }

  /** @param {{ line: number, column: number, length: number }} place Counted in characters, from 1. */
  #range({ line, column, length }) {
    const { from, text } = this.#view.state.doc.line(Math.max(1, Math.min(line, this.#view.state.doc.lines)));
    const units = (/** @type {number} */ count) => [...text].slice(0, count).join("").length;
    return { from: from + units(column - 1), to: from + units(column - 1 + length) };
  }

  /** @param {{ line: number, column: number, length: number }} place */
  select(place) {
    const { from, to } = this.#range(place);
    this.#view.dispatch({ selection: { anchor: from, head: to }, scrollIntoView: true });
    this.focus();
  }

  /** @param {boolean} isChanged */
  #whenPaused(isChanged) {
    this.#isUnchecked ||= isChanged;
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(async () => {
      if (this.#isUnchecked) await this.#check();
      const word = this.#wordAtCaret();
      if (word && this.#view.hasFocus) this.#explain(word);
    }, PAUSE);
  }

  /** Returns the word at the caret, if there may be help for it. */
  #wordAtCaret() {
    const { state } = this.#view;
    const caret = state.selection.main.head;
    if (this.#language === "lua") {
      const word = state.wordAt(caret);
      return word && state.sliceDoc(word.from, word.to);
    }
    const names = this.#tokens.filter(({ kind }) => ["function", "keyword", "label"].includes(kind));
    const token = names.find(({ start, end }) => start <= caret && caret <= end);
    return token && state.sliceDoc(token.start, token.end);
  }

  async #check() {
    const source = this.value;
    const result = await ask("check", { source, input: this.#language }).catch(() => undefined);
    if (!result || source !== this.value) return;
    const { tokens, diagnostics } = result;
    this.#tokens = tokens;
    this.#isUnchecked = false;
    const marked = diagnostics.map((found) => ({
      ...this.#range(found),
      severity: found.severity,
      message: found.message,
    }));
    this.#view.dispatch(codeMirror.setDiagnostics(this.#view.state, marked), { effects: this.#colours.set.of(tokens) });
    const listed = diagnostics.map((found) => {
      return button(`Line ${found.line}: ${found.message}`, () => this.select(found), `name ${found.severity}`);
    });
    const isClean = listed.length === 0 && source.trim() !== "";
    refill(this.#problems, isClean ? [element("span", { className: "added" }, "No errors.")] : listed);
  }

  /** @param {string} name */
  async #explain(name) {
    if (name === this.#explained) return;
    this.#explained = name;
    const help = await explanation(this.#language, name);
    if (name === this.#explained && help.length > 0) this.#help.replaceChildren(...help);
  }

  #referenceList() {
    const title = this.#language === "lua" ? "Look up an event or function" : "Look up a label or function";
    const list = element("select", { ariaLabel: title }, element("option", { value: "" }, `${title}…`));
    list.onchange = () => this.#explain(list.value);
    namesIn(this.#language).then((known) => {
      const distinct = new Set(known.map(([, name]) => name));
      for (const name of [...distinct].sort()) list.append(new Option(name));
    });
    return list;
  }
}

customElements.define("code-editor", CodeEditor);
