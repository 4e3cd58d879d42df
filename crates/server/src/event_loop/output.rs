//! Output: from the engine to the journal, and from the journal to the sessions' queues.

use std::sync::Arc;
use std::time::Instant;

use engine::{Output, Prompt, PromptKind};
use text::Style;
use world::PersonId;

use super::EventLoop;
use super::state::{Connection, Player, Role, View};
use crate::event_loop::event::Written;
use crate::session::client::ConnectionId;
use crate::session::update::Update;
use crate::storage::journal::{Delivery, NOT_STORED, WriteOutcome};
use crate::upgrade::saved::{LoginStep, Message};

impl EventLoop {
    /// Call after each use of the engine, so that its output keeps its place among the loop's own.
    pub(super) fn collect(&mut self) {
        for (player, output) in self.engine.take_output() {
            self.route(player, output);
        }
    }

    pub(super) fn route(&mut self, player: PersonId, output: Output) {
        let connection = |this: &EventLoop| this.players.get(&player).and_then(Player::connection);
        match output {
            Output::Text(block) => self.tell(player, Message { block, is_private: false }),
            Output::Private(block) => self.tell(player, Message { block, is_private: true }),
            Output::Closed => self.remove_player(player),
            Output::OpenDoor(name) => self.open_door(player, name),
            Output::Download { name, content } => {
                if let Some(id) = connection(self) {
                    self.send(id, Update::Download { name, content });
                }
            }
            Output::Preferences => {
                if let Some(id) = connection(self) {
                    self.send(id, Update::Preferences(self.engine.preferences(player).clone()));
                }
            }
            Output::SetPassword { user, old, new } => {
                if let Some(id) = connection(self) {
                    self.change_password(id, None, user, old, new);
                }
            }
        }
    }

    fn tell(&mut self, player: PersonId, message: Message) {
        let state = self.players.entry(player).or_default();
        let is_listening = state.door.as_ref().is_none_or(|door| door.view == View::Hidden);
        let id = state.connection().filter(|_| is_listening);
        let Some((id, connection)) = id.and_then(|id| Some((id, self.connections.get_mut(&id)?))) else {
            return state.missed.keep(message);
        };
        if message.is_private {
            state.missed.await_confirmation(message.block.clone(), self.engine.now());
        }
        self.outgoing.push(connection.addressed(Update::Text(message.block)));
        if !std::mem::replace(&mut connection.is_touched, true) {
            self.touched.push(id);
        }
    }

    pub(super) fn send(&mut self, id: ConnectionId, update: Update) {
        self.outgoing.extend(self.connections.get(&id).map(|connection| connection.addressed(update)));
    }

    pub(super) fn say(&mut self, id: ConnectionId, style: Style, message: &str) {
        message.lines().for_each(|line| self.send(id, Update::text(style, line)));
        self.touch(id);
    }

    /// The connection gets its prompt and facts at the end of the round.
    pub(super) fn touch(&mut self, id: ConnectionId) {
        if let Some(connection) = self.connections.get_mut(&id).filter(|connection| !connection.is_touched) {
            connection.is_touched = true;
            self.touched.push(id);
        }
    }

    pub(super) fn end_round(&mut self) {
        self.collect();
        while let Some(id) = self.touched.pop() {
            self.send_facts(id);
            self.send_prompt(id);
        }
        let mut outgoing = std::mem::take(&mut self.outgoing);
        self.changes.append(&mut self.engine.take_changes());
        self.journal.record(std::mem::take(&mut self.changes), &mut outgoing);
        self.deliver(outgoing.drain(..));
        self.outgoing = outgoing;
    }

    fn send_facts(&mut self, id: ConnectionId) {
        let Some(connection) = self.connections.get_mut(&id) else { return };
        let Some(player) = connection.player().filter(|_| connection.client.wants_facts) else { return };
        let facts = self.engine.facts(player);
        if connection.facts.as_deref() != Some(&facts) {
            let is_same_room = connection.facts.as_ref().is_some_and(|sent| sent.room == facts.room);
            let facts = connection.facts.insert(Arc::new(facts)).clone();
            self.outgoing.push(connection.addressed(Update::Facts(facts)));
            if let Some(reach) = connection.client.map_reach.filter(|_| !is_same_room) {
                self.outgoing.push(connection.addressed(Update::Map(self.engine.map_around(player, reach))));
            }
        }
    }

    fn send_prompt(&mut self, id: ConnectionId) {
        let prompt = self.connections.get(&id).and_then(|connection| self.prompt_of(connection));
        let Some(connection) = self.connections.get_mut(&id) else { return };
        connection.is_touched = false;
        if let Some(prompt) = prompt {
            let fresh = std::mem::take(&mut connection.needs_fresh_prompt);
            self.outgoing.push(connection.addressed(Update::Prompt { prompt, fresh }));
        }
    }

    pub(super) fn prompt_of(&self, connection: &Connection) -> Option<Prompt> {
        let player = match &connection.role {
            _ if connection.is_hashing || connection.awaits_deferred_work() => return None,
            Role::Guest(guest) => return guest.question.as_ref().map(LoginStep::prompt),
            Role::Player(player) => *player,
        };
        let state = self.players.get(&player)?;
        match (&state.door, state.interrupted) {
            (Some(door), _) if door.is_at_work || door.view != View::Shown(door::Mode::Line) => None,
            (Some(door), _) => {
                Some(Prompt { text: door.prompt.clone()?.into(), kind: PromptKind::Question, prefill: None })
            }
            (None, Some(interruption)) => Some(interruption.prompt()),
            (None, None) => Some(self.engine.prompt(player)),
        }
    }

    fn deliver(&mut self, deliveries: impl IntoIterator<Item = Delivery>) {
        self.dispatcher.start_batch();
        let now = Instant::now();
        for delivery in deliveries {
            match delivery {
                Delivery::Update(queue, update) => {
                    if !self.dispatcher.deliver(&queue, update, now) {
                        self.handle.metrics.dropped_messages.inc();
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
                held.append(&mut self.outgoing);
                unstored.append(&mut self.changes);
                self.engine.storage_failed(unstored);
                held.into_iter().for_each(|delivery| self.retract(delivery));
                // A game may believe in saves that the world has lost, and its player must hear the news.
                for player in self.players.keys().copied().collect::<Vec<_>>() {
                    self.leave_door(player, Vec::new());
                }
                self.connections.keys().copied().collect::<Vec<_>>().into_iter().for_each(|id| self.refresh(id));
            }
        }
        self.handle.metrics.read_only.set(self.engine.is_read_only().into());
    }

    /// Drops what told of changes that were not stored. What only keeps a session in step still goes.
    fn retract(&mut self, delivery: Delivery) {
        let (queue, update) = match delivery {
            Delivery::Update(queue, update) => (queue, update),
            Delivery::Reply(send) => return send(Err(NOT_STORED.into())),
        };
        let apology = || Update::text(Style::Error, NOT_STORED);
        let replacements = match update {
            Update::Entered { player } if !self.engine.is_playing(player) => {
                vec![Update::LoginFailed(NOT_STORED.into())]
            }
            Update::Reply { tag, .. } => vec![Update::Reply { tag, result: Err(NOT_STORED.into()) }],
            Update::Closed => vec![apology(), update],
            Update::Text(_) | Update::Facts(_) | Update::Map(_) | Update::Download { .. } => Vec::new(),
            Update::Screen { .. } | Update::Picture { .. } | Update::Tone { .. } => Vec::new(),
            other => vec![other],
        };
        self.outgoing.extend(replacements.into_iter().map(|update| Delivery::Update(queue.clone(), update)));
    }
}
