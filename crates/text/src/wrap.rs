//! Wrapping by display width.

use std::ops::Range;

use textwrap::WordSeparator;
use textwrap::core::Fragment;
use textwrap::wrap_algorithms::wrap_first_fit;
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

/// How many terminal columns the text takes.
pub fn width(text: &str) -> usize {
    if text.is_ascii() { text.len() } else { text.width() }
}

/// Splits text into rows of at most `columns`: at blanks, where Unicode allows it in a script that has none, and
/// otherwise between two whole signs.
pub fn wrap(text: &str, columns: usize) -> Vec<&str> {
    rows(text, columns).into_iter().map(|row| &text[row]).collect()
}

/// What stays on one row. textwrap's own words would be measured, and cut, letter by letter, which parts joined emoji.
#[derive(Debug)]
struct Piece {
    bytes: Range<usize>,
    width: usize,
    blanks: usize,
}

impl Fragment for Piece {
    fn width(&self) -> f64 {
        self.width as f64
    }

    fn whitespace_width(&self) -> f64 {
        self.blanks as f64
    }

    fn penalty_width(&self) -> f64 {
        0.0
    }
}

pub(crate) fn rows(text: &str, columns: usize) -> Vec<Range<usize>> {
    if width(text) <= columns {
        return std::iter::once(0..text.len()).collect();
    }
    rows_of_plain_prose(text, columns).unwrap_or_else(|| rows_of_any_text(text, columns))
}

/// Gives the same rows several times as fast, for ASCII whose words all fit and have one blank between them.
fn rows_of_plain_prose(text: &str, columns: usize) -> Option<Vec<Range<usize>>> {
    if !text.is_ascii() || text.starts_with(' ') || text.ends_with(' ') || text.contains("  ") {
        return None;
    }
    let (mut rows, mut start) = (Vec::new(), 0);
    while text.len() - start > columns {
        let end = start + text[start..=start + columns].rfind(' ')?;
        rows.push(start..end);
        start = end + 1;
    }
    rows.push(start..text.len());
    Some(rows)
}

fn rows_of_any_text(text: &str, columns: usize) -> Vec<Range<usize>> {
    let pieces = pieces(text, columns);
    let bytes = |row: &&[Piece]| Some(row.first()?.bytes.start..row.last()?.bytes.end);
    let mut rows: Vec<_> =
        wrap_first_fit(&pieces, &[columns as f64]).iter().map(|row| bytes(row).unwrap_or(0..0)).collect();
    // Blanks at the very end stay if they fit, since a cursor may stand after them.
    if let Some(last) = rows.last_mut().filter(|last| width(&text[last.start..]) <= columns) {
        last.end = text.len();
    }
    rows
}

fn pieces(text: &str, columns: usize) -> Vec<Piece> {
    let mut pieces = Vec::new();
    let words = text.trim_start_matches(' ');
    // An indent belongs to the first piece.
    let (mut start, mut end) = (0, text.len() - words.len());
    let mut add = |length: usize, blanks: usize| {
        end += length;
        add_in_parts(text, Piece { bytes: start..end, width: width(&text[start..end]), blanks }, columns, &mut pieces);
        end += blanks;
        start = end;
    };
    for word in WordSeparator::AsciiSpace.find_words(words) {
        // Unicode would also break a web address at each slash.
        if word.is_ascii() {
            add(word.len(), word.whitespace.len());
            continue;
        }
        let mut parts = WordSeparator::UnicodeBreakProperties.find_words(word.word).peekable();
        while let Some(part) = parts.next() {
            add(part.len(), if parts.peek().is_none() { word.whitespace.len() } else { 0 });
        }
    }
    pieces
}

/// Cuts a piece that no row could hold.
fn add_in_parts(text: &str, whole: Piece, columns: usize, pieces: &mut Vec<Piece>) {
    if whole.width <= columns {
        return pieces.push(whole);
    }
    let empty_at = |start| Piece { bytes: start..start, width: 0, blanks: 0 };
    let mut part = empty_at(whole.bytes.start);
    for sign in text[whole.bytes].graphemes(true) {
        if part.width + width(sign) > columns && !part.bytes.is_empty() {
            let next = empty_at(part.bytes.end);
            pieces.push(std::mem::replace(&mut part, next));
        }
        part.bytes.end += sign.len();
        part.width += width(sign);
    }
    pieces.push(Piece { blanks: whole.blanks, ..part });
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_quick_way_gives_the_same_rows() {
        let text = "A bare stone room, with a high ceiling and an uncomfortably echoing floor. I go in.";
        for (start, columns) in (0..text.len()).flat_map(|start| (1..40).map(move |columns| (start, columns))) {
            let text = &text[start..];
            assert!(rows_of_plain_prose(text, columns).is_none_or(|rows| rows == rows_of_any_text(text, columns)));
        }
        assert_eq!(rows_of_plain_prose(text, 20).map(|rows| rows.len()), Some(5));
    }

    #[test]
    fn rows_break_at_blanks_or_inside_a_word_that_cannot_fit() {
        assert_eq!(wrap("the tide turns slowly", 9), ["the tide", "turns", "slowly"]);
        assert_eq!(wrap("  abcdefgh", 5), ["  abc", "defgh"]);
        assert_eq!(wrap("日本語 です", 5), ["日本", "語 で", "す"]);
        assert_eq!(wrap("", 5), [""]);
        assert_eq!(wrap("ab", 0), ["a", "b"]);
    }

    #[test]
    fn chinese_breaks_between_characters_but_not_before_a_stop() {
        assert_eq!(wrap("Li: 今天天气很好。我们走吧。", 12), ["Li: 今天天气", "很好。我们走", "吧。"]);
    }

    #[test]
    fn joined_emoji_flags_and_accents_stay_whole_and_count_once() {
        let family = "👨\u{200d}👩\u{200d}👧";
        assert_eq!(wrap(&family.repeat(3), 5), [family.repeat(2), family.into()]);
        assert_eq!(wrap(&format!("{family}🇫🇮e\u{301}"), 1), [family, "🇫🇮", "e\u{301}"]);
    }

    #[test]
    fn a_web_address_that_fits_a_row_is_not_broken() {
        assert_eq!(wrap("Väinö says https://example.org/a/b ", 24), ["Väinö says", "https://example.org/a/b "]);
    }
}
