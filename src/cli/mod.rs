//! The command line. Each subcommand has a file with its arguments and its `run`.

mod adventure;
mod area;
mod cim;
mod config;
mod control;
mod games;
mod lua;
mod manual;
mod mdl;
mod messages;
mod monster;
mod persona;
mod play;
mod serve;
mod sheet;
mod user;
mod who;
mod world;

use std::process::ExitCode;

use clap::{Parser, Subcommand};
use server::local::ServerCommand;

const EXAMPLES: &str = "\
Examples:
  greathall                            open the starter world, and print where to connect
  greathall --from castle.dmp          open a world of the original Monster
  greathall play                       play in this terminal
  greathall world export my-world      write the world as files for git and any editor
  greathall games                      play the four games, with no server
  greathall cim route 1 742 GAME       find a way through a TradeWars map";

/// A shared text world that its players build from inside.
#[derive(Parser)]
#[command(name = "greathall", version, args_conflicts_with_subcommands = true, after_help = EXAMPLES)]
pub struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten, next_help_heading = "Options for serving, which is the default command")]
    serve: serve::Arguments,
}

#[derive(Subcommand)]
enum Command {
    /// Open the world to browsers, MUD clients and SSH
    Serve(serve::Arguments),
    /// Play in this terminal, on a pipe or as a bot
    Play(play::Arguments),
    /// Add accounts, set their passwords and list them
    User(user::Arguments),
    /// List who is playing
    Who(who::Arguments),
    /// Have a running server hand over to the program that is now on disk, without dropping players
    Upgrade(control::Arguments),
    /// Have a running server read its settings, certificates and doors again, as SIGHUP does
    Reload(control::Arguments),
    /// Stop a running server cleanly
    Stop(control::Arguments),
    /// Print every setting with its default, as a file for --config
    Config(config::Arguments),
    /// Build, export, check, repair, draw, test and back up worlds
    World(world::Arguments),
    /// The original's command line, with qualifiers such as /BUILD and /WHO
    Monster(monster::Arguments),
    /// Write one area as files, and push it back into this world or another
    Area(area::Arguments),
    /// Check Lua scripts, and write definitions for an editor
    Lua(lua::Arguments),
    /// Print a language's messages and words, to translate or to reword in an area
    Messages(messages::Arguments),
    /// Run, check and format MDL scripts
    Mdl(mdl::Arguments),
    /// Play, check, solve and map picture adventures
    Adventure(adventure::Arguments),
    /// Play Bible Genesis, Recall, Brainiac and Super Brainiac
    Games(games::Arguments),
    /// Talk to a personality that you can teach
    Persona(persona::Arguments),
    /// Merge and query TradeWars 2002 maps
    Cim(cim::Arguments),
    /// Print a script that teaches a shell to complete these commands
    Completions(manual::Completions),
    /// Print the man page
    Man(manual::Man),
}

impl Arguments {
    pub fn run(self) -> anyhow::Result<ExitCode> {
        match self.command {
            Some(Command::Serve(arguments)) => arguments.run(),
            Some(Command::Play(arguments)) => arguments.run(),
            Some(Command::User(arguments)) => arguments.run(),
            Some(Command::Who(arguments)) => arguments.run(),
            Some(Command::Upgrade(arguments)) => arguments.run(ServerCommand::Upgrade),
            Some(Command::Reload(arguments)) => arguments.run(ServerCommand::Reload),
            Some(Command::Stop(arguments)) => arguments.run(ServerCommand::Stop),
            Some(Command::Config(arguments)) => arguments.run(),
            Some(Command::World(arguments)) => arguments.run(),
            Some(Command::Area(arguments)) => arguments.run(),
            Some(Command::Lua(arguments)) => arguments.run(),
            Some(Command::Messages(arguments)) => arguments.run(),
            Some(Command::Mdl(arguments)) => arguments.run(),
            Some(Command::Adventure(arguments)) => arguments.run(),
            Some(Command::Games(arguments)) => arguments.run(),
            Some(Command::Persona(arguments)) => arguments.run(),
            Some(Command::Cim(arguments)) => arguments.run(),
            Some(Command::Monster(arguments)) => arguments.run(),
            Some(Command::Completions(arguments)) => arguments.run(),
            Some(Command::Man(arguments)) => arguments.run(),
            None => self.serve.run(),
        }
    }
}
