//! The fields that set how a thing starts. Each changes the start, and the area as it stands too.

use world::{
    AreaId, Body, Container, Exit, ExitId, Item, ItemId, NESTING, Namespace, Object, ObjectId, PersonId, Place, RoomId,
    StartBody, StartExit, StartItem, Thing, World,
};

use super::access::id_of;
use super::field::Field;
use super::value::{Input, Value};
use crate::actions::moving::place_in;
use crate::actions::placing::need_space;
use crate::actions::start::fix_start;
use crate::edit::target::Target;
use crate::outcome::Outcome;
use crate::runtime::Turn;
use crate::view::names::by_full_name;
use crate::view::nouns::the_object;
use crate::view::rights::need_control;
use crate::words::{first_word, unquoted};

const LIDS: [&str; 3] = ["open", "closed", "locked"];

pub const EXIT_START: &[Field] =
    &[Field::new("starts", Input::Word, "how its door starts: open, closed or locked", exit_starts, set_exit_starts)
        .key('e')
        .choices(|_| LIDS.to_vec())];

pub const OBJECT_START: &[Field] = &[
    Field::new("starts", Input::Word, "how its copies start: open, closed or locked", object_starts, set_object_starts)
        .key('[')
        .choices(|_| LIDS.to_vec()),
    Field::new(
        "startsin",
        Input::Name,
        "the room, container or monster where it starts; of several copies, the one at hand",
        object_starts_in,
        set_object_starts_in,
    )
    .label("Starts in")
    .key(']')
    .choices(places_here),
];

pub const MONSTER_START: &[Field] =
    &[Field::new("startsin", Input::Name, "the room where it starts", monster_starts_in, set_monster_starts_in)
        .label("Starts in")
        .key(']')
        .choices(|turn| {
            turn.world()
                .rooms_in(turn.room().area)
                .take(MOST_CHOICES)
                .map(|id| turn.world().room(id).key.as_str())
                .collect()
        })];

const MOST_CHOICES: usize = 500;

fn places_here<'a>(turn: &'a Turn) -> Vec<&'a str> {
    let world = turn.world();
    let places = world.things_in(turn.room().area).filter(|thing| can_hold(world, *thing));
    places.take(MOST_CHOICES).map(|thing| world.key_of_thing(thing)).collect()
}

fn can_hold(world: &World, thing: Thing) -> bool {
    match thing {
        Thing::Object(id) => world.object(id).container != Container::None,
        _ => matches!(thing, Thing::Room(_) | Thing::Monster(_)),
    }
}

fn lid_word(closed: bool, locked: bool) -> Value {
    Value::of(LIDS[if locked { 2 } else { usize::from(closed) }])
}

/// Gives whether it is to be closed and locked. An exit can be locked with no key, for a rule to open.
fn read_lid(value: &Value, present: Value, may_be_locked: bool) -> Outcome<(bool, bool)> {
    let word = value.words().to_lowercase();
    require!(LIDS.contains(&word.as_str()), "Choose open, closed or locked.");
    let is_locked = word == "locked";
    require!(
        !is_locked || may_be_locked || present.words() == word,
        "It has no lock yet. Set its lock to a key first."
    );
    Ok((word != "open", is_locked))
}

fn exit_starts(turn: &Turn, target: Target) -> Value {
    let (world, id): (_, ExitId) = (turn.world(), id_of(target));
    let is_fixed = world.is_start_fixed(world.room(id.room).area);
    let state = if is_fixed { &world.read::<StartExit>(id).state } else { world.exit_state(id) };
    lid_word(state.closed, state.locked)
}

fn set_exit_starts(turn: &mut Turn, target: Target, value: Value) -> Outcome {
    let (id, present): (ExitId, _) = (id_of(target), exit_starts(turn, target));
    let (closed, locked) = read_lid(&value, present.clone(), true)?;
    if turn.world().exit(id).to.is_none() {
        require!(!closed, "That exit leads nowhere yet. Link it first.");
        return Ok(());
    }
    fix_start(turn, turn.world().room(id.room).area);
    if closed && !turn.world().is_closable(id) && present != lid_word(closed, locked) {
        turn.edit(id, |exit: &mut Exit| exit.closable = true);
    }
    if locked && turn.world().lock_of(id).is_none() && present != lid_word(closed, locked) {
        turn.hint("That door has no key, so only a rule or a script can open it. To give it one, set its lock.");
    }
    turn.world_mut().set_start_shut(id, closed, locked);
    turn.world_mut().set_shut(id, closed, locked);
    Ok(())
}

