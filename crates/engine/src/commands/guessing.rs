//! For a line that no command has taken: what was plainly meant, or else what to type.

use language::Value;

use super::help::{Suggestion, suggestion_for};
use super::play::looking::look_at_pointed;
use super::play::moving::names_an_exit;
use super::play::offers::{offers, suggest_doing_something, suggest_ideas, suggest_offers};
use super::play::suggestions::{one_with_another, suggest_for_words, things_named_in};
use super::rewording::{has_a_meaning, is_understood};
use super::table::{TOPICS, any_command, is_play};
use crate::actions::chatting::can_chat;
use crate::outcome::{Outcome, Stop};
use crate::runtime::Turn;
use crate::scripts::lua::verbs::suggested_pattern;
use crate::view::at_hand::match_occupant;
use crate::view::corrections::{corrected, is_swapped};
use crate::view::pointing::{Pointed, named_here, pointed_at};
use crate::view::sight::Sight;
use crate::words::{WordSet, before_word, cuts, first_word};

/// A command is looked for after this many words at most.
const MOST_WORDS_PASSED: usize = 4;
const LONGEST_SUGGESTED: usize = 80;

/// Whether a line starts as `Quill, good morning` does.
pub fn addresses_someone(turn: &Turn, line: &str) -> bool {
    line.split_once(',').is_some_and(|(name, _)| match_occupant(turn, name).one().is_some())
}

/// Gives a line that some command takes, for `Look.`, for `hello`, and for `Quill, good morning`.
pub fn plainly_meant(turn: &Turn, line: &str) -> Option<String> {
    if addresses_someone(turn, line) {
        return Some(format!("@say {line}"));
    }
    if turn.words("words-greeting").has(first_word(line).0.trim_matches(|sign: char| !sign.is_alphabetic())) {
        return Some(said_to_only_listener(turn, line).unwrap_or_else(|| format!("@say {line}")));
    }
    let bare = line.trim_matches(['.', '!', '?', '¡', '¿', ' ']);
    let word = first_word(bare).0.to_lowercase();
    let is_known = names_an_exit(turn, bare) || any_command(&word).is_some() || has_a_meaning(turn, bare);
    let command = (is_known && !bare.is_empty() && bare.len() < line.len()).then(|| bare.to_string());
    let question = || said_to_only_listener(turn, line).filter(|_| is_a_question(turn, line));
    command.or_else(question).or_else(|| with_verb_corrected(turn, line))
}

