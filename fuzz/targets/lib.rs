//! What the fuzz targets share.

use engine::{Engine, Rehearsal};
use world::{Direction, PersonId, Rules, World};

/// One input stands for several files, which a form feed separates.
pub fn folder_of(input: &[u8], names: &[&str]) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, content) in names.iter().zip(input.split(|byte| *byte == 0x0c)) {
        std::fs::write(folder.path().join(name), content).unwrap();
    }
    folder
}

pub fn empty_world() -> World {
    World::rebuilt(|| Direction::North)
}

/// Plays lines as the administrator. The engine survives a panic, but the fuzzer sees it all the same.
pub fn play<'a>(world: World, lines: impl IntoIterator<Item = &'a str>) -> Option<(Engine, PersonId)> {
    let script_limits = mdl::Limits { steps: 2000, ..mdl::Limits::default() };
    let mut game = Rehearsal::new(Engine::new(world, Rules { script_limits, ..Rules::default() }, 1, Rehearsal::START));
    let player = game.enter("tester", true).ok()?;
    for line in lines {
        game.send(player, line);
    }
    game.wait(player, 3.0).unwrap();
    Some((game.engine, player))
}

/// A world that has been read can be checked, played and written in both formats.
pub fn exercise(world: World) {
    engine::atlas::findings(&world);
    archive::dump::write(&world, None);
    archive::folder::to_files(&world);
    play(world, ["get all", "look all", "n", "say hi", "show room", "@map", "who all", "d", "quit"]);
}
