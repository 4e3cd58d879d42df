//! Makes the records of a world from the tables of a folder.

use std::collections::{HashMap, HashSet};

use mdl::{Code, Limits};
use world::*;

use super::document::*;
use super::exits::{WrittenExit, read_details, read_exits};
use super::fields::{Fields, usual_body, usual_globals, usual_person, usual_program};
use super::games::{read_saves, read_scores};
use super::names::Names;
use super::read::{Entry, Folder};
use super::values::{NAME, PHRASE, Reference, Spelling, Usual, number};
use super::{MAIN_FILE, ORDER_FILE, Section, holds_things};
use crate::problem::{MAX_PROBLEMS, quoted, suggestion};
use crate::{Error, Imported, Problem};

pub(super) struct Builder<'a> {
    folder: &'a Folder<'a>,
    names: &'a Names,
    limits: &'a Limits,
    pub world: World,
    /// By path in lower case. Several things may share a file.
    scripts: HashMap<String, Code>,
    exits: Vec<(RoomId, &'a Document<'a>, WrittenExit)>,
    /// Each with the slot that it asks for.
    monsters: Vec<(PersonId, Option<u32>)>,
    accounts: HashSet<String>,
    errors: Vec<Problem>,
    warnings: Vec<Problem>,
}

/// The path of `relative` as seen from the file `from`, unless it leaves the folder.
fn joined(from: &str, relative: &str) -> Option<String> {
    let mut parts: Vec<&str> = from.split('/').collect();
    parts.pop();
    for part in relative.split(['/', '\\']) {
        match part {
            "" => return None,
            "." => {}
            ".." => _ = parts.pop()?,
            _ => parts.push(part),
        }
    }
    Some(parts.join("/").to_lowercase())
}

