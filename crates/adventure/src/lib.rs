//! Picture adventures from four data files. Internal to greathall.
//!
//! [`Game::load`] reads a game, which never changes and can be shared. [`State`] is one player's progress and holds the
//! rules. [`open`] plays a game as a door, [`solve`] finds its best walkthrough, [`check`] reviews it for its author,
//! and [`map`] draws it.

mod check;
mod command;
mod folder;
mod game;
mod load;
mod map;
mod picture;
mod play;
mod problem;
mod solve;
mod state;

pub use check::{Report, check};
pub use game::{Direction, Game, Item, Room, SHIPPED_NAME};
pub use load::LoadError;
pub use map::map;
pub use play::{Options, VerbMessages, open};
pub use problem::Problem;
pub use solve::{Walkthrough, solve};
pub use state::{Action, Refusal, State};
