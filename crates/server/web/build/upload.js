// An area from a .zip: a preview of what it would do, and then one change.

/** @import { Uploaded } from "../net/types.js" */
/** @import { Attempt } from "./fields.js" */
import { button, byId, chooseFile, element, messageOf } from "../common/dom.js";
import { contentOf, requestJson } from "../net/api.js";
import { ask } from "../net/connection.js";

const MOST_MIB = 4;
const MOST_NAMED = 40;

/**
 * @typedef {object} Upload
 * @property {string} name
 * @property {Blob} content
 * @property {string} [into] Without it, the upload goes to the player's own area of its name.
 */

/** @type {{ attempt: Attempt, here: () => string | undefined, showStory: () => void }} */
let panel;

/**
 * @param {Upload} upload
 * @param {{ dry_run: boolean, force: boolean }} terms
 * @returns {Promise<Uploaded>}
 */
function push({ name, content, into }, { dry_run, force }) {
  const query = { file: name, dry_run: String(dry_run), force: String(force) };
  return requestJson("area", into ? { ...query, as: into } : query, content);
}

/** @param {string[]} things */
function listed(things) {
  const named = things.slice(0, MOST_NAMED).join(", ");
  return things.length > MOST_NAMED ? `${named}, and ${things.length - MOST_NAMED} more` : named;
}

export function clearUpload() {
  byId("upload").replaceChildren();
}

/** @param {string} area */
async function goTo(area) {
  await ask("visit", { place: area });
  clearUpload();
  panel.showStory();
  return "";
}

/**
 * Pushes the upload. If that is refused, the preview is shown afresh.
 * @param {Upload} upload
 * @param {string[]} agreed What the builder has been told would be overwritten.
 */
async function apply(upload, agreed) {
  try {
    if (agreed.length > 0) {
      const { pushed } = await push(upload, { dry_run: true, force: true });
      if (pushed.overwritten.some((thing) => !agreed.includes(thing))) {
        throw new Error("More has changed meanwhile. Look again.");
      }
    }
    const { area } = await push(upload, { dry_run: false, force: agreed.length > 0 });
    clearUpload();
    if (area !== panel.here()) byId("upload").append(button(`Go to ${area}`, () => panel.attempt(() => goTo(area))));
    return `${area} now matches ${upload.name}. History and undo can take that back.`;
  } catch (error) {
    await preview(upload);
    throw error;
  }
}

/**
 * Returns what a push would add, change and remove, each with its verb. An empty list is left out.
 * @param {Uploaded} uploaded
 */
function changesIn({ pushed: { added, changed, removed } }) {
  return Object.entries({ Adds: added, Changes: changed, Removes: removed }).filter(([, things]) => things.length > 0);
}

/** @param {Uploaded} uploaded */
function outcomeElements(uploaded) {
  const { overwritten, notes } = uploaded.pushed;
  const rows = changesIn(uploaded).flatMap(([verb, things]) => [
    element("dt", { className: verb.toLowerCase() }, verb),
    element("dd", {}, listed(things)),
  ]);
  const remarks = [...uploaded.warnings, ...notes];
  if (remarks.length > MOST_NAMED) {
    remarks.splice(MOST_NAMED, Infinity, `There are ${remarks.length - MOST_NAMED} more remarks.`);
  }
  const clash =
    "This has changed in the game since the .zip was downloaded, and would be overwritten: " +
    `${listed(overwritten)}.`;
  return [
    rows.length > 0 ? element("dl", {}, ...rows) : element("p", {}, "The area matches it already."),
    ...remarks.map((remark) => element("p", { className: "help" }, remark)),
    overwritten.length > 0 && element("p", { className: "problem" }, clash),
  ];
}

/**
 * @param {Upload} upload
 * @param {Uploaded | undefined} uploaded It is missing if the preview was refused.
 */
function previewButtons(upload, uploaded) {
  const buttons = element("div", { className: "buttons" });
  if (uploaded && changesIn(uploaded).length > 0) {
    const { overwritten } = uploaded.pushed;
    const go = () => panel.attempt(() => apply(upload, overwritten));
    buttons.append(overwritten.length > 0 ? button("Overwrite it", go, "delete") : button("Upload it", go, "primary"));
  }
  const here = panel.here();
  if (here !== undefined && here !== uploaded?.area && !upload.into) {
    buttons.append(button(`Into ${here} instead`, () => panel.attempt(() => preview({ ...upload, into: here }))));
  }
  buttons.append(button("Cancel", clearUpload));
  return buttons;
}

/** @param {Upload} upload */
async function preview(upload) {
  let uploaded;
  let parts;
  try {
    uploaded = await push(upload, { dry_run: true, force: true });
    parts = outcomeElements(uploaded);
  } catch (error) {
    parts = [element("p", { className: "problem" }, messageOf(error))];
  }
  const title = element("h3", { tabIndex: -1 }, uploaded ? `${upload.name} into ${uploaded.area}` : upload.name);
  byId("upload").replaceChildren(
    element("div", { className: "card" }, title, ...parts, previewButtons(upload, uploaded)),
  );
  title.focus();
  byId("upload").scrollIntoView({ block: "nearest" });
  return "";
}

/** @param {File} file */
async function begin(file) {
  return preview({ name: file.name, content: await contentOf(file, MOST_MIB) });
}

/** @param {typeof panel} given */
export function startUpload(given) {
  panel = given;
  byId("upload-area").onclick = () => chooseFile(".zip", (file) => panel.attempt(() => begin(file)));
}
