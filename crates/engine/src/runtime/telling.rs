//! Telling players things: the actor, a room, or everyone. Someone whose connection is lost is told too, and the host
//! keeps it for their return.

use std::fmt::Display;
use std::sync::Arc;

use language::{Message, Value, Wordable};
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
        // The buffer stays, so that the next step need not grow another.
        self.outbox.messages.split_off(0)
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

    /// Someone who is in a play hears only the answers to their own commands.
    fn hears_answers(&self, person: PersonId) -> bool {
        self.step.payer == Payer::Player(person) || self.hears_the_room(person)
    }

    pub fn is_crowded(&self, room: RoomId) -> bool {
        self.world.slots(room).len() > CROWD
    }
}

impl<Actor> Turn<'_, Actor> {
    pub fn send(&mut self, player: PersonId, output: Output) {
        self.runtime.outbox.messages.push((player, output));
    }

    pub fn tell_to(&mut self, person: PersonId, block: impl Wordable) {
        if self.hears_answers(person) {
            self.tell_anywhere(person, block);
        }
    }

    /// Tells a player something that is meant for them and not for their character, so it reaches them in a play too.
    pub fn tell_anywhere(&mut self, person: PersonId, block: impl Wordable) {
        if self.is_playing(person) {
            self.send(person, Output::text(block.worded(|| self.language_of(person))));
        }
    }

    pub fn notify(&mut self, player: PersonId, message: impl Into<Value>) {
        self.tell_anywhere(player, self.language_of(player).styled(Style::Notice, message));
    }

    /// As [`Turn::notify`], for someone who may be a guest and so have no session here.
    pub fn send_notice(&mut self, player: PersonId, message: &str) {
        self.send(player, Output::text(Line::styled(Style::Notice, message)));
    }

    /// To everyone who is playing.
    pub fn announce(&mut self, message: impl Into<Value>) {
        let message = message.into();
        self.playing().into_iter().for_each(|player| self.notify(player, message.clone()));
    }

    /// To those in a room who pass a test.
    pub fn tell_some(&mut self, room: RoomId, block: impl Wordable, hears: impl Fn(&Runtime, PersonId) -> bool) {
        let block = Arc::new(block.worded(|| self.language_in(room)));
        let mut messages = std::mem::take(&mut self.runtime.outbox.messages);
        let listeners =
            self.world.occupants(room).filter(|person| self.hears_the_room(*person) && hears(self, *person));
        messages.extend(listeners.map(|person| (person, Output::Text(block.clone()))));
        self.runtime.outbox.messages = messages;
    }

    pub fn tell_room(&mut self, room: RoomId, except: &[PersonId], block: impl Wordable) {
        self.tell_some(room, block, |_, person| !except.contains(&person));
    }

    pub fn tell_room_lines(&mut self, room: RoomId, except: &[PersonId], lines: Vec<Line>) {
        lines.into_iter().for_each(|line| self.tell_room(room, except, line));
    }

    pub fn tell_crowd_news(&mut self) {
        for (room, Traffic { arrived, left }) in std::mem::take(&mut self.runtime.outbox.traffic) {
            let news = message!("crowd-shifts", arrived, left);
            self.tell_room(room, &[], self.language_in(room).styled(Style::Hint, news));
        }
    }
}

impl Turn<'_> {
    pub fn tell(&mut self, block: impl Wordable) {
        self.tell_to(self.actor, block);
    }

    /// Tells the actor something that others are told too.
    pub fn tell_shared(&mut self, block: Arc<Block>) {
        if self.is_playing(self.actor) && self.hears_answers(self.actor) {
            self.send(self.actor, Output::Text(block));
        }
    }

    pub fn tell_lines(&mut self, lines: Vec<Line>) {
        lines.into_iter().for_each(|line| self.tell(line));
    }

    /// Lines before the last, such as a compiler's underlined source, keep their columns.
    pub fn warn(&mut self, message: impl Into<Value>) {
        let message = message.into();
        match if let Value::Text(text) = &message { text.rsplit_once('\n') } else { None } {
            Some((details, last)) => {
                self.tell(Block::code(details));
                self.tell(Line::styled(Style::Error, last));
            }
            None => self.tell(self.language().styled(Style::Error, message)),
        }
    }

    pub fn hint(&mut self, message: impl Into<Value>) {
        self.tell(self.language().styled(Style::Hint, message));
    }

    /// A next step for a builder, which can be tapped.
    pub fn suggest(&mut self, opening: &str, command: impl Into<String>) {
        let command = command.into();
        self.tell(Line::styled(Style::Hint, opening).link(Style::Code, &command, &command));
    }

    pub fn heading(&mut self, message: impl Into<Value>) {
        self.tell(self.language().styled(Style::Strong, message));
    }

    /// A table, or the words for an empty one.
    pub fn tell_listing(&mut self, mut table: Table, if_empty: impl Wordable) {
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
            self.hint(message!("more-rows", surplus));
        }
    }

    pub fn tell_others(&mut self, block: impl Wordable) {
        self.tell_room(self.here(), &[self.actor], block);
    }

    /// The others in the room, but for those who ignore the actor.
    pub fn tell_listeners(&mut self, block: impl Wordable) {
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

    /// A crowd hides small things.
    fn has_onlookers(&self) -> bool {
        (2..=CROWD).contains(&self.world.slots(self.here()).len())
    }

    /// Tells the others what a builder does, as in "Aino" + "makes a lamp."
    pub fn notice(&mut self, deed: impl Display) {
        if self.has_onlookers() {
            self.tell_listeners(format!("{} {deed}", self.seen_name()));
        }
    }

    /// Tells the others what the actor does, in the message's `.seen` wording.
    pub fn show_deed(&mut self, deed: Message) {
        self.show_deed_as("seen", deed);
    }

    pub fn show_deed_as(&mut self, attribute: &'static str, deed: Message) {
        if self.has_onlookers() {
            self.tell_listeners(deed.attribute(attribute).with("actor", self.seen_noun()));
        }
    }

    /// As [`Turn::show_deed`], and the actor is told the message's own wording.
    pub fn tell_deed(&mut self, deed: Message) {
        let seen = self.has_onlookers().then(|| deed.clone());
        self.tell(deed);
        seen.into_iter().for_each(|seen| self.show_deed(seen));
    }

    /// As [`Turn::show_deed`] for a deed with a target, who reads the `.felt` wording.
    pub fn show_deed_towards(&mut self, target: PersonId, deed: Message) {
        let (me, deed) = (self.actor, deed.with("actor", self.seen_noun()).with("target", self.noun_of(target)));
        if target == me {
            let wording = if self.language().has(deed.id(), "self") { "self" } else { "seen" };
            if self.has_onlookers() {
                self.tell_listeners(deed.attribute(wording));
            }
            return;
        }
        if !self.ignores(target, me) {
            self.tell_to(target, deed.clone().attribute("felt"));
        }
        if !self.is_crowded(self.here()) {
            let hears = |runtime: &Runtime, other| other != me && other != target && !runtime.ignores(other, me);
            self.tell_some(self.here(), deed.attribute("seen"), hears);
        }
    }

    pub fn tell_deed_towards(&mut self, target: PersonId, deed: Message) {
        self.tell(deed.clone().with("target", self.noun_of(target)));
        self.show_deed_towards(target, deed);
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
