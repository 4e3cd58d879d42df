// Trying an area as a game, publishing it, and giving it a link.

/** @import { LinkState, Publication, Published, Value } from "../net/types.js" */
/** @import { Attempt } from "./fields.js" */
import { button, byId, control, counted, element, messageOf } from "../common/dom.js";
import { qrCode } from "../common/qr.js";
import { siteRoot } from "../common/site.js";
import { ask, on } from "../net/connection.js";
import { textOf } from "./fields.js";
import { MediaPicker } from "./media-picker.js";

const FIELDS = ["title", "blurb", "picture", "caption", "remix"];
const dialog = /** @type {HTMLDialogElement} */ (byId("publishing"));
let area = "";
let isBusy = false;

/** @param {string} address */
function isOnlyForThisComputer(address) {
  return /^(localhost|127\.\d+\.\d+\.\d+|\[::1\])$/.test(new URL(address).hostname);
}

/**
 * The builder's own way to the server is the best guess at a guest's, unless it works only on this computer.
 * @param {LinkState} link
 */
function addressOf({ path, address }) {
  const own = new URL(`.${path}`, siteRoot).href;
  return isOnlyForThisComputer(own) && URL.canParse(address) && !isOnlyForThisComputer(address) ? address : own;
}

/** @param {() => Promise<string>} work Returns what to say. */
async function inDialog(work) {
  if (isBusy) return;
  isBusy = true;
  const status = byId("publishing-status");
  Object.assign(status, { textContent: "One moment…", className: "help" });
  try {
    Object.assign(status, { textContent: await work(), className: "added" });
  } catch (error) {
    Object.assign(status, { textContent: messageOf(error), className: "problem" });
  }
  isBusy = false;
}

/** @param {boolean} isOn */
async function switchLink(isOn) {
  await showPublication(await ask("link", { area, on: isOn }));
  byId("publication").scrollIntoView({ block: "end" });
  return isOn ? "" : "The link has ended. A new one will have another address.";
}

/** @param {HTMLInputElement} box */
async function copy(box) {
  box.select();
  // A page that is not encrypted has no clipboard.
  if (!navigator.clipboard) return "The address is selected, ready to copy.";
  await navigator.clipboard.writeText(box.value);
  return "The address is copied.";
}

/**
 * @param {LinkState} link
 * @param {string} title
 */
async function linkParts(link, title) {
  const url = addressOf(link);
  const box = element("input", { value: url, readOnly: true, ariaLabel: "The game’s address" });
  const remarks = [
    link.awaits_manager && "The link works once a manager has allowed it, on the shelf.",
    isOnlyForThisComputer(url) && "This address works only on this computer, until the host opens the world to others.",
  ];
  const buttons = [
    button("Copy", () => inDialog(() => copy(box))),
    "share" in navigator && button("Send", () => navigator.share({ title, url }).catch(() => undefined)),
    element("a", { href: url, target: "_blank", className: "button" }, "Open"),
    button("End the link", () => inDialog(() => switchLink(false)), "delete"),
  ];
  return [
    element("p", {}, "Whoever opens this address plays at once, with no account."),
    await qrCode(url),
    box,
    ...remarks.filter((remark) => remark !== false).map((remark) => element("p", { className: "warning" }, remark)),
    element("div", { className: "buttons" }, ...buttons),
  ];
}

async function withdraw() {
  await ask("unpublish", { area });
  await showPublication(await ask("publication", { area }));
  return "It is off the shelf. Players’ progress is kept, in case it comes back.";
}

/** @param {Publication} publication */
async function showPublication({ title, version, is_on_shelf, link, are_guests_allowed }) {
  const offer = are_guests_allowed ? [button("Make a link", () => inDialog(() => switchLink(true)), "primary")] : [];
  const parts = [
    element("h3", {}, `Version ${version} is on the shelf`),
    ...(link ? await linkParts(link, title) : offer),
    button("Take it off the shelf", () => inDialog(withdraw), "name help"),
  ];
  byId("publication").replaceChildren(...(is_on_shelf ? parts : []));
  byId("publish-now").textContent = is_on_shelf ? "Publish a new version" : "Publish it";
  byId("publish-now").className = is_on_shelf ? "" : "primary";
}

