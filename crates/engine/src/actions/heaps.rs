//! Parts of heaps. What moves is an item of its own for as long as scripts hear of it, and joins a heap only afterwards.

use language::Message;
use world::{Call, Change, Data, HANDS, Item, ItemId, Kind, Owner, Place, Record, Subject};

use super::placing::land;
use crate::outcome::{Outcome, Stop};
use crate::runtime::{Savepoint, Turn};
use crate::view::at_hand::Portion;
use crate::view::usage::{account_charged_for, is_free_of_quotas, is_visitor_to, is_within_share, usage_of};

/// Splitting copies a heap's timers, so the heaps of one object may have only so many between them.
const MOST_TIMERS_OF_HEAPS: usize = 1000;

/// Runs a player's action on a portion as on an item of its own, and then lets that join a heap where it has ended up.
pub fn with_portion(turn: &mut Turn, portion: Portion, action: impl FnOnce(&mut Turn, ItemId) -> Outcome) -> Outcome {
    require!(turn.world().has::<Item>(portion.item), message!("gone"));
    let (start, was_asked) = (turn.savepoint(), turn.is_being_asked(turn.me()));
    let item = turn.world_mut().split_heap(portion.item, portion.count);
    let outcome = action(turn, item);
    if outcome.as_ref().is_err_and(Stop::is_refusal) || !turn.world().has::<Item>(item) {
        return outcome;
    }
    let awaits_answer = !was_asked && turn.is_being_asked(turn.me());
    let is_kept_apart = awaits_answer || is_remembered(&turn.changes_since(start), item);
    let heap = if is_kept_apart { item } else { turn.world_mut().join_heap(item) };
    mention_again(turn, portion.item, heap);
    if heap == item && item != portion.item {
        need_room_for_part(turn, item)?;
        count_against_visitor(turn, item)?;
    }
    // What a script made unasked becomes a visitor's doing when they carry it off, since the script may then make more.
    if heap == item && outcome.is_ok() {
        let mut made = turn.world().with_contents([item].into_iter());
        made.retain(|item| turn.world().item(*item).conjured);
        made.into_iter().try_for_each(|item| count_against_visitor(turn, item))?;
    }
    outcome
}

/// Joins the items that a script's run has made or moved to the heaps where they lie. `start` is when the run began.
pub fn join_heaps_after_run<Actor>(turn: &mut Turn<Actor>, start: Savepoint) {
    let changes = turn.changes_since(start);
    for change in &changes {
        let Some((before, Some(after))) = change.of::<Item>() else { continue };
        let (item, has_arrived) = (ItemId(change.key.id), before.is_none_or(|before| before.place != after.place));
        if !has_arrived || !turn.world().object(after.object).stack {
            continue;
        }
        let heap = if is_remembered(&changes, item) { item } else { turn.world_mut().join_heap(item) };
        // It was let into full hands in order to join a heap, and the script has since made it differ.
        if let Place::Hands(holder) = after.place
            && before.is_none()
            && heap == item
            && turn.world().contents(after.place).len() > HANDS
        {
            land(turn, turn.world().body(holder).room, item);
        }
    }
}

/// Whether these changes show that a script will come back to the item, which must then keep its identity: they store
/// a handle to it, or they pause a run.
fn is_remembered(changes: &[Change], item: ItemId) -> bool {
    let handle = lua::data::stored_handle(lua::Handle::new(lua::Kind::Item, item.0.into()));
    changes.iter().any(|change| match &change.after {
        Some(Record::Data(data)) => data.encoded.contains(&handle),
        Some(Record::Timer(timer)) => matches!(&timer.call, Call::Lua { values, .. } if values.contains(&handle)),
        after => after.is_some() && change.key.kind == Kind::Wait,
    })
}

/// A heap that has joined another is still `it`.
fn mention_again(turn: &mut Turn, before: ItemId, after: ItemId) {
    let mentioned = turn.session_mut_of(turn.me()).into_iter().flat_map(|session| &mut session.last_things);
    mentioned.filter(|subject| **subject == Subject::Item(before)).for_each(|subject| *subject = Subject::Item(after));
}

/// Counts a copy against the player's share of its owner's quota, if they are a visitor and nobody answers for it yet.
fn count_against_visitor(turn: &mut Turn, item: ItemId) -> Outcome {
    let (me, &Item { object, visitor, .. }) = (turn.me(), turn.world().item(item));
    if visitor.is_some() || !is_visitor_to(turn, me, object) {
        return Ok(());
    }
    let owner = &turn.world().object(object).owner;
    require!(is_within_share(turn, me, owner, 1), message!("heaps-too-many", owner = owner.to_string()));
    turn.edit(item, |item: &mut Item| item.visitor = Some(me));
    Ok(())
}

/// A part has a copy of its heap's data and timers, which must not get round the limits on those. Data that another
/// area's scripts keep, and have no quota for, is left behind instead, so that no stranger can make a heap unsplittable.
fn need_room_for_part(turn: &mut Turn, part: ItemId) -> Outcome {
    const TOO_MUCH: Message = message!("heap-cannot-split");
    let (world, object) = (turn.world(), turn.world().item(part).object);
    let timers_of = |item| world.timers_of(Subject::Item(item)).len();
    let has_too_many =
        timers_of(part) > 0 && world.copies_of(object).map(timers_of).sum::<usize>() > MOST_TIMERS_OF_HEAPS;
    require!(!has_too_many, TOO_MUCH);
    for entry in world.data_about(Subject::Item(part)).collect::<Vec<_>>() {
        let (world, area) = (turn.world(), turn.world().read::<Data>(entry).area);
        let Some(user) = account_charged_for(world, area) else { continue };
        // A visitor leaves the last fifth of the quota to its owner.
        let quota = turn.rules().quotas.bytes;
        let limit = if world.area(area).includes(turn.user()) { quota } else { quota - quota / 5 };
        if usage_of(world, &user).bytes > limit && !is_free_of_quotas(turn, &Owner::User(user)) {
            require!(area != world.object(object).area, TOO_MUCH);
            turn.remove::<Data>(entry);
        }
    }
    Ok(())
}
