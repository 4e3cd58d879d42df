//! A builder's words as lines of output. In an area that has markup, they may have emphasis and links.

use std::borrow::Cow;

use text::markup::{Mark, Run, is_plain, link_command, parse, shielded};
use text::{Line, Style};
use world::{AreaId, Owner, PersonId, Thing};

use crate::runtime::{Runtime, Turn};

/// The links of a play name this as their origin. Those of the shared world give the number of their area.
pub const ORIGIN_OF_A_PLAY: &str = "game";
/// In the host's own areas, `[[type: @workshop]]` offers a command that no link may send.
const DRAFT_OPENING: &str = "type:";

/// How the words of one author are read.
#[derive(Clone, Copy)]
pub enum Markup {
    /// They are shown as they stand.
    Off,
    InPlay,
    InArea {
        area: AreaId,
        is_hosts: bool,
    },
}

impl Markup {
    pub fn of_area(runtime: &Runtime, id: AreaId) -> Markup {
        let area = runtime.world().area(id);
        match (area.markup, runtime.play()) {
            (false, _) => Markup::Off,
            (true, Some(_)) => Markup::InPlay,
            (true, None) => Markup::InArea { area: id, is_hosts: matches!(area.owner, Owner::System | Owner::Public) },
        }
    }

    pub fn of(runtime: &Runtime, thing: Thing) -> Markup {
        Markup::of_area(runtime, runtime.world().area_of(thing))
    }

    /// What players write about themselves is never markup.
    pub fn of_person(runtime: &Runtime, id: PersonId) -> Markup {
        let person = runtime.world().person(id);
        if person.is_monster() { Markup::of_area(runtime, person.area) } else { Markup::Off }
    }

    pub fn is_on(self) -> bool {
        !matches!(self, Markup::Off)
    }

    /// Makes someone else's words fit to stand among this author's, where they must not become markup.
    pub fn shielded(self, words: &str) -> Cow<'_, str> {
        if self.is_on() { shielded(words) } else { words.into() }
    }

    pub fn unshielded(self, words: &str) -> Cow<'_, str> {
        if self.is_on() { text::markup::unshielded(words) } else { words.into() }
    }

    pub fn plain_text(self, source: &str) -> String {
        if self.is_on() { text::markup::plain_text(source) } else { source.into() }
    }

    pub fn line(self, source: &str) -> Line {
        self.append(Line::default(), Style::Plain, source)
    }

    /// Adds words to a line. Those that have no mark get the given style.
    pub fn append(self, line: Line, style: Style, source: &str) -> Line {
        if !self.is_on() || is_plain(source) {
            return line.with(style, source);
        }
        parse(source).into_iter().fold(line, |line, Run { text, mark }| match mark {
            Mark::None => line.with(style, text),
            Mark::Emphasis => line.with(Style::Emphasis, text),
            Mark::Strong => line.with(Style::Strong, text),
            Mark::Link(typed) => self.append_link(line, &text, &typed),
        })
    }

    fn append_link(self, line: Line, label: &str, typed: &str) -> Line {
        match (self, typed.strip_prefix(DRAFT_OPENING)) {
            (Markup::InArea { is_hosts: true, .. }, Some(draft)) => line.with(Style::Draft, draft.trim()),
            (_, Some(draft)) => line.with(Style::Code, draft.trim()),
            (Markup::InArea { area, .. }, None) => {
                line.link(Style::Link, label, link_command(&area.0.to_string(), typed))
            }
            (_, None) => line.link(Style::Link, label, link_command(ORIGIN_OF_A_PLAY, typed)),
        }
    }
}

impl Turn<'_> {
    /// Gives how the texts of the actor's room and of its exits are read.
    pub fn markup_here(&self) -> Markup {
        Markup::of_area(self, self.room().area)
    }
}
