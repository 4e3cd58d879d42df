//! What a menu or a one-line form works on.

use world::{
    AreaId, ExitId, LibraryId, Namespace, ObjectId, ObjectKind, PersonId, Room, RoomId, SpellId, Thing, World,
};

use crate::outcome::{Outcome, Stop};
use crate::runtime::Turn;
use crate::runtime::session::Activity;
use crate::view::names::{any_area, any_room, any_thing, exit_named, name_for_command, named_thing};
use crate::view::rights::{may_alter_exit, need_control};
use crate::words::{after_word, around_word, cuts, first_name, first_word, quoted, starts_quoted, unquoted};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Target {
    Room(RoomId),
    Exit(ExitId),
    Object(ObjectId),
    Monster(PersonId),
    Spell(SpellId),
    Library(LibraryId),
    Area(AreaId),
    Global,
}

impl Target {
    pub fn of(thing: Thing) -> Target {
        match thing {
            Thing::Room(id) => Target::Room(id),
            Thing::Object(id) => Target::Object(id),
            Thing::Monster(id) => Target::Monster(id),
            Thing::Spell(id) => Target::Spell(id),
            Thing::Library(id) => Target::Library(id),
            Thing::Area(id) => Target::Area(id),
            Thing::Global => Target::Global,
        }
    }

    /// Returns the thing that the target belongs to. An exit is part of its room.
    pub fn thing(self) -> Thing {
        match self {
            Target::Room(id) | Target::Exit(ExitId { room: id, .. }) => Thing::Room(id),
            Target::Object(id) => Thing::Object(id),
            Target::Monster(id) => Thing::Monster(id),
            Target::Spell(id) => Thing::Spell(id),
            Target::Library(id) => Thing::Library(id),
            Target::Area(id) => Thing::Area(id),
            Target::Global => Thing::Global,
        }
    }

    pub fn noun(self) -> &'static str {
        if let Target::Exit(_) = self { "exit" } else { self.thing().noun() }
    }

    pub fn activity(self) -> Activity {
        Activity::shielded(match self {
            Target::Room(_) => "working on the room",
            Target::Exit(_) => "working on an exit",
            Target::Object(_) => "working on an object",
            Target::Monster(_) => "working on a monster",
            Target::Spell(_) => "working on a spell",
            Target::Library(_) => "working on a library",
            Target::Area(_) => "working on an area",
            Target::Global => "working on the world",
        })
    }
}

/// Reads `room ["NAME"]`, `exit WAY [of ROOM]`, `object NAME`, `monster NAME`, `spell NAME`, `library NAME`, `area
/// ["NAME"]` or `global`, and returns what follows.
pub fn leading_target<'a>(turn: &Turn, line: &'a str) -> Outcome<(Target, &'a str)> {
    let (noun, after_noun) = first_word(line);
    let (name, rest) = first_name(after_noun);
    let (noun, is_named) = (noun.to_lowercase(), starts_quoted(after_noun) || name.contains('/'));
    let namespace = match noun.as_str() {
        "room" if !is_named => return Ok((Target::Room(turn.here()), after_noun)),
        "area" if !is_named => return Ok((Target::Area(turn.room().area), after_noun)),
        "area" => return Ok((Target::Area(any_area(turn, name)?), rest)),
        "global" => return Ok((Target::Global, after_noun)),
        "exit" => {
            let (room, rest) =
                after_word(rest, &["of"]).map(first_name).map_or((None, rest), |(room, rest)| (Some(room), rest));
            let room = room.map_or(Ok(turn.here()), |room| any_room(turn, room))?;
            return Ok((Target::Exit(exit_named(turn, room, name)?), rest));
        }
        "room" => Namespace::Room,
        "object" => Namespace::Object,
        "monster" => Namespace::Person,
        "spell" => Namespace::Spell,
        "library" => Namespace::Library,
        _ => refuse!(
            "Start with room, exit DIRECTION, object NAME, monster NAME, spell NAME, library NAME, area or global."
        ),
    };
    require!(!name.is_empty(), "Name the {noun} too.");
    // A name of several words needs no quotes if it is one that the player has.
    let is_whole_name = |(name, _): &(&str, &str)| {
        name.contains(' ')
            && turn.world().areas_of(turn.user()).any(|area| turn.world().named_in(area, namespace, name).is_some())
    };
    let (name, rest) =
        cuts(after_noun).take(4).chain([(after_noun, "")]).filter(is_whole_name).last().unwrap_or((name, rest));
    Ok((Target::of(any_thing(turn, namespace, name)?), rest))
}

