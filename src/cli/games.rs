//! `greathall games`: the game library, with no server.

use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::Arc;

use anyhow::Context as _;
use arcade::{Checked, Pack};
use clap::{Args, Subcommand};
use door::{Context, Mode};
use text::{Line, Style};

use crate::home::Home;
use crate::terminal::{self, print, warn};

#[derive(Args)]
#[command(args_conflicts_with_subcommands = true)]
pub struct Arguments {
    /// The game to open instead of the menu
    #[arg(value_parser = clap::builder::PossibleValuesParser::new(&arcade::NAMES[1..]), ignore_case = true)]
    game: Option<String>,
    /// Play the quiz with the questions in this NAME.Q&A, NAME.qa or NAME.csv file
    #[arg(long, value_name = "FILE")]
    pack: Option<PathBuf>,
    #[command(flatten)]
    options: terminal::Options,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Check question packs: their form, and each answer against its passage
    Check {
        /// NAME.Q&A, NAME.qa or NAME.csv files [default: the Genesis pack]
        packs: Vec<PathBuf>,
    },
    /// Show the high scores
    Scores,
}

impl Arguments {
    pub fn run(self) -> anyhow::Result<ExitCode> {
        match self.command {
            Some(Command::Check { packs }) => return check(&packs),
            Some(Command::Scores) => scores()?,
            None => self.options.play(|context| self.open(context))?,
        }
        Ok(ExitCode::SUCCESS)
    }

    fn open(&self, context: Context) -> anyhow::Result<Box<dyn door::Door>> {
        let name = self.game.as_deref().unwrap_or("games");
        let packs = match &self.pack {
            Some(path) => return Ok(arcade::open_quiz(Arc::new(Pack::load(path)?.pack), context)),
            None => {
                let (packs, errors) = Pack::load_folder(&Home::find()?.path("packs"));
                errors.iter().for_each(warn);
                packs
            }
        };
        arcade::open(name, context, &packs).with_context(|| format!("there is no game called {name}"))
    }
}

fn check(paths: &[PathBuf]) -> anyhow::Result<ExitCode> {
    let shipped = paths.is_empty().then(|| Ok(Pack::check_genesis()));
    let mut code = ExitCode::SUCCESS;
    for result in shipped.into_iter().chain(paths.iter().map(|path| Pack::load(path))) {
        match result {
            Ok(Checked { pack, warnings }) => {
                warnings.iter().for_each(warn);
                let (questions, warnings) =
                    (text::count(pack.questions.len(), "question"), text::count(warnings.len(), "warning"));
                print(format!("{}: {questions}, no errors, {warnings}", pack.title))?;
            }
            Err(error) => {
                warn(error);
                code = ExitCode::FAILURE;
            }
        }
    }
    Ok(code)
}

fn scores() -> anyhow::Result<()> {
    let mut context = Context::new("", 0, Mode::Line);
    Home::find()?.load(&mut context)?;
    if context.scores.is_empty() {
        print("No scores yet.")?;
    }
    for table in context.scores.values() {
        print(Line::styled(Style::Title, &table.title))?;
        print(table.to_table())?;
        print("")?;
    }
    Ok(())
}
