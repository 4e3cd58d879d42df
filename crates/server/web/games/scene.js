// Lays out what a game describes: what is read above, and what is pressed below, where a thumb is.

/** @import { Button, Guess, Part, Scene, ScoreEntry } from "../net/types.js" */
import { byId, element, patch } from "../common/dom.js";

/** Pressing these twice in quick succession is part of the game. */
const REPEATING = ["lights", "colours"];
/** @type {Record<string, string | undefined>} */
const SIGNS = { right: "✓", wrong: "✗" };
/** What the body started with, and how many guesses it held, so that it scrolls only when those change. */
let opening = "";
let guesses = 0;

/**
 * Gives an element a colour, and black or white for what is written on it.
 * @param {HTMLElement} painted
 * @param {string} colour
 */
function paint(painted, colour) {
  painted.style.setProperty("--colour", colour);
  painted.style.setProperty("--on-colour", parseInt(colour.slice(3, 5), 16) > 128 ? "#000" : "#fff");
  return painted;
}

/**
 * @param {Button} button
 * @param {string} layout
 */
function buttonElement({ key, label, note, colour, mark, enabled }, layout) {
  const sign = SIGNS[mark ?? ""];
  const made = element(
    "button",
    { type: "button", className: mark ?? "", disabled: !enabled },
    element("bdi", {}, label),
    note !== undefined && element("span", { className: colour ? "unseen" : "note" }, ` ${note}`),
    sign !== undefined && element("span", { className: "sign", role: "img", ariaLabel: mark }, sign),
  );
  made.dataset.key = key;
  made.toggleAttribute("data-repeats", REPEATING.includes(layout) || key === "F5");
  if (layout === "pegs" || key === "F2") made.ariaPressed = String(mark === "on");
  return colour ? paint(made, colour) : made;
}

/** @param {Guess} guess */
function guessElement({ pegs, black, white }) {
  const colours = [...Array(black).fill("black"), ...Array(white).fill("white")];
  const marks = pegs.map((_, at) => element("i", { className: colours[at] ?? "" }));
  return element(
    "li",
    {},
    ...pegs.map(({ label, colour }) => paint(element("span", { className: "peg" }, label), colour)),
    element("span", { className: "marks", role: "img", ariaLabel: `${black} black, ${white} white` }, ...marks),
  );
}

/**
 * @param {string} title
 * @param {ScoreEntry[]} entries
 * @param {number | null} newest
 */
function scoresElement(title, entries, newest) {
  const rows = entries.map(({ name, result }, at) =>
    element(
      "li",
      { className: at === newest ? "newest" : "" },
      element("bdi", {}, name),
      " ",
      element("span", {}, result),
    ),
  );
  const list = rows.length > 0 ? element("ol", {}, ...rows) : element("p", { className: "quiet" }, "No scores yet.");
  return element("section", { className: "scores" }, element("h3", {}, title), list);
}

/**
 * A part of a later version is left out.
 * @param {Part} part
 * @returns {HTMLElement[]}
 */
function partElements(part) {
  switch (part.part) {
    case "text":
      return [element("p", { className: part.tone, dir: "auto" }, part.text)];
    case "buttons": {
      const buttons = part.buttons.map((button) => buttonElement(button, part.layout));
      return [element("div", { className: part.layout, role: "group", ariaLabel: part.label }, ...buttons)];
    }
    case "guesses":
      return [element("ol", { className: "guesses", ariaLabel: "Guesses" }, ...part.rows.map(guessElement))];
    case "scores":
      return [scoresElement(part.title, part.entries, part.newest)];
    default:
      return [];
  }
}

/** Scrolls to the top of a new text, to a new guess, or to the choice that the keys have moved to. */
function scrollToNews() {
  const rows = byId("game-read").querySelectorAll(".guesses li");
  const start = byId("game-read").firstElementChild;
  const text = start?.matches("p") ? (start.textContent ?? "") : "";
  if (text !== opening) {
    byId("game-body").scrollTop = 0;
    byId("game-dock").scrollTop = 0;
  }
  if (rows.length !== guesses) rows[rows.length - 1]?.scrollIntoView({ block: "nearest" });
  if (byId("game").matches(".by-keys")) byId("game").querySelector(".cursor")?.scrollIntoView({ block: "nearest" });
  opening = text;
  guesses = rows.length;
}

/** @param {Scene | undefined} scene */
export function showScene(scene) {
  const { status = [], body = [], dock = [], aside = [], corner = [] } = scene ?? {};
  if (scene) byId("game-title").textContent = scene.title;
  const cornerButtons = corner.map((button) => buttonElement(button, "corner"));
  const facts = status.map((fact) => element("span", {}, fact));
  patch(byId("game-corner"), cornerButtons);
  patch(byId("game-status"), facts);
  for (const [id, parts] of Object.entries({ "game-read": body, "game-dock": dock, "game-aside": aside })) {
    patch(byId(id), parts.flatMap(partElements));
  }
  scrollToNews();
}
