//! Deleting a thing with all that belongs to it, as one change, and saying beforehand what that is.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use world::{Area, AreaId, ExitId, Item, ItemId, Kind, ObjectId, PersonId, Place, RoomId, Thing, World};

use super::exits::{linked_end, tell_at_end, vacate};
use super::{Access, Operation};
use crate::actions::hiding::need_to_be_in_view;
use crate::actions::looking::show_room;
use crate::actions::moving::place_in;
use crate::actions::placing::spill;
use crate::actions::triggers::run_label;
use crate::edit::apply::apply;
use crate::edit::start::take_room_from_start;
use crate::edit::target::{Target, described, need_to_edit, parse_target};
use crate::outcome::Outcome;
use crate::runtime::Turn;
use crate::view::rights::{controls, need_ownership};

const NEEDED_ROOMS: &str = "Every world needs its start room and its void.";

/// What deleting something would take with it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct DeletePreview {
    /// The thing itself, such as "room Attic".
    pub what: String,
    pub also_deleted: Vec<Affected>,
    /// What is in the room but is someone else's. It goes to the `refuge`, and so does any player who is there.
    pub moved: Vec<Affected>,
    pub refuge: Option<String>,
    /// The builder's other things that name it in a field, which is emptied.
    pub named_by: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Affected {
    /// `exit`, `copy`, `carried copy`, or the kind of a thing, such as `monster`.
    pub kind: String,
    pub name: String,
    pub count: u64,
}

impl Affected {
    fn thing(turn: &Turn, thing: Thing) -> Affected {
        Affected { kind: thing.noun().into(), name: turn.world().name_of(thing).to_string(), count: 1 }
    }

    fn exit(turn: &Turn, end: ExitId) -> Affected {
        let (world, to) = (turn.world(), turn.world().exit(end).to.unwrap_or(end.room));
        let name = format!("{} from {} to {}", world.exit_name(end), world.room(end.room).name, world.room(to).name);
        Affected { kind: "exit".into(), name, count: 1 }
    }

    /// Adds up the copies of each object.
    fn copies(turn: &Turn, items: impl IntoIterator<Item = ItemId>) -> Vec<Affected> {
        let (world, mut counts) = (turn.world(), BTreeMap::<(&str, ObjectId), u64>::new());
        for item in items.into_iter().map(|item| world.item(item)) {
            let is_carried = world.carrier_of(item.place).is_some_and(|holder| !world.person(holder).is_monster());
            let kind = if is_carried { "carried copy" } else { "copy" };
            *counts.entry((kind, item.object)).or_default() += u64::from(item.count);
        }
        let affected = |((kind, object), count): ((&str, ObjectId), u64)| Affected {
            kind: kind.into(),
            name: world.object(object).name.clone(),
            count,
        };
        counts.into_iter().map(affected).collect()
    }
}

#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields = nullable))]
pub struct PreviewDelete {
    /// As a form gives it.
    pub target: String,
}

impl Operation for PreviewDelete {
    type Output = DeletePreview;
    const ACCESS: Access = Access::Act;

    fn run(self, turn: &mut Turn) -> Outcome<DeletePreview> {
        preview(turn, deletable_target(turn, &self.target)?)
    }
}

#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields = nullable))]
pub struct Delete {
    /// As a form gives it.
    pub target: String,
    /// What the builder has agreed to. If anything else would go by now, nothing does.
    pub previewed: Option<DeletePreview>,
}

impl Operation for Delete {
    type Output = ();
    const ACCESS: Access = Access::Act;

    fn run(self, turn: &mut Turn) -> Outcome {
        need_to_be_in_view(turn)?;
        let target = deletable_target(turn, &self.target)?;
        if let Some(previewed) = self.previewed {
            require!(previewed == preview(turn, target)?, "That has changed since you looked, so nothing is deleted.");
        }
        delete(turn, target).map(drop)
    }
}

/// A named area with no room could never be visited again, so a form does not leave one behind.
fn deletable_target(turn: &Turn, spelled: &str) -> Outcome<Target> {
    let target = parse_target(turn, spelled)?;
    need_to_delete(turn, target)?;
    if let Target::Room(room) = target {
        let (world, area) = (turn.world(), turn.world().room(room).area);
        let has_another = world.area(area).is_default() || world.rooms_in(area).nth(1).is_some();
        require!(has_another, "This is the area's only room. Delete the area instead.");
    }
    Ok(target)
}

