// The messages of the WebSocket, as docs/browser.md gives them.

export const VERSION = 1;

/**
 * @typedef {{ text: string, style: string, command?: string }} Span
 * @typedef {Span[]} Line
 * @typedef {{ headings: string[], rows: string[][] }} Table
 * @typedef {{ line: Line } | { table: Table } | { fixed: Line[] } | { art: { lines: Line[], words: string[] } }} Block
 * @typedef {{ text: string, kind: "command" | "question" | "secret" | "text", prefill?: string | null }} Prompt
 *
 * @typedef {{ closed: boolean, locked: boolean, has_key: boolean }} Lid
 * @typedef {{ direction: string, command: string, lid?: Lid }} Exit
 * @typedef {{ name: string, is_door: boolean, heap?: string, lid?: Lid, holds?: "in" | "on", contents?: Item[], is_scenery?: boolean }} Item
 * @typedef {Item & { worn: boolean, wielded: boolean, can_wear: boolean, can_wield: boolean }} Belonging
 * @typedef {object} Facts
 * @property {string} name
 * @property {{ id: number, name: string, area: string, is_dark: boolean, exits: Exit[], details: string[], is_workshop: boolean }} room
 * @property {{ health: number, good_health: number, condition: string, experience: number, level: string }} vitals
 * @property {Belonging[]} belongings
 * @property {{ name: string, monster: boolean }[]} people
 * @property {Item[]} objects
 * @property {boolean} [is_manager]
 * @typedef {{ id: number, name: string, x: number, y: number, exits: { direction: string, to: number | null }[] }} MapRoom
 *
 * @typedef {{ text: string, fg?: string, bg?: string, bold?: boolean, reverse?: boolean }} Cells
 * @typedef {{ rows: { row: number, spans: Cells[] }[], keys: { key: string, label: string }[], scene?: Scene }} Frame
 * @typedef {{ title: string, status: string[], body: Part[], dock: Part[], aside: Part[], corner: Button[] }} Scene
 * @typedef {{ key: string, label: string, note?: string, colour?: string, mark?: string, enabled: boolean }} Button
 * @typedef {{ pegs: { label: string, colour: string }[], black: number, white: number }} Guess
 * @typedef {{ name: string, result: string, date: string }} ScoreEntry
 * @typedef {{ part: "text", text: string, tone: string }
 *   | { part: "buttons", layout: string, label: string, buttons: Button[] }
 *   | { part: "guesses", rows: Guess[] }
 *   | { part: "scores", title: string, entries: ScoreEntry[], newest: number | null }} Part
 *
 * @typedef {"none" | "default" | { written: string }} Value
 * @typedef {{ target: string, kind: string, title: string }} Target
 * @typedef {{ name: string, help: string, input: string, value: Value, choices: string[] }} Field
 * @typedef {Target & { fields: Field[], errors: ScriptError[] }} Form
 * @typedef {{ line: number | null, text: string }} ScriptError
 * @typedef {{ id: number, name: string, key: string, x: number, y: number, exits: { direction: string, to: number }[] }} PlanRoom
 * @typedef {{ area: string, tests: string[], rooms: PlanRoom[], things: Target[] }} Plan
 * @typedef {Record<"added" | "changed" | "removed" | "overwritten" | "notes", string[]>} Pushed
 * @typedef {{ area: string, pushed: Pushed, warnings: string[] }} Uploaded
 * @typedef {{ text: string, room: string, holding: string[] }} Observation
 * @typedef {{ id: string, failure: string | null }} Verdict
 * @typedef {{ fault?: { field: string, message: string }, clashes?: { field: string, theirs: Value }[] }} Saved
 * @typedef {{ number: number, time: string, summary: string, undone: boolean, redoable: boolean }} Change
 * @typedef {{ kind: string, start: number, end: number }} Token
 * @typedef {{ severity: "error" | "warning", line: number, column: number, length: number, message: string }} Diagnostic
 *
 * @typedef {Messages["text"] | Messages["echo"] | Messages["picture"]} Told The numbered messages.
 *
 * @typedef {object} Messages What the server sends, by type.
 * @property {{ world: string, invitation: boolean, text?: string, picture?: boolean }} welcome
 * @property {{ token: string, last: number, missed: boolean, received: number | null }} entered
 * @property {{ message: string }} refused
 * @property {{ seq: number, blocks: Block[] }} text
 * @property {{ seq: number, prompt: string, text: string, number?: number }} echo
 * @property {{ seq: number, png: string, alt: string }} picture
 * @property {{ name: string, content: string }} download
 * @property {{ hertz: number, millis: number }} tone
 * @property {Prompt} prompt
 * @property {{ facts: Facts, map: MapRoom[] }} facts
 * @property {Frame} screen
 * @property {{ title: string, screen: boolean }} door_opened
 * @property {{}} door_closed
 * @property {{ message: string }} closed
 * @property {{ message: string }} error
 * @property {{ online: boolean }} link Not from the server: the connection came or went.
 */
