//! One area as a folder: a world folder with `area.toml` in place of `world.toml`, on the disk or in a `.zip`.

mod outgoing;
mod read;
mod source;

pub use super::base::write_base;
pub use outgoing::{AreaExport, AreasZip};
pub(super) use read::make_ordinary;
pub use read::{AreaFolder, is_area_folder, read_area};
pub use source::{AreaSource, LARGEST_ZIP};

/// The name under which a folder holds its owner's default area.
const DEFAULT_AREA: &str = "default";
