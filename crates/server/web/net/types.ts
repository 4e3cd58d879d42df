// Made from the Rust types by `UPDATE_DOCS=1 cargo test --workspace`. Do not edit it.

export interface Asks {
  complete: { request: CompleteLine; answer: Array<string> };
  run: { request: RunLine; answer: null };
  targets: { request: ListTargets; answer: Array<FormTarget> };
  form: { request: ShowForm; answer: Form };
  save: { request: SaveForm; answer: Saved };
  plan: { request: ShowPlan; answer: Plan | null };
  things: { request: ListThings; answer: Page<FormTarget> };
  create: { request: Create; answer: FormTarget };
  preview_delete: { request: PreviewDelete; answer: DeletePreview };
  delete: { request: Delete; answer: null };
  history: { request: SearchHistory; answer: Array<HistoryEntry> };
  change: { request: ShowChange; answer: ChangeDetails };
  undo: { request: Undo; answer: HistoryEntry };
  redo: { request: Redo; answer: HistoryEntry };
  workshop: { request: GoToWorkshop; answer: null };
  visit: { request: VisitPlace; answer: null };
  go_to_room: { request: GoToRoom; answer: null };
  areas: { request: ListAreas; answer: Page<AreaRow> };
  area: { request: ShowArea; answer: AreaRow };
  share: { request: ShareArea; answer: string };
  close_exit: { request: CloseUnbuiltExit; answer: null };
  start: { request: ShowStart; answer: StartReport };
  take_start: { request: TakeStart; answer: StartDifferences };
  reset: { request: ResetArea; answer: StartDifferences };
  media: { request: ListMedia; answer: AreaMedia };
  remove_media: { request: RemoveMedia; answer: null };
  mistakes: { request: FindMistakes; answer: Page<string> };
  log: { request: ShowScriptLog; answer: Array<LogRow> };
  data: { request: ShowStoredData; answer: StoredData };
  keep_test: { request: KeepWalk; answer: null };
  forget_test: { request: ForgetWalk; answer: null };
  shelf: { request: ListShelf; answer: Page<ShelfEntry> };
  play: { request: PlayGame; answer: null };
  company: { request: ListCompany; answer: Page<string> };
  leave_play: { request: LeavePlay; answer: null };
  remix: { request: RemixGame; answer: string };
  try: { request: TryArea; answer: null };
  publish: { request: Publish; answer: Published };
  unpublish: { request: Unpublish; answer: null };
  publication: { request: ShowPublication; answer: Publication };
  link: { request: SwitchLink; answer: Publication };
  plays: { request: ShowPlays; answer: Array<VersionSummary> };
  results: { request: ListResults; answer: Page<ResultRow> };
  sound: { request: SwitchSound; answer: boolean };
  password: { request: ChangePassword; answer: null };
  accounts: { request: ListAccounts; answer: Page<AccountRow> };
  account: { request: ShowAccount; answer: AccountDetails };
  add_account: { request: AddAccount; answer: string };
  reset_password: { request: ResetPassword; answer: null };
  set_privileges: { request: SetPrivileges; answer: AccountRow };
  rename_account: { request: RenameAccount; answer: AccountRow };
  remove_account: { request: RemoveAccount; answer: null };
  login_cards: { request: ListLoginCards; answer: Page<LoginCard> };
  pupils: { request: ListPupils; answer: Page<PupilRow> };
  played_games: { request: ListPlayedGames; answer: Page<PlayedGame> };
  address: { request: ShowAddress; answer: string };
  sanctions: { request: ListSanctions; answer: Page<SanctionRow> };
  sanction: { request: ImposeSanction; answer: SanctionRow };
  lift_sanction: { request: LiftSanction; answer: null };
  kick: { request: Kick; answer: null };
  reports: { request: ListReports; answer: Page<ReportRow> };
  close_report: { request: CloseReport; answer: null };
  registration: { request: ShowRegistration; answer: Registration };
  set_registration: { request: SetRegistration; answer: Registration };
  invite: { request: Invite; answer: string };
  invitations: { request: ListInvitations; answer: Page<InvitationRow> };
  withdraw_invitation: { request: WithdrawInvitation; answer: null };
  uploads: { request: ListUploads; answer: Page<UploadRow> };
  remove_upload: { request: RemoveUpload; answer: string };
  allow_upload: { request: AllowUpload; answer: string };
  uploading: { request: SwitchUploads; answer: boolean };
  audit: { request: ListAudit; answer: Page<AuditRow> };
  preview_revert: { request: PreviewRevert; answer: Reversion };
  revert: { request: Revert; answer: Reversion };
  copy: { request: HandOutArea; answer: string };
  check: { request: CheckScript; answer: CheckedScript };
  format: { request: FormatScript; answer: string };
  explain: { request: ExplainName; answer: Array<Block> };
  reference: { request: ListNames; answer: Array<ReferenceEntry> };
  messages: { request: ShowCatalogue; answer: string };
  decode: { request: DecodeFile; answer: string };
  roster: { request: ReadRoster; answer: Array<RosterRow> };
  qr: { request: MakeQrCode; answer: Array<string> };
}

export type AccountDetails = {
/**
 * The mutes and bans that are in force.
 */
sanctions: Array<SanctionRow>, quotas: Array<QuotaRow>,
/**
 * How many exits they have left open for others to link to.
 */
open_accepts: number,
/**
 * The names of all the privileges that there are.
 */
all_privileges: Array<string>,
/**
 * The exact id.
 */
account: string,
/**
 * The character's name. It is empty if the account has no character.
 */
name: string,
/**
 * The name on the class list, or nothing. Only a manager is given it.
 */
real_name: string, level: string, made_by: string,
/**
 * False for an account that has no password.
 */
can_log_in: boolean, privileges: Array<string>,
/**
 * Given while the player is connected.
 */
presence: Whereabouts | null, };

