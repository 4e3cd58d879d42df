//! The rules, tested the way that they are used: by typing.

mod bots;
mod documents;
mod game;
mod history;
mod layers;
mod lua_limits;
mod permissions;
mod repairs;
mod rights;
mod simulation;
mod strain;
mod transcripts;
mod version_1;
mod worksheet;
