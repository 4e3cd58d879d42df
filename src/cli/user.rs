//! `greathall user`: accounts, whether or not the world is being served.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context as _, anyhow, ensure};
use clap::{Args, Subcommand};
use server::class_list;
use server::local::{HostCommand, WorldClient};

use super::config::SettingsArguments;
use super::sheet::{SheetArguments, advice};
use crate::terminal::{ask_secret, print, read_line, warn};

const ROLES: &str = "name (a whole name), given, family, account, password or skip";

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
    /// Make an account for each pupil on a class list, and print the passwords that had to be made
    #[command(after_help = format!("For --columns, a column is {ROLES}."))]
    Import {
        /// An .xlsx or .csv file with a pupil on each row
        file: PathBuf,
        /// Show the accounts that would be made, and make none
        #[arg(long)]
        dry_run: bool,
        #[command(flatten)]
        sheet: SheetArguments,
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
            Command::Import { file, dry_run, sheet } => return import(client, &file, &sheet, dry_run),
            Command::List => HostCommand::Users,
        };
        client.run(command)?.map(print).transpose()?;
        Ok(ExitCode::SUCCESS)
    }
}

/// A pupil who has an account keeps it, so a list can be imported again when it has grown.
fn import(client: WorldClient, file: &Path, sheet: &SheetArguments, is_dry_run: bool) -> anyhow::Result<ExitCode> {
    let reading = class_list::read(&text::files::read(file, class_list::LARGEST_FILE)?, &sheet.choices());
    let pupils = reading.pupils.map_err(|problem| {
        anyhow!("{}, {problem}{}", file.display(), advice(problem.question.as_ref(), reading.layout.as_ref(), ROLES))
    })?;
    let imported = client.import_class(pupils, is_dry_run)?;
    let mut table = text::Table::new(&["Name", "Password", "Pupil"]);
    for pupil in &imported {
        let password = match &pupil.made_password {
            Some(password) => password,
            None if !pupil.is_new => "(has an account)",
            None if pupil.has_listed_password => "(as in the file)",
            None => "(to be made)",
        };
        table.row([&pupil.name, password, &pupil.real_name]);
    }
    print(table)?;
    let (verb, added) = (if is_dry_run { "Would add" } else { "Added" }, imported.iter().filter(|pupil| pupil.is_new));
    warn(format!("{verb} {} of {}.", added.count(), text::count(imported.len(), "account")));
    Ok(ExitCode::SUCCESS)
}
