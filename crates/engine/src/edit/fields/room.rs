//! The fields of rooms and exits.

use world::{
    Direction, Ending, Exit, ExitKind, LeadIn, NAME_LIMIT, ObjectId, Replies, Room, RoomId, Shown, Text, key_of,
};

use super::access::Part;
use super::field::Field;
use super::value::{FieldType, Input, Value, own_name, renamed, shown_name, title_of};
use crate::edit::powers::with_kind_limited;
use crate::edit::target::Target;
use crate::outcome::Outcome;
use crate::runtime::Turn;

pub const ROOM: &[Field] = &[
    Field::new("name", Input::Word, "what the room is called", |turn, target| naming(turn, target, own_name), rename).key('r'),
    Field::new("title", Input::Word, "shown in place of its name, in up to 80 characters", |turn, target| naming(turn, target, title_of), set_title).label("Longer title").key('l'),
    field!("nameprint", Room.name_print: LeadIn, "the words before the name: 0 none, 1 in, 2 at, 3 in the, 4 at the, 5 in a, 6 at a, 7 in an, 8 at an").label("Words before the name").asking_key('n'),
    field!("primary", Room.primary: Text, "the description").label("Description").key('p'),
    field!("secondary", Room.secondary: Text, "a second description").label("Second description").key('s'),
    field!("which", Room.which: Shown, "the description shown: 0 primary, 1 secondary, 2 both, 3 secondary too for a holder of the magic object, 4 secondary instead for a holder").label("Description shown").asking_key('d'),
    field!("dark", Room.dark: bool, "whether nothing can be seen here without a light").key('k'),
    field!("ending", Room.ending: Option<Ending>, "won or lost, if coming into it ends the game").label("Ends the game as").key('e').choices(|_| vec!["none", "won", "lost"]),
    field!("magic", Room.magic: Option<ObjectId>, "the magic object, which also stops the trapdoor").label("Magic object").key('m'),
    field!("trapdoor", Room.trapdoor: Option<Direction>, "the exit that players fall through").key('t'),
    field!("trapchance", Room.trap_chance: i32, "the chance in 100 of falling, every 81 seconds", with |_, _, value| value.number_in(0..=100)).label("Chance of falling").key('f'),
    field!("dropto", Room.drop_to: Option<RoomId>, "the room where dropped things land, yours or public").label("Dropped things land in").key('g'),
    field!("dropped", Room.dropped: Text, "shown when something is dropped; # is the object").label("Text on dropping").one_line().key('o'),
    field!("bounced", Room.bounced: Text, "shown in the dropto room when it lands; # is the object").label("Text where it lands").one_line().key('b'),
    field!("noise", Room.noise: Text, "shown now and then").label("Background noise").one_line().key('x'),
    field!("noise2", Room.noise2: Text, "shown more rarely; # is the reader").label("Rare noise").key('a'),
    field!("exitfail", Room.exit_fail: Text, "shown when a way is barred and its exit has no text for that").label("Text for a barred way").key('i'),
    field!("view1", Room.view1.room: Option<RoomId>, "a room whose people can be seen from here, yours or public").label("First room in view")
        .asking_key('1')
        .then(|turn, target| Room::of(turn.world(), target).view1.room.and(Some("view1text"))),
    field!("view1text", Room.view1.phrase: String, "where they are said to be, such as: on the balcony", with phrase).label("Where those people are"),
    field!("view2", Room.view2.room: Option<RoomId>, "a second such room").label("Second room in view")
        .asking_key('2')
        .then(|turn, target| Room::of(turn.world(), target).view2.room.and(Some("view2text"))),
    field!("view2text", Room.view2.phrase: String, "where those are said to be", with phrase).label("Where the others are"),
    field!("replies", Room.replies: Replies, "what it answers to a verb, alone or with a detail, one on each line, such as: pull rope: It creaks.").label("Replies to verbs"),
];

