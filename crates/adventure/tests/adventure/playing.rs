use std::sync::Arc;

use adventure::{Game, Options, VerbMessages, check};
use door::{Abilities, Context, Driver, Effect, Input, Mode, Rgb, Screen, Size};

use crate::{ITEMS, MESSAGES, ROOMS, SAUNA, VERBS, load, shows, start, write};

#[test]
fn the_sauna_is_won_with_seventy_points() {
    let mut driver = start(load(SAUNA).unwrap());
    let steps = [
        ("DRIVE VAN", "driving the VAN", 5),
        ("N", "ends at a lake", 10),
        ("E", "The VAN can't go there", 10),
        ("PARK", "You park", 10),
        ("go east", "Dark benches", 20),
        ("POUR WATER", "nothing to pour with", 20),
        ("take  the ladle!", "You take", 40),
        ("TAKE STOVE", "you would carry 105", 40),
        ("POUR WATER", "Steam", 40),
        ("back", "The shore.\nA VAN is parked here.\nExits: east, south.", 40),
        ("POUR WATER", "nothing here to pour it on", 40),
        ("left", "You face south", 40),
        ("forward", "The yard.", 40),
    ];
    for (line, expected, score) in steps {
        shows(&driver.line(line), expected);
        shows(&driver.line("score"), &format!("Score: {score} of 70"));
    }
    shows(&driver.line("DROP ALL"), "You have won! Score: 70 of 70 in 8 moves.");
    assert!(driver.exited());
}

#[test]
fn verbs_override_commands_only_while_their_conditions_hold() {
    let verbs = "0 { | N | -1 | -1 | 1 | 0 | 1 | 2 | } | 1 { | UNDO | -1 | -1 | -1 | 0 | 0 | 0 | } | \
                 2 { | TAKE A NAP | 2 | -1 | -1 | 0 | 1 | 2 | } | *";
    let mut driver = start(load([ROOMS, ITEMS, MESSAGES, verbs]).unwrap());
    for (line, expected) in
        [("drive", "VAN"), ("n", "Steam"), ("undo", "Undone"), ("n", "lake"), ("take nap", "nothing here")]
    {
        shows(&driver.line(line), expected);
    }
}

#[test]
fn the_three_messages_have_other_readings() {
    let said = |verb_messages| {
        let game = load([ROOMS, ITEMS, MESSAGES, &VERBS.replace("| 2 | 2 | 0 |", "| 0 | -1 | -1 |")]).unwrap();
        let options = Options { verb_messages, ..Options::default() };
        let mut driver = Driver::start(adventure::open(game.into(), Context::new("Ann", 1, Mode::Line), options));
        let answers =
            ["pour water", "pour water", "pour water", "pour water", "n", "pour water"].map(|line| driver.line(line));
        assert_eq!(answers[5], "You can't do that here.\n");
        answers[..4].concat().lines().map(|line| &line[..1]).collect::<String>()
    };
    assert_eq!([said(VerbMessages::Sequence), said(VerbMessages::All)], ["STYY", "STYSTYSTYSTY"]);
    assert_eq!(said(VerbMessages::Random).len(), 4);
}

const SAVE_VERSION_1: &str = r#"{"version":1,"layout":"ace736e835afe267","state":{"room":1,"facing":"north","score":10,"moves":2,"visited":[true,true,false],"items":[{"place":{"room":2},"found":false,"deposited":false},{"place":"driven","found":true,"deposited":false},{"place":{"room":2},"found":false,"deposited":false}]}}"#;
const SAVE_VERSION_2: &str = r#"{"version":2,"layout":"ace736e835afe267","state":{"room":1,"facing":"north","score":10,"moves":2,"visited":"110","found":"010","deposited":"000","places":[2,-3,2]}}"#;

