//! Makes the records of a world from the tables of a folder.

use std::collections::{HashMap, HashSet};

use mdl::{Code, Limits};
use world::*;

use super::data::{NumberedCopies, Resolver, own_area, read_data};
use super::document::*;
use super::exits::{NamedSlots, WrittenExit, read_details, read_exits};
use super::fields::{Fields, usual_body, usual_globals, usual_object, usual_person, usual_program};
use super::games::{read_saves, read_scores};
use super::items::{read_belongings, read_items};
use super::names::Names;
use super::source::{Entry, Folder};
use super::state::{STATE_FILE, read_state};
use super::values::{NAME, PHRASE, Reference, Spelling, Usual, number};
use super::{MAIN_FILE, ORDER_FILE, Section, WALKS_FILE, holds_things, read_messages};
use crate::problem::{MAX_PROBLEMS, quoted, suggestion};
use crate::{Error, Imported, Problem};

/// An area has these fields in a world's folder, but not in a folder of its own.
const SET_IN_THE_GAME: [&str; 5] = ["owner", "members", "closed", "privileged", "published"];

pub(super) struct Builder<'a> {
    folder: &'a Folder<'a>,
    names: &'a Names,
    limits: &'a Limits,
    pub world: World,
    /// These areas have named a folder inside `media/` as theirs.
    pub media_folders: Vec<(AreaId, String)>,
    /// By path in lower case. Several things may share a file.
    scripts: HashMap<String, Code>,
    named_files: HashSet<String>,
    exits: Vec<(&'a Document<'a>, WrittenExit)>,
    named_slots: NamedSlots,
    /// Those that the folder lists, by the name that it gives them.
    areas: HashMap<String, AreaId>,
    /// Each with the slot that it asks for.
    monsters: Vec<(PersonId, Option<u32>)>,
    copies: NumberedCopies,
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
        let (named_files, named_slots, areas, copies) = Default::default();
        let (mut world, scripts, exits, monsters, accounts, errors, warnings) = Default::default();
        World::ensure_default_area(&mut world, &Owner::System);
        Builder {
            folder,
            names,
            limits,
            world,
            media_folders: Vec::new(),
            scripts,
            named_files,
            exits,
            named_slots,
            areas,
            monsters,
            copies,
            accounts,
            errors,
            warnings,
        }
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
        self.world.put(Only, Origin::default().read_fields(&mut table, self.names)?);
        let hook = self.program(document, &mut table, &Owner::System, false)?;
        self.world.put(Only, Globals { hook, ..globals });
        table.finish(MAIN_FILE)
    }

    /// For a folder that holds one area, which is read as a world's public one.
    pub fn area_heading(&mut self, document: &Document, mut table: Table<'a>) -> Result<()> {
        // These matter only to a push.
        _ = (table.take("name"), table.take("link"));
        let (lua, area) = (self.lua_in(document, &mut table)?, self.world.ensure_default_area(&Owner::Public));
        if let Some((key, _, value)) =
            table.entries.iter().find(|(key, ..)| SET_IN_THE_GAME.contains(&key.to_lowercase().as_str()))
        {
            return Err(fault(value, format!("an area's folder does not set {}; do that in the game", quoted(key))));
        }
        let design = Area { lua, ..Area::default() }.read_fields(&mut table, self.names)?;
        self.world.edit(area, |area: &mut Area| {
            *area = Area { entrance: Some(RoomId::START), ..area.with_design_of(&design) }
        });
        read_data(table.take("data"), Subject::Area(area), &mut self.world)?;
        self.world.put(Only, usual_globals());
        table.finish(super::AREA_FILE)
    }

    pub fn area(&mut self, mut entry: Entry<'a>) -> Result<()> {
        let name = key_of(entry.name.trim());
        let (stem, own_name) = name.split_once('/').map_or((name.as_str(), None), |(stem, own)| (stem, Some(own)));
        let usual_owner =
            self.world.find_area(stem).map_or(Owner::User(stem.into()), |id| self.world.area(id).owner.clone());
        let mut area = Area { owner: usual_owner, ..Area::default() }.read_fields(&mut entry.table, self.names)?;
        area.lua = self.lua(&mut entry)?;
        if let Some(value) = entry.table.take("messages") {
            let (path, name, source) = self.file_beside(entry.document, value, ".ftl")?;
            area.messages = read_messages(&name, source).map_err(|problem| fault(value, problem.to_string()))?;
            self.named_files.insert(path);
        }
        if let Some(value) = entry.table.take("walks") {
            let (_, name, source) = self.file_beside(entry.document, value, WALKS_FILE)?;
            let walks = crate::walks::read(&name, source).map_err(|problem| fault(value, problem.to_string()))?;
            area.walks = walks.into_iter().map(|(_, walk)| walk).collect();
        }
        let default = self.world.ensure_default_area(&area.owner);
        area.name = self.world.area(default).name.clone() + &own_name.map_or(String::new(), |own| format!("/{own}"));
        if own_name.is_some_and(|own| own.is_empty() || own.contains('/') || own.chars().count() > NAME_LIMIT) {
            let message =
                format!("an area is called OWNER or OWNER/NAME, with a name of up to {NAME_LIMIT} characters");
            return Err(fault(entry.table.value, message));
        }
        if self.areas.contains_key(&name) {
            return Err(fault(entry.table.value, format!("there is already an area called {}", quoted(&name))));
        }
        let id = if own_name.is_some() { self.world.add(Area::default()) } else { default };
        self.world.put(id, area);
        self.world.put(id, Game::default().read_fields(&mut entry.table, self.names)?);
        read_data(entry.table.take("data"), Subject::Area(id), &mut self.world)?;
        if let Some(value) = entry.table.take("media") {
            self.media_folders.push((id, PHRASE.line(value)?.trim_matches('/').to_lowercase()));
        }
        self.areas.insert(name, id);
        entry.table.finish(&format!("the area {}", quoted(&entry.name)))
    }

    pub fn thing(&mut self, mut entry: Entry<'a>, number: u32) -> Result<()> {
        let area = self.area_of(&mut entry)?;
        let owner = self.world.area(area).owner.clone();
        match entry.section {
            Section::Room => {
                let usual = Room { area, ..Room::new(&entry.name, owner) };
                self.room(&mut entry, RoomId(number), usual)?
            }
            Section::Object => {
                let usual = Object { name: title(&mut entry)?, area, ..usual_object(&entry.name, owner) };
                let object = usual.read_fields(&mut entry.table, self.names)?;
                let hook = self.program(entry.document, &mut entry.table, &object.owner, false)?;
                let lua = self.lua(&mut entry)?;
                self.world.put(ObjectId(number), Object { hook, lua, ..object });
            }
            Section::Spell => {
                let program = self.program(entry.document, &mut entry.table, &owner, true)?;
                let spell =
                    Spell { key: key_of(&entry.name), name: title(&mut entry)?, area, program, ..Spell::default() };
                self.world.put(SpellId(number), spell);
            }
            Section::Library => {
                let library =
                    Library { name: key_of(&entry.name), area, lua: self.lua(&mut entry)?, ..Library::default() };
                self.world.put(LibraryId(number), library);
            }
            Section::Monster => self.monster(&mut entry, PersonId(number), area)?,
            Section::Player => self.player(&mut entry, PersonId(number))?,
            Section::Area => {}
        }
        if let Some(namespace) = entry.section.namespace().filter(|_| entry.section != Section::Player) {
            let uid = entry.table.take("uid").map(|uid| NAME.line(uid)).transpose()?;
            self.world.set_uid(namespace.thing(number), uid.unwrap_or_default());
        }
        entry.table.finish(&format!("the {} {}", entry.section.word(), quoted(&entry.name)))
    }

    /// The area that it names, or else its owner's default one.
    fn area_of(&mut self, entry: &mut Entry<'a>) -> Result<AreaId> {
        if entry.section == Section::Player {
            return Ok(AreaId::SYSTEM);
        }
        let owner: Option<Owner> = entry.table.take("owner").map(|owner| Usual.read(owner, self.names)).transpose()?;
        let Some(value) = entry.table.take("area") else {
            return Ok(self.world.ensure_default_area(&owner.unwrap_or_default()));
        };
        let name = key_of(string(value)?);
        let hint = || suggestion(&name, self.areas.keys().map(String::as_str));
        let area = self.areas.get(&name).copied();
        let area =
            area.ok_or_else(|| fault(value, format!("there is no [[area]] called {}{}", quoted(&name), hint())))?;
        match owner {
            Some(owner) if owner != self.world.area(area).owner => {
                Err(fault(value, format!("that area is not {owner}'s")))
            }
            _ => Ok(area),
        }
    }

    fn room(&mut self, entry: &mut Entry<'a>, id: RoomId, usual: Room) -> Result<()> {
        let (name, lua) = (title(entry)?, self.lua(entry)?);
        let Entry { table, document, .. } = entry;
        let trapdoor = self.named_slots.take(table, "trapdoor", Some(id))?;
        let mut room = Room { name, lua, trapdoor, ..usual }.read_fields(table, self.names)?;
        room.details = table.take("details").map(read_details).transpose()?.unwrap_or_default();
        room.hook = self.program(document, table, &room.owner, false)?;
        if let Some(exits) = table.take("exits") {
            for written in read_exits(exits, id, &mut self.named_slots, self.names)? {
                self.world.put(written.id, written.exit.clone());
                self.world.put(written.id, written.state.clone());
                self.world.put_data(AreaId::SYSTEM, Subject::Exit(written.id), written.data.clone());
                self.exits.push((*document, written));
            }
        }
        self.world.put(id, room);
        read_data(table.take("data"), Subject::Room(id), &mut self.world)?;
        let Some(items) = table.take("objects") else { return Ok(()) };
        read_items(items, Place::Floor(id), &mut self.world, self.names, &mut self.copies)
    }

    /// The name of a `.luau` file, or the script itself.
    fn lua(&mut self, entry: &mut Entry<'a>) -> Result<Lua> {
        self.lua_in(entry.document, &mut entry.table)
    }

    fn lua_in(&mut self, document: &Document, table: &mut Table) -> Result<Lua> {
        let Some(value) = table.take("lua") else { return Ok(None) };
        let written = string(value)?;
        if written.contains('\n') || !written.to_lowercase().ends_with(".luau") {
            return Ok(Some(written.into()));
        }
        let (path, _, source) = self.file_beside(document, value, ".luau")?;
        self.named_files.insert(path);
        Ok(Some(source.into()))
    }

    /// Its path in lower case, its name in messages, and its text.
    fn file_beside(&self, document: &Document, value: &Value, ending: &str) -> Result<(String, String, &'a str)> {
        let (files, written) = (&self.folder.files, string(value)?);
        let path =
            joined(document.path, written).ok_or_else(|| fault(value, "a script must be inside the world's folder"))?;
        let Some((spelled, source)) = files.get(&path).filter(|_| path.ends_with(ending)) else {
            let hint = suggestion(&path, files.keys().map(String::as_str).filter(|path| path.ends_with(ending)));
            return Err(fault(
                value,
                format!("there is no {ending} file {} in the world's folder{hint}", quoted(&path)),
            ));
        };
        Ok((path, self.folder.name_of(spelled), source))
    }

    fn optional<T: Default>(&self, table: &mut Table, key: &'static str) -> Result<T>
    where
        Usual: Spelling<T>,
    {
        table.take(key).map_or_else(|| Ok(T::default()), |value| Usual.read(value, self.names))
    }

    fn monster(&mut self, entry: &mut Entry<'a>, id: PersonId, area: AreaId) -> Result<()> {
        let owner = self.world.area(area).owner.clone();
        let (program, lua) = (self.program(entry.document, &mut entry.table, &owner, true)?, self.lua(entry)?);
        let slot = entry.table.take("slot").map(|slot| number(slot, 1..=1_000_000)).transpose()?;
        self.monsters.push((id, slot.map(i32::unsigned_abs)));
        self.world.put::<Personality>(id, self.optional(&mut entry.table, "personality")?);
        read_data(entry.table.take("data"), Subject::Person(id), &mut self.world)?;
        self.person(entry, id, Person { program, area, lua, ..usual_person() })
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
        self.world.put(id, usual_body(&person).read_fields(&mut entry.table, self.names)?);
        self.world.put(id, person);
        read_belongings(&mut entry.table, id, &mut self.world, self.names, &mut self.copies)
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
        let (path, file, source) = self.file_beside(document, value, ".mdl")?;
        if let Some(code) = self.scripts.get(&path) {
            return Ok(code.clone());
        }
        let code = self.compile(source, &file, || 0);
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

    /// `state` is the state file, if the folder has one.
    pub fn finish(mut self, state: Option<&'a Document<'a>>) -> std::result::Result<Imported, Error> {
        if !self.errors.is_empty() {
            self.errors.truncate(MAX_PROBLEMS);
            return Err(Error::Invalid(self.errors));
        }
        self.place_monsters();
        self.pair_exits();
        self.world.settle_areas();
        self.give_data_to_areas();
        if let Some(state) = state {
            read_state(&state.root, &mut self.world, self.names, &mut self.copies).map_err(
                |Mistake { offset, message }| {
                    let message =
                        format!("{message}; correct this, or delete {STATE_FILE} to build every area at its start");
                    state.problem(Mistake { offset, message })
                },
            )?;
        }
        self.resolve_handles();
        self.note_unread_files();
        self.world.take_changes();
        Ok(Imported { world: self.world, warnings: self.warnings })
    }

    fn give_data_to_areas(&mut self) {
        for id in self.world.ids::<Data>() {
            let about = self.world.read::<Data>(id).about;
            match own_area(about, &self.world).filter(|_| self.world.subject_exists(about)) {
                Some(area) => self.world.edit(id, |data: &mut Data| data.area = area),
                None => self.world.remove::<Data>(id),
            }
        }
    }

    /// Puts numbers in place of the names in all that scripts have stored.
    fn resolve_handles(&mut self) {
        let (resolver, mut unknown) =
            (Resolver { world: &self.world, names: self.names, copies: &self.copies }, Vec::new());
        let mut resolved = |data: &Data| Data {
            encoded: resolver.with_numbers(&data.encoded, Some(data.area), &mut unknown),
            ..data.clone()
        };
        let data: Vec<_> = self.world.all::<Data>().map(|(id, data)| (id, resolved(data))).collect();
        let starts: Vec<_> = self.world.all::<StartData>().map(|(id, start)| (id, resolved(&start.data))).collect();
        let mut timers: Vec<_> = self.world.all::<Timer>().map(|(id, timer)| (id, timer.clone())).collect();
        for (_, timer) in &mut timers {
            if let Call::Lua { values, .. } = &mut timer.call {
                *values = resolver.with_numbers(values, None, &mut unknown);
            }
        }
        data.into_iter().for_each(|(id, data)| self.world.put(id, data));
        starts.into_iter().for_each(|(id, data)| self.world.put(id, StartData { data }));
        timers.into_iter().for_each(|(id, timer)| self.world.put(id, timer));
        let warning = |name: String| {
            let message = format!(
                "some data names {}, which the folder does not have; that entry is left out",
                text::cut(&name, 80)
            );
            Problem::new(self.folder.root, None, message)
        };
        self.warnings
            .extend(std::collections::BTreeSet::from_iter(unknown).into_iter().take(MAX_PROBLEMS).map(warning));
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
        let mut given: HashSet<ExitId> = self.exits.iter().map(|(_, written)| written.id).collect();
        for (document, WrittenExit { id, exit, state, one_way, offset, .. }) in &self.exits {
            let Some(far) = exit.far_end() else { continue };
            if given.insert(far) {
                let (kind, name) =
                    (if *one_way { ExitKind::Closed } else { ExitKind::Open }, self.named_slots.name_of(far));
                self.world.put(far, Exit { kind, name, ..Exit::open_to(*id) });
            }
            if state.closed {
                self.world.set_shut(*id, true, state.locked || self.world.exit_state(far).locked);
            }
            self.world.take_changes();
            let trouble = match self.world.exit(far) {
                back if back.far_end() != Some(*id) => "does not lead back to it; `farend` can name a free direction",
                back if *one_way && back.kind != ExitKind::Closed => "is given too, so `oneway` has no effect",
                _ => continue,
            };
            if exit.is_passable() && self.warnings.len() < MAX_PROBLEMS {
                let (slot, room) = (self.world.exit_name(far), quoted(&self.world.room(far.room).key));
                let message = format!("this exit arrives at the {slot} exit of {room}, which {trouble}");
                self.warnings.push(document.problem(Mistake { offset: *offset, message }));
            }
        }
    }

    fn note_unread_files(&mut self) {
        let unread = self.folder.files.iter().filter_map(|(path, (spelled, _))| {
            let why = match path.rsplit('.').next() {
                Some("mdl") if !self.scripts.contains_key(path) => "no `script = …` names it",
                Some("ftl") if !self.named_files.contains(path) => "no area's `messages = …` names it",
Some("luau") if !self.named_files.contains(path) && !path.ends_with(".d.luau") => "no `lua = …` names it",
                Some("toml") if ![ORDER_FILE, STATE_FILE, super::AREA_FILE].contains(&path.as_str()) && !holds_things(path) => {
                    "things are read from world.toml and from rooms/, objects/, monsters/, spells/, players/, libraries/ and areas/"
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
