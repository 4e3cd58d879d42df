//! Checking who someone is, and making accounts. Errors are for the player to read.

use std::net::IpAddr;
use std::time::Instant;

use crate::{Credentials, Hall};

impl Hall {
    /// Gives the exact account id.
    pub(crate) async fn identify(&self, credentials: Credentials, address: Option<IpAddr>) -> Result<String, String> {
        if credentials.create {
            self.sign_up(credentials, address).await
        } else {
            self.authenticate(credentials.name, credentials.password, address).await
        }
    }

    pub(crate) async fn authenticate(
        &self,
        name: String,
        password: String,
        address: Option<IpAddr>,
    ) -> Result<String, String> {
        let key = world::bare_id(text::cut(&name, 2 * world::NAME_LIMIT));
        self.wait_for_turn(address, &key).await?;
        let stored = move |engine: &engine::Engine| {
            engine.account(&name).and_then(|account| Some((account.user.clone(), account.password_hash.clone()?)))
        };
        let stored = self.peek(stored).await?;
        if let Some((user, hash)) = stored.clone()
            && self.hashers().verify(password, hash).await?
        {
            address.inspect(|address| self.throttle().succeeded(*address, &key));
            return Ok(user);
        }
        // A name that is no account may be a password typed in the wrong place.
        self.count_failure(address, &key, stored.as_ref().map_or("", |(user, _)| user));
        Err("That name and password do not match.".into())
    }

    async fn sign_up(&self, credentials: Credentials, address: Option<IpAddr>) -> Result<String, String> {
        let Credentials { name, password, invitation, .. } = credentials;
        let (typed, code) = (name.clone(), invitation.clone());
        let (user, invited) =
            self.peek(move |engine| (engine.check_new_name(&typed), engine.check_invitation(&code))).await?;
        let user = user?;
        if !invitation.is_empty() {
            self.wait_for_turn(address, &user).await?;
        }
        invited.inspect_err(|_| self.count_failure(address, &user, ""))?;
        engine::check_password(&password)?;
        address.map_or(Ok(()), |address| self.throttle().sign_up(address, Instant::now()))?;
        let hash = self.hashers().hash(password).await?;
        let user = self.ask(move |engine| engine.register(&name, hash, &invitation)).await?;
        tracing::info!(user, address = address.map(tracing::field::display), "account made");
        Ok(user)
    }

    /// Gives the exact account id.
    pub(crate) async fn set_password(&self, name: String, password: String) -> Result<String, String> {
        engine::check_password(&password)?;
        let hash = self.hashers().hash(password).await?;
        let user = self.ask(move |engine| engine.set_password_hash(&name, hash)).await?;
        tracing::info!(user = ?user, "password set");
        Ok(user)
    }

    async fn wait_for_turn(&self, address: Option<IpAddr>, key: &str) -> Result<(), String> {
        let delay = address.map(|address| self.throttle().delay(address, key, Instant::now())).transpose()?;
        if let Some(delay) = delay.filter(|delay| !delay.is_zero()) {
            tokio::time::sleep(delay).await;
        }
        Ok(())
    }

    fn count_failure(&self, address: Option<IpAddr>, key: &str, user: &str) {
        self.metrics().failed_logins.add(1);
        tracing::warn!(user = ?user, address = address.map(tracing::field::display), "login failed");
        address.inspect(|address| self.throttle().failed(*address, key, Instant::now()));
    }
}
