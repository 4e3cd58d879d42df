//! A browser's session, from its first socket to the end of its login. It outlasts any one socket.

use std::collections::HashMap;
use std::io;
use std::sync::{Arc, Mutex};

use axum::extract::ws::close_code;
use door::Abilities;
use engine::GuestPass;
use language::message;
use serde::{Deserialize, Serialize};
use text::Block;
use tokio::sync::mpsc;

use super::asks;
use super::cookies::Cookies;
use super::socket::{Received, Socket, SocketProblem, SocketState};
use super::transcript::Transcript;
use super::wire::{Incoming, Outgoing, VERSION};
use crate::event_loop::calls::GetStatus;
use crate::event_loop::handle::LoopHandle;
use crate::net::addresses::Route;
use crate::net::permits::Permit;
use crate::session::client::{Client, Gateway, Screens};
use crate::session::loop_connection::LoopConnection;
use crate::session::request::{Control, Credentials, Request};
use crate::session::update::Update;
use crate::upgrade::handover::LocalStream;
use crate::{LONGEST_LINE, lock};

const MAP_REACH: i32 = 2;

/// A new socket for a session.
struct Reconnection {
    socket: Box<Socket>,
    /// The number of the last message that its client has.
    seen: u64,
    screen_reader: Option<bool>,
}

/// The sessions that have a login, by the hash of its token.
#[derive(Clone, Default)]
pub(crate) struct Sessions(Arc<Mutex<HashMap<String, mpsc::Sender<Reconnection>>>>);

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
enum Stage {
    #[default]
    #[serde(rename = "Guest")]
    Outside,
    /// A login is being checked, and the client's next messages wait for that.
    Entering,
    Playing,
}

#[derive(Default, Serialize, Deserialize)]
struct State {
    stage: Stage,
    token: String,
    /// The browser's secret for games' links, from its cookie.
    #[serde(default)]
    guest_secret: Option<String>,
    transcript: Transcript,
    /// The socket is kept here only while the session is being handed over.
    socket: Option<SocketState>,
}

enum Ending {
    Closed {
        closing_message: String,
        resumable: bool,
    },
    HandOver,
    /// There is nobody left to tell.
    Quietly,
}

struct Session {
    connection: LoopConnection,
    state: State,
    socket: Option<Box<Socket>>,
    sessions: Sessions,
    /// The session's own entry in [`Sessions`].
    returns: mpsc::Sender<Reconnection>,
}

fn client(route: Route, cookie: String) -> Client {
    Client {
        abilities: Abilities { colour: true, unicode: true, images: true, screen_reader: false },
        screens: Screens::Always,
        can_prefill: true,
        wants_facts: true,
        map_reach: Some(MAP_REACH),
        wants_receipts: true,
        cookie: Some(cookie),
        ..Client::new(Gateway::Web, None).with_route(route)
    }
}

/// Returns the words with which the loop closed the connection.
fn closing_message(updates: &[Update]) -> String {
    let line = |update: &Update| match update {
        Update::Text(block) => match &**block {
            Block::Line(line) => Some(line.text()),
            _ => None,
        },
        _ => None,
    };
    let mut lines: Vec<String> = updates.iter().rev().skip(1).map_while(line).take(4).collect();
    lines.reverse();
    lines.join(" ")
}

pub(super) async fn start(handle: LoopHandle, sessions: Sessions, socket: Box<Socket>, cookies: Cookies) {
    let connection = LoopConnection::open(&handle, client(socket.state.route, cookies.login.unwrap_or_default()));
    Session::start(connection, State { guest_secret: cookies.guest, ..State::default() }, Some(socket), sessions).await;
}

/// Resumes a session that an earlier program had.
#[cfg(unix)]
pub(crate) fn resume(
    connection: LoopConnection,
    saved: serde_json::Value,
    stream: Option<LocalStream>,
    permit: Permit,
    sessions: Sessions,
) -> io::Result<()> {
    let mut state: State = serde_json::from_value(saved)?;
    let socket = stream
        .zip(state.socket.take())
        .map(|(stream, saved)| Socket::relayed(&connection.handle, stream, saved, permit));
    connection.control(Control::Refresh);
    tokio::spawn(Session::start(connection, state, socket, sessions));
    Ok(())
}

impl Session {
    /// Starts the session's task. The session can be found by its token as soon as this returns.
    fn start(
        connection: LoopConnection,
        state: State,
        socket: Option<Box<Socket>>,
        sessions: Sessions,
    ) -> impl Future<Output = ()> {
        let (returns, mut returned) = mpsc::channel(1);
        let mut session = Box::new(Session { connection, state, socket, sessions, returns });
        session.register();
        async move {
            let ending = session.run(&mut returned).await;
            session.unregister();
            Box::pin(session.end(ending)).await;
        }
    }

    fn key(&self, token: &str) -> String {
        engine::tokens::login_hash(token, self.connection.client().cookie.as_deref().unwrap_or_default())
    }

