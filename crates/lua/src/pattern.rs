//! The patterns of `verb`, such as `hang|put {held} [on {self}]`, and matching a typed line against one.

use std::fmt;
use std::ops::Range;

use serde::{Deserialize, Serialize};
use text::diagnostic::suggestion;

use crate::value::{Handle, Value};

const MAX_PATTERN: usize = 200;
const MAX_PARTS: usize = 24;
/// Of ways to divide one line, and of names that the host is asked about.
const MAX_TRIES: usize = 2000;
const MAX_LOOKUPS: usize = 64;
const MAX_NAME_WORDS: usize = 12;
const ARTICLES: [&str; 3] = ["a", "an", "the"];
const NUMBERS: [&str; 13] =
    ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"];
const FINAL_PUNCTUATION: [char; 9] = ['.', '!', '?', ',', ';', '…', '。', '！', '？'];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Placeholder {
    This,
    Held,
    Thing,
    Person,
    Number,
    Text,
}

pub(crate) const PLACEHOLDERS: [(Placeholder, &str, &str); 6] = [
    (Placeholder::This, "self", "This thing, by any of its names. The handler gets no value for it."),
    (Placeholder::Held, "held", "An item in the player's hands."),
    (Placeholder::Thing, "thing", "Any item in reach."),
    (Placeholder::Person, "person", "A player or a monster in the room."),
    (Placeholder::Number, "number", "A number, in digits or as a word up to twelve."),
    (Placeholder::Text, "text", "One or more words, in the case that they were typed, without a leading article."),
];