export type AccountFilter = "characters" | "connected" | "pupils";

export type AccountRow = {
/**
 * The exact id.
 */
account: string,
/**
 * The character's name. It is empty if the account has no character.
 */
name: string,
/**
 * The name on the class list, or nothing. Only a manager is given it.
 */
real_name: string, level: string, made_by: string,
/**
 * False for an account that has no password.
 */
can_log_in: boolean, privileges: Array<string>,
/**
 * Given while the player is connected.
 */
presence: Whereabouts | null, };

/**
 * A manager makes an account, whatever the registration. The result is its id.
 */
export type AddAccount = { name: string, password: string, };

export type Affected = {
/**
 * `exit`, `copy`, `carried copy`, or the kind of a thing, such as `monster`.
 */
kind: string, name: string, count: number, };

/**
 * Lets a removed file be uploaded again. The result is its name.
 */
export type AllowUpload = { number: number, };

export type AreaMedia = { files: Array<MediaRow>,
/**
 * This counts the bytes in all the areas of this area's owner.
 */
used: number,
/**
 * It is None for an owner who has no quota.
 */
quota: number | null, may_upload: boolean, };

export type AreaRow = {
/**
 * The area's full name.
 */
area: string, owner: string, members: Array<string>,
/**
 * The name of the room where visitors arrive.
 */
entrance: string | null, is_closed: boolean, rooms: number,
/**
 * How many things of each kind it holds, rooms among them. A kind that it lacks is left out.
 */
contents: Array<KindCount>, };

/**
 * A picture or a sound, which a browser fetches by its hash.
 */
export type Attachment = { "kind": "picture", hash: string, width: number, height: number, } | { "kind": "sound", hash: string, };

export type AuditRow = {
/**
 * In the server's zone.
 */
time: string, at: number, account: string, action: string, };

export type BackupList = {
/**
 * The newest comes first.
 */
backups: Array<BackupRow>, every_hours: number, keep: number,
/**
 * How many scheduled backups have failed since the server started.
 */
failures: number, };

export type BackupRow = { file: string,
/**
 * In seconds since 1970.
 */
time: number, bytes: number, };

export type Belonging = { worn: boolean, wielded: boolean, can_wear: boolean, can_wield: boolean, name: string,
/**
 * Using it opens a game.
 */
is_door: boolean,
/**
 * Only for a heap: such as `3 coins`.
 */
heap?: string, lid?: Lid,
/**
 * Only for a container: `in` or `on`.
 */
holds?: string, contents: Array<ObjectFacts>,
/**
 * It cannot be taken, and is here only for what it holds.
 */
is_scenery: boolean,
/**
 * It is fixed in place.
 */
is_fixed: boolean,
/**
 * Of `eat`, `drink`, `turn on` and `turn off`, those that would work.
 */
verbs: Array<string>, };

export type Block = { "line": Line } | { "table": Table } | { "fixed": Array<Line> } | { "art": { lines: Array<Line>, words: Array<string>,
/**
 * A client that can show or play this does so in place of the lines.
 */
attachment?: Attachment, } };

export type Button = {
/**
 * What pressing it sends.
 */
key: Key, label: string,
/**
 * A second line, or the name of a colour.
 */
note: string, colour?: Rgb, mark?: Mark, enabled: boolean, };

export type ChangeDetails = { entry: HistoryEntry, differences: Array<Line>, };

/**
 * The player changes their own password. The host checks the old one.
 */
export type ChangePassword = { old: string, new: string, };

export type CheckScript = { source: string, input?: string, };

export type CheckedScript = {
/**
 * The page colours Lua by itself, so only MDL has these.
 */
tokens: Array<Token>, diagnostics: Array<Diagnostic>, };

export type Clash = { field: string,
/**
 * What it holds now.
 */
theirs: Value, };

export type ClientMessage = { "type": "hello", version: number, watch: boolean, changes: boolean, } | { "type": "login", name: string, password: string, create: boolean, invitation: string, screen_reader: boolean, } | { "type": "guest", code: string, screen_reader: boolean, } | { "type": "resume", token: string, seen: number, screen_reader?: boolean,
/**
 * The last prompt that the client had was for a password.
 */
secret: boolean, } | { "type": "line", text: string, number?: number,
/**
 * The client hid the line as it was typed.
 */
secret: boolean, } | { "type": "key", key: Key, } | { "type": "display", screen_reader: boolean, } | { "type": "ask", id: number, } | { "type": "part", text: string, last: boolean, } | { "type": "leave_door" } | { "type": "ping", seen?: number, } | { "type": "logout", token?: string, };

export type CloseReport = { number: number, };

/**
 * Takes back an unbuilt exit, so that nobody else can link a room there.
 */
export type CloseUnbuiltExit = {
/**
 * The room's id.
 */
room: number, direction: string, };

/**
 * Lists the whole lines that a line could be the start of.
 */
export type CompleteLine = { line: string, };

/**
 * The result is what has been made, or for a detail its room.
 */
export type Create = { "kind": "room", name: string, direction: string, } | { "kind": "exit", direction: string, to: number, } | { "kind": "object", name: string, } | { "kind": "monster", name: string, } | { "kind": "area", name: string, } | { "kind": "detail", name: string, text: string, };

export type DataRow = { about: string,
/**
 * The table, written as Lua.
 */
value: string, };

/**
 * Reads a file's bytes as text: as UTF-8, as its byte-order mark says, or in the named encoding.
 */
export type DecodeFile = {
/**
 * In Base64.
 */
bytes: string, encoding?: string, };

