//! From normalised words to the terms that are compared, which are looser: "Cafés" meets "cafe".

use std::sync::LazyLock;

use rust_stemmers::{Algorithm, Stemmer};
use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;

use crate::words::{NOT, is_mark};

/// Words that say little about the subject. Sorted, for a binary search.
#[rustfmt::skip]
const LIGHT: &[&str] = &[
    "a", "about", "actually", "again", "all", "also", "am", "an", "and", "any", "anybody", "anyone", "anything",
    "anyway", "anywhere", "are", "around", "at", "be", "been", "but", "by", "can", "could", "did", "do", "does", "ever",
    "for", "from", "get", "give", "go", "going", "got", "had", "has", "have", "he", "her", "here", "him", "his", "hmm",
    "how", "i", "if", "in", "into", "is", "it", "its", "just", "kindly", "know", "let", "like", "may", "maybe", "me",
    "might", "more", "much", "must", "my", "need", "now", "of", "oh", "on", "or", "our", "perhaps", "please", "pls",
    "quite", "rather", "really", "shall", "she", "should", "so", "some", "somebody", "someone", "something",
    "somewhere", "tell", "than", "that", "the", "their", "them", "then", "there", "these", "they", "this", "those",
    "to", "too", "uh", "um", "up", "us", "very", "want", "was", "we", "were", "what", "when", "where", "which", "who",
    "why", "will", "with", "would", "you", "your",
];

/// The light words of Chinese, Japanese and Thai, each before any that it starts with.
#[rustfmt::skip]
const LIGHT_UNSPACED: &[&str] = &[
    "请问", "請問", "请", "請", "哪里", "哪裡", "哪儿", "什么", "什麼", "怎么", "怎麼", "吗", "嗎", "呢", "吧", "啊", "的", "了",
    "是", "在", "你", "您", "我", "すみません", "ください", "ですか", "です", "ますか", "ます", "どこ", "を", "ครับ", "ค่ะ",
];
const NEGATIONS_UNSPACED: [&str; 5] = ["不", "没", "沒", "ません", "ไม่"];

/// Common forms that no stemmer explains. Sorted.
#[rustfmt::skip]
const IRREGULAR: &[(&str, &str)] = &[
    ("ate", "eat"), ("began", "begin"), ("bought", "buy"), ("broke", "break"), ("broken", "break"),
    ("brought", "bring"), ("built", "build"), ("came", "come"), ("caught", "catch"), ("children", "child"),
    ("drank", "drink"), ("drove", "drive"), ("eaten", "eat"), ("feet", "foot"), ("felt", "feel"), ("flew", "fly"),
    ("forgot", "forget"), ("fought", "fight"), ("found", "find"), ("grew", "grow"), ("heard", "hear"), ("held", "hold"),
    ("hid", "hide"), ("hidden", "hide"), ("kept", "keep"), ("knives", "knife"), ("lost", "lose"), ("made", "make"),
    ("meant", "mean"), ("men", "man"), ("met", "meet"), ("mice", "mouse"), ("paid", "pay"), ("ran", "run"),
    ("rode", "ride"), ("said", "say"), ("sang", "sing"), ("sat", "sit"), ("saw", "see"), ("seen", "see"),
    ("sent", "send"), ("slept", "sleep"), ("sold", "sell"), ("spoke", "speak"), ("stole", "steal"), ("stolen", "steal"),
    ("stood", "stand"), ("taken", "take"), ("taught", "teach"), ("teeth", "tooth"), ("thieves", "thief"),
    ("thought", "think"), ("took", "take"), ("wives", "wife"), ("woke", "wake"), ("wolves", "wolf"), ("women", "woman"),
    ("wrote", "write"),
];

static ENGLISH: LazyLock<Stemmer> = LazyLock::new(|| Stemmer::create(Algorithm::English));

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Term {
    /// The word without its accents, which a typo is measured against.
    pub spelling: String,
    pub stem: String,
}

impl Term {
    fn of_word(word: &str) -> Term {
        let spelling = without_accents(word);
        let stem = match spelling.as_str() {
            "no" | "never" => NOT.into(),
            word if is_light(word) || !word.bytes().all(|byte| byte.is_ascii_lowercase()) => word.into(),
            word => {
                let base = IRREGULAR.binary_search_by_key(&word, |(form, _)| form).map_or(word, |at| IRREGULAR[at].1);
                ENGLISH.stem(base).into_owned()
            }
        };
        Term { spelling, stem }
    }

    fn exactly(stem: &str) -> Term {
        Term { spelling: stem.into(), stem: stem.into() }
    }

