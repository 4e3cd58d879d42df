// Which fields a form shows first, and which of them name another thing.

/** @import { FormField } from "../net/types.js" */

/** The fields that a newcomer wants first, in their order. The others lie under "More settings". */
const FIRST = [
  ..."name gender primary self examine picture caption sound line container closable lock starts startsin".split(" "),
  ..."kind key alias door ending entrance closed language lua code book".split(" "),
];

/**
 * The kind of thing that a field names.
 * @type {Record<string, string | undefined>}
 */
export const NAMED_KINDS = {
  key: "object",
  lock: "object",
  magic: "object",
  getneeds: "object",
  useneeds: "object",
  spell: "spell",
  dropto: "room",
  view1: "room",
  view2: "room",
  home: "room",
  useplace: "room",
  entrance: "room",
};

/**
 * Returns a field's place among the first ones, or -1. A room's details follow its description.
 * @param {FormField} field
 */
export function rank(field) {
  return FIRST.indexOf(field.name.startsWith("detail ") ? "primary" : field.name);
}
