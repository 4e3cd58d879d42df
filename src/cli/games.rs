//! `greathall games`: the game library, with no server.

use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::Arc;

use anyhow::{Context as _, anyhow};
use arcade::{Checked, Pack, PackError};
use clap::{Args, Subcommand};
use door::{Context, Mode};
use text::{Line, Style};

use super::sheet::{SheetArguments, advice};
use crate::home::Home;
use crate::terminal::{self, print, warn};

const ROLES: &str = "question, right, wrong, choice, key (the letter or number of the right choice) or skip";

#[derive(Args)]
#[command(args_conflicts_with_subcommands = true)]
pub struct Arguments {
    /// The game to open instead of the menu
    #[arg(value_parser = clap::builder::PossibleValuesParser::new(&arcade::NAMES[1..]), ignore_case = true)]
    game: Option<String>,
    /// Play the quiz with the questions in this NAME.Q&A, NAME.qa, NAME.csv or NAME.xlsx file
    #[arg(long, value_name = "FILE")]
    pack: Option<PathBuf>,
    #[command(flatten)]
    sheet: SheetArguments,
    #[command(flatten)]
    options: terminal::Options,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Check question packs: their form, and each answer against its passage
    #[command(after_help = format!("For --columns, a column is {ROLES}."))]
    Check {
        /// NAME.Q&A, NAME.qa, NAME.csv or NAME.xlsx files [default: the Genesis pack]
        packs: Vec<PathBuf>,
        /// Also print each question with its right and wrong answers
        #[arg(long)]
        show: bool,
        #[command(flatten)]
        sheet: SheetArguments,
    },
    /// Show the high scores
    Scores,
}

impl Arguments {
    pub fn run(self) -> anyhow::Result<ExitCode> {
        match self.command {
            Some(Command::Check { packs, show, sheet }) => return check(&packs, &sheet, show),
            Some(Command::Scores) => scores()?,
            None => self.options.play(|context| self.open(context))?,
        }
        Ok(ExitCode::SUCCESS)
    }

    fn open(&self, context: Context) -> anyhow::Result<Box<dyn door::Door>> {
        let name = self.game.as_deref().unwrap_or("games");
        let packs = match &self.pack {
            Some(path) => return Ok(arcade::open_quiz(Arc::new(load(path, &self.sheet)?.pack), context)),
            None => {
                let (packs, errors) = Pack::load_folder(&Home::find()?.path("packs"));
                errors.iter().for_each(warn);
                packs
            }
        };
        arcade::open(name, context, &packs).with_context(|| format!("there is no game called {name}"))
    }
}

fn load(path: &Path, sheet: &SheetArguments) -> anyhow::Result<Checked> {
    let reading = Pack::read(path, &sheet.choices());
    reading.checked.map_err(|error| {
        let question = if let PackError::Unclear { problem, .. } = &error { problem.question.as_ref() } else { None };
        anyhow!("{error}{}", advice(question, reading.layout.as_ref(), ROLES))
    })
}

fn check(paths: &[PathBuf], sheet: &SheetArguments, show: bool) -> anyhow::Result<ExitCode> {
    let shipped = paths.is_empty().then(|| Ok(Pack::check_genesis()));
    let mut code = ExitCode::SUCCESS;
    for result in shipped.into_iter().chain(paths.iter().map(|path| load(path, sheet))) {
        match result {
            Ok(Checked { pack, warnings }) => {
                warnings.iter().for_each(warn);
                for question in pack.questions.iter().filter(|_| show) {
                    print(format!("Q: {}", question.text))?;
                    print(format!("+ {}", question.right))?;
                    question.wrong.iter().try_for_each(|wrong| print(format!("- {wrong}")))?;
                }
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