pub(crate) fn need_to_delete(turn: &Turn, target: Target) -> Outcome {
    let world = turn.world();
    match target {
        Target::Global => refuse!("The world itself cannot be deleted."),
        Target::Exit(end) => linked_end(turn, end).map(drop),
        Target::Room(room) => {
            need_to_edit(turn, target)?;
            require!(![RoomId::START, RoomId::VOID].contains(&room), "{NEEDED_ROOMS}");
            Ok(())
        }
        Target::Area(id) => {
            need_ownership(turn, Thing::Area(id))?;
            let area = world.area(id);
            require!(area.owner.user().is_some() || !area.is_default(), "The area {} cannot be deleted.", area.name);
            require!([RoomId::START, RoomId::VOID].iter().all(|room| world.room(*room).area != id), "{NEEDED_ROOMS}");
            Ok(())
        }
        _ => need_to_edit(turn, target),
    }
}

fn preview(turn: &mut Turn, target: Target) -> Outcome<DeletePreview> {
    need_to_delete(turn, target)?;
    let world = turn.world();
    let mut preview = DeletePreview { what: described(world, target), ..DeletePreview::default() };
    let monster = |id: &PersonId| Affected::thing(turn, Thing::Monster(*id));
    match target {
        Target::Room(room) => {
            let contents = RoomContents::of(turn, room);
            let exits = world.exits(room).filter(|(_, exit)| exit.to.is_some());
            preview.also_deleted.extend(exits.map(|(end, _)| Affected::exit(turn, end)));
            preview.also_deleted.extend(contents.own_monsters.iter().map(monster));
            preview.also_deleted.extend(Affected::copies(turn, contents.own_items));
            preview.moved.extend(contents.other_monsters.iter().map(monster));
            preview.moved.extend(Affected::copies(turn, contents.other_items));
            preview.refuge = Some(world.room(refuge_from(turn, room)).name.clone());
        }
        Target::Exit(end) => {
            let way_back = world.other_end(end).filter(|far| *far != end);
            preview.also_deleted.extend(way_back.map(|far| Affected::exit(turn, far)));
        }
        Target::Object(object) => preview.also_deleted = Affected::copies(turn, world.copies_of(object)),
        Target::Area(area) => {
            preview.also_deleted = world.things_in(area).map(|thing| Affected::thing(turn, thing)).collect();
            preview.refuge = Some(world.room(RoomId::START).name.clone());
        }
        Target::Monster(_) | Target::Spell(_) | Target::Library(_) | Target::Global => {}
    }
    if !matches!(target, Target::Exit(_) | Target::Area(_)) {
        preview.named_by = named_by(turn, target.thing());
    }
    turn.charge_for_lines(preview.also_deleted.len());
    Ok(preview)
}

fn named_by(turn: &Turn, thing: Thing) -> Vec<String> {
    let world = turn.world();
    // The exits that lead to a room are listed with what is deleted.
    let keys = world.referrers(thing).into_iter().filter(|key| key.kind != Kind::Exit || thing.noun() != "room");
    let is_listed = |other: &Thing| matches!(other, Thing::Room(_) | Thing::Object(_)) && controls(turn, *other);
    let others: BTreeSet<Thing> = keys.filter_map(|key| world.thing_of(key)).filter(is_listed).collect();
    others.into_iter().filter(|other| *other != thing).map(|other| world.describe(other)).collect()
}

/// What is in a room, by whether it has the room's owner. Nothing of anyone else's is deleted with a room.
struct RoomContents {
    own_monsters: Vec<PersonId>,
    other_monsters: Vec<PersonId>,
    /// A container comes before what is in it. Whatever lies in someone else's container stays in that.
    own_items: Vec<ItemId>,
    other_items: Vec<ItemId>,
}

