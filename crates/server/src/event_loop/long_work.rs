//! A request that puts off long work goes back into its queue, while another thread does that work.

use engine::{Computation, Computed};
use text::Style;

use super::EventLoop;
use super::state::DeferredWork;
use crate::event_loop::event::Job;
use crate::process::runtime::long_work;
use crate::session::client::ConnectionId;
use crate::session::request::Request;
use crate::session::update::Update;

const FAILED: &str = "Something went wrong inside the server, so that did not happen. The fault has been logged.";
/// Others may keep changing what a computation starts from. After this many tries, it is done on the spot.
const MOST_TRIES: u32 = 3;

impl EventLoop {
    /// Carries out the connection's request, and puts it back if it has put off work.
    /// `earlier_output` is how many updates the connection had before it was taken.
    pub(super) fn try_request(&mut self, id: ConnectionId, request: Request, earlier_output: usize) {
        let earlier = self.connections.get_mut(id).and_then(|open| open.deferred_work.take());
        let (tries, results) = earlier.map(|earlier| (earlier.tries, earlier.results)).unwrap_or_default();
        // On a virtual clock, timers run within a request, which therefore cannot be given again.
        if self.clock.is_some() && tries < MOST_TRIES {
            self.engine.offer_long_work(results);
        }
        self.dispatch(id, request.clone());
        let computations = self.engine.take_long_work();
        let Some(connection) = self.connections.get_mut(id).filter(|_| !computations.is_empty()) else { return };
        connection.deferred_work =
            Some(Box::new(DeferredWork { is_awaited: true, tries: tries + 1, results: Vec::new() }));
        connection.input.push_front(request);
        connection.queue.count_request();
        connection.output.truncate(earlier_output);
        let compute = move || computations.into_iter().map(Computation::run).collect();
        self.handle.start_job(async move { Job::Computed(id, long_work(compute).await) });
    }

    /// There are no results if the work panicked.
    pub(super) fn finish_computing(&mut self, id: ConnectionId, results: Option<Vec<Computed>>) {
        let Some(connection) = self.connections.get_mut(id) else { return };
        if let Some((work, results)) = connection.deferred_work.as_mut().zip(results) {
            (work.is_awaited, work.results) = (false, results);
            return self.turns.schedule(id);
        }
        connection.deferred_work = None;
        match self.take_request(id) {
            Some(Request::Ask { tag, .. }) => {
                self.connections.send(id, Update::Reply { tag, result: Err(FAILED.into()) })
            }
            _ => self.connections.say(id, Style::Error, FAILED),
        }
    }
}
