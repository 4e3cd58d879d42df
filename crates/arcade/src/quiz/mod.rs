//! The quiz: Bible Genesis, and any other pack of questions.

mod pack;
mod page;
mod parse;
mod round;
mod scene;
mod sheet;

pub use pack::{Checked, Pack, PackError, Problem, Question};
pub use page::QuizPage;

use crate::session::Ranking;

pub fn ranking(pack: &Pack) -> Ranking {
    Ranking { key: format!("quiz.{}", pack.name), title: pack.title.clone() }
}
