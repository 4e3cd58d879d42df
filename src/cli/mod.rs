//! The command line. Each subcommand has a file with its arguments and its `run`.

mod mdl;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

/// A shared text world that its players build from inside.
#[derive(Parser)]
#[command(name = "greathall", version)]
pub struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Check and format MDL scripts
    Mdl(mdl::Arguments),
}

impl Arguments {
    pub fn run(self) -> anyhow::Result<ExitCode> {
        match self.command {
            Some(Command::Mdl(arguments)) => arguments.run(),
            None => anyhow::bail!("give a command; `greathall --help` lists them"),
        }
    }
}
