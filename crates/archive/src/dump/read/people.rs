//! Players and monsters, who share one list in a dump.

use world::*;

use super::Reader;
use crate::dump::MAX_PERSONS;
use crate::dump::scanner::Result;
use crate::problem::quoted;

/// What a new monster has.
const NEW_HEALTH: i32 = 7;

impl<'a> Reader<'a> {
    pub(super) fn virtual_player(&mut self) -> Result<()> {
        let slot = self.input.int("VIRTUAL")?;
        let id = PersonId(slot.unsigned_abs());
        if !(1..=MAX_PERSONS as i32).contains(&slot) || self.world.has::<Person>(id) {
            return Err(self.input.fault(format!("expected an unused slot from 1 to {MAX_PERSONS}, found {slot}")));
        }
        let (name, user) = (self.input.text("NAME")?, self.input.text("USER")?);
        self.person(id, name, Some(user))
    }

    pub(super) fn player(&mut self) -> Result<()> {
        let (name, user) = (self.input.text("PLAYER")?, self.input.optional("USER"));
        let id = self.lowest_free_slot();
        if user.is_none() {
            self.unplaced.entry(name.trim_end()).or_default().push(id);
        }
        self.person(id, name, user)
    }

    fn lowest_free_slot(&mut self) -> PersonId {
        self.last_player += 1;
        while self.world.has::<Person>(PersonId(self.last_player)) {
            self.last_player += 1;
        }
        PersonId(self.last_player)
    }

    fn person(&mut self, id: PersonId, name: &str, user: Option<&str>) -> Result<()> {
        let last_played = self.input.time("DATE")?;
        let mut person = Person {
            name: name.into(),
            user: user.map(|user| user.trim_end().into()),
            dump_time: self.input.text("TIME")?.into(),
            dump_password: self.input.binary("PASSWD")?,
            created_by: self.input.optional("REAL").unwrap_or_default().into(),
            room_quota: self.input.int("ALLOW")?,
            experience: self.input.int("EXP")?,
            description: self.input.block()?,
            privileges: Privileges(self.input.int("PRIV")?),
            ..Person::default()
        };
        let (health, room) = (self.input.int("HEALTH")?, self.reference::<Room>("LOC")?.unwrap_or(RoomId::START));
        while self.input.at("SPELL") {
            let (spell, level) = (self.reference::<Spell>("SPELL")?, self.input.int("LEVEL")?);
            person.spells.extend(spell.filter(|_| level > 0).map(|spell| (spell, level)));
        }
        self.world.put(id, person);
        self.world.put(id, Body { health, room, ..Body::default() });
        self.world.put(id, Seen { last_played, ..Seen::default() });
        Ok(())
    }

    /// With no room, it is read and dropped.
    pub(super) fn monster(&mut self, room: Option<RoomId>) -> Result<()> {
        self.input.int("MONSTERKIND")?;
        let (program, name, hiding) = (self.program()?, self.input.text("NAME")?, self.input.int("HIDING")?);
        let mut hands = Vec::new();
        while self.input.at("HOLD") {
            hands.extend(self.reference::<Object>("HOLD")?);
            if hands.len() > HANDS {
                return Err(self.input.fault(format!("a monster can hold only {HANDS} objects")));
            }
        }
        let (worn, wielded) = (self.held("WEAR", &hands)?, self.held("WIELD", &hands)?);
        let Some(room) = room else {
            program.inspect(|program| self.world.delete_program(*program));
            return Ok(());
        };
        let id =
            self.unplaced.get_mut(name.trim_end()).and_then(Vec::pop).unwrap_or_else(|| self.unlisted_monster(name));
        let (slot, health) = (Some(self.world.slots(room).len() as u32 + 1), self.world.body(id).health);
        self.world.put(id, Body { room, slot, health, hiding, ..Body::default() });
        for (slot, object) in hands.into_iter().enumerate() {
            let (worn, wielded) = (worn == Some(slot), wielded == Some(slot));
            self.world.add(Item { slot: slot as u32, worn, wielded, ..Item::new(object, Place::Hands(id)) });
        }
        self.world.edit(id, |person: &mut Person| person.program = program);
        Ok(())
    }

    /// The hand that has what is worn or wielded.
    fn held(&mut self, tag: &str, hands: &[ObjectId]) -> Result<Option<usize>> {
        let object = self.reference::<Object>(tag)?;
        let hand = hands.iter().position(|held| Some(*held) == object);
        if object.is_some() && hand.is_none() {
            self.input.warn(format!("{tag}% names an object that the monster does not hold; it is taken as none"));
        }
        Ok(hand)
    }

    fn unlisted_monster(&mut self, name: &str) -> PersonId {
        self.input.warn(format!("the monster {} has no PLAYER% record; it gets a new one", quoted(name)));
        let id = self.lowest_free_slot();
        self.world.put(id, Person { name: name.into(), ..Person::default() });
        self.world.put(id, Body { health: NEW_HEALTH, ..Body::default() });
        id
    }
}
