//! The table that turns a line as people put it into the English command that it means.
//!
//! A phrase is a line such as `mirar|mira (por) debajo de <thing> = look under <thing>`. Bars part alternatives, brackets
//! hold a word that may be left out, and `...` stands for the rest of the line, if there is any.

use std::ops::Range;

use rustc_hash::{FxHashMap, FxHashSet};
use text::names::without_accents;

use crate::language::Language;
use crate::shipped::english;

const MOST_PHRASES: usize = 1000;
const MOST_PARTS: usize = 12;
const LONGEST_MEANING: usize = 100;
/// One line is tried in this many ways at most, and this many names are looked up for it.
const MOST_TRIES: usize = 5000;
const MOST_LOOKUPS: usize = 40;
const LONGEST_NAME: usize = 6;
const REST: &str = "...";
const SIGNS: [char; 8] = ['.', ',', '!', '?', '¿', '¡', ';', '…'];

/// What the words in a gap of a phrase must be.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Slot {
    Words,
    /// They name something or someone that is here.
    Thing,
    /// They name something that the player has.
    Held,
    Person,
    /// They name an exit or a direction.
    Way,
    /// They are a line that would be understood.
    Command,
}

const SLOTS: [(&str, Slot); 8] = [
    ("<words>", Slot::Words),
    ("<more>", Slot::Words),
    ("<thing>", Slot::Thing),
    ("<other>", Slot::Thing),
    ("<held>", Slot::Held),
    ("<person>", Slot::Person),
    ("<way>", Slot::Way),
    ("<command>", Slot::Command),
];

#[derive(Debug)]
enum Part {
    Word {
        choices: Vec<String>,
        is_optional: bool,
    },
    /// If there are `endings`, as in `<thing:lla|llä>`, the gap's last word has one of them.
    Gap {
        name: &'static str,
        slot: Slot,
        endings: Vec<String>,
    },
    Rest,
}

#[derive(Debug)]
struct Phrase {
    parts: Vec<Part>,
    meaning: String,
}

#[derive(Debug, Default)]
pub struct Phrases {
    all: Vec<Phrase>,
    by_first_word: FxHashMap<String, Vec<usize>>,
    /// These start with a gap or with a word that may be left out.
    open: Vec<usize>,
    words: FxHashSet<String>,
    /// These are the words that start phrases, as they are written.
    verbs: Vec<String>,
}

fn plain(word: &str) -> String {
    without_accents(word.trim_matches(SIGNS)).replace('’', "'")
}

fn part_of(written: &str) -> Result<Part, String> {
    let choices = |words: &str| words.split('|').map(plain).collect::<Vec<_>>();
    let Some(gap) = written.strip_prefix('<') else {
        let optional = written.strip_prefix('(').and_then(|words| words.strip_suffix(')'));
        let choices = choices(optional.unwrap_or(written));
        return match written {
            REST => Ok(Part::Rest),
            _ if choices.iter().any(|word| word.is_empty() || word.contains(['(', ')', '<', '>'])) => {
                Err(format!("{} is neither a word, nor one|of|several, nor (optional)", text::cut(written, 40)))
            }
            _ => Ok(Part::Word { choices, is_optional: optional.is_some() }),
        };
    };
    let (name, endings) = gap.trim_end_matches('>').split_once(':').unwrap_or((gap.trim_end_matches('>'), ""));
    let known = SLOTS.into_iter().find(|(known, _)| known.trim_matches(['<', '>']) == name);
    let endings = if endings.is_empty() { Vec::new() } else { choices(endings) };
    known.map(|(name, slot)| Part::Gap { name, slot, endings }).ok_or_else(|| {
        format!(
            "there is no gap {}; there are {}",
            text::cut(written, 40),
            text::joined(&SLOTS.map(|(name, _)| name), "and")
        )
    })
}

