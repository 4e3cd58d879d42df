//! Brainiac and Super Brainiac: deduce a row of hidden pegs from the marks that guesses get.

mod draw;
mod page;
mod rules;
mod scene;
mod state;

pub use rules::{Board, Code, Marks};
pub(crate) use state::BrainiacPage;

use crate::session::{Ranking, Session};

pub(crate) fn title(pegs: usize) -> &'static str {
    if pegs == 4 { "Brainiac" } else { "Super Brainiac" }
}

fn colours_key(pegs: usize) -> String {
    format!("arcade.colours.{pegs}")
}

pub(crate) fn saved_board(pegs: usize, session: &Session) -> Board {
    let saved = session.setting(&colours_key(pegs)).and_then(|colours| colours.parse().ok());
    Board { pegs, colours: saved.filter(|colours| Board::COLOURS.contains(colours)).unwrap_or(6) }
}

pub(crate) fn ranking(board: Board) -> Ranking {
    Ranking {
        key: format!("brainiac.{}x{}", board.pegs, board.colours),
        title: format!("{}, {} colours", title(board.pegs), board.colours),
    }
}
