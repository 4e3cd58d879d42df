//! Which language is read and typed in a place.

use std::sync::Arc;

use language::{Language, Message, Value};
use text::{Line, Table};
use world::{AreaId, Direction, PersonId, Play, RoomId, Version};

use super::{Runtime, Turn};
use crate::words::{WordSet, bare_name};

/// Each direction has a list of the catalogue.
pub const DIRECTION_LISTS: [(Direction, &str); 12] = [
    (Direction::North, "words-north"),
    (Direction::South, "words-south"),
    (Direction::East, "words-east"),
    (Direction::West, "words-west"),
    (Direction::Up, "words-up"),
    (Direction::Down, "words-down"),
    (Direction::Northeast, "words-northeast"),
    (Direction::Northwest, "words-northwest"),
    (Direction::Southeast, "words-southeast"),
    (Direction::Southwest, "words-southwest"),
    (Direction::In, "words-in"),
    (Direction::Out, "words-out"),
];

/// One of the catalogue's lists of words, in the language of the actor's room.
pub struct ListedWords(Language, &'static str);

impl WordSet for ListedWords {
    fn has(&self, word: &str) -> bool {
        self.0.words(self.1).has(word)
    }
}

impl Runtime {
    pub fn language_of_area(&self, area: AreaId) -> Language {
        let area = self.world.area(area);
        self.language_or_worlds(&area.language, area.messages.as_ref())
    }

    /// Gives the language of a published game, for a guest who has not begun it. It has only the page's own messages.
    pub fn language_of_version(&self, version: &Version) -> Language {
        self.language_or_worlds(&version.language, version.page_messages.as_ref())
    }

    fn language_or_worlds(&self, code: &str, messages: Option<&Arc<str>>) -> Language {
        Language::new(if code.is_empty() { &self.rules.language } else { code }, messages)
    }

    pub fn language_in(&self, room: RoomId) -> Language {
        self.language_of_area(self.world.room(room).area)
    }

    /// Someone who is away in a play reads what the shared world tells them in their game's language, as it is shipped.
    pub fn language_of(&self, person: PersonId) -> Language {
        match self.is_away_in_play(person).then(|| self.world.current_play(person)).flatten() {
            Some(play) => self.language_of_area(self.world.read::<Play>(play).area).as_shipped(),
            None => self.language_in(self.world.body(person).room),
        }
    }
}

impl Turn<'_> {
    pub fn language(&self) -> Language {
        self.language_of(self.actor)
    }

    /// Puts a message into the words of the actor's room.
    pub fn line(&self, message: impl Into<Value>) -> Line {
        self.language().line(message)
    }

    /// Makes a table with these headings.
    pub fn table<const COLUMNS: usize>(&self, headings: [Message; COLUMNS]) -> Table {
        Table { headings: headings.map(|heading| self.language().text(heading)).into(), rows: Vec::new() }
    }

    pub fn words(&self, list: &'static str) -> ListedWords {
        ListedWords(self.language(), list)
    }

    pub fn bare_name(&self, typed: &str) -> String {
        bare_name(&self.language(), typed)
    }

    /// Whether what was typed is one of a list's words, but for any article.
    pub fn is_one_of(&self, list: &'static str, typed: &str) -> bool {
        let language = self.language();
        language.words(list).has(typed.trim()) || language.words(list).has(&bare_name(&language, typed))
    }

    /// The English word comes first, so that no catalogue can turn it round.
    pub fn direction_named(&self, typed: &str) -> Option<Direction> {
        Direction::from_typed(typed).or_else(|| {
            let language = Some(self.language()).filter(|language| !language.is_plain_english())?;
            DIRECTION_LISTS.into_iter().find(|(_, list)| language.words(list).has(typed)).map(|(way, _)| way)
        })
    }
}
