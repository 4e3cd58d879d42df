//! Chooses the zones to pass through, and where to leave each.

use std::cmp::Reverse;
use std::collections::{BTreeSet, HashMap};

use super::Ways;
use crate::game::CAPACITY;
use crate::{Direction, Item};

/// A step with no way back.
#[derive(Clone, Copy)]
pub struct Crossing {
    pub from: usize,
    pub direction: Direction,
}

/// A required item, and the rooms and zones that it must travel between.
struct Haul<'a> {
    item: &'a Item,
    start: usize,
    deposit: usize,
    zones: std::ops::Range<usize>,
}

/// The best known way to enter a zone at some room.
#[derive(Clone, Copy)]
struct Arrival {
    score: i64,
    /// Where the zone before was entered, and how it was left.
    after: Option<(usize, Crossing)>,
}

struct Search<'a> {
    ways: &'a Ways<'a>,
    hauls: Vec<Haul<'a>>,
    /// The zones that no win can pass by.
    milestones: BTreeSet<usize>,
    /// By room: the points for entering it, and for finding what lies there.
    worth: Vec<i64>,
    arrivals: Vec<Option<Arrival>>,
}

pub fn best(ways: &Ways) -> Result<Vec<Crossing>, String> {
    let mut search = Search::new(ways);
    let last_milestone = search.milestones.last().copied();
    let mut ending: Option<(i64, usize)> = None;
    for zone in ways.zone_of[ways.game.start]..=last_milestone.unwrap_or(ways.zones.len() - 1) {
        let entries = search.entries(zone);
        let Some(best) = entries.first() else {
            if search.milestones.contains(&zone) {
                return Err(search.why_not(zone));
            }
            continue;
        };
        // A win ends in the last zone with a deposit; a tour ends wherever it is richest.
        if last_milestone.is_none_or(|last| last == zone) && ending.is_none_or(|(score, _)| score < best.0) {
            ending = Some(*best);
        }
        search.check_load(zone)?;
        search.leave(zone, &entries);
    }
    let before = |entry: usize| search.arrivals[entry].and_then(|arrival| arrival.after);
    let back = std::iter::successors(ending.and_then(|(_, entry)| before(entry)), |(entry, _)| before(*entry));
    let mut crossings: Vec<Crossing> = back.map(|(_, crossing)| crossing).collect();
    crossings.reverse();
    Ok(crossings)
}

impl<'a> Search<'a> {
    fn new(ways: &'a Ways) -> Search<'a> {
        let game = ways.game;
        let haul = |item: &'a Item| {
            let (start, deposit) = (item.start?, item.deposit.filter(|_| item.is_required())?);
            Some(Haul { item, start, deposit, zones: ways.zone_of[start]..ways.zone_of[deposit] })
        };
        let hauls: Vec<Haul> = game.items.iter().filter_map(haul).collect();
        let milestones = hauls.iter().flat_map(|haul| [haul.zones.start, haul.zones.end]).collect();
        let mut worth: Vec<i64> = game.rooms.iter().map(|room| room.points).collect();
        for (item, start) in game.items.iter().filter_map(|item| Some((item, item.start?))) {
            worth[start] += if item.can_be_moved() { item.finding_points.max(0) } else { 0 };
        }
        let mut arrivals = vec![None; game.rooms.len()];
        arrivals[game.start] = Some(Arrival { score: 0, after: None });
        Search { ways, hauls, milestones, worth, arrivals }
    }

