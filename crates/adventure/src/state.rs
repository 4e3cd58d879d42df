//! One player's progress, and the rules that change it.

use serde::{Deserialize, Serialize};

use crate::game::CAPACITY;
use crate::{Direction, Game};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Place {
    Nowhere,
    Room(usize),
    Carried,
    Driven,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct ItemState {
    pub place: Place,
    pub found: bool,
    pub deposited: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct State {
    pub room: usize,
    pub facing: Direction,
    pub score: i64,
    pub moves: u64,
    pub(crate) visited: Vec<bool>,
    pub(crate) items: Vec<ItemState>,
}

/// All that changes the game. Items are given by index.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Go(Direction),
    Take(usize),
    Drive(usize),
    /// Parks, if the item is being driven.
    Drop(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    NoExit,
    NoCars,
    NotHere,
    NotHeld,
    AlreadyHeld,
    TooHeavy,
    MustBeDriven,
    NotDrivable,
    AlreadyDriving,
}

impl State {
    pub fn new(game: &Game) -> State {
        let place = |start: Option<usize>| start.map_or(Place::Nowhere, Place::Room);
        let items =
            game.items.iter().map(|item| ItemState { place: place(item.start), found: false, deposited: false });
        let visited = vec![false; game.rooms.len()];
        let mut state =
            State { room: 0, facing: Direction::North, score: 0, moves: 0, visited, items: items.collect() };
        state.enter(game, game.start);
        state
    }

    pub(crate) fn items_at(&self, place: Place) -> impl Iterator<Item = usize> {
        self.items.iter().enumerate().filter(move |(_, item)| item.place == place).map(|(index, _)| index)
    }

    pub(crate) fn vehicle(&self) -> Option<usize> {
        self.items_at(Place::Driven).next()
    }

    pub(crate) fn load(&self, game: &Game) -> i64 {
        self.items_at(Place::Carried).map(|item| game.items[item].weight).sum()
    }

    pub(crate) fn holds(&self, item: usize) -> bool {
        matches!(self.items[item].place, Place::Carried | Place::Driven)
    }

    pub(crate) fn lies_here(&self, item: usize) -> bool {
        self.items[item].place == Place::Room(self.room)
    }

    /// The required items that have not been credited, or have left their deposit room since.
    pub(crate) fn pending(&self, game: &Game) -> impl Iterator<Item = usize> {
        (0..self.items.len()).filter(|index| {
            let (item, state) = (&game.items[*index], self.items[*index]);
            item.is_required() && !(state.deposited && Some(state.place) == item.deposit.map(Place::Room))
        })
    }

    pub fn has_won(&self, game: &Game) -> bool {
        self.pending(game).next().is_none() && game.items.iter().any(|item| item.is_required())
    }

    /// A refused action changes nothing.
    pub fn act(&mut self, game: &Game, action: Action) -> Result<(), Refusal> {
        match action {
            Action::Go(direction) => {
                let target = game.rooms[self.room].links[direction as usize].ok_or(Refusal::NoExit)?;
                if !game.rooms[target].allows_cars && self.vehicle().is_some() {
                    return Err(Refusal::NoCars);
                }
                self.facing = direction;
                self.enter(game, target);
            }
            Action::Take(item) | Action::Drive(item) if self.holds(item) => return Err(Refusal::AlreadyHeld),
            Action::Take(item) | Action::Drive(item) if !self.lies_here(item) => return Err(Refusal::NotHere),
            Action::Take(item) if game.items[item].drivable => return Err(Refusal::MustBeDriven),
            Action::Take(item) if self.load(game) + game.items[item].weight > CAPACITY => {
                return Err(Refusal::TooHeavy);
            }
            Action::Take(item) => self.gain(game, item, Place::Carried),
            Action::Drive(item) if !game.items[item].drivable => return Err(Refusal::NotDrivable),
            Action::Drive(_) if self.vehicle().is_some() => return Err(Refusal::AlreadyDriving),
            Action::Drive(item) => self.gain(game, item, Place::Driven),
            Action::Drop(item) if !self.holds(item) => return Err(Refusal::NotHeld),
            Action::Drop(item) => {
                self.items[item].place = Place::Room(self.room);
                if game.items[item].deposit == Some(self.room) {
                    self.score += once(&mut self.items[item].deposited, game.items[item].deposit_points);
                }
            }
        }
        self.moves += 1;
        Ok(())
    }

    fn enter(&mut self, game: &Game, room: usize) {
        self.room = room;
        self.score += once(&mut self.visited[room], game.rooms[room].points);
    }

    fn gain(&mut self, game: &Game, item: usize, place: Place) {
        self.items[item].place = place;
        self.score += once(&mut self.items[item].found, game.items[item].finding_points);
    }
}

fn once(given: &mut bool, points: i64) -> i64 {
    if std::mem::replace(given, true) { 0 } else { points }
}
