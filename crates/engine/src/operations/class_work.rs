//! A class's work at a glance: who is here, what each pupil has built, and how they have done in the games.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use world::{
    Account, Area, DoorResults, Edit, Ending, GameResult, HandOut, Owner, PersonId, Privileges, ScoreBoard, Thing,
    UnixTime, World,
};

use super::accounts::{account_called, character_of};
use super::class_import::{is_pupil, login_name};
use super::paging::{Page, Search};
use super::{Access, Operation};
use crate::actions::hand_outs::has_visited;
use crate::outcome::Outcome;
use crate::runtime::Turn;
use crate::view::games::{shelved_version, title_of};

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct PupilRow {
    pub account: String,
    pub name: String,
    pub real_name: String,
    pub is_here: bool,
    pub hand_outs: Vec<HandOutProgress>,
    pub rooms: usize,
    /// The objects and monsters in the pupil's areas.
    pub things: usize,
    /// The titles of the pupil's games that are on the shelf.
    pub published: Vec<String>,
    pub results: Vec<GameSummary>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct HandOutProgress {
    pub original: String,
    pub has_visited: bool,
    /// How many changes the pupil has made in their copy, and not undone.
    pub changes: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct GameSummary {
    /// This tells apart two games that have the same title.
    pub game: String,
    pub title: String,
    pub best: String,
    pub plays: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct PlayedGame {
    pub game: String,
    pub title: String,
    pub result: String,
    pub at: UnixTime,
    /// The lower result is the better one.
    #[serde(skip)]
    order: [i64; 2],
}

/// Returns a player's results in the games behind doors and in the published ones, the oldest first.
fn results_of(world: &World, player: PersonId) -> Vec<PlayedGame> {
    let mut all = Vec::new();
    for (key, results) in &world.read::<DoorResults>(player).games {
        let board = world.all::<ScoreBoard>().find(|(_, board)| board.key == *key);
        let title = board.map_or(key, |(_, board)| &board.table.title);
        all.extend(results.iter().map(|result| PlayedGame {
            game: key.clone(),
            title: title.clone(),
            result: result.result.clone(),
            at: result.time,
            order: result.order,
        }));
    }
    for &GameResult { area, ending, points, moves, time, .. } in world.results_of(player).map(|id| world.read(id)) {
        let outcome = if ending == Ending::Won { "won" } else { "lost" };
        let scored = if points == 0 { String::new() } else { format!(" with {points} points") };
        all.push(PlayedGame {
            game: format!("area {}", world.area(area).name),
            title: title_of(world, area),
            result: format!("{outcome}{scored} in {}", text::count(moves as usize, "move")),
            at: time,
            order: [i64::from(ending != Ending::Won), points.saturating_neg()],
        });
    }
    all.sort_by_key(|played| played.at);
    all
}

fn summaries(results: Vec<PlayedGame>) -> Vec<GameSummary> {
    let mut by_game = BTreeMap::<String, Vec<PlayedGame>>::new();
    results.into_iter().for_each(|played| by_game.entry(played.game.clone()).or_default().push(played));
    let summary = |results: Vec<PlayedGame>| {
        let plays = results.len();
        let PlayedGame { game, title, result, .. } = results.into_iter().min_by_key(|played| played.order)?;
        Some(GameSummary { game, title, best: result, plays })
    };
    by_game.into_values().filter_map(summary).collect()
}

fn progress(world: &World, user: &str, hand_out: &HandOut) -> HandOutProgress {
    let is_in_copy = |thing: &Thing| world.exists(*thing) && world.area_of(*thing) == hand_out.copy;
    let edits = world.edits_by(user).map(|id| world.read::<Edit>(id));
    HandOutProgress {
        original: hand_out.original.clone(),
        has_visited: world.character(user).is_some_and(|player| has_visited(world, player, hand_out.copy)),
        changes: edits.filter(|edit| edit.stands() && edit.things.iter().any(is_in_copy)).count(),
    }
}

fn pupil_row(turn: &Turn, account: &Account) -> PupilRow {
    let (world, user) = (turn.world(), &account.user);
    let (character, areas) = (world.character(user), Vec::from_iter(world.areas_owned_by(&Owner::User(user.clone()))));
    let built = || areas.iter().flat_map(|area| world.things_in(*area));
    let hand_outs = account.hand_outs.iter().filter(|hand_out| world.has::<Area>(hand_out.copy));
    let published = areas.iter().filter(|area| shelved_version(turn, **area).is_some());
    PupilRow {
        account: user.clone(),
        name: login_name(turn, user),
        real_name: account.real_name.clone(),
        is_here: character.is_some_and(|player| turn.is_connected(player)),
        hand_outs: hand_outs.map(|hand_out| progress(world, user, hand_out)).collect(),
        rooms: built().filter(|thing| matches!(thing, Thing::Room(_))).count(),
        things: built().filter(|thing| matches!(thing, Thing::Object(_) | Thing::Monster(_))).count(),
        published: published.map(|area| title_of(world, *area)).collect(),
        results: character.map(|player| summaries(results_of(world, player))).unwrap_or_default(),
    }
}

/// Lists the accounts that can log in and are not managers, in the order of their ids.
#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields = nullable))]
pub struct ListPupils {
    #[serde(flatten)]
    pub search: Search,
}

impl Operation for ListPupils {
    type Output = Page<PupilRow>;
    const ACCESS: Access = Access::Read;

    fn run(self, turn: &mut Turn) -> Outcome<Page<PupilRow>> {
        turn.need(Privileges::MANAGER)?;
        let is_found = |account: &&Account| {
            is_pupil(turn, &account.user)
                && self.search.finds(&[&account.user, &account.real_name, &login_name(turn, &account.user)])
        };
        let mut found: Vec<&Account> =
            turn.world().all::<Account>().map(|(_, account)| account).filter(is_found).collect();
        found.sort_by_key(|account| &account.user);
        Ok(self.search.page_of(found, |account| pupil_row(turn, account)))
    }
}

/// Lists every result of one account, the latest first.
#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields = nullable))]
pub struct ListPlayedGames {
    pub account: String,
    #[serde(flatten)]
    pub search: Search,
}

impl Operation for ListPlayedGames {
    type Output = Page<PlayedGame>;
    const ACCESS: Access = Access::Read;

    fn run(self, turn: &mut Turn) -> Outcome<Page<PlayedGame>> {
        turn.need(Privileges::MANAGER)?;
        let player = character_of(turn, &account_called(turn, &self.account)?).ok();
        let results = player.map(|player| results_of(turn.world(), player)).unwrap_or_default().into_iter().rev();
        Ok(self.search.page_of(results.filter(|played| self.search.finds(&[&played.title])), |played| played))
    }
}

/// Gives the address at which others open the page. It is empty if the world has no page.
#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields = nullable))]
pub struct ShowAddress {}

impl Operation for ShowAddress {
    type Output = String;
    const ACCESS: Access = Access::Read;

    fn run(self, turn: &mut Turn) -> Outcome<String> {
        turn.need(Privileges::MANAGER).map(|()| turn.web_address().to_string())
    }
}
