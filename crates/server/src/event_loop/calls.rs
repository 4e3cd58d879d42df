//! How another task gets something done by the event loop: it sends a typed [`Call`], and gets that call's own output.
//!
//! Nearly every call is an operation of the engine, wrapped in [`AsHost`] or [`AsApiCaller`]. The few others need the
//! loop's own state.

use std::net::IpAddr;

use engine::operations::logins::StorePasswordHash;
use engine::{Access, Nobody, Observation, Operation};
use tokio::sync::oneshot;
use world::{PersonId, Registration};

use super::EventLoop;
use super::state::Phase;
use crate::session::client::ConnectionId;
use crate::storage::journal::Delivery;

pub(crate) trait Call: Send + 'static {
    type Output: Send;

    /// The reply to a call that only reads waits for no commit, since nobody will be told that something was kept.
    const ONLY_READS: bool;

    /// The error is for a player or the host to read.
    fn run(self, events: &mut EventLoop) -> Result<Self::Output, String>;
}

/// A call together with the channel for its reply. This trait hides their types, so that they fit in an `Event`.
pub(crate) trait PendingCall: Send {
    fn only_reads(&self) -> bool;
    fn run(self: Box<Self>, events: &mut EventLoop) -> HeldReply;
    fn refuse(self: Box<Self>, reason: &str);
}

/// A reply that waits for a commit. It is sent by calling it with the outcome of that commit.
pub(crate) type HeldReply = Box<dyn FnOnce(Result<(), String>) + Send>;

impl<C: Call> PendingCall for (C, oneshot::Sender<Result<C::Output, String>>) {
    fn only_reads(&self) -> bool {
        C::ONLY_READS
    }

    fn run(self: Box<Self>, events: &mut EventLoop) -> HeldReply {
        let (call, reply) = *self;
        let output = call.run(events);
        Box::new(|stored| _ = reply.send(stored.and(output)))
    }

    fn refuse(self: Box<Self>, reason: &str) {
        _ = self.1.send(Err(reason.into()));
    }
}

impl EventLoop {
    pub(super) fn answer_call(&mut self, call: Box<dyn PendingCall>) {
        if call.only_reads() {
            call.run(self)(Ok(()));
        } else if matches!(self.phase, Phase::HandedOver) {
            call.refuse("The server was upgraded just then, so nothing was done. Please try again.");
        } else {
            let reply = call.run(self);
            self.collect();
            self.connections.outgoing().push(Delivery::Reply(reply));
        }
    }
}

/// An operation that is run on the host's own authority.
pub(crate) struct AsHost<O>(pub O);

impl<O: Operation<Nobody, Output: Send> + Send + 'static> Call for AsHost<O> {
    type Output = O::Output;
    const ONLY_READS: bool = matches!(O::ACCESS, Access::Read);

    fn run(self, events: &mut EventLoop) -> Result<O::Output, String> {
        events.engine.perform_as_host(self.0)
    }
}

/// Someone who sends a request over HTTP.
#[derive(Clone)]
pub(crate) struct ApiCaller {
    pub credential: ApiCredential,
    pub address: IpAddr,
}

#[derive(Clone)]
pub(crate) enum ApiCredential {
    /// A token from `@token`, which is good only for areas.
    Token(String),
    /// The page's own login.
    Login { token: String, cookie: String },
}

/// An operation that is run for an HTTP caller. The caller is checked afresh each time, so a ban or a withdrawn token
/// takes effect at once.
pub(crate) struct AsApiCaller<O>(pub ApiCaller, pub O);

impl<O: Operation<Output: Send> + Send + 'static> Call for AsApiCaller<O> {
    type Output = O::Output;
    const ONLY_READS: bool = matches!(O::ACCESS, Access::Read);

    fn run(self, events: &mut EventLoop) -> Result<O::Output, String> {
        let AsApiCaller(ApiCaller { credential, address }, operation) = self;
        let user = match &credential {
            ApiCredential::Token(token) => (events.engine.token_owner(token))
                .ok_or("That token is wrong, or has been withdrawn. Make one in the game, with @token new NAME."),
            ApiCredential::Login { token, cookie } => {
                events.engine.login_owner(token, cookie).ok_or("Your login has ended.")
            }
        }?
        .to_string();
        events.engine.address_ban(address).map_or(Ok(()), Err)?;
        events.engine.perform_remotely(&user, operation)
    }
}

pub(crate) struct GetStatus;

pub(crate) struct Status {
    pub is_read_only: bool,
    pub needs_invitation: bool,
}

impl Call for GetStatus {
    type Output = Status;
    const ONLY_READS: bool = true;

    fn run(self, EventLoop { engine, .. }: &mut EventLoop) -> Result<Status, String> {
        Ok(Status {
            is_read_only: engine.is_read_only(),
            needs_invitation: engine.registration() != Registration::Open,
        })
    }
}

/// Adds a player's room, belongings and experience to the text that they have seen, for `play --json`.
pub(crate) struct Observe {
    pub player: PersonId,
    pub text: String,
}

impl Call for Observe {
    type Output = Observation;
    const ONLY_READS: bool = true;

    fn run(self, events: &mut EventLoop) -> Result<Observation, String> {
        Ok(Observation::of(&events.engine, self.player, self.text))
    }
}

/// Stores a new password, and ends any connection to its account but the one that asks. The output is the exact id.
pub(crate) struct StorePassword {
    pub operation: StorePasswordHash,
    pub asker: Option<ConnectionId>,
}

impl Call for StorePassword {
    type Output = String;
    const ONLY_READS: bool = false;

    fn run(self, events: &mut EventLoop) -> Result<String, String> {
        let user = events.engine.perform_as_host(self.operation)?;
        events.password_changed(&user, self.asker);
        Ok(user)
    }
}

/// The output is None if the world has a manager already.
pub(crate) struct NewClaimCode;

impl Call for NewClaimCode {
    type Output = Option<String>;
    const ONLY_READS: bool = false;

    fn run(self, events: &mut EventLoop) -> Result<Option<String>, String> {
        Ok(events.engine.new_claim_code())
    }
}

pub(crate) struct SetWebAddress(pub String);

impl Call for SetWebAddress {
    type Output = ();
    const ONLY_READS: bool = true;

    fn run(self, events: &mut EventLoop) -> Result<(), String> {
        events.engine.set_web_address(self.0);
        Ok(())
    }
}

/// Stores every change now, even those that are usually written later.
pub(crate) struct Flush;

impl Call for Flush {
    type Output = ();
    const ONLY_READS: bool = false;

    fn run(self, events: &mut EventLoop) -> Result<(), String> {
        events.journal.make_urgent();
        Ok(())
    }
}
