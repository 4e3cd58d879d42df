//! The one way to change what is built.

use world::{AreaId, Change, Namespace, Thing};

use super::authority::need_authority;
use super::quotas::vet_quotas;
use super::record::record_edit;
use super::spawned::without_spawned;
use super::tidy::tidy_after;
use super::trust::audit_grants;
use super::vet::vet_values;
use crate::outcome::Outcome;
use crate::runtime::Turn;
use crate::view::sanctions::need_leave_to_build;
use crate::words::new_name;

/// Makes a set of changes under the actor's authority, all or nothing, and returns them.
pub fn change<T>(turn: &mut Turn, action: impl FnOnce(&mut Turn) -> Outcome<T>) -> Outcome<(T, Vec<Change>)> {
    need_leave_to_build(turn)?;
    turn.all_or_nothing(|turn| {
        let start = turn.savepoint();
        let result = action(turn)?;
        tidy_after(turn, &turn.changes_since(start));
        let changes = without_spawned(turn.world(), turn.changes_since(start));
        for change in &changes {
            vet_values(turn, change)?;
            need_authority(turn, change)?;
        }
        vet_quotas(turn, &changes)?;
        changes.iter().for_each(|change| audit_grants(turn, change));
        Ok((result, changes))
    })
}

/// Does as [`change`] does, and keeps the change as history. `subject` is what the change is about, where the changed
/// records would not show that.
pub fn apply<T>(
    turn: &mut Turn,
    summary: String,
    subject: Option<Thing>,
    action: impl FnOnce(&mut Turn) -> Outcome<T>,
) -> Outcome<T> {
    let (result, changes) = change(turn, action)?;
    record_edit(turn, summary, subject, &changes);
    Ok(result)
}

/// Keeps all the [`change`]s that an action makes as one entry in history, so that one undo takes them all back. The
/// action returns its result and the entry's summary.
pub fn as_one_change<T>(
    turn: &mut Turn,
    subject: Option<Thing>,
    action: impl FnOnce(&mut Turn) -> Outcome<(T, String)>,
) -> Outcome<T> {
    let start = turn.savepoint();
    let (result, summary) = turn.all_or_nothing(action)?;
    record_edit(turn, summary, subject, &without_spawned(turn.world(), turn.changes_since(start)));
    Ok(result)
}

/// Makes a [`change`] for each item of a list, and keeps them all as one entry in history. A refusal costs only its own
/// item. The action returns what it has changed, such as "object lamp", and the summary is `verb` followed by those.
pub fn change_each<T>(
    turn: &mut Turn,
    verb: &str,
    items: Vec<T>,
    action: impl Fn(&mut Turn, T) -> Outcome<String>,
) -> Outcome {
    const MOST_NAMED: usize = 3;
    let (start, changed) = (turn.savepoint(), std::cell::RefCell::new(Vec::new()));
    let outcome = turn.for_each(items, |turn, item| action(turn, item).map(|what| changed.borrow_mut().push(what)));
    let mut changed = changed.into_inner();
    changed.dedup();
    if changed.len() > MOST_NAMED {
        let others = changed.drain(MOST_NAMED..).count();
        changed.push(format!("{others} more"));
    }
    let changes = without_spawned(turn.world(), turn.changes_since(start));
    record_edit(turn, format!("{verb} {}", text::joined(&changed, "and")), None, &changes);
    outcome
}

/// Returns the area for the player's new things. It is this room's area if they may build in it, and else their default
/// one.
pub fn area_for_new_things(turn: &mut Turn) -> AreaId {
    let (here, owner) = (turn.room().area, turn.as_owner());
    if turn.world().area(here).includes(turn.user()) { here } else { turn.world_mut().ensure_default_area(&owner) }
}

/// Returns the typed name, if nothing of its kind in the area has it yet.
pub fn unused_name(turn: &Turn, area: AreaId, namespace: Namespace, typed: &str) -> Outcome<String> {
    let name = new_name(typed)?;
    require!(turn.world().named_in(area, namespace, &name).is_none(), "The name {name} is in use. Choose another.");
    Ok(name)
}
