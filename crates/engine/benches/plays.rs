//! What private plays cost: `cargo bench -p greathall-engine --bench plays`. The figure for memory needs Linux.

use std::error::Error;
use std::path::Path;
use std::time::{Duration, Instant};

use engine::{Arrival, Engine};
use store::{LiveStore, LiveWorld, Store};
use world::{Direction, PersonId, Play, PlayId, PlayState, Rules, World};

type Outcome<T = ()> = Result<T, Box<dyn Error>>;

const ROOMS: usize = 20;
const SCRIPTED_OBJECTS: usize = 10;
const ROOM_SCRIPT: &str = "on('enter', function(player) player.data.rooms = (player.data.rooms or 0) + NUMBER end)";
const OBJECT_SCRIPT: &str = "verb('rub {self}', function(player) self.data.rubs = (self.data.rubs or 0) + NUMBER \
    player:tell('It shines.') end)";
/// These lead back to where they began, so that they can be repeated.
const MOVES: [&str; 6] = ["get lamp", "rub lamp", "north", "look", "south", "drop lamp"];

/// An engine with its store, as a server has them.
struct Host {
    engine: Engine,
    store: LiveStore,
}

impl Host {
    fn open(path: &Path) -> Outcome<Host> {
        let LiveWorld { world, store } = Store::open(path)?.load_for_play()?;
        // Without budgets, one player can make all the moves of a measurement.
        let mut engine = Engine::new(world, Rules { steps_per_second: 0, ..Rules::default() }, 1, 0);
        engine.set_reader(store.reader());
        Ok(Host { engine, store })
    }

    fn enter(&mut self, user: &str) -> Outcome<PersonId> {
        Ok(self.engine.enter(&Arrival::new(user))?)
    }

    /// Gives the time that the engine took.
    fn send(&mut self, player: PersonId, line: &str) -> Duration {
        let started = Instant::now();
        self.engine.line(player, line);
        self.engine.take_output();
        started.elapsed()
    }

    fn commit(&mut self) -> Outcome {
        self.store.commit(&self.engine.take_changes())?;
        self.engine.unload_stored();
        Ok(())
    }
}

/// Publishes a corridor of 20 scripted rooms with ten scripted objects in it.
fn publish(path: &Path) -> Outcome {
    drop(Store::create(path, &World::rebuilt(|| Direction::Up))?);
    let mut host = Host::open(path)?;
    let ann = host.enter("ann")?;
    host.send(ann, "@area new Tower");
    for room in 1..=ROOMS {
        let object = if room == 1 { "lamp".into() } else { format!("thing{room}") };
        let script = |source: &str| source.replace("NUMBER", &room.to_string());
        let mut lines = vec![
            format!("set room primary {}", "Stone walls sweat in the lamplight. ".repeat(8)),
            format!("set room lua {}", script(ROOM_SCRIPT)),
            format!("make {object}"),
        ];
        lines.extend((room <= SCRIPTED_OBJECTS).then(|| format!("set object {object} lua {}", script(OBJECT_SCRIPT))));
        if room < ROOMS {
            lines.extend([format!("form Floor{room}"), format!("link north Floor{room} south"), "north".into()]);
        }
        lines.iter().for_each(|line| _ = host.send(ann, line));
    }
    host.send(ann, "@publish");
    host.engine.log_out(ann);
    host.commit()
}

fn percentile(mut times: Vec<Duration>, percent: usize) -> Duration {
    times.sort();
    times[(times.len() - 1) * percent / 100]
}

fn resident_megabytes() -> f64 {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let kibibytes =
        status.lines().find_map(|line| line.strip_prefix("VmRSS:")?.trim_end_matches("kB").trim().parse().ok());
    kibibytes.unwrap_or(f64::NAN) / 1000.0
}

/// Gives the mean time of a move in the engine, and with one commit for each 60 moves.
fn mean_move(host: &mut Host, user: &str, opening: &str) -> Outcome<(Duration, Duration)> {
    const ROUNDS: u32 = 300;
    let player = host.enter(user)?;
    host.send(player, opening);
    let (started, mut in_engine) = (Instant::now(), Duration::ZERO);
    for _ in 0..ROUNDS {
        in_engine += MOVES.iter().cycle().take(60).map(|line| host.send(player, line)).sum();
        host.commit()?;
    }
    let in_all = started.elapsed();
    host.engine.log_out(player);
    Ok((in_engine / (ROUNDS * 60), in_all / (ROUNDS * 60)))
}

