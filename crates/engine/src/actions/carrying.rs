//! Picking things up, putting them down or away, and handing them over.

use language::Noun;
use world::{Item, ItemId, Object, ObjectId, ObjectKind, PersonId, Place, Subject, Thing};

use super::equipping::finish_taking_off;
use super::fighting::take_hit;
use super::heaps::with_portion;
use super::placing::{need_space, put_down, transfer};
use super::triggers::{fire, react, veto};
use crate::outcome::{Outcome, Stop};
use crate::runtime::Turn;
use crate::runtime::event::Event;
use crate::view::at_hand::Portion;
use crate::view::close_up::preposition;
use crate::view::consent::{Cause, Harm, may_harm};
use crate::view::limited_lines::need_to_handle;
use crate::view::markup::Markup;
use crate::view::nouns::item_noun;
use crate::view::rights::controls;
use crate::view::wording::{always_worded, written};

/// The item may have been moved by a script since it was named.
fn need_within_reach(turn: &Turn, item: ItemId) -> Outcome {
    let world = turn.world();
    let place = world.get::<Item>(item).ok_or_else(|| refusal!(message!("gone")))?.place;
    let is_shut_in =
        world.places_around(place).any(|around| matches!(around, Place::Inside(outer) if world.item(outer).closed));
    let is_here =
        world.carrier_of(place).map_or(world.room_around(place) == turn.here(), |carrier| carrier == turn.me());
    require!(is_here && !is_shut_in, message!("item-out-of-sight", item = item_noun(world, item)));
    Ok(())
}

/// Outside its own area, a sticky thing clings only to a player whom its builder may harm.
fn sticks_to_player(turn: &Turn, item: ItemId) -> bool {
    let (object, thing) = (turn.world().object_of(item), Thing::Object(turn.world().item(item).object));
    let may_cling = || may_harm(turn, Cause::met_by(turn.me(), thing), Harm::Hurt, turn.me());
    object.sticky && (object.area == turn.room().area || may_cling())
}

fn need_to_part_with(turn: &Turn, item: ItemId) -> Outcome {
    need_within_reach(turn, item)?;
    let (world, noun) = (turn.world(), item_noun(turn.world(), item));
    require!(world.carrier_of(world.item(item).place) == Some(turn.me()), message!("item-not-held", item = noun));
    require!(!sticks_to_player(turn, item), message!("item-sticks", item = noun));
    Ok(())
}

/// Whether the item's own fields keep the player from taking it, wherever it lies.
fn resists_taking(turn: &Turn, item: ItemId) -> bool {
    let object = turn.world().object_of(item);
    object.sticky || object.scenery || (object.get_needs.is_some() && !turn.world().holds(turn.me(), object.get_needs))
}

pub fn take(turn: &mut Turn, portion: Portion) -> Outcome {
    with_portion(turn, portion, take_item)
}

fn take_item(turn: &mut Turn, item: ItemId) -> Outcome {
    need_within_reach(turn, item)?;
    need_to_handle(turn, Subject::Item(item))?;
    let Item { object: id, place: from, count, .. } = *turn.world().item(item);
    let object = turn.world().share::<Object>(id);
    let hands = Place::Hands(turn.me());
    if resists_taking(turn, item) {
        return fail_to_take(turn, id, item_noun(turn.world(), item));
    }
    need_space(turn.world(), id, count, hands, Some(item))?;
    veto(turn, &Event::Get(item))?;
    need_within_reach(turn, item)?;
    transfer(turn, item, hands)?;
    let (world, noun) = (turn.world(), item_noun(turn.world(), item));
    let deed = match from {
        Place::Inside(container) => message!("take-from", item = noun, container = item_noun(world, container)),
        _ => message!("take", item = noun),
    };
    let told = always_worded(Markup::of_area(turn, object.area), &object.get_success, None, turn.line(&deed));
    turn.show_deed(deed);
    turn.tell_lines(told);
    fire(turn, Thing::Object(id), "get succeed", &[])?;
    react(turn, Event::Get(item))
}

fn fail_to_take(turn: &mut Turn, id: ObjectId, item: Noun) -> Outcome {
    let (here, object, name) = (turn.here(), turn.world().share::<Object>(id), turn.name());
    let markup = Markup::of_area(turn, object.area);
    if object.kind == ObjectKind::Trap {
        let bite = message!("take-trap", item);
        turn.tell_lines(always_worded(markup, &object.get_fail, None, turn.line(&bite)));
        let seen =
            always_worded(markup, &object.extra1, Some(&name), turn.line(bite.attribute("seen").with("actor", &name)));
        turn.tell_room_lines(here, &[turn.me()], seen);
        take_hit(turn, object.effective_power(), Cause::met_by(turn.me(), Thing::Object(id)));
    } else {
        let failure = message!("take-fails", item);
        let reason = failure.clone().attribute(if object.sticky || object.scenery { "" } else { "needs" });
        turn.tell_lines(always_worded(markup, &object.get_fail, None, turn.line(reason)));
        turn.show_deed(failure);
    }
    let stop = if turn.here() == here { Stop::Failed } else { Stop::Moved };
    fire(turn, Thing::Object(id), "get fail", &[]).and(Err(stop))
}

