//! What a personality knows, and how it answers.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use crate::index::Index;
use crate::pair::{LONGEST_LINE, MOST_PAIRS, Pair, TeachError};
use crate::terms::{is_light, terms};
use crate::words::normalised;

/// The least score that is answered, unless the user sets another.
pub const THRESHOLD: f64 = 0.55;
/// Word order decides among this many of the best sentences, if their scores are this close.
const RIVALS: usize = 32;
const CLOSE: f64 = 0.15;
/// Rivals are read again for their order, so fewer of them count when they are long.
const BYTES_OF_RIVALS: usize = 16 << 10;

#[derive(Clone, Debug, Default)]
pub struct Personality {
    pairs: Vec<Pair>,
    /// A number for each pair, which rises through them and stays the same when others are forgotten.
    serials: Vec<usize>,
    /// The serials of each distinct sentence's pairs. Sentences are numbered in the order learned, here and in the index.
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
        let Some((words, number)) = self.by_words.remove_entry(&normalised(sentence)) else { return 0 };
        let gone = std::mem::take(&mut self.sentences[number]);
        let is_gone = |serial: &usize| gone.binary_search(serial).is_ok();
        let mut serials = self.serials.iter();
        for pair in self.pairs.extract_if(.., |_| serials.next().is_some_and(is_gone)) {
            self.known_replies.remove(&(number, pair.reply));
        }
        self.serials.retain(|serial| !is_gone(serial));
        self.index.remove(number, &words);
        // A forgotten sentence leaves an empty place, so the index is made again once most places are empty.
        if self.sentences.len() > 2 * self.by_words.len() + 100 {
            *self = Personality::new(std::mem::take(&mut self.pairs));
        }
        gone.len()
    }

    fn pair(&self, serial: usize) -> &Pair {
        &self.pairs[self.serials.partition_point(|earlier| *earlier < serial)]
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
        let mut scores = self.index.scores(&words, exact);
        let inexact = |sentence: usize| exact != Some(sentence);
        let better = |a: &(usize, f64), b: &(usize, f64)| {
            inexact(a.0).cmp(&inexact(b.0)).then(b.1.total_cmp(&a.1)).then(a.0.cmp(&b.0))
        };
        if scores.len() > RIVALS {
            scores.select_nth_unstable_by(RIVALS, better);
            scores.truncate(RIVALS);
        }
        scores.sort_by(better);
        if exact.is_none() {
            self.prefer_the_same_order(&words, &mut scores);
        }
        scores.into_iter().take(most).map(|(sentence, score)| self.matched(sentence, score)).collect()
    }

    /// Scores ignore order and accents. So among sentences with the best one's terms, the one that keeps most of the
    /// input's order and then of its spelling goes first.
    fn prefer_the_same_order(&self, said: &str, scores: &mut [(usize, f64)]) {
        let Some(&(best, best_score)) = scores.first() else { return };
        let mut bytes = 0;
        let is_rival = |(sentence, score): &&(usize, f64)| {
            bytes += self.pair(self.sentences[*sentence][0]).sentence.len();
            best_score - score <= CLOSE && bytes <= BYTES_OF_RIVALS
        };
        let close = scores.iter().take_while(is_rival).count();
        if close <= 1 {
            return;
        }
        let wording = |sentence: usize| Wording::of(&normalised(&self.pair(self.sentences[sentence][0]).sentence));
        let (said, best) = (Wording::of(said), wording(best));
        let rivals = scores[..close].iter().map(|(sentence, _)| wording(*sentence)).enumerate();
        let rivals = rivals.filter(|(_, rival)| rival.has_the_terms_of(&best));
        if let Some((place, _)) = rivals.min_by_key(|(_, rival)| Reverse(rival.likeness(&said))) {
            scores[..=place].rotate_right(1);
        }
    }

    fn matched(&self, sentence: usize, score: f64) -> Match<'_> {
        let pairs = &self.sentences[sentence];
        let replies = pairs.iter().map(|pair| self.pair(*pair).reply.as_str()).collect();
        Match { sentence: &self.pair(pairs[0]).sentence, replies, score }
    }

    fn add(&mut self, pair: Pair) -> bool {
        let sentence = *self.by_words.entry(normalised(&pair.sentence)).or_insert_with_key(|words| {
            self.index.add(words);
            self.sentences.push(Vec::new());
            self.sentences.len() - 1
        });
        let is_new = self.known_replies.insert((sentence, pair.reply.clone()));
        if is_new {
            let serial = self.serials.last().map_or(0, |last| last + 1);
            self.sentences[sentence].push(serial);
            self.serials.push(serial);
            self.pairs.push(pair);
        }
        is_new
    }
}

/// What a sentence has beyond its set of terms.
struct Wording {
    /// Without the light ones, in order.
    stems: Vec<String>,
    accented: HashSet<String>,
}

impl Wording {
    fn of(words: &str) -> Wording {
        Wording {
            stems: terms(words).into_iter().map(|term| term.stem).filter(|stem| !is_light(stem)).collect(),
            accented: words.split(' ').filter(|word| !word.is_ascii()).map(String::from).collect(),
        }
    }

    fn has_the_terms_of(&self, other: &Wording) -> bool {
        self.stems.iter().collect::<HashSet<_>>() == other.stems.iter().collect()
    }

    fn likeness(&self, other: &Wording) -> (usize, Reverse<usize>) {
        let neighbours: HashSet<&[String]> = other.stems.windows(2).collect();
        let in_order = self.stems.windows(2).filter(|pair| neighbours.contains(pair)).count();
        (in_order, Reverse(self.accented.symmetric_difference(&other.accented).count()))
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
