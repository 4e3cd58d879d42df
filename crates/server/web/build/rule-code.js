// Turns a rule that was put together from pickers into plain Lua.

/**
 * One choice from a picker, with what its own pickers and boxes hold.
 * @typedef {{ kind: string, values: string[] }} Part
 */

/**
 * @typedef {object} Rule
 * @property {string} subject The kind of thing whose script it joins: `room`, `object`, `monster` or `area`.
 * @property {Part} when
 * @property {Part[]} conditions
 * @property {string} otherwise What to say if a condition does not hold.
 * @property {Part[]} actions
 */

/** @param {string} text */
function quoted(text) {
  return JSON.stringify(text.replace(/[\p{Cc}\p{Cs}]/gu, " ").trim());
}

/**
 * Gives the place in `data` of a flag that a builder has named in any words.
 * @param {string} name
 */
function flag(name) {
  return `area.data[${quoted(name.toLowerCase())}]`;
}

/**
 * An exit is chosen as its room and its direction, with a line break between them.
 * @param {string} choice
 */
function exit(choice) {
  const [room, direction] = choice.split("\n");
  return `area:room(${quoted(room)}):exit(${quoted(direction)})`;
}

/** @type {Record<string, (...values: string[]) => string>} */
const CONDITIONS = {
  holding: (object) => `player:has(${quoted(object)})`,
  lacking: (object) => `not player:has(${quoted(object)})`,
  flagged: (name) => flag(name),
  unflagged: (name) => `not ${flag(name)}`,
};

/** @type {Record<string, (...values: string[]) => string[]>} */
const ACTIONS = {
  say: (text) => [`player:tell(${quoted(text)})`],
  refuse: (text) => [`player:tell(${quoted(text)})`],
  picture: (name, caption) => [`player:show(${quoted(name)}${caption.trim() && `, ${quoted(caption)}`})`],
  sound: (name, caption) => [`player:play(${quoted(name)}${caption.trim() && `, ${quoted(caption)}`})`],
  reveal: (choice) => [`${exit(choice)}:show()`],
  open: (choice) => [`${exit(choice)}:unlock()`, `${exit(choice)}:open()`],
  lock: (choice) => [`${exit(choice)}:lock()`],
  move: (room) => [`player:move(${quoted(room)})`],
  give: (object) => [`player:give(${quoted(object)})`],
  take: (object) => [`player:take(${quoted(object)})`],
  set: (name) => [`${flag(name)} = true`],
  clear: (name) => [`${flag(name)} = nil`],
  award: (points) => [`player:award(${Math.round(Number(points)) || 0})`],
  win: (text) => [`player:finish("won"${text.trim() && `, ${quoted(text)}`})`],
  lose: (text) => [`player:finish("lost"${text.trim() && `, ${quoted(text)}`})`],
};

/**
 * Gives the patterns for words such as "pull, tug". A room's verb is a whole line, and a thing's is followed by
 * its name.
 * @param {string} words
 * @param {string} subject
 */
function patternsOf(words, subject) {
  const plain = words.toLowerCase().replace(/[[\]{}|@\s]+/g, " ");
  const verbs = plain.split(",").map((verb) => verb.trim());
  const name = subject === "object" || subject === "monster" ? " {self}" : "";
  const single = verbs.filter((verb) => /^\S+$/.test(verb));
  const longer = verbs.filter((verb) => verb.includes(" "));
  return [...(single.length > 0 ? [single.join("|")] : []), ...longer].map((verb) => verb + name);
}

/**
 * Gives a name that the script does not use yet.
 * @param {string} stem
 * @param {string} source
 */
function unusedName(stem, source) {
  let number = 1;
  while (source.includes(`${stem}${number}`)) number++;
  return `${stem}${number}`;
}

/**
 * Gives the lines inside a rule's handler.
 * @param {Rule} rule
 * @param {string} source
 * @param {boolean} canRefuse Whether the handler runs before its event, and refuses by returning a text.
 */
function bodyOf({ when, conditions, otherwise, actions }, source, canRefuse) {
  const done = `self.data.${unusedName("done", source)}`;
  const tests = conditions.map(({ kind, values }) => (kind === "first" ? `not ${done}` : CONDITIONS[kind](...values)));
  const refusal = canRefuse ? actions.find(({ kind }) => kind === "refuse") : undefined;
  const deeds = [
    ...(conditions.some(({ kind }) => kind === "first") ? [`${done} = true`] : []),
    ...actions.filter((action) => action !== refusal).flatMap(({ kind, values }) => ACTIONS[kind](...values)),
    ...(refusal ? [`return ${quoted(refusal.values[0])}`] : []),
  ];
  if (tests.length === 0) return deeds;
  // A verb that returns false leaves the line to the next rule.
  const silence = when.kind === "verb" ? ["return false"] : [];
  const alternative = otherwise.trim() === "" ? silence : [`player:tell(${quoted(otherwise)})`];
  return [
    `if ${tests.join(" and ")} then`,
    ...indented(deeds),
    ...(alternative.length > 0 ? ["else", ...indented(alternative)] : []),
    "end",
  ];
}

/** @param {string[]} lines */
function indented(lines) {
  return lines.map((line) => `  ${line}`);
}

/**
 * @param {string[]} patterns
 * @param {string[]} body
 * @param {string} source
 */
function verbLines(patterns, body, source) {
  if (patterns.length === 1) return [`verb(${quoted(patterns[0])}, function(player)`, ...indented(body), "end)"];
  const name = unusedName("rule", source);
  const verbs = patterns.map((pattern) => `verb(${quoted(pattern)}, ${name})`);
  return [`local function ${name}(player)`, ...indented(body), "end", ...verbs];
}

/**
 * @param {Rule} rule
 * @param {string[]} body
 * @param {string} source
 */
function timerLines({ subject, when }, body, source) {
  const name = quoted(unusedName("later", source));
  const event = subject === "object" ? "get" : "enter";
  return [
    `on("${event}", function(player)`,
    `  cancel(${name}, player)`,
    `  after(${Math.max(0, Number(when.values[0])) || 0}, ${name}, player)`,
    "end)",
    `timer(${name}, function(player)`,
    "  if not table.find(area.players, player) then return end",
    ...indented(body),
    "end)",
  ];
}

/**
 * Gives the Lua for a rule.
 * @param {Rule} rule
 * @param {string} source The script that it is to join, whose names it must not clash with.
 */
export function luaOf(rule, source) {
  const { kind, values } = rule.when;
  const canRefuse = !["verb", "later"].includes(kind) && rule.actions.some((action) => action.kind === "refuse");
  const body = bodyOf(rule, source, canRefuse);
  if (kind === "later") return timerLines(rule, body, source).join("\n");
  if (kind === "verb") {
    const patterns = patternsOf(values[0], rule.subject);
    if (patterns.length === 0) throw new Error("Type the verb, such as: pull");
    return verbLines(patterns, body, source).join("\n");
  }
  const event = { enter: "enter", get: "get", use: "use", given: "give", gives: "give" }[kind];
  const name = quoted(values[0] ?? "");
  const tests = { given: `item:is(${name})`, gives: `target == area:monster(${name})` };
  const test = kind === "given" || kind === "gives" ? tests[kind] : undefined;
  const opening = `${canRefuse ? "before" : "on"}("${event}", function(player${test ? ", item, target" : ""})`;
  return [opening, ...indented([...(test ? [`if not (${test}) then return end`] : []), ...body]), "end)"].join("\n");
}
