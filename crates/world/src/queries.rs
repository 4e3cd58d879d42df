//! Questions that a world answers without searching.

use std::sync::Arc;

use crate::*;

/// The original had ten slots a room and put monsters in the last that was free.
const MONSTER_SLOTS: u32 = 10;

impl World {
    #[inline]
    pub fn room(&self, id: RoomId) -> &Room {
        self.read(id)
    }

    #[inline]
    pub fn object(&self, id: ObjectId) -> &Object {
        self.read(id)
    }

    pub fn spell(&self, id: SpellId) -> &Spell {
        self.read(id)
    }

    /// A spawned monster has the record of the one that it was spawned from, and so its name, texts and scripts.
    #[inline]
    pub fn person(&self, id: PersonId) -> &Person {
        let own: &Person = self.read(id);
        own.spawned_from.map_or(own, |original| self.read(original))
    }

    /// Gives every player, and every monster that a builder has made, in id order.
    pub fn persons(&self) -> impl Iterator<Item = (PersonId, &Person)> {
        self.all::<Person>().filter(|(_, person)| person.spawned_from.is_none())
    }

    #[inline]
    pub fn body(&self, id: PersonId) -> &Body {
        self.read(id)
    }

    pub fn program(&self, id: ProgramId) -> &Program {
        self.read(id)
    }

    pub fn globals(&self) -> &Globals {
        self.read(Only)
    }

    /// The numbers of the things in any area with exactly this name, in any case, oldest first.
    pub fn named(&self, namespace: Namespace, name: &str) -> &[u32] {
        self.index.names[namespace as usize].get(&key_of(name)).map_or(&[], Vec::as_slice)
    }

    /// Those in one area, oldest first. Only a dump can bring in more than one.
    pub fn all_named_in(&self, area: AreaId, namespace: Namespace, name: &str) -> &[(AreaId, u32)] {
        let all = self.index.names_by_area[namespace as usize].get(&key_of(name)).map_or(&[][..], Vec::as_slice);
        &all[all.partition_point(|(other, _)| *other < area)..all.partition_point(|(other, _)| *other <= area)]
    }

    /// Of two from a dump, the name means the later.
    pub fn named_in(&self, area: AreaId, namespace: Namespace, name: &str) -> Option<u32> {
        self.all_named_in(area, namespace, name).last().map(|(_, number)| *number)
    }

    /// What a name means in the area of the oldest thing that has it. No newer namesake can change that.
    pub fn first_named(&self, namespace: Namespace, name: &str) -> Option<u32> {
        let oldest = namespace.thing(*self.named(namespace, name).first()?);
        self.named_in(self.area_of(oldest), namespace, name)
    }

    pub fn find_room(&self, name: &str) -> Option<RoomId> {
        self.first_named(Namespace::Room, name).map(RoomId)
    }

    pub fn find_object(&self, name: &str) -> Option<ObjectId> {
        self.first_named(Namespace::Object, name).map(ObjectId)
    }

    pub fn find_spell(&self, name: &str) -> Option<SpellId> {
        self.first_named(Namespace::Spell, name).map(SpellId)
    }

    pub fn find_player(&self, name: &str) -> Option<PersonId> {
        self.index.players.get(&key_of(name))?.last().copied()
    }

    /// A player, or else a monster.
    pub fn find_person(&self, name: &str) -> Option<PersonId> {
        self.find_player(name).or_else(|| self.first_named(Namespace::Person, name).map(PersonId))
    }

    /// Slot and person, in slot order.
    #[inline]
    pub fn slots(&self, room: RoomId) -> &[(u32, PersonId)] {
        self.index.occupants.get(&room).map_or(&[], Vec::as_slice)
    }

    /// Players and monsters, hiding or not, in slot order.
    #[inline]
    pub fn occupants(&self, room: RoomId) -> impl ExactSizeIterator<Item = PersonId> {
        self.slots(room).iter().map(|(_, person)| *person)
    }

    /// The slot that an arrival takes.
    pub fn free_slot(&self, room: RoomId, for_monster: bool) -> u32 {
        let taken = self.slots(room);
        let is_free = |slot: &u32| taken.binary_search_by_key(slot, |(slot, _)| *slot).is_err();
        let highest = (1..=MONSTER_SLOTS).rev().filter(|_| for_monster).find(is_free);
        highest.unwrap_or_else(|| taken.iter().fold(1, |free, (slot, _)| free + u32::from(*slot == free)))
    }

    pub fn holder(&self, program: ProgramId) -> Option<Thing> {
        self.index.holders.get(&program)?.first().copied()
    }

