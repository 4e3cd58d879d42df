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
   * @param {Form} form
   * @param {string} subject Tells this thing from others, wherever the player goes.
   */
  constructor(form, subject) {
    this.#prefix = `draft.${account()}.${subject}`;
    this.#bases = new Map(form.fields.map(({ name, value }) => [name, forThisTab.get(this.#baseKey(name), value)]));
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
  }

  /** @param {FormField} field */
  discard({ name }) {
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
