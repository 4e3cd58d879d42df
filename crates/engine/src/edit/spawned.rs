//! Keeps spawned monsters out of history. A change may sweep them away, and no undo brings them back.

use std::collections::BTreeMap;

use world::{Body, Call, Change, Item, Kind, Person, PersonId, Place, Record, RoomId, Stored, Subject, World};

/// Gives the changes as if there had been no spawned monsters, and what they held had lain on the floor.
pub fn without_spawned(world: &World, mut changes: Vec<Change>) -> Vec<Change> {
    let gone = swept_away(&changes);
    let is_spawned = |id: PersonId| gone.contains_key(&id) || world.is_spawned(id);
    changes.retain(|change| person_of(change).is_none_or(|id| !is_spawned(id)));
    for record in changes.iter_mut().flat_map(|change| [&mut change.before, &mut change.after]).flatten() {
        let Some(item) = Item::from_record(record) else { continue };
        let Some(holder) = item.place.holder().filter(|holder| is_spawned(*holder)) else { continue };
        let room = gone.get(&holder).copied().unwrap_or(world.body(holder).room);
        *record = item.moved_to(Place::Floor(room)).into_record();
    }
    changes
}

/// Gives the spawned monsters that the changes delete, each with the room that it stood in.
fn swept_away(changes: &[Change]) -> BTreeMap<PersonId, RoomId> {
    let is_spawned =
        |change: &&Change| matches!(change.of::<Person>(), Some((Some(person), None)) if person.spawned_from.is_some());
    let mut gone: BTreeMap<_, _> =
        changes.iter().filter(is_spawned).map(|change| (PersonId(change.key.id), RoomId::START)).collect();
    for change in changes {
        if let (Some((Some(body), _)), Some(room)) = (change.of::<Body>(), gone.get_mut(&PersonId(change.key.id))) {
            *room = body.room;
        }
    }
    gone
}

/// Gives the person whose own record, body, data or timer this changes.
fn person_of(change: &Change) -> Option<PersonId> {
    let subject = match change.before.as_ref().or(change.after.as_ref())? {
        _ if matches!(change.key.kind, Kind::Person | Kind::Body) => return Some(PersonId(change.key.id)),
        Record::Data(data) => data.about,
        Record::Timer(timer) => match timer.call {
            Call::Lua { subject, .. } => subject,
            Call::Mdl { .. } => return None,
        },
        _ => return None,
    };
    if let Subject::Person(id) = subject { Some(id) } else { None }
}
