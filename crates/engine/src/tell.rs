//! Telling players things: the actor, a room, or everyone.

use std::fmt::Display;
use std::sync::Arc;

use crate::clock::SECOND;
use crate::prelude::*;

/// Past this many occupants a room lists and announces people in summary.
pub(crate) const CROWD: usize = 30;
const CROWD_NEWS_DELAY: Millis = 10 * SECOND;
/// The most rows that a listing shows.
const LISTING_LIMIT: usize = 1000;

/// Comings and goings that a crowd has not been told of yet.
#[derive(Default)]
pub(crate) struct Traffic {
    arrived: usize,
    left: usize,
}

#[derive(Clone, Copy)]
pub(crate) enum Passage {
    Arriving,
    Leaving,
}

/// A builder's lines, with the first `#` of each replaced by `name`.
pub(crate) fn written(text: &Text, name: Option<&str>) -> Vec<Line> {
    let substituted = |line: &String| name.map_or_else(|| line.clone(), |name| line.replacen('#', name, 1));
    text.lines().iter().map(|line| substituted(line).into()).collect()
}

/// As [`written`], with built-in wording for the default.
pub(crate) fn worded(text: &Text, name: Option<&str>, default: impl Display) -> Vec<Line> {
    if *text == Text::Default { vec![default.to_string().into()] } else { written(text, name) }
}

/// As [`worded`], for a field in which none means the default too.
pub(crate) fn always_worded(text: &Text, name: Option<&str>, default: impl Display) -> Vec<Line> {
    if text.is_written() { written(text, name) } else { vec![default.to_string().into()] }
}

impl Engine {
    /// A message from the host to one player.
    pub fn notify(&mut self, player: PersonId, message: &str) {
        self.tell_to(player, Line::styled(Style::Notice, message));
    }

    /// A message to everyone who is playing.
    pub fn announce(&mut self, message: &str) {
        let output = Output::text(Line::styled(Style::Notice, message));
        let players = self.connected_players();
        self.output.extend(players.into_iter().map(|player| (player, output.clone())));
    }

    pub(crate) fn tell(&mut self, block: impl Into<Block>) {
        self.tell_to(self.me, block);
    }

    pub(crate) fn tell_lines(&mut self, lines: Vec<Line>) {
        lines.into_iter().for_each(|line| self.tell(line));
    }

    /// Lines before the last, such as a compiler's underlined source, keep their columns.
    pub(crate) fn warn(&mut self, message: impl Into<String>) {
        let message = message.into();
        match message.rsplit_once('\n') {
            Some((details, last)) => {
                self.tell(Block::code(details));
                self.tell(Line::styled(Style::Error, last));
            }
            None => self.tell(Line::styled(Style::Error, message)),
        }
    }

    pub(crate) fn hint(&mut self, message: impl Into<String>) {
        self.tell(Line::styled(Style::Hint, message.into()));
    }

    /// A next step, which can be tapped.
    pub(crate) fn suggest(&mut self, opening: &str, command: impl Into<String>) {
        let command = command.into();
        self.tell(Line::styled(Style::Hint, opening).link(Style::Code, &command, &command));
    }

    pub(crate) fn heading(&mut self, message: impl Into<String>) {
        self.tell(Line::styled(Style::Strong, message.into()));
    }

