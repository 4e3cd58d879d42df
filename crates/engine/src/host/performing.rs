//! The calls through which a host runs an [`Operation`]. Each is one transaction, and its error is for a person to read.

use world::PersonId;

use super::Engine;
use crate::actions::presence::{after_input, check_admission};
use crate::operations::{Access, Operation};
use crate::outcome::Outcome;
use crate::runtime::{Nobody, Turn};

impl Engine {
    /// Runs an operation for a player, whatever prompt they have open. They pay for the work as for a command.
    pub fn perform<O: Operation>(&mut self, player: PersonId, operation: O) -> Result<O::Output, String> {
        if O::RUNS_IN_A_PLAY && self.is_seated(player) {
            let mut result = Err("You are not in that game any more.".into());
            self.act_in_play(player, |play, character| result = play.perform(character, operation));
            return result;
        }
        if self.is_guest(player) {
            return Err("A guest can only play the game.".into());
        }
        self.step(player, |turn| run_as_actor(turn, operation))
    }

    /// Runs an operation for an account that reaches the world over HTTP, and need not be in it. The account is
    /// refused if it could not enter just now.
    pub fn perform_remotely<O: Operation>(&mut self, user: &str, operation: O) -> Result<O::Output, String> {
        let player = self.world().character(user).ok_or("That account has no character.")?;
        self.step_for(None, |turn| {
            turn.acting_as(player, |turn| {
                if !turn.is_administrator_id(user) {
                    check_admission(turn)?;
                }
                run_as_actor(turn, operation)
            })
        })
    }

    /// Runs an operation on the host's own authority.
    pub fn perform_as_host<O: Operation<Nobody>>(&mut self, operation: O) -> Result<O::Output, String> {
        self.step_for(None, |turn| operation.run(turn))
    }
}

fn run_as_actor<O: Operation>(turn: &mut Turn, operation: O) -> Outcome<O::Output> {
    if O::ACCESS != Access::Act {
        return operation.run(turn);
    }
    require!(turn.is_connected(turn.me()), "You are not in the world.");
    require!(turn.session().settings.door.is_none(), "Leave the game first.");
    require!(turn.ready_at(turn.me()) <= turn.now(), "You need a moment to recover. Try again.");
    let output = operation.run(turn)?;
    after_input(turn);
    Ok(output)
}
