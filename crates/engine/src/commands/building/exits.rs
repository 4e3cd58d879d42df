//! Linking and unlinking exits. A link is always two ends that point at each other.

use text::{Line, Style};
use world::{Direction, Exit, ExitId, ExitKind, Namespace, Owner, RoomId, Thing, key_of};

use crate::commands::command::Command;
use crate::edit::apply::apply;
use crate::edit::target::{Target, exit_anywhere};
use crate::operations::Operation;
use crate::operations::create::create_exit;
use crate::operations::delete::delete;
use crate::operations::exits::{
    CloseUnbuiltExit, End, end_in_words, linked_end, need_a_start_here, need_free_slot, put_exit, set_exit_kind,
    slot_for, tell_at_end, vacate,
};
use crate::outcome::{Outcome, Stop};
use crate::runtime::session::Activity;
use crate::runtime::{OpenQuestion, Turn};
use crate::view::names::{any_room, exit_named, match_room};
use crate::view::rights::need_control;
use crate::words::{after_word, cuts, first_name, new_name, starts_quoted, unquoted};

pub const COMMANDS: &[Command] = &[
    Command::new(&["link"], "DIRECTION ROOM [BACK]", |turn, argument| {
        need_a_start_here(turn)?;
        ask_for_ends(turn, argument, Activity::brief("making an exit"), link)
    })
    .not_while_hiding()
    .help(
        "Make a two-way exit to a room. With the direction back too, nothing is asked. Either end can be ne, nw, se, sw, in, out or any name in quotes.",
        "link north \"Lamp Room\" south",
    ),
    Command::new(&["relink"], "DIRECTION ROOM", |turn, argument| ask_for_ends(turn, argument, Activity::brief("moving an exit"), relink))
        .not_while_hiding()
        .help("Move this end of an exit, with all its fields, to another room or direction.", "relink north \"Oil Cellar\" west"),
    Command::new(&["unlink"], "DIRECTION", unlink)
        .not_while_hiding()
        .never_suggested()
        .asks("Unlink which direction? ")
        .help("Remove an exit, at both ends.", "unlink north"),
    Command::new(&["accept"], "DIRECTION", accept)
        .asks("Accept a link in which direction? ")
        .help("Let anyone link a room to a free direction here.", "accept east"),
    Command::new(&["refuse"], "DIRECTION", refuse_link).asks("Refuse links in which direction? ").help("Take back an accept.", "refuse east"),
];

type Linker = fn(&mut Turn, End, End) -> Outcome;

const NO_DIRECTION: &str = "Give a direction, such as north, ne, up or in, or a name in quotes.";

/// Where the rest of the line is unambiguous, a name needs no quotes.
fn way(turn: &Turn, room: RoomId, typed: &str, may_be_new: bool) -> Outcome<End> {
    let is_known = turn.world().find_exit(room, unquoted(typed)).is_some();
    require!(is_known || may_be_new || starts_quoted(typed), "{NO_DIRECTION}");
    Ok(End { room, way: key_of(&new_name(typed)?) })
}

/// Returns the room, and the way back if that is given too.
fn room_and_way_back<'a>(turn: &Turn, typed: &'a str) -> (&'a str, &'a str) {
    let is_room = |name: &str| !turn.world().named(Namespace::Room, name).is_empty();
    let is_way = |way: &str| Direction::from_typed(way).is_some() || starts_quoted(way);
    match cuts(typed).find(|(room, way)| is_way(way) || (is_room(room) && !way.contains(' '))) {
        _ if starts_quoted(typed) => first_name(typed),
        Some(parts) if !is_room(typed) && (is_way(parts.1) || match_room(turn, typed).is_none()) => parts,
        _ => (typed, ""),
    }
}

fn ask_for_ends(turn: &mut Turn, argument: &str, activity: Activity, act: Linker) -> Outcome {
    let (here, (near, rest)) = (turn.here(), first_name(argument));
    let near = if starts_quoted(argument) { format!("\"{near}\"") } else { near.to_string() };
    let rest = after_word(rest, &["to"]).filter(|_| match_room(turn, rest).is_none()).unwrap_or(rest);
    let (room, far) = room_and_way_back(turn, rest);
    if !far.is_empty() {
        let room = any_room(turn, room)?;
        return act(turn, way(turn, here, &near, true)?, way(turn, room, far, true)?);
    }
    let room = room.to_string();
    let read_near = move |turn: &Turn, typed: &str| way(turn, here, typed, false);
    use_or_ask(turn, &near, "Which direction from here? ", activity, read_near, move |turn, near: End| {
        use_or_ask(turn, &room, "To which room? ", activity, any_room, move |turn, room| {
            let (near, read_far) = (near.clone(), move |turn: &Turn, typed: &str| way(turn, room, typed, false));
            use_or_ask(turn, "", "In which direction does it lie there? ", activity, read_far, move |turn, far| {
                act(turn, near.clone(), far)
            })
        })
    })
}