#[test]
fn a_save_comes_back_unless_it_is_damaged_newer_or_foreign() {
    let mut driver = start(load(SAUNA).unwrap());
    ["drive van", "n", "save"].iter().for_each(|line| drop(driver.line(line)));
    let key = "adventure.sauna.save.".to_owned();
    assert_eq!(driver.effects.last(), Some(&Effect::Save { key: key.clone(), value: SAVE_VERSION_2.into() }));
    let cases = [
        ("", "", "Restored.\nThe shore."),
        ("\"room\":1", "\"room\":3", "damaged"),
        ("true,true,false", "true", "damaged"),
        ("}}", "", "damaged"),
        ("\"version\":1", "\"version\":3", "newer"),
        ("\"layout\":\"", "\"layout\":\"0", "another game"),
    ];
    for (from, to, expected) in cases {
        let saved = [(key.clone(), SAVE_VERSION_1.replace(from, to))].into();
        let context = Context { saved, ..Context::new("Ann", 1, Mode::Line) };
        shows(
            &Driver::start(adventure::open(load(SAUNA).unwrap().into(), context, Options::default())).line("restore"),
            expected,
        );
    }
}

/// The same player in the same game, with what the host has kept.
fn come_back(earlier: &Driver) -> Driver {
    let mut context = Context::new("Ann", 1, Mode::Line);
    for effect in &earlier.effects {
        if let Effect::Save { key, value } = effect {
            context.save(key, value.clone(), &mut door::Output::default());
        }
    }
    let mut driver = Driver::start(adventure::open(load(SAUNA).unwrap().into(), context, Options::default()));
    (driver.effects, driver.scores) = (earlier.effects.clone(), earlier.scores.clone());
    driver
}

#[test]
fn a_save_keeps_its_whole_name_and_a_lone_one_needs_none() {
    let mut driver = start(load(SAUNA).unwrap());
    ["drive van", "save the van", "n"].iter().for_each(|line| drop(driver.line(line)));
    let mut score_after = |line| [driver.line(line), driver.line("score")].concat();
    shows(&score_after("restore"), "Score: 5");
    ["n", "save a", "park", "e"].into_iter().for_each(|line| drop(score_after(line)));
    shows(&score_after("restore"), "RESTORE which? You have: a, the van.");
    score_after("save");
    for (line, score) in [("restore a", "Score: 10"), ("restore van", "Score: 5"), ("restore", "Score: 20")] {
        shows(&score_after(line), score);
    }
}

#[test]
fn a_game_saves_itself_and_a_win_from_one_save_counts_once() {
    let moves = adventure::solve(&load(SAUNA).unwrap()).unwrap().commands;
    let (last, others) = moves.split_last().unwrap();
    let mut driver = start(load(SAUNA).unwrap());
    others.iter().for_each(|line| drop(driver.line(line)));
    driver.line("save");
    let mut driver = come_back(&driver);
    shows(&driver.greeting, "You carry on where you left off");
    shows(&driver.line(last), "That takes place 1");

    let mut driver = come_back(&driver);
    shows(&driver.line("score"), "Score: 0");
    driver.line("restore");
    assert!(!driver.line(last).contains("takes place") && driver.exited());
    assert_eq!(driver.scores["adventure.sauna"].entries.len(), 1);
}

#[test]
fn the_largest_game_saves_itself_beside_a_players_other_saves() {
    let room = |number| {
        format!(
            "{number} {{ | {} | -1 | -1 | -1 | 0 | 1 | * | * | * | * | * | * | A. | B. | }} | ",
            (number + 1) % 20_000
        )
    };
    let item = |number| format!("{number} {{ | 19999 | 1 | 0 | 1 | 1 | 0 | THING{number} | C. | D. | }} | ");
    let (rooms, items): (String, String) = ((0..20_000).map(room).collect(), (0..2000).map(item).collect());
    let game = load([&format!("{rooms}*"), &format!("{items}*"), MESSAGES, "*"]).unwrap();
    let saved = [("another.game".to_string(), "x".repeat(210 << 10))].into();
    let context = Context { saved, ..Context::new("Ann", 1, Mode::Line) };
    let mut driver = Driver::start(adventure::open(game.into(), context, Options::default()));
    driver.line("n");
    assert!(matches!(driver.effects.last(), Some(Effect::Save { value, .. }) if value.len() < 40 << 10));
}

fn start_with(game: Arc<Game>, images: bool) -> Driver {
    let abilities = Abilities { colour: true, unicode: true, images, screen_reader: false };
    Driver::start(adventure::open(
        game,
        Context { abilities, ..Context::new("Ann", 1, Mode::Screen) },
        Options::default(),
    ))
}

