//! Making a bundle's start the area's, and doing to the area as it stands just what that changes.

use std::collections::{BTreeMap, BTreeSet};

use world::{
    AreaBundle, AreaId, Body, Container, Data, Item, ItemId, Place, StartBody, StartExit, StartItem, StartState, State,
    Subject, Thing, World, with_subjects,
};

use super::records::IdMap;
use crate::outcome::Outcome;
use crate::runtime::Turn;
use crate::view::nouns::{counted, the_object};

struct StartWriter<'a> {
    area: AreaId,
    id_map: &'a IdMap<'a>,
    wanted: &'a AreaBundle,
    /// The area with the start that it had. Its ids are the world's.
    earlier: &'a AreaBundle,
    /// The wanted things whose start the folder has changed. Only those are touched in the area as it stands.
    altered: &'a BTreeSet<Thing>,
    /// The world's number for each of the wanted items.
    items: BTreeMap<ItemId, ItemId>,
    report: StartReport,
}

#[derive(Default)]
pub struct StartReport {
    /// Each new copy, in words.
    pub added: Vec<String>,
    /// The wanted things that have been changed as they stand.
    pub touched: BTreeSet<Thing>,
    /// Each thing that was left as it is, and why.
    pub left: Vec<String>,
}

pub fn write_start(
    turn: &mut Turn,
    area: AreaId,
    id_map: &IdMap,
    [wanted, earlier]: [&AreaBundle; 2],
    altered: &BTreeSet<Thing>,
) -> Outcome<StartReport> {
    let (items, report) = Default::default();
    let mut writer = StartWriter { area, id_map, wanted, earlier, altered, items, report };
    let unpaired = writer.pair_items(turn.world_mut())?;
    wanted.things().try_for_each(|thing| writer.write_thing(turn, thing))?;
    unpaired.into_iter().for_each(|id| writer.remove_item(turn.world_mut(), id));
    Ok(writer.report)
}

