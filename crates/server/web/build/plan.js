// The area as a map to build on: choose a room, or a free side of the one that you are in.

/** @import { PlanRoom, RoomSummary } from "../net/types.js" */
import { OFFSETS, nameLines, shape } from "../play/map.js";

const WIDTH = 104;
const HEIGHT = 42;
const STEP_X = 160;
const STEP_Y = 98;
const MARGIN_X = 98;
const MARGIN_Y = 66;

/**
 * @typedef {object} Actions
 * @property {(room: PlanRoom) => unknown} choose
 * @property {(direction: string, neighbour?: PlanRoom) => unknown} extend
 */

/**
 * Makes a group of shapes that acts as a button.
 * @param {{ label: string, className: string, x: number, y: number }} button Its place is counted in rooms.
 * @param {() => unknown} act
 * @param {Node[]} parts
 */
function pressable({ label, className, x, y }, act, parts) {
  const transform = `translate(${x * STEP_X} ${y * STEP_Y})`;
  const attributes = { class: className, transform, role: "button", tabindex: 0, "aria-label": label };
  const made = shape("g", attributes, shape("title", {}, label), ...parts);
  made.onclick = act;
  made.onkeydown = (event) => {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    act();
  };
  return made;
}

/**
 * Draws a room's exits. One that leaves the area is a stub.
 * @param {PlanRoom} room
 * @param {PlanRoom[]} rooms
 */
function exitLines(room, rooms) {
  return room.exits.map(({ direction, to }) => {
    const [east, south] = OFFSETS[direction] ?? [0, 0];
    const end = rooms.find(({ id }) => id === to) ?? { x: room.x + east * 0.45, y: room.y + south * 0.45 };
    const ends = { x1: room.x * STEP_X, y1: room.y * STEP_Y, x2: end.x * STEP_X, y2: end.y * STEP_Y };
    return shape("line", { ...ends, class: OFFSETS[direction] ? "" : "unlevel" });
  });
}

/** @param {PlanRoom} room */
function namedBox(room) {
  const lines = nameLines(room.name);
  const words = lines.map((line, row) => shape("text", { y: 4 + 14 * row - 7 * (lines.length - 1) }, `${line} `));
  const box = shape("rect", { x: -WIDTH / 2, y: -HEIGHT / 2, width: WIDTH, height: HEIGHT, rx: 6 });
  return [box, ...words];
}

/**
 * @param {PlanRoom} room
 * @param {boolean} isCurrent
 * @param {Actions} actions
 */
function roomBox(room, isCurrent, { choose }) {
  const button = { label: `Edit ${room.name}`, className: isCurrent ? "current" : "", x: room.x, y: room.y };
  return pressable(button, () => choose(room), namedBox(room));
}

/**
 * Makes a button on each side of the current room that has no exit.
 * @param {PlanRoom} here
 * @param {PlanRoom[]} rooms
 * @param {Actions} actions
 */
function sideButtons(here, rooms, { extend }) {
  const freeSides = Object.keys(OFFSETS).filter((side) => !here.exits.some(({ direction }) => direction === side));
  return freeSides.map((side) => {
    const [east, south] = OFFSETS[side] ?? [0, 0];
    const neighbour = rooms.find(({ x, y }) => x === here.x + east && y === here.y + south);
    const label = neighbour ? `Join ${neighbour.name} to the ${side}` : `Add a room to the ${side}`;
    const sign = shape("text", { y: 5 }, neighbour ? "↔" : "+");
    const parts = [shape("circle", { r: 22, class: "reach" }), shape("circle", { r: 11 }), sign];
    const button = { label, className: "handle", x: here.x + east / 2, y: here.y + south / 2 };
    return pressable(button, () => extend(side, neighbour), parts);
  });
}

/**
 * Returns the attributes of a picture that has room for all the rooms.
 * @param {PlanRoom[]} rooms
 */
function frameAround(rooms) {
  const xs = rooms.map(({ x }) => x * STEP_X);
  const ys = rooms.map(({ y }) => y * STEP_Y);
  const left = Math.min(...xs) - MARGIN_X;
  const top = Math.min(...ys) - MARGIN_Y;
  const width = Math.max(...xs) + MARGIN_X - left;
  const height = Math.max(...ys) + MARGIN_Y - top;
  return { width, height, viewBox: `${left} ${top} ${width} ${height}` };
}

/**
 * @param {PlanRoom[]} rooms
 * @param {PlanRoom} here
 * @param {Actions} actions
 */
export function drawPlan(rooms, here, actions) {
  return shape(
    "svg",
    { ...frameAround(rooms), role: "group", "aria-label": "Map of this area" },
    ...rooms.flatMap((room) => exitLines(room, rooms)),
    ...rooms.map((room) => roomBox(room, room === here, actions)),
    ...sideButtons(here, rooms, actions),
  );
}

/**
 * @param {PlanRoom} room
 * @param {RoomSummary | undefined} summary It is undefined for a room that is newer than the version.
 */
function reportBox(room, summary) {
  const corner = `translate(${WIDTH / 2 - 2} ${-HEIGHT / 2})`;
  const count = [shape("circle", { r: 13 }), shape("text", { y: 5 }, String(summary?.stopped))];
  const badge = summary?.stopped ? [shape("g", { class: "stopped", transform: corner }, ...count)] : [];
  const transform = `translate(${room.x * STEP_X} ${room.y * STEP_Y})`;
  return shape("g", { class: summary?.was_reached ? "" : "unreached", transform }, ...namedBox(room), ...badge);
}

/**
 * Draws the area with the number of players who stopped in each room. Rooms that nobody reached are faint.
 * @param {PlanRoom[]} rooms
 * @param {RoomSummary[]} summaries
 */
export function drawReport(rooms, summaries) {
  return shape(
    "svg",
    { ...frameAround(rooms), role: "img", "aria-label": "Map of where players stopped. The words below say the same." },
    ...rooms.flatMap((room) => exitLines(room, rooms)),
    ...rooms.map((room) => reportBox(room, summaries.find(({ id }) => id === room.id))),
  );
}
