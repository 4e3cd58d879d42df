//! What an area's scripts have left behind: their log, and the data that they have stored.

use serde::{Deserialize, Serialize};
use world::{AreaId, Data, EntryId, Log, ProgramId, State, Subject, Thing};

use super::paging::{Page, Search};
use super::{Access, Operation};
use crate::edit::target::{Target, parse_target};
use crate::outcome::Outcome;
use crate::runtime::Turn;
use crate::scripts::lua::handles::{name_of_subject, subject_of, subjects_of};
use crate::view::rights::controls_area;

pub(crate) fn need_area(turn: &Turn, area: AreaId) -> Outcome {
    require!(
        controls_area(turn, turn.me(), area),
        "You do not build in the area {}. To go to your own: @workshop",
        turn.world().area(area).name
    );
    Ok(())
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct LogRow {
    pub time: String,
    /// The thing whose script wrote it, such as "room Attic".
    pub thing: String,
    pub text: String,
    pub is_error: bool,
}

/// Lists the errors and prints of the scripts in the area that the player is in, oldest first.
#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields = nullable))]
pub struct ShowScriptLog {}

impl Operation for ShowScriptLog {
    type Output = Vec<LogRow>;
    const ACCESS: Access = Access::Read;

    fn run(self, turn: &mut Turn) -> Outcome<Vec<LogRow>> {
        script_log(turn, turn.room().area)
    }
}

pub(crate) fn script_log(turn: &Turn, area: AreaId) -> Outcome<Vec<LogRow>> {
    need_area(turn, area)?;
    let rows = turn.world().read::<Log>(area).entries.iter().map(|entry| LogRow {
        time: turn.to_local(entry.time).to_string(),
        thing: entry.thing.clone(),
        text: entry.text.clone(),
        is_error: entry.is_error,
    });
    Ok(rows.collect())
}

pub(crate) fn clear_script_log(turn: &mut Turn, area: AreaId) -> Outcome {
    need_area(turn, area).map(|()| turn.remove::<Log>(area))
}

/// Which of an area's stored data is meant.
pub(crate) struct DataScope {
    pub area: AreaId,
    pub subjects: Vec<Subject>,
    /// The thing whose MDL state goes with it.
    pub thing: Option<Thing>,
}

impl DataScope {
    pub fn of(turn: &Turn, target: Target) -> DataScope {
        let (thing, area) = (target.thing(), turn.world().area_of(target.thing()));
        match target {
            Target::Exit(exit) => DataScope { area, subjects: vec![Subject::Exit(exit)], thing: None },
            _ => DataScope { area, subjects: subjects_of(turn.world(), thing), thing: Some(thing) },
        }
    }

    /// Returns the records of Lua's data, and the MDL program if it has a state.
    fn records(&self, turn: &Turn) -> Outcome<(Vec<EntryId>, Option<ProgramId>)> {
        need_area(turn, self.area)?;
        let world = turn.world();
        let entries = self.subjects.iter().filter_map(|subject| world.data(self.area, *subject)).collect();
        let program = self.thing.and_then(|thing| world.program_of(thing));
        Ok((entries, program.filter(|program| !world.read::<State>(*program).text.is_empty())))
    }
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct StoredData {
    /// An object has a row for each of its copies that has data.
    pub lua: Page<DataRow>,
    pub mdl_state: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct DataRow {
    pub about: String,
    /// The table, written as Lua.
    pub value: String,
}

#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields = nullable))]
pub struct ShowStoredData {
    /// As a form gives it.
    pub target: String,
    pub page: Option<usize>,
}

impl Operation for ShowStoredData {
    type Output = StoredData;
    const ACCESS: Access = Access::Act;

    fn run(self, turn: &mut Turn) -> Outcome<StoredData> {
        let target = parse_target(turn, &self.target)?;
        stored_data(turn, &DataScope::of(turn, target), self.page)
    }
}

pub(crate) fn stored_data(turn: &Turn, scope: &DataScope, page: Option<usize>) -> Outcome<StoredData> {
    const ROWS_PER_PAGE: usize = 20;
    let (world, (entries, program)) = (turn.world(), scope.records(turn)?);
    let mut name_of = |handle| subject_of(world, handle).map(|subject| name_of_subject(world, subject));
    let row = |id: EntryId| {
        let data = world.read::<Data>(id);
        let value = lua::data::show(&data.encoded, &mut name_of).unwrap_or_else(|fault| fault);
        DataRow { about: name_of_subject(world, data.about), value }
    };
    let lua = Search { words: None, page, per_page: Some(ROWS_PER_PAGE) }.page_of(entries, row);
    Ok(StoredData { lua, mdl_state: program.map(|program| world.read::<State>(program).text.to_string()) })
}

/// Returns whether there was anything to clear.
pub(crate) fn clear_stored_data(turn: &mut Turn, scope: &DataScope) -> Outcome<bool> {
    let (entries, program) = scope.records(turn)?;
    entries.iter().for_each(|id| turn.remove::<Data>(*id));
    program.into_iter().for_each(|program| turn.remove::<State>(program));
    Ok(!entries.is_empty() || program.is_some())
}
