//! Looking after the world and its people.

pub mod accounts;
mod menus;
pub mod moderation;
pub mod revert;
mod subsystem;
pub mod system;
pub mod uploads;
