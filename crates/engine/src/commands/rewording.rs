//! Turning a line as a person has put it into the command that it means, by the catalogue's phrases.

use std::borrow::Cow;

use language::{Meaning, Slot};

use super::command::Command;
use super::newcomers::is_only_playing;
use super::play::everyday::everyday_words;
use super::play::moving::{is_a_way, names_an_exit};
use super::play::socials::social_words;
use super::table::{any_command, is_for_builders, is_play, topic_of};
use crate::runtime::Turn;
use crate::scripts::lua::verbs::patterns_starting;
use crate::view::corrections::corrected;
use crate::view::pointing::{Pointed, is_in_description, named_here, whole_of};
use crate::words::{first_word, folded, starts_quoted};

/// A builder's phrase may lead to these commands freely, as long as it puts no words of its own into them.
const HARMLESS: [&str; 13] = [
    "say",
    "whisper",
    "atmosphere",
    "@emote",
    "@ask",
    "ping",
    "@roll",
    "@afk",
    "who",
    "brief",
    "@hall",
    "@socials",
    "@follow",
];

pub struct Reworded {
    pub line: String,
    /// A builder has chosen what it does, so it runs under the same limit as their links.
    pub is_limited: bool,
}

/// Whether a line that starts with this command is taken word for word, as speech and a builder's values are.
fn is_taken_literally(turn: &Turn, command: &Command) -> bool {
    if command.has_word("help") && turn.play().is_some() {
        return false;
    }
    let is_everyday_word = command.name() == "@ask" || (is_for_builders(command) && is_only_playing(turn));
    command.is_private || !(is_play(command) || is_everyday_word)
}

/// Gives what a line means by a phrase. `command` is what its first word would mean by itself.
pub fn reworded(turn: &Turn, line: &str, command: Option<&Command>) -> Option<Reworded> {
    let (word, argument) = first_word(line);
    let is_spelled_out = command.is_some_and(|command| command.has_word(&word.to_lowercase()));
    if starts_quoted(line)
        || (is_spelled_out && argument.is_empty())
        || command.is_some_and(|command| is_taken_literally(turn, command))
    {
        return None;
    }
    let (language, mut lookup) = (turn.language(), |slot, words: &str| meaning_of_gap(turn, slot, words));
    let mut by_phrases = |line: &str| {
        // No builder can change what an English command means.
        let own = (!is_spelled_out).then(|| language.own_meaning_of(line, &mut lookup)).flatten();
        let is_free = own.as_ref().is_none_or(|own| is_harmless(turn, own));
        // A builder's catalogue may begin as a copy of a shipped one.
        let shipped = (own.is_none() || !is_free).then(|| language.meaning_of(line, &mut lookup)).flatten();
        let line = own.map(|own| own.line).or(shipped.clone())?;
        Some(Reworded { is_limited: !is_free && shipped.as_ref() != Some(&line), line })
    };
    let meant = by_phrases(line).or_else(|| by_phrases(&with_pronoun_apart(turn, word, argument)?));
    // Whoever types `build a snowman` in a game is not asking how to build.
    meant
        .filter(|meant| folded(&meant.line) != folded(line) && (turn.play().is_none() || meant.line != "help building"))
}

/// Gives the English command for a line that starts with a verb of another language, and any other line as it is.
pub fn in_english<'a>(turn: &Turn, line: &'a str) -> Cow<'a, str> {
    let word = first_word(line).0.to_lowercase();
    let is_translated =
        turn.language().is_translated_verb(&word) && !any_command(&word).is_some_and(|command| command.has_word(&word));
    let meant = is_translated.then(|| reworded(turn, line, None)).flatten();
    meant.map_or(line.into(), |meant| meant.line.trim_start_matches('@').to_string().into())
}

/// Turns Spanish `cógelo` into `coge it`.
fn with_pronoun_apart(turn: &Turn, word: &str, argument: &str) -> Option<String> {
    let (language, word) = (turn.language(), folded(word.trim_end_matches(['.', '!'])));
    let pronoun = if language.words("words-every").has(argument) { "" } else { "it " };
    let mut verbs = language.words("grammar-ending-pronoun").all().filter_map(|ending| word.strip_suffix(ending));
    verbs.find(|verb| language.is_translated_verb(verb)).map(|verb| format!("{verb} {pronoun}{argument}"))
}

