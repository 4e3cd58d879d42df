//! Joining parts into a sentence, punctuating it, and wrapping it as the original did.

use crate::operand::Operand;
use crate::value::{MAX_LENGTH, is_true};

/// Appends the parts, leaving out any that would fill the value. `spaced` keeps words from fusing.
pub(crate) fn join(parts: &[Operand], spaced: bool) -> String {
    let mut joined = String::new();
    let mut length = 0;
    for part in parts {
        let part = part.text();
        let space = spaced && needs_space(&joined, &part);
        let added = usize::from(space) + part.chars().count();
        if length + added < MAX_LENGTH {
            joined.extend(space.then_some(' '));
            joined.push_str(&part);
            length += added;
        }
    }
    joined
}

fn needs_space(before: &str, after: &str) -> bool {
    let wordlike = |byte: u8| byte.is_ascii_alphanumeric() || b".,?;!".contains(&byte);
    let clings = |byte: u8| b"'\" ".contains(&byte);
    let (Some(last), Some(first)) = (before.bytes().next_back(), after.bytes().next()) else { return false };
    is_true(before) && is_true(after) && (wordlike(first) && !clings(last) || wordlike(last) && !clings(first))
}

/// What a print function shows, before wrapping. It ends in a space.
pub(crate) fn sentence(parts: &[Operand], raw: bool) -> String {
    let mut text = join(parts, !raw);
    if !is_true(&text) {
        return " ".into();
    }
    if !raw && text.ends_with(|last: char| last.is_ascii_alphanumeric()) {
        text.push('.');
    }
    if text.chars().count() < MAX_LENGTH {
        text.push(' ');
    }
    if raw { text } else { capitalise_sentences(&text) }
}

fn capitalise_sentences(text: &str) -> String {
    let mut at_start = true;
    let convert = |character: char| {
        let shown = if at_start { character.to_ascii_uppercase() } else { character };
        at_start = matches!(character, '.' | '?' | '!' | ':') || at_start && matches!(character, ' ' | '\t');
        shown
    };
    text.chars().map(convert).collect()
}

/// Breaks printed text for a terminal `width` wide, after a space, comma or full stop. Nothing is trimmed.
pub fn wrap_printed(text: &str, width: usize) -> Vec<&str> {
    let mut lines = Vec::new();
    let mut rest = text;
    loop {
        let window = text::cut(rest, width.saturating_sub(4).max(1));
        let (line, tail) = rest.split_at(window.rfind([' ', ',', '.']).map_or(window.len(), |last| last + 1));
        lines.push(line);
        rest = tail;
        if rest.is_empty() {
            return lines;
        }
    }
}
