// The rooms that the player has been to, drawn around them.

/** @import { ExitFacts, MapRoom } from "../net/types.js" */
import { command, say } from "../common/language.js";

const ROOM_WIDTH = 78;
const ROOM_HEIGHT = 38;
const STEP_X = 96;
const STEP_Y = 58;
const WIDTH = 330;
const HEIGHT = 250;
const LINE_LETTERS = 13;
/** @type {Record<string, [number, number] | undefined>} */
export const OFFSETS = {
  north: [0, -1],
  south: [0, 1],
  east: [1, 0],
  west: [-1, 0],
  northeast: [1, -1],
  northwest: [-1, -1],
  southeast: [1, 1],
  southwest: [-1, 1],
};
/** @type {Record<string, string | undefined>} */
const MARKS = { up: "M29 -10h7l-3.5 -6z", down: "M29 10h7l-3.5 6z" };
/** This marks an exit that has a name and no direction. */
const NAMED_MARK = "M-33 -15l3 3l-3 3l-3 -3z";

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {(Node | string)[]} children
 */
export function shape(tag, attributes, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  made.append(...children);
  return made;
}

/**
 * Breaks a name into one line or two.
 * @param {string} name
 */
export function nameLines(name) {
  const cut = name.length > LINE_LETTERS ? name.lastIndexOf(" ", LINE_LETTERS) : -1;
  const lines = cut > 0 ? [name.slice(0, cut), name.slice(cut + 1)] : [name];
  return lines.map((line) => (line.length > LINE_LETTERS ? `${line.slice(0, LINE_LETTERS - 1)}…` : line));
}

/**
 * Gives the attributes that keep a full line inside its box, whatever the device's font.
 * @param {string} line
 * @returns {Record<string, string | number>}
 */
function fitted(line) {
  return line.length < LINE_LETTERS - 1 ? {} : { textLength: ROOM_WIDTH - 6, lengthAdjust: "spacingAndGlyphs" };
}

/**
 * Draws a room's exits. One that leads off the map or to an unvisited room is a stub.
 * @param {MapRoom} room
 * @param {MapRoom[]} rooms
 */
function exitLines(room, rooms) {
  return room.exits.flatMap(({ direction, to }) => {
    const [east, south] = OFFSETS[direction] ?? [0, 0];
    if (east === 0 && south === 0) return [];
    const joins = rooms.some((other) => other.id === to && other.x === room.x + east && other.y === room.y + south);
    const x = room.x * STEP_X;
    const y = room.y * STEP_Y;
    const [reachX, reachY] = joins ? [STEP_X, STEP_Y] : [ROOM_WIDTH / 2 + 9, ROOM_HEIGHT / 2 + 10];
    const x2 = x + east * reachX;
    const y2 = y + south * reachY;
    const line = shape("line", { x1: x, y1: y, x2, y2 });
    return to === null ? [line, shape("circle", { cx: x2, cy: y2, r: 3 })] : [line];
  });
}

/**
 * Draws the marks for a room's exits that have no place on the compass.
 * @param {MapRoom} room
 */
function exitMarks(room) {
  const others = room.exits.filter(({ direction }) => !OFFSETS[direction]);
  return others.map(({ direction }) => shape("path", { d: MARKS[direction] ?? NAMED_MARK }));
}

/**
 * @param {MapRoom} room
 * @param {boolean} isCurrent
 */
function roomBox(room, isCurrent) {
  const lines = nameLines(room.name);
  return shape(
    "g",
    { class: isCurrent ? "current" : "", transform: `translate(${room.x * STEP_X} ${room.y * STEP_Y})` },
    shape("title", {}, room.name),
    shape("rect", { x: -ROOM_WIDTH / 2, y: -ROOM_HEIGHT / 2, width: ROOM_WIDTH, height: ROOM_HEIGHT, rx: 5 }),
    ...lines.map((line, row) => shape("text", { y: 4 + 12 * row - 6 * (lines.length - 1), ...fitted(line) }, line)),
    ...exitMarks(room),
  );
}

/**
 * Lists the first few exits that have a name and no direction.
 * @param {MapRoom} room
 * @param {ExitFacts[]} exits
 */
function legend(room, exits) {
  const unplaced = room.exits.map(({ direction }) => direction).filter((name) => !OFFSETS[name] && !MARKS[name]);
  // Of these, only the ways in and out are directions, which each language has its own words for.
  const named = unplaced.map((name) => {
    const exit = ["in", "out"].includes(name) ? exits.find(({ direction }) => direction === name) : undefined;
    return exit?.label ?? exit?.command ?? name;
  });
  if (named.length === 0) return [];
  const words = `◆ ${named.slice(0, 3).join(", ")}${named.length > 3 ? " …" : ""}`;
  return [shape("text", { class: "named", y: HEIGHT / 2 - 26 }, words)];
}

/**
 * @param {MapRoom[]} rooms The player's own is first.
 * @param {ExitFacts[]} exits
 * @param {(command: string) => void} type
 */
export function drawMap(rooms, exits, type) {
  const here = rooms[0];
  const boxes = rooms.map((room) => {
    const box = roomBox(room, room === here);
    const way = here.exits.find((exit) => exit.to === room.id);
    const exit = exits.find(({ direction }) => direction === way?.direction);
    if (exit && room !== here) {
      box.classList.add("near");
      box.onclick = () => type(exit.command);
    }
    return box;
  });
  const lines = rooms.flatMap((room) => exitLines(room, rooms));
  const viewBox = `${-WIDTH / 2} ${-HEIGHT / 2} ${WIDTH} ${HEIGHT}`;
  const label = say("page-map", { room: here.name, command: command("command-map").label });
  return shape("svg", { viewBox, role: "img", "aria-label": label }, ...lines, ...boxes, ...legend(here, exits));
}
