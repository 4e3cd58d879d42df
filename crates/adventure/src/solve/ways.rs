//! The rooms as a graph: zones, reach and shortest paths.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap};

use crate::{Direction, Game};

pub struct Ways<'a> {
    pub game: &'a Game,
    /// The rooms of each zone. Links between zones lead only to later ones.
    pub zones: Vec<Vec<usize>>,
    pub zone_of: Vec<usize>,
}

/// Gives the rooms in the order in which a depth-first search finishes with them.
fn in_order_of_finishing(game: &Game) -> Vec<usize> {
    let (mut is_seen, mut finished) = (vec![false; game.rooms.len()], Vec::new());
    let mut waiting: Vec<(usize, bool)> = (0..game.rooms.len()).rev().map(|room| (room, false)).collect();
    while let Some((room, is_finished)) = waiting.pop() {
        if is_finished {
            finished.push(room);
        } else if !std::mem::replace(&mut is_seen[room], true) {
            waiting.push((room, true));
            waiting.extend(game.rooms[room].exits().map(|(_, target)| (target, false)));
        }
    }
    finished
}

/// Groups the rooms that can all reach each other, by Kosaraju's algorithm. A zone comes before those that it leads to.
fn zones_of(game: &Game) -> Vec<Vec<usize>> {
    let mut entrances = vec![Vec::new(); game.rooms.len()];
    for (from, room) in game.rooms.iter().enumerate() {
        room.exits().for_each(|(_, target)| entrances[target].push(from));
    }
    let (mut has_zone, mut zones) = (vec![false; game.rooms.len()], Vec::new());
    for first in in_order_of_finishing(game).into_iter().rev() {
        let (mut zone, mut waiting) = (Vec::new(), vec![first]);
        while let Some(room) = waiting.pop() {
            if !std::mem::replace(&mut has_zone[room], true) {
                zone.push(room);
                waiting.extend(&entrances[room]);
            }
        }
        zones.extend((!zone.is_empty()).then_some(zone));
    }
    zones
}

impl<'a> Ways<'a> {
    pub fn new(game: &'a Game) -> Ways<'a> {
        let zones = zones_of(game);
        let mut zone_of = vec![0; game.rooms.len()];
        for (zone, rooms) in zones.iter().enumerate() {
            rooms.iter().for_each(|room| zone_of[*room] = zone);
        }
        Ways { game, zones, zone_of }
    }

    pub fn exits(&self, room: usize, by_car: bool) -> impl Iterator<Item = (Direction, usize)> {
        self.game.rooms[room].exits().filter(move |(_, target)| !by_car || self.game.rooms[*target].allows_cars)
    }

    pub fn exits_within_zone(&self, room: usize, by_car: bool) -> impl Iterator<Item = (Direction, usize)> {
        self.exits(room, by_car).filter(move |(_, target)| self.zone_of[*target] == self.zone_of[room])
    }

    /// Which rooms can be reached, in any zone.
    pub fn reach(&self, start: usize, by_car: bool) -> Vec<bool> {
        let (mut reached, mut waiting) = (vec![false; self.game.rooms.len()], vec![start]);
        while let Some(room) = waiting.pop() {
            if !std::mem::replace(&mut reached[room], true) {
                waiting.extend(self.exits(room, by_car).map(|(_, target)| target));
            }
        }
        reached
    }

    /// The cheapest way within a zone to any wanted room. Entering a room costs one step after its `toll`.
    pub fn path(
        &self,
        start: usize,
        by_car: bool,
        is_wanted: impl Fn(usize) -> bool,
        toll: impl Fn(usize) -> i64,
    ) -> Option<Vec<Direction>> {
        let mut came_by: HashMap<usize, (usize, Direction)> = HashMap::new();
        let mut waiting = BinaryHeap::from([Reverse((0, 0, start))]);
        while let Some(Reverse((tolls, steps, room))) = waiting.pop() {
            if is_wanted(room) {
                let back = std::iter::successors(came_by.get(&room), |(earlier, _)| came_by.get(earlier));
                let mut path: Vec<Direction> = back.map(|(_, direction)| *direction).collect();
                path.reverse();
                return Some(path);
            }
            // The cost lies in the room entered, so the first way found to a room is its cheapest.
            for (direction, target) in self.exits_within_zone(room, by_car) {
                if target != start && !came_by.contains_key(&target) {
                    came_by.insert(target, (room, direction));
                    waiting.push(Reverse((tolls + toll(target), steps + 1, target)));
                }
            }
        }
        None
    }

    /// A way to drive out of a room such that the vehicle can be driven back.
    pub fn way_to_return_from(&self, room: usize) -> Option<Direction> {
        let mut exits = self.exits_within_zone(room, true);
        exits.find(|(_, target)| *target != room && self.reach(*target, true)[room]).map(|(direction, _)| direction)
    }
}
