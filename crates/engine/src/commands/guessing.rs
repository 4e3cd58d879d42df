//! For a line that no command has taken: what was plainly meant, or else what to type.

use language::Value;

use super::help::{Suggestion, suggestion_for};
use super::play::moving::names_an_exit;
use super::play::offers::{offers, suggest_doing_something};
use super::rewording::is_a_verb;
use super::table::{TOPICS, any_command};
use crate::actions::chatting::can_chat;
use crate::outcome::{Outcome, Stop};
use crate::runtime::Turn;
use crate::scripts::lua::verbs::suggested_pattern;
use crate::view::at_hand::match_occupant;
use crate::view::corrections::corrected;
use crate::view::pointing::{Pointed, has_words, named_here, pointed_at};
use crate::view::sight::Sight;
use crate::words::{WordSet, first_word};

/// Only so many words of a line are tried as names.
const MOST_WORDS_TRIED: usize = 12;

/// Whether a line starts as `Quill, good morning` does.
pub fn addresses_someone(turn: &Turn, line: &str) -> bool {
    line.split_once(',').is_some_and(|(name, _)| match_occupant(turn, name).one().is_some())
}

/// Gives a line that some command takes, for `Look.`, for `hello`, and for `Quill, good morning`.
pub fn plainly_meant(turn: &Turn, line: &str) -> Option<String> {
    if addresses_someone(turn, line) {
        return Some(format!("@say {line}"));
    }
    let words = turn.bare_name(line);
    if turn.words("words-greeting").has(first_word(&words).0.trim_end_matches(',')) {
        return Some(said_to_only_listener(turn, line).unwrap_or_else(|| format!("@say {line}")));
    }
    let bare = line.trim_matches(['.', '!', '?', '¡', '¿', ' ']);
    let word = first_word(bare).0.to_lowercase();
    let is_known = names_an_exit(turn, bare) || any_command(&word).is_some() || is_a_verb(turn, &word);
    let command = (is_known && !bare.is_empty() && bare.len() < line.len()).then(|| bare.to_string());
    command.or_else(|| said_to_only_listener(turn, line).filter(|_| is_a_question(turn, line)))
}

fn is_a_question(turn: &Turn, line: &str) -> bool {
    let (word, rest) = first_word(line.trim_start_matches('¿'));
    !rest.is_empty() && (line.ends_with('?') || turn.words("words-question").has(word))
}

/// Gives the line that says these words to a monster that chats, if nobody else is here. It answers only to its name.
fn said_to_only_listener(turn: &Turn, line: &str) -> Option<String> {
    let listener = Sight::of(turn, turn.me()).only_other().filter(|other| can_chat(turn, *other))?;
    let name = turn.name_of(listener);
    let is_named = || things_named_in(turn, line).contains(&Pointed::Person(listener));
    turn.play().map(|_| if is_named() { format!("@say {line}") } else { format!("@say {name}, {line}") })
}

/// Gives the things that single words of a line name.
fn things_named_in(turn: &Turn, line: &str) -> Vec<Pointed> {
    let (language, mut things) = (turn.language(), Vec::new());
    let words = line.split(|sign: char| !sign.is_alphanumeric() && sign != '-');
    for word in words.filter(|word| word.len() > 2 && !language.words("words-article").has(word)).take(MOST_WORDS_TRIED)
    {
        let name = corrected(turn, word).unwrap_or_else(|| word.into());
        let is_whole = |thing: &Pointed| {
            matches!(thing, Pointed::Exit(_))
                || !language.is_small_word(word)
                || has_words(&thing.typed_name(turn), word)
        };
        let found = named_here(turn, &name).ok().flatten().filter(is_whole);
        things.extend(found.filter(|found| !things.contains(found)));
    }
    things
}

/// For `lure cat with fish`, this gives `use fish on cat`.
fn use_of_one_on_another(turn: &Turn, things: &[Pointed]) -> Option<Value> {
    let is_held = |thing: &&Pointed| matches!(thing, Pointed::Item(item) if turn.world().carrier_of(turn.world().item(*item).place) == Some(turn.me()));
    let tool = things.iter().rfind(is_held)?;
    let other = things.iter().find(|thing| *thing != tool && thing.subject().is_some())?;
    Some(Value::command(message!("command-use-on", name = tool.typed_name(turn), other = other.typed_name(turn))))
}

/// Says what to type instead. It always stops the line.
pub fn not_understood(turn: &mut Turn, line: &str, word: &str, argument: &str) -> Outcome {
    if let Some(pattern) = suggested_pattern(turn, word) {
        refuse!(message!("not-quite", pattern));
    }
    require!(!turn.words("words-saving").has(word), message!("no-need-to-save"));
    let things = if word.starts_with('@') { Vec::new() } else { things_named_in(turn, line) };
    let argument = corrected(turn, argument).unwrap_or_else(|| argument.into());
    let pointed =
        pointed_at(turn, &argument).ok().flatten().filter(|_| !argument.is_empty()).or(things.first().cloned());
    if is_a_question(turn, line) {
        let has_company = Sight::of(turn, turn.me()).others().next().is_some();
        require!(!has_company, message!("question-for-company", line = text::cut(line, 200)));
        turn.warn(message!("question-for-game"));
        pointed.iter().for_each(|pointed| suggest_doing_something(turn, pointed));
        return Err(Stop::Failed);
    }
    let takes_nothing = |known: &str| any_command(known).is_some_and(|command| command.arguments.is_empty());
    let suggestion = match suggestion_for(turn, TOPICS, word) {
        // Nobody who types `seat myself` means `east myself`.
        Suggestion::Nearest(known) if !argument.is_empty() && takes_nothing(&known) => Suggestion::None,
        suggestion => suggestion,
    };
    let is_unknown = matches!(suggestion, Suggestion::None);
    let is_of_help = |pointed: &Pointed| is_unknown || turn.play().is_some() || !offers(turn, pointed).is_empty();
    let Some(pointed) = pointed.filter(is_of_help) else {
        let word_shown = text::cut(word, 40);
        require!(!is_unknown || turn.play().is_none(), message!("unknown-word-in-game", word = word_shown));
        refuse!(suggestion.sentence(word));
    };
    match suggestion {
        Suggestion::Nearest(_) if turn.play().is_some() && !argument.is_empty() => turn.warn(suggestion.sentence(word)),
        _ => turn.warn(message!("unknown-word", word = text::cut(word, 40))),
    }
    match use_of_one_on_another(turn, &things) {
        Some(command) => turn.hint(message!("could-try", commands = command)),
        None => suggest_doing_something(turn, &pointed),
    }
    Err(Stop::Failed)
}
