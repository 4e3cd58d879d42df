//! Input: each connection's requests wait in its own queue, and connections take turns.

use engine::{Ask, Millis, Output, PromptKind};
use language::{Language, Message, message};
use text::{CompactString, Style};
use world::PersonId;

use super::EventLoop;
use super::event::PendingReply;
use super::state::Connection;
use crate::LONGEST_LINE;
use crate::session::client::{ConnectionId, Gateway};
use crate::session::request::{Request, VirtualWait};
use crate::session::update::Update;
use crate::upgrade::saved::Presence;

impl EventLoop {
    pub(super) fn enqueue(&mut self, id: ConnectionId, request: Request) {
        let Some(connection) = self.connections.get_mut(id) else { return };
        connection.input.push_back(request);
        self.turns.schedule(id);
    }

    /// Whether the connection's input waits for something off the loop: a hash, long work, a game, or the client.
    fn is_busy(&self, connection: &Connection) -> bool {
        connection.is_hashing
            || connection.awaits_deferred_work()
            || connection.player().is_some_and(|player| self.doors.is_busy(player))
    }

    /// Names the request for the log. The log holds nothing that a player says, so this is at most a command's verb.
    pub(super) fn next_request_name(&self, id: ConnectionId) -> CompactString {
        let Some(connection) = self.connections.get(id) else { return "".into() };
        let state = connection.player().and_then(|player| self.players.get(player));
        let is_in_door = connection.player().is_some_and(|player| self.doors.is_open(player));
        match (connection.input.front(), state) {
            (Some(Request::Line(line)), Some(state)) if state.dialogue.is_none() && !is_in_door => {
                let verb = line.trim_start().split(|sign: char| !sign.is_alphabetic() && sign != '@').next();
                text::cut(verb.unwrap_or_default(), 20).into()
            }
            (Some(Request::Ask { .. }), _) => "a form".into(),
            (_, Some(_)) => "an answer".into(),
            (_, None) => "a login".into(),
        }
    }

    pub(super) fn take_turn(&mut self, id: ConnectionId) {
        let Some(connection) = self.connections.get(id) else { return };
        let player = connection.player();
        if self.is_busy(connection) || player.is_some_and(|player| self.door_host().run_if_due(player)) {
            return;
        }
        let earlier_output = self.connections.get(id).map_or(0, |connection| connection.output.len());
        let Some(request) = self.next_request(id) else { return };
        self.try_request(id, request, earlier_output);
    }

    pub(super) fn dispatch(&mut self, id: ConnectionId, request: Request) {
        let player = self.connections.player(id);
        match (request, player) {
            (Request::HangUp, _) => {
                player.into_iter().for_each(|player| self.players.confirm_delivery(player));
                self.close(id, "");
            }
            (Request::TooLong, _) => {
                self.refuse(id, message!("server-line-too-long", limit = LONGEST_LINE >> 10));
            }
            (Request::Ask { tag, ask }, Some(player)) => self.answer_ask(id, player, tag, *ask),
            (Request::Ask { tag, .. }, None) => {
                self.connections.send(id, Update::Reply { tag, result: Err("Log in first.".into()) })
            }
            (Request::AskOfEarlierRelease { tag }, _) => {
                let result = Err("The server was upgraded just then, so nothing was done. Please try again.".into());
                self.connections.send(id, Update::Reply { tag, result });
            }
            (Request::Synchronise { wait }, _) => {
                self.pass_virtual_time(player, wait);
                self.connections.send(id, Update::Reply { tag: 0, result: Ok(().into()) });
            }
            (request, None) => self.guest_request(id, request),
            (request, Some(player)) => self.player_request(id, player, request),
        }
        player.into_iter().for_each(|player| self.close_secret_question_if_exposed(id, player));
    }

    fn refuse(&mut self, id: ConnectionId, reason: Message) {
        let language = self.connections.player(id).map_or(Language::ENGLISH, |player| self.engine.language_of(player));
        self.connections.say(id, Style::Error, &language.text(reason));
    }

