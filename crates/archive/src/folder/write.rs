//! A world to files: one for each thing, and one for each script.

use std::collections::HashSet;

use world::*;

use super::document::{write_entry, write_string};
use super::exits::{write_details, write_exits};
use super::fields::{Fields, usual_body, usual_globals, usual_person, usual_program};
use super::games::{write_saves, write_scores};
use super::names::{FileNames, Names};
use super::values::{Spelling, Usual, write_name};
use super::{FORMAT, Files, MAIN_FILE, ORDER_FILE, ORDERS, Section};

/// Everything that was built, and the characters. Passwords, mail, history and statistics are left out.
pub fn to_files(world: &World) -> Files {
    let keys = ORDERS.map(|(_, namespace)| keys(world, namespace));
    let names = handles(&keys);
    let mut writer = Writer { world, names: &names, file_names: FileNames::default(), files: Files::new() };

    let far_ends = world.all::<Room>().flat_map(|(_, room)| room.exits.iter().filter_map(|(_, exit)| exit.far_end()));
    let far_ends: HashSet<_> = far_ends.collect();
    world.all::<Room>().for_each(|(id, room)| writer.room(id, room, &far_ends));
    for (id, object) in world.all::<Object>() {
        let fields = object.write_fields(&Object::new(&object.key, Owner::System), &names);
        let parts = Parts { fields, program: object.hook, hook_owner: Some(&object.owner), ..Parts::default() };
        writer.thing(Section::Object, id.0, &object.key, &object.name, parts);
    }
    for (id, spell) in world.all::<Spell>() {
        writer.thing(
            Section::Spell,
            id.0,
            &spell.key,
            &spell.name,
            Parts { program: spell.program, ..Parts::default() },
        );
    }
    world.all::<Person>().for_each(|(id, person)| writer.person(id, person));
    writer.settings();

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
    }
}

/// Among things of one name, the last keeps it, as in the game.
fn handles(keys: &[Vec<(u32, String)>; 4]) -> Names {
    let mut names = Names::default();
    for ((_, namespace), keys) in ORDERS.into_iter().zip(keys) {
        let repeated: Vec<_> = keys.iter().rev().filter(|(number, key)| !names.add(namespace, key, *number)).collect();
        let mut suffixes = 1..;
        for (number, key) in repeated {
            suffixes.find(|suffix| names.add(namespace, &format!("{key} #{suffix}"), *number));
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
}

impl Writer<'_> {
    fn thing(&mut self, section: Section, number: u32, key: &str, shown: &str, parts: Parts) {
        let (key, handle) = (key_of(key), self.names.handle(section.namespace(), number).unwrap_or_default());
        let has_title = key_of(shown) != key;
        let heading = [
            format!("[[{}]]\n", section.word()),
            write_entry("name", write_string(if has_title { &key } else { shown })),
            write_entry("id", (handle != key).then(|| write_string(handle))),
            write_entry("title", has_title.then(|| write_string(shown))),
        ];
        let stem = self.file_names.next(section.folder(), &key);
        self.file(&stem, heading.concat(), &format!("{}.program", section.word()), parts);
    }

    fn file(&mut self, stem: &str, mut file: String, program_table: &str, parts: Parts) {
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
            file += &write_entry("script", write_string(&format!("{}.mdl", stem.rsplit('/').next().unwrap_or(stem))));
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
        let fields = globals.write_fields(&usual_globals(), self.names);
        let tables = write_scores(self.world.all::<ScoreBoard>().map(|(_, board)| board));
        let parts = Parts { fields, tables, program: globals.hook, hook_owner: Some(&Owner::System) };
        self.file(MAIN_FILE.trim_end_matches(".toml"), heading.concat(), "program", parts);
    }

    fn room(&mut self, id: RoomId, room: &Room, far_ends: &HashSet<(RoomId, Direction)>) {
        let floor: Floor = crate::copies_at_rest(self.world, id).collect();
        let fields =
            room.write_fields(Room::blank(), self.names) + &write_entry("objects", Usual.write(&floor, self.names));
        let tables = write_details(&room.details) + &write_exits(id, room, far_ends, self.names);
        let parts = Parts { fields, tables, program: room.hook, hook_owner: Some(&room.owner) };
        self.thing(Section::Room, id.0, &room.key, &room.name, parts);
    }

    fn person(&mut self, id: PersonId, person: &Person) {
        let mut body = self.world.body(id).clone();
        if !person.is_monster() && body.slot.is_some() {
            body = Body { room: body.room, health: body.health, ..Body::default() };
        }
        let account = person.user.as_deref().and_then(|user| self.world.account(user));
        // No room is usual, so that the room is always written.
        let usual = Body { room: RoomId(0), ..usual_body(person) };
        let fields = [
            write_entry("account", person.user.as_ref().map(|user| write_string(&user.to_lowercase()))),
            body.write_fields(&usual, self.names),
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
        let parts = Parts { fields: fields.concat(), program: person.program, ..Parts::default() };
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