/// Does what dropping, putting and giving all begin with. A thing in a bag must be one that the player could take, and a
/// worn one is taken off. `check` is asked again after each script, which may have changed anything.
fn prepare_to_part_with(turn: &mut Turn, item: ItemId, event: &Event, check: impl Fn(&Turn) -> Outcome) -> Outcome {
    let check = |turn: &Turn| need_to_part_with(turn, item).and_then(|()| check(turn));
    check(turn)?;
    let Item { object, place, .. } = *turn.world().item(item);
    if matches!(place, Place::Inside(_)) && !turn.world().object(object).sticky && resists_taking(turn, item) {
        return fail_to_take(turn, object, item_noun(turn.world(), item));
    }
    if let Some(worn) = worn_copy(turn, item) {
        veto(turn, &Event::Remove(worn))?;
        check(turn)?;
    }
    veto(turn, event)?;
    check(turn)?;
    if let Some(worn) = worn_copy(turn, item) {
        finish_taking_off(turn, worn)?;
        check(turn)?;
    }
    Ok(())
}

/// What comes off when the player parts with an item. As in the original, armour does for any copy of it in hand.
fn worn_copy(turn: &Turn, item: ItemId) -> Option<ItemId> {
    let (world, record) = (turn.world(), turn.world().item(item));
    match record.place {
        Place::Clothes(_) => Some(item),
        Place::Hands(holder) => world.worn(holder).filter(|worn| world.item(*worn).object == record.object),
        Place::Floor(_) | Place::Inside(_) => None,
    }
}

pub fn drop_item(turn: &mut Turn, portion: Portion) -> Outcome {
    with_portion(turn, portion, |turn, item| {
        prepare_to_part_with(turn, item, &Event::Drop(item), |_| Ok(()))?;
        let (here, id) = (turn.here(), turn.world().item(item).object);
        let (noun, dropped) = (item_noun(turn.world(), item), turn.room().dropped.clone());
        let deed = message!("drop", item = &noun);
        let a = turn.language().form("-a", noun);
        turn.tell_lines(always_worded(turn.markup_here(), &dropped, Some(&a), turn.line(&deed)));
        turn.show_deed(deed);
        turn.tell_room_lines(here, &[turn.me()], written(turn.markup_here(), &dropped, Some(&a)));
        put_down(turn, item, here)?;
        fire(turn, Thing::Object(id), "drop succeed", &[])?;
        react(turn, Event::Drop(item))
    })
}

pub fn put_into(turn: &mut Turn, portion: Portion, container: ItemId) -> Outcome {
    with_portion(turn, portion, |turn, item| {
        let (event, place) = (Event::Put { item, container }, Place::Inside(container));
        prepare_to_part_with(turn, item, &event, |turn| {
            need_within_reach(turn, container)?;
            let (world, record) = (turn.world(), turn.world().item(item));
            require!(record.place != place, message!("put-there-already"));
            require!(!world.item(container).closed, message!("is-closed", thing = item_noun(world, container)));
            need_space(world, record.object, record.count, place, Some(item))
        })?;
        transfer(turn, item, place)?;
        let (world, side) = (turn.world(), preposition(turn.world().object_of(container)));
        turn.tell_deed(message!("put", side, item = item_noun(world, item), container = item_noun(world, container)));
        react(turn, event)
    })
}

/// A monster takes what it is given unless its script refuses, or it is dead.
pub fn give(turn: &mut Turn, portion: Portion, receiver: PersonId) -> Outcome {
    with_portion(turn, portion, |turn, item| {
        let event = Event::Give { item, receiver };
        prepare_to_part_with(turn, item, &event, |turn| need_to_accept(turn, receiver, item))?;
        transfer(turn, item, Place::Hands(receiver))?;
        let giver = Some(turn.me());
        for given in turn.world().with_contents([item].into_iter()) {
            turn.edit(given, |given: &mut Item| given.giver = giver);
        }
        turn.tell_deed_towards(receiver, message!("give", item = item_noun(turn.world(), item)));
        react(turn, event)
    })
}

fn need_to_accept(turn: &Turn, receiver: PersonId, item: ItemId) -> Outcome {
    let (world, name, record) = (turn.world(), turn.noun_of(receiver), turn.world().item(item));
    let is_monster = world.person(receiver).is_monster();
    require!(receiver != turn.me(), message!("give-to-self"));
    require!(world.is_in_room(receiver, turn.here()), message!("person-gone", name));
    let is_willing = turn.is_connected(receiver) && !turn.ignores(receiver, turn.me());
    require!(if is_monster { world.body(receiver).health > 0 } else { is_willing }, message!("give-refused", name));
    let fits = need_space(world, record.object, record.count, Place::Hands(receiver), Some(item));
    require!(fits.is_ok(), message!("give-hands-full", name));
    let needed = world.object_of(item).get_needs;
    require!(
        is_monster || needed.is_none() || world.holds(receiver, needed),
        message!("give-needs", name, item = item_noun(world, item))
    );
    need_monster_to_want(turn, receiver, record.object)
}

/// A monster that only MDL drives knows nothing of gifts, and would keep a quest's prize for ever.
fn need_monster_to_want(turn: &Turn, receiver: PersonId, object: ObjectId) -> Outcome {
    let (world, monster) = (turn.world(), Thing::Monster(receiver));
    let hearers = [monster, Thing::Object(object), Thing::Room(turn.here()), Thing::Area(turn.room().area)];
    let has_only_mdl = world.program_of(monster).is_some_and(|program| !world.program(program).code.is_empty())
        && hearers.iter().all(|thing| world.lua_of(*thing).is_none());
    require!(!has_only_mdl || controls(turn, monster), message!("give-no-interest", name = turn.noun_of(receiver)));
    Ok(())
}
