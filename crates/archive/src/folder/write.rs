//! A world to files: one for each thing, and one for each script.

use std::collections::HashSet;

use world::*;

use super::data::write_data;
use super::document::{write_entry, write_string};
use super::exits::{write_details, write_exits, write_named};
use super::fields::{Fields, usual_body, usual_globals, usual_object, usual_person, usual_program};
use super::games::{write_saves, write_scores};
use super::items::{write_belongings, write_items};
use super::media::media_folders;
use super::names::{FileNames, Names};
use super::state::{STATE_FILE, StateWriter, world_at_rest, world_at_start};
use super::values::{Spelling, Usual, write_name};
use super::{FORMAT, Files, MAIN_FILE, ORDER_FILE, ORDERS, Section, WALKS_FILE};

/// Writes everything that was built, the characters, and what scripts have stored. Passwords, mail, history, statistics
/// and the plays of games are left out.
pub fn to_files(present: &World) -> Files {
    let present = &world_at_rest(present);
    let world = &world_at_start(present);
    let (keys, state) = (ORDERS.map(|(_, namespace)| keys(world, namespace)), StateWriter::new(present, world));
    let names = Names { copies: state.number_copies(), ..handles(world, &keys) };
    let mut writer = Writer { world, names: &names, file_names: FileNames::default(), files: Files::new() };

    let far_ends: HashSet<ExitId> = world.all::<Exit>().filter_map(|(_, exit)| exit.far_end()).collect();
    world.all::<Room>().for_each(|(id, room)| writer.room(id, room, &far_ends));
    for (id, object) in world.all::<Object>() {
        let fields = object.write_fields(&usual_object(&object.key, Owner::System), &names);
        let parts = Parts { fields, hook_owner: Some(&object.owner), ..Parts::of(world, Thing::Object(id)) };
        writer.thing(Section::Object, id.0, &object.key, &object.name, parts);
    }
    for (id, spell) in world.all::<Spell>() {
        writer.thing(Section::Spell, id.0, &spell.key, &spell.name, Parts::of(world, Thing::Spell(id)));
    }
    for (id, library) in world.all::<Library>() {
        let owner = Some(&world.area(library.area).owner).filter(|owner| **owner != Owner::System);
        let fields = write_entry("owner", owner.and_then(|owner| Usual.write(owner, &names)));
        let parts = Parts { fields, ..Parts::of(world, Thing::Library(id)) };
        writer.thing(Section::Library, id.0, &library.name, &library.name, parts);
    }
    let media_folders = media_folders(world);
    world.all::<Area>().for_each(|(id, area)| writer.area(id, area, media_folders.get(&id)));
    world.all::<Person>().for_each(|(id, person)| writer.person(id, person));
    writer.settings();
    writer.files.extend(state.file(&names).map(|file| (STATE_FILE.into(), file)));

    let order = ORDERS.iter().zip(&keys).filter(|(_, keys)| keys.len() > 1).map(|((list, namespace), keys)| {
        let handles = keys.iter().filter_map(|(number, _)| names.handle(*namespace, *number));
        format!(
            "\n{list} = [\n{}]\n",
            handles.map(|handle| format!("  {},\n", write_string(handle))).collect::<String>()
        )
    });
    let note = "# The order in which the game lists things. Whatever is not named here comes last.\n";
    writer.files.insert(ORDER_FILE.into(), order.fold(note.to_owned(), |file, list| file + &list));
    writer.files
}

fn keys(world: &World, namespace: Namespace) -> Vec<(u32, String)> {
    match namespace {
        Namespace::Room => world.all::<Room>().map(|(id, room)| (id.0, key_of(&room.key))).collect(),
        Namespace::Object => world.all::<Object>().map(|(id, object)| (id.0, key_of(&object.key))).collect(),
        Namespace::Spell => world.all::<Spell>().map(|(id, spell)| (id.0, key_of(&spell.key))).collect(),
        Namespace::Person => world.all::<Person>().map(|(id, person)| (id.0, key_of(&person.name))).collect(),
        Namespace::Library => world.all::<Library>().map(|(id, library)| (id.0, library.name.clone())).collect(),
    }
}

