//! Taking a typed line apart.

use std::borrow::Cow;

use language::{Language, Words};
use world::NAME_LIMIT;

use crate::outcome::Outcome;

/// Phones curl them, each language in its own way.
const QUOTES: [char; 6] = ['"', '“', '”', '„', '«', '»'];

/// Some words that mean the same. They are English ones in the code, or a list of the catalogue.
pub trait WordSet {
    fn has(&self, word: &str) -> bool;
}

impl<const COUNT: usize> WordSet for &[&str; COUNT] {
    fn has(&self, word: &str) -> bool {
        self.iter().any(|known| known.eq_ignore_ascii_case(word))
    }
}

impl WordSet for Words<'_> {
    fn has(&self, word: &str) -> bool {
        Words::has(*self, word)
    }
}

/// Splits off the first word.
pub fn first_word(line: &str) -> (&str, &str) {
    let line = line.trim();
    let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    (word, rest.trim_start())
}

pub fn starts_quoted(line: &str) -> bool {
    line.trim_start().starts_with(QUOTES)
}

/// Splits off a name: one word, or anything in double quotes.
pub fn first_name(line: &str) -> (&str, &str) {
    let quoted = line.trim().strip_prefix(QUOTES).and_then(|rest| rest.split_once(QUOTES));
    quoted.map_or_else(|| first_word(line), |(name, rest)| (name, rest.trim_start()))
}

pub fn unquoted(name: &str) -> &str {
    name.trim().trim_matches(QUOTES).trim()
}

/// A name as [`first_name`] reads it.
pub fn quoted(name: &str) -> String {
    if name.contains(' ') { format!("\"{name}\"") } else { name.to_string() }
}

/// What follows a word at the start of a line, in any case.
pub fn after_word(line: &str, words: impl WordSet) -> Option<&str> {
    let (first, rest) = first_word(line);
    words.has(first).then_some(rest)
}

/// What comes before a word at the end of a line.
pub fn before_word(line: &str, words: impl WordSet) -> Option<&str> {
    let (rest, last) = line.trim().rsplit_once(' ')?;
    words.has(last).then_some(rest.trim_end())
}

/// Each way of cutting a line in two at a blank outside quotes, from the left. Names are short, so 40 are enough.
pub fn cuts(line: &str) -> impl Iterator<Item = (&str, &str)> {
    let mut in_quotes = false;
    let blanks = line.char_indices().filter(move |(_, character)| {
        in_quotes ^= QUOTES.contains(character);
        *character == ' ' && !in_quotes
    });
    blanks.map(|(at, _)| (line[..at].trim(), line[at..].trim())).take(40)
}

/// Each way of reading a line as `LEFT WORD RIGHT`, from the left.
pub fn around_word(line: &str, words: impl WordSet) -> impl Iterator<Item = (&str, &str)> {
    let parts = cuts(line).map(|(left, rest)| (left, first_word(rest)));
    parts.filter(move |(_, (word, right))| !right.is_empty() && words.has(word)).map(|(left, (_, right))| (left, right))
}

pub fn folded(name: &str) -> Cow<'_, str> {
    let name = name.trim_end();
    if name.bytes().any(|byte| byte.is_ascii_uppercase() || !byte.is_ascii()) {
        text::names::folded(name).into()
    } else {
        name.into()
    }
}

/// In lower case, without what plain speech adds to a name: quotes, articles and a final stop.
pub fn bare_name(language: &Language, typed: &str) -> String {
    let typed = text::names::folded(typed).replace(['’', '‘'], "'").replace(QUOTES, " ");
    let words = typed.trim().trim_start_matches(['¿', '¡']).trim_end_matches(['.', '!', '?']).split_whitespace();
    let (articles, please) = (language.words("words-article"), language.words("words-please"));
    words.filter(|word| !articles.has(word) && !please.has(word)).collect::<Vec<_>>().join(" ")
}

/// A name for something new, trimmed. Lists could not address the ones refused here.
pub fn new_name(typed: &str) -> Outcome<String> {
    let name = text::names::composed(unquoted(typed))
        .replace(['’', '‘'], "'")
        .split_whitespace()
        .collect::<Vec<_>>()
        .join(" ");
    require!(text::names::is_visible(&name), "A name cannot be empty.");
    require!(name.chars().count() <= NAME_LIMIT, "A name may have {NAME_LIMIT} characters at most.");
    require!(
        !name.contains([',', '*']) && !name.contains(QUOTES),
        "A name cannot contain a comma, an asterisk or a double quote."
    );
    require!(name != "?" && !name.eq_ignore_ascii_case("all"), "\"{name}\" cannot be used as a name.");
    Ok(name)
}

pub fn is_yes(answer: Option<&str>) -> bool {
    answer.is_some_and(|answer| ["y", "yes"].contains(&answer.trim().to_lowercase().as_str()))
}

/// A menu's key, which is the first letter in lower case, and what follows the first word. The end of input is `q`.
pub fn menu_key(line: Option<&str>) -> (Option<char>, &str) {
    let (word, rest) = first_word(line.unwrap_or("q"));
    (word.chars().next().map(|key| key.to_ascii_lowercase()), rest)
}

/// Reads a length of time such as `30m`, `2 hours` or `7d`, in seconds.
pub fn parse_duration(typed: &str) -> Option<i64> {
    let (number, unit) = typed.split_at(typed.find(|character: char| !character.is_ascii_digit())?);
    let unit = unit.trim().to_lowercase();
    let units = [("seconds", 1), ("minutes", 60), ("mins", 60), ("hours", 3600), ("days", 86_400), ("weeks", 604_800)];
    let (_, seconds) = units.into_iter().find(|(name, _)| !unit.is_empty() && name.starts_with(&unit))?;
    Some(i64::from(number.parse::<u32>().ok()?) * seconds)
}

/// Splits off a count in figures or in words, as in `3 coins` or `two coins`.
pub fn leading_count<'a>(language: &Language, typed: &'a str) -> Option<(u32, &'a str)> {
    let (word, rest) = Some(first_word(typed)).filter(|(_, rest)| !rest.is_empty())?;
    let spelled = language.words("words-number").position(word).map(|place| place as u32 + 1);
    let in_figures = word.bytes().all(|byte| byte.is_ascii_digit()).then(|| word.parse().unwrap_or(u32::MAX));
    Some((in_figures.or(spelled)?, after_word(rest, language.words("words-of")).unwrap_or(rest)))
}

/// Speech in quotes, of which the last may be missing.
pub fn without_outer_quotes(line: &str) -> &str {
    let speech = line.strip_prefix(QUOTES).unwrap_or(line);
    speech.strip_suffix(QUOTES).unwrap_or(speech).trim()
}
