//! The names in a Lua script that no longer name anything.

use lua::{Libraries, Named};
use world::{MediaKind, Namespace, RoomId, Thing, World, media_name};

use crate::view::libraries::{AreaLibraries, is_open_source};
use crate::view::names::{exit_of, named_in_area};

/// One message for each name that would stop the script when it came to it.
pub fn broken_lua_names(world: &World, thing: Thing) -> Vec<String> {
    // A library that anyone may load looks its names up in the area that loads it.
    let is_shared = |source: &str| matches!(thing, Thing::Library(_)) && is_open_source(source);
    let Some(source) = world.lua_of(thing).filter(|source| !is_shared(source)) else { return Vec::new() };
    let mut messages = Vec::new();
    for problem in lua::named_in(source).into_iter().filter_map(|named| problem_with(world, thing, named)) {
        let message = format!("the Lua of {} names the {problem}", world.describe(thing));
        if !messages.contains(&message) {
            messages.push(message);
        }
    }
    messages
}

fn problem_with(world: &World, thing: Thing, named: Named) -> Option<String> {
    let area = world.area_of(thing);
    let lacking = |noun: &str, namespace, name: &str| {
        let is_missing = named_in_area(world, area, namespace, name).is_none();
        is_missing.then(|| format!("{noun} \"{}\", which its area does not have", text::cut(name, 80)))
    };
    let lacking_file = |kind: MediaKind, name: &str| {
        let is_missing = !world.area(area).media(kind).contains_key(&media_name(name));
        is_missing.then(|| format!("{} \"{}\", which its area does not have", kind.word(), text::cut(name, 80)))
    };
    match named {
        Named::Picture(name) => lacking_file(MediaKind::Picture, name),
        Named::Sound(name) => lacking_file(MediaKind::Sound, name),
        Named::Room(name) => lacking("room", Namespace::Room, name),
        Named::Monster(name) => lacking("monster", Namespace::Person, name),
        Named::Object(name) => lacking("object", Namespace::Object, name),
        Named::Library(name) => {
            let is_missing = AreaLibraries { world, area }.library(name, None).is_err();
            is_missing.then(|| format!("library \"{}\", which it cannot load", text::cut(name, 80)))
        }
        Named::Exit { room, name } => {
            let room = match (room, thing) {
                (Some(room), _) => RoomId(named_in_area(world, area, Namespace::Room, room)?),
                (None, Thing::Room(own)) => own,
                (None, _) => return None,
            };
            let (is_missing, room) = (exit_of(world, room, name).is_err(), &world.room(room).name);
            is_missing.then(|| format!("exit \"{}\", which room {room} does not have", text::cut(name, 80)))
        }
    }
}
