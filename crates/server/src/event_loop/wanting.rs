//! A request for which the engine lacks something goes back into its queue, while another thread gets that.

use engine::{Computation, Computed, Wanted};
use text::Style;
use world::{Key, Record};

use super::EventLoop;
use crate::event_loop::event::Job;
use crate::process::runtime::long_work;
use crate::session::client::ConnectionId;
use crate::session::request::Request;
use crate::session::update::Update;

const FAILED: &str = "Something went wrong inside the server, so that did not happen. The fault has been logged.";
/// Others may keep changing what a computation starts from. After this many tries, it is done on the spot.
const MOST_TRIES: u32 = 3;

/// What has been got for a connection's next request.
#[derive(Default)]
pub(super) struct DeferredWork {
    pub is_awaited: bool,
    tries: u32,
    /// They stay in the engine's memory while they are held here.
    records: Vec<(Key, Record)>,
    computed: Vec<Computed>,
}

impl EventLoop {
    /// Carries out the connection's request, and puts it back if the engine lacked something for it.
    /// `earlier_output` is how many deliveries there were before it was taken.
    pub(super) fn try_request(&mut self, id: ConnectionId, request: Request, earlier_output: usize) {
        let mut deferred_work = self.connections.get_mut(&id).and_then(|open| open.deferred_work.take());
        // On a virtual clock, timers run within a request.
        if self.clock.is_some() && deferred_work.as_ref().is_none_or(|deferred_work| deferred_work.tries < MOST_TRIES) {
            self.engine.put_off_long_work(deferred_work.iter_mut().flat_map(|got| got.computed.drain(..)).collect());
        }
        self.dispatch(id, request.clone());
        let Some(Wanted { records, computations }) = self.engine.take_wanted() else { return };
        let Some(connection) = self.connections.get_mut(&id) else { return };
        let mut deferred_work = deferred_work.unwrap_or_default();
        (deferred_work.is_awaited, deferred_work.tries) = (true, deferred_work.tries + 1);
        connection.deferred_work = Some(deferred_work);
        connection.input.push_front(request);
        connection.queue.count_request();
        self.outgoing.truncate(earlier_output);
        if records.is_empty() {
            let compute = move || computations.into_iter().map(Computation::run).collect();
            self.start_job(async move { Job::Computed(id, long_work(compute).await) });
        } else if !self.journal.fetch(id, records) {
            self.give_up_request(id);
        }
    }

    pub(super) fn finish_fetch(&mut self, id: ConnectionId, records: Option<Vec<(Key, Record)>>) {
        let Some(records) = records else { return self.give_up_request(id) };
        self.engine.take_in(&records);
        self.supply(id, |deferred_work| deferred_work.records.extend(records));
    }

    pub(super) fn finish_computing(&mut self, id: ConnectionId, computed: Option<Vec<Computed>>) {
        let Some(computed) = computed else { return self.give_up_request(id) };
        self.supply(id, |deferred_work| deferred_work.computed = computed);
    }

    fn supply(&mut self, id: ConnectionId, add: impl FnOnce(&mut DeferredWork)) {
        if let Some(deferred_work) = self.connections.get_mut(&id).and_then(|open| open.deferred_work.as_mut()) {
            deferred_work.is_awaited = false;
            add(deferred_work);
        }
        self.schedule(id);
    }

    fn give_up_request(&mut self, id: ConnectionId) {
        self.connections.get_mut(&id).into_iter().for_each(|open| open.deferred_work = None);
        match self.take_request(id) {
            Some(Request::Ask { tag, .. }) => self.send(id, Update::Reply { tag, result: Err(FAILED.into()) }),
            _ => self.say(id, Style::Error, FAILED),
        }
    }

    pub(super) fn unload_stored(&mut self) {
        if self.journal.has_store() {
            self.engine.unload_stored();
        }
    }
}