impl StartWriter<'_> {
    fn place(&self, place: Place) -> Place {
        let person = |id| if let Some(Thing::Monster(own)) = self.id_map.of(Thing::Monster(id)) { own } else { id };
        match place {
            Place::Floor(room) => Place::Floor(self.id_map.room(room)),
            Place::Hands(id) => Place::Hands(person(id)),
            Place::Clothes(id) => Place::Clothes(person(id)),
            Place::Inside(id) => Place::Inside(self.items.get(&id).copied().unwrap_or(id)),
        }
    }

    fn subject(&self, subject: Subject) -> Option<Subject> {
        Some(match subject {
            Subject::Item(id) => Subject::Item(*self.items.get(&id)?),
            Subject::Exit(id) => Subject::Exit(self.id_map.exit(id)?),
            Subject::Area(_) => Subject::Area(self.area),
            Subject::Room(id) => Subject::Room(self.id_map.room(id)),
            Subject::Person(id) => Subject::Person(world::PersonId(self.id_map.of(Thing::Monster(id))?.number())),
        })
    }

    fn item(&self, id: ItemId) -> Item {
        let item = self.wanted.world.item(id);
        let object =
            self.id_map.of(Thing::Object(item.object)).map_or(item.object, |own| world::ObjectId(own.number()));
        Item { object, place: self.place(item.place), ..item.clone() }
    }

    /// Pairs each wanted copy with one of the earlier start, by choice in the same place, and writes it. Containers go
    /// before their contents. Gives the earlier copies that are left over.
    fn pair_items(&mut self, world: &mut World) -> Outcome<Vec<ItemId>> {
        let (source, earlier) = (&self.wanted.world, &self.earlier.world);
        let mut free: BTreeSet<ItemId> = earlier.ids::<Item>().into_iter().collect();
        let mut level = source.ids::<Item>();
        level.retain(|id| !matches!(source.item(*id).place, Place::Inside(_)));
        while !level.is_empty() {
            for id in &level {
                let item = self.item(*id);
                let same = earlier
                    .contents(item.place)
                    .find(|own| free.contains(own) && earlier.item(*own).object == item.object);
                self.items.extend(same.inspect(|own| _ = free.remove(own)).map(|own| (*id, own)));
            }
            for id in &level {
                if !self.items.contains_key(id) {
                    let others = earlier.copies_of(self.item(*id).object).filter(|own| free.contains(own));
                    let moved = others.min_by_key(|own| matches!(earlier.item(*own).place, Place::Inside(_)));
                    let own = moved.inspect(|own| _ = free.remove(own)).unwrap_or_else(|| world.unused_item_id());
                    self.items.insert(*id, own);
                }
                self.write_item(world, *id)?;
            }
            level = level.iter().flat_map(|id| source.contents(Place::Inside(*id))).collect();
        }
        Ok(free.into_iter().collect())
    }

    fn write_item(&mut self, world: &mut World, from: ItemId) -> Outcome {
        let (source, id, item) = (&self.wanted.world, self.items[&from], self.item(from));
        if let Place::Inside(container) = source.item(from).place {
            let container = source.object_of(container);
            require!(
                container.container != Container::None,
                "Nothing was pushed. The object {} holds things, and is no container.",
                container.name
            );
        }
        let old = self.earlier.world.get::<Item>(id);
        if old.is_some_and(|old| *old == Item { slot: old.slot, ..item.clone() }) {
            return Ok(());
        }
        world.put(id, StartItem { area: self.area, item: item.clone() });
        let thing = Thing::Object(source.item(from).object);
        if !self.altered.contains(&thing) {
            return Ok(());
        }
        self.report.touched.insert(thing);
        let the = text::capitalised(&the_object(world.object(item.object)));
        let changed = match (old, world.get::<Item>(id)) {
            (None, _) => {
                self.report.added.push(format!("copy: {}", counted(world.object(item.object), item.count)));
                item
            }
            (Some(_), None) => {
                self.leave(format!("{the} has been used up in play"));
                return Ok(());
            }
            (Some(old), Some(now)) => match world.player_carrying(now.place) {
                Some(player) => {
                    self.leave(format!("{the} is left with {}, who holds it", world.person(player).name));
                    return Ok(());
                }
                None => with_changes(now, old, &item),
            },
        };
        let is_out_of_reach = world.player_carrying(changed.place).is_some()
            || world.places_around(changed.place).any(|place| place == Place::Inside(id))
            || matches!(changed.place, Place::Inside(container) if !world.has::<Item>(container));
        if is_out_of_reach {
            self.leave(format!("{the} is not put in its container, which play has taken away"));
        } else {
            world.put_item_apart(id, changed);
        }
        Ok(())
    }

    fn leave(&mut self, what: String) {
        self.report.left.push(format!("{what}. @area reset puts that right."));
    }

    /// The copies of an object that is being removed go with it.
    fn remove_item(&mut self, world: &mut World, id: ItemId) {
        let object = self.earlier.world.item(id).object;
        let Some(thing) = self.id_map.source_of(Thing::Object(object)) else { return };
        world.remove_from_start(Subject::Item(id));
        let Some(place) = world.get::<Item>(id).map(|item| item.place).filter(|_| self.altered.contains(&thing)) else {
            return;
        };
        self.report.touched.insert(thing);
        match world.player_carrying(place) {
            Some(player) => {
                let the = text::capitalised(&the_object(world.object(object)));
                self.leave(format!("{the} is left with {}, who holds it", world.person(player).name));
            }
            None => world.destroy_item(id),
        }
    }

    fn write_thing(&mut self, turn: &mut Turn, thing: Thing) -> Outcome {
        let (source, is_altered) = (&self.wanted.world, self.altered.contains(&thing));
        let Some(own) = self.id_map.of(thing) else { return Ok(()) };
        let mut is_touched = false;
        let subjects = match (thing, own) {
            (Thing::Room(room), _) => {
                let exits: Vec<_> =
                    source.exits(room).filter(|(_, exit)| exit.to.is_some()).map(|(id, _)| id).collect();
                for (id, state) in exits.iter().filter_map(|id| Some((self.id_map.exit(*id)?, source.exit_state(*id))))
                {
                    turn.put(id, StartExit { state: state.clone() });
                    if is_altered && self.earlier.world.exit_state(id) != state {
                        turn.put(id, state.clone());
                        is_touched = true;
                    }
                }
                exits.into_iter().map(Subject::Exit).chain([Subject::Room(room)]).collect()
            }
            (Thing::Monster(from), Thing::Monster(id)) => {
                let (wanted, now) = (source.body(from), turn.world().body(id).clone());
                let health = wanted.health.min(turn.level_of(id).health.max(self.earlier.world.body(id).health));
                let body = Body { room: self.id_map.room(wanted.room), health, ..wanted.clone() };
                let old = self.earlier.world.get::<Body>(id);
                if old.is_none_or(|old| *old != Body { slot: old.slot, ..body.clone() }) {
                    turn.put(id, StartBody { body: body.clone() });
                    if is_altered {
                        let changed = old.map_or(body.clone(), |old| Body {
                            room: if old.room == body.room { now.room } else { body.room },
                            health: if old.health == body.health { now.health } else { body.health },
                            hiding: if old.hiding == body.hiding { now.hiding } else { body.hiding },
                            slot: body.slot,
                            title: now.title.clone(),
                            is_removed: false,
                        });
                        turn.world_mut().put_body(id, &changed);
                        is_touched = true;
                    }
                }
                vec![Subject::Person(from)]
            }
            (Thing::Object(object), _) => source.copies_of(object).map(Subject::Item).collect(),
            (Thing::Area(area), _) => vec![Subject::Area(area)],
            _ => Vec::new(),
        };
        if let Some((from, id)) = source.program_of(thing).zip(turn.world().program_of(own)) {
            let state = source.read::<State>(from);
            turn.put(id, StartState { text: state.text.clone() });
            if is_altered && !state.text.is_empty() && state != self.earlier.world.read::<State>(id) {
                turn.put(id, state.clone());
                is_touched = true;
            }
        }
        for subject in subjects {
            is_touched |= self.write_data(turn.world_mut(), thing, subject)?;
        }
        self.report.touched.extend(is_touched.then_some(thing));
        Ok(())
    }

    /// Where a folder gives no data, what scripts have stored in play stays. Gives whether that was changed.
    fn write_data(&self, world: &mut World, thing: Thing, from: Subject) -> Outcome<bool> {
        let source = &self.wanted.world;
        let Some(about) = self.subject(from) else { return Ok(false) };
        let in_earlier = if let Subject::Area(_) = about { Subject::Area(AreaId::SYSTEM) } else { about };
        if self.wanted.data_of(from) == self.earlier.data_of(in_earlier) {
            return Ok(false);
        }
        let encoded = source.data(AreaId::SYSTEM, from).map(|id| &source.read::<Data>(id).encoded);
        let encoded = encoded.map(|encoded| with_subjects(encoded, |subject| self.subject(subject)));
        if let Some(Err(why)) = encoded.as_ref().map(|encoded| lua::data::with_handles(encoded, &mut Some)) {
            refuse!("Nothing was pushed. In the data of {}, {why}.", self.wanted.label(thing));
        }
        world.put_start_data(self.area, about, encoded.clone());
        let is_applied = encoded.is_some() && self.altered.contains(&thing) && world.subject_exists(about);
        if is_applied {
            world.put_data(self.area, about, encoded);
        }
        Ok(is_applied)
    }
}

/// Gives the item as it is now, with those of its parts changed in which the new start differs from the old.
fn with_changes(now: &Item, old: &Item, new: &Item) -> Item {
    let whereabouts = |item: &Item| (item.place, item.hidden.clone(), item.worn, item.wielded);
    let lid = if (old.closed, old.locked) == (new.closed, new.locked) { now } else { new };
    let count = if old.count == new.count { now.count } else { new.count };
    let placed = if whereabouts(old) == whereabouts(new) { now } else { new };
    Item { count, closed: lid.closed, locked: lid.locked, ..placed.clone() }
}