impl RoomContents {
    fn of(turn: &Turn, room: RoomId) -> RoomContents {
        let world = turn.world();
        let is_own = |thing: Thing| world.owner_of(thing) == world.owner_of(Thing::Room(room)) && controls(turn, thing);
        let monsters = world.occupants(room).filter(|id| world.person(*id).is_monster() && !world.is_spawned(*id));
        let (own_monsters, other_monsters): (Vec<_>, Vec<_>) = monsters.partition(|id| is_own(Thing::Monster(*id)));
        let carried = own_monsters.iter().flat_map(|monster| world.carried(*monster));
        let mut pending: Vec<ItemId> = world.contents(Place::Floor(room)).chain(carried).collect();
        let (mut own_items, mut other_items) = (Vec::new(), Vec::new());
        while let Some(item) = pending.pop() {
            if is_own(Thing::Object(world.item(item).object)) {
                own_items.push(item);
                pending.extend(world.contents(Place::Inside(item)));
            } else {
                other_items.push(item);
            }
        }
        RoomContents { own_monsters, other_monsters, own_items, other_items }
    }
}

/// Returns where people and others' things go when a room is deleted: another room of its area, and by choice the one
/// that the builder is in, or a neighbour.
fn refuge_from(turn: &Turn, room: RoomId) -> RoomId {
    let (world, area) = (turn.world(), turn.world().room(room).area);
    let neighbours = world.exits(room).filter_map(|(_, exit)| exit.to);
    let mut candidates = [turn.here()].into_iter().chain(neighbours).chain(world.rooms_in(area));
    let refuge = candidates.find(|other| *other != room && world.room(*other).area == area);
    refuge.unwrap_or(RoomId::START)
}

pub(crate) struct Deleted {
    /// Such as "room Attic".
    pub what: String,
    /// How many records named it, and no longer do.
    pub references: usize,
}

pub(crate) fn delete(turn: &mut Turn, target: Target) -> Outcome<Deleted> {
    need_to_delete(turn, target)?;
    let what = described(turn.world(), target);
    let summary = format!("deleted {what}");
    let references = match target {
        Target::Room(room) => delete_room(turn, room, summary)?,
        Target::Exit(end) => delete_exit(turn, end, summary).map(|()| 0)?,
        Target::Monster(monster) => delete_monster(turn, monster, summary).map(|()| 0)?,
        Target::Area(area) => delete_area(turn, area, summary).map(|()| 0)?,
        _ => apply(turn, summary, None, |turn| Ok(turn.world_mut().delete(target.thing())))?,
    };
    if let Target::Object(_) = target {
        turn.notice(format_args!("unmakes the {what}."));
    }
    Ok(Deleted { what, references })
}

fn delete_room(turn: &mut Turn, room: RoomId, summary: String) -> Outcome<usize> {
    let (world, refuge) = (turn.world(), refuge_from(turn, room));
    let players: Vec<PersonId> = world.occupants(room).filter(|person| turn.is_playing(*person)).collect();
    let far_ends = world.exits(room).filter_map(|(end, _)| world.other_end(end)).filter(|far| far.room != room);
    let far_ends: Vec<(ExitId, String)> = far_ends.map(|far| (far, world.exit_name(far).to_string())).collect();
    far_ends.iter().for_each(|(far, way)| tell_at_end(turn, *far, way, "removed"));
    // Players are moved first, since where they are is no part of history.
    players.iter().for_each(|player| place_in(turn, *player, refuge));
    turn.world_mut().remove_spawned_at(room);
    let contents = RoomContents::of(turn, room);
    turn.charge_for_lines(contents.own_items.len());
    let references = apply(turn, summary, None, |turn| {
        far_ends.iter().for_each(|(far, _)| vacate(turn, *far));
        contents.other_monsters.iter().for_each(|monster| place_in(turn, *monster, refuge));
        let world = turn.world_mut();
        take_room_from_start(world, room, &contents.own_items);
        contents.own_items.iter().rev().for_each(|item| world.destroy_item(*item));
        contents.own_monsters.iter().for_each(|monster| _ = world.delete(Thing::Monster(*monster)));
        world.empty_out(Place::Floor(room), refuge);
        Ok(world.delete(Thing::Room(room)))
    })?;
    players.into_iter().for_each(|player| tell_of_being_moved(turn, player));
    Ok(references)
}

fn tell_of_being_moved(turn: &mut Turn, player: PersonId) {
    turn.notify(player, "The place fades away around you.");
    turn.acting_as(player, show_room);
}

