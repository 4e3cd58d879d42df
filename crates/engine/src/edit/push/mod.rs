//! Making an area match a bundle, as one change under the pusher's rights and quotas.

mod copies;
mod records;

use serde::{Deserialize, Serialize};
use world::{Area, AreaBundle, AreaId, Exit, Fingerprints, Namespace, OutgoingExit, PersonId, RoomId, Thing, key_of};

use super::apply::apply;
use super::quotas::need_quota_for;
use crate::actions::looking::show_room;
use crate::outcome::Outcome;
use crate::runtime::Turn;
use crate::scripts::lua::loading::check_source;
use crate::view::names::by_full_name;
use crate::view::rights::{controls, controls_area};
use crate::words::new_name;
use records::IdMap;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct PushTerms {
    /// The area's full name.
    pub area: String,
    /// The area as it was when the folder last matched it.
    pub base: Fingerprints,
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
    /// Why links out of the area were not made.
    pub notes: Vec<String>,
    /// The base for the next push.
    #[serde(rename = "designs")]
    pub fingerprints: Fingerprints,
}

pub fn push(turn: &mut Turn, bundle: &AreaBundle, terms: &PushTerms) -> Outcome<Pushed> {
    let start = turn.savepoint();
    let playing = turn.playing().into_iter().map(|player| (player, turn.world().body(player).room));
    let whereabouts: Vec<(PersonId, RoomId)> = playing.collect();
    let pushed = apply(turn, format!("pushed area {}", terms.area), None, |turn| {
        let (area, is_new) = area_to_push_to(turn, &terms.area)?;
        need_quota_for(turn, area, bundle)?;
        match_bundle(turn, area, bundle, terms, is_new)
    })?;
    for (player, _) in
        whereabouts.into_iter().filter(|(_, room)| !turn.world().exists(Thing::Room(*room))).collect::<Vec<_>>()
    {
        turn.tell_to(player, "The place fades away around you.");
        turn.acting_as(player, show_room);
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
        let Area { lua, walks, .. } = turn.world().area(area);
        return Ok((area, turn.world().things_in(area).next().is_none() && lua.is_none() && walks.is_empty()));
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
    let present = AreaBundle::of(turn.world(), area);
    let (live, wanted) = (present.fingerprints(), bundle.fingerprints());
    require!(live.len() == present.things().count(), "The area has two things of one name. Rename one first.");
    let labels: std::collections::BTreeSet<&String> = live.keys().chain(wanted.keys()).collect();
    let differing: Vec<&String> = labels.into_iter().filter(|label| live.get(*label) != wanted.get(*label)).collect();
    let clashes: Vec<&str> = differing
        .iter()
        .filter(|label| live.get(**label) != terms.base.get(**label))
        .map(|label| label.as_str())
        .collect();
    require!(
        clashes.is_empty() || is_new || terms.is_forced,
        "Nothing was pushed, since this has changed in the game since the folder last matched it: {}. Export it again, or overwrite it with --force.",
        text::joined(&clashes, "and")
    );

    let overwritten = clashes.iter().filter(|_| !is_new).map(|label| label.to_string()).collect();
    let mut pushed = Pushed { overwritten, ..Pushed::default() };
    for label in &differing {
        let list = match (live.contains_key(*label), wanted.contains_key(*label)) {
            (false, _) => &mut pushed.added,
            (true, true) => &mut pushed.changed,
            (true, false) => &mut pushed.removed,
        };
        list.push(label.to_string());
    }
    let id_map = IdMap::find_or_make(turn, area, bundle, &present)?;
    let rewritten: Vec<Thing> =
        bundle.things().filter(|thing| differing.binary_search(&&bundle.label(*thing)).is_ok()).collect();
    rewritten.iter().try_for_each(|thing| id_map.write(turn, *thing))?;
    for thing in present
        .things()
        .filter(|thing| !wanted.contains_key(&present.label(*thing)))
        .collect::<Vec<_>>()
        .into_iter()
        .rev()
    {
        require!(
            ![RoomId::START, RoomId::VOID].map(Thing::Room).contains(&thing),
            "The world cannot do without the {}.",
            present.label(thing)
        );
        turn.world_mut().delete(thing);
    }
    for thing in rewritten {
        let faults = bundle.world.lua_of(thing).map(|source| check_source(turn, area, source)).unwrap_or_default();
        if let Some(error) = faults.iter().find(|fault| fault.severity == lua::Severity::Error) {
            refuse!("Nothing was pushed. In the Lua of {}, {}", bundle.label(thing), error.render("").trim_end());
        }
    }
    pushed.added.extend(copies::add_missing(turn, &id_map)?);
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
    Ok(Pushed { fingerprints: AreaBundle::of(turn.world(), area).fingerprints(), ..pushed })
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
