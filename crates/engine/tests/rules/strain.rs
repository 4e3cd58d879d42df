//! Lost connections, failed writes, crowds and greedy scripts.

use engine::{Arrival, Engine, Rehearsal};
use world::*;

use crate::game::Game;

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

#[test]
fn a_player_whose_scripts_run_away_is_made_to_wait_and_nobody_else_is() {
    let mut game = Game::new(1);
    let (aino, bea) = (game.player("aino"), game.player("bea"));
    let engine = game.engine();
    for _ in 0..6 {
        engine.line(
            aino,
            r#"@eval LABEL f(if(less(p1, "40"), FOR n("1,2", GOSUB f(plus(p1, "1"))), if(not(p1), GOSUB f("0"))))"#,
        );
    }
    assert!((1900..=2100).contains(&(engine.ready_at(aino) - engine.now())));
    assert!(engine.ready_at(bea) <= engine.now());
}

/// The odds of the original, each within a few standard deviations over 2,000 tries.
#[test]
fn chance_keeps_the_originals_odds() {
    let mut game = Game::new(1);
    game.run("boss", "link north \"great hall\" south|set exit north kind random|make coin");
    for (lines, success, percent) in [
        ("north", "You are in", 33.5),
        ("hide|reveal", "You slip out of sight", 74.5),
        ("hide coin|**|e|search", "You find a coin", 20.0),
    ] {
        let successes = (0..2000).filter(|_| game.run("boss", lines).contains(success)).count();
        assert!((successes as f64 / 20.0 - percent).abs() < 3.5, "{lines}: {successes} of 2000");
    }
}

#[test]
fn setting_the_clock_keeps_every_wait_as_long_as_it_was() {
    for hours in [-9000, -1, 1, 9000] {
        let mut game = Game::new(1);
        let player = game.player("aino");
        let engine = game.engine();
        let waits = |engine: &engine::Engine| {
            (engine.next_deadline().unwrap() - engine.now(), (engine.ready_at(player) - engine.now()).max(0))
        };
        let before = waits(engine);
        engine.jump(engine.now() + hours * 3_600_000);
        assert_eq!(waits(engine), before);
    }
}
