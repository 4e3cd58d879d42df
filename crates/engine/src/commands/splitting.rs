//! Cutting a line that holds several commands.

use super::command::Command;
use super::guessing::addresses_someone;
use super::rewording::is_a_verb;
use super::table::{any_command, is_play, original_command};
use crate::commands::play::moving::names_an_exit;
use crate::runtime::Turn;
use crate::scripts::lua::verbs::patterns_starting;
use crate::view::pointing::{Pointed, named_here};
use crate::words::{WordSet, after_word, around_word, before_word, cuts, first_word, starts_quoted};

use super::rewording::in_english;

/// How many commands one line can hold.
pub const MOST_IN_A_LINE: usize = 20;

fn keeps_its_line(command: &Command) -> bool {
    !command.arguments.is_empty() && (command.is_private || !is_play(command))
}

/// This spares speech and builders' values the search for a place to cut. An exit may be called `say friend`.
fn is_surely_whole(turn: &Turn, line: &str) -> bool {
    let (word, mut exits) = (first_word(line).0, turn.world().exits(turn.here()));
    turn.play().is_none()
        && original_command(word).is_some_and(|command| command.has_word(word) && keeps_its_line(command))
        && !exits.any(|(_, exit)| exit.all_aliases().chain([&*exit.name]).any(|name| name.starts_with(word)))
}

/// Cuts at the first `;` or `then`, or at an `and` or a comma that a command follows. It does not cut speech, a builder's
/// value or a verb's text.
pub fn first_command<'a>(turn: &Turn, line: &'a str) -> (&'a str, &'a str) {
    if !line.contains([' ', ';']) || is_surely_whole(turn, line) {
        return (line, "");
    }
    let language = turn.language();
    let (then, and) = (language.words("words-then"), language.words("words-and"));
    let by_then = around_word(line, then).next().map(|(first, rest)| (before_word(first, and).unwrap_or(first), rest));
    let by_mark = line.split_once(';').map(|(first, rest)| (first.trim(), rest.trim_start_matches([';', ' '])));
    let starts_anew = |(_, rest): &(&str, &str)| starts_a_command(turn, rest) && !is_a_name(turn, rest);
    let by_stop = cuts(line).filter(|(first, _)| first.ends_with([',', '.'])).take(MOST_IN_A_LINE).find(starts_anew);
    let by_and = around_word(line, and).take(MOST_IN_A_LINE).find(starts_anew);
    let by_words =
        by_and.into_iter().chain(by_stop).filter(|(first, _)| !turn.rules().classic && starts_a_command(turn, first));
    let Some((first, rest)) = by_then.into_iter().chain(by_mark).chain(by_words).min_by_key(|(first, _)| first.len())
    else {
        return (line, "");
    };
    let first = first.trim_end_matches([',', '.']);

    let rest = after_word(rest, then).unwrap_or(rest);
    // `say goodbye and go west` is two commands, although `say` takes all that follows it.
    let is_parting = turn.play().is_some() && turn.words("words-greeting").has(first_word(first).1);
    let is_speech = line.starts_with(['\'', '‘', '’', ':'])
        || starts_quoted(line)
        || (addresses_someone(turn, line) && !starts_a_command(turn, first));
    if is_speech
        || names_an_exit(turn, line)
        || (starts_a_verb_with_text(turn, first) && !starts_a_command(turn, rest))
        || first.is_empty()
        || (any_command(&first_word(&in_english(turn, first)).0.to_lowercase()).is_some_and(keeps_its_line)
            && !names_an_exit(turn, first)
            && !is_parting)
    {
        return (line, "");
    }
    (first, rest)
}

/// Whether the words name something here, as the second half of `get hook and lock` may.
pub fn is_a_name(turn: &Turn, words: &str) -> bool {
    let name = words.split(',').next().unwrap_or(words);
    let name = around_word(name, turn.words("words-and")).next().map_or(name, |(name, _)| name);
    !matches!(named_here(turn, name), Ok(None | Some(Pointed::Exit(_))))
}

fn starts_a_verb_with_text(turn: &Turn, line: &str) -> bool {
    let patterns = patterns_starting(turn, &first_word(line).0.to_lowercase());
    patterns.iter().any(|(_, pattern)| pattern.to_lowercase().contains("{text}"))
}

/// Whether the first word is an exit, a gesture, a verb, the player's alias, or a command that is not cut short.
fn starts_a_command(turn: &Turn, line: &str) -> bool {
    let word = first_word(line).0.trim_end_matches([';', '.']).to_lowercase();
    word.starts_with(['@', '\'', ':'])
        || is_a_verb(turn, &word)
        || [word.as_str(), line].iter().any(|exit| names_an_exit(turn, exit))
        || turn.account_of(turn.me()).aliases.contains_key(&word)
}
