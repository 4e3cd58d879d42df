//! For a line that no command has taken: what was plainly meant, or else what to type.

use super::help::{Suggestion, suggestion_for};
use super::play::moving::names_an_exit;
use super::table::{TOPICS, any_command};
use crate::outcome::Stop;
use crate::runtime::Turn;
use crate::scripts::lua::verbs::suggested_pattern;
use crate::view::at_hand::{match_item, match_occupant};
use crate::view::sight::Sight;
use crate::words::{after_word, bare_name, before_word, first_word};

const GREETINGS: [&str; 6] = ["hello", "hi", "hey", "thanks", "bye", "goodbye"];
const QUESTION_WORDS: [&str; 8] = ["what", "where", "how", "why", "when", "which", "can", "is"];

/// Commands, each with the openings of lines that mean it.
const MEANINGS: [(&str, &[&str]); 9] = [
    ("look", &["where am i", "what is this place", "what is here"]),
    ("inventory", &["what do i have", "what am i carrying", "what am i holding"]),
    ("help", &["what can i do", "what do i do", "what should i do", "how do i play", "commands", "hint", "/help"]),
    ("help building", &["how do i build", "build"]),
    ("@exits", &["where can i go", "which way"]),
    ("name", &["who am i"]),
    ("score", &["stats", "status"]),
    ("quit", &["/quit"]),
    ("who", &["/who"]),
];

/// Whether a line starts as `Quill, good morning` does.
pub fn addresses_someone(turn: &Turn, line: &str) -> bool {
    line.split_once(',').is_some_and(|(name, _)| match_occupant(turn, name).one().is_some())
}

/// For `Look.`, `please go north`, `head north` and `Quill, good morning`. It is a line that some command takes.
pub fn plainly_meant(turn: &Turn, line: &str) -> Option<String> {
    let words = bare_name(line);
    if addresses_someone(turn, line) || GREETINGS.contains(&first_word(&words).0.trim_end_matches(',')) {
        return Some(format!("@say {line}"));
    }
    let opens =
        |opening: &&str| words.strip_prefix(*opening).is_some_and(|rest| rest.is_empty() || rest.starts_with(' '));
    if let Some((command, _)) = MEANINGS.iter().find(|(_, openings)| openings.iter().any(opens)) {
        return Some(command.to_string());
    }
    let bare = line.trim_end_matches(['.', '!']).trim();
    let plainer =
        after_word(bare, &["please", "now", "then", "and", "head"]).or(before_word(bare, &["please"])).unwrap_or(bare);
    let is_known = names_an_exit(turn, plainer) || any_command(&first_word(plainer).0.to_lowercase()).is_some();
    (is_known && !plainer.is_empty() && plainer.len() < line.len()).then(|| plainer.to_string())
}

pub fn not_understood(turn: &Turn, line: &str, word: &str, argument: &str) -> Stop {
    if let Some(pattern) = suggested_pattern(turn, word) {
        return refusal!("That is not quite it. Try: {pattern}");
    }
    if !argument.is_empty() && (QUESTION_WORDS.contains(&word) || line.ends_with('?')) {
        return refusal!("To ask those who are here, type: say {}", text::cut(line, 200));
    }
    if ["save", "load", "restore"].contains(&word) {
        return refusal!("There is no need: all that you do is saved as you do it.");
    }
    let sight = Sight::of(turn, turn.me());
    let thing = (!argument.is_empty()).then(|| match_item(turn, argument, &sight.items()).one()).flatten();
    let suggestion = match suggestion_for(turn, TOPICS, word) {
        // Nobody who types `eat biscuit` means `east biscuit`.
        Suggestion::Nearest(known)
            if !argument.is_empty() && any_command(known).is_some_and(|command| command.arguments.is_empty()) =>
        {
            Suggestion::None
        }
        suggestion => suggestion,
    };
    match (suggestion, thing.map(|item| &turn.world().object_of(item).key)) {
        (Suggestion::None, Some(name)) => {
            refusal!("Nothing here answers to \"{}\". Try: use {name}, or look {name}", text::cut(word, 40))
        }
        (suggestion, _) => Stop::Refused(suggestion.sentence(word)),
    }
}
