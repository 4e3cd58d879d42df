//! The way to a place or a thing that a player names, through the rooms that they have been to.

use world::{Ending, ExitId, RoomId, Visited};

use super::nearby::known_exits;
use super::pointing::speaks_of;
use super::sight::Sight;
use crate::runtime::{CROWD, Turn};

/// The search goes through this many rooms, nearest first.
const MOST_ROOMS: usize = 60;
const MOST_WORDS: usize = 8;

pub struct Route {
    pub room: RoomId,
    /// This is None for the room where the player is.
    pub first_exit: Option<ExitId>,
    last_exit: Option<ExitId>,
}

impl Route {
    pub fn is_one_step(&self) -> bool {
        self.first_exit.is_some() && self.first_exit == self.last_exit
    }
}

/// Gives the rooms that the player has been to and those next to them, nearest first.
fn routes(turn: &Turn) -> Vec<Route> {
    let (world, visited) = (turn.world(), turn.world().read::<Visited>(turn.me()));
    let mut routes = vec![Route { room: turn.here(), first_exit: None, last_exit: None }];
    for next in 0..MOST_ROOMS {
        let Some(&Route { room: from, first_exit, .. }) = routes.get(next) else { break };
        for exit in known_exits(turn, turn.me(), from).into_iter().filter(|_| next == 0 || visited.has(from)) {
            if let Some(room) = world.destination(exit).filter(|to| routes.iter().all(|route| route.room != *to)) {
                routes.push(Route { room, first_exit: first_exit.or(Some(exit)), last_exit: Some(exit) });
            }
        }
    }
    routes.truncate(MOST_ROOMS);
    routes
}

/// Gives the words of a line that could be part of a name.
pub fn nouns_in<'a>(turn: &Turn, line: &'a str) -> Vec<&'a str> {
    let language = turn.language();
    let is_a_noun = |word: &&str| {
        let lists = ["words-article", "words-before-name", "words-after-name", "words-filler", "words-of"];
        word.len() > 2 && !lists.into_iter().any(|list| language.words(list).has(word))
    };
    line.split(|sign: char| !sign.is_alphanumeric()).filter(is_a_noun).take(MOST_WORDS).collect()
}

/// Finds the room whose name has the most of these words. One that is new to the player counts only if the way there says so.
pub fn route_to_room(turn: &Turn, words: &[&str]) -> Option<Route> {
    let (world, visited) = (turn.world(), turn.world().read::<Visited>(turn.me()));
    let words_in_name = |route: &Route| {
        let told = |exit: ExitId| {
            let lines =
                world.exits(exit.room).filter(|(id, _)| !world.is_hidden(*id)).flat_map(|(_, exit)| exit.line.lines());
            lines.chain(world.room(exit.room).primary.lines())
        };
        let is_told = |word: &str| route.last_exit.into_iter().flat_map(told).any(|line| speaks_of(turn, line, word));
        // An alias may be a password, so it counts only if the room's text gives it.
        let is_an_alias = |word: &str| {
            route.last_exit.iter().flat_map(|exit| &world.exit(*exit).aliases).any(|alias| speaks_of(turn, alias, word))
        };
        let fits = |word: &&&str| match speaks_of(turn, &world.room(route.room).name, word) {
            true => visited.has(route.room) || is_told(word),
            false => {
                is_an_alias(word)
                    && is_told(word)
                    && !turn.is_one_of("words-door", word)
                    && !turn.is_one_of("words-stairs", word)
            }
        };
        words.iter().filter(fits).count()
    };
    let named = routes(turn).into_iter().map(|route| (words_in_name(&route), route)).filter(|(count, _)| *count > 0);
    named.rev().max_by_key(|(count, _)| *count).map(|(_, route)| route)
}

/// Gives the exits that start the ways to rooms which are new to the player, nearest first. None leads straight to losing.
pub fn ways_to_new_rooms(turn: &Turn) -> Vec<ExitId> {
    let (world, visited) = (turn.world(), turn.world().read::<Visited>(turn.me()));
    let is_wanted = |route: &Route| !visited.has(route.room) && world.room(route.room).ending != Some(Ending::Lost);
    let (near, far): (Vec<Route>, _) = routes(turn).into_iter().filter(is_wanted).partition(Route::is_one_step);
    let first_far = far.into_iter().take(usize::from(near.is_empty() && turn.play().is_some()));
    near.into_iter().chain(first_far).filter_map(|route| route.first_exit).collect()
}

/// Finds the nearest other room where the player has been, and where something in plain view has one of these words.
pub fn route_to_thing(turn: &Turn, words: &[&str]) -> Option<Route> {
    let (world, visited) = (turn.world(), turn.world().read::<Visited>(turn.me()));
    let has_it = |route: &Route| {
        let sight = Sight::of_room(turn, turn.me(), route.room);
        let items = sight.items().into_iter().filter(|item| world.carrier_of(world.item(*item).place).is_none());
        let objects = items.take(CROWD).map(|item| world.object_of(item));
        let monsters = sight.others().map(|person| world.person(person)).filter(|person| person.is_monster());
        let mut names = (objects.flat_map(|object| [&object.key].into_iter().chain(&object.aliases)))
            .chain(monsters.take(CROWD).flat_map(|monster| [&monster.name].into_iter().chain(&monster.aliases)))
            .chain(sight.details().iter().map(|detail| &detail.keyword));
        names.any(|name| words.iter().any(|word| speaks_of(turn, name, word)))
    };
    routes(turn).into_iter().skip(1).filter(|route| visited.has(route.room)).find(has_it)
}
