//! The loop that owns the engine, the journal, and the state of every connection and player.
//!
//! It works in rounds. A round takes in events, runs the timers that are due, gives each waiting connection one turn,
//! and hands the changes and the output to the journal together.
//!
//! `state` and `doors` hold the loop's parts. `greeting`, `dialogues` and `stored_logins` each need only one or two of
//! them. The other modules are the loop's own methods, which pass events from one part to another.

pub(crate) mod calls;
pub(crate) mod clock;
mod connections;
mod dialogues;
mod doors;
pub(crate) mod event;
mod greeting;
pub(crate) mod handle;
mod login;
mod long_work;
mod output;
mod pause;
mod players;
mod secrets;
mod state;
mod stored_logins;
mod turns;
mod unsaved;

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::time::{Duration, Instant};

use engine::{Engine, Millis};
use store::LiveStore;
use tokio::sync::mpsc::UnboundedReceiver;
use world::{Change, World};

use crate::Settings;
use crate::event_loop::event::{Event, Job};
use crate::event_loop::handle::LoopHandle;
use crate::games::catalogue::Catalogue;
use crate::session::update_queue::Dispatcher;
use crate::storage::journal::{Journal, LoggedReader};
use clock::Clock;
use doors::{DoorHost, Doors};
use state::{Connections, Phase, Players, TurnQueue};

/// After this long a round ends, so that slow commands keep nobody's output waiting.
const LONGEST_ROUND: Duration = Duration::from_millis(4);
const SLOW_STEP: Duration = Duration::from_millis(50);
const CHORES_INTERVAL: Millis = 1000;

/// A world to be played.
pub struct Setup {
    pub world: World,
    /// A throw-away world has no store.
    pub store: Option<LiveStore>,
    pub settings: Settings,
    /// Without a seed, the world is random.
    pub seed: Option<u64>,
    /// The start time of a virtual clock, which moves only when a bot waits. Without it, the real clock is used.
    pub virtual_time: Option<Millis>,
}

pub(crate) struct EventLoop {
    pub handle: LoopHandle,
    inbox: UnboundedReceiver<Event>,
    engine: Engine,
    journal: Journal,
    phase: Phase,
    /// The events that wait for a pause to end.
    deferred: Vec<Event>,
    settings: Arc<Settings>,
    /// This is None when the time is virtual.
    clock: Option<Clock>,
    connections: Connections,
    players: Players,
    turns: TurnQueue,
    doors: Doors,
    /// The changes of this round that have been taken from the engine so far.
    changes: Vec<Change>,
    /// This is the engine's revision when its output was last collected.
    revision: u64,
    dispatcher: Dispatcher,
    next_chores: Millis,
}

impl EventLoop {
    pub fn new(setup: Setup) -> EventLoop {
        let clock = setup.virtual_time.is_none().then(Clock::start);
        let now = setup.virtual_time.unwrap_or_else(clock::wall_time);
        let seed = setup.seed.unwrap_or_else(|| fastrand::u64(..));
        let mut engine = Engine::new(setup.world, setup.settings.rules.clone(), seed, now);
        setup.store.iter().for_each(|store| engine.set_reader(LoggedReader::of(store)));
        let catalogue = Catalogue::load(&setup.settings.doors.folder);
        engine.set_doors(catalogue.doors());
        if setup.store.is_some() || clock.is_some() {
            engine.set_utc_offset(clock::utc_offset());
        }
        if clock.is_some() {
            engine.charge_real_time();
        }
        let waits = engine.world().count::<world::Wait>();
        if waits > 0 {
            tracing::info!(
                waits,
                "script runs were waiting when the last program ended, and each area's log says which"
            );
        }
        let (handle, inbox) = LoopHandle::new(setup.settings, clock.is_none());
        EventLoop {
            inbox,
            engine,
            journal: Journal::new(setup.store, handle.clone()),
            phase: Phase::Running,
            deferred: Vec::new(),
            settings: handle.settings(),
            clock,
            connections: Connections::default(),
            players: Players::new(handle.metrics.players.clone()),
            turns: TurnQueue::default(),
            doors: Doors::new(catalogue, setup.seed),
            handle,
            changes: Vec::new(),
            revision: 0,
            dispatcher: Dispatcher::default(),
            next_chores: now,
        }
    }

    /// Starts the loop as a task of the current runtime.
    pub fn spawn(self) -> LoopHandle {
        let handle = self.handle.clone();
        tokio::spawn(self.run());
        handle
    }

    async fn run(mut self) {
        let mut alarm = std::pin::pin!(tokio::time::sleep(Duration::ZERO));
        let mut events = Vec::new();
        loop {
            self.round(&mut events);
            if matches!(self.phase, Phase::Done) {
                // Whoever waits for the end must find the world file free.
                return self.journal = Journal::default();
            }
            if self.has_work() {
                tokio::task::yield_now().await;
                events.extend(std::iter::from_fn(|| self.inbox.try_recv().ok()));
                continue;
            }
            let wake = self.next_wake().into();
            if alarm.is_elapsed() || wake < alarm.deadline() {
                alarm.as_mut().reset(wake);
            }
            tokio::select! {
                biased;
                _ = self.inbox.recv_many(&mut events, usize::MAX) => {}
                () = &mut alarm => {}
            }
        }
    }

    fn round(&mut self, events: &mut Vec<Event>) {
        let (started, now) = (Instant::now(), self.now());
        if self.phase.is_playing() {
            self.run_timers(started, now);
        }
        for event in events.drain(..) {
            self.guarded(|this| this.handle_event(event));
        }
        if self.phase.is_playing() {
            self.give_turns(started, now);
            if now >= self.next_chores {
                self.do_chores();
            }
        }
        self.end_round();
        self.finish_pausing();
        self.dispatcher.wake_readers(started);
    }

