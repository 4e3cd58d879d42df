// An area from a .zip: a preview of what it would do, and then one change.

/** @import { Uploaded, ZipPart } from "../net/types.js" */
/** @import { Attempt } from "./fields.js" */
import { button, byId, chooseFile, element, messageOf } from "../common/dom.js";
import { contentOf, requestJson } from "../net/api.js";
import { ask } from "../net/connection.js";

const MOST_MIB = 64;
const MOST_NAMED = 40;

/**
 * @typedef {object} Upload
 * @property {string} name
 * @property {Blob} content
 * @property {string} part The folder of one area in the .zip.
 * @property {string} into The area that it goes to.
 * @property {ZipPart[]} rest The areas of the .zip that are offered after this one.
 */

/** @type {{ attempt: Attempt, here: () => string | undefined, showStory: () => void }} */
let panel;

/**
 * @param {Upload} upload
 * @param {{ dry_run: boolean, force: boolean }} terms
 * @returns {Promise<Uploaded>}
 */
function push({ name, content, part, into }, { dry_run, force }) {
  return requestJson("area", { file: name, part, as: into, dry_run: String(dry_run), force: String(force) }, content);
}

/** @param {string[]} things */
function listed(things, separator = ", ") {
  const named = things.slice(0, MOST_NAMED).join(separator);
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
    const { area, pushed } = await push(upload, { dry_run: false, force: agreed.length > 0 });
    await offerNext(upload, upload.rest);
    if (area !== panel.here()) byId("upload").append(button(`Go to ${area}`, () => panel.attempt(() => goTo(area))));
    const outcome =
      pushed.notes.length > 0
        ? `${area} has changed, but still differs from ${upload.name}. ${listed(pushed.notes, " ")}`
        : `${area} now matches ${upload.name}.`;
    return `${outcome} History and undo can take that back.`;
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
  const ifNothing = notes.length > 0 ? "It would change nothing." : "The area matches it already.";
  return [
    rows.length > 0 ? element("dl", {}, ...rows) : element("p", {}, ifNothing),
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
  if (here !== undefined && here !== upload.into) {
    buttons.append(button(`Into ${here} instead`, () => panel.attempt(() => preview({ ...upload, into: here }))));
  }
  if (upload.rest.length > 0) {
    const skip = () => panel.attempt(() => offerNext(upload, upload.rest));
    buttons.append(button(`Skip to the next area (${upload.rest.length} more)`, skip));
  }
  buttons.append(button("Cancel", clearUpload));
  return buttons;
}

/**
 * Lets the builder send the upload to an area of another name, which is made if it is missing.
 * @param {Upload} upload
 */
function nameForm(upload) {
  const name = element("input", { required: true, maxLength: 60, autocomplete: "off" });
  const label = element("label", {}, "Or into an area called ", name);
  const form = element("form", { className: "row" }, label, element("button", {}, "Use that name"));
  form.onsubmit = (event) => {
    event.preventDefault();
    panel.attempt(() => preview({ ...upload, into: name.value.trim() }));
  };
  return form;
}

/**
 * Previews the first of some areas of a .zip.
 * @param {{ name: string, content: Blob }} zip
 * @param {ZipPart[]} parts
 */
async function offerNext({ name, content }, [next, ...rest]) {
  clearUpload();
  return next ? preview({ name, content, part: next.part, into: next.area, rest }) : "";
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
    element("div", { className: "card" }, title, ...parts, previewButtons(upload, uploaded), nameForm(upload)),
  );
  title.focus();
  byId("upload").scrollIntoView({ block: "nearest" });
  return "";
}

/** @param {File} file */
async function begin(file) {
  const zip = { name: file.name, content: await contentOf(file, MOST_MIB) };
  try {
    return await offerNext(zip, await requestJson("parts", { file: zip.name }, zip.content));
  } catch (error) {
    byId("upload").replaceChildren(element("p", { className: "problem" }, messageOf(error)));
    return "";
  }
}

/** @param {typeof panel} given */
export function startUpload(given) {
  panel = given;
  byId("upload-area").onclick = () => chooseFile(".zip", (file) => panel.attempt(() => begin(file)));
}
