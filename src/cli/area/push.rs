//! `greathall area push`.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::ensure;
use archive::folder::area::{AreaSource, write_base};
use clap::Args;
use engine::{PushTerms, Pushed};
use server::Settings;
use server::local::{AreaPush, WorldClient};

use super::location::WorldLocation;
use super::remote::PushOptions;
use crate::cli::world::{say, warn};

const WATCH_INTERVAL: Duration = Duration::from_millis(500);

#[derive(Args)]
pub struct Push {
    /// The folder, or a .zip of it
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// The area to push to, such as ann/keep. It is made if it is missing
    #[arg(long = "as", value_name = "AREA")]
    area: Option<String>,
    /// Only show what would be added, changed and removed
    #[arg(long)]
    dry_run: bool,
    /// Overwrite what has been changed in the game since the folder last matched it
    #[arg(long)]
    force: bool,
    /// Push again whenever a file changes, until Ctrl-C
    #[arg(long)]
    watch: bool,
}

impl Push {
    pub fn run(&self, location: &WorldLocation, settings: &Settings) -> anyhow::Result<()> {
        if !self.watch {
            let sources = AreaSource::read_all(&self.folder)?;
            ensure!(sources.len() == 1 || self.area.is_none(), "--as names one area, and this .zip has several");
            return sources.iter().try_for_each(|source| self.push(source, location, settings));
        }
        let mut last = None;
        loop {
            let source = AreaSource::read(&self.folder);
            let seen = Some(
                source.as_ref().map(|source| (source.files.clone(), source.media.clone())).map_err(ToString::to_string),
            );
            if seen != last {
                let pushed = source.map_err(Into::into).and_then(|source| self.push(&source, location, settings));
                pushed.or_else(|error| format!("{error:#}").lines().try_for_each(warn))?;
            }
            last = seen;
            std::thread::sleep(WATCH_INTERVAL);
        }
    }

    fn push(&self, source: &AreaSource, location: &WorldLocation, settings: &Settings) -> anyhow::Result<()> {
        // A server holds scripts to its own limits. Reading the folder here as well names its faults by their paths here.
        let limits = if let WorldLocation::File { .. } = location {
            settings.rules.limits()
        } else {
            mdl::Limits::unbounded_size()
        };
        let folder = source.parse(&limits)?;
        folder.warnings.iter().try_for_each(|warning| warn(warning.to_string()))?;
        let mut source = source.clone();
        source.media = folder.clean_media();
        let (area, pushed) = match location {
            WorldLocation::Server(remote) => {
                let options = PushOptions {
                    area: self.area.as_deref(),
                    dry_run: self.dry_run,
                    force: self.force,
                    keeps_base: self.folder.is_dir(),
                };
                remote.push(&source, options).map(|uploaded| (uploaded.area, uploaded.pushed))?
            }
            WorldLocation::File { world, user } => {
                let owner =
                    self.area.as_ref().and_then(|area| area.split_once('/')).map(|(owner, _)| owner.to_lowercase());
                let user = user.clone().or(owner).unwrap_or_else(|| settings.rules.administrator.clone());
                let area = source.destination(&user, self.area.as_deref());
                let terms = PushTerms {
                    base: source.base(&area),
                    area: area.clone(),
                    lineage: (!self.folder.is_dir()).then(|| source.lineage()),
                    is_dry_run: self.dry_run,
                    is_forced: self.force,
                };
                let push = AreaPush { user, files: source.files, media: source.media, terms };
                (area, WorldClient::open(world, settings.clone())?.push(push)?)
            }
        };
        self.report(&area, &pushed)?;
        if !self.dry_run && self.folder.is_dir() {
            write_base(&self.folder, &area, pushed.fingerprints)?;
        }
        Ok(())
    }

    fn report(&self, area: &str, pushed: &Pushed) -> std::io::Result<()> {
        let lists = [("add", &pushed.added), ("change", &pushed.changed), ("remove", &pushed.removed)];
        for (verb, things) in lists {
            things.iter().try_for_each(|thing| say(format!("{verb:<7}{thing}")))?;
        }
        pushed.notes.iter().try_for_each(warn)?;
        let is_whole = pushed.notes.is_empty();
        say(match lists.iter().all(|(_, things)| things.is_empty()) {
            true if !is_whole => format!("Nothing changed, and {area} differs from the folder as noted."),
            true => format!("{area} matches the folder already, so nothing changed."),
            false if self.dry_run => "This was a dry run, so nothing changed.".into(),
            false if !is_whole => {
                format!("{area} has changed, but differs from the folder as noted. In the game, @undo takes this back.")
            }
            false => format!("{area} now matches the folder. In the game, @undo takes this back."),
        })
    }
}