fn delete_exit(turn: &mut Turn, near: ExitId, summary: String) -> Outcome {
    let ends = [near].into_iter().chain(linked_end(turn, near)?.filter(|far| *far != near));
    let ends: Vec<(ExitId, String)> = ends.map(|end| (end, turn.world().exit_name(end).to_string())).collect();
    apply(turn, summary, None, |turn| {
        ends.iter().for_each(|(end, _)| vacate(turn, *end));
        Ok(())
    })?;
    ends.into_iter().for_each(|(end, way)| tell_at_end(turn, end, &way, "removed"));
    Ok(())
}

/// What the monster held falls to the floor.
fn delete_monster(turn: &mut Turn, monster: PersonId, summary: String) -> Outcome {
    let (what, room) = (turn.world().describe(Thing::Monster(monster)), turn.world().body(monster).room);
    let dropped = apply(turn, summary, None, |turn| {
        let dropped = spill(turn, monster, |_, _| true);
        turn.world_mut().delete(Thing::Monster(monster));
        Ok(dropped)
    })?;
    if room == turn.here() {
        turn.notice(format_args!("erases the {what}."));
        dropped.into_iter().for_each(|object| _ = run_label(turn, Thing::Object(object), "drop you", &[]));
    } else {
        turn.tell_room(room, &[], format!("The {what} fades away."));
    }
    Ok(())
}

/// Each goes to its home or to the entrance of its own area. One that has neither is left for the start room.
fn send_other_areas_things_home(turn: &mut Turn, area: AreaId, rooms: &[RoomId]) {
    let home_of = |world: &World, thing: Thing| {
        let home = if let Thing::Object(object) = thing { world.object(object).home } else { None };
        let homes = home.into_iter().chain(world.entrance_of(world.area_of(thing)));
        homes.filter(|_| world.area_of(thing) != area).find(|room| world.room(*room).area != area)
    };
    let world = turn.world();
    let monsters = rooms.iter().flat_map(|room| world.occupants(*room)).filter(|id| world.person(*id).is_monster());
    let (own, others): (Vec<_>, Vec<_>) = monsters.partition(|id| world.person(*id).area == area);
    let lying = rooms.iter().flat_map(|room| world.contents(Place::Floor(*room)));
    let items = world.with_contents(lying.chain(own.iter().flat_map(|id| world.carried(*id))));
    for monster in others {
        home_of(turn.world(), Thing::Monster(monster)).into_iter().for_each(|room| place_in(turn, monster, room));
    }
    let world = turn.world_mut();
    for id in items {
        let item = world.get::<Item>(id).filter(|item| world.room(world.room_around(item.place)).area == area);
        if let Some(room) = item.and_then(|item| home_of(world, Thing::Object(item.object))) {
            world.move_item(id, Place::Floor(room));
        }
    }
}

/// A default area stays, empty. Its visitors go to the start room.
fn delete_area(turn: &mut Turn, id: AreaId, summary: String) -> Outcome {
    let world = turn.world();
    let (rooms, things): (Vec<RoomId>, Vec<Thing>) = (world.rooms_in(id).collect(), world.things_in(id).collect());
    let visitors: Vec<PersonId> =
        rooms.iter().flat_map(|room| world.occupants(*room)).filter(|person| turn.is_playing(*person)).collect();
    let ends = rooms.iter().flat_map(|room| world.exits(*room)).filter_map(|(end, _)| world.other_end(end));
    let outer_ends: Vec<ExitId> = ends.filter(|end| world.room(end.room).area != id).collect();
    apply(turn, summary, Some(Thing::Area(id)), |turn| {
        outer_ends.into_iter().for_each(|end| vacate(turn, end));
        send_other_areas_things_home(turn, id, &rooms);
        if turn.world().area(id).is_default() {
            things.iter().rev().for_each(|thing| _ = turn.world_mut().delete(*thing));
            turn.edit(id, |area: &mut Area| (area.lua, area.closed, area.walks) = (None, false, Vec::new()));
            turn.world_mut().clear_area(id);
        } else {
            turn.world_mut().delete(Thing::Area(id));
        }
        Ok(())
    })?;
    turn.charge_for_lines(10 * things.len());
    for visitor in visitors {
        place_in(turn, visitor, RoomId::START);
        tell_of_being_moved(turn, visitor);
    }
    Ok(())
}