export type Delete = {
/**
 * As a form gives it.
 */
target: string,
/**
 * What the builder has agreed to. If anything else would go by now, nothing does.
 */
previewed?: DeletePreview | null, };

/**
 * What deleting something would take with it.
 */
export type DeletePreview = {
/**
 * The thing itself, such as "room Attic".
 */
what: string, also_deleted: Array<Affected>,
/**
 * What is in the room but is someone else's. It goes to the `refuge`, and so does any player who is there.
 */
moved: Array<Affected>, refuge: string | null,
/**
 * The builder's other things that name it in a field, which is emptied.
 */
named_by: Array<string>, };

export type Diagnostic = { severity: Severity,
/**
 * From 1.
 */
line: number,
/**
 * From 1, in characters.
 */
column: number,
/**
 * In characters, and at least 1.
 */
length: number, message: string, };

export type Ending = "won" | "lost";

export type ExitFacts = {
/**
 * Such as `north`, `northeast` or `rope ladder`.
 */
direction: string,
/**
 * What to type to take it.
 */
command: string,
/**
 * This is what to show for it, if the area's own messages have another word than the one that is typed.
 */
label?: string, to: number,
/**
 * Only for one that can be shut, or is.
 */
lid?: Lid, };

export type ExplainName = { name: string, input?: string, };

export type Facts = { name: string, room: RoomFacts, vitals: Vitals, belongings: Array<Belonging>,
/**
 * The others in view; of a crowd, the first thirty.
 */
people: Array<PersonFacts>, objects: Array<ObjectFacts>, is_manager?: boolean,
/**
 * The area's script tells this of how the player stands, such as a quest log.
 */
status?: Array<string>,
/**
 * This is there only in a play.
 */
play?: PlayFacts, };

/**
 * The parts of the facts that differ from those which the client has.
 */
export type FactsChange = { room?: RoomFacts, vitals?: Vitals, belongings?: Array<Belonging>, people?: Array<PersonFacts>, objects?: Array<ObjectFacts>, map?: Array<MapRoom>, };

export type FailedWalk = { id: string, failure: string, };

/**
 * One field of a form that is being saved.
 */
export type FieldEdit = { field: string, value: Value,
/**
 * What the field held when the player began to change it.
 */
based_on: Value, };

export type FieldFault = {
/**
 * None if the fault lies with the target.
 */
field: string | null, message: string, };

/**
 * Looks through the actor's own areas for what they have overlooked. Each row is one sentence.
 */
export type FindMistakes = {
/**
 * A manager may have the whole world looked through.
 */
everywhere?: boolean | null,
/**
 * Only rows that hold this text, in any case, are listed.
 */
words?: string | null,
/**
 * Pages are counted from 1. A number past the end gives the last page.
 */
page?: number | null, per_page?: number | null, };

export type ForgetWalk = { area: string,
/**
 * The walk's id.
 */
test: string, };

export type Form = {
/**
 * This is the full name of its area, to which a new picture or sound is uploaded.
 */
area: string,
/**
 * These are that area's pictures and sounds.
 */
media: Array<MediaRow>,
/**
 * A room's details come last, each named `detail KEYWORD`.
 */
fields: Array<FormField>,
/**
 * The latest errors of its script since it was last changed.
 */
errors: Array<ScriptError>,
/**
 * Names it in a request, as `set` would: `exit north`, for example.
 */
target: string,
/**
 * This stays the same when the thing is renamed, and wherever the player goes.
 */
id: string, kind: string, title: string,
/**
 * Its area's scripts call it by this name.
 */
name: string, };

export type FormField = { name: string,
/**
 * What the form and history call it.
 */
label: string, help: string, input: Input, value: Value,
/**
 * The list is empty where any value may be typed.
 */
choices: Array<string>, };

/**
 * Something that the player may edit.
 */
export type FormTarget = {
/**
 * Names it in a request, as `set` would: `exit north`, for example.
 */
target: string,
/**
 * This stays the same when the thing is renamed, and wherever the player goes.
 */
id: string, kind: string, title: string,
/**
 * Its area's scripts call it by this name.
 */
name: string, };

export type FormatScript = { source: string, };

/**
 * What an upload would install, or why it would not.
 */
export type GamePreview = { layout: SheetLayout | null, question: SheetQuestion | null, problem: string | null, door: InstalledDoor | null, replaces_another: boolean,
/**
 * Each has the question, its right answer, and then the wrong ones.
 */
questions: Array<Array<string>>, warnings: Array<string>, };

export type GameSummary = {
/**
 * This tells apart two games that have the same title.
 */
game: string, title: string, best: string, plays: number, };

/**
 * Takes a builder from one of their rooms to another.
 */
export type GoToRoom = {
/**
 * The room's id.
 */
room: number, };

/**
 * Takes the player to their workshop, which is made the first time.
 */
export type GoToWorkshop = Record<symbol, never>;

export type Guess = { pegs: Array<Peg>, black: number, white: number, };

/**
 * A manager gives an account a copy of an area. It counts against that account's quotas, and never replaces its work.
 * The result is the name of the copy.
 */
export type HandOutArea = { area: string, to: string, };

export type HandOutProgress = { original: string, has_visited: boolean,
/**
 * How many changes the pupil has made in their copy, and not undone.
 */
changes: number, };

export type HistoryEntry = { number: number,
/**
 * In the server's zone.
 */
time: string, at: number,
/**
 * The builder's account.
 */
account: string, summary: string, undone: boolean, undone_by: string | null, redoable: boolean, };

export type ImportedPupil = { real_name: string,
/**
 * What the pupil types to log in.
 */
name: string,
/**
 * False for a pupil who had an account already. That is left as it is.
 */
is_new: boolean, has_listed_password: boolean,
/**
 * The password that was made for the pupil, until they first log in with it.
 */
made_password: string | null, };

