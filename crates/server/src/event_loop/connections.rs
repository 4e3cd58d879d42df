//! Opening and closing a connection, and the control messages that its session sends.

use crate::storage::journal::Delivery;
use language::message;
use std::sync::Arc;

use text::Style;

use super::EventLoop;
use super::state::{Connection, Phase};
use crate::event_loop::handle::STOPPED;
use crate::session::client::{Client, ConnectionId, Gateway};
use crate::session::request::Control;
use crate::session::update::Update;
use crate::session::update_queue::UpdateQueue;
use crate::upgrade::saved::Guest;

impl EventLoop {
    pub(super) fn connect(&mut self, id: ConnectionId, queue: Arc<UpdateQueue>, client: Client) {
        // A page shows a ban when its form is sent.
        let ban = self.address_ban(&client).filter(|_| client.gateway != Gateway::Web);
        self.connections.insert(id, Connection::new(queue, client, Guest { since: self.now(), ..Guest::default() }));
        match (&self.phase, ban) {
            (Phase::HandedOver, _) => self.connections.send(id, Update::HandOver),
            (Phase::Stopping, _) => {
                self.connections.send(id, Update::Stopping);
                self.close(id, STOPPED);
            }
            (_, Some(ban)) => self.close(id, &ban),
            (_, None) => {}
        }
    }

    pub(super) fn address_ban(&self, client: &Client) -> Option<String> {
        self.engine.address_ban(client.address?)
    }

    pub(super) fn control(&mut self, id: ConnectionId, control: Control) {
        let Some(connection) = self.connections.get_mut(id) else { return };
        match (control, connection.player()) {
            (Control::Describe(client), _) => self.describe(id, *client),
            (Control::EndLogin { token }, _) => self.end_login_by_token(id, &token),
            (Control::Refresh, _) => self.refresh(id),
            (Control::Screen { possible }, Some(player)) => self.door_host().screen_answered(player, possible),
            (Control::CaughtUp, Some(player)) => self.players.confirm_delivery(player),
            (Control::Screen { .. } | Control::CaughtUp, None) => {}
        }
    }

    fn describe(&mut self, id: ConnectionId, client: Client) {
        let Some(connection) = self.connections.get_mut(id) else { return };
        let before = std::mem::replace(&mut connection.client, client);
        let is_resized = connection.client.size != before.size;
        if connection.client.wants_facts && !before.wants_facts {
            connection.facts = None;
            self.connections.touch(id);
        }
        if is_resized {
            self.door_host().redraw(id);
        }
    }

    pub(super) fn refresh(&mut self, id: ConnectionId) {
        let Some(connection) = self.connections.get_mut(id) else { return };
        (connection.facts, connection.language) = (None, None);
        self.connections.touch(id);
        self.door_host().redraw(id);
    }

    /// Ends a connection. A player who has not quit stays in the world for a while.
    pub(super) fn close(&mut self, id: ConnectionId, reason: &str) {
        self.collect();
        let Some(connection) = self.connections.remove(id) else { return };
        let reason = reason.lines().map(|line| Update::text(Style::Notice, line));
        let shows_door = |player| self.players.session(player) == Some(id) && self.doors.is_shown(player);
        let updates = connection.player().is_some_and(shows_door).then_some(Update::DoorClosed).into_iter();
        let updates: Vec<_> = updates.chain(reason).chain([Update::Closed]).collect();
        self.connections.outgoing().push(Delivery::Updates(connection.queue.clone(), updates));
        if let Some(player) = connection.player() {
            self.lose_connection(player, id);
        }
    }

    pub(super) fn close_all(&mut self) {
        self.phase = Phase::Stopping;
        self.store_unsaved_words();
        let mut leaving = Vec::new();
        for id in self.connections.ids() {
            // Each player is removed first, so that nobody is told of all the others leaving.
            if let Some(player) = self.connections[id].player() {
                self.door_host().close(player, Vec::new());
                let user = self.engine.world().person(player).user.clone().unwrap_or_default();
                leaving.extend(self.players.remove(player, &user).map(|_| player));
            }
            self.connections.send(id, Update::Stopping);
            let language = self.connections[id].queue.language();
            self.close(id, &language.text(message!("server-stopping")));
        }
        leaving.into_iter().for_each(|player| self.engine.disconnect(player));
        self.engine.take_output();
    }
}
