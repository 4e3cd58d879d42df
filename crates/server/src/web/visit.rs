//! A player's stay in the world, which outlasts any one socket.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::Mutex;
use std::time::Duration;

use axum::extract::ws::close_code;
use door::Abilities;
use text::Block;
use tokio::sync::mpsc;
use tokio::time::{Instant, sleep_until, timeout};
use world::Registration;

use super::Site;
use super::asks::{self, Handling};
use super::socket::{Heard, Socket};
use super::transcript::Transcript;
use super::wire::{Incoming, Outgoing, VERSION};
use crate::{Client, Credentials, Gateway, LONGEST_LINE, Link, Request, Screens, Update, lock};

const MAP_REACH: i32 = 2;
/// Each of these leaves a door, cancels a prompt or quits.
const STEPS_TO_LEAVE: usize = 8;

/// A new socket for a visit, and the number of the last message that its client has.
type Return = (Box<Socket>, u64);
/// The visits that can be resumed, by cookie and token.
pub(super) type Register = Mutex<HashMap<(String, String), mpsc::Sender<Return>>>;

pub(super) fn new_token() -> Option<String> {
    let mut bytes = [0; 16];
    getrandom::fill(&mut bytes).ok()?;
    Some(format!("{:032x}", u128::from_le_bytes(bytes)))
}

fn client(address: IpAddr, screen_reader: bool) -> Client {
    Client {
        abilities: Abilities { colour: true, unicode: true, images: true, screen_reader },
        screens: Screens::Always,
        can_prefill: true,
        wants_facts: true,
        map_reach: Some(MAP_REACH),
        ..Client::new(Gateway::Web, Some(address))
    }
}

/// If the loop has closed the connection, the words that it did so with.
fn farewell(updates: &[Update]) -> Option<String> {
    let [.., Update::Closed] = updates else { return None };
    let line = |update: &Update| match update {
        Update::Text(block) => {
            if let Block::Line(line) = &**block {
                Some(line.text())
            } else {
                None
            }
        }
        _ => None,
    };
    let mut lines: Vec<String> = updates.iter().rev().skip(1).map_while(line).take(4).collect();
    lines.reverse();
    Some(lines.join(" "))
}

/// How a guest's socket goes on.
enum Admission {
    Entered(Link, Vec<Update>),
    Resumes { token: String, seen: u64 },
    Ends(String),
}

/// Serves a new socket to its end, or until it is handed to the visit that it resumes.
pub(super) async fn receive(site: Site, mut socket: Box<Socket>) {
    let allowed = Duration::from_secs(site.hall.settings().limits.login_seconds.into());
    match timeout(allowed, Box::pin(admit(&site, &mut socket))).await {
        Ok(Some(Admission::Entered(link, updates))) => Visit::run(&site, link, socket, updates).await,
        Ok(Some(Admission::Resumes { token, seen })) => {
            let visit = lock(&site.visits).get(&(socket.cookie.clone(), token)).cloned();
            match visit.as_ref().map(mpsc::Sender::try_reserve) {
                Some(Ok(permit)) => permit.send((socket, seen)),
                // Another socket is being taken in. The client tries again.
                Some(Err(mpsc::error::TrySendError::Full(()))) => socket.close(close_code::AGAIN, "").await,
                _ => socket.end("Your visit has ended. Log in to carry on.").await,
            }
        }
        Ok(Some(Admission::Ends(message))) => socket.end(&message).await,
        Ok(None) => {}
        Err(_) => socket.close(close_code::NORMAL, "The time for logging in has run out.").await,
    }
}

/// None if the socket is lost.
async fn admit(site: &Site, socket: &mut Socket) -> Option<Admission> {
    let mut guest: Option<Link> = None;
    loop {
        let message = match socket.listen().await {
            Heard::Message(message) => message,
            Heard::Other(other) => {
                socket.tend(other).await.then_some(())?;
                continue;
            }
        };
        let is_open = match message {
            Incoming::Hello { version: VERSION } => {
                let invitation = site.hall.peek(|engine| engine.registration() != Registration::Open).await.ok()?;
                let world = &site.hall.settings().network.name;
                socket.say(Outgoing::Welcome { version: VERSION, world, invitation }).await
            }
            Incoming::Hello { .. } => {
                return Some(Admission::Ends(format!("This server speaks version {VERSION}. Reload the page.")));
            }
            Incoming::Resume { token, seen } => return Some(Admission::Resumes { token, seen }),
            Incoming::Login { name, password, create, invitation, screen_reader } => {
                let link = guest.take().unwrap_or_else(|| site.hall.connect(client(socket.address, screen_reader)));
                link.describe(client(socket.address, screen_reader));
                link.send(Request::LogIn(Box::new(Credentials { name, password, create, invitation })));
                match verdict(&link).await {
                    Ok(updates) => {
                        return Some(farewell(&updates).map_or(Admission::Entered(link, updates), Admission::Ends));
                    }
                    Err(message) => {
                        guest = Some(link);
                        socket.say(Outgoing::Refused { message: &message }).await
                    }
                }
            }
            Incoming::Ping => socket.say(Outgoing::Pong).await,
            _ => socket.say(Outgoing::Error { message: "Log in first." }).await,
        };
        is_open.then_some(())?;
    }
}

