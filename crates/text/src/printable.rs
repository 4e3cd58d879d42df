//! Keeps a user's text from acting on a terminal or reordering what is around it.

use std::borrow::Cow;

/// False for C0 and C1 controls, DEL, line separators and the bidirectional overrides.
pub fn is_printable(character: char) -> bool {
    !character.is_control() && !matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// One line of harmless text: tabs and line ends become blanks, and other controls go.
#[inline]
pub fn printable(text: &str) -> Cow<'_, str> {
    if is_plain_ascii(text) { Cow::Borrowed(text) } else { filtered(text, ' ') }
}

/// As [`printable`], for text of several lines.
pub fn printable_lines(text: &str) -> Cow<'_, str> {
    filtered(text, '\n')
}

/// This does not stop at the first other byte, so that the compiler can test many bytes at once.
#[inline]
fn is_plain_ascii(text: &str) -> bool {
    text.bytes().fold(true, |is_plain, byte| is_plain & (b' '..=b'~').contains(&byte))
}

fn filtered(text: &str, line_end: char) -> Cow<'_, str> {
    if text.chars().all(is_printable) {
        return Cow::Borrowed(text);
    }
    let harmless = |character| match character {
        '\n' => Some(line_end),
        '\t' => Some(' '),
        _ => is_printable(character).then_some(character),
    };
    Cow::Owned(text.chars().filter_map(harmless).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn controls_go_and_letters_stay() {
        assert_eq!(printable("a\x1b[31m\u{9b}\u{202e}ä\tb\nc\x7f"), "a[31mä b c");
        assert_eq!(printable_lines("a\r\nb\x07"), "a\nb");
    }
}
