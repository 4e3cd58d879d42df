//! Limits on open connections: in all, from one address, and by the files that the process may open.

use std::net::{IpAddr, Ipv6Addr};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use rustc_hash::FxHashMap;

use crate::lock;
use crate::settings::Limits;

/// This many open files are left for the world, its backups, the log, the listeners and the host's commands.
const SPARE_FILES: u64 = 40;
const ADDRESS_WARNING_INTERVAL: Duration = Duration::from_secs(5);
const WARNING_INTERVAL: Duration = Duration::from_secs(60);
/// A browser opens up to this many connections to fetch a page's files.
const FETCHES_PER_BROWSER: usize = 6;
const TOO_MANY: &str = "There are too many connections from your address.";
pub(crate) const FULL: &str = "The world is full. Please come back later.";

/// An address's connections are counted apart by this, so that loading the page keeps no player out.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Purpose {
    Files,
    Play,
}

#[derive(Default)]
struct Counts {
    taken: usize,
    relayed: usize,
    by_origin: FxHashMap<(IpAddr, Purpose), usize>,
    /// How many connections the limit on open files has room for, if that is known.
    room: Option<usize>,
    warned_at: Option<Instant>,
    warned_of_address_at: Option<Instant>,
}

impl Counts {
    fn check_address(&mut self, origin: IpAddr, purpose: Purpose, limits: &Limits) -> Result<(), &'static str> {
        let each = if purpose == Purpose::Files { FETCHES_PER_BROWSER } else { 1 };
        let open = self.by_origin.get(&(origin, purpose)).copied().unwrap_or(0);
        if open < limits.connections_per_address.saturating_mul(each) || origin.is_loopback() {
            return Ok(());
        }
        if self.warned_of_address_at.is_none_or(|time| time.elapsed() > ADDRESS_WARNING_INTERVAL) {
            self.warned_of_address_at = Some(Instant::now());
            tracing::warn!(address = %origin, open, "connections are being refused, at `connections_per_address` under [limits]");
        }
        Err(TOO_MANY)
    }

    fn add(&mut self, origin: IpAddr, purpose: Purpose) {
        self.taken += 1;
        *self.by_origin.entry((origin, purpose)).or_default() += 1;
    }

    fn remove(&mut self, origin: IpAddr, purpose: Purpose) {
        self.taken -= 1;
        if let Some(others @ 1..) = self.by_origin.remove(&(origin, purpose)).map(|count| count - 1) {
            self.by_origin.insert((origin, purpose), others);
        }
    }
}

#[derive(Default)]
pub(crate) struct Permits(Arc<Mutex<Counts>>);

/// A permit counts as an open connection until it is dropped.
pub(crate) struct Permit {
    counts: Arc<Mutex<Counts>>,
    origin: IpAddr,
    purpose: Mutex<Purpose>,
}

/// Marks a connection as one that this process only relays, until it is dropped.
pub(crate) struct Relayed(Arc<Mutex<Counts>>);

/// Returns what counts as one address. An IPv6 subscriber has a whole /64 to choose from.
pub(crate) fn origin(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(address) if !address.is_loopback() => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        other => other,
    }
}

impl Permits {
    /// Raises the limit on open files as far as it goes, and warns if the settings allow more connections than that.
    pub fn fit_open_files(&self, limits: &Limits) {
        // A relayed connection takes two.
        let Ok(files) = rlimit::increase_nofile_limit(2 * limits.connections as u64 + SPARE_FILES) else { return };
        let room = usize::try_from(files.saturating_sub(SPARE_FILES)).unwrap_or(usize::MAX);
        if room < limits.connections {
            let wanted = limits.connections;
            tracing::warn!(files, room, wanted, "the limit on open files has no room for all `connections`");
        }
        lock(&self.0).room = Some(room);
    }

    /// Take one before spending anything on a connection. The error is for the client.
    pub fn take(&self, purpose: Purpose, address: IpAddr, limits: &Limits) -> Result<Permit, &'static str> {
        let (origin, mut counts) = (origin(address), lock(&self.0));
        let is_out_of_files = counts.room.is_some_and(|room| counts.taken >= room);
        if is_out_of_files || counts.taken >= limits.connections {
            if counts.warned_at.is_none_or(|time| time.elapsed() > WARNING_INTERVAL) {
                counts.warned_at = Some(Instant::now());
                let limit = if is_out_of_files { "the limit on open files" } else { "`connections` under [limits]" };
                tracing::warn!(connections = counts.taken, "newcomers are being refused, at {limit}");
            }
            return Err(FULL);
        }
        counts.check_address(origin, purpose, limits)?;
        counts.add(origin, purpose);
        Ok(Permit { counts: self.0.clone(), origin, purpose: Mutex::new(purpose) })
    }

    /// Returns a permit regardless of the limits, for a connection that was let in before an upgrade.
    pub fn grant(&self, address: IpAddr) -> Permit {
        lock(&self.0).add(origin(address), Purpose::Play);
        Permit { counts: self.0.clone(), origin: origin(address), purpose: Mutex::new(Purpose::Play) }
    }

    pub fn relay(&self) -> Relayed {
        lock(&self.0).relayed += 1;
        Relayed(self.0.clone())
    }

    pub fn has_relays(&self) -> bool {
        lock(&self.0).relayed > 0
    }

    pub fn has_only_relays(&self) -> bool {
        let counts = lock(&self.0);
        counts.taken <= counts.relayed
    }
}

impl Permit {
    /// The error is for the client.
    pub fn use_for_play(&self, limits: &Limits) -> Result<(), &'static str> {
        let mut counts = lock(&self.counts);
        counts.check_address(self.origin, Purpose::Play, limits)?;
        counts.remove(self.origin, std::mem::replace(&mut lock(&self.purpose), Purpose::Play));
        counts.add(self.origin, Purpose::Play);
        Ok(())
    }
}

impl Drop for Permit {
    fn drop(&mut self) {
        lock(&self.counts).remove(self.origin, *lock(&self.purpose));
    }
}

impl Drop for Relayed {
    fn drop(&mut self) {
        lock(&self.0).relayed -= 1;
    }
}

#[test]
fn a_class_that_loads_the_page_together_leaves_room_for_its_players() {
    let (permits, limits, school) = (Permits::default(), Limits::default(), IpAddr::from([192, 0, 2, 1]));
    let fetch = || permits.take(Purpose::Files, school, &limits);
    let fetching: Vec<Permit> = (0..60 * FETCHES_PER_BROWSER).map(|_| fetch().unwrap()).collect();
    let playing = fetching.iter().filter(|permit| permit.use_for_play(&limits).is_ok()).count();
    assert_eq!(playing, limits.connections_per_address);
    drop(fetching);
    assert!(lock(&permits.0).by_origin.is_empty());
}
