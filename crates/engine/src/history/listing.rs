//! Reading history.

use serde::Serialize;
use serde_json::Value;
use similar::{ChangeTag, TextDiff};

use crate::prelude::*;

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

impl Engine {
    /// A player's latest changes, newest first.
    pub fn history_of(&self, player: PersonId) -> Vec<HistoryEntry> {
        let entry = |id: EditId| {
            let edit = self.world.read::<Edit>(id);
            let (time, summary) = (self.to_local(edit.time).to_string(), edit.summary.clone());
            HistoryEntry {
                number: id.0,
                time,
                summary,
                undone: edit.undone_by.is_some(),
                redoable: edit.redo_order.is_some(),
            }
        };
        self.world.edits_by(self.user_of(player)).rev().take(LISTED).map(entry).collect()
    }

    pub(super) fn history(&mut self, subject: &str) -> Outcome {
        if let Ok(number) = subject.trim_start_matches('#').parse() {
            return self.show_edit(EditId(number));
        }
        let thing = Some(subject)
            .filter(|subject| !subject.is_empty())
            .map(|subject| self.thing_with_history(subject))
            .transpose()?;
        thing.map_or(Ok(()), |thing| self.need_control(thing))?;
        let edits: Vec<EditId> = match thing {
            Some(thing) => self.world.edits_of(thing).rev().take(LISTED).collect(),
            None => self.world.edits_by(self.user()).rev().take(LISTED).collect(),
        };
        self.list_edits(edits.iter().rev().copied());
        for id in edits.into_iter().take(IN_FULL).rev() {
            let edit = self.world.share::<Edit>(id);
            let readable =
                edit.patches.iter().filter(|patch| self.may_read(&edit) || self.world.thing_of(patch.key) == thing);
            let differences = differences(readable, true);
            if !differences.is_empty() {
                self.heading(format!("Change {}: {}", id.0, edit.summary));
                self.tell(Block::Fixed(differences));
            }
        }
        Ok(())
    }

    /// The whole of it. One change can touch the things of several owners.
    fn may_read(&self, edit: &Edit) -> bool {
        let is_controlled = |thing: Thing| self.world.exists(thing) && self.controls(thing);
        edit.user == self.user() || self.has(Privileges::MANAGER) || edit.things().all(is_controlled)
    }

    fn thing_with_history(&self, subject: &str) -> Outcome<Thing> {
        let (noun, name) = first_word(subject);
        let name = name.trim_matches('"');
        match (noun.to_lowercase().as_str(), name) {
            ("room" | "here", "") | ("exit", _) => Ok(Thing::Room(self.here())),
            ("global", "") => Ok(Thing::Global),
            ("room", name) => self.any_room(name).map(Thing::Room),
            ("object", name) => self.any_object(name).map(Thing::Object),
            ("monster", name) => self.any_person(name).map(Thing::Monster),
            ("spell", name) => self.any_spell(name).map(Thing::Spell),
            _ => {
                let name = subject.trim_matches('"');
                let exact =
                    self.world.find_room(name).map(Thing::Room).or(self.world.find_person(name).map(Thing::Monster));
                exact.map_or_else(|| self.named_thing(name, true).or_else(|_| self.any_room(name).map(Thing::Room)), Ok)
            }
        }
    }

    pub(super) fn list_edits(&mut self, edits: impl Iterator<Item = EditId>) {
        let mut table = Table::new(&["Number", "When", "Who", "What"]);
        for (id, edit) in edits.map(|id| (id, self.world.read::<Edit>(id))) {
            let undone = edit.undone_by.as_ref().map(|user| format!(" (undone by {user})")).unwrap_or_default();
            table.row([
                id.0.to_string(),
                self.to_local(edit.time).to_string(),
                edit.user.clone(),
                format!("{}{undone}", edit.summary),
            ]);
        }
        self.tell_listing(table, "There are no changes on record.");
    }

    fn show_edit(&mut self, id: EditId) -> Outcome {
        let edit = self.world.share::<Edit>(id);
        require!(
            self.world.has::<Edit>(id) && self.may_read(&edit),
            "That change is not on record, or not yours to read."
        );
        self.list_edits([id].into_iter());
        self.tell(Block::Fixed(differences(edit.patches.iter(), false)));
        Ok(())
    }
}

/// Line by line for texts and code, and old against new for the other fields.
fn differences<'a>(patches: impl Iterator<Item = &'a Patch>, only_texts: bool) -> Vec<Line> {
    let mut lines = Vec::new();
    for patch in patches {
        let field = patch.path.join(" ");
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
        "pairs" => serde_json::from_value::<Vec<(String, String)>>(value.clone())
            .ok()
            .map(|pairs| pairs.iter().map(|(sentence, reply)| format!("{sentence}\n..{reply}\n")).collect()),
        "details" => serde_json::from_value::<Vec<Detail>>(value.clone()).ok().map(|details| {
            details.iter().map(|detail| format!("[{}]\n{}", detail.keyword, joined(&detail.text))).collect()
        }),
        // A program that came or went with its hook.
        "" => as_lines("code", &value["code"]),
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
