//! Reading history, and taking changes back.

use text::{Block, Table};

use crate::commands::command::Command;
use crate::commands::paging::{split_page, tell_page};
use crate::edit::target::parse_target;
use crate::operations::Operation;
use crate::operations::history::{
    CHANGES_PER_PAGE, HistoryEntry, HistoryOf, Redo, ShowChange, Undo, list_changes, text_differences,
};
use crate::operations::paging::Search;
use crate::outcome::Outcome;
use crate::runtime::Turn;

pub const COMMANDS: &[Command] = &[
    Command::added(&["undo"], "[NUMBER]", undo).never_suggested()
        .help("Take back your latest building change, or the one with that number.", "@undo"),
    Command::added(&["redo"], "[NUMBER]", redo)
        .help("Bring back the change that you undid last, or the one with that number.", "@redo"),
    Command::added(&["history"], "[THING | PLAYER | NUMBER] [page NUMBER]", history).help(
        "List your building changes, or everyone's to a thing of yours. A number shows one change in full, and a manager can name a player.",
        "@history room",
    ),
];

/// A listing is followed by the differences of this many of its latest changes.
const IN_FULL: usize = 3;
const NO_CHANGES: &str = "There are no changes on record.";

pub fn history(turn: &mut Turn, argument: &str) -> Outcome {
    if let Ok(number) = argument.trim_start_matches('#').parse() {
        return show_change(turn, number);
    }
    let (subject, page) = split_page(argument);
    let by_character = turn.world().find_player(subject).map(|player| turn.user_of(player).to_string());
    let player = by_character.or_else(|| turn.world().known_user(subject));
    let of = match player.clone() {
        Some(user) => HistoryOf::Account(user),
        None if subject.is_empty() => HistoryOf::Account(turn.user().to_string()),
        None => HistoryOf::Thing(parse_target(turn, subject)?.thing()),
    };
    let page = list_changes(turn, &of, &Search { words: None, page, per_page: Some(CHANGES_PER_PAGE) })?;
    tell_page(turn, &page, history_table(page.rows.iter().rev()), NO_CHANGES, &format!("@history {subject}"));
    for entry in page.rows.iter().take(if player.is_some() { 0 } else { IN_FULL }).rev() {
        let differences = text_differences(turn, entry.number, &of)?;
        if !differences.is_empty() {
            turn.heading(format!("Change {}: {}", entry.number, entry.summary));
            turn.tell(Block::Fixed(differences));
        }
    }
    Ok(())
}

pub fn history_table<'a>(entries: impl Iterator<Item = &'a HistoryEntry>) -> Table {
    let mut table = Table::new(&["Number", "When", "Who", "What"]);
    for entry in entries {
        let undone = entry.undone_by.as_ref().map(|by| format!(" (undone by {by})")).unwrap_or_default();
        table.row([&entry.number.to_string(), &entry.time, &entry.account, &format!("{}{undone}", entry.summary)]);
    }
    table
}

fn show_change(turn: &mut Turn, number: u32) -> Outcome {
    let change = ShowChange { number }.run(turn)?;
    turn.tell_listing(history_table([&change.entry].into_iter()), NO_CHANGES);
    turn.tell(Block::Fixed(change.differences));
    Ok(())
}

/// What is no number at all is taken for one that no change has.
fn change_number(typed: &str) -> Option<u32> {
    (!typed.is_empty()).then(|| typed.trim_start_matches('#').parse().unwrap_or(u32::MAX))
}

fn undo(turn: &mut Turn, typed: &str) -> Outcome {
    let undone = Undo { number: change_number(typed) }.run(turn)?;
    turn.tell(format!("Undone: {}.", undone.summary));
    Ok(())
}

fn redo(turn: &mut Turn, typed: &str) -> Outcome {
    let redone = Redo { number: change_number(typed) }.run(turn)?;
    turn.tell(format!("Redone: {}.", redone.summary));
    Ok(())
}
