//! `cargo bench -p greathall-store`: a world of 100,000 rooms, in the system's temporary folder.

use std::time::Instant;

use store::Store;
use world::*;

const ROOMS: u32 = 100_000;

fn timed<T>(what: &str, repeats: u32, mut work: impl FnMut() -> T) -> T {
    let start = Instant::now();
    let result = (0..repeats).fold(None, |_, _| Some(work()));
    println!("{what:28} {:>10.1?}", start.elapsed() / repeats);
    result.expect("it ran at least once")
}

fn main() {
    let mut world = World::default();
    for number in 1..=ROOMS {
        let mut room = Room::new(&format!("Room {number}"), Owner::User(format!("builder{}", number % 1000)));
        room.primary = Text::written("A plain stone room, one of very many.\nPassages lead east and west.");
        let (id, next) = (world.add(room), RoomId(number % ROOMS + 1));
        world.put(id.exit(Direction::East), Exit::open_to(next.exit(Direction::West)));
        world.put(next.exit(Direction::West), Exit::open_to(id.exit(Direction::East)));
    }
    world.take_changes();
    let folder = tempfile::tempdir().expect("a temporary folder");
    let path = folder.path().join("bench.db");
    timed("create", 1, || drop(Store::create(&path, &world).expect("create")));
    let (mut store, _loaded) = timed("open and load", 1, || {
        let store = Store::open(&path).expect("open");
        let loaded = store.load().expect("load");
        (store, loaded)
    });
    let mut step = 0;
    for players in [1, 50, 1000] {
        timed(&format!("commit of {players} moves"), 200, || {
            step += 1;
            (1..=players).for_each(|id| world.put(PersonId(id), Body { room: RoomId(id + step), ..Body::default() }));
            store.commit(&world.take_changes()).expect("commit");
        });
    }
}
