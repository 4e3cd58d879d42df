// The server's blocks as elements.

/** @import { Block, Line, Span, Table } from "../net/types.js" */
import { element } from "./dom.js";
import { isProse, markupElement, withMarks } from "./markup.js";
import { pictureElement } from "./media.js";
import { reflow } from "./reflow.js";

/** @param {Line} line */
function textOf(line) {
  return line.map((span) => span.text).join("");
}

/** @param {Span} span */
function spanElement(span) {
  const marked = markupElement(span);
  if (marked) return marked;
  const { text, style, command } = span;
  if (command === undefined) return style === "plain" ? text : element("span", { className: style }, text);
  // A link wraps with its sentence, which a button cannot. Tab skips it, since the panels offer the same command.
  const link = element("a", { className: style, href: "#", tabIndex: -1, title: command }, text);
  link.dataset.command = command;
  return link;
}

/** @param {Table} table */
function tableElement({ headings, rows }) {
  const cells = headings.map((heading) => element(heading ? "th" : "td", { scope: "col" }, heading));
  const head = headings.length > 0 && element("thead", {}, element("tr", {}, ...cells));
  const body = rows.map((row) => element("tr", {}, ...row.map((cell) => element("td", {}, cell))));
  const table = element("table", {}, head, element("tbody", {}, ...body));
  return element("div", { className: "wide", tabIndex: 0 }, table);
}

/** @param {Line[]} lines */
function fixedElement(lines) {
  const parts = lines.flatMap((line) => [...line.map(spanElement), "\n"]);
  return element("pre", { className: "wide", tabIndex: 0 }, ...parts);
}

/** @param {Line} line */
function lineElement(line) {
  if (!line.some((span) => span.style === "title")) return element("p", {}, ...line.map(spanElement));
  const parts = line.map((span, index) => {
    const isFullStop = index > 0 && span.text === ".";
    return isFullStop ? element("span", { className: "unseen" }, ".") : spanElement(span);
  });
  return element("h2", {}, ...parts);
}

/**
 * A room lists its objects a sentence a line, and they read better as one paragraph.
 * @param {Block | undefined} block
 */
function tellsOfObject(block) {
  const line = block && "line" in block ? block.line : [];
  return line.some(({ style, command }) => style === "object" && command) && /^\S.*[.!?]$/.test(textOf(line));
}

/** @param {Line[]} lines */
function proseElements(lines) {
  const drawing = { className: "wide drawn", tabIndex: 0 };
  const parts = reflow(lines.map(textOf));
  const texts = parts.map(({ text }) => text);
  return withMarks(texts, lines).map((line, at) => {
    const spans = line.map(spanElement);
    return parts[at].isDrawing ? element("pre", drawing, ...spans) : element("p", {}, ...spans);
  });
}

/** @param {Block} block */
function blockElement(block) {
  if ("line" in block) return lineElement(block.line);
  if ("table" in block) return tableElement(block.table);
  if ("fixed" in block) return fixedElement(block.fixed);
  const { attachment, words: [caption = ""] } = block.art;
  if (attachment?.kind === "picture") return pictureElement(attachment, caption);
  if (attachment) return element("p", { className: "hint", hidden: caption === "" }, `[${caption}]`);
  const drawing = Object.assign(fixedElement(block.art.lines), { ariaHidden: "true", tabIndex: -1 });
  const words = element("div", { className: "words" }, ...block.art.words.map((words) => element("p", {}, words)));
  return element("div", { className: "art" }, drawing, words);
}

/** @param {Block[]} blocks */
export function blockElements(blocks) {
  /** @type {HTMLElement[]} */
  const made = [];
  /** @type {Line[]} */
  let prose = [];
  for (const [at, block] of blocks.entries()) {
    if ("line" in block && tellsOfObject(block) && tellsOfObject(blocks[at - 1])) {
      made.at(-1)?.append(" ", ...block.line.map(spanElement));
    } else if ("line" in block && isProse(block.line)) {
      prose.push(block.line);
    } else {
      made.push(...proseElements(prose), blockElement(block));
      prose = [];
    }
  }
  return [...made, ...proseElements(prose)];
}