/// In a play, gives `open door` for `opne door`. Only letters that have changed places, or a last one that is missing, are sure
/// to be a slip, since `cook` is one letter from `look`.
fn with_verb_corrected(turn: &Turn, line: &str) -> Option<String> {
    let (word, argument) = (first_word(line).0.to_lowercase(), first_word(line).1);
    let Suggestion::Nearest(verb) = suggestion_for(turn, TOPICS, &word) else { return None };
    let is_cut_short = word.chars().count() > 4 && verb.starts_with(&word) && text::is_one_slip_from(&word, &verb);
    let meant = format!("{verb} {argument}");
    let is_sure = (is_swapped(&word, &verb) || is_cut_short) && !argument.is_empty() && has_a_meaning(turn, &meant);
    let is_of_play = any_command(&verb).is_none_or(|command| is_play(command) && !command.is_private);
    (turn.play().is_some() && is_sure && is_of_play).then_some(meant)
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

/// Gives the line from its first verb on, for `oh well, open the door`.
fn from_first_verb(turn: &Turn, line: &str) -> Option<Value> {
    let is_a_command =
        |(_, rest): &(&str, &str)| has_a_meaning(turn, rest) && named_here(turn, first_word(rest).0) == Ok(None);
    cuts(line)
        .take(MOST_WORDS_PASSED)
        .find(is_a_command)
        .map(|(_, rest)| Value::command(text::cut(rest, LONGEST_SUGGESTED)))
}

/// In a play every such line ends with something to type.
fn not_understood_in_play(turn: &mut Turn, line: &str, word: &str, suggestion: Suggestion) -> Outcome {
    let (argument, shown) = (first_word(line).1, text::cut(word, 40));
    let is_known =
        is_understood(turn, word) || turn.language().is_small_word(word) || !things_named_in(turn, word).is_empty();
    let (sentence, meant) = match suggestion {
        _ if is_a_question(turn, line) => (message!("question-for-game"), None),
        _ if is_known => (message!("not-understood"), from_first_verb(turn, line)),
        Suggestion::Nearest(verb) if !argument.is_empty() => {
            let meant = Value::command(text::cut(&format!("{verb} {argument}"), LONGEST_SUGGESTED));
            (message!("unknown-word-in-game", word = shown), Some(meant))
        }
        Suggestion::None => (message!("unknown-word-in-game", word = shown), from_first_verb(turn, line)),
        suggestion => refuse!(suggestion.sentence(word)),
    };
    turn.warn(sentence);
    if !suggest_for_words(turn, line, meant) {
        suggest_ideas(turn);
    }
    Err(Stop::Failed)
}

/// Says what to type instead. It always stops the line.
pub fn not_understood(turn: &mut Turn, line: &str, word: &str, argument: &str) -> Outcome {
    if let Some(pattern) = suggested_pattern(turn, word) {
        refuse!(message!("not-quite", pattern));
    }
    require!(!turn.words("words-saving").has(word), message!("no-need-to-save"));
    let takes_nothing = |known: &str| any_command(known).is_some_and(|command| command.arguments.is_empty());
    let suggestion = match suggestion_for(turn, TOPICS, word) {
        // Nobody who types `seat myself` means `east myself`.
        Suggestion::Nearest(known) if known == word || (!argument.is_empty() && takes_nothing(&known)) => {
            Suggestion::None
        }
        suggestion => suggestion,
    };
    // The `it` of `what time is it` is no thing.
    let named =
        if first_word(line).1.split(' ').count() > 2 { before_word(line.trim_end_matches('?'), &["it"]) } else { None };
    let named = named.filter(|_| is_a_question(turn, line)).unwrap_or(line);
    let things = if word.starts_with('@') { Vec::new() } else { things_named_in(turn, named) };
    if is_a_question(turn, line) {
        let is_heard =
            |other| turn.play().is_none() || can_chat(turn, other) || !turn.world().person(other).is_monster();
        let has_company = Sight::of(turn, turn.me()).others().any(is_heard);
        require!(!has_company, message!("question-for-company", line = text::cut(line, 200)));
        // A close look is the best answer that there is to a question about a thing.
        if let Some(thing) =
            things.iter().find(|thing| **thing != Pointed::Person(turn.me())).filter(|_| turn.play().is_some())
        {
            look_at_pointed(turn, thing.clone())?;
            suggest_offers(turn, thing);
            return Ok(());
        }
    }
    if turn.play().is_some() && !word.starts_with('@') {
        return not_understood_in_play(turn, named, word, suggestion);
    }
    let argument = corrected(turn, argument).unwrap_or_else(|| argument.into());
    let pointed =
        pointed_at(turn, &argument).ok().flatten().filter(|_| !argument.is_empty()).or(things.first().cloned());
    if is_a_question(turn, line) {
        turn.warn(message!("question-for-game"));
        match pointed {
            Some(pointed) => suggest_doing_something(turn, &pointed),
            None => suggest_ideas(turn),
        }
        return Err(Stop::Failed);
    }
    let is_of_help = |pointed: &Pointed| matches!(suggestion, Suggestion::None) || !offers(turn, pointed).is_empty();
    let Some(pointed) = pointed.filter(is_of_help) else { refuse!(suggestion.sentence(word)) };
    turn.warn(message!("unknown-word", word = text::cut(word, 40)));
    match one_with_another(turn, &things) {
        Some(command) => turn.hint(message!("could-try", commands = command)),
        None => suggest_doing_something(turn, &pointed),
    }
    Err(Stop::Failed)
}
