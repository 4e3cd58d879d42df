//! What a personality knows, and how it answers.

use std::collections::{HashMap, HashSet};

use crate::index::Index;
use crate::{LONGEST_LINE, MOST_PAIRS, Pair, TeachError, normalised};

/// The least score that is answered, unless the user sets another.
pub const THRESHOLD: f64 = 0.55;

#[derive(Clone, Debug, Default)]
pub struct Personality {
    pairs: Vec<Pair>,
    /// The pairs of each distinct sentence. Sentences are numbered in the order learned, here and in the index.
    sentences: Vec<Vec<usize>>,
    by_words: HashMap<String, usize>,
    known_replies: HashSet<(usize, String)>,
    index: Index,
}

/// A known sentence, and how near an input is to it.
#[derive(Clone, Debug, PartialEq)]
pub struct Match<'a> {
    pub sentence: &'a str,
    /// In the order learned; never empty.
    pub replies: Vec<&'a str>,
    /// From 0 to 1.
    pub score: f64,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Learned {
    pub added: usize,
    pub already_known: usize,
}

impl Personality {
    /// Repeated pairs count once.
    pub fn new(pairs: impl IntoIterator<Item = Pair>) -> Personality {
        let mut personality = Personality::default();
        for pair in pairs {
            personality.add(pair);
        }
        personality
    }

    /// In the order learned.
    pub fn pairs(&self) -> &[Pair] {
        &self.pairs
    }

    /// Adds a reply to a sentence. False if it was already known.
    pub fn teach(&mut self, sentence: &str, reply: &str) -> Result<bool, TeachError> {
        Ok(self.learn(vec![Pair::new(sentence, reply)?])?.added == 1)
    }

    /// Adds all the pairs, or none if there is no room for them.
    pub fn learn(&mut self, pairs: Vec<Pair>) -> Result<Learned, TeachError> {
        let (before, offered) = (self.pairs.len(), pairs.len());
        let added = pairs.into_iter().map(|pair| usize::from(self.add(pair))).sum();
        if self.pairs.len() > MOST_PAIRS {
            *self = Personality::new(self.pairs.drain(..before));
            return Err(TeachError::Full);
        }
        Ok(Learned { added, already_known: offered - added })
    }

    /// Makes this the only reply to the sentence.
    pub fn correct(&mut self, sentence: &str, reply: &str) -> Result<(), TeachError> {
        let pair = Pair::new(sentence, reply)?;
        self.forget(sentence);
        self.learn(vec![pair]).map(drop)
    }

    /// Removes a sentence, however it is spelled, and gives how many replies it had.
    pub fn forget(&mut self, sentence: &str) -> usize {
        let Some(number) = self.by_words.get(&normalised(sentence)) else { return 0 };
        let gone = std::mem::take(&mut self.sentences[*number]);
        let kept = self.pairs.drain(..).enumerate().filter(|(position, _)| gone.binary_search(position).is_err());
        *self = Personality::new(kept.map(|(_, pair)| pair));
        gone.len()
    }

    /// The sentence to answer, if any scores at least `threshold`.
    pub fn best_match(&self, said: &str, threshold: f64) -> Option<Match<'_>> {
        self.nearest(said, 1).pop().filter(|best| best.score >= threshold)
    }

    /// The three best sentences, whatever their scores.
    pub fn why(&self, said: &str) -> Vec<Match<'_>> {
        self.nearest(said, 3)
    }

    fn nearest(&self, said: &str, most: usize) -> Vec<Match<'_>> {
        let words = normalised(text::cut(said, LONGEST_LINE));
        let exact = self.by_words.get(&words).copied();
        let mut scores = self.index.scores(&words);
        let inexact = |sentence: usize| exact != Some(sentence);
        let better = |a: &(usize, f64), b: &(usize, f64)| {
            inexact(a.0).cmp(&inexact(b.0)).then(b.1.total_cmp(&a.1)).then(a.0.cmp(&b.0))
        };
        if scores.len() > most {
            scores.select_nth_unstable_by(most, better);
            scores.truncate(most);
        }
        scores.sort_by(better);
        scores.into_iter().map(|(sentence, score)| self.matched(sentence, score)).collect()
    }

    fn matched(&self, sentence: usize, score: f64) -> Match<'_> {
        let pairs = &self.sentences[sentence];
        let replies = pairs.iter().map(|pair| self.pairs[*pair].reply.as_str()).collect();
        Match { sentence: &self.pairs[pairs[0]].sentence, replies, score }
    }

    fn add(&mut self, pair: Pair) -> bool {
        let sentence = *self.by_words.entry(normalised(&pair.sentence)).or_insert_with_key(|words| {
            self.index.add(words);
            self.sentences.push(Vec::new());
            self.sentences.len() - 1
        });
        let is_new = self.known_replies.insert((sentence, pair.reply.clone()));
        if is_new {
            self.sentences[sentence].push(self.pairs.len());
            self.pairs.push(pair);
        }
        is_new
    }
}

/// Personalities are equal if they know the same pairs in the same order; the rest follows from that.
impl PartialEq for Personality {
    fn eq(&self, other: &Personality) -> bool {
        self.pairs == other.pairs
    }
}

/// Which of its alternative replies each sentence gives next, to one listener.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Conversation {
    turns: HashMap<String, usize>,
}

impl Conversation {
    /// The reply at the usual threshold, if there is one.
    pub fn answer<'a>(&mut self, personality: &'a Personality, said: &str) -> Option<&'a str> {
        personality.best_match(said, THRESHOLD).map(|found| self.reply(&found))
    }

    pub fn reply<'a>(&mut self, found: &Match<'a>) -> &'a str {
        if let [only] = found.replies[..] {
            return only;
        }
        let turn = self.turns.entry(found.sentence.into()).or_default();
        *turn += 1;
        found.replies[(*turn - 1) % found.replies.len()]
    }
}
