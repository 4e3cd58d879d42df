//! Random building, taken back; and what outlasts a lost connection or a failed write.

use engine::{Arrival, Engine, Rehearsal};
use world::*;

use crate::bots::{BUILDING, line_from};
use crate::game::Game;

fn built_records(world: &World) -> Vec<(Key, Record)> {
    world.records().filter(|(key, _)| ![Kind::Edit, Kind::AuditEntry].contains(&key.kind)).collect()
}

#[test]
fn undoing_everything_gives_the_first_world_back_and_redoing_it_the_last() {
    for seed in 0..60 {
        let (mut game, mut random) = (Game::new(seed), fastrand::Rng::with_seed(seed));
        game.player("boss");
        let first = built_records(game.world());
        let lines: Vec<String> = (0..150).map(|_| line_from(BUILDING, &mut random)).collect();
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
            let lines: Vec<String> = (0..30).map(|_| line_from(BUILDING, &mut random)).collect();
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
