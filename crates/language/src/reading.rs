//! Reading a catalogue's text, within limits. A faulty entry is reported with its line, and the others are kept.

use std::fmt;

use fluent_syntax::ast::{self, PatternElement};
use fluent_syntax::parser::{ErrorKind, ParserError, parse_runtime};
use text::names::without_accents;

use crate::catalogue::{Catalogue, Entry, GRAMMAR, PHRASES, WORDS, WordList};
use crate::pattern::Pattern;

/// A catalogue has this many bytes at most, which is about three times a whole language.
pub const SIZE_LIMIT: usize = 300_000;
/// The parser calls itself for each brace and bracket, so one entry may have only so many.
const MOST_BRACES: usize = 100;
const MOST_ATTRIBUTES: usize = 20;
const MOST_WORDS: usize = 200;
const LONGEST_WORD: usize = 40;
const NO_BREAK_SPACE: char = '\u{a0}';

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Fault {
    pub line: usize,
    pub cause: String,
}

impl fmt::Display for Fault {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "line {}: {}", self.line, self.cause)
    }
}

/// Fluent's syntax knows only plain blanks. Editors put tabs, and text that is copied from a web page has no-break spaces.
/// Those are kept where they are a part of a wording, as before a French question mark.
fn with_plain_blanks(line: &str) -> String {
    let (line, mut plain) = (line.trim_end().replace('\t', "    "), String::new());
    let mut rest = line.as_str();
    while let Some(start) = rest.find(NO_BREAK_SPACE) {
        let after = rest[start..].trim_start();
        let (before, blanks) = (&rest[..start], &rest[start..rest.len() - after.len()]);
        let is_syntax = before.trim_end().is_empty()
            || before.trim_end().ends_with(['=', '{', ']'])
            || after.starts_with(['=', '}'])
            || after.starts_with("->");
        plain += before;
        plain += &if is_syntax { blanks.replace(NO_BREAK_SPACE, " ") } else { blanks.into() };
        rest = after;
    }
    plain + rest
}

/// Cuts the text into entries, each with the number of its first line. Only an entry starts a line with a letter.
pub fn entries(source: &str) -> Vec<(usize, String)> {
    let mut entries: Vec<(usize, String)> = Vec::new();
    for (number, line) in (1..).zip(text::lines(source.trim_start_matches('\u{feff}'))) {
        if entries.is_empty() || line.starts_with(|first: char| first.is_alphabetic() || first == '-' || first == '#') {
            entries.push((number, String::new()));
        }
        if let Some((_, entry)) =
            entries.last_mut().filter(|_| !line.trim_start().starts_with("# ") && !line.starts_with('#'))
        {
            entry.push_str(&with_plain_blanks(line));
        }
        entries.last_mut().into_iter().for_each(|(_, entry)| entry.push('\n'));
    }
    entries.retain(|(_, entry)| !entry.trim().is_empty());
    entries
}

pub fn read(source: &str) -> (Catalogue, Vec<Fault>) {
    let (mut catalogue, mut faults) = (Catalogue::default(), Vec::new());
    if source.len() > SIZE_LIMIT {
        return (catalogue, vec![Fault { line: 1, cause: format!("a catalogue has {SIZE_LIMIT} bytes at most") }]);
    }
    for (line, entry) in entries(source) {
        faults.extend(add_entry(&mut catalogue, line, &entry).err());
    }
    (catalogue, faults)
}

