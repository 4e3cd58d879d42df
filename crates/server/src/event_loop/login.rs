//! Logging in, and changing a password.

use engine::{GuestPass, Millis, Secret};
use text::Style;
use world::Preferences;

use super::greeting::{Greeting, Outcome};
use super::players::arrival;
use super::state::Role;
use super::{EventLoop, stored_logins};
use crate::event_loop::event::{Job, PendingReply};
use crate::login::accounts;
use crate::session::client::ConnectionId;
use crate::session::request::{Credentials, Identity, Request};
use crate::session::update::Update;
use crate::upgrade::saved::LoginStep;

const MOST_FAILURES: u32 = 10;
const PASSWORD_CHANGED: &str = "Your password has been changed. Log in with the new one.";

impl EventLoop {
    pub(super) fn guest_request(&mut self, id: ConnectionId, request: Request) {
        match request {
            Request::Greet => self.greet(id),
            Request::LogIn(credentials) => self.log_in(id, *credentials),
            Request::Enter(identity) => self.enter_or_refuse(id, identity),
            Request::EnterAsGuest { token } => {
                self.enter_as_guest(id, token).unwrap_or_else(|reason| self.refuse_login(id, reason))
            }
            Request::Resume { token, was_at_secret_prompt } => self.resume_login(id, token, was_at_secret_prompt),
            Request::Line(line) => self.answer_greeting(id, &line),
            Request::EndOfInput | Request::LogOut => self.close(id, "Goodbye."),
            _ => {}
        }
    }

    fn greet(&mut self, id: ConnectionId) {
        self.connections.say(id, Style::Title, &format!("Welcome to {}.", self.settings.network.name));
        match self.refusal_of_secrets(id) {
            Some(refusal) => self.close(id, &refusal),
            None => Greeting::new(&self.engine, &mut self.connections, id).begin(),
        }
    }

    fn answer_greeting(&mut self, id: ConnectionId, line: &str) {
        if let Some(refusal) = self.refusal_of_secrets(id) {
            return self.close(id, &refusal);
        }
        match Greeting::new(&self.engine, &mut self.connections, id).answer(line) {
            Outcome::KeepAsking => {}
            Outcome::LogIn(credentials) => self.log_in(id, credentials),
            Outcome::Quit => self.close(id, "Goodbye."),
        }
    }

    fn enter_as_guest(&mut self, id: ConnectionId, token: String) -> Result<(), String> {
        let pass = GuestPass::of_token(&token).ok_or("That is no guest's token.")?;
        self.enter(id, Identity { guest: Some(pass), ..Identity::default() }, Some(token), false)
    }

    fn resume_login(&mut self, id: ConnectionId, token: String, was_at_secret_prompt: bool) {
        if GuestPass::of_token(&token).is_some() {
            return self.enter_as_guest(id, token).unwrap_or_else(|reason| self.close(id, &reason));
        }
        let Some(user) = stored_logins::owner(&self.engine, &self.connections[id].client, &token) else {
            return self.close(id, "Your visit has ended. Log in to carry on.");
        };
        if let Err(reason) = self.enter(id, Identity::of(&user), Some(token), was_at_secret_prompt) {
            self.close(id, &reason);
        }
    }

    /// A good token shows that nobody has come in by another way since, so this cannot log out another device.
    pub(super) fn end_login_by_token(&mut self, id: ConnectionId, token: &str) {
        let Some(user) = stored_logins::owner(&self.engine, &self.connections[id].client, token) else { return };
        stored_logins::end(&mut self.engine, &user);
        if let Some(player) = self.engine.world().character(&user) {
            self.log_out(player);
        }
    }

    pub(super) fn log_in(&mut self, id: ConnectionId, credentials: Credentials) {
        if let Some(ban) = self.address_ban(&self.connections[id].client) {
            return self.close(id, &ban);
        }
        if let Some(refusal) = self.refusal_of_secrets(id) {
            return self.refuse_login(id, refusal);
        }
        let Some(connection) = self.connections.get_mut(id) else { return };
        connection.is_hashing = true;
        connection.guest().into_iter().for_each(|guest| guest.attempt = Some(credentials.clone()));
        let (handle, address) = (self.handle.clone(), connection.client.address);
        self.handle.start_job(async move { Job::Login(id, accounts::identify(&handle, credentials, address).await) });
    }

    /// Returns false if the connection has closed meanwhile.
    fn finish_hashing(&mut self, id: ConnectionId) -> bool {
        let Some(connection) = self.connections.get_mut(id) else { return false };
        connection.is_hashing = false;
        connection.guest().into_iter().for_each(|guest| guest.attempt = None);
        self.connections.touch(id);
        self.turns.schedule(id);
        true
    }

    pub(super) fn finish_login(&mut self, id: ConnectionId, user: Result<String, String>) {
        match user {
            _ if !self.finish_hashing(id) => {}
            Ok(user) => self.enter_or_refuse(id, Identity::of(&user)),
            Err(reason) => self.refuse_login(id, reason),
        }
    }

