// The Build panel: the area's map, and choosing what to edit.

/** @import { Facts, FormTarget, Plan, PlanRoom } from "../net/types.js" */
import { button, byId, element, messageOf, refill } from "../common/dom.js";
import { Listing } from "../common/listing.js";
import { downloadAreas } from "../net/collect.js";
import { ask, on } from "../net/connection.js";
import { startDeleting } from "./deleting.js";
import { loadEditor } from "./editor.js";
import { clearHistory, showHistory, startHistory } from "./history.js";
import { beginWay, make, offerWays, showKind } from "./making.js";
import { showMedia, startMedia } from "./media.js";
import { drawPlan } from "./plan.js";
import { startPublishing } from "./publishing.js";
import { startRecords } from "./records.js";
import { showReport, startReport } from "./report.js";
import { offerInRules } from "./rules.js";
import { clearSheet, showSheet } from "./sheet.js";
import { offerStart, showStart } from "./start.js";
import { clearUpload, startUpload } from "./upload.js";
import { showTests, startTests } from "./walks.js";

const STORY_PAUSE = 400;
/** These parts are shown only in an area that the player may edit. */
const PARTS_OF_OWN_AREA = "game-buttons plan make everything media tests report records download-area".split(" ");

/** @type {Facts | undefined} */
let facts;
/** @type {(command: string) => void} */
let tap;
/**
 * What the form is of. Without it, the first thing at hand is chosen.
 * @type {FormTarget | undefined}
 */
let chosen;
/**
 * The full name of this room's area, if the player may edit it.
 * @type {string | undefined}
 */
let area;
/** The map that is on show, as JSON. */
let drawnPlan = "";
let isShown = false;
let refreshes = 0;
let timer = 0;

const everything = new Listing({
  searchLabel: "Search this area",
  fetchPage: (search) => ask("things", search),
  draw: (things, parent) => {
    parent.className = "chips";
    refill(
      parent,
      things.length > 0 ? things.map(targetButton) : [element("p", { className: "help" }, "Nothing is called that.")],
    );
  },
});

/**
 * @param {string} message
 * @param {string} className
 */
function report(message, className = "") {
  Object.assign(byId("build-status"), { textContent: message, className });
}

/**
 * Does some work, says how it went, and shows the panel afresh.
 * @param {() => Promise<string>} work Returns what to say.
 */
async function attempt(work) {
  report("");
  try {
    report(await work());
  } catch (error) {
    report(messageOf(error), "problem");
  }
  await refresh();
}

/** @param {FormTarget | undefined} target */
function follow(target) {
  chosen = target;
  // A refresh that is under way would bring back the form of what was chosen before.
  refreshes++;
}

/** @param {FormTarget | undefined} target */
function choose(target) {
  follow(target);
  report("");
  refresh();
}

/** @param {FormTarget} target */
function targetButton(target) {
  const made = button(target.title, () => choose(target));
  made.prepend(element("small", {}, target.kind), " ");
  made.ariaPressed = String(target.id === chosen?.id);
  return made;
}

/**
 * The builder goes to a room to edit it, so that the story shows what players will see.
 * @param {PlanRoom} room
 */
function editRoom({ id }) {
  if (id === facts?.room.id) return choose(undefined);
  attempt(async () => {
    await ask("go_to_room", { room: id });
    return "";
  });
}

/**
 * Offers the area's names to the fields that name a room, an object or a spell.
 * @param {FormTarget[]} things
 */
function offerNames(things) {
  for (const kind of ["room", "object", "spell"]) {
    const options = things.filter((thing) => thing.kind === kind).map(({ title }) => new Option(title));
    refill(byId(`names-of-${kind}`), options);
  }
}

/**
 * @param {Plan} plan
 * @param {PlanRoom} here
 */
function showMap({ rooms, room_count }, here) {
  const wanted = JSON.stringify([here.id, rooms, room_count]);
  if (drawnPlan === wanted) return;
  drawnPlan = wanted;
  offerWays(rooms, here);
  const frame = byId("plan");
  const hadFocus = frame.contains(document.activeElement);
  frame.replaceChildren(drawPlan(rooms, here, { choose: editRoom, extend: beginWay }));
  const current = /** @type {SVGElement} */ (frame.querySelector(".current"));
  const inner = current.getBoundingClientRect();
  const outer = frame.getBoundingClientRect();
  frame.scrollBy(
    inner.x + inner.width / 2 - outer.x - outer.width / 2,
    inner.y + inner.height / 2 - outer.y - outer.height / 2,
  );
  if (hadFocus) current.focus({ preventScroll: true });
}

/**
 * @param {Plan | null} plan
 * @param {number} room
 */
