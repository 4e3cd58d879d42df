//! Random building, taken back and stored.

use world::*;

use crate::bots::{BUILDING, line_from};
use crate::game::Game;

fn built_records(world: &World) -> Vec<(Key, Record)> {
    // A builder's default area is made when it is first needed, and stays.
    let aside = [Kind::Edit, Kind::Difference, Kind::AuditEntry, Kind::Area, Kind::Log, Kind::Start];
    let is_aside = |key: &Key| aside.contains(&key.kind);
    world.records().filter(|(key, _)| !is_aside(key)).collect()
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
        let standing = game.world().all::<Edit>().filter(|(_, edit)| edit.stands()).count();
        assert!(standing > 5, "seed {seed} built too little");

        for (command, expected) in [("@undo", &first), ("@redo", &last)] {
            let replies = game.run("boss", &vec![command; standing].join("|"));
            assert!(!replies.contains("cannot"), "seed {seed}:\n{replies}");
            let found = built_records(game.world());
            let odd: Vec<_> = found
                .iter()
                .chain(expected)
                .filter(|record| found.contains(record) != expected.contains(record))
                .collect();
            assert!(odd.is_empty(), "seed {seed}, {command}: {odd:?}");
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
    let rules = Rules { history: Retention { days: 10, changes: 3 }, ..Rules::default() };
    let mut game = Game::of(World::rebuilt(|| Direction::North), rules, 1);
    game.run("boss", "make a|make b|make c|make d");
    assert_eq!(game.world().ids::<Edit>().len(), 4, "the last week's changes outlast their number");
    game.play("boss> health\nwait 700000\nboss> make e");
    assert_eq!(game.world().ids::<Edit>(), [3, 4, 5].map(EditId));
    game.play("boss> health\nwait 200000\nboss> make f");
    assert_eq!(game.world().ids::<Edit>(), [4, 5, 6].map(EditId), "age takes one change for each new one");
}

#[test]
fn undo_and_redo_keep_a_hook_with_the_owner_of_its_thing() {
    let owners =
        |game: &Game| game.world().all::<Program>().map(|(_, program)| program.owner.to_string()).collect::<Vec<_>>();
    let mut game = Game::new(1);
    game.run("aino", "@workshop|make lamp");
    game.run("boss", "@visit aino|claim object lamp|set object lamp code - LABEL command(inv)|@undo 3");
    assert_eq!(owners(&game), ["aino"]);

    game.run("boss", "@redo 3|@undo 4|disown object lamp");
    game.run("aino", "claim object lamp");
    game.run("boss", "@redo 4");
    assert_eq!(owners(&game), ["aino"]);
}

#[test]
fn neither_many_large_saves_nor_a_clock_set_ahead_take_a_deletion_out_of_reach() {
    let mut game = Game::new(1);
    game.run("aino", "@workshop|bear Wick|erase Wick");
    let (aino, erasure) = (game.player("aino"), game.world().highest_id(Kind::Edit));
    for round in 0..90 {
        let source = format!("-- {round}\n{}", format!("-- {round} {}\n", "x".repeat(1000)).repeat(60));
        game.set_field("aino", "room", "lua", &source).unwrap();
        let rested = game.engine().ready_at(aino);
        game.engine().advance(rested);
    }
    let later = game.engine().now() + 400 * 86_400_000;
    game.engine().jump(later);
    game.run("aino", "make spoon");
    assert!(game.run("aino", &format!("@undo {erasure}")).contains("Undone: deleted monster Wick"));
}

#[test]
fn what_is_disowned_still_counts_against_its_maker() {
    let mut rules = Rules::default();
    rules.quotas.bytes = 20_000;
    let mut game = Game::of(World::rebuilt(|| Direction::North), rules, 1);
    game.run("aino", "@workshop");
    for number in 0..10 {
        game.run("aino", &format!("make a{number}|set object a{number} examine {}|disown a{number}", "x".repeat(7000)));
    }
    assert!(game.world().all::<Object>().map(|(_, object)| object.text_bytes()).sum::<usize>() <= 20_000);
}
