//! The real binaries, run in a scratch folder.

mod adventure;
mod cim;
mod games;
mod mdl;
mod monster;
mod persona;
mod play;
mod scratch;
mod served;
mod world_files;
mod world_tools;
