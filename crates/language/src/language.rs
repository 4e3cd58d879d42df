//! The language of one place: a builder's catalogue, a shipped one and English, each falling back to the next.

use std::sync::{Arc, LazyLock, Mutex, PoisonError, Weak};

use intl_pluralrules::{PluralCategory, PluralRuleType, PluralRules};
use rustc_hash::FxHashMap;
use text::names::without_accents;
use text::{Block, CompactString, Line, Style};
use unic_langid::{CharacterDirection, LanguageIdentifier};

use crate::catalogue::{Catalogue, HELP, WORDS, WordList};
use crate::message::{Message, Noun, Value};
use crate::reading::read;
use crate::rendering::{render, render_help};
use crate::shipped::{english, shipped};

/// Builders' catalogues of this many bytes between them are kept prepared.
const BYTES_KEPT: usize = 20_000_000;

#[derive(Clone, Debug)]
pub struct Language {
    code: CompactString,
    pub(crate) own: Option<Arc<Catalogue>>,
    /// This is None for English, and for a language that is not shipped.
    pub(crate) translation: Option<&'static Catalogue>,
}

/// Two are the same if they have one code, and the very same catalogue of a builder's or none.
impl PartialEq for Language {
    fn eq(&self, other: &Language) -> bool {
        self.code == other.code && self.own.as_ref().map(Arc::as_ptr) == other.own.as_ref().map(Arc::as_ptr)
    }
}

/// Gives a language's code in its usual form, such as `fi` or `pt-BR`, or None if it is not one.
pub fn language_code(typed: &str) -> Option<String> {
    let code = Some(typed.trim()).filter(|typed| typed.len() <= 20)?.parse::<LanguageIdentifier>().ok()?;
    (code.language.as_str().len() <= 3 && !code.language.is_empty()).then(|| code.to_string())
}

/// All copies of a record share its text, so the plays of one game share one prepared catalogue.
fn prepared(source: &Arc<str>) -> Arc<Catalogue> {
    type ByAddress = FxHashMap<usize, (Weak<str>, usize, Arc<Catalogue>)>;
    static PREPARED: LazyLock<Mutex<ByAddress>> = LazyLock::new(Mutex::default);
    let (mut prepared, address) = (PREPARED.lock().unwrap_or_else(PoisonError::into_inner), source.as_ptr().addr());
    if let Some((_, _, catalogue)) = prepared.get(&address) {
        return catalogue.clone();
    }
    prepared.retain(|_, (source, ..)| source.strong_count() > 0);
    if prepared.values().map(|(_, bytes, _)| bytes).sum::<usize>() > BYTES_KEPT {
        prepared.clear();
    }
    let catalogue = Arc::new(read(source).0);
    // The weak reference keeps the address from being used for another text.
    prepared.insert(address, (Arc::downgrade(source), source.len(), catalogue.clone()));
    catalogue
}

impl Language {
    pub const ENGLISH: Language = Language { code: CompactString::const_new("en"), own: None, translation: None };

    /// `messages` is a builder's catalogue. Any entry of it that cannot be read is passed over.
    #[inline]
    pub fn new(code: &str, messages: Option<&Arc<str>>) -> Language {
        if code == "en" && messages.is_none() {
            return Language::ENGLISH;
        }
        let translation = shipped(code).filter(|catalogue| !std::ptr::eq(*catalogue, english()));
        Language { code: code.into(), own: messages.map(prepared), translation }
    }

    /// Gives the same language as it is shipped, without anything of a builder's.
    pub fn as_shipped(&self) -> Language {
        Language { own: None, code: self.code.clone(), translation: self.translation }
    }

    pub fn code(&self) -> &str {
        &self.code
    }

    pub fn has_own(&self) -> bool {
        self.own.is_some()
    }

    /// Whether it has no words but the English ones.
    pub fn is_plain_english(&self) -> bool {
        self.own.is_none() && self.translation.is_none()
    }

    pub fn is_right_to_left(&self) -> bool {
        self.code.parse::<LanguageIdentifier>().is_ok_and(|code| code.character_direction() == CharacterDirection::RTL)
    }

    pub(crate) fn catalogues(&self) -> impl Iterator<Item = &Catalogue> {
        self.own.as_deref().into_iter().chain(self.translation).chain([english()])
    }