#[derive(Clone, Debug, PartialEq)]
enum Part {
    /// Any one of these, in lower case.
    Word(Vec<String>),
    Placeholder(Placeholder),
    /// The parts up to this place may be left out.
    Optional {
        end: usize,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Pattern {
    source: String,
    parts: Vec<Part>,
}

impl Pattern {
    pub fn parse(source: &str) -> Result<Pattern, String> {
        if source.chars().count() > MAX_PATTERN {
            return Err(format!("a pattern holds at most {MAX_PATTERN} characters"));
        }
        let spaced =
            text::printable(source).replace('[', " [ ").replace(']', " ] ").replace('{', " {").replace('}', "} ");
        let joined = spaced.split('|').map(str::trim).collect::<Vec<_>>().join("|");
        let (mut parts, mut open) = (Vec::new(), Vec::new());
        for word in joined.split_whitespace() {
            match word {
                "[" => {
                    open.push(parts.len());
                    parts.push(Part::Optional { end: 0 });
                }
                "]" => parts_end(&mut parts, open.pop().ok_or("this pattern has a `]` with no `[`")?),
                _ if word.contains(['{', '}']) => parts.push(Part::Placeholder(placeholder(word)?)),
                _ if word.split('|').any(str::is_empty) => return Err("`|` goes between two words".into()),
                _ => add_word(&mut parts, word),
            }
        }
        let pattern = Pattern { source: text::printable(source).trim().into(), parts };
        if !open.is_empty() {
            Err("this pattern has a `[` with no `]`".into())
        } else if pattern.parts.len() > MAX_PARTS {
            Err(format!("a pattern has at most {MAX_PARTS} parts"))
        } else if pattern.parts.is_empty() {
            Err("this pattern is empty".into())
        } else if pattern.source.starts_with('@') {
            Err("a line that starts with `@` never reaches a verb".into())
        } else {
            Ok(pattern)
        }
    }

    /// Whether `{self}` is in it.
    pub fn names_self(&self) -> bool {
        self.parts.contains(&Part::Placeholder(Placeholder::This))
    }

    /// The words that it starts with, for completion and suggestions.
    pub fn first_words(&self) -> &[String] {
        match self.parts.first() {
            Some(Part::Word(words)) => words,
            _ => &[],
        }
    }

    /// One value for each placeholder but `{self}`, nil for one that was left out.
    ///
    /// `resolve` says which thing some typed words name, for `{self}`, `{held}`, `{thing}` and `{person}`.
    pub fn matches(
        &self,
        line: &str,
        resolve: &mut dyn FnMut(Placeholder, &str) -> Option<Handle>,
    ) -> Option<Vec<Value>> {
        let line = line.trim_end_matches(|last: char| last.is_whitespace() || FINAL_PUNCTUATION.contains(&last));
        // Most lines are for other commands, and the first word shows it.
        let first = plain(line.split_whitespace().next()?);
        if !(self.first_words().is_empty() || self.first_words().contains(&first) || is_article(&first)) {
            return None;
        }
        let word = |text: &str| {
            let start = text.as_ptr().addr() - line.as_ptr().addr();
            Word { plain: plain(text), span: start..start + text.len() }
        };
        let words = line.split_whitespace().map(word).collect();
        let mut matcher =
            Matcher { parts: &self.parts, line, words, resolve, looked_up: Vec::new(), found: Vec::new(), tries: 0 };
        matcher.rest(0, 0).then(|| {
            let given = |(place, part): (usize, &Part)| match part {
                Part::Placeholder(kind) if *kind != Placeholder::This => {
                    let found = matcher.found.iter().find(|(found, _)| *found == place);
                    Some(found.map_or(Value::Nil, |(_, value)| value.clone()))
                }
                _ => None,
            };
            self.parts.iter().enumerate().filter_map(given).collect()
        })
    }
}

fn parts_end(parts: &mut [Part], start: usize) {
    parts[start] = Part::Optional { end: parts.len() };
}

fn add_word(parts: &mut Vec<Part>, word: &str) {
    let words: Vec<String> = word.split('|').map(plain).filter(|word| !word.is_empty()).collect();
    if words.is_empty() {
        return;
    }
    if !parts.is_empty() && words.iter().all(|word| is_article(word)) {
        parts.push(Part::Optional { end: parts.len() + 2 });
    }
    parts.push(Part::Word(words));
}

fn placeholder(word: &str) -> Result<Placeholder, String> {
    let Some(name) = word.strip_prefix('{').and_then(|rest| rest.strip_suffix('}')).filter(|name| !name.contains('|'))
    else {
        return Err(format!("`{word}` is no placeholder: one is a single word in braces, such as {{text}}"));
    };
    let found = PLACEHOLDERS.iter().find(|(_, known, _)| known.eq_ignore_ascii_case(name));
    found.map(|(placeholder, ..)| *placeholder).ok_or_else(|| {
        let known = PLACEHOLDERS.map(|(_, name, _)| format!("{{{name}}}"));
        match suggestion(word, known.iter().map(String::as_str)) {
            none if none.is_empty() => {
                format!("there is no placeholder `{word}`; there are {}", text::joined(&known, "and"))
            }
            nearest => format!("there is no placeholder `{word}`{nearest}"),
        }
    })
}

fn plain(word: &str) -> String {
    word.trim_end_matches(FINAL_PUNCTUATION).to_lowercase().replace('’', "'")
}

fn is_article(word: &str) -> bool {
    ARTICLES.contains(&word)
}

struct Word {
    plain: String,
    span: Range<usize>,
}

struct Matcher<'a> {
    parts: &'a [Part],
    line: &'a str,
    words: Vec<Word>,
    resolve: &'a mut dyn FnMut(Placeholder, &str) -> Option<Handle>,
    looked_up: Vec<(Placeholder, &'a str, Option<Handle>)>,
    /// The values so far, each with the place of its part.
    found: Vec<(usize, Value)>,
    tries: usize,
}

impl<'a> Matcher<'a> {
    /// Whether the parts from `part` on match the words from `word` on.
    fn rest(&mut self, part: usize, word: usize) -> bool {
        self.tries += 1;
        if self.tries > MAX_TRIES {
            return false;
        }
        let after_articles = word + self.words[word..].iter().take_while(|word| is_article(&word.plain)).count();
        match self.parts.get(part) {
            None => word == self.words.len(),
            Some(Part::Optional { end }) => self.rest(part + 1, word) || self.rest(*end, word),
            Some(Part::Word(choices)) => (word..self.words.len().min(after_articles + 1))
                .any(|at| choices.contains(&self.words[at].plain) && self.rest(part + 1, at + 1)),
            // An article is the value only when nothing else is, as in `answer a`.
            Some(Part::Placeholder(kind)) => {
                self.fill(*kind, part, after_articles) || (after_articles > word && self.fill(*kind, part, word))
            }
        }
    }

    /// Gives the placeholder as few words as will let the rest match.
    fn fill(&mut self, kind: Placeholder, part: usize, start: usize) -> bool {
        let most = match kind {
            Placeholder::Text => self.words.len(),
            Placeholder::Number => 1,
            _ => MAX_NAME_WORDS,
        };
        let least = if part + 1 == self.parts.len() { self.words.len().max(start + 1) } else { start + 1 };
        for end in least..=self.words.len().min(start + most) {
            let kept = self.found.len();
            if self.rest(part + 1, end)
                && let Some(value) = self.value(kind, start..end)
            {
                self.found.push((part, value));
                return true;
            }
            self.found.truncate(kept);
        }
        false
    }

    fn value(&mut self, kind: Placeholder, words: Range<usize>) -> Option<Value> {
        let typed: &'a str = &self.line[self.words[words.start].span.start..self.words[words.end - 1].span.end];
        let typed = unquoted(typed.trim_end_matches(','));
        match kind {
            Placeholder::Text => Some(typed.into()),
            Placeholder::Number => {
                let digits = typed.parse().ok().filter(|number: &f64| number.is_finite());
                let word = || NUMBERS.iter().position(|name| name.eq_ignore_ascii_case(typed)).map(|at| at as f64);
                digits.or_else(word).map(Value::Number)
            }
            _ => {
                if let Some((.., known)) = self.looked_up.iter().find(|known| (known.0, known.1) == (kind, typed)) {
                    return known.map(Value::Handle);
                }
                let found = (self.looked_up.len() < MAX_LOOKUPS).then(|| (self.resolve)(kind, typed))?;
                self.looked_up.push((kind, typed, found));
                found.map(Value::Handle)
            }
        }
    }
}

fn unquoted(text: &str) -> &str {
    let inside =
        |(open, close)| text.strip_prefix(open)?.strip_suffix(close).filter(|inner: &&str| !inner.contains(close));
    [('"', '"'), ('“', '”'), ('”', '”'), ('\'', '\''), ('‘', '’')].into_iter().find_map(inside).unwrap_or(text)
}

impl fmt::Display for Pattern {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.source)
    }
}

impl TryFrom<String> for Pattern {
    type Error = String;

    fn try_from(source: String) -> Result<Pattern, String> {
        Pattern::parse(&source)
    }
}

impl From<Pattern> for String {
    fn from(pattern: Pattern) -> String {
        pattern.source
    }
}
