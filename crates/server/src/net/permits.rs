//! Limits on open connections: in all, from one address, and by the files that the process may open.

use std::net::{IpAddr, Ipv6Addr};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use rustc_hash::FxHashMap;

use crate::lock;
use crate::settings::Limits;

/// This many open files are left for the world, its backups, the log, the listeners and the host's commands.
const SPARE_FILES: u64 = 40;
const WARNING_INTERVAL: Duration = Duration::from_secs(60);
pub(crate) const FULL: &str = "The world is full. Please come back later.";

#[derive(Default)]
struct Counts {
    taken: usize,
    relayed: usize,
    by_origin: FxHashMap<IpAddr, usize>,
    /// How many connections the limit on open files has room for, if that is known.
    room: Option<usize>,
    warned_at: Option<Instant>,
}

#[derive(Default)]
pub(crate) struct Permits(Arc<Mutex<Counts>>);

/// A permit counts as an open connection until it is dropped.
pub(crate) struct Permit {
    counts: Arc<Mutex<Counts>>,
    origin: IpAddr,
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
    pub fn take(&self, address: IpAddr, limits: &Limits) -> Result<Permit, &'static str> {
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
        if counts.by_origin.get(&origin).unwrap_or(&0) >= &limits.connections_per_address && !origin.is_loopback() {
            return Err("There are too many connections from your address.");
        }
        drop(counts);
        Ok(self.grant(address))
    }

    /// Returns a permit regardless of the limits, for a connection that was let in before an upgrade.
    pub fn grant(&self, address: IpAddr) -> Permit {
        let (origin, mut counts) = (origin(address), lock(&self.0));
        counts.taken += 1;
        *counts.by_origin.entry(origin).or_default() += 1;
        Permit { counts: self.0.clone(), origin }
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

impl Drop for Permit {
    fn drop(&mut self) {
        let mut counts = lock(&self.counts);
        counts.taken -= 1;
        if let Some(others @ 1..) = counts.by_origin.remove(&self.origin).map(|count| count - 1) {
            counts.by_origin.insert(self.origin, others);
        }
    }
}

impl Drop for Relayed {
    fn drop(&mut self) {
        lock(&self.0).relayed -= 1;
    }
}
