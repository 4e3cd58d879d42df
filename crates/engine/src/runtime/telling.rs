//! Telling players things: the actor, a room, or everyone. Someone whose connection is lost is told too, and the host
//! keeps it for their return.

use std::fmt::Display;
use std::sync::Arc;

use text::{Block, Line, Style, Table};
use world::{PersonId, Privileges, RoomId};

use super::budget::Payer;
use super::outbox::Traffic;
use super::{CROWD, Passage, Runtime, Turn};
use crate::output::Output;

/// The most rows that a listing shows.
pub const LISTING_LIMIT: usize = 1000;

impl Runtime {
    pub fn take_output(&mut self) -> Vec<(PersonId, Output)> {
        std::mem::take(&mut self.outbox.messages)
    }

    pub fn pending_output(&self) -> &[(PersonId, Output)] {
        &self.outbox.messages
    }

    pub fn drop_output_for(&mut self, player: PersonId) {
        self.outbox.messages.retain(|(reader, _)| *reader != player);
    }

    fn hears_the_room(&self, person: PersonId) -> bool {
        self.players.get(&person).is_some_and(|player| !player.session.is_in_play)
    }

    pub fn is_crowded(&self, room: RoomId) -> bool {
        self.world.slots(room).len() > CROWD
    }
}

impl<Actor> Turn<'_, Actor> {
    pub fn send(&mut self, player: PersonId, output: Output) {
        self.runtime.outbox.messages.push((player, output));
    }

    /// Someone who is in a play hears only the answers to their own commands.
    pub fn tell_to(&mut self, person: PersonId, block: impl Into<Block>) {
        if self.hears_the_room(person) || self.step.payer == Payer::Player(person) {
            self.tell_anywhere(person, block);
        }
    }

    /// Tells a player something that is meant for them and not for their character, so it reaches them in a play too.
    pub fn tell_anywhere(&mut self, person: PersonId, block: impl Into<Block>) {
        if self.is_playing(person) {
            self.send(person, Output::text(block));
        }
    }

    pub fn notify(&mut self, player: PersonId, message: &str) {
        self.tell_anywhere(player, Line::styled(Style::Notice, message));
    }

    /// As [`Turn::notify`], for someone who may be a guest and so have no session here.
    pub fn send_notice(&mut self, player: PersonId, message: &str) {
        self.send(player, Output::text(Line::styled(Style::Notice, message)));
    }

    /// To everyone who is playing.
    pub fn announce(&mut self, message: &str) {
        let output = Output::text(Line::styled(Style::Notice, message));
        self.playing().into_iter().for_each(|player| self.send(player, output.clone()));
    }

    /// To those in a room who pass a test.
    pub fn tell_some(&mut self, room: RoomId, block: impl Into<Block>, hears: impl Fn(&Runtime, PersonId) -> bool) {
        let (block, mut messages) = (Arc::new(block.into()), std::mem::take(&mut self.runtime.outbox.messages));
        let listeners =
            self.world.occupants(room).filter(|person| self.hears_the_room(*person) && hears(self, *person));
        messages.extend(listeners.map(|person| (person, Output::Text(block.clone()))));
        self.runtime.outbox.messages = messages;
    }

    pub fn tell_room(&mut self, room: RoomId, except: &[PersonId], block: impl Into<Block>) {
        self.tell_some(room, block, |_, person| !except.contains(&person));
    }

    pub fn tell_room_lines(&mut self, room: RoomId, except: &[PersonId], lines: Vec<Line>) {
        lines.into_iter().for_each(|line| self.tell_room(room, except, line));
    }

    pub fn tell_crowd_news(&mut self) {
        for (room, Traffic { arrived, left }) in std::mem::take(&mut self.runtime.outbox.traffic) {
            let news = format!("The crowd shifts: {arrived} came and {left} went.");
            self.tell_room(room, &[], Line::styled(Style::Hint, news));
        }
    }
}

impl Turn<'_> {
    pub fn tell(&mut self, block: impl Into<Block>) {
        self.tell_to(self.actor, block);
    }

    pub fn tell_lines(&mut self, lines: Vec<Line>) {
        lines.into_iter().for_each(|line| self.tell(line));
    }

    /// Lines before the last, such as a compiler's underlined source, keep their columns.
    pub fn warn(&mut self, message: impl Into<String>) {
        let message = message.into();
        match message.rsplit_once('\n') {
            Some((details, last)) => {
                self.tell(Block::code(details));
                self.tell(Line::styled(Style::Error, last));
            }
            None => self.tell(Line::styled(Style::Error, message)),
        }
    }

    pub fn hint(&mut self, message: impl Into<String>) {
        self.tell(Line::styled(Style::Hint, message.into()));
    }

    /// A next step, which can be tapped.
    pub fn suggest(&mut self, opening: &str, command: impl Into<String>) {
        let command = command.into();
        self.tell(Line::styled(Style::Hint, opening).link(Style::Code, &command, &command));
    }

    pub fn heading(&mut self, message: impl Into<String>) {
        self.tell(Line::styled(Style::Strong, message.into()));
    }

    /// A table, or the words for an empty one.
    pub fn tell_listing(&mut self, mut table: Table, if_empty: &str) {
        let length = table.rows.len();
        self.charge_for_lines(length);
        let surplus = length.saturating_sub(LISTING_LIMIT);
        table.rows.truncate(LISTING_LIMIT);
        if table.rows.is_empty() {
            self.tell(if_empty)
        } else {
            self.tell(table)
        }
        if surplus > 0 {
            self.hint(format!("There are {surplus} more."));
        }
    }

    pub fn tell_others(&mut self, block: impl Into<Block>) {
        self.tell_room(self.here(), &[self.actor], block);
    }

    /// The others in the room, but for those who ignore the actor.
    pub fn tell_listeners(&mut self, block: impl Into<Block>) {
        let me = self.actor;
        self.tell_some(self.here(), block, |runtime, listener| listener != me && !runtime.ignores(listener, me));
    }

    pub fn tell_managers(&mut self, message: &str) {
        for player in self.playing() {
            if player != self.actor && self.privileges_of(player).has(Privileges::MANAGER) {
                self.notify(player, message);
            }
        }
    }

    /// Tells the others what the actor does, as in "Aino" + "looks around." A crowd hides such small things.
    pub fn notice(&mut self, deed: impl Display) {
        if (2..=CROWD).contains(&self.world.slots(self.here()).len()) {
            self.tell_listeners(format!("{} {deed}", self.seen_name()));
        }
    }

    /// As [`Turn::notice`] for a deed with a target, who is addressed directly. `deed` gets "you" or the name.
    pub fn notice_towards(&mut self, target: PersonId, deed: impl Fn(&str) -> String) {
        let (me, actor) = (self.actor, self.seen_name());
        if target == me {
            return self.notice(deed("themselves"));
        }
        if !self.ignores(target, me) {
            self.tell_to(target, format!("{actor} {}", deed("you")));
        }
        if !self.is_crowded(self.here()) {
            let line = format!("{actor} {}", deed(&self.name_of(target)));
            let hears = |runtime: &Runtime, other| other != me && other != target && !runtime.ignores(other, me);
            self.tell_some(self.here(), line, hears);
        }
    }

    /// Tells a room that the actor comes or goes, or adds that to the next summary for a crowd.
    pub fn tell_passage(&mut self, room: RoomId, passage: Passage, lines: Vec<Line>) {
        if self.is_crowded(room) {
            self.runtime.outbox.passages.push((room, passage));
        } else {
            self.tell_room_lines(room, &[self.actor], lines);
        }
    }
}
