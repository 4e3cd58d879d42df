//! Figures about a running server.

use std::sync::atomic::{AtomicU64, Ordering};

use crate::Gateway;

#[derive(Debug, Default)]
pub struct Counter(AtomicU64);

impl Counter {
    pub fn get(&self) -> u64 {
        self.0.load(Ordering::Relaxed)
    }

    pub fn add(&self, amount: u64) {
        self.0.fetch_add(amount, Ordering::Relaxed);
    }

    pub fn subtract(&self, amount: u64) {
        self.0.fetch_sub(amount, Ordering::Relaxed);
    }

    pub fn set(&self, value: u64) {
        self.0.store(value, Ordering::Relaxed);
    }
}

#[derive(Debug, Default)]
pub struct Metrics {
    /// In seconds since 1970.
    pub started_at: Counter,
    /// When the last scheduled backup was made, in seconds since 1970; 0 for never.
    pub backed_up_at: Counter,
    /// 1 while the world cannot be saved.
    pub read_only: Counter,
    pub players: Counter,
    pub open_doors: Counter,
    open_connections: [Counter; Gateway::ALL.len()],

    // The rest only rise.
    pub commands: Counter,
    pub logins: Counter,
    pub failed_logins: Counter,
    pub refused_connections: Counter,
    pub dropped_messages: Counter,
    pub commits: Counter,
    pub failed_commits: Counter,
    pub commit_microseconds: Counter,
    pub failed_backups: Counter,
}

impl Metrics {
    /// How many are open now.
    pub fn connections(&self, gateway: Gateway) -> &Counter {
        &self.open_connections[gateway as usize]
    }
}
