//! Who may fight whom under each setting and in each kind of world, and the wait after a blow.

use engine::Engine;
use world::{Direction, Fighting, Rules, World};

use crate::game::Game;

const REFUSAL: &str = "have not agreed to fight";

fn new_world() -> World {
    World::rebuilt(|| Direction::North)
}

fn world_from_a_dump() -> World {
    archive::dump::read(&archive::dump::write(&new_world(), None).bytes, "OLD.DMP").unwrap().world
}

fn may_punch_unasked(world: World, rules: Rules) -> bool {
    let mut game = Game::of(world, rules, 1);
    game.player("bea");
    !game.run("eve", "punch bea").contains(REFUSAL)
}

#[test]
fn a_dump_and_classic_keep_the_originals_war_unless_the_host_chooses() {
    let with = |fighting, classic| Rules { fighting, classic, ..Rules::default() };
    assert!(!may_punch_unasked(new_world(), Rules::default()));
    assert!(may_punch_unasked(new_world(), with(Fighting::Auto, true)));
    assert!(may_punch_unasked(new_world(), with(Fighting::Free, false)));
    assert!(may_punch_unasked(world_from_a_dump(), Rules::default()));
    assert!(!may_punch_unasked(world_from_a_dump(), with(Fighting::Agreed, true)));
}

#[test]
fn a_world_from_a_dump_keeps_its_war_through_a_world_file_and_a_folder() {
    let folder = tempfile::tempdir().unwrap();
    let stored = store::Store::create(&folder.path().join("world.db"), &world_from_a_dump()).unwrap().load().unwrap();
    assert!(may_punch_unasked(stored.clone(), Rules::default()));
    archive::folder::export(&stored, &folder.path().join("export"), false).unwrap();
    assert!(may_punch_unasked(archive::read_source(&folder.path().join("export")).unwrap().world, Rules::default()));
}

#[test]
fn an_agreement_outlasts_a_restart() {
    let mut game = Game::new(1);
    game.player("bea");
    game.run("eve", "@duel bea");
    game.run("bea", "@duel eve");
    assert!(may_punch_unasked(game.world().clone(), Rules::default()));
}

#[test]
fn the_wait_after_a_blow_holds_for_a_host_that_does_not_hold_lines_back_and_through_a_quit() {
    let mut game = Game::new(1);
    game.run("boss", "bear Ogre|set monster ogre exp 300000");
    game.run("boss", "set monster ogre code - LABEL attack(pprint(\"ouch\"))");
    let blows = |game: &mut Game, send: fn(&mut Engine, world::PersonId)| {
        let eve = game.player("eve");
        send(game.engine(), eve);
        game.rehearsal.observe(eve).text.matches("Ouch").count()
    };
    assert_eq!(blows(&mut game, |engine, eve| (0..16).for_each(|_| engine.line(eve, "punch ogre"))), 1);
    assert_eq!(blows(&mut game, |engine, eve| engine.log_out(eve)), 0);
    assert_eq!(blows(&mut game, |engine, eve| engine.line(eve, "punch ogre")), 0);
    let later = game.engine().now() + 4000;
    game.engine().advance(later);
    assert_eq!(blows(&mut game, |engine, eve| engine.line(eve, "punch ogre")), 1);
}
