//! What a catalogue's lists say about names: their plurals, their genders, and their inflected forms.

use std::borrow::Cow;

use text::CompactString;
use text::names::{folded, without_accents};

use crate::language::Language;
use crate::message::Noun;

/// Each gender has a list of the articles that show it, and one of the endings that suggest it.
const GENDERS: [(&str, &str, &str); 5] = [
    ("feminine-plural", "grammar-article-feminine-plural", "grammar-ending-feminine-plural"),
    ("masculine-plural", "grammar-article-masculine-plural", "grammar-ending-masculine-plural"),
    ("feminine", "grammar-article-feminine", "grammar-ending-feminine"),
    ("neuter", "grammar-article-neuter", "grammar-ending-neuter"),
    ("masculine", "grammar-article-masculine", "grammar-ending-masculine"),
];
const ARTICLES: [(&str, &str); 4] = [
    ("a", "grammar-article-a"),
    ("an", "grammar-article-an"),
    ("some", "grammar-article-some"),
    ("the", "grammar-article-the"),
];
/// A stem may differ from its name in this many letters at the end, as Finnish `pöydä-` does from `pöytä`.
const CHANGED_LETTERS: usize = 2;

impl Language {
    pub fn puts_noun_first(&self) -> bool {
        self.words("grammar-noun-comes").first() == "first"
    }

    pub fn is_adverb(&self, word: &str) -> bool {
        self.words("grammar-ending-adverb").all().any(|ending| word.len() > ending.len() + 2 && word.ends_with(ending))
    }

    /// Whether two words are one word with different endings.
    pub fn are_forms_of_one_word(&self, one: &str, other: &str) -> bool {
        let (one, other) = (without_accents(one), without_accents(other));
        let endings = || self.words("grammar-ending-inflected").nearest().iter().map(|ending| without_accents(ending));
        let mut stems = endings().filter_map(|ending| other.strip_suffix(&ending)).chain([other.as_str()]);
        one.chars().take(3).eq(other.chars().take(3))
            && (self.inflection_distance(&other, &one).is_some()
                || stems.any(|stem| stem.chars().count() > 3 && self.inflection_distance(&one, stem).is_some()))
    }

    /// Splits a name around its noun, which is the last word in English and the first in Spanish.
    fn around_noun<'a>(&self, name: &'a str) -> (&'a str, &'a str, &'a str) {
        if self.puts_noun_first() {
            let (noun, rest) = name.split_at(name.find(' ').unwrap_or(name.len()));
            return ("", noun, rest);
        }
        let (rest, noun) = name.split_at(name.rfind(' ').map_or(0, |blank| blank + 1));
        (rest, noun, "")
    }

    /// Makes a plural by the first rule that fits. The rule `y>ies` turns a final y into ies.
    pub fn plural_of(&self, name: &str) -> String {
        let (before, noun, after) = self.around_noun(name);
        let rules = self.words("grammar-ending-plural").nearest().iter().filter_map(|rule| rule.split_once('>'));
        let mut plurals = rules.filter_map(|(end, new)| Some([before, noun.strip_suffix(end)?, new, after].concat()));
        plurals.next().unwrap_or_else(|| name.to_string())
    }

    /// Gives the `article` that an object of this name has unless its builder says otherwise.
    pub fn usual_article(&self, name: &str) -> &'static str {
        let name = folded(name);
        let takes_an = self.words("grammar-an-before").nearest().iter().any(|start| name.starts_with(start));
        if takes_an { "an" } else { "a" }
    }

    /// Splits a title that starts with an article into the value of the `article` field that this is, and the rest.
    pub fn split_article<'a>(&self, title: &'a str) -> Option<(&'static str, &'a str)> {
        let (word, rest) = title.split_once(' ').filter(|(word, rest)| word.len() < 6 && !rest.trim().is_empty())?;
        let (article, _) = ARTICLES.into_iter().find(|(_, list)| self.words(list).has(word))?;
        Some((article, rest.trim_start()))
    }

    /// A title's own article comes before the field. One such as "The Book of Hours" is a proper name, and stays whole.
    pub(crate) fn with_article_settled<'a>(&self, noun: &'a Noun) -> Cow<'a, Noun> {
        let is_capitalised = |words: &str| words.starts_with(char::is_uppercase);
        let (article, name) = match (noun.article != "none").then(|| self.split_article(&noun.name)).flatten() {
            Some((_, rest)) if is_capitalised(&noun.name) && is_capitalised(rest) => ("none", noun.name.as_str()),
            Some(own) => own,
            None if noun.article == "usual" => (self.usual_article(&noun.name), noun.name.as_str()),
            None => return Cow::Borrowed(noun),
        };
        let shown = || self.gender_in(name, [noun.name.to_string()].iter());
        let gender = if noun.gender == "none" { shown() } else { noun.gender };
        Cow::Owned(Noun { article, name: name.into(), gender, ..noun.clone() })
    }

    pub(crate) fn gender_by_ending(&self, name: &str) -> &'static str {
        let noun = folded(self.around_noun(name).1);
        let has_ending = |list| self.words(list).nearest().iter().any(|end| noun.ends_with(end));
        GENDERS.into_iter().find(|(.., endings)| has_ending(endings)).map_or("none", |(gender, ..)| gender)
    }

    /// Finds a name's gender from the article that it has in some text. It is for things that have no `gender` field.
    pub fn gender_in<'a>(&self, name: &str, lines: impl Iterator<Item = &'a String>) -> &'static str {
        let Some(first) = name.split(' ').next().filter(|_| !self.is_plain_english()).map(without_accents) else {
            return "none";
        };
        let mut words = lines.flat_map(|line| line.split(|sign: char| !sign.is_alphanumeric()));
        let mut previous = "";
        let gender = words.find_map(|word| {
            let article = std::mem::replace(&mut previous, word);
            let shows = |(_, articles, _): &(_, &str, _)| self.words(articles).has(article);
            (without_accents(word) == first).then(|| GENDERS.into_iter().find(shows))?
        });
        gender.map_or("none", |(gender, ..)| gender)
    }

    /// Says how far a typed word is from being a form of a name's word, where 0 is the name with an ending. It gives None
    /// if it is no form of it.
    pub fn inflection_distance(&self, typed: &str, name: &str) -> Option<usize> {
        let (typed, name) = (without_accents(typed), without_accents(name));
        let changes = self.words("grammar-stem-changes").first() == "yes";
        let endings = self.words("grammar-ending-inflected").nearest().iter().map(|ending| without_accents(ending));
        let distance = |ending: String| {
            let stem = typed.strip_suffix(&ending).filter(|stem| !stem.is_empty())?;
            let shared = stem.chars().zip(name.chars()).take_while(|(one, other)| one == other).count();
            let (of_stem, of_name) = (stem.chars().count() - shared, name.chars().count() - shared);
            let is_near = changes
                && shared >= name.chars().count().clamp(3, 4) - 1
                && of_name <= CHANGED_LETTERS
                && of_stem <= CHANGED_LETTERS + 1;
            (is_near || of_stem + of_name == 0).then_some(of_stem + of_name)
        };
        endings.filter_map(distance).min()
    }

    /// Gives the line that looks at a thing. A tap types it unseen, so it never comes from a builder's catalogue.
    pub fn look_command(&self, name: &str) -> CompactString {
        let word = self.translation.and_then(|translation| translation.lists.get("words-look")?.written.first());
        let mut command = word.map_or(CompactString::const_new("look "), |word| CompactString::from(word) + " ");
        command.push_str(name);
        command
    }
}
