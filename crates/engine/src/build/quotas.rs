//! How much one player may build. Every count is taken from the world, so none can drift.

use crate::prelude::*;

#[derive(Default)]
struct Usage {
    rooms: usize,
    accepts: usize,
    objects: usize,
    copies: usize,
    monsters: usize,
    spells: usize,
    bytes: usize,
}

/// The bytes of code and text in a record.
fn weight(record: Option<&Record>) -> usize {
    match record {
        Some(Record::Room(room)) => room.text_bytes(),
        Some(Record::Object(object)) => object.text_bytes(),
        Some(Record::Person(person)) => person.description.bytes(),
        Some(Record::Personality(personality)) => personality.text_bytes(),
        Some(Record::Program(program)) => program.code.size(),
        _ => 0,
    }
}

impl Engine {
    fn usage(&self, owner: &Owner) -> Usage {
        let mut usage = Usage::default();
        let weight_of = |key: Key| weight(self.world.record(key).as_ref());
        usage.bytes = self.world.owned_keys(owner).map(weight_of).sum();
        for thing in self.world.owned(owner) {
            match thing {
                Thing::Room(id) => {
                    (usage.rooms, usage.accepts) =
                        (usage.rooms + 1, usage.accepts + self.world.room(id).exits.open_accepts())
                }
                Thing::Object(id) => {
                    (usage.objects, usage.copies) = (usage.objects + 1, usage.copies + self.world.copies(id))
                }
                Thing::Monster(id) => {
                    usage.monsters += 1;
                    usage.bytes += weight_of(Key::of::<Person>(id)) + weight_of(Key::of::<Personality>(id));
                }
                Thing::Spell(_) => usage.spells += 1,
                Thing::Global => {}
            }
        }
        usage
    }

    /// The rooms that a player owns, and the open accepts in them.
    pub(crate) fn rooms_and_accepts(&self, user: &str) -> (usize, usize) {
        let usage = self.usage(&Owner::User(user.to_string()));
        (usage.rooms, usage.accepts)
    }

    fn room_quota(&self) -> usize {
        usize::try_from(self.person().room_quota).unwrap_or(0)
    }

    pub(crate) fn need_room_quota(&self) -> Outcome {
        if self.has(Privileges::QUOTA) {
            return Ok(());
        }
        let (usage, Quotas { min_rooms, min_accepts, .. }) = (self.usage(&self.as_owner()), &self.rules.quotas);
        require!(
            usage.rooms < self.room_quota(),
            "You have reached your quota of {}.",
            text::count(self.room_quota(), "room")
        );
        require!(
            usage.rooms < *min_rooms || usage.accepts >= *min_accepts,
            "With {min_rooms} rooms or more you must leave {min_accepts} exits open for others to build on, and you have {}. Open one with: accept DIRECTION",
            usage.accepts
        );
        Ok(())
    }

    /// For a script. Objects that belong to no player share one quota for each class of owner.
    pub(crate) fn may_have_another_copy(&self, owner: &Owner) -> bool {
        let character = owner.user().and_then(|user| self.world.character(user));
        let objects = self.world.owned_keys(owner).filter(|key| key.kind == Kind::Object);
        character.is_some_and(|person| self.authorised(person).has(Privileges::QUOTA))
            || objects.map(|key| self.world.copies(ObjectId(key.id))).sum::<usize>() < self.rules.quotas.copies
    }

    /// Refuses changes that take the player over a quota. Someone who is over one already can still cut down.
    pub(super) fn vet_quotas(&self, changes: &[Change]) -> Outcome {
        if self.has(Privileges::QUOTA) {
            return Ok(());
        }
        let mut grown = Usage::default();
        for change in changes {
            let owner = |record: &Option<Record>| match record {
                Some(Record::Room(room)) => room.owner.is(self.user()),
                Some(Record::Object(object)) => object.owner.is(self.user()),
                Some(Record::Program(program)) => program.owner.is(self.user()),
                _ => false,
            };
            let gained = owner(&change.after) && !owner(&change.before);
            match self.world.thing_of(change.key).filter(|_| gained) {
                Some(Thing::Room(_)) if change.key.kind == Kind::Room => grown.rooms += 1,
                Some(Thing::Object(_)) if change.key.kind == Kind::Object => grown.objects += 1,
                Some(Thing::Monster(_)) => grown.monsters += 1,
                Some(Thing::Spell(_)) => grown.spells += 1,
                _ => {}
            }
            grown.bytes +=
                weight(change.after.as_ref()).saturating_sub(if gained { 0 } else { weight(change.before.as_ref()) });
        }
        let made = crate::history::moves_in(changes).into_iter().filter(|copy| copy.from.is_none());
        grown.copies = made.filter(|copy| self.world.object(copy.object).owner.is(self.user())).count();

        for ((noun, used, quota), (_, growth, _)) in
            self.quota_rows(&self.usage(&self.as_owner())).into_iter().zip(self.quota_rows(&grown))
        {
            require!(
                growth == 0 || used <= quota,
                "That would take you over your quota of {quota} {noun}. See: show quotas"
            );
        }
        Ok(())
    }

    fn quota_rows(&self, usage: &Usage) -> [(&'static str, usize, usize); 6] {
        let quotas = &self.rules.quotas;
        [
            ("rooms", usage.rooms, self.room_quota()),
            ("objects", usage.objects, quotas.objects),
            ("copies of objects", usage.copies, quotas.copies),
            ("monsters", usage.monsters, quotas.monsters),
            ("spells", usage.spells, quotas.spells),
            ("bytes of code and text", usage.bytes, quotas.bytes),
        ]
    }

    pub(crate) fn show_quotas(&mut self, _: &str) -> Outcome {
        let (usage, quotas) = (self.usage(&self.as_owner()), self.rules.quotas.clone());
        let mut table = Table::new(&["You have", "Quota", "Of"]);
        for (noun, used, quota) in self.quota_rows(&usage) {
            table.row([used.to_string(), quota.to_string(), noun.to_string()]);
        }
        self.tell(table);
        let accepts = text::count(usage.accepts, "open accept");
        self.tell(format!(
            "You have {accepts}. From {} rooms on, another room needs {}.",
            quotas.min_rooms, quotas.min_accepts
        ));
        if self.has(Privileges::QUOTA) {
            self.tell("Your Quota privilege lifts all of these.");
        }
        if self.has(Privileges::MANAGER) {
            self.tell(format!("A new player's quota is {} rooms.", quotas.rooms));
        }
        Ok(())
    }
}