/**
 * Mutes, benches or bans. It replaces an earlier sanction of the same kind.
 */
export type ImposeSanction = { penalty: Penalty, target: SanctionTarget,
/**
 * Without it, the sanction lasts until further notice.
 */
seconds?: number | null, reason: string, };

/**
 * How a value is asked for.
 */
export type Input = "line" | "block" | "flag" | "number" | "name" | "word" | "picture" | "sound" | "privileges" | "code" | "lua" | "book" | "messages" | "action";

export type InstalledDoor = {
/**
 * In lower case, as an object's `door` field has it.
 */
name: string, title: string, };

export type InvitationRow = { code: string,
/**
 * How many more it lets in.
 */
people: number, };

/**
 * Makes a code that lets so many people sign up. The result is the code.
 */
export type Invite = { people: number, };

export type KeepWalk = { area: string, walk: Walk, };

/**
 * As text and in JSON: `a`, `Enter`, `ArrowUp`, `F4`, `Shift+Tab`, `Ctrl+c`, `Pick:2`, `Click:40:12`.
 */
export type Key = string;

/**
 * A key that does something now, and the words for its button.
 */
export type KeyHint = { key: Key, label: string, };

/**
 * Makes a player quit. They can come back.
 */
export type Kick = { account: string,
/**
 * What the player is told. It may be empty.
 */
message: string, };

export type KindCount = { kind: string, count: number, };

export type Layout = "list" | "actions" | "lights" | "pegs" | "colours";

/**
 * Leaves the play that the player is in, if any.
 */
export type LeavePlay = Record<symbol, never>;

export type Lid = { closed: boolean,
/**
 * Known only to someone who has the key.
 */
locked: boolean, has_key: boolean, };

export type LiftSanction = { penalty: Penalty, target: SanctionTarget, };

/**
 * One paragraph, wrapped only when it is rendered.
 */
export type Line = Array<Span>;

export type LineSummary = { room: string | null, text: string, count: number, };

export type LinkState = {
/**
 * The path on the server's page, such as `/play/CODE`.
 */
path: string,
/**
 * The whole address, as far as the server knows its own.
 */
address: string, awaits_manager: boolean, };

export type ListAccounts = { only?: AccountFilter | null,
/**
 * Only rows that hold this text, in any case, are listed.
 */
words?: string | null,
/**
 * Pages are counted from 1. A number past the end gives the last page.
 */
page?: number | null, per_page?: number | null, };

/**
 * Lists the areas that can be visited: all of them, newest first, or those that an account owns or shares.
 */
export type ListAreas = { account?: string | null,
/**
 * Only rows that hold this text, in any case, are listed.
 */
words?: string | null,
/**
 * Pages are counted from 1. A number past the end gives the last page.
 */
page?: number | null, per_page?: number | null, };

/**
 * Lists what managers have done, newest first.
 */
export type ListAudit = {
/**
 * Only rows that hold this text, in any case, are listed.
 */
words?: string | null,
/**
 * Pages are counted from 1. A number past the end gives the last page.
 */
page?: number | null, per_page?: number | null, };

/**
 * Lists the other players who are in the world, and so could join a party at once.
 */
export type ListCompany = {
/**
 * Only rows that hold this text, in any case, are listed.
 */
words?: string | null,
/**
 * Pages are counted from 1. A number past the end gives the last page.
 */
page?: number | null, per_page?: number | null, };

export type ListImport = { layout: SheetLayout | null,
/**
 * Only a dry run answers with a problem. An import is refused.
 */
problem: SheetProblem | null, pupils: Array<ImportedPupil>, };

/**
 * Lists the codes that have not been used up.
 */
export type ListInvitations = {
/**
 * Only rows that hold this text, in any case, are listed.
 */
words?: string | null,
/**
 * Pages are counted from 1. A number past the end gives the last page.
 */
page?: number | null, per_page?: number | null, };

/**
 * Lists the pupils who have yet to use the password that was made for them.
 */
export type ListLoginCards = {
/**
 * Only rows that hold this text, in any case, are listed.
 */
words?: string | null,
/**
 * Pages are counted from 1. A number past the end gives the last page.
 */
page?: number | null, per_page?: number | null, };

export type ListMedia = { area: string, };

export type ListNames = { input?: string, };

/**
 * Lists every result of one account, the latest first.
 */
export type ListPlayedGames = { account: string,
/**
 * Only rows that hold this text, in any case, are listed.
 */
words?: string | null,
/**
 * Pages are counted from 1. A number past the end gives the last page.
 */
page?: number | null, per_page?: number | null, };

/**
 * Lists the accounts that can log in and are not managers, in the order of their ids.
 */
export type ListPupils = {
/**
 * Only rows that hold this text, in any case, are listed.
 */
words?: string | null,
/**
 * Pages are counted from 1. A number past the end gives the last page.
 */
page?: number | null, per_page?: number | null, };

/**
 * Lists what players have reported, oldest first.
 */
export type ListReports = {
/**
 * Only rows that hold this text, in any case, are listed.
 */
words?: string | null,
/**
 * Pages are counted from 1. A number past the end gives the last page.
 */
page?: number | null, per_page?: number | null, };

/**
 * Lists every account's results for a manager, the latest first.
 */
export type ListResults = {
/**
 * Only rows that hold this text, in any case, are listed.
 */
words?: string | null,
/**
 * Pages are counted from 1. A number past the end gives the last page.
 */
page?: number | null, per_page?: number | null, };

/**
 * Lists the sanctions in force: bans first, then mutes and benchings.
 */
