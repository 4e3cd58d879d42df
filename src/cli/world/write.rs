//! The commands that write the world out. They take no lock, so they work while it is served.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::bail;
use archive::dump::Version;
use clap::Args;
use server::local::{HostCommand, WorldClient};
use text::{count, files};
use world::World;

use super::{build, contents, say, warn};

#[derive(Args)]
pub struct Source {
    /// Read this dump or world folder, and use no world file
    #[arg(long, value_name = "SRC")]
    pub from: Option<PathBuf>,
}

impl Source {
    pub fn read(&self, path: &Path) -> anyhow::Result<World> {
        self.from.as_deref().map_or_else(|| Ok(store::snapshot(path)?), build::import)
    }
}

#[derive(Args)]
pub struct Export {
    /// The folder, which is made if it is missing
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// Rename edited files that are in the way to end in .bak
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    source: Source,
}

impl Export {
    pub fn run(self, path: &Path) -> anyhow::Result<()> {
        let world = self.source.read(path)?;
        let report = archive::folder::export(&world, &self.folder, self.force)?;
        for path in &report.set_aside {
            say(format!("A file that was in the way is kept as {}.", path.display()))?;
        }
        for path in &report.strangers {
            warn(format!("{} is no part of this export, but a build will read it", path.display()))?;
        }
        if world.count::<world::Version>() > 0 {
            say(
                "A folder marks what is published, but holds no versions, plays or results. `world build` keeps those of the world that it replaces, and `world backup` copies them.",
            )?;
        }
        say(format!("{} now holds {}.", self.folder.display(), contents(&world)))?;
        Ok(say(format!("{}: {} written, {} removed.", count(report.files, "file"), report.written, report.removed))?)
    }
}

#[derive(Args)]
pub struct Dump {
    /// The dump to write, or - for standard output
    #[arg(value_name = "OUT.dmp")]
    out: PathBuf,
    /// Write it even though the format cannot hold everything
    #[arg(long)]
    lossy: bool,
    /// 1.00 to 1.04. Monster 1.04 reads up to 1.02, and Monster 1.05 up to 1.03
    #[arg(long, value_name = "VERSION")]
    dump_version: Option<Version>,
    #[command(flatten)]
    source: Source,
}

impl Dump {
    pub fn run(self, path: &Path) -> anyhow::Result<()> {
        if store::is_part_of_world(path, &self.out) || store::is_world(&self.out) {
            bail!("{} is a world file; give the dump a name of its own", self.out.display());
        }
        let dump = archive::dump::write(&self.source.read(path)?, self.dump_version);
        dump.losses.iter().try_for_each(warn)?;
        if !dump.losses.is_empty() && !self.lossy {
            bail!("nothing was written, since a dump cannot hold what is listed above; --lossy writes it as described");
        }
        if self.out == Path::new("-") {
            return Ok(io::stdout().write_all(&dump.bytes)?);
        }
        files::write_atomically(&self.out, &dump.bytes)?;
        let nouns = ["text block", "one-line text", "room", "object", "program"];
        let counts: Vec<String> =
            dump.counts.into_iter().zip(nouns).map(|(number, noun)| count(number, noun)).collect();
        Ok(say(format!(
            "{} now holds a version {} dump: {}.",
            self.out.display(),
            dump.version,
            text::joined(&counts, "and")
        ))?)
    }
}

#[derive(Args)]
pub struct Backup {
    /// The copy to make
    out: PathBuf,
    /// Replace an earlier backup of that name
    #[arg(long)]
    force: bool,
}

impl Backup {
    pub fn run(self, path: &Path) -> anyhow::Result<()> {
        if let Some(server) = WorldClient::served(path).ok().flatten() {
            // A server that cannot save is all the more reason for a backup.
            _ = server.run(HostCommand::Flush);
        }
        match store::backup(path, &self.out, self.force) {
            Err(error) if matches!(error.cause, store::Cause::Exists) => {
                bail!("{error}; --force replaces an earlier backup")
            }
            outcome => outcome?,
        }
        Ok(say(format!("{} now holds a checked copy of {}.", self.out.display(), path.display()))?)
    }
}
