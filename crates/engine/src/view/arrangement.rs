//! How two arrangements of one area differ, in words.

use std::collections::BTreeSet;

use world::{Arrangement, Body, ExitId, ExitState, Item, ItemId, Place, Subject, World};

use super::nouns::{counted, the_count};

/// One thing that is not the same in both. The texts read on from "is", as in "is in the chest".
pub struct Contrast {
    /// Such as "the brass key".
    pub what: String,
    pub first: String,
    pub second: String,
}

const MISSING: &str = "not there";

pub fn contrasts(world: &World, first: &Arrangement, second: &Arrangement) -> Vec<Contrast> {
    let mut found = Vec::new();
    let mut add = |what: String, [first, second]: [String; 2]| {
        found.extend((first != second).then_some(Contrast { what, first, second }));
    };
    let both = [first, second];
    for id in first.items.keys().chain(second.items.keys()).collect::<BTreeSet<_>>() {
        let [one, other] = both.map(|arrangement| arrangement.items.get(id));
        let Some(item) = one.or(other) else { continue };
        let object = world.object(item.object);
        let what = if one.is_some() { the_count(object, item.count) } else { counted(object, item.count) };
        add(
            what,
            [(first, one, other), (second, other, one)].map(|(all, it, other)| item_words(world, all, it, other)),
        );
    }
    for (id, one) in &first.bodies {
        let Some(other) = second.bodies.get(id) else { continue };
        add(world.person(*id).name.clone(), [body_words(world, one, other), body_words(world, other, one)]);
    }
    let exits: BTreeSet<ExitId> = first.exits.keys().chain(second.exits.keys()).copied().collect();
    for id in &exits {
        let [one, other] = both.map(|arrangement| arrangement.exits.get(id).cloned().unwrap_or_default());
        let what = format!("the {} exit of {}", world.exit_name(*id), world.room(id.room).name);
        // Both ends of a door share their state, so it is named once.
        if world.other_end(*id).is_none_or(|far| far >= *id || !exits.contains(&far)) {
            add(what.clone(), [&one, &other].map(|state| lid_word(state.closed, state.locked).into()));
        }
        let is_hidden = |state: &ExitState| state.hidden.unwrap_or(!world.exit(*id).hidden.is_none());
        let leading =
            |state: &ExitState| state.to.or(world.exit(*id).to).map(|to| format!("leading to {}", world.room(to).name));
        add(what.clone(), [&one, &other].map(|state| leading(state).unwrap_or_default()));
        add(what, [&one, &other].map(|state| if is_hidden(state) { "hidden" } else { "in view" }.into()));
    }
    for id in first.states.keys().chain(second.states.keys()).collect::<BTreeSet<_>>() {
        let Some(thing) = world.holder(*id) else { continue };
        add(format!("the state of {}", world.describe(thing)), texts(both.map(|all| all.states.get(id))));
    }
    for about in first.data.keys().chain(second.data.keys()).collect::<BTreeSet<_>>() {
        let name = match about {
            Subject::Item(id) if both.iter().all(|all| all.items.contains_key(id)) => name_of_item(world, first, *id),
            Subject::Item(_) => continue,
            Subject::Exit(id) => format!("the {} exit of {}", world.exit_name(*id), world.room(id.room).name),
            Subject::Area(_) => "the area".into(),
            _ => world.design_of(*about).map(|thing| world.describe(thing)).unwrap_or_default(),
        };
        add(format!("the data of {name}"), texts(both.map(|all| all.data.get(about).filter(|data| *data != "{}"))));
    }
    found
}

/// Texts that differ only past the part that is shown are still told apart.
fn texts([first, second]: [Option<&String>; 2]) -> [String; 2] {
    const LONGEST: usize = 40;
    let shown = |text: Option<&String>, long: &str| match text {
        None => "empty".to_string(),
        Some(text) if text.len() <= LONGEST && !text.contains("\"$") => text::printable(text).into_owned(),
        Some(_) => long.to_string(),
    };
    [shown(first, "set"), shown(second, if first == second || first.is_none() { "set" } else { "set otherwise" })]
}

fn lid_word(closed: bool, locked: bool) -> &'static str {
    match (closed, locked) {
        (_, true) => "locked",
        (true, false) => "closed",
        (false, false) => "open",
    }
}

fn name_of_item(world: &World, arrangement: &Arrangement, id: ItemId) -> String {
    the_count(world.object(arrangement.items.get(&id).unwrap_or(world.item(id)).object), 1)
}

/// Names only the ways in which the item differs from `other`.
fn item_words(world: &World, arrangement: &Arrangement, item: Option<&Item>, other: Option<&Item>) -> String {
    let Some(item) = item else { return MISSING.into() };
    let place = match item.place {
        // A builder is not told what a stranger's rooms are called.
        Place::Floor(room)
            if world.room(room).owner.user().is_some() && world.room(room).owner != world.object(item.object).owner =>
        {
            format!("in the area {}", world.area(world.room(room).area).name)
        }
        Place::Floor(room) => format!("in {}", world.room(room).name),
        Place::Hands(holder) | Place::Clothes(holder) => format!("with {}", world.person(holder).name),
        Place::Inside(container) => format!("in {}", name_of_item(world, arrangement, container)),
    };
    let Some(other) = other else { return place };
    let parts = [
        (item.count != other.count, format!("{} in number", item.count)),
        ((item.closed, item.locked) != (other.closed, other.locked), lid_word(item.closed, item.locked).into()),
        (item.is_visible() != other.is_visible(), if item.is_visible() { "in view" } else { "hidden" }.into()),
        (item.title != other.title, title_words(&item.title)),
        (item.place != other.place, place),
    ];
    joined(parts)
}

fn body_words(world: &World, body: &Body, other: &Body) -> String {
    joined([
        (body.health != other.health, format!("at health {}", body.health)),
        (body.is_hiding() != other.is_hiding(), if body.is_hiding() { "hiding" } else { "in view" }.into()),
        (body.title != other.title, title_words(&body.title)),
        (body.is_removed != other.is_removed, if body.is_removed { "removed" } else { "in play" }.into()),
        (body.room != other.room, format!("in {}", world.room(body.room).name)),
    ])
}

fn title_words(title: &str) -> String {
    if title.is_empty() { "titled as built".into() } else { format!("titled \"{title}\"") }
}

fn joined<const COUNT: usize>(parts: [(bool, String); COUNT]) -> String {
    let parts: Vec<String> = parts.into_iter().filter(|(applies, _)| *applies).map(|(_, words)| words).collect();
    text::joined(&parts, "and")
}

impl Contrast {
    /// Words it as a start, which is the first arrangement, against the present.
    pub fn against_start(&self) -> String {
        let Contrast { what, first, second } = self;
        text::capitalised(&match (first.as_str(), second.as_str()) {
            (MISSING, _) => format!("{what}: {second} now, and no part of the start."),
            (_, MISSING) => format!("{what}: gone now, and {first} at the start."),
            _ => format!("{what}: {second} now, and {first} at the start."),
        })
    }

    /// Words it as a change from one start to another.
    pub fn as_change_of_start(&self) -> String {
        let Contrast { what, first, second } = self;
        text::capitalised(&match (first.as_str(), second.as_str()) {
            (MISSING, _) => format!("{what}: added, {second}."),
            (_, MISSING) => format!("{what}: taken out of the start."),
            _ => format!("{what}: {second}, and no longer {first}."),
        })
    }
}
