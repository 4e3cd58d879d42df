//! The handle by which every task reaches the loop.

use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use engine::{Engine, Millis};
use store::Store;
use tokio::sync::{mpsc, oneshot};
use world::World;

use crate::hub::Hub;
use crate::journal::{Delivery, NOT_STORED};
use crate::link::LinkId;
use crate::mailbox::Mailbox;
use crate::passwords::Hashers;
use crate::seats::Seats;
use crate::throttle::Throttle;
use crate::{Client, Gateway, Link, Metrics, Request, Settings};

pub(crate) const STOPPED: &str = "The server is stopping.";
/// How long gateways get to say goodbye.
const PARTING_TIME: Duration = Duration::from_secs(2);

pub(crate) enum Event {
    Request(LinkId, Request),
    Then(Box<dyn FnOnce(&mut Hub) + Send>),
}

/// A world to be played.
pub struct Setup {
    pub world: World,
    /// None for a throw-away world.
    pub store: Option<Store>,
    pub settings: Settings,
    /// None for real chance.
    pub seed: Option<u64>,
    /// Where a virtual clock starts, which only [`Engine::advance`] moves. None for the real one.
    pub virtual_time: Option<Millis>,
}

#[derive(Clone)]
pub struct Hall(Arc<Shared>);

struct Shared {
    events: mpsc::UnboundedSender<Event>,
    settings: Settings,
    metrics: Metrics,
    hashers: Hashers,
    throttle: Mutex<Throttle>,
    seats: Mutex<Seats>,
    next_link: AtomicU64,
    has_virtual_clock: bool,
}

impl Hall {
    /// Starts the loop as a task of the current runtime.
    pub fn open(setup: Setup) -> Hall {
        let (events, inbox) = mpsc::unbounded_channel();
        let hall = Hall(Arc::new(Shared {
            events,
            settings: setup.settings.clone(),
            metrics: Metrics::default(),
            hashers: Hashers::start(&setup.settings.passwords),
            throttle: Mutex::new(Throttle::new(&setup.settings.limits)),
            seats: Mutex::default(),
            next_link: AtomicU64::new(1),
            has_virtual_clock: setup.virtual_time.is_some(),
        }));
        hall.metrics().started_at.set(crate::clock::wall_time() as u64 / 1000);
        tokio::spawn(Hub::new(hall.clone(), setup).run(inbox));
        hall
    }

    pub fn settings(&self) -> &Settings {
        &self.0.settings
    }

    pub fn metrics(&self) -> &Metrics {
        &self.0.metrics
    }

    /// The link is closed if the address is banned, or if nobody has entered within the time for logging in.
    pub fn connect(&self, client: Client) -> Link {
        let (id, mailbox) = (self.0.next_link.fetch_add(1, Ordering::Relaxed), Arc::new(Mailbox::default()));
        let link = Link { id, gateway: client.gateway, mailbox: mailbox.clone(), hall: self.clone() };
        self.metrics().connections(client.gateway).add(1);
        self.then(move |hub| hub.connect(id, mailbox, client));
        link
    }

    /// Runs `job` for nobody in particular, and gives its result once all changes so far are stored.
    pub async fn ask<T: Send + 'static>(
        &self,
        job: impl FnOnce(&mut Engine) -> Result<T, String> + Send + 'static,
    ) -> Result<T, String> {
        let (reply, answer) = oneshot::channel();
        self.then(move |hub| {
            let result = job(&mut hub.engine);
            let tell = move |stored| _ = reply.send(if stored { result } else { Err(NOT_STORED.into()) });
            hub.answer(Delivery::Answer(Box::new(tell)));
        });
        answer.await.map_err(|_| STOPPED)?
    }

    /// As [`Hall::ask`], for reading what nobody will be told was kept. It waits for no commit.
    pub async fn peek<T: Send + 'static>(&self, job: impl FnOnce(&Engine) -> T + Send + 'static) -> Result<T, String> {
        let (reply, answer) = oneshot::channel();
        self.then(move |hub| _ = reply.send(job(&hub.engine)));
        Ok(answer.await.map_err(|_| STOPPED)?)
    }

    /// Stores even the changes that may trail.
    pub async fn flush(&self) -> Result<(), String> {
        self.then(|hub| hub.journal.hurry());
        self.ask(|_| Ok(())).await
    }

    /// Ends every connection as a lost one, stores everything, and gives up the world file.
    pub async fn stop(&self) -> Result<(), String> {
        self.then(Hub::turn_everyone_out);
        let stored = self.flush().await;
        let parted = async {
            while Gateway::ALL.iter().any(|gateway| self.metrics().connections(*gateway).get() > 0) {
                tokio::time::sleep(Duration::from_millis(2)).await;
            }
        };
        _ = tokio::time::timeout(PARTING_TIME, parted).await;
        if self.metrics().logins.get() > 0 && !self.has_virtual_clock() {
            // An SSH goodbye is still on its way through another task when its link has gone.
            tokio::time::sleep(Duration::from_millis(20)).await;
        }
        self.then(|hub| hub.is_done = true);
        self.ended().await;
        stored
    }

    pub(crate) async fn ended(&self) {
        self.0.events.closed().await;
    }

    pub(crate) fn post(&self, event: Event) {
        // Once the loop has ended, nobody is left to care.
        _ = self.0.events.send(event);
    }

    pub(crate) fn then(&self, job: impl FnOnce(&mut Hub) + Send + 'static) {
        self.post(Event::Then(Box::new(job)));
    }

    pub(crate) fn has_virtual_clock(&self) -> bool {
        self.0.has_virtual_clock
    }

    pub(crate) fn hashers(&self) -> &Hashers {
        &self.0.hashers
    }

    pub(crate) fn throttle(&self) -> std::sync::MutexGuard<'_, Throttle> {
        crate::lock(&self.0.throttle)
    }

    pub(crate) fn seats(&self) -> &Mutex<Seats> {
        &self.0.seats
    }
}
