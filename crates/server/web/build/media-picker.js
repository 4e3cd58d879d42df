// Choosing one of an area's pictures or sounds, or uploading a new one.

/** @import { MediaKind, MediaRow } from "../net/types.js" */
import { button, chooseFile, element, messageOf } from "../common/dom.js";
import { previewElement } from "../common/media.js";
import { requestJson } from "../net/api.js";

/** An iPhone turns its own format into JPEG when it is given a list like this. */
const ACCEPTED = {
  picture: "image/jpeg,image/png,image/webp,image/gif",
  sound: "audio/*,.mp3,.ogg,.opus,.m4a,.wav",
};
const MOST_MEGABYTES = { picture: 20, sound: 4 };

/**
 * @typedef {object} Destination
 * @property {string} area
 * @property {MediaKind} kind
 * @property {string} [as] This names the file that is to be replaced.
 */

/**
 * @param {Destination} destination
 * @param {File} file
 * @returns {Promise<MediaRow>}
 */
async function upload(destination, file) {
  const most = MOST_MEGABYTES[destination.kind];
  if (file.size > most << 20) {
    throw new Error(`${file.name} is larger than the limit of ${most} MB for a ${destination.kind}.`);
  }
  return requestJson("media", { ...destination, file: file.name }, file);
}

/**
 * Returns a button that uploads a file. While it does, and if that fails, `status` says so.
 * @param {{ label: string, destination: Destination, status: HTMLElement, isCamera?: boolean }} options
 * @param {(uploaded: MediaRow) => unknown} use
 */
export function uploadButton({ label, destination, status, isCamera = false }, use) {
  /** @param {File} file */
  async function send(file) {
    made.disabled = true;
    Object.assign(status, { textContent: `Uploading ${file.name}…`, className: "help" });
    try {
      const uploaded = await upload(destination, file);
      status.textContent = "";
      use(uploaded);
    } catch (error) {
      Object.assign(status, { textContent: messageOf(error), className: "problem" });
    }
    made.disabled = false;
  }

  const accepted = isCamera ? "image/*" : ACCEPTED[destination.kind];
  const made = button(label, () => chooseFile(accepted, send, isCamera), "small");
  return made;
}

/**
 * Returns the buttons that add a file of one kind. A phone gets one for its camera.
 * @param {Destination} destination
 * @param {HTMLElement} status
 * @param {(uploaded: MediaRow) => unknown} use
 */
export function uploadButtons(destination, status, use) {
  const hasCamera = destination.kind === "picture" && matchMedia("(pointer: coarse)").matches;
  return [
    uploadButton({ label: `Upload a ${destination.kind}`, destination, status }, use),
    ...(hasCamera ? [uploadButton({ label: "Take a photo", destination, status, isCamera: true }, use)] : []),
  ];
}

/** A list of an area's files of one kind, with buttons that add to it and a preview of the chosen one. */
export class MediaPicker {
  select = element("select");
  #preview = element("div");
  #files;

  /**
   * @param {Destination & { media: MediaRow[], chosen: string, noneLabel?: string }} options
   * @param {(uploaded: MediaRow) => unknown} [onUploaded] It is called once the new file has been chosen.
   */
  constructor({ area, kind, media, chosen, noneLabel = "none" }, onUploaded) {
    const status = element("p", { role: "status" });
    const buttons = uploadButtons({ area, kind }, status, (uploaded) => {
      this.add(uploaded);
      onUploaded?.(uploaded);
    });
    this.#files = new Map(media.filter(({ file }) => file.kind === kind).map((row) => [row.name, row.file]));
    this.select.append(new Option(noneLabel, ""));
    this.select.addEventListener("input", () => this.#choose(this.select.value));
    this.#choose(chosen);
    const tools = element("div", { className: "buttons" }, ...buttons);
    this.element = element("div", { className: "media-picker" }, this.select, tools, status, this.#preview);
  }

  /**
   * Offers and chooses a file that has just been uploaded.
   * @param {MediaRow} uploaded
   */
  add({ name, file }) {
    this.#files.set(name, file);
    this.#choose(name);
    this.select.dispatchEvent(new Event("input", { bubbles: true }));
  }

  /** @param {string} name */
  #choose(name) {
    const offered = new Set([...this.select.options].map(({ value }) => value));
    const names = [...new Set([...this.#files.keys(), name])].filter((other) => !offered.has(other));
    this.select.append(...names.map((other) => new Option(other)));
    this.select.value = name;
    const file = this.#files.get(name);
    this.#preview.replaceChildren(...(file ? [previewElement(file, name)] : []));
  }
}