/// Among things of one name, the one that the game takes it for keeps it. The others go by their full names.
fn handles(world: &World, keys: &[Vec<(u32, String)>; Namespace::COUNT]) -> Names {
    let mut names = Names::default();
    for ((_, namespace), keys) in ORDERS.into_iter().zip(keys) {
        let keeps_name = |(number, key): &&(u32, String)| match namespace {
            Namespace::Person => world.find_person(key) == Some(PersonId(*number)),
            _ => world.first_named(namespace, key) == Some(*number),
        };
        let (first, repeated): (Vec<_>, Vec<_>) = keys.iter().partition(keeps_name);
        first.into_iter().for_each(|(number, key)| _ = names.add(namespace, key, *number));
        let mut suffixes = 1..;
        for (number, key) in repeated.into_iter().rev() {
            let thing = namespace.thing(*number);
            let is_alone_in_area = world.all_named_in(world.area_of(thing), namespace, key).len() == 1;
            if !(is_alone_in_area && names.add(namespace, &world.full_name(thing), *number)) {
                suffixes.find(|suffix| names.add(namespace, &format!("{key} #{suffix}"), *number));
            }
        }
    }
    names
}

struct Writer<'a> {
    world: &'a World,
    names: &'a Names,
    file_names: FileNames,
    files: Files,
}

#[derive(Default)]
struct Parts<'a> {
    fields: String,
    /// These must follow every field.
    tables: String,
    program: Option<ProgramId>,
    /// `None` for a monster or a spell, which always has a program and shares its owner.
    hook_owner: Option<&'a Owner>,
    lua: Option<&'a str>,
    walks: &'a [Walk],
    messages: Option<&'a str>,
    /// None for its owner's default area.
    area: Option<&'a str>,
}

impl<'a> Parts<'a> {
    fn of(world: &'a World, thing: Thing) -> Parts<'a> {
        let area =
            Some(world.area(world.area_of(thing))).filter(|area| !area.is_default()).map(|area| area.name.as_str());
        Parts { program: world.program_of(thing), lua: world.lua_of(thing).map(|lua| &**lua), area, ..Parts::default() }
    }
}

impl Writer<'_> {
    fn thing(&mut self, section: Section, number: u32, key: &str, shown: &str, parts: Parts) {
        let (key, handle) = (key_of(key), section.namespace().and_then(|kind| self.names.handle(kind, number)));
        let uid = section.namespace().map(|kind| self.world.stored_uid(kind.thing(number)));
        let has_title = key_of(shown) != key;
        let heading = [
            format!("[[{}]]\n", section.word()),
            write_entry("name", write_string(if has_title { &key } else { shown })),
            write_entry("id", handle.filter(|handle| *handle != key).map(write_string)),
            write_entry("uid", uid.filter(|uid| !uid.is_empty()).map(write_string)),
            write_entry("title", has_title.then(|| write_string(shown))),
            write_entry("area", parts.area.map(write_string)),
        ];
        let stem = self.file_names.next(section.folder(), &key);
        self.file(&stem, heading.concat(), &format!("{}.program", section.word()), parts);
    }

    fn file(&mut self, stem: &str, mut file: String, program_table: &str, mut parts: Parts) {
        let file_name =
            |extension: &str| write_string(&format!("{}.{extension}", stem.rsplit('/').next().unwrap_or(stem)));
        if let Some(lua) = parts.lua {
            parts.fields += &write_entry("lua", file_name("luau"));
            self.files.insert(format!("{stem}.luau"), lua.into());
        }
        if let Some(messages) = parts.messages {
            parts.fields += &write_entry("messages", file_name("ftl"));
            self.files.insert(format!("{stem}.ftl"), messages.into());
        }
        if !parts.walks.is_empty() {
            parts.fields += &write_entry("walks", file_name(WALKS_FILE));
            self.files.insert(format!("{stem}.{WALKS_FILE}"), crate::walks::write(parts.walks));
        }
        let Some((id, program)) = parts.program.and_then(|id| Some((id, self.world.get::<Program>(id)?))) else {
            self.files.insert(format!("{stem}.toml"), file + &parts.fields + &parts.tables);
            return;
        };
        if parts.hook_owner.is_none() && program.owner != Owner::System {
            file += &write_entry("owner", Usual.write(&program.owner, self.names));
        }
        file += &parts.fields;
        let source = program.code.listing();
        let has_script = !source.trim().is_empty();
        if has_script {
            file += &write_entry("script", file_name("mdl"));
            self.files.insert(format!("{stem}.mdl"), source);
        }
        let settings = program.write_fields(&usual_program(parts.hook_owner.unwrap_or(&program.owner)), self.names)
            + &self.world.read::<State>(id).write_fields(&State::default(), self.names);
        if !settings.is_empty() || parts.hook_owner.is_some() && !has_script {
            file += &format!("\n[{program_table}]\n{settings}");
        }
        self.files.insert(format!("{stem}.toml"), file + &parts.tables);
    }

