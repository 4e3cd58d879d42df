//! Output: from the engine to the journal, and from the journal to the mailboxes.

use std::sync::Arc;
use std::time::Instant;

use engine::{Output, Prompt, PromptKind};
use text::Style;
use world::PersonId;

use super::Hub;
use super::connections::{Connection, Role};
use crate::Update;
use crate::journal::{Delivery, NOT_STORED, Verdict, Written};
use crate::link::LinkId;

impl Hub {
    /// Call after each use of the engine, so that its output keeps its place among the loop's own.
    pub(super) fn collect(&mut self) {
        for (player, output) in self.engine.take_output() {
            if let Some(&id) = self.players.get(&player) {
                self.route(id, player, output);
            }
        }
    }

    fn route(&mut self, id: LinkId, player: PersonId, output: Output) {
        let Some(connection) = self.connections.get_mut(&id) else { return };
        match (output, &mut connection.door) {
            (Output::Text(block), Some(door)) => door.keep(block),
            (Output::Text(block), None) => {
                self.outgoing.push(connection.addressed(Update::Text(block)));
                if !std::mem::replace(&mut connection.is_touched, true) {
                    self.touched.push(id);
                }
            }
            (Output::Download { name, content }, _) => self.send(id, Update::Download { name, content }),
            (Output::Preferences, _) => self.send(id, Update::Preferences(self.engine.preferences(player).clone())),
            (Output::OpenDoor(name), _) => self.open_door(id, name),
            (Output::SetPassword { user, old, new }, _) => self.change_password(id, user, old, new),
            (Output::Closed, _) => self.close(id, ""),
        }
    }

    pub(super) fn send(&mut self, id: LinkId, update: Update) {
        self.outgoing.extend(self.connections.get(&id).map(|connection| connection.addressed(update)));
    }

    pub(super) fn say(&mut self, id: LinkId, style: Style, message: &str) {
        message.lines().for_each(|line| self.send(id, Update::text(style, line)));
        self.touch(id);
    }

    pub fn answer(&mut self, delivery: Delivery) {
        self.collect();
        self.outgoing.push(delivery);
    }

    /// The connection gets its prompt and facts at the end of the round.
    pub(super) fn touch(&mut self, id: LinkId) {
        if let Some(connection) = self.connections.get_mut(&id).filter(|connection| !connection.is_touched) {
            connection.is_touched = true;
            self.touched.push(id);
        }
    }

    /// Ends the round.
    pub(super) fn settle(&mut self) {
        self.collect();
        while let Some(id) = self.touched.pop() {
            self.finish_batch(id);
        }
        let mut outgoing = std::mem::take(&mut self.outgoing);
        self.journal.record(self.engine.take_changes(), &mut outgoing);
        self.deliver(outgoing.drain(..));
        self.outgoing = outgoing;
    }

    fn finish_batch(&mut self, id: LinkId) {
        let Some(connection) = self.connections.get_mut(&id) else { return };
        connection.is_touched = false;
        if let Some(player) = connection.player().filter(|_| connection.client.wants_facts) {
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
        if let Some(prompt) = prompt_of(connection, &self.engine) {
            let fresh = std::mem::take(&mut connection.needs_fresh_prompt);
            self.outgoing.push(connection.addressed(Update::Prompt { prompt, fresh }));
        }
    }

    fn deliver(&mut self, deliveries: impl IntoIterator<Item = Delivery>) {
        self.courier.start_batch();
        let now = Instant::now();
        for delivery in deliveries {
            match delivery {
                Delivery::Update(mailbox, update) => {
                    if !self.courier.deliver(&mailbox, update, now) {
                        self.hall.metrics().dropped_messages.add(1);
                    }
                }
                Delivery::Answer(tell) => tell(true),
            }
        }
    }

    /// The writer has finished a commit or a probe.
    pub fn written(&mut self, written: Written) {
        match self.journal.finish(written) {
            Verdict::Stored(held) => self.deliver(held),
            Verdict::StillFailing => {}
            Verdict::Recovered => {
                tracing::info!("the world is being saved again");
                self.engine.storage_works();
            }
            Verdict::Failed { unstored, mut held } => {
                held.append(&mut self.outgoing);
                self.engine.storage_failed(unstored);
                held.into_iter().for_each(|delivery| self.retract(delivery));
                for id in self.connections.keys().copied().collect::<Vec<_>>() {
                    self.refresh(id);
                    // A game may believe in saves that the world has lost, and its player must hear the news.
                    self.leave_door(id, Vec::new());
                }
            }
        }
        self.hall.metrics().read_only.set(self.engine.is_read_only().into());
    }

    /// Drops what told of changes that were not stored. What only keeps a gateway in step still goes.
    fn retract(&mut self, delivery: Delivery) {
        let (mailbox, update) = match delivery {
            Delivery::Update(mailbox, update) => (mailbox, update),
            Delivery::Answer(tell) => return tell(false),
        };
        let apology = || Update::text(Style::Error, NOT_STORED);
        let replacements = match update {
            Update::Entered { player, .. } if !self.engine.is_playing(player) => {
                vec![Update::LoginFailed(NOT_STORED.into())]
            }
            Update::Reply { tag, .. } => vec![Update::Reply { tag, result: Err(NOT_STORED.into()) }],
            Update::Closed => vec![apology(), update],
            Update::Text(_) | Update::Facts(_) | Update::Map(_) | Update::Download { .. } => Vec::new(),
            Update::Screen { .. } | Update::Picture { .. } | Update::Tone { .. } => Vec::new(),
            other => vec![other],
        };
        self.outgoing.extend(replacements.into_iter().map(|update| Delivery::Update(mailbox.clone(), update)));
    }
}

fn prompt_of(connection: &Connection, engine: &engine::Engine) -> Option<Prompt> {
    match (&connection.role, &connection.door) {
        _ if connection.is_busy => None,
        (Role::Guest(guest), _) => guest.question.as_ref().map(super::greeting::Question::prompt),
        (_, Some(door)) => {
            Some(Prompt { text: door.prompt.clone()?.into(), kind: PromptKind::Question, prefill: None })
        }
        (Role::Player(player), None) => Some(engine.prompt(*player)),
    }
}
