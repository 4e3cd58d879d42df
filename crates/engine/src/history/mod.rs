//! The history of building: keeping each change, listing them, and taking them back.

mod listing;
mod patch;
pub(crate) mod revert;
mod take_back;

use std::collections::BTreeSet;

pub use listing::HistoryEntry;
pub(crate) use patch::moves_in;

use crate::prelude::*;

pub(crate) const COMMANDS: &[Command] = &[
    Command::added(&["undo"], "[NUMBER]", Engine::undo)
        .help("Take back your latest building change, or the one with that number.", "@undo"),
    Command::added(&["redo"], "[NUMBER]", Engine::redo)
        .help("Bring back the change that you undid last, or the one with that number.", "@redo"),
    Command::added(&["history"], "[THING | NUMBER]", Engine::history).help(
        "List your building changes, or everyone's to a thing of yours. A number shows one change in full.",
        "@history room",
    ),
];

const DAY: i64 = 86_400;
const RECENT: i64 = 7 * DAY;
const FLOOD_FACTOR: usize = 20;
/// A builder's history may take this many times the quota of code and text.
const BYTES_PER_QUOTA_BYTE: usize = 16;
/// Smaller changes are bounded well enough by their number.
const LARGE_EDIT: usize = 4096;

impl Engine {
    pub(crate) fn record_edit(&mut self, summary: String, subject: Option<Thing>, changes: &[Change]) {
        let (patches, moves) = (patch::patches_in(changes), moves_in(changes));
        if patches.is_empty() && moves.is_empty() {
            return;
        }
        let mut edit =
            Edit { user: self.user().to_string(), time: self.unix_time(), summary, patches, moves, ..Edit::default() };
        let is_player =
            |thing: &Thing| matches!(thing, Thing::Monster(person) if !self.world.person(*person).is_monster());
        let touched = changes.iter().filter_map(|change| self.world.thing_of(change.key));
        let copied = edit.moves.iter().map(|copy| Thing::Object(copy.object));
        for thing in touched.chain(copied).chain(subject).filter(|thing| !is_player(thing)).collect::<BTreeSet<_>>() {
            let given_up = edit
                .patches
                .iter()
                .any(|patch| patch.path == ["owner"] && self.world.thing_of(patch.key) == Some(thing));
            if !self.world.exists(thing) || given_up || self.controls(thing) {
                edit.controlled.push(thing);
            } else {
                edit.others.push((thing, self.world.owner_of(thing).clone()));
            }
        }
        if edit.controlled.contains(&Thing::Global) || edit.others.iter().any(|(thing, _)| *thing == Thing::Global) {
            self.tell_managers(&format!("{} {}.", self.name(), edit.summary));
        }
        let is_large = patch::size(&edit) > LARGE_EDIT;
        self.world.add(edit);
        self.forget_old_edits();
        if is_large {
            self.forget_large_edits();
        }
        // Comparing a room takes longer the more details it has.
        let details = changes.iter().filter_map(|change| Some(change.of::<Room>()?.1?.details.len())).sum();
        self.charge_for_lines(details);
    }

    /// As the retention setting says, but a flood of changes must not push a vandal's first ones out of `@revert`'s
    /// reach. So recent changes outlast their number for a long while, and cost a wait instead.
    fn forget_old_edits(&mut self) {
        let (user, Retention { days, changes }) = (self.user().to_string(), self.rules.history.clone());
        loop {
            let Some(oldest) = self.world.edits_by(&user).next() else { return };
            let (age, kept) = (self.unix_time() - self.world.read::<Edit>(oldest).time, self.world.edit_count(&user));
            let most = if age < RECENT { changes.saturating_mul(FLOOD_FACTOR) } else { changes };
            if age <= i64::from(days) * DAY && kept <= most {
                if kept > changes && !self.has(Privileges::QUOTA) {
                    self.charge_steps(self.rules.steps_per_second);
                }
                return;
            }
            self.world.remove::<Edit>(oldest);
        }
    }

    /// Keeps the newest that fit the player's share of memory.
    fn forget_large_edits(&mut self) {
        let (mut bytes, most) = (0, self.rules.quotas.bytes.saturating_mul(BYTES_PER_QUOTA_BYTE));
        let large =
            self.own_edits().rev().map(|(id, edit)| (id, patch::size(edit))).filter(|(_, size)| *size > LARGE_EDIT);
        let fits = |(_, size): &(EditId, usize)| {
            bytes += size;
            bytes <= most.max(*size)
        };
        for (id, _) in large.skip_while(fits).collect::<Vec<_>>() {
            self.world.remove::<Edit>(id);
        }
    }

    fn own_edits(&self) -> impl DoubleEndedIterator<Item = (EditId, &Edit)> {
        self.world.edits_by(self.user()).map(|id| (id, self.world.read::<Edit>(id)))
    }

    fn newest_edit(&self) -> Option<EditId> {
        self.world.edits_by(self.user()).next_back()
    }

    fn undo(&mut self, number: &str) -> Outcome {
        let mut standing = self.own_edits().rev().filter(|(_, edit)| edit.undone_by.is_none());
        let found = standing.find(|(id, _)| has_number(*id, number)).map(|(id, _)| id);
        drop(standing);
        let id = found.ok_or_else(|| {
            refusal!("You have no {}change to undo. See: @history", if number.is_empty() { "" } else { "such " })
        })?;
        let count = self.own_edits().filter_map(|(_, edit)| edit.redo_order).map(|(_, count)| count).max();
        let order = (self.newest_edit().unwrap_or(id), count.unwrap_or(0) + 1);
        let summary = self.world.read::<Edit>(id).summary.clone();
        self.take_back(id)
            .map_err(|stop| refusal!("Change {} ({summary}) cannot be undone. {}", id.0, stop.message()))?;
        self.world.edit(id, |edit: &mut Edit| edit.redo_order = Some(order));
        self.tell(format!("Undone: {summary}."));
        self.notice("takes back a change.");
        Ok(())
    }

    fn redo(&mut self, number: &str) -> Outcome {
        // After a new change, only its number brings an undone one back.
        let is_due = |(newest, _): (EditId, u32)| !number.is_empty() || Some(newest) == self.newest_edit();
        let undone =
            self.own_edits().filter(|(id, edit)| edit.redo_order.is_some_and(is_due) && has_number(*id, number));
        let (id, edit) = undone
            .max_by_key(|(_, edit)| edit.redo_order)
            .ok_or_else(|| refusal!("There is nothing to redo. For an older change, give its number from @history."))?;
        let summary = edit.summary.clone();
        self.take_back(id)
            .map_err(|stop| refusal!("Change {} ({summary}) cannot be redone. {}", id.0, stop.message()))?;
        self.tell(format!("Redone: {summary}."));
        self.notice("brings back a change.");
        Ok(())
    }
}

/// No number fits any change.
fn has_number(id: EditId, typed: &str) -> bool {
    typed.is_empty() || typed.trim_start_matches('#').parse() == Ok(id.0)
}
