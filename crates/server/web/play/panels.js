// What is around the player: the map, exits, people, things and health.

/** @import { Command } from "../common/language.js" */
/** @import { Belonging, ExitFacts, Facts, Lid, MapRoom, ObjectFacts, PersonFacts, PlayFacts } from "../net/types.js" */
import { ask, on } from "../net/connection.js";
import { button, byId, capitalised, element, refill } from "../common/dom.js";
import { command, onLanguage, say } from "../common/language.js";
import { drawMap } from "./map.js";
import { note, reasonOf } from "./story.js";

const MOST_LIKELY = 6;
const MOST_RECEIVERS = 3;

/** @typedef {[label: string, command: Command]} Action */

/**
 * What can be done with one thing, by the verb's English name, as the facts give it.
 * @type {Record<string, (name: string) => Action>}
 */
const ACTIONS = {
  get: (name) => [say("page-do-get"), command("command-get", { name })],
  drop: (name) => [say("page-do-drop"), command("command-drop", { name })],
  use: (name) => [say("page-do-use"), command("command-use", { name })],
  open: (name) => [say("page-do-open"), command("command-open", { name })],
  close: (name) => [say("page-do-close"), command("command-close", { name })],
  lock: (name) => [say("page-do-lock"), command("command-lock", { name })],
  unlock: (name) => [say("page-do-unlock"), command("command-unlock", { name })],
  eat: (name) => [say("page-do-eat"), command("command-eat", { name })],
  drink: (name) => [say("page-do-drink"), command("command-drink", { name })],
  "turn on": (name) => [say("page-do-turn-on"), command("command-turn-on", { name })],
  "turn off": (name) => [say("page-do-turn-off"), command("command-turn-off", { name })],
  wear: (name) => [say("page-do-wear"), command("command-wear", { name })],
  wield: (name) => [say("page-do-wield"), command("command-wield", { name })],
  remove: (name) => [say("page-do-remove"), command("command-remove", { name })],
};

/** @type {(command: string) => void} */
let type;
/** @type {{ facts: Facts, map: MapRoom[] } | undefined} */
let latest;

/**
 * @param {string} label
 * @param {{ line: string }} typed
 */
function commandButton(label, { line }, className = "") {
  return Object.assign(
    button(label, () => type(line), className),
    { title: line },
  );
}

/**
 * A screen reader is told the whole command. Speech control goes by the words that are shown, so those are kept too.
 * @param {Action} action
 */
function actionButton([verb, typed]) {
  const hasVerb = verb.split(" ").every((word) => typed.label.includes(word));
  const ariaLabel = hasVerb ? typed.label : `${verb}: ${typed.label}`;
  return Object.assign(commandButton(verb, typed, "small"), { ariaLabel });
}

/**
 * Makes a row with a name to look at, and what else can be done with it.
 * @param {string} name
 * @param {string} style
 * @param {Action[]} actions
 */
function thing(name, style, actions = [], remark = "", label = name) {
  const buttons = actions.map(actionButton);
  const look = commandButton(label, command("command-look", { name }), `name ${style}`);
  return element("li", {}, element("span", {}, look, remark !== "" && element("small", {}, remark)), ...buttons);
}

/**
 * @param {string[]} verbs
 * @param {string} name
 */
function actions(verbs, name) {
  return verbs.map((verb) => ACTIONS[verb](name));
}

/** @param {Lid | undefined} lid */
function lidVerbs(lid) {
  if (!lid) return [];
  if (lid.locked) return ["unlock"];
  if (!lid.closed) return ["close"];
  return lid.has_key ? ["open", "lock"] : ["open"];
}

/** @param {Lid | undefined} lid */
function lidState(lid) {
  if (lid?.locked) return say("page-is-locked");
  return lid?.closed ? say("page-is-closed") : "";
}

/**
 * Makes an object's own row, and below it one for each thing that it shows.
 * @param {ObjectFacts} item
 * @param {Action[]} own
 * @returns {HTMLElement[]}
 */
function itemRows(item, own, remark = "", depth = 0) {
  const state = [remark, lidState(item.lid)].filter((word) => word !== "").join(", ");
  const verbs = [...lidVerbs(item.lid), ...(item.verbs ?? [])];
  const row = thing(item.name, "object", [...actions(verbs, item.name), ...own], state, item.heap);
  row.style.paddingInlineStart = `${depth}rem`;
  const place = item.holds === "on" ? say("page-is-on-top") : say("page-is-inside");
  const inner = (item.contents ?? []).flatMap((held) => {
    const taking = command("command-get-from", { name: held.name, container: item.name });
    return itemRows(held, [[say("page-do-get"), taking]], place, depth + 1);
  });
  return [row, ...inner];
}

