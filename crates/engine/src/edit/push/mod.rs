//! Making an area match a bundle, as one change under the pusher's rights and quotas.

mod comparing;
mod matching;
mod records;
mod start;

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use world::{
    Area, AreaBundle, AreaId, Exit, Fingerprints, LastUpload, Namespace, OutgoingExit, PersonId, Place, RoomId, Thing,
    key_of,
};

use super::apply::apply;
use super::media::{forget_unused_files, store_files_of};
use super::quotas::need_quota_for;
use crate::actions::looking::show_room;
use crate::actions::moving::place_in;
use crate::actions::start::fix_start;
use crate::outcome::Outcome;
use crate::runtime::Turn;
use crate::scripts::lua::loading::check_source;
use crate::view::names::by_full_name;
use crate::view::rights::{controls, controls_area};
use crate::words::new_name;
use comparing::{Bases, Comparison, Sides, compare};
use matching::{match_things, take_name};
use records::IdMap;
use start::write_start;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct PushTerms {
    /// The area's full name.
    pub area: String,
    /// The area as it was when the folder last matched it.
    pub base: Fingerprints,
    /// A `.zip` cannot keep a new base, so the world keeps it, under this mark of the download that it came from.
    #[serde(default)]
    pub lineage: Option<u64>,
    pub is_dry_run: bool,
    /// Whether to overwrite what has been changed in the game since then.
    pub is_forced: bool,
}

/// What a push did. It names things in the form `room gate`.
#[derive(Debug, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Pushed {
    pub added: Vec<String>,
    pub changed: Vec<String>,
    pub removed: Vec<String>,
    /// What had been changed in the game, and a forced push has replaced.
    #[serde(default)]
    pub overwritten: Vec<String>,
    /// Each way in which the area does not match the folder afterwards, such as a link that was not made.
    pub notes: Vec<String>,
    /// The base for the next push.
    #[serde(rename = "designs")]
    pub fingerprints: Fingerprints,
}

pub fn push(turn: &mut Turn, bundle: &AreaBundle, terms: &PushTerms) -> Outcome<Pushed> {
    push_as(turn, format!("pushed area {}", terms.area), bundle, terms)
}

/// `summary` is what history calls the change.
pub fn push_as(turn: &mut Turn, summary: String, bundle: &AreaBundle, terms: &PushTerms) -> Outcome<Pushed> {
    let start = turn.savepoint();
    let playing = turn.playing().into_iter().map(|player| (player, turn.world().body(player).room));
    let whereabouts: Vec<(PersonId, RoomId)> = playing.collect();
    let (area, mut pushed) = apply(turn, summary, None, |turn| {
        let (area, is_new) = area_to_push_to(turn, &terms.area)?;
        need_quota_for(turn, area, bundle)?;
        store_files_of(turn, bundle)?;
        Ok((area, match_bundle(turn, area, bundle, terms, is_new)?))
    })?;
    if bundle.area().all_media().next().is_some() {
        forget_unused_files(turn);
    }
    for (player, room) in whereabouts {
        if !turn.world().exists(Thing::Room(room)) {
            turn.tell_to(player, "The place fades away around you.");
            turn.acting_as(player, show_room);
        }
    }
    pushed.fingerprints = AreaBundle::of(turn.world(), area).fingerprints();
    let unmatched =
        bundle.fingerprints().into_iter().filter(|(label, wanted)| pushed.fingerprints.get(label) != Some(wanted));
    let unmatched: Vec<String> = unmatched.map(|(label, _)| label).collect();
    if !unmatched.is_empty() {
        pushed.notes.push(format!(
            "The game's rules do not let this be just as the folder has it: {}.",
            text::joined(&unmatched, "and")
        ));
    }
    if let Some(lineage) = terms.lineage {
        turn.put(area, LastUpload { user: turn.user().into(), lineage, fingerprints: pushed.fingerprints.clone() });
    }
    if terms.is_dry_run {
        turn.roll_back(start);
    }
    Ok(pushed)
}

/// Returns the area, and whether it is so empty that nothing in it could be overwritten.
fn area_to_push_to(turn: &mut Turn, name: &str) -> Outcome<(AreaId, bool)> {
    let owner = turn.as_owner();
    let default = turn.world_mut().ensure_default_area(&owner);
    if let Some(area) = turn.world().find_area(name) {
        require!(controls_area(turn, turn.me(), area), "{} may not build in the area {name}.", turn.user());
        let design = turn.world().area(area);
        let is_blank = design.lua.is_none()
            && design.messages.is_none()
            && design.walks.is_empty()
            && design.all_media().next().is_none();
        return Ok((area, turn.world().things_in(area).next().is_none() && is_blank));
    }
    let stem = format!("{}/", turn.world().area(default).name);
    let Some(own) = name.strip_prefix(&stem).filter(|own| !own.contains('/')) else {
        refuse!("There is no area {name}, and {} can make one only as {stem}NAME.", turn.user())
    };
    require!(turn.rules().workshops, "This world lets no one make new areas.");
    let name = stem.clone() + &key_of(&new_name(own)?);
    Ok((turn.add(Area { name, owner, ..Area::default() }), true))
}

