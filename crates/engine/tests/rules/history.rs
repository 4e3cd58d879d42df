//! Random building, taken back; and what outlasts a lost connection or a failed write.

use engine::{Arrival, Engine, Rehearsal};
use world::*;

use crate::game::Game;

const BUILDING: &[&str] = &[
    "form ROOM",
    "zap ROOM",
    "link DIR \"ROOM\" DIR",
    "relink DIR \"ROOM\" DIR",
    "unlink DIR",
    "accept DIR",
    "refuse DIR",
    "make THING",
    "duplicate THING",
    "destroy THING",
    "unmake THING",
    "reset THING",
    "bear BEAST",
    "erase BEAST",
    "create spell SPELL",
    "delete spell SPELL",
    "disown THING",
    "claim THING",
    "public BEAST",
    "claim BEAST",
    "set room primary WORDS",
    "set room name ROOM",
    "set room magic THING",
    "set room dropto ROOM",
    "set room view1 ROOM",
    "set room detail THING WORDS",
    "set room detail THING none",
    "set room code - LABEL x(\"WORDS\")",
    "set room code none",
    "set exit DIR key THING",
    "set exit DIR kind secret",
    "set exit DIR fail WORDS",
    "set exit DIR line none",
    "set object THING kind book",
    "set object THING spell SPELL",
    "set object THING home ROOM",
    "set object THING name THING",
    "set monster BEAST exp 600",
    "set monster BEAST health 2",
    "set monster BEAST code - LABEL x(\"WORDS\")",
    "set spell \"SPELL\" level 2",
    "set global welcome WORDS",
    "@teach BEAST WORDS .. WORDS",
    "@forget BEAST WORDS",
    "@undo",
    "@undo",
    "@redo",
];

fn random_line(random: &mut fastrand::Rng) -> String {
    let fillings: [(&str, &[&str]); 6] = [
        ("ROOM", &["attic", "cellar", "great hall", "void"]),
        ("DIR", &["north", "south", "up"]),
        ("THING", &["lamp", "key"]),
        ("BEAST", &["wick", "rat"]),
        ("SPELL", &["glow"]),
        ("WORDS", &["dust", "rain on a roof", "owls"]),
    ];
    let mut line = BUILDING[random.usize(..BUILDING.len())].to_string();
    for (blank, words) in fillings {
        while line.contains(blank) {
            line = line.replacen(blank, words[random.usize(..words.len())], 1);
        }
    }
    line
}

fn built_records(world: &World) -> Vec<(Key, Record)> {
    world.records().filter(|(key, _)| ![Kind::Edit, Kind::AuditEntry].contains(&key.kind)).collect()
}

#[test]
fn undoing_everything_gives_the_first_world_back_and_redoing_it_the_last() {
    for seed in 0..60 {
        let (mut game, mut random) = (Game::new(seed), fastrand::Rng::with_seed(seed));
        game.player("boss");
        let first = built_records(game.world());
        let lines: Vec<String> = (0..150).map(|_| random_line(&mut random)).collect();
        game.run("boss", &lines.join("|"));
        let last = built_records(game.world());
        let standing = game.world().all::<Edit>().filter(|(_, edit)| edit.undone_by.is_none()).count();
        assert!(standing > 5, "seed {seed} built too little");

        for (command, expected) in [("@undo", &first), ("@redo", &last)] {
            let replies = game.run("boss", &vec![command; standing].join("|"));
            assert!(!replies.contains("cannot"), "seed {seed}:\n{replies}");
            assert_eq!(&built_records(game.world()), expected, "seed {seed}, {command}");
        }
    }
}

#[test]
fn the_store_holds_what_memory_does() {
    let folder = tempfile::tempdir().unwrap();
    for seed in 0..5 {
        let (mut game, mut random) = (Game::new(seed), fastrand::Rng::with_seed(seed));
        let mut store = store::Store::create(&folder.path().join(format!("{seed}.db")), game.world()).unwrap();
        for _ in 0..10 {
            let lines: Vec<String> = (0..30).map(|_| random_line(&mut random)).collect();
            game.run("boss", &(lines.join("|") + "|get all|north|drop lamp"));
            store.commit(&game.engine().take_changes()).unwrap();
            assert!(store.load().unwrap() == *game.world(), "seed {seed}");
        }
    }
}

#[test]
fn history_is_kept_as_long_as_the_setting_says() {
    let rules = Rules { history: Retention { days: 1, changes: 3 }, ..Rules::default() };
    let mut game = Game::of(World::rebuilt(|| Direction::North), rules, 1);
    game.run("boss", "make a|make b|make c|make d");
    assert_eq!(game.world().ids::<Edit>(), [2, 3, 4].map(EditId));
    game.play("boss> health\nwait 90000\nboss> make e");
    assert_eq!(game.world().ids::<Edit>(), [EditId(5)]);
}

#[test]
fn a_character_keeps_its_things_for_ten_minutes_across_a_restart() {
    let mut game = Game::new(1);
    game.run("boss", "make lamp");
    game.run("aino", "get lamp");
    let aino = game.player("aino");
    for (absence, still_held) in [(599_000, 1), (600_000, 0)] {
        let mut engine = Engine::new(game.world().clone(), Rules::default(), 1, Rehearsal::START);
        engine.advance(Rehearsal::START + absence);
        assert_eq!(engine.enter(&Arrival::new("aino")), Ok(aino));
        assert_eq!(engine.facts(aino).belongings.len(), still_held);
        assert_eq!(engine.world().copies(ObjectId(1)), 1);
    }
}

#[test]
fn a_failed_write_is_taken_back_and_the_world_is_read_only_until_writing_works() {
    let mut game = Game::new(1);
    game.run("boss", "make lamp");
    game.engine().take_changes();
    let stored = game.world().clone();
    game.run("boss", "get lamp|make key");
    let newcomer = game.player("aino");
    let unstored = game.engine().take_changes();
    game.engine().storage_failed(unstored);
    assert!(*game.world() == stored && !game.engine().is_playing(newcomer));
    game.play("boss> get lamp\n  cannot be saved\n  not You pick up\nboss> say still here\n  You say");
    assert!(game.engine().enter(&Arrival::new("aino")).is_err());
    game.engine().storage_works();
    game.play("boss> get lamp\n  You pick up");
}

#[test]
fn a_crowd_is_listed_and_announced_in_summary() {
    let mut game = Game::new(1);
    (0..60).for_each(|number| _ = game.player(&format!("guest{number}")));
    game.play("aino> look\n  and 48 others are here.\n  guest1: not Aino\naino> say hello\n  guest59: Hello.\nwait 10\n  The crowd shifts: 31 came and 0 went.");
}
