//! Limits on open connections, in all and from one address.

use std::net::{IpAddr, Ipv6Addr};

use rustc_hash::FxHashMap;

use crate::{Hall, lock};

#[derive(Default)]
pub(crate) struct Seats {
    taken: usize,
    by_origin: FxHashMap<IpAddr, usize>,
}

/// Counts as an open connection until it is dropped.
pub struct Seat {
    hall: Hall,
    origin: IpAddr,
}

/// What counts as one address. An IPv6 subscriber has a whole /64 to choose from.
pub(crate) fn origin(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(address) if !address.is_loopback() => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        other => other,
    }
}

impl Hall {
    /// Take a seat before spending anything on a connection. The error is for the client.
    pub fn admit(&self, address: IpAddr) -> Result<Seat, &'static str> {
        let (limits, origin, mut seats) = (&self.settings().limits, origin(address), lock(self.seats()));
        let from_there = seats.by_origin.get(&origin).copied().unwrap_or(0);
        let refusal = if seats.taken >= limits.connections {
            "The world is full. Please come back later."
        } else if from_there >= limits.connections_per_address && !origin.is_loopback() {
            "There are too many connections from your address."
        } else {
            seats.taken += 1;
            seats.by_origin.insert(origin, from_there + 1);
            return Ok(Seat { hall: self.clone(), origin });
        };
        self.metrics().refused_connections.add(1);
        Err(refusal)
    }
}

impl Drop for Seat {
    fn drop(&mut self) {
        let mut seats = lock(self.hall.seats());
        seats.taken -= 1;
        if let Some(others @ 1..) = seats.by_origin.remove(&self.origin).map(|count| count - 1) {
            seats.by_origin.insert(self.origin, others);
        }
    }
}
