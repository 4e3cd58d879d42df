//! A manager takes back one person's changes, and leaves everyone else's.

use serde::{Deserialize, Serialize};
use world::{AreaId, Difference, Edit, EditId, Privileges, World};

use super::accounts::account_called;
use super::history::{HistoryEntry, history_entry};
use super::{Access, Operation};
use crate::actions::accounts::audit;
use crate::edit::record::record_edit;
use crate::edit::take_back::{CopySearch, take_back};
use crate::outcome::Outcome;
use crate::runtime::Turn;
use crate::view::names::any_area;

/// What a revert did, or would do. Both lists are newest first.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Reversion {
    pub taken_back: Vec<HistoryEntry>,
    pub staying: Vec<StayingChange>,
    /// The number of the manager's own change, by which the revert can be undone. A preview has none.
    pub number: Option<u32>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct StayingChange {
    pub change: HistoryEntry,
    /// Why it cannot be taken back.
    pub reason: String,
}

/// Takes back each change that can be. The entries are as they were before.
fn take_back_all(turn: &mut Turn, newest_first: &[EditId]) -> Reversion {
    let mut reversion = Reversion { taken_back: Vec::new(), staying: Vec::new(), number: None };
    for &id in newest_first {
        let change = history_entry(turn, id);
        match take_back(turn, id, CopySearch::Anywhere) {
            Ok(()) => reversion.taken_back.push(change),
            Err(stop) => reversion.staying.push(StayingChange { change, reason: stop.message() }),
        }
    }
    reversion
}

/// A deleted thing is in no area. So the changes are taken back on trial, and each is judged both before and after.
fn edits_in_area(turn: &mut Turn, newest_first: &[EditId], area: AreaId) -> Vec<EditId> {
    let (start, mut found) = (turn.savepoint(), Vec::new());
    for &id in newest_first {
        let things = turn.world().read::<Edit>(id).things.clone();
        let touches = |world: &World| things.iter().any(|thing| world.exists(*thing) && world.area_of(*thing) == area);
        let touches_now = touches(turn.world());
        // A change that cannot be taken back is judged as it stands.
        _ = take_back(turn, id, CopySearch::Anywhere);
        found.extend((touches_now || touches(turn.world())).then_some(id));
    }
    turn.roll_back(start);
    found
}

/// Finds out which of an account's recent changes can be taken back. It changes nothing.
#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields = nullable))]
pub struct PreviewRevert {
    pub account: String,
    /// How far back to look.
    pub seconds: i64,
    /// With it, only the changes that touched this area are listed.
    pub area: Option<String>,
}

impl Operation for PreviewRevert {
    type Output = Reversion;
    const ACCESS: Access = Access::Act;

    fn run(self, turn: &mut Turn) -> Outcome<Reversion> {
        turn.need(Privileges::MANAGER)?;
        let (user, since) = (account_called(turn, &self.account)?, turn.unix_time().saturating_sub(self.seconds));
        let is_recent =
            |id: &EditId| turn.world().get::<Edit>(*id).is_some_and(|edit| edit.time >= since && edit.stands());
        let mut edits: Vec<EditId> = turn.world().edits_by(&user).rev().filter(is_recent).collect();
        require!(!edits.is_empty(), "{user} has made no changes since {}.", turn.to_local(since));
        if let Some(name) = &self.area {
            let area = any_area(turn, name)?;
            edits = edits_in_area(turn, &edits, area);
            require!(!edits.is_empty(), "{user} has made no changes to {name} in that time.");
        }
        let start = turn.savepoint();
        let reversion = take_back_all(turn, &edits);
        turn.roll_back(start);
        Ok(reversion)
    }
}

/// Takes back the changes that a preview listed, and none that the account has made since. The revert is one change
/// of the manager's own, so it can be undone in its turn.
#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields = nullable))]
pub struct Revert {
    pub account: String,
    /// The numbers of the changes.
    pub changes: Vec<u32>,
}

impl Operation for Revert {
    type Output = Reversion;
    const ACCESS: Access = Access::Act;

    fn run(mut self, turn: &mut Turn) -> Outcome<Reversion> {
        turn.need(Privileges::MANAGER)?;
        let user = account_called(turn, &self.account)?;
        self.changes.sort_unstable();
        let is_listed = |id: &EditId| self.changes.binary_search(&id.0).is_ok();
        let listed = turn.world().edits_by(&user).rev().filter(is_listed);
        let standing: Vec<EditId> = listed.filter(|id| turn.world().read::<Edit>(*id).stands()).collect();
        require!(!standing.is_empty(), "None of those changes is left to take back.");
        let start = turn.savepoint();
        let mut reversion = take_back_all(turn, &standing);
        let summary = format!("reverted {} by {user}", text::count(reversion.taken_back.len(), "change"));
        let reverts = reversion.taken_back.iter().map(|change| EditId(change.number)).collect();
        if let Some(id) = record_edit(turn, summary.clone(), None, &turn.changes_since(start)) {
            turn.edit(id, |difference: &mut Difference| difference.reverts = reverts);
            reversion.number = Some(id.0);
        }
        audit(turn, &summary);
        Ok(reversion)
    }
}
