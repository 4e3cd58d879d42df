//! From what was typed to the words and terms that are compared.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// Words that say little about the subject. Sorted, for a binary search.
#[rustfmt::skip]
const LIGHT: &[&str] = &[
    "a", "about", "again", "all", "also", "am", "an", "and", "any", "anyone", "anything", "are", "around", "at", "be",
    "been", "but", "by", "can", "could", "did", "do", "does", "for", "from", "get", "give", "go", "going", "got", "had",
    "has", "have", "he", "her", "here", "him", "his", "how", "i", "if", "in", "into", "is", "it", "its", "just", "know",
    "let", "like", "may", "me", "might", "more", "much", "must", "my", "need", "now", "of", "on", "or", "our", "please",
    "really", "shall", "she", "should", "so", "some", "someone", "something", "somewhere", "tell", "than", "that",
    "the", "their", "them", "then", "there", "these", "they", "this", "those", "to", "too", "up", "us", "very", "want",
    "was", "we", "were", "what", "when", "where", "which", "who", "why", "will", "with", "would", "you", "your",
];

/// After these, `'s` means "is".
const BEFORE_IS: [&str; 10] = ["what", "where", "who", "when", "how", "that", "there", "it", "he", "she"];
const CONTRACTIONS: [(&str, &str); 6] =
    [("n't", "not"), ("'m", "am"), ("'re", "are"), ("'ve", "have"), ("'ll", "will"), ("'d", "would")];

pub const NOT: &str = "not";

pub fn is_light(word: &str) -> bool {
    LIGHT.binary_search(&word).is_ok()
}

fn folded(text: &str) -> impl Iterator<Item = char> {
    let straight = text.chars().map(|character| if matches!(character, '’' | '´' | '`') { '\'' } else { character });
    straight.nfkd().filter(|character| !is_combining_mark(*character)).flat_map(char::to_lowercase)
}

pub fn has_words(text: &str) -> bool {
    folded(text).any(char::is_alphanumeric)
}

/// The words in lower case with one blank between, without accents, punctuation or contractions. Two sentences are
/// the same to a personality if this is.
pub fn normalised(text: &str) -> String {
    let folded: String = folded(text).collect();
    let mut words = Vec::new();
    for token in folded.split(|character: char| !character.is_alphanumeric() && character != '\'') {
        let (word, expansion) = expanded(token.trim_matches('\''));
        words.extend([word.replace('\'', ""), expansion.into()]);
    }
    words.retain(|word| !word.is_empty());
    words.join(" ")
}

fn expanded(token: &str) -> (&str, &str) {
    match (token, token.strip_suffix("'s")) {
        ("can't" | "cannot", _) => ("can", NOT),
        ("won't", _) => ("will", NOT),
        (_, Some(subject)) if BEFORE_IS.contains(&subject) => (subject, "is"),
        _ => {
            let split = |(ending, meaning): &(&str, &'static str)| Some((token.strip_suffix(ending)?, *meaning));
            CONTRACTIONS.iter().find_map(split).unwrap_or((token, ""))
        }
    }
}

/// The word without its ending, so that "horses" meets "horse".
pub fn term(word: &str) -> &str {
    if matches!(word, "no" | "never") {
        return NOT;
    }
    if is_light(word) || word.ends_with("ss") {
        return word;
    }
    let without = |word, ending| str::strip_suffix(word, ending).filter(|stem| stem.chars().count() >= 3);
    let stem = ["ing", "ed", "s"].into_iter().find_map(|ending| without(word, ending)).unwrap_or(word);
    without(stem, "e").unwrap_or(stem)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn spelling_is_normalised() {
        assert_eq!(normalised("  What’s the CAFÉ's  'best'-dish?"), "what is the cafes best dish");
        assert_eq!(normalised("I can't, I won't, they didn't; we'd"), "i can not i will not they did not we would");
        assert_eq!(normalised("?!"), "");
    }

    #[test]
    fn endings_go() {
        let terms = ["horses", "horse", "singing", "sing", "glass", "bed", "never", "does", "ale"].map(term);
        assert_eq!(terms, ["hors", "hors", "sing", "sing", "glass", "bed", "not", "does", "ale"]);
        assert!(LIGHT.is_sorted());
    }
}