    fn handle_event(&mut self, event: Event) {
        if self.phase.defers(&event) {
            return self.deferred.push(event);
        }
        match event {
            Event::Connect(id, queue, client) => self.connect(id, queue, *client),
            Event::Request(id, request) => self.enqueue(id, request),
            Event::Control(id, control) => self.control(id, control),
            Event::Disconnect(id) => self.close(id, ""),
            Event::Call(call) => self.answer_call(call),
            Event::Written(written) => self.written(written),
            Event::JobDone(job) => match *job {
                Job::Login(id, user) => self.finish_login(id, user),
                Job::PasswordChange { id, reply, user } => self.finish_password_change(id, reply, user),
                Job::Computed(id, computed) => self.finish_computing(id, computed),
                Job::Door { player, game, played } => self.door_host().finish_input(player, game, played),
            },
            Event::Reloaded(catalogue) => {
                self.engine.set_doors(catalogue.doors());
                self.doors.set_catalogue(catalogue);
                self.settings = self.handle.settings();
                self.engine.set_rules(self.settings.rules.clone());
            }
            Event::Pause(reply) => self.phase = Phase::Pausing { reply, since: Instant::now() },
            Event::Resume(store) => {
                self.engine.set_reader(LoggedReader::of(&store));
                (self.journal, self.phase) = (Journal::new(Some(*store), self.handle.clone()), Phase::Running);
                std::mem::take(&mut self.deferred).into_iter().for_each(|event| _ = self.handle.post(event));
            }
            Event::HandOver => self.hand_over(),
            Event::TakeRequests(id, reply) => {
                _ = reply.send(self.connections.remove(id).map(|gone| gone.input.into()).unwrap_or_default());
            }
            Event::CloseAll => self.close_all(),
            Event::Exit => self.phase = Phase::Done,
        }
    }

    fn run_timers(&mut self, started: Instant, now: Millis) {
        while self.engine.run_next_timer(now) {
            let spent = started.elapsed();
            if spent > SLOW_STEP {
                self.note_slow_step(spent, "", "a timer");
            }
            if spent > LONGEST_ROUND / 2 {
                break;
            }
        }
        self.collect();
    }

    fn give_turns(&mut self, started: Instant, now: Millis) {
        self.turns.schedule_due(now);
        let mut turn_started = Instant::now();
        for _ in 0..if self.journal.is_backlogged() { 0 } else { self.turns.ready_count() } {
            let Some(id) = self.turns.pop() else { break };
            let what = self.next_request_name(id);
            if !self.guarded(|this| this.take_turn(id)) {
                self.close(id, "Something went wrong inside the server. Please connect again.");
            }
            let ended = Instant::now();
            if ended - turn_started > SLOW_STEP {
                let player = self.connections.player(id);
                let user = player.and_then(|player| self.engine.world().person(player).user.clone());
                self.note_slow_step(ended - turn_started, &user.unwrap_or_default(), &what);
            }
            if ended - started > LONGEST_ROUND {
                break;
            }
            turn_started = ended;
        }
    }

    fn note_slow_step(&self, spent: Duration, user: &str, what: &str) {
        self.handle.metrics.slow_steps.inc();
        tracing::warn!(user, what, milliseconds = spent.as_millis() as u64, "a slow step held up the world");
    }

    /// The engine rolls back its own panics. This keeps one anywhere else from ending the world.
    fn guarded(&mut self, work: impl FnOnce(&mut EventLoop)) -> bool {
        let went_well = catch_unwind(AssertUnwindSafe(|| work(self))).is_ok();
        self.collect();
        went_well
    }

    fn door_host(&mut self) -> DoorHost<'_> {
        let EventLoop { doors, engine, connections, players, turns, handle, .. } = self;
        DoorHost { doors, engine, connections, players, turns, handle }
    }

    fn now(&self) -> Millis {
        self.clock.as_ref().map_or(self.engine.now(), Clock::now)
    }

    fn has_work(&self) -> bool {
        let has_turns = self.turns.ready_count() > 0 && !self.journal.is_backlogged();
        let is_timer_due = || self.engine.next_deadline().is_some_and(|due| due <= self.now());
        self.dispatcher.is_busy() || self.phase.is_playing() && (has_turns || is_timer_due())
    }

    fn next_wake(&self) -> Instant {
        let deadlines = self.engine.next_deadline().into_iter().chain(self.turns.next_alarm());
        let next = match &self.clock {
            _ if matches!(self.phase, Phase::Pausing { .. }) => Instant::now() + Duration::from_millis(5),
            Some(clock) if self.phase.is_playing() => clock.instant_of(deadlines.fold(self.next_chores, Millis::min)),
            _ => Instant::now() + Duration::from_millis(CHORES_INTERVAL as u64),
        };
        self.dispatcher.next_due().map_or(next, |due| due.min(next))
    }

    fn do_chores(&mut self) {
        if self.clock.as_ref().is_some_and(Clock::has_drifted) {
            tracing::info!("the clock was set, or the machine slept");
            self.clock = Some(Clock::start());
            self.engine.jump(self.now());
            self.connections.reset_times(self.engine.now());
            self.turns.schedule_due(Millis::MAX);
        }
        if self.clock.is_some() {
            self.engine.set_utc_offset(clock::utc_offset());
        }
        self.next_chores = self.now() + CHORES_INTERVAL;
        self.handle.throttle().prune(Instant::now());
        let panics = &self.handle.metrics.panics;
        panics.inc_by(self.engine.panics() - panics.get());
        self.close_idle_guests();
        self.engine.unload_stored();
    }
}
