//! Holding building within the quotas of the owner of the area that it is in.

use std::collections::BTreeMap;

use world::{Area, AreaBundle, AreaId, Change, Item, ItemId, Owner, Privileges, Record, Stored, Thing};

use crate::outcome::Outcome;
use crate::runtime::Turn;
use crate::view::usage::{
    MEDIA_BYTES, Usage, account_charged_for, is_free_of_quotas, quota_rows, room_quota_of, usage_of, weight,
};

fn is_exempt(turn: &Turn, user: &str) -> bool {
    turn.has(Privileges::QUOTA) || (user != turn.user() && is_free_of_quotas(turn, &Owner::User(user.to_string())))
}

/// Refuses if the area's owner has no quota left for another room.
pub fn need_room_quota(turn: &Turn, area: AreaId) -> Outcome {
    let Some(user) = turn.world().area(area).owner.user().filter(|user| !is_exempt(turn, user)) else { return Ok(()) };
    let (usage, quota) = (usage_of(turn.world(), user), room_quota_of(turn, user));
    let who =
        if user == turn.user() { "You have reached your".to_string() } else { format!("{user} has reached their") };
    require!(usage.rooms < quota, "{who} quota of {}.", text::count(quota, "room"));
    let (min_rooms, needed) = (turn.rules().quotas.min_rooms, turn.rules().accepts_needed());
    require!(
        usage.rooms < min_rooms || usage.accepts >= needed,
        "With {min_rooms} rooms or more you must leave {needed} exits open for others to build on, and you have {}. Open one with: accept DIRECTION",
        usage.accepts
    );
    Ok(())
}

/// Before an area is made to match a bundle, so that one far too large costs no more than counting it.
pub fn need_quota_for(turn: &Turn, area: AreaId, bundle: &AreaBundle) -> Outcome {
    let Some(user) = account_charged_for(turn.world(), area).filter(|user| !is_exempt(turn, user)) else {
        return Ok(());
    };
    let mut wanted = Usage::default();
    wanted.add_area(&bundle.world, AreaId::SYSTEM);
    let present = quota_rows(turn, &user, &usage_of(turn.world(), &user));
    for ((noun, used, quota), (_, wanted, _)) in present.into_iter().zip(quota_rows(turn, &user, &wanted)) {
        require!(wanted <= quota.max(used), "{}", over_quota(turn, &user, quota, noun));
    }
    Ok(())
}

fn over_quota(turn: &Turn, user: &str, quota: usize, noun: &str) -> String {
    let who = if user == turn.user() { "you over your".to_string() } else { format!("{user} over their") };
    if noun == MEDIA_BYTES {
        let size = text::size_in_words(quota);
        return format!("That would take {who} quota of {size} for pictures and sounds. Remove some of them first.");
    }
    format!("That would take {who} quota of {quota} {noun}. See: show quotas")
}

/// Refuses changes that take an owner over a quota. Someone who is over one already can still cut down.
pub fn vet_quotas(turn: &Turn, changes: &[Change]) -> Outcome {
    let world = turn.world();
    let mut growth: BTreeMap<String, Usage> = BTreeMap::new();
    for change in changes {
        let Some(after) = &change.after else { continue };
        let thing = match after {
            Record::Item(item) => Some(Thing::Object(item.object)),
            Record::StartItem(start) => Some(Thing::Area(start.area)),
            Record::StartData(start) => Some(Thing::Area(start.data.area)),
            _ => world.thing_of(change.key),
        };
        let is_player = |thing: &Thing| matches!(thing, Thing::Monster(person) if !world.person(*person).is_monster());
        let Some(area) = thing.filter(|thing| !is_player(thing)).map(|thing| world.area_of(thing)) else { continue };
        let Some(user) = account_charged_for(world, area) else { continue };
        let former_area = change.before.as_ref().and_then(Record::address).map(|(area, ..)| area);
        let is_gained = change.before.is_none()
            || former_area.is_some_and(|former| world.area(former).owner != world.area(area).owner);
        let was_charged = former_area.is_some_and(|former| account_charged_for(world, former).as_ref() == Some(&user));
        let grown = growth.entry(user).or_default();
        let counts = usize::from(is_gained && world.area(area).owner != Owner::Disowned);
        match after {
            Record::Area(area) => {
                let before = change.before.as_ref().and_then(Area::from_record).map_or(0, Area::media_bytes);
                (grown.areas, grown.media) =
                    (grown.areas + counts, grown.media + area.media_bytes().saturating_sub(before));
            }
            Record::Room(_) => grown.rooms += counts,
            Record::Object(_) => grown.objects += counts,
            Record::Item(_) => grown.copies += counts,
            Record::StartItem(_) if !world.has::<Item>(ItemId(change.key.id)) => grown.copies += counts,
            Record::Person(_) => grown.monsters += counts,
            Record::Spell(_) => grown.spells += counts,
            _ => {}
        }
        let before = change.before.as_ref().map_or(0, weight);
        grown.bytes +=
            weight(after).saturating_sub(before) + usize::from(is_gained && !was_charged && after.address().is_some());
    }
    for (user, grown) in growth.iter().filter(|(user, _)| !is_exempt(turn, user)) {
        let rows = quota_rows(turn, user, &usage_of(world, user));
        for ((noun, used, quota), (_, growth, _)) in rows.into_iter().zip(quota_rows(turn, user, grown)) {
            require!(growth == 0 || used <= quota, "{}", over_quota(turn, user, quota, noun));
        }
    }
    Ok(())
}
