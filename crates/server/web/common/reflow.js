// Old worlds' texts were wrapped by hand for an 80-column terminal. This tells their line ends from meant ones.

const SHORTEST_FULL_LINE = 48;
const WIDEST_LINE = 82;
/** A writer whose line ended a sentence this close to the margin had run out of room. */
const NEAR_THE_MARGIN = 72;
const SENTENCE_END = /[.!?]["')”]*\s*$/;

/**
 * Whether a line's blanks and signs are a picture or columns, which need a fixed-width font.
 * @param {string} line
 */
function isDrawn(line) {
  const marks = line.replace(/\s/g, "");
  const signs = marks.replace(/[\p{L}\p{N}\p{Extended_Pictographic}.,!?'"’“”…]/gu, "");
  return /[^\s.!?:] {3,}\S|\S {5,}\S|^ {9,}\S/.test(line) || (signs.length >= 3 && signs.length * 2 > marks.length);
}

/**
 * Whether `next` carries on the paragraph whose latest line is `line`.
 * @param {string} line
 * @param {string} next
 */
function runsOn(line, next) {
  const width = line.trimEnd().length;
  const words = next.trim();
  const startsItem = /^\s{2,}|^\s*([-*+•>]|\d+[.)]|[a-z]\))\s/.test(next);
  if (width < SHORTEST_FULL_LINE || width > WIDEST_LINE || next.length > WIDEST_LINE) return false;
  if (words === "" || startsItem || isDrawn(line) || isDrawn(next)) return false;
  const wouldReach = width + 1 + words.split(" ")[0].length;
  if (/:\s*$/.test(line)) return false;
  if (SENTENCE_END.test(line)) return wouldReach >= NEAR_THE_MARGIN;
  return /^\p{Ll}/u.test(words) || /,\s*$/.test(line) || wouldReach >= NEAR_THE_MARGIN - 8;
}

/**
 * Joins plain lines into paragraphs, and keeps any drawing among them as it is.
 * @param {string[]} lines
 */
export function reflow(lines) {
  /** @type {{ text: string, isDrawing: boolean }[]} */
  const parts = [];
  const drawn = lines.map(isDrawn);
  const fits = lines.map((line, at) => at > 0 && runsOn(lines[at - 1], line));
  const splitsSentence = fits.map((fit, at) => fit && !SENTENCE_END.test(lines[at - 1]));
  for (const [at, line] of lines.entries()) {
    const last = parts.at(-1);
    const words = line.trim().replace(/ +/g, " ");
    if (drawn[at] || (drawn[at - 1] && drawn[at + 1])) {
      if (last?.isDrawing) last.text += `\n${line}`;
      else parts.push({ text: line, isDrawing: true });
    } else if (last && !last.isDrawing && fits[at] && splitsSentence.slice(at - 1, at + 2).includes(true)) {
      // Two whole sentences may be two messages, so a break between them goes only where its neighbours are wraps.
      last.text = `${last.text.trimStart()}${/\p{L}-$/u.test(last.text) ? "" : " "}${words}`;
    } else if (words !== "") {
      parts.push({ text: line.match(/^ */)?.[0] + words, isDrawing: false });
    }
  }
  return parts;
}
