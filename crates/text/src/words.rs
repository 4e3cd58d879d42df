//! Small helpers for writing messages.

/// The first `limit` characters.
pub fn cut(text: &str, limit: usize) -> &str {
    if text.len() <= limit {
        return text;
    }
    text.char_indices().nth(limit).map_or(text, |(end, _)| &text[..end])
}

pub fn capitalised(text: &str) -> String {
    let mut characters = text.chars();
    let mut result = String::with_capacity(text.len() + 1);
    result.extend(characters.next().into_iter().flat_map(char::to_uppercase));
    result + characters.as_str()
}

/// "1 room", "2 rooms", "3 copies".
pub fn count(number: usize, noun: &str) -> String {
    match noun.strip_suffix('y') {
        _ if number == 1 => format!("1 {noun}"),
        Some(stem) if !stem.ends_with(['a', 'e', 'o']) => format!("{number} {stem}ies"),
        _ => format!("{number} {noun}s"),
    }
}

/// "a, b and c".
pub fn joined(items: &[impl AsRef<str>], conjunction: &str) -> String {
    let items: Vec<&str> = items.iter().map(AsRef::as_ref).collect();
    match items.split_last() {
        None => String::new(),
        Some((only, [])) => only.to_string(),
        Some((last, others)) => format!("{} {conjunction} {last}", others.join(", ")),
    }
}

/// The candidate that `typed` was most likely meant to be, if any is close enough.
pub fn nearest<'a>(typed: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let typed = cut(typed, 40).to_lowercase();
    let length = typed.chars().count();
    let tolerance = (length / 3).clamp(1, 3);
    candidates
        .into_iter()
        .filter(|candidate| candidate.chars().count().abs_diff(length) <= tolerance)
        .map(|candidate| (strsim::osa_distance(&typed, &candidate.to_lowercase()), candidate))
        .filter(|(distance, candidate)| *distance <= tolerance && *distance < candidate.chars().count())
        .min_by_key(|(distance, _)| *distance)
        .map(|(_, candidate)| candidate)
}

/// Gives a size as people say it, such as `340 KB` or `1.5 MB`.
pub fn size_in_words(bytes: usize) -> String {
    match bytes.div_ceil(1024) {
        kilobytes @ ..1000 => format!("{kilobytes} KB"),
        kilobytes => format!("{:.1} MB", kilobytes as f64 / 1024.0).replace(".0 ", " "),
    }
}

/// Whether one letter is wrong, missing or extra, or two have changed places.
pub fn is_one_slip_from(typed: &str, word: &str) -> bool {
    typed.len().abs_diff(word.len()) <= 4 && strsim::osa_distance(typed, word) == 1
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn messages_read_well() {
        assert_eq!(cut("äöå", 2), "äö");
        assert_eq!(capitalised("äiti"), "Äiti");
        assert_eq!([count(1, "key"), count(2, "key"), count(0, "copy")], ["1 key", "2 keys", "0 copies"]);
        assert_eq!(joined(&["a", "b", "c"], "or"), "a, b or c");
    }

    #[test]
    fn only_a_near_miss_is_suggested() {
        assert_eq!(nearest("LOKO", ["link", "look"]), Some("look"));
        assert_eq!(nearest("xyzzy", ["link", "look"]), None);
        assert_eq!(nearest("z", ["n"]), None);
    }
}