#[test]
fn a_browser_is_offered_what_can_be_done() {
    let mut driver = start_with(Game::shipped(), true);
    shows(&driver.line("west"), "east ask munro take tinderbox take bannock left");
    shows(&driver.line("take bannock"), "take tinderbox drop bannock left");
}

#[test]
fn a_browser_gets_a_picture_for_each_view() {
    let mut driver = start_with(Game::shipped(), true);
    ["right", "look up", "i", "i", "pictures off", "left"].iter().for_each(|line| drop(driver.line(line)));
    let view = |effect: &Effect| match effect {
        Effect::Picture { png, alt } if png.starts_with(b"\x89PNG") => alt.replace("The village green, looking ", ""),
        other => panic!("{other:?}"),
    };
    driver.effects.retain(|effect| !matches!(effect, Effect::Save { .. }));
    assert_eq!(driver.effects.iter().map(view).collect::<Vec<_>>(), ["north", "east", "up", "east"]);
}

/// A BMP of 2×2 pixels, whose palette is red and blue.
fn bmp(bits: u32, compression: u32, height: i32, pixels: &[u8]) -> Vec<u8> {
    let palette: &[u8] = if bits <= 8 { &[0, 0, 255, 0, 255, 0, 0, 0] } else { &[] };
    let start = 54 + palette.len() as u32;
    let header = [
        start + pixels.len() as u32,
        0,
        start,
        40,
        2,
        height as u32,
        1 | bits << 16,
        compression,
        0,
        0,
        0,
        palette.len() as u32 / 4,
        0,
    ];
    [b"BM", header.map(u32::to_le_bytes).as_flattened(), palette, pixels].concat()
}

#[test]
fn every_kind_of_bmp_is_drawn_red_above_blue_and_a_broken_one_costs_only_itself() {
    let scratch = tempfile::tempdir().unwrap();
    write(scratch.path(), [&ROOMS.replacen("| * |", "| VIEW.BMP |", 1), ITEMS, MESSAGES, VERBS]);
    let with_picture = |bytes: &[u8]| {
        std::fs::write(scratch.path().join("view.bmp"), bytes).unwrap();
        Arc::new(Game::load(scratch.path()).unwrap())
    };
    let kinds = [
        bmp(1, 0, 2, &[0xc0, 0, 0, 0, 0, 0, 0, 0]),
        bmp(4, 0, 2, &[0x11, 0, 0, 0, 0, 0, 0, 0]),
        bmp(8, 0, -2, &[0, 0, 0, 0, 1, 1, 0, 0]),
        bmp(8, 1, 2, &[2, 1, 0, 0, 2, 0, 0, 1]),
        bmp(4, 2, 2, &[2, 0x11, 0, 0, 2, 0, 0, 1]),
        bmp(24, 0, 2, &[255, 0, 0, 255, 0, 0, 0, 0, 0, 0, 255, 0, 0, 255, 0, 0]),
        bmp(32, 0, -2, &[0, 0, 255, 0, 0, 0, 255, 0, 255, 0, 0, 0, 255, 0, 0, 0]),
    ];
    for bytes in &kinds {
        let driver = start_with(with_picture(bytes), false);
        let rows = Screen::of(driver.door.as_ref(), driver.size).changed_rows(None);
        let blocks = |row: usize| (rows[row].spans[1].text.chars().count(), rows[row].spans[1].ink.fg);
        assert_eq!([blocks(1), blocks(12)], [(24, Some(Rgb(255, 0, 0))), (24, Some(Rgb(0, 0, 255)))], "{bytes:?}");
    }
    for broken in [&kinds[5][..60], &bmp(24, 0, 60_000, &[]), b"GIF89a"] {
        shows(&check(&with_picture(broken)).warnings[0], "is not a BMP");
        shows(&start_with(with_picture(broken), false).press("ArrowUp").unwrap(), "The lane ends");
    }
}

#[test]
fn the_screen_takes_typing_at_any_size() {
    let mut driver = start_with(Game::shipped(), false);
    shows(&driver.press("h e l x Backspace p Enter").unwrap(), "More: press Enter");
    for (columns, rows) in [(1, 1), (3, 2), (60, 20), (9999, 9999), (40, 12)] {
        driver.send(Input::Resize(Size { columns, rows }));
        driver.press("ArrowLeft PageUp PageDown i Enter").unwrap();
    }
    shows(&driver.screen(), "You are carrying nothing.");
}
