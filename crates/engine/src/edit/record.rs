//! Keeping each change as history, and forgetting the oldest.

use std::collections::BTreeSet;

use world::{Change, Difference, Edit, EditId, Patch, Privileges, Retention, Room, Thing};

use super::patch::difference_of;
use crate::runtime::Turn;
use crate::view::rights::controls;

const DAY: i64 = 86_400;
const RECENT: i64 = 7 * DAY;
const FLOOD_FACTOR: usize = 20;
/// A builder's history may take this many times the quota of code and text, and their deletions as much again.
const BYTES_PER_QUOTA_BYTE: usize = 16;
/// Smaller changes are bounded well enough by their number.
const LARGE_EDIT: u32 = 4096;

pub fn record_edit(turn: &mut Turn, summary: String, subject: Option<Thing>, changes: &[Change]) -> Option<EditId> {
    let mut difference = Some(difference_of(changes)).filter(|difference| !difference.is_empty())?;
    let world = turn.world();
    let is_player = |thing: &Thing| matches!(thing, Thing::Monster(person) if !world.person(*person).is_monster());
    let patched = difference.patches.iter().filter_map(|patch| world.thing_of(patch.key));
    let items = difference.moves.iter().flat_map(|copy| copy.from.iter().chain(&copy.to));
    let around_items = items.flat_map(|item| [Thing::Object(item.object), world.thing_around(item.place)]);
    let things: BTreeSet<Thing> =
        patched.chain(around_items).chain(subject).filter(|thing| !is_player(thing)).collect();
    for &thing in &things {
        let gives_up = |patch: &Patch| patch.path == ["owner"] && world.thing_of(patch.key) == Some(thing);
        if world.exists(thing) && !controls(turn, thing) && !difference.patches.iter().any(gives_up) {
            difference.others.push((thing, world.owner_of(thing).clone()));
        }
    }
    if things.contains(&Thing::Global) {
        turn.tell_managers(&format!("{} {summary}.", turn.name()));
    }
    let (bytes, deletes) = (u32::try_from(difference.bytes()).unwrap_or(u32::MAX), difference.deletes());
    let (user, time, things) = (turn.user().into(), turn.unix_time(), things.into_iter().collect());
    let id = turn.add(Edit { user, time, summary: summary.as_str().into(), things, bytes, deletes, undone: None });
    turn.put(id, difference);
    forget_old_edits(turn);
    if bytes > LARGE_EDIT {
        forget_large_edits(turn, deletes);
    }
    // Comparing a room takes longer the more details it has.
    turn.charge_for_lines(changes.iter().filter_map(|change| Some(change.of::<Room>()?.1?.details.len())).sum());
    Some(id)
}

pub fn forget_edit(turn: &mut Turn, id: EditId) {
    turn.remove::<Difference>(id);
    turn.remove::<Edit>(id);
}

/// Forgets changes as the retention setting says. But a flood of changes must not push a vandal's first ones out of
/// `@revert`'s reach. So recent changes outlast their number for a long while, and cost a wait instead. Age takes only
/// one change for each new one, so a clock that is set years ahead cannot wipe anyone's history.
fn forget_old_edits(turn: &mut Turn) {
    let (user, Retention { days, changes }) = (turn.user().to_string(), turn.rules().history.clone());
    for forgotten in 0.. {
        let Some(oldest) = turn.world().edits_by(&user).next() else { return };
        let (age, kept) = (turn.unix_time() - turn.world().read::<Edit>(oldest).time, turn.world().edit_count(&user));
        let most = if age < RECENT { changes.saturating_mul(FLOOD_FACTOR) } else { changes };
        if (age <= i64::from(days) * DAY || forgotten > 0) && kept <= most {
            if kept > changes && !turn.has(Privileges::QUOTA) {
                turn.charge_steps(turn.rules().steps_per_second);
            }
            return;
        }
        forget_edit(turn, oldest);
    }
}

/// Keeps the newest large changes that fit the player's share. Deletions have a share of their own, so that no amount
/// of saving pushes one out.
fn forget_large_edits(turn: &mut Turn, deletions: bool) {
    let (mut bytes, most) = (0, turn.rules().quotas.bytes.saturating_mul(BYTES_PER_QUOTA_BYTE));
    let large = own_edits(turn).rev().filter(|(_, edit)| edit.bytes > LARGE_EDIT && edit.deletes == deletions);
    let fits = |(_, edit): &(EditId, &Edit)| {
        bytes += edit.bytes as usize;
        bytes <= most.max(edit.bytes as usize)
    };
    large.skip_while(fits).map(|(id, _)| id).collect::<Vec<_>>().into_iter().for_each(|id| forget_edit(turn, id));
}

/// Returns the player's changes, oldest first.
pub fn own_edits<'a>(turn: &'a Turn) -> impl DoubleEndedIterator<Item = (EditId, &'a Edit)> {
    turn.world().edits_by(turn.user()).map(|id| (id, turn.world().read::<Edit>(id)))
}
