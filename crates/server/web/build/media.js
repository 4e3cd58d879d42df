// The list of an area's pictures and sounds, in the Build panel.

/** @import { AreaMedia, MediaRow } from "../net/types.js" */
/** @import { Attempt } from "./fields.js" */
import { button, byId, element } from "../common/dom.js";
import { previewElement, sizeInWords } from "../common/media.js";
import { ask } from "../net/connection.js";
import { uploadButton, uploadButtons } from "./media-picker.js";

const status = element("p", { role: "status" });
/** This is what is on show, as JSON. While that stays the same, a sound that is being tried goes on playing. */
let shown = "";
/** @type {Attempt} */
let attempt;

/** @param {MediaRow} uploaded */
function reportUpload({ name, file }) {
  attempt(async () => `Uploaded the ${file.kind} ${name}.`);
}

/**
 * @param {string} area
 * @param {MediaRow} row
 * @param {boolean} mayUpload
 */
function fileItem(area, { name, file, bytes }, mayUpload) {
  const { kind } = file;
  const remove = async () => {
    await ask("remove_media", { area, kind, name });
    return `Removed the ${kind} ${name}. History and undo can bring it back.`;
  };
  const replace = uploadButton({ label: "Replace", destination: { area, kind, as: name }, status }, reportUpload);
  const buttons = [...(mayUpload ? [replace] : []), button("Remove", () => attempt(remove), "small")];
  for (const made of buttons) made.ariaLabel = `${made.textContent} the ${kind} ${name}`;
  return element(
    "li",
    {},
    previewElement(file, name),
    element("p", {}, name, " ", element("small", {}, sizeInWords(bytes))),
    element("div", { className: "buttons" }, ...buttons),
  );
}

/**
 * @param {string} area
 * @param {AreaMedia} media
 */
function listParts(area, { files, used, quota, may_upload }) {
  const usage = quota === null ? "" : ` Its owner has used ${sizeInWords(used)} of ${sizeInWords(quota)}.`;
  const kinds = /** @type {const} */ (["picture", "sound"]);
  const buttons = kinds.flatMap((kind) => uploadButtons({ area, kind }, status, reportUpload));
  return [
    element("p", { className: "help" }, `This area’s forms and rules can use these.${usage}`),
    may_upload
      ? element("div", { className: "buttons" }, ...buttons)
      : element("p", { className: "warning" }, "A manager has turned uploading off."),
    status,
    element("ul", {}, ...files.map((row) => fileItem(area, row, may_upload))),
  ];
}

/** @param {string | undefined} area */
export async function showMedia(area) {
  if (area === undefined || !byId("media").hasAttribute("open")) return;
  const media = await ask("media", { area }).catch(() => undefined);
  if (!media || shown === JSON.stringify([area, media])) return;
  shown = JSON.stringify([area, media]);
  byId("media-body").replaceChildren(...listParts(area, media));
}

/**
 * @param {Attempt} given
 * @param {() => string | undefined} here Returns the name of the area that is being built.
 */
export function startMedia(given, here) {
  attempt = given;
  byId("media").ontoggle = () => showMedia(here());
}
