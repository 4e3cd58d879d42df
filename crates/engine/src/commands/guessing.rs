//! For a line that no command has taken: what was plainly meant, or else what to type.

use super::help::{Suggestion, suggestion_for};
use super::play::everyday::everyday_words;
use super::play::moving::names_an_exit;
use super::play::offers::{offers, suggest_offers};
use super::table::{TOPICS, any_command};
use crate::actions::chatting::can_chat;
use crate::outcome::{Outcome, Stop};
use crate::runtime::Turn;
use crate::scripts::lua::verbs::{patterns_starting, suggested_pattern};
use crate::view::at_hand::match_occupant;
use crate::view::pointing::{Pointed, named_here, pointed_at};
use crate::view::sight::Sight;
use crate::words::{after_word, bare_name, before_word, first_word};

const GREETINGS: [&str; 6] = ["hello", "hi", "hey", "thanks", "bye", "goodbye"];
const QUESTION_WORDS: [&str; 8] = ["what", "where", "how", "why", "when", "which", "can", "is"];

/// People put these words before a command. The longer of two comes first.
const OPENINGS: [&str; 22] = [
    "how do i ",
    "how can i ",
    "could i ",
    "keep going ",
    "continue ",
    "just ",
    "quietly ",
    "please ",
    "now ",
    "then ",
    "and ",
    "head ",
    "carefully ",
    "slowly ",
    "quickly ",
    "gently ",
    "let's ",
    "lets ",
    "can i ",
    "try to ",
    "attempt to ",
    "we ",
];

/// Commands, each with the openings of lines that mean it.
const MEANINGS: [(&str, &[&str]); 10] = [
    ("look", &["where am i", "what is this place", "what is here"]),
    (
        "inventory",
        &["what do i have", "what am i carrying", "what am i holding", "items", "bag", "pockets", "belongings"],
    ),
    ("help", &["how do i play", "how to play", "commands", "instructions", "/help"]),
    (
        "hint",
        &[
            "what can i do",
            "what do i do",
            "what should i do",
            "what now",
            "i am stuck",
            "i'm stuck",
            "im stuck",
            "give me a hint",
        ],
    ),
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
    if addresses_someone(turn, line) {
        return Some(format!("@say {line}"));
    }
    if GREETINGS.contains(&first_word(&words).0.trim_end_matches(',')) {
        return Some(said_to_only_listener(turn, line).unwrap_or_else(|| format!("@say {line}")));
    }
    let opens =
        |opening: &&str| words.strip_prefix(*opening).is_some_and(|rest| rest.is_empty() || rest.starts_with(' '));
    if let Some((command, _)) = MEANINGS.iter().find(|(_, openings)| openings.iter().any(opens)) {
        return Some(command.to_string());
    }
    let asked_about = ["what is ", "what's ", "what are "].iter().find_map(|opening| words.strip_prefix(opening));
    if let Some(name) = asked_about.filter(|name| pointed_at(turn, name).is_ok_and(|found| found.is_some())) {
        return Some(format!("look {name}"));
    }
    let bare = line.trim_end_matches(['.', '!']).trim();
    let after_opening = |opening: &&str| {
        bare.get(..opening.len()).filter(|start| start.eq_ignore_ascii_case(opening)).map(|_| &bare[opening.len()..])
    };
    let plainer = OPENINGS
        .iter()
        .find_map(after_opening)
        .or(before_word(bare, &["please"]))
        .unwrap_or(bare)
        .trim_end_matches('?');
    let word = first_word(plainer).0.to_lowercase();
    let is_known = names_an_exit(turn, plainer)
        || any_command(&word).is_some()
        || everyday_words().any(|known| known == word)
        || !patterns_starting(turn, &word).is_empty();
    let command = (is_known && !plainer.is_empty() && plainer.len() < line.len()).then(|| plainer.to_string());
    command.or_else(|| said_to_only_listener(turn, line).filter(|_| line.ends_with('?') && words.contains(' ')))
}

/// Gives the line that says these words to a monster that chats, if nobody else is here. It answers only to its name.
fn said_to_only_listener(turn: &Turn, line: &str) -> Option<String> {
    let mut others = Sight::of(turn, turn.me()).others();
    let listener = others.next().filter(|other| others.next().is_none() && can_chat(turn, *other))?;
    turn.play().map(|_| format!("@say {}, {line}", turn.name_of(listener)))
}

/// Gives the command in a line such as `I want to go north`, whose first word would list the player's belongings.
pub fn wish_in<'a>(turn: &Turn, line: &'a str) -> Option<&'a str> {
    let rest = after_word(line, &["i"]).filter(|_| !turn.rules().classic)?;
    let wish = after_word(rest, &["want", "need", "try", "wish"]).and_then(|rest| after_word(rest, &["to"]));
    wish.or_else(|| after_word(rest, &["will"])).filter(|wish| !wish.is_empty() && after_word(wish, &["i"]).is_none())
}

/// Says what to type instead. It always stops the line.
pub fn not_understood(turn: &mut Turn, line: &str, word: &str, argument: &str) -> Outcome {
    if let Some(pattern) = suggested_pattern(turn, word) {
        refuse!("That is not quite it. Try: {pattern}");
    }
    let has_company = Sight::of(turn, turn.me()).others().next().is_some();
    if !argument.is_empty() && (QUESTION_WORDS.contains(&word) || line.ends_with('?')) {
        require!(!has_company, "To ask those who are here, type: say {}", text::cut(line, 200));
        refuse!("The game cannot answer questions. Type what you do, such as look, or type hint for ideas.");
    }
    require!(!["save", "load", "restore"].contains(&word), "There is no need: all that you do is saved as you do it.");
    let pointed = pointed_at(turn, argument).ok().flatten();
    let suggestion = match suggestion_for(turn, TOPICS, word) {
        // Nobody who types `seat myself` means `east myself`.
        Suggestion::Nearest(known)
            if !argument.is_empty() && any_command(known).is_some_and(|command| command.arguments.is_empty()) =>
        {
            Suggestion::None
        }
        suggestion => suggestion,
    };
    // A name on its own is an attempt to do something with that thing.
    let pointed = pointed.or_else(|| named_here(turn, line).ok().flatten().filter(|_| line.len() > 2));
    let Some(pointed) =
        pointed.filter(|pointed| matches!(suggestion, Suggestion::None) || !offers(turn, pointed).is_empty())
    else {
        let is_lost = matches!(suggestion, Suggestion::None) && turn.play().is_some();
        require!(
            !is_lost,
            "Nothing here answers to \"{}\". Try another verb, such as look or get, or type hint for ideas.",
            text::cut(word, 40)
        );
        return Err(Stop::Refused(suggestion.sentence(word)));
    };
    let name = pointed.in_words(turn);
    turn.warn(format!("Nothing here answers to \"{}\".", text::cut(word, 40)));
    if offers(turn, &pointed).is_empty() {
        let built = !matches!(pointed, Pointed::Mentioned(_));
        let (opening, line) = if built {
            ("You could try: ", format!("look at {name}"))
        } else {
            ("For some ideas, type ", "hint".into())
        };
        turn.suggest(opening, line);
    }
    suggest_offers(turn, &pointed);
    Err(Stop::Failed)
}
