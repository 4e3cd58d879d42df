//! Maps of TradeWars 2002 games, from captures of its Computer Interrogation Mode. Internal to greathall.
//!
//! An [`Input`] is read into a [`Set`]. [`merge`] chooses each sector's lines from several sets, and [`merge_files`]
//! does so from files to files, as CIMERGE did. A [`Universe`] answers queries and draws itself as a web page.

mod bubbles;
mod files;
mod line;
mod log;
mod merge;
mod page;
mod port;
mod set;
mod summary;
mod universe;

pub use bubbles::Bubble;
pub use files::{Error, Input, OUTPUT_BASE, merge_files, read_all};
pub use merge::merge;
pub use port::{Mask, MaskPair, Port};
pub use set::Set;
pub use summary::Summary;
pub use universe::{Goal, Universe, Warp};

/// From 1 to 65,535.
pub type Sector = u16;

#[derive(Clone, Copy, Debug, Default)]
pub struct Options {
    /// A line of noise is an error.
    pub strict: bool,
    /// Take the newest real port line of any set, even where a newer capture of the sector shows no port.
    pub keep_ports: bool,
}
