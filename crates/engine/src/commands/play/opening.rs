//! Opening, closing, locking and unlocking.

use world::{ExitId, Subject};

use super::carrying::only_a_part;
use crate::actions::opening::{Operation, can_be_shut, design_of_lid, operate, shut_state};
use crate::actions::triggers::mention;
use crate::commands::command::Command;
use crate::outcome::Outcome;
use crate::runtime::Turn;
use crate::view::at_hand::{NOT_HELD, NOT_IN_SIGHT, exit_candidates, exit_in_view, item_among, item_candidates};
use crate::view::choosing::choose;
use crate::view::nouns::{item_noun, subject_noun};
use crate::view::pointing::pointed_at;
use crate::view::sight::Sight;
use crate::words::{after_word, around_word};

pub const COMMANDS: &[Command] = &[
    Command::added(&["open"], "THING | DIRECTION", |turn, name| work(turn, name, Operation::Open))
        .asks_with("ask-open")
        .help("Open a container or a door.", "@open chest"),
    Command::added(&["close", "shut"], "THING | DIRECTION", |turn, name| work(turn, name, Operation::Close))
        .asks_with("ask-close")
        .help("Close a container or a door.", "@close north"),
    Command::added(&["lock"], "THING | DIRECTION", |turn, name| work(turn, name, Operation::Lock))
        .asks_with("ask-lock")
        .help("Lock something whose key you hold.", "@lock door"),
    Command::added(&["unlock"], "THING | DIRECTION", |turn, name| work(turn, name, Operation::Unlock))
        .asks_with("ask-unlock")
        .help("Unlock something whose key you hold.", "@unlock chest with key"),
];

/// What can be shut is preferred, so `open door` finds the exit and not the picture of one.
fn openable(turn: &Turn, name: &str) -> Outcome<Subject> {
    let (world, sight) = (turn.world(), Sight::of(turn, turn.me()));
    if let Some(direction) = turn.direction_named(&turn.bare_name(name)) {
        // A door can be found by touch.
        let is_there = |id: &ExitId| {
            world.exit(*id).to.is_some() && world.is_closable(*id) && sight.is_dark && !world.is_hidden(*id)
        };
        let exit = exit_in_view(turn, name)?.or(Some(turn.here().exit(direction)).filter(is_there));
        if let Some(exit) = exit {
            return Ok(Subject::Exit(exit));
        }
    }
    let items = item_candidates(world, &sight.items()).into_iter().map(|candidate| candidate.map(Subject::Item));
    let exits = exit_candidates(turn).into_iter().map(|candidate| candidate.map(Subject::Exit));
    let (shut, plain): (Vec<_>, Vec<_>) = items.chain(exits).partition(|candidate| can_be_shut(world, candidate.id));
    let found = choose(turn, name, &shut).or_else(|| choose(turn, name, &plain));
    if found.is_none() {
        sight.need_light()?;
        if let Some(pointed) = pointed_at(turn, name)? {
            return pointed.subject().ok_or_else(|| refusal!(only_a_part(turn, &pointed)));
        }
    }
    found.or_refuse(&turn.language(), name, &NOT_IN_SIGHT)
}

fn work(turn: &mut Turn, line: &str, operation: Operation) -> Outcome {
    let line =
        after_word(line, &["up"]).filter(|rest| !rest.is_empty() && operation != Operation::Close).unwrap_or(line);
    let (name, key) =
        around_word(line, &["with", "using"]).last().map_or((line, None), |(name, key)| (name, Some(key)));
    let subject = openable(turn, name)?;
    mention(turn, &[subject]);
    // Nothing stands in the way, so `open the hatch and go out` goes on.
    if operation == Operation::Open
        && turn.play().is_some()
        && matches!(subject, Subject::Exit(_))
        && !can_be_shut(turn.world(), subject)
    {
        turn.tell(message!("open-already", thing = subject_noun(turn, subject)));
        return Ok(());
    }
    if let Some(key) = key {
        let key = item_among(turn, key, &turn.world().carried(turn.me()).collect::<Vec<_>>(), &NOT_HELD)?;
        let fits = design_of_lid(turn.world(), subject).1.is_none_or(|lock| lock == turn.world().item(key).object);
        require!(fits, message!("key-does-not-fit", item = item_noun(turn.world(), key)));
        if operation == Operation::Open && shut_state(turn.world(), subject).1 {
            operate(turn, subject, Operation::Unlock)?;
        }
    }
    operate(turn, subject, operation)
}