function showArea(plan, room) {
  const here = plan?.rooms.find(({ id }) => id === room);
  for (const id of PARTS_OF_OWN_AREA) byId(id).hidden = !here;
  if (plan?.area !== area) everything.reset();
  area = plan?.area;
  const isCut = plan !== null && plan.room_count > plan.rooms.length;
  byId("plan-note").textContent = isCut
    ? `The map shows the nearest ${plan.rooms.length} of ${plan.room_count} rooms.`
    : "";
  showMedia(area);
  showTests(plan);
  showStart(area);
  showReport(plan);
  if (plan) offerInRules(plan);
  offerNames(plan?.things ?? []);
  if (plan && here) showMap(plan, here);
  showEverything();
}

function showEverything() {
  if (area && byId("everything").hasAttribute("open")) everything.refresh();
}

async function refresh() {
  if (!isShown || !facts) return;
  byId("build-in-play").hidden = !facts.play;
  byId("build-page").hidden = Boolean(facts.play);
  if (facts.play) return;
  const thisRefresh = ++refreshes;
  const { room } = facts;
  try {
    const [targets, plan] = await Promise.all([ask("targets", {}), ask("plan", {}), loadEditor()]);
    // What has walked off is still what is being edited. What has gone leaves its form, and the typing in it, alone.
    const renamed = [...targets, ...(plan?.things ?? [])].find(({ id }) => id === chosen?.id);
    const target = renamed ?? chosen ?? targets.at(0);
    const form = target && (await ask("form", { target: target.target }).catch(() => undefined));
    if (thisRefresh !== refreshes) return;
    chosen = target;
    if (target && !form) {
      report(
        `${target.title} has been removed, or is no longer yours. What you wrote is still here to copy.`,
        "problem",
      );
    }
    byId("no-workshop").hidden = room.is_workshop;
    refill(byId("targets"), targets.map(targetButton));
    showArea(plan, room.id);
    showHistory();
    if (form) showSheet(form, room.id, { attempt, tap, follow });
    else if (!target) clearSheet();
  } catch {
    // The player has moved or the connection is down. Either brings new facts, and with them another refresh.
  }
}

/** Commands that are typed in the story can change what the forms show. */
function refreshSoon() {
  timer ||= window.setTimeout(() => {
    timer = 0;
    refresh();
  }, STORY_PAUSE);
}

function clearPanel() {
  facts = undefined;
  chosen = undefined;
  drawnPlan = "";
  everything.reset();
  clearSheet();
  clearUpload();
  clearHistory();
  showTests(null);
  showStart(undefined);
  byId("record").replaceChildren();
  report("");
}

async function goToWorkshop() {
  await ask("workshop", {});
  return "This room is yours. Describe it, or give it a script.";
}

async function makeAndEdit() {
  const { next, words } = await make();
  follow(next);
  return words;
}

/** @param {() => void} showStory */
function startFiles(showStory) {
  const downloadThisArea = () => downloadAreas(`${area?.split("/").at(-1)}.zip`, { area: area ?? "" });
  byId("download-area").onclick = () => attempt(downloadThisArea);
  byId("download-areas").onclick = () => attempt(() => downloadAreas("areas.zip", { owners: [null] }));
  startUpload({ attempt, here: () => area, showStory });
}

/** @param {boolean} shown */
export function showBuild(shown) {
  isShown = shown;
  refresh();
}

/**
 * @param {(command: string) => void} tapCommand Types a command that the player has tapped.
 * @param {() => void} showStory Brings the story into view, where the panel hides it.
 */
export function startBuild(tapCommand, showStory) {
  tap = tapCommand;
  on("facts", (message) => {
    // A trial leaves the form as it was, so that the builder comes back to what they were editing.
    const isInPlay = Boolean(facts?.play ?? message.facts.play);
    if (!isInPlay && facts?.room.id !== message.facts.room.id) chosen = undefined;
    facts = message.facts;
    refresh();
  });
  on("text", refreshSoon);
  on("echo", () => report(""));
  on("closed", clearPanel);
  startDeleting();
  startHistory(attempt);
  startRecords(attempt, () => chosen?.target ?? "room");
  startFiles(showStory);
  startMedia(attempt, () => area);
  startTests(attempt);
  offerStart(attempt);
  startPublishing(attempt, () => area ?? "", showStory);
  startReport();
  byId("back-to-building").onclick = () => attempt(() => ask("leave_play", {}).then(() => ""));
  byId("everything").append(everything.element);
  byId("everything").ontoggle = showEverything;
  byId("to-workshop").onclick = () => attempt(goToWorkshop);
  byId("make-kind").onchange = showKind;
  showKind();
  byId("make-form").onsubmit = (event) => {
    event.preventDefault();
    attempt(makeAndEdit);
  };
}
