//! Loading and solving generated mazes: `cargo bench -p greathall-adventure`.

use std::error::Error;
use std::fs;
use std::time::Instant;

use adventure::{Game, solve};

const COLUMNS: i32 = 40;

fn main() -> Result<(), Box<dyn Error>> {
    for (rooms, items) in [(1_000, 200), (20_000, 2_000)] {
        let folder = tempfile::tempdir()?;
        let mut random = fastrand::Rng::with_seed(1);
        fs::write(
            folder.path().join("RoomData.txt"),
            (0..rooms).map(|number| room(number, rooms)).collect::<String>(),
        )?;
        fs::write(
            folder.path().join("ItemData.txt"),
            (0..items).map(|number| item(number, rooms, &mut random)).collect::<String>(),
        )?;
        fs::write(folder.path().join("MessageData.txt"), "*")?;
        fs::write(folder.path().join("VerbData.txt"), "*")?;
        let started = Instant::now();
        let game = Game::load(folder.path())?;
        let best = solve(&game).map_err(|obstacles| obstacles.join("\n"))?;
        assert_eq!((best.wins, best.score), (true, game.maximum_score()));
        println!("{rooms} rooms, {items} items: {} commands in {:.1?}", best.commands.len(), started.elapsed());
    }
    Ok(())
}

/// Rows of rooms, joined to each other at every thirteenth column.
fn room(number: i32, rooms: i32) -> String {
    let column = number % COLUMNS;
    let link = |open: bool, target: i32| if open && (0..rooms).contains(&target) { target } else { -1 };
    let (north, south) = (link(column % 13 == 0, number - COLUMNS), link(column % 13 == 0, number + COLUMNS));
    let (east, west) = (link(column + 1 < COLUMNS, number + 1), link(column > 0, number - 1));
    format!("{number} {{\n{north}\n{east}\n{south}\n{west}\n1\n1\n*\n*\n*\n*\n*\n*\nRoom {number}.\n}}\n")
}

fn item(number: i32, rooms: i32, random: &mut fastrand::Rng) -> String {
    let (start, deposit, weight) = (random.i32(0..rooms), random.i32(0..rooms), random.u8(1..=100));
    format!(
        "{number} {{\n{start}\n1\n{deposit}\n5\n{weight}\n{}\nTHING {number}\nA thing.\n}}\n",
        u8::from(number % 20 == 0)
    )
}