/// Uses the given answer, or asks for one. After a wrong answer it asks only once more, so that later commands are not
/// taken as answers.
fn use_or_ask<T: 'static>(
    turn: &mut Turn,
    given: &str,
    question: &'static str,
    activity: Activity,
    read: impl Fn(&Turn, &str) -> Outcome<T> + Clone + Send + 'static,
    then: impl Fn(&mut Turn, T) -> Outcome + Clone + Send + 'static,
) -> Outcome {
    let last_try = {
        let (read, then) = (read.clone(), then.clone());
        move |turn: &mut Turn, answer: &str| read(turn, answer).and_then(|value| then(turn, value))
    };
    if !given.is_empty() {
        return turn.attempt(given, last_try);
    }
    let first_try = move |turn: &mut Turn, answer: &str| match read(turn, answer) {
        Err(Stop::Refused(_)) if answer == "quit" || answer.starts_with('@') => Err(Stop::NotAnAnswer),
        Err(Stop::Refused(reason)) => {
            turn.warn(reason);
            turn.open(OpenQuestion::simple(question, last_try.clone()).during(activity))
        }
        value => then(turn, value?),
    };
    turn.open(OpenQuestion::simple(question, first_try).during(activity))
}

fn link(turn: &mut Turn, near: End, far: End) -> Outcome {
    let to = far.room;
    let exit = create_exit(turn, near, far)?;
    let (name, room) = (turn.world().exit_name(exit), &turn.world().room(to).name);
    let (opening, leads) =
        if exit.direction.word().is_some() { ("An exit now leads ", "") } else { ("The ", " now leads") };
    turn.tell(Line::from(opening).link(Style::Exit, name, name).plain(format!("{leads} to {room}.")));
    Ok(())
}

fn unlink(turn: &mut Turn, typed: &str) -> Outcome {
    let near = exit_anywhere(turn, typed)?;
    let way = turn.world().exit_name(near).to_string();
    delete(turn, Target::Exit(near))?;
    turn.tell(format!("The exit {way} is gone. @undo brings it back."));
    Ok(())
}

fn relink(turn: &mut Turn, from: End, to: End) -> Outcome {
    let old = exit_named(turn, from.room, &from.way)?;
    let (far, new) = (linked_end(turn, old)?, slot_for(turn, &to, None)?);
    need_free_slot(turn, new)?;
    let there = end_in_words(turn, new, &to.way);
    apply(turn, format!("moved the exit {} to {there}", end_in_words(turn, old, &from.way)), None, |turn| {
        put_exit(turn, new, &to, turn.world().exit(old).clone());
        turn.world_mut().move_exit_state(old, new);
        vacate(turn, old);
        if let Some(far) = far.map(|far| if far == old { new } else { far }) {
            turn.edit(far, |exit: &mut Exit| (exit.to, exit.to_slot) = (Some(new.room), Some(new.direction)));
        }
        Ok(())
    })?;
    turn.tell(format!("That end of the exit is now in {there}."));
    tell_at_end(turn, old, &from.way, "removed");
    tell_at_end(turn, new, &to.way, "made");
    Ok(())
}

fn direction_here(turn: &Turn, typed: &str) -> Outcome<(ExitId, &'static str)> {
    let direction =
        Direction::from_typed(typed).and_then(|direction| Some((turn.here().exit(direction), direction.word()?)));
    direction.ok_or_else(|| refusal!("Give a direction, such as north, ne, up or in."))
}

fn accept(turn: &mut Turn, typed: &str) -> Outcome {
    let (end, direction) = direction_here(turn, typed)?;
    if turn.room().owner != Owner::Disowned {
        need_control(turn, Thing::Room(end.room))?;
    }
    require!(turn.world().exit(end).to.is_none(), "An exit leads {direction} already.");
    set_exit_kind(turn, end, ExitKind::Accept, "opened")?;
    turn.tell(format!("Anyone may now link a room {direction} from here."));
    turn.notice("opens the room to a new link.");
    Ok(())
}

fn refuse_link(turn: &mut Turn, typed: &str) -> Outcome {
    let (end, direction) = direction_here(turn, typed)?;
    CloseUnbuiltExit { room: end.room.0, direction: direction.into() }.run(turn)?;
    turn.tell(format!("Others may no longer link a room {direction} from here."));
    turn.notice("closes the room to a new link.");
    Ok(())
}
