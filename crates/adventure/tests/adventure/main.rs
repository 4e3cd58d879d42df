mod loading;
mod playing;
mod solving;

use std::path::Path;
use std::sync::Arc;

use adventure::{Game, Options};
use door::{Context, Driver, Mode};

// A small game, with ` | ` for each line break.
const ROOMS: &str = "0 { | 1 | -1 | -1 | -1 | 0 | 1 | * | * | * | * | * | * | The yard. | You stand in a gravel yard. | } | \
    1 { | -1 | 2 | 0 | -1 | 5 | 1 | * | * | * | * | * | * | The shore. | The lane ends at a lake. | A low door opens east. | } | \
    2 { | -1 | -1 | -1 | 1 | 10 | 0 | * | * | * | * | * | * | The sauna. | Dark benches climb into the heat. | } | *";
const ITEMS: &str = "0 { | 2 | 20 | 0 | 30 | 10 | 0 | LADLE | A LADLE hangs here. | It belongs in the yard. | } | \
    1 { | 0 | 5 | 0 | 0 | 100 | 1 | VAN | A VAN is parked here. | The key is in it. | } | \
    2 { | 2 | 0 | 2 | 0 | 95 | 0 | STOVE | A STOVE glows here. | Iron, heaped with stones. | } | *";
const MESSAGES: &str = "0 { | Steam rolls over you. | } | 1 { | There is nothing here to pour it on. | } | \
    2 { | You have nothing to pour with. | } | *";
const VERBS: &str = "0 { | POUR WATER | 2 | 2 | 0 | 0 | 1 | 2 | } | *";
const SAUNA: [&str; 4] = [ROOMS, ITEMS, MESSAGES, VERBS];

fn write(folder: &Path, files: [&str; 4]) {
    std::fs::create_dir_all(folder).unwrap();
    for (name, content) in ["RoomData.txt", "ITEMDATA.TXT", "MessageData.txt", "verbdata.txt"].into_iter().zip(files) {
        std::fs::write(folder.join(name), content.replace(" | ", "\r\n")).unwrap();
    }
}

fn load(files: [&str; 4]) -> Result<Game, String> {
    let scratch = tempfile::tempdir().unwrap();
    write(&scratch.path().join("sauna"), files);
    Game::load(&scratch.path().join("sauna")).map_err(|error| error.to_string())
}

fn start(game: impl Into<Arc<Game>>) -> Driver {
    Driver::start(adventure::open(game.into(), Context::new("Ann", 1, Mode::Line), Options::default()))
}

#[track_caller]
fn shows(output: &str, expected: &str) {
    assert!(output.contains(expected), "no {expected:?} in:\n{output}");
}
