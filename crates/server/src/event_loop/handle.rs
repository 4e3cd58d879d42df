//! The handle by which every task reaches the event loop, and what those tasks share.

use std::net::IpAddr;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::Duration;

use engine::operations::logins::{FindLoginKeys, LoginKeys};
use tokio::sync::{mpsc, oneshot};

use crate::event_loop::calls::{AsHost, Call, Flush};
use crate::event_loop::event::{Event, Job};
use crate::login::passwords::Hashers;
use crate::login::throttle::Throttle;
use crate::net::permits::{Permit, Permits, Purpose};
use crate::process::metrics::Metrics;
use crate::session::client::ConnectionId;
use crate::upgrade::handover::TransferSender;
use crate::{Settings, lock};

pub(crate) const STOPPED: &str = "The server is stopping.";
/// What a user is told when work on another thread has panicked.
pub(crate) const INTERNAL_ERROR: &str = "Something went wrong inside the server.";
/// How long gateways get to say goodbye.
const GOODBYE_TIME: Duration = Duration::from_secs(2);

#[derive(Clone)]
pub(crate) struct LoopHandle(Arc<Shared>);

pub(crate) struct Shared {
    events: mpsc::UnboundedSender<Event>,
    settings: Mutex<Arc<Settings>>,
    throttle: Mutex<Throttle>,
    /// It names the encrypted ways in, which a reload can change.
    plain_connection_advice: Mutex<String>,
    next_connection: AtomicU64,
    pub metrics: Metrics,
    pub hashers: Hashers,
    pub permits: Permits,
    pub transfer_sender: TransferSender,
    pub has_virtual_clock: bool,
}

impl std::ops::Deref for LoopHandle {
    type Target = Shared;

    fn deref(&self) -> &Shared {
        &self.0
    }
}

impl LoopHandle {
    pub fn new(settings: Settings, has_virtual_clock: bool) -> (LoopHandle, mpsc::UnboundedReceiver<Event>) {
        let (events, inbox) = mpsc::unbounded_channel();
        let shared = Shared {
            events,
            throttle: Mutex::new(Throttle::new(&settings.limits)),
            plain_connection_advice: Mutex::default(),
            next_connection: AtomicU64::new(1),
            metrics: Metrics::default(),
            hashers: Hashers::start(settings.passwords.threads),
            permits: Permits::default(),
            transfer_sender: TransferSender::default(),
            has_virtual_clock,
            settings: Mutex::new(Arc::new(settings)),
        };
        shared.metrics.started_at.set(crate::event_loop::clock::wall_time() / 1000);
        (LoopHandle(Arc::new(shared)), inbox)
    }

    pub fn settings(&self) -> Arc<Settings> {
        lock(&self.settings).clone()
    }

    pub fn replace_settings(&self, settings: Settings) {
        self.throttle().set_limits(&settings.limits);
        *lock(&self.settings) = Arc::new(settings);
    }

    /// Returns what to tell someone from whom no password is taken.
    pub fn plain_connection_advice(&self) -> String {
        lock(&self.plain_connection_advice).clone()
    }

    pub fn set_plain_connection_advice(&self, advice: String) {
        *lock(&self.plain_connection_advice) = advice;
    }

    pub fn throttle(&self) -> MutexGuard<'_, Throttle> {
        lock(&self.throttle)
    }

    /// The error is for the client.
    pub fn admit(&self, address: IpAddr) -> Result<Permit, &'static str> {
        self.admit_for(Purpose::Play, address)
    }

    pub fn admit_for(&self, purpose: Purpose, address: IpAddr) -> Result<Permit, &'static str> {
        let permit = self.permits.take(purpose, address, &self.settings().limits);
        permit.inspect_err(|_| _ = self.metrics.refused_connections.inc())
    }

    /// Lets a connection that has fetched files become a player's. The error is for the client.
    pub fn admit_to_play(&self, permit: &Permit) -> Result<(), &'static str> {
        permit.use_for_play(&self.settings().limits).inspect_err(|_| _ = self.metrics.refused_connections.inc())
    }

    pub fn new_connection_id(&self) -> ConnectionId {
        self.next_connection.fetch_add(1, Ordering::Relaxed)
    }

    /// Keeps new ids apart from one that an earlier program gave out.
    pub fn reserve_connection_id(&self, id: ConnectionId) {
        self.next_connection.fetch_max(id + 1, Ordering::Relaxed);
    }

    /// Returns false once the loop has ended.
    pub fn post(&self, event: Event) -> bool {
        self.events.send(event).is_ok()
    }

    /// Does `work` off the loop, which gets the result as an event.
    pub fn start_job(&self, work: impl Future<Output = Job> + Send + 'static) {
        let handle = self.clone();
        tokio::spawn(async move { handle.post(Event::JobDone(Box::new(work.await))) });
    }

    /// Unless the call only reads, this returns once all changes so far are stored.
    pub async fn call<C: Call>(&self, call: C) -> Result<C::Output, String> {
        let (reply, output) = oneshot::channel();
        self.post(Event::Call(Box::new((call, reply))));
        output.await.map_err(|_| STOPPED)?
    }

    pub async fn keys(&self, name: &str) -> Result<Option<LoginKeys>, String> {
        self.call(AsHost(FindLoginKeys { name: name.into() })).await
    }

    /// Ends every connection as a lost one, stores everything, and gives up the world file.
    pub async fn stop(&self) -> Result<(), String> {
        self.post(Event::CloseAll);
        let stored = self.call(Flush).await;
        let parted = async {
            while self.metrics.has_connections() {
                tokio::time::sleep(Duration::from_millis(2)).await;
            }
        };
        _ = tokio::time::timeout(GOODBYE_TIME, parted).await;
        if self.metrics.logins.get() > 0 && !self.has_virtual_clock {
            // An SSH goodbye is still on its way through another task when its connection has gone.
            tokio::time::sleep(Duration::from_millis(20)).await;
        }
        self.post(Event::Exit);
        self.ended().await;
        stored
    }

    pub async fn ended(&self) {
        self.events.closed().await;
    }
}
