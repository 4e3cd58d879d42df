// The host's page: every picture and sound in the world, and whether builders may add more.

/** @import { UploadRow } from "../net/types.js" */
import { element, localTime } from "../common/dom.js";
import { Listing } from "../common/listing.js";
import { previewElement, sizeInWords } from "../common/media.js";
import { ask } from "../net/connection.js";
import { actionButton, row, section } from "./parts.js";

/** @param {UploadRow} upload */
function uploadButton({ number, name, file, is_removed }) {
  const remove = async () => {
    if (!confirm(`Remove the ${file.kind} ${name} from every area and game? No undo brings it back.`)) return "";
    await ask("remove_upload", { number });
    return `The ${file.kind} ${name} is removed, and the same file will be refused.`;
  };
  const allow = async () => `The file ${await ask("allow_upload", { number })} may be uploaded again.`;
  const made = is_removed ? actionButton("Allow it again", allow, "small") : actionButton("Remove", remove, "small");
  return Object.assign(made, { ariaLabel: `${made.textContent}: ${name}` });
}

/** @param {UploadRow} upload */
function uploadCard(upload) {
  const { name, file, bytes, user, time, areas, is_removed } = upload;
  const origin = user === "" ? "From the world’s folder" : `By ${user}, ${localTime(time)}`;
  const places = areas.length > 0 ? `In ${areas.join(", ")}` : "In no area";
  return element(
    "article",
    { ariaLabel: name },
    is_removed ? element("p", { className: "problem" }, "Removed") : previewElement(file, name),
    element("p", {}, name, " ", element("small", {}, sizeInWords(bytes))),
    element("p", { className: "help" }, `${origin}. ${is_removed ? "" : `${places}.`}`),
    element("div", { className: "buttons" }, uploadButton(upload)),
  );
}

/** @param {boolean} isOn */
function uploadingSection(isOn) {
  const toggle = async () => ((await ask("uploading", { on: !isOn })) ? "Uploading is on." : "Uploading is off.");
  const state = isOn
    ? "Builders may upload pictures and sounds."
    : "Only managers may upload pictures and sounds. Those that are here stay.";
  const label = isOn ? "Turn uploading off" : "Turn uploading on";
  return section("Uploading", element("p", { className: "help" }, state), row(actionButton(label, toggle)));
}

export function uploadsView() {
  const listing = new Listing({
    searchLabel: "Search by name, uploader or area",
    fetchPage: (search) => ask("uploads", { ...search, per_page: 24 }),
    draw: (uploads, parent) => {
      const none = element("p", { className: "help" }, "There are none.");
      parent.className = "cards uploads";
      parent.replaceChildren(...(uploads.length > 0 ? uploads.map(uploadCard) : [none]));
    },
  });
  return async () => [
    uploadingSection(await ask("uploading", {})),
    section("Pictures and sounds, newest first", await listing.refresh()),
  ];
}
