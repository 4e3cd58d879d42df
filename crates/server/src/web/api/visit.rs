//! One request: who makes it, and its share of the server.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use axum::body::{Body, Bytes};
use axum::extract::FromRequestParts;
use axum::http::request::Parts;
use axum::http::{HeaderMap, StatusCode, header};
use percent_encoding::percent_decode;
use tokio::sync::{OwnedMutexGuard, Semaphore};
use world::AreaSnapshot;

use super::{Outcome, Refusal};
use crate::event_loop::errand::{Caller, Errand, Pass};
use crate::event_loop::handle::MISUNDERSTOOD;
use crate::event_loop::query::{Query, Reply};
use crate::lock;
use crate::web::peer::{self, Peer};
use crate::web::{Site, pages};

const THREADS: usize = 2;
const LONGEST_REST: Duration = Duration::from_secs(3);
/// The page's own header, which leaves `Authorization` to a proxy that asks for a password.
const LOGIN: &str = "greathall-login";

pub(in crate::web) struct Workers {
    threads: Arc<Semaphore>,
    /// An account has one request under way at a time.
    queues: Mutex<HashMap<String, Arc<tokio::sync::Mutex<()>>>>,
}

impl Default for Workers {
    fn default() -> Workers {
        Workers { threads: Arc::new(Semaphore::new(THREADS)), queues: Mutex::default() }
    }
}

/// An account's place at the front of its queue. Its next request waits as long again, so that no loop fills the server.
struct Turn {
    place: Option<OwnedMutexGuard<()>>,
    began: Mutex<Instant>,
    runtime: tokio::runtime::Handle,
}

impl Drop for Turn {
    fn drop(&mut self) {
        let (place, rest) = (self.place.take(), lock(&self.began).elapsed().min(LONGEST_REST));
        self.runtime.spawn(async move {
            tokio::time::sleep(rest).await;
            drop(place);
        });
    }
}

pub(super) struct Visit {
    pub site: Site,
    /// The exact account id.
    pub user: String,
    caller: Caller,
    turn: Arc<Turn>,
}

fn pass(headers: &HeaderMap) -> Option<Pass> {
    if let Some(login) = headers.get(LOGIN) {
        let token = percent_decode(login.as_bytes()).decode_utf8().ok()?.into();
        return Some(Pass::Login { token, cookie: pages::cookie(headers).unwrap_or_default().into() });
    }
    let (scheme, token) = headers.get(header::AUTHORIZATION)?.to_str().ok()?.split_once(' ')?;
    scheme.eq_ignore_ascii_case("bearer").then(|| Pass::Token(token.trim().into()))
}

impl FromRequestParts<Site> for Visit {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, site: &Site) -> Outcome<Visit> {
        let forbidden = |why: String| Refusal(StatusCode::FORBIDDEN, why);
        let peer = parts.extensions.get::<Peer>().ok_or(MISUNDERSTOOD)?;
        let address = peer::client_address(&site.handle.settings(), peer.address, &parts.headers);
        let pass = pass(&parts.headers).ok_or_else(|| forbidden("This needs a token from @token.".into()))?;
        let caller = Caller { pass, address };
        let identified = site.handle.ask(Query::Errand(caller.clone(), Errand::Identify)).await;
        let Reply::User(user) = identified.map_err(forbidden)? else { return Err(MISUNDERSTOOD.into()) };
        let queue = lock(&site.workers.queues).entry(user.clone()).or_default().clone();
        let place = Some(queue.lock_owned().await);
        let turn = Turn { place, began: Mutex::new(Instant::now()), runtime: tokio::runtime::Handle::current() };
        Ok(Visit { site: site.clone(), user, caller, turn: Arc::new(turn) })
    }
}

impl Visit {
    pub async fn ask(&self, errand: Errand) -> Outcome<Reply> {
        Ok(self.site.handle.ask(Query::Errand(self.caller.clone(), errand)).await?)
    }

    pub async fn snapshots(&self, errand: Errand) -> Outcome<Vec<AreaSnapshot>> {
        let Reply::Snapshots(snapshots) = self.ask(errand).await? else { return Err(MISUNDERSTOOD.into()) };
        Ok(snapshots)
    }

    pub async fn snapshot(&self, area: &str) -> Outcome<AreaSnapshot> {
        Ok(self.snapshots(Errand::CutOut(text::cut(area, 80).into())).await?.pop().ok_or(MISUNDERSTOOD)?)
    }

    /// `most_bytes` is a whole number of MiB.
    pub async fn receive(&self, body: Body, most_bytes: u64) -> Outcome<Bytes> {
        let received = axum::body::to_bytes(body, usize::try_from(most_bytes)?).await;
        // A slow line costs the server nothing.
        *lock(&self.turn.began) = Instant::now();
        let too_large = format!("That is larger than the limit of {} MiB, or did not arrive whole.", most_bytes >> 20);
        received.map_err(|_| Refusal(StatusCode::PAYLOAD_TOO_LARGE, too_large))
    }

    /// Off the engine's thread. The work keeps its thread and its turn even if the client has gone.
    pub async fn work<T: Send + 'static>(&self, work: impl FnOnce() -> Outcome<T> + Send + 'static) -> Outcome<T> {
        let held = (self.site.workers.threads.clone().acquire_owned().await?, self.turn.clone());
        let done = tokio::task::spawn_blocking(move || {
            let _held = held;
            work()
        });
        done.await.map_err(|_| Refusal(StatusCode::INTERNAL_SERVER_ERROR, MISUNDERSTOOD.into()))?
    }
}
