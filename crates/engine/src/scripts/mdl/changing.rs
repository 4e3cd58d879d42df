//! The MDL functions that change the world. None of them fires a label.

use world::{Item, NAME_LIMIT, Namespace, ObjectId, Owner, PersonId, Place, Privileges, ProgramId, State, Thing};

use super::host::Host;
use crate::actions::fighting::take_hit;
use crate::actions::levels::{change_experience, heal};
use crate::actions::moving::transport;
use crate::actions::placing::{create, destroy, put_down, transfer};
use crate::actions::spells::set_spell_level;
use crate::view::at_hand::Portion;
use crate::view::consent::{Cause, Harm, lack_of_consent, may_harm};
use crate::view::people::is_protected;
use crate::view::usage::{has_room_in_play, is_visitor_to, is_within_share, may_have_another_copy};

/// What a function pays for the lines that it makes the game print.
const SCENE_STEPS: usize = 500;

impl Host<'_, '_> {
    pub fn set_off_by(&self) -> PersonId {
        self.context.set_off_by.unwrap_or(self.actor())
    }

    fn cause(&self) -> Cause {
        match self.context.program.and_then(|program| self.world().holder(program)) {
            Some(thing) => Cause::Thing { thing, set_off_by: Some(self.set_off_by()) },
            None => Cause::Player(self.actor()),
        }
    }

    /// Whether this run may harm the person. If it may not, the log says why, and so is a player who aimed it told.
    fn may(&mut self, harm: Harm, victim: PersonId) -> bool {
        const NOTE: &str = "the player has not agreed to be hurt, robbed or moved, so that did not happen";
        let (is_allowed, user) = (may_harm(self.turn, self.cause(), harm, victim), self.set_off_by());
        if is_allowed || self.notes.iter().any(|note| note == NOTE) {
            return is_allowed;
        }
        self.note(NOTE.to_string());
        if !may_harm(self.turn, Cause::Player(user), harm, victim) {
            self.turn.notify(user, lack_of_consent(self.turn, victim));
        }
        false
    }

    pub fn each_object(
        &mut self,
        list: &str,
        person: PersonId,
        action: fn(&mut Self, PersonId, ObjectId) -> bool,
    ) -> Option<String> {
        Some(self.each(list, |host, name| {
            host.named(Namespace::Object, name).is_some_and(|object| action(host, person, ObjectId(object)))
        }))
    }

    pub fn pick_up(&mut self, person: PersonId, object: ObjectId) -> bool {
        let room = self.world().body(person).room;
        let lying = self.world().copy_in(Place::Floor(room), object).filter(|_| self.may_know_of(Thing::Room(room)));
        let taken = lying.filter(|item| transfer(self.turn, *item, Place::Hands(person)).is_ok());
        taken.map(|item| self.turn.world_mut().join_heap(item)).is_some()
    }

    /// A room's drop destination applies to the actor, and not to a monster.
    pub fn put_down(&mut self, person: PersonId, object: ObjectId) -> bool {
        let held = self.world().copy_about(person, object);
        let Some(item) = held.filter(|_| self.may(Harm::Rob, person)) else { return false };
        let room = self.world().body(person).room;
        let dropped = if person == self.actor() {
            put_down(self.turn, item, room)
        } else {
            transfer(self.turn, item, Place::Floor(room))
        };
        dropped.map(|()| self.turn.world_mut().join_heap(item)).is_ok()
    }

    pub fn duplicate(&mut self, person: PersonId, object: ObjectId) -> bool {
        let owner = self.world().object(object).owner.clone();
        self.charge(self.world().owned_keys(&owner).count().min(1000) / 10);
        let visitor = Some(self.set_off_by()).filter(|player| is_visitor_to(self.turn, *player, object));
        let conjured = self.world().object(object).bound || visitor.is_some();
        let item = Item { conjured, visitor, ..Item::new(object, Place::Hands(person)) };
        let fits_quota = (self.is_system() && has_room_in_play(self.turn))
            || self.world().heap_for(&item, None).is_some()
            || (has_room_in_play(self.turn)
                && may_have_another_copy(self.turn, &owner)
                && visitor.is_none_or(|visitor| is_within_share(self.turn, visitor, &owner, 1)));
        if !fits_quota {
            self.note("no copy was made, since the quota of copies, or this visitor's share of it, is used up".into());
        }
        fits_quota && self.has_object_right(object) && create(self.turn, item).is_ok()
    }

    /// Of a heap, one.
    pub fn destroy(&mut self, person: PersonId, object: ObjectId) -> bool {
        let held = self
            .world()
            .copy_about(person, object)
            .filter(|_| self.has_object_right(object) && self.may(Harm::Rob, person));
        let Some(item) = held else { return false };
        self.turn.world_mut().unpack(item);
        destroy(self.turn, Portion { item, count: 1 });
        true
    }

