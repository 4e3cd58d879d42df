//! Opening, closing, locking and unlocking, which go alike for items and exits.

use language::Message;
use world::{Item, ObjectId, PersonId, Place, Subject, World};

use super::triggers::{react, react_to, veto};
use crate::outcome::Outcome;
use crate::runtime::Turn;
use crate::runtime::event::Event;
use crate::view::close_up::contents_sentence;
use crate::view::nouns::subject_noun;
use crate::view::sight::Sight;

#[derive(Clone, Copy, PartialEq)]
pub enum Operation {
    Open,
    Close,
    Lock,
    Unlock,
}

impl Operation {
    fn deed(self) -> Message {
        match self {
            Operation::Open => message!("open"),
            Operation::Close => message!("close"),
            Operation::Lock => message!("lock"),
            Operation::Unlock => message!("unlock"),
        }
    }

    fn event(self, subject: Subject) -> Event {
        [Event::Open, Event::Close, Event::Lock, Event::Unlock][self as usize](subject)
    }

    /// Whether it is closed and locked afterwards.
    fn result(self, closed: bool, locked: bool) -> (bool, bool) {
        match self {
            Operation::Open => (false, false),
            Operation::Close => (true, locked),
            Operation::Lock => (true, true),
            Operation::Unlock => (closed, false),
        }
    }
}

/// Whether it is closed and locked.
pub fn shut_state(world: &World, subject: Subject) -> (bool, bool) {
    match subject {
        Subject::Item(item) => (world.item(item).closed, world.item(item).locked),
        Subject::Exit(exit) => (world.exit_state(exit).closed, world.exit_state(exit).locked),
        _ => (false, false),
    }
}

/// Whether players can work it, and its key.
pub fn design_of_lid(world: &World, subject: Subject) -> (bool, Option<ObjectId>) {
    match subject {
        Subject::Item(item) => (world.object_of(item).is_closable(), world.object_of(item).lock),
        Subject::Exit(exit) => (world.is_closable(exit), world.lock_of(exit)),
        _ => (false, None),
    }
}

pub fn can_be_shut(world: &World, subject: Subject) -> bool {
    design_of_lid(world, subject).0 || shut_state(world, subject).0
}

/// Without a word here, whatever its builder allows players. Those beyond a door see it move. False if it was so already.
pub fn set_shut<Actor>(turn: &mut Turn<Actor>, subject: Subject, operation: Operation) -> bool {
    let before = shut_state(turn.world(), subject);
    let (closed, locked) = operation.result(before.0, before.1);
    match subject {
        Subject::Item(item) => turn.edit(item, |item: &mut Item| (item.closed, item.locked) = (closed, locked)),
        Subject::Exit(exit) => {
            turn.world_mut().set_shut(exit, closed, locked);
            let far = turn.world().other_end(exit).filter(|far| far.room != exit.room && !turn.world().is_hidden(*far));
            if let Some(far) = far.filter(|_| closed != before.0) {
                let thing = subject_noun(turn, Subject::Exit(far));
                turn.tell_room(
                    far.room,
                    &[],
                    if closed { message!("door-closes", thing) } else { message!("door-opens", thing) },
                );
            }
        }
        _ => {}
    }
    (closed, locked) != before
}

/// For a script, which needs no key.
pub fn operate_by_script<Actor>(
    turn: &mut Turn<Actor>,
    actor: Option<PersonId>,
    subject: Subject,
    operation: Operation,
) {
    if set_shut(turn, subject, operation) {
        react_to(turn, actor, operation.event(subject));
    }
}

pub fn operate(turn: &mut Turn, subject: Subject, operation: Operation) -> Outcome {
    let thing = subject_noun(turn, subject);
    let deed = operation.deed().with("thing", &thing);
    let ((closed, locked), (is_closable, key)) =
        (shut_state(turn.world(), subject), design_of_lid(turn.world(), subject));
    let has_key = turn.world().holds(turn.me(), key);
    match operation {
        Operation::Open if closed && !is_closable => refuse!(message!("will-not-open", thing)),
        Operation::Open | Operation::Close if !is_closable => refuse!(deed.attribute("cannot")),
        Operation::Open if !closed => refuse!(message!("open-already", thing)),
        Operation::Open if locked && has_key => refuse!(message!("unlock-first", thing)),
        Operation::Open if locked => refuse!(message!("is-locked", thing)),
        Operation::Close if closed => refuse!(message!("closed-already", thing)),
        Operation::Lock | Operation::Unlock if key.is_none() => refuse!(message!("has-no-lock", thing)),
        Operation::Lock if locked => refuse!(message!("locked-already", thing)),
        Operation::Unlock if !locked => refuse!(message!("not-locked", thing)),
        Operation::Lock | Operation::Unlock if !has_key => refuse!(message!("no-key", thing)),
        Operation::Lock if !closed => operate(turn, subject, Operation::Close)?,
        _ => {}
    }
    veto(turn, &operation.event(subject))?;
    require!(turn.world().subject_exists(subject), message!("gone"));
    let was_dark = Sight::of(turn, turn.me()).is_dark;
    set_shut(turn, subject, operation);
    turn.tell_deed(deed);
    if let (Subject::Item(item), Operation::Open) = (subject, operation)
        && turn.world().contents(Place::Inside(item)).len() > 0
    {
        turn.tell(contents_sentence(turn.world(), item));
    }
    match (was_dark, Sight::of(turn, turn.me()).is_dark) {
        (true, false) => turn.tell(message!("light-again")),
        (false, true) => turn.tell(message!("dark-now")),
        _ => {}
    }
    react(turn, operation.event(subject))
}
