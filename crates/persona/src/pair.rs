//! A sentence and one reply to it.

use serde::{Deserialize, Serialize};

use crate::words::has_words;

/// In bytes of UTF-8, with a reply's two full stops.
pub const LONGEST_LINE: usize = 4096;
pub const MOST_PAIRS: usize = 200_000;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pair {
    pub sentence: String,
    pub reply: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum TeachError {
    #[error("the sentence has no words")]
    NoWords,
    #[error("the reply is empty")]
    EmptyReply,
    #[error("the line is longer than the limit of {LONGEST_LINE} bytes")]
    TooLong,
    #[error("a personality holds at most {MOST_PAIRS} pairs")]
    Full,
}

impl Pair {
    /// Cleans what someone typed into a pair that a BOOK can hold: its sentence cannot pass for a reply.
    pub fn new(sentence: &str, reply: &str) -> Result<Pair, TeachError> {
        let sentence = cleaned(sentence);
        let sentence = sentence.trim_start_matches(|first: char| first == '.' || first.is_whitespace());
        Ok(Pair { sentence: checked_sentence(sentence)?, reply: checked_reply(&cleaned(reply))? })
    }
}

pub(crate) fn cleaned(line: &str) -> String {
    text::printable(line).trim_matches(|edge: char| edge.is_whitespace() || edge == '\u{feff}').to_owned()
}

pub(crate) fn checked_sentence(sentence: &str) -> Result<String, TeachError> {
    match sentence {
        _ if sentence.len() > LONGEST_LINE => Err(TeachError::TooLong),
        _ if !has_words(sentence) => Err(TeachError::NoWords),
        _ => Ok(sentence.into()),
    }
}

pub(crate) fn checked_reply(reply: &str) -> Result<String, TeachError> {
    match reply {
        "" => Err(TeachError::EmptyReply),
        _ if reply.len() + "..".len() > LONGEST_LINE => Err(TeachError::TooLong),
        _ => Ok(reply.into()),
    }
}
