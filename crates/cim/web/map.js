// The script of the page that `greathall cim map` writes. It draws only one neighbourhood at a time, which is what
// keeps it quick in a universe of any size.

/**
 * @typedef {object} MapData
 * @property {string} title
 * @property {number[][]} warps Each explored sector, followed by its warps.
 * @property {[number, number][]} plotted Warps known only from course plots.
 * @property {[number, string, number, [number, number][]][]} ports Sector, letters, class, and each amount and percentage.
 */
/** @typedef {{sector: number, hops: number, children: Branch[], leaves: number}} Branch */
/** @typedef {{x: number, y: number}} Point */

const RADIUS = 27;
const RING = 105;
const [ROOMY, MOST_DRAWN] = [30, 110];
const PRODUCTS = ["Fuel ore", "Organics", "Equipment"];
const CLASSES = ["BBS", "BSB", "SBB", "SSB", "SBS", "BSS", "SSS", "BBB"];

/** @param {string} id */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
/** @param {string} id */
const field = (id) => /** @type {HTMLInputElement} */ (element(id));

/** @type {MapData} */
const data = JSON.parse(element("data").textContent ?? "");
const explored = new Set(data.warps.map(([sector]) => sector));
const ports = new Map(data.ports.map(([sector, letters, number, stock]) => [sector, { letters, number, stock }]));
/** @type {Map<number, number[]>} */
const outgoing = new Map();
/** @type {Map<number, number[]>} */
const incoming = new Map();

/** @param {number} sector */
const warpsFrom = (sector) => outgoing.get(sector) ?? [];
/** @param {number} sector */
const warpsInto = (sector) => incoming.get(sector) ?? [];
/** @param {number} sector */
const neighbours = (sector) => [...new Set([...warpsFrom(sector), ...warpsInto(sector)])];
/** @param {number} sector */
const isKnown = (sector) => outgoing.has(sector) || incoming.has(sector) || ports.has(sector);

let current = 0;
/** @type {number[]} */
let route = [];
/** @type {number[][]} The sectors and ranges that the route avoids. */
let avoided = [];
/** @param {number} sector */
const isAvoided = (sector) => avoided.some(([first, last = first]) => first <= sector && sector <= last);
/** The route that was asked for, as it stands in the address after the sector: `&from=1&to=9&avoid=2-6`. */
let asked = "";

/** @param {number} from @param {number} to */
function addWarp(from, to) {
  outgoing.set(from, [...warpsFrom(from), to].sort((a, b) => a - b));
  (incoming.get(to) ?? incoming.set(to, []).get(to))?.push(from);
}

/**
 * Text is only ever added as text nodes.
 * @param {string} tag An SVG tag starts with "svg:".
 * @param {Record<string, string | number>} attributes
 * @param {(Node | string)[]} children
 */
function make(tag, attributes = {}, children = []) {
  const made = tag.startsWith("svg:")
    ? document.createElementNS("http://www.w3.org/2000/svg", tag.slice(4))
    : document.createElement(tag);
  Object.entries(attributes).forEach(([name, value]) => made.setAttribute(name, String(value)));
  children.forEach((child) => made.append(child));
  return made;
}

/** @param {number} sector */
function classesOf(sector) {
  const port = ports.get(sector);
  const kind = port ? `port class${port.number}` : explored.has(sector) ? "" : "unexplored";
  return `${kind} ${sector === current ? "current" : ""} ${isAvoided(sector) ? "avoided" : ""}`;
}

/** @param {number} sector */
function labelOf(sector) {
  return explored.has(sector) ? String(sector) : `(${sector})`;
}

/** @param {number} sector */
function chip(sector) {
  const label = `${labelOf(sector)} ${ports.get(sector)?.letters ?? ""}`.trim();
  return make("a", { href: `#${sector}${asked}`, class: `chip ${classesOf(sector)}` }, [label]);
}

/**
 * The same search as `greathall cim route`: breadth first, lower sectors first.
 * @param {number} from @param {number} to
 */
