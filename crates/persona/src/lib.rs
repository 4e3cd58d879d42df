//! Teachable personalities, after M.I.P.S. Internal to greathall.
//!
//! A [`Personality`] is a list of [`Pair`]s with an index that finds the sentence nearest to what was said.
//! A [`Conversation`] takes a sentence's replies in turn. [`book`] reads and writes pairs as BOOK files.
//! Nothing here touches a file or a clock, and nothing is random.

pub mod book;
mod index;
mod pair;
mod personality;
mod spellings;
mod terms;
mod words;

pub use pair::{LONGEST_LINE, MOST_PAIRS, Pair, TeachError};
pub use personality::{Conversation, Learned, Match, Personality, THRESHOLD};
pub use words::normalised;

/// The name of the personality that comes with the program.
pub const SHIPPED_NAME: &str = "corbel";
pub const SHIPPED_BOOK: &str = include_str!("../data/corbel.book");

/// Corbel, a gargoyle.
pub fn shipped() -> Personality {
    Personality::new(book::parse(SHIPPED_BOOK).map(|book| book.pairs).unwrap_or_default())
}
