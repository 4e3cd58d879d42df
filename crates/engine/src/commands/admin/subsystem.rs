//! The subsystem of the `system` menu: announcements, shutdown, and taking charge of code.

use world::{AreaId, Globals, Only, Privileges, Program, Thing};

use super::menus::{SystemMenu, asking, audit_and_confirm, entry, tell_findings};
use crate::actions::accounts::audit;
use crate::actions::presence::throw_out;
use crate::commands::building::menu::open_code_menu;
use crate::commands::building::ownership::hand_over;
use crate::edit::apply::apply;
use crate::edit::target::Target;
use crate::outcome::Outcome;
use crate::repair;
use crate::runtime::{OpenQuestion, Turn};
use crate::view::names::{any_monster, any_object, any_room, any_spell};

const MONSTER: &str = "Which monster? ";
const OBJECT: &str = "Which object? ";
const ROOM: &str = "Which room? ";
const SPELL: &str = "Which spell? ";

pub const SUBSYSTEM: SystemMenu = SystemMenu {
    prompt: "Subsystem> ",
    entries: &[
        asking('w', "announce something to everyone", "Announce what? ", make_announcement),
        entry('d', "shut the world down for all but managers", shut_down),
        entry('f', "open the world again", |turn, _| set_open(turn, true)),
        asking('a', "block a monster's program", MONSTER, |turn, name| {
            block(turn, Thing::Monster(any_monster(turn, name)?))
        }),
        asking('b', "block an object's hook", OBJECT, |turn, name| block(turn, Thing::Object(any_object(turn, name)?))),
        asking('c', "block a room's hook", ROOM, |turn, name| block(turn, Thing::Room(any_room(turn, name)?))),
        asking('g', "block a spell", SPELL, |turn, name| block(turn, Thing::Spell(any_spell(turn, name)?))),
        asking('r', "claim a room for the system, whose code is trusted", ROOM, |turn, name| {
            claim_for_system(turn, Thing::Room(any_room(turn, name)?))
        }),
        asking('o', "claim an object for the system", OBJECT, |turn, name| {
            claim_for_system(turn, Thing::Object(any_object(turn, name)?))
        }),
        asking('m', "claim a monster for the system", MONSTER, |turn, name| {
            claim_for_system(turn, Thing::Monster(any_monster(turn, name)?))
        }),
        asking('s', "claim a spell for the system", SPELL, |turn, name| {
            claim_for_system(turn, Thing::Spell(any_spell(turn, name)?))
        }),
        entry('i', "edit the global code", |turn, _| open_code_menu(turn, Target::Global)),
        entry('v', "show the world's flags", |turn, _| tell_findings(turn, repair::flags(turn.world()))),
    ],
    obsolete: "",
};

fn make_announcement(turn: &mut Turn, message: &str) -> Outcome {
    turn.announce(message);
    audit(turn, &format!("announced: {message}"));
    Ok(())
}

fn shut_down(turn: &mut Turn, message: &str) -> Outcome {
    if !message.is_empty() {
        return shut_down_with(turn, message);
    }
    turn.open(OpenQuestion::new("With what message? ", |turn, message| match message.map(str::trim) {
        Some(message) => shut_down_with(turn, message),
        None => turn.never_mind(),
    }))
}

/// With no message, the others leave after their next command.
fn shut_down_with(turn: &mut Turn, message: &str) -> Outcome {
    set_open(turn, false)?;
    if !message.is_empty() {
        turn.announce(format!("The world is shutting down: {message}"));
        for player in turn.connected_players() {
            if !turn.privileges_of(player).has(Privileges::MANAGER) {
                turn.acting_as(player, |turn| throw_out(turn, "Please come back later."));
            }
        }
    }
    Ok(())
}

fn set_open(turn: &mut Turn, open: bool) -> Outcome {
    turn.need(Privileges::MANAGER)?;
    turn.edit(Only, |globals: &mut Globals| globals.open = open);
    let action = if open { "opened the world" } else { "shut the world down" };
    turn.tell_managers(&format!("{} has {action}.", turn.name()));
    audit_and_confirm(turn, action.to_string())
}

fn block(turn: &mut Turn, thing: Thing) -> Outcome {
    let what = turn.world().describe(thing);
    let program = turn.world().program_of(thing).ok_or_else(|| refusal!("The {what} has no program."))?;
    apply(turn, format!("blocked {what}"), None, |turn| {
        turn.edit(program, |program: &mut Program| (program.runnable, program.locked) = (false, true));
        Ok(())
    })?;
    audit_and_confirm(turn, format!("blocked the program of {what}"))
}

fn claim_for_system(turn: &mut Turn, thing: Thing) -> Outcome {
    hand_over(turn, thing, AreaId::SYSTEM, "gave the system")?;
    audit_and_confirm(turn, format!("claimed {} for the system", turn.world().describe(thing)))
}
