//! The one rule for what fits where, and what happens to things on their way there. Every move of an item by a command
//! or a script comes through here.

use language::Noun;
use world::{
    CLOTHES, Container, HANDS, HEAP_LIMIT, Item, ItemId, NESTING, Object, ObjectId, ObjectKind, PersonId, Place, Room,
    RoomId, StartItem, Subject, Thing, Timer, TimerId, World,
};

use super::triggers::{react_to, run_label};
use crate::outcome::Outcome;
use crate::runtime::Turn;
use crate::runtime::event::Event;
use crate::view::at_hand::Portion;
use crate::view::close_up::preposition;
use crate::view::markup::Markup;
use crate::view::nouns::{item_noun, object_noun, part_noun};
use crate::view::people::wields;
use crate::view::wording::worded;

/// A floor with this many objects refuses more from commands and scripts. It still takes what falls.
pub const FLOOR_LIMIT: usize = 100;

/// Where something put down in a room comes to lie.
pub fn landing_place(world: &World, room: RoomId) -> RoomId {
    world.room(room).drop_to.filter(|to| world.has::<Room>(*to)).unwrap_or(room)
}

pub fn has_floor_space(world: &World, room: RoomId) -> bool {
    [room, landing_place(world, room)].iter().all(|room| world.contents(Place::Floor(*room)).len() < FLOOR_LIMIT)
}

/// How many containers deep the innermost thing in an item lies.
fn depth_within(world: &World, item: ItemId) -> usize {
    let depth = |inner: ItemId| world.places_around(world.item(inner).place).count();
    world.with_contents([item].into_iter()).into_iter().map(depth).max().unwrap_or(0) - depth(item)
}

/// Whether so many of an object could go in a place. `moving` is the item, if it exists already.
pub fn need_space(world: &World, object: ObjectId, count: u32, place: Place, moving: Option<ItemId>) -> Outcome {
    let item = || moving.map_or_else(|| object_noun(world.object(object), count), |item| part_noun(world, item, count));
    let present = world.contents(place).len();
    let title = moving.map(|item| world.item(item).title.clone()).unwrap_or_default();
    let heap = world.heap_for(&Item { title, ..Item::new(object, place) }, moving);
    let total = heap.map_or(0, |heap| world.item(heap).count).saturating_add(count);
    require!(total <= HEAP_LIMIT, message!("heap-full", most = HEAP_LIMIT));
    let has_slot = |limit: usize| heap.is_some() || present < limit;
    match place {
        Place::Floor(_) => require!(has_slot(FLOOR_LIMIT), message!("floor-full", item = item())),
        Place::Hands(_) => require!(has_slot(HANDS), message!("hands-full", item = item())),
        Place::Clothes(_) => require!(has_slot(CLOTHES), message!("clothes-full", most = CLOTHES)),
        Place::Inside(container) => {
            let (outer, its) = (world.object_of(container), part_noun(world, container, 1));
            require!(outer.container != Container::None, message!("not-a-container", container = its));
            let is_inside_itself =
                moving.is_some_and(|item| world.places_around(place).any(|around| around == Place::Inside(item)));
            require!(!is_inside_itself, message!("put-inside-itself", item = item()));
            let depth = world.places_around(place).count() - 1 + moving.map_or(0, |item| depth_within(world, item));
            require!(depth <= NESTING, message!("nested-too-deep", most = NESTING));
            let capacity = usize::try_from(outer.capacity).unwrap_or(0);
            require!(has_slot(capacity), message!("container-full", side = preposition(outer), container = its));
        }
    }
    Ok(())
}

/// Moves an item without a word. It stays apart from any heap there, so that scripts can hear of just what moved; the
/// caller then joins them.
pub fn transfer<Actor>(turn: &mut Turn<Actor>, item: ItemId, place: Place) -> Outcome {
    let Item { object, count, .. } = *turn.world().item(item);
    need_space(turn.world(), object, count, place, Some(item))?;
    report_removal_by_script(turn, item);
    let_go(turn, item);
    turn.world_mut().move_item_apart(item, place);
    Ok(())
}

/// Lets other scripts hear that a running one takes a worn thing off a player. Commands take it off beforehand.
fn report_removal_by_script<Actor>(turn: &mut Turn<Actor>, item: ItemId) {
    let record = turn.world().item(item);
    if let Some(wearer) = record.place.holder().filter(|_| record.is_worn() && turn.is_in_script()) {
        react_to(turn, Some(wearer), Event::Remove(item));
    }
}

