//! A player's comings and goings, and what is kept for them meanwhile. It is the same on every gateway.

use std::sync::Arc;

use engine::{Arrival, Millis, Output};
use text::{Block, Style};
use world::PersonId;

use super::EventLoop;
use super::state::{Player, View};
use crate::session::client::{Client, ConnectionId};
use crate::session::request::Identity;
use crate::session::update::Update;
use crate::upgrade::saved::{Message, Missed, Presence};

const MOST_KEPT: usize = 1000;
/// Of the room's news, only so much is worth reading after a game or a new login.
const MOST_RETOLD: usize = 200;
const MOST_PRIVATE: usize = 200;
/// A connection that has died is found out within this time of something being sent to it.
const CONFIRMATION_TIME: Millis = 120_000;

impl Missed {
    /// Private words are the last to go.
    pub(super) fn keep(&mut self, message: Message) {
        if self.messages.len() == MOST_KEPT {
            self.messages.remove(self.messages.iter().position(|kept| !kept.is_private).unwrap_or(0));
            self.dropped += 1;
        }
        self.messages.push_back(message);
    }

    pub(super) fn await_confirmation(&mut self, block: Arc<Block>, now: Millis) {
        if self.unconfirmed.len() == MOST_PRIVATE {
            self.unconfirmed.pop_front();
        }
        self.unconfirmed.push_back((now, block));
    }
}

pub(super) fn arrival(identity: &Identity, client: &Client) -> Arrival {
    let Identity { user, administrator, debug, .. } = identity.clone();
    Arrival { user, administrator, debug, address: client.address, can_prefill: client.can_prefill, is_restored: false }
}

impl EventLoop {
    /// Gives the character to this connection, once the engine has let it in.
    pub(super) fn take_character(&mut self, player: PersonId, id: ConnectionId, identity: Identity) {
        // What the engine says in welcome must not go to the earlier connection.
        let welcome = self.engine.take_output();
        let state = self.players.entry(player).or_default();
        if let Some(earlier) = state.session() {
            self.hide_door(player);
            self.set_presence(player, Presence::Lost);
            self.close(earlier, "Your character has been taken over by another connection.");
        }
        self.set_presence(player, Presence::Connected(id));

        let Some(state) = self.players.get_mut(&player) else { return };
        let unconfirmed = state.missed.unconfirmed.drain(..).map(|(_, block)| block);
        let unconfirmed: Vec<_> =
            self.undelivered.remove(&identity.user).into_iter().flatten().chain(unconfirmed).collect();
        state.identity = identity;
        welcome.into_iter().for_each(|(player, output)| self.route(player, output));
        if !unconfirmed.is_empty() {
            self.say(id, Style::Hint, "These were sent to you as your last connection ended:");
        }
        unconfirmed.into_iter().for_each(|block| self.send(id, Update::Text(block)));
        self.retell(player, Some("While you were away:"));
        self.show_door(player);
    }

    pub(super) fn set_presence(&mut self, player: PersonId, presence: Presence) {
        let (state, now) = (self.players.entry(player).or_default(), self.engine.now());
        let was_connected = state.connection().is_some();
        state.presence = presence;
        self.handle.metrics.players.inc_by(i64::from(state.connection().is_some()) - i64::from(was_connected));
        if was_connected {
            state.missed.unconfirmed.retain(|(sent, _)| now - sent < CONFIRMATION_TIME);
        }
    }

    /// The connection has closed.
    pub(super) fn lose_connection(&mut self, player: PersonId, id: ConnectionId) {
        if self.players.get(&player).and_then(Player::session) == Some(id) {
            self.leave_lingering(player, Presence::Lost);
        }
    }

    pub(super) fn leave_lingering(&mut self, player: PersonId, presence: Presence) {
        let Some(state) = self.players.get_mut(&player) else { return };
        let was_connected = state.connection().is_some();
        if presence == Presence::Lost {
            state.door.iter_mut().for_each(|door| door.view = View::Hidden);
        }
        self.set_presence(player, presence);
        if was_connected {
            tracing::info!(user = self.players[&player].identity.user, quit = false, "left");
            self.engine.disconnect(player);
        }
    }

