//! What passes between a gateway's session and the event loop: `Request`s one way, and `Update`s the other.

pub(crate) mod client;
pub(crate) mod loop_connection;
pub(crate) mod request;
pub(crate) mod update;
pub(crate) mod update_queue;
