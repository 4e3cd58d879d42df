//! Taking one change back, or bringing it back, if that harms nobody and the player still has the right.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::sync::Arc;

use world::{
    Area, AreaId, Body, Call, Change, Difference, Edit, EditId, Exit, ExitId, Fault, HEAP_LIMIT, Id, Item, ItemId, Key,
    Kind, Move, Object, ObjectId, Owner, Patch, Person, PersonId, Personality, Place, Record, Room, RoomId, SpellId,
    Thing, Timer, Undone, World,
};

use super::apply::change;
use super::patch::{changes_outside_history, difference_of, reverse, reverse_run, stored_form};
use crate::actions::placing::{destroy, need_space, spill};
use crate::outcome::{Outcome, Stop};
use crate::runtime::Turn;
use crate::view::at_hand::Portion;
use crate::view::nouns::the_object;
use crate::view::rights::{controls, need_workshop};

/// How much of a thing's latest history is read to find the change that is in the way.
const SEARCHED_EDITS: usize = 200;
const SEARCHED_BYTES: u64 = 4 << 20;

/// How far to go for a copy that is no longer where the change put it.
#[derive(Clone, Copy, PartialEq)]
pub enum CopySearch {
    /// The copy is taken only if the builder has it at hand, in a room of their own.
    AtHand,
    /// A manager's revert takes it from wherever it has been carried.
    Anywhere,
}

/// Undoes a standing change or redoes an undone one, all or nothing. The record then holds what really happened, such
/// as where a copy was found, so that reversing it again is exact.
pub fn take_back(turn: &mut Turn, id: EditId, fetching: CopySearch) -> Outcome {
    let (mut edit, stored) =
        (turn.world().read::<Edit>(id).clone(), Arc::unwrap_or_clone(turn.fetch::<Difference>(id)?));
    let undoing = edit.stands();
    turn.charge_for_bytes(edit.bytes as usize);
    let Difference { patches, moves, others, reverts } = if undoing { stored } else { stored.inverted() };
    let is_lacking =
        |thing: &Thing| !others.iter().any(|(other, _)| other == thing) && !controls_existing(turn, *thing);
    let lacking: Vec<Thing> = edit.things.iter().copied().filter(is_lacking).collect();
    need_same_owners(turn, &others)?;
    let changes = turn.all_or_nothing(|turn| {
        let ((), changes) = change(turn, |turn| {
            let start = turn.savepoint();
            let returning = collect_copies(turn, moves, fetching)?;
            patches.iter().try_for_each(|patch| reverse_patch(turn, id, patch))?;
            return_copies(turn, returning, &patches)?;
            let changes = turn.changes_since(start);
            // A thing's own record comes after those that go with it.
            changes
                .iter()
                .rev()
                .filter(|change| change.after.is_none())
                .try_for_each(|change| remove_dependents(turn, change.key))?;
            changes.iter().try_for_each(|change| need_consistent(turn, change))
        })?;
        if let Some(thing) = lacking.into_iter().find(|thing| !controls_existing(turn, *thing)) {
            refuse!("You no longer control the {} that it changed.", thing.noun());
        }
        Ok(changes)
    })?;
    let undone_by = |user: &str| Box::new(Undone { by: user.into(), redo_order: None });
    for reverted in &reverts {
        turn.edit(*reverted, |reverted: &mut Edit| reverted.undone = (!undoing).then(|| undone_by(&edit.user)));
    }
    let happened = Difference { others, reverts, ..difference_of(&changes) };
    if !happened.is_empty() {
        turn.put(id, if undoing { happened.inverted() } else { happened });
    }
    edit.undone = undoing.then(|| undone_by(turn.user()));
    if !undoing {
        edit.time = turn.unix_time();
    }
    turn.put(id, edit);
    Ok(())
}

fn controls_existing(turn: &Turn, thing: Thing) -> bool {
    turn.world().exists(thing) && controls(turn, thing)
}

fn need_same_owners(turn: &Turn, others: &[(Thing, Owner)]) -> Outcome {
    for (thing, owner) in others.iter().filter(|(thing, _)| turn.world().exists(*thing)) {
        let is_same = turn.world().owner_of(*thing) == owner || controls(turn, *thing);
        require!(is_same, "The {} has changed hands since.", turn.world().describe(*thing));
    }
    Ok(())
}

