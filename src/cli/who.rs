//! `greathall who`: who is in the world now.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::Args;
use server::local::{Order, Venue};
use text::{Block, Renderer};

#[derive(Args)]
pub struct Arguments {
    /// The world file
    #[arg(long, value_name = "FILE", default_value = "greathall.db")]
    world: PathBuf,
}

impl Arguments {
    pub fn run(self) -> anyhow::Result<ExitCode> {
        who(&self.world, &mut io::stdout()).map(|()| ExitCode::SUCCESS)
    }
}

pub fn who(world: &Path, out: &mut dyn Write) -> anyhow::Result<()> {
    let listing = match Venue::served(world)? {
        Some(server) => {
            server.order(Order::Who)?.filter(|list| !matches!(list, Block::Table(table) if table.rows.is_empty()))
        }
        // Reading it says what is wrong with it.
        None if !store::is_world(world) => store::snapshot(world).map(|_| None)?,
        None => Some("Nobody is playing: the world is not being served.".into()),
    };
    Ok(out.write_all(Renderer::default().to_string(&listing.unwrap_or("Nobody is playing.".into())).as_bytes())?)
}
