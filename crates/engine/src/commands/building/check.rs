//! Looking through a builder's own things for what they have overlooked.

use text::Table;
use world::AreaId;

use super::start::tell_of_differences;
use crate::commands::command::Command;
use crate::commands::paging::{search_in, split_page, tell_page};
use crate::operations::Operation;
use crate::operations::areas::FindMistakes;
use crate::operations::paging::Search;
use crate::outcome::Outcome;
use crate::runtime::Turn;

pub const COMMANDS: &[Command] = &[Command::added(&["check"], "[all] [page NUMBER]", check).help(
    "Look through what you own for rooms with no way in or out, keys behind their own doors, scripts that name missing things, and areas that differ from their start.",
    "@check",
)];

fn check(turn: &mut Turn, argument: &str) -> Outcome {
    let (scope, _) = split_page(argument);
    let (everywhere, search) = (Some(scope.eq_ignore_ascii_case("all")), Search { words: None, ..search_in(argument) });
    let page = FindMistakes { everywhere, search }.run(turn)?;
    let table = Table { headings: Vec::new(), rows: page.rows.iter().map(|mistake| vec![mistake.clone()]).collect() };
    let areas: Vec<AreaId> = turn.world().areas_of(turn.user()).collect();
    areas.into_iter().for_each(|area| tell_of_differences(turn, area));
    tell_page(turn, &page, table, "Nothing seems amiss.", &format!("@check {scope}"));
    Ok(())
}
