//! One request: who makes it, and its share of the server.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use axum::body::{Body, Bytes, HttpBody};
use axum::extract::FromRequestParts;
use axum::http::request::Parts;
use axum::http::{HeaderMap, StatusCode, header};
use engine::Operation;
use engine::operations::accounts::WhoAmI;
use percent_encoding::percent_decode;
use tokio::sync::{OwnedMutexGuard, OwnedSemaphorePermit, Semaphore};

use super::{Outcome, Refusal};
use crate::event_loop::calls::{ApiCaller, ApiCredential, AsApiCaller};
use crate::event_loop::handle::INTERNAL_ERROR;
use crate::lock;
use crate::web::Site;
use crate::web::cookies::Cookies;
use crate::web::peer::Peer;

const THREADS: usize = 2;
/// Large bodies may fill this many MiB of memory together, and any more wait their turn. A small one never waits.
const MIB_FOR_BODIES: usize = 512;
const SMALL_BODY: u64 = 4 << 20;
const LONGEST_DELAY: Duration = Duration::from_secs(3);
/// The page's own header, which leaves `Authorization` to a proxy that asks for a password.
const LOGIN: &str = "greathall-login";

pub(in crate::web) struct Workers {
    threads: Arc<Semaphore>,
    memory: Arc<Semaphore>,
    /// An account has one request under way at a time.
    queues: Mutex<HashMap<String, Arc<tokio::sync::Mutex<()>>>>,
}

impl Default for Workers {
    fn default() -> Workers {
        let [threads, memory] = [THREADS, MIB_FOR_BODIES].map(|permits| Arc::new(Semaphore::new(permits)));
        Workers { threads, memory, queues: Mutex::default() }
    }
}

/// An account's place at the front of its queue. After a request that took 2 s, the account's next one waits 2 s, so
/// that a script in a loop cannot fill the server.
struct QueueSlot {
    guard: Option<OwnedMutexGuard<()>>,
    began: Mutex<Instant>,
    /// This is the request's share of the memory for bodies.
    memory: Mutex<Option<OwnedSemaphorePermit>>,
    runtime: tokio::runtime::Handle,
}

impl Drop for QueueSlot {
    fn drop(&mut self) {
        let (guard, delay) = (self.guard.take(), lock(&self.began).elapsed().min(LONGEST_DELAY));
        self.runtime.spawn(async move {
            tokio::time::sleep(delay).await;
            drop(guard);
        });
    }
}

pub(super) struct ApiRequest {
    pub site: Site,
    /// The exact account id.
    pub user: String,
    caller: ApiCaller,
    slot: Arc<QueueSlot>,
}

fn credential(headers: &HeaderMap) -> Option<ApiCredential> {
    if let Some(login) = headers.get(LOGIN) {
        let token = percent_decode(login.as_bytes()).decode_utf8().ok()?.into();
        return Some(ApiCredential::Login { token, cookie: Cookies::of(headers).login.unwrap_or_default() });
    }
    let (scheme, token) = headers.get(header::AUTHORIZATION)?.to_str().ok()?.split_once(' ')?;
    scheme.eq_ignore_ascii_case("bearer").then(|| ApiCredential::Token(token.trim().into()))
}

impl FromRequestParts<Site> for ApiRequest {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, site: &Site) -> Outcome<ApiRequest> {
        let forbidden = |why: String| Refusal(StatusCode::FORBIDDEN, why);
        let peer = parts.extensions.get::<Peer>().ok_or(INTERNAL_ERROR)?;
        let address = peer.route(&site.handle.settings(), &parts.headers).address;
        let credential =
            credential(&parts.headers).ok_or_else(|| forbidden("This needs a token from @token.".into()))?;
        let caller = ApiCaller { credential, address };
        let user = site.handle.call(AsApiCaller(caller.clone(), WhoAmI)).await.map_err(forbidden)?;
        let queue = lock(&site.workers.queues).entry(user.clone()).or_default().clone();
        let guard = Some(queue.lock_owned().await);
        let slot = QueueSlot {
            guard,
            began: Mutex::new(Instant::now()),
            memory: Mutex::default(),
            runtime: tokio::runtime::Handle::current(),
        };
        Ok(ApiRequest { site: site.clone(), user, caller, slot: Arc::new(slot) })
    }
}

impl ApiRequest {
    pub async fn perform<O: Operation<Output: Send> + Send + 'static>(&self, operation: O) -> Outcome<O::Output> {
        Ok(self.site.handle.call(AsApiCaller(self.caller.clone(), operation)).await?)
    }

    /// As [`ApiRequest::perform`], for what only the host's page may do.
    pub async fn perform_for_page<O>(&self, operation: O) -> Outcome<O::Output>
    where
        O: Operation<Output: Send> + Send + 'static,
    {
        match self.caller.credential {
            ApiCredential::Token(_) => Err("A token is good only for areas.".into()),
            ApiCredential::Login { .. } => self.perform(operation).await,
        }
    }

    /// `most_bytes` is a whole number of MiB.
    pub async fn receive(&self, body: Body, most_bytes: u64) -> Outcome<Bytes> {
        let expected = body.size_hint().upper().unwrap_or(most_bytes).min(most_bytes);
        if expected > SMALL_BODY {
            let share = self.site.workers.memory.clone().acquire_many_owned(expected.div_ceil(1 << 20) as u32).await?;
            *lock(&self.slot.memory) = Some(share);
        }
        let received = axum::body::to_bytes(body, usize::try_from(most_bytes)?).await;
        // A slow line costs the server nothing.
        *lock(&self.slot.began) = Instant::now();
        let too_large = format!("That is larger than the limit of {} MiB, or did not arrive whole.", most_bytes >> 20);
        received.map_err(|_| Refusal(StatusCode::PAYLOAD_TOO_LARGE, too_large))
    }

    /// Does work off the engine's thread. The work keeps its thread and its slot even if the client has gone.
    pub async fn work<T: Send + 'static>(&self, work: impl FnOnce() -> Outcome<T> + Send + 'static) -> Outcome<T> {
        let held = (self.site.workers.threads.clone().acquire_owned().await?, self.slot.clone());
        let done = tokio::task::spawn_blocking(move || {
            let _held = held;
            work()
        });
        done.await.map_err(|_| Refusal(StatusCode::INTERNAL_SERVER_ERROR, INTERNAL_ERROR.into()))?
    }
}
