//! All that can wake the event loop.

use std::sync::Arc;

use engine::Computed;
use store::LiveStore;
use tokio::sync::oneshot;
use world::{Change, PersonId};

use crate::event_loop::calls::PendingCall;
use crate::games::catalogue::Catalogue;
use crate::games::running::Played;
use crate::session::client::{Client, ConnectionId};
use crate::session::request::{Control, Request};
use crate::session::update_queue::UpdateQueue;
use crate::upgrade::saved::SavedLoop;

/// The result of a write. Its error holds the changes that were not stored.
pub(crate) type Written = Result<(), Vec<Change>>;

pub(crate) enum Event {
    Connect(ConnectionId, Arc<UpdateQueue>, Box<Client>),
    Request(ConnectionId, Request),
    Control(ConnectionId, Control),
    Disconnect(ConnectionId),
    Call(Box<dyn PendingCall>),
    /// The writer has finished a commit or a probe.
    Written(Written),
    JobDone(Box<Job>),
    /// The settings have been replaced.
    Reloaded(Arc<Catalogue>),
    /// Stops play, stores everything, gives up the world file, and replies with what a successor needs.
    Pause(oneshot::Sender<Result<SavedLoop, String>>),
    /// Carries on after a pause.
    Resume(Box<LiveStore>),
    /// After a pause, sends every session to the successor.
    HandOver,
    /// After the handover, returns a connection's waiting requests and forgets it.
    TakeRequests(ConnectionId, oneshot::Sender<Vec<Request>>),
    /// Ends every connection as a lost one.
    CloseAll,
    Exit,
}

/// The reply to an ask, which is held back until a password has been stored.
pub(crate) struct PendingReply {
    pub tag: u64,
    pub value: serde_json::Value,
}

/// The result of work that was done off the loop.
pub(crate) enum Job {
    /// A login has been checked. The result is the exact account id.
    Login(ConnectionId, Result<String, String>),
    /// `reply` is given if the change was asked for by a `Request::Ask`, and not by a typed command.
    PasswordChange { id: ConnectionId, reply: Option<PendingReply>, user: Result<String, String> },
    /// Long work has ended. There are no results if it panicked.
    Computed(ConnectionId, Option<Vec<Computed>>),
    /// A game has taken its input. `played` is None if it panicked, and `game` tells it from one that the player opened
    /// later.
    Door { player: PersonId, game: u64, played: Option<Played> },
}
