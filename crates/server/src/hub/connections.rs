//! What the loop knows of each connection, from its start to its end.

use std::collections::VecDeque;
use std::sync::Arc;

use engine::Facts;
use text::Style;
use world::PersonId;

use super::Hub;
use super::doors::OpenDoor;
use super::login::Guest;
use crate::hall::STOPPED;
use crate::journal::Delivery;
use crate::link::LinkId;
use crate::mailbox::Mailbox;
use crate::{Client, Request, Update};

pub(super) enum Role {
    Guest(Box<Guest>),
    Player(PersonId),
}

pub(super) struct Connection {
    pub mailbox: Arc<Mailbox>,
    pub client: Client,
    pub role: Role,
    pub door: Option<Box<OpenDoor>>,
    pub input: VecDeque<Request>,
    /// Its input waits for something off the loop: a hash, a door, or the client itself.
    pub is_busy: bool,
    pub is_ready: bool,
    pub is_touched: bool,
    pub needs_fresh_prompt: bool,
    /// Commands are paid for in time. This is how far, in microseconds.
    pub paid_until: i64,
    /// As last sent.
    pub facts: Option<Arc<Facts>>,
}

impl Connection {
    pub fn player(&self) -> Option<PersonId> {
        if let Role::Player(player) = self.role { Some(player) } else { None }
    }

    pub fn addressed(&self, update: Update) -> Delivery {
        Delivery::Update(self.mailbox.clone(), update)
    }
}

impl Hub {
    pub fn connect(&mut self, id: LinkId, mailbox: Arc<Mailbox>, client: Client) {
        let ban = client.address.and_then(|address| self.engine.address_ban(address));
        let connection = Connection {
            mailbox,
            client,
            role: Role::Guest(Box::default()),
            door: None,
            input: VecDeque::new(),
            is_busy: false,
            is_ready: false,
            is_touched: false,
            needs_fresh_prompt: false,
            paid_until: 0,
            facts: None,
        };
        self.connections.insert(id, connection);
        if let Some(reason) = ban.or(self.is_stopping.then(|| STOPPED.into())) {
            self.close(id, &reason);
        }
    }

    pub fn describe(&mut self, id: LinkId, client: Client) {
        let Some(connection) = self.connections.get_mut(&id) else { return };
        let before = std::mem::replace(&mut connection.client, client.clone());
        if client.wants_facts && !before.wants_facts {
            connection.facts = None;
            self.touch(id);
        }
        if client.size != before.size {
            self.redraw_door(id);
        }
    }

    pub fn refresh(&mut self, id: LinkId) {
        let Some(connection) = self.connections.get_mut(&id) else { return };
        connection.facts = None;
        self.touch(id);
        self.redraw_door(id);
    }

    /// Ends a connection. A player who has not quit stays in the world for a while.
    pub fn close(&mut self, id: LinkId, reason: &str) {
        self.collect();
        self.close_door(id, Vec::new());
        let Some(connection) = self.connections.remove(&id) else { return };
        let reason = reason.lines().map(|line| Update::text(Style::Notice, line));
        self.outgoing.extend(reason.chain([Update::Closed]).map(|update| connection.addressed(update)));
        if let Some(player) = connection.player().filter(|player| self.players.get(player) == Some(&id)) {
            self.players.remove(&player);
            self.hall.metrics().players.set(self.players.len() as u64);
            let (user, quit) = (self.engine.world().person(player).user.as_deref(), !self.engine.is_playing(player));
            tracing::info!(user, quit, "left");
            self.engine.disconnect(player);
        }
    }

    pub fn turn_everyone_out(&mut self) {
        self.is_stopping = true;
        // With nobody listed, nobody is told of each of the others leaving.
        let players = std::mem::take(&mut self.players);
        for id in self.connections.keys().copied().collect::<Vec<_>>() {
            self.close(id, "The server is stopping. Your character is safe; please come back soon.");
        }
        players.into_keys().for_each(|player| self.engine.disconnect(player));
    }

    /// Runs `work` off the loop, with the connection's input held, and then `finish` if the connection is still open.
    pub(super) fn meanwhile<T: Send + 'static>(
        &mut self,
        id: LinkId,
        work: impl Future<Output = T> + Send + 'static,
        finish: impl FnOnce(&mut Hub, T) + Send + 'static,
    ) {
        let Some(connection) = self.connections.get_mut(&id) else { return };
        connection.is_busy = true;
        let hall = self.hall.clone();
        tokio::spawn(async move {
            let result = work.await;
            hall.then(move |hub| {
                let Some(connection) = hub.connections.get_mut(&id) else { return };
                connection.is_busy = false;
                hub.touch(id);
                hub.schedule(id);
                finish(hub, result);
            });
        });
    }
}
