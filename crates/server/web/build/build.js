// The Build panel: the area's map, and choosing what to edit. It only sends what a player could type.

/** @import { Facts, Plan, PlanRoom, Target } from "../net/protocol.js" */
import { blockElements } from "../common/blocks.js";
import { downloadAreas } from "../net/collect.js";
import { ask, on } from "../net/connection.js";
import { button, byId, control, element, messageOf, refill } from "../common/dom.js";
import { loadEditor } from "./editor.js";
import { showHistory, startHistory } from "./history.js";
import { beginWay, make, offerWays, showKind, tidy } from "./making.js";
import { drawPlan } from "./plan.js";
import { clearSheet, showSheet } from "./sheet.js";
import { clearUpload, startUpload } from "./upload.js";
import { showTests, startTests } from "./walks.js";

/** @type {Facts | undefined} */
let facts;
/** @type {(command: string) => void} */
let act;
/** What the form is of. @type {Target | undefined} */
let shown;
/** What has just been made or renamed, to be found in the next list. @type {{ kind?: string, name: string } | undefined} */
let awaited;
/** The full name of this room's area, if the player may edit it. @type {string | undefined} */
let area;
let [isShown, chosen, drawn, refreshes, timer] = [false, "", "", 0, 0];

/** @param {string} message */
function report(message, className = "") {
  Object.assign(byId("build-status"), { textContent: message, className });
}

/** @param {() => Promise<string>} work */
async function attempt(work) {
  report("");
  await work().then(report, (error) => report(messageOf(error), "problem"));
  await refresh();
}

/** @param {string} target */
function choose(target) {
  chosen = target;
  attempt(async () => "");
}

/** @param {Target} target */
function targetButton({ target, kind, title }) {
  const made = button(title, () => choose(target));
  made.prepend(element("small", {}, kind), " ");
  return Object.assign(made, { ariaPressed: String(target === chosen) });
}

/** The builder goes there, so that the story shows what players will see. @param {PlanRoom} room */
function goTo({ id, key }) {
  if (id === facts?.room.id) choose("room");
  else attempt(() => ask("run", { line: `@poof ${key}` }).then(() => ""));
}

/** @param {Plan | null} plan @param {number} room */
function showPlan(plan, room) {
  const here = plan?.rooms.find(({ id }) => id === room);
  for (const id of ["plan", "make", "everything", "tests", "records", "download-area"]) byId(id).hidden = !here;
  area = plan?.area;
  showTests(plan);
  refill(byId("things"), plan?.things.map(targetButton) ?? []);
  for (const kind of ["room", "object", "spell"]) {
    refill(byId(`names-of-${kind}`), (plan?.things ?? []).filter((thing) => thing.kind === kind).map(({ title }) => new Option(title)));
  }
  if (!plan || !here || drawn === JSON.stringify([room, plan.rooms])) return;
  drawn = JSON.stringify([room, plan.rooms]);
  offerWays(plan.rooms, here);
  const [frame, hadFocus] = [byId("plan"), byId("plan").contains(document.activeElement)];
  frame.replaceChildren(drawPlan(plan.rooms, here, { choose: goTo, extend: beginWay }));
  const current = /** @type {SVGElement} */ (frame.querySelector(".current"));
  const [inner, outer] = [current.getBoundingClientRect(), frame.getBoundingClientRect()];
  frame.scrollBy(inner.x + inner.width / 2 - outer.x - outer.width / 2, inner.y + inner.height / 2 - outer.y - outer.height / 2);
  if (hadFocus) current.focus({ preventScroll: true });
}

