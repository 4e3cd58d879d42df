//! Scores an input against every known sentence that shares a term with it.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::sync::OnceLock;

use crate::spellings::Spellings;
use crate::terms::{self, is_light, is_literal, is_sign};
use crate::words::NOT;

const LIGHT_FACTOR: f64 = 0.1;
const COST_OF_AN_EDIT: f64 = 0.15;
/// Beyond these an unknown word is simply unknown, which bounds the cost of a reply.
const MOST_TYPOS: usize = 16;
const LONGEST_TYPO: usize = 32;
const MOST_CANDIDATES: usize = 8;
const MOST_DIRECTIONS: usize = 8;
/// What one input may spend on finding typos, and on the terms of the sentences that it is scored against. Each is a
/// few milliseconds, and more than a BOOK of tens of thousands of real sentences needs.
const TYPO_WORK: usize = 1_000_000;
const SCORING_WORK: usize = 400_000;

type TermId = usize;

#[derive(Clone, Debug, Default)]
pub struct Index {
    ids: HashMap<String, TermId>,
    terms: Vec<Term>,
    spellings: Spellings,
    /// One that has been removed keeps its number, and has no terms.
    sentences: Vec<Sentence>,
    removed: usize,
    /// Every weight changes with each new sentence, so they are worked out when first needed.
    weights: OnceLock<Vec<f64>>,
}

#[derive(Clone, Debug, Default)]
struct Sentence {
    /// Sorted.
    terms: Vec<TermId>,
    /// The terms that `from` or `to` leads, each with whether it is `to`.
    directions: Vec<(TermId, bool)>,
}

#[derive(Clone, Debug)]
struct Term {
    light: bool,
    literal: bool,
    sentences: Vec<usize>,
}

#[derive(Default)]
struct Query {
    /// Sorted.
    known: Vec<TermId>,
    /// By term: whether it is among `known`.
    has: Vec<bool>,
    typos: Vec<Typo>,
    /// The weight of the known terms and of the words that resemble nothing.
    weight: f64,
    negated: bool,
    directions: Vec<(TermId, bool)>,
    /// How many of its terms are literal, known or not.
    literals: usize,
    /// It has a term that is neither light nor `not`.
    has_subject: bool,
    only_light: bool,
    all_known: bool,
}

struct Typo {
    /// The terms that it may stand for with their credit, most valuable first.
    candidates: Vec<(TermId, f64)>,
    unpaired_weight: f64,
}

impl Index {
    /// Adds the next sentence, given normalised.
    pub fn add(&mut self, words: &str) {
        let written = terms::terms(words);
        let mut terms = Vec::new();
        for term in &written {
            let id = *self.ids.entry(term.stem.clone()).or_insert_with_key(|stem| {
                self.terms.push(Term { light: is_light(stem), literal: is_literal(stem), sentences: Vec::new() });
                self.terms.len() - 1
            });
            if !is_literal(&term.stem) {
                self.spellings.add(&term.spelling, id);
            }
            terms.push(id);
        }
        terms.sort_unstable();
        terms.dedup();
        terms.iter().for_each(|id| self.terms[*id].sentences.push(self.sentences.len()));
        self.sentences.push(Sentence { terms, directions: self.directions(&written) });
        self.weights.take();
    }

    /// Takes out a sentence that was added with these words.
    pub fn remove(&mut self, number: usize, words: &str) {
        terms::terms(words).iter().for_each(|term| self.spellings.remove(&term.spelling));
        for id in std::mem::take(&mut self.sentences[number]).terms {
            self.terms[id].sentences.retain(|sentence| *sentence != number);
        }
        self.removed += 1;
        self.weights.take();
    }

    /// A term that no sentence has any longer is unknown.
    fn id(&self, stem: &str) -> Option<TermId> {
        self.ids.get(stem).copied().filter(|id| !self.terms[*id].sentences.is_empty())
    }

    fn directions(&self, terms: &[terms::Term]) -> Vec<(TermId, bool)> {
        let known = terms::directions(terms).filter_map(|(stem, is_to)| Some((self.id(stem)?, is_to)));
        known.take(MOST_DIRECTIONS).collect()
    }

    /// Each sentence that scores above 0 against the normalised input, in the order learned.
    ///
    /// If too many share a term with it, those are `exact` and the ones with its rarest terms, which weigh most.
    pub fn scores(&self, words: &str, exact: Option<usize>) -> Vec<(usize, f64)> {
        let query = self.query(words);
        let guessed: Vec<TermId> = query.typos.iter().flat_map(|typo| &typo.candidates).map(|(id, _)| *id).collect();
        let mut terms: Vec<&Term> = query.known.iter().chain(&guessed).map(|id| &self.terms[*id]).collect();
        terms.sort_by_key(|term| term.sentences.len());
        let (mut is_scored, mut work) = (vec![false; self.sentences.len()], 0);
        for sentence in exact.iter().chain(terms.iter().flat_map(|term| &term.sentences)) {
            let is_new = !std::mem::replace(&mut is_scored[*sentence], true);
            work += if is_new { self.sentences[*sentence].terms.len() + guessed.len() } else { 1 };
            if work > SCORING_WORK {
                break;
            }
        }
        self.score_each(&query, (0..self.sentences.len()).filter(|sentence| is_scored[*sentence]))
    }