impl Phrases {
    pub fn add(&mut self, line: &str) -> Result<(), String> {
        let line = text::printable(line);
        let (typed, meaning) = line.split_once('=').ok_or("a phrase is what is typed, then =, then what that means")?;
        let (parts, meaning) = (typed.split_whitespace().map(part_of).collect::<Result<Vec<_>, _>>()?, meaning.trim());
        if self.all.len() == MOST_PHRASES || parts.len() > MOST_PARTS || meaning.len() > LONGEST_MEANING {
            return Err(format!(
                "there are {MOST_PHRASES} phrases at most, each of up to {MOST_PARTS} words and with a meaning of up to {LONGEST_MEANING} bytes"
            ));
        }
        if parts.is_empty() || meaning.is_empty() {
            return Err("a phrase needs words on both sides of its =".into());
        }
        let has = |gap: &str| {
            parts.iter().any(|part| {
                matches!(part, Part::Gap { name, .. } if *name == gap) || (gap == REST && matches!(part, Part::Rest))
            })
        };
        let gaps: Vec<&str> = meaning
            .split(' ')
            .map(|word| word.trim_end_matches(','))
            .filter(|word| word.starts_with('<') || *word == REST)
            .collect();
        if let Some(gap) = gaps.iter().enumerate().find(|(index, gap)| !has(gap) || gaps[..*index].contains(gap)) {
            return Err(format!("{} must stand before the = too, and only once after it", text::cut(gap.1, 40)));
        }
        match &parts[0] {
            Part::Word { choices, is_optional: false } => {
                choices
                    .iter()
                    .for_each(|word| self.by_first_word.entry(word.clone()).or_default().push(self.all.len()));
                self.verbs
                    .extend(typed.split_whitespace().take(1).flat_map(|verbs| verbs.split('|')).map(String::from));
            }
            _ => self.open.push(self.all.len()),
        }
        for (index, part) in parts.iter().enumerate() {
            if let Part::Word { choices, is_optional } = part
                && (index > 0 || *is_optional)
            {
                self.words.extend(choices.iter().cloned());
            }
        }
        self.all.push(Phrase { parts, meaning: meaning.into() });
        Ok(())
    }

    /// Whether the word stands inside some phrase. A word that only starts phrases may well be a name too.
    pub fn has_word(&self, word: &str) -> bool {
        self.words.contains(word)
    }
}

pub struct Meaning {
    pub line: String,
    /// These words after the line's first come from the phrase, and not from the player.
    pub added_words: Vec<String>,
}

/// Says what the words in a gap mean, or None if they do not fit it.
type Lookup<'a> = &'a mut dyn FnMut(Slot, &str) -> Option<String>;

struct Matcher<'a> {
    line: &'a str,
    words: Vec<(String, Range<usize>)>,
    lookup: Lookup<'a>,
    looked_up: Vec<(Slot, Range<usize>, Option<String>)>,
    filled: Vec<(&'static str, String)>,
    tries: usize,
}

