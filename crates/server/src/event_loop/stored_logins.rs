//! The login that a browser resumes with its token. An account has one, and it ends with any other way in.

use engine::{Engine, tokens};
use world::Login;

use super::state::Connections;
use crate::session::client::{Client, ConnectionId};
use crate::session::update::Update;

/// A login lasts this long from the last time that it was used.
const LIFETIME_SECONDS: i64 = 30 * 86_400;

/// Replaces the account's login with one for this connection, or with none if its client has no use for one.
pub(super) fn start(
    engine: &mut Engine,
    connections: &mut Connections,
    id: ConnectionId,
    user: &str,
    resumed: Option<String>,
) {
    let cookie = connections.get(id).and_then(|connection| connection.client.cookie.as_deref());
    let token = cookie.and_then(|_| resumed.or_else(|| tokens::new_login_token(user)));
    let Some((cookie, token)) = cookie.zip(token) else { return end(engine, user) };
    let (hash, browser) = (tokens::login_hash(&token, cookie), browser_with(cookie));
    store(engine, user, Some(Login { hash, browser, expires: engine.now() / 1000 + LIFETIME_SECONDS }));
    connections.send(id, Update::Token(token));
}

/// Notes the browser of a login that has come through an upgrade, since an earlier release did not store that.
pub(super) fn note_browser(engine: &mut Engine, user: &str, client: &Client) {
    let login = engine.account(user).and_then(|account| account.login.clone());
    if let Some((login, cookie)) = login.zip(client.cookie.as_deref()) {
        store(engine, user, Some(Login { browser: browser_with(cookie), ..login }));
    }
}

fn browser_with(cookie: &str) -> Option<String> {
    (!cookie.is_empty()).then(|| tokens::api_hash(cookie))
}

pub(super) fn end(engine: &mut Engine, user: &str) {
    store(engine, user, None);
}

/// Returns the exact account id, if the token is good for this client.
pub(super) fn owner(engine: &Engine, client: &Client, token: &str) -> Option<String> {
    engine.login_owner(token, client.cookie.as_ref()?).map(String::from)
}

fn store(engine: &mut Engine, user: &str, login: Option<Login>) {
    if engine.account(user).is_some_and(|account| account.login != login) {
        // In a world that cannot be saved, the login lasts only as long as its session.
        _ = engine.set_login(user, login);
    }
}
