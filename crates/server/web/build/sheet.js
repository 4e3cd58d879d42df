// The form of one room, exit, object or monster. What is typed but not saved lasts through moves and reloads.

/** @import { Form, Saved, Value } from "../net/protocol.js" */
/** @import { Attempt, Control } from "./fields.js" */
import { account, ask } from "../net/connection.js";
import { button, byId, element } from "../common/dom.js";
import { editors, fieldControl, textOf } from "./fields.js";
import { labelOf, rank } from "./labels.js";
import { forThisTab } from "../common/storage.js";

/** What is on show, to leave it alone while it is still right. */
let shown = "";
let shownThing = "";

/** @param {Value} value */
function comparable(value) {
  return textOf(value).trimEnd() || (value === "default" ? "\0default" : "");
}

export function clearSheet() {
  shown = shownThing = "";
  for (const editor of editors.values()) editor.destroy();
  editors.clear();
  byId("sheet").replaceChildren();
}

/** Shows what a field holds now, below the draft that was begun on something else. @param {Control} control @param {(isMineKept: boolean) => void} settle */
function showClash({ field, element: whole, input }, settle) {
  const choice = (/** @type {string} */ label, /** @type {boolean} */ isMineKept) =>
    button(label, () => {
      clash.remove();
      settle(isMineKept);
      input.focus();
    }, "small");
  const clash = element(
    "div",
    { className: "clash", role: "group", ariaLabel: `The other version of ${labelOf(field)}` },
    element("p", { className: "problem" }, "While you were writing, this was saved here:"),
    element("pre", { tabIndex: 0 }, textOf(field.value) || "(nothing)"),
    element("div", { className: "buttons" }, choice("Keep mine", true), choice("Take theirs", false)),
  );
  whole.append(clash);
}

/** @param {Form} form @param {number} room @param {{ attempt: Attempt, act: (command: string) => void, onRenamed: (name: string) => void, onDeleted: () => void }} panel */
export function showSheet(form, room, panel) {
  const { attempt, act, onRenamed, onDeleted } = panel;
  const sheet = byId("sheet");
  if (shown === JSON.stringify([room, form])) return;
  const place = /^(room|area|exit (?!.* of ").*)$/.test(form.target) ? room : "";
  const focused = sheet.contains(document.activeElement) ? document.activeElement : null;
  const isMoreOpen = sheet.querySelector("details")?.open ?? false;
  if (shownThing !== `${place}.${form.target}`) clearSheet();
  [shown, shownThing] = [JSON.stringify([room, form]), `${place}.${form.target}`];
  const places = [...editors.values()].map((editor) => editor.keepPlace());
  // The old form must not hear its editors being given their new text.
  Object.assign(sheet.querySelector("form") ?? {}, { oninput: null, onchange: null });
  const scrollTop = byId("build-page").scrollTop;
  const draftKey = (/** @type {string} */ name) => `draft.${account()}.${place}.${form.target}.${name}`;
  /** What each field held when its draft was begun. */
  const bases = new Map(form.fields.map(({ name, value }) => [name, forThisTab.get(`base.${draftKey(name)}`, value)]));
  const controls = form.fields
    .filter((field) => field.input !== "action")
    .map((field) => fieldControl(form, field, forThisTab.get(draftKey(field.name), textOf(field.value)), attempt));
  const isChanged = (/** @type {Control} */ control) => comparable(control.value()) !== comparable(control.field.value);
  const discard = button("Discard", () => {
    for (const { field } of controls) for (const key of [draftKey(field.name), `base.${draftKey(field.name)}`]) forThisTab.set(key, null);
    shown = "";
    showSheet(form, room, panel);
  });
  const keepDrafts = () => {
    for (const control of controls) {
      const { name, value } = control.field;
      if (!isChanged(control)) bases.set(name, value);
      forThisTab.set(draftKey(name), isChanged(control) ? control.input.value : null);
      forThisTab.set(`base.${draftKey(name)}`, isChanged(control) ? bases.get(name) : null);
    }
    discard.hidden = !controls.some(isChanged);
  };
  const save = async () => {
    const changed = controls.filter(isChanged);
    if (changed.length === 0) return "Nothing has changed.";
    const fields = changed.map(({ field, value }) => ({ field: field.name, value: value(), based_on: bases.get(field.name) }));
    /** @type {Saved} */
    const { fault, clashes } = await ask("save", { room: place === "" ? null : room, target: form.target, fields });
    const faulty = changed.find(({ field }) => field.name === (fault ?? clashes?.[0])?.field);
    faulty?.input.closest("details")?.setAttribute("open", "");
    faulty?.input.focus();
    if (clashes) throw new Error("Nothing is saved: someone else has changed this meanwhile. Both versions are shown, for you to choose.");
    if (fault) throw new Error(`${faulty ? labelOf(faulty.field) : "It"} is not saved${changed.length > 1 ? ", and so nothing is" : ""}.\n${fault.message}`);
    for (const [at, { field }] of changed.entries()) bases.set(field.name, (field.value = fields[at].value));
    keepDrafts();
    const name = changed.find(({ field }) => field.name === "name");
    if (name) onRenamed(name.input.value);
    return `Saved: ${changed.map(({ field }) => labelOf(field)).join(", ")}.`;
  };

  for (const control of controls.filter(isChanged)) {
    const { name, value } = control.field;
    if (JSON.stringify(bases.get(name)) === JSON.stringify(value)) continue;
    showClash(control, (isMineKept) => {
      bases.set(name, value);
      if (!isMineKept) control.input.value = textOf(value);
      control.input.dispatchEvent(new Event("input", { bubbles: true }));
    });
  }

  const ranked = [...controls].sort((one, other) => rank(one.field) - rank(other.field));
  // One script editor is enough to start with.
  const isSpare = (/** @type {Control} */ { field, input }) => field.input === "code" && input.value === "" && editors.has("lua");
  const elements = (/** @type {boolean} */ first) => ranked.filter((control) => (rank(control.field) >= 0 && !isSpare(control)) === first).map((control) => control.element);
  const more = element("details", { open: isMoreOpen }, element("summary", {}, "More settings"), ...elements(false));
  const look = form.target === "room" ? "look" : ["object", "monster"].includes(form.kind) && `look ${form.title}`;
  const remove = async () => {
    if (!confirm(`Delete the ${form.kind} ${form.title}? History and undo can bring it back.`)) return "";
    await ask("delete", { target: form.target });
    onDeleted();
    return `Deleted the ${form.kind} ${form.title}.`;
  };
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
      !["area", "global"].includes(form.kind) && button("Delete", () => attempt(remove), "delete"),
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
  sheet.replaceChildren(made);
  for (const restore of places) restore();
  byId("build-page").scrollTop = scrollTop;
  const again = focused && (focused.closest("code-editor") ? /** @type {HTMLElement} */ (focused.closest("code-editor")) : (document.getElementById(focused.id) ?? byId("save")));
  again?.focus({ preventScroll: true });
  if (again instanceof HTMLTextAreaElement && focused instanceof HTMLTextAreaElement) again.setSelectionRange(focused.selectionStart, focused.selectionEnd);
}
