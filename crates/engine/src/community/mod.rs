//! Living together: talk across the world, mail, each player's preferences, and monsters that can be taught to chat.

pub(crate) mod chat;
pub(crate) mod mail;
pub(crate) mod personality;
pub(crate) mod preferences;

pub(crate) use personality::Minds;

use crate::play::speech::SPEECH_LIMIT;
use crate::prelude::*;

impl Engine {
    fn letter(&self, text: &str) -> Outcome<Letter> {
        self.need_a_voice()?;
        require!(!text.is_empty(), "Give the words too.");
        require!(text.chars().count() <= SPEECH_LIMIT, "That is longer than the limit of {SPEECH_LIMIT} characters.");
        Ok(Letter {
            from: self.name(),
            user: self.user().to_string(),
            time: self.unix_time(),
            text: text.to_string(),
            read: false,
        })
    }

    /// A player's character by name or by account, and the words that follow. A name may have blanks, so the longest
    /// exact one is tried first.
    pub(crate) fn leading_player<'a>(&self, line: &'a str) -> Outcome<(PersonId, &'a str)> {
        let is_player = |person: &PersonId| !self.world.person(*person).is_monster();
        let blanks = line
            .match_indices(' ')
            .map(|(blank, _)| blank)
            .chain([line.len()])
            .take_while(|end| *end <= 4 * NAME_LIMIT);
        let exact = blanks
            .filter_map(|end| Some((self.world.find_person(&line[..end]).filter(is_player)?, line[end..].trim())))
            .last();
        if let Some(found) = exact {
            return Ok(found);
        }
        let (name, rest) = first_name(line);
        let by_account = self.world.known_user(name).and_then(|user| self.world.character(&user));
        let players = self.all_person_names().filter(|(person, _)| is_player(person));
        let found = by_account.map_or_else(|| by_words(name, players), Match::One);
        Ok((found.require(name, "There is no player called {}.").map_err(Stop::without_choice)?, rest))
    }
}
