//! `@area recall`, which fetches a builder's things back, and `@area tidy`, which sends strangers' things home.

use std::collections::BTreeMap;

use world::{AreaId, Item, ItemId, Namespace, ObjectId, Owner, PersonId, Place, RoomId, Thing, World};

use crate::actions::moving::place_in;
use crate::actions::placing::strip_off;
use crate::edit::apply::apply;
use crate::edit::target::{Target, parse_target};
use crate::outcome::{Outcome, Stop};
use crate::runtime::Turn;
use crate::view::names::any_things;
use crate::view::nouns::the_object;
use crate::view::rights::{controls, need_control};

/// Recalls the objects or the monster that are named, or all the things of an area: a named one, or else this one.
pub fn recall(turn: &mut Turn, typed: &str) -> Outcome {
    let things = things_to_recall(turn, typed)?;
    let (world, me) = (turn.world(), turn.me());
    let objects = things.iter().filter_map(|thing| if let Thing::Object(id) = thing { Some(*id) } else { None });
    let mut copies: Vec<ItemId> = objects.flat_map(|object| world.copies_of(object)).collect();
    copies.retain(|copy| is_misplaced(world, *copy, me));
    // A bag comes back with its own area's things still in it, so the outermost go first.
    copies.sort_by_key(|copy| world.places_around(world.item(*copy).place).count());
    let mut monsters: Vec<PersonId> =
        things.iter().filter_map(|thing| if let Thing::Monster(id) = thing { Some(*id) } else { None }).collect();
    monsters.retain(|monster| !is_with_its_owner(world, Thing::Monster(*monster), world.body(*monster).room));
    require!(!copies.is_empty() || !monsters.is_empty(), "Nothing of that is astray.");

    tell_carriers(turn, &copies);
    strip_off(turn, &copies);
    let (what, mut vanished) = (counted_things(copies.len(), monsters.len()), 0);
    turn.charge_for_lines(copies.len());
    apply(turn, format!("recalled {what}"), None, |turn| {
        for monster in monsters {
            send_monster(turn, monster, recall_room(turn, Thing::Monster(monster)));
        }
        for copy in copies {
            if turn.world().has::<Item>(copy) && is_misplaced(turn.world(), copy, me) {
                vanished += usize::from(bring_back(turn, copy));
            }
        }
        Ok(())
    })?;
    turn.tell(format!("You recall {what}. @undo takes that back."));
    if vanished > 0 {
        turn.tell(format!("Scripts had made {vanished} of the copies, and those have vanished."));
    }
    Ok(())
}

fn things_to_recall(turn: &Turn, typed: &str) -> Outcome<Vec<Thing>> {
    let named = match typed.to_lowercase().as_str() {
        "" => vec![Thing::Area(turn.room().area)],
        "all" => turn.world().areas_owned_by(&turn.as_owner()).map(Thing::Area).collect(),
        _ => match parse_target(turn, typed) {
            Ok(target @ (Target::Object(_) | Target::Monster(_) | Target::Area(_))) => vec![target.thing()],
            Ok(target) => vec![Thing::Area(turn.world().area_of(target.thing()))],
            Err(Stop::Refused(_)) => any_things(turn, Namespace::Object, typed)?,
            Err(choice) => return Err(choice),
        },
    };
    let mut things = Vec::new();
    for thing in named {
        require!(
            !typed.is_empty() || controls(turn, thing),
            "This area is not yours. For all your own things: @area recall all"
        );
        need_control(turn, thing)?;
        match thing {
            Thing::Area(area) => things.extend(turn.world().things_in(area)),
            thing => things.push(thing),
        }
    }
    Ok(things)
}

fn is_with_its_owner(world: &World, thing: Thing, room: RoomId) -> bool {
    world.room(room).owner == *world.owner_of(thing)
}

/// Whether a copy is with another player, outside its owner's rooms, or in a stranger's container or monster. One that
/// a script made for a visitor is astray wherever it lies.
fn is_misplaced(world: &World, copy: ItemId, builder: PersonId) -> bool {
    let (item, owner) = (world.item(copy), &world.object_of(copy).owner);
    let is_from_outside = |place: Place| match place {
        Place::Floor(room) => !is_with_its_owner(world, Thing::Object(item.object), room),
        Place::Hands(person) | Place::Clothes(person) => {
            !world.person(person).is_monster() || world.owner_of(Thing::Monster(person)) != owner
        }
        Place::Inside(container) => world.object_of(container).owner != *owner,
    };
    let is_surplus = item.conjured && item.visitor.is_some();
    world.carrier_of(item.place) != Some(builder)
        && (is_surplus || world.places_around(item.place).any(is_from_outside))
}

/// True if the copy vanished, as one that a script made does.
fn bring_back(turn: &mut Turn, copy: ItemId) -> bool {
    let Item { object, conjured, .. } = *turn.world().item(copy);
    let room = recall_room(turn, Thing::Object(object));
    let world = turn.world_mut();
    if conjured {
        world.unpack(copy);
        world.destroy_item(copy);
    } else {
        world.unpack_other_areas_things(copy);
        world.edit(copy, |item: &mut Item| item.visitor = None);
        world.move_item(copy, Place::Floor(room));
    }
    conjured
}

