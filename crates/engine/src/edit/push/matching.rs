//! Finding which of an area's things a bundle's things are, though their names may differ.

use std::collections::BTreeMap;

use serde_json::json;
use world::{AreaBundle, Library, Mentions, Object, Person, Room, Spell, Thing, World, key_of};

use crate::outcome::Outcome;
use crate::runtime::Turn;
use crate::words::new_name;

/// Describes a thing by something that a rename leaves alone. None says nothing about it.
type Likeness = fn(&AreaBundle, Thing) -> Option<String>;

/// Gives the area's thing for each of the wanted bundle's that has one. The surest signs are tried first, and a sign
/// counts only where it fits exactly one thing on each side.
pub fn match_things(wanted: &AreaBundle, present: &AreaBundle) -> BTreeMap<Thing, Thing> {
    let has_uids = wanted.things().any(|thing| !wanted.world.stored_uid(thing).is_empty());
    let sure: [Likeness; 3] = [
        |bundle, thing| Some(bundle.world.uid_of(thing) + &bundle.label(thing)),
        |bundle, thing| Some(bundle.world.uid_of(thing)),
        |bundle, thing| Some(bundle.label(thing)),
    ];
    let likely: [Likeness; 3] = [description, script, ways_out];
    let last: &[Likeness] = if has_uids { &[] } else { &[all_but_the_name] };
    let mut matched = BTreeMap::new();
    for likeness in sure.iter().chain(&likely).chain(last) {
        let taken: std::collections::BTreeSet<Thing> = matched.values().copied().collect();
        let candidates = by_likeness(present, present.things().filter(|thing| !taken.contains(thing)), *likeness);
        for (sign, things) in by_likeness(wanted, wanted.things().filter(|it| !matched.contains_key(it)), *likeness) {
            if let ([thing], Some([counterpart])) = (&things[..], candidates.get(&sign).map(Vec::as_slice)) {
                matched.insert(*thing, *counterpart);
            }
        }
    }
    matched
}

fn by_likeness(
    bundle: &AreaBundle,
    things: impl Iterator<Item = Thing>,
    likeness: Likeness,
) -> BTreeMap<(&'static str, String), Vec<Thing>> {
    let mut groups: BTreeMap<_, Vec<Thing>> = BTreeMap::new();
    for (sign, thing) in things.filter_map(|thing| Some((likeness(bundle, thing)?, thing))) {
        groups.entry((thing.noun(), sign)).or_default().push(thing);
    }
    groups
}

fn description(bundle: &AreaBundle, thing: Thing) -> Option<String> {
    let text = match thing {
        Thing::Room(id) => &bundle.world.room(id).primary,
        Thing::Object(id) => &bundle.world.object(id).examine,
        Thing::Monster(id) => &bundle.world.person(id).description,
        _ => return None,
    };
    text.is_written().then(|| text.lines().join("\n"))
}

fn script(bundle: &AreaBundle, thing: Thing) -> Option<String> {
    let source = bundle.world.program_at(thing).code.listing() + bundle.world.lua_of(thing).map_or("", |lua| lua);
    Some(source).filter(|source| !source.trim().is_empty())
}

fn ways_out(bundle: &AreaBundle, thing: Thing) -> Option<String> {
    let (world, Thing::Room(room)) = (&bundle.world, thing) else { return None };
    let ways = world.exits(room).filter_map(|(id, exit)| Some((world.exit_name(id), &world.room(exit.to?).key)));
    Some(BTreeMap::from_iter(ways)).filter(|ways| !ways.is_empty()).map(|ways| json!(ways).to_string())
}

/// A folder that has never had identities can only show a rename of an undescribed thing in this way.
fn all_but_the_name(bundle: &AreaBundle, thing: Thing) -> Option<String> {
    let (world, (key, name, uid)) = (&bundle.world, Default::default());
    let record = match thing {
        Thing::Room(id) => json!([
            Room { key, name, uid, hook: None, ..world.room(id).with_mentions(|_| None) },
            Vec::from_iter(world.exits(id).map(|(exit, _)| world.exit_name(exit))),
        ]),
        Thing::Object(id) => {
            let article = Object::default().article;
            json!([
                Object { key, name, uid, article, hook: None, ..world.object(id).with_mentions(|_| None) },
                world.copies(id)
            ])
        }
        Thing::Monster(id) => json!(Person { name, uid, program: None, ..world.person(id).clone() }),
        _ => return None,
    };
    Some(record.to_string())
}

/// Gives one of the area's things the name and the identity of the bundle's thing that it has been matched with.
pub fn take_name(turn: &mut Turn, source: &World, from: Thing, thing: Thing) -> Outcome {
    let (key, name) = (source.key_of_thing(from).to_string(), source.name_of(from).to_string());
    if key_of(&key) != key_of(turn.world().key_of_thing(thing)) {
        need_good_name(source, from)?;
        match thing {
            Thing::Room(id) => turn.edit(id, |room: &mut Room| (room.key, room.name) = (key, name)),
            Thing::Object(id) => turn.edit(id, |object: &mut Object| (object.key, object.name) = (key, name)),
            Thing::Spell(id) => turn.edit(id, |spell: &mut Spell| (spell.key, spell.name) = (key, name)),
            Thing::Monster(id) => turn.edit(id, |person: &mut Person| person.name = name),
            Thing::Library(id) => turn.edit(id, |library: &mut Library| library.name = name),
            Thing::Area(_) | Thing::Global => {}
        }
    }
    if !source.stored_uid(from).is_empty() {
        let uid = Some(source.uid_of(from)).filter(|uid| *uid != source.uid_by_name(from));
        turn.world_mut().set_uid(thing, uid.unwrap_or_default());
    }
    Ok(())
}

pub fn need_good_name(source: &World, thing: Thing) -> Outcome {
    let refused =
        |why: crate::outcome::Stop| refusal!("The {} cannot be called that. {}", source.describe(thing), why.message());
    new_name(source.key_of_thing(thing)).map(drop).map_err(refused)
}
