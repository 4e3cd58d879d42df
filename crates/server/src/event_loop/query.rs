//! What the event loop is asked on behalf of no connection, and its replies.

use engine::Observation;
use text::Table;
use world::{AreaBundle, AreaSnapshot, PersonId};

use crate::event_loop::errand::{Caller, Errand};
use crate::session::client::ConnectionId;

pub(crate) enum Query {
    Status,
    Keys {
        name: String,
    },
    CheckSignUp {
        name: String,
        invitation: String,
    },
    Who,
    Users,
    Observe {
        player: PersonId,
        text: String,
    },
    Register {
        name: String,
        hash: String,
        invitation: String,
    },
    AddUser {
        name: String,
        hash: String,
        manager: bool,
    },
    /// Ends the account's login, and any connection to it but the one that asks.
    SetPassword {
        name: String,
        hash: String,
        asker: Option<ConnectionId>,
    },
    NewClaimCode,
    PushArea {
        user: String,
        bundle: Box<AreaBundle>,
        terms: engine::PushTerms,
    },
    Errand(Caller, Errand),
    /// Stores even the changes that may trail.
    Flush,
}

impl Query {
    /// The reply to such a query waits for no commit, since nobody will be told that something was kept.
    pub fn only_reads(&self) -> bool {
        match self {
            Query::Status | Query::Keys { .. } | Query::CheckSignUp { .. } | Query::Observe { .. } => true,
            Query::Errand(_, errand) => errand.only_reads(),
            _ => false,
        }
    }
}

pub enum Reply {
    Done,
    Status(Status),
    Keys(Option<Keys>),
    /// The id that the account would have, and whether the invitation lets it in.
    SignUp {
        user: String,
        invited: Result<(), String>,
    },
    /// An exact account id.
    User(String),
    Table(Table),
    Observation(Observation),
    ClaimCode(Option<String>),
    Pushed(engine::Pushed),
    Snapshots(Vec<AreaSnapshot>),
}

pub struct Status {
    pub is_read_only: bool,
    pub needs_invitation: bool,
}

/// What opens an account.
pub struct Keys {
    pub user: String,
    pub password_hash: Option<String>,
    pub ssh_keys: Vec<String>,
}

/// The error is for a player or the host to read.
pub type Answer = Result<Reply, String>;
