//! The real binaries, run in a scratch folder.

mod adventure;
mod areas;
mod cim;
mod games;
mod languages;
#[cfg(target_os = "linux")]
mod limits;
mod lua;
mod mdl;
mod monster;
mod persona;
mod play;
mod scratch;
mod served;
mod starts;
mod world_files;
mod world_tools;
