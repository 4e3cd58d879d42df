//! `greathall world fix`: the original's repairs, as a routine, at a prompt or from a batch file.

use std::io;
use std::path::{Path, PathBuf};

use anyhow::bail;
use clap::Args;
use engine::repair::{self, REPAIRS, ROUTINE, Repair};
use store::Store;
use text::{CodePage, Table, count, files};
use world::{Rules, World};

use super::say;
use crate::terminal::{ask, print};

const LARGEST_BATCH: u64 = 1 << 20;

#[derive(Args)]
pub struct Fix {
    /// Take the commands from this file, and answer every question with yes
    #[arg(long, value_name = "FILE", conflicts_with = "interactive")]
    batch: Option<PathBuf>,
    /// Read commands from standard input. Without this or --batch, the routine checks are run
    #[arg(long, short)]
    interactive: bool,
    /// Report what would change, and change nothing
    #[arg(long)]
    dry_run: bool,
}

struct Repairer<'a> {
    world: World,
    rules: &'a Rules,
}

impl Fix {
    /// The world is written once, at the end, so a repair that is interrupted changes nothing.
    pub fn run(self, path: &Path, rules: &Rules) -> anyhow::Result<()> {
        let batch = self.batch.as_deref().map(read_batch).transpose()?;
        let mut store = if self.dry_run { None } else { Some(Store::open(path)?) };
        let world = store.as_ref().map_or_else(|| store::snapshot(path), Store::load)?;
        let mut repairer = Repairer { world, rules };
        match batch {
            Some(batch) => repairer.run_batch(&batch)?,
            None if self.interactive => repairer.run_at_prompt()?,
            None => repairer.run_routine()?,
        }

        let changes = repairer.world.net_changes(0);
        let altered = count(changes.len(), "record");
        match &mut store {
            _ if changes.is_empty() => say("Nothing needed changing.")?,
            None => say(format!("This was a dry run: {altered} would have changed."))?,
            Some(store) => {
                let backup = store::backup_beside(path)?;
                store.commit(&changes)?;
                say(format!("Changed {altered}. The world as it was is saved as {}.", backup.display()))?;
            }
        }
        Ok(())
    }
}

fn read_batch(path: &Path) -> anyhow::Result<String> {
    let path = files::find_ignoring_case(path).unwrap_or_else(|| path.into());
    let batch = files::read_text(&path, LARGEST_BATCH, CodePage::Latin1)?;
    if text::lines(&batch).all(|line| command_in(line).is_empty()) {
        bail!("{} has no commands", path.display());
    }
    Ok(batch)
}

fn command_in(line: &str) -> &str {
    line.split('!').next().unwrap_or_default().trim()
}

impl Repairer<'_> {
    fn apply(&mut self, repair: &Repair) -> io::Result<()> {
        (repair.run)(&mut self.world, self.rules).iter().try_for_each(say)
    }

    fn run_routine(&mut self) -> io::Result<()> {
        ROUTINE.into_iter().filter_map(repair::find).try_for_each(|repair| self.apply(repair))
    }

    fn run_batch(&mut self, batch: &str) -> io::Result<()> {
        for (number, line) in (1..).zip(text::lines(batch)).filter(|(_, line)| !line.trim().is_empty()) {
            say(format!("> {}", line.trim_end()))?;
            match command_in(line) {
                command if command.starts_with(['q', 'Q']) => break,
                command if command.starts_with(['e', 'E']) => {}
                command => self.run_command(command, &format!("Line {number}: "), |_| Ok(true))?,
            }
        }
        Ok(())
    }

    fn run_at_prompt(&mut self) -> io::Result<()> {
        say("Type * for the routine checks, H for every command, and Q to save and leave.")?;
        let confirm = |repair: &Repair| {
            let answer = ask(&format!("Really {} (y/n)? ", repair.help))?.unwrap_or_default();
            Ok(["y", "yes"].contains(&answer.trim().to_lowercase().as_str()))
        };
        while let Some(line) = ask("fix> ")?.filter(|line| !line.trim().starts_with(['e', 'E', 'q', 'Q'])) {
            self.run_command(command_in(&line), "", confirm)?;
        }
        Ok(())
    }

    fn run_command(
        &mut self,
        command: &str,
        place: &str,
        confirm: impl Fn(&Repair) -> io::Result<bool>,
    ) -> io::Result<()> {
        match repair::find(command) {
            Some(repair) if repair.wipes && !confirm(repair)? => say("Left as it is."),
            Some(repair) => self.apply(repair),
            None if command.is_empty() => Ok(()),
            None if command == "*" => self.run_routine(),
            None if command.starts_with(['h', 'H', '?']) => {
                let mut table = Table::plain(&[["*", &format!("the routine checks: {}", ROUTINE.join(" "))]]);
                REPAIRS.iter().for_each(|repair| table.row([repair.word, repair.help]));
                table.row(["Q", "save and leave (or E)"]);
                print(table)
            }
            None => say(format!("{place}\"{}\" is no command, and is skipped. H lists them.", text::cut(command, 40))),
        }
    }
}