    /// Gives the name by which Unicode's plural rules know a number, such as `one` or `few`.
    pub(crate) fn plural_category(&self, number: i64) -> &'static str {
        let rules = || {
            let code = self.code.split('-').next()?.parse::<LanguageIdentifier>().ok()?;
            PluralRules::create(code, PluralRuleType::CARDINAL).ok()?.select(number.unsigned_abs()).ok()
        };
        match Some(()).filter(|()| self.code != "en").and_then(|()| rules()) {
            Some(PluralCategory::ZERO) => "zero",
            Some(PluralCategory::ONE) => "one",
            Some(PluralCategory::TWO) => "two",
            Some(PluralCategory::FEW) => "few",
            Some(PluralCategory::MANY) => "many",
            None if number == 1 => "one",
            Some(PluralCategory::OTHER) | None => "other",
        }
    }

    /// Whether some catalogue has this wording. Not every message has every attribute.
    pub fn has(&self, id: &str, attribute: &str) -> bool {
        self.catalogues().any(|catalogue| catalogue.wording(id, attribute).is_some())
    }

    /// Gives a part of the help for a command or a topic, if that has been translated.
    pub fn help_for(&self, name: &str, attribute: &str) -> Option<String> {
        let id = Some(()).filter(|()| !self.is_plain_english()).map(|()| format!("{HELP}{name}"))?;
        self.has(&id, attribute).then(|| render_help(self, &id, attribute).text())
    }

    /// Puts a sentence into words. What has no style of its own gets `style`.
    pub fn styled(&self, style: Style, sentence: impl Into<Value>) -> Line {
        render(self, &sentence.into(), None, style, true)
    }

    pub fn line(&self, sentence: impl Into<Value>) -> Line {
        self.styled(Style::Plain, sentence)
    }

    pub fn text(&self, sentence: impl Into<Value>) -> String {
        self.line(sentence).text()
    }

    /// As [`Language::text`], for words that do not begin a sentence, and so get no capital.
    pub fn fragment(&self, words: impl Into<Value>) -> String {
        render(self, &words.into(), None, Style::Plain, false).text()
    }

    /// Gives a noun in the form of a term, such as `-the`, with no capital added.
    pub fn form(&self, term: &str, noun: Noun) -> String {
        render(self, &noun.into(), Some(term), Style::Plain, false).text()
    }

    /// Gives a list of words, such as `words-all`. Every catalogue adds to it, so the English ones work everywhere.
    pub fn words(&self, list: &str) -> Words<'_> {
        debug_assert!(english().lists.contains_key(list), "there is no list called {list}");
        let catalogues = [self.own.as_deref(), self.translation, Some(english())];
        Words(catalogues.map(|catalogue| catalogue?.lists.get(list)))
    }

    /// Whether a word is in any list or phrase, and so is a part of the language and not of some name.
    pub fn is_small_word(&self, word: &str) -> bool {
        let word = without_accents(word);
        self.catalogues().any(|catalogue| {
            let mut lists = catalogue.lists.iter().filter(|(id, _)| id.starts_with(WORDS));
            catalogue.phrases.has_word(&word) || lists.any(|(_, list)| list.plain.contains(&word))
        })
    }
}

#[derive(Clone, Copy)]
pub struct Words<'a>([Option<&'a WordList>; 3]);

impl<'a> Words<'a> {
    /// Letter case and accents make no difference.
    pub fn has(self, word: &str) -> bool {
        let has = |word: &str| self.0.into_iter().flatten().any(|list| list.plain.contains(word));
        if word.bytes().any(|byte| byte.is_ascii_uppercase() || !byte.is_ascii()) {
            has(&without_accents(word))
        } else {
            has(word)
        }
    }

    /// Gives the words of the nearest catalogue that has this list. They are the ones to show.
    pub fn nearest(self) -> &'a [String] {
        self.0.into_iter().flatten().next().map_or(&[], |list| &list.written)
    }

    pub fn all(self) -> impl Iterator<Item = &'a str> {
        self.0.into_iter().flatten().flat_map(|list| &list.written).map(String::as_str)
    }

    pub fn first(self) -> &'a str {
        self.nearest().first().map_or("", String::as_str)
    }

    /// Gives the word's place in its list, from 0.
    pub fn position(self, word: &str) -> Option<usize> {
        let word = Some(word).filter(|word| self.has(word)).map(without_accents)?;
        self.0
            .into_iter()
            .flatten()
            .find_map(|list| list.written.iter().position(|known| without_accents(known) == word))
    }

    /// Whether the word is in the list, and is not one of the English ones.
    pub fn has_translated(self, word: &str) -> bool {
        self.has(word) && !Words([None, None, self.0[2]]).has(word)
    }
}

/// Something that can be told: a message, or what is in words already.
pub trait Wordable {
    fn worded(self, language: impl FnOnce() -> Language) -> Block;
}

impl Wordable for Message {
    fn worded(self, language: impl FnOnce() -> Language) -> Block {
        language().line(self).into()
    }
}

impl Wordable for Value {
    fn worded(self, language: impl FnOnce() -> Language) -> Block {
        language().line(self).into()
    }
}

impl<T: Into<Block>> Wordable for T {
    fn worded(self, _: impl FnOnce() -> Language) -> Block {
        self.into()
    }
}
