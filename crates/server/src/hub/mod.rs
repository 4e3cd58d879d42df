//! The loop that owns the engine, the journal and every connection's state.
//!
//! It works in rounds. A round takes in events, runs the timers that are due, gives each waiting connection one turn,
//! and hands the changes and the output to the journal together.

mod connections;
mod doors;
mod greeting;
mod login;
mod output;
mod turns;

use std::collections::{BTreeSet, VecDeque};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::time::{Duration, Instant};

use engine::{Engine, Millis};
use rustc_hash::FxHashMap;
use tokio::sync::mpsc::UnboundedReceiver;
use world::PersonId;

use crate::catalogue::Catalogue;
use crate::clock::{self, Clock};
use crate::hall::Event;
use crate::journal::{Delivery, Journal};
use crate::link::LinkId;
use crate::mailbox::Courier;
use crate::{Hall, Setup};
use connections::Connection;

/// After this long a round ends, so that slow commands keep nobody's output waiting.
const LONGEST_ROUND: Duration = Duration::from_millis(4);
const CHORES_INTERVAL: Millis = 1000;

pub(crate) struct Hub {
    pub engine: Engine,
    pub journal: Journal,
    pub is_done: bool,
    hall: Hall,
    /// None on a virtual clock.
    clock: Option<Clock>,
    catalogue: Arc<Catalogue>,
    /// For doors, if the world has a seed.
    seeds: Option<fastrand::Rng>,
    connections: FxHashMap<LinkId, Connection>,
    players: FxHashMap<PersonId, LinkId>,
    /// Connections that may have something to do, in the order of their turns.
    ready: VecDeque<LinkId>,
    alarms: BTreeSet<(Millis, LinkId)>,
    /// The output of this round, and the connections that it is for.
    outgoing: Vec<Delivery>,
    touched: Vec<LinkId>,
    courier: Courier,
    next_chores: Millis,
    is_stopping: bool,
}

impl Hub {
    pub fn new(hall: Hall, setup: Setup) -> Hub {
        let clock = setup.virtual_time.is_none().then(Clock::start);
        let now = setup.virtual_time.unwrap_or_else(clock::wall_time);
        let seed = setup.seed.unwrap_or_else(|| fastrand::u64(..));
        let mut engine = Engine::new(setup.world, setup.settings.rules, seed, now);
        let catalogue = Catalogue::load(&setup.settings.doors.folder);
        engine.set_doors(catalogue.doors());
        if setup.store.is_some() || clock.is_some() {
            engine.set_utc_offset(clock::utc_offset());
        }
        Hub {
            engine,
            journal: Journal::new(setup.store, hall.clone()),
            is_done: false,
            hall,
            clock,
            catalogue: Arc::new(catalogue),
            seeds: setup.seed.map(fastrand::Rng::with_seed),
            connections: FxHashMap::default(),
            players: FxHashMap::default(),
            ready: VecDeque::new(),
            alarms: BTreeSet::new(),
            outgoing: Vec::new(),
            touched: Vec::new(),
            courier: Courier::default(),
            next_chores: now,
            is_stopping: false,
        }
    }

    pub async fn run(mut self, mut inbox: UnboundedReceiver<Event>) {
        let mut alarm = std::pin::pin!(tokio::time::sleep(Duration::ZERO));
        let mut events = Vec::new();
        while !self.is_done {
            self.round(&mut events);
            if !self.ready.is_empty() && !self.journal.is_backlogged() || self.is_timer_due() || self.courier.is_busy()
            {
                tokio::task::yield_now().await;
                events.extend(std::iter::from_fn(|| inbox.try_recv().ok()));
                continue;
            }
            let wake = self.next_wake().into();
            if alarm.is_elapsed() || wake < alarm.deadline() {
                alarm.as_mut().reset(wake);
            }
            tokio::select! {
                biased;
                _ = inbox.recv_many(&mut events, usize::MAX), if !self.is_done => {}
                () = &mut alarm, if !self.is_done => {}
                else => {}
            }
        }
        // Whoever waits for the end must find the world file free.
        drop(self);
    }

    fn round(&mut self, events: &mut Vec<Event>) {
        let (started, now) = (Instant::now(), self.now());
        while self.engine.run_next_timer(now) && started.elapsed() < LONGEST_ROUND / 2 {}
        self.collect();
        for event in events.drain(..) {
            match event {
                Event::Request(id, request) => self.enqueue(id, request),
                Event::Then(job) => _ = self.guarded(job),
            }
        }
        while let Some((_, id)) = self.alarms.first().copied().filter(|(due, _)| *due <= now) {
            self.alarms.pop_first();
            self.schedule(id);
        }
        for _ in 0..if self.journal.is_backlogged() { 0 } else { self.ready.len() } {
            let Some(id) = self.ready.pop_front() else { break };
            if !self.guarded(|hub| hub.take_turn(id)) {
                self.close(id, "Something went wrong inside the server. Please connect again.");
            }
            if started.elapsed() > LONGEST_ROUND {
                break;
            }
        }
        if now >= self.next_chores {
            self.do_chores();
        }
        self.settle();
        self.courier.spread_news(started);
    }

    /// The engine rolls back its own panics. This keeps one anywhere else from ending the world.
    fn guarded(&mut self, job: impl FnOnce(&mut Hub)) -> bool {
        let went_well = catch_unwind(AssertUnwindSafe(|| job(self))).is_ok();
        self.collect();
        went_well
    }

    fn now(&self) -> Millis {
        self.clock.as_ref().map_or(self.engine.now(), Clock::now)
    }

    fn is_timer_due(&self) -> bool {
        self.engine.next_deadline().is_some_and(|due| due <= self.now())
    }

    fn next_wake(&self) -> Instant {
        let deadlines = self.engine.next_deadline().into_iter().chain(self.alarms.first().map(|(due, _)| *due));
        let next = match &self.clock {
            Some(clock) => clock.instant_of(deadlines.fold(self.next_chores, Millis::min)),
            None => Instant::now() + Duration::from_millis(CHORES_INTERVAL as u64),
        };
        self.courier.next_due().map_or(next, |due| due.min(next))
    }

    fn do_chores(&mut self) {
        if self.clock.as_ref().is_some_and(Clock::has_drifted) {
            tracing::info!("the clock was set, or the machine slept");
            self.clock = Some(Clock::start());
            self.engine.jump(self.now());
            self.connections.values_mut().for_each(|connection| connection.paid_until = 0);
            std::mem::take(&mut self.alarms).into_iter().for_each(|(_, id)| self.schedule(id));
        }
        if self.clock.is_some() {
            self.engine.set_utc_offset(clock::utc_offset());
        }
        self.next_chores = self.now() + CHORES_INTERVAL;
        self.hall.throttle().prune(Instant::now());
        self.close_idle_guests();
    }
}
