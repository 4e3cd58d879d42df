//! How someone is, and how they appear.

use language::{Message, Noun, Value};
use world::{Level, ObjectKind, PersonId, RoomId, World};

use super::nouns::object_noun;
use crate::runtime::Runtime;

const FULLY_FIT: usize = 7;
/// By health in tenths of the level's maximum.
const CONDITIONS: [&str; 10] =
    ["dying", "dying", "grave", "serious", "light", "scratched", "stunned", "fit", "better", "superb"];

fn state_of(runtime: &Runtime, person: PersonId) -> &'static str {
    let (health, maximum) = (runtime.world().body(person).health, runtime.level_of(person).health.max(1));
    if health > 0 { CONDITIONS[(i64::from(health) * 10 / i64::from(maximum)).min(9) as usize] } else { "dead" }
}

/// Gives the words that complete "Aino is …".
pub fn condition(runtime: &Runtime, person: PersonId) -> Message {
    message!("condition", state = state_of(runtime, person))
}

pub fn condition_sentence(runtime: &Runtime, person: PersonId) -> Message {
    message!("person-condition", name = runtime.noun_of(person), condition = condition(runtime, person))
}

pub fn is_fully_fit(runtime: &Runtime, person: PersonId) -> bool {
    state_of(runtime, person) == CONDITIONS[FULLY_FIT]
}

/// Gives the name of a level. A catalogue knows the usual ones by their English names, with hyphens for blanks.
pub fn rank(level: &Level) -> Message {
    message!("rank", name = &level.name, key = level.name.replace(' ', "-"))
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
pub fn doing(runtime: &Runtime, person: PersonId) -> Option<Value> {
    let session = runtime.session_of(person);
    match (&session.settings.door, session.activity) {
        _ if session.lingers_until.is_some() => Some(message!("doing-reconnecting").into()),
        (Some(title), _) => Some(message!("doing-playing", title).into()),
        (None, Some(activity)) => Some(activity.doing()),
        (None, None) => session.away.as_ref().map(|_| message!("doing-away").into()),
    }
}

/// How someone appears in a room's listing.
pub fn listed_name(runtime: &Runtime, person: PersonId) -> Noun {
    match runtime.disguise_of(person) {
        Some(disguise) => Noun::proper(
            runtime.language_of(person).text(message!("someone-disguised", disguise = object_noun(disguise, 1))),
        ),
        None => runtime.noun_of(person),
    }
}

/// Whatever the light.
pub fn unhidden_occupants(world: &World, room: RoomId) -> impl Iterator<Item = PersonId> {
    world.occupants(room).filter(|person| !world.body(*person).is_hiding())
}

/// Hiding ones and dead ones too.
pub fn monsters_in(world: &World, room: RoomId) -> impl Iterator<Item = PersonId> {
    world.occupants(room).filter(|person| world.person(*person).is_monster())
}
