//! Reading history, and taking one's own changes back.

use serde::{Deserialize, Serialize};
use text::Line;
use world::{Difference, Edit, EditId, Privileges, Thing};

use super::accounts::account_called;
use super::differences::differences;
use super::paging::{Page, Search};
use super::{Access, Operation};
use crate::edit::record::own_edits;
use crate::edit::take_back::{CopySearch, take_back};
use crate::outcome::Outcome;
use crate::runtime::Turn;
use crate::view::rights::{controls, need_control};

pub(crate) const CHANGES_PER_PAGE: usize = 30;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct HistoryEntry {
    pub number: u32,
    /// In the server's zone.
    pub time: String,
    pub at: world::UnixTime,
    /// The builder's account.
    pub account: String,
    pub summary: String,
    pub undone: bool,
    pub undone_by: Option<String>,
    pub redoable: bool,
}

pub(super) fn history_entry(turn: &Turn, id: EditId) -> HistoryEntry {
    let edit = turn.world().read::<Edit>(id);
    HistoryEntry {
        number: id.0,
        time: turn.to_local(edit.time).to_string(),
        at: edit.time,
        account: edit.user.to_string(),
        summary: edit.summary.to_string(),
        undone: !edit.stands(),
        undone_by: edit.undone.as_ref().map(|undone| undone.by.clone()),
        redoable: edit.redo_order().is_some(),
    }
}

/// Which changes are listed.
pub(crate) enum HistoryOf {
    /// Those that an account made.
    Account(String),
    /// Everyone's to one thing.
    Thing(Thing),
}

/// Returns the changes that the actor may list, newest first.
fn find_changes(turn: &Turn, of: &HistoryOf, search: &Search) -> Outcome<Vec<EditId>> {
    let is_found = |id: &EditId| search.finds(&[&turn.world().read::<Edit>(*id).summary]);
    Ok(match of {
        HistoryOf::Account(user) => {
            let may_list = user == turn.user() || turn.has(Privileges::MANAGER);
            require!(may_list, "Only a manager can list another player's changes.");
            turn.world().edits_by(user).rev().filter(is_found).collect()
        }
        HistoryOf::Thing(thing) => {
            need_control(turn, *thing)?;
            turn.world().edits_of(*thing).rev().filter(is_found).collect()
        }
    })
}

pub(crate) fn list_changes(turn: &Turn, of: &HistoryOf, search: &Search) -> Outcome<Page<HistoryEntry>> {
    Ok(search.page_of(find_changes(turn, of, search)?, |id| history_entry(turn, id)))
}

/// Lists the latest 30 changes that have some words in their summary.
#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields = nullable))]
pub struct SearchHistory {
    pub words: Option<String>,
    /// Only changes with a lower number are listed, so a page stays the same while new changes are made.
    pub before: Option<u32>,
    /// A manager may name another player.
    pub player: Option<String>,
}

impl Operation for SearchHistory {
    type Output = Vec<HistoryEntry>;
    const ACCESS: Access = Access::Read;

    fn run(self, turn: &mut Turn) -> Outcome<Vec<HistoryEntry>> {
        let user = self.player.map_or_else(|| Ok(turn.user().to_string()), |name| account_called(turn, &name))?;
        let found = find_changes(turn, &HistoryOf::Account(user), &Search { words: self.words, ..Search::default() })?;
        let older = found.into_iter().filter(|id| self.before.is_none_or(|before| id.0 < before));
        Ok(older.take(CHANGES_PER_PAGE).map(|id| history_entry(turn, id)).collect())
    }
}

/// Returns whether the actor may read all of a change. One change can touch the things of several owners.
fn may_read(turn: &Turn, edit: &Edit) -> bool {
    let is_controlled = |thing: Thing| turn.world().exists(thing) && controls(turn, thing);
    *edit.user == *turn.user() || turn.has(Privileges::MANAGER) || edit.things.iter().copied().all(is_controlled)
}