function findRoute(from, to) {
  const cameFrom = new Map([[from, 0]]);
  for (const sector of cameFrom.keys()) {
    for (const next of warpsFrom(sector)) {
      if (!cameFrom.has(next) && !isAvoided(next)) cameFrom.set(next, sector);
    }
  }
  const found = [];
  for (let sector = cameFrom.has(to) ? to : 0; sector; sector = cameFrom.get(sector) ?? 0) found.push(sector);
  return found.reverse();
}

/**
 * The sectors near the current one as a tree, nearest first.
 * @param {number} depth
 */
function neighbourhood(depth) {
  /** @type {Map<number, Branch>} */
  const branches = new Map([[current, { sector: current, hops: 0, children: [], leaves: 1 }]]);
  for (const branch of branches.values()) {
    for (const sector of neighbours(branch.sector)) {
      const isNear = branch.hops < depth && branches.size < MOST_DRAWN;
      if (branches.has(sector) || !isNear) continue;
      const child = { sector, hops: branch.hops + 1, children: [], leaves: 1 };
      branch.children.push(child);
      branches.set(sector, child);
    }
  }
  const all = [...branches.values()];
  for (const branch of [...all].reverse()) {
    branch.leaves = Math.max(1, branch.children.reduce((sum, child) => sum + child.leaves, 0));
  }
  return all;
}

/**
 * Rings by hops. Each branch has a wedge as wide as its leaves need, and a ring grows until its sectors are apart.
 * @param {Branch[]} branches
 */
function layOut(branches) {
  const wedge = (2 * Math.PI) / branches[0].leaves;
  const starts = new Map([[branches[0], 0]]);
  /** @type {{sector: number, angle: number}[][]} */
  const rings = [];
  for (const [branch, start] of starts) {
    (rings[branch.hops] ??= []).push({ sector: branch.sector, angle: start + (branch.leaves * wedge) / 2 });
    let next = start;
    for (const child of branch.children) {
      starts.set(child, next);
      next += child.leaves * wedge;
    }
  }
  /** @type {Map<number, Point>} */
  const points = new Map();
  let radius = -RING;
  for (const ring of rings) {
    const gaps = ring.slice(1).map(({ angle }, index) => angle - ring[index].angle);
    radius = Math.max(radius + RING, ring.length > 1 ? (2.3 * RADIUS) / Math.min(...gaps) : 0);
    ring.forEach(({ sector, angle }) => points.set(sector, { x: radius * Math.cos(angle), y: radius * Math.sin(angle) }));
  }
  return points;
}

/** @param {number} from @param {number} to @param {Map<number, Point>} points */
function drawWarp(from, to, points) {
  const [a, b] = [points.get(from), points.get(to)];
  const isTwoWay = warpsFrom(to).includes(from);
  if (!a || !b || (isTwoWay && from >= to)) return [];
  const step = route.indexOf(from);
  const isOnRoute = step >= 0 && (route[step + 1] === to || (isTwoWay && route[step - 1] === to));
  const kind = isTwoWay ? "" : explored.has(to) ? "one-way" : "unknown";
  const share = 1 - (RADIUS + 2) / Math.hypot(b.x - a.x, b.y - a.y);
  const ends = { x1: a.x, y1: a.y, x2: a.x + (b.x - a.x) * share, y2: a.y + (b.y - a.y) * share };
  return [make("svg:line", { ...ends, class: `${kind} ${isOnRoute ? "on-route" : ""}` })];
}

/** @param {number} sector @param {Point} point @param {Map<number, Point>} points */
function drawSector(sector, { x, y }, points) {
  const letters = ports.get(sector)?.letters ?? "";
  const hidden = neighbours(sector).filter((other) => !points.has(other)).length;
  // Warps run mostly along the radius, so the count goes beside it.
  const aside = Math.atan2(y, x) + 0.7;
  const count = { x: x + (RADIUS + 13) * Math.cos(aside), y: y + (RADIUS + 13) * Math.sin(aside) + 4 };
  const classes = `sector ${classesOf(sector)} ${route.includes(sector) ? "on-route" : ""}`;
  return make("svg:a", { href: `#${sector}${asked}`, class: classes }, [
    make("svg:circle", { cx: x, cy: y, r: RADIUS }),
    ...(isAvoided(sector) ? [make("svg:path", { d: `M${x - 19} ${y + 19}l38 -38` }, [make("svg:title", {}, ["Avoided"])])] : []),
    make("svg:text", { x, y: y + (letters ? -1 : 4) }, [labelOf(sector)]),
    make("svg:text", { x, y: y + 13, class: "letters" }, [letters]),
    make("svg:text", { ...count, class: "more" }, [hidden ? `+${hidden}` : ""]),
  ]);
}

