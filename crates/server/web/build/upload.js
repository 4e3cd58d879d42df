// An area from a .zip: a preview of what it would do, and then one change.

/** @import { Uploaded } from "../net/protocol.js" */
/** @import { Attempt } from "./fields.js" */
import { contentOf, requestJson } from "../net/api.js";
import { button, byId, chooseFile, element, messageOf } from "../common/dom.js";

const MOST_MIB = 4;
const MOST_NAMED = 40;

/** @typedef {{ name: string, content: Blob, into: string }} Upload With no `into`, it goes to the player's own area of its name. */

/** @type {{ attempt: Attempt, here: () => string | undefined, act: (command: string) => void }} */
let panel;

/** @param {Upload} upload @param {{ dry_run: boolean, force: boolean }} terms @returns {Promise<Uploaded>} */
function push({ name, content, into }, { dry_run, force }) {
  return requestJson("area", { file: name, dry_run: String(dry_run), force: String(force), ...(into && { as: into }) }, content);
}

/** @param {string[]} things */
function listed(things) {
  return things.slice(0, MOST_NAMED).join(", ") + (things.length > MOST_NAMED ? `, and ${things.length - MOST_NAMED} more` : "");
}

export function clearUpload() {
  byId("upload").replaceChildren();
}

/** @param {Upload} upload @param {string[]} agreed What the builder has been told would be overwritten. */
async function apply(upload, agreed) {
  if (agreed.length > 0) {
    const { pushed } = await push(upload, { dry_run: true, force: true });
    if (pushed.overwritten.some((thing) => !agreed.includes(thing))) return preview(upload).then(() => Promise.reject(new Error("More has changed meanwhile. Look again.")));
  }
  const { area } = await push(upload, { dry_run: false, force: agreed.length > 0 }).catch((error) => preview(upload).then(() => Promise.reject(error)));
  byId("upload").replaceChildren(...(area === panel.here() ? [] : [button(`Go to ${area}`, () => (clearUpload(), panel.act(`@visit ${area}`)))]));
  return `${area} now matches ${upload.name}. History and undo can take that back.`;
}

/** @param {Upload} upload @param {Uploaded} uploaded */
function outcomeOf(upload, { pushed: { added, changed, removed, overwritten, notes }, warnings }) {
  const lists = Object.entries({ Adds: added, Changes: changed, Removes: removed }).filter(([, things]) => things.length > 0);
  const rows = lists.flatMap(([verb, things]) => [element("dt", { className: verb.toLowerCase() }, verb), element("dd", {}, listed(things))]);
  const clash = `This has changed in the game since the .zip was downloaded, and would be overwritten: ${listed(overwritten)}.`;
  return {
    parts: [
      lists.length > 0 ? element("dl", {}, ...rows) : element("p", {}, "The area matches it already."),
      ...[...warnings, ...notes].slice(0, MOST_NAMED).map((note) => element("p", { className: "help" }, note)),
      overwritten.length > 0 && element("p", { className: "problem" }, clash),
    ],
    go: lists.length > 0 && button(overwritten.length > 0 ? "Overwrite it" : "Upload it", () => panel.attempt(() => apply(upload, overwritten)), overwritten.length > 0 ? "delete" : "primary"),
  };
}

/** @param {Upload} upload */
async function preview(upload) {
  /** @type {Uploaded | Error} */
  const uploaded = await push(upload, { dry_run: true, force: true }).catch((error) => new Error(messageOf(error)));
  const isRefused = uploaded instanceof Error;
  const { parts, go } = isRefused ? { parts: [element("p", { className: "problem" }, uploaded.message)], go: /** @type {const} */ (false) } : outcomeOf(upload, uploaded);
  const [here, area] = [panel.here(), isRefused ? undefined : uploaded.area];
  const elsewhere = here !== undefined && here !== area && !upload.into && button(`Into ${here} instead`, () => panel.attempt(() => preview({ ...upload, into: here })));
  const title = element("h3", { tabIndex: -1 }, area ? `${upload.name} into ${area}` : upload.name);
  byId("upload").replaceChildren(element("div", { className: "card" }, title, ...parts, element("div", { className: "buttons" }, go, elsewhere, button("Cancel", clearUpload))));
  title.focus();
  byId("upload").scrollIntoView({ block: "nearest" });
  return "";
}

/** @param {typeof panel} given */
export function startUpload(given) {
  panel = given;
  const begin = (/** @type {File} */ file) => panel.attempt(async () => preview({ name: file.name, content: await contentOf(file, MOST_MIB), into: "" }));
  byId("upload-area").onclick = () => chooseFile(".zip", begin);
}
