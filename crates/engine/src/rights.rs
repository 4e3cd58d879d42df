//! Who may do what.

use crate::prelude::*;

impl Engine {
    pub(crate) fn authorised(&self, player: PersonId) -> Privileges {
        if self.session_of(player).administrator { Privileges::ALL } else { self.world.person(player).privileges }
    }

    /// The ones that are switched on.
    pub(crate) fn privileges_of(&self, player: PersonId) -> Privileges {
        self.authorised(player) - self.session_of(player).switched_off
    }

    pub(crate) fn has(&self, privilege: Privileges) -> bool {
        self.privileges_of(self.me).has(privilege)
    }

    pub(crate) fn need(&self, privilege: Privileges) -> Outcome {
        require!(self.has(privilege), "That needs the {} privilege.", text::capitalised(&privilege.to_string()));
        Ok(())
    }

    pub(crate) fn is_administrator(&self, player: PersonId) -> bool {
        self.session_of(player).administrator || self.is_administrator_id(self.user_of(player))
    }

    pub(crate) fn is_administrator_id(&self, user: &str) -> bool {
        let claimed = self.world.read::<Community>(Only).administrator.as_deref();
        !user.is_empty() && (user == self.rules.administrator || Some(user) == claimed)
    }

    pub(crate) fn controls_owner(&self, owner: &Owner) -> bool {
        self.player_controls(self.me, owner)
    }

    pub(crate) fn player_controls(&self, player: PersonId, owner: &Owner) -> bool {
        let privileges = self.privileges_of(player);
        owner.is(self.user_of(player))
            || privileges.has(Privileges::MANAGER)
            || (privileges.has(Privileges::OWNER) && *owner != Owner::System)
    }

    pub(crate) fn controls(&self, thing: Thing) -> bool {
        self.controls_owner(self.world.owner_of(thing))
    }

    /// Controlled or public.
    pub(crate) fn may_use(&self, thing: Thing) -> bool {
        self.controls(thing) || *self.world.owner_of(thing) == Owner::Public
    }

    pub(crate) fn need_control(&self, thing: Thing) -> Outcome {
        require!(self.world.exists(thing), "That {} no longer exists.", thing.noun());
        require!(self.controls(thing), "The {} is not yours.", self.world.describe(thing));
        Ok(())
    }

    pub(crate) fn need_use(&self, thing: Thing) -> Outcome {
        require!(self.may_use(thing), "The {} is neither yours nor public.", self.world.describe(thing));
        Ok(())
    }

    /// A workshop is a room that you control and stand in.
    pub(crate) fn need_workshop(&self) -> Outcome {
        require!(
            self.controls(Thing::Room(self.here())),
            "You can do that only in a room of your own. See: help building"
        );
        Ok(())
    }

    /// Its room is yours to control, or you yourself own the room that it leads to.
    pub(crate) fn may_alter_exit(&self, room: RoomId, direction: Direction) -> bool {
        let destination = self.world.room(room).exits[direction].to;
        self.controls(Thing::Room(room)) || destination.is_some_and(|to| self.world.room(to).owner.is(self.user()))
    }

    /// Whether a listing of players names the room that one of them is in.
    pub(crate) fn room_is_open_knowledge(&self, room: RoomId) -> bool {
        let owner = &self.world.room(room).owner;
        matches!(owner, Owner::Public | Owner::Disowned) || owner.is(self.user())
    }

    pub(crate) fn level_of(&self, person: PersonId) -> &Level {
        self.rules.level(self.world.person(person).experience)
    }

    /// Immune to violence and to losing experience.
    pub(crate) fn is_protected(&self, person: PersonId) -> bool {
        self.world.person(person).experience >= self.rules.protected_experience
    }
}