export type ListSanctions = {
/**
 * Only rows that hold this text, in any case, are listed.
 */
words?: string | null,
/**
 * Pages are counted from 1. A number past the end gives the last page.
 */
page?: number | null, per_page?: number | null, };

/**
 * Lists the published games, the newest first, and then the built-in ones. Those of authors whom the viewer ignores are left out.
 */
export type ListShelf = {
/**
 * Only rows that hold this text, in any case, are listed.
 */
words?: string | null,
/**
 * Pages are counted from 1. A number past the end gives the last page.
 */
page?: number | null, per_page?: number | null, };

/**
 * Lists the room with its area and linked exits, the objects and monsters here, and the player's spells and
 * libraries, as far as they may edit them.
 */
export type ListTargets = Record<symbol, never>;

/**
 * Lists the things of the area that the player is in.
 */
export type ListThings = {
/**
 * Only rows that hold this text, in any case, are listed.
 */
words?: string | null,
/**
 * Pages are counted from 1. A number past the end gives the last page.
 */
page?: number | null, per_page?: number | null, };

/**
 * Lists every stored file for a manager, the newest first.
 */
export type ListUploads = {
/**
 * Only rows that hold this text, in any case, are listed.
 */
words?: string | null,
/**
 * Pages are counted from 1. A number past the end gives the last page.
 */
page?: number | null, per_page?: number | null, };

export type LogRow = { time: string,
/**
 * The thing whose script wrote it, such as "room Attic".
 */
thing: string, text: string, is_error: boolean, };

export type LoginCard = { real_name: string, name: string, password: string, };

export type MakeQrCode = { address: string, };

export type MapExit = {
/**
 * Such as `north`, `northeast` or `rope ladder`.
 */
direction: string,
/**
 * None for a room that the player has not been to.
 */
to: number | null, };

export type MapRoom = { id: number, name: string,
/**
 * In rooms east and south of the player, who is at 0, 0.
 */
x: number, y: number, exits: Array<MapExit>, };

export type Mark = "cursor" | "on" | "right" | "wrong";

export type MediaKind = "picture" | "sound";

export type MediaRow = { name: string, file: Attachment, bytes: number, };

export type ObjectFacts = { name: string,
/**
 * Using it opens a game.
 */
is_door: boolean,
/**
 * Only for a heap: such as `3 coins`.
 */
heap?: string, lid?: Lid,
/**
 * Only for a container: `in` or `on`.
 */
holds?: string, contents: Array<ObjectFacts>,
/**
 * It cannot be taken, and is here only for what it holds.
 */
is_scenery: boolean,
/**
 * It is fixed in place.
 */
is_fixed: boolean,
/**
 * Of `eat`, `drink`, `turn on` and `turn off`, those that would work.
 */
verbs: Array<string>, };

/**
 * What a player saw, and how things stand.
 */
export type Observation = { text: string, room: string, holding: Array<string>, experience: number, };

export type Page<Row> = { rows: Array<Row>,
/**
 * How many rows the search found, on all pages together.
 */
total: number, page: number, pages: number, };

/**
 * What the page needs to know of a language.
 */
export type PageLanguage = { code: string,
/**
 * This is `ltr` or `rtl`.
 */
direction: string,
/**
 * These are shown. What is not among them is in English.
 */
words: { [key in string]: Array<PagePart> },
/**
 * These are typed, so they never come from a builder's catalogue. What is not among them is in English.
 */
commands: { [key in string]: Array<PagePart> }, };

export type PagePart = string | { value: string, } | { by: string, variants: Array<[string, Array<PagePart>]>, default: number, };

export type Part = { "part": "text", text: string, tone: Tone, } | { "part": "buttons", layout: Layout, label: string, buttons: Array<Button>, } | { "part": "guesses", rows: Array<Guess>, } | { "part": "scores", title: string, entries: Array<ScoreEntry>, newest: number | null, };

export type Peg = { label: string, colour: Rgb, };

export type Penalty = "mute" | "ban" | "bench";

export type PersonFacts = { name: string, monster: boolean, };

export type Plan = {
/**
 * The area's full name.
 */
area: string,
/**
 * The names of its walks.
 */
tests: Array<string>,
/**
 * Of a large area, the rooms nearest to the player.
 */
rooms: Array<PlanRoom>, room_count: number,
/**
 * Of a large area, the first things. `things` pages through all of them.
 */
things: Array<FormTarget>, thing_count: number,
/**
 * This changes with every change to the area's design, and with every undo of one.
 */
revision: string,
/**
 * The names that its scripts write as `area.data["name"]`, which is how a rule keeps a flag.
 */
flags: Array<string>, };

export type PlanExit = { direction: string, to: number, };

export type PlanRoom = { id: number, name: string,
/**
 * Names it in a command.
 */
key: string, x: number, y: number, exits: Array<PlanExit>, };

export type PlayFacts = { title: string, is_trial: boolean, is_guest: boolean, points: number, moves: number, ending: Ending | null, can_undo: boolean, };

/**
 * Begins or carries on with a game. With `with`, it invites those players to a party. With `with` alone, it joins one.
 */
export type PlayGame = { game?: string | null, with?: Array<string> | null,
/**
 * Go to the player's own play, even if they have been in a party since.
 */
alone?: boolean | null, };

export type PlayedGame = { game: string, title: string, result: string, at: number, };

export type PreviewDelete = {
/**
 * As a form gives it.
 */
target: string, };

/**
 * Finds out which of an account's recent changes can be taken back. It changes nothing.
 */
export type PreviewRevert = { account: string,
/**
 * How far back to look.
 */
seconds: number,
/**
 * With it, only the changes that touched this area are listed.
 */
area?: string | null, };

export type Progress = { moves: number, ending: Ending | null,
/**
 * The others in the party.
 */
with: Array<string>, };

