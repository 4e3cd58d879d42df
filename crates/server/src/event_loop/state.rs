//! What the loop keeps for itself, for each connection and for each player.

use std::collections::{BTreeMap, VecDeque};
use std::sync::Arc;
use std::time::Instant;

use door::{Door, Mode};
use engine::Facts;
use text::Block;
use tokio::sync::oneshot;
use world::PersonId;

use super::long_work::DeferredWork;
use crate::event_loop::event::Event;
use crate::games::running::GameRecord;
use crate::session::client::{Client, ConnectionId};
use crate::session::request::{Identity, Request};
use crate::session::update::Update;
use crate::session::update_queue::UpdateQueue;
use crate::storage::journal::Delivery;
use crate::upgrade::saved::{Dialogue, Guest, Interruption, Missed, Presence, SavedLoop};

pub(super) enum Phase {
    Running,
    /// Everyone has been turned out.
    Stopping,
    /// Nothing new is begun, and what has begun is finished and stored.
    Pausing {
        reply: oneshot::Sender<Result<SavedLoop, String>>,
        since: Instant,
    },
    /// The world file is given up, so nothing may change.
    Paused,
    /// As `Paused`, for good.
    HandedOver,
    Done,
}

impl Phase {
    pub fn is_playing(&self) -> bool {
        matches!(self, Phase::Running | Phase::Stopping)
    }

    /// Whether the event could change the world when that cannot be stored.
    pub fn defers(&self, event: &Event) -> bool {
        matches!(self, Phase::Paused | Phase::HandedOver)
            && match event {
                Event::Call(call) => matches!(self, Phase::Paused) && !call.only_reads(),
                Event::Control(..) | Event::Disconnect(_) | Event::JobDone(_) | Event::Reloaded(_) => true,
                _ => false,
            }
    }
}

pub(super) enum Role {
    Guest(Box<Guest>),
    Player(PersonId),
}

pub(super) struct Connection {
    pub queue: Arc<UpdateQueue>,
    pub client: Client,
    pub role: Role,
    pub input: VecDeque<Request>,
    /// Its input waits for a password to be hashed.
    pub is_hashing: bool,
    /// Set while its next request is being tried more than once.
    pub deferred_work: Option<Box<DeferredWork>>,
    pub is_ready: bool,
    pub is_touched: bool,
    pub needs_fresh_prompt: bool,
    /// Commands are paid for in time. This is how far, in microseconds.
    pub paid_until: i64,
    /// As last sent.
    pub facts: Option<Arc<Facts>>,
}

impl Connection {
    pub fn new(queue: Arc<UpdateQueue>, client: Client, guest: Guest) -> Connection {
        Connection {
            queue,
            client,
            role: Role::Guest(Box::new(guest)),
            input: VecDeque::new(),
            is_hashing: false,
            deferred_work: None,
            is_ready: false,
            is_touched: false,
            needs_fresh_prompt: false,
            paid_until: 0,
            facts: None,
        }
    }

    pub fn awaits_deferred_work(&self) -> bool {
        self.deferred_work.as_ref().is_some_and(|deferred_work| deferred_work.is_awaited)
    }

    pub fn player(&self) -> Option<PersonId> {
        if let Role::Player(player) = self.role { Some(player) } else { None }
    }

    pub fn guest(&mut self) -> Option<&mut Guest> {
        if let Role::Guest(guest) = &mut self.role { Some(guest) } else { None }
    }

    pub fn addressed(&self, update: Update) -> Delivery {
        Delivery::Update(self.queue.clone(), update)
    }
}

/// Someone who is in the world. It outlasts their connection.
#[derive(Default)]
pub(super) struct Player {
    pub identity: Identity,
    pub presence: Presence,
    pub door: Option<Box<OpenDoor>>,
    pub missed: Missed,
    pub dialogue: Option<Box<Dialogue>>,
    pub interrupted: Option<Interruption>,
}

impl Player {
    pub fn connection(&self) -> Option<ConnectionId> {
        if let Presence::Connected(id) = self.presence { Some(id) } else { None }
    }

    /// The connection, even if its client is away.
    pub fn session(&self) -> Option<ConnectionId> {
        if let Presence::Connected(id) | Presence::Away(id) = self.presence { Some(id) } else { None }
    }
}

#[derive(Default)]
pub(super) struct OpenDoor {
    /// Tells it from the player's earlier games.
    pub number: u64,
    pub record: GameRecord,
    pub title: String,
    /// None before it has started, and while it is at work.
    pub game: Option<Box<dyn Door>>,
    pub is_at_work: bool,
    /// It is being played again from its record, after an upgrade.
    pub is_catching_up: bool,
    pub view: View,
    pub needs_redraw: bool,
    /// The player has come back to it, and it has not been told yet.
    pub has_returned: bool,
    /// What it knows of the world's tables and of the player's sound setting.
    pub scores: BTreeMap<String, door::ScoreTable>,
    pub sound: Option<String>,
    /// The latest time that it has been told, since its clock must not run backwards.
    pub time: door::Millis,
    pub prompt: Option<String>,
    /// What it said last, for a player who comes back to it.
    pub last_words: Vec<Arc<Block>>,
}

/// How the player's connection shows a door.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum View {
    /// Not at all, so far.
    #[default]
    Hidden,
    /// The client has been asked whether it can show a screen.
    Asked,
    /// The client can show this much, and has not been told of the door yet.
    Offered(Mode),
    Shown(Mode),
}
