//! Reading history, and taking changes back.

use serde::Serialize;
use serde_json::Value;
use similar::{ChangeTag, TextDiff};
use text::{Block, Line, Style, Table};
use world::{Detail, Difference, Edit, EditId, ExitId, Id, Kind, Patch, PersonId, Privileges, Text, Thing};

use crate::commands::command::Command;
use crate::edit::record::own_edits;
use crate::edit::take_back::{Fetching, take_back};
use crate::edit::target::{Target, whole_target};
use crate::outcome::Outcome;
use crate::runtime::{Runtime, Turn};
use crate::view::rights::{controls, need_control};

pub const COMMANDS: &[Command] = &[
    Command::added(&["undo"], "[NUMBER]", undo).never_suggested()
        .help("Take back your latest building change, or the one with that number.", "@undo"),
    Command::added(&["redo"], "[NUMBER]", redo)
        .help("Bring back the change that you undid last, or the one with that number.", "@redo"),
    Command::added(&["history"], "[THING | PLAYER | NUMBER]", history).help(
        "List your building changes, or everyone's to a thing of yours. A number shows one change in full, and a manager can name a player.",
        "@history room",
    ),
];

const LISTED: usize = 30;
/// A thing's history shows the differences of this many of its latest changes.
const IN_FULL: usize = 3;
const DIFF_LINES: usize = 300;

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct HistoryEntry {
    pub number: u32,
    pub time: String,
    pub summary: String,
    pub undone: bool,
    pub redoable: bool,
}

/// A player's latest changes, newest first.
pub fn history_of(runtime: &Runtime, player: PersonId, words: &str, before: Option<u32>) -> Vec<HistoryEntry> {
    let entry = |id: EditId| {
        let edit = runtime.world().read::<Edit>(id);
        let (time, summary) = (runtime.to_local(edit.time).to_string(), edit.summary.to_string());
        HistoryEntry { number: id.0, time, summary, undone: !edit.stands(), redoable: edit.redo_order().is_some() }
    };
    let words = words.to_lowercase();
    let is_found = |id: &EditId| runtime.world().read::<Edit>(*id).summary.to_lowercase().contains(&words);
    let own = runtime.world().edits_by(runtime.user_of(player)).rev();
    own.skip_while(|id| before.is_some_and(|before| id.0 >= before)).filter(is_found).take(LISTED).map(entry).collect()
}

pub fn history(turn: &mut Turn, subject: &str) -> Outcome {
    if let Ok(number) = subject.trim_start_matches('#').parse() {
        return show_edit(turn, EditId(number));
    }
    if let Some(user) = turn
        .world()
        .find_player(subject)
        .map(|player| turn.user_of(player).to_string())
        .or_else(|| turn.world().known_user(subject))
    {
        require!(
            user == turn.user() || turn.has(Privileges::MANAGER),
            "Only a manager can list another player's changes."
        );
        let edits: Vec<EditId> = turn.world().edits_by(&user).rev().take(LISTED).collect();
        list_edits(turn, edits.into_iter().rev());
        return Ok(());
    }
    let thing = Some(subject)
        .filter(|subject| !subject.is_empty())
        .map(|subject| whole_target(turn, subject).map(Target::thing))
        .transpose()?;
    thing.map_or(Ok(()), |thing| need_control(turn, thing))?;
    let edits: Vec<EditId> = match thing {
        Some(thing) => turn.world().edits_of(thing).rev().take(LISTED).collect(),
        None => turn.world().edits_by(turn.user()).rev().take(LISTED).collect(),
    };
    list_edits(turn, edits.iter().rev().copied());
    let latest = &edits[..edits.len().min(IN_FULL)];
    for (id, difference) in latest.iter().zip(turn.fetch_all::<Difference>(latest)?).rev() {
        let edit = turn.world().share::<Edit>(*id);
        let readable = difference
            .patches
            .iter()
            .filter(|patch| may_read(turn, &edit) || turn.world().thing_of(patch.key) == thing);
        let differences = differences(readable.collect(), true);
        if !differences.is_empty() {
            turn.heading(format!("Change {}: {}", id.0, edit.summary));
            turn.tell(Block::Fixed(differences));
        }
    }
    Ok(())
}

