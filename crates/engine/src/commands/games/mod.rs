//! Games that are made of areas: playing them, and publishing them.

pub mod publishing;
pub mod shelf;
