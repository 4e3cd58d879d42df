//! The commands that put a whole new world in the world file.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use anyhow::bail;
use archive::folder::area::{AreaSource, is_area_folder};
use archive::{Imported, dump};
use clap::Args;
use engine::StagedArea;
use store::Store;
use text::count;
use world::{Account, AreaId, Community, Direction, Only, Owner, Person, Program, Rules, Sanction, World};

use super::{contents, say, warn};

const OWNERS_SHOWN: usize = 10;

#[derive(Args)]
pub struct Build {
    /// A .DMP file or a world folder
    #[arg(value_name = "SRC")]
    source: PathBuf,
    /// Read the dump's {|}[\] as the Finnish letters that 7-bit terminals showed for them
    #[arg(long)]
    finnish: bool,
    /// Only read the source and report on it
    #[arg(long)]
    dry_run: bool,
    #[command(flatten)]
    replace: Replace,
}

#[derive(Args)]
pub struct Rebuild {
    #[command(flatten)]
    replace: Replace,
}

#[derive(Args)]
pub struct Restore {
    /// A file that `world backup` made
    backup: PathBuf,
    #[command(flatten)]
    replace: Replace,
}

#[derive(Args)]
struct Replace {
    /// Replace an existing world, after saving a backup of it
    #[arg(long)]
    force: bool,
}

impl Build {
    pub fn run(self, path: &Path) -> anyhow::Result<()> {
        let mut world = if self.finnish {
            let bytes = text::files::read(&self.source, dump::MAX_BYTES)?;
            with_warnings_shown(dump::read_7_bit_finnish(&bytes, &self.source.display().to_string())?)?
        } else {
            import(&self.source)?
        };
        if self.dry_run {
            say(format!("{} holds {}.", self.source.display(), contents(&world)))?;
        } else {
            self.replace.install(path, &mut world, keep_accounts)?;
        }
        report_trust(&world)
    }
}

impl Rebuild {
    pub fn run(self, path: &Path) -> anyhow::Result<()> {
        let mut world = World::rebuilt(|| Direction::SIX[fastrand::usize(..Direction::SIX.len())]);
        self.replace.install(path, &mut world, keep_accounts)
    }
}

impl Restore {
    pub fn run(self, path: &Path) -> anyhow::Result<()> {
        self.replace.install(path, &mut store::snapshot(&self.backup)?, |_, _| Ok(()))
    }
}

/// Reads a dump or a folder, and shows its warnings.
pub fn import(source: &Path) -> anyhow::Result<World> {
    // The limits on a script's size are for players. The host may bring in whatever an export wrote.
    match archive::read_source_within(source, &mdl::Limits::unbounded_size()) {
        Err(_) if store::is_world(source) => {
            bail!(
                "{} is a world file, not a dump or a folder; use it with --world or `world restore`",
                source.display()
            )
        }
        imported => with_warnings_shown(imported?),
    }
}

/// As [`import`], with the rules to play it by. An area's folder is played from its start, as a game of it would be.
pub fn import_to_play(source: &Path, rules: &Rules) -> anyhow::Result<(World, Rules)> {
    if !is_area_folder(source) {
        return Ok((import(source)?, rules.clone()));
    }
    let folder = AreaSource::read(source)?.parse(&mdl::Limits::unbounded_size())?;
    folder.warnings.iter().try_for_each(|warning| warn(warning.to_string()))?;
    let staged = StagedArea::of(&folder.bundle.world, AreaId::SYSTEM, rules).map_err(anyhow::Error::msg)?;
    Ok((staged.world, staged.rules))
}

fn with_warnings_shown(imported: Imported) -> anyhow::Result<World> {
    imported.warnings.iter().try_for_each(|warning| warn(warning.to_string()))?;
    Ok(imported.world)
}

/// Brings something over from the old world to the new.
type CopyOver = fn(&World, &mut World) -> anyhow::Result<()>;

impl Replace {
    fn install(&self, path: &Path, world: &mut World, carry: CopyOver) -> anyhow::Result<()> {
        if store::exists(path) {
            let mut store = Store::open(path)?;
            if !self.force {
                bail!("{} already holds a world; --force replaces it, after saving a backup", path.display());
            }
            say(format!("The old world is saved as {}.", store::backup_beside(path)?.display()))?;
            carry(&store.load()?, world)?;
            store.replace(world)?;
        } else {
            Store::create(path, world)?;
        }
        Ok(say(format!("{} now holds {}.", path.display(), contents(world)))?)
    }
}

/// An account whose exact id is in the new world keeps its password. Bans stay too, or a rebuild would lift them.
fn keep_accounts(old: &World, new: &mut World) -> anyhow::Result<()> {
    let (kept, left): (Vec<_>, Vec<_>) =
        old.all::<Account>().partition(|(_, account)| new.known_user(&account.user).as_ref() == Some(&account.user));
    for (_, account) in &kept {
        let (id, workshop) = new.account(&account.user).map(|(id, built)| (id, built.workshop)).unzip();
        let id = id.unwrap_or_else(|| new.add(Account::default()));
        new.put(id, Account { workshop: workshop.flatten(), ..(*account).clone() });
    }
    old.all::<Sanction>().for_each(|(id, sanction)| new.put(id, sanction.clone()));
    let mut community = old.read::<Community>(Only).clone();
    community.administrator.take_if(|user| new.account(user).is_none());
    new.put(Only, community);
    if !kept.is_empty() || !left.is_empty() {
        say(format!("Accounts: {} kept with their passwords, {} left in the backup.", kept.len(), left.len()))?;
    }
    super::games::keep_games(old, new)
}

/// A source can hand out power, so its builder is told to whom.
fn report_trust(world: &World) -> anyhow::Result<()> {
    for (_, person) in world.all::<Person>().filter(|(_, person)| !person.privileges.is_empty()) {
        let Some(user) = &person.user else { continue };
        let has_password = world.account(user).is_some_and(|(_, account)| account.password_hash.is_some());
        let access = if has_password { "It keeps its password." } else { "It is locked until it is given a password." };
        say(format!("Privileged account {user} ({}): {}. {access}", person.name, person.privileges))?;
    }
    let owners: BTreeSet<&str> = world.things().filter_map(|thing| world.owner_of(thing).user()).collect();
    if !owners.is_empty() {
        let first: Vec<&str> = owners.iter().copied().take(OWNERS_SHOWN).collect();
        let more = if owners.len() > OWNERS_SHOWN { ", …" } else { "" };
        say(format!("Things in it belong to {}: {}{more}.", count(owners.len(), "account"), first.join(", ")))?;
    }
    let is_trusted = |program: &Program| program.privileged || program.spell_mode || program.owner == Owner::System;
    let trusted = world.all::<Program>().filter(|(_, program)| is_trusted(program) && !program.code.is_empty());
    say(format!("It has {} (privileged, or owned by the system).", count(trusted.count(), "trusted program")))?;
    if !world.globals().valid {
        warn("the world is marked as not valid, so nobody can enter it")?;
    } else if !world.globals().open {
        warn("the world is marked as closed, so only managers can enter it")?;
    }
    Ok(())
}
