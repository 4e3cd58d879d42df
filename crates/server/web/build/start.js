// How the area differs from its start, with the two remedies, and the exits that anyone may link to.

/** @import { StartDifferences, StartReport, UnbuiltExit } from "../net/types.js" */
/** @import { Attempt } from "./fields.js" */
import { button, byId, counted, element } from "../common/dom.js";
import { ask } from "../net/connection.js";

/** @type {Attempt} */
let attempt;
/** What is on show, as JSON. It is redrawn only when it changes, so that a button never vanishes under a finger. */
let shown = "";
let isOpen = false;

/** @param {string} area */
async function takeStart(area) {
  const { lines } = await ask("take_start", { area });
  return ["The area now starts as it stands.", ...lines.slice(0, 3)].join(" ");
}

/** @param {string} area */
async function reset(area) {
  await ask("reset", { area });
  return "The area is back at its start. History and undo can take that back.";
}

/**
 * @param {string} area
 * @param {StartDifferences} differences
 * @param {boolean} isFixed
 */
function differencesCard(area, { lines, total }, isFixed) {
  const listed = total > lines.length ? [...lines, `There are ${total - lines.length} more.`] : lines;
  const list = element(
    "details",
    { open: isOpen },
    element("summary", {}, `The area differs from its start in ${counted(total, "way")}`),
    element("ul", {}, ...listed.map((line) => element("li", {}, line))),
  );
  list.ontoggle = () => (isOpen = list.open);
  const help = isFixed
    ? "A game, a download and a reset all begin from the start."
    : "What you have arranged by hand becomes the start when you publish, or when the first visitor comes.";
  const buttons = [
    button("Make this the start", () => attempt(() => takeStart(area))),
    button("Reset the area", () => attempt(() => reset(area))),
  ];
  return element(
    "div",
    { className: "card" },
    list,
    element("p", { className: "help" }, help),
    element("div", { className: "buttons" }, ...buttons),
  );
}

/**
 * @param {string} area
 * @param {UnbuiltExit} exit
 */
function unbuiltExitRow(area, { room, id, direction }) {
  const close = async () => {
    await ask("close_exit", { room: id, direction });
    return `Others can no longer link a room ${direction} from ${room}.`;
  };
  return element(
    "p",
    { className: "help" },
    `Anyone may link a room ${direction} from ${room}, and come into ${area} that way. `,
    button("Close it", () => attempt(close)),
  );
}

/**
 * @param {string} area
 * @param {StartReport} report
 */
function partsOf(area, { differences, is_fixed, unbuilt_exits }) {
  const card = differences.total > 0 ? [differencesCard(area, differences, is_fixed)] : [];
  return [...card, ...unbuilt_exits.map((exit) => unbuiltExitRow(area, exit))];
}

/** @param {string | undefined} area It is missing where the player may not edit. */
export async function showStart(area) {
  const report = area === undefined ? undefined : await ask("start", { area }).catch(() => undefined);
  const wanted = JSON.stringify([area, report]);
  if (wanted === shown) return;
  shown = wanted;
  byId("area-start").replaceChildren(...(area !== undefined && report ? partsOf(area, report) : []));
}

/** @param {Attempt} given */
export function offerStart(given) {
  attempt = given;
}
