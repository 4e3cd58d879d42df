//! The MDL functions that change the world. None of them fires a label.

use super::host::{Host, exact};
use crate::play::carrying::FLOOR_LIMIT;
use crate::prelude::*;

/// What a function pays for the lines that it makes the game print.
const SCENE_STEPS: usize = 500;

impl Host<'_> {
    pub fn each_object(
        &mut self,
        list: &str,
        person: PersonId,
        action: fn(&mut Self, PersonId, ObjectId) -> bool,
    ) -> Option<String> {
        Some(
            self.each(list, |host, name| {
                host.world().find_object(name).is_some_and(|object| action(host, person, object))
            }),
        )
    }

    pub fn pick_up(&mut self, person: PersonId, object: ObjectId) -> bool {
        let body = self.world().body(person);
        let room = body.room;
        let Some(slot) = self.world().floor(room).find(object).filter(|_| !body.hands.is_full()) else { return false };
        self.engine.edit_floor(room, |floor| floor.take(slot));
        self.engine.edit_body(person, |body| body.hands.put(object))
    }

    /// A room's drop destination applies to the actor, and not to a monster.
    pub fn put_down(&mut self, person: PersonId, object: ObjectId) -> bool {
        let (room, is_actor) = (self.world().body(person).room, person == self.actor());
        let has_space =
            if is_actor { self.engine.has_floor_space(room) } else { self.world().floor(room).count() < FLOOR_LIMIT };
        if !has_space || !self.engine.let_go(person, object) {
            return false;
        }
        if is_actor {
            self.engine.land(room, object);
        } else {
            self.engine.edit_floor(room, |floor| floor.put(Lying::visible(object)));
        }
        true
    }

    pub fn duplicate(&mut self, person: PersonId, object: ObjectId) -> bool {
        let owner = self.world().object(object).owner.clone();
        self.charge(self.world().owned_keys(&owner).count().min(1000) / 10);
        self.has_object_right(object)
            && (self.is_system() || self.engine.may_have_another_copy(&owner))
            && self.engine.edit_body(person, |body| body.hands.put(object))
    }

    pub fn destroy(&mut self, person: PersonId, object: ObjectId) -> bool {
        self.has_object_right(object) && self.engine.let_go(person, object)
    }

    fn has_object_right(&self, object: ObjectId) -> bool {
        self.world().object(object).owner == self.script.owner || self.has(Privileges::OWNER) || self.script.spell_mode
    }

    pub fn transport(&mut self, person: PersonId, name: &str) -> Option<String> {
        let room = self.world().find_room(exact(name))?;
        if self.world().body(person).room != room {
            let (owner, is_actor) = (&self.world().room(room).owner, person == self.actor());
            let open = matches!(owner, Owner::Public | Owner::Disowned) || *owner == self.script.owner;
            if !(open || self.has(Privileges::POOF) || self.script.spell_mode) || (is_actor && !self.script.privileged)
            {
                return None;
            }
            self.engine.place_in(person, room);
            if is_actor {
                self.engine.unhide(person);
                // No label fires during a run, so nothing can move the actor again.
                let _ = self.engine.look_around();
                self.charge(SCENE_STEPS);
            }
        }
        Some(name.to_string())
    }

    pub fn attack(&mut self, power: i32) -> Option<String> {
        let budget = self.script.attack_budget;
        if !self.world().globals().wartime || self.engine.is_protected(self.actor()) || budget <= 0 {
            return None;
        }
        let power = power.min(budget);
        if budget != i32::MAX {
            self.script.attack_budget -= power;
        }
        self.engine.take_hit(power, None);
        self.charge(SCENE_STEPS);
        Some(power.to_string())
    }

    pub fn heal_actor(&mut self, amount: i32) -> Option<String> {
        let actor = self.actor();
        (self.script.privileged && !self.engine.is_protected(actor)).then(|| self.engine.heal(actor, amount))?;
        Some(amount.to_string())
    }

    pub fn hurt_monster(&mut self, monster: PersonId, power: i32) -> Option<String> {
        self.world().globals().wartime.then_some(())?;
        self.engine.edit_body(monster, |body| body.health = body.health.saturating_sub(power).max(0));
        Some(power.to_string())
    }

    pub fn heal_monster(&mut self, monster: PersonId, amount: i32) -> Option<String> {
        self.engine.heal(monster, amount);
        Some(amount.to_string())
    }

    pub fn set_experience(&mut self, experience: i32) -> Option<String> {
        let user = self.engine.user();
        let rewards_its_maker = self.script.owner.is(user) || self.script.author == user;
        (self.is_system() || (self.has(Privileges::EXPERIENCE) && !rewards_its_maker)).then_some(())?;
        self.engine.change_experience(experience);
        self.charge(SCENE_STEPS);
        Some(experience.to_string())
    }

    pub fn state(&self, program: ProgramId) -> String {
        if self.world().has::<Program>(program) {
            self.world().read::<State>(program).text.clone()
        } else {
            self.script.scratch_state.clone()
        }
    }

    pub fn set_state(&mut self, program: ProgramId, text: &str) -> String {
        if self.world().has::<Program>(program) {
            self.engine.world.put(program, State { text: text.to_string() });
        } else {
            self.script.scratch_state = text.to_string();
        }
        text.to_string()
    }

    pub fn remote_program(&self, monster: &str) -> Option<ProgramId> {
        let program = self.world().person(self.monster(monster)?).program?;
        let owner = &self.world().program(program).owner;
        let allowed =
            self.is_system() || *owner == self.script.owner || (*owner == Owner::Public && self.has(Privileges::OWNER));
        allowed.then_some(program)
    }

    pub fn spell_level(&self) -> Option<String> {
        let casting = self.script.casting?;
        Some(self.world().person(casting.summoner).spells.get(&casting.spell).unwrap_or(&0).to_string())
    }

    pub fn set_spell_level(&mut self, level: i32) -> Option<String> {
        let casting = self.script.casting?;
        self.engine.set_spell_level(casting.summoner, casting.spell, level);
        Some(level.to_string())
    }
}
