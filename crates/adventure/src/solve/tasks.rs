//! Plays a chain of zones, doing in each whatever is nearest until nothing is left.

use std::collections::HashMap;

use super::chain::Crossing;
use super::{Walkthrough, Ways};
use crate::command::{Command, understand};
use crate::game::CAPACITY;
use crate::state::Place;
use crate::{Action, Game, State};

/// Of several in one room, the first here is done first: putting down makes room for picking up.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Task {
    /// The heaviest first, so that the item kept back to delay the win is the lightest.
    Deliver {
        lightness: i64,
        item: usize,
    },
    /// Pick up and put down, for the points.
    Find(usize),
    Fetch(usize),
    /// Drive all the way to its deposit room.
    Ferry(usize),
}

struct Player<'a> {
    ways: &'a Ways<'a>,
    game: &'a Game,
    state: State,
    commands: Vec<String>,
}

type Done = Result<(), String>;

pub fn play(ways: &Ways, crossings: &[Crossing]) -> Result<Walkthrough, String> {
    let mut player = Player { ways, game: ways.game, state: State::new(ways.game), commands: Vec::new() };
    for crossing in crossings {
        player.clear_zone()?;
        player.cross(*crossing)?;
    }
    player.clear_zone()?;
    while player.run_nearest(true)? {}
    Ok(Walkthrough { score: player.state.score, wins: player.state.has_won(ways.game), commands: player.commands })
}

