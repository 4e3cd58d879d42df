//! How building changes an area's start, one thing at a time.

use world::{
    AreaId, Body, Change, Container, Exit, ExitId, HEAP_LIMIT, Id, Item, ItemId, Object, ObjectId, Person, PersonId,
    Place, Room, RoomId, Start, StartBody, StartExit, StartItem, Subject, World,
};

use crate::actions::placing::create;
use crate::actions::start::record_start;
use crate::outcome::Outcome;
use crate::runtime::Turn;
use crate::view::at_hand::Portion;
use crate::view::rights::controls_area;

/// Gives the area whose start gains a copy that the builder makes here.
fn area_for_copy(turn: &Turn, object: ObjectId) -> AreaId {
    let (here, own) = (turn.room().area, turn.world().object(object).area);
    if turn.world().area(here).includes(turn.user()) || !controls_area(turn, turn.me(), own) { here } else { own }
}

/// Makes a copy, and adds it to the start where it appears.
pub fn add_to_start(turn: &mut Turn, item: Item) -> Outcome<ItemId> {
    let area = area_for_copy(turn, item.object);
    record_start(turn, area);
    let id = create(turn, item.clone())?;
    let world = turn.world_mut();
    let is_its_heap = |other: &ItemId| {
        let start = world.read::<StartItem>(*other);
        (start.area, start.item.place) == (area, item.place) && start.item.count + item.count <= HEAP_LIMIT
    };
    let heap = world.start_copies_of(item.object).find(is_its_heap).filter(|_| world.object(item.object).stack);
    match heap {
        Some(heap) => world.edit(heap, |start: &mut StartItem| start.item.count += item.count),
        None => {
            // The copy may have joined a heap that starts somewhere else.
            let own = if world.has::<StartItem>(id) { world.unused_item_id() } else { id };
            world.put(own, StartItem { area, item: Item { slot: world.item(id).slot, ..item } });
        }
    }
    Ok(id)
}

/// Takes from the start what the builder is about to destroy. A part of a heap is taken from any heap of its object.
pub fn take_from_start(turn: &mut Turn, Portion { item: id, mut count }: Portion) {
    let Item { object, conjured, .. } = *turn.world().item(id);
    let area = turn.world().object(object).area;
    if controls_area(turn, turn.me(), area) {
        record_start(turn, area);
    }
    let others = turn.world().start_copies_of(object).filter(|_| turn.world().object(object).stack && !conjured);
    let is_the_builders = |id: &ItemId| {
        turn.world().get::<StartItem>(*id).is_some_and(|start| controls_area(turn, turn.me(), start.area))
    };
    let copies: Vec<ItemId> =
        [id].into_iter().chain(others.filter(|other| *other != id)).filter(is_the_builders).collect();
    for copy in copies {
        let first = turn.world().read::<StartItem>(copy).item.count;
        if count >= first {
            turn.world_mut().remove_from_start(Subject::Item(copy));
        } else {
            turn.edit(copy, |start: &mut StartItem| start.item.count -= count);
        }
        count = count.saturating_sub(first);
    }
}

/// Takes out of the start what starts in a room that is about to be deleted, unless it is somewhere else by now.
pub fn take_room_from_start(world: &mut World, room: RoomId, destroyed: &[ItemId]) {
    let start = world.recorded_start(world.room(room).area);
    let outer = |place: &Place| if let Place::Inside(id) = place { Some(start.items.get(id)?.place) } else { None };
    for (id, item) in
        start.items.iter().filter(|(id, _)| destroyed.contains(id) || !world.has::<Item>(**id)).collect::<Vec<_>>()
    {
        let starts_here = match std::iter::successors(Some(item.place), outer).last() {
            Some(Place::Floor(floor)) => floor == room,
            Some(Place::Hands(holder) | Place::Clothes(holder)) => world.body(holder).room == room,
            _ => false,
        };
        if starts_here {
            world.remove_from_start(Subject::Item(*id));
        }
    }
}

/// Sets a monster's health now and in the start.
pub fn set_monster_health(turn: &mut Turn, monster: PersonId, health: i32) {
    turn.edit(monster, |body: &mut Body| body.health = health);
    turn.edit(monster, |start: &mut StartBody| start.body.health = health);
}

