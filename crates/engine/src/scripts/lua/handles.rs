//! Between the world's subjects and a script's handles.

use lua::{Handle, Kind, Value};
use world::{AreaId, ExitId, Id, ItemId, Namespace, PersonId, RoomId, Subject, Thing, World};

use super::context::ScriptContext;
use crate::outcome::Outcome;
use crate::runtime::Runtime;
use crate::view::markup::Markup;
use crate::view::names::by_full_name;

pub fn handle_of(world: &World, subject: Subject) -> Handle {
    let (kind, number) = match subject {
        Subject::Room(room) => (Kind::Room, room.0),
        Subject::Item(item) => (Kind::Item, item.0),
        Subject::Person(person) if world.person(person).is_monster() => (Kind::Monster, person.0),
        Subject::Person(person) => (Kind::Player, person.0),
        Subject::Exit(exit) => (Kind::Exit, exit.number()),
        Subject::Area(area) => (Kind::Area, area.0),
    };
    Handle::new(kind, number.into())
}

pub fn value_of(world: &World, subject: Subject) -> Value {
    handle_of(world, subject).into()
}

/// None if it is gone.
pub fn subject_of(world: &World, handle: Handle) -> Option<Subject> {
    let number = u32::try_from(handle.id).ok()?;
    let subject = match handle.kind {
        Kind::Player | Kind::Monster => Subject::Person(PersonId(number)),
        Kind::Room => Subject::Room(RoomId(number)),
        Kind::Item => Subject::Item(ItemId(number)),
        Kind::Exit => Subject::Exit(ExitId::from_number(number)),
        Kind::Area => Subject::Area(AreaId(number)),
    };
    world.is_in_play(subject).then_some(subject)
}

pub fn existing(world: &World, handle: Handle) -> Outcome<Subject> {
    subject_of(world, handle).ok_or_else(|| refusal!("that {} is gone", handle.kind.name()))
}

/// Gives the place that a script has named, or has given a handle to.
pub fn destination(world: &World, context: &ScriptContext, to: &lua::Place) -> Outcome<Subject> {
    match to {
        lua::Place::Handle(handle) => existing(world, *handle),
        lua::Place::RoomNamed(name) => match by_full_name(world, Namespace::Room, name) {
            Some(Thing::Room(room)) => Ok(Subject::Room(room)),
            _ => context.named(world, Namespace::Room, name).map(|room| Subject::Room(RoomId(room))),
        },
    }
}

pub fn name_of_subject(world: &World, subject: Subject) -> String {
    match subject {
        Subject::Room(room) => world.name_of(Thing::Room(room)),
        Subject::Item(item) => world.name_of(Thing::Object(world.item(item).object)),
        Subject::Person(person) => &world.person(person).name,
        Subject::Exit(exit) => world.exit_name(exit),
        Subject::Area(area) => &world.area(area).name,
    }
    .to_string()
}

/// None for an area, and for a player who is not in the world.
pub fn room_of(world: &World, subject: Subject) -> Option<RoomId> {
    match subject {
        Subject::Room(room) | Subject::Exit(ExitId { room, .. }) => Some(room),
        Subject::Item(item) => Some(world.room_around(world.item(item).place)),
        Subject::Person(person) => world.body(person).slot.map(|_| world.body(person).room),
        Subject::Area(_) => None,
    }
}

/// The thing whose script runs for a subject, if it has one.
pub fn scripted_thing(world: &World, subject: Subject) -> Option<Thing> {
    let has_own_script = !matches!(subject, Subject::Exit(_)) && world.is_in_play(subject);
    world.design_of(subject).filter(|thing| has_own_script && world.lua_of(*thing).is_some())
}

/// All that a thing's script runs for: each copy of an object, or else the thing itself.
pub fn subjects_of(world: &World, thing: Thing) -> Vec<Subject> {
    match thing {
        Thing::Room(room) => vec![Subject::Room(room)],
        Thing::Object(object) => world.copies_of(object).map(Subject::Item).collect(),
        Thing::Monster(monster) => {
            [monster].into_iter().chain(world.spawned_from(monster)).map(Subject::Person).collect()
        }
        Thing::Area(area) => vec![Subject::Area(area)],
        Thing::Spell(_) | Thing::Library(_) | Thing::Global => Vec::new(),
    }
}

/// Whether a scripted subject is inside the area that it belongs to.
pub fn is_at_home(world: &World, subject: Subject) -> bool {
    let area = world.design_of(subject).map(|thing| world.area_of(thing));
    room_of(world, subject).is_none_or(|room| Some(world.room(room).area) == area)
}

/// Gives how the texts of a subject's script are read. What a player has typed is shielded by this before the script gets it.
pub fn markup_of(runtime: &Runtime, subject: Subject) -> Markup {
    runtime.world().design_of(subject).map_or(Markup::Off, |thing| Markup::of(runtime, thing))
}