    /// The client of a session that was away has returned. It has kept its story, so it needs no welcome.
    pub(super) fn come_back(&mut self, player: PersonId, id: ConnectionId) {
        let Some(state) = self.players.get(&player).filter(|state| state.presence == Presence::Away(id)) else {
            return self.refresh(id);
        };
        let client = &self.connections[&id].client;
        let (arrival, ban) = (arrival(&state.identity, client), self.address_ban(client));
        if let Err(reason) = ban.map_or_else(|| self.engine.enter(&arrival), Err) {
            return self.close(id, &reason);
        }
        let address = arrival.address.map(tracing::field::display);
        tracing::info!(user = arrival.user, gateway = "web", address, "entered");
        let is_welcome = |reader, output: &Output| reader == player && !matches!(output, Output::Private(_));
        for (reader, output) in self.engine.take_output() {
            if !is_welcome(reader, &output) {
                self.route(reader, output);
            }
        }
        self.set_presence(player, Presence::Connected(id));
        self.confirm_delivery(player);
        if self.players[&player].door.is_none() {
            self.retell(player, None);
        }
        self.show_door(player);
        self.refresh(id);
    }

    pub(super) fn confirm_delivery(&mut self, player: PersonId) {
        if let Some(state) = self.players.get_mut(&player) {
            state.missed.unconfirmed.clear();
        }
    }

    /// Sends what the player has missed: all of it, or under a heading the private words and the latest news.
    pub(super) fn retell(&mut self, player: PersonId, heading: Option<&str>) {
        let Some(state) = self.players.get_mut(&player) else { return };
        let Some(id) = state.connection() else { return };
        let (messages, dropped) =
            (std::mem::take(&mut state.missed.messages), std::mem::take(&mut state.missed.dropped));
        let too_old = if heading.is_some() { messages.len().saturating_sub(MOST_RETOLD) } else { 0 };
        if let Some(heading) = heading.filter(|_| !messages.is_empty()) {
            self.say(id, Style::Hint, heading);
        }
        if dropped + too_old > 0 {
            self.say(id, Style::Notice, "More happened than could be kept.");
        }
        for (_, message) in messages.into_iter().enumerate().filter(|(at, kept)| *at >= too_old || kept.is_private) {
            self.send(id, Update::Text(message.block));
        }
    }

    /// The character has left the world.
    pub(super) fn remove_player(&mut self, player: PersonId) {
        if self.engine.is_playing(player) {
            // It stays, as after a lost connection, but the engine has let go of all that was open.
            self.close_door(player, Vec::new());
            return self.players.get(&player).and_then(Player::session).into_iter().for_each(|id| self.close(id, ""));
        }
        self.close_door(player, Vec::new());
        let Some(state) = self.players.remove(&player) else { return };
        let user = self.engine.world().person(player).user.clone().unwrap_or_default();
        if state.connection().is_some() {
            self.handle.metrics.players.dec();
            tracing::info!(user, quit = true, "left");
            self.end_login(&user);
        } else {
            let private = state.missed.messages.iter().filter(|kept| kept.is_private).map(|kept| &kept.block);
            let waiting: Vec<_> = state.missed.unconfirmed.iter().map(|(_, block)| block).chain(private).collect();
            if !waiting.is_empty() {
                self.undelivered.insert(user, waiting.into_iter().take(MOST_PRIVATE).cloned().collect());
            }
        }
        state.session().into_iter().for_each(|id| self.close(id, ""));
    }

    /// Leaves any door, cancels every prompt and quits.
    pub(super) fn log_out(&mut self, player: PersonId) {
        self.leave_door(player, Vec::new());
        self.engine.log_out(player);
        self.collect();
    }
}
