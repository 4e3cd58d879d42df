//! Hiding and searching.

use world::{Direction, ExitId, Item, ItemId, PersonId, Place, Text, Thing};

use super::looking::maybe_make_noise;
use super::moving::unhide;
use super::pulse::first_room_noise;
use crate::outcome::{Outcome, Stop};
use crate::runtime::Turn;
use crate::view::markup::Markup;
use crate::view::nouns::{item_noun, way_word};
use crate::view::people::unhidden_occupants;
use crate::view::rights::controls;
use crate::view::sight::Sight;
use crate::view::wording::always_worded;

const DEEPEST: i32 = 4;
/// The original picked among ten slots, which gives a lone hider about even odds. A fuller room keeps those odds.
const SEARCHED_SLOTS: u32 = 10;

pub fn need_to_be_in_view(turn: &mut Turn) -> Outcome {
    if turn.body().is_hiding() {
        maybe_make_noise(turn, 50);
        turn.warn(message!("not-while-hiding"));
        return Err(Stop::Failed);
    }
    Ok(())
}

pub fn hide(turn: &mut Turn) -> Outcome {
    require!(unhidden_occupants(turn.world(), turn.here()).all(|person| person == turn.me()), message!("hide-watched"));
    let depth = turn.body().hiding;
    if turn.roll() <= 25 {
        turn.tell(if depth == 0 { message!("hide-no-place") } else { message!("hide-no-better-place") });
        return Ok(());
    }
    turn.edit_body(turn.me(), |body| body.hiding = depth.saturating_add(1).clamp(1, DEEPEST));
    if depth == 0 {
        turn.tell_deed(message!("hide"));
    } else {
        turn.tell(if depth < DEEPEST { message!("hide-better") } else { message!("hide-best") });
        let noise = first_room_noise(turn);
        turn.tell_room_lines(turn.here(), &[turn.me()], noise);
    }
    Ok(())
}

pub fn hide_item(turn: &mut Turn, item: ItemId, found_text: Text) -> Outcome {
    require!(turn.world().has::<Item>(item), message!("gone"));
    require!(
        turn.world().item(item).place == Place::Floor(turn.here()),
        message!("item-out-of-sight", item = item_noun(turn.world(), item))
    );
    require!(!turn.world().object_of(item).scenery, message!("hide-item-cannot", item = item_noun(turn.world(), item)));
    // Anyone can hide a thing, and only its builders' words are markup.
    let thing = Thing::Object(turn.world().item(item).object);
    let markup = if controls(turn, thing) { Markup::Off } else { Markup::of(turn, thing) };
    let lines: Vec<_> = found_text.lines().iter().map(|line| markup.shielded(line).into_owned()).collect();
    turn.edit(item, |item: &mut Item| {
        item.hidden = if found_text.is_written() { Text::Lines(lines.into()) } else { Text::Default }
    });
    turn.tell_deed(message!("hide-item", item = item_noun(turn.world(), item)));
    Ok(())
}

pub fn reveal(turn: &mut Turn) -> Outcome {
    require!(turn.body().is_hiding(), message!("not-hiding"));
    unhide(turn, turn.me());
    turn.tell_deed(message!("reveal"));
    Ok(())
}

pub fn search(turn: &mut Turn) -> Outcome {
    Sight::of(turn, turn.me()).need_light()?;
    let found_something = match turn.roll() {
        1..=20 => find_objects(turn),
        21..=40 => try_for_an_exit(turn)?,
        41..=60 if find_person(turn) => return Ok(()),
        _ => false,
    };
    if found_something {
        turn.show_deed(message!("search-finds"));
    } else {
        turn.tell_deed(message!("search"));
    }
    Ok(())
}

fn find_objects(turn: &mut Turn) -> bool {
    let hidden: Vec<ItemId> = turn
        .world()
        .contents(Place::Floor(turn.here()))
        .filter(|item| !turn.world().item(*item).is_visible())
        .collect();
    hidden.iter().for_each(|item| find_item(turn, *item));
    !hidden.is_empty()
}

pub fn find_item(turn: &mut Turn, id: ItemId) {
    let item = turn.world().item(id).clone();
    turn.tell_lines(always_worded(
        Markup::of_area(turn, turn.world().object_of(id).area),
        &item.hidden,
        None,
        turn.line(message!("find-item", item = item_noun(turn.world(), id))),
    ));
    turn.world_mut().put_item(id, Item { hidden: Text::None, ..item });
}

/// What a script has hidden only a script shows.
pub fn is_exit_to_find(turn: &Turn, id: ExitId) -> bool {
    turn.world().is_hidden(id)
        && turn.world().exit_state(id).hidden.is_none()
        && !turn.session().settings.found_exits.contains(&id.direction)
}

pub fn find_exit(turn: &mut Turn, id: ExitId) -> Outcome {
    let (world, exit) = (turn.world(), turn.world().exit(id));
    let way = Some(exit.alias.as_str()).filter(|alias| !alias.is_empty()).unwrap_or(world.exit_name(id));
    turn.tell_lines(always_worded(
        turn.markup_here(),
        &exit.hidden,
        None,
        turn.line(message!("find-exit", way = way_word(turn, id, way))),
    ));
    turn.session_mut().map(|session| session.settings.found_exits.push(id.direction))
}

/// Each try is at one of the original's six, and at the other exits that share its place in a count of six.
fn try_for_an_exit(turn: &mut Turn) -> Outcome<bool> {
    for _ in 0..4 {
        let (tried, world) = (turn.random_direction(), turn.world());
        let others = world.exits(turn.here()).map(|(id, _)| id).filter(|id| id.direction.number().is_none());
        let others =
            others.zip(Direction::SIX.into_iter().cycle()).filter(|(_, place)| *place == tried).map(|(id, _)| id);
        let found = [turn.here().exit(tried)].into_iter().chain(others).find(|id| is_exit_to_find(turn, *id));
        if let Some(id) = found {
            return find_exit(turn, id).map(|()| true);
        }
    }
    Ok(false)
}

fn find_person(turn: &mut Turn) -> bool {
    let hiders: Vec<PersonId> =
        turn.world().occupants(turn.here()).filter(|person| turn.world().body(*person).is_hiding()).collect();
    let slots = SEARCHED_SLOTS.max(hiders.len() as u32);
    let Some(&person) = (0..7).find_map(|_| hiders.get(turn.random().u32(..slots) as usize)) else { return false };
    unhide(turn, person);
    turn.tell_deed_towards(person, message!("find-person"));
    true
}
