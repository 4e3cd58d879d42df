//! From what was typed to the words and terms that are compared.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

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

/// After these, `'s` means "is".
const BEFORE_IS: [&str; 10] = ["what", "where", "who", "when", "how", "that", "there", "it", "he", "she"];
const CONTRACTIONS: [(&str, &str); 6] =
    [("n't", "not"), ("'m", "am"), ("'re", "are"), ("'ve", "have"), ("'ll", "will"), ("'d", "would")];

/// Common forms that no ending explains. Sorted.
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
pub fn term(word: &str) -> String {
    if matches!(word, "no" | "never") {
        return NOT.into();
    }
    if is_light(word) || word.ends_with("ss") {
        return word.into();
    }
    let word = IRREGULAR.binary_search_by_key(&word, |(form, _)| form).map_or(word, |found| IRREGULAR[found].1);
    let without = |word, ending, least| str::strip_suffix(word, ending).filter(|stem| stem.chars().count() >= least);
    let stem = ["ing", "ed", "s"].into_iter().find_map(|ending| without(word, ending, 3)).unwrap_or(word);
    match stem.as_bytes() {
        // "Running" meets "run", and "story" meets "stories".
        [_, _, .., a, b] if a == b && b"bgmnpt".contains(b) => stem[..stem.len() - 1].into(),
        [_, _, .., b'y'] => format!("{}i", &stem[..stem.len() - 1]),
        _ => without(stem, "e", 3).unwrap_or(stem).into(),
    }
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
        assert_eq!(["stories", "running", "wolves", "sang"].map(term), ["story", "run", "wolf", "sings"].map(term));
        assert!(LIGHT.is_sorted() && IRREGULAR.is_sorted());
    }
}
