// The area's tests: listing, running and deleting them.

/** @import { Plan, Verdict } from "../net/types.js" */
/** @import { Attempt } from "./fields.js" */
import { requestJson } from "../net/api.js";
import { ask } from "../net/connection.js";
import { button, byId, counted, element, refill } from "../common/dom.js";
import { beginRecording, showRecording, startRecorder } from "./recorder.js";

/** @type {Attempt} */
let attempt;
/** @type {Plan | null} */
let plan = null;
/**
 * The results of the latest run, in the order of the tests.
 * @type {Verdict[]}
 */
let verdicts = [];

/**
 * @param {string} area
 * @param {string} id
 */
async function deleteTest(area, id) {
  await ask("forget_test", { area, test: id });
  return `Deleted the test ${id}. History and undo can bring it back.`;
}

/** @param {Verdict} verdict */
function verdictMark({ failure }) {
  return element("b", { className: failure ? "problem" : "added" }, failure ? "Failed " : "Passed ");
}

/**
 * @param {string} area
 * @param {string} id
 * @param {Verdict | undefined} verdict
 */
function testItem(area, id, verdict) {
  const name = element("span", {}, verdict !== undefined && verdictMark(verdict), id);
  const remove = button("delete", () => attempt(() => deleteTest(area, id)), "small");
  remove.ariaLabel = `delete the test ${id}`;
  const item = element("li", {}, name, remove);
  if (verdict?.failure) item.append(element("pre", { tabIndex: 0 }, verdict.failure));
  return item;
}

/** @param {Plan | null} given */
export function showTests(given) {
  // A result says nothing about an area that has been changed since.
  if (given?.area !== plan?.area || given?.revision !== plan?.revision) verdicts = [];
  plan = given;
  showRecording(plan?.area);
  byId("run-tests").hidden = !plan?.tests.length;
  refill(byId("test-list"), given?.tests.map((id, at) => testItem(given.area, id, verdicts[at])) ?? []);
}

async function run() {
  const { area = "", revision } = plan ?? {};
  verdicts = [];
  showTests(plan);
  /** @type {Verdict[]} */
  const found = await requestJson("tests", { area }, "");
  if (area === plan?.area && revision === plan.revision) verdicts = found;
  const failed = found.filter(({ failure }) => failure).length;
  if (failed > 0) throw new Error(`${failed} of ${counted(found.length, "test")} failed.`);
  return `${counted(found.length, "test")} passed.`;
}

/** @param {Attempt} given */
export function startTests(given) {
  attempt = given;
  startRecorder(attempt);
  byId("run-tests").onclick = () => attempt(run);
  byId("record-test").onclick = () => attempt(beginRecording);
}
