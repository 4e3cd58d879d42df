//! Checks that the actor had the right to change a record. The record alone decides that.

use world::{Area, AreaId, Change, Exit, ExitId, Id, Kind, Owner, Privileges, Program, Record, Room, Stored, Thing};

use crate::outcome::Outcome;
use crate::runtime::Turn;
use crate::view::rights::{commands_owner, controls, controls_area, need_control};

pub fn need_authority(turn: &Turn, change: &Change) -> Outcome {
    let world = turn.world();
    match change.key.kind {
        Kind::Exit => need_right_to_exit(turn, change),
        Kind::Globals if !turn.has(Privileges::MANAGER) => turn.need(Privileges::GLOBAL),
        Kind::Area => need_right_to_area(turn, change),
        Kind::Room | Kind::Object | Kind::Person | Kind::Spell | Kind::Library => need_right_to_thing(turn, change),
        // If the thing itself was made or deleted too, the check of that record covers both.
        Kind::Program | Kind::Personality if change.before.is_some() || change.after.is_some() => {
            if let Some((Some(program), None)) = change.of::<Program>() {
                require!(!program.locked || turn.has(Privileges::MANAGER), "A manager has blocked its program.");
            }
            let changes_hands = change
                .of::<Program>()
                .is_some_and(|(old, new)| old.zip(new).is_some_and(|(old, new)| old.owner != new.owner));
            let thing = world.thing_of(change.key).filter(|thing| world.exists(*thing) && !changes_hands);
            thing.map_or(Ok(()), |thing| need_control(turn, thing))
        }
        _ => Ok(()),
    }
}

/// Whether all that differs is mentions of things that have been deleted or brought back by someone who may do that.
fn only_mentions_differ(turn: &Turn, before: &Record, after: &Record) -> bool {
    let (old, new) = (before.references(), after.references());
    let gone = old.iter().filter(|thing| !turn.world().exists(**thing));
    let back = new.iter().filter(|thing| !old.contains(thing) && controls(turn, **thing));
    let things: Vec<Thing> = gone.chain(back).copied().collect();
    let [before, after] =
        [before, after].map(|record| things.iter().fold(record.clone(), |record, thing| record.without(*thing)));
    before == after
}

fn need_right_to_thing(turn: &Turn, change: &Change) -> Outcome {
    let world = turn.world();
    // If the area was deleted with all that was in it, the check of the area covers this record.
    let area = |record: &Option<Record>| Some(record.as_ref()?.address()?.0).filter(|area| world.has::<Area>(*area));
    let is_unclaimed = |area: AreaId| world.area(area).owner == Owner::Disowned;
    let may_give = |area: AreaId| commands_owner(turn, turn.me(), &world.area(area).owner);
    match (area(&change.before), area(&change.after)) {
        (Some(from), Some(to)) if from != to => {
            require!(is_unclaimed(from) || may_give(from), "It belongs to {} now.", world.area(from).owner);
            let is_open = is_unclaimed(to) || controls_area(turn, turn.me(), to);
            require!(is_open, "You may no longer give it to {}.", world.area(to).owner);
        }
        (Some(area), _) | (_, Some(area)) if !controls_area(turn, turn.me(), area) => {
            let both = change.before.as_ref().zip(change.after.as_ref());
            require!(
                both.is_some_and(|(before, after)| only_mentions_differ(turn, before, after)),
                "That would change what is not yours."
            );
        }
        _ => {}
    }
    Ok(())
}

fn need_right_to_area(turn: &Turn, change: &Change) -> Outcome {
    let Some((before, after)) = change.of::<Area>() else { return Ok(()) };
    let Some(area) = before.or(after) else { return Ok(()) };
    if before.is_none() && is_made_automatically(area) {
        return Ok(());
    }
    let identity = |area: Option<&Area>| area.map(|area| (area.name.clone(), area.owner.clone(), area.members.clone()));
    let is_member = identity(before) == identity(after) && area.members.contains(turn.user());
    let mentions = change
        .before
        .as_ref()
        .zip(change.after.as_ref())
        .is_some_and(|(old, new)| only_mentions_differ(turn, old, new));
    require!(
        commands_owner(turn, turn.me(), &area.owner) || is_member || mentions,
        "Only {} can do that to the area {}.",
        area.owner,
        area.name
    );
    Ok(())
}

/// Default areas, and those for what is disowned, come into being when they are needed and are no part of history.
pub fn is_made_automatically(area: &Area) -> bool {
    area.is_default() || area.owner == Owner::Disowned
}

/// Checks a changed exit. In another's room it must be an open accept, a free slot of a disowned room, or lead to the
/// actor's own room.
fn need_right_to_exit(turn: &Turn, change: &Change) -> Outcome {
    let (world, room) = (turn.world(), ExitId::from_number(change.key.id).room);
    if !world.has::<Room>(room) || controls(turn, Thing::Room(room)) {
        return Ok(());
    }
    let [before, after] =
        [&change.before, &change.after].map(|record| record.clone().unwrap_or_else(|| Exit::default().into_record()));
    let old = Exit::from_record(&before).unwrap_or(Exit::blank());
    let was_free = old.is_open_accept() || (old.to.is_none() && world.room(room).owner == Owner::Disowned);
    let led_to_mine = old.to.is_some_and(|to| !world.has::<Room>(to) || controls(turn, Thing::Room(to)));
    require!(
        was_free || led_to_mine || only_mentions_differ(turn, &before, &after),
        "An exit of {} is not yours to alter.",
        world.room(room).name
    );
    Ok(())
}
