//! Picking things up, putting them down or away, and handing them over.

use world::{Item, ItemId, Object, ObjectId, ObjectKind, PersonId, Place, Subject, Thing};

use super::fighting::take_hit;
use super::placing::{need_space, put_down, transfer};
use super::triggers::{fire, react, veto};
use crate::outcome::{Outcome, Stop};
use crate::runtime::Turn;
use crate::runtime::event::Event;
use crate::view::at_hand::Portion;
use crate::view::close_up::preposition;
use crate::view::consent::{Cause, Harm, may_harm};
use crate::view::rights::controls;
use crate::view::wording::{always_worded, counted, the_count, the_item, written};

/// The item may have been moved by a script since it was named.
fn need_within_reach(turn: &Turn, item: ItemId) -> Outcome {
    let world = turn.world();
    let place = world.get::<Item>(item).ok_or_else(|| refusal!("That is no longer here."))?.place;
    let is_shut_in =
        world.places_around(place).any(|around| matches!(around, Place::Inside(outer) if world.item(outer).closed));
    let is_here =
        world.carrier_of(place).map_or(world.room_around(place) == turn.here(), |carrier| carrier == turn.me());
    require!(is_here && !is_shut_in, "You no longer see {}.", the_item(turn, item));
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
    let (world, the) = (turn.world(), the_item(turn, item));
    require!(world.carrier_of(world.item(item).place) == Some(turn.me()), "You no longer hold {the}.");
    require!(!sticks_to_player(turn, item), "You cannot let go of {the}.");
    Ok(())
}

pub fn take(turn: &mut Turn, portion: Portion) -> Outcome {
    let Portion { item, count } = portion;
    need_within_reach(turn, item)?;
    let (id, from) = (turn.world().item(item).object, turn.world().item(item).place);
    let object = turn.world().share::<Object>(id);
    let (the, hands) = (the_count(&object, count), Place::Hands(turn.me()));
    let is_own = turn.world().carrier_of(from) == Some(turn.me());
    if object.sticky
        || object.scenery
        || (object.get_needs.is_some() && !turn.world().holds(turn.me(), object.get_needs) && !is_own)
    {
        return fail_to_take(turn, id, &the);
    }
    need_space(turn.world(), id, count, hands, Some(item))?;
    veto(turn, &Event::Get(item))?;
    need_within_reach(turn, item)?;
    let taken = transfer(turn, portion, hands)?;
    mention_again(turn, item, taken);
    if let Place::Inside(container) = from {
        let source = the_item(turn, container);
        turn.notice(format_args!("takes {} from {source}.", counted(&object, count)));
        turn.tell_lines(always_worded(&object.get_success, None, format_args!("You take {the} from {source}.")));
    } else {
        turn.notice(format_args!("picks up {}.", counted(&object, count)));
        turn.tell_lines(always_worded(&object.get_success, None, format_args!("You pick up {the}.")));
    }
    fire(turn, Thing::Object(id), "get succeed", &[])?;
    react(turn, Event::Get(taken))
}

/// A heap that has joined another is still `it`.
fn mention_again(turn: &mut Turn, before: ItemId, after: ItemId) {
    let mentioned = turn.session_mut_of(turn.me()).into_iter().flat_map(|session| &mut session.last_things);
    mentioned.filter(|subject| **subject == Subject::Item(before)).for_each(|subject| *subject = Subject::Item(after));
}

fn fail_to_take(turn: &mut Turn, id: ObjectId, the: &str) -> Outcome {
    let (here, object, name) = (turn.here(), turn.world().share::<Object>(id), turn.name());
    if object.kind == ObjectKind::Trap {
        turn.tell_lines(always_worded(&object.get_fail, None, format_args!("You reach for {the}, and it bites you!")));
        let seen = always_worded(&object.extra1, Some(&name), format_args!("{name} reaches for {the}, and is bitten."));
        turn.tell_room_lines(here, &[turn.me()], seen);
        take_hit(turn, object.power, Cause::met_by(turn.me(), Thing::Object(id)));
    } else {
        let is_fixed = object.sticky || object.scenery;
        let reason = if is_fixed { "You cannot take" } else { "You need something else before you can take" };
        turn.tell_lines(always_worded(&object.get_fail, None, format_args!("{reason} {the}.")));
        turn.notice(format_args!("tries to take {the}, and cannot."));
    }
    let stop = if turn.here() == here { Stop::Failed } else { Stop::Moved };
    fire(turn, Thing::Object(id), "get fail", &[]).and(Err(stop))
}

