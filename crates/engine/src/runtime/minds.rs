//! What is remembered of monsters' personalities between questions.

use std::collections::HashMap;
use std::sync::Arc;

use persona::{Conversation, Pair};
use world::{PersonId, Personality};

use super::Turn;
use crate::outcome::Outcome;

const CACHED_MINDS: usize = 100;
const CACHED_PAIRS: usize = 2 * persona::MOST_PAIRS;

/// The matching index of each personality in use, with the pairs that it was made from.
#[derive(Default)]
pub struct MindIndexes {
    indexed: HashMap<PersonId, (Arc<Personality>, persona::Personality)>,
}

/// Whose turn each reply has in each conversation.
#[derive(Default)]
pub struct Minds {
    conversations: HashMap<PersonId, (PersonId, Conversation)>,
}

impl Minds {
    pub fn end_conversations(&mut self, player: PersonId) {
        self.conversations.remove(&player);
    }

    /// It starts afresh when the player turns to another monster.
    pub fn conversation(&mut self, player: PersonId, monster: PersonId) -> &mut Conversation {
        let (partner, conversation) = self.conversations.entry(player).or_insert((monster, Conversation::default()));
        if std::mem::replace(partner, monster) != monster {
            *conversation = Conversation::default();
        }
        conversation
    }
}

impl MindIndexes {
    fn keep(&mut self, monster: PersonId, stored: Arc<Personality>, mind: persona::Personality) {
        self.indexed.insert(monster, (stored, mind));
        let pairs = |minds: &MindIndexes| minds.indexed.values().map(|(stored, _)| stored.pairs.len()).sum::<usize>();
        while self.indexed.len() > CACHED_MINDS || pairs(self) > CACHED_PAIRS {
            let Some(other) = self.indexed.keys().copied().find(|other| *other != monster) else { break };
            self.indexed.remove(&other);
        }
    }
}

pub fn mind_of(stored: &Arc<Personality>) -> persona::Personality {
    persona::Personality::new(stored.pairs.iter().filter_map(|pair| Pair::new(&pair.0, &pair.1).ok()))
}

impl Turn<'_> {
    /// Takes the monster's index out of the cache. It is built again if the stored pairs are no longer its own.
    pub fn take_mind(&mut self, monster: PersonId) -> Outcome<persona::Personality> {
        let stored = self.world.share::<Personality>(monster);
        let indexed = self.interpreter.shared.minds.lock().indexed.remove(&monster);
        match indexed.filter(|(source, _)| Arc::ptr_eq(source, &stored)) {
            Some((_, mind)) => Ok(mind),
            None => self.compute(stored.text_bytes(), stored, mind_of),
        }
    }

    /// For an index that matches what is stored.
    pub fn keep_mind(&mut self, monster: PersonId, mind: persona::Personality) {
        let stored = self.world.share(monster);
        self.interpreter.shared.minds.lock().keep(monster, stored, mind);
    }
}