/// Takes off those of these items that a player wears, without a word and without asking any script. Scripts hear of it.
pub fn strip_off<Actor>(turn: &mut Turn<Actor>, items: &[ItemId]) {
    for &item in items {
        let wearer = turn.world().get::<Item>(item).filter(|item| item.is_worn()).and_then(|item| item.place.holder());
        let Some(wearer) = wearer.filter(|wearer| turn.is_playing(*wearer)) else { continue };
        if turn.world().item(item).worn {
            turn.edit(item, |item: &mut Item| item.worn = false);
        } else {
            turn.world_mut().move_item_apart(item, Place::Hands(wearer));
        }
        react_to(turn, Some(wearer), Event::Remove(item));
    }
}

/// Makes a copy, or so many in a heap.
pub fn create<Actor>(turn: &mut Turn<Actor>, item: Item) -> Outcome<ItemId> {
    need_space(turn.world(), item.object, item.count, item.place, None)?;
    Ok(turn.world_mut().add_item(item))
}

pub fn destroy<Actor>(turn: &mut Turn<Actor>, portion: Portion) {
    let_go(turn, portion.item);
    turn.world_mut().destroy_some(portion.item, portion.count);
}

/// Puts something down in a room, or in the room that its drops go to. Nothing is refused for lack of space.
pub fn land<Actor>(turn: &mut Turn<Actor>, room: RoomId, item: ItemId) {
    land_apart(turn, room, item);
    turn.world_mut().join_heap(item);
}

fn land_apart<Actor>(turn: &mut Turn<Actor>, room: RoomId, item: ItemId) {
    let (object, target) =
        (turn.world().share::<Object>(turn.world().item(item).object), landing_place(turn.world(), room));
    let place = if object.bound && turn.world().room(target).area != object.area { room } else { target };
    if place != room {
        send_back_bound(turn, turn.world().contents(Place::Inside(item)).collect(), room, Some(place));
    }
    turn.world_mut().move_item_apart(item, Place::Floor(place));
    announce_bounce(turn, room, place, item_noun(turn.world(), item));
}

pub fn announce_bounce<Actor>(turn: &mut Turn<Actor>, room: RoomId, place: RoomId, item: Noun) {
    if place != room {
        let language = turn.language_in(place);
        let lines = worded(
            Markup::of(turn, Thing::Room(room)),
            &turn.world().room(room).bounced,
            Some(&language.form("-a", item.clone())),
            language.line(message!("bounces-in", item)),
        );
        turn.tell_room_lines(place, &[], lines);
    }
}

/// Whoever is about to lose an item stops using it. As in the original, that goes for any copy of its object.
fn let_go<Actor>(turn: &mut Turn<Actor>, item: ItemId) {
    let world = turn.world();
    let Place::Hands(holder) = world.item(item).place else { return };
    let is_alike = |other: &ItemId| world.item(*other).object == world.item(item).object;
    let (worn, wielded) = (world.worn(holder).filter(is_alike), world.wielded(holder).filter(is_alike));
    turn.acting_as(holder, |turn| worn.into_iter().chain(wielded).for_each(|item| stop_using(turn, item)));
}

/// As [`transfer`] to the floor, where a room's drops may go elsewhere.
pub fn put_down<Actor>(turn: &mut Turn<Actor>, item: ItemId, room: RoomId) -> Outcome {
    let Item { object, count, .. } = *turn.world().item(item);
    for room in [room, landing_place(turn.world(), room)] {
        need_space(turn.world(), object, count, Place::Floor(room), Some(item))?;
    }
    report_removal_by_script(turn, item);
    let_go(turn, item);
    land_apart(turn, room, item);
    Ok(())
}

/// Takes off armour, or puts away what is wielded. A monster does so without a word.
pub fn stop_using(turn: &mut Turn, id: ItemId) {
    let (was, me) = (turn.world().item(id).clone(), turn.me());
    if was.wielded && wields(turn, me, ObjectKind::MagicRing) && turn.is_playing(me) {
        drop_delayed_calls(turn);
    }
    turn.edit(id, |item: &mut Item| (item.worn, item.wielded) = (false, false));
    let item = item_noun(turn.world(), id);
    if was.worn && turn.is_playing(me) {
        turn.tell_deed(message!("take-off", item));
    } else if was.wielded && turn.is_playing(me) {
        turn.tell_deed(message!("put-away", item));
    }
}

pub fn drop_delayed_calls(turn: &mut Turn) {
    let calls: Vec<TimerId> = turn.world().timers_of(Subject::Person(turn.me())).collect();
    calls.into_iter().for_each(|call| turn.remove::<Timer>(call));
}

/// Empties someone's hands and clothes on to the floor, and gives the objects that fell.
pub fn spill<Actor>(turn: &mut Turn<Actor>, person: PersonId, falls: impl Fn(&World, ItemId) -> bool) -> Vec<ObjectId> {
    let (world, room) = (turn.world(), turn.world().body(person).room);
    let items: Vec<ItemId> = world.carried(person).filter(|item| falls(world, *item)).collect();
    let objects = items.iter().map(|item| world.item(*item).object).collect();
    items.into_iter().for_each(|item| land(turn, room, item));
    objects
}

