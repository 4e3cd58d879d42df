//! `greathall persona`: talk to a personality, and move its knowledge in and out as BOOK files.

mod kept;
mod talk;

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Args, Subcommand};
use persona::Conversation;

use crate::terminal::{print, read_line};
use kept::{PersonaFile, Reading};

#[derive(Args)]
pub struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Talk to a personality, and teach it what it cannot answer
    Talk {
        /// A name, or the path of a .book file
        #[arg(default_value = persona::SHIPPED_NAME)]
        personality: String,
        /// Answer each line with a JSON object, and learn nothing
        #[arg(long)]
        json: bool,
        /// Answer each line with one line, empty for no answer, and learn nothing
        #[arg(long, conflicts_with = "json")]
        batch: bool,
        /// Never ask or learn
        #[arg(long)]
        read_only: bool,
        /// The least score, from 0 to 1, that gets an answer
        #[arg(long, default_value_t = persona::THRESHOLD, value_parser = share)]
        threshold: f64,
        #[command(flatten)]
        reading: Reading,
    },
    /// Add the pairs in a BOOK to a personality, which is made if it is new
    Read {
        /// A name, or the path of a .book file
        personality: String,
        book: PathBuf,
        #[command(flatten)]
        reading: Reading,
    },
    /// Write all that a personality knows as a BOOK
    Write {
        /// A name, or the path of a .book file
        personality: String,
        book: PathBuf,
    },
    /// Name the personalities in your data folder
    List,
}

fn share(typed: &str) -> Result<f64, &'static str> {
    typed.parse().ok().filter(|share| (0.0..=1.0).contains(share)).ok_or("expected a number from 0 to 1")
}

impl Arguments {
    pub fn run(self) -> anyhow::Result<ExitCode> {
        match self.command {
            Command::Talk { personality, json, batch, read_only, threshold, reading } => {
                let kept = PersonaFile::open(&personality, reading)?;
                if json || batch {
                    answer_lines(&kept.existing()?, threshold, json)?;
                } else {
                    let may_be_new = !read_only && !kept::is_path(&personality);
                    talk::talk(if may_be_new { kept } else { kept.existing()? }, threshold, read_only)?;
                }
            }
            Command::Read { personality, book, reading } => {
                print(PersonaFile::open(&personality, Reading::default())?.import_book(&book, reading)?)?;
            }
            Command::Write { personality, book } => {
                let summary = PersonaFile::open(&personality, Reading::default())?.existing()?.export_book(&book)?;
                // The BOOK itself may be going to standard output.
                if book.is_file() {
                    print(summary)?;
                }
            }
            Command::List => kept::names()?.into_iter().try_for_each(print)?,
        }
        Ok(ExitCode::SUCCESS)
    }
}

fn answer_lines(kept: &PersonaFile, threshold: f64, json: bool) -> io::Result<()> {
    let mut conversation = Conversation::default();
    while let Some(said) = read_line()? {
        let nearest = kept.personality.best_match(&said, 0.0);
        let score = nearest.as_ref().map_or(0.0, |nearest| nearest.score);
        let found = nearest.filter(|_| score >= threshold);
        let reply = found.as_ref().map(|found| conversation.reply(found));
        if json {
            let matched = found.map(|found| found.sentence);
            let [reply, matched] = [reply, matched].map(serde_json::Value::from);
            writeln!(io::stdout(), r#"{{"reply":{reply},"matched":{matched},"score":{score}}}"#)?;
        } else {
            writeln!(io::stdout(), "{}", reply.unwrap_or_default())?;
        }
    }
    Ok(())
}
