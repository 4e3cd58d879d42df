//! Worlds to files and back. The samples are model-written.

mod castle;
mod dump;
mod export;
mod folder;
mod init;
mod zip;

use std::path::{Path, PathBuf};

use archive::folder::Files;
use archive::{Error, Imported};
use world::World;

fn sample(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples").join(name)
}

fn manor() -> World {
    let Imported { world, warnings } = archive::read_source(&sample("manor")).unwrap();
    assert_eq!((warnings, world.faults()), (vec![], vec![]));
    world
}

fn build(files: &Files) -> Result<Imported, Error> {
    archive::folder::read_files(
        "",
        files.iter().map(|(path, text)| (path.as_str(), text.as_str())),
        &Default::default(),
    )
}

/// The world after an export and a build, having checked that it exports the same again.
fn through_folder(world: &World) -> World {
    let files = archive::folder::to_files(world);
    let rebuilt = build(&files).unwrap_or_else(|error| panic!("{error}")).world;
    for (first, second) in files.iter().zip(&archive::folder::to_files(&rebuilt)) {
        assert_eq!(first, second);
    }
    rebuilt
}

fn latin1(text: &str) -> Vec<u8> {
    text.chars().map(|character| u8::try_from(character).unwrap()).collect()
}

fn from_latin1(bytes: &[u8]) -> String {
    text::CodePage::Latin1.decode(bytes)
}