    /// A table, or the words for an empty one.
    pub(crate) fn tell_listing(&mut self, mut table: Table, if_empty: &str) {
        self.charge_for_lines(table.rows.len());
        let surplus = table.rows.len().saturating_sub(LISTING_LIMIT);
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

    pub(crate) fn tell_to(&mut self, player: PersonId, block: impl Into<Block>) {
        if self.is_connected(player) {
            self.output.push((player, Output::text(block)));
        }
    }

    pub(crate) fn tell_room(&mut self, room: RoomId, except: &[PersonId], block: impl Into<Block>) {
        let block = Arc::new(block.into());
        for person in self.world.occupants(room) {
            if !except.contains(&person) && self.is_connected(person) {
                self.output.push((person, Output::Text(block.clone())));
            }
        }
    }

    pub(crate) fn tell_room_lines(&mut self, room: RoomId, except: &[PersonId], lines: Vec<Line>) {
        lines.into_iter().for_each(|line| self.tell_room(room, except, line));
    }

    pub(crate) fn tell_others(&mut self, block: impl Into<Block>) {
        self.tell_room(self.here(), &[self.me], block);
    }

    pub(crate) fn tell_managers(&mut self, message: &str) {
        for player in self.connected_players() {
            if player != self.me && self.privileges_of(player).has(Privileges::MANAGER) {
                self.notify(player, message);
            }
        }
    }

    /// Tells the others what the player does, as in "Aino" + "looks around." A crowd hides such small things.
    pub(crate) fn notice(&mut self, deed: impl Display) {
        if (2..=CROWD).contains(&self.world.slots(self.here()).len()) {
            self.tell_others(format!("{} {deed}", self.seen_name()));
        }
    }

    /// As [`Engine::notice`] for a deed with a target, who is addressed directly. `deed` gets "you" or the name.
    pub(crate) fn notice_towards(&mut self, target: PersonId, deed: impl Fn(&str) -> String) {
        if target == self.me {
            return self.notice(deed("themselves"));
        }
        let actor = self.seen_name();
        self.tell_to(target, format!("{actor} {}", deed("you")));
        if !self.is_crowded(self.here()) {
            let line = format!("{actor} {}", deed(&self.world.person(target).name));
            self.tell_room(self.here(), &[self.me, target], line);
        }
    }

    /// Tells a room that the player comes or goes, or adds that to the next summary for a crowd.
    pub(crate) fn tell_passage(&mut self, room: RoomId, passage: Passage, lines: Vec<Line>) {
        if !self.is_crowded(room) {
            return self.tell_room_lines(room, &[self.me], lines);
        }
        let traffic = self.crowd_traffic.entry(room).or_default();
        match passage {
            Passage::Arriving => traffic.arrived += 1,
            Passage::Leaving => traffic.left += 1,
        }
        self.crowd_news_at.get_or_insert(self.now + CROWD_NEWS_DELAY);
    }

    pub(crate) fn tell_crowd_news(&mut self) {
        self.crowd_news_at = None;
        for (room, Traffic { arrived, left }) in std::mem::take(&mut self.crowd_traffic) {
            self.tell_room(
                room,
                &[],
                Line::styled(Style::Hint, format!("The crowd shifts: {arrived} came and {left} went.")),
            );
        }
    }

    pub(crate) fn is_crowded(&self, room: RoomId) -> bool {
        self.world.slots(room).len() > CROWD
    }

    pub(crate) fn name(&self) -> String {
        self.name_of(self.me)
    }

    pub(crate) fn name_of(&self, person: PersonId) -> String {
        self.world.person(person).name.clone()
    }

    /// The player's name in a notice, which a disguise withholds.
    pub(crate) fn seen_name(&self) -> String {
        if self.disguise_of(self.me).is_some() { "Someone".to_string() } else { self.name() }
    }

    pub(crate) fn disguise_of(&self, person: PersonId) -> Option<&Object> {
        self.world
            .body(person)
            .worn
            .map(|worn| self.world.object(worn))
            .filter(|worn| worn.kind == ObjectKind::Disguise)
    }

    /// The object's name with its article.
    pub(crate) fn a(&self, object: ObjectId) -> String {
        self.world.object(object).with_article()
    }

    /// "the lamp", or the bare name of an object that takes no article.
    pub(crate) fn the(&self, object: ObjectId) -> String {
        let object = self.world.object(object);
        if object.article == 0 { object.name.clone() } else { format!("the {}", object.name) }
    }
}
