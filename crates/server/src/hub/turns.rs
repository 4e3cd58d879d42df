//! Input: each connection's requests wait in its own queue, and connections take turns.

use engine::{Millis, PromptKind};
use text::Style;
use world::PersonId;

use super::Hub;
use crate::link::LinkId;
use crate::{Gateway, LONGEST_LINE, Request, Update};

impl Hub {
    pub(super) fn enqueue(&mut self, id: LinkId, request: Request) {
        let Some(connection) = self.connections.get_mut(&id) else { return };
        connection.input.push_back(request);
        self.schedule(id);
    }

    pub(super) fn schedule(&mut self, id: LinkId) {
        if let Some(connection) = self.connections.get_mut(&id).filter(|connection| !connection.is_ready) {
            connection.is_ready = true;
            self.ready.push_back(id);
        }
    }

    pub(super) fn take_turn(&mut self, id: LinkId) {
        let Some(connection) = self.connections.get_mut(&id) else { return };
        connection.is_ready = false;
        if connection.is_busy || connection.door.is_some() && self.tend_door(id) {
            return;
        }
        let Some(request) = self.next_request(id) else { return };
        let player = self.connections[&id].player();
        match (request, player) {
            (Request::HangUp, _) => self.close(id, ""),
            (Request::TooLong, _) => {
                let limit = LONGEST_LINE >> 10;
                self.say(
                    id,
                    Style::Error,
                    &format!("That line is too long, so it was ignored. The limit is {limit} KiB."),
                );
            }
            (Request::Run { tag, job }, _) => {
                let result = player.ok_or("Log in first.".into()).and_then(|player| job(&mut self.engine, player));
                self.collect();
                self.send(id, Update::Reply { tag, result });
            }
            (request, None) => self.guest_request(id, request),
            (request, Some(_)) if self.connections[&id].door.is_some() => self.door_request(id, request),
            (request, Some(player)) => self.player_request(player, request),
        }
    }

    fn player_request(&mut self, player: PersonId, request: Request) {
        match request {
            Request::Line(line) => self.engine.line(player, &line),
            Request::EndOfInput => self.engine.end_of_input(player),
            _ => return,
        }
        self.hall.metrics().commands.add(1);
    }

    /// Takes the connection's next request, or sets an alarm if that must wait.
    fn next_request(&mut self, id: LinkId) -> Option<Request> {
        let (now, limits) = (self.engine.now(), &self.hall.settings().limits);
        let connection = self.connections.get_mut(&id)?;
        let is_answer = matches!(connection.input.front()?, Request::Line(_) | Request::EndOfInput | Request::TooLong);
        let is_free = limits.commands_per_second == 0 || connection.client.gateway == Gateway::Local;
        let price = if is_free { 0 } else { 1_000_000 / i64::from(limits.commands_per_second) };

        let affordable_at = (connection.paid_until - price * i64::from(limits.command_burst)) / 1000;
        let acting = connection.player().filter(|_| is_answer && connection.door.is_none());
        let due: Millis = acting.map_or(affordable_at, |player| affordable_at.max(self.engine.ready_at(player)));
        if due > now {
            if self.clock.is_some() {
                self.alarms.insert((due, id));
                return None;
            }
            self.engine.advance(due);
        }
        if price > 0 {
            let is_pasted = acting.is_some_and(|player| self.engine.prompt(player).kind == PromptKind::Text);
            connection.paid_until = connection.paid_until.max(now * 1000) + if is_pasted { price / 50 } else { price };
        }

        let request = connection.input.pop_front()?;
        connection.mailbox.count_taken();
        connection.needs_fresh_prompt |= is_answer;
        if !connection.input.is_empty() {
            self.schedule(id);
        } else if connection.input.capacity() > 4 {
            connection.input.shrink_to_fit();
        }
        if is_answer {
            self.touch(id);
        }
        Some(request)
    }
}
