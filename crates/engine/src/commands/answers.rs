//! Telling a command from an answer, for a line that is typed while a question is open.

use world::PersonId;

use super::command::Command;
use super::rewording::is_a_verb;
use super::table::any_command;
use crate::commands::play::moving::names_an_exit;
use crate::runtime::Turn;
use crate::words::{first_word, folded};

use super::rewording::in_english;
use super::splitting::is_a_name;

/// Whether a line typed at a script's question is a command instead. So no script hears a tell, or holds anyone.
///
/// A listed choice is always the answer. Without choices, so is any line but `quit`, private words and an `@` command.
pub fn passes_script_by(turn: &Turn, line: &str) -> bool {
    let Some(choices) = turn.choices_of_script(turn.me()) else { return false };
    let starts_a_choice = |choice: &String| folded(choice).starts_with(&*folded(line.trim()));
    let line = &*in_english(turn, line.trim());
    let word = first_word(line).0.to_lowercase();
    let command = any_command(&word).filter(|command| command.has_word(&word));
    match command {
        _ if line.starts_with('@') => true,
        _ if choices.iter().any(starts_a_choice) => false,
        _ if !choices.is_empty() => command.is_some() || line.starts_with(['\'', ':']) || names_an_exit(turn, line),
        Some(command) => line.eq_ignore_ascii_case("quit") || is_confidential(turn, command, first_word(line).1),
        None => false,
    }
}

/// Whether a line that is typed in a play is a new command, although a command has just asked for a name.
pub fn is_new_command(turn: &Turn, line: &str) -> bool {
    turn.play().is_some()
        && turn.is_asked_for_a_name(turn.me())
        && is_a_verb(turn, &first_word(line).0.to_lowercase())
        && !is_a_name(turn, line)
}

/// Whether a command with this argument carries words for one player alone, or a password.
fn is_confidential(turn: &Turn, command: &Command, argument: &str) -> bool {
    let (first, rest) = first_word(argument);
    match command.name().as_str() {
        "@tell" | "@mail" | "whisper" => !rest.is_empty() && starts_with_a_player(turn, argument),
        "@reply" => !argument.is_empty() && turn.session().settings.last_teller.is_some(),
        "set" => first.eq_ignore_ascii_case("password"),
        _ => command.is_private && !command.needs.is_empty() && turn.has(command.needs),
    }
}

/// A name may have several words, or be cut short.
fn starts_with_a_player(turn: &Turn, words: &str) -> bool {
    let word = folded(first_word(words).0.trim_matches(['"', ',', ':'])).into_owned();
    let is_meant = |player: &PersonId| word.chars().count() >= 3 && folded(&turn.name_of(*player)).starts_with(&word);
    turn.world().find_player(&word).is_some() || turn.playing().iter().any(is_meant)
}
