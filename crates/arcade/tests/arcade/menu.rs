use door::{Context, Effect, Input, Key, Mode, Screen, Size};

use crate::{context, shows, start};

#[test]
fn the_menu_wraps_and_quit_opens_on_no() {
    let mut driver = start("games", context(Mode::Screen));
    shows(&driver.press("Shift+Tab").unwrap(), "► 7 Quit...");
    shows(&driver.press("ArrowUp Enter").unwrap(), "Dennis E. Butler");
    shows(&driver.press("x Escape Enter Tab Tab Tab").unwrap(), "► 2 Recall");
    shows(&driver.press("Enter F3").unwrap(), "► 2 Recall");
    assert!(!driver.exited());
    driver.press("Escape Tab Enter").unwrap();
    assert!(driver.exited());
}

#[test]
fn leaving_a_game_that_was_opened_directly_exits() {
    for (name, key) in [("genesis", "Escape"), ("recall", "Q"), ("brainiac", "F3"), ("games", "Ctrl+c")] {
        let mut driver = start(name, context(Mode::Screen));
        driver.press(key).unwrap();
        assert!(driver.exited(), "{name}");
    }
}

#[test]
fn only_ok_applies_the_display_type_and_it_lasts() {
    let coloured = |driver: &door::Driver| {
        let rows = Screen::of(driver.door.as_ref(), driver.size).changed_rows(None);
        rows.iter().flat_map(|row| &row.spans).any(|span| span.ink.fg.is_some())
    };
    let mut driver = start("games", context(Mode::Screen));
    driver.press("5 ArrowDown Tab Tab Enter 5 ArrowUp C").unwrap();
    assert!(coloured(&driver));
    driver.press("5 ArrowDown o").unwrap();
    let [Effect::Save { key, value }] = &driver.effects[..] else { panic!("{:?}", driver.effects) };
    let next_time = Context { saved: [(key.clone(), value.clone())].into(), ..context(Mode::Screen) };
    assert!(!coloured(&driver) && !coloured(&start("brainiac", next_time)));
}

#[test]
fn a_small_window_gets_a_notice() {
    let mut driver = start("games", context(Mode::Screen));
    driver.send(Input::Resize(Size { columns: 60, rows: 20 }));
    shows(&driver.screen(), "need 80 columns");
}

#[test]
fn the_menu_works_by_lines() {
    let mut driver = start("games", context(Mode::Line));
    shows(&driver.greeting, "4. Super Brainiac");
    shows(&driver.line("super-brainiac"), "Find 5 hidden pegs");
    shows(&driver.line("Q"), "7. Quit");
    shows(&driver.line("99"), "from 1 to 7");
    driver.line("7");
    driver.line("yes");
    assert!(driver.exited());
}

#[test]
fn any_keys_leave_an_ascii_screen_and_no_panic() {
    let names = "Enter Enter Enter Tab ArrowUp ArrowDown ArrowLeft PageDown Home F2 F4 F5 1 2 3 7 9 0 n Escape Pick:0 Pick:9 Click:9:9 Click:3:23";
    let keys: Vec<Key> = names.split(' ').map(|name| name.parse().unwrap()).collect();
    let mut random = fastrand::Rng::with_seed(1);
    let mut driver = start("games", Context::new("Ann", 1, Mode::Screen));
    for _ in 0..1000 {
        driver.send(Input::Key(keys[random.usize(..keys.len())]));
        driver.wait(random.u64(..1500));
        assert!(driver.screen().is_ascii(), "{}", driver.screen());
    }
}
