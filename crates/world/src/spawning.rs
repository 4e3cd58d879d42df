//! The monsters that scripts spawn and remove. Neither is a part of any design or start.

use crate::*;

/// An area has at most this many spawned monsters at a time.
pub const SPAWNED_LIMIT: usize = 50;

impl World {
    /// Gives the monster that this one was spawned from, or else the person themselves.
    pub fn original_of(&self, id: PersonId) -> PersonId {
        self.read::<Person>(id).spawned_from.unwrap_or(id)
    }

    pub fn is_spawned(&self, id: PersonId) -> bool {
        self.original_of(id) != id
    }

    pub fn spawned_from(&self, original: PersonId) -> impl Iterator<Item = PersonId> + use<'_> {
        self.index.spawned.get(&original).into_iter().flatten().copied()
    }

    pub fn spawned_in(&self, area: AreaId) -> impl Iterator<Item = PersonId> + use<'_> {
        self.monsters_of(area).flat_map(|original| self.spawned_from(original))
    }

    /// Whether the person stands in this room now. Someone who has quit or been removed stands nowhere.
    pub fn is_in_room(&self, person: PersonId, room: RoomId) -> bool {
        self.body(person).slot.is_some() && self.body(person).room == room
    }

    /// Whether the subject exists, and is not a monster that a script has removed.
    pub fn is_in_play(&self, subject: Subject) -> bool {
        self.subject_exists(subject) && !matches!(subject, Subject::Person(id) if self.body(id).is_removed)
    }

    pub fn spawn(&mut self, original: PersonId, room: RoomId, health: i32) -> PersonId {
        let id = self.add(Person { spawned_from: Some(self.original_of(original)), ..Person::default() });
        self.put(id, Body { room, slot: Some(self.free_slot(room, true)), health, ..Body::default() });
        id
    }

    /// Takes a monster out of play, and leaves what it had on the floor. One that a builder made is back after a reset.
    pub fn remove_from_play(&mut self, id: PersonId) {
        if self.is_spawned(id) {
            return self.delete_person(id);
        }
        for place in [Place::Hands(id), Place::Clothes(id)] {
            self.empty_out(place, self.body(id).room);
        }
        self.timers_of(Subject::Person(id))
            .collect::<Vec<_>>()
            .into_iter()
            .for_each(|timer| self.remove::<Timer>(timer));
        self.edit(id, |body: &mut Body| (body.slot, body.is_removed) = (None, true));
    }

    pub fn remove_spawned_from(&mut self, original: PersonId) {
        self.spawned_from(original).collect::<Vec<_>>().into_iter().for_each(|id| self.delete_person(id));
    }

    pub fn remove_spawned_at(&mut self, room: RoomId) {
        let spawned: Vec<PersonId> = self.occupants(room).filter(|id| self.is_spawned(*id)).collect();
        spawned.into_iter().for_each(|id| self.delete_person(id));
    }

    /// Takes back all that only scripts can bring about, and that no file of a world holds: spawned and removed
    /// monsters, titles, and exits that lead elsewhere.
    pub fn forget_what_files_cannot_hold(&mut self) {
        self.index.spawned.keys().copied().collect::<Vec<_>>().into_iter().for_each(|id| self.remove_spawned_from(id));
        for id in self.ids::<Body>() {
            let body = self.body(id).clone();
            if body.is_removed { self.put_body(id, &body.for_a_start()) } else { self.put(id, body.for_a_start()) }
        }
        self.ids::<ExitState>().into_iter().for_each(|id| self.put(id, self.exit_state(id).for_a_start()));
        let retitled: Vec<ItemId> =
            self.all::<Item>().filter(|(_, item)| !item.title.is_empty()).map(|(id, _)| id).collect();
        retitled.into_iter().for_each(|id| self.edit(id, |item: &mut Item| item.title.clear()));
    }
}
