//! Those who are in the world, and the messages that are kept for them while they cannot read.

use language::{Language, message};
use std::collections::HashMap;
use std::sync::Arc;

use engine::Millis;
use prometheus_client::metrics::gauge::Gauge;
use rustc_hash::FxHashMap;
use text::{Block, Style};
use world::PersonId;

use super::Connections;
use crate::session::client::ConnectionId;
use crate::session::request::Identity;
use crate::session::update::Update;
use crate::upgrade::saved::{Dialogue, Interruption, Message, Missed, Presence};

const MOST_KEPT: usize = 1000;
/// At most this many messages of the room's news are shown after a game or a new login.
const MOST_REPLAYED: usize = 200;
const MOST_PRIVATE: usize = 200;
/// A connection that has died is found out within this time of something being sent to it.
const CONFIRMATION_TIME: Millis = 120_000;

impl Missed {
    /// When too many are kept, private messages are the last to be dropped.
    pub fn keep(&mut self, message: Message) {
        if self.messages.len() == MOST_KEPT {
            self.messages.remove(self.messages.iter().position(|kept| !kept.is_private).unwrap_or(0));
            self.dropped += 1;
        }
        self.messages.push_back(message);
    }

    fn await_confirmation(&mut self, block: Arc<Block>, now: Millis) {
        if self.unconfirmed.len() == MOST_PRIVATE {
            self.unconfirmed.pop_front();
        }
        self.unconfirmed.push_back((now, block));
    }
}

/// Someone who is in the world. This state outlasts their connection.
#[derive(Default)]
pub(crate) struct Player {
    pub identity: Identity,
    pub presence: Presence,
    pub missed: Missed,
    pub dialogue: Option<Box<Dialogue>>,
    pub interrupted: Option<Interruption>,
}

impl Player {
    pub fn connection(&self) -> Option<ConnectionId> {
        if let Presence::Connected(id) = self.presence { Some(id) } else { None }
    }

    /// Returns the connection, even if its client is away.
    pub fn session(&self) -> Option<ConnectionId> {
        if let Presence::Connected(id) | Presence::Away(id) = self.presence { Some(id) } else { None }
    }
}

pub(crate) struct Players {
    in_world: FxHashMap<PersonId, Player>,
    /// The private messages that wait for those who have left the world, by account.
    undelivered: HashMap<String, Vec<Arc<Block>>>,
    /// The metric that counts the players who have a connection.
    connected: Gauge,
}

impl std::ops::Index<PersonId> for Players {
    type Output = Player;

    fn index(&self, player: PersonId) -> &Player {
        &self.in_world[&player]
    }
}

impl Players {
    pub fn new(connected: Gauge) -> Players {
        Players { in_world: FxHashMap::default(), undelivered: HashMap::new(), connected }
    }

    pub fn get(&self, player: PersonId) -> Option<&Player> {
        self.in_world.get(&player)
    }

    pub fn get_mut(&mut self, player: PersonId) -> Option<&mut Player> {
        self.in_world.get_mut(&player)
    }

    pub fn get_or_add(&mut self, player: PersonId) -> &mut Player {
        self.in_world.entry(player).or_default()
    }

    pub fn iter(&self) -> impl Iterator<Item = (PersonId, &Player)> {
        self.in_world.iter().map(|(player, state)| (*player, state))
    }

    pub fn connection(&self, player: PersonId) -> Option<ConnectionId> {
        self.get(player)?.connection()
    }

    /// Returns the player's connection, even if its client is away.
    pub fn session(&self, player: PersonId) -> Option<ConnectionId> {
        self.get(player)?.session()
    }

    /// Private messages that may not have reached the player are kept for the next login of `user`.
    pub fn remove(&mut self, player: PersonId, user: &str) -> Option<Player> {
        let state = self.in_world.remove(&player)?;
        if state.connection().is_some() {
            self.connected.dec();
            return Some(state);
        }
        let private = state.missed.messages.iter().filter(|kept| kept.is_private).map(|kept| &kept.block);
        let unconfirmed = state.missed.unconfirmed.iter().map(|(_, block)| block);
        let waiting: Vec<_> = unconfirmed.chain(private).take(MOST_PRIVATE).cloned().collect();
        if !waiting.is_empty() {
            self.undelivered.insert(user.into(), waiting);
        }
        Some(state)
    }

    pub fn set_presence(&mut self, player: PersonId, presence: Presence, now: Millis) {
        let state = self.in_world.entry(player).or_default();
        let was_connected = state.connection().is_some();
        state.presence = presence;
        self.connected.inc_by(i64::from(state.connection().is_some()) - i64::from(was_connected));
        if was_connected {
            state.missed.unconfirmed.retain(|(sent, _)| now - sent < CONFIRMATION_TIME);
        }
    }

    /// Sends the message, or keeps it if the player has no connection. Mere news has come with no change to the world.
    pub fn tell(
        &mut self,
        player: PersonId,
        message: Message,
        is_mere_news: bool,
        now: Millis,
        connections: &mut Connections,
    ) {
        let state = self.get_or_add(player);
        let Some(id) = state.connection() else { return state.missed.keep(message) };
        let private = message.is_private.then(|| message.block.clone());
        match connections.show(id, message.block, is_mere_news) {
            Ok(()) => private.into_iter().for_each(|block| state.missed.await_confirmation(block, now)),
            Err(block) => state.missed.keep(Message { block, is_private: message.is_private }),
        }
    }

    /// Notes that the player's client has got all that was sent to it.
    pub fn confirm_delivery(&mut self, player: PersonId) {
        self.get_mut(player).into_iter().for_each(|state| state.missed.unconfirmed.clear());
    }

    /// Takes the private messages that the player's last connection may have lost.
    pub fn take_unconfirmed(&mut self, player: PersonId) -> Vec<Arc<Block>> {
        let Some(state) = self.in_world.get_mut(&player) else { return Vec::new() };
        let mut blocks = self.undelivered.remove(&state.identity.user).unwrap_or_default();
        blocks.extend(state.missed.unconfirmed.drain(..).map(|(_, block)| block));
        blocks
    }

    /// Sends what the player has missed: all of it, or under a heading the private messages and the latest news.
    pub fn send_missed(
        &mut self,
        player: PersonId,
        heading: Option<language::Message>,
        language: &Language,
        connections: &mut Connections,
    ) {
        let Some(state) = self.get_mut(player) else { return };
        let Some(id) = state.connection() else { return };
        let messages = std::mem::take(&mut state.missed.messages);
        let dropped = std::mem::take(&mut state.missed.dropped);
        let too_old = if heading.is_some() { messages.len().saturating_sub(MOST_REPLAYED) } else { 0 };
        if let Some(heading) = heading.filter(|_| !messages.is_empty()) {
            connections.say(id, Style::Hint, &language.text(heading));
        }
        if dropped + too_old > 0 {
            connections.say(id, Style::Notice, &language.text(message!("server-missed-too-much")));
        }
        for (_, message) in messages.into_iter().enumerate().filter(|(at, kept)| *at >= too_old || kept.is_private) {
            connections.send(id, Update::Text(message.block));
        }
    }

    pub fn save_undelivered(&self) -> Vec<(String, Vec<Arc<Block>>)> {
        self.undelivered.clone().into_iter().collect()
    }

    pub fn restore_undelivered(&mut self, saved: Vec<(String, Vec<Arc<Block>>)>) {
        self.undelivered = saved.into_iter().collect();
    }
}
