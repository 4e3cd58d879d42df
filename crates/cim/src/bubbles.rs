//! Pockets of space with one gate.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::ops::RangeInclusive;

use serde::Serialize;

use crate::{Sector, Universe, Warp};

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Bubble {
    pub gate: Sector,
    /// Ascending, without the gate.
    pub interior: Vec<Sector>,
    /// It has a back door.
    pub gapped: bool,
    pub back_doors: Vec<Warp>,
    /// It is a chain.
    pub tunnel: bool,
}

struct Search {
    /// By sector.
    two_way: Vec<Vec<Sector>>,
    /// By sector: it has a warp into unexplored space.
    is_open: Vec<bool>,
    /// By sector: the last search that entered it.
    entered: Vec<u32>,
    searches: u32,
    /// Steps from a gate that are known to lead to no bubble, or to one that has been found.
    settled: HashMap<Sector, Vec<Sector>>,
}

impl Search {
    fn interior(&mut self, gate: Sector, first: Sector, largest: usize) -> Option<Vec<Sector>> {
        if self.settled.get(&gate).is_some_and(|firsts| firsts.contains(&first)) {
            return None;
        }
        self.searches += 1;
        (self.entered[usize::from(gate)], self.entered[usize::from(first)]) = (self.searches, self.searches);
        let (mut interior, mut next) = (vec![first], 0);
        while let Some(sector) = interior.get(next).map(|sector| usize::from(*sector)) {
            if self.is_open[sector] || interior.len() > largest {
                break;
            }
            let is_new = |other: &&Sector| {
                std::mem::replace(&mut self.entered[usize::from(**other)], self.searches) != self.searches
            };
            interior.extend(self.two_way[sector].iter().filter(is_new));
            next += 1;
        }
        let met = self.two_way[usize::from(gate)]
            .iter()
            .filter(|other| **other != first && self.entered[usize::from(**other)] == self.searches);
        met.for_each(|other| self.settled.entry(gate).or_default().push(*other));
        (next == interior.len()).then_some(interior)
    }
}

impl Universe {
    /// The bubbles whose interior has one of these sizes and lies in no larger one: largest first, then by gate.
    pub fn bubbles(&self, sizes: RangeInclusive<usize>) -> Vec<Bubble> {
        let all = || 0..=Sector::MAX;
        let mut search = Search {
            two_way: all().map(|sector| self.two_way(sector).collect()).collect(),
            is_open: all().map(|sector| self.warps(sector).iter().any(|target| !self.is_explored(*target))).collect(),
            entered: vec![0; all().len()],
            searches: 0,
            settled: HashMap::new(),
        };
        let mut found = Vec::new();
        for (gate, first) in self.explored().flat_map(|gate| self.two_way(gate).map(move |first| (gate, first))) {
            if let Some(mut interior) =
                search.interior(gate, first, *sizes.end()).filter(|interior| sizes.contains(&interior.len()))
            {
                interior.sort_unstable();
                found.push((Reverse(interior.len()), gate, interior));
            }
        }
        found.sort();

        let mut bubbles: Vec<Bubble> = Vec::new();
        let mut holding: HashMap<Sector, Vec<usize>> = HashMap::new();
        for (_, gate, interior) in found {
            let holds_it =
                |larger: &usize| interior.iter().all(|sector| bubbles[*larger].interior.binary_search(sector).is_ok());
            if !holding.get(&interior[0]).is_some_and(|larger| larger.iter().any(holds_it)) {
                interior.iter().for_each(|sector| holding.entry(*sector).or_default().push(bubbles.len()));
                bubbles.push(self.bubble(gate, interior));
            }
        }
        bubbles
    }

    fn bubble(&self, gate: Sector, interior: Vec<Sector>) -> Bubble {
        let is_inside = |sector: &Sector| interior.binary_search(sector).is_ok();
        let inward =
            interior.iter().flat_map(|to| self.warps_into(*to).iter().map(|from| Warp { from: *from, to: *to }));
        let back_doors: Vec<Warp> = inward.filter(|warp| warp.from != gate && !is_inside(&warp.from)).collect();
        let tunnel = self.two_way(gate).filter(is_inside).count() == 1
            && interior.iter().all(|sector| self.two_way(*sector).count() <= 2);
        Bubble { gate, gapped: !back_doors.is_empty(), back_doors, tunnel, interior }
    }
}
