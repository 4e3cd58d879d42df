// The form of one room, exit, object or monster.

/** @import { Form, FormTarget, MediaRow, Saved } from "../net/types.js" */
/** @import { Attempt, Control } from "./fields.js" */
import { button, byId, element } from "../common/dom.js";
import { writing } from "../common/language.js";
import { ask } from "../net/connection.js";
import { previewAndDelete } from "./deleting.js";
import { Drafts, isChanged } from "./drafts.js";
import { differingPart } from "./editor.js";
import { editors, fieldControl, textOf } from "./fields.js";
import { rank } from "./layout.js";
import { askForRule, takesRules } from "./rules.js";

/**
 * What a form needs of the Build panel around it.
 * @typedef {object} Panel
 * @property {Attempt} attempt
 * @property {(command: string) => void} tap Types a command that the player has tapped.
 * @property {(target: FormTarget | undefined) => void} follow Opens a renamed thing, or closes a deleted one.
 */

/** The form that is on show, as JSON, so that it is left alone while it is still right. */
let shown = "";
/** Which thing that form is of. Its editors are kept for as long as this stays the same. */
let shownSubject = "";
/** @type {Control[]} */
let shownControls = [];

export function clearSheet() {
  shown = "";
  shownSubject = "";
  shownControls = [];
  for (const editor of editors.values()) editor.destroy();
  editors.clear();
  byId("sheet").replaceChildren();
}

/**
 * Returns whether a form's target means another thing once the player has moved.
 * @param {Form} form
 */
