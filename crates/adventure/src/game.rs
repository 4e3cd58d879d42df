//! A loaded game. Rooms and items refer to each other by index; their numbers are only for people.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use crate::folder::Folder;
use crate::problem::Problem;

pub const SHIPPED_NAME: &str = "skerry-light";
/// The most that a player can carry.
pub const CAPACITY: i64 = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Direction {
    North,
    East,
    South,
    West,
}

impl Direction {
    pub const ALL: [Direction; 4] = [Direction::North, Direction::East, Direction::South, Direction::West];

    pub fn name(self) -> &'static str {
        ["north", "east", "south", "west"][self as usize]
    }

    /// After so many quarter turns to the right.
    pub fn turned(self, quarters: usize) -> Direction {
        Direction::ALL[(self as usize + quarters) % 4]
    }
}

#[derive(Debug)]
pub struct Game {
    /// The folder's name in lower case. Saves and scores go by it.
    pub name: String,
    pub title: String,
    /// Never empty.
    pub rooms: Vec<Room>,
    /// In order of number.
    pub items: Vec<Item>,
    pub start: usize,
    pub warnings: Vec<Problem>,
    /// By normalised phrase.
    pub(crate) verbs: HashMap<String, Verb>,
    pub(crate) messages: HashMap<i64, Vec<String>>,
    pub(crate) folder: Folder,
}

#[derive(Debug)]
pub struct Room {
    pub number: i64,
    /// By [`Direction`].
    pub links: [Option<usize>; 4],
    pub points: i64,
    pub allows_cars: bool,
    /// North, east, south, west, up, down.
    pub pictures: [Option<String>; 6],
    pub short: String,
    pub long: Vec<String>,
}

impl Room {
    pub fn exits(&self) -> impl Iterator<Item = (Direction, usize)> + use<> {
        Direction::ALL.into_iter().zip(self.links).filter_map(|(direction, link)| Some((direction, link?)))
    }
}

#[derive(Debug)]
pub struct Item {
    pub number: i64,
    /// `None` if it is out of play.
    pub start: Option<usize>,
    pub finding_points: i64,
    pub deposit: Option<usize>,
    pub deposit_points: i64,
    pub weight: i64,
    pub drivable: bool,
    pub name: String,
    /// The name as a command has it.
    pub(crate) words: String,
    pub short: String,
    pub long: Vec<String>,
}

impl Item {
    /// The game is won when all such items lie in their deposit rooms.
    pub fn is_required(&self) -> bool {
        self.deposit_points != 0
    }

    pub fn can_be_moved(&self) -> bool {
        self.drivable || self.weight <= CAPACITY
    }
}

#[derive(Debug)]
pub(crate) struct Verb {
    pub room: Condition,
    pub direct: Condition,
    pub indirect: Condition,
    pub messages: [i64; 3],
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Condition {
    Any,
    Only(usize),
    /// It names a room or item that the game lacks.
    Never,
}

impl Condition {
    pub fn holds(self, test: impl FnOnce(usize) -> bool) -> bool {
        match self {
            Condition::Any => true,
            Condition::Only(index) => test(index),
            Condition::Never => false,
        }
    }
}

impl Game {
    /// All the points on offer, whether or not one game can reach them.
    pub fn maximum_score(&self) -> i64 {
        let items = self.items.iter().flat_map(|item| [item.finding_points, item.deposit_points]);
        self.rooms.iter().map(|room| room.points).chain(items).filter(|points| *points > 0).sum()
    }

    pub fn room_numbered(&self, number: i64) -> Option<usize> {
        self.rooms.binary_search_by_key(&number, |room| room.number).ok()
    }

    /// "room 3 (The barn)".
    pub(crate) fn room_in_words(&self, room: usize) -> String {
        let room = &self.rooms[room];
        format!("room {} ({})", room.number, text::cut(room.short.trim_end_matches('.'), 40))
    }
}
