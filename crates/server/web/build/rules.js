// "Add a rule": someone who knows no Lua says when, if and then, and the page writes the script.

/** @import { Form, MediaKind, Plan } from "../net/types.js" */
/** @import { Part, Rule } from "./rule-code.js" */
import { button, byId, control, element, messageOf } from "../common/dom.js";
import { MediaPicker } from "./media-picker.js";
import { luaOf } from "./rule-code.js";

/**
 * What a picker offers: its kind, its words, and what has to be filled in for it.
 * @typedef {[kind: string, words: string, blank?: keyof typeof BLANKS]} Choice
 */

const dialog = /** @type {HTMLDialogElement} */ (byId("rule"));
/** @type {Plan} */
let plan;
/**
 * This is the area of the thing that the rule is for, with its pictures and sounds.
 * @type {Pick<Form, "area" | "media">}
 */
let files;

/** @param {string} kind */
function namesOf(kind) {
  return plan.things.filter((thing) => thing.kind === kind).map(({ title, name }) => new Option(title, name));
}

function exits() {
  const rooms = plan.things.filter(({ kind }) => kind === "room");
  return plan.rooms.flatMap(({ id, name, exits }) => {
    const key = rooms.find((room) => room.id === `room ${id}`)?.name ?? name;
    return exits.map(({ direction }) => new Option(`${direction} from ${name}`, `${key}\n${direction}`));
  });
}

/**
 * @param {string} label
 * @param {HTMLOptionElement[]} options
 */
function picker(label, options) {
  const none = options.length === 0 ? [new Option("This area has none yet", "")] : [];
  return element("select", { ariaLabel: label, required: true }, ...none, ...options);
}

/**
 * @param {string} label
 * @param {Record<string, unknown>} properties
 */
function box(label, properties = {}) {
  return element("input", { ariaLabel: label, placeholder: label, required: true, autocomplete: "off", ...properties });
}

/**
 * @param {MediaKind} kind
 * @param {string} captionLabel
 */
function fileBlank(kind, captionLabel) {
  const options = { ...files, kind, chosen: "", noneLabel: `Choose a ${kind}…` };
  const made = new MediaPicker(options, (uploaded) => files.media.push(uploaded));
  Object.assign(made.select, { ariaLabel: `The ${kind}`, required: true });
  return [made.element, box(captionLabel, { maxLength: 300, required: false })];
}

const BLANKS = {
  verb: () => box("The verb", { placeholder: "pull, tug", autocapitalize: "off", maxLength: 80 }),
  line: () => box("What they type", { placeholder: "pull lever, push lever", autocapitalize: "off", maxLength: 150 }),
  text: () => box("The words", { maxLength: 2000 }),
  lastWords: () => box("The last words", { maxLength: 2000, required: false }),
  flag: () => {
    const made = box("The flag’s name", { autocapitalize: "off", maxLength: 40 });
    made.setAttribute("list", "flag-names");
    return made;
  },
  seconds: () => box("Seconds", { type: "number", value: "10", min: "0", max: "86400" }),
  points: () => box("Points", { type: "number", value: "5", min: "-1000000", max: "1000000" }),
  object: () => picker("The object", namesOf("object")),
  monster: () => picker("The monster", namesOf("monster")),
  room: () => picker("The room", namesOf("room")),
  exit: () => picker("The exit", exits()),
  picture: () => fileBlank("picture", "What it shows, in words"),
  sound: () => fileBlank("sound", "What it sounds like, in words"),
};

/** @type {Record<string, Choice[] | undefined>} */
const WHEN = {
  object: [
    ["verb", "A player does this to it", "verb"],
    ["get", "A player takes it"],
    ["use", "A player uses it"],
    ["gives", "A player gives it to", "monster"],
    ["later", "Seconds pass after it is taken", "seconds"],
  ],
  monster: [
    ["verb", "A player does this to it", "verb"],
    ["given", "A player gives it", "object"],
    ["enter", "A player comes in"],
    ["later", "Seconds pass after a player comes in", "seconds"],
  ],
  room: [
    ["enter", "A player comes in"],
    ["verb", "A player types", "line"],
    ["later", "Seconds pass after a player comes in", "seconds"],
  ],
  area: [
    ["enter", "A player begins"],
    ["verb", "A player types", "line"],
    ["later", "Seconds pass after a player begins", "seconds"],
  ],
};

/** @type {Choice[]} */
const CONDITIONS = [
  ["holding", "The player has", "object"],
  ["lacking", "The player does not have", "object"],
  ["flagged", "This flag is set", "flag"],
  ["unflagged", "This flag is not set", "flag"],
  ["first", "It is the first time"],
];