/// At a quit or a death, each object fires `drop you` as it lands. True if anything fell.
pub fn drop_everything(turn: &mut Turn, person: PersonId, falls: impl Fn(&World, ItemId) -> bool) -> bool {
    let falling: Vec<ItemId> = turn.world().carried(person).filter(|item| falls(turn.world(), *item)).collect();
    strip_off(turn, &falling);
    let mut fell = false;
    for slot in 0..HANDS as u32 {
        let held =
            turn.world().item_slots(Place::Hands(person)).iter().find(|(own, _)| *own == slot).map(|(_, item)| *item);
        if let Some(item) = held.filter(|item| falls(turn.world(), *item)) {
            let object = turn.world().item(item).object;
            land(turn, turn.world().body(person).room, item);
            run_label(turn, Thing::Object(object), "drop you", &[]);
            fell = true;
        }
    }
    // That leaves a monster's clothes, and whatever a script has put back in a hand.
    !spill(turn, person, falls).is_empty() || fell
}

/// Whether a builder has put the item out of its carrier's reach, in a container of the same area: behind a lid that
/// they cannot open, or as something that they cannot take. Such an item shares its container's fate.
pub fn is_sealed_in(world: &World, item: ItemId) -> bool {
    let (object, place) = (world.object_of(item), world.item(item).place);
    let holds = |needed| world.carrier_of(place).is_some_and(|carrier| world.holds(carrier, needed));
    let is_fixed = object.sticky || object.scenery || (object.get_needs.is_some() && !holds(object.get_needs));
    world.places_around(place).any(|around| {
        let Place::Inside(container) = around else { return false };
        let (lid, design) = (world.item(container), world.object_of(container));
        let is_shut = (lid.locked && !holds(design.lock)) || (lid.closed && !design.is_closable());
        design.area == object.area && (is_shut || is_fixed)
    })
}

/// Whether the item is bound to an area that the room `to` is not in. `to` is None at a quit.
pub fn must_stay_behind(world: &World, item: ItemId, to: Option<RoomId>) -> bool {
    let object = world.object_of(item);
    object.bound && to.is_none_or(|to| world.room(to).area != object.area)
}

/// Of these items and all inside them, a bound one that would leave its area goes home, or vanishes if a script made it.
/// One with no home goes to its place in the start, or else stays behind. `to` is None at a quit. Gives their names.
pub fn send_back_bound<Actor>(
    turn: &mut Turn<Actor>,
    items: Vec<ItemId>,
    from: RoomId,
    to: Option<RoomId>,
) -> Vec<Noun> {
    let world = turn.world();
    let mut leaving = world.with_contents(items.into_iter());
    leaving.retain(|item| must_stay_behind(world, *item, to));
    let names = leaving.iter().map(|item| item_noun(world, *item)).collect();
    for item in leaving.into_iter().rev() {
        // What is not bound stays with its carrier.
        for inner in turn.world().contents(Place::Inside(item)).collect::<Vec<_>>() {
            if !is_sealed_in(turn.world(), inner) {
                turn.world_mut().take_out(inner);
            }
        }
        let home = turn.world().object_of(item).home.filter(|home| turn.world().has::<Room>(*home));
        if turn.world().item(item).conjured {
            turn.world_mut().empty_out(Place::Inside(item), from);
            turn.world_mut().destroy_item(item);
        } else {
            let first = place_in_start(turn.world(), item).filter(|_| home.is_none());
            let place = first.as_ref().map_or(Place::Floor(home.unwrap_or(from)), |first| first.place);
            turn.world_mut().move_item_apart(item, place);
            turn.edit(item, |item: &mut Item| item.hidden = first.map(|first| first.hidden).unwrap_or_default());
            turn.world_mut().join_heap(item);
        }
    }
    names
}

/// Gives a copy as its area's fixed start has it, if it can go back there. A part of a heap goes by any heap of its object.
pub fn place_in_start(world: &World, id: ItemId) -> Option<Item> {
    let Item { object, count, .. } = *world.item(id);
    let heap = || world.start_copies_of(object).next().filter(|_| world.object(object).stack);
    let start =
        world.get::<StartItem>(id).or_else(|| world.get(heap()?)).filter(|start| world.is_start_fixed(start.area))?;
    let place = start.item.place;
    let is_there = match place {
        Place::Floor(room) => world.has::<Room>(room),
        Place::Hands(holder) | Place::Clothes(holder) => world.has::<world::Person>(holder),
        Place::Inside(container) => world.has::<Item>(container),
    };
    let is_in_area = world.player_carrying(place).is_none() && world.room(world.room_around(place)).area == start.area;
    (is_there && is_in_area && need_space(world, object, count, place, Some(id)).is_ok()).then(|| start.item.clone())
}
