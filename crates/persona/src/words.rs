//! From what was typed to its words. Only what cannot change the meaning is dropped.

use unicode_normalization::UnicodeNormalization;
use unicode_properties::{GeneralCategory, GeneralCategoryGroup, UnicodeGeneralCategory};
use unicode_segmentation::UnicodeSegmentation;

pub const NOT: &str = "not";

/// After these, `'s` means "is".
const BEFORE_IS: [&str; 10] = ["what", "where", "who", "when", "how", "that", "there", "it", "he", "she"];
const CONTRACTIONS: [(&str, &str); 6] =
    [("n't", "not"), ("'m", "am"), ("'re", "are"), ("'ve", "have"), ("'ll", "will"), ("'d", "would")];

const OPERATORS: &str = "+-*/=<>^×÷≤≥≠";
const FACES: [&str; 8] = [":)", ":(", ":-)", ":-(", ";)", ";-)", ":'(", ":/"];

pub fn has_words(text: &str) -> bool {
    text.chars().any(char::is_alphanumeric) || !normalised(text).is_empty()
}

/// The words in lower case with one blank between, without punctuation or contractions. A sum such as `6+2` is one
/// word, and so is each symbol. Two sentences are the same to a personality if this is.
pub fn normalised(text: &str) -> String {
    let folded = folded(text);
    let mut rest = folded.as_str();
    let mut words: Vec<String> = Vec::new();
    while !rest.is_empty() {
        let starts_a_word = !folded[..folded.len() - rest.len()].ends_with(is_in_word);
        let length = if rest.starts_with(' ') {
            1
        } else if rest.starts_with(is_in_word) || (starts_a_word && is_signed_number(rest)) {
            let length = word_length(rest);
            let token = rest[..length].replace(' ', "");
            let (word, expansion) = expanded(token.trim_end_matches('\''));
            words.extend([word.replace('\'', ""), expansion.into()]);
            length
        } else if let Some(face) = FACES.iter().find(|face| is_face(rest, face)) {
            words.push(face.replace('-', ""));
            face.len()
        } else {
            let first = rest.graphemes(true).next().unwrap_or(rest);
            if first.starts_with(is_symbol) || (matches!(first, "*" | "/") && joins_words(&folded, rest)) {
                words.push(first.into());
            }
            first.len()
        };
        rest = &rest[length..];
    }
    words.retain(|word| !word.is_empty());
    words.join(" ")
}

/// One spelling for what looks the same. Compatibility forms of numbers stay, since 2² is not 22.
fn folded(text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    for character in text.chars() {
        match character {
            '’' | '‘' | '´' | '`' | 'ʼ' => plain.push('\''),
            '−' | '–' => plain.push('-'),
            'İ' => plain.push('i'),
            _ if character.is_ascii() => plain.push(character),
            '\u{fe0e}' | '\u{fe0f}' | '\u{ad}' | '\u{200b}' | '\u{200c}' | '\u{2060}' | '\u{feff}' => {}
            _ if character.general_category() == GeneralCategory::OtherNumber => plain.push(character),
            _ => plain.extend(character.nfkd()),
        }
    }
    if plain.is_ascii() { plain.to_ascii_lowercase() } else { plain.to_lowercase().nfc().collect() }
}

pub fn is_mark(character: char) -> bool {
    !character.is_ascii() && character.general_category_group() == GeneralCategoryGroup::Mark
}

fn is_in_word(character: char) -> bool {
    character.is_alphanumeric() || is_mark(character)
}

fn is_symbol(character: char) -> bool {
    matches!(character, '#' | '%' | '&' | '@')
        || (character != '~' && character.general_category_group() == GeneralCategoryGroup::Symbol)
}

fn is_face(text: &str, face: &str) -> bool {
    text.strip_prefix(face).is_some_and(|after| !after.starts_with(|next| is_in_word(next) || next == '/'))
}

fn is_signed_number(text: &str) -> bool {
    text.strip_prefix('-').is_some_and(|number| number.starts_with(char::is_numeric))
}

/// Whether the sign that `rest` starts with stands between two words, as in `x * y` but not in `*waves*`.
fn joins_words(whole: &str, rest: &str) -> bool {
    let (before, after) = (&whole[..whole.len() - rest.len()], &rest[1..]);
    before.ends_with(' ') == after.starts_with(' ')
        && before.trim_end().ends_with(is_in_word)
        && after.trim_start().starts_with(is_in_word)
}

/// In bytes. Takes in what joins numbers, and the signs that end `C++` and `F#`.
fn word_length(text: &str) -> usize {
    let mut length = usize::from(text.starts_with('-'));
    loop {
        let rest = &text[length..];
        length += rest.find(|next| !is_in_word(next) && next != '\'').unwrap_or(rest.len());
        let (word, rest) = text.split_at(length);
        if word.ends_with(char::is_numeric)
            && let Some(joint) = joint_of_numbers(rest)
        {
            length += joint;
            continue;
        }
        let after_signs = rest.trim_start_matches(['+', '#']);
        return if after_signs.starts_with(is_in_word) { length } else { text.len() - after_signs.len() };
    }
}

/// The length of what stands between two numbers of one sum, time or decimal.
fn joint_of_numbers(text: &str) -> Option<usize> {
    let length = text.find(|next| !OPERATORS.contains(next) && !" ().,:".contains(next))?;
    let (joint, after) = text.split_at(length);
    let is_sum = joint.contains(|sign| OPERATORS.contains(sign)) && !joint.contains(['.', ',', ':']);
    (after.starts_with(char::is_numeric) && (is_sum || matches!(joint, "." | "," | ":"))).then_some(length)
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn spelling_is_normalised() {
        assert_eq!(normalised("  What’s the CAFE\u{301}'s  'best'-dish?"), "what is the cafés best dish");
        assert_eq!(normalised("I can't, I won't, they didn't; we'd"), "i can not i will not they did not we would");
        assert_eq!(normalised("Is ６ − 2 = 4, or -4? C++: *sighs* :-("), "is 6-2=4 or -4 c++ sighs :(");
        assert_eq!(normalised("?!"), "");
    }
}