/// Gives the copies of an object in its area's start. One that the builder holds comes first, and then one in this room.
fn copies_in_start(turn: &Turn, object: ObjectId) -> Vec<(ItemId, Item)> {
    let (world, area) = (turn.world(), turn.world().object(object).area);
    let mut copies: Vec<(ItemId, Item)> = if world.is_start_fixed(area) {
        let starts = world.start_copies_of(object).map(|id| (id, world.read::<StartItem>(id)));
        starts.filter(|(_, start)| start.area == area).map(|(id, start)| (id, start.item.clone())).collect()
    } else {
        world.start_of(area).items.into_iter().filter(|(_, item)| item.object == object).collect()
    };
    copies.sort_by_key(|(id, _)| match world.get::<Item>(*id).map(|item| item.place) {
        Some(place) if world.carrier_of(place) == Some(turn.me()) => 0,
        Some(place) if place == Place::Floor(turn.here()) => 1,
        Some(place) if world.room_around(place) == turn.here() => 2,
        _ => 3,
    });
    copies
}

fn object_starts(turn: &Turn, target: Target) -> Value {
    let copies = copies_in_start(turn, id_of(target));
    copies.first().map_or(lid_word(false, false), |(_, item)| lid_word(item.closed, item.locked))
}

fn set_object_starts(turn: &mut Turn, target: Target, value: Value) -> Outcome {
    let (id, present): (ObjectId, _) = (id_of(target), object_starts(turn, target));
    let object = turn.world().share::<Object>(id);
    let (closed, locked) = read_lid(&value, present.clone(), object.lock.is_some())?;
    fix_start(turn, object.area);
    let copies = copies_in_start(turn, id);
    require!(!closed || !copies.is_empty(), "No copy of it is in the start. Set where it starts first.");
    if closed && !object.is_closable() && present != lid_word(closed, locked) {
        turn.edit(id, |object: &mut Object| object.closable = true);
    }
    for (copy, _) in copies {
        turn.edit(copy, |start: &mut StartItem| (start.item.closed, start.item.locked) = (closed, locked));
        turn.edit(copy, |item: &mut Item| (item.closed, item.locked) = (closed, locked));
    }
    Ok(())
}

/// A name that several kinds of thing share is given with its kind, as in `object chest`.
fn place_name(turn: &Turn, thing: Thing, area: AreaId) -> Value {
    if !turn.world().exists(thing) {
        return turn.world().entrance_of(area).map_or(Value::None, |room| place_name(turn, Thing::Room(room), area));
    }
    let world = turn.world();
    let name = if world.area_of(thing) == area { world.key_of_thing(thing).into() } else { world.full_name(thing) };
    let is_clear = place_called(turn.world(), area, &name).is_ok_and(|found| found == thing);
    Value::of(if is_clear { name } else { format!("{} {name}", thing.noun()) })
}

fn place_called(world: &World, area: AreaId, typed: &str) -> Outcome<Thing> {
    let kinds = [Namespace::Room, Namespace::Object, Namespace::Person];
    let named = |kind: Namespace, name: &str| match unquoted(name) {
        name if name.contains('/') => by_full_name(world, kind, name),
        name => world.named_in(area, kind, name).map(|number| kind.thing(number)),
    };
    let mut found: Vec<Thing> = kinds.into_iter().filter_map(|kind| named(kind, typed)).collect();
    found.sort_by_key(|thing| !can_hold(world, *thing));
    let (word, rest) = first_word(typed);
    let is_meant = |kind: &Namespace| [kind.thing(0).noun(), "the"].iter().any(|lead| lead.eq_ignore_ascii_case(word));
    let found = found.into_iter().chain(kinds.into_iter().filter(is_meant).filter_map(|kind| named(kind, rest))).next();
    found.ok_or_else(|| refusal!("The area {} has no room, container or monster of that name.", world.area(area).name))
}

fn object_starts_in(turn: &Turn, target: Target) -> Value {
    let (world, id): (_, ObjectId) = (turn.world(), id_of(target));
    let Some((_, item)) = copies_in_start(turn, id).into_iter().next() else { return Value::None };
    let thing = match item.place {
        Place::Floor(room) => Thing::Room(room),
        Place::Hands(holder) | Place::Clothes(holder) => Thing::Monster(holder),
        Place::Inside(container) => {
            Thing::Object(world.get::<StartItem>(container).map_or(world.item(container), |start| &start.item).object)
        }
    };
    place_name(turn, thing, world.object(id).area)
}