/// Returns how a listed change altered texts and code. Of a change that is not all the actor's to read, only the part
/// about the listed thing is given.
pub(crate) fn text_differences(turn: &mut Turn, number: u32, of: &HistoryOf) -> Outcome<Vec<Line>> {
    let difference = turn.fetch::<Difference>(EditId(number))?;
    let may_read_all = may_read(turn, turn.world().read::<Edit>(EditId(number)));
    let is_about_listed = |key| matches!(of, HistoryOf::Thing(thing) if turn.world().thing_of(key) == Some(*thing));
    let readable = difference.patches.iter().filter(|patch| may_read_all || is_about_listed(patch.key));
    Ok(differences(readable.collect(), true))
}

#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields = nullable))]
pub struct ShowChange {
    pub number: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct ChangeDetails {
    pub entry: HistoryEntry,
    pub differences: Vec<Line>,
}

impl Operation for ShowChange {
    type Output = ChangeDetails;
    const ACCESS: Access = Access::Act;

    fn run(self, turn: &mut Turn) -> Outcome<ChangeDetails> {
        let id = EditId(self.number);
        let is_readable = turn.world().get::<Edit>(id).is_some_and(|edit| may_read(turn, edit));
        require!(is_readable, "That change is not on record, or not yours to read.");
        let difference = turn.fetch::<Difference>(id)?;
        let differences = differences(difference.patches.iter().collect(), false);
        Ok(ChangeDetails { entry: history_entry(turn, id), differences })
    }
}

fn newest_edit(turn: &Turn) -> Option<EditId> {
    turn.world().edits_by(turn.user()).next_back()
}

/// Takes back one of the actor's own changes: by default, the latest.
#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields = nullable))]
pub struct Undo {
    pub number: Option<u32>,
}

impl Operation for Undo {
    type Output = HistoryEntry;
    const ACCESS: Access = Access::Act;

    fn run(self, turn: &mut Turn) -> Outcome<HistoryEntry> {
        let is_meant = |id: EditId| self.number.is_none_or(|number| number == id.0);
        let found = own_edits(turn).rev().find(|(id, edit)| edit.stands() && is_meant(*id)).map(|(id, _)| id);
        let such = if self.number.is_some() { "such " } else { "" };
        let id = found.ok_or_else(|| refusal!("You have no {such}change to undo. See: @history"))?;
        let count = own_edits(turn).filter_map(|(_, edit)| edit.redo_order()).map(|(_, count)| count).max();
        let order = (newest_edit(turn).unwrap_or(id), count.unwrap_or(0) + 1);
        let summary = turn.world().read::<Edit>(id).summary.clone();
        take_back(turn, id, CopySearch::AtHand)
            .map_err(|stop| refusal!("Change {} ({summary}) cannot be undone. {}", id.0, stop.message()))?;
        turn.edit(id, |edit: &mut Edit| edit.undone.iter_mut().for_each(|undone| undone.redo_order = Some(order)));
        turn.notice("takes back a change.");
        Ok(history_entry(turn, id))
    }
}

/// Brings back one of the actor's own undone changes: by default, the one that was undone last.
#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields = nullable))]
pub struct Redo {
    pub number: Option<u32>,
}

impl Operation for Redo {
    type Output = HistoryEntry;
    const ACCESS: Access = Access::Act;

    fn run(self, turn: &mut Turn) -> Outcome<HistoryEntry> {
        // After a new change, only its number brings an undone one back.
        let is_meant = |id: EditId, (newest_then, _): (EditId, u32)| match self.number {
            Some(number) => number == id.0,
            None => Some(newest_then) == newest_edit(turn),
        };
        let undone = own_edits(turn).filter(|(id, edit)| edit.redo_order().is_some_and(|order| is_meant(*id, order)));
        let (id, edit) = undone
            .max_by_key(|(_, edit)| edit.redo_order())
            .ok_or_else(|| refusal!("There is nothing to redo. For an older change, give its number from @history."))?;
        let summary = edit.summary.clone();
        take_back(turn, id, CopySearch::AtHand)
            .map_err(|stop| refusal!("Change {} ({summary}) cannot be redone. {}", id.0, stop.message()))?;
        turn.notice("brings back a change.");
        Ok(history_entry(turn, id))
    }
}
