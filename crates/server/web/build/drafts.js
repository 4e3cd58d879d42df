// What has been typed into a form and not saved. It lasts through moves and reloads, and belongs to one account.

/** @import { Form, FormField, Value } from "../net/types.js" */
/** @import { Control } from "./fields.js" */
import { forThisTab } from "../common/storage.js";
import { account } from "../net/connection.js";
import { textOf } from "./fields.js";

/** @param {Value} value */
function comparable(value) {
  return textOf(value).trimEnd() || (value === "default" ? "\0default" : "");
}

/** @param {Control} control */
export function isChanged(control) {
  return comparable(control.value()) !== comparable(control.field.value);
}

export class Drafts {
  #prefix;
  /**
   * What each field held when its draft was begun.
   * @type {Map<string, Value>}
   */
  #bases;

  /**
   * The form's fields, and after them any detail that has a draft although someone has renamed or removed it.
   * @type {FormField[]}
   */
  fields;

  /** @param {Form} form */
  constructor(form) {
    this.#prefix = `draft.${account()}.${form.id}`;
    const isGone = (/** @type {FormField} */ { name }) => !form.fields.some((field) => field.name === name);
    this.fields = [...form.fields, ...this.#draftedDetails().filter(isGone)];
    this.#bases = new Map(this.fields.map(({ name, value }) => [name, forThisTab.get(this.#baseKey(name), value)]));
  }

  /** @returns {FormField[]} */
  #draftedDetails() {
    return forThisTab.get(`details.${this.#prefix}`, []);
  }

  /**
   * @param {FormField} field
   * @param {boolean} hasDraft
   */
  #noteDetail(field, hasDraft) {
    if (!field.name.startsWith("detail ")) return;
    const details = this.#draftedDetails().filter(({ name }) => name !== field.name);
    if (hasDraft) details.push({ ...field, value: "none" });
    forThisTab.set(`details.${this.#prefix}`, details.length > 0 ? details : null);
  }

  /**
   * Returns the text that a field's control starts with.
   * @param {FormField} field
   */
  textFor({ name, value }) {
    return forThisTab.get(this.#textKey(name), textOf(value));
  }

  /** @param {FormField} field */
  baseOf({ name, value }) {
    return this.#bases.get(name) ?? value;
  }

  /**
   * Returns whether someone else has saved the field since its draft was begun.
   * @param {FormField} field
   */
  clashes(field) {
    return JSON.stringify(this.baseOf(field)) !== JSON.stringify(field.value);
  }

  /**
   * Takes what the field holds now for the start of its draft.
   * @param {FormField} field
   */
  rebase({ name, value }) {
    this.#bases.set(name, value);
  }

  /** @param {Control} control */
  keep(control) {
    const { field, input } = control;
    if (!isChanged(control)) {
      this.rebase(field);
      return this.discard(field);
    }
    forThisTab.set(this.#textKey(field.name), input.value);
    forThisTab.set(this.#baseKey(field.name), this.baseOf(field));
    this.#noteDetail(field, true);
  }

  /** @param {FormField} field */
  discard(field) {
    const { name } = field;
    this.#noteDetail(field, false);
    forThisTab.set(this.#textKey(name), null);
    forThisTab.set(this.#baseKey(name), null);
  }

  /** @param {string} name */
  #textKey(name) {
    return `${this.#prefix}.${name}`;
  }

  /** @param {string} name */
  #baseKey(name) {
    return `base.${this.#textKey(name)}`;
  }
}
