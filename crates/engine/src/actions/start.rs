//! When an area's start is recorded, and resetting the area. None of this applies inside a play.

use std::collections::{BTreeMap, BTreeSet};

use language::Value;
use world::{AreaId, Arrangement, Data, Item, ItemId, Millis, Object, PendingReset, PersonId, RoomId, Start};

use super::placing::strip_off;
use super::triggers::react_to;
use crate::runtime::event::Event;
use crate::runtime::{Runtime, SECOND, Savepoint, Turn};
use crate::view::nouns::object_noun;
use crate::view::rights::controls_area;

const MINUTE: Millis = 60 * SECOND;

/// Records the start as the area stands, if it has none. Builders can still arrange it by hand afterwards.
pub fn record_start<Actor>(turn: &mut Turn<Actor>, area: AreaId) {
    if !turn.world().has::<Start>(area) {
        store(turn, area, false);
    }
}

/// Records the start if need be. From now on only building commands change it.
pub fn fix_start<Actor>(turn: &mut Turn<Actor>, area: AreaId) {
    if !turn.world().is_start_fixed(area) {
        store(turn, area, true);
    }
}

/// Does as [`fix_start`] does, but takes no account of what has been arranged by hand.
pub fn fix_start_as_recorded<Actor>(turn: &mut Turn<Actor>, area: AreaId) {
    record_start(turn, area);
    turn.outside_history(|world| world.put(area, Start { is_fixed: true }));
}

/// This is no part of history, since an undo of the command that happened to cause it must not lose the whole start.
fn store<Actor>(turn: &mut Turn<Actor>, area: AreaId, is_fixed: bool) {
    let start = turn.world().start_of(area);
    turn.outside_history(|world| world.store_start(area, &start, is_fixed));
}

/// Data that a builder types in before the start is fixed is arranged by hand, so it becomes a part of the start.
pub fn keep_typed_data<Actor>(turn: &mut Turn<Actor>, since: Savepoint) {
    for change in turn.changes_since(since) {
        let Some((before, after)) = change.of::<Data>() else { continue };
        let Some(Data { area, about, .. }) = after.or(before) else { continue };
        let is_open = turn.world().get::<Start>(*area).is_some_and(|start| !start.is_fixed);
        if is_open && turn.world().design_of(*about).is_some() {
            turn.world_mut().put_start_data(*area, *about, after.map(|data| data.encoded.clone()));
        }
    }
}

/// The host's own areas have no members as a rule, so whoever may build in them counts as one.
fn is_visitor(runtime: &Runtime, person: PersonId, id: AreaId) -> bool {
    let area = runtime.world().area(id);
    let is_member = |user| area.includes(user) || area.owner.user().is_none() && controls_area(runtime, person, id);
    runtime.play().is_none() && runtime.world().person(person).user.as_deref().is_some_and(|user| !is_member(user))
}

/// Is called just before anyone is put in a room.
pub fn before_arrival<Actor>(turn: &mut Turn<Actor>, person: PersonId, room: RoomId) {
    let area = turn.world().room(room).area;
    if !turn.world().is_start_fixed(area) && is_visitor(turn, person, area) {
        fix_start(turn, area);
    }
}

/// Is called when anyone leaves an area, or quits in it.
pub fn after_departure<Actor>(turn: &mut Turn<Actor>, person: PersonId, area: AreaId) {
    if turn.world().area(area).resets > 0 && is_visitor(turn, person, area) {
        schedule_reset(turn, area);
    }
}

fn schedule_reset<Actor>(turn: &mut Turn<Actor>, area: AreaId) {
    let due = turn.now() + Millis::from(turn.world().area(area).resets) * MINUTE;
    turn.put(area, PendingReset { due });
}

fn players_in(runtime: &Runtime, area: AreaId) -> Vec<PersonId> {
    let world = runtime.world();
    runtime.playing().into_iter().filter(|player| world.room(world.body(*player).room).area == area).collect()
}

/// Resets an area whose time has come. While anyone is in it, the wait begins again instead.
pub fn reset_when_due<Actor>(turn: &mut Turn<Actor>, area: AreaId) {
    if turn.world().area(area).resets == 0 {
        turn.remove::<PendingReset>(area);
    } else if players_in(turn, area).is_empty() {
        put_back(turn, area, None);
        tell_scripts_of_reset(turn, area);
    } else {
        schedule_reset(turn, area);
    }
}

/// Puts an area back to its start, and tells the players who would notice, other than the builder who asked for it.
pub fn put_back<Actor>(turn: &mut Turn<Actor>, area: AreaId, builder: Option<PersonId>) {
    fix_start_as_recorded(turn, area);
    let start = turn.world().recorded_start(area);
    let fetched = carried_by_players(turn, area, &start);
    let name = turn.world().area(area).name.clone();
    let carriers: BTreeSet<PersonId> = fetched.iter().map(|(carrier, _)| *carrier).collect();
    for carrier in carriers.into_iter().filter(|carrier| Some(*carrier) != builder) {
        let items = fetched.iter().filter(|(other, _)| *other == carrier);
        let objects: BTreeMap<&String, &Object> =
            items.map(|(_, item)| turn.world().object_of(*item)).map(|object| (&object.name, object)).collect();
        let items = Value::list(objects.into_values().map(|object| object_noun(object, 1)));
        turn.notify(carrier, message!("server-reset-takes-back", items, area = &name));
    }
    strip_off(turn, &fetched.into_iter().map(|(_, item)| item).collect::<Vec<_>>());
    turn.world_mut().reset_area(area, &start);
    turn.charge_for_lines(start.items.len() + start.bodies.len());
    for player in players_in(turn, area).into_iter().filter(|player| Some(*player) != builder) {
        turn.notify(player, message!("reset"));
    }
}

pub fn tell_scripts_of_reset<Actor>(turn: &mut Turn<Actor>, area: AreaId) {
    react_to(turn, None, Event::Reset(area));
}

/// Gives what a reset would take from players, each with its carrier.
fn carried_by_players(runtime: &Runtime, area: AreaId, start: &Arrangement) -> Vec<(PersonId, ItemId)> {
    let (world, present) = (runtime.world(), runtime.world().present_arrangement(area));
    let gifts = world.gifts_in(&present, start);
    let is_fetched = |(id, item): &(&ItemId, &Item)| gifts.get(id) != Some(&item.count);
    let fetched = present.items.iter().filter(is_fetched);
    fetched.filter_map(|(id, item)| Some((world.player_carrying(item.place)?, *id))).collect()
}