impl<'a> Matcher<'a> {
    fn new(line: &'a str, lookup: Lookup<'a>) -> Matcher<'a> {
        let word = |word: &str| {
            let start = word.as_ptr().addr() - line.as_ptr().addr();
            (plain(word), start..start + word.len())
        };
        let words = line.split_whitespace().map(word).collect();
        Matcher { line, words, lookup, looked_up: Vec::new(), filled: Vec::new(), tries: 0 }
    }

    fn typed(&self, words: Range<usize>) -> &'a str {
        if words.is_empty() { "" } else { &self.line[self.words[words.start].1.start..self.words[words.end - 1].1.end] }
    }

    fn meaning_by(&mut self, phrases: &Phrases) -> Option<Meaning> {
        let starting = self.words.first().and_then(|(first, _)| phrases.by_first_word.get(first));
        let phrase =
            starting.into_iter().flatten().chain(&phrases.open).map(|index| &phrases.all[*index]).find(|phrase| {
                self.filled.clear();
                self.matches(&phrase.parts, 0)
            })?;
        let fill = |word: &str| {
            let (gap, comma) = word.split_at(word.trim_end_matches(',').len());
            self.filled
                .iter()
                .find(|(name, _)| *name == gap)
                .map_or(word.to_string(), |(_, words)| format!("{words}{comma}"))
        };
        let words = || phrase.meaning.split_whitespace();
        let is_added = |word: &&str| !word.starts_with('<') && *word != REST;
        Some(Meaning {
            line: words().map(fill).collect::<Vec<_>>().join(" ").trim().to_string(),
            added_words: words().skip(1).filter(is_added).map(String::from).collect(),
        })
    }

    /// Whether the parts match the words from `at` on.
    fn matches(&mut self, parts: &[Part], at: usize) -> bool {
        self.tries += 1;
        let Some((part, later)) = parts.split_first().filter(|_| self.tries <= MOST_TRIES) else {
            return parts.is_empty() && at == self.words.len();
        };
        match part {
            Part::Word { choices, is_optional } => {
                let is_next = self.words.get(at).is_some_and(|(word, _)| choices.contains(word));
                (is_next && self.matches(later, at + 1)) || (*is_optional && self.matches(later, at))
            }
            Part::Rest => {
                self.filled.push((REST, self.typed(at..self.words.len()).into()));
                later.is_empty()
            }
            Part::Gap { name, slot, endings } => {
                let longest = if matches!(slot, Slot::Words | Slot::Command) { usize::MAX } else { LONGEST_NAME };
                let last = self.words.len().min(at.saturating_add(longest));
                let first = if later.is_empty() { self.words.len().max(at + 1) } else { at + 1 };
                // The longest name is tried first, so that `iron key` is not read as `iron` and `key`.
                let mut ends: Vec<usize> = (first..=last).take(MOST_TRIES - self.tries).collect();
                if longest == LONGEST_NAME {
                    ends.reverse();
                }
                ends.into_iter().any(|end| {
                    let kept = self.filled.len();
                    let is_ended =
                        endings.is_empty() || endings.iter().any(|ending| self.words[end - 1].0.ends_with(ending));
                    let meant = (is_ended && self.matches(later, end)).then(|| self.meant(*slot, at..end)).flatten();
                    self.filled.truncate(if meant.is_some() { usize::MAX } else { kept });
                    meant.map(|meant| self.filled.push((name, meant))).is_some()
                })
            }
        }
    }

    fn meant(&mut self, slot: Slot, words: Range<usize>) -> Option<String> {
        let typed = self.typed(words.clone());
        if slot == Slot::Words {
            return Some(typed.into());
        }
        if let Some((.., known)) = self.looked_up.iter().find(|known| (known.0, &known.1) == (slot, &words)) {
            return known.clone();
        }
        let found = (self.looked_up.len() < MOST_LOOKUPS).then(|| (self.lookup)(slot, typed.trim_matches(SIGNS)))?;
        self.looked_up.push((slot, words, found.clone()));
        found
    }
}

impl Language {
    /// Gives what a line means by the builder's own phrases.
    pub fn own_meaning_of(&self, line: &str, lookup: Lookup) -> Option<Meaning> {
        let own = self.own.as_ref().filter(|own| !own.phrases.all.is_empty())?;
        Matcher::new(line, &mut |slot, words| lookup(slot, words)).meaning_by(&own.phrases)
    }

    /// Gives what a line means by the shipped phrases. `lookup` says what the words in a gap name here.
    pub fn meaning_of(&self, line: &str, lookup: Lookup) -> Option<String> {
        let mut lookup = |slot, words: &str| lookup(slot, words);
        let mut matcher = Matcher::new(line, &mut lookup);
        let mut shipped = self.translation.into_iter().chain([english()]);
        shipped.find_map(|catalogue| matcher.meaning_by(&catalogue.phrases)).map(|meaning| meaning.line)
    }

    /// Whether some phrase starts with this word that is not one of the English ones.
    pub fn is_translated_verb(&self, word: &str) -> bool {
        let mut translated = self.own.as_deref().into_iter().chain(self.translation).peekable();
        translated.peek().is_some()
            && translated.any(|catalogue| catalogue.phrases.by_first_word.contains_key(&plain(word)))
    }

    /// Whether one of the English phrases starts with this word.
    pub fn is_english_verb(&self, word: &str) -> bool {
        english().phrases.by_first_word.contains_key(word)
    }

    /// Gives the words that start phrases other than the English ones, for suggestions and completion.
    pub fn translated_verbs(&self) -> impl Iterator<Item = &str> {
        let translated = self.own.as_deref().into_iter().chain(self.translation);
        translated.flat_map(|catalogue| &catalogue.phrases.verbs).map(String::as_str)
    }
}
