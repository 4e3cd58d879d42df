//! Telling when a builder's words could be taken for a player's private ones, or for the server's own.

use crate::shipped::{SHIPPED, shipped};

fn has_any(line: &str, list: &str) -> bool {
    let lists = SHIPPED.iter().filter_map(|code| shipped(code)?.lists.get(list));
    lists.flat_map(|list| &list.written).any(|words| line.contains(words))
}

pub fn mentions_password(line: &str) -> bool {
    has_any(&line.to_lowercase(), "grammar-password")
}

/// Whether a line looks like a tell, a channel or one of the server's questions, in any shipped language.
pub fn looks_official(line: &str) -> bool {
    let line = line.trim().to_lowercase();
    let is_channel = line.starts_with('[') && line.split_once("] ").is_some_and(|(_, rest)| rest.contains(": "));
    let is_choice = line.split_once(". ").is_some_and(|(number, _)| number.parse::<u8>().is_ok());
    let is_prompt = (line.ends_with('>') && !is_choice)
        || (line.trim_end_matches('.').ends_with([':', '?']) && mentions_password(&line));
    is_channel || is_prompt || has_any(&line, "grammar-official")
}
