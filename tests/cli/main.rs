//! The real binaries, run in a scratch folder.

mod games;
mod persona;
mod scratch;