async function refresh() {
  if (!isShown || !facts) return;
  const [mine, { room }] = [++refreshes, facts];
  try {
    /** @type {[Target[], Plan | null, void]} */
    const [targets, plan] = await Promise.all([ask("targets"), ask("plan"), loadEditor()]);
    const all = [...targets, ...(plan?.things ?? [])];
    const isAwaited = (/** @type {Target} */ { kind, title }) => kind === awaited?.kind && title.toLowerCase() === awaited.name.toLowerCase();
    // What has walked off is still what is being edited, and what has gone leaves its form, and the typing in it, alone.
    const target = all.find(isAwaited) ?? all.find(({ target }) => target === chosen) ?? (shown?.target === chosen ? shown : targets[0]);
    const form = target && (await ask("form", { target: target.target }).catch(() => undefined));
    if (mine !== refreshes) return;
    [chosen, shown, awaited] = [target?.target ?? "", target, undefined];
    if (target && !form) report(`${target.title} has been renamed or removed, or is no longer yours. What you wrote is still here to copy.`, "problem");
    byId("no-workshop").hidden = room.is_workshop;
    refill(byId("targets"), targets.map(targetButton));
    showPlan(plan, room.id);
    showHistory();
    const onRenamed = (/** @type {string} */ name) => (awaited = { kind: form.kind, name: tidy(name) });
    if (form) showSheet(form, room.id, { attempt, act, onRenamed, onDeleted: () => (chosen = "") });
    else if (!target) clearSheet();
  } catch {
    // The player has moved or the connection is down. Either brings new facts, and with them another refresh.
  }
}

/** Commands typed in the story can change what the forms show. */
function refreshSoon() {
  timer ||= window.setTimeout(() => {
    timer = 0;
    refresh();
  }, 400);
}

/** Shows what some commands print, below the buttons for them. @param {string[]} lines */
function showRecord(...lines) {
  attempt(async () => {
    const printed = [];
    for (const line of lines) printed.push(...blockElements(await ask("converse", { lines: [line] })));
    byId("record").replaceChildren(...printed);
    return "";
  });
}

function startRecords() {
  byId("records").ontoggle = () => byId("records").hasAttribute("open") && showRecord("@area");
  byId("show-log").onclick = () => showRecord("@log");
  byId("show-data").onclick = () => showRecord(`@data ${chosen}`);
  byId("show-check").onclick = () => showRecord("@check");
  byId("share-form").onsubmit = (event) => {
    event.preventDefault();
    showRecord(`@area ${event.submitter?.id === "unshare" ? "unshare" : "share"} ${control("share-with").value}`, "@area");
  };
}

function startFiles() {
  byId("download-area").onclick = () => attempt(() => downloadAreas(`${area?.split("/").at(-1)}.zip`, { area: area ?? "" }));
  byId("download-areas").onclick = () => attempt(() => downloadAreas("areas.zip", { owners: [null] }));
  startUpload({ attempt, act, here: () => area });
}

/** @param {boolean} shown */
export function showBuild(shown) {
  isShown = shown;
  refresh();
}

/** @param {(command: string) => void} typeCommand */
export function startBuild(typeCommand) {
  act = typeCommand;
  on("facts", (message) => {
    if (facts && facts.room.id !== message.facts.room.id) chosen = "";
    facts = message.facts;
    refresh();
  });
  on("text", refreshSoon);
  on("echo", () => report(""));
  on("closed", () => {
    [facts, shown, chosen, drawn] = [undefined, undefined, "", ""];
    clearSheet();
    clearUpload();
    showTests(null);
    for (const id of ["record", "changes"]) byId(id).replaceChildren();
    report("");
  });
  startHistory({ attempt, act });
  startRecords();
  startFiles();
  startTests(attempt);
  byId("to-workshop").onclick = () => attempt(() => ask("run", { line: "@workshop" }).then(() => "This room is yours. Describe it, or give it a script."));
  byId("make-kind").onchange = showKind;
  showKind();
  byId("make-form").onsubmit = (event) => {
    event.preventDefault();
    attempt(async () => {
      const made = await make(facts?.room.id);
      if (["object", "monster"].includes(made.kind)) awaited = made;
      else chosen = "room";
      return made.words;
    });
  };
}
