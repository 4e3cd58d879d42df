//! How someone is, and how they appear.

use text::{CompactString, format_compact};
use world::{ObjectKind, PersonId, RoomId, World};

use crate::runtime::Runtime;

const FULLY_FIT: usize = 7;
/// By health in tenths of the level's maximum.
const CONDITIONS: [&str; 10] = [
    "dying",
    "dying",
    "gravely hurt",
    "seriously hurt",
    "lightly hurt",
    "scratched",
    "slightly stunned",
    "fully fit",
    "in better shape than usual",
    "in superb health",
];

/// Completes "Aino is …".
pub fn condition(runtime: &Runtime, person: PersonId) -> &'static str {
    let (health, maximum) = (runtime.world().body(person).health, runtime.level_of(person).health.max(1));
    if health > 0 { CONDITIONS[(i64::from(health) * 10 / i64::from(maximum)).min(9) as usize] } else { "dead" }
}

pub fn is_fully_fit(runtime: &Runtime, person: PersonId) -> bool {
    condition(runtime, person) == CONDITIONS[FULLY_FIT]
}

/// Immune to violence and to losing experience.
pub fn is_protected(runtime: &Runtime, person: PersonId) -> bool {
    runtime.world().person(person).experience >= runtime.rules().protected_experience
}

/// Out of reach of blows, poofs and delayed scripts.
pub fn is_shielded(runtime: &Runtime, person: PersonId) -> bool {
    let session = runtime.session_of(person);
    session.activity.is_some_and(|activity| activity.shields)
        || session.settings.door.is_some()
        || session.lingers_until.is_some()
        || wields(runtime, person, ObjectKind::MagicRing)
}

pub fn wields(runtime: &Runtime, person: PersonId, kind: ObjectKind) -> bool {
    runtime.world().wielded(person).is_some_and(|item| runtime.world().object_of(item).kind == kind)
}

/// What a look shows someone to be doing.
pub fn doing(runtime: &Runtime, person: PersonId) -> Option<String> {
    let session = runtime.session_of(person);
    match (&session.settings.door, session.activity) {
        _ if session.lingers_until.is_some() => Some("lost in thought, waiting for a connection".to_string()),
        (Some(title), _) => Some(format!("playing {title}")),
        (None, Some(activity)) => Some(activity.doing.to_string()),
        (None, None) => session.away.as_ref().map(|_| "away from the keyboard".to_string()),
    }
}

/// How someone appears in a room's listing.
pub fn listed_name(runtime: &Runtime, person: PersonId) -> CompactString {
    match runtime.disguise_of(person) {
        Some(disguise) => format_compact!("Someone in {}", disguise.with_article()),
        None => runtime.world().shown_name(person).into(),
    }
}

/// As [`listed_name`], at the start of a sentence.
pub fn opening_listed_name(runtime: &Runtime, person: PersonId) -> CompactString {
    let is_seen_monster = runtime.world().person(person).is_monster() && runtime.disguise_of(person).is_none();
    if is_seen_monster { runtime.opening_name_of(person).into() } else { listed_name(runtime, person) }
}

/// Whatever the light.
pub fn unhidden_occupants(world: &World, room: RoomId) -> impl Iterator<Item = PersonId> {
    world.occupants(room).filter(|person| !world.body(*person).is_hiding())
}

/// Hiding ones and dead ones too.
pub fn monsters_in(world: &World, room: RoomId) -> impl Iterator<Item = PersonId> {
    world.occupants(room).filter(|person| world.person(*person).is_monster())
}
