//! Checking who someone is, and making accounts. Errors are for the player to read.

use std::net::IpAddr;
use std::time::Instant;

use engine::bare_password;
use engine::operations::logins::{AddAccountAsHost, CheckSignUp, ForgetMadePassword, SignUp, StorePasswordHash};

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
    // Several spellings can lead to one account, and they share its count of failures.
    let account = handle.keys(name).await?.map(|keys| keys.user);
    let key = world::bare_id(text::cut(account.as_deref().unwrap_or(name), 2 * world::NAME_LIMIT));
    wait_for_turn(handle, address, &key).await?;
    // The password may have been changed during the wait.
    let keys = match &account {
        Some(user) => handle.keys(user).await?,
        None => None,
    };
    let has_made_password = keys.as_ref().is_some_and(|keys| keys.has_made_password);
    let stored = keys.and_then(|keys| Some((keys.user, keys.password_hash?)));
    if let Some((user, hash)) = &stored {
        // The first release stored quotes and blanks as they came.
        let mut readings = vec![bare_password(password), password.trim(), password];
        readings.dedup();
        for reading in readings {
            if handle.hashers.verify(reading.into(), hash.clone()).await? {
                address.inspect(|address| handle.throttle().succeeded(*address, &key, Instant::now()));
                if has_made_password {
                    // A world that cannot be saved still lets the pupil in.
                    _ = handle.call(AsHost(ForgetMadePassword { user: user.clone() })).await;
                }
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
    address.inspect(|address| handle.throttle().forgive(*address, &check.user, Instant::now()));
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

pub(crate) async fn hash(handle: &LoopHandle, typed: &str) -> Result<String, String> {
    engine::check_password(typed)?;
    handle.hashers.hash(bare_password(typed).into(), &handle.settings().passwords).await
}

async fn wait_for_turn(handle: &LoopHandle, address: Option<IpAddr>, key: &str) -> Result<(), String> {
    let delay = address.map(|address| handle.throttle().delay(address, key, Instant::now())).transpose();
    let delay = delay.inspect_err(|_| {
        tracing::warn!(address = address.map(tracing::field::display), "login refused, after too many that failed");
    })?;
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
