//! What can be told from the world as it stands: who sees what, what a name means, and who may do what.
//! Nothing here changes anything.

pub mod arrangement;
pub mod at_hand;
pub mod choosing;
pub mod close_up;
pub mod consent;
pub mod corrections;
pub mod facts;
pub mod games;
pub mod libraries;
pub mod limited_lines;
pub mod markup;
pub mod media;
pub mod names;
pub mod nearby;
pub mod nouns;
pub mod people;
pub mod players;
pub mod pointing;
pub mod rights;
pub mod room;
pub mod routes;
pub mod sanctions;
pub mod sight;
pub mod usage;
pub mod wording;
