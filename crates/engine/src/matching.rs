//! Matching typed text against names, by the original's rules. MDL goes by these alone.

use language::{Language, Message};

use crate::outcome::{Outcome, Stop};
use crate::words::{after_word, folded};

/// The most names offered in a numbered choice.
pub const CHOICES: usize = 20;
pub const LIST_LIMIT: usize = 100;

pub enum Match<T> {
    None,
    One(T),
    Several(Vec<String>),
}

impl<T> Match<T> {
    /// For places where a name that fits several things counts as no match.
    pub fn one(self) -> Option<T> {
        if let Match::One(found) = self { Some(found) } else { None }
    }

    pub fn is_none(&self) -> bool {
        matches!(self, Match::None)
    }

    pub fn or_else(self, other: impl FnOnce() -> Match<T>) -> Match<T> {
        if self.is_none() { other() } else { self }
    }

    pub fn map<U>(self, change: impl FnOnce(T) -> U) -> Match<U> {
        match self {
            Match::None => Match::None,
            Match::One(found) => Match::One(change(found)),
            Match::Several(choices) => Match::Several(choices),
        }
    }

    /// As [`Match::require`], in play. `missing` is given the typed name as `$name`.
    pub fn or_refuse(self, language: &Language, typed: &str, missing: &Message) -> Outcome<T> {
        let name = after_word(typed, language.words("words-article")).filter(|name| !name.is_empty());
        let name = text::cut(name.unwrap_or(typed), 60).trim();
        match self {
            Match::None if language.words("words-it").has(name) || language.words("words-them").has(name) => {
                Err(refusal!(message!("unclear-pronoun", name)))
            }
            Match::None => Err(refusal!(missing.clone().with("name", name))),
            found => found.require(typed, ""),
        }
    }

    /// `missing` is the English message for no match, with `{}` where the typed name goes.
    pub fn require(self, typed: &str, missing: &str) -> Outcome<T> {
        match self {
            Match::One(found) => Ok(found),
            Match::None if ["it", "them"].contains(&typed.trim()) && missing.contains("{}") => {
                Err(refusal!(message!("unclear-pronoun", name = typed.trim())))
            }
            Match::None => {
                let name =
                    after_word(typed, &["the", "a", "an", "my"]).filter(|name| !name.is_empty()).unwrap_or(typed);
                Err(Stop::refused(missing.replacen("{}", &format!("\"{}\"", text::cut(name, 60)), 1)))
            }
            Match::Several(choices) => Err(Stop::Ambiguous { typed: typed.trim().to_string(), choices }),
        }
    }
}

impl<T> From<Option<T>> for Match<T> {
    fn from(found: Option<T>) -> Match<T> {
        found.map_or(Match::None, Match::One)
    }
}

fn matching<'a, T: PartialEq>(
    typed: &str,
    candidates: impl IntoIterator<Item = (T, &'a str)>,
    fits: impl Fn(&str, &str) -> bool,
) -> Match<T> {
    let typed = folded(typed.trim());
    let mut partial: Vec<(T, &str)> = Vec::new();
    for (candidate, name) in candidates {
        let key = folded(name);
        if key == typed {
            return Match::One(candidate);
        }
        if partial.len() < CHOICES && fits(&key, &typed) && !partial.iter().any(|(seen, _)| *seen == candidate) {
            partial.push((candidate, name));
        }
    }
    match partial.len() {
        0 | 1 => partial.pop().map(|(only, _)| only).into(),
        _ => Match::Several(partial.into_iter().map(|(_, name)| name.to_string()).collect()),
    }
}

/// Whether the name, or a later word of it, starts with `typed`. Both are in lower case.
pub fn has_word_starting(name: &str, typed: &str) -> bool {
    name.starts_with(typed) || name.match_indices(' ').any(|(blank, _)| name[blank + 1..].starts_with(typed))
}

/// Whether each typed word starts a word of the name, in any order.
pub fn has_all_words(name: &str, typed: &str) -> bool {
    let words = || name.split([' ', '-', '/', '(', ')']);
    !typed.is_empty() && typed.split([' ', '-', '/']).all(|part| words().any(|word| word.starts_with(part)))
}

/// The exact name, or else the only one that starts with `typed` or has a later word that does.
pub fn by_words<'a, T: PartialEq>(typed: &str, candidates: impl IntoIterator<Item = (T, &'a str)>) -> Match<T> {
    matching(typed, candidates, has_word_starting)
}

/// The exact name, or else the only one that starts with `typed`.
pub fn by_prefix<'a, T: PartialEq>(typed: &str, candidates: impl IntoIterator<Item = (T, &'a str)>) -> Match<T> {
    matching(typed, candidates, |name, typed| !typed.is_empty() && name.starts_with(typed))
}

/// The one of some keywords that `typed` starts.
pub fn keyword<'a>(typed: &str, keywords: &[&'a str]) -> Option<&'a str> {
    by_prefix(typed, keywords.iter().map(|word| (*word, *word))).one()
}

/// A name list: comma-separated names, `abc*`, or `all`. Gives each selected candidate once, in id order.
pub fn select<T: Copy + Ord>(list: &str, candidates: &[(T, &str)]) -> Outcome<Vec<T>> {
    select_with(
        list,
        || candidates.iter().copied(),
        |item| by_words(item, candidates.iter().copied()).require(item, ""),
    )
}

/// As [`select`], where `one` finds what a name without an asterisk means.
pub fn select_with<'a, T: Ord, All: Iterator<Item = (T, &'a str)>>(
    list: &str,
    all: impl Fn() -> All,
    one: impl Fn(&str) -> Outcome<T>,
) -> Outcome<Vec<T>> {
    let list = if list.trim().eq_ignore_ascii_case("all") { "*" } else { list };
    let mut items: Vec<&str> = list.split(',').map(str::trim).collect();
    items.dedup();
    require!(items.len() <= LIST_LIMIT, message!("list-too-long", most = LIST_LIMIT));
    let mut selected = Vec::new();
    for item in items {
        match item.strip_suffix('*').map(str::to_lowercase) {
            Some(start) => {
                selected.extend(all().filter(|(_, name)| folded(name).starts_with(&start)).map(|(id, _)| id))
            }
            None => selected.push(one(item)?),
        }
    }
    selected.sort();
    selected.dedup();
    Ok(selected)
}
