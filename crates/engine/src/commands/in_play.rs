//! What a typed line means inside a play, where there is no building and some words have another meaning.

use text::{Line, Style, Table};
use world::{Only, Story};

use super::command::{Command, Scope, run_command};
use super::limited::need_to_run;
use super::play::using::{names_something_to_use, use_named};
use super::table::{all_commands, is_available, scope_of};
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

const FIRST_STEPS: [[&str; 2]; 10] = [
    ["look, look THING", "see where you are, or look closely"],
    ["north, south, up ...", "take an exit (n, s, e, w, u, d for short)"],
    ["get THING, drop THING", "pick up and put down; i lists what you carry"],
    ["open THING, use THING", "try it out; other plain verbs may work too"],
    ["talk to NAME", "speak to someone; ask NAME about something"],
    ["hint", "get ideas of what to try here"],
    ["@map", "draw the rooms that you have seen"],
    ["score", "see how you are doing"],
    ["undo, restart", "take back a move, or begin again"],
    ["@hall", "leave the game; your progress is kept"],
];
/// A line of more words than this is more likely talk than a command, and is kept from the author.
const MOST_REPORTED_WORDS: usize = 6;
const LONGEST_REPORTED_LINE: usize = 60;

fn show_help(turn: &mut Turn) {
    let is_guests = turn.play().is_some_and(|play| play.is_guests);
    turn.heading("Type what you want to do:");
    turn.tell(Table::plain(&FIRST_STEPS[..FIRST_STEPS.len() - usize::from(is_guests)]));
    turn.hint("Each move is saved as you make it.");
}

/// Whether a play knows the bare word of this command. It knows none of a builder's or an operator's.
pub fn has_bare_word(turn: &Turn, command: &Command) -> bool {
    turn.play().is_none() || (is_available(turn, command) && command.needs.is_empty())
}

/// Deals with what comes before any script in a play: its own commands, and a game that is over. It gives None if the line is
/// to be resolved as usual. `command` is what the line's first word would mean.
pub fn resolve_first(turn: &mut Turn, line: &str, command: Option<&Command>) -> Option<Outcome> {
    turn.play()?;
    let word = line.trim_start_matches('@').trim_end_matches(['.', '!']).to_lowercase();
    let word = if line.starts_with('@') { first_word(&word).0 } else { &word };
    let word = if ["play again", "start again", "start over"].contains(&word) { "restart" } else { word };
    if let Some(own) = COMMANDS.iter().find(|own| own.new_words.contains(&word) && !turn.is_performing()) {
        return Some(run_command(turn, own, ""));
    }
    let outlasts_the_game = command.is_some_and(|command| command.is_private || scope_of(command) != Scope::Scene);
    (has_ended(turn) && !outlasts_the_game).then(|| {
        turn.tell("The game is over.");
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
        _ if is_guests => refuse!("That is no command of this game."),
        (_, Scope::SharedWorld) => refuse!("That does not work inside a play. To leave it: @hall"),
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
    require!(play.may_undo, "This game has no undo. To begin again: restart");
    require!(play.leader.is_none(), "A move cannot be taken back in a party, since others have moved too.");
    require!(play.moves_to_undo > 0, "There is no move left to take back.");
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
        refuse!("Only {} can restart this party's game before it has ended.", turn.name_of(leader));
    }
    let line = Line::from("Begin again, and lose your progress? ").link(Style::Code, "yes", "yes");
    turn.tell(line.plain(" or ").link(Style::Code, "no", "no"));
    turn.open(OpenQuestion::new("Restart (yes or no)? ", |turn, answer| {
        match answer.unwrap_or_default().trim().to_lowercase().as_str() {
            "y" | "yes" => {
                turn.request(PlayRequest::Restart);
                Ok(())
            }
            "" | "n" | "no" => turn.never_mind(),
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
    let is_mistyped_talk =
        text::nearest(word, private_words.chain(["whisper", "connect", "create", "password"])).is_some();
    let is_short =
        line.split_whitespace().count() <= MOST_REPORTED_WORDS && line.chars().count() <= LONGEST_REPORTED_LINE;
    let is_plain =
        line.starts_with(char::is_alphabetic) && !line.contains(|sign: char| sign.is_ascii_digit() || sign == '@');
    if turn.play().is_some() && is_short && is_plain && !is_mistyped_talk {
        turn.request(PlayRequest::ReportLine(line));
    }
}
