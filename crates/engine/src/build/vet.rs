//! Which values a builder may give. Menus, one-line forms and undo all answer to these checks on the changed records.

use crate::prelude::*;

/// The new value, if there was an old one and it differs.
fn altered<'a, R, T: PartialEq>(before: &'a R, after: &'a R, field: impl Fn(&'a R) -> T) -> Option<T> {
    Some(field(after)).filter(|value| *value != field(before))
}

impl Engine {
    pub(crate) fn vet(&mut self, changes: &[Change]) -> Outcome {
        for change in changes {
            self.vet_name(change)?;
            match (&change.before, &change.after) {
                (Some(Record::Room(before)), Some(Record::Room(after))) => self.vet_room(before, after)?,
                (Some(Record::Object(before)), Some(Record::Object(after))) => self.vet_object(before, after)?,
                (Some(Record::Person(before)), Some(Record::Person(after))) => self.vet_monster(before, after)?,
                (Some(Record::Program(before)), Some(Record::Program(after))) => self.vet_program(before, after)?,
                _ => {}
            }
        }
        self.vet_quotas(changes)?;
        for change in changes.iter().filter(|change| change.key.kind == Kind::Program && change.after.is_none()) {
            self.cancel_tasks(ProgramId(change.key.id));
        }
        Ok(())
    }

    fn vet_name(&self, change: &Change) -> Outcome {
        let name = |record: &Option<Record>| match record.as_ref()? {
            Record::Room(room) => Some((Namespace::Room, room.key.clone())),
            Record::Object(object) => Some((Namespace::Object, object.key.clone())),
            Record::Person(person) => Some((Namespace::Person, key_of(&person.name))),
            Record::Spell(spell) => Some((Namespace::Spell, spell.key.clone())),
            _ => None,
        };
        if let Some((namespace, key)) = altered(&change.before, &change.after, name).flatten() {
            require!(self.world.named(namespace, &key).len() == 1, "The name {key} is in use.");
        }
        Ok(())
    }

    fn vet_room(&self, before: &Room, after: &Room) -> Outcome {
        let links = [|room: &Room| room.drop_to, |room: &Room| room.view1.room, |room: &Room| room.view2.room];
        for linked in links.into_iter().filter_map(|link| altered(before, after, link).flatten()) {
            self.need_use(Thing::Room(linked))?;
        }
        let is_special = |exit: &&Exit| matches!(exit.kind, ExitKind::Random | ExitKind::Timed);
        for (direction, exit) in after.exits.iter().filter(|(_, exit)| is_special(exit)) {
            // An exit that is moved or brought back keeps its kind without the privilege.
            let previous = &before.exits[direction];
            if previous.kind != exit.kind && previous.to == exit.to {
                self.need(Privileges::SPECIAL)?;
            }
        }
        Ok(())
    }

    fn vet_object(&self, before: &Object, after: &Object) -> Outcome {
        if let Some(kind) = altered(before, after, |object| object.kind).filter(|kind| kind.is_special()) {
            self.need(Privileges::SPECIAL)?;
            require!(
                kind != ObjectKind::MagicRing || self.is_administrator(self.me),
                "Only the administrator can make a magic ring."
            );
        }
        if let Some(power) = altered(before, after, |object| object.power) {
            let most = self.level_of(self.me).power;
            require!((0..=most).contains(&power), "At your level, power can be from 0 to {most}.");
        }
        if let Some(experience) = altered(before, after, |object| object.experience) {
            let most = self.rules.max_experience;
            require!((0..=most).contains(&experience), "The experience needed can be from 0 to {most}.");
        }
        altered(before, after, |object| object.home)
            .flatten()
            .map_or(Ok(()), |home| self.need_control(Thing::Room(home)))?;
        altered(before, after, |object| object.spell)
            .flatten()
            .map_or(Ok(()), |spell| self.need_use(Thing::Spell(spell)))
    }

    fn vet_monster(&self, before: &Person, after: &Person) -> Outcome {
        let granted = after.privileges - before.privileges;
        require!(self.has(granted), "You can give a monster only privileges that you have switched on.");
        if let Some(experience) =
            altered(before, after, |person| person.experience).filter(|_| !self.is_administrator(self.me))
        {
            let (level, own) = (self.rules.level_index(experience), self.rules.level_index(self.person().experience));
            require!(level <= own, "A monster's level cannot be above your own.");
            require!(level == own || !self.rules.levels[level].hidden, "That level is hidden.");
        }
        Ok(())
    }

    fn vet_program(&self, before: &Program, after: &Program) -> Outcome {
        if before.locked && (before.code != after.code || before.runnable != after.runnable || !after.locked) {
            self.need_unlocked(before)?;
        }
        if after.privileged && !before.privileged {
            self.need(Privileges::MONSTER)?;
        }
        if after.spell_mode && !before.spell_mode {
            self.need(Privileges::SPELL)?;
        }
        Ok(())
    }

    pub(super) fn need_unlocked(&self, program: &Program) -> Outcome {
        require!(
            !program.locked || self.has(Privileges::MANAGER),
            "A manager has blocked this program, and only a manager can free it."
        );
        Ok(())
    }
}