    /// Only in an alphabet is one wrong letter a small part of a word: कल and कुल are different words.
    pub fn may_be_mistyped(&self) -> bool {
        // Short words of an inflected language lie close together, as мой and мои do.
        let is_long_enough = self.spelling.is_ascii() || self.spelling.chars().count() >= 5;
        is_long_enough
            && !is_light(&self.spelling)
            && self.spelling.chars().all(|letter| letter.is_alphabetic() && letter < '\u{590}')
    }
}

/// In the order of the sentence, with repeats.
pub fn terms(normalised: &str) -> Vec<Term> {
    let mut terms = Vec::new();
    for mut word in normalised.split_whitespace() {
        while !word.is_empty() {
            let unspaced = word.starts_with(is_unspaced);
            let end = word.find(|next| is_unspaced(next) != unspaced && !is_mark(next)).unwrap_or(word.len());
            let (part, rest) = word.split_at(end.max(word.chars().next().map_or(0, char::len_utf8)));
            if unspaced {
                add_unspaced(part, &mut terms);
            } else {
                terms.push(Term::of_word(part));
            }
            word = rest;
        }
    }
    terms
}

/// Symbols and emoji are light, so that a smile added to a sentence does not hide it.
pub fn is_light(stem: &str) -> bool {
    LIGHT.binary_search(&stem).is_ok() || is_sign(stem) || (!stem.is_ascii() && LIGHT_UNSPACED.contains(&stem))
}

pub fn is_sign(stem: &str) -> bool {
    !stem.contains(char::is_alphanumeric)
}

/// Numbers, sums, symbols and names such as `c++`. With another in its place a sentence means something else.
pub fn is_literal(stem: &str) -> bool {
    stem.contains(|character: char| character.is_numeric() || !(character.is_alphabetic() || is_mark(character)))
}

/// The words that `from` or `to` leads, each with whether it is `to`.
pub fn directions(terms: &[Term]) -> impl Iterator<Item = (&str, bool)> {
    let mut leader = None;
    terms.iter().filter_map(move |term| {
        match term.stem.as_str() {
            "from" => leader = Some(false),
            "to" | "into" => leader = Some(true),
            stem if !is_light(stem) => return leader.take().map(|is_to| (stem, is_to)),
            _ => {}
        }
        None
    })
}

/// Thai, Lao, Burmese, Khmer, kana and Chinese characters.
fn is_unspaced(character: char) -> bool {
    matches!(character, '\u{e00}'..='\u{eff}' | '\u{1000}'..='\u{109f}' | '\u{1780}'..='\u{17ff}'
        | '\u{3005}' | '\u{3040}'..='\u{30ff}' | '\u{3400}'..='\u{9fff}' | '\u{20000}'..='\u{323af}')
}

/// With no blanks to show the words, each two neighbouring characters are a term.
fn add_unspaced(mut text: &str, terms: &mut Vec<Term>) {
    let mut run: Vec<&str> = Vec::new();
    let end_run = |run: &mut Vec<&str>, terms: &mut Vec<Term>| {
        terms.extend(run.windows(run.len().clamp(1, 2)).map(|pair| Term::exactly(&pair.concat())));
        run.clear();
    };
    while let Some(first) = text.graphemes(true).next() {
        let small = LIGHT_UNSPACED.iter().chain(&NEGATIONS_UNSPACED).find(|word| text.starts_with(**word));
        match small {
            Some(word) => {
                end_run(&mut run, terms);
                terms.push(Term::exactly(if NEGATIONS_UNSPACED.contains(word) { NOT } else { word }));
            }
            None => run.push(first),
        }
        text = &text[small.unwrap_or(&first).len()..];
    }
    end_run(&mut run, terms);
}

/// People leave out the accents of Latin and Greek and the vowel points of Hebrew and Arabic. Other marks are letters.
fn without_accents(word: &str) -> String {
    if word.is_ascii() {
        return word.into();
    }
    let mut is_optional = false;
    let kept = word.nfd().filter(|character| {
        if !is_mark(*character) {
            is_optional = matches!(character, 'a'..'\u{400}' | '\u{590}'..'\u{700}');
        }
        !(is_optional && is_mark(*character))
    });
    kept.nfc().collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn stems(words: &str) -> Vec<String> {
        terms(words).into_iter().map(|term| term.stem).collect()
    }

    #[test]
    fn forms_of_one_word_meet() {
        assert_eq!(
            stems("horses stories running wolves sang cafés never"),
            stems("horse story run wolf sings cafe no")
        );
        assert!(LIGHT.is_sorted() && IRREGULAR.is_sorted());
    }

    #[test]
    fn writing_without_blanks_is_taken_in_pairs() {
        assert_eq!(stems("请问3号图书馆在哪里"), ["请问", "3", "号图", "图书", "书馆", "在", "哪里"]);
    }
}
