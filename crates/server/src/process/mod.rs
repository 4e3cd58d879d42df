//! The server as a process: its start and stop, threads, signals, log and metrics.

pub(crate) mod logs;
pub(crate) mod metrics;
pub(crate) mod runtime;
pub(crate) mod serve;
pub(crate) mod server;
