//! Wrapping by display width.

use std::ops::Range;

use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

/// How many terminal columns the text takes.
pub fn width(text: &str) -> usize {
    if text.is_ascii() { text.len() } else { text.width() }
}

/// Splits text into rows of at most `columns`, at blanks where it can.
pub fn wrap(text: &str, columns: usize) -> Vec<&str> {
    rows(text, columns).into_iter().map(|row| &text[row]).collect()
}

pub(crate) fn rows(text: &str, columns: usize) -> Vec<Range<usize>> {
    let mut rows = Vec::new();
    let mut start = 0;
    loop {
        let rest = &text[start..];
        let end = row_end(rest, columns);
        if end == rest.len() {
            rows.push(start..text.len());
            return rows;
        }
        rows.push(start..start + rest[..end].trim_end_matches(' ').len());
        start = text.len() - rest[end..].trim_start_matches(' ').len();
        if start == text.len() {
            return rows;
        }
    }
}

fn row_end(text: &str, columns: usize) -> usize {
    let mut used = 0;
    let mut last_blank = None;
    let mut word_seen = false;
    for (position, character) in text.char_indices() {
        if character != ' ' {
            word_seen = true;
        } else if word_seen {
            last_blank = Some(position);
        }
        used += character.width().unwrap_or(0);
        if used > columns && position > 0 {
            return last_blank.unwrap_or(position);
        }
    }
    text.len()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rows_break_at_blanks_or_inside_a_word_that_cannot_fit() {
        assert_eq!(wrap("the tide turns slowly", 9), ["the tide", "turns", "slowly"]);
        assert_eq!(wrap("  abcdefgh", 5), ["  abc", "defgh"]);
        assert_eq!(wrap("日本語 です", 5), ["日本", "語", "です"]);
        assert_eq!(wrap("", 5), [""]);
        assert_eq!(wrap("ab", 0), ["a", "b"]);
    }
}
