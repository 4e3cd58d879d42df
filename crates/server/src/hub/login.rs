//! From a guest to a player.

use std::time::{Duration, Instant};

use engine::{Arrival, Secret};
use text::Style;
use world::Preferences;

use super::Hub;
use super::connections::Role;
use super::greeting::Question;
use crate::link::LinkId;
use crate::{Credentials, Request, Update};

const MOST_FAILURES: u32 = 10;

/// Someone who has not entered yet.
pub(super) struct Guest {
    /// None for a client with a login form of its own.
    pub question: Option<Question>,
    pub screen_reader: Option<bool>,
    failures: u32,
    since: Instant,
}

impl Default for Guest {
    fn default() -> Guest {
        Guest { question: None, screen_reader: None, failures: 0, since: Instant::now() }
    }
}

impl Hub {
    pub(super) fn guest(&mut self, id: LinkId) -> Option<&mut Guest> {
        if let Role::Guest(guest) = &mut self.connections.get_mut(&id)?.role { Some(guest) } else { None }
    }

    pub(super) fn guest_request(&mut self, id: LinkId, request: Request) {
        match request {
            Request::Greet => self.greet(id),
            Request::LogIn(credentials) => self.log_in(id, *credentials),
            Request::Enter(arrival) => self.enter(id, *arrival),
            Request::Line(line) => self.answer_greeting(id, &line),
            Request::EndOfInput => self.close(id, "Goodbye."),
            _ => {}
        }
    }

    pub(super) fn log_in(&mut self, id: LinkId, credentials: Credentials) {
        let (hall, address) = (self.hall.clone(), self.connections[&id].client.address);
        self.meanwhile(id, async move { hall.identify(credentials, address).await }, move |hub, user| match user {
            Ok(user) => hub.enter(id, Arrival::new(&user)),
            Err(reason) => hub.refuse_login(id, reason),
        });
    }

    fn enter(&mut self, id: LinkId, arrival: Arrival) {
        let client = self.connections[&id].client.clone();
        let arrival = Arrival { address: client.address, can_prefill: client.can_prefill, ..arrival };
        if let Some(ban) = client.address.and_then(|address| self.engine.address_ban(address)) {
            return self.close(id, &ban);
        }
        let player = match self.engine.enter(&arrival) {
            Ok(player) => player,
            Err(reason) => {
                if let Some(question) = self.guest(id).and_then(|guest| guest.question.as_mut()) {
                    *question = Question::Name;
                }
                return self.refuse_login(id, reason);
            }
        };
        if let screen_reader @ Some(_) = self.guest(id).and_then(|guest| guest.screen_reader) {
            // In a world that cannot be saved, the choice is simply not kept.
            _ = self.engine.set_preferences(player, Preferences { screen_reader, ..*self.engine.preferences(player) });
        }
        if let Some(connection) = self.connections.get_mut(&id) {
            (connection.role, connection.needs_fresh_prompt) = (Role::Player(player), true);
        }
        let address = client.address.map(tracing::field::display);
        tracing::info!(user = arrival.user, gateway = client.gateway.name(), address, "entered");
        self.send(id, Update::Entered { player, user: arrival.user });
        self.send(id, Update::Preferences(self.engine.preferences(player).clone()));
        self.touch(id);
        if let Some(earlier) = self.players.insert(player, id) {
            self.close(earlier, "Your character has been taken over by another connection.");
        }
        self.hall.metrics().logins.add(1);
        self.hall.metrics().players.set(self.players.len() as u64);
    }

    fn refuse_login(&mut self, id: LinkId, reason: String) {
        let Some(guest) = self.guest(id) else { return };
        guest.failures += 1;
        let has_tried_enough = guest.failures >= MOST_FAILURES;
        if let Some(question) = &guest.question {
            let way_back = if matches!(question, Question::Password(_)) { " An empty line goes back." } else { "" };
            self.say(id, Style::Error, &(reason + way_back));
        } else {
            self.send(id, Update::LoginFailed(reason));
        }
        if has_tried_enough {
            self.close(id, "That is too many tries for one connection.");
        }
    }

    pub(super) fn close_idle_guests(&mut self) {
        let allowed = Duration::from_secs(self.hall.settings().limits.login_seconds.into());
        let is_idle = |role: &Role| matches!(role, Role::Guest(guest) if guest.since.elapsed() > allowed);
        let idle = self.connections.iter().filter(|(_, connection)| is_idle(&connection.role) && !connection.is_busy);
        for id in idle.map(|(id, _)| *id).collect::<Vec<_>>() {
            self.close(id, "The time for logging in has run out.");
        }
    }

    pub(super) fn change_password(&mut self, id: LinkId, user: String, old: Option<Secret>, new: Secret) {
        let (hall, address) = (self.hall.clone(), self.connections[&id].client.address);
        let change = async move {
            if let Some(Secret(old)) = old {
                let checked = hall.authenticate(user.clone(), old, address).await;
                checked.map_err(|_| "The old password is wrong, so nothing has changed.")?;
            }
            hall.set_password(user, new.0).await
        };
        self.meanwhile(id, change, move |hub, outcome| match outcome {
            Ok(user) => hub.say(id, Style::Plain, &format!("The password of {user} is changed.")),
            Err(reason) => hub.say(id, Style::Error, &reason),
        });
    }
}