    fn enter_or_refuse(&mut self, id: ConnectionId, identity: Identity) {
        if let Err(reason) = self.enter(id, identity, None, false) {
            if let Some(question) = self.connections.guest(id).and_then(|guest| guest.question.as_mut()) {
                *question = LoginStep::Name;
            }
            self.refuse_login(id, reason);
        }
    }

    /// `token` is that of the stored login which is being resumed.
    fn enter(
        &mut self,
        id: ConnectionId,
        mut identity: Identity,
        token: Option<String>,
        was_at_secret_prompt: bool,
    ) -> Result<(), String> {
        let client = self.connections[id].client.clone();
        if let Some(ban) = self.address_ban(&client) {
            return Err(ban);
        }
        let current = self.engine.account(&identity.user).and_then(|account| account.password_hash.as_ref());
        if identity.password_hash.take().is_some_and(|checked| Some(&checked) != current) {
            return Err(PASSWORD_CHANGED.into());
        }
        let player = self.engine.enter(&arrival(&identity, &client))?;
        if let screen_reader @ Some(_) = self.connections.guest(id).and_then(|guest| guest.screen_reader) {
            // In a world that cannot be saved, the choice is simply not kept.
            _ = self.engine.set_preferences(player, Preferences { screen_reader, ..*self.engine.preferences(player) });
        }
        if let Some(connection) = self.connections.get_mut(id) {
            (connection.role, connection.needs_fresh_prompt) = (Role::Player(player), true);
        }
        let address = client.address.map(tracing::field::display);
        tracing::info!(user = identity.user, gateway = client.gateway.name(), address, "entered");
        self.handle.metrics.logins.inc();
        stored_logins::start(&mut self.engine, &mut self.connections, id, &identity.user, token);
        self.connections.send(id, Update::Entered { player });
        self.connections.send(id, Update::Preferences(self.engine.preferences(player).clone()));
        self.connections.touch(id);
        self.take_character(player, id, identity);
        self.interrupt_secret_question(id, player, was_at_secret_prompt);
        Ok(())
    }

    fn refuse_login(&mut self, id: ConnectionId, reason: String) {
        let Some(guest) = self.connections.guest(id) else { return };
        guest.failures += 1;
        let has_tried_enough = guest.failures >= MOST_FAILURES;
        if let Some(question) = &guest.question {
            let way_back = if matches!(question, LoginStep::Password(_)) { " An empty line goes back." } else { "" };
            self.connections.say(id, Style::Error, &(reason + way_back));
        } else {
            self.connections.send(id, Update::LoginFailed(reason));
        }
        if has_tried_enough {
            self.close(id, "That is too many tries for one connection.");
        }
    }

    pub(super) fn close_idle_guests(&mut self) {
        let oldest = self.now() - Millis::from(self.settings.limits.login_seconds) * 1000;
        let is_idle = |role: &Role| matches!(role, Role::Guest(guest) if guest.since < oldest);
        let idle = self.connections.iter().filter(|(_, idle)| is_idle(&idle.role) && !idle.is_hashing);
        for id in idle.map(|(id, _)| id).collect::<Vec<_>>() {
            self.close(id, "The time for logging in has run out.");
        }
    }

    pub(super) fn change_password(
        &mut self,
        id: ConnectionId,
        reply: Option<PendingReply>,
        user: String,
        old: Option<Secret>,
        new: Secret,
    ) {
        if let Some(refusal) = self.refusal_of_secrets(id) {
            return self.finish_password_change(id, reply, Err(refusal));
        }
        let Some(connection) = self.connections.get_mut(id) else { return };
        connection.is_hashing = true;
        let (handle, address) = (self.handle.clone(), connection.client.address);
        let change = async move {
            if let Some(Secret(old)) = old {
                let checked = accounts::authenticate(&handle, &user, &old, address).await;
                checked.map_err(|_| "The old password is wrong, so nothing has changed.")?;
            }
            accounts::set_password(&handle, user, &new.0, Some(id)).await
        };
        self.handle.start_job(async move { Job::PasswordChange { id, reply, user: change.await } });
    }

    pub(super) fn finish_password_change(
        &mut self,
        id: ConnectionId,
        reply: Option<PendingReply>,
        user: Result<String, String>,
    ) {
        match (reply, user) {
            _ if !self.finish_hashing(id) => {}
            (Some(PendingReply { tag, value }), user) => {
                self.connections.send(id, Update::Reply { tag, result: user.map(|_| value) })
            }
            (None, Ok(user)) => self.connections.say(id, Style::Plain, &format!("The password of {user} is changed.")),
            (None, Err(reason)) => self.connections.say(id, Style::Error, &reason),
        }
    }

    /// Ends the account's login and its other connection, so that whoever knew only the old password is out.
    pub(super) fn password_changed(&mut self, user: &str, asker: Option<ConnectionId>) {
        stored_logins::end(&mut self.engine, user);
        let player = self.engine.world().character(user).and_then(|player| self.players.get(player));
        match player.and_then(|player| player.session()) {
            Some(id) if asker == Some(id) => {
                stored_logins::start(&mut self.engine, &mut self.connections, id, user, None)
            }
            Some(id) => self.close(id, PASSWORD_CHANGED),
            None => {}
        }
    }
}
