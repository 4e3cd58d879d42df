//! Fields that do not do what their builder will have meant.

use world::{Container, ExitId, ExitKind, MediaKind, Object, Owner, RoomId, Stored, Thing, World};

use super::passages::is_trapdoor;

/// Words that a player must always be able to type.
const ESSENTIAL_WORDS: [&str; 9] = ["quit", "help", "look", "l", "inventory", "i", "say", "get", "drop"];

pub fn oversights(world: &World, thing: Thing) -> Vec<String> {
    let mut found = match thing {
        Thing::Room(room) => of_room(world, room),
        Thing::Object(object) => of_object(world, world.object(object)),
        _ => Vec::new(),
    };
    found.extend(of_media(world, thing));
    found.extend(missing_trust(world, thing));
    found
}

fn of_media(world: &World, thing: Thing) -> Vec<String> {
    let mut problems = Vec::new();
    for kind in MediaKind::BOTH {
        let (name, noun) = (world.media_named_by(thing, kind), kind.word());
        if !name.is_empty() && world.media_of(thing, kind).is_none() {
            problems.push(format!("names the {noun} \"{name}\", which its area does not have"));
        }
        if let Thing::Area(area) = thing {
            let gone = world.area(area).media(kind).iter().filter(|(_, file)| world.stored_media(&file.hash).is_none());
            problems.extend(gone.map(|(name, _)| format!("has the {noun} \"{name}\", whose file is no longer stored")));
        }
    }
    match (world.media_named_by(thing, MediaKind::Picture), world.caption_of(thing)) {
        ("", "") => {}
        ("", _) => problems.push("has a caption, and no picture".into()),
        (_, "") => problems.push("has a picture, and no caption for those who cannot see it".into()),
        _ => {}
    }
    problems.into_iter().map(|problem| format!("{} {problem}", world.describe(thing))).collect()
}

fn of_room(world: &World, id: RoomId) -> Vec<String> {
    let (room, mut found) = (world.room(id), Vec::new());
    let mut aliases: Vec<(&str, ExitId)> = Vec::new();
    for (end, exit) in world.exits(id).filter(|(_, exit)| exit.to.is_some()) {
        let subject = format!("the {} exit of room {}", world.exit_name(end), room.name);
        for alias in exit.all_aliases().chain(Some(exit.name.as_str()).filter(|name| !name.is_empty())) {
            if let Some((_, other)) = aliases.iter().find(|(known, other)| *known == alias && *other != end) {
                found.push(format!(
                    "{subject} has the alias \"{alias}\", and so has the {} exit",
                    world.exit_name(*other)
                ));
            }
            if ESSENTIAL_WORDS.contains(&alias) {
                found.push(format!("{subject} has the alias \"{alias}\", which hides that command"));
            }
            aliases.push((alias, end));
        }
        if exit.requires_alias && exit.all_aliases().next().is_none() && exit.is_passable() && !is_trapdoor(world, end)
        {
            found.push(format!("{subject} works only by its alias, and has none"));
        }
        let has_no_script =
            || world.things_in(room.area).chain([Thing::Area(room.area)]).all(|thing| world.lua_of(thing).is_none());
        if world.exit_state(end).locked && world.lock_of(end).is_none() && has_no_script() {
            found.push(format!("{subject} is locked, and has neither a key nor a rule that opens it"));
        }
        if exit.kind == ExitKind::NoKey && exit.key.is_none() {
            found.push(format!("{subject} is barred to holders of its key, and has none set"));
        }
    }
    if room.trap_chance > 0 && room.trapdoor.is_some_and(|direction| world.exit(id.exit(direction)).to.is_none()) {
        found.push(format!("room {} has a trapdoor whose exit is gone", room.name));
    }
    let has_light = |thing: Thing| matches!(thing, Thing::Object(object) if world.object(object).light);
    if room.dark && room.lua.is_none() && !world.things_in(room.area).any(has_light) {
        found.push(format!("room {} is dark, and nothing in its area gives light", room.name));
    }
    found
}

fn of_object(world: &World, object: &Object) -> Vec<String> {
    let is_keyless = object.lock.is_some_and(|key| world.copies(key) == 0) && world.area(object.area).lua.is_none();
    let problems = [
        (is_keyless, "has a lock whose key has no copies"),
        (
            object.capacity != Object::blank().capacity && object.container == Container::None,
            "has a capacity, and is no container",
        ),
        (!object.plural.is_empty() && !object.stack, "has a plural, and forms no heaps"),
        (object.scenery && (object.wearable || object.keep), "is scenery, so nobody can wear or keep it"),
        (
            object.bound && object.home.is_some_and(|home| world.room(home).area != object.area),
            "is bound to its area, and has its home in another",
        ),
    ];
    problems
        .into_iter()
        .filter(|(applies, _)| *applies)
        .map(|(_, problem)| format!("object {} {problem}", object.name))
        .collect()
}

/// Those of MDL's functions that silently give nothing in a program that is not trusted.
fn missing_trust(world: &World, thing: Thing) -> Option<String> {
    const NEED_TRUST: [&str; 8] = ["pmove", "pget", "pdrop", "pduplicate", "pdestroy", "heal", "mheal", "mattack"];
    let program = world.program_at(thing);
    if program.privileged || program.owner == Owner::System || program.code.is_empty() {
        return None;
    }
    let listing = program.code.listing().to_lowercase();
    let code =
        listing.lines().filter(|line| !line.trim_start().starts_with('!')).flat_map(|line| line.split('"').step_by(2));
    let called: Vec<&str> = code
        .flat_map(|code| code.split_inclusive('('))
        .filter_map(|call| call.strip_suffix('(')?.rsplit([' ', ',']).next())
        .collect();
    let needy: Vec<&str> = NEED_TRUST.into_iter().filter(|name| called.contains(name)).collect();
    (!needy.is_empty()).then(|| {
        format!("the program of {} needs privileged for {}", world.describe(thing), text::joined(&needy, "and"))
    })
}
