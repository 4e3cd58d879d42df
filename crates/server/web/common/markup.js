// The spans that a builder's markup gives: emphasis, strong words, links, and drafts for the command box.

/** @import { Line, Span } from "../net/types.js" */
import { element } from "./dom.js";
import { say } from "./language.js";

const STYLES_OF_PROSE = ["plain", "emphasis", "strong", "draft"];

/**
 * Returns a line as the player sees it. A builder's link starts with a mark by which the server limits what it may do.
 * @param {string} line
 */
export function wordsOfLine(line) {
  return line.replace(/^@tap:\S+ /, "");
}

/**
 * Returns the element of a span that markup gave, or undefined for any other.
 * No panel offers a builder's links, so Tab reaches them.
 * @param {Span} span
 */
export function markupElement({ text, style, command = "" }) {
  if (style === "emphasis") return element("em", {}, text);
  if (style === "draft") {
    return element("a", { className: "draft code", href: "#", title: say("page-copy-draft") }, text);
  }
  if (style !== "link") return undefined;
  const link = element("a", { className: "link", href: "#", title: wordsOfLine(command) }, text);
  link.dataset.command = command;
  return link;
}

/** @param {Span} span */
function isOfProse({ style, command }) {
  return style === "link" || (STYLES_OF_PROSE.includes(style) && command === undefined);
}

/**
 * Whether a line is a builder's prose, with or without marks.
 * @param {Line} line
 */
export function isProse(line) {
  return (line.length === 0 || line.some(({ style }) => style === "plain")) && line.every(isOfProse);
}

/** @param {string} text */
function countSigns(text) {
  return text.replace(/\s/g, "").length;
}

/**
 * Cuts the texts that some lines were reflowed into, and gives each piece the mark that it had in those lines.
 * Reflowing changes only blanks, so a mark is found again by counting the other characters.
 * @param {string[]} texts
 * @param {Line[]} lines
 * @returns {Line[]}
 */
export function withMarks(texts, lines) {
  if (lines.flat().every(({ style }) => style === "plain")) return texts.map((text) => [{ text, style: "plain" }]);
  const spanOfSign = lines.flat().flatMap((span) => Array(countSigns(span.text)).fill(span));
  let signs = 0;
  return texts.map((text) => {
    /** @type {{ source: Span | undefined, text: string }[]} */
    const pieces = [];
    for (const character of text.split("")) {
      const isBlank = /\s/.test(character);
      // A blank belongs to a mark only if the signs on both sides of it do.
      const span = !isBlank || spanOfSign[signs - 1] === spanOfSign[signs] ? spanOfSign[signs] : undefined;
      const source = span?.style === "plain" ? undefined : span;
      const last = pieces.at(-1);
      if (last && last.source === source) last.text += character;
      else pieces.push({ source, text: character });
      if (!isBlank) signs++;
    }
    return pieces.map(({ source, text }) => ({ style: "plain", ...source, text }));
  });
}