/// An object with no copy in the start gains one.
fn set_object_starts_in(turn: &mut Turn, target: Target, value: Value) -> Outcome {
    let (object, present): (ObjectId, _) = (id_of(target), object_starts_in(turn, target));
    let area = turn.world().object(object).area;
    if value == Value::None {
        require!(present == Value::None, "Name a room, a container or a monster. To take a copy away, destroy it.");
        return Ok(());
    }
    let thing = place_called(turn.world(), area, value.words())?;
    fix_start(turn, area);
    let (id, first) = copies_in_start(turn, object).into_iter().next().unwrap_or_else(|| {
        let id = turn.world().copies_of(object).find(|id| !turn.world().has::<StartItem>(*id));
        (id.unwrap_or_else(|| turn.world_mut().unused_item_id()), Item::new(object, Place::Floor(turn.here())))
    });
    let is_same = place_name(turn, thing, area) == present;
    let item = if is_same { first } else { first.moved_to(place_in_start(turn, thing, id, area)?) };
    turn.put(id, StartItem { area, item: item.clone() });
    if is_same && !turn.world().exists(thing) {
        return Ok(());
    }
    let place = turn.world().recorded_start(area).items.get(&id).map_or(item.place, |item| item.place);
    let is_reachable = !matches!(place, Place::Inside(container) if !turn.world().has::<Item>(container));
    let now = turn.world().get::<Item>(id).cloned();
    if is_reachable && now.as_ref().is_none_or(|now| now.place != place) {
        let moved = Item { hidden: item.hidden.clone(), ..now.as_ref().unwrap_or(&item).moved_to(place) };
        need_space(turn.world(), object, moved.count, place, now.map(|_| id))?;
        turn.world_mut().put_item_apart(id, moved);
    }
    Ok(())
}

/// Gives the place in the start that a room, a monster or a container offers to the copy `moving`.
fn place_in_start(turn: &Turn, thing: Thing, moving: ItemId, area: AreaId) -> Outcome<Place> {
    need_control(turn, thing)?;
    let (world, start) = (turn.world(), turn.world().recorded_start(area));
    let (place, room) = match thing {
        Thing::Room(room) => return Ok(Place::Floor(room)),
        Thing::Monster(monster) => (Place::Hands(monster), world::HANDS),
        _ => {
            let (id, object) = (ObjectId(thing.number()), world.object(ObjectId(thing.number())));
            let the = text::capitalised(&the_object(object));
            require!(can_hold(world, thing), "{the} is no container. Set its container to in or on first.");
            let copy = copies_in_start(turn, id).into_iter().map(|(id, _)| id).find(|id| *id != moving);
            let copy = copy.ok_or_else(|| refusal!("{the} has no other copy in the start to put it in."))?;
            (Place::Inside(copy), usize::try_from(object.capacity).unwrap_or(0))
        }
    };
    let outer = |place: &Place| if let Place::Inside(id) = place { Some(start.items.get(id)?.place) } else { None };
    let around: Vec<Place> = std::iter::successors(Some(place), outer).collect();
    require!(!around.contains(&Place::Inside(moving)), "It cannot start inside something that starts inside it.");
    require!(around.len() <= NESTING + 1, "Containers can be nested {NESTING} deep at most.");
    let is_full = start.items.values().filter(|item| item.place == place).count() >= room
        || matches!(place, Place::Hands(_)) && world.contents(place).len() >= room;
    require!(!is_full, "The {} can hold no more.", world.describe(thing));
    Ok(place)
}

fn monster_starts_in(turn: &Turn, target: Target) -> Value {
    let (world, id): (_, PersonId) = (turn.world(), id_of(target));
    let area = world.person(id).area;
    let start = world.get::<StartBody>(id).filter(|_| world.is_start_fixed(area));
    place_name(turn, Thing::Room(start.map_or(world.body(id).room, |start| start.body.room)), area)
}

fn set_monster_starts_in(turn: &mut Turn, target: Target, value: Value) -> Outcome {
    let (id, present): (PersonId, _) = (id_of(target), monster_starts_in(turn, target));
    let area = turn.world().person(id).area;
    let thing = place_called(turn.world(), area, value.words())?;
    require!(matches!(thing, Thing::Room(_)), "A monster starts in a room.");
    let room = RoomId(thing.number());
    if value != present || turn.world().body(id).room != room {
        need_control(turn, thing)?;
    }
    fix_start(turn, area);
    let first = turn.world().get::<StartBody>(id).map_or(turn.world().body(id), |start| &start.body).clone();
    turn.put(id, StartBody { body: Body { room, ..first } });
    if turn.world().body(id).room != room {
        place_in(turn, id, room);
    }
    Ok(())
}
