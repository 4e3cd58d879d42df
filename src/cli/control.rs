//! `greathall upgrade`, `reload` and `stop`: telling a running server what to do.

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Context as _;
use clap::Args;
use server::local::{HostCommand, ServerCommand, WorldClient};

use crate::terminal::print;

#[derive(Args)]
pub struct Arguments {
    /// The world file that the server has
    #[arg(long, value_name = "FILE", default_value = "greathall.db")]
    world: PathBuf,
}

impl Arguments {
    pub fn run(self, command: ServerCommand) -> anyhow::Result<ExitCode> {
        let server = WorldClient::served(&self.world)?;
        let server = server.with_context(|| format!("{} is not being served", self.world.display()))?;
        server.run(HostCommand::Server(command))?.map(print).transpose()?;
        Ok(ExitCode::SUCCESS)
    }
}
