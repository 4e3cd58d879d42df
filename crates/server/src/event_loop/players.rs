//! A player entering, losing a connection, coming back and leaving. This is the same on every gateway.

use engine::{Arrival, Output};
use language::message;
use text::Style;
use world::PersonId;

use super::{EventLoop, stored_logins};
use crate::session::client::{Client, ConnectionId};
use crate::session::request::Identity;
use crate::session::update::Update;
use crate::upgrade::saved::Presence;

pub(super) fn arrival(identity: &Identity, client: &Client) -> Arrival {
    let Identity { user, administrator, debug, guest, .. } = identity.clone();
    Arrival {
        user,
        administrator,
        debug,
        guest,
        address: client.address,
        can_prefill: client.can_prefill,
        ..Arrival::default()
    }
}

impl EventLoop {
    /// Gives the character to this connection, once the engine has let it in.
    pub(super) fn take_character(&mut self, player: PersonId, id: ConnectionId, identity: Identity) {
        // What the engine says in welcome must not go to the earlier connection.
        let welcome = self.engine.take_output();
        if let Some(earlier) = self.players.session(player) {
            self.door_host().hide(player);
            self.players.set_presence(player, Presence::Lost, self.engine.now());
            self.close(earlier, &self.engine.language_of(player).text(message!("server-taken-over")));
        }
        self.players.set_presence(player, Presence::Connected(id), self.engine.now());
        self.players.get_or_add(player).identity = identity;

        // The welcome may hold private messages, which must not count as lost by the last connection.
        let unconfirmed = self.players.take_unconfirmed(player);
        welcome.into_iter().for_each(|(player, output)| self.route(player, output));
        let language = self.engine.language_of(player);
        if !unconfirmed.is_empty() {
            self.connections.say(id, Style::Hint, &language.text(message!("server-maybe-missed")));
        }
        unconfirmed.into_iter().for_each(|block| self.connections.send(id, Update::Text(block)));
        self.players.send_missed(player, Some(message!("server-missed-away")), &language, &mut self.connections);
        self.door_host().show(player);
    }

    /// Call when the connection has closed.
    pub(super) fn lose_connection(&mut self, player: PersonId, id: ConnectionId) {
        if self.players.session(player) == Some(id) {
            self.leave_lingering(player, Presence::Lost);
        }
    }

    pub(super) fn leave_lingering(&mut self, player: PersonId, presence: Presence) {
        let Some(state) = self.players.get(player) else { return };
        let was_connected = state.connection().is_some();
        if presence == Presence::Lost {
            self.doors.forget_view(player);
        }
        self.players.set_presence(player, presence, self.engine.now());
        if was_connected {
            tracing::info!(user = self.players[player].identity.user, quit = false, "left");
            self.engine.disconnect(player);
        }
    }

    /// The client of a session that was away has returned. It has kept its story, so it needs no welcome.
    pub(super) fn come_back(&mut self, player: PersonId, id: ConnectionId) {
        let Some(state) = self.players.get(player).filter(|state| state.presence == Presence::Away(id)) else {
            return self.refresh(id);
        };
        let client = &self.connections[id].client;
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
        self.players.set_presence(player, Presence::Connected(id), self.engine.now());
        self.players.confirm_delivery(player);
        if !self.doors.is_open(player) {
            self.players.send_missed(player, None, &self.engine.language_of(player), &mut self.connections);
        }
        self.door_host().show(player);
        self.refresh(id);
    }

    /// Call when the engine has ended the player's session.
    pub(super) fn remove_player(&mut self, player: PersonId) {
        self.door_host().close(player, Vec::new());
        let session = self.players.session(player);
        // A character that is still in the world lingers, as after a lost connection.
        if !self.engine.is_playing(player) {
            let user = self.engine.world().person(player).user.clone().unwrap_or_default();
            if self.players.remove(player, &user).is_some_and(|state| state.connection().is_some()) {
                tracing::info!(user, quit = true, "left");
                stored_logins::end(&mut self.engine, &user);
            }
        }
        session.into_iter().for_each(|id| self.close(id, ""));
    }

    /// Leaves any door, cancels every prompt and quits.
    pub(super) fn log_out(&mut self, player: PersonId) {
        self.door_host().leave(player, Vec::new());
        self.engine.log_out(player);
        self.collect();
    }
}
