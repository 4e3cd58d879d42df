//! Scores an input against every known sentence that shares a term with it.

use std::collections::{BTreeMap, HashMap};
use std::sync::OnceLock;

use crate::words::{NOT, is_light, term};

const LIGHT_FACTOR: f64 = 0.1;
const COST_OF_AN_EDIT: f64 = 0.15;
/// Beyond these an unknown word is simply unknown, which bounds the cost of a reply.
const MOST_TYPOS: usize = 16;
const LONGEST_TYPO: usize = 32;

type TermId = usize;

#[derive(Clone, Debug, Default)]
pub struct Index {
    ids: HashMap<String, TermId>,
    terms: Vec<Term>,
    /// The known words by first letter and length, which is all that a typo can stand for.
    spellings: HashMap<(char, usize), HashMap<String, TermId>>,
    /// The sorted terms of each sentence.
    sentences: Vec<Vec<TermId>>,
    /// Every weight changes with each new sentence, so they are worked out when first needed.
    weights: OnceLock<Vec<f64>>,
}

#[derive(Clone, Debug)]
struct Term {
    light: bool,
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
        let mut terms = Vec::new();
        for word in words.split_whitespace() {
            let id = *self.ids.entry(term(word)).or_insert_with(|| {
                self.terms.push(Term { light: is_light(&term(word)), sentences: Vec::new() });
                self.terms.len() - 1
            });
            self.spellings.entry(shape(word)).or_default().insert(word.into(), id);
            terms.push(id);
        }
        terms.sort_unstable();
        terms.dedup();
        terms.iter().for_each(|id| self.terms[*id].sentences.push(self.sentences.len()));
        self.sentences.push(terms);
        self.weights.take();
    }

    /// Each sentence that scores above 0 against the normalised input, in the order learned.
    pub fn scores(&self, words: &str) -> Vec<(usize, f64)> {
        let query = self.query(words);
        let mut shares_a_term = vec![false; self.sentences.len()];
        let guessed = query.typos.iter().flat_map(|typo| &typo.candidates).map(|(id, _)| id);
        for sentence in query.known.iter().chain(guessed).flat_map(|id| &self.terms[*id].sentences) {
            shares_a_term[*sentence] = true;
        }
        self.score_each(&query, (0..self.sentences.len()).filter(|sentence| shares_a_term[*sentence]))
    }

    fn score_each(&self, query: &Query, sentences: impl Iterator<Item = usize>) -> Vec<(usize, f64)> {
        let not = self.ids.get(NOT);
        let mut paired = Vec::new();
        let scored = sentences.map(|sentence| {
            let terms = &self.sentences[sentence];
            let negated = not.is_some_and(|not| terms.contains(not));
            let score = self.overlap(query, terms, &mut paired) * if negated == query.negated { 1.0 } else { 0.5 };
            (sentence, (score * 1e6).round() / 1e6)
        });
        scored.filter(|(_, score)| *score > 0.0).collect()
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
            match typo.candidates.iter().find(|(id, _)| terms.contains(id) && !query.has[*id] && !paired.contains(id)) {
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
        let mut seen = Vec::new();
        for word in words.split_whitespace() {
            let term = term(word);
            if seen.contains(&term) {
                continue;
            }
            seen.push(term.clone());
            query.negated |= term == NOT;
            query.only_light &= is_light(word);
            if let Some(id) = self.ids.get(&term) {
                query.known.push(*id);
                query.has[*id] = true;
                query.weight += self.weights()[*id];
                continue;
            }
            query.all_known = false;
            match (query.typos.len() < MOST_TYPOS).then(|| self.typo(word)).flatten() {
                Some(typo) => query.typos.push(typo),
                None => query.weight += self.weight(is_light(&term), 0),
            }
        }
        query.known.sort_unstable();
        query
    }

    fn typo(&self, word: &str) -> Option<Typo> {
        let (first, length) = shape(word);
        if is_light(word) || !(3..=LONGEST_TYPO).contains(&length) || word.chars().any(char::is_numeric) {
            return None;
        }
        let mut credits: BTreeMap<TermId, f64> = BTreeMap::new();
        for other_length in length - 2..=length + 2 {
            let tolerance = if length.max(other_length) >= 8 { 2 } else { 1 };
            let near =
                self.spellings.get(&(first, other_length)).filter(|_| length.abs_diff(other_length) <= tolerance);
            for (other, id) in near.into_iter().flatten() {
                let edits = strsim::osa_distance(word, other);
                if edits <= tolerance {
                    let credit = credits.entry(*id).or_default();
                    *credit = credit.max(1.0 - COST_OF_AN_EDIT * edits as f64);
                }
            }
        }
        let weights = self.weights();
        let unpaired_weight = credits.keys().map(|id| weights[*id]).min_by(f64::total_cmp)?;
        let mut candidates: Vec<(TermId, f64)> = credits.into_iter().collect();
        candidates
            .sort_by(|(a, a_credit), (b, b_credit)| (b_credit * weights[*b]).total_cmp(&(a_credit * weights[*a])));
        Some(Typo { candidates, unpaired_weight })
    }

    fn weights(&self) -> &[f64] {
        self.weights
            .get_or_init(|| self.terms.iter().map(|term| self.weight(term.light, term.sentences.len())).collect())
    }

    /// Rare terms weigh most, and unknown ones as much as the rarest: that is what rejects an input off the subject.
    fn weight(&self, light: bool, uses: usize) -> f64 {
        (1.0 + self.sentences.len() as f64 / uses.max(1) as f64).ln() * if light { LIGHT_FACTOR } else { 1.0 }
    }
}

fn shape(word: &str) -> (char, usize) {
    (word.chars().next().unwrap_or_default(), word.chars().count())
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
            assert_eq!(index.scores(&said), index.score_each(&index.query(&said), 0..sentences.len()), "{said}");
        }
    }
}