/** @type {Choice[]} */
const ACTIONS = [
  ["say", "Say", "text"],
  ["refuse", "Refuse, and say", "text"],
  ["picture", "Show a picture", "picture"],
  ["sound", "Play a sound", "sound"],
  ["reveal", "Show a hidden exit", "exit"],
  ["open", "Open an exit", "exit"],
  ["lock", "Lock an exit", "exit"],
  ["move", "Move the player to", "room"],
  ["give", "Give the player", "object"],
  ["take", "Take from the player", "object"],
  ["set", "Set a flag", "flag"],
  ["clear", "Clear a flag", "flag"],
  ["award", "Award points", "points"],
  ["win", "End the game as won", "lastWords"],
  ["lose", "End the game as lost", "lastWords"],
];

/**
 * Adds a picker with its blank to one of the dialog's three lists.
 * @param {string} list
 * @param {string} label
 * @param {Choice[]} choices
 */
function addRow(list, label, choices) {
  const kinds = element("select", { ariaLabel: label }, ...choices.map(([kind, words]) => new Option(words, kind)));
  const blank = element("div");
  const row = element("li", {}, kinds, blank);
  const remove = () => {
    row.remove();
    byId("rule-form").dispatchEvent(new Event("input"));
  };
  if (list !== "rule-when") row.append(Object.assign(button("✕", remove, "name"), { ariaLabel: "Remove this line" }));
  kinds.onchange = () => {
    const [, , wanted] = choices[kinds.selectedIndex];
    blank.replaceChildren(...(wanted ? [BLANKS[wanted]()].flat() : []));
    byId("rule-form").dispatchEvent(new Event("input"));
  };
  byId(list).append(row);
  kinds.dispatchEvent(new Event("change"));
  return kinds;
}

/**
 * @param {string} list
 * @returns {Part[]}
 */
function partsIn(list) {
  return [...byId(list).children].map((row) => {
    const controls = /** @type {NodeListOf<HTMLInputElement>} */ (row.querySelectorAll("select, input"));
    const [kind, ...values] = [...controls].map(({ value }) => value);
    return { kind, values };
  });
}

/**
 * @param {string} subject
 * @returns {Rule}
 */
function ruleInDialog(subject) {
  const [when] = partsIn("rule-when");
  const otherwise = control("rule-otherwise").value;
  return { subject, when, conditions: partsIn("rule-if"), otherwise, actions: partsIn("rule-then") };
}

/** @param {Form} form */
export function takesRules(form) {
  return WHEN[form.kind] !== undefined && form.fields.some(({ name }) => name === "lua");
}

/** @param {Plan} given The area whose things the pickers offer. */
export function offerInRules(given) {
  plan = given;
}

/**
 * Opens the dialog. The promise gives the rule's Lua, or undefined if the builder closes it.
 * @param {Form} form
 * @param {string} source The thing's script as it is now.
 * @returns {Promise<string | undefined>}
 */
export function askForRule({ kind, title, area, media }, source) {
  files = { area, media: [...media] };
  const form = /** @type {HTMLFormElement} */ (byId("rule-form"));
  form.reset();
  form.oninput = null;
  byId("rule-title").textContent = `A rule for ${title}`;
  byId("flag-names").replaceChildren(...plan.flags.map((name) => new Option(name)));
  for (const list of ["rule-when", "rule-if", "rule-then"]) byId(list).replaceChildren();
  addRow("rule-when", "When", WHEN[kind] ?? []);
  addRow("rule-then", "Then", ACTIONS);
  byId("rule-add-if").onclick = () => addRow("rule-if", "If", CONDITIONS).focus();
  byId("rule-add-then").onclick = () => addRow("rule-then", "Then", ACTIONS).focus();
  byId("rule-close").onclick = () => dialog.close();
  const written = () => {
    const rule = ruleInDialog(kind);
    byId("rule-else").hidden = rule.conditions.length === 0;
    if (rule.actions.length === 0) throw new Error("Add something that happens.");
    return luaOf(rule, source);
  };
  form.oninput = () => {
    try {
      byId("rule-lua").textContent = written();
    } catch (error) {
      byId("rule-lua").textContent = `-- ${messageOf(error)}`;
    }
  };
  form.dispatchEvent(new Event("input"));
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => resolve(undefined);
    form.onsubmit = (event) => {
      event.preventDefault();
      const preview = byId("rule-lua");
      if (preview.textContent?.startsWith("--")) return preview.closest("details")?.setAttribute("open", "");
      resolve(written());
      dialog.close();
    };
  });
}
