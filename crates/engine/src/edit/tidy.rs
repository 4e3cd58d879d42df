//! Makes the changes that follow from a change, however that was made.

use world::{
    Area, AreaId, Change, Container, Exit, ExitId, ExitState, Id, Item, Object, ObjectId, Person, PersonId, Program,
    ProgramId, Record, Stored, World,
};

use super::markup::shield_what_play_has_left;
use super::media::follow_moved_thing;
use super::start::{follow_design, may_stay_locked};
use super::trust::follow_code;
use crate::runtime::Turn;

pub fn tidy_after(turn: &mut Turn, changes: &[Change]) {
    for change in changes {
        follow_owner(turn, change);
        follow_code(turn, change);
        if let Some((_, None)) = change.of::<Program>() {
            turn.world_mut().delete_program(ProgramId(change.key.id));
        }
        if let Some((before, after)) = change.of::<Exit>() {
            follow_exit(turn.world_mut(), ExitId::from_number(change.key.id), before, after);
        }
        if let Some((Some(before), Some(after))) = change.of::<Object>() {
            follow_object(turn.world_mut(), ObjectId(change.key.id), before, after);
        }
        if let Some((Some(before), Some(after))) = change.of::<Person>()
            && before.area != after.area
        {
            turn.world_mut().remove_spawned_from(PersonId(change.key.id));
        }
        if let Some((Some(before), Some(after))) = change.of::<Area>()
            && after.markup
            && !before.markup
        {
            shield_what_play_has_left(turn.world_mut(), AreaId(change.key.id));
        }
        follow_moved_thing(turn.world_mut(), change);
        follow_design(turn.world_mut(), change);
    }
}

/// Moves a thing into an area of its new owner's. A hook acts with its owner's rights, and may have been written before
/// or after the thing changed hands.
fn follow_owner(turn: &mut Turn, change: &Change) {
    let holding = |record: &Option<Record>| match record.as_ref()? {
        Record::Room(room) => Some((room.owner.clone(), room.hook)),
        Record::Object(object) => Some((object.owner.clone(), object.hook)),
        Record::Program(program) => Some((program.owner.clone(), None)),
        _ => None,
    };
    let Some(thing) = turn.world().thing_of(change.key).filter(|thing| turn.world().exists(*thing)) else { return };
    if holding(&change.before).zip(holding(&change.after)).is_some_and(|(before, after)| before != after) {
        let owner = turn.world().owner_of(thing).clone();
        turn.world_mut().set_owner(thing, &owner);
    }
}

/// Fits an exit's state to the change, so that nothing stays shut that nobody could open any more.
fn follow_exit(world: &mut World, id: ExitId, before: Option<&Exit>, after: Option<&Exit>) {
    let (before, after) = (before.unwrap_or(Exit::blank()), after.unwrap_or(Exit::blank()));
    let ExitState { closed, locked, .. } = *world.exit_state(id);
    match (before.to, after.to) {
        (Some(_), None) => return world.forget_exit(id),
        // An exit that is new here has the state that an undo, a push or a move has given it.
        (None, Some(_)) => return,
        // Its other end has moved, and takes this end's state.
        _ if before.far_end() != after.far_end() => {
            world.set_shut(id, closed, locked);
            world.edit(id, |state: &mut ExitState| state.to = None);
        }
        _ => {}
    }
    if before.hidden != after.hidden {
        world.edit(id, |state: &mut ExitState| state.hidden = None);
    }
    if (before.closable, before.lock) != (after.closable, after.lock) {
        world.set_shut(id, closed && world.is_closable(id), locked && may_stay_locked(world, id, before));
    }
}

fn follow_object(world: &mut World, id: ObjectId, before: &Object, after: &Object) {
    let design = |object: &Object| (object.closable, object.lock, object.container == Container::None, object.stack);
    if design(before) == design(after) {
        return;
    }
    for copy in world.copies_of(id).collect::<Vec<_>>() {
        let Some(item) = world.get::<Item>(copy).cloned() else { continue };
        if after.container == Container::None {
            world.unpack(copy);
        }
        let (closed, locked) = (item.closed && after.is_closable(), item.locked && after.lock.is_some());
        if after.stack && !item.is_in_use() {
            world.put_item(copy, Item { closed, locked, ..item });
        } else {
            world.put(copy, Item { closed, locked, ..item });
        }
    }
}
