//! The fields of objects.

use super::access::Part;
use super::value::FieldType;
use super::{Field, Input, Value};
use crate::prelude::*;

pub(super) const OBJECT: &[Field] = &[
    Field::new("name", Input::Word, "what it is called", |engine, target| Value::of(&Object::of(engine, target).name), rename).key('r'),
    Field::new("article", Input::Word, "the word before its name: 0 none, 1 a, 2 an, 3 some, 4 the", article, set_article)
        .asking_key('a')
        .choices(|_| Object::ARTICLES.to_vec()),
    field!("line", Object.line: Text, "shown when it lies in a room").one_line().key('l'),
    field!("examine", Object.examine: Text, "shown when someone looks at it").key('d'),
    Field::new(
        "kind",
        Input::Word,
        "0 plain, 1 weapon, 2 armor, 4 disguise, 5 book, 10 trap; with Special: 101 crystal, 104 teleportring, 105 healthring, 200 magicring",
        |engine, target| Value::of(Object::of(engine, target).kind),
        set_kind,
    )
    .asking_key('k')
    .choices(|_| kinds().map(|(.., word)| word).collect()),
    field!("spell", Object.spell: Option<SpellId>, "the spell that a book teaches, yours or public").allowed(|engine, target| asks_for(engine, target, "spell")),
    field!("power", Object.power: i32, "the strength of a weapon, armor or trap, up to your level's power").allowed(|engine, target| asks_for(engine, target, "power")),
    field!("exp", Object.experience: i32, "the experience needed to use a weapon or book").allowed(|engine, target| asks_for(engine, target, "exp")),
    field!("sticky", Object.sticky: bool, "whether it can be neither picked up nor dropped").key('s'),
    field!("home", Object.home: Option<RoomId>, "the room of yours that reset sends it to").key('7'),
    field!("homedesc", Object.home_text: Text, "shown in place of examine while it lies at home").key('6'),
    field!("getneeds", Object.get_needs: Option<ObjectId>, "what one must hold to pick it up").key('g'),
    field!("getsuccess", Object.get_success: Text, "shown on picking it up").key('1'),
    field!("getfail", Object.get_fail: Text, "shown on failing to; a trap's text for its victim").key('f'),
    field!("useneeds", Object.use_needs: Option<ObjectId>, "what one must hold to use it").key('u'),
    field!("useplace", Object.use_place: Option<RoomId>, "the only room where it can be used").key('2'),
    field!("usesuccess", Object.use_success: Text, "shown on using it; a weapon's hit, where # is the victim").key('4'),
    field!("usefail", Object.use_fail: Text, "shown on failing to; a weapon's miss").key('3'),
    field!("extra1", Object.extra1: Text, "a weapon's text for its victim (# attacker); a trap's for onlookers (# victim); a crystal's last words; a teleport ring's jump").key('x'),
    field!("extra2", Object.extra2: Text, "a weapon's text for onlookers (# attacker); a crystal's for the watched room").key('5'),
    Field::new("door", Input::Name, "the game that using it opens; @doors lists them", door, set_door).key('>').choices(Engine::door_names),
];

/// The fields that matter to a kind, in the order in which the menu asks for them.
pub(crate) fn questions_of(kind: ObjectKind) -> &'static [&'static str] {
    match kind {
        ObjectKind::Weapon => &["power", "exp"],
        ObjectKind::Armour | ObjectKind::Trap => &["power"],
        ObjectKind::Book => &["spell", "exp"],
        _ => &[],
    }
}

fn asks_for(engine: &Engine, target: Target, field: &str) -> Outcome {
    let kind = Object::of(engine, target).kind;
    require!(questions_of(kind).contains(&field), "An object of kind {kind} has no {field}. Set its kind first.");
    Ok(())
}

fn rename(engine: &mut Engine, target: Target, value: Value) -> Outcome {
    if value.words() != Object::of(engine, target).name {
        let name = new_name(value.words())?;
        Object::edit(engine, target, |object| (object.key, object.name) = (key_of(&name), name));
    }
    Ok(())
}

fn article(engine: &Engine, target: Target) -> Value {
    Some(Object::of(engine, target).article_prefix().trim_end())
        .filter(|word| !word.is_empty())
        .map_or(Value::None, Value::of)
}

fn set_article(engine: &mut Engine, target: Target, value: Value) -> Outcome {
    let article = value.choice((0..).zip(Object::ARTICLES).map(|(number, word)| (number, number, word)))?;
    Object::edit(engine, target, |object| object.article = article);
    Ok(())
}

fn kinds() -> impl Iterator<Item = (ObjectKind, i32, &'static str)> + Clone {
    ObjectKind::ALL.iter().filter(|kind| !kind.is_reserved()).map(|kind| (*kind, kind.number(), kind.word()))
}

fn set_kind(engine: &mut Engine, target: Target, value: Value) -> Outcome {
    let present = Object::of(engine, target).kind;
    let kind = if value.words() == present.word() { present } else { value.choice(kinds())? };
    Object::edit(engine, target, |object| (object.kind, object.spell) = (kind, None));
    Ok(())
}

fn door(engine: &Engine, target: Target) -> Value {
    Object::of(engine, target).door.as_ref().map_or(Value::None, Value::of)
}

fn set_door(engine: &mut Engine, target: Target, value: Value) -> Outcome {
    let name = Some(value.words().to_lowercase()).filter(|name| name != "none" && name != "*");
    let known = name == Object::of(engine, target).door
        || name.as_ref().is_none_or(|name| engine.door_names().contains(&name.as_str()));
    require!(known, "No such game is installed. Choose one of: {}.", engine.door_names().join(", "));
    Object::edit(engine, target, |object| object.door = name);
    Ok(())
}