/**
 * @param {string} name
 * @param {ObjectFacts} container
 * @returns {Action}
 */
function putting(name, { name: container, holds }) {
  if (holds === "on") return [say("page-do-put-on"), command("command-put-on", { name, container })];
  return [say("page-do-put-in"), command("command-put-in", { name, container })];
}

/**
 * @param {string} name
 * @param {PersonFacts[]} people
 * @returns {Action[]}
 */
function giving(name, people) {
  return people.map(({ name: person }) => {
    const label = people.length === 1 ? say("page-do-give") : say("page-do-give-to", { person });
    return [label, command("command-give", { name, other: person })];
  });
}

/**
 * @param {Belonging} held
 * @param {ObjectFacts | undefined} container Somewhere at hand to put it.
 * @param {PersonFacts[]} people Those whom it could be given to.
 */
function belongingRows(held, container, people) {
  const isOn = held.worn || held.wielded;
  const verbs = [];
  if (isOn) verbs.push("remove");
  if (!isOn && held.can_wield) verbs.push("wield");
  if (!isOn && held.can_wear) verbs.push("wear");
  if (!held.holds && !held.verbs) verbs.push("use");
  const own = actions(verbs, held.name);
  if (container && container !== held && !isOn) own.push(putting(held.name, container));
  if (!isOn) own.push(...giving(held.name, people));
  own.push(...actions(["drop"], held.name));
  const remark = held.worn ? say("page-is-worn") : say("page-is-wielded");
  return itemRows(held, own, isOn ? remark : "");
}

/** @param {ObjectFacts} item */
function objectRows(item) {
  if (item.is_door) return itemRows(item, actions(["use"], item.name));
  return itemRows(item, item.is_scenery || item.is_fixed ? [] : actions(["get"], item.name));
}

/**
 * Does something to an exit. Its area may show another word for it than the one that is typed.
 * @param {string} verb
 * @param {ExitFacts} exit
 * @returns {Action}
 */
function exitAction(verb, exit) {
  const [label, { line }] = ACTIONS[verb](exit.command);
  return [label, { line, label: ACTIONS[verb](exit.label ?? exit.command)[1].label }];
}

/**
 * Only an exit that can be opened and closed has a row.
 * @param {ExitFacts} exit
 */
function exitRows(exit) {
  if (!exit.lid) return [];
  const own = lidVerbs(exit.lid).map((verb) => exitAction(verb, exit));
  return [thing(exit.command, "exit", own, lidState(exit.lid) || say("page-is-open"), exit.label)];
}

/** @param {ExitFacts} exit */
function exitButton({ command: line, label = line, lid }) {
  const made = commandButton(capitalised(label), { line }, "exit");
  if (lid?.closed) made.append(" ", element("small", {}, `(${lidState(lid)})`));
  return made;
}

/**
 * @param {string} id
 * @param {HTMLElement[]} items
 * @param {string} ifEmpty
 */
function list(id, items, ifEmpty) {
  refill(byId(id), items.length > 0 ? items : [element("li", { className: "help" }, ifEmpty)]);
}

/** @param {Facts} facts */
function showRoom({ room, people, objects }) {
  byId("room-name").textContent = room.name;
  byId("around").classList.toggle("dark", room.is_dark);
  refill(byId("exits"), room.exits.map(exitButton));
  const here = [
    ...people.map((person) => thing(person.name, "person", [], person.monster ? "" : say("page-is-player"))),
    ...objects.flatMap(objectRows),
    ...room.exits.flatMap(exitRows),
  ];
  list("here", here, room.is_dark ? say("page-too-dark") : say("page-only-you"));
  const details = room.details.map((name) => commandButton(name, command("command-look", { name }), "name"));
  refill(byId("details"), details);
}

/** @param {Facts} facts */
function showBelongings({ belongings, objects, people }) {
  // With several open containers, a button could not say which it means.
  const open = [...objects, ...belongings].filter(({ holds, lid }) => holds && !lid?.closed);
  const container = open.length === 1 ? open[0] : undefined;
  // In a crowd, a button for each player would bury the rest.
  const likely = people.length > MOST_RECEIVERS ? people.filter(({ monster }) => monster) : people;
  const receivers = likely.slice(0, MOST_RECEIVERS);
  const rows = belongings.flatMap((held) => belongingRows(held, container, receivers));
  list("belongings", rows, say("page-nothing"));
}

