//! What a line may do when a builder has chosen it for the player, by a link or with a script's `perform`.
//!
//! It never speaks. In the shared world it can only look about, move within the builder's area and handle that area's
//! own things. The actions ask here, so the limit holds however the line was worded.

use language::Message;
use world::{AreaId, ItemId, Subject, Thing};

use crate::outcome::Outcome;
use crate::runtime::Runtime;
use crate::runtime::event::Event;

pub const NOT_FOR_A_BUILDER_TO_CHOOSE: Message = message!("server-type-it-yourself");

/// Gives the area that the running line must keep to. A play is all one area, in which nothing of a player's is at stake.
fn confining_area(runtime: &Runtime) -> Option<AreaId> {
    runtime.line_limit().filter(|_| runtime.play().is_none()).map(|limit| limit.area)
}

/// Refuses any line that the player has not typed themselves.
pub fn need_own_line(runtime: &Runtime) -> Outcome {
    require!(runtime.line_limit().is_none(), NOT_FOR_A_BUILDER_TO_CHOOSE);
    Ok(())
}

/// Refuses what a limited line may do only in a play.
pub fn need_unconfined_line(runtime: &Runtime) -> Outcome {
    require!(confining_area(runtime).is_none(), NOT_FOR_A_BUILDER_TO_CHOOSE);
    Ok(())
}

/// Refuses a limited line that would handle a player, or something of another area's.
pub fn need_to_handle(runtime: &Runtime, subject: Subject) -> Outcome {
    match runtime.world().design_of(subject) {
        Some(thing) => need_to_run_program_of(runtime, thing),
        None => need_unconfined_line(runtime),
    }
}

/// Refuses a limited line that a thing of another area's would take for a command of its own.
pub fn need_to_run_program_of(runtime: &Runtime, thing: Thing) -> Outcome {
    let is_allowed = confining_area(runtime).is_none_or(|area| runtime.world().area_of(thing) == area);
    require!(is_allowed, NOT_FOR_A_BUILDER_TO_CHOOSE);
    Ok(())
}

/// One of the area's bags cannot be used to part a visitor from what they keep in it.
fn need_to_handle_with_contents(runtime: &Runtime, item: ItemId) -> Outcome {
    let items = runtime.world().with_contents([item].into_iter());
    items.into_iter().try_for_each(|item| need_to_handle(runtime, Subject::Item(item)))
}

/// Refuses a limited line that would bring about this event.
pub fn need_to_cause(runtime: &Runtime, event: &Event) -> Outcome {
    if confining_area(runtime).is_none() {
        return Ok(());
    }
    let handle = |subject| need_to_handle(runtime, subject);
    let part_with = |item| need_to_handle_with_contents(runtime, item);
    match *event {
        Event::Enter(room) | Event::Leave(room) => handle(Subject::Room(room)),
        Event::Go(exit) => handle(Subject::Exit(exit)),
        Event::Get(item) | Event::Use(item) | Event::Wear(item) | Event::Remove(item) => handle(Subject::Item(item)),
        Event::UseOn { item, target } => handle(Subject::Item(item)).and(handle(target)),
        Event::Open(subject) | Event::Close(subject) | Event::Unlock(subject) => handle(subject),
        Event::Lock(Subject::Item(item)) | Event::Drop(item) => part_with(item),
        Event::Lock(subject) => handle(subject),
        Event::Put { item, container } => part_with(item).and(handle(Subject::Item(container))),
        Event::Give { item, receiver } => part_with(item).and(handle(Subject::Person(receiver))),
        Event::EnterArea(_) | Event::LeaveArea(_) | Event::Attack(_) | Event::Say(_) => need_unconfined_line(runtime),
        Event::Look(_)
        | Event::Die { .. }
        | Event::Command(_)
        | Event::Unknown(_)
        | Event::Reset(_)
        | Event::Perform { .. } => Ok(()),
    }
}
