//! The rules, tested the way that they are used: by typing.

mod absence;
mod attacks;
mod bots;
mod budgets;
mod consent;
mod cookbook;
mod documents;
mod game;
mod harm;
mod history;
mod layers;
mod lua_limits;
mod names;
mod operations;
mod pauses;
mod permissions;
mod plays;
mod repairs;
mod rights;
mod simulation;
mod simulation_of_greed;
mod simulation_of_plays;
mod stored_samples;
mod strain;
mod transcripts;
mod worksheet;
