//! Checking who someone is, and making accounts. Errors are for the player to read.

use std::net::IpAddr;
use std::time::Instant;

use crate::event_loop::handle::{LoopHandle, MISUNDERSTOOD};
use crate::event_loop::query::{Query, Reply};
use crate::session::client::ConnectionId;
use crate::session::request::Credentials;

/// A password means the same however it is given: blanks and one pair of quotes around it are no part of it.
pub(crate) fn bare_password(typed: &str) -> &str {
    let trimmed = typed.trim();
    trimmed.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')).unwrap_or(trimmed)
}

/// Gives the exact account id.
pub(crate) async fn identify(
    handle: &LoopHandle,
    credentials: Credentials,
    address: Option<IpAddr>,
) -> Result<String, String> {
    if credentials.create {
        sign_up(handle, credentials, address).await
    } else {
        authenticate(handle, &credentials.name, &credentials.password, address).await
    }
}

pub(crate) async fn authenticate(
    handle: &LoopHandle,
    name: &str,
    password: &str,
    address: Option<IpAddr>,
) -> Result<String, String> {
    let key = world::bare_id(text::cut(name, 2 * world::NAME_LIMIT));
    wait_for_turn(handle, address, &key).await?;
    let stored = handle.keys(name).await?.and_then(|keys| Some((keys.user, keys.password_hash?)));
    if let Some((user, hash)) = &stored {
        // The first release stored quotes and blanks as they came.
        let mut readings = vec![bare_password(password), password.trim(), password];
        readings.dedup();
        for reading in readings {
            if handle.hashers.verify(reading.into(), hash.clone()).await? {
                address.inspect(|address| handle.throttle().succeeded(*address, &key));
                return Ok(user.clone());
            }
        }
    }
    // A name that is no account may be a password typed in the wrong place.
    count_failure(handle, address, &key, stored.as_ref().map_or("", |(user, _)| user));
    Err("That name and password do not match.".into())
}

async fn sign_up(handle: &LoopHandle, credentials: Credentials, address: Option<IpAddr>) -> Result<String, String> {
    let Credentials { name, password, invitation, .. } = credentials;
    let check = Query::CheckSignUp { name: name.clone(), invitation: invitation.clone() };
    let Reply::SignUp { user, invited } = handle.ask(check).await? else { return Err(MISUNDERSTOOD.into()) };
    if !invitation.is_empty() {
        wait_for_turn(handle, address, &user).await?;
    }
    invited.inspect_err(|_| count_failure(handle, address, &user, ""))?;
    engine::check_password(bare_password(&password))?;
    address.map_or(Ok(()), |address| handle.throttle().sign_up(address, Instant::now()))?;
    let user = user_from(handle, Query::Register { name, hash: hash(handle, &password).await?, invitation }).await?;
    tracing::info!(user, address = address.map(tracing::field::display), "account made");
    Ok(user)
}

/// The host's own way, whatever the registration.
pub(crate) async fn add(handle: &LoopHandle, name: String, password: &str, manager: bool) -> Result<String, String> {
    let user = user_from(handle, Query::AddUser { name, hash: hash(handle, password).await?, manager }).await?;
    tracing::info!(user, manager, "account made by the host");
    Ok(user)
}

/// Gives the exact account id.
pub(crate) async fn set_password(
    handle: &LoopHandle,
    name: String,
    password: &str,
    asker: Option<ConnectionId>,
) -> Result<String, String> {
    let user = user_from(handle, Query::SetPassword { name, hash: hash(handle, password).await?, asker }).await?;
    tracing::info!(user = ?user, "password set");
    Ok(user)
}

async fn hash(handle: &LoopHandle, typed: &str) -> Result<String, String> {
    let password = bare_password(typed);
    engine::check_password(password)?;
    handle.hashers.hash(password.into(), &handle.settings().passwords).await
}

async fn user_from(handle: &LoopHandle, query: Query) -> Result<String, String> {
    let Reply::User(user) = handle.ask(query).await? else { return Err(MISUNDERSTOOD.into()) };
    Ok(user)
}

async fn wait_for_turn(handle: &LoopHandle, address: Option<IpAddr>, key: &str) -> Result<(), String> {
    let delay = address.map(|address| handle.throttle().delay(address, key, Instant::now())).transpose()?;
    if let Some(delay) = delay.filter(|delay| !delay.is_zero()) {
        tokio::time::sleep(delay).await;
    }
    Ok(())
}

fn count_failure(handle: &LoopHandle, address: Option<IpAddr>, key: &str, user: &str) {
    handle.metrics.failed_logins.inc();
    tracing::warn!(user = ?user, address = address.map(tracing::field::display), "login failed");
    address.inspect(|address| handle.throttle().failed(*address, key, Instant::now()));
}