fn add_entry(catalogue: &mut Catalogue, line: usize, source: &str) -> Result<(), Fault> {
    let fault = |cause: String| Fault { line, cause };
    if source.contains('{') && source.matches(['{', '(']).count() > MOST_BRACES {
        return Err(fault(format!("a message has {MOST_BRACES} braces and brackets at most")));
    }
    // The parser cuts a letter in two when it reports such an escape.
    let is_broken = |(at, _): (usize, &str)| {
        !source.as_bytes()[at + 1..].iter().take(7).take_while(|byte| **byte != b'"').all(u8::is_ascii)
    };
    if source.match_indices('\\').filter(|(at, _)| source[at + 1..].starts_with(['u', 'U'])).any(is_broken) {
        return Err(fault("write the letter itself, and not an escape with \\u".into()));
    }
    let resource = parse_runtime(source).map_err(|(_, errors)| syntax_fault(line, source, &errors[0]))?;
    for entry in &resource.body {
        let (id, value, attributes) = match entry {
            ast::Entry::Message(message) => (message.id.name.to_string(), message.value.as_ref(), &message.attributes),
            ast::Entry::Term(term) => (format!("-{}", term.id.name), Some(&term.value), &term.attributes),
            _ => continue,
        };
        let earlier = catalogue.messages.get(&*id).map(|entry| entry.line);
        if let Some(earlier) = earlier.or(catalogue.lists.get(&*id).map(|list| list.line)) {
            return Err(fault(format!("{id} is on line {earlier} already")));
        }
        if id == PHRASES {
            add_phrases(catalogue, line, source)?;
        } else if id.starts_with(WORDS) || id.starts_with(GRAMMAR) {
            let list = word_list(line, &plain_text(value, attributes).map_err(fault)?).map_err(fault)?;
            catalogue.lists.insert(id.into(), list);
        } else {
            catalogue.messages.insert(id.into(), Entry { line, wordings: wordings(value, attributes).map_err(fault)? });
        }
    }
    Ok(())
}

fn syntax_fault(first_line: usize, source: &str, error: &ParserError) -> Fault {
    let before = &source.as_bytes()[..error.pos.start.min(source.trim_end().len())];
    let cause = match &error.kind {
        ErrorKind::ExpectedToken('=') => "expected a name such as look-dark, then =, then the wording".into(),
        ErrorKind::ExpectedToken('}') => "a { is not closed with }".into(),
        ErrorKind::UnbalancedClosingBrace => "this } has no {; to print one, write { \"}\" }".into(),
        ErrorKind::MissingDefaultVariant => "one of the choices needs a star, as in *[other]".into(),
        ErrorKind::ExpectedCharRange { .. } => {
            "expected a name in the letters a to z; a line that goes on with a message is indented, and does not start with . [ or *".into()
        }
        ErrorKind::ExpectedMessageField { .. } | ErrorKind::ExpectedTermField { .. } => "nothing follows the =".into(),
        other => other.to_string().to_lowercase(),
    };
    Fault {
        line: first_line + before.iter().filter(|byte| **byte == b'\n').count(),
        cause: text::printable(&cause).into(),
    }
}

fn wordings(
    value: Option<&ast::Pattern<&str>>,
    attributes: &[ast::Attribute<&str>],
) -> Result<Vec<(text::CompactString, Pattern)>, String> {
    if attributes.len() > MOST_ATTRIBUTES {
        return Err(format!("a message has {MOST_ATTRIBUTES} attributes at most"));
    }
    let named = attributes.iter().map(|attribute| (attribute.id.name, &attribute.value));
    let all = value.map(|value| ("", value)).into_iter().chain(named);
    all.map(|(name, pattern)| Ok((name.into(), Pattern::of(pattern)?))).collect()
}

fn plain_text(value: Option<&ast::Pattern<&str>>, attributes: &[ast::Attribute<&str>]) -> Result<String, String> {
    let text = |element: &PatternElement<&str>| match element {
        PatternElement::TextElement { value } if attributes.is_empty() => Some(value.to_string()),
        _ => None,
    };
    let text = value.and_then(|value| value.elements.iter().map(text).collect());
    text.ok_or_else(|| "a list has only words, with commas between them".into())
}

fn word_list(line: usize, text: &str) -> Result<WordList, String> {
    let words = text.split([',', '\n']).map(str::trim).filter(|word| !word.is_empty());
    // An underscore is a blank that must not be trimmed.
    let written: Vec<String> = words.map(|word| text::printable(word).replace('_', " ")).collect();
    if written.len() > MOST_WORDS || written.iter().any(|word| word.chars().count() > LONGEST_WORD) {
        return Err(format!("a list has at most {MOST_WORDS} words, of up to {LONGEST_WORD} letters"));
    }
    Ok(WordList { line, plain: written.iter().map(|word| without_accents(word)).collect(), written })
}

/// The phrases are read from the text and not from the syntax tree, which does not know their lines.
fn add_phrases(catalogue: &mut Catalogue, first_line: usize, source: &str) -> Result<(), Fault> {
    let table = source.split_once('=').map_or("", |(_, table)| table);
    for (line, phrase) in (first_line..).zip(table.lines()).filter(|(_, phrase)| !phrase.trim().is_empty()) {
        catalogue.phrases.add(phrase).map_err(|cause| Fault { line, cause })?;
    }
    Ok(())
}
