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
        self.prune_history(is_large);
    }

    /// Forgets the player's oldest changes, as the retention setting says.
    fn prune_history(&mut self, by_size: bool) {
        let (user, Retention { days, changes }) = (self.user().to_string(), self.rules.history.clone());
        let size = |world: &World, id: EditId| if by_size { patch::size(world.read(id)) } else { 0 };
        let mut bytes: usize = self.world.edits_by(&user).take_while(|_| by_size).map(|id| size(&self.world, id)).sum();
        loop {
            let Some(oldest) = self.world.edits_by(&user).next() else { return };
            let expired = self.world.read::<Edit>(oldest).time < self.unix_time() - i64::from(days) * DAY;
            let too_large = bytes > self.rules.quotas.bytes.saturating_mul(BYTES_PER_QUOTA_BYTE)
                && self.world.edit_count(&user) > 1;
            if !expired && !too_large && self.world.edit_count(&user) <= changes {
                return;
            }
            bytes -= size(&self.world, oldest);
            self.world.remove::<Edit>(oldest);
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
