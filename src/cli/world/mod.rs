//! `greathall world`: making, copying and converting worlds.

pub mod build;
mod fix;
mod games;
pub mod inspect;
mod write;

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Args, Subcommand};
use text::count;
use world::{Object, Room, Spell, World};

use super::config::SettingsArguments;

#[derive(Args)]
pub struct Arguments {
    /// The world file
    #[arg(long, global = true, value_name = "FILE", default_value = "greathall.db")]
    world: PathBuf,
    /// The settings that `fix` and `test` go by: TOML, or a MONSTER.INIT
    #[arg(long, global = true, value_name = "FILE")]
    config: Option<PathBuf>,
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Make the world from a dump or a world folder
    Build(build::Build),
    /// Make the original's empty world of three rooms
    Rebuild(build::Rebuild),
    /// Write the world as a folder of text files
    Export(write::Export),
    /// Write the world as a dump for the original Monster
    Dump(write::Dump),
    /// Make a checked copy of the world file, even while it is served
    Backup(write::Backup),
    /// Make the world from a backup
    Restore(build::Restore),
    /// Look for damage, rooms with no way in or out, keys behind their own doors, and scripts that name missing things
    Check(inspect::Check),
    /// Mend a damaged world, after saving a backup
    Fix(fix::Fix),
    /// Draw the whole world as SVG, or for Graphviz
    Map(inspect::Map),
    /// Play recorded walks in a throw-away copy, and check what they see
    Test(inspect::Test),
}

impl Arguments {
    pub fn run(self) -> anyhow::Result<ExitCode> {
        let rules =
            || SettingsArguments { config: self.config.clone(), classic: false }.load().map(|settings| settings.rules);
        match self.command {
            Command::Build(arguments) => arguments.run(&self.world)?,
            Command::Rebuild(arguments) => arguments.run(&self.world)?,
            Command::Export(arguments) => arguments.run(&self.world)?,
            Command::Dump(arguments) => arguments.run(&self.world)?,
            Command::Backup(arguments) => arguments.run(&self.world)?,
            Command::Restore(arguments) => arguments.run(&self.world)?,
            Command::Check(arguments) => return arguments.run(&self.world),
            Command::Fix(arguments) => arguments.run(&self.world, &rules()?)?,
            Command::Map(arguments) => arguments.run(&self.world)?,
            Command::Test(arguments) => return arguments.run(&self.world, &rules()?),
        }
        Ok(ExitCode::SUCCESS)
    }
}

/// Prints one line of results. Names in it come from files, so control characters are removed.
pub fn say(line: impl AsRef<str>) -> io::Result<()> {
    writeln!(io::stdout(), "{}", text::printable(line.as_ref()))
}

pub fn warn(line: impl AsRef<str>) -> io::Result<()> {
    writeln!(io::stderr(), "warning: {}", text::printable(line.as_ref()))
}

/// Returns a summary such as "46 rooms, 32 objects, 14 monsters, 0 spells and 1 player".
pub fn contents(world: &World) -> String {
    let monsters = world.persons().filter(|(_, person)| person.is_monster()).count();
    let counts = [
        count(world.count::<Room>(), "room"),
        count(world.count::<Object>(), "object"),
        count(monsters, "monster"),
        count(world.count::<Spell>(), "spell"),
        count(world.persons().count() - monsters, "player"),
    ];
    text::joined(&counts, "and")
}