/// Returns the copy that a change put somewhere, or one like it there, or one that the builder has fetched.
fn find_copy(turn: &Turn, copy: &Move, put: &Item, fetching: CopySearch, taken: &[(ItemId, u32)]) -> Option<ItemId> {
    let world = turn.world();
    let left_of = |item: ItemId| {
        world.item(item).count - taken.iter().filter(|(other, _)| *other == item).map(|(_, count)| count).sum::<u32>()
    };
    let will_do = |item: &ItemId| {
        world.get::<Item>(*item).is_some_and(|item| item.object == put.object) && left_of(*item) >= put.count
    };
    let last_in = |place: Place| world.contents(place).rev().find(will_do);
    let own = copy.item.filter(will_do);
    // What a player holds is theirs, unless it is going for good with its object.
    let may_take_it_back = |holder| {
        own.is_some()
            && (holder == turn.me() || fetching == CopySearch::Anywhere || controls(turn, Thing::Object(put.object)))
    };
    let is_reachable =
        world.carrier_of(put.place).is_none_or(|holder| world.person(holder).is_monster() || may_take_it_back(holder));
    let in_slot =
        world.item_slots(put.place).iter().find(|(slot, _)| *slot == put.slot).map(|(_, item)| *item).filter(will_do);
    let in_place = own.filter(|item| world.item(*item).place == put.place).or(in_slot).or_else(|| last_in(put.place));
    let at_hand = || last_in(Place::Hands(turn.me())).or_else(|| last_in(Place::Floor(turn.here())));
    let anywhere = || own.or_else(|| world.copies_of(put.object).find(will_do)).filter(|_| copy.from.is_none());
    in_place.filter(|_| is_reachable).or_else(|| match fetching {
        CopySearch::Anywhere => anywhere().or_else(at_hand),
        CopySearch::AtHand => at_hand().filter(|_| need_workshop(turn).is_ok()),
    })
}

/// Destroys what the change made, and returns each item that is to go back: as it was, and its id if it has one. One
/// that was only moved, and is gone, stays gone.
fn collect_copies(turn: &mut Turn, moves: Vec<Move>, fetching: CopySearch) -> Outcome<Vec<(Item, Option<ItemId>)>> {
    let (mut taken, mut made, mut returning) = (Vec::new(), Vec::new(), Vec::new());
    for copy in moves {
        let Some(put) = &copy.to else {
            returning.extend(copy.from.map(|from| (from, copy.item.filter(|item| !turn.world().has::<Item>(*item)))));
            continue;
        };
        let found = find_copy(turn, &copy, put, fetching, &taken);
        taken.extend(found.map(|item| (item, put.count)));
        match (found, copy.from) {
            (Some(item), Some(from)) if turn.world().item(item).count == put.count => {
                returning.push((from, Some(item)))
            }
            (Some(item), from) => {
                made.push(Portion { item, count: put.count });
                returning.extend(from.map(|from| (from, None)));
            }
            (None, None) if fetching == CopySearch::AtHand => {
                refuse!(
                    "The copy of {} is no longer where it was put. Fetch it first.",
                    the_object(turn.world().object(put.object))
                )
            }
            (None, _) => {}
        }
    }
    // The innermost go first, or they would fall out of their containers and join other heaps.
    made.sort_by_key(|portion| Reverse(turn.world().places_around(turn.world().item(portion.item).place).count()));
    made.into_iter().for_each(|portion| destroy(turn, portion));
    Ok(returning)
}

/// Puts the items back. A container goes back before what was in it.
fn return_copies(turn: &mut Turn, mut returning: Vec<(Item, Option<ItemId>)>, patches: &[Patch]) -> Outcome {
    while !returning.is_empty() {
        let waits = |(item, _): &(Item, Option<ItemId>)| {
            returning.iter().any(|(_, id)| id.is_some_and(|id| item.place == Place::Inside(id)))
        };
        let (item, id) = returning.remove(returning.iter().position(|entry| !waits(entry)).unwrap_or(0));
        let object_returns =
            patches.iter().any(|patch| patch.key == Key::of::<Object>(item.object) && patch.path.is_empty());
        return_copy(turn, item, id, object_returns)?;
    }
    Ok(())
}