    fn register(&self) {
        if !self.state.token.is_empty() {
            lock(&self.sessions.0).insert(self.key(&self.state.token), self.returns.clone());
        }
    }

    fn unregister(&self) {
        let (mut sessions, key) = (lock(&self.sessions.0), self.key(&self.state.token));
        if sessions.get(&key).is_some_and(|entry| entry.same_channel(&self.returns)) {
            sessions.remove(&key);
        }
    }

    async fn run(&mut self, returned: &mut mpsc::Receiver<Reconnection>) -> Ending {
        loop {
            self.flush().await;
            if self.socket.is_none() && self.state.stage != Stage::Playing {
                return Ending::Quietly;
            }
            let listening =
                self.socket.as_mut().filter(|_| self.connection.has_room() && self.state.stage != Stage::Entering);
            let ending = tokio::select! {
                updates = self.connection.updates() => self.show(updates),
                Some(received) = async { Some(listening?.listen().await) } => self.handle_received(received).await,
                Some(returned) = returned.recv() => {
                    self.attach(returned);
                    None
                }
            };
            if let Some(ending) = ending {
                self.flush().await;
                return ending;
            }
        }
    }

    async fn end(mut self: Box<Self>, ending: Ending) {
        match (ending, self.socket.take()) {
            (Ending::HandOver, socket) => {
                let Ok(socket) = socket.map(|socket| socket.hand_over(&self.connection.handle)).transpose() else {
                    return;
                };
                let (saved, socket) = socket.unzip();
                let Ok(state) = serde_json::to_value(State { socket: saved, ..self.state }) else { return };
                self.connection.hand_over(state, socket).await;
            }
            // The page opens another socket by itself, and has nothing to show for this one.
            (Ending::Closed { closing_message, .. }, Some(mut socket)) if self.state.stage == Stage::Outside => {
                socket.close(close_code::NORMAL, &closing_message).await;
            }
            (Ending::Closed { closing_message, resumable }, Some(socket)) => {
                socket.end(&closing_message, resumable).await
            }
            _ => {}
        }
    }

    fn show(&mut self, mut updates: Vec<Update>) -> Option<Ending> {
        let ending = match updates.last() {
            Some(Update::Closed) => {
                let resumable = updates.iter().any(|update| matches!(update, Update::Stopping));
                Some(Ending::Closed { closing_message: closing_message(&updates), resumable })
            }
            _ => updates.iter().any(|update| matches!(update, Update::HandOver)).then_some(Ending::HandOver),
        };
        for update in &updates {
            match update {
                Update::Token(token) => {
                    self.unregister();
                    self.state.token = token.clone();
                    self.register();
                    if self.state.stage == Stage::Playing {
                        self.state.transcript.say(Outgoing::Token { token });
                    }
                }
                Update::Entered { .. } => {
                    self.state.stage = Stage::Playing;
                    self.socket.iter_mut().for_each(|socket| socket.state.takes_parts = true);
                    self.state.transcript.begin(&self.state.token);
                }
                Update::LoginFailed(message) if !matches!(ending, Some(Ending::Closed { .. })) => {
                    self.state.stage = Stage::Outside;
                    self.state.transcript.say(Outgoing::Refused { message });
                }
                _ => {}
            }
        }
        if self.state.stage != Stage::Playing {
            updates.clear();
        }
        self.state.transcript.add(updates, self.socket.as_ref().is_some_and(|socket| socket.state.takes_changes));
        ending
    }

    fn attach(&mut self, Reconnection { mut socket, seen, screen_reader }: Reconnection) {
        socket.state.takes_parts = true;
        self.describe(socket.state.route, screen_reader);
        self.state.transcript.resume(&self.state.token, seen);
        self.connection.send(Request::Back);
        // Were it only dropped, a copy of the tab would take the session back, and the two would never stop.
        if let Some(earlier) = self.socket.replace(socket) {
            let reason = self.state.transcript.language().text(message!("server-other-window"));
            tokio::spawn(async move { earlier.end(&reason, false).await });
        }
    }

    fn detach(&mut self) {
        self.socket = None;
        self.connection.send(Request::Away);
    }

    fn describe(&mut self, route: Route, screen_reader: Option<bool>) {
        let mut client = self.connection.client().clone().with_route(route);
        client.abilities.screen_reader = screen_reader.unwrap_or(client.abilities.screen_reader);
        self.connection.describe(client);
    }

    async fn flush(&mut self) {
        let frames = self.state.transcript.take_unsent();
        if let Some(socket) = self.socket.as_mut().filter(|_| !frames.is_empty())
            && !socket.send(frames).await
        {
            self.detach();
        }
    }

