//! What the heading of a question sheet's column says about it.

use super::Role;

/// Each list has how a word of the heading starts, in some languages.
#[rustfmt::skip]
mod starts {
    pub const UNUSED: &[&str] = &[
        "note", "explanation", "comment", "feedback", "hint", "time", "point", "score", "topic", "category", "type",
        "level", "difficulty", "image", "source", "reason", "number", "selitys", "huom", "aika", "numero", "förklaring",
        "nummer", "erklärung", "explica",
    ];
    pub const WRONG: &[&str] = &["wrong", "incorrect", "distractor", "väär", "fel", "falsch", "fauss", "mauvais"];
    pub const RIGHT: &[&str] = &["right", "correct", "solution", "key", "oikea", "rätt", "richtig", "bonne", "lösung"];
    pub const ANSWER: &[&str] = &["answer", "vastaus", "svar", "antwort", "réponse", "respuesta"];
    pub const CHOICE: &[&str] = &["option", "choice", "alternativ", "vaihtoehto", "choix", "opción"];
    pub const QUESTION: &[&str] = &["question", "kysymys", "fråga", "frage", "pregunta", "prompt"];
}
const NUMBER_WORDS: [&str; 5] = ["no", "nr", "nro", "num", "id"];
const MOST_WORDS: usize = 4;

/// Returns the words of a heading, without a remark such as "(sec)" or " - max 120 characters".
fn words_of(heading: &str) -> Vec<String> {
    let heading = text::names::folded(heading);
    let main = heading.split('(').next().and_then(|start| start.split(" - ").next()).unwrap_or_default();
    let mut words = Vec::new();
    for word in main.split(|sign: char| !sign.is_alphanumeric()) {
        let (letters, digits) = word.split_at(word.find(|sign: char| sign.is_ascii_digit()).unwrap_or(word.len()));
        words.extend([letters, digits].into_iter().filter(|part| !part.is_empty()).map(String::from));
    }
    words
}

/// Returns the place, counted from 0, that a label such as `B`, `b)` or `2` stands for.
pub(super) fn place_of(label: &str) -> Option<usize> {
    match label.trim_matches(['(', ')', '.', ' ']).to_ascii_lowercase().as_bytes() {
        [letter @ b'a'..=b'h'] => Some(usize::from(letter - b'a')),
        [digit @ b'1'..=b'8'] => Some(usize::from(digit - b'1')),
        _ => None,
    }
}

/// Returns the place that a heading such as "Option B" gives its column.
pub(super) fn place_in(heading: &str) -> Option<usize> {
    place_of(words_of(heading).last()?)
}

/// Returns None for a heading that is not known.
pub(super) fn role_of(heading: &str) -> Option<Role> {
    let words = words_of(heading);
    let has = |starts: &[&str]| words.iter().any(|word| starts.iter().any(|start| word.starts_with(start)));
    let is_labelled = place_in(heading).is_some();
    if words.len() > MOST_WORDS || heading.ends_with('?') {
        None
    } else if has(starts::WRONG) && !has(starts::UNUSED) {
        Some(Role::Wrong)
    } else if has(starts::RIGHT) && (!has(starts::UNUSED) || words.iter().any(|word| word == "number")) {
        Some(Role::Right)
    } else if has(starts::UNUSED) || heading.contains('#') || words.iter().any(|word| NUMBER_WORDS.contains(&&**word)) {
        Some(Role::Skip)
    } else if has(starts::CHOICE) || (is_labelled && (has(starts::ANSWER) || words.len() == 1)) {
        Some(Role::Choice)
    } else if has(starts::ANSWER) {
        Some(Role::Right)
    } else {
        has(starts::QUESTION).then_some(Role::Question)
    }
}