/// A recalled thing goes to its home, or else to where the builder stands if that is in its area.
fn recall_room(turn: &Turn, thing: Thing) -> RoomId {
    let has_home = matches!(thing, Thing::Object(object) if turn.world().object(object).home.is_some());
    if !has_home && turn.room().area == turn.world().area_of(thing) {
        turn.here()
    } else {
        home_of(turn.world(), thing, None)
    }
}

/// Gives an object's home, else the entrance of the thing's area, else any room of its owner's, else the void. No room
/// of the area `avoided` is given, unless it has the void.
fn home_of(world: &World, thing: Thing, avoided: Option<AreaId>) -> RoomId {
    let home = if let Thing::Object(object) = thing { world.object(object).home } else { None };
    let areas = [world.area_of(thing)].into_iter().chain(world.areas_owned_by(world.owner_of(thing)));
    let mut rooms = home.into_iter().chain(areas.filter_map(|area| world.entrance_of(area)));
    rooms.find(|room| Some(world.room(*room).area) != avoided).unwrap_or(RoomId::VOID)
}

fn tell_carriers(turn: &mut Turn, copies: &[ItemId]) {
    let mut losses: BTreeMap<PersonId, Vec<ObjectId>> = BTreeMap::new();
    for item in copies.iter().map(|copy| turn.world().item(*copy)) {
        if let Some(carrier) = turn.world().carrier_of(item.place) {
            losses.entry(carrier).or_default().push(item.object);
        }
    }
    for (carrier, mut objects) in losses {
        objects.sort();
        objects.dedup();
        let names: Vec<String> = objects.iter().map(|object| the_object(turn.world().object(*object))).collect();
        turn.notify(carrier, format!("{} has recalled {} from you.", turn.name(), text::joined(&names, "and")));
    }
}

fn send_monster(turn: &mut Turn, monster: PersonId, room: RoomId) {
    turn.tell_room(turn.world().body(monster).room, &[turn.me()], format!("{} is called away.", turn.name_of(monster)));
    place_in(turn, monster, room);
}

fn counted_things(copies: usize, monsters: usize) -> String {
    let counts = [(copies, "thing"), (monsters, "monster")].into_iter().filter(|(count, _)| *count > 0);
    text::joined(&counts.map(|(count, noun)| text::count(count, noun)).collect::<Vec<_>>(), "and")
}

/// Sends home the objects and monsters of strangers that are in an area. What players carry stays with them.
pub fn tidy(turn: &mut Turn, area: AreaId) -> Outcome {
    need_control(turn, Thing::Area(area))?;
    let world = turn.world();
    let rooms: Vec<RoomId> = world.rooms_in(area).collect();
    let present =
        rooms.iter().flat_map(|room| world.occupants(*room)).filter(|person| world.person(*person).is_monster());
    let monsters: Vec<PersonId> = present.collect();
    let lying = rooms.iter().flat_map(|room| world.contents(Place::Floor(*room)));
    let outermost: Vec<ItemId> = lying.chain(monsters.iter().flat_map(|monster| world.carried(*monster))).collect();
    let items = world.with_contents(outermost.into_iter());
    let is_stray = |item: &&ItemId| is_from_outside(world, Thing::Object(world.item(**item).object), area);
    let strays: Vec<ItemId> = items.iter().filter(is_stray).copied().collect();
    let monsters: Vec<PersonId> =
        monsters.into_iter().filter(|monster| is_from_outside(world, Thing::Monster(*monster), area)).collect();
    require!(!strays.is_empty() || !monsters.is_empty(), "No stranger has left anything in this area.");

    let what = counted_things(strays.len(), monsters.len());
    turn.charge_for_lines(items.len());
    apply(
        turn,
        format!("sent {what} home from area {}", turn.world().area(area).name),
        Some(Thing::Area(area)),
        |turn| {
            for monster in monsters {
                // It does not make off with anything.
                let room = turn.world().body(monster).room;
                [Place::Hands(monster), Place::Clothes(monster)]
                    .into_iter()
                    .for_each(|place| turn.world_mut().empty_out(place, room));
                send_monster(turn, monster, home_of(turn.world(), Thing::Monster(monster), Some(area)));
            }
            strays.into_iter().for_each(|item| send_home(turn.world_mut(), item, area));
            Ok(())
        },
    )?;
    turn.tell(format!("You send {what} home. @undo takes that back."));
    turn.notice("tidies up.");
    Ok(())
}

/// An item that has joined a heap, or has gone with its container, needs nothing more.
fn send_home(world: &mut World, item: ItemId, area: AreaId) {
    let is_still_here = |item: &&Item| world.room(world.room_around(item.place)).area == area;
    if let Some(object) = world.get::<Item>(item).filter(is_still_here).map(|item| item.object) {
        world.unpack_other_areas_things(item);
        world.move_item(item, Place::Floor(home_of(world, Thing::Object(object), Some(area))));
    }
}

/// Public things are nobody's, and a builder can destroy those. The system's things belong wherever their home is.
fn is_from_outside(world: &World, thing: Thing, id: AreaId) -> bool {
    let area = world.area(id);
    match (world.owner_of(thing), thing) {
        (owner, _) if *owner == area.owner => false,
        (Owner::User(user), _) => !area.includes(user),
        (Owner::Public, Thing::Object(_)) => false,
        (Owner::System, Thing::Object(object)) => {
            world.object(object).home.is_none_or(|home| world.room(home).area != id)
        }
        _ => true,
    }
}
