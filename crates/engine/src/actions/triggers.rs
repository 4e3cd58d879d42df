//! Letting scripts have their say: MDL's labels, and Lua's `before` and `on`.

use world::{ItemId, PersonId, Place, Subject, Thing, World};

use crate::outcome::{Outcome, Stop};
use crate::runtime::event::{Event, Launch, Variables};
use crate::runtime::{Savepoint, Turn};
use crate::view::limited_lines::need_to_cause;

/// Stops the action if a script moves the actor.
fn unless_moved<T>(turn: &mut Turn, run: impl FnOnce(&mut Turn) -> T) -> Outcome<T> {
    let room = turn.here();
    let result = run(turn);
    if turn.here() == room { Ok(result) } else { Err(Stop::Moved) }
}

/// What a refusing script has done, such as counting the try, is kept.
pub fn veto(turn: &mut Turn, event: &Event) -> Outcome {
    if turn.is_in_script() {
        return Ok(());
    }
    need_to_cause(turn, event)?;
    let Some(reason) = unless_moved(turn, |turn| (turn.hooks().veto)(turn, event))? else { return Ok(()) };
    turn.tell_lines(reason);
    Err(Stop::Failed)
}

pub fn react(turn: &mut Turn, event: Event) -> Outcome {
    unless_moved(turn, |turn| react_to(turn, Some(turn.me()), event))
}

/// As [`react`], for what may have been done by nobody.
pub fn react_to<Actor>(turn: &mut Turn<Actor>, actor: Option<PersonId>, event: Event) {
    if turn.is_in_script() {
        turn.keep_for_later(actor, event);
    } else {
        (turn.hooks().react)(&mut turn.without_actor(), actor, &event);
    }
}

/// Lets Lua hear of what an MDL program has done since the savepoint.
pub fn pass_on_unheard<Actor>(turn: &mut Turn<Actor>, savepoint: Savepoint) {
    turn.take_unheard(savepoint).into_iter().for_each(|(actor, event)| react_to(turn, actor, event));
}

/// Runs a label of a thing's program, and stops the action if that moves the player.
pub fn fire(turn: &mut Turn, thing: Thing, label: &str, variables: Variables) -> Outcome {
    fire_handled(turn, thing, label, variables).map(|_| ())
}

/// As [`fire`]. True if the run started and the label exists.
pub fn fire_handled(turn: &mut Turn, thing: Thing, label: &str, variables: Variables) -> Outcome<bool> {
    unless_moved(turn, |turn| run_label(turn, thing, label, variables))
}

/// As [`fire_handled`], for the steps that happen wherever a script leaves the player.
pub fn run_label(turn: &mut Turn, thing: Thing, label: &str, variables: Variables) -> bool {
    let monster = if let Thing::Monster(monster) = thing { Some(monster) } else { None };
    let program = turn.world().program_of(thing);
    program.is_some_and(|program| {
        launch(turn, Launch { program, monster, casting: None, set_off_by: None }, label, variables)
    })
}

/// A label that would fire during a run is dropped.
pub fn launch(turn: &mut Turn, launch: Launch, label: &str, variables: Variables) -> bool {
    !turn.is_in_script() && (turn.hooks().run_label)(turn, launch, label, variables)
}

pub fn would_handle(world: &World, thing: Thing, label: &str) -> bool {
    let program = world.program_of(thing).map(|id| world.program(id));
    program.is_some_and(|program| program.runnable && program.code.has_label(label))
}

/// Each slot is read as it is reached, since a script may move monsters about.
pub fn fire_monsters(turn: &mut Turn, label: &str, variables: Variables) -> Outcome {
    let (room, mut passed) = (turn.here(), 0);
    loop {
        let slots = turn.world().slots(room);
        let mut later = slots[slots.partition_point(|(slot, _)| *slot <= passed)..].iter();
        let Some(&(slot, monster)) = later.find(|(_, person)| !turn.is_playing(*person)) else { return Ok(()) };
        passed = slot;
        fire(turn, Thing::Monster(monster), label, variables)?;
    }
}

/// Once for each copy.
pub fn fire_floor(turn: &mut Turn, label: &str, variables: Variables) -> Outcome {
    let (floor, mut next) = (Place::Floor(turn.here()), 0);
    loop {
        let Some(&(slot, item)) = turn.world().item_slots(floor).iter().find(|(slot, _)| *slot >= next) else {
            return Ok(());
        };
        next = slot + 1;
        fire(turn, Thing::Object(turn.world().item(item).object), label, variables)?;
    }
}

/// From now on `it`, `them`, `him` or `her` means this.
pub fn mention(turn: &mut Turn, subjects: &[Subject]) {
    let Some(session) = turn.session_mut_of(turn.me()) else { return };
    match subjects {
        [Subject::Person(person)] => (session.last_person, session.last_things) = (Some(*person), Vec::new()),
        things => session.last_things = things.to_vec(),
    }
}

pub fn mention_items(turn: &mut Turn, items: impl Iterator<Item = ItemId>) {
    mention(turn, &items.map(Subject::Item).collect::<Vec<_>>());
}
