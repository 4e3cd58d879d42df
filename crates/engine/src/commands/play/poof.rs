//! Teleporting.

use world::{PersonId, Privileges, RoomId};

use crate::actions::moving::{place_in, teleport};
use crate::commands::command::Command;
use crate::matching::Match;
use crate::operations::travel::go_to_room;
use crate::outcome::Outcome;
use crate::runtime::{OpenQuestion, Turn};
use crate::view::at_hand::{match_occupant, occupant};
use crate::view::consent::{Harm, need_consent};
use crate::view::names::{any_room, match_room};
use crate::view::people::is_shielded;
use crate::view::rights::need_to_enter;
use crate::view::sight::Sight;

pub const COMMANDS: &[Command] = &[Command::new(&["poof"], "ROOM | PERSON", poof).not_in_plays().also(&["teleport"]).in_english().help(
    "Jump between two rooms that you own. With the Poof privilege, jump anywhere, or send away a monster or a player who has agreed to a duel. A manager can send anyone.",
    "poof attic",
)];

fn poof(turn: &mut Turn, argument: &str) -> Outcome {
    if !turn.has(Privileges::POOF) {
        return turn.given_or_ask(argument, "To which room? ", poof_between_own_rooms);
    }
    let room = match match_room(turn, argument) {
        _ if argument.is_empty() => None,
        several @ Match::Several(_) if match_occupant(turn, argument).is_none() => Some(several.require(argument, "")?),
        found => found.one(),
    };
    let person = match_occupant(turn, argument).one().filter(|_| !argument.is_empty());
    match (room, person) {
        (Some(room), None) => teleport(turn, room),
        (None, Some(person)) => ask_where_to_send(turn, person),
        (None, None) if !argument.is_empty() => refuse!("That names no one room, and nobody here."),
        _ => {
            turn.open(OpenQuestion::new("Whom (nothing for yourself)? ", |turn, answer| match answer.map(str::trim) {
                None => turn.never_mind(),
                Some("") => ask_where_to_send(turn, turn.me()),
                Some(name) => turn.attempt(name, |turn, name| ask_where_to_send(turn, occupant(turn, name)?)),
            }))
        }
    }
}

fn poof_between_own_rooms(turn: &mut Turn, name: &str) -> Outcome {
    go_to_room(turn, any_room(turn, name)?)
}

fn ask_where_to_send(turn: &mut Turn, person: PersonId) -> Outcome {
    need_consent(turn, Harm::Move, person)?;
    turn.ask("To which room? ", move |turn, name| {
        turn.need(Privileges::POOF)?;
        if person == turn.me() {
            return teleport(turn, any_room(turn, name)?);
        }
        let room = match_room(turn, name).require(name, "That names no one room.")?;
        send_away(turn, person, room)
    })
}

fn send_away(turn: &mut Turn, person: PersonId, room: RoomId) -> Outcome {
    let name = turn.name_of(person);
    require!(Sight::of(turn, turn.me()).people().any(|other| other == person), "{name} is no longer here.");
    require!(!is_shielded(turn, person), "{name} is shielded, and stays put.");
    need_consent(turn, Harm::Move, person)?;
    need_to_enter(turn, person, room)?;
    turn.tell(format!("You wave {name} away to {}.", turn.world().room(room).name));
    turn.show_deed_towards(person, message!("send-away"));
    if turn.world().person(person).is_monster() {
        place_in(turn, person, room);
    } else {
        // What the victim's scripts do to the victim is no reason to stop the sender.
        let _ = turn.acting_as(person, |turn| teleport(turn, room));
    }
    Ok(())
}
