// Recording a test. The builder plays a newcomer in a copy of the area, so the real one is left as it is.

/** @import { Observation } from "../net/types.js" */
/** @import { Attempt } from "./fields.js" */
import { requestJson } from "../net/api.js";
import { account, ask } from "../net/connection.js";
import { byId, control, element } from "../common/dom.js";
import { forThisTab } from "../common/storage.js";

const WAIT_SECONDS = 10;
/** Of a reply's lines, this many are checked unless the builder says otherwise. */
const USUALLY_CHECKED = 3;

/**
 * @typedef {{ send: string } | { wait: number }} Deed
 * @typedef {{ deed?: Deed, seen: Observation, checked: string[] }} Take The first is the arrival, and has no deed.
 */

/** @type {string | undefined} */
let area;
/**
 * This is empty when nothing is being recorded.
 * @type {Take[]}
 */
let takes = [];
/**
 * Lines that are typed quickly are played in order.
 * @type {Promise<unknown>}
 */
let queue = Promise.resolve();

const storageKey = () => `recording.${account()}.${area}`;

/** @param {Observation} seen */
function linesOf({ text }) {
  const lines = text.split("\n").map((line) => line.trim());
  return [...new Set(lines)].filter((line) => line !== "");
}

/** @param {Take} take */
function takeItem(take) {
  const { deed, seen } = take;
  if (!deed) return element("li", { className: "arrival" }, seen.text.trim());
  const boxes = linesOf(seen).map((line) => {
    const box = element("input", { type: "checkbox", checked: take.checked.includes(line) });
    box.onchange = () => {
      take.checked = linesOf(seen).filter((other) => (other === line ? box.checked : take.checked.includes(other)));
      forThisTab.set(storageKey(), takes);
    };
    return element("label", { className: "check" }, box, line);
  });
  const heading = element("b", {}, "send" in deed ? `> ${deed.send}` : `${deed.wait} seconds pass`);
  const holding = seen.holding.length > 0 ? `, holding ${seen.holding.join(", ")}` : "";
  return element("li", {}, heading, ...boxes, element("small", {}, `In ${seen.room}${holding}`));
}

/** @param {Take[]} now */
function show(now) {
  takes = now;
  if (area) forThisTab.set(storageKey(), takes.length > 0 ? takes : null);
  byId("recorder").hidden = takes.length === 0;
  byId("test-buttons").hidden = takes.length > 0;
  byId("takes").replaceChildren(...takes.map(takeItem));
  byId("takes").scrollTop = byId("takes").scrollHeight;
}

/**
 * Plays everything again from the start, since the area may have been edited.
 * @param {Deed[]} deeds
 */
async function play(deeds) {
  const asked = area;
  const before = takes;
  /** @type {Observation[]} */
  const all = await requestJson("rehearsal", { area: asked ?? "" }, JSON.stringify(deeds));
  if (area !== asked || takes !== before) return "";
  const now = all.map((seen, at) => {
    // A description is often reworded, and the room's name shows well enough that the way leads there.
    const usual = seen.room === all[at - 1]?.room ? linesOf(seen).slice(0, USUALLY_CHECKED) : [];
    return { deed: deeds[at - 1], seen, checked: before[at]?.seen.text === seen.text ? before[at].checked : usual };
  });
  show(now);
  byId("take-heard").textContent = all.at(-1)?.text ?? "";
  return "";
}

/** @param {(deeds: Deed[]) => Deed[]} change */
function playWith(change) {
  const played = queue.then(() => {
    const deeds = takes.flatMap(({ deed }) => deed ?? []);
    return takes.length > 0 ? play(change(deeds)) : "";
  });
  queue = played.catch(() => {});
  return played;
}

/**
 * A line that could not be played goes back into its box.
 * @param {string} send
 */
async function playLine(send) {
  try {
    return await playWith((deeds) => [...deeds, { send }]);
  } catch (error) {
    control("take-line").value ||= send;
    throw error;
  }
}

function discard() {
  if (takes.length < 2 || confirm("Throw this recording away?")) show([]);
}

async function keep() {
  await queue;
  const id = control("test-name").value.trim();
  const steps = takes
    .slice(1)
    .map(({ deed, seen: { room, holding }, checked }) => ({ ...deed, see: checked, room, holding }));
  await ask("keep_test", { area: area ?? "", walk: { id, steps } });
  control("test-name").value = "";
  show([]);
  byId("record-test").focus();
  return `Kept the test ${id}.`;
}

export async function beginRecording() {
  await play([]);
  byId("take-line").focus();
  return "";
}

/**
 * Each area has its own recording, which outlasts a reload.
 * @param {string | undefined} name
 */
export function showRecording(name) {
  if (name === area) return;
  area = name;
  show(area ? forThisTab.get(storageKey(), []) : []);
  if (takes.length > 0) byId("tests").setAttribute("open", "");
}

/** @param {Attempt} attempt */
export function startRecorder(attempt) {
  const line = control("take-line");
  byId("take-form").onsubmit = (event) => {
    event.preventDefault();
    const send = line.value.trim();
    line.value = "";
    attempt(() => playLine(send));
  };
  byId("take-wait").onclick = () => attempt(() => playWith((deeds) => [...deeds, { wait: WAIT_SECONDS }]));
  byId("take-back").onclick = () => attempt(() => playWith((deeds) => deeds.slice(0, -1)));
  byId("take-discard").onclick = discard;
  byId("keep-form").onsubmit = (event) => {
    event.preventDefault();
    attempt(keep);
  };
}
