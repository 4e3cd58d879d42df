//! Taking one change back, or bringing it back, if that harms nobody and the player still has the right.

use std::collections::HashSet;

use super::patch::{inverted, moves_in, patches_in, reverse, stored_form};
use crate::prelude::*;

fn turned_round(patches: Vec<Patch>, moves: Vec<Move>) -> (Vec<Patch>, Vec<Move>) {
    let moves = moves.into_iter().map(|copy| Move { object: copy.object, from: copy.to, to: copy.from });
    (patches.into_iter().map(inverted).collect(), moves.collect())
}

impl Engine {
    /// Undoes a standing change or redoes an undone one, whole or not at all. The record then holds what really
    /// happened, such as where a copy was found, so that turning it again is exact.
    pub(super) fn take_back(&mut self, id: EditId) -> Outcome {
        let mut edit = self.world.read::<Edit>(id).clone();
        let undoing = edit.undone_by.is_none();
        let (patches, moves) = if undoing {
            (edit.patches.clone(), edit.moves.clone())
        } else {
            turned_round(edit.patches.clone(), edit.moves.clone())
        };
        let changes = self.try_whole(|engine, mark| {
            let lacking: Vec<Thing> =
                edit.controlled.iter().copied().filter(|thing| !engine.controls_existing(*thing)).collect();
            engine.need_same_owners(&edit)?;
            if !undoing
                && edit
                    .patches
                    .iter()
                    .any(|patch| patch.key.kind == Kind::Room && patch.path.is_empty() && patch.before.is_null())
            {
                engine.need_room_quota()?;
            }
            let moves = engine.collect_copies(moves)?;
            patches.iter().try_for_each(|patch| engine.reverse_patch(id, patch))?;
            moves.into_iter().try_for_each(|copy| engine.return_copy(copy))?;
            engine.tidy_after(&engine.world.net_changes(mark))?;

            let changes = engine.world.net_changes(mark);
            if let Some(thing) = lacking.into_iter().find(|thing| !engine.controls_existing(*thing)) {
                refuse!("You no longer control the {} that it changed.", thing.noun());
            }
            changes
                .iter()
                .try_for_each(|change| engine.need_sound(change).and_then(|()| engine.need_right_to_reverse(change)))?;
            engine.vet(&changes)?;
            Ok(changes)
        })?;
        let happened = (patches_in(&changes), moves_in(&changes));
        let (patches, moves) = if undoing { turned_round(happened.0, happened.1) } else { happened };
        if !patches.is_empty() || !moves.is_empty() {
            (edit.patches, edit.moves) = (patches, moves);
        }
        (edit.undone_by, edit.redo_order) = (undoing.then(|| self.user().to_string()), None);
        if !undoing {
            edit.time = self.unix_time();
        }
        self.world.put(id, edit);
        Ok(())
    }

    fn controls_existing(&self, thing: Thing) -> bool {
        self.world.exists(thing) && self.controls(thing)
    }

    fn need_same_owners(&self, edit: &Edit) -> Outcome {
        for (thing, owner) in edit.others.iter().filter(|(thing, _)| self.world.exists(*thing)) {
            require!(
                self.world.owner_of(*thing) == owner || self.controls(*thing),
                "The {} has changed hands since.",
                self.world.describe(*thing)
            );
        }
        Ok(())
    }

    /// Takes up each copy from where the change left it. One that was only moved, and is gone, stays gone.
    fn collect_copies(&mut self, moves: Vec<Move>) -> Outcome<Vec<Move>> {
        let mut collected = Vec::new();
        for copy in moves {
            if copy.to.as_ref().is_none_or(|place| self.take_copy(copy.object, place)) {
                collected.push(copy);
            } else {
                require!(
                    copy.from.is_some(),
                    "The copy of {} is no longer where it was put. Fetch it first.",
                    self.the(copy.object)
                );
            }
        }
        Ok(collected)
    }

    fn take_copy(&mut self, object: ObjectId, place: &Place) -> bool {
        let from_floor = |engine: &mut Engine, room: RoomId, slot: Option<usize>| {
            let floor = engine.world.floor(room);
            let slot = slot
                .filter(|slot| floor.get(*slot).is_some_and(|lying| lying.object == object))
                .or_else(|| floor.find(object));
            slot.is_some_and(|slot| engine.edit_floor(room, |floor| floor.take(slot)).is_some())
        };
        let taken = match *place {
            Place::Floor { room, slot, .. } => from_floor(self, room, Some(slot)),
            Place::Hand { person, .. } => self.world.person(person).is_monster() && self.let_go(person, object),
        };
        taken || (self.need_workshop().is_ok() && (self.let_go(self.me, object) || from_floor(self, self.here(), None)))
    }

