//! What a typed line means inside a play, where there is no building and some words have another meaning.

use language::{Message, Value};
use world::{Only, Story};

use super::command::{Command, Scope, run_command};
use super::help::tell_first_steps;
use super::limited::need_to_run;
use super::play::using::{names_something_to_use, use_named};
use super::table::{all_commands, any_command, is_available, scope_of};
use crate::actions::endings::{has_ended, offer_ways_on, show_progress};
use crate::outcome::{Outcome, Stop};
use crate::runtime::play::PlayRequest;
use crate::runtime::{OpenQuestion, Turn};
use crate::view::facts::status_lines;
use crate::words::first_word;

/// In a play these take the place of the shared world's commands of the same words. No script can take them over.
const COMMANDS: &[Command] = &[
    Command::added(&["undo"], "", undo).help("Take back your last move. A lone player can go back 20.", "undo"),
    Command::added(&["restart"], "", restart).help("Begin the game again, in its latest version.", "restart"),
    Command::added(&["hall"], "", leave).help("Leave the play. Your progress is kept.", "@hall"),
];

const FIRST_STEPS: [Message; 10] = [
    message!("step-look"),
    message!("step-go"),
    message!("step-get"),
    message!("step-open"),
    message!("step-talk"),
    message!("step-hint"),
    message!("step-map"),
    message!("step-score"),
    message!("step-undo"),
    message!("step-hall"),
];
/// A line of more words than this is more likely talk than a command, and is kept from the author.
const MOST_REPORTED_WORDS: usize = 6;
const LONGEST_REPORTED_LINE: usize = 60;

fn show_help(turn: &mut Turn) {
    let is_guests = turn.play().is_some_and(|play| play.is_guests);
    tell_first_steps(turn, &FIRST_STEPS[..FIRST_STEPS.len() - usize::from(is_guests)]);
    turn.hint(message!("moves-are-saved"));
}

/// Whether a play knows the bare word of this command. It knows none of a builder's or an operator's.
pub fn has_bare_word(turn: &Turn, command: &Command) -> bool {
    turn.play().is_none() || (is_available(turn, command) && command.needs.is_empty())
}

fn own_command(turn: &Turn, line: &str) -> Option<&'static Command> {
    turn.play().filter(|_| !turn.is_performing())?;
    let word = line.trim_start_matches('@').trim_end_matches(['.', '!']).to_lowercase();
    let word = if line.starts_with('@') { first_word(&word).0 } else { &word };
    COMMANDS.iter().find(|own| own.has_word(word))
}

/// Whether the line is one of the commands that only a play has.
pub fn is_command_of_a_play(turn: &Turn, line: &str) -> bool {
    own_command(turn, line).is_some()
}

/// Deals with what comes before any script in a play: its own commands, and a game that is over. It gives None if the line is
/// to be resolved as usual. `command` is what the line's first word would mean.
pub fn resolve_first(turn: &mut Turn, line: &str, command: Option<&Command>) -> Option<Outcome> {
    turn.play()?;
    if let Some(own) = own_command(turn, line) {
        return Some(run_command(turn, own, ""));
    }
    let outlasts_the_game = command
        .is_some_and(|command| command.is_private || command.has_word("score") || scope_of(command) != Scope::Scene);
    (has_ended(turn) && !outlasts_the_game).then(|| {
        turn.tell(message!("game-over"));
        offer_ways_on(turn);
        Err(Stop::Failed)
    })
}

/// Runs a command. In a play, one that belongs to the shared world is sent there or refused.
pub fn carry_out(turn: &mut Turn, command: &Command, argument: &str) -> Outcome {
    need_to_run(turn, command)?;
    let Some(is_guests) = turn.play().map(|play| play.is_guests) else { return run_command(turn, command, argument) };
    let name = command.name();
    match (name.as_str(), scope_of(command)) {
        ("score", _) => score(turn, argument),
        ("help", _) if argument.is_empty() || is_guests => {
            show_help(turn);
            Ok(())
        }
        ("quit", _) if is_guests => leave(turn, ""),
        ("@play", _) if names_something_to_use(turn, argument) => turn.attempt(argument, use_named),
        (_, Scope::Scene) => run_command(turn, command, argument),
        _ if is_guests => refuse!(message!("not-in-this-game")),
        (_, Scope::SharedWorld) => refuse!(message!("not-in-a-play")),
        (_, Scope::Account) => {
            turn.request(PlayRequest::RunOutside(format!("@{} {argument}", name.trim_start_matches('@'))));
            Ok(())
        }
    }
}

fn score(turn: &mut Turn, _: &str) -> Outcome {
    show_progress(turn);
    status_lines(turn, turn.me()).into_iter().for_each(|line| turn.tell(line));
    Ok(())
}

fn undo(turn: &mut Turn, _: &str) -> Outcome {
    let Some(play) = turn.play() else { return Ok(()) };
    require!(play.may_undo, message!("undo-not-allowed"));
    require!(play.leader.is_none(), message!("undo-in-party"));
    require!(play.moves_to_undo > 0, message!("undo-nothing"));
    turn.request(PlayRequest::Undo);
    Ok(())
}

fn restart(turn: &mut Turn, _: &str) -> Outcome {
    if has_ended(turn) || turn.world().read::<Story>(Only).moves == 0 {
        turn.request(PlayRequest::Restart);
        return Ok(());
    }
    let leader = turn.play().and_then(|play| play.leader).filter(|leader| *leader != turn.me());
    if let Some(leader) = leader {
        refuse!(message!("restart-by-leader", name = turn.name_of(leader)));
    }
    let [yes, no] = [message!("command-yes"), message!("command-no")].map(Value::command);
    turn.tell(message!("restart-warning", yes, no));
    turn.open(OpenQuestion::new(turn.question(message!("ask-restart")), |turn, answer| {
        match answer.unwrap_or_default().trim() {
            answer if turn.is_one_of("words-yes", answer) => {
                turn.request(PlayRequest::Restart);
                Ok(())
            }
            answer if answer.is_empty() || turn.is_one_of("words-no", answer) => turn.never_mind(),
            _ => Err(Stop::NotAnAnswer),
        }
    }))
}

fn leave(turn: &mut Turn, _: &str) -> Outcome {
    turn.request(PlayRequest::Leave);
    Ok(())
}

/// Offers a line that was not understood to the author's report, unless it may have been meant for a person.
pub fn report_line(turn: &mut Turn, line: &str) {
    let line = line.to_lowercase();
    let word = first_word(&line).0;
    let private = all_commands().filter(|command| command.is_private && !command.arguments.is_empty());
    let private_words = private.flat_map(|command| command.words.iter().chain(command.new_words).copied());
    let language = turn.language();
    let is_private = |verb: &&str| {
        language.meaning_of(&format!("{verb} x x"), &mut |_, words| Some(words.into())).is_some_and(|line| {
            any_command(first_word(&line).0).is_some_and(|command| command.is_private || command.has_word("whisper"))
        })
    };
    let is_mistyped_talk = text::nearest(word, private_words.chain(["whisper", "connect", "create", "password"]))
        .is_some()
        || text::nearest(word, language.translated_verbs()).filter(is_private).is_some();
    let is_short =
        line.split_whitespace().count() <= MOST_REPORTED_WORDS && line.chars().count() <= LONGEST_REPORTED_LINE;
    let is_plain =
        line.starts_with(char::is_alphabetic) && !line.contains(|sign: char| sign.is_ascii_digit() || sign == '@');
    if turn.play().is_some() && is_short && is_plain && !is_mistyped_talk {
        turn.request(PlayRequest::ReportLine(line));
    }
}
