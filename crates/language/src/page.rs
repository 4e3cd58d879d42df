//! The words that the browser shows by itself, such as its buttons, in a form that it can fill in.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::catalogue::{Catalogue, Entry, PAGE, SERVERS_OWN};
use crate::language::Language;
use crate::pattern::{Key, Part, Pattern};
use crate::reading::entries;
use crate::shipped::english;
use crate::voice::{looks_official, mentions_password};

/// Messages whose names start with this are the lines that a tap types.
const COMMAND: &str = "command-";
/// A wording is sent to the browser with all its choices, which come to this many bytes at most.
const LONGEST: usize = 1000;
/// That is counted with this many bytes for each part.
const BYTES_OF_A_PART: usize = 20;

/// What the page needs to know of a language.
#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct PageLanguage {
    pub code: String,
    /// This is `ltr` or `rtl`.
    pub direction: &'static str,
    /// These are shown. What is not among them is in English.
    pub words: BTreeMap<&'static str, Vec<PagePart>>,
    /// These are typed, so they never come from a builder's catalogue. What is not among them is in English.
    pub commands: BTreeMap<&'static str, Vec<PagePart>>,
}

#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(untagged)]
pub enum PagePart {
    Text(String),
    Value {
        value: String,
    },
    /// Each variant has its key, which is a number or a word. `default` is the place of the one with the star.
    Choice {
        by: String,
        variants: Vec<(String, Vec<PagePart>)>,
        default: usize,
    },
}

fn is_for_the_page(id: &str) -> bool {
    id.strip_prefix(SERVERS_OWN).unwrap_or(id).starts_with(PAGE) || id.starts_with(COMMAND)
}

/// Says why the page cannot show a wording, if it cannot.
fn check_wording(pattern: &Pattern) -> Result<(), String> {
    let (mut text, mut parts, mut has_term) = (String::new(), 0, false);
    pattern.for_each_part(&mut |part| {
        parts += 1;
        match part {
            Part::Text(piece) => text += piece,
            Part::Value { form: None, last_separator: None, .. } => {}
            Part::Value { .. } | Part::Term(_) => has_term = true,
            Part::Choice { variants, .. } => {
                parts += variants.iter().map(|(key, _)| 1 + key.text().len() / 10).sum::<usize>()
            }
        }
    });
    if has_term {
        return Err("the page's words take plain values such as { $name }, and no terms or functions".into());
    }
    if text.len() + parts * BYTES_OF_A_PART > LONGEST {
        return Err(format!("with all its choices, a wording for the page has {LONGEST} bytes at most"));
    }
    // The page's words stand outside the story, where they cannot be marked as the area's.
    if mentions_password(&text) || looks_official(&text) {
        return Err("the page's words may not speak of a password, or look like a tell or a prompt".into());
    }
    Ok(())
}

/// Checks an entry of a builder's catalogue, if it is one of the page's.
pub(crate) fn check_page_entry(id: &str, entry: &Entry) -> Result<(), String> {
    entry.wordings.iter().filter(|_| id.starts_with(PAGE)).try_for_each(|(_, pattern)| check_wording(pattern))
}

fn parts_of(pattern: &Pattern) -> Vec<PagePart> {
    let part_of = |part: &Part| match part {
        Part::Text(text) => Some(PagePart::Text(text.to_string())),
        Part::Value { name, .. } => Some(PagePart::Value { value: name.to_string() }),
        Part::Term(_) => None,
        Part::Choice { name, variants, default } => Some(PagePart::Choice {
            by: name.to_string(),
            variants: variants.iter().map(|(key, variant)| (key.text(), parts_of(variant))).collect(),
            default: *default,
        }),
    };
    pattern.0.iter().filter_map(part_of).collect()
}

impl Key {
    fn text(&self) -> String {
        match self {
            Key::Number(number) => number.to_string(),
            Key::Word(word) => word.to_string(),
        }
    }
}

impl PageLanguage {
    /// Gives all the English words, which the page has from the start.
    pub fn english() -> PageLanguage {
        PageLanguage::of("en", "ltr", None, Some(english()))
    }

    fn of(code: &str, direction: &'static str, own: Option<&Catalogue>, shipped: Option<&Catalogue>) -> PageLanguage {
        let (mut words, mut commands) = (BTreeMap::new(), BTreeMap::new());
        let ids = english().messages.keys().map(|id| id.as_str()).filter(|id| is_for_the_page(id));
        for id in ids.take_while(|_| own.is_some() || shipped.is_some()) {
            let shipped = shipped.and_then(|shipped| shipped.wording(id, ""));
            let own = own.filter(|_| !id.starts_with(SERVERS_OWN)).and_then(|own| own.wording(id, ""));
            let shown = own.filter(|own| check_wording(own).is_ok()).or(shipped);
            words.extend(shown.map(|pattern| (id, parts_of(pattern))));
            commands.extend(shipped.filter(|_| id.starts_with(COMMAND)).map(|pattern| (id, parts_of(pattern))));
        }
        PageLanguage { code: code.into(), direction, words, commands }
    }
}

impl Language {
    pub fn for_the_page(&self) -> PageLanguage {
        let direction = if self.is_right_to_left() { "rtl" } else { "ltr" };
        PageLanguage::of(self.code(), direction, self.own.as_deref(), self.translation)
    }
}

/// Gives only the `page-` entries of a builder's catalogue.
pub fn page_entries(source: &str) -> String {
    entries(source).into_iter().map(|(_, entry)| entry).filter(|entry| entry.starts_with(PAGE)).collect()
}
