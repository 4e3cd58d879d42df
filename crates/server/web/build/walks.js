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
/** Of the latest run, in the order of the tests. @type {Verdict[]} */
let verdicts = [];

/** @param {string} area @param {string} id @param {Verdict | undefined} verdict */
function testItem(area, id, verdict) {
  const forget = () => attempt(() => ask("forget_test", { area, test: id }).then(() => `Deleted the test ${id}. History and undo can bring it back.`));
  const mark = verdict !== undefined && element("b", { className: verdict.failure ? "problem" : "added" }, verdict.failure ? "Failed " : "Passed ");
  const remove = Object.assign(button("delete", forget, "small"), { ariaLabel: `delete the test ${id}` });
  return element("li", {}, element("span", {}, mark, id), remove, verdict?.failure ? element("pre", { tabIndex: 0 }, verdict.failure) : false);
}

/** @param {Plan | null} given */
export function showTests(given) {
  if (JSON.stringify([given?.area, given?.tests]) !== JSON.stringify([plan?.area, plan?.tests])) verdicts = [];
  plan = given;
  showRecording(plan?.area);
  byId("run-tests").hidden = !plan?.tests.length;
  refill(byId("test-list"), given?.tests.map((id, at) => testItem(given.area, id, verdicts[at])) ?? []);
}

async function run() {
  const { area = "" } = plan ?? {};
  verdicts = [];
  showTests(plan);
  /** @type {Verdict[]} */
  const found = await requestJson("tests", { area }, "");
  if (area === plan?.area) verdicts = found;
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
