//! Keeping tests with an area. The host plays them, in a copy.

use serde::{Deserialize, Serialize};
use world::{Area, AreaId, Walk};

use super::areas::controlled_area;
use super::{Access, Operation};
use crate::edit::apply::apply;
use crate::outcome::Outcome;
use crate::runtime::Turn;

const LONGEST_NAME: usize = 80;

#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields = nullable))]
pub struct KeepWalk {
    pub area: String,
    pub walk: Walk,
}

impl Operation for KeepWalk {
    type Output = ();
    const ACCESS: Access = Access::Write;

    fn run(self, turn: &mut Turn) -> Outcome {
        let (area, walk) = (controlled_area(turn, &self.area)?, self.walk);
        let id = text::printable(walk.id.trim()).into_owned();
        require!(
            (1..=LONGEST_NAME).contains(&id.chars().count()),
            "Give the test a name of up to {LONGEST_NAME} characters."
        );
        require!(!has_walk(turn, area, &id), "This area has a test called {id} already. Choose another name.");
        require!(!walk.steps.is_empty(), "A test needs a step.");
        edit_walks(turn, area, format!("recorded the test {id}"), |walks| walks.push(Walk { id, ..walk }))
    }
}

#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields = nullable))]
pub struct ForgetWalk {
    pub area: String,
    /// The walk's id.
    pub test: String,
}

impl Operation for ForgetWalk {
    type Output = ();
    const ACCESS: Access = Access::Write;

    fn run(self, turn: &mut Turn) -> Outcome {
        let (area, id) = (controlled_area(turn, &self.area)?, self.test.as_str());
        require!(has_walk(turn, area, id), "This area has no such test.");
        let summary = format!("deleted the test {}", text::printable(text::cut(id, LONGEST_NAME)));
        edit_walks(turn, area, summary, |walks| walks.retain(|walk| walk.id != id))
    }
}

fn has_walk(turn: &Turn, area: AreaId, id: &str) -> bool {
    turn.world().area(area).walks.iter().any(|walk| walk.id == id)
}

fn edit_walks(turn: &mut Turn, area: AreaId, summary: String, change: impl FnOnce(&mut Vec<Walk>)) -> Outcome {
    apply(turn, summary, None, |turn| {
        turn.edit(area, |area: &mut Area| change(&mut area.walks));
        Ok(())
    })
}
