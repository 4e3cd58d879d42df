// The area as a map to build on: choose a room, or a free side of the one that you are in.

/** @import { PlanRoom } from "../net/types.js" */
import { OFFSETS, nameLines, shape } from "../play/map.js";

const [WIDTH, HEIGHT, STEP_X, STEP_Y, MARGIN_X, MARGIN_Y] = [104, 42, 160, 98, 98, 66];

/** @param {string} label @param {string} className @param {number} x @param {number} y @param {() => unknown} act @param {Node[]} parts */
function pressable(label, className, x, y, act, ...parts) {
  const made = shape("g", { class: className, transform: `translate(${x} ${y})`, role: "button", tabindex: 0, "aria-label": label }, shape("title", {}, label), ...parts);
  made.onclick = act;
  made.onkeydown = (event) => void (["Enter", " "].includes(event.key) && (event.preventDefault(), act()));
  return made;
}

/**
 * @param {PlanRoom[]} rooms
 * @param {PlanRoom} here
 * @param {{ choose: (room: PlanRoom) => unknown, extend: (direction: string, neighbour?: PlanRoom) => unknown }} actions
 */
export function drawPlan(rooms, here, { choose, extend }) {
  const ways = rooms.flatMap((room) =>
    room.exits.flatMap(({ direction, to }) => {
      const other = rooms.find(({ id }) => id === to);
      const [east, south] = OFFSETS[direction] ?? [0, 0];
      const [x2, y2] = other ? [other.x, other.y] : [room.x + east * 0.45, room.y + south * 0.45];
      return shape("line", { x1: room.x * STEP_X, y1: room.y * STEP_Y, x2: x2 * STEP_X, y2: y2 * STEP_Y, class: OFFSETS[direction] ? "" : "unlevel" });
    }),
  );
  const boxes = rooms.map((room) => {
    const lines = nameLines(room.name);
    const words = lines.map((line, row) => shape("text", { y: 4 + 14 * row - 7 * (lines.length - 1) }, `${line} `));
    const box = shape("rect", { x: -WIDTH / 2, y: -HEIGHT / 2, width: WIDTH, height: HEIGHT, rx: 6 });
    return pressable(`Edit ${room.name}`, room === here ? "current" : "", room.x * STEP_X, room.y * STEP_Y, () => choose(room), box, ...words);
  });
  const free = Object.entries(OFFSETS).filter(([side]) => !here.exits.some(({ direction }) => direction === side));
  const handles = free.map(([direction, [east, south] = [0, 0]]) => {
    const neighbour = rooms.find(({ x, y }) => x === here.x + east && y === here.y + south);
    const label = neighbour ? `Join ${neighbour.name} to the ${direction}` : `Add a room to the ${direction}`;
    const parts = [shape("circle", { r: 22, class: "reach" }), shape("circle", { r: 11 }), shape("text", { y: 5 }, neighbour ? "↔" : "+")];
    return pressable(label, "handle", (here.x + east / 2) * STEP_X, (here.y + south / 2) * STEP_Y, () => extend(direction, neighbour), ...parts);
  });
  const [xs, ys] = [rooms.map(({ x }) => x * STEP_X), rooms.map(({ y }) => y * STEP_Y)];
  const [left, top] = [Math.min(...xs) - MARGIN_X, Math.min(...ys) - MARGIN_Y];
  const [width, height] = [Math.max(...xs) + MARGIN_X - left, Math.max(...ys) + MARGIN_Y - top];
  return shape("svg", { width, height, viewBox: `${left} ${top} ${width} ${height}`, role: "group", "aria-label": "Map of this area" }, ...ways, ...boxes, ...handles);
}