function dependsOnRoom({ target }) {
  return /^(room|area|exit (?!.* of ").*)$/.test(target);
}

/**
 * Shows what a field holds now, below the draft that was begun on something else.
 * @param {Control} control
 * @param {Drafts} drafts
 */
function showClash({ field, element: fieldElement, input }, drafts) {
  /** @param {string} text What the control is to hold. */
  function settle(text) {
    clash.remove();
    drafts.rebase(field);
    input.value = text;
    input.dispatchEvent(new Event("input", { bubbles: true }));
    input.focus();
  }

  const keepMine = button("Keep mine", () => settle(input.value), "small");
  const takeTheirs = button("Take theirs", () => settle(textOf(field.value)), "small");
  const clash = element(
    "div",
    { className: "clash", role: "group", ariaLabel: `The other version of ${field.label}` },
    element("p", { className: "problem" }, "While you were writing, this was saved here:"),
    element("pre", { tabIndex: 0 }, textOf(field.value) || "(nothing)"),
    element("div", { className: "buttons" }, keepMine, takeTheirs),
  );
  fieldElement.append(clash);
}

/**
 * If the server has saved nothing, goes to the field that is the cause, and throws the reason.
 * @param {Saved} saved
 * @param {Control[]} changed
 */
function throwIfUnsaved({ fault, clashes }, changed) {
  const faulty = changed.find(({ field }) => field.name === (fault ?? clashes?.[0])?.field);
  faulty?.input.closest("details")?.setAttribute("open", "");
  faulty?.input.focus();
  if (clashes) {
    throw new Error(
      "Nothing is saved: someone else has changed this meanwhile. Both versions are shown, for you to choose.",
    );
  }
  if (fault) {
    const others = changed.length > 1 ? ", and so nothing is" : "";
    throw new Error(`${faulty?.field.label ?? "It"} is not saved${others}.\n${fault.message}`);
  }
}

/**
 * Returns the fields that a newcomer wants first, and then the others under "More settings".
 * @param {Control[]} controls
 * @param {boolean} isMoreOpen
 */
function arranged(controls, isMoreOpen) {
  /** @param {Control} control */
  function comesFirst({ field, input }) {
    // One script editor is enough to start with.
    const isSpareEditor = field.input === "code" && input.value === "" && editors.has("lua");
    // English and Finnish names have no gender.
    const isNeedless = field.name === "gender" && /^(en|fi)\b/.test(writing().lang);
    return rank(field) >= 0 && !isSpareEditor && !isNeedless;
  }

  const ranked = controls.toSorted((one, other) => rank(one.field) - rank(other.field));
  const first = ranked.filter(comesFirst).map((control) => control.element);
  const others = ranked.filter((control) => !comesFirst(control)).map((control) => control.element);
  if (others.length === 0) return first;
  return [...first, element("details", { open: isMoreOpen }, element("summary", {}, "More settings"), ...others)];
}

/** Notes the scrolling, the focus and the cursor, and returns what puts them back after the form is drawn again. */
function rememberPlace() {
  const focused = byId("sheet").contains(document.activeElement) ? document.activeElement : null;
  const name = shownControls.find(({ input }) => input.contains(focused))?.field.name;
  const restoreEditors = [...editors.values()].map((editor) => editor.keepPlace());
  const { scrollTop } = byId("build-page");
  return () => {
    for (const restore of restoreEditors) restore();
    byId("build-page").scrollTop = scrollTop;
    if (!focused) return;
    const again = shownControls.find(({ field }) => field.name === name)?.input ?? byId("save");
    again.focus({ preventScroll: true });
    if (hasCaret(focused) && hasCaret(again)) {
      const { from, oldEnd, newEnd } = differingPart(focused.value, again.value);
      const moved = (/** @type {number} */ at) => (at <= from ? at : Math.max(at, oldEnd) + newEnd - oldEnd);
      again.setSelectionRange(moved(focused.selectionStart ?? 0), moved(focused.selectionEnd ?? 0));
    }
  };
}

/**
 * @param {Element} input
 * @returns {input is HTMLInputElement | HTMLTextAreaElement}
 */
function hasCaret(input) {
  return input instanceof HTMLTextAreaElement || (input instanceof HTMLInputElement && input.type === "text");
}

/**
 * The server trims the end of a text. What is on show keeps its end, since the builder is about to type there.
 * @param {string} name
 * @param {string} text
 */
function asOnShow(name, text) {
  const onShow = shownControls.find(({ field }) => field.name === name)?.input.value;
  return onShow?.trimEnd() === text.trimEnd() ? onShow : text;
}

/**
 * Naming a key does nothing until the door is locked, so the field that locks it follows. The builder can set it back.
 * @param {Control[]} controls
 */
function lockWithKey(controls) {
  const inputOf = (/** @type {string} */ name) => controls.find(({ field }) => field.name === name)?.input;
  for (const [key, state, locked] of [["lock", "starts", "locked"], ["key", "kind", "key"]]) {
    const keyInput = inputOf(key);
    const stateInput = inputOf(state);
    let hadKey = keyInput?.value !== "";
    keyInput?.addEventListener("input", () => {
      const hasKey = keyInput.value.trim() !== "";
      if (stateInput && hasKey && !hadKey && ["open", "closed"].includes(stateInput.value)) stateInput.value = locked;
      if (stateInput && !hasKey && stateInput.value === locked) stateInput.value = "open";
      hadKey = hasKey;
    });
  }
}

/** @param {Control[]} controls */
function showCaptionWithPicture(controls) {
  const [picture, caption] = ["picture", "caption"].map((name) => controls.find(({ field }) => field.name === name));
  if (!picture || !caption) return;
  const show = () => (caption.element.hidden = picture.input.value === "" && caption.input.value === "");
  picture.input.addEventListener("input", show);
  show();
}

/**
 * Puts a file that has just been uploaded into its field, and saves the form. The form may have been drawn again
 * meanwhile. If the builder has gone on to another, the file simply stays among the area's.
 * @param {Form} form
 * @param {string} name
 * @param {MediaRow} uploaded
 */
function saveUploaded(form, name, uploaded) {
  if (shownSubject !== form.id) return;
  shownControls.find(({ field }) => field.name === name)?.picker?.add(uploaded);
  byId("sheet").querySelector("form")?.requestSubmit();
}

/** One drawing of a form, with what its buttons do. */
class Sheet {
  #form;
  #room;
  #panel;
  /** @type {Drafts} */
  #drafts;
  #controls;
  #discardButton = button("Discard", () => this.#discard());

  /**
   * @param {Form} form
   * @param {number} room
   * @param {Panel} panel
   */
  constructor(form, room, panel) {
    this.#form = form;
    this.#room = room;
    this.#panel = panel;
    this.#drafts = new Drafts(form);
    const whole = { ...form, fields: this.#drafts.fields };
    this.#controls = whole.fields.map((field) => {
      const text = asOnShow(field.name, this.#drafts.textFor(field));
      return fieldControl(whole, field, text, panel.attempt, (uploaded) => saveUploaded(form, field.name, uploaded));
    });
    shownControls = this.#controls;
    lockWithKey(this.#controls);
    showCaptionWithPicture(this.#controls);
    for (const control of this.#controls.filter(isChanged)) {
      if (this.#drafts.clashes(control.field)) showClash(control, this.#drafts);
    }
    this.#keepDrafts();
  }

  /** @param {boolean} isMoreOpen */
  element(isMoreOpen) {
    const heading = element("h2", {}, this.#form.title, " ", element("small", {}, this.#form.kind));
    const script = this.#controls.find(({ field }) => field.name === "lua");
    const made = element(
      "form",
      { noValidate: true },
      heading,
      ...arranged(this.#controls, isMoreOpen),
      this.#buttons(),
    );
    if (script && takesRules(this.#form)) script.element.before(this.#ruleButton(script));
    made.oninput = () => this.#keepDrafts();
    made.onchange = () => this.#keepDrafts();
    made.onsubmit = (event) => {
      event.preventDefault();
      this.#panel.attempt(() => this.#save());
    };
    made.onkeydown = (event) => {
      if (!(event.ctrlKey || event.metaKey) || !["s", "Enter"].includes(event.key)) return;
      event.preventDefault();
      made.requestSubmit();
    };
    return made;
  }

  /** @param {Control} script */
  #ruleButton({ input }) {
    const addRule = async () => {
      const lua = await askForRule(this.#form, input.value);
      if (lua === undefined) return;
      // The form may have been drawn again meanwhile, and its editor outlives that.
      input.value = `${input.value.trimEnd()}\n\n${lua}\n`.trimStart();
      byId("sheet").querySelector("form")?.requestSubmit();
    };
    const help = element("span", { className: "help" }, " Make something happen, without writing a script.");
    return element("p", { className: "add-rule" }, button("Add a rule", addRule), help);
  }

  #buttons() {
    const { target, kind, title } = this.#form;
    const look = target === "room" ? "look" : ["object", "monster"].includes(kind) && `look ${title}`;
    return element(
      "div",
      { className: "buttons save" },
      element("button", { className: "primary", id: "save" }, "Save"),
      look !== false && button("Look at it", () => this.#panel.tap(look)),
      this.#discardButton,
      kind !== "global" && button("Delete", () => this.#panel.attempt(() => this.#delete()), "delete"),
    );
  }

  #keepDrafts() {
    for (const control of this.#controls) this.#drafts.keep(control);
    this.#discardButton.hidden = !this.#controls.some(isChanged);
  }

  #discard() {
    const labels = this.#controls.filter(isChanged).map(({ field }) => field.label);
    if (!confirm(`Throw away what you have changed in ${labels.join(", ")}?`)) return;
    for (const { field } of this.#controls) this.#drafts.discard(field);
    shown = "";
    showSheet(this.#form, this.#room, this.#panel);
  }

  async #save() {
    const changed = this.#controls.filter(isChanged);
    if (changed.length === 0) return "Nothing has changed.";
    const fields = changed.map(({ field, value }) => ({
      field: field.name,
      value: value(),
      based_on: this.#drafts.baseOf(field),
    }));
    const room = dependsOnRoom(this.#form) ? this.#room : null;
    const saved = await ask("save", { room, target: this.#form.target, fields });
    throwIfUnsaved(saved, changed);
    for (const [at, { field }] of changed.entries()) {
      field.value = fields[at].value;
      this.#drafts.rebase(field);
    }
    this.#keepDrafts();
    if (saved.renamed) this.#panel.follow(saved.renamed);
    return `Saved: ${changed.map(({ field }) => field.label).join(", ")}.`;
  }

  async #delete() {
    const deleted = await previewAndDelete(this.#form.target);
    if (!deleted) return "";
    this.#panel.follow(undefined);
    return `Deleted the ${this.#form.kind} ${this.#form.title}.`;
  }
}

/**
 * @param {Form} form
 * @param {number} room The id of the room that the player is in.
 * @param {Panel} panel
 */
export function showSheet(form, room, panel) {
  const wanted = JSON.stringify([room, form]);
  if (shown === wanted) return;
  const sheet = byId("sheet");
  const isMoreOpen = sheet.querySelector("details")?.open ?? false;
  if (form.id !== shownSubject) clearSheet();
  shown = wanted;
  shownSubject = form.id;
  const restorePlace = rememberPlace();
  // The old form must not hear its editors being given their new text.
  Object.assign(sheet.querySelector("form") ?? {}, { oninput: null, onchange: null });
  sheet.replaceChildren(new Sheet(form, room, panel).element(isMoreOpen));
  restorePlace();
}
