//! The login that a browser resumes with its token. An account has one, and it ends with any other way in.

use world::Login;

use super::EventLoop;
use crate::login::tokens;
use crate::session::client::ConnectionId;
use crate::session::request::Identity;
use crate::session::update::Update;

/// From the last time that it was used.
const LIFETIME_SECONDS: i64 = 30 * 86_400;
const ENDED: &str = "Your visit has ended. Log in to carry on.";

impl EventLoop {
    /// Replaces the account's login with one for this connection, or with none if its client has no use for one.
    pub(super) fn start_login(&mut self, id: ConnectionId, user: &str, resumed: Option<String>) {
        let cookie = self.connections.get(&id).and_then(|connection| connection.client.cookie.clone());
        let Some((cookie, token)) =
            cookie.and_then(|cookie| Some((cookie, resumed.or_else(|| tokens::new_token(user))?)))
        else {
            return self.end_login(user);
        };
        self.store_login(user, Some(tokens::hash(&token, &cookie)));
        self.send(id, Update::Token(token));
    }

    pub(super) fn end_login(&mut self, user: &str) {
        self.store_login(user, None);
    }

    fn store_login(&mut self, user: &str, hash: Option<String>) {
        let login = hash.map(|hash| Login { hash, expires: self.engine.now() / 1000 + LIFETIME_SECONDS });
        if self.engine.account(user).is_some_and(|account| account.login != login) {
            // In a world that cannot be saved, the login lasts only as long as its session.
            _ = self.engine.set_login(user, login);
        }
    }

    /// The exact account id, if the token is good for this connection.
    fn token_owner(&self, id: ConnectionId, token: &str) -> Option<String> {
        self.login_owner(token, self.connections.get(&id)?.client.cookie.as_ref()?)
    }

    pub(super) fn login_owner(&self, token: &str, cookie: &str) -> Option<String> {
        let account = self.engine.account(tokens::user_of(token)?)?;
        let login = account.login.as_ref().filter(|login| login.expires > self.engine.now() / 1000)?;
        (login.hash == tokens::hash(token, cookie)).then(|| account.user.clone())
    }

    pub(super) fn resume_login(&mut self, id: ConnectionId, token: String, was_at_secret_prompt: bool) {
        match self
            .token_owner(id, &token)
            .map(|user| self.enter(id, Identity::of(&user), Some(token), was_at_secret_prompt))
        {
            Some(Ok(())) => {}
            Some(Err(reason)) => self.close(id, &reason),
            None => self.close(id, ENDED),
        }
    }

    /// A good token shows that nobody has come in by another way since, so it cannot log out another device.
    pub(super) fn end_login_by_token(&mut self, id: ConnectionId, token: &str) {
        let Some(user) = self.token_owner(id, token) else { return };
        self.end_login(&user);
        if let Some(player) = self.engine.world().character(&user) {
            self.log_out(player);
        }
    }
}
