//! The known words, and finding those that an unknown word may be a typo for.

use std::collections::{BTreeMap, HashMap};

/// By first letter and length, which is all that a typo can stand for.
#[derive(Clone, Debug, Default)]
pub struct Spellings(HashMap<(char, usize), BTreeMap<String, Spelling>>);

#[derive(Clone, Debug)]
struct Spelling {
    term: usize,
    letters: u64,
    uses: usize,
}

/// What a look at one word costs, and what measuring a distance costs for each cell of its table.
const LOOK: usize = 2;
const CELL: usize = 1;

fn shape(word: &str) -> (char, usize) {
    (word.chars().next().unwrap_or_default(), word.chars().count())
}

/// A bit for each letter. One edit changes at most two.
fn letters(word: &str) -> u64 {
    word.chars().fold(0, |bits, letter| bits | 1 << (letter as u32 % 64))
}

impl Spellings {
    pub fn add(&mut self, word: &str, term: usize) {
        let alike = self.0.entry(shape(word)).or_default();
        match alike.get_mut(word) {
            Some(known) => known.uses += 1,
            None => _ = alike.insert(word.into(), Spelling { term, letters: letters(word), uses: 1 }),
        }
    }

    pub fn remove(&mut self, word: &str) {
        let Some(alike) = self.0.get_mut(&shape(word)) else { return };
        match alike.get_mut(word) {
            Some(Spelling { uses: uses @ 2.., .. }) => *uses -= 1,
            _ => _ = alike.remove(word),
        }
    }

    /// The terms that are one edit away, or two from eight letters up, each with its edits. It stops when `work` is spent.
    pub fn near(&self, word: &str, work: &mut usize) -> Vec<(usize, usize)> {
        let ((first, length), own_letters) = (shape(word), letters(word));
        let mut found = Vec::new();
        for other_length in length.saturating_sub(2)..=length + 2 {
            let tolerance = if length.max(other_length) >= 8 { 2 } else { 1 };
            let alike = self.0.get(&(first, other_length)).filter(|_| length.abs_diff(other_length) <= tolerance);
            for (other, spelling) in alike.into_iter().flatten() {
                let may_be_near = (own_letters ^ spelling.letters).count_ones() as usize <= 2 * tolerance;
                let cost = LOOK + if may_be_near { CELL * length * other_length } else { 0 };
                let Some(left) = work.checked_sub(cost) else { return found };
                *work = left;
                let edits = may_be_near.then(|| strsim::osa_distance(word, other));
                found.extend(edits.filter(|edits| *edits <= tolerance).map(|edits| (spelling.term, edits)));
            }
        }
        found
    }
}
