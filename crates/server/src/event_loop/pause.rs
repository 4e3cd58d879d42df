//! The loop's part in an upgrade: pausing and saving its state, and starting from the state that another saved.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use world::{PersonId, Preferences};

use super::EventLoop;
use super::players::arrival;
use super::state::{Connection, Phase, Player, Role};
use crate::event_loop::event::Event;
use crate::session::client::{Client, ConnectionId, Gateway};
use crate::session::loop_connection::LoopConnection;
use crate::session::request::Identity;
use crate::session::update::Update;
use crate::session::update_queue::UpdateQueue;
use crate::storage::journal::Journal;
use crate::upgrade::saved::{Presence, SavedConnection, SavedGame, SavedLoop, SavedPlayer};

/// A login may be waiting out a throttle. After this long it is left for the successor to try again.
const LONGEST_WAIT_FOR_GUESTS: Duration = Duration::from_millis(200);
const LONGEST_PAUSING: Duration = Duration::from_secs(10);

impl EventLoop {
    /// Ends a `Pausing` phase once nothing is under way.
    pub(super) fn finish_pausing(&mut self) {
        let Phase::Pausing { since, .. } = &self.phase else { return };
        let awaits_guests = since.elapsed() < LONGEST_WAIT_FOR_GUESTS;
        let is_hashing = |busy: &Connection| busy.is_hashing && (awaits_guests || busy.player().is_some());
        let is_waiting = |connection: &Connection| is_hashing(connection) || connection.awaits_deferred_work();
        let is_busy = self.connections.iter().any(|(_, open)| is_waiting(open)) || self.doors.is_any_running();
        let outcome = if self.engine.is_read_only() {
            Err("the world cannot be saved just now".into())
        } else if !is_busy && self.journal.drain() {
            self.journal = Journal::default();
            Ok(self.save())
        } else if since.elapsed() > LONGEST_PAUSING {
            Err("a game or the disk is too slow to wait for".into())
        } else {
            return;
        };
        let next = if outcome.is_ok() { Phase::Paused } else { Phase::Running };
        if let Phase::Pausing { reply, .. } = std::mem::replace(&mut self.phase, next) {
            _ = reply.send(outcome);
        }
    }

    fn save(&self) -> SavedLoop {
        let connection = |(id, connection): (ConnectionId, &Connection)| SavedConnection {
            id,
            client: connection.client.clone(),
            guest: if let Role::Guest(guest) = &connection.role { Some((**guest).clone()) } else { None },
            needs_fresh_prompt: connection.needs_fresh_prompt,
        };
        let in_world = self.players.iter().filter(|(player, _)| self.engine.is_playing(*player));
        SavedLoop {
            connections: self.connections.iter().map(connection).collect(),
            players: in_world.map(|(player, state)| self.save_player(player, state)).collect(),
            undelivered: self.players.save_undelivered(),
        }
    }

    fn save_player(&self, player: PersonId, state: &Player) -> SavedPlayer {
        let user = self.engine.world().person(player).user.clone().unwrap_or_default();
        SavedPlayer {
            identity: Identity { user, ..state.identity.clone() },
            presence: state.presence,
            missed: state.missed.clone(),
            dialogue: state.save_dialogue(&self.engine, player),
            interrupted: state.interrupted,
            game: self.doors.save(player),
            settings: self.engine.session_settings(player),
        }
    }

    pub(super) fn hand_over(&mut self) {
        self.phase = Phase::HandedOver;
        for event in std::mem::take(&mut self.deferred) {
            if let Event::Call(call) = event {
                self.answer_call(call);
            }
        }
        self.connections.ids().into_iter().for_each(|id| self.connections.send(id, Update::HandOver));
    }

    /// Returns a connection for each session that is to arrive. Until it does, its output waits in the connection.
    pub fn restore(&mut self, saved: SavedLoop) -> HashMap<ConnectionId, LoopConnection> {
        let mut connections = HashMap::new();
        for SavedConnection { id, client, guest, needs_fresh_prompt } in saved.connections {
            let queue = Arc::<UpdateQueue>::default();
            self.handle.reserve_connection_id(id);
            connections.insert(id, LoopConnection::to_known(&self.handle, id, queue.clone(), client.clone()));
            let mut connection = Connection::new(queue, client, guest.clone().unwrap_or_default());
            connection.needs_fresh_prompt = needs_fresh_prompt;
            self.connections.insert(id, connection);
            let Some(guest) = guest else { continue };
            self.connections.send(
                id,
                Update::Preferences(Preferences { screen_reader: guest.screen_reader, ..Preferences::default() }),
            );
            guest.attempt.into_iter().for_each(|credentials| self.log_in(id, credentials));
        }
        self.players.restore_undelivered(saved.undelivered);
        // Nobody has been away, so nobody hears what the engine says of their return.
        let entered: Vec<_> = saved.players.into_iter().filter_map(|saved| self.restore_player(saved)).collect();
        self.engine.take_output();
        entered.into_iter().for_each(|(player, game)| self.resume_player(player, game));
        connections
    }

    pub fn new_claim_code(&mut self) -> Option<String> {
        self.engine.new_claim_code()
    }

    fn restore_player(&mut self, saved: SavedPlayer) -> Option<(PersonId, Option<SavedGame>)> {
        let SavedPlayer { identity, presence, missed, dialogue, interrupted, game, settings } = saved;
        let id = Player { presence, ..Player::default() }.session();
        let client = id.and_then(|id| self.connections.get(id)).map(|connection| connection.client.clone());
        let client = client.unwrap_or(Client::new(Gateway::Local, None));
        super::stored_logins::note_browser(&mut self.engine, &identity.user, &client);
        let arrival = arrival(&identity, &client);
        let entered = self.engine.enter(&engine::Arrival { is_restored: true, ..arrival });
        self.engine.take_output();
        let player = match entered {
            Ok(player) => player,
            Err(reason) => {
                id.into_iter().for_each(|id| self.close(id, &reason));
                return None;
            }
        };
        *self.players.get_or_add(player) = Player { identity, missed, interrupted, ..Player::default() };
        self.engine.restore_session_settings(player, settings);
        self.players.set_presence(player, presence, self.engine.now());
        if let Some(connection) = id.and_then(|id| self.connections.get_mut(id)) {
            connection.role = Role::Player(player);
        }
        if let Some(dialogue) = dialogue {
            self.players.get_or_add(player).reopen_dialogue(&mut self.engine, player, dialogue);
        }
        if !matches!(presence, Presence::Connected(_)) {
            self.engine.disconnect(player);
        }
        Some((player, game))
    }

    fn resume_player(&mut self, player: PersonId, game: Option<SavedGame>) {
        if let Some(id) = self.players[player].session() {
            self.connections.send(id, Update::Preferences(self.engine.preferences(player).clone()));
            let is_interrupted = self.players[player].interrupted.is_some();
            self.connections.get_mut(id).into_iter().for_each(|open| open.needs_fresh_prompt |= is_interrupted);
            self.connections.touch(id);
        }
        match game {
            Some(game) => self.door_host().reopen(player, game),
            None => self.players.send_missed(player, None, &self.engine.language_of(player), &mut self.connections),
        }
    }
}
