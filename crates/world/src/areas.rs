//! Which area each thing is in.

use crate::*;

impl World {
    pub fn area(&self, id: AreaId) -> &Area {
        self.read(id)
    }

    pub fn area_of(&self, thing: Thing) -> AreaId {
        match thing {
            Thing::Room(id) => self.room(id).area,
            Thing::Object(id) => self.object(id).area,
            Thing::Monster(id) => self.person(id).area,
            Thing::Spell(id) => self.spell(id).area,
            Thing::Library(id) => self.read::<Library>(id).area,
            Thing::Area(id) => id,
            Thing::Global => AreaId::SYSTEM,
        }
    }

    pub fn find_area(&self, name: &str) -> Option<AreaId> {
        self.index.areas.get(&key_of(name))?.first().copied()
    }

    /// Its rooms, objects, monsters, spells and libraries, each kind in id order.
    pub fn things_in(&self, area: AreaId) -> impl Iterator<Item = Thing> + use<'_> {
        self.index.things_in_area.get(&area).into_iter().flatten().copied()
    }

    pub fn rooms_in(&self, area: AreaId) -> impl Iterator<Item = RoomId> + use<'_> {
        self.things_in(area).map_while(|thing| if let Thing::Room(room) = thing { Some(room) } else { None })
    }

    pub fn areas_owned_by(&self, owner: &Owner) -> impl Iterator<Item = AreaId> + use<'_> {
        self.index.areas_by_owner.get(owner).into_iter().flatten().copied()
    }

    /// Those that the account owns, then those that are shared with it.
    pub fn areas_of(&self, user: &str) -> impl Iterator<Item = AreaId> + use<'_> {
        let shared = self.index.areas_by_member.get(user).into_iter().flatten().copied();
        self.areas_owned_by(&Owner::User(user.to_string())).chain(shared)
    }

    pub fn default_area(&self, owner: &Owner) -> Option<AreaId> {
        self.areas_owned_by(owner).find(|area| self.area(*area).is_default())
    }

    /// Makes it the first time.
    pub fn ensure_default_area(&mut self, owner: &Owner) -> AreaId {
        if let Some(area) = self.default_area(owner) {
            return area;
        }
        for (id, owner) in AreaId::OF_NO_PLAYER {
            if !self.has::<Area>(id) {
                self.put(id, Area { name: owner.to_string(), owner, ..Area::default() });
            }
        }
        self.default_area(owner).unwrap_or_else(|| {
            // A dump's account ids can be any text, and two can differ only in their quotes.
            let stem = bare_id(&owner.to_string()).replace('/', "-");
            let mut names = [stem.clone()].into_iter().chain((2..).map(|number| format!("{stem}-{number}")));
            let name = names.find(|name| self.find_area(name).is_none()).unwrap_or_default();
            self.add(Area { name, owner: owner.clone(), ..Area::default() })
        })
    }

    /// Where a visitor arrives: the room that was chosen, else the workshop that a default area's owner has, else its
    /// first room.
    pub fn entrance_of(&self, id: AreaId) -> Option<RoomId> {
        let area = self.area(id);
        let workshop = area.owner.user().and_then(|user| self.account(user)).and_then(|(_, account)| account.workshop);
        let is_inside = |room: &RoomId| self.get::<Room>(*room).is_some_and(|room| room.area == id);
        area.entrance.filter(is_inside).or(workshop.filter(is_inside)).or_else(|| self.rooms_in(id).next())
    }

    /// The thing's owner becomes the area's. A hook follows its room or object.
    pub fn move_to_area(&mut self, thing: Thing, area: AreaId) {
        let owner = self.area(area).owner.clone();
        self.set_area(thing, area);
        match thing {
            Thing::Room(id) => self.edit(id, |room: &mut Room| room.owner = owner.clone()),
            Thing::Object(id) => self.edit(id, |object: &mut Object| object.owner = owner.clone()),
            _ => {}
        }
        if let Some(program) = self.program_of(thing) {
            self.edit(program, |program: &mut Program| program.owner = owner);
        }
    }

    /// It stays in its area if that is the owner's, and else goes to the owner's default one.
    pub fn set_owner(&mut self, thing: Thing, owner: &Owner) {
        let present = self.area_of(thing);
        let stays = self.get::<Area>(present).is_some_and(|area| area.owner == *owner);
        let area = if stays { present } else { self.ensure_default_area(owner) };
        self.move_to_area(thing, area);
    }

    /// Whether its area exists, and has the same owner.
    pub fn is_in_its_owners_area(&self, thing: Thing) -> bool {
        self.get::<Area>(self.area_of(thing)).is_some_and(|area| area.owner == *self.owner_of(thing))
    }

    /// Puts a thing whose owner is not its area's into that owner's default area.
    pub fn settle(&mut self, thing: Thing) {
        if !self.is_in_its_owners_area(thing) {
            let area = self.ensure_default_area(&self.owner_of(thing).clone());
            self.set_area(thing, area);
        }
    }

    /// For a world that was made knowing only of owners, as a dump is.
    pub fn settle_areas(&mut self) {
        self.ensure_default_area(&Owner::System);
        self.things().collect::<Vec<_>>().into_iter().for_each(|thing| self.settle(thing));
    }

    fn set_area(&mut self, thing: Thing, area: AreaId) {
        match thing {
            Thing::Room(id) => self.edit(id, |room: &mut Room| room.area = area),
            Thing::Object(id) => self.edit(id, |object: &mut Object| object.area = area),
            Thing::Monster(id) => self.edit(id, |person: &mut Person| person.area = area),
            Thing::Spell(id) => self.edit(id, |spell: &mut Spell| spell.area = area),
            Thing::Library(id) => self.edit(id, |library: &mut Library| library.area = area),
            Thing::Area(_) | Thing::Global => {}
        }
    }

    /// Such as `ann/castle/key`, which no other thing of its kind is called.
    pub fn full_name(&self, thing: Thing) -> String {
        format!("{}/{}", self.area(self.area_of(thing)).name, self.key_of_thing(thing))
    }
}
