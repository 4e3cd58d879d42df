//! Linking and unlinking exits. A link is always two ends that point at each other.

use text::{Line, Style};
use world::{Direction, Exit, ExitId, ExitKind, Namespace, Owner, Room, RoomId, Thing, key_of};

use crate::commands::command::Command;
use crate::edit::apply::apply;
use crate::edit::target::{Target, exit_anywhere, need_to_edit};
use crate::outcome::{Outcome, Stop};
use crate::runtime::session::Activity;
use crate::runtime::{Question, Turn};
use crate::view::names::{any_room, exit_named, match_room};
use crate::view::rights::{controls, need_control};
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

/// One end of an exit as a builder gives it: a direction, or a name that may be new to its room.
#[derive(Clone)]
struct End {
    room: RoomId,
    way: String,
}

type Linker = fn(&mut Turn, End, End) -> Outcome;

const NO_DIRECTION: &str = "Give a direction, such as north, ne, up or in, or a name in quotes.";

/// Where the rest of the line leaves no doubt, a name needs no quotes.
fn way(turn: &Turn, room: RoomId, typed: &str, may_be_new: bool) -> Outcome<End> {
    let is_known = turn.world().find_exit(room, unquoted(typed)).is_some();
    require!(is_known || may_be_new || starts_quoted(typed), "{NO_DIRECTION}");
    Ok(End { room, way: key_of(&new_name(typed)?) })
}

/// The room, and the way back if that is given too.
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
    insist(turn, &near, "Which direction from here? ", activity, read_near, move |turn, near: End| {
        insist(turn, &room, "To which room? ", activity, any_room, move |turn, room| {
            let (near, read_far) = (near.clone(), move |turn: &Turn, typed: &str| way(turn, room, typed, false));
            insist(turn, "", "In which direction does it lie there? ", activity, read_far, move |turn, far| {
                act(turn, near.clone(), far)
            })
        })
    })
}

/// Uses what was given, or asks. A wrong answer is asked for once more, so that no later command is taken for one.
fn insist<T: 'static>(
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
            turn.open(Question::simple(question, last_try.clone()).during(activity))
        }
        value => then(turn, value?),
    };
    turn.open(Question::simple(question, first_try).during(activity))
}

/// The slot that an end has, or would get. `taken` is that of the other end.
fn slot_for(turn: &Turn, end: &End, taken: Option<ExitId>) -> Outcome<ExitId> {
    let (world, room) = (turn.world(), end.room);
    let is_free = |id: &ExitId| world.exit(*id).to.is_none() && Some(*id) != taken;
    let slots = || Direction::named_slots().map(|direction| room.exit(direction)).filter(is_free);
    let unused = || slots().find(|id| !world.has::<Exit>(*id)).or_else(|| slots().next());
    world.find_exit(room, &end.way).or_else(unused).ok_or_else(|| refusal!("That room has as many exits as it can."))
}

pub fn need_free_slot(turn: &Turn, id: ExitId) -> Outcome {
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

pub fn need_a_start_here(turn: &Turn) -> Outcome {
    let allowed = controls(turn, Thing::Room(turn.here())) || turn.world().open_accepts(turn.here()) > 0;
    require!(allowed, "You can build only from a room of your own, or one with an unbuilt exit. See: help @workshop");
    Ok(())
}

/// A named slot holds its name.
fn put_exit(turn: &mut Turn, id: ExitId, end: &End, exit: Exit) {
    turn.put(id, Exit { name: if id.direction.word().is_some() { String::new() } else { end.way.clone() }, ..exit });
}

fn end_in_words(turn: &Turn, id: ExitId, way: &str) -> String {
    format!("{} ({})", turn.world().room(id.room).name, id.direction.word().unwrap_or(way))
}

fn tell_at_end(turn: &mut Turn, id: ExitId, way: &str, deed: &str) {
    let exit = id.direction.word().map_or_else(|| format!("called {way}"), str::to_string);
    turn.tell_room(id.room, &[turn.me()], format!("{} has {deed} an exit {exit}.", turn.seen_name()));
}

fn link(turn: &mut Turn, near: End, far: End) -> Outcome {
    let here = slot_for(turn, &near, None)?;
    let there = if (near.room, &near.way) == (far.room, &far.way) { here } else { slot_for(turn, &far, Some(here))? };
    need_free_slot(turn, here)?;
    need_free_slot(turn, there)?;
    let summary = format!("linked {} to {}", end_in_words(turn, here, &near.way), end_in_words(turn, there, &far.way));
    apply(turn, summary, None, |turn| {
        put_exit(turn, here, &near, Exit::open_to(there));
        put_exit(turn, there, &far, Exit::open_to(here));
        Ok(())
    })?;
    let (name, room) = (turn.world().exit_name(here), &turn.world().room(there.room).name);
    let (opening, leads) =
        if here.direction.word().is_some() { ("An exit now leads ", "") } else { ("The ", " now leads") };
    turn.tell(Line::from(opening).link(Style::Exit, name, name).plain(format!("{leads} to {room}.")));
    tell_at_end(turn, here, &near.way, "made");
    if there != here {
        tell_at_end(turn, there, &far.way, "made");
    }
    Ok(())
}

/// The far end of an exit that the player may alter, if that end points back.
fn linked_end(turn: &Turn, near: ExitId) -> Outcome<Option<ExitId>> {
    require!(
        turn.world().exit(near).to.is_some(),
        "No exit leads {} from here.",
        near.direction.word().unwrap_or("that way")
    );
    need_to_edit(turn, Target::Exit(near))?;
    Ok(turn.world().other_end(near))
}

/// An end in someone else's room goes back to being an accept.
pub fn vacate(turn: &mut Turn, id: ExitId) {
    let is_offered_again = !controls(turn, Thing::Room(id.room)) && id.direction.word().is_some();
    turn.put(id, if is_offered_again { Exit::accept() } else { Exit::default() });
}

fn unlink(turn: &mut Turn, typed: &str) -> Outcome {
    let near = exit_anywhere(turn, typed)?;
    let ends = [near].into_iter().chain(linked_end(turn, near)?.filter(|far| *far != near));
    let ends: Vec<(ExitId, String)> = ends.map(|end| (end, turn.world().exit_name(end).to_string())).collect();
    apply(turn, format!("unlinked {}", end_in_words(turn, near, &ends[0].1)), None, |turn| {
        ends.iter().for_each(|(end, _)| vacate(turn, *end));
        Ok(())
    })?;
    turn.tell(format!("The exit {} is gone. @undo brings it back.", ends[0].1));
    ends.into_iter().for_each(|(end, way)| tell_at_end(turn, end, &way, "removed"));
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
    need_control(turn, Thing::Room(end.room))?;
    require!(turn.world().exit(end).is_open_accept(), "No accept is open {direction}.");
    set_exit_kind(turn, end, ExitKind::Closed, "closed")?;
    turn.tell(format!("Others may no longer link a room {direction} from here."));
    turn.notice("closes the room to a new link.");
    Ok(())
}

fn set_exit_kind(turn: &mut Turn, end: ExitId, kind: ExitKind, deed: &str) -> Outcome {
    apply(turn, format!("{deed} {} to links", end_in_words(turn, end, "")), None, |turn| {
        turn.edit(end, |exit: &mut Exit| exit.kind = kind);
        Ok(())
    })
}
