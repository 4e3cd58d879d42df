//! The games behind doors, and the scores and saves that they keep in the world. The host runs the games.

use world::{PersonId, ScoreBoard};

use super::Engine;
use crate::actions::looking::show_room;
use crate::operations::games::save_game_value;
use crate::output::InstalledDoor;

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
                turn.notice(format_args!("has finished playing {title}."));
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

    /// Stores a table of scores. The tables can be read back from the world's [`ScoreBoard`]s.
    pub fn put_score_table(&mut self, key: &str, table: door::ScoreTable) -> Result<(), String> {
        self.step_for(None, |turn| {
            let known = turn.world().all::<ScoreBoard>().find(|(_, board)| board.key == key).map(|(id, _)| id);
            let board = ScoreBoard { key: key.to_string(), table };
            match known {
                Some(id) => turn.put(id, board),
                None => _ = turn.add(board),
            }
            Ok(())
        })
    }
}
