//! Living together: talk across the world, mail, each player's preferences, and monsters that can be taught to chat.

pub mod chat;
pub mod mail;
pub mod password;
pub mod personality;
pub mod preferences;