/// Reads a target that nothing follows, so that no name needs quotes and no word is ignored. The kind may be left out.
pub fn parse_target(turn: &Turn, typed: &str) -> Outcome<Target> {
    let (noun, name) = first_word(typed);
    let of_kind = |namespace| any_thing(turn, namespace, unquoted(name)).map(Target::of);
    let target = match (noun.to_lowercase().as_str(), name) {
        ("", _) => refuse!("Say what you mean, as in: room Attic, exit north, object lamp or area."),
        ("room" | "here", "") => Ok(Target::Room(turn.here())),
        ("area", "") => Ok(Target::Area(turn.room().area)),
        ("global", "") => Ok(Target::Global),
        (_, "") => return target_of_any_kind(turn, typed),
        ("room", _) => of_kind(Namespace::Room),
        ("object", _) => of_kind(Namespace::Object),
        ("monster", _) => of_kind(Namespace::Person),
        ("spell", _) => of_kind(Namespace::Spell),
        ("library", _) => of_kind(Namespace::Library),
        ("area", _) => any_area(turn, name).map(Target::Area),
        ("exit", _) => exit_anywhere(turn, name).map(Target::Exit),
        _ => return target_of_any_kind(turn, typed),
    };
    // A name may itself start with the word for a kind, as "Room 101" does.
    match target {
        Err(Stop::Refused(_)) if is_exact_name(turn, typed) => target_of_any_kind(turn, typed),
        target => target,
    }
}

const KINDS: [Namespace; 5] =
    [Namespace::Object, Namespace::Person, Namespace::Room, Namespace::Spell, Namespace::Library];

/// Whether something in the world has exactly this name.
pub fn is_exact_name(turn: &Turn, name: &str) -> bool {
    KINDS.iter().any(|kind| !turn.world().named(*kind, unquoted(name)).is_empty())
}

/// The player's own thing of exactly this name comes first, then an object, monster or spell that fits, then a room.
fn target_of_any_kind(turn: &Turn, name: &str) -> Outcome<Target> {
    let has_it = |kind: &Namespace| {
        let mut areas = turn.world().areas_of(turn.user());
        areas.any(|area| turn.world().named_in(area, *kind, unquoted(name)).is_some())
    };
    let thing = match KINDS.into_iter().find(has_it) {
        Some(kind @ (Namespace::Room | Namespace::Library)) => any_thing(turn, kind, name),
        _ => match named_thing(turn, name, true) {
            Err(Stop::Refused(_)) => any_thing(turn, Namespace::Room, name).map_err(|stop| match stop {
                Stop::Refused(_) => {
                    refusal!("There is no room, object, monster or spell called \"{}\".", text::cut(unquoted(name), 60))
                }
                choice => choice,
            }),
            found => found,
        },
    };
    thing.map(Target::of)
}

/// Reads `WAY` or `WAY of ROOM`. The name of an exit may have an "of" in it too.
pub fn exit_anywhere(turn: &Turn, typed: &str) -> Outcome<ExitId> {
    let here = exit_named(turn, turn.here(), typed);
    let elsewhere = |(way, room)| exit_named(turn, any_room(turn, room)?, way);
    around_word(typed, &["of"]).fold(here, |found, parts| found.or_else(|_| elsewhere(parts)))
}

/// The target as [`leading_target`] and [`parse_target`] read it.
pub fn spelled(turn: &Turn, target: Target) -> String {
    let (noun, name) = (target.noun(), || name_for_command(turn, target.thing()));
    match target {
        Target::Room(room) if room == turn.here() => noun.to_string(),
        Target::Area(area) if area == turn.room().area => noun.to_string(),
        Target::Global => noun.to_string(),
        Target::Exit(exit) if exit.room == turn.here() => format!("exit {}", quoted(turn.world().exit_name(exit))),
        Target::Exit(exit) => format!("exit {} of \"{}\"", quoted(turn.world().exit_name(exit)), name()),
        Target::Room(_) | Target::Area(_) | Target::Spell(_) => format!("{noun} \"{}\"", name()),
        Target::Object(_) | Target::Monster(_) | Target::Library(_) => format!("{noun} {}", quoted(&name())),
    }
}

/// Describes a target in words such as "exit north of room Attic".
pub fn described(world: &World, target: Target) -> String {
    let thing = world.describe(target.thing());
    if let Target::Exit(exit) = target { format!("exit {} of {thing}", world.exit_name(exit)) } else { thing }
}

/// Refuses unless the player may edit the target. Call it again at each change, since rights can be lost while a menu
/// is open.
pub fn need_to_edit(turn: &Turn, target: Target) -> Outcome {
    match target {
        Target::Exit(exit) => {
            require!(turn.world().has::<Room>(exit.room), "That room no longer exists.");
            require!(!turn.world().exit_name(exit).is_empty(), "That exit no longer exists.");
            require!(may_alter_exit(turn, exit), "That exit neither starts nor ends in a room of yours.");
            Ok(())
        }
        Target::Object(id) => {
            need_control(turn, target.thing())?;
            let magic = turn.world().object(id).kind == ObjectKind::MagicRing;
            require!(!magic || turn.is_administrator(turn.me()), "Only the administrator can work on a magic ring.");
            Ok(())
        }
        // Each field of this target has a privilege of its own.
        Target::Global => Ok(()),
        _ => need_control(turn, target.thing()),
    }
}
