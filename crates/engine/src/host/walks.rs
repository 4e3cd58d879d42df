//! Keeping tests with an area. The host plays them, in a copy.

use world::{Area, AreaId, PersonId, Thing, Walk};

use super::Engine;
use crate::edit::apply::apply;
use crate::outcome::Outcome;
use crate::runtime::Turn;
use crate::view::names::any_area;
use crate::view::rights::need_control;

const LONGEST_NAME: usize = 80;

impl Engine {
    pub fn keep_walk(&mut self, player: PersonId, area: &str, walk: Walk) -> Result<(), String> {
        self.step(player, |turn| {
            let (area, id) = (controlled_area(turn, area)?, text::printable(walk.id.trim()).into_owned());
            require!(
                (1..=LONGEST_NAME).contains(&id.chars().count()),
                "Give the test a name of up to {LONGEST_NAME} characters."
            );
            require!(!has_walk(turn, area, &id), "This area has a test called {id} already. Choose another name.");
            require!(!walk.steps.is_empty(), "A test needs a step.");
            edit_walks(turn, area, format!("recorded the test {id}"), |walks| walks.push(Walk { id, ..walk }))
        })
    }

    pub fn forget_walk(&mut self, player: PersonId, area: &str, id: &str) -> Result<(), String> {
        self.step(player, |turn| {
            let area = controlled_area(turn, area)?;
            require!(has_walk(turn, area, id), "This area has no such test.");
            let summary = format!("deleted the test {}", text::printable(text::cut(id, LONGEST_NAME)));
            edit_walks(turn, area, summary, |walks| walks.retain(|walk| walk.id != id))
        })
    }
}

pub(super) fn controlled_area(turn: &Turn, name: &str) -> Outcome<AreaId> {
    let area = any_area(turn, name)?;
    need_control(turn, Thing::Area(area)).map(|()| area)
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
