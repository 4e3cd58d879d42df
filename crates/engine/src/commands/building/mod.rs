//! Building. Every change goes through `edit`, which checks it and keeps it as history.

pub mod areas;
pub mod check;
pub mod editor;
pub mod exits;
pub mod history;
pub mod kinds;
pub mod media;
pub mod menu;
pub mod monsters;
pub mod objects;
pub mod one_line;
pub mod options;
pub mod ownership;
pub mod privileges;
pub mod programs;
pub mod recall;
pub mod rooms;
pub mod show;
mod start;
pub mod tokens;
pub mod workshop;
