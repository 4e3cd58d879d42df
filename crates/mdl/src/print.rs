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

/// Chinese, Japanese and Thai put no spaces between words, and no Western stop after them.
fn is_in_spaced_word(character: char) -> bool {
    let is_unspaced = matches!(character, '\u{e00}'..='\u{eff}' | '\u{2e80}'..='\u{9fff}' | '\u{f900}'..='\u{faff}' | '\u{ff00}'..='\u{ffef}');
    character.is_ascii_alphanumeric() || character >= 'À' && !is_unspaced && text::names::is_part_of_word(character)
}

/// The original gave these letters no capital and no full stop, and programs compare what it printed.
fn is_accented_latin1(character: char) -> bool {
    matches!(character, '\u{80}'..='ÿ')
}

/// Only where that is one letter for one. Georgian starts no sentence with its capitals.
fn capital(letter: char) -> char {
    let mut capital = letter.to_uppercase();
    let is_kept = capital.len() > 1 || is_accented_latin1(letter) || matches!(letter, '\u{10d0}'..='\u{10ff}');
    capital.next().filter(|_| !is_kept).unwrap_or(letter)
}

fn needs_space(before: &str, after: &str) -> bool {
    let wordlike = |character: char| is_in_spaced_word(character) || ".,?;!".contains(character);
    let clings = |character: char| "'\" ".contains(character);
    let (Some(last), Some(first)) = (before.chars().next_back(), after.chars().next()) else { return false };
    is_true(before) && is_true(after) && (wordlike(first) && !clings(last) || wordlike(last) && !clings(first))
}

/// What a print function shows, before wrapping. It ends in a space.
pub(crate) fn sentence(parts: &[Operand], raw: bool) -> String {
    let mut text = join(parts, !raw);
    if !is_true(&text) {
        return " ".into();
    }
    if !raw && text.ends_with(|last| is_in_spaced_word(last) && !is_accented_latin1(last)) {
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
        let shown = if at_start { capital(character) } else { character };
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
