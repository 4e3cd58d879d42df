//! What transcripts cannot show of an area's start: a restart, and a class.

use engine::operations::transfer::HandOutArea;

use crate::game::Game;

const VAULT: &str = "@area new Vault|form Strongroom|link north Strongroom south|make key|set exit north lock key|\
    set exit north starts locked|set area resets 10|@hall";

#[test]
fn an_area_resets_by_itself_across_a_restart_and_waits_for_whoever_is_in_it() {
    let mut game = Game::new(1);
    game.run("ann", VAULT);
    game.run("bea", "@visit ann/vault|get key|unlock north|@hall");
    game.wait("bea", 300.0);
    let mut game = game.restarted(60);
    game.player("bea");
    assert!(!game.wait("bea", 200.0).contains("reset"));
    assert!(game.wait("bea", 50.0).contains("has been reset, and takes back the key"));

    game.run("bea", "@visit ann/vault|get key|@hall");
    game.run("ann", "@visit ann/vault");
    assert!(!game.wait("bea", 2000.0).contains("reset"));
    game.run("ann", "@hall");
    assert!(game.wait("bea", 601.0).contains("has been reset"));
}

#[test]
fn each_pupil_is_handed_the_start_whatever_the_last_visitor_did() {
    let mut game = Game::new(1);
    game.run(
        "boss",
        &format!("{VAULT}|@visit boss/vault|make axe|set object axe kind weapon|set object axe power 90|@hall"),
    );
    game.run("bea", "@visit boss/vault|get key|unlock north|open north");
    for pupil in (b'a'..=b'y').map(|letter| format!("pupil{}", char::from(letter))) {
        game.player(&pupil);
        let copy = game.perform("boss", HandOutArea { area: "boss/vault".into(), to: pupil.clone() }).unwrap();
        let seen = game.run(&pupil, &format!("@visit {copy}|open north|@area|show object axe"));
        assert!(
            ["You see a key", "is locked", "power 90"].iter().all(|part| seen.contains(part))
                && !seen.contains("differs"),
            "{seen}"
        );
    }
}
