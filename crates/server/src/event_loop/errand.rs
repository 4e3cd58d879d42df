//! What the event loop does for someone who asks over HTTP, and need not be in the world.

use std::net::IpAddr;

use engine::PushTerms;
use world::AreaBundle;

#[derive(Clone)]
pub(crate) struct Caller {
    pub pass: Pass,
    pub address: IpAddr,
}

#[derive(Clone)]
pub(crate) enum Pass {
    /// From `@token`. It is good only for areas.
    Token(String),
    /// The page's own.
    Login { token: String, cookie: String },
}

pub(crate) enum Errand {
    Identify,
    ListAreas,
    CutOut(String),
    /// Without a name, the caller's own.
    CutOutAllOf(Option<String>),
    Push(Box<AreaBundle>, PushTerms),
    /// Only for a manager's page. It lists the doors, and audits the deed if there is one.
    Manage(Option<String>),
}

impl Errand {
    pub fn only_reads(&self) -> bool {
        !matches!(self, Errand::Push(..) | Errand::Manage(Some(_)))
    }
}
