// The fields of a form in plain words. `set` and the menus keep their short names.

/** @import { Field } from "../net/protocol.js" */
import { capitalised } from "../common/dom.js";

/** The fields that a newcomer wants first, in their order. @type {Record<string, string | undefined>} */
const FIRST = {
  name: "Name", primary: "Description", self: "Description", examine: "Description", line: "In the room", kind: "Kind", key: "Key",
  alias: "Other word", door: "Game", entrance: "Entrance", closed: "Closed to visitors", lua: "Lua script", code: "MDL script", book: "Personality",
};
/** @type {Record<string, string | undefined>} */
const OTHERS = {
  title: "Longer title", nameprint: "Words before the name", secondary: "Second description", which: "Description shown", magic: "Magic object",
  trapchance: "Chance of falling", dropto: "Dropped things land in", dropped: "Text on dropping", bounced: "Text where it lands", noise: "Background noise",
  noise2: "Rare noise", exitfail: "Text for a barred way", view1: "First room in view", view1text: "Where those people are", view2: "Second room in view",
  view2text: "Where the others are", aliases: "Other names", closable: "Opens and closes", lock: "Locked with", reqalias: "Only the other word works",
  reqverb: "Typed without “go”", autolook: "Look on arrival", success: "Text on passing", fail: "Text when barred", goin: "Others see on leaving",
  comeout: "Others see on arriving", hidden: "Text on finding it", exp: "Experience", sticky: "Fixed in place", homedesc: "Description at home",
  getneeds: "Needed to pick it up", getsuccess: "Text on picking it up", getfail: "Text if it cannot be picked up", useneeds: "Needed to use it",
  useplace: "Usable only in", usesuccess: "Text on using it", usefail: "Text if using it fails", extra1: "Text for the victim", extra2: "Text for onlookers",
  light: "Gives light", stack: "Forms heaps", bound: "Stays in its area", keep: "Kept on quitting", runnable: "The MDL may run", privileged: "The MDL has privileges",
  control: "Scripts may control it", spellmode: "Reaches everywhere", newplayer: "Welcome for new players",
};
/** The kind of thing that a field names. @type {Record<string, string | undefined>} */
export const NAMED_KINDS = {
  key: "object", lock: "object", magic: "object", getneeds: "object", useneeds: "object", spell: "spell",
  dropto: "room", view1: "room", view2: "room", home: "room", useplace: "room", entrance: "room",
};

/** Its place among the first fields, or -1. Details follow the description. @param {Field} field */
export function rank(field) {
  return Object.keys(FIRST).indexOf(field.name.startsWith("detail ") ? "primary" : field.name);
}

/** @param {Field} field */
export function labelOf(field) {
  return FIRST[field.name] ?? OTHERS[field.name] ?? capitalised(field.name.replace(/^detail "?(.*?)"?$/, "Detail: $1"));
}
