//! The world that a first start opens: `worlds/mislaid`, built into the program.

use world::World;

const FILES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/starter.rs"));

pub fn world() -> World {
    let imported = archive::folder::read_files("the starter world", FILES.iter().copied(), &mdl::Limits::default());
    imported.expect("the tests build the starter world from these same files").world
}