/// The whole of it. One change can touch the things of several owners.
fn may_read(turn: &Turn, edit: &Edit) -> bool {
    let is_controlled = |thing: Thing| turn.world().exists(thing) && controls(turn, thing);
    *edit.user == *turn.user() || turn.has(Privileges::MANAGER) || edit.things.iter().copied().all(is_controlled)
}

pub fn list_edits(turn: &mut Turn, edits: impl Iterator<Item = EditId>) {
    let mut table = Table::new(&["Number", "When", "Who", "What"]);
    for (id, edit) in edits.map(|id| (id, turn.world().read::<Edit>(id))) {
        let undone = edit.undone.as_ref().map(|undone| format!(" (undone by {})", undone.by)).unwrap_or_default();
        table.row([
            id.0.to_string(),
            turn.to_local(edit.time).to_string(),
            edit.user.to_string(),
            format!("{}{undone}", edit.summary),
        ]);
    }
    turn.tell_listing(table, "There are no changes on record.");
}

fn show_edit(turn: &mut Turn, id: EditId) -> Outcome {
    let edit = turn.world().share::<Edit>(id);
    require!(
        turn.world().has::<Edit>(id) && may_read(turn, &edit),
        "That change is not on record, or not yours to read."
    );
    list_edits(turn, [id].into_iter());
    let difference = turn.fetch::<Difference>(id)?;
    turn.tell(Block::Fixed(differences(difference.patches.iter().collect(), false)));
    Ok(())
}

/// Line by line for texts and code, and old against new for the other fields.
fn differences(patches: Vec<&Patch>, only_texts: bool) -> Vec<Line> {
    let whole_rooms = patches.iter().filter(|patch| patch.key.kind == Kind::Room && patch.path.is_empty());
    let whole_rooms: std::collections::HashSet<u32> = whole_rooms.map(|patch| patch.key.id).collect();
    let mut lines = Vec::new();
    for patch in patches.into_iter().take(DIFF_LINES) {
        let field = match (patch.key.kind, ExitId::from_number(patch.key.id)) {
            (Kind::Exit, exit) if whole_rooms.contains(&exit.room.0) => continue,
            (Kind::Exit, exit) => {
                format!("exits {} {}", exit.direction.word().unwrap_or("named"), patch.path.join(" "))
            }
            _ => patch.path.join(" "),
        };
        match (as_lines(&field, &patch.before), as_lines(&field, &patch.after)) {
            (None, None) if only_texts || field.is_empty() => {}
            (None, None) => {
                lines.push(format!("{field}: {} -> {}", in_words(&patch.before), in_words(&patch.after)).into())
            }
            (before, after) => {
                lines.push(Line::styled(Style::Hint, format!("{field}:")));
                lines.extend(line_by_line(&before.unwrap_or_default(), &after.unwrap_or_default()));
            }
        }
    }
    if lines.len() > DIFF_LINES {
        lines.truncate(DIFF_LINES);
        lines.push(Line::styled(Style::Hint, "(and more)"));
    }
    lines
}

fn in_words(value: &Value) -> String {
    if value.is_null() { "(default)".to_string() } else { value.to_string() }
}

