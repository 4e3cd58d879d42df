//! The open connections, with the input that each has waiting and the output that this round has made for them.

use std::collections::VecDeque;
use std::sync::Arc;

use engine::{Computed, Facts};
use language::Language;
use rustc_hash::FxHashMap;
use text::{Block, Style};
use world::PersonId;

use crate::session::client::{Client, ConnectionId};
use crate::session::request::Request;
use crate::session::update::Update;
use crate::session::update_queue::UpdateQueue;
use crate::storage::journal::Delivery;
use crate::upgrade::saved::Guest;

const USUAL_BATCH: usize = 16;

/// The methods that take an id do nothing for a connection that has closed.
#[derive(Default)]
pub(crate) struct Connections {
    open: FxHashMap<ConnectionId, Connection>,
    /// The output of this round that no open connection holds. It goes to the journal together with the round's changes.
    outgoing: Vec<Delivery>,
    /// The connections that hold output of this round.
    with_output: Vec<ConnectionId>,
    /// The connections that get their prompt, and perhaps their facts, at the end of this round.
    touched: Vec<ConnectionId>,
}

impl std::ops::Index<ConnectionId> for Connections {
    type Output = Connection;

    fn index(&self, id: ConnectionId) -> &Connection {
        &self.open[&id]
    }
}

impl Connections {
    pub fn insert(&mut self, id: ConnectionId, connection: Connection) {
        self.open.insert(id, connection);
    }

    pub fn remove(&mut self, id: ConnectionId) -> Option<Connection> {
        let mut connection = self.open.remove(&id)?;
        self.outgoing.extend(connection.take_output());
        Some(connection)
    }

    pub fn get(&self, id: ConnectionId) -> Option<&Connection> {
        self.open.get(&id)
    }

    pub fn get_mut(&mut self, id: ConnectionId) -> Option<&mut Connection> {
        self.open.get_mut(&id)
    }

    pub fn iter(&self) -> impl Iterator<Item = (ConnectionId, &Connection)> {
        self.open.iter().map(|(id, connection)| (*id, connection))
    }

    pub fn ids(&self) -> Vec<ConnectionId> {
        self.open.keys().copied().collect()
    }

    pub fn player(&self, id: ConnectionId) -> Option<PersonId> {
        self.get(id)?.player()
    }

    pub fn guest(&mut self, id: ConnectionId) -> Option<&mut Guest> {
        self.get_mut(id)?.guest()
    }

    /// Forgets the times that were read from a clock which has since been set.
    pub fn reset_times(&mut self, now: engine::Millis) {
        for connection in self.open.values_mut() {
            connection.paid_until = 0;
            connection.guest().into_iter().for_each(|guest| guest.since = now);
        }
    }

    pub fn take_request(&mut self, id: ConnectionId) -> Option<Request> {
        let connection = self.open.get_mut(&id)?;
        let request = connection.input.pop_front()?;
        connection.queue.count_taken();
        let wants_receipt = request.is_line() && connection.client.wants_receipts;
        if connection.input.is_empty() && connection.input.capacity() > 4 {
            connection.input.shrink_to_fit();
        }
        if wants_receipt {
            self.send(id, Update::LineTaken);
        }
        if request.is_answer() {
            self.prompt_afresh(id);
        }
        Some(request)
    }

    pub fn send(&mut self, id: ConnectionId, update: Update) {
        if self.open.get_mut(&id).is_some_and(|connection| connection.add_output(update)) {
            self.with_output.push(id);
        }
    }

    pub fn say(&mut self, id: ConnectionId, style: Style, message: &str) {
        message.lines().for_each(|line| self.send(id, Update::text(style, line)));
        self.touch(id);
    }

    /// Mere news has come with no change to the world, so the facts are as they were. If the connection has closed, the
    /// block is given back.
    pub fn show(&mut self, id: ConnectionId, block: Arc<Block>, is_mere_news: bool) -> Result<(), Arc<Block>> {
        let Some(connection) = self.open.get_mut(&id) else { return Err(block) };
        connection.may_have_new_facts |= !is_mere_news;
        if connection.add_output(Update::Text(block)) {
            self.with_output.push(id);
        }
        if !std::mem::replace(&mut connection.is_touched, true) {
            self.touched.push(id);
        }
        Ok(())
    }

    /// Has the connection get its prompt and facts at the end of the round.
    pub fn touch(&mut self, id: ConnectionId) {
        let Some(connection) = self.open.get_mut(&id) else { return };
        connection.may_have_new_facts = true;
        if !std::mem::replace(&mut connection.is_touched, true) {
            self.touched.push(id);
        }
    }

    /// Touches the connection, and marks its next prompt as a new one even if the words are the same.
    pub fn prompt_afresh(&mut self, id: ConnectionId) {
        self.get_mut(id).into_iter().for_each(|connection| connection.needs_fresh_prompt = true);
        self.touch(id);
    }

    pub fn pop_touched(&mut self) -> Option<ConnectionId> {
        let id = self.touched.pop()?;
        self.get_mut(id).into_iter().for_each(|connection| connection.is_touched = false);
        Some(id)
    }

    /// Gives all the output of this round so far.
    pub fn outgoing(&mut self) -> &mut Vec<Delivery> {
        for id in self.with_output.drain(..) {
            self.outgoing.extend(self.open.get_mut(&id).and_then(Connection::take_output));
        }
        &mut self.outgoing
    }
}

pub(crate) enum Role {
    Guest(Box<Guest>),
    Player(PersonId),
}

pub(crate) struct Connection {
    pub queue: Arc<UpdateQueue>,
    pub client: Client,
    pub role: Role,
    pub input: VecDeque<Request>,
    /// Whether the connection's input waits for a password to be hashed.
    pub is_hashing: bool,
    /// This is set while the connection's next request is being tried more than once.
    pub deferred_work: Option<Box<DeferredWork>>,
    /// What this round has made for it so far.
    pub output: Vec<Update>,
    is_touched: bool,
    pub may_have_new_facts: bool,
    pub needs_fresh_prompt: bool,
    /// The rate limit. Each command moves this time forward, and it is in microseconds.
    pub paid_until: i64,
    /// The facts that were sent last.
    pub facts: Option<Arc<Facts>>,
    /// The language that was sent last.
    pub language: Option<Language>,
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
            output: Vec::new(),
            is_touched: false,
            may_have_new_facts: false,
            needs_fresh_prompt: false,
            paid_until: 0,
            facts: None,
            language: None,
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

    /// Gives true if this is its first output of the round.
    fn add_output(&mut self, update: Update) -> bool {
        let is_first = self.output.is_empty();
        if is_first {
            self.output.reserve(USUAL_BATCH);
        }
        self.output.push(update);
        is_first
    }

    fn take_output(&mut self) -> Option<Delivery> {
        (!self.output.is_empty()).then(|| Delivery::Updates(self.queue.clone(), std::mem::take(&mut self.output)))
    }
}

/// The work that a connection's next request has put off.
#[derive(Default)]
pub(crate) struct DeferredWork {
    pub is_awaited: bool,
    pub tries: u32,
    pub results: Vec<Computed>,
}
