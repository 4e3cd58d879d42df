//! A builder and a visitor do things at random to one area, and what is promised of its start must hold throughout.
//!
//! `SIMULATION_SEEDS` chooses a longer run.

use archive::folder::area::{AreaExport, read_area};
use archive::folder::{read_files, to_files};
use engine::PushTerms;
use engine::operations::start::{ResetArea, ShowStart};
use engine::operations::transfer::PushArea;
use world::{AreaBundle, AreaId, AreaSnapshot, Owner, World};

use crate::game::Game;

const AREA: &str = "ann/keep";
const SETUP: &str = "@area new Keep|form Loft|link up Loft down|make chest|set object chest container in|make bag|\
    set object bag container in|make key|make coin|set object coin stack yes|duplicate coin 8|make medal|\
    set object medal keep yes|bear Guard|set exit up lock key|set object chest lock key|\
    set area lua verb('pray', function(p) p:give('coin', 2) p:give('medal') p.data.seen = p.room area.data.bag = p:has('bag') after(500, 'later', p) end) timer('later', function() end) \
    verb('breed', function(p) area:spawn('guard', p.room).data.parent = p.room.people[1] end) \
    verb('banish {person}', function(_, m) m:remove() end) verb('dub {thing}', function(_, t) t.title = 'an heirloom' end) \
    verb('knight {person}', function(_, m) m.title = 'Sir' end) verb('shunt', function(p) p.room.exits[1].to = p.room end)";
const PLAYING: &str = "get THING|get THING|drop THING|get all|drop all|put THING in BOX|put THING in BOX|get THING from BOX|\
    get 3 coins|drop 2 coins|up|down|open up|close up|lock up|unlock up|open chest|lock chest|unlock chest|give THING to guard|\
    breed|banish guard|dub THING|knight guard|shunt|\
    hide THING|search|pray|@hall|@visit ann/keep|@visit ann/keep|@visit ann/keep|quit";
const BUILDING: &str = "make THING|duplicate THING|destroy THING|destroy 2 coins|unmake THING|bear Guard|erase Guard|\
    set object THING startsin PLACE|set object THING startsin PLACE|set monster Guard startsin PLACE|set object chest starts LID|\
    set exit up starts LID|set object THING bound yes|set object coin keep yes|set object BOX container in|set object bag container none|\
    set object chest lock none|unlink up|link up Loft down|@area start|@undo|@undo|@undo|@redo|set monster Guard health 3";
const WORDS: [(&str, &[&str]); 4] = [
    ("THING", &["key", "coin", "medal", "bag", "chest", "mug"]),
    ("BOX", &["bag", "chest"]),
    ("PLACE", &["keep", "loft", "chest", "bag", "guard"]),
    ("LID", &["open", "closed", "locked"]),
];

fn line_of(lines: &str, random: &mut fastrand::Rng) -> String {
    let line = random.choice(Vec::from_iter(lines.split('|'))).unwrap().to_string();
    WORDS.iter().fold(line, |line, (name, words)| line.replace(name, random.choice(*words).unwrap()))
}

fn strangers_copies(world: &World) -> usize {
    world.all::<world::Item>().filter(|(id, _)| world.object_of(*id).owner == Owner::User("bea".into())).count()
}

fn through_a_folder(world: &World, area: AreaId) -> AreaBundle {
    let export = AreaExport::of(AreaSnapshot::of(world, area));
    let bundle = read_area("", &export.files, &export.media, &Default::default()).unwrap().bundle;
    assert_eq!(bundle.fingerprints(), export.fingerprints, "{:#?}", export.files);
    bundle
}

fn check_export(world: &World) {
    let files = to_files(world);
    let read = read_files("", files.iter().map(|(path, text)| (path.as_str(), text.as_str())), &Default::default());
    let built = read.unwrap_or_else(|error| panic!("{error}\n{files:#?}")).world;
    // What a spawned monster holds is exported on the floor, where it may join a heap.
    let mut exported = world.clone();
    exported.forget_what_files_cannot_hold();
    assert_eq!((built.faults(), built.count::<world::Item>()), (Vec::new(), exported.count::<world::Item>()));
    let total = |world: &World| world.all::<world::Item>().map(|(_, item)| item.count).sum::<u32>();
    assert_eq!(total(&built), total(world));
    for (path, text) in to_files(&built) {
        assert_eq!(Some(&text), files.get(&path), "{path}");
    }
}

fn simulate(seed: u64) {
    let (mut game, mut random) = (Game::new(seed), fastrand::Rng::with_seed(seed));
    game.run("ann", SETUP);
    game.run("bea", "@workshop|make mug|set object mug container in|get mug");
    let area = game.world().find_area(AREA).unwrap();
    let mut earlier = through_a_folder(game.world(), area);
    for _ in 0..120 {
        let (user, is_play) = [("ann", false), ("ann", true), ("bea", true), ("bea", true)][random.usize(..4)];
        let line = line_of(if is_play { PLAYING } else { BUILDING }, &mut random);
        let start =
            |game: &Game| game.world().is_start_fixed(area).then(|| AreaBundle::of(game.world(), area).fingerprints());
        let before = start(&game);
        println!("{user}> {line}\n{}", game.run(user, &line));
        if game.world().rooms_in(area).next().is_none() {
            return;
        }
        assert!(!is_play || before.is_none() || before == start(&game), "play has changed the start");
        match random.u32(..30) {
            0 => {
                let strangers = strangers_copies(game.world());
                game.perform("ann", ResetArea { area: AREA.into() }).unwrap();
                assert_eq!(game.perform("ann", ShowStart { area: AREA.into() }).unwrap().differences.lines, [""; 0]);
                assert_eq!(strangers_copies(game.world()), strangers);
            }
            1 => {
                let bundle = std::mem::replace(&mut earlier, through_a_folder(game.world(), area));
                let (wanted, terms) =
                    (bundle.fingerprints(), PushTerms { area: AREA.into(), is_forced: true, ..Default::default() });
                let pushed = game.perform("ann", PushArea { bundle, terms }).unwrap();
                assert_eq!(pushed.fingerprints, wanted, "{pushed:?}");
            }
            2 => check_export(game.world()),
            _ => {}
        }
        assert_eq!((game.world().faults(), game.engine().panics()), (Vec::new(), 0));
    }
}

#[test]
fn the_start_holds_whatever_is_done_to_the_area() {
    let seeds = std::env::var("SIMULATION_SEEDS").map_or(40, |seeds| seeds.parse().unwrap());
    let failed: Vec<u64> = (0..seeds)
        .filter(|seed| {
            println!("Seed {seed}");
            std::panic::catch_unwind(|| simulate(*seed)).is_err()
        })
        .collect();
    assert_eq!(failed, [0; 0]);
}