pub fn drop_item(turn: &mut Turn, portion: Portion) -> Outcome {
    need_to_part_with(turn, portion.item)?;
    veto(turn, &Event::Drop(portion.item))?;
    need_to_part_with(turn, portion.item)?;
    let (here, id) = (turn.here(), turn.world().item(portion.item).object);
    let (object, dropped) = (turn.world().share::<Object>(id), turn.room().dropped.clone());
    let a = counted(&object, portion.count);
    turn.tell_lines(always_worded(&dropped, Some(&a), format_args!("You drop {}.", the_count(&object, portion.count))));
    turn.notice(format_args!("drops {a}."));
    turn.tell_room_lines(here, &[turn.me()], written(&dropped, Some(&a)));
    let landed = put_down(turn, portion, here)?;
    mention_again(turn, portion.item, landed);
    fire(turn, Thing::Object(id), "drop succeed", &[])?;
    react(turn, Event::Drop(landed))
}

pub fn put_into(turn: &mut Turn, portion: Portion, container: ItemId) -> Outcome {
    let check = |turn: &Turn| {
        need_to_part_with(turn, portion.item)?;
        need_within_reach(turn, container)?;
        let (world, place) = (turn.world(), Place::Inside(container));
        require!(world.item(portion.item).place != place, "It is there already.");
        require!(!world.item(container).closed, "{} is closed.", text::capitalised(&the_item(turn, container)));
        need_space(world, world.item(portion.item).object, portion.count, place, Some(portion.item))
    };
    check(turn)?;
    veto(turn, &Event::Put { item: portion.item, container })?;
    check(turn)?;
    let object = turn.world().share::<Object>(turn.world().item(portion.item).object);
    let item = transfer(turn, portion, Place::Inside(container))?;
    mention_again(turn, portion.item, item);
    let there = format!("{} {}", preposition(turn.world().object_of(container)), the_item(turn, container));
    turn.tell(format!("You put {} {there}.", the_count(&object, portion.count)));
    turn.notice(format_args!("puts {} {there}.", counted(&object, portion.count)));
    react(turn, Event::Put { item, container })
}

/// A monster takes what it is given unless its script refuses, or it is dead.
pub fn give(turn: &mut Turn, portion: Portion, receiver: PersonId) -> Outcome {
    let (id, name) = (turn.world().item(portion.item).object, turn.name_of(receiver));
    let check = |turn: &Turn| {
        let (world, is_monster) = (turn.world(), turn.world().person(receiver).is_monster());
        require!(receiver != turn.me(), "You have it already.");
        require!(world.body(receiver).room == turn.here(), "{name} is no longer here.");
        let is_willing = turn.is_connected(receiver) && !turn.ignores(receiver, turn.me());
        require!(if is_monster { world.body(receiver).health > 0 } else { is_willing }, "{name} does not take it.");
        let fits = need_space(world, id, portion.count, Place::Hands(receiver), Some(portion.item));
        require!(fits.is_ok(), "{name} has no free hand.");
        need_to_part_with(turn, portion.item)
    };
    check(turn)?;
    need_monster_to_want(turn, receiver, id)?;
    veto(turn, &Event::Give { item: portion.item, receiver })?;
    check(turn)?;
    let object = turn.world().share::<Object>(id);
    let item = transfer(turn, portion, Place::Hands(receiver))?;
    turn.tell(format!("You give {} to {name}.", the_count(&object, portion.count)));
    turn.notice_towards(receiver, |whom| format!("gives {} to {whom}.", counted(&object, portion.count)));
    react(turn, Event::Give { item, receiver })
}

/// A monster that only MDL drives knows nothing of gifts, and would keep a quest's prize for ever.
fn need_monster_to_want(turn: &Turn, receiver: PersonId, object: ObjectId) -> Outcome {
    let (world, monster) = (turn.world(), Thing::Monster(receiver));
    let hearers = [monster, Thing::Object(object), Thing::Room(turn.here()), Thing::Area(turn.room().area)];
    let has_only_mdl = world.program_of(monster).is_some_and(|program| !world.program(program).code.is_empty())
        && hearers.iter().all(|thing| world.lua_of(*thing).is_none());
    require!(!has_only_mdl || controls(turn, monster), "{} shows no interest in it.", turn.name_of(receiver));
    Ok(())
}
