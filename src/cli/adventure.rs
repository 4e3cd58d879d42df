//! `greathall adventure`: play a picture adventure, and an author's tools.

use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use adventure::{Game, VerbMessages};
use anyhow::{Context as _, anyhow};
use clap::{Args, Subcommand, ValueEnum};

use crate::terminal::{self, print, warn};

/// `check` shows all warnings; `play` only so many.
const WARNINGS_BEFORE_PLAY: usize = 5;

#[derive(Args)]
pub struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Play an adventure
    Play {
        #[command(flatten)]
        source: Source,
        /// When each of a verb's three messages is shown; the original's manual does not say
        #[arg(long, default_value = "outcome")]
        verb_messages: EffectReading,
        /// Show text only
        #[arg(long)]
        no_pictures: bool,
        #[command(flatten)]
        options: terminal::Options,
    },
    /// List an adventure's faults, and fail if it cannot be won
    Check(Source),
    /// Print a walkthrough for the highest score, one command a line
    Solve(Source),
    /// Draw the rooms as SVG
    Map {
        #[command(flatten)]
        source: Source,
        /// Write to this file instead of standard output
        #[arg(long, short, value_name = "FILE")]
        out: Option<PathBuf>,
    },
}

#[derive(Args)]
struct Source {
    /// The game's folder or .ini file [default: Skerry Light, which is built in]
    game: Option<PathBuf>,
    /// Start in this room
    #[arg(long, value_name = "N")]
    start: Option<i64>,
}

#[derive(Clone, Copy, ValueEnum)]
enum EffectReading {
    /// Success; wrong room or no direct object; no indirect object
    Outcome,
    /// First use; second use; every later use
    Sequence,
    /// Any one of them
    Random,
    /// All three in order
    All,
}

impl Source {
    fn load(&self) -> anyhow::Result<Game> {
        let path = self.game.as_ref().filter(|path| path.exists() || path.as_os_str() != adventure::SHIPPED_NAME);
        let mut game = path.map_or_else(|| Ok(Game::load_shipped()), |path| Game::load(path))?;
        if let Some(number) = self.start {
            game.start =
                game.room_numbered(number).with_context(|| format!("there is no room {number} to start in"))?;
        }
        Ok(game)
    }
}

impl Arguments {
    pub fn run(self) -> anyhow::Result<ExitCode> {
        match self.command {
            Command::Play { source, verb_messages, no_pictures, options } => {
                let verb_messages = match verb_messages {
                    EffectReading::Outcome => VerbMessages::Outcome,
                    EffectReading::Sequence => VerbMessages::Sequence,
                    EffectReading::Random => VerbMessages::Random,
                    EffectReading::All => VerbMessages::All,
                };
                let no_autosave = !io::stdin().is_terminal() || source.start.is_some();
                play(&source, adventure::Options { verb_messages, no_pictures, no_autosave }, &options)?;
            }
            Command::Check(source) => return check(&source.load()?),
            Command::Solve(source) => solve(&source.load()?)?,
            Command::Map { source, out } => {
                let svg = adventure::map(&source.load()?);
                match out {
                    Some(path) => text::files::write_atomically(&path, svg.as_bytes())?,
                    None => io::stdout().write_all(svg.as_bytes())?,
                }
            }
        }
        Ok(ExitCode::SUCCESS)
    }
}

fn play(source: &Source, story: adventure::Options, options: &terminal::Options) -> anyhow::Result<()> {
    let game = source.load()?;
    game.warnings.iter().take(WARNINGS_BEFORE_PLAY).for_each(warn);
    if game.warnings.len() > WARNINGS_BEFORE_PLAY {
        warn(format!("`greathall adventure check` shows all {} warnings.", game.warnings.len()));
    }
    options.play(|mut context| {
        context.ranked &= source.start.is_none();
        Ok(adventure::open(game.into(), context, story))
    })
}

fn check(game: &Game) -> anyhow::Result<ExitCode> {
    let report = adventure::check(game);
    let (rooms, items) = (text::count(game.rooms.len(), "room"), text::count(game.items.len(), "item"));
    print(format!("{}: {rooms}, {items}, maximum score {}.", game.title, report.maximum_score))?;
    report.warnings.iter().try_for_each(|warning| print(format!("warning: {warning}")))?;
    match &report.best_win {
        Ok(score) => print(format!("It can be won, with a score of {score} at best."))?,
        Err(obstacles) => {
            print("It cannot be won.")?;
            obstacles.iter().try_for_each(|obstacle| print(obstacle.as_str()))?;
        }
    }
    Ok(if report.best_win.is_ok() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

fn solve(game: &Game) -> anyhow::Result<()> {
    let best = adventure::solve(game)
        .map_err(|obstacles| anyhow!("{} cannot be won.\n{}", game.title, obstacles.join("\n")))?;
    let mut out = BufWriter::new(io::stdout());
    best.commands.iter().try_for_each(|command| writeln!(out, "{command}"))?;
    out.flush()?;
    let outcome = if best.wins { "This wins with" } else { "The game is an endless tour; this reaches" };
    warn(format!("{outcome} {} of {} points.", best.score, game.maximum_score()));
    if game.rooms.iter().any(|room| room.points < 0) {
        warn("Some rooms take points away, so a higher score may be possible.");
    }
    Ok(())
}
