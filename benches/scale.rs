//! How the cost of a world grows with its size: `cargo bench --bench scale`.

use std::hint::black_box;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

use engine::{Arrival, Engine};
use world::{Direction, Exit, Item, Object, Owner, Place, Room, RoomId, Rules, Text, World};

/// The same as the program has.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

const COMMANDS: [&str; 6] = ["look", "say hello", "east", "get stone", "drop stone", "west"];
const ROUNDS: usize = 20_000;

/// A corridor of described rooms, each with a stone in it.
fn corridor(rooms: u32) -> World {
    let mut world = World::rebuilt(|| Direction::Up);
    let (stone, mut previous) = (world.add(Object::new("stone", Owner::System)), RoomId::START);
    for number in 4..=rooms {
        let primary = Text::written(&format!("A bare stone room with a high ceiling, and {number} cut over the door."));
        let id = world.add(Room { primary, ..Room::new(&format!("Room {number}"), Owner::System) });
        let (east, west) = (previous.exit(Direction::East), id.exit(Direction::West));
        world.put(east, Exit::open_to(west));
        world.put(west, Exit::open_to(east));
        world.add_item(Item::new(stone, Place::Floor(id)));
        previous = id;
    }
    world.settle_areas();
    world.take_changes();
    world
}

fn microseconds_a_command(world: World) -> f64 {
    let mut engine = Engine::new(world, Rules::default(), 1, 0);
    let player = engine.enter(&Arrival::new("tester")).expect("the world is open");
    let started = Instant::now();
    for line in COMMANDS.into_iter().cycle().take(ROUNDS * COMMANDS.len()) {
        engine.line(player, line);
        black_box((engine.take_output(), engine.take_changes()));
    }
    started.elapsed().as_secs_f64() * 1e6 / (ROUNDS * COMMANDS.len()) as f64
}

fn seconds(folder: &Path, arguments: &str) -> f64 {
    let (mut command, started) = (Command::new(env!("CARGO_BIN_EXE_greathall")), Instant::now());
    let status =
        command.args(arguments.split(' ')).current_dir(folder).stdin(Stdio::null()).stdout(Stdio::null()).status();
    assert!(status.is_ok_and(|status| status.success()), "{arguments} failed");
    started.elapsed().as_secs_f64()
}

fn main() -> anyhow::Result<()> {
    println!(
        "| Rooms | A command, µs | Start, enter and stop, s | Export, s | Build, s | Check, s |\n|---|---|---|---|---|---|"
    );
    for rooms in [100, 10_000, 100_000] {
        let (folder, world) = (tempfile::tempdir()?, corridor(rooms));
        drop(store::Store::create(&folder.path().join("greathall.db"), &world)?);
        let steps = ["play --user tester", "world export copy", "world build copy --world copy.db", "world check"];
        let times = steps.map(|step| format!("{:.2}", seconds(folder.path(), step)));
        println!("| {rooms} | {:.1} | {} |", microseconds_a_command(world), times.join(" | "));
    }
    println!("\n| Namesakes of the stone, each in an area of its own | A command, µs |\n|---|---|");
    for count in [0, 10_000] {
        let mut world = corridor(100);
        (0..count).for_each(|number| _ = world.add(Object::new("stone", Owner::User(format!("user{number}")))));
        world.settle_areas();
        println!("| {count} | {:.1} |", microseconds_a_command(world));
    }
    Ok(())
}
