//! Every MDL value is a string. These are the rules for reading one as a truth, a number or a list.

use std::borrow::Cow;

use crate::limits::MAX_NAME;

/// In characters.
pub const MAX_LENGTH: usize = 1000;
const LIST_LENGTH: usize = 997;
const NAME_LIST_LENGTH: usize = 977;

/// Trims, turns each run of white space into one space, and removes control characters.
pub fn clean(text: &str) -> Cow<'_, str> {
    let trimmed = text.trim_matches(' ');
    if is_squeezed(trimmed) {
        return Cow::Borrowed(trimmed);
    }
    Cow::Owned(squeeze(trimmed).trim_matches(' ').to_owned())
}

fn is_squeezed(text: &str) -> bool {
    let mut previous = '\0';
    text.chars().all(|character| {
        let repeated = std::mem::replace(&mut previous, character) == ' ' && character == ' ';
        !repeated && !character.is_control()
    })
}

/// As [`clean`], but a single space may stay at each end.
pub(crate) fn squeeze(text: &str) -> String {
    let mut result = String::with_capacity(text.len());
    for character in text.chars() {
        match character {
            ' ' | '\t' | '\n' | '\r' if result.ends_with(' ') => {}
            ' ' | '\t' | '\n' | '\r' => result.push(' '),
            _ if character.is_control() => {}
            _ => result.push(character),
        }
    }
    result
}

pub fn is_true(text: &str) -> bool {
    text.bytes().any(|byte| byte != b' ')
}

/// The 32-bit number that the text starts with.
pub fn number(text: &str) -> Option<i32> {
    let text = text.trim_start_matches(' ');
    let sign = usize::from(text.starts_with(['+', '-']));
    let digits = text.bytes().skip(sign).take_while(u8::is_ascii_digit).count();
    text[..sign + digits].parse().ok()
}

/// The number whose standard form is exactly this text.
pub(crate) fn exact_number(text: &str) -> Option<i32> {
    let is_standard = text == "0" || !text.trim_start_matches('-').starts_with(['0', '+']);
    text.parse().ok().filter(|_| is_standard)
}

/// The items of a list: cleaned, never empty, and cut to 20 characters.
pub fn items(text: &str) -> impl Iterator<Item = Cow<'_, str>> {
    text.split(',').map(clean).filter(|item| !item.is_empty()).map(|item| match item {
        Cow::Borrowed(item) => Cow::Borrowed(cut_item(item)),
        Cow::Owned(item) => Cow::Owned(cut_item(&item).to_owned()),
    })
}

fn cut_item(item: &str) -> &str {
    text::cut(item, MAX_NAME).trim_end_matches(' ')
}

/// Writes a list, skipping each item that does not fit.
pub fn list(items: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    let mut list = ListWriter::default();
    items.into_iter().for_each(|item| list.add_if_it_fits(item.as_ref()));
    list.text
}

/// Writes a list of the world's names. It takes no more names from the iterator once it is full.
pub fn name_list(names: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    let mut list = ListWriter::default();
    for name in names {
        list.add(name.as_ref());
        if list.length >= NAME_LIST_LENGTH {
            break;
        }
    }
    list.text
}

#[derive(Default)]
pub(crate) struct ListWriter {
    pub text: String,
    length: usize,
}

impl ListWriter {
    pub fn add_if_it_fits(&mut self, item: &str) {
        if self.length + item.chars().count() < LIST_LENGTH {
            self.add(item);
        }
    }

    fn add(&mut self, item: &str) {
        if self.length > 0 {
            self.text.push_str(", ");
            self.length += 2;
        }
        self.text.push_str(item);
        self.length += item.chars().count();
    }
}