    /// If the operation sets a password, its reply waits until that has been hashed and stored.
    fn answer_ask(&mut self, id: ConnectionId, player: PersonId, tag: u64, ask: Ask) {
        let mut result = Some(self.engine.answer(player, ask));
        for (listener, output) in self.engine.take_output() {
            match output {
                Output::SetPassword { user, old, new } if listener == player => {
                    let reply = result.take().and_then(Result::ok).map(|value| PendingReply { tag, value });
                    self.change_password(id, reply, user, old, new);
                }
                output => self.route(listener, output),
            }
        }
        if let Some(result) = result {
            self.connections.send(id, Update::Reply { tag, result });
        }
        self.connections.touch(id);
    }

    /// Gives a line to the engine. None stands for the end of input.
    pub(super) fn run_line(&mut self, id: ConnectionId, player: PersonId, line: Option<String>) {
        let Some(state) = self.players.get_mut(player) else { return };
        if state.interrupted.is_none() {
            self.handle.metrics.commands.inc();
            state.run_line(&mut self.engine, player, line, &mut self.changes);
        } else if !state.end_interruption(line.as_deref()) {
            self.refuse(id, message!("server-line-unused"));
        }
    }

    fn pass_virtual_time(&mut self, player: Option<PersonId>, wait: VirtualWait) {
        let Some(player) = player.filter(|_| self.clock.is_none()) else { return };
        match wait {
            VirtualWait::None => {}
            VirtualWait::UntilReady => self.engine.advance(self.engine.ready_at(player)),
            VirtualWait::For(time) => self.engine.advance(self.engine.now() + time),
        }
        self.collect();
    }

    fn player_request(&mut self, id: ConnectionId, player: PersonId, request: Request) {
        if self.players.get(player).is_none() {
            return;
        }
        if matches!(request, Request::Line(_) | Request::Key(_)) {
            self.players.confirm_delivery(player);
        }
        match request {
            Request::Away => self.leave_lingering(player, Presence::Away(id)),
            Request::Back => self.come_back(player, id),
            Request::LogOut => {
                self.log_out(player);
                self.close(id, "");
            }
            Request::LeaveDoor => self.door_host().leave(player, Vec::new()),
            Request::SecretLine(line) => self.take_secret_line(id, player, line),
            request if self.doors.is_open(player) => self.door_host().take_request(player, request),
            Request::Line(line) => self.run_line(id, player, Some(line)),
            Request::EndOfInput => self.run_line(id, player, None),
            _ => {}
        }
    }

    /// Takes the connection's next request, or sets an alarm if that must wait.
    fn next_request(&mut self, id: ConnectionId) -> Option<Request> {
        let (now, limits) = (self.engine.now(), &self.settings.limits);
        let connection = self.connections.get_mut(id)?;
        let is_action = connection.input.front()?.is_action();
        let is_free = limits.commands_per_second == 0 || connection.client.gateway == Gateway::Local;
        let price = if is_free { 0 } else { 1_000_000 / i64::from(limits.commands_per_second) };

        let affordable_at = (connection.paid_until - price * i64::from(limits.command_burst)) / 1000;
        let acting = connection.player().filter(|player| is_action && !self.doors.is_open(*player));
        let due: Millis = acting.map_or(affordable_at, |player| affordable_at.max(self.engine.ready_at(player)));
        if due > now {
            if self.clock.is_some() {
                self.turns.schedule_at(due, id);
                return None;
            }
            self.engine.advance(due);
        }
        if price > 0 {
            let is_pasted = acting.is_some_and(|player| self.engine.prompt(player).kind == PromptKind::Text);
            connection.paid_until = connection.paid_until.max(now * 1000) + if is_pasted { price / 50 } else { price };
        }
        self.take_request(id)
    }

    pub(super) fn take_request(&mut self, id: ConnectionId) -> Option<Request> {
        let request = self.connections.take_request(id)?;
        if !self.connections[id].input.is_empty() {
            self.turns.schedule(id);
        }
        Some(request)
    }
}
