//! The known warps as a graph, and the queries on it.

use serde::Serialize;

use crate::{Mask, MaskPair, Port, Sector, Set};

pub struct Universe {
    /// Each list is by sector, ascending and without repeats.
    outgoing: Vec<Vec<Sector>>,
    incoming: Vec<Vec<Sector>>,
    /// The outgoing warps with those that only course plots prove.
    travelled: Vec<Vec<Sector>>,
    ports: Vec<Option<Port>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Warp {
    pub from: Sector,
    pub to: Sector,
}

#[derive(Clone, Copy, Debug)]
pub enum Goal {
    Port(Mask),
    DeadEnd,
    Unexplored,
}

/// The result of a breadth-first search.
struct Flood {
    /// By sector; 0 where it was not reached, and itself at the start.
    came_from: Vec<Sector>,
    /// Each sector reached, after its number of hops.
    reached: Vec<(usize, Sector)>,
}

impl Flood {
    fn route(&self, to: Sector) -> Option<Vec<Sector>> {
        let before = |sector: &Sector| Some(self.came_from[usize::from(*sector)]).filter(|before| before != sector);
        let mut route: Vec<Sector> = std::iter::successors(Some(to), before).collect();
        route.reverse();
        (route[0] != 0).then_some(route)
    }
}

const SECTORS: usize = Sector::MAX as usize + 1;

impl Universe {
    pub fn new(set: &Set) -> Universe {
        let [mut outgoing, mut incoming] = [(); 2].map(|()| vec![Vec::new(); SECTORS]);
        let tidy = |warps: &mut Vec<Sector>| {
            warps.sort_unstable();
            warps.dedup();
        };
        for sector in set.explored() {
            let warps = &mut outgoing[usize::from(sector)];
            warps.extend(set.warps_of(sector));
            tidy(warps);
            warps.iter().for_each(|target| incoming[usize::from(*target)].push(sector));
        }
        let mut travelled = outgoing.clone();
        set.plotted.iter().for_each(|(from, to)| travelled[usize::from(*from)].push(*to));
        travelled.iter_mut().for_each(tidy);
        Universe {
            outgoing,
            incoming,
            travelled,
            ports: (0..=Sector::MAX).map(|sector| set.port_of(sector).copied()).collect(),
        }
    }

    pub fn warps(&self, sector: Sector) -> &[Sector] {
        &self.outgoing[usize::from(sector)]
    }

    pub(crate) fn warps_into(&self, sector: Sector) -> &[Sector] {
        &self.incoming[usize::from(sector)]
    }

    pub(crate) fn warps_with_plotted(&self, sector: Sector) -> &[Sector] {
        &self.travelled[usize::from(sector)]
    }

    pub(crate) fn two_way(&self, sector: Sector) -> impl Iterator<Item = Sector> {
        self.warps(sector).iter().copied().filter(move |other| *other != sector && self.warps(*other).contains(&sector))
    }

    pub fn port(&self, sector: Sector) -> Option<&Port> {
        self.ports[usize::from(sector)].as_ref()
    }

    pub fn is_explored(&self, sector: Sector) -> bool {
        !self.warps(sector).is_empty()
    }

    pub fn explored(&self) -> impl Iterator<Item = Sector> {
        (1..=Sector::MAX).filter(|sector| self.is_explored(*sector))
    }

    fn flood(&self, from: Sector, avoids: &[Sector]) -> Flood {
        let mut closed = vec![false; SECTORS];
        avoids.iter().chain([&from]).for_each(|sector| closed[usize::from(*sector)] = true);
        let mut flood = Flood { came_from: vec![0; SECTORS], reached: vec![(0, from)] };
        flood.came_from[usize::from(from)] = from;
        let mut next = 0;
        while let Some(&(hops, sector)) = flood.reached.get(next) {
            for target in self.warps_with_plotted(sector) {
                if !std::mem::replace(&mut closed[usize::from(*target)], true) {
                    flood.came_from[usize::from(*target)] = sector;
                    flood.reached.push((hops + 1, *target));
                }
            }
            next += 1;
        }
        flood
    }

    /// The fewest hops, with both ends. An avoided sector is never entered, but may be the start.
    pub fn route(&self, from: Sector, to: Sector, avoids: &[Sector]) -> Option<Vec<Sector>> {
        self.flood(from, avoids).route(to)
    }

    /// Routes to the nearest such sectors: fewest hops first, then lowest number. The start counts.
    pub fn nearest(&self, from: Sector, goal: Goal, avoids: &[Sector], count: usize) -> Vec<Vec<Sector>> {
        let mut flood = self.flood(from, avoids);
        flood.reached.retain(|(_, sector)| match goal {
            Goal::Port(mask) => self.port(*sector).is_some_and(|port| mask.matches(port)),
            Goal::DeadEnd => self.is_dead_end(*sector),
            Goal::Unexplored => !self.is_explored(*sector),
        });
        flood.reached.sort_unstable();
        flood.reached.iter().take(count).filter_map(|(_, sector)| flood.route(*sector)).collect()
    }

    pub fn one_way(&self) -> Vec<Warp> {
        let all = self.explored().flat_map(|from| self.warps(from).iter().map(move |to| Warp { from, to: *to }));
        all.filter(|warp| self.is_explored(warp.to) && !self.warps(warp.to).contains(&warp.from)).collect()
    }

    fn is_dead_end(&self, sector: Sector) -> bool {
        matches!(self.warps(sector), [only] if *only != sector && self.warps_into(sector) == [*only])
    }

    pub fn dead_ends(&self) -> Vec<Sector> {
        self.explored().filter(|sector| self.is_dead_end(*sector)).collect()
    }

    /// Neighbouring ports, the lower sector first.
    pub fn pairs(&self, masks: MaskPair, min_capacity: u64) -> Vec<[Sector; 2]> {
        let neighbours = self.explored().flat_map(|a| self.two_way(a).filter(move |b| a < *b).map(move |b| [a, b]));
        let trade = |[a, b]: &[Sector; 2]| {
            self.port(*a).zip(self.port(*b)).is_some_and(|ports| masks.matches(ports.into(), min_capacity))
        };
        neighbours.filter(trade).collect()
    }
}
