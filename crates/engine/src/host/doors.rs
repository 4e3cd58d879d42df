//! The games behind doors, and the scores and saves that they keep in the world. The host runs the games.

use std::sync::Arc;

use world::{DoorResult, DoorResults, PersonId, ScoreBoard};

use super::Engine;
use crate::actions::looking::show_room;
use crate::operations::games::save_game_value;
use crate::output::InstalledDoor;

/// Past this many results of one player in one game, the oldest gives way, unless it is the first or the best.
const MOST_RESULTS: usize = 1000;

impl Engine {
    pub fn set_doors(&mut self, doors: Vec<InstalledDoor>) {
        self.runtime.set_doors(doors);
    }

    pub fn doors(&self) -> &[InstalledDoor] {
        self.runtime.doors()
    }

    /// Call when the game has ended, or could not start.
    pub fn leave_door(&mut self, player: PersonId) {
        self.input(player, |turn| {
            if let Some(title) = turn.session_mut()?.settings.door.take() {
                turn.show_deed(message!("game-finished", title));
                show_room(turn);
            }
            Ok(())
        });
    }

    /// Closes the door as if it had never been opened.
    pub(crate) fn forget_door(&mut self, player: PersonId) {
        self.step_unasked(|turn| {
            turn.session_mut_of(player).into_iter().for_each(|session| session.settings.door = None)
        });
    }

    /// An empty value removes the key. Read them back from the world's [`world::Saves`].
    pub fn save_door_value(&mut self, player: PersonId, key: &str, value: &str) -> Result<(), String> {
        self.step(player, |turn| save_game_value(turn, key, value))
    }

    /// Keeps a player's result, and stores the table that it has led to. The tables can be read back from the world's
    /// [`ScoreBoard`]s.
    pub fn keep_score(&mut self, player: PersonId, score: &door::Score, table: door::ScoreTable) -> Result<(), String> {
        self.step_for(None, |turn| {
            let known = turn.world().all::<ScoreBoard>().find(|(_, board)| board.key == score.key).map(|(id, _)| id);
            let board = ScoreBoard { key: score.key.clone(), table };
            match known {
                Some(id) => turn.put(id, board),
                None => _ = turn.add(board),
            }
            let result =
                DoorResult { result: score.entry.result.clone(), order: score.entry.order, time: turn.unix_time() };
            turn.edit(player, |all: &mut DoorResults| {
                let results = Arc::make_mut(all.games.entry(score.key.clone()).or_default());
                results.push(result);
                if results.len() > MOST_RESULTS {
                    let is_the_best = results.iter().all(|other| results[1].order <= other.order);
                    results.remove(if is_the_best { 2 } else { 1 });
                }
            });
            Ok(())
        })
    }
}