    pub fn program_of(&self, thing: Thing) -> Option<ProgramId> {
        match thing {
            Thing::Room(id) => self.room(id).hook,
            Thing::Object(id) => self.object(id).hook,
            Thing::Monster(id) => self.person(id).program,
            Thing::Spell(id) => self.spell(id).program,
            Thing::Global => self.globals().hook,
            Thing::Area(_) | Thing::Library(_) => None,
        }
    }

    /// Blank for a thing that has none.
    pub fn program_at(&self, thing: Thing) -> &Program {
        self.program_of(thing).map_or(Program::blank(), |program| self.program(program))
    }

    /// Whether its code has been marked as trusted. The system's code needs no mark.
    pub fn is_privileged(&self, thing: Thing) -> bool {
        match thing {
            Thing::Area(id) => self.area(id).privileged,
            _ => self.program_at(thing).privileged,
        }
    }

    pub fn is_from_dump(&self) -> bool {
        !self.read::<Origin>(Only).version.is_empty()
    }

    pub fn lua_of(&self, thing: Thing) -> Option<&Arc<str>> {
        match thing {
            Thing::Room(id) => self.room(id).lua.as_ref(),
            Thing::Object(id) => self.object(id).lua.as_ref(),
            Thing::Monster(id) => self.person(id).lua.as_ref(),
            Thing::Library(id) => self.read::<Library>(id).lua.as_ref(),
            Thing::Area(id) => self.area(id).lua.as_ref(),
            Thing::Spell(_) | Thing::Global => None,
        }
    }

    pub fn owner_of(&self, thing: Thing) -> &Owner {
        match thing {
            Thing::Room(id) => &self.room(id).owner,
            Thing::Object(id) => &self.object(id).owner,
            Thing::Global => &Owner::System,
            Thing::Area(_) | Thing::Library(_) => &self.area(self.area_of(thing)).owner,
            _ => self.program_of(thing).map_or(&Owner::System, |program| &self.program(program).owner),
        }
    }

    pub fn name_of(&self, thing: Thing) -> &str {
        match thing {
            Thing::Room(id) => &self.room(id).name,
            Thing::Object(id) => &self.object(id).name,
            Thing::Monster(id) => &self.person(id).name,
            Thing::Spell(id) => &self.spell(id).name,
            Thing::Library(id) => &self.read::<Library>(id).name,
            Thing::Area(id) => &self.area(id).name,
            Thing::Global => "settings",
        }
    }

    /// What commands and scripts call it.
    pub fn key_of_thing(&self, thing: Thing) -> &str {
        match thing {
            Thing::Room(id) => &self.room(id).key,
            Thing::Object(id) => &self.object(id).key,
            Thing::Spell(id) => &self.spell(id).key,
            _ => self.name_of(thing),
        }
    }

    /// Such as "room Attic".
    pub fn describe(&self, thing: Thing) -> String {
        format!("{} {}", thing.noun(), self.name_of(thing))
    }

    pub fn exists(&self, thing: Thing) -> bool {
        match thing {
            Thing::Room(id) => self.has::<Room>(id),
            Thing::Object(id) => self.has::<Object>(id),
            Thing::Monster(id) => self.has::<Person>(id),
            Thing::Spell(id) => self.has::<Spell>(id),
            Thing::Library(id) => self.has::<Library>(id),
            Thing::Area(id) => self.has::<Area>(id),
            Thing::Global => true,
        }
    }

    pub fn subject_exists(&self, subject: Subject) -> bool {
        match subject {
            Subject::Room(id) => self.has::<Room>(id),
            Subject::Item(id) => self.has::<Item>(id),
            Subject::Person(id) => self.has::<Person>(id),
            Subject::Exit(id) => self.exit(id).to.is_some(),
            Subject::Area(id) => self.has::<Area>(id),
        }
    }

    /// The built thing that a subject is, or is a copy or a part of. None for a player.
    pub fn design_of(&self, subject: Subject) -> Option<Thing> {
        match subject {
            Subject::Room(room) | Subject::Exit(ExitId { room, .. }) => Some(Thing::Room(room)),
            Subject::Item(item) => Some(Thing::Object(self.item(item).object)),
            Subject::Person(person) => {
                self.person(person).is_monster().then(|| Thing::Monster(self.original_of(person)))
            }
            Subject::Area(area) => Some(Thing::Area(area)),
        }
    }

    /// Every room, object, monster, spell and library, and the globals.
    pub fn things(&self) -> impl Iterator<Item = Thing> {
        let monsters = self.persons().filter(|(_, person)| person.is_monster());
        (self.all::<Room>().map(|(id, _)| Thing::Room(id)))
            .chain(self.all::<Object>().map(|(id, _)| Thing::Object(id)))
            .chain(monsters.map(|(id, _)| Thing::Monster(id)))
            .chain(self.all::<Spell>().map(|(id, _)| Thing::Spell(id)))
            .chain(self.all::<Library>().map(|(id, _)| Thing::Library(id)))
            .chain([Thing::Global])
    }

