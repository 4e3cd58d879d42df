//! The sockets that all gateways share: listening, accepting within limits, TLS, and lines of JSON.

pub(crate) mod acme;
pub(crate) mod addresses;
pub(crate) mod gateways;
pub(crate) mod json_lines;
pub(crate) mod listen;
pub(crate) mod permits;
pub(crate) mod tls;
