//! `greathall user`: accounts, whether or not the world is being served.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context as _, anyhow, ensure};
use clap::{Args, Subcommand};
use server::local::{HostCommand, NewUser, WorldClient};
use server::roster;

use super::config::SettingsArguments;
use crate::terminal::{ask_secret, print, read_line, warn};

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
    /// Make an account for each row of a .csv file, and print the passwords that had to be made
    Import {
        /// A name and an optional password on each row, with or without headings
        file: PathBuf,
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

/// Asks for a password twice, without showing it.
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
            Command::Import { file } => return import(client, &file),
            Command::List => HostCommand::Users,
        };
        client.run(command)?.map(print).transpose()?;
        Ok(ExitCode::SUCCESS)
    }
}

/// A name that is taken costs only its own row, so a list can be imported again when it has grown.
fn import(client: WorldClient, file: &Path) -> anyhow::Result<ExitCode> {
    let pupils = roster::read(file)?;
    let users = pupils.iter().map(|pupil| NewUser { name: pupil.name.clone(), password: pupil.password.clone() });
    let faults = client.import_users(users.collect())?;
    let mut made = text::Table::new(&["Name", "Password"]);
    for (pupil, fault) in pupils.iter().zip(faults) {
        match fault {
            Some(fault) => warn(format!("greathall: {}, line {}: {fault}", file.display(), pupil.line)),
            None => made.row([pupil.name.as_str(), if pupil.is_made { &pupil.password } else { "(as in the file)" }]),
        }
    }
    let added = made.rows.len();
    if added > 0 {
        print(made)?;
    }
    warn(format!("Added {} of {}.", added, text::count(pupils.len(), "account")));
    Ok(if added == pupils.len() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