    fn return_copy(&mut self, Move { object, from, .. }: Move) -> Outcome {
        if matches!(from, Some(Place::Hand { person, .. }) if !self.world.person(person).is_monster()) {
            // Otherwise a builder could conjure a key past any door that bars it.
            self.need_workshop()?;
        }
        match from {
            Some(Place::Floor { room, slot, hidden }) => {
                require!(self.world.has::<Room>(room), "The room where the copy lay is gone.");
                self.edit_floor(room, |floor| floor.put_at(slot, Lying { object, hidden }));
            }
            Some(Place::Hand { person, slot, worn, wielded })
                if self.world.body(person).slot.is_some() && !self.world.body(person).hands.is_full() =>
            {
                self.edit_body(person, |body| {
                    match body.hands.0.get_mut(slot) {
                        Some(hand @ None) => *hand = Some(object),
                        _ => drop(body.hands.put(object)),
                    }
                    body.worn = body.worn.or(worn.then_some(object));
                    body.wielded = body.wielded.or(wielded.then_some(object));
                });
            }
            Some(Place::Hand { .. }) => self.land(self.here(), object),
            None => {}
        }
        Ok(())
    }

    /// Play alters bodies and script state all the time, so those never stand in the way.
    fn reverse_patch(&mut self, edit: EditId, patch: &Patch) -> Outcome {
        let (key, present) = (patch.key, self.world.record(patch.key));
        let person = PersonId(key.id);
        let of_player = matches!(key.kind, Kind::Body | Kind::Person) && !self.world.person(person).is_monster();
        if key.kind == Kind::Body && of_player && self.is_playing(person) {
            return Ok(());
        }
        let (of_play, mut form) = (matches!(key.kind, Kind::Body | Kind::State), stored_form(key, present.as_ref()));
        if !reverse(&mut form, patch, of_play) {
            return if of_play || of_player { Ok(()) } else { Err(self.conflict(edit, patch)) };
        }
        if form.is_null() {
            if key.kind == Kind::Body {
                self.spill(person);
            }
            self.world.set(key, None);
            return Ok(());
        }
        let record =
            Record::deserialize(key.kind, form).map_err(|error| refusal!("Its record cannot be read: {error}."))?;
        match (record, present) {
            (Record::Body(body), Some(Record::Body(held))) => {
                self.world
                    .put(person, Body { hands: held.hands, worn: held.worn, wielded: held.wielded, ..(*body).clone() });
            }
            (Record::Body(body), _) => {
                let taken = self.world.slots(body.room).iter().any(|(slot, _)| Some(*slot) == body.slot);
                let slot = if taken { Some(self.world.free_slot(body.room, true)) } else { body.slot };
                self.world.put(person, Body { slot, ..(*body).clone() });
            }
            (record, _) => self.world.set(key, Some(record)),
        }
        Ok(())
    }

    fn conflict(&self, edit: EditId, patch: &Patch) -> Stop {
        let Some(thing) = self.world.thing_of(patch.key).filter(|thing| self.world.exists(*thing)) else {
            return refusal!("What it changed has been deleted since.");
        };
        let overlaps = |other: &Patch| {
            other.key == patch.key && other.path.iter().zip(&patch.path).all(|(one, other)| one == other)
        };
        let edits =
            self.world.edits_of(thing).rev().filter(|id| *id != edit).map(|id| (id, self.world.read::<Edit>(id)));
        match edits.into_iter().find(|(_, later)| later.undone_by.is_none() && later.patches.iter().any(overlaps)) {
            Some((id, later)) => refusal!("It would overwrite change {} by {} ({}).", id.0, later.user, later.summary),
            None => refusal!("The {} has been changed since.", self.world.describe(thing)),
        }
    }

    /// Code that comes back counts as loaded, and a thing that goes must leave nothing behind.
    fn tidy_after(&mut self, changes: &[Change]) -> Outcome {
        for change in changes {
            let (id, gone) = (change.key.id, change.after.is_none());
            match change.key.kind {
                Kind::Program if gone => self.world.delete_program(ProgramId(id)),
                Kind::Person if gone => {
                    require!(
                        !self.world.has::<Personality>(PersonId(id)),
                        "The monster has been taught something since."
                    );
                    self.world.delete_person(PersonId(id));
                }
                Kind::Room if gone => {
                    self.need_deserted(RoomId(id))?;
                    require!(self.world.floor(RoomId(id)).count() == 0, "There are objects in the room.");
                    self.need_unreferenced(Thing::Room(RoomId(id)))?;
                }
                Kind::Object if gone => {
                    require!(self.world.copies(ObjectId(id)) == 0, "The object has other copies by now.");
                    self.need_unreferenced(Thing::Object(ObjectId(id)))?;
                }
                Kind::Spell if gone => self.need_unreferenced(Thing::Spell(SpellId(id)))?,
                _ => {}
            }
            self.keep_hook_with_its_thing(change);
            if let Some((before, Some(after))) = change.of::<Program>()
                && before.is_none_or(|before| before.code != after.code)
            {
                self.withdraw_trust(ProgramId(id));
            }
            if let Some((Some(before), Some(after))) = change.of::<Program>()
                && before.refuses_control
                && !after.refuses_control
                && let Some(Thing::Monster(monster)) = self.world.holder(ProgramId(id))
            {
                self.world.edit(monster, |person: &mut Person| person.privileges = Privileges::NONE);
            }
        }
        Ok(())
    }

