//! What an author learns of the plays of a game, and a manager of each account's results.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use world::{
    CountedLine, Ending, GameResult, Play, Privileges, RoomId, UnixTime, Version, VersionId, VersionReport, World,
};

use super::areas::controlled_area;
use super::paging::{Page, Search};
use super::{Access, Operation};
use crate::outcome::Outcome;
use crate::runtime::Turn;
use crate::view::games::title_of;
use crate::view::names::any_area;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct VersionSummary {
    pub number: u32,
    pub time: UnixTime,
    pub began: u32,
    pub won: u32,
    pub lost: u32,
    pub rooms: Vec<RoomSummary>,
    /// These two lists have the most frequent first.
    pub errors: Vec<LineSummary>,
    pub misunderstood: Vec<LineSummary>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct RoomSummary {
    /// The room's id, which is the same on the area's plan.
    pub id: u32,
    pub name: String,
    pub was_reached: bool,
    /// How many unfinished plays have stopped there.
    pub stopped: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct LineSummary {
    pub room: Option<String>,
    pub text: String,
    pub count: u32,
}

fn summary_of(world: &World, id: VersionId) -> VersionSummary {
    let (version, report) = (world.read::<Version>(id), world.read::<VersionReport>(id));
    let mut stopped: BTreeMap<RoomId, u32> = report.abandoned.clone();
    let unfinished =
        world.plays_of_version(id).map(|play| world.read::<Play>(play)).filter(|play| play.counted.is_empty());
    unfinished.filter_map(|play| play.room).for_each(|room| *stopped.entry(room).or_default() += 1);
    let room = |(id, name): (&RoomId, &String)| RoomSummary {
        id: id.0,
        name: name.clone(),
        was_reached: report.reached.contains(id),
        stopped: stopped.get(id).copied().unwrap_or(0),
    };
    let lines = |lines: &[CountedLine]| {
        let line = |line: &CountedLine| LineSummary {
            room: line.room.and_then(|room| report.rooms.get(&room).cloned()),
            text: line.text.clone(),
            count: line.count,
        };
        let mut lines: Vec<LineSummary> = lines.iter().map(line).collect();
        lines.sort_by_key(|line| std::cmp::Reverse(line.count));
        lines
    };
    VersionSummary {
        number: version.number,
        time: version.time,
        began: report.began,
        won: report.won,
        lost: report.lost,
        rooms: report.rooms.iter().map(room).collect(),
        errors: lines(&report.errors),
        misunderstood: lines(&report.misunderstood),
    }
}

/// Gives the report of each published version of an area, the latest first.
#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields = nullable))]
pub struct ShowPlays {
    pub area: String,
}

impl Operation for ShowPlays {
    type Output = Vec<VersionSummary>;
    const ACCESS: Access = Access::Read;

    fn run(self, turn: &mut Turn) -> Outcome<Vec<VersionSummary>> {
        let area =
            if turn.has(Privileges::MANAGER) { any_area(turn, &self.area) } else { controlled_area(turn, &self.area) }?;
        let world = turn.world();
        let published = world.versions_of(area).rev().filter(|id| world.read::<Version>(*id).number > 0);
        Ok(published.map(|id| summary_of(world, id)).collect())
    }
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct ResultRow {
    pub player: String,
    pub game: String,
    pub title: String,
    pub version: u32,
    pub ending: Ending,
    pub points: i64,
    pub moves: u32,
    pub time: UnixTime,
}

/// Lists every account's results for a manager, the latest first.
#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields = nullable))]
pub struct ListResults {
    #[serde(flatten)]
    pub search: Search,
}

impl Operation for ListResults {
    type Output = Page<ResultRow>;
    const ACCESS: Access = Access::Read;

    fn run(self, turn: &mut Turn) -> Outcome<Page<ResultRow>> {
        turn.need(Privileges::MANAGER)?;
        let world = turn.world();
        let is_found = |result: &&GameResult| {
            let area = world.area(result.area);
            self.search.finds(&[&world.person(result.player).name, &area.name, &area.title])
        };
        let results = world.all::<GameResult>().rev().map(|(_, result)| result).filter(is_found);
        Ok(self.search.page_of(results, |&GameResult { player, area, version, ending, points, moves, time }| {
            let (game, title) = (world.area(area).name.clone(), title_of(world, area));
            ResultRow { player: turn.name_of(player), game, title, version, ending, points, moves, time }
        }))
    }
}
