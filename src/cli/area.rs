//! `greathall area`: one area as files, whether or not the world is being served.

use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Context as _, bail};
use archive::folder::area::{DEFAULT_AREA, export_area, read_area, read_base, write_base};
use archive::folder::{Files, texts_in};
use clap::{Args, Subcommand};
use engine::{PushTerms, Pushed};
use server::Settings;
use server::local::{AreaPush, WorldClient};
use text::{Table, count};
use world::{Area, Kind, Thing, World, key_of};

use super::config::SettingsArguments;
use super::world::inspect::Test;
use super::world::{say, warn};
use crate::terminal::print;

const WATCH_INTERVAL: Duration = Duration::from_millis(500);

#[derive(Args)]
#[command(mut_arg("config", |config| config.global(true)))]
pub struct Arguments {
    /// The world file
    #[arg(long, global = true, value_name = "FILE", default_value = "greathall.db")]
    world: PathBuf,
    /// The builder on whose behalf to act. A push is otherwise by the owner that --as names, or by the administrator
    #[arg(long, global = true, value_name = "NAME")]
    user: Option<String>,
    #[command(flatten)]
    settings: SettingsArguments,
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// List the areas, or with --user those that one builder owns or shares
    List,
    /// Write an area as a folder of text files
    Export {
        /// Such as ann/castle
        area: String,
        /// The folder, which is made if it is missing
        #[arg(value_name = "DIR")]
        folder: PathBuf,
        /// Rename edited files that are in the way to end in .bak
        #[arg(long)]
        force: bool,
    },
    /// Make an area match a folder, as one change that @undo takes back
    Push(Push),
    /// Play the folder's walks.jsonl in a throw-away copy
    Test {
        #[arg(value_name = "DIR")]
        folder: PathBuf,
    },
}

#[derive(Args)]
struct Push {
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

impl Arguments {
    pub fn run(self) -> anyhow::Result<ExitCode> {
        let (settings, user) = (self.settings.load()?, self.user.as_deref().map(str::to_lowercase));
        match self.command {
            Command::List => print(list(&store::snapshot(&self.world)?, user.as_deref()))?,
            Command::Export { area, folder, force } => {
                export(&store::snapshot(&self.world)?, &area, user.as_deref(), &folder, force)?
            }
            Command::Push(push) => push.run(&self.world, user, &settings)?,
            Command::Test { folder } => return Test::of_folder(folder).run(&self.world, &settings.rules),
        }
        Ok(ExitCode::SUCCESS)
    }
}

fn list(world: &World, user: Option<&str>) -> Table {
    let mut table = Table::new(&["Area", "Rooms", "Things", "Shared with"]);
    for (id, area) in world.all::<Area>().filter(|(_, area)| user.is_none_or(|user| area.includes(user))) {
        let (rooms, things) = (world.rooms_in(id).count(), world.things_in(id).count());
        let members: Vec<&str> = area.members.iter().map(String::as_str).collect();
        if things > 0 {
            table.row([area.name.clone(), rooms.to_string(), (things - rooms).to_string(), members.join(", ")]);
        }
    }
    table
}

fn export(world: &World, name: &str, user: Option<&str>, folder: &Path, force: bool) -> anyhow::Result<()> {
    let own = user.and_then(|user| world.find_area(&format!("{user}/{name}")));
    let area = own
        .or(world.find_area(name))
        .with_context(|| format!("there is no area {name}; `greathall area list` names them"))?;
    if world.rooms_in(area).next().is_none() {
        bail!("the area {name} has no room, and a folder needs one");
    }
    let report = export_area(world, area, folder, force)?;
    report
        .set_aside
        .iter()
        .try_for_each(|path| say(format!("A file that was in the way is kept as {}.", path.display())))?;
    for (key, record) in
        world.records().filter(|(key, _)| world.thing_of(*key).is_some_and(|thing| world.area_of(thing) == area))
    {
        // An exit's room is kept as a link.
        let is_lost = |other: &Thing| {
            world.area_of(*other) != area && !(key.kind == Kind::Exit && matches!(other, Thing::Room(_)))
        };
        for (other, thing) in
            record.references().into_iter().filter(is_lost).zip(world.thing_of(key).into_iter().cycle())
        {
            warn(format!(
                "the {} names {}, which is outside the area and is left out",
                world.describe(thing),
                world.full_name(other)
            ))?;
        }
    }
    let name = &world.area(area).name;
    Ok(say(format!(
        "{} now holds {name}. {}: {} written, {} removed.",
        folder.display(),
        count(report.files, "file"),
        report.written,
        report.removed
    ))?)
}

impl Push {
    fn run(&self, world: &Path, user: Option<String>, settings: &Settings) -> anyhow::Result<()> {
        let named_owner =
            self.area.as_ref().and_then(|area| area.split_once('/')).map(|(owner, _)| owner.to_lowercase());
        let user = user.or(named_owner).unwrap_or_else(|| settings.rules.administrator.clone());
        let push = |files: &Files| self.push_once(world, &user, files, settings);
        if !self.watch {
            return push(&texts_in(&self.folder)?);
        }
        let mut last = None;
        loop {
            let files = Some(texts_in(&self.folder).map_err(|error| error.to_string()));
            if files != last {
                let pushed = files
                    .iter()
                    .try_for_each(|files| files.as_ref().map_err(|error| anyhow::anyhow!("{error}")).and_then(push));
                pushed.or_else(|error| warn(format!("{error:#}")))?;
            }
            last = files;
            std::thread::sleep(WATCH_INTERVAL);
        }
    }

    fn area_name(&self, user: &str, in_folder: Option<String>) -> anyhow::Result<String> {
        let of_directory = || Some(self.folder.canonicalize().ok()?.file_name()?.to_string_lossy().into_owned());
        let name = key_of(&self.area.clone().or(in_folder).or_else(of_directory).context("name the area with --as")?);
        Ok(match name.as_str() {
            DEFAULT_AREA => user.to_string(),
            _ if name.contains('/') || (self.area.is_some() && name == user) => name,
            _ => format!("{user}/{name}"),
        })
    }

    fn push_once(&self, world: &Path, user: &str, files: &Files, settings: &Settings) -> anyhow::Result<()> {
        let folder = read_area(&self.folder.display().to_string(), files, &settings.rules.limits())?;
        folder.warnings.iter().try_for_each(|warning| warn(warning.to_string()))?;
        let area = self.area_name(user, folder.name)?;
        let terms = PushTerms {
            base: read_base(&self.folder, &area)?,
            area: area.clone(),
            is_dry_run: self.dry_run,
            is_forced: self.force,
        };
        let pushed = WorldClient::open(world, settings.clone())?.push(AreaPush {
            user: user.into(),
            files: files.clone(),
            terms,
        })?;
        self.report(&area, &pushed)?;
        if !self.dry_run {
            write_base(&self.folder, &area, pushed.designs)?;
        }
        Ok(())
    }

    fn report(&self, area: &str, pushed: &Pushed) -> std::io::Result<()> {
        let lists = [("add", &pushed.added), ("change", &pushed.changed), ("remove", &pushed.removed)];
        for (verb, things) in lists {
            things.iter().try_for_each(|thing| say(format!("{verb:<7}{thing}")))?;
        }
        pushed.notes.iter().try_for_each(warn)?;
        say(match lists.iter().all(|(_, things)| things.is_empty()) {
            true => format!("{area} matches the folder already, so nothing changed."),
            false if self.dry_run => "This was a dry run, so nothing changed.".into(),
            false => format!("{area} now matches the folder. In the game, @undo takes this back."),
        })
    }
}