fn return_copy(turn: &mut Turn, mut item: Item, id: Option<ItemId>, object_returns: bool) -> Outcome {
    let world = turn.world();
    let present = id.and_then(|id| world.get::<Item>(id));
    // A part of a heap goes back on to that heap, whose data and timers it had.
    let is_its_heap = |heap: &ItemId| {
        let heap = world.item(*heap);
        (heap.object, heap.slot) == (item.object, item.slot) && heap.count + item.count <= HEAP_LIMIT
    };
    let heap = world.contents(item.place).find(is_its_heap).filter(|_| id.is_none() && world.object(item.object).stack);
    if world.carrier_of(item.place).is_some_and(|holder| !world.person(holder).is_monster()) && !object_returns {
        // Otherwise a builder could conjure a key past any door that bars it.
        need_workshop(turn)?;
    }
    if let Some(heap) = heap {
        turn.edit(heap, |heap: &mut Item| heap.count += item.count);
        return Ok(());
    }
    let fits = need_space(world, item.object, item.count, item.place, id.filter(|_| present.is_some())).is_ok();
    let is_there = match item.place {
        Place::Floor(room) => {
            require!(world.has::<Room>(room), "The room where the copy lay is gone.");
            true
        }
        Place::Hands(person) | Place::Clothes(person) => {
            fits && (world.body(person).slot.is_some() || world.object(item.object).keep && world.has::<Person>(person))
        }
        Place::Inside(container) => fits && world.has::<Item>(container),
    };
    if let Some(holder) = item.place.holder() {
        (item.worn, item.wielded) =
            (item.worn && world.worn(holder).is_none(), item.wielded && world.wielded(holder).is_none());
    }
    if !is_there {
        item = Item { place: Place::Floor(turn.here()), worn: false, wielded: false, ..item };
    }
    // Play may have opened or shut it meanwhile.
    (item.closed, item.locked) = present.map_or((item.closed, item.locked), |present| (present.closed, present.locked));
    let id = id.unwrap_or_else(|| turn.add(item.clone()));
    turn.world_mut().put_item(id, item);
    Ok(())
}

/// Play alters bodies and what scripts store all the time, so those never stand in the way.
fn reverse_patch(turn: &mut Turn, edit: EditId, patch: &Patch) -> Outcome {
    let (key, present) = (patch.key, turn.world().record(patch.key));
    let person = PersonId(key.id);
    let of_player = matches!(key.kind, Kind::Body | Kind::Person) && !turn.world().person(person).is_monster();
    if key.kind == Kind::Body && of_player && turn.is_playing(person) {
        return Ok(());
    }
    if key.kind == Kind::Personality {
        let is_reversed = turn.edit(person, |personality: &mut Personality| reverse_run(&mut personality.pairs, patch));
        return if is_reversed { Ok(()) } else { Err(conflict(turn, edit, patch)) };
    }
    let (of_play, mut form) = (changes_outside_history(key.kind), stored_form(key, present.as_ref()));
    if !reverse(&mut form, patch, of_play) {
        return if of_play || of_player { Ok(()) } else { Err(conflict(turn, edit, patch)) };
    }
    if form.is_null() {
        if key.kind == Kind::Body {
            spill(turn, person, |_, _| true);
        }
        turn.world_mut().set(key, None);
        return Ok(());
    }
    match Record::from_json(key.kind, &form.to_string())
        .map_err(|error| refusal!("Its record cannot be read: {error}."))?
    {
        // The player was in the world when the change moved them, and has left it since.
        Record::Body(body) if of_player => turn.put(person, Body { slot: None, ..(*body).clone() }),
        Record::Body(body) if body.is_removed => {
            spill(turn, person, |_, _| true);
            turn.put(person, Body { slot: None, ..(*body).clone() });
        }
        Record::Body(body) => {
            let is_taken =
                turn.world().slots(body.room).iter().any(|(slot, other)| Some(*slot) == body.slot && *other != person);
            let slot = if is_taken { Some(turn.world().free_slot(body.room, true)) } else { body.slot };
            turn.put(person, Body { slot, ..(*body).clone() });
        }
        record => turn.world_mut().set(key, Some(record)),
    }
    Ok(())
}

fn conflict(turn: &mut Turn, edit: EditId, patch: &Patch) -> Stop {
    let world = turn.world();
    let Some(thing) = world.thing_of(patch.key).filter(|thing| world.exists(*thing)) else {
        return refusal!("What it changed has been deleted since.");
    };
    let mut bytes = 0;
    let fits = |id: &EditId| {
        bytes += u64::from(world.read::<Edit>(*id).bytes);
        bytes <= SEARCHED_BYTES
    };
    let standing = world.edits_of(thing).rev().filter(|id| *id != edit && world.read::<Edit>(*id).stands());
    let standing: Vec<EditId> = standing.take(SEARCHED_EDITS).take_while(fits).collect();
    let differences = match turn.fetch_all::<Difference>(&standing) {
        Ok(differences) => differences,
        Err(stop) => return stop,
    };
    let overlaps =
        |other: &Patch| other.key == patch.key && other.path.iter().zip(&patch.path).all(|(one, other)| one == other);
    match standing.into_iter().zip(differences).find(|(_, difference)| difference.patches.iter().any(overlaps)) {
        Some((id, _)) => {
            let later = turn.world().read::<Edit>(id);
            refusal!("It would overwrite change {} by {} ({}).", id.0, later.user, later.summary)
        }
        None => refusal!("The {} has been changed since.", turn.world().describe(thing)),
    }
}

