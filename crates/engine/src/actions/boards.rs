//! An area's score boards, which keep each player's best.

use world::{AreaId, Boards, NAME_LIMIT, PersonId};

use crate::outcome::Outcome;
use crate::runtime::Turn;

const BOARDS_IN_AN_AREA: usize = 20;
const ROWS_ON_A_BOARD: usize = 100;

pub fn enter_score<Actor>(turn: &mut Turn<Actor>, area: AreaId, board: &str, player: PersonId, points: f64) -> Outcome {
    let (name, boards) = (board.to_lowercase(), &turn.world().read::<Boards>(area).boards);
    require!(name.chars().count() <= NAME_LIMIT, "the name of a board has at most {NAME_LIMIT} characters");
    require!(
        boards.contains_key(&name) || boards.len() < BOARDS_IN_AN_AREA,
        "an area has at most {BOARDS_IN_AN_AREA} boards"
    );
    turn.edit(area, |boards: &mut Boards| {
        let rows = boards.boards.entry(name).or_default();
        if rows.iter().all(|(other, best)| *other != player || *best < points) {
            rows.retain(|(other, _)| *other != player);
            rows.insert(rows.partition_point(|(_, best)| *best >= points), (player, points));
            rows.truncate(ROWS_ON_A_BOARD);
        }
    });
    Ok(())
}
