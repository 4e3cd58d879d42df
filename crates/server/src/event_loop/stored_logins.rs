//! The login that a browser resumes with its token. An account has one, and it ends with any other way in.

use super::EventLoop;
use crate::client::ConnectionId;
use crate::request::Identity;
use crate::tokens;
use crate::update::Update;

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
        let Some(player) = self.engine.world().character(user).filter(|player| self.engine.is_playing(*player)) else {
            return;
        };
        self.players.entry(player).or_default().login_hash = hash;
    }

    /// The exact account id, if the token is good for this connection.
    fn token_owner(&self, id: ConnectionId, token: &str) -> Option<String> {
        let (user, cookie) = (tokens::user_of(token)?, self.connections.get(&id)?.client.cookie.as_ref()?);
        let stored = self.players.get(&self.engine.world().character(user)?)?.login_hash.as_ref()?;
        (*stored == tokens::hash(token, cookie)).then(|| user.into())
    }

    pub(super) fn resume_login(&mut self, id: ConnectionId, token: String) {
        match self.token_owner(id, &token).map(|user| self.enter(id, Identity::of(&user), Some(token))) {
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