    /// The keys of an owner's rooms, objects and programs.
    pub fn owned_keys(&self, owner: &Owner) -> impl Iterator<Item = Key> + use<'_> {
        self.index.owned.get(owner).into_iter().flatten().copied()
    }

    /// An owner's rooms, objects, monsters and spells.
    pub fn owned(&self, owner: &Owner) -> impl Iterator<Item = Thing> + use<'_> {
        self.owned_keys(owner).filter_map(|key| match key.kind {
            Kind::Room => Some(Thing::Room(RoomId(key.id))),
            Kind::Object => Some(Thing::Object(ObjectId(key.id))),
            _ => self.holder(ProgramId(key.id)).filter(|holder| matches!(holder, Thing::Monster(_) | Thing::Spell(_))),
        })
    }

    /// The character of exactly this account id.
    pub fn character(&self, user: &str) -> Option<PersonId> {
        let characters = self.index.characters.get(&bare_id(user))?;
        characters.iter().copied().find(|id| self.person(*id).user.as_deref() == Some(user))
    }

    /// The account with exactly this id.
    pub fn account(&self, user: &str) -> Option<(EntryId, &Account)> {
        // An id is nearly always bare already, and then no other need be made.
        let accounts = self.index.accounts.get(user).or_else(|| self.index.accounts.get(&bare_id(user)))?.iter();
        accounts.map(|id| (*id, self.read::<Account>(*id))).find(|(_, account)| account.user == user)
    }

    /// The room that a player's visitors arrive in, for as long as it is theirs.
    pub fn workshop_of(&self, account: &Account) -> Option<RoomId> {
        account.workshop.filter(|room| self.room(*room).owner.is(&account.user))
    }

    /// The id that a typed name stands for, ignoring quotes and case, among accounts, characters, owners and authors.
    /// Such an id is taken, whether or not anyone can log in with it.
    pub fn known_user(&self, typed: &str) -> Option<String> {
        let bare = Some(bare_id(typed)).filter(|bare| !bare.is_empty())?;
        let accounts = self.index.accounts.get(&bare).into_iter().flatten();
        let characters = self.index.characters.get(&bare).into_iter().flatten();
        let mentions = [bare.clone(), format!("\"{bare}\"")].into_iter();
        let known: Vec<String> = (accounts.map(|id| self.read::<Account>(*id).user.clone()))
            .chain(characters.filter_map(|id| self.person(*id).user.clone()))
            .chain(mentions.filter(|user| self.index.mentions.contains_key(user)))
            .collect();
        let typed = typed.trim().to_lowercase();
        known.iter().find(|user| **user == typed).or(known.first()).cloned()
    }

    /// Oldest first.
    pub fn edits_by(&self, user: &str) -> impl DoubleEndedIterator<Item = EditId> + use<'_> {
        self.index.edits_by_user.get(user).into_iter().flatten().copied()
    }

    pub fn edit_count(&self, user: &str) -> usize {
        self.index.edits_by_user.get(user).map_or(0, |edits| edits.len())
    }

    /// Oldest first.
    pub fn edits_of(&self, thing: Thing) -> impl DoubleEndedIterator<Item = EditId> + use<'_> {
        self.index.edits_by_thing.get(&thing).into_iter().flatten().copied()
    }

    /// Oldest first.
    pub fn letters_to(&self, player: PersonId) -> impl ExactSizeIterator<Item = EntryId> + use<'_> {
        self.index.letters.get(&player).map_or(&[][..], Vec::as_slice).iter().copied()
    }

    /// What one area's scripts keep about a subject.
    pub fn data(&self, area: AreaId, about: Subject) -> Option<EntryId> {
        let all = self.index.data.get(&about)?;
        all.binary_search_by_key(&area, |(area, _)| *area).ok().map(|position| all[position].1)
    }

    pub fn data_about(&self, subject: Subject) -> impl Iterator<Item = EntryId> + use<'_> {
        self.index.data.get(&subject).into_iter().flatten().map(|(_, id)| *id)
    }

    pub fn data_of_area(&self, area: AreaId) -> impl Iterator<Item = EntryId> + use<'_> {
        self.index.data_by_area.get(&area).into_iter().flatten().copied()
    }

    pub fn data_bytes(&self, area: AreaId) -> usize {
        self.index.data_bytes.get(&area).copied().unwrap_or(0)
    }

    /// Oldest first: a thing's Lua timers, or a player's MDL calls.
    pub fn timers_of(&self, subject: Subject) -> impl ExactSizeIterator<Item = TimerId> + use<'_> {
        self.index.timers_by_subject.get(&subject).map_or(&[][..], Vec::as_slice).iter().copied()
    }
}