/// Keeps the start in step with a change to the design, however that was made.
pub fn follow_design(world: &mut World, change: &Change) {
    let id = change.key.id;
    if let Some((before, after)) = change.of::<Object>() {
        follow_object(world, ObjectId(id), before, after);
    } else if let Some((Some(before), Some(after))) = change.of::<Exit>() {
        follow_exit(world, ExitId::from_number(id), before, after);
    } else if let Some((Some(before), Some(after))) = change.of::<Room>() {
        if before.area != after.area {
            let exits: Vec<ExitId> = world.exits(RoomId(id)).map(|(exit, _)| exit).collect();
            for exit in exits.into_iter().filter(|_| !world.is_start_fixed(before.area)).collect::<Vec<_>>() {
                world.put(exit, StartExit { state: world.exit_state(exit).for_a_start() });
            }
        }
    } else if let Some((before, Some(after))) = change.of::<Person>() {
        let is_new_here = after.is_monster() && before.is_none_or(|before| before.area != after.area);
        let starts_here = |start: &StartBody| world.room(start.body.room).area == after.area;
        let is_placed =
            world.get::<StartBody>(PersonId(id)).is_some_and(|start| before.is_none() || starts_here(start));
        if is_new_here && !is_placed && world.has::<Start>(after.area) {
            world.put(PersonId(id), StartBody { body: world.body(PersonId(id)).for_a_start() });
        }
    }
}

fn follow_exit(world: &mut World, id: ExitId, before: &Exit, after: &Exit) {
    if before.to.is_none() || after.to.is_none() {
        return;
    }
    let state = world.read::<StartExit>(id).state.clone();
    if before.far_end() != after.far_end() {
        world.set_start_shut(id, state.closed, state.locked);
    }
    if before.hidden != after.hidden {
        world.edit(id, |start: &mut StartExit| start.state.hidden = None);
    }
    if (before.closable, before.lock) != (after.closable, after.lock) {
        world.set_start_shut(
            id,
            state.closed && world.is_closable(id),
            state.locked && may_stay_locked(world, id, before),
        );
    }
}

/// A door that has lost its key is unlocked. One that never had a key stays locked, for a rule to open.
pub fn may_stay_locked(world: &World, id: ExitId, before: &Exit) -> bool {
    world.lock_of(id).is_some() || (before.lock.is_none() && world.is_closable(id))
}

fn follow_object(world: &mut World, id: ObjectId, before: Option<&Object>, after: Option<&Object>) {
    let Some(after) = after else { return world.remove_copies_from_start(id) };
    let copies: Vec<ItemId> = world.start_copies_of(id).collect();
    let Some(before) = before else {
        // An undo has brought the object back from before the area had a start.
        return if copies.is_empty() {
            start_as_it_stands(world, id)
        };
    };
    if before.area != after.area {
        // Whoever gives a thing up must not be able to fetch it back by resetting another of their areas.
        let is_left =
            |area| area == before.area || before.owner != after.owner && world.area(area).owner == before.owner;
        let earlier = copies.iter().filter(|copy| is_left(world.read::<StartItem>(**copy).area));
        earlier.collect::<Vec<_>>().into_iter().for_each(|copy| world.remove::<StartItem>(*copy));
        start_as_it_stands(world, id);
    }
    if before.container != after.container && after.container == Container::None {
        copies.iter().for_each(|copy| world.unpack_in_start(*copy));
    }
    if (before.closable, before.lock) != (after.closable, after.lock) {
        for copy in copies {
            world.edit(copy, |StartItem { item, .. }| {
                (item.closed, item.locked) = (item.closed && after.is_closable(), item.locked && after.lock.is_some())
            });
        }
    }
}

/// Adds an object's copies to its area's start, where they are now.
fn start_as_it_stands(world: &mut World, object: ObjectId) {
    let area = world.object(object).area;
    let copies = world.copies_of(object).filter(|id| !world.has::<StartItem>(*id) && !world.item(*id).conjured);
    for id in copies.filter(|_| world.has::<Start>(area)).collect::<Vec<_>>() {
        let item = world.item(id);
        let carried_to = world.player_carrying(item.place).map(|player| Place::Floor(world.body(player).room));
        let item = carried_to.filter(|_| item.place.holder().is_some()).map_or(item.clone(), |to| item.moved_to(to));
        world.put(id, StartItem { area, item });
    }
}
