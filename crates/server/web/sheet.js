// The form of one room, exit, object or monster. What is typed but not saved lasts through moves and reloads.

/** @import { Form, Value } from "./protocol.js" */
/** @import { Attempt, Control } from "./fields.js" */
import { ask } from "./connection.js";
import { button, byId, element, messageOf } from "./dom.js";
import { fieldControl, labelOf, rank, textOf } from "./fields.js";
import { forThisTab } from "./storage.js";

/** What is on show, to leave it alone while it is still right. */
let shown = "";

/** @param {Value} value */
function comparable(value) {
  return textOf(value).trimEnd() || (value === "default" ? "\0default" : "");
}

export function clearSheet() {
  shown = "";
  byId("sheet").replaceChildren();
}

/** @param {Form} form @param {number} room @param {Attempt} attempt @param {(command: string) => void} act */
export function showSheet(form, room, attempt, act) {
  const sheet = byId("sheet");
  if (shown === JSON.stringify([room, form])) return;
  shown = JSON.stringify([room, form]);
  const place = ["room", "exit"].includes(form.kind) ? room : "";
  const draftKey = (/** @type {string} */ name) => `draft.${place}.${form.target}.${name}`;
  const controls = form.fields
    .filter((field) => field.input !== "action")
    .map((field) => fieldControl(form, field, forThisTab.get(draftKey(field.name), textOf(field.value)), attempt));
  const isChanged = (/** @type {Control} */ control) => comparable(control.value()) !== comparable(control.field.value);
  const discard = button("Discard", () => {
    for (const { field } of controls) forThisTab.set(draftKey(field.name), null);
    shown = "";
    showSheet(form, room, attempt, act);
  });
  const keepDrafts = () => {
    for (const control of controls) forThisTab.set(draftKey(control.field.name), isChanged(control) ? control.input.value : null);
    discard.hidden = !controls.some(isChanged);
  };
  const save = async () => {
    // A target is known by its name, so that changes last.
    const changed = controls.filter(isChanged).sort((one, other) => Number(one.field.name === "name") - Number(other.field.name === "name"));
    for (const { field, input, value } of changed) {
      await ask("set", { room, target: form.target, field: field.name, value: value() }).catch((error) => {
        input.closest("details")?.setAttribute("open", "");
        input.focus();
        throw new Error(`${labelOf(field)} is not saved.\n${messageOf(error)}`);
      });
      field.value = value();
      keepDrafts();
    }
    return changed.length > 0 ? `Saved: ${changed.map(({ field }) => labelOf(field)).join(", ")}.` : "Nothing has changed.";
  };

  const ranked = [...controls].sort((one, other) => rank(one.field) - rank(other.field));
  const elements = (/** @type {boolean} */ first) => ranked.filter(({ field }) => rank(field) >= 0 === first).map((control) => control.element);
  const more = element("details", { open: sheet.querySelector("details")?.open ?? false }, element("summary", {}, "More settings"), ...elements(false));
  const look = form.kind === "room" ? "look" : ["object", "monster"].includes(form.kind) && `look ${form.title}`;
  const made = element(
    "form",
    { oninput: keepDrafts, onchange: keepDrafts, noValidate: true },
    element("h2", {}, form.title, " ", element("small", {}, form.kind)),
    ...elements(true),
    elements(false).length > 0 && more,
    element(
      "div",
      { className: "buttons save" },
      element("button", { className: "primary", id: "save" }, "Save"),
      look !== false && button("Look at it", () => act(look)),
      discard,
    ),
  );
  made.onsubmit = (event) => {
    event.preventDefault();
    attempt(save);
  };
  made.onkeydown = (event) => {
    if (!(event.ctrlKey || event.metaKey) || !["s", "Enter"].includes(event.key)) return;
    event.preventDefault();
    attempt(save);
  };
  keepDrafts();
  const focused = sheet.contains(document.activeElement) ? document.activeElement : null;
  const scrollTop = sheet.querySelector(".editor")?.scrollTop;
  sheet.replaceChildren(made);
  made.querySelector(".editor")?.scrollTo({ top: scrollTop });
  const again = focused && (document.getElementById(focused.id) ?? byId("save"));
  again?.focus({ preventScroll: true });
  if (again instanceof HTMLTextAreaElement && focused instanceof HTMLTextAreaElement) again.setSelectionRange(focused.selectionStart, focused.selectionEnd);
}
