//! What is remembered of monsters' personalities between questions.

use std::collections::HashMap;
use std::sync::Arc;

use persona::{Conversation, Pair};
use world::{PersonId, Personality};

const CACHED_MINDS: usize = 100;

/// The matching index of each personality in use, and whose turn each reply has in each conversation.
#[derive(Default)]
pub struct Minds {
    indexed: HashMap<PersonId, (Arc<Personality>, persona::Personality)>,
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

    /// The index is built again whenever the stored pairs are no longer the ones that it was built from.
    pub fn take(&mut self, monster: PersonId, stored: &Arc<Personality>) -> persona::Personality {
        let cached = self.indexed.remove(&monster).filter(|(source, _)| Arc::ptr_eq(source, stored));
        let pairs = || stored.pairs.iter().filter_map(|(sentence, reply)| Pair::new(sentence, reply).ok());
        cached.map_or_else(|| persona::Personality::new(pairs()), |(_, mind)| mind)
    }

    pub fn keep(&mut self, monster: PersonId, stored: Arc<Personality>, mind: persona::Personality) {
        if self.indexed.len() >= CACHED_MINDS {
            self.indexed.clear();
        }
        self.indexed.insert(monster, (stored, mind));
    }
}