/**
 * Lays out a route that is too long for the rings, in rows that turn at each end. A sector that is avoided, or that is
 * next to the current one, goes between the rows, beside the stop that it is next to.
 */
function layOutRoute() {
  const { clientWidth, clientHeight } = element("chart");
  const [step, rowHeight] = [0.68 * RING, 1.08 * RING];
  const across = Math.max(3, Math.ceil(Math.sqrt((route.length * rowHeight * clientWidth) / (step * clientHeight))));
  /** @type {Map<number, Point>} */
  const points = new Map();
  route.forEach((sector, stop) => {
    const [row, place] = [Math.floor(stop / across), stop % across];
    points.set(sector, { x: (row % 2 ? across - 1 - place : place) * step, y: row * rowHeight });
  });
  const stops = [...points].sort(([one], [other]) => Number(other === current) - Number(one === current));
  /** @param {Point} spot */
  const isFree = ({ x, y }) => [...points.values()].every((taken) => Math.hypot(taken.x - x, taken.y - y) > 2.2 * RADIUS);
  for (const [stop, { x, y }] of stops) {
    const spots = [-1, 1].flatMap((down) => [-1, 1].map((right) => ({ x: x + (right * step) / 2, y: y + (down * rowHeight) / 2 })));
    const beside = neighbours(stop).filter((other) => !points.has(other) && (isAvoided(other) || stop === current));
    for (const sector of beside.sort((one, other) => Number(isAvoided(other)) - Number(isAvoided(one)))) {
      const spot = spots.find(isFree);
      if (spot) points.set(sector, spot);
    }
  }
  return points;
}

function drawChart() {
  const depth = Number(field("depth").value);
  const near = layOut(neighbourhood(depth));
  const points = route.every((sector) => near.has(sector)) || !route.includes(current) ? near : layOutRoute();
  element("chart").classList.toggle("long-route", points !== near);
  const arrow = { id: "arrow", viewBox: "0 0 8 8", refX: 8, refY: 4, markerWidth: 13, markerHeight: 13, orient: "auto" };
  element("chart").replaceChildren(
    make("svg:marker", { ...arrow, markerUnits: "userSpaceOnUse" }, [make("svg:polygon", { points: "0,0 8,4 0,8" })]),
    ...[...points.keys()].flatMap((from) => warpsFrom(from).flatMap((to) => drawWarp(from, to, points))),
    ...[...points].map(([sector, point]) => drawSector(sector, point, points)),
  );
  element("chart").dispatchEvent(new CustomEvent("drawn", { detail: { isRoute: route.includes(current) } }));
}

function drawDetails() {
  const port = ports.get(current);
  const stock = (port?.stock ?? []).map(([amount, percent], index) => {
    const cells = [PRODUCTS[index], port?.letters[index] === "B" ? "buys" : "sells", String(amount), `${percent}%`];
    return make("tr", {}, cells.map((cell) => make("td", {}, [cell])));
  });
  const list = (/** @type {string} */ heading, /** @type {number[]} */ sectors) =>
    sectors.length ? [make("p", {}, [heading, ...sectors.slice(0, MOST_DRAWN).map(chip)])] : [];
  const kind = port ? `Class ${port.number} port, ${port.letters}` : explored.has(current) ? "No port" : "Unexplored";
  element("details").replaceChildren(
    make("h2", {}, [`Sector ${current}: ${kind}`]),
    make("table", {}, stock),
    ...list("Warps to ", warpsFrom(current)),
    ...list("Also entered from ", warpsInto(current).filter((other) => !warpsFrom(current).includes(other))),
  );
}