export type Prompt = { text: string, kind: PromptKind,
/**
 * What the answer starts as, on a client that can do that.
 */
prefill: string | null, };

export type PromptKind = "command" | "question" | "secret" | "text";

/**
 * How an area stands as a game.
 */
export type Publication = { title: string,
/**
 * The number of the latest version, if there has been one.
 */
version: number | null, is_on_shelf: boolean, link: LinkState | null,
/**
 * Whether this server lets guests play at all.
 */
are_guests_allowed: boolean, };

/**
 * Checks an area, plays its walks, and puts it on the shelf as its next version.
 */
export type Publish = { area: string,
/**
 * Publish it even if a walk fails.
 */
anyway?: boolean | null, };

export type Published = { title: string,
/**
 * The number of the new version. It is None if nothing was published, because a walk failed.
 */
version: number | null,
/**
 * What the check found. None of it keeps a game from being published.
 */
findings: Array<string>, walks: number, failed_walks: Array<FailedWalk>, };

export type PupilRow = { account: string, name: string, real_name: string, is_here: boolean, hand_outs: Array<HandOutProgress>, rooms: number,
/**
 * The objects and monsters in the pupil's areas.
 */
things: number,
/**
 * The titles of the pupil's games that are on the shelf.
 */
published: Array<string>, results: Array<GameSummary>, };

/**
 * What a push did. It names things in the form `room gate`.
 */
export type Pushed = { added: Array<string>, changed: Array<string>, removed: Array<string>,
/**
 * What had been changed in the game, and a forced push has replaced.
 */
overwritten: Array<string>,
/**
 * Each way in which the area does not match the folder afterwards, such as a link that was not made.
 */
notes: Array<string>,
/**
 * The base for the next push.
 */
designs: { [key in string]: number }, };

export type QuotaRow = {
/**
 * What is counted, in the plural.
 */
of: string, used: number, quota: number, };

/**
 * Reads a class list for a client that makes the accounts itself. It knows nothing of the names that are taken.
 */
export type ReadRoster = {
/**
 * In Base64.
 */
bytes: string, encoding?: string, columns?: string, };

/**
 * Brings back one of the actor's own undone changes: by default, the one that was undone last.
 */
export type Redo = { number?: number | null, };

export type ReferenceEntry = [string, string, string] | { group: string, names: Array<string>, };

export type Registration = "open" | "invitation" | "closed";

/**
 * Gives the actor a new area with the design and the start of a game's latest version. The result is the area's name.
 */
export type RemixGame = { game: string, name?: string | null, };

/**
 * A manager deletes an account whose player is not in the world. What it has built stays.
 */
export type RemoveAccount = { account: string, };

/**
 * Takes a file out of an area, and out of each field that names it. An undo brings both back.
 */
export type RemoveMedia = { area: string, kind: MediaKind, name: string, };

/**
 * Deletes a file from every area and game for good, and refuses it from then on. The result is its name.
 */
export type RemoveUpload = { number: number, };

/**
 * A manager changes the name that a player goes by and logs in with, and the real name that managers see. The
 * account's id stays, since it names the player's areas.
 */
export type RenameAccount = { account: string, name: string, real_name: string, };

export type ReportRow = { number: number,
/**
 * In the server's zone.
 */
time: string, at: number, account: string, text: string,
/**
 * Where the player was.
 */
room: string, };

/**
 * Puts an area back to its start. The result says how it differed.
 */
export type ResetArea = { area: string, };

/**
 * A manager gives someone else a new password. Whoever knew the old one may have added keys, so those go too.
 */
export type ResetPassword = { account: string, password: string, };

export type ResultRow = { player: string, game: string, title: string, version: number, ending: Ending, points: number, moves: number, time: number, };

/**
 * What a revert did, or would do. Both lists are newest first.
 */
export type Reversion = { taken_back: Array<HistoryEntry>, staying: Array<StayingChange>,
/**
 * The number of the manager's own change, by which the revert can be undone. A preview has none.
 */
number: number | null, };

/**
 * Takes back the changes that a preview listed, and none that the account has made since. The revert is one change
 * of the manager's own, so it can be undone in its turn.
 */
export type Revert = { account: string,
/**
 * The numbers of the changes.
 */
changes: Array<number>, };

/**
 * In JSON, `#rrggbb`.
 */
export type Rgb = string;

export type RoomFacts = { id: number, name: string, owner: string, area: string,
/**
 * Then there are no exits, details, people or objects to tell of.
 */
is_dark: boolean,
/**
 * Only those that the `Exits:` line shows.
 */
exits: Array<ExitFacts>, details: Array<string>,
/**
 * Whether the player can build in it.
 */
is_workshop: boolean,
/**
 * This is the hash of the sound that loops here.
 */
sound?: string, };

export type RoomSummary = {
/**
 * The room's id, which is the same on the area's plan.
 */
id: number, name: string, was_reached: boolean,
/**
 * How many unfinished plays have stopped there.
 */
stopped: number, };

export type RosterRow = { line: number, name: string, password: string,
/**
 * Whether the row had no password, so that one was made.
 */
is_made: boolean, };

/**
 * One whole row, counted from 0, as runs of like cells.
 */
export type Row = { row: number, spans: Array<RowSpan>, };

export type RowSpan = { text: string, fg?: Rgb, bg?: Rgb, bold: boolean, reverse: boolean, };

/**
 * Runs a command for a client that wants to know whether it was refused. It never answers an open prompt.
 */
export type RunLine = { line: string, };

export type SanctionRow = { penalty: Penalty, target: SanctionTarget,
/**
 * The manager's account.
 */
by: string,
/**
 * When it ends and why it was given, such as "until further notice (wrecking)".
 */
terms: string, until: number | null, reason: string, };