impl Player<'_> {
    /// Types the first spelling that the game's own verbs and namesakes leave free.
    fn act(&mut self, action: Action) -> Done {
        let with = |verbs: &[&str], item: usize| {
            let names = [self.game.items[item].name.to_uppercase(), format!("#{}", self.game.items[item].number)];
            names.iter().flat_map(|name| verbs.iter().map(move |verb| format!("{verb} {name}"))).collect()
        };
        let spellings: Vec<String> = match action {
            Action::Go(direction) => {
                let name = direction.name().to_uppercase();
                ["", "GO ", "WALK "]
                    .iter()
                    .flat_map(|verb| [format!("{verb}{}", &name[..1]), format!("{verb}{name}")])
                    .collect()
            }
            Action::Take(item) => with(&["TAKE", "GET"], item),
            Action::Drive(item) => with(&["DRIVE"], item),
            Action::Drop(item) if self.game.items[item].drivable => {
                [vec!["PARK".into()], with(&["DROP"], item)].concat()
            }
            Action::Drop(item) => with(&["DROP"], item),
        };
        let stuck = |room| format!("{} cannot be done in {}.", spellings[0], self.game.room_in_words(room));
        let free = spellings.iter().find(|line| understand(self.game, &self.state, line) == Command::Act(action));
        let line =
            free.ok_or_else(|| format!("A verb takes over every way to say it, so {}", stuck(self.state.room)))?;
        self.state.act(self.game, action).map_err(|_| stuck(self.state.room))?;
        self.commands.push(line.clone());
        Ok(())
    }

    fn in_this_zone(&self, room: Option<usize>) -> Option<usize> {
        room.filter(|room| self.ways.zone_of[*room] == self.ways.zone_of[self.state.room])
    }

    /// The room of this zone that an item lies in.
    fn lying(&self, item: usize) -> Option<usize> {
        if let Place::Room(room) = self.state.items[item].place { self.in_this_zone(Some(room)) } else { None }
    }

    fn would_win(&self, item: usize) -> bool {
        self.game.items[item].deposit == Some(self.state.room) && self.state.pending(self.game).eq([item])
    }

    fn park(&mut self) -> Done {
        self.state.vehicle().map_or(Ok(()), |vehicle| self.act(Action::Drop(vehicle)))
    }

    /// Goes to the nearest wanted room of the zone. False if there is none.
    fn travel(&mut self, by_car: bool, is_wanted: impl Fn(&State, usize) -> bool) -> Result<bool, String> {
        let toll = |room: usize| if self.state.visited[room] { 0 } else { (-self.game.rooms[room].points).max(0) };
        let Some(path) = self.ways.path(self.state.room, by_car, |room| is_wanted(&self.state, room), toll) else {
            return Ok(false);
        };
        if !by_car && !path.is_empty() {
            if self.state.vehicle().is_some_and(|vehicle| self.would_win(vehicle)) {
                return Ok(false);
            }
            self.park()?;
        }
        path.into_iter().try_for_each(|direction| self.act(Action::Go(direction))).map(|()| true)
    }

    fn drive(&mut self, vehicle: usize, target: Option<usize>) -> Done {
        if !self.state.holds(vehicle) {
            self.travel(false, |state, room| state.items[vehicle].place == Place::Room(room))?;
            self.park()?;
            self.act(Action::Drive(vehicle))?;
        }
        self.travel(true, |_, room| Some(room) == target).map(drop)
    }

    /// Does all that the zone offers, short of winning.
    fn clear_zone(&mut self) -> Done {
        if let Some(vehicle) =
            self.state.vehicle().filter(|item| self.in_this_zone(self.game.items[*item].deposit).is_some())
        {
            if let Some(direction) =
                self.would_win(vehicle).then(|| self.ways.way_to_return_from(self.state.room)).flatten()
            {
                self.act(Action::Go(direction))?;
            }
            if !self.would_win(vehicle) {
                self.park()?;
            }
        }
        loop {
            while self.run_nearest(false)? {}
            if self.tasks(0, false).is_empty() || !self.free_hands()? {
                return Ok(());
            }
        }
    }

    /// The first task of each room, for a player who carries `load`. The last deposit waits until `winning`.
    fn tasks(&self, load: i64, winning: bool) -> HashMap<usize, Task> {
        let pending: Vec<usize> = self.state.pending(self.game).collect();
        let fits = |item: usize| load + self.game.items[item].weight <= CAPACITY;
        let can_board = !self.state.vehicle().is_some_and(|vehicle| self.would_win(vehicle));
        let finds = self.game.items.iter().enumerate().filter_map(|(index, item)| {
            let is_worthwhile = !item.is_required() && item.finding_points > 0 && !self.state.items[index].found;
            let is_possible = if item.drivable { can_board } else { fits(index) };
            Some((self.lying(index).filter(|_| is_worthwhile && is_possible)?, Task::Find(index)))
        });
        let deposits = pending.iter().filter(|_| winning || pending.len() > 1).filter_map(|index| {
            let (index, item) = (*index, &self.game.items[*index]);
            let deposit = self.in_this_zone(item.deposit)?;
            match self.lying(index) {
                room if item.drivable => Some((room.unwrap_or(self.state.room), Task::Ferry(index))),
                Some(room) => fits(index).then_some((room, Task::Fetch(index))),
                None => Some((deposit, Task::Deliver { lightness: -item.weight, item: index })),
            }
        });
        let mut tasks = HashMap::new();
        for (room, task) in finds.chain(deposits) {
            tasks.entry(room).and_modify(|first: &mut Task| *first = task.min(*first)).or_insert(task);
        }
        tasks
    }

    /// False if there is nothing to do with the present load.
    fn run_nearest(&mut self, winning: bool) -> Result<bool, String> {
        let (game, tasks) = (self.game, self.tasks(self.state.load(self.game), winning));
        let pays = |state: &State, room: usize| !state.visited[room] && game.rooms[room].points > 0;
        if (winning && self.state.has_won(game))
            || !self.travel(false, |state, room| tasks.contains_key(&room) || pays(state, room))?
        {
            return Ok(false);
        }
        match tasks.get(&self.state.room).copied() {
            Some(Task::Deliver { item, .. }) => self.act(Action::Drop(item))?,
            Some(Task::Fetch(item)) => self.act(Action::Take(item))?,
            Some(Task::Find(item)) if game.items[item].drivable => self.drive(item, None).and_then(|()| self.park())?,
            Some(Task::Find(item)) => self.act(Action::Take(item)).and_then(|()| self.act(Action::Drop(item)))?,
            Some(Task::Ferry(item)) => self.drive(item, game.items[item].deposit).and_then(|()| self.park())?,
            None => {}
        }
        Ok(true)
    }

    /// Puts down all that is carried without winning. False if that cannot be done, or there is nothing.
    fn free_hands(&mut self) -> Result<bool, String> {
        let carried: Vec<usize> = self.state.items_at(Place::Carried).collect();
        let here = self.state.room;
        if carried.iter().any(|item| self.would_win(*item)) && !self.travel(false, |_, room| room != here)? {
            // In a zone of one room, only sitting in a required vehicle holds off the win.
            let is_a_seat = |item: &usize| self.game.items[*item].drivable && self.game.items[*item].is_required();
            let seat = self.state.items_at(Place::Room(here)).find(is_a_seat);
            let Some(vehicle) = seat else { return Ok(false) };
            self.act(Action::Drive(vehicle))?;
        }
        carried.iter().try_for_each(|item| self.act(Action::Drop(*item))).map(|()| !carried.is_empty())
    }

    /// Gathers what must go on, and leaves the zone.
    fn cross(&mut self, crossing: Crossing) -> Done {
        let onward =
            self.state.pending(self.game).filter(|item| self.state.holds(*item) || self.lying(*item).is_some());
        let (vehicles, cargo): (Vec<usize>, Vec<usize>) = onward.partition(|item| self.game.items[*item].drivable);
        loop {
            let waiting: HashMap<usize, usize> =
                cargo.iter().filter_map(|item| Some((self.lying(*item)?, *item))).collect();
            if waiting.is_empty() || !self.travel(false, |_, room| waiting.contains_key(&room))? {
                break;
            }
            self.act(Action::Take(waiting[&self.state.room]))?;
        }
        match vehicles.first() {
            Some(vehicle) => self.drive(*vehicle, Some(crossing.from))?,
            None => _ = self.travel(false, |_, room| room == crossing.from)?,
        }
        self.act(Action::Go(crossing.direction))
    }
}
