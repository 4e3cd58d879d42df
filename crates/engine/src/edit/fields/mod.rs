//! The table of fields. It drives the menus, the one-line forms, `show`, the help and the browser's forms.

#[macro_use]
mod access;
pub mod by_kind;
pub mod code;
pub mod field;
mod media;
mod monster;
pub mod object;
mod room;
mod start;
pub mod value;
