//! Where the world is that `greathall area` works on: in a file, or on a server.

use std::path::PathBuf;

use anyhow::{Context as _, ensure};
use archive::folder::area::AreaExport;
use engine::operations::areas::{AreaRow, areas_with_things};
use text::Table;
use world::AreaSnapshot;

use super::remote::Remote;

pub enum WorldLocation {
    /// A world on this machine, whether or not it is being served.
    File {
        world: PathBuf,
        user: Option<String>,
    },
    Server(Remote),
}

impl WorldLocation {
    pub fn list(&self) -> anyhow::Result<Table> {
        match self {
            WorldLocation::File { world, user } => {
                Ok(AreaRow::table(&areas_with_things(&store::snapshot(world)?, user.as_deref())))
            }
            WorldLocation::Server(remote) => remote.list(),
        }
    }

    pub fn export(&self, name: &str) -> anyhow::Result<AreaExport> {
        let (world, user) = match self {
            WorldLocation::File { world, user } => (store::snapshot(world)?, user),
            WorldLocation::Server(remote) => return remote.export(name),
        };
        let own = user.as_ref().and_then(|user| world.find_area(&format!("{user}/{name}")));
        let area = own.or(world.find_area(name));
        let area = area.with_context(|| format!("there is no area {name}; `greathall area list` names them"))?;
        ensure!(world.rooms_in(area).next().is_some(), "the area {name} has no room, and a folder needs one");
        Ok(AreaExport::of(AreaSnapshot::of(&world, area)))
    }
}
