//! Plays the files in `transcripts`, whose format `game.rs` gives.

use std::path::{Path, PathBuf};

use crate::game::Game;

fn folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/rules/transcripts")
}

fn read(path: &Path) -> String {
    std::fs::read_to_string(path).unwrap().replace("\r\n", "\n")
}

fn check(name: &str) {
    let path = folder().join(name).with_extension("txt");
    let (written, played) = (read(&path), Game::new(0).play(&read(&path)));
    if std::env::var_os("UPDATE_TRANSCRIPTS").is_some() {
        std::fs::write(&path, &played).unwrap();
    } else if written != played {
        let differences = similar::TextDiff::from_lines(&written, &played).unified_diff().to_string();
        panic!("{differences}\n{name}.txt plays otherwise. If that is meant, run this with UPDATE_TRANSCRIPTS=1");
    }
    // Neither chance nor work that is put off may decide whether the expectations hold.
    for seed in 1..3 {
        let mut game = Game::new(seed);
        game.puts_off_work = seed == 2;
        game.play(&written);
    }
}

macro_rules! transcripts {
    ($($name:ident),*) => {
        const NAMES: &[&str] = &[$(stringify!($name)),*];

        $(#[test]
        fn $name() {
            check(stringify!($name));
        })*
    };
}

transcripts!(
    meeting,
    hiding,
    fighting,
    magic,
    objects,
    menus,
    one_line_forms,
    undo,
    undo_abuse,
    scripts,
    community,
    managing,
    personalities,
    listings,
    reshaping,
    moderation,
    areas,
    things,
    harm,
    plain_speech,
    lua,
    consent,
    trust,
    closed_areas,
    targets,
    undo_state,
    heaps,
    belongings,
    visitors,
    words,
    everyday,
    games,
    parties,
    start,
    start_given_up,
    media
);

#[test]
fn every_transcript_is_played() {
    assert_eq!(std::fs::read_dir(folder()).unwrap().count(), NAMES.len());
}

#[test]
fn every_command_is_in_a_transcript() {
    let transcripts: String = NAMES.iter().map(|name| read(&folder().join(name).with_extension("txt"))).collect();
    let typed =
        transcripts.lines().filter(|line| !line.starts_with([' ', '#'])).filter_map(|line| line.split_once("> "));
    let words: Vec<&str> = typed.filter_map(|(_, line)| line.trim_start_matches('@').split(' ').next()).collect();
    let reference = engine::command_reference();
    let rows = reference.split("## Fields").next().unwrap().lines().filter_map(|row| row.strip_prefix("| `"));
    let commands: Vec<&str> = rows.filter_map(|row| row.trim_start_matches('@').split([' ', '`']).next()).collect();
    assert!(commands.len() > 100);
    let missing: Vec<&&str> = commands.iter().filter(|command| !words.contains(command)).collect();
    assert!(missing.is_empty(), "no transcript has {missing:?}");
}