fn as_lines(field: &str, value: &Value) -> Option<String> {
    let joined = |text: &Text| text.lines().iter().map(|line| format!("{line}\n")).collect::<String>();
    match field {
        _ if value.is_null() => None,
        "code" => serde_json::from_value::<mdl::Code>(value.clone()).ok().map(|code| code.listing()),
        "lua" => value.as_str().map(str::to_string),
        "walks" => value.as_array().map(|walks| walks.iter().map(|walk| format!("{walk}\n")).collect()),
        "pairs" => serde_json::from_value::<Vec<(String, String)>>(value.clone())
            .ok()
            .map(|pairs| pairs.iter().map(|(sentence, reply)| format!("{sentence}\n..{reply}\n")).collect()),
        "details" => serde_json::from_value::<Vec<Detail>>(value.clone()).ok().map(|details| {
            details.iter().map(|detail| format!("[{}]\n{}", detail.keyword, joined(&detail.text))).collect()
        }),
        // A program that came or went with its hook.
        "" => as_lines("code", &value["code"]).or_else(|| as_lines("lua", &value["lua"])),
        _ => serde_json::from_value::<Text>(value.clone()).ok().filter(Text::is_written).map(|text| joined(&text)),
    }
}

fn line_by_line(before: &str, after: &str) -> Vec<Line> {
    // Comparing takes time with the square of the length, so only the start of a huge text is compared.
    let [before, after] = [before, after].map(|text| text.lines().take(2000).collect::<Vec<_>>());
    let diff = TextDiff::from_slices(&before, &after);
    let changes = diff
        .grouped_ops(2)
        .into_iter()
        .flatten()
        .flat_map(|operation| diff.iter_changes(&operation).collect::<Vec<_>>());
    let line = |change: similar::Change<&str>| match change.tag() {
        ChangeTag::Delete => Line::styled(Style::Removed, format!("- {}", change.value())),
        ChangeTag::Insert => Line::styled(Style::Added, format!("+ {}", change.value())),
        ChangeTag::Equal => Line::styled(Style::Code, format!("  {}", change.value())),
    };
    changes.map(line).collect()
}

fn newest_edit(turn: &Turn) -> Option<EditId> {
    turn.world().edits_by(turn.user()).next_back()
}

fn undo(turn: &mut Turn, number: &str) -> Outcome {
    let mut standing = own_edits(turn).rev().filter(|(_, edit)| edit.stands());
    let found = standing.find(|(id, _)| has_number(*id, number)).map(|(id, _)| id);
    drop(standing);
    let id = found.ok_or_else(|| {
        refusal!("You have no {}change to undo. See: @history", if number.is_empty() { "" } else { "such " })
    })?;
    let count = own_edits(turn).filter_map(|(_, edit)| edit.redo_order()).map(|(_, count)| count).max();
    let order = (newest_edit(turn).unwrap_or(id), count.unwrap_or(0) + 1);
    let summary = turn.world().read::<Edit>(id).summary.clone();
    take_back(turn, id, Fetching::AtHand)
        .map_err(|stop| refusal!("Change {} ({summary}) cannot be undone. {}", id.0, stop.message()))?;
    turn.edit(id, |edit: &mut Edit| edit.undone.iter_mut().for_each(|undone| undone.redo_order = Some(order)));
    turn.tell(format!("Undone: {summary}."));
    turn.notice("takes back a change.");
    Ok(())
}

fn redo(turn: &mut Turn, number: &str) -> Outcome {
    // After a new change, only its number brings an undone one back.
    let is_due = |(newest, _): (EditId, u32)| !number.is_empty() || Some(newest) == newest_edit(turn);
    let undone = own_edits(turn).filter(|(id, edit)| edit.redo_order().is_some_and(is_due) && has_number(*id, number));
    let (id, edit) = undone
        .max_by_key(|(_, edit)| edit.redo_order())
        .ok_or_else(|| refusal!("There is nothing to redo. For an older change, give its number from @history."))?;
    let summary = edit.summary.clone();
    take_back(turn, id, Fetching::AtHand)
        .map_err(|stop| refusal!("Change {} ({summary}) cannot be redone. {}", id.0, stop.message()))?;
    turn.tell(format!("Redone: {summary}."));
    turn.notice("brings back a change.");
    Ok(())
}

/// No number fits any change.
fn has_number(id: EditId, typed: &str) -> bool {
    typed.is_empty() || typed.trim_start_matches('#').parse() == Ok(id.0)
}
