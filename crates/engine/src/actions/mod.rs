//! What people do, each written once: check, veto, apply, announce, react. Commands and scripts both call these.
//!
//! The actor is a player or a monster. While a script runs, nothing is vetoed and no MDL label fires, and other scripts
//! hear of what it did when it has ended.

pub mod accounts;
pub mod boards;
pub mod carrying;
pub mod chatting;
pub mod crystal;
pub mod endings;
pub mod equipping;
pub mod fighting;
pub mod guests;
pub mod hand_outs;
pub mod heaps;
pub mod hiding;
pub mod levels;
pub mod looking;
pub mod moving;
pub mod opening;
pub mod placing;
pub mod plays;
pub mod presence;
pub mod pulse;
pub mod quitting;
pub mod speaking;
pub mod spells;
pub mod start;
pub mod tokens;
pub mod triggers;
pub mod using;
pub mod versions;
pub mod voices;
