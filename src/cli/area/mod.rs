//! `greathall area`: one area as files, for a world on this machine or on a server.

mod location;
mod push;
mod remote;

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{bail, ensure};
use archive::folder::area::{AreaExport, AreaSource};
use clap::{Args, Subcommand};
use engine::StagedArea;
use server::{Settings, Verdict};
use text::{count, files};

use super::config::SettingsArguments;
use super::world::inspect::{report_walk, report_walks};
use super::world::{say, warn};
use crate::terminal::print;
use location::WorldLocation;
use remote::Remote;

#[derive(Args)]
#[command(mut_arg("config", |config| config.global(true)))]
pub struct Arguments {
    /// The world file
    #[arg(long, global = true, value_name = "FILE", default_value = "greathall.db")]
    world: PathBuf,
    /// The builder on whose behalf to act. A push is otherwise by the owner that --as names, or by the administrator
    #[arg(long, global = true, value_name = "NAME")]
    user: Option<String>,
    /// Work on the world whose page is at this address, as the owner of the token
    #[arg(long, global = true, value_name = "URL", conflicts_with_all = ["world", "user"])]
    server: Option<String>,
    /// From @token in the game. Other users of this machine can see a flag, so prefer the variable GREATHALL_TOKEN
    #[arg(long, global = true, requires = "server")]
    token: Option<String>,
    #[command(flatten)]
    settings: SettingsArguments,
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// List the areas, or with --user or --server those that one builder owns or shares
    List,
    /// Write an area as a folder of text files, or as a .zip of one
    Export {
        /// Such as ann/castle
        area: String,
        /// The folder, which is made if it is missing, or a name that ends in .zip
        #[arg(value_name = "DIR")]
        folder: PathBuf,
        /// Rename edited files that are in the way to end in .bak, or replace the .zip
        #[arg(long)]
        force: bool,
    },
    /// Make an area match a folder or a .zip, as one change that @undo takes back
    Push(push::Push),
    /// Play the folder's walks.jsonl in a throw-away copy
    Test {
        /// The folder or .zip; with --server, the area whose walks the server is to play
        #[arg(value_name = "DIR")]
        folder: PathBuf,
    },
}

impl Arguments {
    pub fn run(self) -> anyhow::Result<ExitCode> {
        let settings = self.settings.load()?;
        let location = match self.server {
            Some(url) => WorldLocation::Server(Remote::new(&url, self.token)?),
            None => WorldLocation::File { world: self.world, user: self.user.as_deref().map(str::to_lowercase) },
        };
        match (self.command, &location) {
            (Command::List, _) => print(location.list()?)?,
            (Command::Export { area, folder, force }, _) => write(location.export(&area)?, &folder, force)?,
            (Command::Push(push), _) => push.run(&location, &settings)?,
            (Command::Test { folder }, WorldLocation::Server(remote)) => {
                return report(remote.test(&folder.to_string_lossy())?);
            }
            (Command::Test { folder }, WorldLocation::File { .. }) => return report(test(&folder, &settings)?),
        }
        Ok(ExitCode::SUCCESS)
    }
}

fn write(export: AreaExport, path: &Path, force: bool) -> anyhow::Result<()> {
    export.left_out.iter().try_for_each(warn)?;
    let done = format!("{} now holds {}.", path.display(), export.area);
    if archive::zip::is_named_so(&path.to_string_lossy()) && !path.is_dir() {
        ensure!(force || !path.exists(), "{} exists already; --force replaces it", path.display());
        files::write_atomically(path, &export.zip())?;
        return Ok(say(done)?);
    }
    let report = export.write_to(path, force)?;
    for path in &report.set_aside {
        say(format!("A file that was in the way is kept as {}.", path.display()))?;
    }
    Ok(say(format!("{done} {}: {} written, {} removed.", count(report.files, "file"), report.written, report.removed))?)
}

fn test(path: &Path, settings: &Settings) -> anyhow::Result<Vec<Verdict>> {
    let folder = AreaSource::read(path)?.parse(&settings.rules.limits())?;
    folder.warnings.iter().try_for_each(|warning| warn(warning.to_string()))?;
    let staged =
        StagedArea::of(&folder.bundle.world, world::AreaId::SYSTEM, &settings.rules).map_err(anyhow::Error::msg)?;
    let walks = folder.bundle.area().walks.iter();
    Ok(walks.map(|walk| Verdict { id: walk.id.clone(), failure: staged.rehearsal().walk(walk, "").err() }).collect())
}

fn report(verdicts: Vec<Verdict>) -> anyhow::Result<ExitCode> {
    if verdicts.is_empty() {
        bail!("the area has no walks; record a test in the browser, or write a walks.jsonl beside area.toml");
    }
    verdicts.iter().try_for_each(|verdict| report_walk(&verdict.id, verdict.failure.as_deref()))?;
    Ok(report_walks(verdicts.len(), verdicts.iter().filter(|verdict| verdict.failure.is_some()).count())?)
}
