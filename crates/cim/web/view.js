// Moves and zooms the chart: by dragging, pinching, the wheel and the buttons. In a neighbourhood, the current sector is at 0, 0.

export {};

const chart = /** @type {SVGSVGElement} */ (document.querySelector("#chart"));
/** In pixels for each unit of the chart. A chart opens at a scale at which its labels can be read, and may overflow. */
const [SMALLEST, LARGEST, READABLE] = [0.1, 4, matchMedia("(pointer: coarse), (max-width: 760px)").matches ? 1.2 : 0.9];
const STEP = 1.4;
/** A finger that moves further than this is dragging, not tapping. */
const SLOP = 8;

/** The point of the chart in the middle of the window. */
const view = { x: 0, y: 0, scale: 1 };
/** @type {Map<number, { x: number, y: number }>} */
const fingers = new Map();
let dragged = 0;

function apply() {
  const [width, height] = [chart.clientWidth / view.scale, chart.clientHeight / view.scale];
  chart.setAttribute("viewBox", [view.x - width / 2, view.y - height / 2, width, height].join(" "));
}

/** Keeps the middle of the window over the drawing, so that it cannot be lost. @param {number} right @param {number} down In pixels. */
function move(right, down) {
  const { x, y, width, height } = chart.getBBox();
  view.x = Math.max(x, Math.min(x + width, view.x - right / view.scale));
  view.y = Math.max(y, Math.min(y + height, view.y - down / view.scale));
  apply();
}

/** @param {number} factor @param {{ x: number, y: number }} [fixed] The place in the window that stays where it is. */
function zoom(factor, fixed) {
  const { left, top, width, height } = chart.getBoundingClientRect();
  const [right, down] = fixed ? [fixed.x - left - width / 2, fixed.y - top - height / 2] : [0, 0];
  const grown = Math.max(SMALLEST, Math.min(LARGEST, view.scale * factor)) / view.scale;
  view.scale *= grown;
  move(right * (1 - grown), down * (1 - grown));
}

function fitAroundCurrent() {
  const { x, y, width, height } = chart.getBBox();
  const [across, down] = [Math.max(-x, x + width), Math.max(-y, y + height)].map((reach) => 2 * reach + 24);
  Object.assign(view, { x: 0, y: 0, scale: Math.max(READABLE, Math.min(1.5, chart.clientWidth / across, chart.clientHeight / down)) });
  apply();
}

/** Shows all of the drawing, however small that makes it. */
function fitWhole() {
  const { x, y, width, height } = chart.getBBox();
  // The buttons that zoom lie over the foot of the window.
  const scale = Math.min(1.5, (chart.clientWidth - 16) / width, (chart.clientHeight - 68) / height);
  Object.assign(view, { x: x + width / 2, y: y + height / 2 + 26 / scale, scale });
  apply();
}

/** The middle of the fingers, and how far apart they are. */
function grip() {
  const [one, other = one] = fingers.values();
  return { x: (one.x + other.x) / 2, y: (one.y + other.y) / 2, spread: Math.hypot(one.x - other.x, one.y - other.y) };
}

chart.onpointerdown = (event) => {
  if (event.isPrimary) {
    dragged = 0;
    fingers.clear();
  }
  if (event.button === 0) fingers.set(event.pointerId, { x: event.clientX, y: event.clientY });
};
addEventListener("pointermove", (event) => {
  if (!fingers.has(event.pointerId)) return;
  const before = grip();
  fingers.set(event.pointerId, { x: event.clientX, y: event.clientY });
  const after = grip();
  dragged += Math.hypot(after.x - before.x, after.y - before.y);
  move(after.x - before.x, after.y - before.y);
  if (before.spread > 0) zoom(after.spread / before.spread, after);
});
for (const end of /** @type {const} */ (["pointerup", "pointercancel"])) addEventListener(end, (event) => fingers.delete(event.pointerId));
chart.onclick = (event) => void (event.detail > 0 && dragged > SLOP && event.preventDefault());
chart.ondragstart = (event) => event.preventDefault();
chart.addEventListener(
  "wheel",
  (event) => {
    event.preventDefault();
    zoom(STEP ** -Math.max(-1, Math.min(1, event.deltaY / (event.ctrlKey ? 30 : 100))), { x: event.clientX, y: event.clientY });
  },
  { passive: false },
);
// A sector that Tab reaches is brought into sight.
chart.addEventListener("focusin", ({ target }) => {
  if (!(target instanceof SVGAElement && target.matches(":focus-visible"))) return;
  const { x, y, width, height } = target.getBBox();
  Object.assign(view, { x: x + width / 2, y: y + height / 2 });
  apply();
});
chart.addEventListener("drawn", (event) => (/** @type {CustomEvent} */ (event).detail.isRoute ? fitWhole() : fitAroundCurrent()));
new ResizeObserver(apply).observe(chart);
for (const [id, action] of Object.entries({ closer: () => zoom(STEP), further: () => zoom(1 / STEP), whole: fitWhole })) {
  document.getElementById(id)?.addEventListener("click", action);
}
