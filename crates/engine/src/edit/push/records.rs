//! Writing a bundle's things over their counterparts, so that these keep their ids, their copies and their data.

use std::collections::BTreeMap;

use world::{
    Area, AreaBundle, AreaId, Body, Change, Direction, Exit, ExitId, ExitKind, Key, Library, Mentions, Object, Person,
    PersonId, Personality, Program, Room, RoomId, Spell, Stored, Thing, World,
};

use super::matching::{need_good_name, take_name};
use crate::edit::powers::{with_kind_limited, with_power_limited};
use crate::edit::programs::{ensure_program, new_program};
use crate::edit::vet::vet_values;
use crate::outcome::Outcome;
use crate::runtime::Turn;
use crate::view::nouns::usual_article;

/// Which of the world's things and exits stand for a bundle's.
pub struct IdMap<'p> {
    pub source: &'p World,
    area: AreaId,
    things: BTreeMap<Thing, Thing>,
    sources: BTreeMap<Thing, Thing>,
    exits: BTreeMap<ExitId, ExitId>,
}

impl<'p> IdMap<'p> {
    /// Takes the things that have been matched. A missing one is made blank first, so that any record may mention any
    /// other.
    pub fn find_or_make(
        turn: &mut Turn,
        area: AreaId,
        bundle: &'p AreaBundle,
        matched: &BTreeMap<Thing, Thing>,
    ) -> Outcome<IdMap<'p>> {
        let (things, sources, exits) = Default::default();
        let mut found = IdMap { source: &bundle.world, area, things, sources, exits };
        for thing in bundle.things() {
            let counterpart = match (thing, matched.get(&thing)) {
                (Thing::Area(_), _) => Thing::Area(area),
                (_, Some(counterpart)) => *counterpart,
                (_, None) => {
                    let blank = found.make_blank(turn, thing)?;
                    take_name(turn, &bundle.world, thing, blank).map(|()| blank)?
                }
            };
            found.things.insert(thing, counterpart);
            found.sources.insert(counterpart, thing);
            if let (Thing::Room(from), Thing::Room(to)) = (thing, counterpart) {
                found.match_exits(turn.world(), from, to)?;
            }
        }
        Ok(found)
    }

    fn make_blank(&self, turn: &mut Turn, thing: Thing) -> Outcome<Thing> {
        let (area, owner) = (self.area, turn.world().area(self.area).owner.clone());
        let name = self.source.key_of_thing(thing);
        need_good_name(self.source, thing)?;
        Ok(match thing {
            Thing::Room(_) => Thing::Room(turn.add(Room { area, ..Room::new(name, owner) })),
            Thing::Object(_) => {
                Thing::Object(turn.add(Object { area, article: usual_article(name), ..Object::new(name, owner) }))
            }
            Thing::Spell(id) => {
                let program = Some(new_program(turn, owner));
                Thing::Spell(turn.add(Spell { area, program, ..self.source.spell(id).clone() }))
            }
            Thing::Monster(_) => {
                let (program, created_by) = (Some(new_program(turn, owner)), turn.user().to_string());
                Thing::Monster(turn.add(Person { name: name.into(), area, program, created_by, ..Person::default() }))
            }
            _ => Thing::Library(turn.add(Library { name: name.into(), area, ..Library::default() })),
        })
    }

    /// Pairs the exits of two rooms. A named exit may lie in a different slot in each.
    fn match_exits(&mut self, world: &World, from: RoomId, to: RoomId) -> Outcome {
        let mut free = Direction::named_slots().map(|slot| to.exit(slot)).filter(|slot| !world.has::<Exit>(*slot));
        for (id, exit) in self.source.exits(from) {
            let namesake = || world.exits(to).find(|(_, other)| other.name == exit.name).map(|(id, _)| id);
            let slot =
                if exit.name.is_empty() { Some(to.exit(id.direction)) } else { namesake().or_else(|| free.next()) };
            self.exits.insert(id, slot.ok_or_else(|| refusal!("{} has too many exits.", self.source.room(from).name))?);
        }
        Ok(())
    }

    pub fn of(&self, thing: Thing) -> Option<Thing> {
        self.things.get(&thing).copied()
    }

    pub fn source_of(&self, thing: Thing) -> Option<Thing> {
        self.sources.get(&thing).copied()
    }

    pub fn exit(&self, exit: ExitId) -> Option<ExitId> {
        self.exits.get(&exit).copied()
    }

    pub fn room(&self, room: RoomId) -> RoomId {
        if let Some(Thing::Room(room)) = self.of(Thing::Room(room)) { room } else { RoomId::START }
    }

    /// A folder cannot mention what lies outside its area, so where it says nothing such a mention stays.
    fn with_outside_mentions<T: Mentions>(&self, world: &World, record: &T, present: &T) -> T {
        let (mut record, mut present) = (record.with_mentions(|thing| self.of(thing)), present.clone());
        for (mut mention, old) in record.mentions().into_iter().zip(present.mentions()) {
            mention.set(mention.get().or(old.get().filter(|thing| world.area_of(*thing) != self.area)));
        }
        record
    }

    /// Stores a record. Its values are checked against the earlier record, which for a new thing is a blank one.
    fn put<T: Stored>(turn: &mut Turn, id: T::Id, before: T, after: T) -> Outcome {
        turn.put(id, after.clone());
        let change =
            Change { key: Key::of::<T>(id), before: Some(before.into_record()), after: Some(after.into_record()) };
        vet_values(turn, &change).map_err(|why| {
            let what = turn.world().thing_of(change.key).map(|thing| turn.world().describe(thing)).unwrap_or_default();
            refusal!("Nothing was pushed, because of the {what}. {}", why.message())
        })
    }

    pub fn write(&self, turn: &mut Turn, thing: Thing) -> Outcome {
        let (source, area, world) = (self.source, self.area, turn.world());
        let (Some(counterpart), owner) = (self.of(thing), world.area(area).owner.clone()) else { return Ok(()) };
        match (thing, counterpart) {
            (Thing::Room(from), Thing::Room(id)) => {
                let (old, new) = (world.room(id).clone(), source.room(from));
                let trapdoor =
                    new.trapdoor.map(|way| self.exits.get(&from.exit(way)).map_or(way, |exit| exit.direction));
                let new = Room {
                    owner,
                    area,
                    hook: old.hook,
                    uid: old.uid.clone(),
                    trapdoor,
                    ..self.with_outside_mentions(world, new, &old)
                };
                Self::put(turn, id, old, new)?;
                self.write_exits(turn, from, id)?;
            }
            (Thing::Object(from), Thing::Object(id)) => {
                let old = world.object(id).clone();
                let new = Object {
                    owner,
                    area,
                    hook: old.hook,
                    uid: old.uid.clone(),
                    ..self.with_outside_mentions(world, source.object(from), &old)
                };
                let new = with_power_limited(turn, &old, new);
                Self::put(turn, id, old, new)?;
            }
            (Thing::Monster(from), Thing::Monster(id)) => self.write_monster(turn, from, id)?,
            (Thing::Spell(from), Thing::Spell(id)) => {
                turn.edit(id, |spell: &mut Spell| spell.name.clone_from(&source.spell(from).name))
            }
            (_, Thing::Library(id)) => {
                turn.edit(id, |library: &mut Library| library.lua = source.lua_of(thing).cloned())
            }
            (Thing::Area(from), _) => {
                let entrance = source.area(from).entrance.map(|room| self.room(room));
                let mut design = source.area(from).clone();
                // A version may list a file that a manager has removed since.
                design.retain_media(|file| world.stored_media(&file.hash).is_some());
                turn.edit(area, |area: &mut Area| {
                    // A remix goes on naming its source, whatever a folder leaves out.
                    let named = Some(&source.area(from).remixed_from).filter(|named| !named.is_empty());
                    let remixed_from = named.unwrap_or(&area.remixed_from).clone();
                    *area = Area { entrance, remixed_from, ..area.with_design_of(&design) };
                });
            }
            _ => {}
        }
        let Some(wanted) = source.program_of(thing).map(|id| source.program(id)) else {
            if matches!(thing, Thing::Room(_) | Thing::Object(_)) {
                turn.world_mut().delete_program_of(counterpart);
            }
            return Ok(());
        };
        let (id, author, loaded) =
            (ensure_program(turn, counterpart), turn.user().to_string(), Some(turn.local_time()));
        turn.edit(id, |program: &mut Program| {
            if program.code.listing() != wanted.code.listing() {
                (program.code, program.author, program.loaded, program.from_dump) =
                    (wanted.code.clone(), author, loaded, false);
            }
            (program.runnable, program.refuses_control) = (wanted.runnable, wanted.refuses_control);
        });
        Ok(())
    }

    fn write_monster(&self, turn: &mut Turn, from: PersonId, id: PersonId) -> Outcome {
        let Person { name, title, aliases, replies, lua, description, picture, caption, experience, .. } =
            self.source.person(from).clone();
        let old = turn.world().person(id).clone();
        Self::put(
            turn,
            id,
            old.clone(),
            Person { name, title, aliases, replies, lua, description, picture, caption, experience, ..old },
        )?;
        turn.put(id, self.source.read::<Personality>(from).clone());
        if !turn.world().has::<Body>(id) {
            let room = self.room(self.source.body(from).room);
            turn.world_mut().put_body(id, &Body { room, ..Body::default() });
        }
        Ok(())
    }

    /// An exit that leads out of the area is no part of the folder's rooms, and stays.
    fn write_exits(&self, turn: &mut Turn, from: RoomId, room: RoomId) -> Outcome {
        let leads_out =
            |world: &World, id: ExitId| world.exit(id).to.is_some_and(|to| world.room(to).area != self.area);
        let wanted: Vec<ExitId> = self.source.exits(from).map(|(id, _)| self.exits[&id]).collect();
        let unwanted = turn
            .world()
            .exits(room)
            .map(|(id, _)| id)
            .filter(|id| !wanted.contains(id) && !leads_out(turn.world(), *id));
        unwanted.collect::<Vec<_>>().into_iter().for_each(|id| turn.remove::<Exit>(id));
        for ((source_id, exit), id) in self.source.exits(from).zip(wanted) {
            let (world, old) = (turn.world(), turn.world().exit(id).clone());
            if leads_out(world, id) {
                require!(
                    exit.to.is_none(),
                    "The exit {} of {} leads out of the area. Unlink it first.",
                    world.exit_name(id),
                    world.room(room).name
                );
                continue;
            }
            let to_slot = exit.far_end().map(|far| self.exits.get(&far).unwrap_or(&far).direction);
            let new = Exit { to_slot, ..self.with_outside_mentions(world, exit, &old) };
            let (new, is_fresh) = (with_kind_limited(turn, self.area, &old, new.clone()), old.to != new.to);
            Self::put(turn, id, if is_fresh { Exit { kind: ExitKind::Open, ..new.clone() } } else { old }, new)?;
            if is_fresh {
                turn.put(id, self.source.exit_state(source_id).clone());
            }
        }
        Ok(())
    }
}