    fn has_object_right(&self, object: ObjectId) -> bool {
        self.world().object(object).owner == self.context.owner
            || self.has(Privileges::OWNER)
            || self.context.spell_mode
    }

    pub fn transport(&mut self, person: PersonId, name: &str) -> Option<String> {
        let room = self.room(name)?;
        if self.world().body(person).room != room {
            let (owner, is_actor) = (&self.world().room(room).owner, person == self.actor());
            let open = matches!(owner, Owner::Public | Owner::Disowned) || *owner == self.context.owner;
            if !(open || self.has(Privileges::POOF) || self.context.spell_mode) {
                self.note(format!("moving anyone to {name} needs the Poof privilege, so it gave nothing"));
                return None;
            }
            if is_actor && !(self.has_trust_for(mdl::WorldFunction::Pmove) && self.may(Harm::Move, person)) {
                return None;
            }
            // No label fires during a run, so nothing can move them again.
            self.turn.acting_as(person, |turn| transport(turn, room)).ok()?;
            self.charge(if is_actor { SCENE_STEPS } else { 0 });
        }
        Some(name.to_string())
    }

    pub fn attack(&mut self, power: i32) -> Option<String> {
        let budget = self.context.attack_budget;
        if !self.world().globals().wartime || is_protected(self.turn, self.actor()) || budget <= 0 {
            return None;
        }
        self.may(Harm::Hurt, self.actor()).then_some(())?;
        let power = power.min(budget);
        if budget != i32::MAX {
            self.context.attack_budget -= power;
        }
        let cause = self.cause();
        take_hit(self.turn, power, cause);
        self.charge(SCENE_STEPS);
        Some(power.to_string())
    }

    pub fn heal_actor(&mut self, amount: i32) -> Option<String> {
        let actor = self.actor();
        (self.has_trust_for(mdl::WorldFunction::Heal) && !is_protected(self.turn, actor))
            .then(|| heal(self.turn, actor, amount))?;
        Some(amount.to_string())
    }

    pub fn hurt_monster(&mut self, monster: PersonId, power: i32) -> Option<String> {
        self.world().globals().wartime.then_some(())?;
        self.turn.edit_body(monster, |body| body.health = body.health.saturating_sub(power).max(0));
        Some(power.to_string())
    }

    pub fn heal_monster(&mut self, monster: PersonId, amount: i32) -> Option<String> {
        heal(self.turn, monster, amount);
        Some(amount.to_string())
    }

    pub fn set_experience(&mut self, experience: i32) -> Option<String> {
        let user = self.turn.user();
        let rewards_its_maker = self.context.owner.is(user) || self.context.author == user;
        (self.is_system() || (self.has(Privileges::EXPERIENCE) && !rewards_its_maker)).then_some(())?;
        (experience >= self.turn.person().experience || self.may(Harm::Rob, self.actor())).then_some(())?;
        change_experience(self.turn, experience);
        self.charge(SCENE_STEPS);
        Some(experience.to_string())
    }

    pub fn state(&self, program: Option<ProgramId>) -> String {
        program.map_or(&self.context.scratch_state, |program| &self.world().read::<State>(program).text).clone()
    }

    pub fn set_state(&mut self, program: Option<ProgramId>, text: &str) -> String {
        // A list stops growing at the last item that fits.
        if text.chars().count() + NAME_LIMIT + ", ".len() > mdl::value::MAX_LENGTH {
            self.note(format!(
                "its state has reached the limit of {} characters, so more may be cut",
                mdl::value::MAX_LENGTH
            ));
        }
        match program {
            Some(program) => self.turn.put(program, State { text: text.to_string() }),
            None => self.context.scratch_state = text.to_string(),
        }
        text.to_string()
    }

    pub fn remote_program(&self, monster: &str) -> Option<ProgramId> {
        let program = self.world().person(self.monster(monster)?).program?;
        let owner = &self.world().program(program).owner;
        let allowed = self.is_system()
            || *owner == self.context.owner
            || (*owner == Owner::Public && self.has(Privileges::OWNER));
        allowed.then_some(program)
    }

    pub fn spell_level(&self) -> Option<String> {
        let casting = self.context.casting?;
        Some(self.world().person(casting.summoner).spells.get(&casting.spell).unwrap_or(&0).to_string())
    }

    pub fn set_spell_level(&mut self, level: i32) -> Option<String> {
        let casting = self.context.casting?;
        set_spell_level(self.turn, casting.summoner, casting.spell, level);
        Some(level.to_string())
    }
}