/** @param {Facts} facts */
function showVitals({ name, vitals }) {
  byId("own-name").textContent = name;
  byId("standing").textContent = say("page-standing", { level: vitals.level, experience: vitals.experience });
  byId("condition").textContent = capitalised(vitals.condition);
  const max = Math.max(1, vitals.good_health);
  Object.assign(byId("health"), { max, low: max / 3, high: (max * 2) / 3, optimum: max, value: vitals.health });
}

/**
 * Lists the plainest things to do here, for a player on a phone who has never met a game like this.
 * @param {Facts} facts
 */
function likelyCommands({ room, objects, belongings }) {
  const opening = (/** @type {Lid | undefined} */ lid) => (lid?.closed ? [lid.locked ? "unlock" : "open"] : []);
  const taking = (/** @type {ObjectFacts} */ { name }) => ACTIONS.get(name);
  /** @param {ObjectFacts} item */
  const within = (item) => [...actions(opening(item.lid), item.name), ...(item.contents ?? []).map(taking)];
  const loose = objects.filter((item) => !item.is_scenery && !item.is_fixed && !item.is_door && !item.holds);
  const all = [
    ...objects.flatMap(within),
    ...loose.map(taking),
    ...room.exits.flatMap((exit) => opening(exit.lid).map((verb) => exitAction(verb, exit))),
    ...belongings.flatMap(({ lid, name }) => actions(opening(lid), name)),
  ];
  return [...new Map(all.map(([, typed]) => [typed.line, typed])).values()];
}

function leavePlay() {
  ask("leave_play", {}).catch((error) => note(reasonOf(error)));
}

/** @param {PlayFacts | undefined} play */
function commonButtons(play) {
  const look = commandButton(say("page-look"), command("command-look-around"));
  const help = commandButton(say("page-help"), command("command-help"));
  if (!play) return [look, commandButton(say("page-who"), command("command-who")), help];
  const leave = play.is_guest ? [] : [button(play.is_trial ? say("page-stop-trying") : say("page-leave"), leavePlay)];
  const undo = play.can_undo ? [commandButton(say("page-undo"), command("command-undo"))] : [];
  const again = commandButton(say("page-play-again"), command("command-restart"), "primary");
  return play.ending ? [again, ...undo, ...leave] : [look, ...undo, help, ...leave];
}

/**
 * Fills the rows of buttons above the command box.
 * @param {Facts} facts
 */
function showQuickButtons(facts) {
  const { room, play } = facts;
  const likely = play && !play.ending ? likelyCommands(facts).slice(0, MOST_LIKELY) : [];
  refill(byId("likely"), likely.map((typed) => commandButton(capitalised(typed.label), typed, "object")));
  refill(byId("ways"), play?.ending ? [] : room.exits.map(exitButton));
  refill(byId("common"), commonButtons(play));
}

/** @param {PlayFacts | undefined} play */
function showPlay(play) {
  byId("world").classList.toggle("in-play", play !== undefined);
  byId("world").classList.toggle("has-ended", Boolean(play?.ending));
  byId("play-title").textContent = play?.title ?? "";
  if (!play) return;
  const { points, moves } = play;
  const standing = points === 0 ? say("page-moves", { moves }) : say("page-points-and-moves", { points, moves });
  byId("standing").textContent = standing;
}

/** @param {string[]} lines */
function showStatus(lines) {
  byId("progress").hidden = lines.length === 0;
  byId("status").replaceChildren(...lines.map((line) => element("li", {}, line)));
}

function showPanels() {
  if (!latest) return;
  const { facts, map } = latest;
  showRoom(facts);
  showBelongings(facts);
  showVitals(facts);
  showQuickButtons(facts);
  showPlay(facts.play);
  showStatus(facts.status ?? []);
  byId("map").replaceChildren(drawMap(map, facts.room.exits, type));
}

/** @param {(command: string) => void} typeCommand */
export function startPanels(typeCommand) {
  type = typeCommand;
  byId("restart").onclick = () => type(command("command-restart").line);
  on("facts", (message) => {
    latest = message;
    showPanels();
  });
  onLanguage(showPanels);
}
