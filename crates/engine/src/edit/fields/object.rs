//! The fields of objects.

use world::{Article, Container, Gender, Object, ObjectId, ObjectKind, Replies, RoomId, SpellId, TITLE_LIMIT, Text};

use super::access::Part;
use super::field::Field;
use super::value::{FieldType, Input, Value, own_name, renamed, shown_name, title_of};
use crate::actions::using::SCORE_BOARD;
use crate::edit::powers::with_power_limited;
use crate::edit::target::Target;
use crate::outcome::Outcome;
use crate::runtime::Turn;
use crate::view::games::shelved_games;
use crate::view::nouns::show_as;

pub const OBJECT: &[Field] = &[
    Field::new("name", Input::Word, "what it is called", |turn, target| naming(turn, target, own_name), rename).key('r'),
    Field::new("title", Input::Word, "shown in place of its name, in up to 80 characters", |turn, target| naming(turn, target, title_of), set_title).label("Longer title").key('t'),
    field!("aliases", Object.aliases: Vec<String>, "other names for it, with commas between them").label("Other names").key('+'),
    Field::new("article", Input::Word, "the word before its name: 0 none, 1 a, 2 an, 3 some, 4 the", article, set_article)
        .asking_key('a')
        .choices(|_| Article::WORDS.to_vec()),
    field!("gender", Object.gender: Gender, "its name's gender, for a language that has them; with none it is guessed from the ending").choices(|_| Gender::ALL.iter().map(|gender| gender.word()).collect()),
    field!("line", Object.line: Text, "shown when it lies in a room").label("In the room").one_line().key('l'),
    field!("examine", Object.examine: Text, "shown when someone looks at it").label("Description").key('d'),
    Field::new(
        "kind",
        Input::Word,
        "0 plain, 1 weapon, 2 armor, 4 disguise, 5 book, 10 trap; with Special: 101 crystal, 104 teleportring, 105 healthring, 200 magicring",
        |turn, target| Value::of(Object::of(turn.world(), target).kind),
        set_kind,
    )
    .asking_key('k')
    .choices(|_| kinds().map(|(.., word)| word).collect()),
    field!("spell", Object.spell: Option<SpellId>, "the spell that a book teaches, yours or public").allowed(|turn, target| asks_for(turn, target, "spell")),
    Field::new("power", Input::Number, "the strength of a weapon, armor or trap; more than your level's power counts only in a game", |turn, target| Value::of(Object::of(turn.world(), target).power), set_power).allowed(|turn, target| asks_for(turn, target, "power")),
    field!("exp", Object.experience: i32, "the experience needed to use a weapon or book").label("Experience").allowed(|turn, target| asks_for(turn, target, "exp")),
    field!("sticky", Object.sticky: bool, "whether it can be neither picked up nor dropped").label("Fixed in place").key('s'),
    field!("home", Object.home: Option<RoomId>, "the room of yours that reset sends it to").key('7'),
    field!("homedesc", Object.home_text: Text, "shown in place of examine while it lies at home").label("Description at home").key('6'),
    field!("getneeds", Object.get_needs: Option<ObjectId>, "what one must hold to pick it up").label("Needed to pick it up").key('g'),
    field!("getsuccess", Object.get_success: Text, "shown on picking it up").label("Text on picking it up").key('1'),
    field!("getfail", Object.get_fail: Text, "shown on failing to; a trap's text for its victim").label("Text if it cannot be picked up").key('f'),
    field!("useneeds", Object.use_needs: Option<ObjectId>, "what one must hold to use it").label("Needed to use it").key('u'),
    field!("useplace", Object.use_place: Option<RoomId>, "the only room where it can be used").label("Usable only in").key('2'),
    field!("usesuccess", Object.use_success: Text, "shown on using it; a weapon's hit, where # is the victim").label("Text on using it").key('4'),
    field!("usefail", Object.use_fail: Text, "shown on failing to; a weapon's miss").label("Text if using it fails").key('3'),
    field!("extra1", Object.extra1: Text, "a weapon's text for its victim (# attacker); a trap's for onlookers (# victim); a crystal's last words; a teleport ring's jump").label("Text for the victim").key('x'),
    field!("extra2", Object.extra2: Text, "a weapon's text for onlookers (# attacker); a crystal's for the watched room").label("Text for onlookers").key('5'),
    field!("container", Object.container: Container, "whether things can be put in it or on it: in, on or none").key('i').choices(|_| vec!["none", "in", "on"]),
    field!("capacity", Object.capacity: i32, "how many things a container holds, from 1 to 100", with |_, _, value| value.number_in(1..=100)).key('n'),
    field!("closable", Object.closable: bool, "whether it opens and closes; closed, it hides its contents and their light").label("Opens and closes").key('o'),
    field!("lock", Object.lock: Option<ObjectId>, "the key that locks and unlocks it").label("Locked with").key('y'),
    field!("light", Object.light: bool, "whether it lights a dark room").label("Gives light").key('8'),
    field!("wearable", Object.wearable: bool, "whether it can be worn, leaving the hands free").key('w'),
    field!("stack", Object.stack: bool, "whether its copies form counted heaps, as money does").label("Forms heaps").key('m'),
    field!("plural", Object.plural: String, "what several are called, if not its name with the usual ending", with plural).key('j'),
    field!("scenery", Object.scenery: bool, "whether it is left unlisted and cannot be taken").key('z'),
    field!("bound", Object.bound: bool, "whether it never leaves its area, but goes home or vanishes").label("Stays in its area").key('b'),
    field!("keep", Object.keep: bool, "whether it stays with a player who quits").label("Kept on quitting").key('9'),
    field!("edible", Object.edible: bool, "whether it can be eaten, which uses it up").label("Can be eaten"),
    field!("drinkable", Object.drinkable: bool, "whether it can be drunk, which uses it up").label("Can be drunk"),
    field!("switchable", Object.switchable: bool, "whether it is turned on and off; it gives its light only when on").label("Turns on and off"),
    field!("replies", Object.replies: Replies, "what it answers to verbs, one on each line, such as: ring: DONG!").label("Replies to verbs"),
    Field::new("door", Input::Name, "the game that using it opens; @games lists them", door, set_door).label("Game").key('>').choices(door_names),
];