async function storedFields() {
  const { fields } = await ask("form", { target: `area ${area}` });
  return fields.filter(({ name }) => FIELDS.includes(name));
}

/**
 * @param {string} field
 * @returns {Value}
 */
function valueInDialog(field) {
  const box = control(`game-${field}-field`);
  if (box.type === "checkbox") return { written: box.checked ? "yes" : "no" };
  const text = box.value.replace(/\s+/g, " ").trim();
  return text === "" ? "none" : { written: text };
}

async function saveFields() {
  const all = (await storedFields()).map(({ name, value }) => ({
    field: name,
    value: valueInDialog(name),
    based_on: value,
  }));
  const fields = all.filter(({ value, based_on }) => JSON.stringify(value) !== JSON.stringify(based_on));
  if (fields.length === 0) return;
  const { fault } = await ask("save", { target: `area ${area}`, fields });
  if (fault) throw new Error(fault.message);
}

/** @param {Published} published */
function showFindings({ version, findings, failed_walks }) {
  const failures = failed_walks.map(({ id, failure }) => `The test ${id} fails at ${failure.split("\n")[0]}`);
  const items = [
    ...failures.map((failure) => element("li", { className: "problem" }, failure)),
    ...findings.map((finding) => element("li", {}, finding)),
  ];
  const list = [element("p", {}, "Worth a look:"), element("ul", {}, ...items)];
  const anyway = version === null ? [button("Publish anyway", () => inDialog(() => publish(true)))] : [];
  byId("publishing-findings").replaceChildren(...(items.length > 0 ? list : []), ...anyway);
}

/** @param {boolean} anyway */
async function publish(anyway) {
  await saveFields();
  const published = await ask("publish", { area, anyway });
  showFindings(published);
  if (published.version === null) throw new Error("Nothing was published, because a test fails.");
  await showPublication(await ask("publication", { area }));
  const hasPassed = published.walks > 0 && published.failed_walks.length === 0;
  return `Published ${published.title}.${hasPassed ? ` ${counted(published.walks, "test")} passed.` : ""}`;
}

async function offerCover() {
  const { fields, media } = await ask("form", { target: `area ${area}` });
  const chosen = textOf(fields.find(({ name }) => name === "picture")?.value ?? "none");
  const picker = new MediaPicker({ area, kind: "picture", media, chosen });
  const box = element("input", { id: "game-caption-field", maxLength: 300, autocomplete: "off" });
  const caption = element("label", { hidden: chosen === "" }, "What the picture shows, in words", box);
  picker.select.id = "game-picture-field";
  picker.select.oninput = () => (caption.hidden = picker.select.value === "");
  const label = element("label", { htmlFor: picker.select.id }, "Its picture");
  byId("game-cover").replaceChildren(element("div", {}, label, picker.element), caption);
}

/** @param {string} name */
async function openDialog(name) {
  area = name;
  await offerCover();
  for (const { name: field, value } of await storedFields()) {
    const box = control(`game-${field}-field`);
    const text = textOf(value);
    if (box.type === "checkbox") box.checked = text === "yes";
    else box.value = text;
  }
  await showPublication(await ask("publication", { area }));
  byId("publishing-findings").replaceChildren();
  byId("publishing-status").textContent = "";
  dialog.showModal();
  return "";
}

/**
 * @param {Attempt} attempt
 * @param {() => string} here Returns the name of the area that is being built.
 * @param {() => void} showStory
 */
export function startPublishing(attempt, here, showStory) {
  byId("try-it").onclick = () =>
    attempt(async () => {
      await ask("try", { area: here() });
      showStory();
      return "";
    });
  byId("open-publishing").onclick = () => attempt(() => openDialog(here()));
  byId("publishing-close").onclick = () => dialog.close();
  byId("publishing-form").onsubmit = (event) => {
    event.preventDefault();
    inDialog(() => publish(false));
  };
  dialog.onclose = () => attempt(async () => "");
  on("closed", () => dialog.close());
}