export type SanctionTarget = { "account": string } | { "address": string };

/**
 * Sets all the fields as one change, or none of them. None is set if any has changed since the player saw it.
 */
export type SaveForm = {
/**
 * The id of the room that the form was opened in. A target such as `room` means wherever the player is now.
 */
room?: number | null, target: string, fields: Array<FieldEdit>, };

/**
 * With a `fault` or with `clashes`, nothing was saved.
 */
export type Saved = { fault?: FieldFault, clashes?: Array<Clash>,
/**
 * Given if the save has changed how a request names the target.
 */
renamed?: FormTarget, };

export type Scene = { title: string,
/**
 * Short facts, such as the time and the score.
 */
status: Array<string>,
/**
 * What is read. It may scroll.
 */
body: Array<Part>,
/**
 * What is pressed. It stays in sight, and a page keeps its buttons in their places by disabling them.
 */
dock: Array<Part>,
/**
 * Beside the body, or after it on a narrow screen.
 */
aside: Array<Part>,
/**
 * The way back, and the sound switch.
 */
corner: Array<Button>, };

export type ScoreEntry = { name: string,
/**
 * In words, such as "4 guesses in 0:37".
 */
result: string,
/**
 * Lower is better; the second number breaks ties.
 */
order: [number, number],
/**
 * YYYY-MM-DD, in UTC.
 */
date: string, };

export type ScriptError = { line: number | null, text: string, };

/**
 * Which part of a listing is wanted.
 */
export type Search = {
/**
 * Only rows that hold this text, in any case, are listed.
 */
words?: string | null,
/**
 * Pages are counted from 1. A number past the end gives the last page.
 */
page?: number | null, per_page?: number | null, };

/**
 * Lists the latest 30 changes that have some words in their summary.
 */
export type SearchHistory = { words?: string | null,
/**
 * Only changes with a lower number are listed, so a page stays the same while new changes are made.
 */
before?: number | null,
/**
 * A manager may name another player.
 */
player?: string | null, };

export type ServerMessage = { "type": "welcome", version: number, world: string, invitation: boolean, text?: string, picture?: boolean,
/**
 * Given if no password or token is taken over this connection. It says which ways to use.
 */
no_login?: string, } | { "type": "refused", message: string, } | { "type": "entered", token: string, last: number, missed: boolean,
/**
 * The highest line number that the session has had. It is null if the session is a new one.
 */
received: number | null, } | { "type": "token", token: string, } | { "type": "text", seq: number, blocks: Array<Block>, } | { "type": "echo", seq: number, prompt: string, text: string, number?: number, } | { "type": "picture", seq: number, png: string, alt: string, } | { "type": "prompt" } & Prompt | { "type": "facts", facts: Facts, map: Array<MapRoom>, } | { "type": "facts_changed" } & FactsChange | { "type": "language" } & PageLanguage | { "type": "download", name: string, content: string, } | { "type": "door_opened", title: string, screen: boolean, } | { "type": "screen", rows: Array<Row>, keys: Array<KeyHint>, scene?: Scene, } | { "type": "door_closed" } | { "type": "tone", hertz: number, millis: number, } | { "type": "answer", id: number, } & ({ "value": unknown } | { "error": string }) | { "type": "pong" } | { "type": "error", message: string, } | { "type": "closed", message: string, resumable?: boolean, };

/**
 * Replaces an account's whole set of privileges.
 */
export type SetPrivileges = { account: string, privileges: Array<string>, };

/**
 * Decides who may sign up. The result is the rule that is now in force.
 */
export type SetRegistration = {
/**
 * Without it, the settings file decides again.
 */
registration?: Registration | null, };

export type Severity = "error" | "warning";

/**
 * Lets another player build in the area that the actor is in, or stops that. The result is that player's account.
 */
export type ShareArea = {
/**
 * A player's name, as the builder typed it.
 */
player: string, shared: boolean, };

/**
 * How a sheet was understood, for the user to check and correct.
 */
export type SheetLayout = { roles: Array<string>, from_line: number,
/**
 * The rows around that line.
 */
sample: Array<SheetRow>, };

export type SheetProblem = { line: number, message: string,
/**
 * This is given if an answer from the user would let the file be read as it is.
 */
question: SheetQuestion | null, };

export type SheetQuestion = { "about": "encoding" } | { "about": "sheet", names: Array<string>, } | { "about": "columns" };

/**
 * A row that is not empty. Its cells are trimmed, and the last one is not empty.
 */
export type SheetRow = { line: number, cells: Array<string>, };

export type ShelfEntry = {
/**
 * What to ask for to play it: the name of an area, or of a built-in game.
 */
name: string, title: string,
/**
 * The rest is None for a built-in game.
 */
game: ShelvedGame | null, };

export type ShelvedGame = { author: string, blurb: string, picture: Attachment | null, caption: string, remixed_from: string, may_remix: boolean, played: number, finished: number,
/**
 * The viewer's latest play of it.
 */
progress: Progress | null,
/**
 * Whether the viewer has ever won it.
 */
has_won: boolean,
/**
 * The players who have invited the viewer to a party of it.
 */
invited_by: Array<string>,
/**
 * Only a manager is told that its link has yet to be allowed.
 */
link_awaits_manager: boolean, };

/**
 * Only a manager may name another player's account.
 */
export type ShowAccount = { account: string, };

/**
 * Gives the address at which others open the page. It is empty if the world has no page.
 */
export type ShowAddress = Record<symbol, never>;

/**
 * Describes the area that the player is in.
 */
export type ShowArea = Record<symbol, never>;

/**
 * Gives a shipped catalogue, as `greathall messages` prints it.
 */
