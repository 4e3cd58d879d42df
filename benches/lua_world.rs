//! What Lua costs inside the engine: `cargo bench --bench lua_world`.

use std::hint::black_box;
use std::time::Instant;

use engine::{Arrival, Engine};
use world::{Body, Direction, Owner, Person, Program, Room, RoomId, Rules, World};

#[path = "../crates/lua/tests/lua/hostile.rs"]
mod hostile;

/// The same as the program has.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

const COUNTER: &str = "verb('tap', function() self.data.taps = (self.data.taps or 0) + 1 end)";
const FIB: &str = "local function fib(n) return if n < 2 then n else fib(n - 1) + fib(n - 2) end
    verb('tap', function() fib(15) end)";

fn with_script(source: &str) -> World {
    let mut world = World::rebuilt(|| Direction::Up);
    world.edit(RoomId::START, |room: &mut Room| room.lua = Some(source.into()));
    world
}

fn microseconds_a_tap(source: &str, taps: u32) -> f64 {
    let mut engine = Engine::new(with_script(source), Rules::default(), 1, 0);
    let player = engine.enter(&Arrival::new("tester")).expect("the world is open");
    let started = Instant::now();
    for _ in 0..taps {
        engine.line(player, "tap");
        black_box((engine.take_output(), engine.take_changes()));
    }
    started.elapsed().as_secs_f64() * 1e6 / f64::from(taps)
}

/// Each in a room of its own, with an owner of its own.
fn share_of_a_core_for_monsters(count: u32) -> f64 {
    let mut world = World::rebuilt(|| Direction::Up);
    for number in 0..count {
        let owner = Owner::User(format!("user{number}"));
        let area = world.ensure_default_area(&owner);
        let program = Some(world.add(Program { owner: owner.clone(), ..Program::default() }));
        let room = world.add(Room { area, ..Room::new("Den", owner) });
        let lua = Some("every(1, function() self.data.n = (self.data.n or 0) + 1 self:emote('paces.') end)".into());
        let monster = world.add(Person { name: "Bear".into(), area, lua, program, ..Person::default() });
        world.put(monster, Body { room, slot: Some(1), health: 1, ..Body::default() });
    }
    let mut engine = Engine::new(world, Rules::default(), 1, 0);
    let (started, mut runs) = (Instant::now(), 0);
    for second in 1..=30 {
        engine.advance(second * 1000);
        runs += engine.take_changes().iter().filter(|change| change.key.kind == world::Kind::Data).count();
    }
    assert_eq!(runs, 30 * count as usize);
    started.elapsed().as_secs_f64() / 30.0
}

fn resident_megabytes() -> f64 {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let kibibytes =
        status.lines().find_map(|line| line.strip_prefix("VmRSS:")?.trim_end_matches("kB").trim().parse().ok());
    kibibytes.unwrap_or(f64::NAN) / 1000.0
}

/// Every script differs, and repeats, so that each is loaded at the start.
fn seconds_and_megabytes_to_start(rooms: u32) -> (f64, f64) {
    let mut world = World::rebuilt(|| Direction::Up);
    for number in 0..rooms {
        let lua = Some(format!("{COUNTER} every(60, function() self:tell('Drip {number}.') end)").into());
        world.add(Room { lua, ..Room::new(&format!("Room {number}"), Owner::System) });
    }
    let (before, started) = (resident_megabytes(), Instant::now());
    let _engine = black_box(Engine::new(world, Rules::default(), 1, 0));
    (started.elapsed().as_secs_f64(), resident_megabytes() - before)
}

fn main() {
    let (seconds, megabytes) = seconds_and_megabytes_to_start(10_000);
    println!("10,000 scripted rooms add {seconds:.2} s and {megabytes:.0} MB to the start");
    println!("A verb that reads and writes data: {:.1} µs", microseconds_a_tap(COUNTER, 50_000));
    println!("A verb that does fib(15): {:.1} µs", microseconds_a_tap(FIB, 5000));
    println!("1,000 monsters that act every second: {:.1}% of a core", 100.0 * share_of_a_core_for_monsters(1000));
    let tap = |body: &str| microseconds_a_tap(&format!("verb('tap', function(player) {body} end)"), 3) / 1000.0;
    let times = hostile::all().into_iter().map(|(body, _)| (tap(&body), body));
    let (slowest, body) = times.max_by(|one, other| one.0.total_cmp(&other.0)).expect("there are some");
    println!("The slowest hostile script: {slowest:.1} ms, for {}", text::cut(&body, 100));
}
