//! `greathall who`: who is in the world now.

use std::path::PathBuf;
use std::process::ExitCode;

use clap::Args;
use server::local::{HostCommand, WorldClient};
use text::Block;

use crate::terminal::print;

#[derive(Args)]
pub struct Arguments {
    /// The world file
    #[arg(long, value_name = "FILE", default_value = "greathall.db")]
    world: PathBuf,
    /// Print nothing when nobody is playing, as suits a login script
    #[arg(long)]
    quiet: bool,
}

impl Arguments {
    pub fn run(self) -> anyhow::Result<ExitCode> {
        let server = WorldClient::served(&self.world)?;
        let nobody =
            if server.is_some() { "Nobody is playing." } else { "Nobody is playing: the world is not being served." };
        if server.is_none() && !store::is_world(&self.world) {
            // Reading the file gives the error that says what is wrong with it.
            store::snapshot(&self.world)?;
        }
        match server.map(|server| server.run(HostCommand::Who)).transpose()?.flatten() {
            Some(Block::Table(table)) if !table.rows.is_empty() => {
                let total = format!("{} in all.", text::count(table.rows.len(), "player"));
                ["Playing now".into(), "".into(), Block::Table(table), "".into(), total.into()]
                    .into_iter()
                    .try_for_each(print)?;
            }
            _ if self.quiet => {}
            _ => print(nobody)?,
        }
        Ok(ExitCode::SUCCESS)
    }
}
