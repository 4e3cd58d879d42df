//! The games behind doors: which are installed, and what they keep for a player.

use serde::{Deserialize, Serialize};
use world::{Privileges, Saves};

use super::{Access, Operation};
use crate::outcome::Outcome;
use crate::output::InstalledDoor;
use crate::runtime::Turn;

/// The most that a player's saved games may take, in bytes.
const SAVES_LIMIT: usize = 256 * 1024;

/// Lists the installed games for a manager.
pub struct ListGames;

impl Operation for ListGames {
    type Output = Vec<InstalledDoor>;
    const ACCESS: Access = Access::Read;

    fn run(self, turn: &mut Turn) -> Outcome<Vec<InstalledDoor>> {
        turn.need(Privileges::MANAGER).map(|()| turn.doors().to_vec())
    }
}

/// An empty value removes the key.
pub(crate) fn save_game_value(turn: &mut Turn, key: &str, value: &str) -> Outcome {
    let player = turn.me();
    let mut saves = turn.world().read::<Saves>(player).clone();
    saves.values.insert(key.to_string(), value.to_string());
    saves.values.retain(|_, value| !value.is_empty());
    let size: usize = saves.values.iter().map(|(key, value)| key.len() + value.len()).sum();
    require!(size <= SAVES_LIMIT, "Your saved games have reached the limit of 256 KiB, so that was not kept.");
    turn.put(player, saves);
    Ok(())
}

/// Tells whether games make sounds for the player, after switching that if `on` is given.
#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields = nullable))]
pub struct SwitchSound {
    pub on: Option<bool>,
}

impl Operation for SwitchSound {
    type Output = bool;
    const ACCESS: Access = Access::Write;

    fn run(self, turn: &mut Turn) -> Outcome<bool> {
        if let Some(is_on) = self.on {
            save_game_value(turn, door::SOUND, if is_on { "on" } else { "off" })?;
        }
        Ok(turn.world().read::<Saves>(turn.me()).values.get(door::SOUND).is_some_and(|sound| sound == "on"))
    }
}
