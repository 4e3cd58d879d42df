// Pictures and sounds as elements.

/** @import { Attachment } from "../net/types.js" */
import { element } from "./dom.js";
import { siteRoot } from "./site.js";

/** @param {string} hash */
export function mediaUrl(hash) {
  return new URL(`media/${hash}`, siteRoot).href;
}

/**
 * Makes a picture that has its size before it has come, so that nothing below it jumps. If it cannot be had, its
 * caption takes its place.
 * @param {Extract<Attachment, { kind: "picture" }>} picture
 * @param {string} caption
 */
export function pictureElement({ hash, width, height }, caption) {
  const picture = element("img", { className: "picture", loading: "lazy", width, height, alt: caption });
  picture.style.setProperty("--ratio", String(width / height));
  picture.style.setProperty("--width", `${width}px`);
  picture.onerror = () => picture.replaceWith(element("p", { className: "hint" }, caption && `[${caption}]`));
  picture.src = mediaUrl(hash);
  return picture;
}

/**
 * Makes a small picture, or a player for a sound, by which someone can tell what a file is.
 * @param {Attachment} file
 * @param {string} name
 */
export function previewElement(file, name) {
  const sound = { controls: true, preload: "metadata", ariaLabel: `The sound ${name}`, src: mediaUrl(file.hash) };
  const preview = file.kind === "picture" ? pictureElement(file, `The picture ${name}`) : element("audio", sound);
  return element("div", { className: "media-preview" }, preview);
}

/** @param {number} bytes */
export function sizeInWords(bytes) {
  const kilobytes = Math.ceil(bytes / 1024);
  return kilobytes < 1000 ? `${kilobytes} KB` : `${Number((kilobytes / 1024).toFixed(1))} MB`;
}
