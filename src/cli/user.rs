//! `greathall user`: accounts, whether or not the world is being served.

use std::io::{self, IsTerminal};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context as _, anyhow, ensure};
use clap::{Args, Subcommand};
use server::local::{HostCommand, WorldClient};

use super::config::SettingsArguments;
use crate::terminal::{ask_secret, print, read_line};

#[derive(Args)]
#[command(mut_arg("config", |config| config.global(true)))]
pub struct Arguments {
    /// The world file
    #[arg(long, global = true, value_name = "FILE", default_value = "greathall.db")]
    world: PathBuf,
    #[command(flatten)]
    settings: SettingsArguments,
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Make an account, whatever the world's registration
    Add {
        name: String,
        /// Give it every privilege
        #[arg(long)]
        manager: bool,
        #[command(flatten)]
        password: Password,
    },
    /// Set a password, which also unlocks an account that came from a dump
    Passwd {
        name: String,
        #[command(flatten)]
        password: Password,
    },
    /// List every account
    List,
}

#[derive(Args)]
struct Password {
    /// Take the password from the first line of standard input
    #[arg(long)]
    password_stdin: bool,
}

impl Password {
    fn read(&self) -> anyhow::Result<String> {
        if !self.password_stdin && io::stdin().is_terminal() {
            return ask_new_password();
        }
        let line = read_line()?.context("standard input holds no password")?;
        Ok(text::printable(&line).into())
    }
}

/// Asks twice, without showing it.
pub fn ask_new_password() -> anyhow::Result<String> {
    let ask = |prompt| ask_secret(prompt)?.context("no password was given");
    let password = ask("New password: ")?;
    engine::check_password(&password).map_err(|reason| anyhow!(reason))?;
    ensure!(ask("The same again: ")? == password, "the two passwords differ, so nothing has changed");
    Ok(password)
}

impl Arguments {
    pub fn run(self) -> anyhow::Result<ExitCode> {
        let client = WorldClient::open(&self.world, self.settings.load()?)?;
        let command = match self.command {
            Command::Add { name, manager, password } => {
                engine::host_account_id(&name).map_err(|reason| anyhow!(reason))?;
                HostCommand::AddUser { name, password: password.read()?, manager }
            }
            Command::Passwd { name, password } => HostCommand::SetPassword { name, password: password.read()? },
            Command::List => HostCommand::Users,
        };
        client.run(command)?.map(print).transpose()?;
        Ok(ExitCode::SUCCESS)
    }
}