export type ShowCatalogue = { language: string, };

export type ShowChange = { number: number, };

export type ShowForm = { target: string, };

/**
 * Draws the area that the player is in. The result is None in an area that is not theirs to edit.
 */
export type ShowPlan = Record<symbol, never>;

/**
 * Gives the report of each published version of an area, the latest first.
 */
export type ShowPlays = { area: string, };

export type ShowPublication = { area: string, };

/**
 * Tells who may sign up.
 */
export type ShowRegistration = Record<symbol, never>;

/**
 * Lists the errors and prints of the scripts in the area that the player is in, oldest first.
 */
export type ShowScriptLog = Record<symbol, never>;

/**
 * Says how an area differs from its start.
 */
export type ShowStart = { area: string, };

export type ShowStoredData = {
/**
 * As a form gives it.
 */
target: string, page?: number | null, };

export type Span = {
/**
 * Most spans are a name or less, and this keeps those off the heap.
 */
text: string, style: Style,
/**
 * What a tap on this span types.
 */
command?: string, };

/**
 * The first of some sentences, and how many there are in all.
 */
export type StartDifferences = { lines: Array<string>, total: number, };

export type StartReport = {
/**
 * Until the start is fixed, what builders arrange by hand counts as a part of it.
 */
is_fixed: boolean, differences: StartDifferences,
/**
 * The exits that anyone may link a room to. The first few are given.
 */
unbuilt_exits: Array<UnbuiltExit>, };

export type StayingChange = { change: HistoryEntry,
/**
 * Why it cannot be taken back.
 */
reason: string, };

export type Step = {
/**
 * For a walk of several players: the account that acts. It enters at its first step.
 */
who?: string, send?: string,
/**
 * In seconds.
 */
wait?: number,
/**
 * Sends the line again, up to this many times in all, until the step passes. For what depends on chance.
 */
tries?: number, see?: Array<string>, not?: Array<string>, room?: string, holding?: Array<string>, experience?: number, };

export type StoredData = {
/**
 * An object has a row for each of its copies that has data.
 */
lua: Page<DataRow>, mdl_state: string | null, };

/**
 * What a span means. Each client chooses how that looks.
 */
export type Style = "plain" | "title" | "strong" | "hint" | "exit" | "object" | "person" | "speech" | "notice" | "error" | "code" | "added" | "removed" | "emphasis" | "link" | "draft";

/**
 * Gives a game a link for guests, or ends the link. Asking again gives the same link. A manager's asking allows it.
 */
export type SwitchLink = { area: string, on: boolean, };

/**
 * Tells whether games make sounds for the player, after switching that if `on` is given.
 */
export type SwitchSound = { on?: boolean | null, };

/**
 * Tells whether builders may upload, after switching that if `on` is given. Managers always may.
 */
export type SwitchUploads = { on?: boolean | null, };

export type Table = {
/**
 * Empty for a table without a heading row.
 */
headings: Array<string>, rows: Array<Array<string>>, };

/**
 * Takes an area as it stands for its start. The result says what that changed in the start.
 */
export type TakeStart = { area: string, };

export type Token = { kind: TokenKind,
/**
 * In UTF-16 units, as JavaScript counts.
 */
start: number, end: number, };

export type TokenKind = "comment" | "string" | "keyword" | "label" | "variable" | "function" | "unknown" | "punctuation";

export type Tone = "plain" | "heading" | "quiet" | "good" | "bad";

/**
 * Gives a builder a private play of the area as it is designed now.
 */
export type TryArea = { area: string, };

export type UnbuiltExit = {
/**
 * The room's name and its id.
 */
room: string, id: number, direction: string, };

/**
 * Takes back one of the actor's own changes: by default, the latest.
 */
export type Undo = { number?: number | null, };

/**
 * Takes a game off the shelf and ends its link. The plays of it are kept, and can go on if it is published again.
 */
export type Unpublish = { area: string, };

export type UploadRow = { number: number, name: string, file: Attachment, bytes: number,
/**
 * This is the account that first brought it in. It is empty for a file from the host's folder.
 */
user: string, time: number,
/**
 * These are the areas that have it, now or in a version of their game.
 */
areas: Array<string>, is_removed: boolean, };

/**
 * What a push did, or would do.
 */
export type Uploaded = {
/**
 * The area's full name.
 */
area: string, pushed: Pushed, warnings: Array<string>, };

export type Value = "none" | "default" | { "written": string };

export type Verdict = { id: string,
/**
 * This is None if the test passed.
 */
failure: string | null, };

export type VersionSummary = { number: number, time: number, began: number, won: number, lost: number, rooms: Array<RoomSummary>,
/**
 * These two lists have the most frequent first.
 */
errors: Array<LineSummary>, misunderstood: Array<LineSummary>, };

/**
 * Takes the player to the entrance of an area, or to another player's workshop.
 */
export type VisitPlace = {
/**
 * The name of an area or of a player.
 */
place: string, };

export type Vitals = { health: number, max_health: number,
/**
 * The health that counts as fully fit.
 */
good_health: number, condition: string, experience: number, level: string, };

export type Walk = { id: string,
/**
 * The world that the walk was recorded in, as a file name.
 */
dump?: string,
/**
 * `manager` plays as the administrator.
 */
as?: string, steps: Array<Step>, };

export type Whereabouts = {
/**
 * The key of the room.
 */
room: string,
/**
 * None for the host's own terminal.
 */
address: string | null, };

export type WithdrawInvitation = { code: string, };

/**
 * One area of a `.zip`.
 */
export type ZipPart = {
/**
 * Its folder in the `.zip`.
 */
part: string,
/**
 * The area that it would best be pushed to.
 */
area: string, };