function draw() {
  drawChart();
  drawDetails();
  if (route.length) {
    const hops = route.length === 2 ? "1 hop " : `${route.length - 1} hops `;
    element("route").replaceChildren(make("p", {}, [hops, ...route.map(chip)]));
  }
}

/** Reads `3, 970-975` as ranges, or gives the part that is none. @param {string} typed */
function rangesIn(typed) {
  const parts = typed.replace(/\s*(-|–|—|\.\.+|to)\s*/g, "-").split(/[\s,;]+/).filter((part) => part !== "");
  return parts.find((part) => !/^\d+(-\d+)?$/.test(part)) ?? parts.map((part) => part.split("-").map(Number).sort((a, b) => a - b));
}

/** Finds the route, or says why there is none. @param {URLSearchParams} wanted */
function plot(wanted) {
  for (const name of ["from", "to", "avoid"]) field(name).value = wanted.get(name) ?? "";
  const [from, to] = [field("from").value, field("to").value].map(Number);
  const avoids = rangesIn(field("avoid").value);
  let excuse = from > 0 && to > 0 ? `No known route from ${from} to ${to}.` : "Give two sector numbers.";
  route = [];
  avoided = typeof avoids === "string" ? [] : avoids;
  if (typeof avoids === "string") excuse = `“${avoids}” is no sector. Give sectors and ranges, such as 3, 970-975.`;
  else if (isKnown(from)) route = findRoute(from, to);
  element("route").replaceChildren(...(wanted.size > 0 ? [make("p", {}, [excuse])] : []));
}

/** The address holds all that is shown, so that it can be passed on, and Back works. */
function showAddress() {
  const [typed, ...rest] = location.hash.slice(1).split("&");
  const wanted = rest.map((part) => `&${part}`).join("");
  if (wanted !== asked) plot(new URLSearchParams((asked = wanted)));
  current = [Number(typed), current, route[0], ...outgoing.keys(), ...ports.keys()].find(isKnown) ?? 1;
  element("notice").textContent = typed === "" || isKnown(Number(typed)) ? "" : `Nothing is known of sector ${typed}.`;
  field("sector").value = field("from").placeholder = String(current);
  draw();
}

/** @param {string} address */
function goTo(address) {
  if (location.hash !== `#${address}`) history.pushState(null, "", `#${address}`);
  showAddress();
}

function askForRoute() {
  const from = field("from").value.trim() || String(current);
  const wanted = new URLSearchParams({ from, to: field("to").value.trim(), avoid: field("avoid").value.trim() });
  if (wanted.get("avoid") === "") wanted.delete("avoid");
  // On a phone the keyboard would hide the chart.
  if (matchMedia("(pointer: coarse)").matches && document.activeElement instanceof HTMLElement) document.activeElement.blur();
  goTo(`${isKnown(Number(from)) ? Number(from) : current}&${wanted.toString().replaceAll("%2C", ",")}`);
}

/** @param {string} id @param {() => void} action */
function onSubmit(id, action) {
  element(id).addEventListener("submit", (event) => {
    event.preventDefault();
    action();
  });
}

data.warps.forEach(([from, ...targets]) => targets.forEach((to) => addWarp(from, to)));
data.plotted.forEach(([from, to]) => addWarp(from, to));
const edge = [...incoming.keys()].filter((sector) => !explored.has(sector)).length;
document.title = element("title").textContent = data.title;
element("totals").textContent = `${explored.size} explored, ${ports.size} ports, ${edge} seen but unexplored`;
element("classes").append(
  ...CLASSES.map((letters, index) => make("span", { class: `chip port class${index + 1}` }, [`${index + 1} ${letters}`])),
);
onSubmit("search", () => goTo(encodeURIComponent(field("sector").value.trim()) + asked));
onSubmit("plot", askForRoute);
element("depth").addEventListener("change", draw);
addEventListener("hashchange", showAddress);
showAddress();
// Three hops of a dense universe lie too far out to be seen at a size that can be read.
if (innerWidth < 760 || neighbourhood(3).length > ROOMY) field("depth").value = "2";
draw();