    /// What must be taken along on leaving a zone.
    fn cargo(&self, zone: usize, vehicles: bool) -> impl Iterator<Item = &Haul<'a>> {
        self.hauls.iter().filter(move |haul| haul.item.drivable == vehicles && haul.zones.contains(&zone))
    }

    /// The vehicle that ends its journey in this zone, having started in another.
    fn arriving_vehicle(&self, zone: usize) -> Option<&Haul<'a>> {
        self.hauls.iter().find(|haul| haul.item.drivable && haul.zones.end == zone && !haul.zones.is_empty())
    }

    fn check_load(&self, zone: usize) -> Result<(), String> {
        let names =
            |vehicles| text::joined(&self.cargo(zone, vehicles).map(|haul| &haul.item.name).collect::<Vec<_>>(), "and");
        let place = || {
            format!(
                "There is no way back to {} once it is left",
                self.ways.game.room_in_words(self.ways.zones[zone][0])
            )
        };
        let weight: i64 = self.cargo(zone, false).map(|haul| haul.item.weight).sum();
        if weight > CAPACITY {
            return Err(format!(
                "{}, so {} must be carried together; at {weight} they are too heavy.",
                place(),
                names(false)
            ));
        }
        if self.cargo(zone, true).count() > 1 {
            return Err(format!("{}, so {} would have to be driven at once.", place(), names(true)));
        }
        Ok(())
    }

    fn why_not(&self, zone: usize) -> String {
        let needed = |zone| {
            let of = |haul: &Haul| {
                let room = [haul.start, haul.deposit].into_iter().find(|room| self.ways.zone_of[*room] == zone)?;
                Some(format!("{}, for the {}", self.ways.game.room_in_words(room), haul.item.name))
            };
            self.hauls.iter().find_map(of).unwrap_or_default()
        };
        let earlier = self.milestones.range(..zone).next_back().copied().unwrap_or(zone);
        let driving =
            self.cargo(earlier, true).next().map(|haul| format!(" with the {} brought to its place", haul.item.name));
        format!(
            "One-way links let no game visit both {}, and {}{}.",
            needed(earlier),
            needed(zone),
            driving.unwrap_or_default()
        )
    }

    /// The rooms where the zone can be entered, each with the score after the zone, best first.
    fn entries(&self, zone: usize) -> Vec<(i64, usize)> {
        let rooms = &self.ways.zones[zone];
        let gain: i64 = rooms.iter().map(|room| self.worth[*room].max(0)).sum();
        let arriving = self.arriving_vehicle(zone);
        let entry = |room: &usize| {
            // Driving the last item straight into its place leaves nowhere to park without ending the game.
            let is_cut_short = arriving.is_some_and(|vehicle| vehicle.deposit == *room)
                && self.hauls.iter().filter(|haul| haul.zones.end >= zone).count() == 1
                && self.ways.way_to_return_from(*room).is_none();
            let gain = if is_cut_short { self.worth[*room] } else { gain + self.worth[*room].min(0) };
            Some((self.arrivals[*room]?.score + gain, *room))
        };
        let mut entries: Vec<(i64, usize)> = rooms.iter().filter_map(entry).collect();
        entries.sort_by_key(|(score, room)| (Reverse(*score), *room));
        match arriving {
            Some(vehicle) => self.driven_from(&entries).remove(&vehicle.deposit).into_iter().collect(),
            None => entries,
        }
    }

    /// For each room of the zone, the best of the entries from which it can be driven to.
    fn driven_from(&self, entries: &[(i64, usize)]) -> HashMap<usize, (i64, usize)> {
        let mut best = HashMap::new();
        for entry in entries {
            let mut waiting = vec![entry.1];
            while let Some(room) = waiting.pop() {
                best.entry(room).or_insert_with(|| {
                    waiting.extend(self.ways.exits_within_zone(room, true).map(|(_, target)| target));
                    *entry
                });
            }
        }
        best
    }

    fn leave(&mut self, zone: usize, entries: &[(i64, usize)]) {
        let ways = self.ways;
        let vehicle = self.cargo(zone, true).next();
        let by_car = vehicle.is_some();
        let departures: HashMap<usize, (i64, usize)> = match vehicle {
            None => ways.zones[zone].iter().map(|room| (*room, entries[0])).collect(),
            Some(vehicle) if vehicle.zones.start == zone => {
                self.driven_from(&[(0, vehicle.start)]).into_keys().map(|room| (room, entries[0])).collect()
            }
            Some(_) => self.driven_from(entries),
        };
        let furthest = self.milestones.range(zone + 1..).next().copied().unwrap_or(usize::MAX);
        for (from, (score, entry)) in ways.zones[zone].iter().filter_map(|room| Some((*room, *departures.get(room)?))) {
            for (direction, target) in ways.exits(from, by_car) {
                let is_onward = (zone + 1..=furthest).contains(&ways.zone_of[target]);
                if is_onward && self.arrivals[target].is_none_or(|known| known.score < score) {
                    self.arrivals[target] = Some(Arrival { score, after: Some((entry, Crossing { from, direction })) });
                }
            }
        }
    }
}
