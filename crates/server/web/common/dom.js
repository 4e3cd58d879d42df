// Small helpers for the page. Text only ever becomes text nodes, never HTML.

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, unknown>} properties
 * @param {(Node | string | false)[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function element(tag, properties = {}, ...children) {
  const made = document.createElement(tag);
  Object.assign(made, properties);
  made.append(...children.filter((child) => child !== false));
  return made;
}

/**
 * @param {string} label
 * @param {() => unknown} onclick
 */
export function button(label, onclick, className = "") {
  return element("button", { type: "button", onclick, className }, label);
}

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * Returns an input, a select or a textarea.
 * @param {string} id
 */
export function control(id) {
  return /** @type {HTMLInputElement} */ (byId(id));
}

/**
 * Replaces an element's children if they differ, keeping the focus in it.
 * @param {Element} parent
 * @param {Element[]} children
 */
export function refill(parent, children) {
  const isUnchanged = children.every((child, at) => child.isEqualNode(parent.children[at]));
  if (isUnchanged && children.length === parent.children.length) return;
  const focused = [...parent.querySelectorAll("button")].findIndex((old) => old === document.activeElement);
  parent.replaceChildren(...children);
  if (focused < 0) return;
  const buttons = parent.querySelectorAll("button");
  (buttons[Math.min(focused, buttons.length - 1)] ?? parent.closest("[tabindex]"))?.focus();
}

/**
 * @param {Element} from
 * @param {Element} to
 */
function copyAttributes(from, to) {
  for (const name of to.getAttributeNames()) if (!from.hasAttribute(name)) to.removeAttribute(name);
  for (const { name, value } of from.attributes) {
    // The page's policy forbids setting a style as an attribute.
    if (name === "style" && to instanceof HTMLElement) to.style.cssText = value;
    else to.setAttribute(name, value);
  }
}

/**
 * Changes an element's children in place to match these, so that a button under a finger outlives a redrawing.
 * @param {Element} parent
 * @param {Node[]} children
 */
export function patch(parent, children) {
  for (const [at, child] of children.entries()) {
    const old = parent.childNodes[at];
    if (old?.isEqualNode(child)) continue;
    if (old instanceof Element && child instanceof Element && old.tagName === child.tagName) {
      copyAttributes(child, old);
      patch(old, [...child.childNodes]);
    } else if (old) {
      old.replaceWith(child);
    } else {
      parent.append(child);
    }
  }
  while (parent.childNodes.length > children.length) parent.lastChild?.remove();
}

/**
 * @param {string} name
 * @param {string | Uint8Array<ArrayBuffer>} content
 */
export function download(name, content) {
  const type = typeof content === "string" ? "text/plain;charset=utf-8" : "application/zip";
  const href = URL.createObjectURL(new Blob([content], { type }));
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {string} text */
export function capitalised(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/**
 * @param {number} number
 * @param {string} noun
 */
export function counted(number, noun) {
  return `${number} ${noun}${number === 1 ? "" : "s"}`;
}

/**
 * Returns a time in the viewer's own zone.
 * @param {number} seconds Since 1970.
 */
export function localTime(seconds) {
  return new Date(seconds * 1000).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
}

/**
 * Lets the user choose a file.
 * @param {string} accept
 * @param {(file: File) => unknown} use
 * @param {boolean} isFromCamera A phone then opens its camera at once.
 */
export function chooseFile(accept, use, isFromCamera = false) {
  const picker = element("input", { type: "file", accept });
  if (isFromCamera) picker.setAttribute("capture", "environment");
  picker.onchange = () => picker.files?.[0] && use(picker.files[0]);
  picker.click();
}

/**
 * Returns the bytes of a text file of up to 1 MiB, for the server to decode.
 * @param {File} file
 */
export async function base64Of(file) {
  if (file.size > 1 << 20) throw new Error(`${file.name} is larger than the limit of 1 MiB.`);
  const bytes = new Uint8Array(await file.arrayBuffer());
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

/** @param {unknown} error */
export function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}

/**
 * Safari reports the Enter that ends a word in an input method as a key press, and only its code differs.
 * @param {KeyboardEvent} event
 */
export function endsComposedWord(event) {
  return event.key === "Enter" && event.keyCode === 229 && !event.isComposing;
}
