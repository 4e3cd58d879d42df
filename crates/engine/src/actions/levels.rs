//! Health, experience and levels.

use world::{Person, PersonId, Privileges};

use super::accounts::audit;
use crate::runtime::Turn;
use crate::view::people::{is_protected, rank};

pub fn heal<Actor>(turn: &mut Turn<Actor>, person: PersonId, amount: i32) {
    let maximum = turn.level_of(person).health;
    turn.edit_body(person, |body| body.health = body.health.saturating_add(amount).min(maximum));
}

pub fn gain_for_killing(turn: &mut Turn, victims_experience: i32) {
    change_experience(turn, turn.person().experience.saturating_add(victims_experience.max(0) / 6 + 1));
}

/// Moves the player's experience towards `wanted` as far as play allows, with all that a change of level brings.
pub fn change_experience(turn: &mut Turn, wanted: i32) {
    let before = turn.person().experience;
    let after = match wanted > before {
        true => wanted.min(turn.rules().max_experience).max(before),
        false if is_protected(turn, turn.me()) => before,
        false => wanted.max(0),
    };
    turn.edit(turn.me(), |person: &mut Person| person.experience = after);
    let (from, to) = (turn.rules().level_index(before), turn.rules().level_index(after));
    if from == to {
        return;
    }
    let crossed = &turn.rules().levels[from.min(to) + 1..=from.max(to)];
    let grants = crossed.iter().fold(Privileges::NONE, |all, level| all | level.grants);
    let (level, held) = (turn.rules().levels[to].clone(), turn.person().privileges);
    turn.edit_body(turn.me(), |body| body.health = level.good_health());
    turn.edit(turn.me(), |person: &mut Person| {
        person.privileges = if to > from { held | grants } else { held - grants }
    });
    let rank = rank(&level);
    let change = if to > from { message!("rank-rises", rank) } else { message!("rank-falls", rank) };
    turn.notify(turn.me(), &change);
    if to > from {
        turn.show_deed(change);
        if !held.has(grants) {
            audit(turn, &format!("rose to {}, and so gained the privileges: {}", level.name, grants - held));
            if let Some(session) = turn.session_mut_of(turn.me()) {
                session.settings.switched_off = Privileges::NONE;
            }
            turn.tell(format!("Your privileges are now: {}.", held | grants));
        }
    }
}
