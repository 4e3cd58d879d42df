//! Four games and their menu, after Game Library 1.0. Internal to greathall.
//!
//! [`open`] gives the menu or one game as a [`Door`]. Each game has its rules in one file, which knows no screen, and
//! a `page` that plays them by keys or by lines. [`Pack`] holds the questions of a quiz.

pub mod brainiac;
mod canvas;
mod dialogs;
mod library;
mod menu;
mod page;
mod quiz;
mod recall;
mod session;

use std::sync::Arc;

use door::{Context, Door};

use crate::library::Library;
use crate::page::Place;
pub use crate::quiz::{Checked, Pack, PackError, Problem, Question};

/// The names that [`open`] always knows. `games` is the menu.
pub const NAMES: [&str; 5] = ["games", "genesis", "recall", "brainiac", "super-brainiac"];

/// Opens one of [`NAMES`], or the quiz of one of `packs` by its name. The menu offers `packs` too.
pub fn open(name: &str, context: Context, packs: &[Arc<Pack>]) -> Option<Box<dyn Door>> {
    let place = match name.to_lowercase().as_str() {
        "games" => Place::Menu,
        "genesis" => Place::Quiz(Pack::genesis()),
        "recall" => Place::Recall,
        "brainiac" => Place::Brainiac { pegs: 4 },
        "super-brainiac" => Place::Brainiac { pegs: 5 },
        other => Place::Quiz(packs.iter().find(|pack| pack.name == other)?.clone()),
    };
    Some(Box::new(Library::new(place, context, packs)))
}

/// Opens the quiz of any pack.
pub fn open_quiz(pack: Arc<Pack>, context: Context) -> Box<dyn Door> {
    Box::new(Library::new(Place::Quiz(pack), context, &[]))
}
