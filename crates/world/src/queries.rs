//! Questions that a world answers without searching.

use crate::*;

/// The original had ten slots a room and put monsters in the last that was free.
const MONSTER_SLOTS: u32 = 10;

impl World {
    pub fn room(&self, id: RoomId) -> &Room {
        self.read(id)
    }

    pub fn floor(&self, id: RoomId) -> &Floor {
        self.read(id)
    }

    pub fn object(&self, id: ObjectId) -> &Object {
        self.read(id)
    }

    pub fn spell(&self, id: SpellId) -> &Spell {
        self.read(id)
    }

    pub fn person(&self, id: PersonId) -> &Person {
        self.read(id)
    }

    pub fn body(&self, id: PersonId) -> &Body {
        self.read(id)
    }

    pub fn program(&self, id: ProgramId) -> &Program {
        self.read(id)
    }

    pub fn globals(&self) -> &Globals {
        self.read(Only)
    }

    /// The numbers of the things with exactly this name, in any case.
    pub fn named(&self, namespace: Namespace, name: &str) -> &[u32] {
        self.index.names[namespace as usize].get(&key_of(name)).map_or(&[], Vec::as_slice)
    }

    pub fn find_room(&self, name: &str) -> Option<RoomId> {
        self.named(Namespace::Room, name).last().copied().map(RoomId)
    }

    pub fn find_object(&self, name: &str) -> Option<ObjectId> {
        self.named(Namespace::Object, name).last().copied().map(ObjectId)
    }

    pub fn find_person(&self, name: &str) -> Option<PersonId> {
        self.named(Namespace::Person, name).last().copied().map(PersonId)
    }

    pub fn find_spell(&self, name: &str) -> Option<SpellId> {
        self.named(Namespace::Spell, name).last().copied().map(SpellId)
    }

    /// Slot and person, in slot order.
    pub fn slots(&self, room: RoomId) -> &[(u32, PersonId)] {
        self.index.occupants.get(&room).map_or(&[], Vec::as_slice)
    }

    /// Players and monsters, hiding or not, in slot order.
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

    /// How many copies lie on floors or are held.
    pub fn copies(&self, object: ObjectId) -> usize {
        self.index.copies.get(&object).copied().unwrap_or(0)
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
        }
    }

    pub fn owner_of(&self, thing: Thing) -> &Owner {
        match thing {
            Thing::Room(id) => &self.room(id).owner,
            Thing::Object(id) => &self.object(id).owner,
            Thing::Global => &Owner::System,
            _ => self.program_of(thing).map_or(&Owner::System, |program| &self.program(program).owner),
        }
    }

    pub fn name_of(&self, thing: Thing) -> &str {
        match thing {
            Thing::Room(id) => &self.room(id).name,
            Thing::Object(id) => &self.object(id).name,
            Thing::Monster(id) => &self.person(id).name,
            Thing::Spell(id) => &self.spell(id).name,
            Thing::Global => "settings",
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
            Thing::Global => true,
        }
    }

    /// Every room, object, monster and spell, and the globals.
    pub fn things(&self) -> impl Iterator<Item = Thing> {
        let monsters = self.all::<Person>().filter(|(_, person)| person.is_monster());
        (self.all::<Room>().map(|(id, _)| Thing::Room(id)))
            .chain(self.all::<Object>().map(|(id, _)| Thing::Object(id)))
            .chain(monsters.map(|(id, _)| Thing::Monster(id)))
            .chain(self.all::<Spell>().map(|(id, _)| Thing::Spell(id)))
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
        let accounts = self.index.accounts.get(&bare_id(user))?.iter();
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
}
