// The form that makes a room, an exit, an object, a monster or a detail.

/** @import { PlanRoom, Saved } from "../net/protocol.js" */
import { ask } from "../net/connection.js";
import { byId, control, refill } from "../common/dom.js";

/** Each direction, with the way back. @type {Record<string, string>} */
const DIRECTIONS = {
  north: "south", south: "north", east: "west", west: "east", up: "down", down: "up",
  northeast: "southwest", southwest: "northeast", northwest: "southeast", southeast: "northwest",
};
/** @type {Record<string, string>} */
const HELP = {
  room: "A new room, joined to this one both ways.",
  exit: "A way between this room and another that you have made.",
  object: "Something to look at, carry and use.",
  monster: "A character. Its script and personality decide what it does.",
  detail: "A part of this room that can be looked at, such as a window.",
};

/** As the world will spell it. @param {string} name */
export function tidy(name) {
  return name.trim().replace(/\s+/g, " ").replace(/[‘’]/g, "'").normalize();
}

/** @param {PlanRoom[]} rooms @param {PlanRoom} here */
export function offerWays(rooms, here) {
  const free = Object.keys(DIRECTIONS).filter((side) => !here.exits.some(({ direction }) => direction === side));
  refill(byId("make-direction"), free.map((direction) => new Option(direction)));
  refill(byId("make-to"), rooms.filter((room) => room !== here).map(({ name, key }) => new Option(name, key)));
}

export function showKind() {
  const kind = control("make-kind").value;
  [byId("make-way").hidden, byId("make-words").hidden] = [!["room", "exit"].includes(kind), kind !== "detail"];
  [byId("make-called").hidden, byId("make-other").hidden] = [kind === "exit", kind !== "exit"];
  [control("make-name").required, control("make-to").required, control("make-text").required] = [kind !== "exit", kind === "exit", kind === "detail"];
  byId("make-help").textContent = HELP[kind];
}

/** @param {string} direction @param {PlanRoom} [neighbour] */
export function beginWay(direction, neighbour) {
  [control("make-kind").value, control("make-direction").value] = [neighbour ? "exit" : "room", direction];
  if (neighbour) control("make-to").value = neighbour.key;
  showKind();
  byId("make").setAttribute("open", "");
  byId(neighbour ? "make-it" : "make-name").focus();
}

/** Gives the kind and the name of what it has made, and says so in words. @param {number | undefined} room */
export async function make(room) {
  const [kind, name, direction, to] = ["make-kind", "make-name", "make-direction", "make-to"].map((id) => tidy(control(id).value));
  if (kind === "room" || kind === "exit") {
    if (direction === "") throw new Error("This room has an exit in every direction already. Go on from another.");
    const link = `@link ${direction} "${kind === "room" ? name : to}" ${DIRECTIONS[direction]}`;
    await ask("make", { lines: kind === "room" ? [`@form ${name}`, link] : [link] });
  } else if (kind === "detail") {
    const fields = [{ field: `detail "${name.toLowerCase()}"`, value: { written: control("make-text").value }, based_on: "none" }];
    /** @type {Saved} */
    const { fault, clashes } = await ask("save", { room, target: "room", fields });
    if (fault || clashes) throw new Error(fault?.message ?? `This room has a detail called ${name} already. Change it in the form below.`);
  } else {
    await ask("make", { lines: [`@create ${kind} ${name}`] });
  }
  control("make-name").value = control("make-text").value = "";
  byId("make").removeAttribute("open");
  byId("make").querySelector("summary")?.focus();
  const words = kind === "exit" ? `Made an exit ${direction}, to ${to}.` : `Made ${name}.${kind === "room" ? " Choose it on the map to describe it." : ""}`;
  return { kind, name, words };
}
