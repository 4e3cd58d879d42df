// The Build panel: choosing what to edit, making new things, and history. It only sends what a player could type.

/** @import { Change, Facts, Saved, Target } from "./protocol.js" */
import { ask, on } from "./connection.js";
import { button, byId, capitalised, control, element, messageOf, refill } from "./dom.js";
import { clearSheet, showSheet } from "./sheet.js";

/** Each direction, with the way back. @type {Record<string, string>} */
const DIRECTIONS = {
  north: "south", south: "north", east: "west", west: "east", up: "down", down: "up",
  northeast: "southwest", southwest: "northeast", northwest: "southeast", southeast: "northwest",
};
/** @type {Record<string, string>} */
const MAKING_HELP = {
  room: "A new room, joined to this one both ways.",
  object: "Something to look at, carry and use.",
  monster: "A character. Its script and personality decide what it does.",
  detail: "A part of this room that can be looked at, such as a window.",
};

/** @type {Facts | undefined} */
let facts;
/** @type {(command: string) => void} */
let act;
/** What the form is of. @type {Target | undefined} */
let shown;
let [isShown, chosen, newName, refreshes, timer] = [false, "", "", 0, 0];

/** As the world will spell it. @param {string} name */
function tidy(name) {
  return name.trim().replace(/\s+/g, " ").replace(/[‘’]/g, "'").normalize();
}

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

/** Types a command, and rejects if the engine refuses it. @param {string} line */
function run(line) {
  return ask("run", { line });
}

/** @param {Change} change */
function changeItem({ number, time, summary, undone, redoable }) {
  const verb = undone ? "redo" : "undo";
  const takeBack = () => attempt(() => run(`@${verb} ${number}`).then(() => `${undone ? "Redone" : "Undone"}: ${summary}.`));
  const words = element("span", {}, button(capitalised(summary), () => act(`@history ${number}`), undone ? "name undone" : "name"), element("small", {}, time));
  return element("li", { value: number }, words, (!undone || redoable) && Object.assign(button(verb, takeBack, "small"), { ariaLabel: `${verb}: ${summary}` }));
}

/** @param {Target} target */
function targetButton({ target, kind, title }) {
  const made = button(title, () => {
    chosen = target;
    attempt(async () => "");
  });
  made.prepend(element("small", {}, kind), " ");
  return Object.assign(made, { ariaPressed: String(target === chosen) });
}

async function refresh() {
  if (!isShown || !facts) return;
  const [mine, { room }] = [++refreshes, facts];
  try {
    /** @type {[Target[], Change[]]} */
    const [targets, changes] = await Promise.all([ask("targets"), ask("history")]);
    const isRenamed = (/** @type {Target} */ { kind, title }) => kind === shown?.kind && title.toLowerCase() === newName;
    // What has walked off is still what is being edited, and what has gone leaves its form, and the typing in it, alone.
    const target = targets.find(isRenamed) ?? targets.find(({ target }) => target === chosen) ?? (shown?.target === chosen ? shown : targets[0]);
    const form = target && (await ask("form", { target: target.target }).catch(() => undefined));
    if (mine !== refreshes) return;
    [chosen, shown, newName] = [target?.target ?? "", target, ""];
    if (target && !form) report(`${target.title} has been renamed or removed, or is no longer yours. What you wrote is still here to copy.`, "problem");
    [byId("no-workshop").hidden, byId("make").hidden, byId("history").hidden] = [room.is_workshop, !room.is_workshop, changes.length === 0];
    refill(byId("targets"), targets.map(targetButton));
    refill(byId("changes"), changes.map(changeItem));
    const free = Object.keys(DIRECTIONS).filter((direction) => !targets.some(({ target }) => target === `exit ${direction}`));
    refill(byId("make-direction"), free.map((direction) => new Option(direction)));
    if (form) showSheet(form, room.id, { attempt, act, onRenamed: (name) => (newName = tidy(name).toLowerCase()) });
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

async function make() {
  const [kind, name, direction] = ["make-kind", "make-name", "make-direction"].map((id) => tidy(control(id).value));
  if (kind === "room") {
    if (direction === "") throw new Error("This room has an exit in every direction already. Go on from another.");
    await ask("make", { lines: [`@form ${name}`, `@link ${direction} "${name}" ${DIRECTIONS[direction]}`] });
  } else if (kind === "detail") {
    const fields = [{ field: `detail "${name.toLowerCase()}"`, value: { written: control("make-text").value }, based_on: "none" }];
    /** @type {Saved} */
    const { fault, clashes } = await ask("save", { room: facts?.room.id, target: "room", fields });
    if (fault || clashes) throw new Error(fault?.message ?? `This room has a detail called ${name} already. Change it in the form below.`);
    chosen = "room";
  } else {
    await ask("make", { lines: [`@create ${kind} ${name}`] });
    /** @type {Target[]} */
    const targets = await ask("targets");
    chosen = targets.find((target) => target.kind === kind && target.title.toLowerCase() === name.toLowerCase())?.target ?? chosen;
  }
  control("make-name").value = control("make-text").value = "";
  byId("make").removeAttribute("open");
  byId("make").querySelector("summary")?.focus();
  return kind === "room" ? `Made ${name}. Go ${direction} to describe it.` : `Made ${name}.`;
}

function showKind() {
  const kind = control("make-kind").value;
  [byId("make-way").hidden, byId("make-words").hidden, control("make-text").required] = [kind !== "room", kind !== "detail", kind === "detail"];
  byId("make-help").textContent = MAKING_HELP[kind];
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
    [facts, shown, chosen] = [undefined, undefined, ""];
    clearSheet();
    report("");
  });
  byId("to-workshop").onclick = () => attempt(() => run("@workshop").then(() => "This room is yours. Describe it, or give it a script."));
  byId("make-kind").onchange = showKind;
  showKind();
  byId("make-form").onsubmit = (event) => {
    event.preventDefault();
    attempt(make);
  };
}