fn match_bundle(
    turn: &mut Turn,
    area: AreaId,
    bundle: &AreaBundle,
    terms: &PushTerms,
    is_new: bool,
) -> Outcome<Pushed> {
    let was_start_fixed = turn.world().is_start_fixed(area);
    fix_start(turn, area);
    let before = AreaBundle::of(turn.world(), area);
    let labels: BTreeSet<String> = before.things().map(|thing| before.label(thing)).collect();
    require!(labels.len() == before.things().count(), "The area has two things of one name. Rename one first.");

    // Renaming comes first, so that all else can be compared by name.
    let matched = match_things(bundle, &before);
    matched.iter().try_for_each(|(from, thing)| take_name(turn, &bundle.world, *from, *thing))?;
    let renamed = AreaBundle::of(turn.world(), area);
    let is_own = |last: &&LastUpload| Some(last.lineage) == terms.lineage && last.user == turn.user();
    let last_upload = turn.world().get::<LastUpload>(area).filter(is_own).map(|last| last.fingerprints.clone());
    let sides = Sides { wanted: bundle, before: &before, renamed: &renamed, matched: &matched, was_start_fixed };
    let Comparison { rewritten, restarted, removed, overwritten } =
        compare(sides, &Bases { own: &terms.base, last_upload });
    let mut pushed = Pushed { overwritten: if is_new { Vec::new() } else { overwritten }, ..Pushed::default() };
    require!(
        pushed.overwritten.is_empty() || terms.is_forced,
        "Nothing was pushed, since this has changed in the game since the folder last matched it: {}. Export it again, or overwrite it with --force.",
        text::joined(&pushed.overwritten, "and")
    );
    for thing in &rewritten {
        match (matched.get(thing).map(|own| before.label(*own)), bundle.label(*thing)) {
            (None, label) => pushed.added.push(label),
            (Some(old), label) if old == label => pushed.changed.push(label),
            (Some(old), _) => pushed.changed.push(format!("{old}, renamed to {}", bundle.world.name_of(*thing))),
        }
    }
    pushed.removed = removed.iter().map(|thing| before.label(*thing)).collect();
    [&mut pushed.added, &mut pushed.changed, &mut pushed.removed].into_iter().for_each(|labels| labels.sort());

    let id_map = IdMap::find_or_make(turn, area, bundle, &matched)?;
    rewritten.iter().try_for_each(|thing| id_map.write(turn, *thing))?;
    let report = write_start(turn, area, &id_map, [bundle, &renamed], &restarted)?;
    let is_reported =
        |thing: &&Thing| matched.contains_key(thing) && (was_start_fixed || report.touched.contains(thing));
    pushed.changed.extend(restarted.iter().filter(is_reported).map(|thing| bundle.start_label(*thing)));
    pushed.added.extend(report.added);
    pushed.notes = report.left;
    removed.into_iter().rev().try_for_each(|thing| remove(turn, area, thing))?;
    for thing in rewritten {
        let faults = bundle.world.lua_of(thing).map(|source| check_source(turn, area, source)).unwrap_or_default();
        if let Some(error) = faults.iter().find(|fault| fault.severity == lua::Severity::Error) {
            refuse!("Nothing was pushed. In the Lua of {}, {}", bundle.label(thing), error.render("").trim_end());
        }
    }
    for link in &bundle.links {
        match join(turn, area, link) {
            Ok(true) => pushed.added.push(format!("a link to {}", link.to)),
            Ok(false) => {}
            Err(why) => pushed.notes.push(format!(
                "The exit {} of {} is not linked to {}: {}.",
                link.exit,
                link.room,
                link.to,
                why.message()
            )),
        }
    }
    Ok(pushed)
}

/// Whoever and whatever is still in a removed room goes to the entrance, so that nothing falls out of the area.
fn remove(turn: &mut Turn, area: AreaId, thing: Thing) -> Outcome {
    if let Thing::Room(room) = thing {
        let what = turn.world().describe(thing);
        require!(![RoomId::START, RoomId::VOID].contains(&room), "The world cannot do without the {what}.");
        let world = turn.world();
        let entrance = world.entrance_of(area).filter(|entrance| *entrance != room).unwrap_or(RoomId::START);
        world.occupants(room).collect::<Vec<_>>().into_iter().for_each(|person| place_in(turn, person, entrance));
        turn.world_mut().empty_out(Place::Floor(room), entrance);
    }
    turn.world_mut().delete(thing);
    Ok(())
}

/// Makes an exit out of the area. Returns false if it was there already.
fn join(turn: &mut Turn, area: AreaId, link: &OutgoingExit) -> Outcome<bool> {
    let world = turn.world();
    let near =
        world.named_in(area, Namespace::Room, &link.room).and_then(|room| world.find_exit(RoomId(room), &link.exit));
    let Some(Thing::Room(beyond)) = by_full_name(world, Namespace::Room, &link.to) else {
        refuse!("there is no such room")
    };
    let Some((near, far)) = near.zip(world.find_exit(beyond, &link.far_end)) else {
        refuse!("there is no such exit; link it in the game")
    };
    if world.other_end(near) == Some(far) {
        return Ok(false);
    }
    require!(world.exit(near).to.is_none() && world.exit(far).to.is_none(), "one of the two ends is in use");
    require!(
        world.exit(far).is_open_accept() || controls(turn, Thing::Room(beyond)),
        "that room does not accept links there"
    );
    turn.put(near, Exit::open_to(far));
    turn.put(far, Exit::open_to(near));
    Ok(true)
}
