//! The world that a first start opens: `worlds/mislaid`, built into the program.

use world::World;

const TEXTS: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/starter_texts.rs"));
const MEDIA: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/starter_media.rs"));

pub fn world() -> World {
    let media = MEDIA.iter().map(|(path, bytes)| (path.to_string(), (*bytes).into())).collect();
    let imported = archive::folder::read_files_and_media(
        "the starter world",
        TEXTS.iter().copied(),
        &media,
        &mdl::Limits::default(),
    );
    imported.expect("the tests build the starter world from these same files").world
}
