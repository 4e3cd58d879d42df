//! The command line. Each subcommand has a file with its arguments and its `run`.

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
enum Command {}

impl Arguments {
    pub fn run(self) -> anyhow::Result<ExitCode> {
        match self.command {
            None => anyhow::bail!("give a command; `greathall --help` lists them"),
        }
    }
}