/// Each player moves every two seconds of real time. A move's time runs from when it was due until it is on the disk.
fn paced_moves(host: &mut Host, players: &[PersonId]) -> Outcome<Vec<Duration>> {
    let (started, gap) = (Instant::now(), Duration::from_secs(2) / players.len() as u32);
    let (mut times, total) = (Vec::new(), players.len() * MOVES.len() * 2);
    while times.len() < total {
        std::thread::sleep((gap * times.len() as u32).saturating_sub(started.elapsed()));
        let due = times.len()..total.min((started.elapsed().as_nanos() / gap.as_nanos()) as usize + 1);
        due.clone().for_each(|number| {
            _ = host.send(players[number % players.len()], MOVES[number / players.len() % MOVES.len()])
        });
        host.commit()?;
        times.extend(due.map(|number| started.elapsed() - gap * number as u32));
    }
    Ok(times)
}

/// Gives the time to open the world, and the size of its file.
fn time_to_start(path: &Path) -> Outcome<(Duration, u64)> {
    let started = Instant::now();
    let host = Host::open(path)?;
    let time = started.elapsed();
    drop(host);
    Ok((time, std::fs::metadata(path)?.len()))
}

fn add_copies_of_a_play(path: &Path, count: usize) -> Outcome {
    let mut store = Store::open(path)?;
    let mut world = store.load()?;
    let id = world.ids::<Play>().into_iter().max().ok_or("there is no play")?;
    let (play, state) = (world.read::<Play>(id).clone(), world.read::<PlayState>(id).clone());
    for _ in 0..count / 1000 {
        for _ in 0..1000 {
            let copy: PlayId = world.add(play.clone());
            world.put(copy, state.clone());
        }
        store.commit(&world.take_changes())?;
    }
    Ok(())
}

fn main() -> Outcome {
    let folder = tempfile::tempdir()?;
    let path = folder.path().join("greathall.db");
    publish(&path)?;
    let mut host = Host::open(&path)?;
    let first = host.enter("first")?;
    println!("The first play after a start begins in {:.1?}", host.send(first, "@play ann/tower"));
    host.engine.log_out(first);
    let (shared, in_play) =
        (mean_move(&mut host, "bea", "@visit ann/tower")?, mean_move(&mut host, "cy", "@play ann/tower")?);
    println!("A move in the shared world: {:.1?} in the engine, {:.1?} with its commit", shared.0, shared.1);
    println!("A move in a play: {:.1?} in the engine, {:.1?} with its commit", in_play.0, in_play.1);

    let before = resident_megabytes();
    let players: Vec<PersonId> =
        (0..1000).map(|number| host.enter(&format!("player{number}"))).collect::<Outcome<_>>()?;
    let begun = players.iter().map(|player| host.send(*player, "@play ann/tower")).collect();
    println!("Beginning a play: p99 of {:.1?}", percentile(begun, 99));
    host.commit()?;
    let times = paced_moves(&mut host, &players)?;
    println!("1,000 plays that each move every 2 s: p99 of {:.1?}", percentile(times, 99));
    println!("They add {:.0} MB, to {:.0} MB", resident_megabytes() - before, resident_megabytes());
    for player in &players {
        MOVES.iter().cycle().take(18).chain(["north"; 12].iter()).for_each(|line| _ = host.send(*player, line));
        host.send(*player, "@hall");
    }
    host.commit()?;
    let resumed = players.iter().map(|player| host.send(*player, "@play ann/tower")).collect();
    println!("Resuming a play from the disk: p99 of {:.1?}", percentile(resumed, 99));
    players.iter().for_each(|player| host.engine.log_out(*player));
    host.commit()?;
    drop(host);

    let (short, small) = time_to_start(&path)?;
    add_copies_of_a_play(&path, 100_000)?;
    let (long, large) = time_to_start(&path)?;
    println!("A play at rest with 20 moves to undo: {:.1} KB of disk", (large - small) as f64 / 1e8);
    println!("100,000 of them add {:.2?} to the start", long.saturating_sub(short));
    Ok(())
}