pub const EXIT: &[Field] = &[
    Field::new(
        "kind",
        Input::Word,
        "0 closed, 1 open, 2 key (needs the key), 3 nokey (barred with it), 4 random, 6 secret (exists only with the key), 7 timed; without Special, 4 and 7 work only in a game",
        |turn, target| Value::of(Exit::of(turn.world(), target).kind),
        set_exit_kind,
    )
    .asking_key('t')
    .choices(|_| exit_kinds().map(|(.., word)| word).collect())
    .then(|turn, target| matches!(Exit::of(turn.world(), target).kind, ExitKind::Key | ExitKind::Secret).then_some("key")),
    field!("key", Exit.key: Option<ObjectId>, "the object that is its key").key('k'),
    field!("alias", Exit.alias: String, "another word or phrase that takes it", with alias).label("Other word").key('a'),
    field!("aliases", Exit.aliases: Vec<String>, "more words that take it or name its door, with commas between them").label("Other names").key('+'),
    field!("closable", Exit.closable: bool, "whether it has a door that opens and closes, from both sides").label("Opens and closes").key('b'),
    field!("lock", Exit.lock: Option<ObjectId>, "the key that locks and unlocks that door").label("Locked with").key('y'),
    field!("reqalias", Exit.requires_alias: bool, "whether only the alias works, and not the direction").label("Only the other word works").key('r'),
    field!("reqverb", Exit.requires_verb: bool, "whether it must be typed alone, and not after go").label("Typed without “go”").key('x'),
    field!("autolook", Exit.autolook: bool, "whether the traveller looks around on arrival").label("Look on arrival").key('l'),
    field!("line", Exit.line: Text, "how the room lists it").label("In the room").one_line().key('d'),
    field!("success", Exit.success: Text, "what the traveller sees on passing; # is the traveller").label("Text on passing").key('s'),
    field!("fail", Exit.fail: Text, "what the traveller sees when it is barred; # is the traveller").label("Text when barred").key('f'),
    field!("goin", Exit.go_in: Text, "what others see when someone leaves by it; # is the traveller").label("Others see on leaving").key('i'),
    field!("comeout", Exit.come_out: Text, "what others see when someone arrives by it; # is the traveller").label("Others see on arriving").key('o'),
    field!("hidden", Exit.hidden: Text, "what a searcher sees on finding it; any text or default hides it").label("Text on finding it").key('c'),
];

fn naming(turn: &Turn, target: Target, shown: fn(&str, &str) -> Value) -> Value {
    shown(&Room::of(turn.world(), target).key, &Room::of(turn.world(), target).name)
}

fn rename(turn: &mut Turn, target: Target, value: Value) -> Outcome {
    let room = Room::of(turn.world(), target);
    if let Some(names) = renamed(&room.key, &room.name, &value)? {
        Room::edit(turn, target, |room| (room.key, room.name) = names);
    }
    Ok(())
}

fn set_title(turn: &mut Turn, target: Target, value: Value) -> Outcome {
    let room = Room::of(turn.world(), target);
    let with_capitals = || room.key.split(' ').map(text::capitalised).collect::<Vec<_>>().join(" ");
    let name = shown_name(&value, if key_of(&room.name) == room.key { room.name.clone() } else { with_capitals() })?;
    Room::edit(turn, target, |room| room.name = name);
    Ok(())
}

fn phrase(turn: &Turn, target: Target, value: Value) -> Outcome<String> {
    Ok(text::cut(&String::read(turn, target, value)?, NAME_LIMIT).trim_end().to_string())
}

fn alias(turn: &Turn, target: Target, value: Value) -> Outcome<String> {
    let alias = key_of(&String::read(turn, target, value)?);
    require!(alias.chars().count() <= NAME_LIMIT, "An alias may have {NAME_LIMIT} characters at most.");
    Ok(alias)
}

fn exit_kinds() -> impl Iterator<Item = (ExitKind, i32, &'static str)> + Clone {
    ExitKind::ALL.iter().filter(|kind| **kind != ExitKind::Accept).map(|kind| (*kind, kind.number(), kind.word()))
}

fn set_exit_kind(turn: &mut Turn, target: Target, value: Value) -> Outcome {
    if value.words() != Exit::of(turn.world(), target).kind.word() {
        let kind = value.choice(exit_kinds())?;
        let (before, area) = (Exit::of(turn.world(), target), turn.world().area_of(target.thing()));
        let after = with_kind_limited(turn, area, before, Exit { kind, ..before.clone() });
        if after.is_for_games {
            turn.hint("It is of that kind in a game of this area. In the shared world it is simply open.");
        }
        Exit::edit(turn, target, |exit| *exit = after);
    }
    Ok(())
}
