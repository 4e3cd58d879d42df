//! Checking who someone is, and making accounts. Errors are for the player to read.

use std::net::IpAddr;
use std::time::Instant;

use engine::bare_password;
use engine::operations::logins::{AddAccountAsHost, CheckSignUp, SignUp, StorePasswordHash};

use crate::event_loop::calls::{AsHost, StorePassword};
use crate::event_loop::handle::LoopHandle;
use crate::session::client::ConnectionId;
use crate::session::request::Credentials;

/// Logs in or signs up, and returns the exact account id.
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
    let check = handle.call(AsHost(CheckSignUp { name: name.clone(), invitation: invitation.clone() })).await?;
    if !invitation.is_empty() {
        wait_for_turn(handle, address, &check.user).await?;
    }
    check.invitation.inspect_err(|_| count_failure(handle, address, &check.user, ""))?;
    engine::check_password(&password)?;
    address.map_or(Ok(()), |address| handle.throttle().sign_up(address, Instant::now()))?;
    let password_hash = hash(handle, &password).await?;
    let user = handle.call(AsHost(SignUp { name, password_hash, invitation })).await?;
    tracing::info!(user, address = address.map(tracing::field::display), "account made");
    Ok(user)
}

/// Makes an account for the host, whatever the registration.
pub(crate) async fn add(handle: &LoopHandle, name: String, password: &str, manager: bool) -> Result<String, String> {
    let password_hash = hash(handle, password).await?;
    let user = handle.call(AsHost(AddAccountAsHost { name, password_hash, is_manager: manager })).await?;
    tracing::info!(user, manager, "account made by the host");
    Ok(user)
}

/// Returns the exact account id.
pub(crate) async fn set_password(
    handle: &LoopHandle,
    name: String,
    password: &str,
    asker: Option<ConnectionId>,
) -> Result<String, String> {
    let operation = StorePasswordHash { name, password_hash: hash(handle, password).await? };
    let user = handle.call(StorePassword { operation, asker }).await?;
    tracing::info!(user = ?user, "password set");
    Ok(user)
}

async fn hash(handle: &LoopHandle, typed: &str) -> Result<String, String> {
    engine::check_password(typed)?;
    handle.hashers.hash(bare_password(typed).into(), &handle.settings().passwords).await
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
