//! Figures about a running server, in Prometheus's terms.

use std::sync::atomic::AtomicU64;

use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::registry::{Metric, Registry};

use crate::session::client::Gateway;

pub(crate) struct Metrics {
    pub registry: Registry,
    pub players: Gauge,
    pub open_doors: Gauge,
    pub read_only: Gauge,
    pub started_at: Gauge,
    pub backed_up_at: Gauge,
    connections: [Gauge; Gateway::ALL.len()],
    pub commands: Counter,
    pub slow_steps: Counter,
    pub panics: Counter,
    pub logins: Counter,
    pub failed_logins: Counter,
    pub refused_connections: Counter,
    pub dropped_messages: Counter,
    pub commits: Counter,
    pub failed_commits: Counter,
    pub commit_seconds: Counter<f64, AtomicU64>,
    pub failed_backups: Counter,
}

/// Registers a metric. A counter's name gets `_total` added.
fn add<M: Metric + Clone + Default>(registry: &mut Registry, name: &str, help: &str) -> M {
    let metric = M::default();
    registry.register(name, help, metric.clone());
    metric
}

impl Default for Metrics {
    fn default() -> Metrics {
        let mut registry = Registry::with_prefix("greathall");
        let all = &mut registry;
        let open: Family<[(&str, &str); 1], Gauge> = add(all, "connections", "Open connections");
        Metrics {
            connections: Gateway::ALL.map(|gateway| open.get_or_create(&[("gateway", gateway.name())]).clone()),
            players: add(all, "players", "Players who are connected"),
            open_doors: add(all, "open_doors", "Games being played through doors"),
            read_only: add(all, "read_only", "1 while the world cannot be saved"),
            started_at: add(all, "start_time_seconds", "When the server started or was last upgraded"),
            backed_up_at: add(all, "last_backup_time_seconds", "When the last scheduled backup was made, or 0"),
            commands: add(all, "commands", "Lines from players"),
            slow_steps: add(all, "slow_steps", "Commands and timers that held the world for over 50 ms"),
            panics: add(all, "panics", "Commands that broke down and were rolled back"),
            logins: add(all, "logins", "Logins"),
            failed_logins: add(all, "failed_logins", "Wrong passwords and invitations"),
            refused_connections: add(all, "refused_connections", "Connections past a limit"),
            dropped_messages: add(all, "dropped_messages", "Messages that a slow reader missed"),
            commits: add(all, "commits", "Writes to the world file"),
            failed_commits: add(all, "failed_commits", "Writes to the world file that failed"),
            commit_seconds: add(all, "commit_seconds", "Time spent writing the world file"),
            failed_backups: add(all, "failed_backups", "Scheduled backups that failed"),
            registry,
        }
    }
}

impl Metrics {
    /// Returns the gauge of a gateway's open connections.
    pub fn connections(&self, gateway: Gateway) -> &Gauge {
        &self.connections[gateway as usize]
    }

    pub fn has_connections(&self) -> bool {
        self.connections.iter().any(|open| open.get() > 0)
    }
}
