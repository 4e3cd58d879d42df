//! Who is in the world: sessions, from entry through a lost connection to quitting.

use std::sync::LazyLock;

use world::{Millis, PersonId};

use super::scheduler::Wake;
use super::session::Session;
use super::{Runtime, SECOND, Turn};
use crate::outcome::Outcome;
use crate::output::Output;

impl Runtime {
    /// True from entry to quitting, through a lost connection too.
    pub fn is_playing(&self, player: PersonId) -> bool {
        self.players.contains_key(&player)
    }

    pub fn is_connected(&self, player: PersonId) -> bool {
        self.players.get(&player).is_some_and(|player| player.session.lingers_until.is_none())
    }

    /// In id order.
    pub fn playing(&self) -> Vec<PersonId> {
        let mut players: Vec<PersonId> = self.players.keys().copied().collect();
        players.sort();
        players
    }

    /// In id order.
    pub fn connected_players(&self) -> Vec<PersonId> {
        self.playing().into_iter().filter(|player| self.is_connected(*player)).collect()
    }

    /// A monster, or a player who is away, reads as having a blank one.
    pub fn session_of(&self, person: PersonId) -> &Session {
        static BLANK: LazyLock<Session> = LazyLock::new(Session::default);
        self.players.get(&person).map_or(&BLANK, |player| &player.session)
    }

    /// A player's body is in the world exactly while there is a session. Loading or undoing changes can break that.
    pub(super) fn match_session_to_body(&mut self, person: PersonId) {
        let present = self.world.body(person).slot.is_some() && !self.world.person(person).is_monster();
        if present && !self.is_playing(person) {
            let ignores_someone = !self.account_of(person).ignoring.is_empty();
            let session = &mut self.players.entry(person).or_default().session;
            (session.ignores_someone, session.is_from_before_restart) = (ignores_someone, true);
            self.match_session_to_play(person);
            self.linger(person);
            self.outbox.messages.push((person, Output::Closed));
        } else if !present && self.is_playing(person) {
            self.end_session(person);
        }
    }

    /// Editors, menus and questions wait for the player's return.
    fn linger(&mut self, id: PersonId) {
        let Some(player) = self.players.get_mut(&id) else { return };
        player.session.lingers_until = Some(self.now + Millis::from(self.rules.linger_seconds) * SECOND);
        self.schedule(id);
    }

    fn end_session(&mut self, player: PersonId) {
        self.players.remove(&player);
        self.scheduler.cancel(Wake::Player(player));
        self.minds.end_conversations(player);
        self.outbox.messages.push((player, Output::Closed));
    }
}

impl<Actor> Turn<'_, Actor> {
    /// None for a monster, or a player who is away.
    pub fn session_mut_of(&mut self, person: PersonId) -> Option<&mut Session> {
        self.runtime.players.get_mut(&person).map(|player| &mut player.session)
    }
}

impl Turn<'_> {
    pub fn session(&self) -> &Session {
        self.session_of(self.actor)
    }

    pub fn session_mut(&mut self) -> Outcome<&mut Session> {
        self.session_mut_of(self.actor).ok_or_else(|| refusal!("You are not in the world."))
    }

    /// Returns the session that the player has already, if any.
    pub fn begin_session(&mut self) -> &mut Session {
        &mut self.runtime.players.entry(self.actor).or_default().session
    }

    pub fn linger(&mut self) {
        self.runtime.linger(self.actor);
    }

    pub fn end_session(&mut self) {
        self.runtime.end_session(self.actor);
    }
}
