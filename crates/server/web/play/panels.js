// What is around the player: the map, exits, people, things and health.

/** @import { Belonging, ExitFacts, Facts, Lid, ObjectFacts, PersonFacts, PlayFacts } from "../net/types.js" */
import { ask, on } from "../net/connection.js";
import { button, byId, capitalised, counted, element, messageOf, refill } from "../common/dom.js";
import { drawMap } from "./map.js";
import { note } from "./story.js";

const MOST_LIKELY = 6;
const MOST_RECEIVERS = 3;

/** @type {(command: string) => void} */
let type;

/**
 * @param {string} label
 * @param {string} command
 */
function commandButton(label, command, className = "") {
  return Object.assign(
    button(label, () => type(command), className),
    { title: command },
  );
}

/** @typedef {[label: string, command: string]} Action */

/** @param {Action} action */
function actionButton([verb, command]) {
  return Object.assign(commandButton(verb, command, "small"), { ariaLabel: command });
}

/**
 * Makes a row with a name to look at, and what else can be done with it.
 * @param {string} name
 * @param {string} style
 * @param {Action[]} actions
 */
function thing(name, style, actions = [], remark = "", label = name) {
  const buttons = actions.map(actionButton);
  const look = commandButton(label, `look ${name}`, `name ${style}`);
  return element("li", {}, element("span", {}, look, remark !== "" && element("small", {}, remark)), ...buttons);
}

/**
 * @param {string[]} verbs
 * @param {string} name
 * @returns {Action[]}
 */
function actions(verbs, name) {
  return verbs.map((verb) => [verb, `${verb} ${name}`]);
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
  if (lid?.locked) return "locked";
  return lid?.closed ? "closed" : "";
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
  row.style.paddingLeft = `${depth}rem`;
  const inner = (item.contents ?? []).flatMap((held) => {
    return itemRows(held, [["get", `get ${held.name} from ${item.name}`]], `${item.holds ?? "in"} it`, depth + 1);
  });
  return [row, ...inner];
}

/**
 * @param {Belonging} held
 * @param {ObjectFacts | undefined} container Somewhere at hand to put it.
 * @param {PersonFacts[]} people Those whom it could be given to.
 */
function belongingRows(held, container, people) {
  const isOn = held.worn || held.wielded;
  const giveTo = (/** @type {string} */ name) => (people.length === 1 ? "give" : `give to ${name}`);
  const verbs = [];
  if (isOn) verbs.push("remove");
  if (!isOn && held.can_wield) verbs.push("wield");
  if (!isOn && held.can_wear) verbs.push("wear");
  if (!held.holds && !held.verbs) verbs.push("use");
  const own = actions(verbs, held.name);
  if (container && container !== held && !isOn) {
    own.push([`put ${container.holds}`, `put ${held.name} ${container.holds} ${container.name}`]);
  }
  for (const { name } of isOn ? [] : people) own.push([giveTo(name), `give ${held.name} to ${name}`]);
  own.push(...actions(["drop"], held.name));
  const remark = held.worn ? "worn" : "wielded";
  return itemRows(held, own, isOn ? remark : "");
}

/** @param {ObjectFacts} item */
function objectRows(item) {
  if (item.is_door) return itemRows(item, actions(["use"], item.name));
  return itemRows(item, item.is_scenery || item.is_fixed ? [] : actions(["get"], item.name));
}

/**
 * Only an exit that can be opened and closed has a row.
 * @param {ExitFacts} exit
 */
function exitRows({ command, lid }) {
  return lid ? [thing(command, "exit", actions(lidVerbs(lid), command), lidState(lid) || "open")] : [];
}

/** @param {ExitFacts} exit */
function exitButton({ command, lid }) {
  const made = commandButton(capitalised(command), command, "exit");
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
    ...people.map((person) => thing(person.name, "person", [], person.monster ? "" : "player")),
    ...objects.flatMap(objectRows),
    ...room.exits.flatMap(exitRows),
  ];
  list("here", here, room.is_dark ? "It is too dark to see. You need a light." : "Only you.");
  const details = room.details.map((detail) => commandButton(detail, `look ${detail}`, "name"));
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
  list("belongings", rows, "Nothing.");
}

