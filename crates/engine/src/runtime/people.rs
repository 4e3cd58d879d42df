//! Who someone is: their name, account, level and privileges.

use language::Noun;
use world::{
    Account, Body, Community, Level, Object, ObjectKind, Only, Owner, Person, PersonId, Privileges, Registration, Room,
    RoomId, Stored,
};

use super::{Runtime, Turn};
use crate::outcome::Outcome;

impl Runtime {
    /// A monster goes by its title, if it has one.
    pub fn name_of(&self, person: PersonId) -> String {
        self.world.shown_name(person).into()
    }

    /// Gives the name for a message. At the start of a sentence a title such as "a rat" takes a capital, and a name does not.
    pub fn noun_of(&self, person: PersonId) -> Noun {
        let name = self.world.shown_name(person);
        let record = self.world.person(person);
        Noun { keeps_case: !record.is_monster() || name == record.name, ..Noun::proper(name) }
    }

    /// Gives the name as it stands at the start of a sentence, where a title such as "a rat" takes a capital.
    pub fn opening_name_of(&self, person: PersonId) -> String {
        let name = self.world.shown_name(person);
        if name == self.world.person(person).name { name.into() } else { text::capitalised(name) }
    }

    /// Empty for a monster.
    pub fn user_of(&self, person: PersonId) -> &str {
        self.world.person(person).user.as_deref().unwrap_or_default()
    }

    /// Blank for a monster, or a character that has never needed one.
    pub fn account_of(&self, player: PersonId) -> &Account {
        self.world.account(self.user_of(player)).map_or(Account::blank(), |(_, account)| account)
    }

    pub fn registration(&self) -> Registration {
        self.world.read::<Community>(Only).registration.unwrap_or(self.rules.registration)
    }

    pub fn level_of(&self, person: PersonId) -> &Level {
        self.rules.level(self.world.person(person).experience)
    }

    pub fn authorised(&self, player: PersonId) -> Privileges {
        if self.session_of(player).administrator { Privileges::ALL } else { self.world.person(player).privileges }
    }

    /// The ones that are switched on.
    pub fn privileges_of(&self, player: PersonId) -> Privileges {
        self.authorised(player) - self.session_of(player).settings.switched_off
    }

    pub fn is_administrator(&self, player: PersonId) -> bool {
        self.session_of(player).administrator || self.is_administrator_id(self.user_of(player))
    }

    pub fn is_administrator_id(&self, user: &str) -> bool {
        let claimed = self.world.read::<Community>(Only).administrator.as_deref();
        !user.is_empty() && (user == self.rules.administrator || Some(user) == claimed)
    }

    pub fn ignores(&self, listener: PersonId, speaker: PersonId) -> bool {
        self.ignores_user(listener, self.user_of(speaker))
    }

    pub fn ignores_user(&self, listener: PersonId, user: &str) -> bool {
        let never_did = self.players.get(&listener).is_some_and(|player| !player.session.ignores_someone);
        !never_did && self.account_of(listener).ignoring.contains(user)
    }

    pub fn disguise_of(&self, person: PersonId) -> Option<&Object> {
        self.world.worn(person).map(|worn| self.world.object_of(worn)).filter(|worn| worn.kind == ObjectKind::Disguise)
    }
}

impl Turn<'_> {
    pub fn me(&self) -> PersonId {
        self.actor
    }

    pub fn person(&self) -> &Person {
        self.world.person(self.actor)
    }

    pub fn body(&self) -> &Body {
        self.world.body(self.actor)
    }

    pub fn here(&self) -> RoomId {
        self.body().room
    }

    pub fn room(&self) -> &Room {
        self.world.room(self.here())
    }

    pub fn name(&self) -> String {
        self.opening_name_of(self.actor)
    }

    /// Gives the actor's name for a message, which a disguise withholds.
    pub fn seen_noun(&self) -> Noun {
        if self.disguise_of(self.actor).is_some() { Noun::proper(self.seen_name()) } else { self.noun_of(self.actor) }
    }

    /// The actor's name in a notice, which a disguise withholds.
    pub fn seen_name(&self) -> String {
        if self.disguise_of(self.actor).is_some() { self.language().text(message!("someone")) } else { self.name() }
    }

    pub fn user(&self) -> &str {
        self.user_of(self.actor)
    }

    pub fn as_owner(&self) -> Owner {
        Owner::User(self.user().to_string())
    }

    pub fn has(&self, privilege: Privileges) -> bool {
        self.privileges_of(self.actor).has(privilege)
    }

    pub fn need(&self, privilege: Privileges) -> Outcome {
        require!(self.has(privilege), "That needs the {} privilege.", text::capitalised(&privilege.to_string()));
        Ok(())
    }
}
