// The script editor: a real textarea over a highlighted copy, so that undo, input methods and screen readers all work.

/** @import { Block, Diagnostic, Token } from "./protocol.js" */
import { blockElements } from "./blocks.js";
import { ask } from "./connection.js";
import { button, element, refill, endsComposedWord } from "./dom.js";

const PAUSE = 250;

/** @type {Promise<{ group: string, names: string[] }[]> | undefined} */
let reference;

/** Where a diagnostic starts and ends, in UTF-16 units. @param {string} source @param {Diagnostic} diagnostic */
function rangeOf(source, { line, column, length }) {
  const lines = source.split("\n");
  const lineStart = lines.slice(0, line - 1).reduce((sum, text) => sum + text.length + 1, 0);
  const units = (/** @type {number} */ count) => [...(lines[line - 1] ?? "")].slice(0, count).join("").length;
  return { start: lineStart + units(column - 1), end: lineStart + units(column - 1 + length) };
}

/** One element a line. @param {string} source @param {Token[]} tokens @param {Diagnostic[]} diagnostics */
function highlighted(source, tokens, diagnostics) {
  /** @type {string[]} */
  const classes = new Array(source.length).fill("");
  for (const { kind, start, end } of tokens) classes.fill(kind, start, end);
  for (const diagnostic of diagnostics) {
    const { start, end } = rangeOf(source, diagnostic);
    for (let at = start; at < end; at++) classes[at] += ` marked-${diagnostic.severity}`;
  }
  let at = 0;
  return source.split("\n").map((text, index) => {
    const isFaulty = diagnostics.some(({ line, severity }) => line === index + 1 && severity === "error");
    const [line, end] = [element("div", { className: isFaulty ? "faulty" : "" }), at + text.length];
    while (at < end) {
      const start = at;
      while (at < end && classes[at] === classes[start]) at++;
      line.append(element("span", { className: classes[start] }, source.slice(start, at)));
    }
    at++;
    return line;
  });
}

const LUA = /(?<comment>--\[(?<level>=*)\[.*?\]\k<level>\]|--[^\n]*)|(?<string>"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|`(?:\\.|[^`\\\n])*`|\[\[.*?\]\])|\b(?<keyword>and|break|continue|do|else|elseif|end|false|for|function|if|in|local|nil|not|or|repeat|return|then|true|until|while)\b|\b(?<function>\w+)(?=\()/gs;

/** @param {string} source @returns {Token[]} */
function luaTokens(source) {
  return [...source.matchAll(LUA)].map(({ 0: text, index, groups = {} }) => {
    const kind = ["comment", "string", "keyword"].find((name) => groups[name] !== undefined) ?? "function";
    return { kind, start: index, end: index + text.length };
  });
}

/** The tokens of `before`, moved to fit `after` until the server has read that. @param {Token[]} tokens @param {string} before @param {string} after */
function shifted(tokens, before, after) {
  let same = 0;
  while (same < before.length && before[same] === after[same]) same++;
  const move = (/** @type {number} */ at) => (at < same ? at : Math.max(same, at + after.length - before.length));
  return tokens.map(({ kind, start, end }) => ({ kind, start: move(start), end: move(end) }));
}

/** Replaces the selection so that the browser's undo can take it back. @param {HTMLTextAreaElement} area @param {string} text */
export function insert(area, text) {
  area.focus();
  if (document.execCommand("insertText", false, text)) return;
  area.setRangeText(text, area.selectionStart, area.selectionEnd, "end");
  area.dispatchEvent(new Event("input", { bubbles: true }));
}

/** @param {(name: string) => void} explain */
function referenceList(explain) {
  const list = element("select", { ariaLabel: "Look up a label or function" }, element("option", { value: "" }, "Look up a label or function…"));
  list.onchange = () => explain(list.value);
  reference ??= ask("reference");
  reference.then(
    (groups) => list.append(...groups.map(({ group, names }) => element("optgroup", { label: group }, ...names.map((name) => new Option(name))))),
    () => (reference = undefined),
  );
  return list;
}

/** Dresses a textarea as the editor, and gives the whole. @param {HTMLTextAreaElement} area @param {string} input `code` for MDL, or `lua`. */
export function codeEditor(area, input) {
  const copy = element("div", { className: "copy", ariaHidden: "true" });
  const problems = element("div", { className: "problems", role: "status", id: `${area.id}-problems` });
  const help = element("div", { className: "explained" });
  /** @type {Token[]} */
  let tokens = [];
  let [source, explained, timer] = ["", "", 0];

  /** @param {string} name */
  const explain = async (name) => {
    if (name === explained) return;
    explained = name;
    /** @type {Block[]} */
    const blocks = await ask("explain", { name }).catch(() => []);
    if (name === explained && blocks.length > 0) help.replaceChildren(...blockElements(blocks));
  };
  const explainAtCaret = () => {
    if (input === "lua") return;
    const caret = area.selectionStart;
    const token = tokens.find(({ kind, start, end }) => ["function", "keyword", "label"].includes(kind) && start <= caret && caret <= end);
    if (token) explain(source.slice(token.start, token.end));
  };
  /** @param {Diagnostic} diagnostic */
  const problem = (diagnostic) => {
    const go = () => {
      const { start, end } = rangeOf(source, diagnostic);
      area.focus();
      area.setSelectionRange(start, end);
    };
    return button(`Line ${diagnostic.line}: ${diagnostic.message}`, go, `name ${diagnostic.severity}`);
  };
  const check = async () => {
    const checked = source;
    /** @type {{ tokens: Token[], diagnostics: Diagnostic[] } | undefined} */
    const result = await ask("check", { source, input }).catch(() => undefined);
    if (!result || checked !== source) return;
    tokens = input === "lua" ? luaTokens(source) : result.tokens;
    copy.replaceChildren(...highlighted(source, tokens, result.diagnostics));
    const allIsWell = source.trim() === "" ? [] : [element("span", { className: "added" }, "No errors.")];
    refill(problems, result.diagnostics.length > 0 ? result.diagnostics.map(problem) : allIsWell);
    area.ariaInvalid = String(result.diagnostics.some(({ severity }) => severity === "error"));
    explainAtCaret();
  };
  const changed = () => {
    [tokens, source] = [shifted(tokens, source, area.value), area.value];
    copy.replaceChildren(...highlighted(source, tokens, []));
    clearTimeout(timer);
    timer = window.setTimeout(check, PAUSE);
  };

  area.addEventListener("input", changed);
  area.onkeyup = area.onclick = explainAtCaret;
  area.onkeydown = (event) => {
    if (event.key !== "Enter" || event.isComposing || endsComposedWord(event) || event.ctrlKey || event.metaKey) return;
    const line = area.value.slice(0, area.selectionStart).split("\n").at(-1) ?? "";
    event.preventDefault();
    insert(area, `\n${line.match(/^ */)?.[0]}${/([({]|\b(then|do|else)|function.*\))$/.test(line) ? "  " : ""}`);
  };
  area.setAttribute("aria-describedby", problems.id);
  changed();
  const page = element("div", { className: "editor" }, element("div", {}, copy, area));
  return element("div", {}, page, problems, input !== "lua" && referenceList(explain), help);
}