    fn score_each(&self, query: &Query, sentences: impl Iterator<Item = usize>) -> Vec<(usize, f64)> {
        let not = self.ids.get(NOT).copied();
        let mut paired = Vec::new();
        let scored = sentences.map(|number| {
            let sentence = &self.sentences[number];
            // "No" is no answer to "I am not well": a negation says nothing about the subject.
            let has_subject = sentence.terms.iter().any(|id| !self.terms[*id].light && Some(*id) != not);
            if query.has_subject && !has_subject && not.is_some_and(|not| sentence.terms.contains(&not)) {
                return (number, 0.0);
            }
            let overlap = self.overlap(query, &sentence.terms, &mut paired);
            let score = if self.contradicts(query, sentence, not) { overlap / 2.0 } else { overlap };
            (number, (score * 1e6).round() / 1e6)
        });
        scored.filter(|(_, score)| *score > 0.0).collect()
    }

    /// Only one is negated, or each has a number or symbol that the other lacks, or they go opposite ways.
    fn contradicts(&self, query: &Query, sentence: &Sentence, not: Option<TermId>) -> bool {
        let literals = || sentence.terms.iter().filter(|id| self.terms[**id].literal);
        let shared = literals().filter(|id| query.has[**id]).count();
        let is_reversed = |&(id, is_to): &(TermId, bool)| {
            sentence.directions.contains(&(id, !is_to)) && !sentence.directions.contains(&(id, is_to))
        };
        not.is_some_and(|not| sentence.terms.contains(&not)) != query.negated
            || (shared < query.literals && shared < literals().count())
            || query.directions.iter().any(is_reversed)
    }

    /// Twice the weight in common over the weight of both. `paired` is scratch space.
    fn overlap(&self, query: &Query, terms: &[TermId], paired: &mut Vec<TermId>) -> f64 {
        if query.only_light {
            return if query.all_known && query.known == terms { 1.0 } else { 0.0 };
        }
        let weights = self.weights();
        let (mut common, mut total) = (0.0, query.weight);
        for id in terms {
            total += weights[*id];
            common += weights[*id] * f64::from(u8::from(query.has[*id]));
        }
        paired.clear();
        for typo in &query.typos {
            match typo
                .candidates
                .iter()
                .find(|(id, _)| terms.binary_search(id).is_ok() && !query.has[*id] && !paired.contains(id))
            {
                Some((id, credit)) => {
                    paired.push(*id);
                    common += credit * weights[*id];
                    total += weights[*id];
                }
                None => total += typo.unpaired_weight,
            }
        }
        2.0 * common / total
    }

    fn query(&self, words: &str) -> Query {
        let mut query =
            Query { only_light: true, all_known: true, has: vec![false; self.terms.len()], ..Query::default() };
        let terms = terms::terms(words);
        query.directions = self.directions(&terms);
        let (mut seen, mut work) = (HashSet::new(), TYPO_WORK);
        for term in terms.iter().filter(|term| seen.insert(&term.stem)) {
            let stem = term.stem.as_str();
            query.negated |= stem == NOT;
            query.literals += usize::from(is_literal(stem));
            query.has_subject |= stem != NOT && !is_light(stem);
            query.only_light &= is_light(&term.spelling);
            if let Some(id) = self.id(stem) {
                query.known.push(id);
                query.has[id] = true;
                query.weight += self.weights()[id];
                continue;
            }
            query.all_known &= is_sign(stem);
            match (query.typos.len() < MOST_TYPOS).then(|| self.typo(term, &mut work)).flatten() {
                Some(typo) => query.typos.push(typo),
                None => query.weight += self.weight(is_light(stem), 0),
            }
        }
        query.known.sort_unstable();
        query
    }

    fn typo(&self, term: &terms::Term, work: &mut usize) -> Option<Typo> {
        if !term.may_be_mistyped() || !(3..=LONGEST_TYPO).contains(&term.spelling.chars().count()) {
            return None;
        }
        let mut credits: BTreeMap<TermId, f64> = BTreeMap::new();
        for (id, edits) in self.spellings.near(&term.spelling, work) {
            let credit = credits.entry(id).or_default();
            *credit = credit.max(1.0 - COST_OF_AN_EDIT * edits as f64);
        }
        let weights = self.weights();
        let unpaired_weight = credits.keys().map(|id| weights[*id]).min_by(f64::total_cmp)?;
        let mut candidates: Vec<(TermId, f64)> = credits.into_iter().collect();
        candidates
            .sort_by(|(a, a_credit), (b, b_credit)| (b_credit * weights[*b]).total_cmp(&(a_credit * weights[*a])));
        candidates.truncate(MOST_CANDIDATES);
        Some(Typo { candidates, unpaired_weight })
    }

    fn weights(&self) -> &[f64] {
        self.weights
            .get_or_init(|| self.terms.iter().map(|term| self.weight(term.light, term.sentences.len())).collect())
    }

    /// Rare terms weigh most, and unknown ones as much as the rarest: that is what rejects an input off the subject.
    fn weight(&self, light: bool, uses: usize) -> f64 {
        (1.0 + (self.sentences.len() - self.removed) as f64 / uses.max(1) as f64).ln()
            * if light { LIGHT_FACTOR } else { 1.0 }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_index_finds_all_that_a_full_scan_does() {
        let pairs = crate::shipped().pairs().to_vec();
        let sentences: Vec<String> = pairs.iter().map(|pair| crate::normalised(&pair.sentence)).collect();
        let mut index = Index::default();
        sentences.iter().for_each(|sentence| index.add(sentence));
        let words: Vec<&str> = sentences.iter().flat_map(|sentence| sentence.split(' ')).collect();
        let mut random = fastrand::Rng::with_seed(1);
        for _ in 0..300 {
            let mut said =
                (0..random.usize(1..6)).map(|_| words[random.usize(..words.len())]).collect::<Vec<_>>().join(" ");
            said.insert(random.usize(..said.len()), random.lowercase());
            assert_eq!(index.scores(&said, None), index.score_each(&index.query(&said), 0..sentences.len()), "{said}");
        }
    }
}