/// Returns the fields that matter to a kind, in the order in which the menu asks for them.
pub fn questions_of(kind: ObjectKind) -> &'static [&'static str] {
    match kind {
        ObjectKind::Weapon => &["power", "exp"],
        ObjectKind::Armour | ObjectKind::Trap => &["power"],
        ObjectKind::Book => &["spell", "exp"],
        _ => &[],
    }
}

fn asks_for(turn: &Turn, target: Target, field: &str) -> Outcome {
    let kind = Object::of(turn.world(), target).kind;
    require!(questions_of(kind).contains(&field), "An object of kind {kind} has no {field}. Set its kind first.");
    Ok(())
}

fn naming(turn: &Turn, target: Target, shown: fn(&str, &str) -> Value) -> Value {
    shown(&Object::of(turn.world(), target).key, &Object::of(turn.world(), target).name)
}

fn rename(turn: &mut Turn, target: Target, value: Value) -> Outcome {
    let object = Object::of(turn.world(), target);
    if let Some((key, name)) = renamed(&object.key, &object.name, &value)? {
        Object::edit(turn, target, |object| {
            object.key = key;
            show_as(object, name);
        });
    }
    Ok(())
}

fn set_title(turn: &mut Turn, target: Target, value: Value) -> Outcome {
    let name = shown_name(&value, naming(turn, target, own_name).words().to_string())?;
    Object::edit(turn, target, |object| show_as(object, name));
    Ok(())
}

fn set_power(turn: &mut Turn, target: Target, value: Value) -> Outcome {
    let before = Object::of(turn.world(), target);
    let after = with_power_limited(turn, before, Object { power: i32::read(turn, target, value)?, ..before.clone() });
    if let Some(limit) = after.power_limit {
        turn.hint(format!("It has that power in a game of this area. In the shared world it has {limit}."));
    }
    Object::edit(turn, target, |object| *object = after);
    Ok(())
}

fn plural(turn: &Turn, target: Target, value: Value) -> Outcome<String> {
    require!(value.words().chars().count() <= TITLE_LIMIT, "A plural may have {TITLE_LIMIT} characters at most.");
    String::read(turn, target, value)
}

fn door_names<'a>(turn: &'a Turn) -> Vec<&'a str> {
    let published = shelved_games(turn).take(100).map(|(area, _)| turn.world().area(area).name.as_str());
    turn.doors().iter().map(|door| door.name.as_str()).chain([SCORE_BOARD]).chain(published).collect()
}

fn article(turn: &Turn, target: Target) -> Value {
    Object::of(turn.world(), target)
        .article
        .word()
        .filter(|word| Article::WORDS[1..].contains(word))
        .map_or(Value::None, Value::of)
}

fn set_article(turn: &mut Turn, target: Target, value: Value) -> Outcome {
    let article =
        value.choice((0..).zip(Article::WORDS).map(|(number, word)| (Article::from(number), number, *word)))?;
    Object::edit(turn, target, |object| object.article = article);
    Ok(())
}

fn kinds() -> impl Iterator<Item = (ObjectKind, i32, &'static str)> + Clone {
    ObjectKind::ALL.iter().filter(|kind| !kind.is_reserved()).map(|kind| (*kind, kind.number(), kind.word()))
}

fn set_kind(turn: &mut Turn, target: Target, value: Value) -> Outcome {
    let present = Object::of(turn.world(), target).kind;
    let kind = if value.words() == present.word() { present } else { value.choice(kinds())? };
    Object::edit(turn, target, |object| (object.kind, object.spell) = (kind, None));
    Ok(())
}

fn door(turn: &Turn, target: Target) -> Value {
    Object::of(turn.world(), target).door.as_ref().map_or(Value::None, Value::of)
}

fn set_door(turn: &mut Turn, target: Target, value: Value) -> Outcome {
    let name = Some(value.words().to_lowercase()).filter(|name| name != "none" && name != "*");
    let known = name == Object::of(turn.world(), target).door
        || name.as_ref().is_none_or(|name| door_names(turn).contains(&name.as_str()))
        || name.as_ref().is_some_and(|name| name.contains('/') && turn.world().find_area(name).is_some());
    require!(
        known,
        "There is no such game. Name an area, such as ann/castle, or choose one of: {}.",
        door_names(turn).join(", ")
    );
    Object::edit(turn, target, |object| object.door = name);
    Ok(())
}