impl<'a> Builder<'a> {
    pub fn new(folder: &'a Folder<'a>, names: &'a Names, limits: &'a Limits) -> Builder<'a> {
        let (world, scripts, exits, monsters, accounts, errors, warnings) = Default::default();
        Builder { folder, names, limits, world, scripts, exits, monsters, accounts, errors, warnings }
    }

    /// Goes on past a fault, so that one build shows many.
    pub fn add(&mut self, document: &Document, read: impl FnOnce(&mut Self) -> Result<()>) {
        if self.errors.len() < MAX_PROBLEMS
            && let Err(fault) = read(self)
        {
            self.errors.push(document.problem(fault));
        }
        self.world.take_changes();
    }

    pub fn globals(&mut self, document: &Document, mut table: Table<'a>) -> Result<()> {
        for board in table.take("scores").map(read_scores).transpose()?.unwrap_or_default() {
            self.world.add(board);
        }
        let globals = usual_globals().read_fields(&mut table, self.names)?;
        let hook = self.program(document, &mut table, &Owner::System, false)?;
        self.world.put(Only, Globals { hook, ..globals });
        table.finish(MAIN_FILE)
    }

    pub fn thing(&mut self, mut entry: Entry<'a>, number: u32) -> Result<()> {
        match entry.section {
            Section::Room => self.room(&mut entry, RoomId(number))?,
            Section::Object => {
                let usual = Object { name: title(&mut entry)?, ..Object::new(&entry.name, Owner::System) };
                let object = usual.read_fields(&mut entry.table, self.names)?;
                let hook = self.program(entry.document, &mut entry.table, &object.owner, false)?;
                self.world.put(ObjectId(number), Object { hook, ..object });
            }
            Section::Spell => {
                let program = self.own_program(&mut entry)?;
                self.world.put(SpellId(number), Spell { key: key_of(&entry.name), name: title(&mut entry)?, program });
            }
            Section::Monster => self.monster(&mut entry, PersonId(number))?,
            Section::Player => self.player(&mut entry, PersonId(number))?,
        }
        entry.table.finish(&format!("the {} {}", entry.section.word(), quoted(&entry.name)))
    }

    fn room(&mut self, entry: &mut Entry<'a>, id: RoomId) -> Result<()> {
        let usual = Room { name: title(entry)?, ..Room::new(&entry.name, Owner::System) };
        let Entry { table, document, .. } = entry;
        let mut room = usual.read_fields(table, self.names)?;
        room.details = table.take("details").map(read_details).transpose()?.unwrap_or_default();
        room.hook = self.program(document, table, &room.owner, false)?;
        for written in table.take("exits").map(|exits| read_exits(exits, self.names)).transpose()?.unwrap_or_default() {
            room.exits[written.direction] = written.exit.clone();
            self.exits.push((id, *document, written));
        }
        self.world.put(id, room);
        self.world.put::<Floor>(id, self.optional(table, "objects")?);
        Ok(())
    }

    fn optional<T: Default>(&self, table: &mut Table, key: &'static str) -> Result<T>
    where
        Usual: Spelling<T>,
    {
        table.take(key).map_or_else(|| Ok(T::default()), |value| Usual.read(value, self.names))
    }

    fn monster(&mut self, entry: &mut Entry<'a>, id: PersonId) -> Result<()> {
        let program = self.own_program(entry)?;
        let slot = entry.table.take("slot").map(|slot| number(slot, 1..=1_000_000)).transpose()?;
        self.monsters.push((id, slot.map(i32::unsigned_abs)));
        self.world.put::<Personality>(id, self.optional(&mut entry.table, "personality")?);
        self.person(entry, id, Person { program, ..usual_person() })
    }

    fn player(&mut self, entry: &mut Entry<'a>, id: PersonId) -> Result<()> {
        let account = entry.table.require("account")?;
        let user = NAME.line(account)?.trim().to_lowercase();
        if Owner::from(user.clone()).user().is_none() || user.starts_with(':') {
            return Err(fault(account, format!("{} cannot be an account id", quoted(&user))));
        }
        if !self.accounts.insert(user.clone()) {
            return Err(fault(account, format!("another player has the account {}", quoted(&user))));
        }
        if let Some(room) = entry.table.take("workshop") {
            self.world.add(Account { workshop: Reference.read(room, self.names)?, ..Account::new(&user) });
        }
        self.world.put(id, entry.table.take("saves").map(read_saves).transpose()?.unwrap_or_default());
        self.person(entry, id, Person { user: Some(user), ..usual_person() })
    }

    fn person(&mut self, entry: &mut Entry<'a>, id: PersonId, usual: Person) -> Result<()> {
        let person = Person { name: entry.name.clone(), ..usual }.read_fields(&mut entry.table, self.names)?;
        let mut body = usual_body(&person).read_fields(&mut entry.table, self.names)?;
        for object in [body.worn, body.wielded].into_iter().flatten() {
            if !body.hands.holds(object) && !body.hands.put(object) {
                return Err(fault(
                    entry.table.value,
                    format!("nobody can hold more than {HANDS} objects, worn and wielded ones included"),
                ));
            }
        }
        self.world.put(id, person);
        self.world.put(id, body);
        Ok(())
    }

    /// A monster or a spell always has a program, and its owner is the program's.
    fn own_program(&mut self, entry: &mut Entry<'a>) -> Result<Option<ProgramId>> {
        let owner = self.optional(&mut entry.table, "owner")?;
        self.program(entry.document, &mut entry.table, &owner, true)
    }

    fn program(
        &mut self,
        document: &Document,
        table: &mut Table<'a>,
        owner: &Owner,
        always: bool,
    ) -> Result<Option<ProgramId>> {
        let (script, code, settings) = (table.take("script"), table.take("code"), table.take("program"));
        let code = match (script, code) {
            (Some(_), Some(code)) => return Err(fault(code, "give `script` or `code`, not both")),
            (Some(script), None) => self.script(document, script)?,
            (None, Some(code)) => {
                // The line end after an opening `'''` is not part of the text.
                let opening = document.text[code.span()].trim_start_matches(['"', '\'']);
                let lines_before = || document.line_at(code.span().start) - usize::from(!opening.starts_with('\n'));
                self.compile(string(code)?, &document.name, lines_before)
            }
            (None, None) if always || settings.is_some() => Code::default(),
            (None, None) => return Ok(None),
        };
        let (mut program, mut state) = (Program { code, ..usual_program(owner) }, State::default());
        if let Some(mut settings) = settings.map(Table::of).transpose()? {
            (program, state) =
                (program.read_fields(&mut settings, self.names)?, state.read_fields(&mut settings, self.names)?);
            settings.finish("a program")?;
        }
        let id = self.world.add(program);
        self.world.put(id, state);
        Ok(Some(id))
    }

    fn script(&mut self, document: &Document, value: &Value) -> Result<Code> {
        let written = string(value)?;
        let path =
            joined(document.path, written).ok_or_else(|| fault(value, "a script must be inside the world's folder"))?;
        if let Some(code) = self.scripts.get(&path) {
            return Ok(code.clone());
        }
        let Some((spelled, source)) = self.folder.files.get(&path).filter(|_| path.ends_with(".mdl")) else {
            let hint =
                suggestion(&path, self.folder.files.keys().map(String::as_str).filter(|path| path.ends_with(".mdl")));
            return Err(fault(value, format!("there is no .mdl file {} in the world's folder{hint}", quoted(&path))));
        };
        let code = self.compile(source, &self.folder.name_of(spelled), || 0);
        self.scripts.insert(path, code.clone());
        Ok(code)
    }

    fn compile(&mut self, source: &str, file: &str, lines_before: impl Fn() -> usize) -> Code {
        Code::compile(source, self.limits).unwrap_or_else(|errors| {
            self.errors
                .extend(errors.into_iter().map(|error| Problem::new(file, lines_before() + error.line, error.message)));
            Code::default()
        })
    }

    pub fn finish(mut self) -> std::result::Result<Imported, Error> {
        if !self.errors.is_empty() {
            self.errors.truncate(MAX_PROBLEMS);
            return Err(Error::Invalid(self.errors));
        }
        self.place_monsters();
        self.pair_exits();
        self.note_unread_files();
        self.world.take_changes();
        Ok(Imported { world: self.world, warnings: self.warnings })
    }

    /// Those that ask for a slot come first; the others take the lowest free ones.
    fn place_monsters(&mut self) {
        self.monsters.sort_by_key(|(_, slot)| slot.is_none());
        let mut taken = HashSet::new();
        let mut lowest: HashMap<RoomId, u32> = HashMap::new();
        for (id, wanted) in &self.monsters {
            let room = self.world.body(*id).room;
            let lowest = lowest.entry(room).or_default();
            let following = std::iter::repeat_with(|| {
                *lowest += 1;
                *lowest
            });
            let slot = wanted.iter().copied().chain(following).find(|slot| taken.insert((room, *slot)));
            self.world.edit(*id, |body: &mut Body| body.slot = slot);
        }
    }

    /// Makes the far end of each exit, unless the folder gives it.
    fn pair_exits(&mut self) {
        let mut given: HashSet<_> = self.exits.iter().map(|(room, _, written)| (*room, written.direction)).collect();
        for (room, document, WrittenExit { direction, exit, one_way, offset }) in &self.exits {
            let Some((to, slot)) = exit.far_end() else { continue };
            if given.insert((to, slot)) {
                let kind = if *one_way { ExitKind::Closed } else { ExitKind::Open };
                self.world
                    .edit(to, |far: &mut Room| far.exits[slot] = Exit { kind, ..Exit::open_to(*room, *direction) });
                self.world.take_changes();
            }
            let far = self.world.room(to);
            let is_passable = !matches!(exit.kind, ExitKind::Closed | ExitKind::Accept);
            let trouble = match &far.exits[slot] {
                back if back.far_end() != Some((*room, *direction)) => {
                    "does not lead back to it; `farend` can name a free direction"
                }
                back if *one_way && back.kind != ExitKind::Closed => "is given too, so `oneway` has no effect",
                _ => continue,
            };
            if is_passable && self.warnings.len() < MAX_PROBLEMS {
                let message = format!("this exit arrives at the {slot} exit of {}, which {trouble}", quoted(&far.key));
                self.warnings.push(document.problem(Mistake { offset: *offset, message }));
            }
        }
    }

    fn note_unread_files(&mut self) {
        let unread = self.folder.files.iter().filter_map(|(path, (spelled, _))| {
            let why = match path.rsplit('.').next() {
                Some("mdl") if !self.scripts.contains_key(path) => "no `script = …` names it",
                Some("toml") if path != ORDER_FILE && !holds_things(path) => {
                    "things are read from world.toml and from rooms/, objects/, monsters/, spells/ and players/"
                }
                _ => return None,
            };
            Some(Problem::new(&self.folder.name_of(spelled), None, format!("this file is not used: {why}")))
        });
        self.warnings.extend(unread.take(MAX_PROBLEMS));
    }
}

/// The name as it is shown.
fn title(entry: &mut Entry) -> Result<String> {
    entry.table.take("title").map_or_else(|| Ok(entry.name.clone()), |title| PHRASE.line(title))
}