    /// A hook acts with its owner's rights, and may have been written before or after the thing changed hands.
    fn keep_hook_with_its_thing(&mut self, change: &Change) {
        let (thing, before, after) = match (&change.before, &change.after) {
            (Some(Record::Room(old)), Some(Record::Room(new))) => {
                (Thing::Room(RoomId(change.key.id)), (&old.owner, old.hook), (&new.owner, new.hook))
            }
            (Some(Record::Object(old)), Some(Record::Object(new))) => {
                (Thing::Object(ObjectId(change.key.id)), (&old.owner, old.hook), (&new.owner, new.hook))
            }
            _ => return,
        };
        if before != after {
            self.world.set_owner(thing, after.0);
        }
    }

    /// Where a player sleeps and what spells they know is no builder's work, and is simply cleared.
    fn need_unreferenced(&mut self, gone: Thing) -> Outcome {
        for key in self.world.referrers(gone) {
            match self.world.thing_of(key) {
                Some(user @ (Thing::Room(_) | Thing::Object(_))) => {
                    refuse!("The {} refers to it by now.", self.world.describe(user))
                }
                _ => self.world.forget(key, gone),
            }
        }
        Ok(())
    }

    fn need_sound(&self, change: &Change) -> Outcome {
        let fault = change.after.as_ref().and_then(|record| self.world.faults_of(change.key, record).pop());
        require!(
            fault.is_none(),
            "Too much has changed since: afterwards, {}.",
            fault.map(|fault| self.world.explain(&fault)).unwrap_or_default()
        );
        if let Some((Some(before), after)) = change.of::<Room>() {
            let repeated = |room: &Room| {
                room.details.len() - room.details.iter().map(|detail| &detail.keyword).collect::<HashSet<_>>().len()
            };
            require!(
                after.is_none_or(|after| repeated(after) <= repeated(before)),
                "That detail has been written anew since."
            );
            for (direction, exit) in before.exits.iter() {
                let end = Some((RoomId(change.key.id), direction));
                let far_end_remains =
                    exit.far_end().is_some_and(|(room, slot)| self.world.room(room).exits[slot].far_end() == end);
                let near_end_remains = after.is_some_and(|after| after.exits[direction].far_end() == exit.far_end());
                require!(near_end_remains || !far_end_remains, "The exit has been linked anew since.");
            }
        }
        Ok(())
    }

    /// The rights that the first command asked for, and that the changed values alone do not show.
    fn need_right_to_reverse(&self, change: &Change) -> Outcome {
        let owner = |record: &Option<Record>| match record.as_ref()? {
            Record::Room(room) => Some(room.owner.clone()),
            Record::Object(object) => Some(object.owner.clone()),
            Record::Program(program) => Some(program.owner.clone()),
            _ => None,
        };
        if let Some((before, after)) =
            owner(&change.before).zip(owner(&change.after)).filter(|(before, after)| before != after)
        {
            require!(before == Owner::Disowned || self.controls_owner(&before), "It belongs to {before} now.");
            require!(
                !matches!(after, Owner::System | Owner::Public) || self.controls_owner(&after),
                "You may no longer give it to {after}."
            );
        }
        if change.key.kind == Kind::Globals && !self.has(Privileges::MANAGER) {
            self.need(Privileges::GLOBAL)?;
        }
        if let Some((Some(program), None)) = change.of::<Program>() {
            require!(!program.locked || self.has(Privileges::MANAGER), "A manager has blocked its program.");
        }
        let Some((Some(before), Some(after))) =
            change.of::<Room>().filter(|_| !self.controls(Thing::Room(RoomId(change.key.id))))
        else {
            return Ok(());
        };
        for ((_, old), (_, new)) in before.exits.iter().zip(after.exits.iter()) {
            let was_free = old.is_open_accept() || (old.to.is_none() && before.owner == Owner::Disowned);
            let leads_to_mine = old.to.is_some_and(|to| self.controls(Thing::Room(to)));
            require!(
                was_free || leads_to_mine || *old == Exit { key: old.key, ..new.clone() },
                "An exit of {} is not yours to alter.",
                after.name
            );
        }
        Ok(())
    }
}