fn is_harmless(turn: &Turn, meaning: &Meaning) -> bool {
    let (word, argument) = first_word(&meaning.line);
    let is_harmless = |command: &Command| match command.name().as_str() {
        "go" => !argument.is_empty(),
        "quit" => turn.play().is_some_and(|play| play.is_guests),
        name => HARMLESS.contains(&name),
    };
    let word = word.to_lowercase();
    let is_allowed = any_command(&word).is_some_and(is_harmless) || social_words().any(|social| social == word);
    is_allowed && meaning.added_words.iter().all(|word| ["to", "about"].contains(&word.as_str()))
}

/// Gives the words for a gap of a phrase, with their names corrected, if they are what the gap asks for.
fn meaning_of_gap(turn: &Turn, slot: Slot, typed: &str) -> Option<String> {
    match slot {
        Slot::Words => return Some(typed.into()),
        Slot::Command => return is_understood(turn, typed).then(|| typed.into()),
        _ => {}
    }
    let words = corrected(turn, typed).unwrap_or_else(|| typed.into());
    let (world, name) = (turn.world(), turn.bare_name(&words));
    let fits = match (slot, Some(&name).filter(|name| !name.is_empty()).map(|_| named_here(turn, &words))?) {
        (Slot::Way, _) => is_a_way(turn, &words),
        // The command will ask which is meant.
        (_, Err(_)) => true,
        (Slot::Held, Ok(Some(Pointed::Item(item)))) => world.carrier_of(world.item(item).place) == Some(turn.me()),
        (Slot::Person, Ok(found)) => matches!(found, Some(Pointed::Person(_))),
        (Slot::Thing, Ok(found)) => found.is_some() || is_mentioned(turn, &name),
        _ => false,
    };
    fits.then_some(words)
}

fn is_mentioned(turn: &Turn, name: &str) -> bool {
    let is_a_noun = !turn.language().is_small_word(first_word(name).0) || turn.is_one_of("words-surroundings", name);
    is_a_noun
        && name.len() > 2
        && (is_in_description(turn, name) || (!name.contains(' ') && whole_of(turn, name).is_some()))
}

/// Whether a word is a verb here, in English or in the language of the place.
pub fn is_a_verb(turn: &Turn, word: &str) -> bool {
    any_command(word).is_some_and(|command| command.has_word(word))
        || social_words().chain(everyday_words()).any(|known| known == word)
        || turn.language().is_translated_verb(word)
        || with_pronoun_apart(turn, word, "").is_some()
        || !patterns_starting(turn, word).is_empty()
}

/// Whether a line would be taken for a command of play.
pub fn is_understood(turn: &Turn, line: &str) -> bool {
    let word = first_word(line).0.to_lowercase();
    let is_for_play = any_command(&word).is_none_or(|command| !is_for_builders(command) && command.needs.is_empty());
    (is_for_play && is_a_verb(turn, &word)) || names_an_exit(turn, line) || turn.language().is_english_verb(&word)
}

/// As [`is_understood`], but a word that only starts phrases must have a phrase that fits.
pub fn has_a_meaning(turn: &Turn, line: &str) -> bool {
    let (language, word) = (turn.language(), first_word(line).0.to_lowercase());
    let starts_phrases = language.is_translated_verb(&word) || !is_a_verb(turn, &word);
    is_understood(turn, line) && (!starts_phrases || names_an_exit(turn, line) || reworded(turn, line, None).is_some())
}

/// Gives the line with the names after its verb corrected. Only a verb that is about the things here has names after it.
pub fn with_names_corrected(turn: &Turn, line: &str, command: Option<&Command>) -> Option<String> {
    let (word, argument) = first_word(line);
    let takes_names = |command: &Command| {
        command.name() != "poof"
            && matches!(topic_of(command), Some("exploring" | "things" | "fighting"))
            && !command.is_never_suggested
    };
    let is_corrected = !argument.is_empty() && command.is_none_or(takes_names);
    is_corrected.then(|| corrected(turn, argument)).flatten().map(|names| format!("{word} {names}").trim_end().into())
}