/// Removes what belongs to a thing that is about to be deleted.
fn remove_dependents(turn: &mut Turn, key: Key) -> Outcome {
    let (world, id) = (turn.world(), key.id);
    match key.kind {
        Kind::Person => {
            require!(!world.has::<Personality>(PersonId(id)), "The monster has been taught something since.");
            turn.world_mut().delete_person(PersonId(id));
        }
        Kind::Room => {
            let room = RoomId(id);
            require!(world.exits(room).next().is_none(), "The room has been given exits since.");
            need_empty_room(world, room)?;
            require!(world.contents(Place::Floor(room)).len() == 0, "There are objects in the room.");
            need_unreferenced(turn, Thing::Room(room))?;
            turn.world_mut().clear_room(room);
        }
        Kind::Object => {
            require!(world.copies(ObjectId(id)) == 0, "The object has other copies by now.");
            need_unreferenced(turn, Thing::Object(ObjectId(id)))?;
        }
        Kind::Spell => need_unreferenced(turn, Thing::Spell(SpellId(id)))?,
        Kind::Area => {
            require!(world.things_in(AreaId(id)).next().is_none(), "There are things in the area by now.");
            turn.world_mut().clear_area(AreaId(id));
        }
        _ => {}
    }
    Ok(())
}

pub fn need_empty_room(world: &World, room: RoomId) -> Outcome {
    require!(![RoomId::START, RoomId::VOID].contains(&room), "Every world needs its start room and its void.");
    require!(world.occupants(room).all(|id| world.is_spawned(id)), "Somebody is still in that room.");
    Ok(())
}

/// Refuses if anything built still mentions the thing. A player's knowledge of a spell is no builder's work, so it is
/// cleared.
fn need_unreferenced(turn: &mut Turn, gone: Thing) -> Outcome {
    for key in turn.world().referrers(gone) {
        match turn.world().thing_of(key) {
            Some(user @ (Thing::Room(_) | Thing::Object(_))) => {
                refuse!("The {} refers to it by now.", turn.world().describe(user))
            }
            _ => turn.world_mut().forget(key, gone),
        }
    }
    Ok(())
}

fn need_consistent(turn: &mut Turn, change: &Change) -> Outcome {
    let faults = turn.world().record(change.key).map(|record| turn.world().faults_of(change.key, &record));
    for fault in faults.unwrap_or_default() {
        match fault {
            // What scripts kept about something that has gone since is of no use.
            Fault::Orphan(key) if matches!(key.kind, Kind::Data | Kind::Boards | Kind::ExitState) => {
                turn.world_mut().set(key, None)
            }
            Fault::Orphan(key) if Kind::OF_THE_START.contains(&key.kind) => turn.world_mut().set(key, None),
            // History from before there were areas changes only the owner, and the area follows.
            Fault::WrongArea(thing) if turn.world().has::<Area>(turn.world().area_of(thing)) => {}
            _ => refuse!("Too much has changed since: afterwards, {}.", turn.world().explain(&fault)),
        }
    }
    if let Some((_, Some(Timer { call: Call::Lua { subject, .. }, .. }))) = change.of::<Timer>()
        && !turn.world().subject_exists(*subject)
    {
        turn.world_mut().set(change.key, None);
    }
    if let Some((Some(before), Some(after))) = change.of::<Room>() {
        let repeated = |room: &Room| {
            room.details.len() - room.details.iter().map(|detail| &detail.keyword).collect::<HashSet<_>>().len()
        };
        require!(repeated(after) <= repeated(before), "That detail has been written anew since.");
    }
    if let Some((Some(before), after)) = change.of::<Exit>() {
        let far_end_remains = before
            .far_end()
            .is_some_and(|far| turn.world().exit(far).far_end() == Some(ExitId::from_number(change.key.id)));
        require!(
            after.is_some_and(|after| after.far_end() == before.far_end()) || !far_end_remains,
            "The exit has been linked anew since."
        );
    }
    Ok(())
}
