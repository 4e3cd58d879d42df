// What is around the player: the map, exits, people, things and health.

/** @import { Belonging, Facts } from "./protocol.js" */
import { on } from "./connection.js";
import { button, byId, capitalised, element, refill } from "./dom.js";
import { drawMap } from "./map.js";

/** @type {(command: string) => void} */
let type;

/** @param {string} label @param {string} command */
function commandButton(label, command, className = "") {
  return Object.assign(button(label, () => type(command), className), { title: command });
}

/** A name to look at, and what else can be done with it. @param {string} name @param {string} style @param {string[]} verbs */
function thing(name, style, verbs = [], remark = "") {
  const actions = verbs.map((verb) => Object.assign(commandButton(verb, `${verb} ${name}`, "small"), { ariaLabel: `${verb} ${name}` }));
  const look = commandButton(name, `look ${name}`, `name ${style}`);
  return element("li", {}, element("span", {}, look, remark !== "" && element("small", {}, remark)), ...actions);
}

/** @param {Belonging} held */
function belonging(held) {
  const verbs = [...(held.can_wield && !held.wielded ? ["wield"] : []), ...(held.can_wear && !held.worn ? ["wear"] : [])];
  return thing(held.name, "object", [...verbs, "use", "drop"], held.worn ? "worn" : held.wielded ? "wielded" : "");
}

/** @param {string} id @param {HTMLElement[]} items @param {string} ifEmpty */
function list(id, items, ifEmpty) {
  refill(byId(id), items.length > 0 ? items : [element("li", { className: "help" }, ifEmpty)]);
}

/** @param {Facts} facts */
function showFacts({ name, room, vitals, belongings, people, objects }) {
  const exits = () => room.exits.map(({ command }) => commandButton(capitalised(command), command, "exit"));
  byId("room-name").textContent = room.name;
  refill(byId("exits"), exits());
  refill(byId("ways"), exits());
  const here = [
    ...people.map((person) => thing(person.name, "person", [], person.monster ? "" : "player")),
    ...objects.map((object) => thing(object.name, "object", [object.is_door ? "use" : "get"])),
  ];
  list("here", here, "Only you.");
  refill(byId("details"), room.details.map((detail) => commandButton(detail, `look ${detail}`, "name")));
  list("belongings", belongings.map(belonging), "Nothing.");
  byId("own-name").textContent = name;
  byId("standing").textContent = `${vitals.level}, ${vitals.experience} experience`;
  byId("condition").textContent = capitalised(vitals.condition);
  const max = Math.max(1, vitals.good_health);
  Object.assign(byId("health"), { max, low: max / 3, high: (max * 2) / 3, optimum: max, value: vitals.health });
}

/** @param {(command: string) => void} typeCommand */
export function startPanels(typeCommand) {
  type = typeCommand;
  byId("common").append(commandButton("Look", "look"), commandButton("Who", "who"), commandButton("Help", "help"));
  on("facts", ({ facts, map }) => {
    showFacts(facts);
    byId("map").replaceChildren(drawMap(map, facts.room.exits, type));
  });
}