/// The updates with which a guest entered or was turned out, or the reason to try again.
async fn verdict(link: &Link) -> Result<Vec<Update>, String> {
    loop {
        let updates = link.updates().await;
        if let Some(Update::LoginFailed(reason)) =
            updates.iter().find(|update| matches!(update, Update::LoginFailed(_)))
            && farewell(&updates).is_none()
        {
            return Err(reason.clone());
        }
        if updates.iter().any(|update| matches!(update, Update::Entered { .. } | Update::Closed)) {
            return Ok(updates);
        }
    }
}

struct Visit {
    link: Link,
    token: String,
    transcript: Transcript,
    socket: Option<Box<Socket>>,
    /// When a player whose socket was lost is taken to have left.
    gives_up_at: Option<Instant>,
}

impl Visit {
    async fn run(site: &Site, link: Link, socket: Box<Socket>, updates: Vec<Update>) {
        let Some(token) = new_token() else { return socket.end("The server cannot start a visit just now.").await };
        let (key, (sender, mut returns)) = ((socket.cookie.clone(), token.clone()), mpsc::channel(1));
        lock(&site.visits).insert(key.clone(), sender);
        let mut visit = Visit { link, token, transcript: Transcript::default(), socket: None, gives_up_at: None };
        visit.attach((socket, 0));
        visit.transcript.add(updates);
        let farewell = visit.converse(&mut returns).await;
        lock(&site.visits).remove(&key);
        if let Some(socket) = visit.socket.take() {
            socket.end(&farewell).await;
        }
    }

    fn attach(&mut self, (mut socket, seen): Return) {
        socket.takes_parts = true;
        self.transcript.begin(&self.token, seen);
        self.gives_up_at = None;
        // Were it only dropped, a copy of the tab would take the visit back, and the two would never stop.
        if let Some(earlier) = self.socket.replace(socket) {
            tokio::spawn(earlier.end("You have gone on in another window."));
        }
    }

    fn detach(&mut self) {
        (self.socket, self.transcript.is_away) = (None, true);
        let linger = self.link.hall().settings().rules.linger_seconds;
        self.gives_up_at = Some(Instant::now() + Duration::from_secs(linger.into()));
    }

    fn leave(&mut self) {
        self.gives_up_at = None;
        (0..STEPS_TO_LEAVE).for_each(|_| self.link.send(Request::EndOfInput));
        self.link.send(Request::HangUp);
    }

    async fn flush(&mut self) {
        let frames = self.transcript.take_unsent();
        if let Some(socket) = self.socket.as_mut().filter(|_| !frames.is_empty())
            && !socket.send(frames).await
        {
            self.detach();
        }
    }

    /// Gives the parting words.
    async fn converse(&mut self, returns: &mut mpsc::Receiver<Return>) -> String {
        loop {
            self.flush().await;
            let listening = self.socket.as_mut().filter(|_| self.link.has_room());
            tokio::select! {
                updates = self.link.updates() => {
                    let farewell = farewell(&updates);
                    self.transcript.add(updates);
                    if let Some(farewell) = farewell {
                        self.flush().await;
                        return farewell;
                    }
                }
                Some(heard) = async { Some(listening?.listen().await) } => self.hear(heard).await,
                Some(returned) = returns.recv() => {
                    self.attach(returned);
                    self.link.refresh();
                }
                Some(()) = async { sleep_until(self.gives_up_at?).await; Some(()) } => self.leave(),
            }
        }
    }

    async fn hear(&mut self, heard: Heard) {
        let Some(socket) = &mut self.socket else { return };
        match heard {
            Heard::Other(other) => {
                if !socket.tend(other).await {
                    self.detach();
                }
            }
            Heard::Message(Incoming::Line { .. }) if self.transcript.is_on_screen() => {}
            Heard::Message(Incoming::Line { text }) => {
                let fits = text.len() <= LONGEST_LINE;
                let mark = self.transcript.typed(if fits { &text } else { "" });
                let line = if fits { Request::Line(text) } else { Request::TooLong };
                mark.into_iter().chain([line]).for_each(|request| self.link.send(request));
            }
            Heard::Message(Incoming::Key { key }) => self.link.send(Request::Key(key)),
            Heard::Message(Incoming::Display { screen_reader }) => {
                self.link.describe(client(socket.address, screen_reader))
            }
            Heard::Message(Incoming::Ask { id, ask }) => {
                match asks::handle(id.into(), ask, &self.link, self.transcript.is_in_door()).await {
                    Handling::Sent => {}
                    Handling::Answered(result) => self.transcript.say(Outgoing::answer(id.into(), result)),
                }
            }
            Heard::Message(Incoming::LeaveDoor) => {
                if self.transcript.may_leave_door() {
                    self.link.send(Request::EndOfInput);
                }
            }
            Heard::Message(Incoming::Ping) => self.transcript.say(Outgoing::Pong),
            Heard::Message(Incoming::Logout) => self.leave(),
            Heard::Message(_) => self.transcript.say(Outgoing::Error { message: "You are logged in already." }),
        }
    }
}
