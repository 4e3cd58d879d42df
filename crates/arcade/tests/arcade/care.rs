//! The mouse, accidents, lost connections and true places.

use door::{Context, Driver, Input, Mode, Part, ScoreEntry, ScoreTable, Size};

use crate::{context, shows, start};

/// As a keyboard repeats a key: once, and after half a second thirty times a second.
fn hold(driver: &mut Driver, key: &str) -> String {
    for pause in [500].into_iter().chain([33; 60]) {
        driver.press(key).unwrap();
        driver.wait(pause);
    }
    driver.screen()
}

#[test]
fn the_mouse_plays_in_a_window_of_any_size() {
    let mut driver = start("games", context(Mode::Screen));
    driver.send(Input::Resize(Size { columns: 120, rows: 40 }));
    driver.click("3 Brainiac").unwrap();
    driver.click("Start").unwrap();
    driver.click("5   6").unwrap();
    driver.click("5   1   1   1").unwrap();
    shows(&driver.click("3   4").unwrap(), " 3   1   1   1");
    driver.click("Guess").unwrap();
    shows(&driver.click("Menu").unwrap(), "Leave this game unfinished?");
    driver.click("Yes   ").unwrap();
    driver.click("1 Bible").unwrap();
    assert!(driver.click(" 2  ").unwrap().contains('√'));
}

#[test]
fn a_held_enter_spends_one_guess_and_one_answer() {
    let mut driver = start("brainiac", context(Mode::Screen));
    driver.press("F4").unwrap();
    hold(&mut driver, "Enter");
    assert_eq!(driver.door.scene().unwrap().status[0], "Guess 2 of 10");
    let mut driver = start("genesis", context(Mode::Screen));
    shows(&hold(&mut driver, "Enter"), "Question 2 of 20");
    assert!(!driver.screen().contains('√'));
}

#[test]
fn leaving_a_game_in_progress_asks_first() {
    for (name, keys) in [("genesis", "1"), ("brainiac", "F4 Enter")] {
        let mut driver = start(name, context(Mode::Screen));
        let game = driver.press(keys).unwrap();
        shows(&driver.press("F3 F3 q").unwrap(), "Leave this game unfinished?");
        assert_eq!(driver.press("Enter").unwrap(), game);
        assert_eq!(driver.press("Escape Escape").unwrap(), game);
        driver.press("q y").unwrap();
        assert!(driver.exited(), "{name}");
    }
}

#[test]
fn lights_that_played_to_nobody_are_played_again() {
    for noticed_after in [100, 60_000] {
        let mut driver = start("recall", context(Mode::Screen));
        driver.press("F4").unwrap();
        driver.wait(noticed_after);
        driver.now += 60_000;
        driver.send(Input::Returned);
        driver.wait(900);
        shows(&driver.screen(), "►Computer");
        shows(&driver.screen(), "████");
    }
}

#[test]
fn a_place_is_the_one_in_the_hosts_table_and_follows_it() {
    let player = "Bartholomew Smithson";
    let rival = |lights: i64| ScoreEntry::new("Bo", format!("{lights} lights"), [-lights, 0], 0);
    for (rivals, expected) in [(1, Some("takes place 2")), (10, None)] {
        let mut driver = start("recall", Context { player: player.into(), ..context(Mode::Line) });
        let table = ScoreTable { title: "Recall".into(), entries: vec![rival(9); rivals] };
        driver.scores.insert("recall.lines".into(), table);
        let first = driver.line("g").replace("Computer: ", "");
        driver.line(&first);
        let said = driver.line(if first.starts_with('7') { "9" } else { "7" });
        assert_eq!(said.contains("takes place"), expected.is_some(), "{said}");
        expected.into_iter().chain(expected.map(|_| player)).for_each(|expected| shows(&said, expected));
        assert!(said.ends_with("or Q to leave.\n"));
    }

    let mut driver = start("recall", context(Mode::Screen));
    let table = ScoreTable { title: "Recall".into(), entries: vec![ScoreEntry { name: player.into(), ..rival(13) }] };
    driver.send(Input::News { scores: [("recall".into(), table)].into(), saved: [].into() });
    shows(&driver.screen(), player);
    assert!(matches!(&driver.door.scene().unwrap().aside[0], Part::Scores { entries, .. } if entries.len() == 1));
}
