//! What one run of a script is, and how far it reaches.

use world::{AreaId, Item, ItemId, Namespace, ObjectId, Owner, PersonId, Subject, Thing, World};

use super::handles::{name_of_subject, room_of};
use crate::outcome::{Outcome, Stop};
use crate::view::consent::Cause;
use crate::view::names::{by_full_name, named_in_area};

#[derive(Clone, Copy)]
pub struct ScriptContext {
    pub this: Subject,
    pub thing: Thing,
    pub area: AreaId,
    /// The player whose deed or answer it runs for.
    pub actor: Option<PersonId>,
    /// The actor, or else the player whose deed started the timer that it runs for.
    pub set_off_by: Option<PersonId>,
    pub is_trusted: bool,
}

impl ScriptContext {
    /// None if the subject is gone.
    pub fn of(world: &World, this: Subject, actor: Option<PersonId>) -> Option<ScriptContext> {
        let thing = world.design_of(this).filter(|_| world.is_in_play(this))?;
        let is_trusted = *world.owner_of(thing) == Owner::System || world.is_privileged(thing);
        Some(ScriptContext { this, thing, area: world.area_of(thing), actor, set_off_by: actor, is_trusted })
    }

    /// What answers for the harm that the run does. An item that nobody has set off acts for whoever handed it over, or
    /// else for whoever carries it.
    pub fn cause(&self, world: &World) -> Cause {
        let item = if let Subject::Item(item) = self.this { world.get::<Item>(item) } else { None };
        let giver_or_carrier = || item.and_then(|item| item.giver.or(world.carrier_of(item.place)));
        match self.set_off_by.or_else(giver_or_carrier) {
            Some(monster) if world.person(monster).is_monster() => {
                Cause::Thing { thing: Thing::Monster(monster), set_off_by: None }
            }
            set_off_by => Cause::Thing { thing: self.thing, set_off_by },
        }
    }

    pub fn owns(&self, world: &World, subject: Subject) -> bool {
        world.design_of(subject).is_some_and(|thing| world.area_of(thing) == self.area)
    }

    pub fn is_in_area(&self, world: &World, subject: Subject) -> bool {
        room_of(world, subject).is_some_and(|room| world.room(room).area == self.area)
    }

    /// Away from home, a thing knows the room around it only while a player there is using it.
    pub fn is_near(&self, world: &World, subject: Subject) -> bool {
        let room = room_of(world, subject);
        let is_with_actor = |actor| room_of(world, Subject::Person(actor)) == room && room_of(world, self.this) == room;
        self.is_in_area(world, subject) || (room.is_some() && self.actor.is_some_and(is_with_actor))
    }

    pub fn is_actor(&self, subject: Subject) -> bool {
        self.actor.map(Subject::Person) == Some(subject)
    }

    fn elsewhere(&self, world: &World, subject: Subject) -> Stop {
        refusal!("{} is not in the area {}", name_of_subject(world, subject), world.area(self.area).name)
    }

    pub fn need_to_know(&self, world: &World, subject: Subject) -> Outcome {
        let is_known = self.owns(world, subject) || self.is_actor(subject) || self.is_near(world, subject);
        if is_known { Ok(()) } else { Err(self.elsewhere(world, subject)) }
    }

    pub fn need_near(&self, world: &World, subject: Subject) -> Outcome {
        if self.is_near(world, subject) { Ok(()) } else { Err(self.elsewhere(world, subject)) }
    }

    pub fn need_in_area(&self, world: &World, subject: Subject) -> Outcome {
        if self.is_in_area(world, subject) { Ok(()) } else { Err(self.elsewhere(world, subject)) }
    }

    pub fn need_own(&self, world: &World, subject: Subject) -> Outcome {
        let (name, area) = (name_of_subject(world, subject), &world.area(self.area).name);
        require!(self.owns(world, subject), "{name} does not belong to the area {area}");
        Ok(())
    }

    /// One of the area's own items, unless someone has carried it off. An item always reaches itself.
    pub fn need_item(&self, world: &World, item: ItemId) -> Outcome {
        let subject = Subject::Item(item);
        self.need_own(world, subject)?;
        if subject == self.this { Ok(()) } else { self.need_near(world, subject) }
    }

    /// A run that loads another area's library is no longer trusted, since that area's builders can rewrite the library
    /// at any time. The system's libraries are safe.
    pub fn take_in_library(&mut self, world: &World, full_name: &str) {
        let is_safe = |library| world.area_of(library) == self.area || *world.owner_of(library) == Owner::System;
        self.is_trusted &= by_full_name(world, Namespace::Library, full_name).is_some_and(is_safe);
    }

    pub fn need_trust(&self, deed: &str) -> Outcome {
        require!(self.is_trusted, "{deed} needs a privileged script, which takes the Monster privilege");
        Ok(())
    }

    pub fn named(&self, world: &World, namespace: Namespace, name: &str) -> Outcome<u32> {
        let (noun, area) =
            (format!("{namespace:?}").to_lowercase().replace("person", "monster"), &world.area(self.area).name);
        let find = |name: &str| named_in_area(world, self.area, namespace, name);
        let found = find(name).or_else(|| find(&text::markup::unshielded(name)));
        found.ok_or_else(|| refusal!("the area {area} has no {noun} called \"{}\"", text::cut(name, 80)))
    }

    pub fn object(&self, world: &World, name: &str) -> Outcome<ObjectId> {
        self.named(world, Namespace::Object, name).map(ObjectId)
    }
}
