//! Output: from the engine to the journal, and from the journal to the sessions' queues.

use language::{Language, message};
use std::sync::Arc;
use std::time::Instant;

use engine::{Output, Prompt};
use text::Style;
use world::PersonId;

use super::EventLoop;
use super::state::{Connection, Role};
use crate::event_loop::event::Written;
use crate::session::client::{ConnectionId, Gateway};
use crate::session::update::Update;
use crate::storage::journal::{Delivery, NOT_STORED, WriteOutcome};
use crate::upgrade::saved::{LoginStep, Message};

impl EventLoop {
    /// Call after each use of the engine, so that its output keeps its place among the loop's own.
    pub(super) fn collect(&mut self) {
        for (player, output) in self.engine.take_output() {
            self.route(player, output);
        }
        self.revision = self.engine.revision();
    }

    pub(super) fn route(&mut self, player: PersonId, output: Output) {
        match output {
            Output::Text(block) => self.tell(player, Message { block, is_private: false }),
            Output::Private(block) => self.tell(player, Message { block, is_private: true }),
            Output::Closed => {
                self.store_draft(player);
                self.remove_player(player);
            }
            Output::OpenDoor(name) => self.door_host().open(player, name),
            Output::Download { name, content } => {
                if let Some(id) = self.players.connection(player) {
                    self.connections.send(id, Update::Download { name, content });
                }
            }
            Output::Preferences => {
                if let Some(id) = self.players.connection(player) {
                    self.connections.send(id, Update::Preferences(self.engine.preferences(player).clone()));
                }
            }
            Output::SetPassword { user, old, new } => {
                if let Some(id) = self.players.connection(player) {
                    self.change_password(id, None, user, old, new);
                }
            }
        }
    }

    fn tell(&mut self, player: PersonId, message: Message) {
        if self.doors.is_shown(player) {
            self.players.get_or_add(player).missed.keep(message);
        } else {
            let is_mere_news = self.revision == self.engine.revision();
            self.players.tell(player, message, is_mere_news, self.engine.now(), &mut self.connections);
        }
    }

    pub(super) fn end_round(&mut self) {
        self.collect();
        while let Some(id) = self.connections.pop_touched() {
            if self.connections.get_mut(id).is_some_and(|open| std::mem::take(&mut open.may_have_new_facts)) {
                self.send_language(id);
                self.send_facts(id);
            }
            self.send_prompt(id);
        }
        let mut outgoing = std::mem::take(self.connections.outgoing());
        self.changes.append(&mut self.engine.take_changes());
        self.journal.record(std::mem::take(&mut self.changes), &mut outgoing);
        self.deliver(outgoing.drain(..));
        *self.connections.outgoing() = outgoing;
    }

    fn send_language(&mut self, id: ConnectionId) {
        let Some(connection) = self.connections.get_mut(id) else { return };
        let Some(player) = connection.player() else { return };
        let language = self.engine.language_of(player);
        if connection.language.as_ref() != Some(&language) {
            connection.language = Some(language.clone());
            connection.queue.set_language(language.as_shipped());
            if connection.client.gateway == Gateway::Web {
                self.connections.send(id, Update::Language(language));
            }
        }
    }

    fn send_facts(&mut self, id: ConnectionId) {
        let Some(connection) = self.connections.get_mut(id) else { return };
        let Some(player) = connection.player().filter(|_| connection.client.wants_facts) else { return };
        let facts = self.engine.facts(player);
        if connection.facts.as_deref() != Some(&facts) {
            let is_same_room = connection.facts.as_ref().is_some_and(|sent| sent.room == facts.room);
            let facts = connection.facts.insert(Arc::new(facts)).clone();
            let map_reach = connection.client.map_reach.filter(|_| !is_same_room);
            self.connections.send(id, Update::Facts(facts));
            if let Some(reach) = map_reach {
                self.connections.send(id, Update::Map(self.engine.map_around(player, reach)));
            }
        }
    }

    fn send_prompt(&mut self, id: ConnectionId) {
        let prompt = self.connections.get(id).and_then(|connection| self.prompt_of(connection));
        let Some(connection) = self.connections.get_mut(id) else { return };
        if let Some(prompt) = prompt {
            let fresh = std::mem::take(&mut connection.needs_fresh_prompt);
            self.connections.send(id, Update::Prompt { prompt, fresh });
        }
    }

    pub(super) fn prompt_of(&self, connection: &Connection) -> Option<Prompt> {
        let player = match &connection.role {
            _ if connection.is_hashing || connection.awaits_deferred_work() => return None,
            Role::Guest(guest) => return guest.question.as_ref().map(LoginStep::prompt),
            Role::Player(player) => *player,
        };
        match self.players.get(player)?.interrupted {
            _ if self.doors.is_open(player) => self.doors.prompt(player),
            Some(interruption) => Some(interruption.prompt(&self.engine.language_of(player))),
            None => Some(self.engine.prompt(player)),
        }
    }

    fn deliver(&mut self, deliveries: impl IntoIterator<Item = Delivery>) {
        self.dispatcher.start_batch();
        let now = Instant::now();
        for delivery in deliveries {
            match delivery {
                Delivery::Updates(queue, updates) => {
                    let dropped = self.dispatcher.deliver(&queue, updates, now);
                    if dropped > 0 {
                        self.handle.metrics.dropped_messages.inc_by(dropped);
                    }
                }
                Delivery::Reply(send) => send(Ok(())),
            }
        }
    }

    pub(super) fn written(&mut self, written: Written) {
        match self.journal.finish(written) {
            WriteOutcome::Stored(held) => {
                self.deliver(held);
                self.engine.unload_stored();
            }
            WriteOutcome::StillFailing => {}
            WriteOutcome::Recovered => {
                tracing::info!("the world is being saved again");
                self.engine.storage_works();
            }
            WriteOutcome::Failed { mut unstored, mut held } => {
                held.append(self.connections.outgoing());
                unstored.append(&mut self.changes);
                self.engine.storage_failed(unstored);
                held.into_iter().for_each(|delivery| self.retract(delivery));
                // A game may believe in saves that the world has lost, and its player must hear the news.
                for player in self.doors.players() {
                    self.door_host().leave(player, Vec::new());
                }
                self.connections.ids().into_iter().for_each(|id| self.refresh(id));
            }
        }
        self.handle.metrics.read_only.set(self.engine.is_read_only().into());
    }

    /// Drops the updates that told of changes which were not stored. Those that only keep a session in step are still sent.
    fn retract(&mut self, delivery: Delivery) {
        match delivery {
            Delivery::Updates(queue, updates) => {
                let kept = updates.into_iter().flat_map(|update| self.in_place_of(update, &queue.language())).collect();
                self.connections.outgoing().push(Delivery::Updates(queue, kept));
            }
            Delivery::Reply(send) => send(Err(NOT_STORED.into())),
        }
    }

    fn in_place_of(&self, update: Update, language: &Language) -> Vec<Update> {
        let apology = || Update::text(Style::Error, language.text(message!("server-not-stored")));
        match update {
            Update::Entered { player } if !self.engine.is_playing(player) => {
                vec![Update::LoginFailed(NOT_STORED.into())]
            }
            Update::Reply { tag, .. } => vec![Update::Reply { tag, result: Err(NOT_STORED.into()) }],
            Update::Closed => vec![apology(), update],
            Update::Text(_) | Update::Facts(_) | Update::Map(_) | Update::Download { .. } => Vec::new(),
            Update::Screen { .. } | Update::Picture { .. } | Update::Tone { .. } => Vec::new(),
            other => vec![other],
        }
    }
}