/** @param {Facts} facts */
function showVitals({ name, vitals }) {
  byId("own-name").textContent = name;
  byId("standing").textContent = `${vitals.level}, ${vitals.experience} experience`;
  byId("condition").textContent = capitalised(vitals.condition);
  const max = Math.max(1, vitals.good_health);
  Object.assign(byId("health"), { max, low: max / 3, high: (max * 2) / 3, optimum: max, value: vitals.health });
}

/**
 * Lists the plainest things to do here, for a player on a phone who has never met a game like this.
 * @param {Facts} facts
 */
function likelyCommands({ room, objects, belongings }) {
  /** @param {Lid | undefined} lid @param {string} name */
  const opening = (lid, name) => (lid?.closed ? [`${lid.locked ? "unlock" : "open"} ${name}`] : []);
  /** @param {ObjectFacts} item */
  const within = (item) => [...opening(item.lid, item.name), ...(item.contents ?? []).map(({ name }) => `get ${name}`)];
  const loose = objects.filter((item) => !item.is_scenery && !item.is_fixed && !item.is_door && !item.holds);
  return [
    ...objects.flatMap(within),
    ...loose.map(({ name }) => `get ${name}`),
    ...room.exits.flatMap(({ lid, command }) => opening(lid, command)),
    ...belongings.flatMap(({ lid, name }) => opening(lid, name)),
  ];
}

function leavePlay() {
  ask("leave_play", {}).catch((error) => note(messageOf(error)));
}

/** @param {PlayFacts | undefined} play */
function commonButtons(play) {
  const leave = play && !play.is_guest ? [button(play.is_trial ? "Stop trying" : "Leave", leavePlay)] : [];
  const undo = play?.can_undo ? [commandButton("Undo", "undo")] : [];
  if (!play) return [commandButton("Look", "look"), commandButton("Who", "who"), commandButton("Help", "help")];
  if (play.ending) return [commandButton("Play again", "restart", "primary"), ...undo, ...leave];
  return [commandButton("Look", "look"), ...undo, commandButton("Help", "help"), ...leave];
}

/**
 * Fills the rows of buttons above the command box.
 * @param {Facts} facts
 */
function showQuickButtons(facts) {
  const { room, play } = facts;
  const likely = play && !play.ending ? [...new Set(likelyCommands(facts))].slice(0, MOST_LIKELY) : [];
  refill(byId("likely"), likely.map((command) => commandButton(capitalised(command), command, "object")));
  refill(byId("ways"), play?.ending ? [] : room.exits.map(exitButton));
  refill(byId("common"), commonButtons(play));
}

/** @param {PlayFacts | undefined} play */
function showPlay(play) {
  byId("world").classList.toggle("in-play", play !== undefined);
  byId("world").classList.toggle("has-ended", Boolean(play?.ending));
  byId("play-title").textContent = play?.title ?? "";
  if (!play) return;
  const points = play.points === 0 ? "" : `${counted(play.points, "point")} in `;
  byId("standing").textContent = points + counted(play.moves, "move");
}

/** @param {string[]} lines */
function showStatus(lines) {
  byId("progress").hidden = lines.length === 0;
  byId("status").replaceChildren(...lines.map((line) => element("li", {}, line)));
}

/** @param {(command: string) => void} typeCommand */
export function startPanels(typeCommand) {
  type = typeCommand;
  byId("restart").onclick = () => type("restart");
  on("facts", ({ facts, map }) => {
    showRoom(facts);
    showBelongings(facts);
    showVitals(facts);
    showQuickButtons(facts);
    showPlay(facts.play);
    showStatus(facts.status ?? []);
    byId("map").replaceChildren(drawMap(map, facts.room.exits, type));
  });
}
