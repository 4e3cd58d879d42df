// The form that makes a room, an exit, an object, a monster, a detail or an area.

/** @import { Create, PlanRoom } from "../net/types.js" */
import { byId, control, refill } from "../common/dom.js";
import { ask } from "../net/connection.js";

const DIRECTIONS = "north south east west up down northeast southwest northwest southeast".split(" ");
/** @type {Record<Create["kind"], string>} */
const HELP = {
  room: "A new room, joined to this one both ways.",
  exit: "A way between this room and another that you have made.",
  object: "Something to look at, carry and use.",
  monster: "A character. Its script and personality decide what it does.",
  detail: "A part of this room that can be looked at, such as a window.",
  area: "A separate place with one room, to build a game in. You go there at once.",
};

function chosenKind() {
  return /** @type {Create["kind"]} */ (control("make-kind").value);
}

/**
 * Offers the directions that are free here, and the other rooms of the area.
 * @param {PlanRoom[]} rooms
 * @param {PlanRoom} here
 */
export function offerWays(rooms, here) {
  const free = DIRECTIONS.filter((side) => !here.exits.some(({ direction }) => direction === side));
  const others = rooms.filter((room) => room !== here);
  refill(
    byId("make-direction"),
    free.map((direction) => new Option(direction)),
  );
  refill(
    byId("make-to"),
    others.map(({ name, id }) => new Option(name, String(id))),
  );
}

/** Shows the controls that the chosen kind needs. */
export function showKind() {
  const kind = chosenKind();
  byId("make-way").hidden = kind !== "room" && kind !== "exit";
  byId("make-words").hidden = kind !== "detail";
  byId("make-called").hidden = kind === "exit";
  byId("make-other").hidden = kind !== "exit";
  control("make-name").required = kind !== "exit";
  control("make-to").required = kind === "exit";
  control("make-text").required = kind === "detail";
  // A longer name becomes the title of what has one.
  byId("make-name").setAttribute("maxlength", ["room", "object", "monster"].includes(kind) ? "80" : "20");
  byId("make-help").textContent = HELP[kind];
}

/**
 * Opens the form for a new room in a direction, or for an exit to the room that lies there.
 * @param {string} direction
 * @param {PlanRoom} [neighbour]
 */
export function beginWay(direction, neighbour) {
  control("make-kind").value = neighbour ? "exit" : "room";
  control("make-direction").value = direction;
  if (neighbour) control("make-to").value = String(neighbour.id);
  showKind();
  byId("make").setAttribute("open", "");
  byId(neighbour ? "make-it" : "make-name").focus();
}

/** @returns {Create} */
function requestInForm() {
  const kind = chosenKind();
  const name = control("make-name").value.trim();
  if (kind === "object" || kind === "monster" || kind === "area") return { kind, name };
  if (kind === "detail") return { kind, name, text: control("make-text").value };
  const direction = control("make-direction").value;
  if (direction === "") throw new Error("This room has an exit in every direction already. Go on from another.");
  return kind === "room" ? { kind, name, direction } : { kind, direction, to: Number(control("make-to").value) };
}

/**
 * @param {Create} request
 * @param {string} title What the world calls the new thing.
 */
function outcomeOf(request, title) {
  switch (request.kind) {
    case "room":
      return `Made ${title}. Choose it on the map to describe it.`;
    case "exit": {
      const destination = byId("make-to").querySelector(`[value="${request.to}"]`)?.textContent;
      return `Made an exit ${request.direction}, to ${destination}.`;
    }
    case "area":
      return `Made the area ${title}. What you build here joins it.`;
    case "detail":
      return `Made ${request.name}.`;
    default:
      return `Made ${title}.`;
  }
}

/** Makes what the form describes. Returns the new thing if it is to be edited next, and what to tell the builder. */
export async function make() {
  const request = requestInForm();
  const made = await ask("create", request);
  control("make-name").value = "";
  control("make-text").value = "";
  byId("make").removeAttribute("open");
  byId("make").querySelector("summary")?.focus();
  const isEditedNext = request.kind === "object" || request.kind === "monster";
  return { next: isEditedNext ? made : undefined, words: outcomeOf(request, made.title) };
}
