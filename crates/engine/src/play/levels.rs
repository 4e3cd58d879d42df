//! Health, experience and levels.

use crate::prelude::*;

/// Health in tenths of the level's maximum, from 0 to 9.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Band(usize);

impl Band {
    pub const NORMAL: Band = Band(7);

    const WORDS: [&str; 10] = [
        "dying",
        "dying",
        "gravely hurt",
        "seriously hurt",
        "lightly hurt",
        "scratched",
        "slightly stunned",
        "fully fit",
        "in better shape than usual",
        "in superb health",
    ];
}

impl Engine {
    /// None for the dead.
    pub(crate) fn band(&self, person: PersonId) -> Option<Band> {
        let (health, maximum) = (self.world.body(person).health, self.level_of(person).health.max(1));
        (health > 0).then(|| Band((i64::from(health) * 10 / i64::from(maximum)).min(9) as usize))
    }

    /// Completes "Aino is …".
    pub(crate) fn condition(&self, person: PersonId) -> &'static str {
        self.band(person).map_or("dead", |band| Band::WORDS[band.0])
    }

    pub(crate) fn heal(&mut self, person: PersonId, amount: i32) {
        let maximum = self.level_of(person).health;
        self.edit_body(person, |body| body.health = body.health.saturating_add(amount).min(maximum));
    }

    pub(crate) fn gain_for_killing(&mut self, victims_experience: i32) {
        self.change_experience(self.person().experience.saturating_add(victims_experience.max(0) / 6 + 1));
    }

    /// Moves the player's experience towards `wanted` as far as play allows, with all that a change of level brings.
    pub(crate) fn change_experience(&mut self, wanted: i32) {
        let before = self.person().experience;
        let after = match wanted > before {
            true => wanted.min(self.rules.max_experience).max(before),
            false if self.is_protected(self.me) => before,
            false => wanted.max(0),
        };
        self.world.edit(self.me, |person: &mut Person| person.experience = after);
        let (from, to) = (self.rules.level_index(before), self.rules.level_index(after));
        if from == to {
            return;
        }
        let crossed = &self.rules.levels[from.min(to) + 1..=from.max(to)];
        let grants = crossed.iter().fold(Privileges::NONE, |all, level| all | level.grants);
        let (level, held) = (self.rules.levels[to].clone(), self.person().privileges);
        self.edit_body(self.me, |body| body.health = level.good_health());
        self.world.edit(self.me, |person: &mut Person| {
            person.privileges = if to > from { held | grants } else { held - grants }
        });
        self.notify(
            self.me,
            &format!("You {} to the rank of {}.", if to > from { "rise" } else { "fall" }, level.name),
        );
        if to > from {
            self.notice(format_args!("rises to the rank of {}.", level.name));
            if !held.has(grants) {
                self.session_mut().switched_off = Privileges::NONE;
                self.tell(format!("Your privileges are now: {}.", held | grants));
            }
        }
    }
}
