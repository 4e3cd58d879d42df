//! The two ends of an exit, which point at each other: finding slots for them, filling those, and emptying them.

use serde::{Deserialize, Serialize};
use world::{Direction, Exit, ExitId, ExitKind, Owner, Room, RoomId, Thing};

use super::{Access, Operation};
use crate::edit::apply::{apply, change};
use crate::edit::target::{Target, need_to_edit};
use crate::outcome::Outcome;
use crate::runtime::Turn;
use crate::view::rights::{controls, need_control};

/// One end of an exit as a builder gives it: a direction, or a name that may be new to its room.
#[derive(Clone)]
pub(crate) struct End {
    pub room: RoomId,
    pub way: String,
}

/// Returns the slot that an end has, or would get. `taken` is the slot of the other end.
pub(crate) fn slot_for(turn: &Turn, end: &End, taken: Option<ExitId>) -> Outcome<ExitId> {
    let (world, room) = (turn.world(), end.room);
    let is_free = |id: &ExitId| world.exit(*id).to.is_none() && Some(*id) != taken;
    let slots = || Direction::named_slots().map(|direction| room.exit(direction)).filter(is_free);
    let unused = || slots().find(|id| !world.has::<Exit>(*id)).or_else(|| slots().next());
    world.find_exit(room, &end.way).or_else(unused).ok_or_else(|| refusal!("That room has as many exits as it can."))
}

pub(crate) fn need_free_slot(turn: &Turn, id: ExitId) -> Outcome {
    let room = turn.world().get::<Room>(id.room).ok_or_else(|| refusal!("That room no longer exists."))?;
    let (exit, name) = (turn.world().exit(id), turn.world().exit_name(id));
    require!(exit.to.is_none(), "{} has an exit {name} already.", room.name);
    let allowed = exit.is_open_accept() || room.owner == Owner::Disowned || controls(turn, Thing::Room(id.room));
    require!(
        allowed,
        "{} is not yours, and does not accept a link {}.",
        room.name,
        if name.is_empty() { "by name" } else { name }
    );
    Ok(())
}

pub(crate) fn need_a_start_here(turn: &Turn) -> Outcome {
    let allowed = controls(turn, Thing::Room(turn.here())) || turn.world().open_accepts(turn.here()) > 0;
    require!(allowed, "You can build only from a room of your own, or one with an unbuilt exit. See: help @workshop");
    Ok(())
}

/// A named slot holds its name.
pub(crate) fn put_exit(turn: &mut Turn, id: ExitId, end: &End, exit: Exit) {
    turn.put(id, Exit { name: if id.direction.word().is_some() { String::new() } else { end.way.clone() }, ..exit });
}

pub(crate) fn end_in_words(turn: &Turn, id: ExitId, way: &str) -> String {
    format!("{} ({})", turn.world().room(id.room).name, id.direction.word().unwrap_or(way))
}

pub(crate) fn tell_at_end(turn: &mut Turn, id: ExitId, way: &str, verb: &str) {
    let exit = id.direction.word().map_or_else(|| format!("called {way}"), str::to_string);
    turn.tell_room(id.room, &[turn.me()], format!("{} has {verb} an exit {exit}.", turn.seen_name()));
}

/// Makes both ends of an exit, and returns the near one. The caller keeps the change as history.
pub(super) fn add_exit(turn: &mut Turn, near: &End, far: &End) -> Outcome<ExitId> {
    let here = slot_for(turn, near, None)?;
    let there = if (near.room, &near.way) == (far.room, &far.way) { here } else { slot_for(turn, far, Some(here))? };
    need_free_slot(turn, here)?;
    need_free_slot(turn, there)?;
    change(turn, |turn| {
        put_exit(turn, here, near, Exit::open_to(there));
        put_exit(turn, there, far, Exit::open_to(here));
        Ok(())
    })?;
    tell_at_end(turn, here, &near.way, "made");
    if there != here {
        tell_at_end(turn, there, &far.way, "made");
    }
    Ok(here)
}

/// Returns the far end of an exit that the player may alter, if that end points back.
pub(crate) fn linked_end(turn: &Turn, near: ExitId) -> Outcome<Option<ExitId>> {
    require!(
        turn.world().exit(near).to.is_some(),
        "No exit leads {} from here.",
        near.direction.word().unwrap_or("that way")
    );
    need_to_edit(turn, Target::Exit(near))?;
    Ok(turn.world().other_end(near))
}

/// An end in someone else's room goes back to being an accept.
pub(crate) fn vacate(turn: &mut Turn, id: ExitId) {
    let is_offered_again = !controls(turn, Thing::Room(id.room)) && id.direction.word().is_some();
    turn.put(id, if is_offered_again { Exit::accept() } else { Exit::default() });
}

/// Takes back an unbuilt exit, so that nobody else can link a room there.
#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields = nullable))]
pub struct CloseUnbuiltExit {
    /// The room's id.
    pub room: u32,
    pub direction: String,
}

impl Operation for CloseUnbuiltExit {
    type Output = ();
    const ACCESS: Access = Access::Write;

    fn run(self, turn: &mut Turn) -> Outcome {
        let room = RoomId(self.room);
        need_control(turn, Thing::Room(room))?;
        let end = turn.world().find_exit(room, &self.direction).filter(|end| turn.world().exit(*end).is_open_accept());
        let end =
            end.ok_or_else(|| refusal!("No accept is open {}.", text::printable(text::cut(&self.direction, 20))))?;
        set_exit_kind(turn, end, ExitKind::Closed, "closed")
    }
}

pub(crate) fn set_exit_kind(turn: &mut Turn, end: ExitId, kind: ExitKind, verb: &str) -> Outcome {
    apply(turn, format!("{verb} {} to links", end_in_words(turn, end, "")), None, |turn| {
        turn.edit(end, |exit: &mut Exit| exit.kind = kind);
        Ok(())
    })
}