    async fn handle_received(&mut self, received: Received) -> Option<Ending> {
        let socket = self.socket.as_mut()?;
        let route = socket.state.route;
        match received {
            Received::Problem(problem) => {
                if matches!(problem, SocketProblem::Gone { said_goodbye: true }) {
                    self.connection.control(Control::CaughtUp);
                }
                if !socket.handle_problem(problem).await {
                    self.detach();
                }
            }
            Received::Message(Incoming::Ping { seen }) => {
                if seen.is_some_and(|seen| self.state.transcript.confirm(seen)) {
                    self.connection.control(Control::CaughtUp);
                }
                self.state.transcript.say(Outgoing::Pong);
            }
            Received::Message(message) if self.state.stage == Stage::Playing => {
                self.handle_player_message(message, route).await
            }
            Received::Message(message) => return self.handle_message_before_login(message, route).await,
        }
        None
    }

    async fn handle_message_before_login(&mut self, message: Incoming, route: Route) -> Option<Ending> {
        let handle = &self.connection.handle;
        let refusal = (!route.may_carry_secrets(&handle.settings())).then(|| handle.plain_connection_advice());
        match message {
            Incoming::Hello { version: VERSION, watch, changes } => {
                let socket = &mut self.socket.as_mut()?.state;
                (socket.is_watched, socket.takes_changes) = (watch, changes);
                let (handle, transcript) = (&self.connection.handle, &mut self.state.transcript);
                let invitation = handle.call(GetStatus).await.ok()?.needs_invitation;
                let settings = handle.settings();
                transcript.say(Outgoing::Welcome {
                    version: VERSION,
                    world: &settings.network.name,
                    invitation,
                    text: settings.web.welcome.as_deref(),
                    picture: settings.picture.is_some(),
                    no_login: refusal.as_deref(),
                });
            }
            Incoming::Hello { .. } => {
                self.socket
                    .take()?
                    .end(&format!("This server speaks version {VERSION}. Reload the page."), false)
                    .await;
            }
            Incoming::Login { name, password, create, invitation, screen_reader } => {
                self.describe(route, Some(screen_reader));
                self.connection.send(Request::LogIn(Box::new(Credentials { name, password, create, invitation })));
                (self.state.stage, self.state.transcript) = (Stage::Entering, Transcript::default());
            }
            Incoming::Guest { code, screen_reader } => {
                let secret = self.state.guest_secret.clone().or_else(engine::tokens::random_secret)?;
                self.describe(route, Some(screen_reader));
                self.connection.send(Request::EnterAsGuest { token: GuestPass::token(&secret, text::cut(&code, 100)) });
                (self.state.stage, self.state.transcript) = (Stage::Entering, Transcript::default());
            }
            // A guest's token opens nothing but their own play, so it may cross the internet in the clear.
            Incoming::Resume { token, .. } if refusal.is_some() && GuestPass::of_token(&token).is_none() => {
                self.socket.take()?.end(&refusal?, false).await
            }
            Incoming::Resume { token, seen, screen_reader, secret } => {
                let session = lock(&self.sessions.0).get(&self.key(&token)).cloned();
                match session.as_ref().map(mpsc::Sender::try_reserve) {
                    Some(Ok(room)) => room.send(Reconnection { socket: self.socket.take()?, seen, screen_reader }),
                    // Another socket is being taken in, or the session is just ending. The client tries again.
                    Some(Err(_)) => self.socket.take()?.close(close_code::AGAIN, "").await,
                    None => {
                        self.describe(route, screen_reader);
                        self.connection.send(Request::Resume { token, was_at_secret_prompt: secret });
                        (self.state.stage, self.state.transcript) = (Stage::Entering, Transcript::after(seen));
                    }
                }
            }
            // A login says this again, so there is nothing to do yet.
            Incoming::Display { .. } => {}
            Incoming::Logout { token: Some(token) } => self.connection.control(Control::EndLogin { token }),
            _ => self.state.transcript.say(Outgoing::Error { message: "Log in first." }),
        }
        None
    }

    async fn handle_player_message(&mut self, message: Incoming, route: Route) {
        let transcript = &mut self.state.transcript;
        match message {
            Incoming::Line { text, number, secret } => {
                let fits = text.len() <= LONGEST_LINE;
                if transcript.accept_line(if fits && !secret { &text } else { "" }, number) {
                    self.connection.send(match (fits, secret) {
                        (false, _) => Request::TooLong,
                        (true, true) => Request::SecretLine(text),
                        (true, false) => Request::Line(text),
                    });
                }
            }
            Incoming::Key { key } => self.connection.send(Request::Key(key)),
            Incoming::Display { screen_reader } => self.describe(route, Some(screen_reader)),
            Incoming::Ask { id, fields } => {
                if let Some(result) = asks::handle(id.into(), fields, &self.connection).await {
                    transcript.say(Outgoing::Answer { id: id.into(), result });
                }
            }
            Incoming::LeaveDoor => self.connection.send(Request::LeaveDoor),
            Incoming::Logout { .. } => self.connection.send(Request::LogOut),
            _ => transcript.say(Outgoing::Error { message: "You are logged in already." }),
        }
    }
}