    fn settings(&mut self) {
        let globals = self.world.globals();
        let heading = [
            write_entry("format", FORMAT.to_string()),
            write_entry("start", write_name(RoomId::START, self.names)),
            write_entry("void", write_name(RoomId::VOID, self.names)),
        ];
        let fields = globals.write_fields(&usual_globals(), self.names)
            + &self.world.read::<Origin>(Only).write_fields(&Origin::default(), self.names);
        let tables = write_scores(self.world.all::<ScoreBoard>().map(|(_, board)| board));
        let parts = Parts { fields, tables, hook_owner: Some(&Owner::System), ..Parts::of(self.world, Thing::Global) };
        self.file(MAIN_FILE.trim_end_matches(".toml"), heading.concat(), "program", parts);
    }

    /// A default area is written only if there is something to say of it.
    fn area(&mut self, id: AreaId, area: &Area, media_folder: Option<&String>) {
        let stem = area.name.split('/').next().unwrap_or_default();
        let owner = if area.owner.is(stem) || area.owner.user().is_none() { area.owner.clone() } else { Owner::System };
        let fields = area.write_fields(&Area { owner, ..Area::default() }, self.names)
            + &self.world.read::<Game>(id).write_fields(&Game::default(), self.names);
        let data = write_data(Subject::Area(id), self.world, self.names);
        let has_stored = self.world.data_of_area(id).next().is_some()
            || self.world.has::<Boards>(id)
            || self.world.has::<Points>(id);
        let fields = fields + &write_entry("media", media_folder.map(|folder| write_string(folder))) + &data;
        if has_stored || !crate::additions::of_thing(self.world, Thing::Area(id)).is_empty() {
            let parts = Parts {
                fields,
                area: None,
                walks: &area.walks,
                messages: area.messages.as_deref(),
                ..Parts::of(self.world, Thing::Area(id))
            };
            self.thing(Section::Area, id.0, &area.name, &area.name, parts);
        }
    }

    fn room(&mut self, id: RoomId, room: &Room, far_ends: &HashSet<ExitId>) {
        let (world, names) = (self.world, self.names);
        let fields = room.write_fields(Room::blank(), names)
            + &write_named(
                "trapdoor",
                room.trapdoor.map(|direction| id.exit(direction)).filter(|exit| world.has::<Exit>(*exit)),
                world,
            )
            + &write_entry("objects", write_items(world.contents(Place::Floor(id)), world, names))
            + &write_data(Subject::Room(id), world, names);
        let tables = write_details(&room.details) + &write_exits(id, world, far_ends, names);
        let parts = Parts { fields, tables, hook_owner: Some(&room.owner), ..Parts::of(world, Thing::Room(id)) };
        self.thing(Section::Room, id.0, &room.key, &room.name, parts);
    }

    fn person(&mut self, id: PersonId, person: &Person) {
        let mut body = self.world.body(id).clone();
        let is_playing = !person.is_monster() && body.slot.is_some();
        if is_playing {
            body = Body { room: body.room, health: body.health, ..Body::default() };
        }
        let account = person.user.as_deref().and_then(|user| self.world.account(user));
        // No room is usual, so that the room is always written.
        let usual = Body { room: RoomId(0), ..usual_body(person) };
        let fields = [
            write_entry("account", person.user.as_ref().map(|user| write_string(&user.to_lowercase()))),
            body.write_fields(&usual, self.names),
            write_belongings(id, self.world, self.names),
            write_data(Subject::Person(id), self.world, self.names),
            write_entry(
                "slot",
                body.slot.filter(|slot| !self.is_usual_slot(id, body.room, *slot)).map(|slot| slot.to_string()),
            ),
            person.write_fields(&usual_person(), self.names),
            write_entry("personality", Usual.write(self.world.read::<Personality>(id), self.names)),
            write_entry(
                "workshop",
                account.and_then(|(_, account)| write_name(self.world.workshop_of(account)?, self.names)),
            ),
            write_saves(self.world.read(id)),
        ];
        let section = if person.is_monster() { Section::Monster } else { Section::Player };
        let parts = Parts { fields: fields.concat(), ..Parts::of(self.world, Thing::Monster(id)) };
        self.thing(section, id.0, &person.name, &person.name, parts);
    }

    /// Whether it ends a run of monsters in rising order from the first slot, which is how a build places them.
    fn is_usual_slot(&self, id: PersonId, room: RoomId, slot: u32) -> bool {
        /// Beyond this the slot is simply written, which keeps the work linear.
        const MAX_RUN: u32 = 20;
        let Some(run) = self.world.slots(room).get(..slot as usize).filter(|_| slot <= MAX_RUN) else { return false };
        run.last() == Some(&(slot, id))
            && run.iter().all(|(_, other)| self.world.person(*other).is_monster())
            && run.is_sorted_by_key(|(_, other)| other)
    }
}
