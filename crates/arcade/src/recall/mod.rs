//! Recall: repeat a sequence of lights that grows by one each round.

mod draw;
mod page;
mod rules;
mod scene;
mod state;

pub use state::RecallPage;

use crate::session::{Ranking, Session};

pub const TITLE: &str = "Recall";

/// In line mode the sequence stays in sight, so those scores have a table of their own.
pub fn ranking(session: &Session) -> Ranking {
    let (key, title) = if session.by_lines() { ("recall.lines", "Recall, line by line") } else { ("recall", TITLE) };
    Ranking { key: key.into(), title: title.into() }
}
