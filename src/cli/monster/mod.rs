//! `greathall monster`: the original's command line, translated into ours.

mod qualifiers;

use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode, Stdio};

use anyhow::{Context, bail};
use clap::{Args, Parser};
use qualifiers::Qualifier::*;
use qualifiers::{CommandLine, Setting};
use server::Settings;
use text::files;

use super::config::SettingsArguments;
use crate::terminal::{ask, warn};

const WRONG_USAGE: u8 = 2;
const VIRTUAL_NAME_LIMIT: usize = 8;

#[derive(Args)]
#[command(after_help = qualifiers::help())]
pub struct Arguments {
    /// Qualifiers, and the dump file for /BUILD or /DUMP (.DMP). With none, it plays
    #[arg(value_name = "/QUALIFIER | FILE")]
    words: Vec<String>,
    /// The world file; by default greathall.db, in the root folder of the settings if there is one
    #[arg(long, value_name = "FILE")]
    world: Option<PathBuf>,
    /// The settings; by default a MONSTER.INIT in this folder
    #[arg(long, value_name = "FILE")]
    config: Option<PathBuf>,
}

struct Translation {
    line: CommandLine,
    world: PathBuf,
    config: Option<PathBuf>,
    settings: Settings,
    /// Where /OUTPUT sends the results. Some(None) means nowhere.
    redirection: Option<Option<File>>,
}

impl Arguments {
    pub fn run(self) -> anyhow::Result<ExitCode> {
        let line = match CommandLine::parse(&self.words) {
            Ok(line) => line,
            Err(complaint) => {
                warn(format!("greathall: {complaint}. See: greathall monster --help"));
                return Ok(ExitCode::from(WRONG_USAGE));
            }
        };
        let config = self.config.or_else(|| files::find_ignoring_case(Path::new("MONSTER.INIT")));
        let settings = SettingsArguments { config: config.clone(), classic: false }.load()?;
        let world = self.world.unwrap_or_else(|| settings.root.clone().unwrap_or_default().join("greathall.db"));
        let redirection = match line.given.get(&Output) {
            Some(Setting::On(Some(name))) => Some(Some(create_log(&with_type(name, "LOG"), &world)?)),
            Some(Setting::Negated) => Some(None),
            _ => None,
        };
        Translation { line, world, config, settings, redirection }.run()
    }
}

/// Returns the path with the default type if it has none, and in the letter case of a file that exists.
fn with_type(name: &str, default: &str) -> PathBuf {
    let typed =
        if Path::new(name).extension().is_some() { name.into() } else { PathBuf::from(format!("{name}.{default}")) };
    files::find_ignoring_case(&typed).unwrap_or(typed)
}

/// Does as [`with_type`] does, for a file to read, which may really have no type.
fn existing(name: &str, default: &str) -> PathBuf {
    let typed = with_type(name, default);
    if typed.exists() { typed } else { files::find_ignoring_case(Path::new(name)).unwrap_or(typed) }
}

fn create_log(path: &Path, world: &Path) -> anyhow::Result<File> {
    if store::is_part_of_world(world, path)
        || store::is_world(path)
        || path.extension().is_some_and(|kind| kind.eq_ignore_ascii_case("dmp"))
    {
        bail!("{} is a world; give /OUTPUT a name of its own", path.display());
    }
    File::create(path).with_context(|| format!("cannot write {}", path.display()))
}

impl Translation {
    fn run(&self) -> anyhow::Result<ExitCode> {
        let (line, file) = (&self.line, self.line.file.as_deref().unwrap_or_default());
        if line.has(Version) {
            self.print(engine::CREDITS)?;
            if line.has(Build) || line.has(Dump) {
                self.print("Dump versions 1.00 to 1.04 are read and written.")?;
            }
        }
        let task = if line.has(Who) {
            Some(self.run_own_command("who --quiet", &[])?)
        } else if line.has(Rebuild) {
            self.confirm_replacing()?;
            Some(self.run_own_command("world rebuild --force", &[])?)
        } else if line.has(Build) {
            self.confirm_replacing()?;
            Some(self.run_own_command("world build --force --", &[existing(file, "DMP").as_ref()])?)
        } else if line.has(Dump) {
            Some(self.run_own_command("world dump --", &[with_type(file, "DMP").as_ref()])?)
        } else if line.has(Fix) {
            Some(self.run_own_command("world fix --interactive", &[])?)
        } else {
            line.value(Batch)
                .map(|batch| self.run_own_command("world fix --batch", &[existing(batch, "BATCH").as_ref()]))
                .transpose()?
        };
        match task {
            Some(code) if code != ExitCode::SUCCESS || !line.has(Start) => Ok(code),
            _ if line.given.get(&Start) == Some(&Setting::Negated) => Ok(ExitCode::SUCCESS),
            _ => self.play(),
        }
    }

    fn print(&self, text: &str) -> io::Result<()> {
        match &self.redirection {
            None => writeln!(io::stdout(), "{text}"),
            Some(log) => log.as_ref().map_or(Ok(()), |mut log| writeln!(log, "{text}")),
        }
    }

    /// Asks before a world is replaced. If there is no world to lose, a missing answer counts as yes.
    fn confirm_replacing(&self) -> anyhow::Result<()> {
        if !self.settings.rebuild_ok {
            bail!("the settings forbid replacing the world: REBUILD_OK is not true");
        }
        let answer = ask(&format!("Replace the whole world in {} (y/n)? ", self.world.display()))?;
        if !answer.map_or(!store::exists(&self.world), |answer| answer.starts_with(['y', 'Y'])) {
            bail!("the world is left as it was");
        }
        Ok(())
    }

    /// Whoever can write the world file is its manager, and so needs no password for any account.
    fn play(&self) -> anyhow::Result<ExitCode> {
        let own = super::play::own_id();
        let user = match (self.line.value(Userid), self.line.value(RealUserid)) {
            (Some(name), _) => match self.virtual_account(name)? {
                Ok(user) => user,
                Err(failure) => return Ok(failure),
            },
            (_, Some(id)) if id.eq_ignore_ascii_case(&own) => {
                warn("That is your own account.");
                own.clone()
            }
            (_, id) => id.map_or(own.clone(), str::to_lowercase),
        };
        let manager = if user == own { " --manager" } else { "" };
        self.run_own_command(
            &format!("play{manager}{} --user", if self.line.has(Debug) { " --debug" } else { "" }),
            &[user.as_ref()],
        )
    }

    /// Returns the account's id, or the exit code of a failure to make it.
    fn virtual_account(&self, typed: &str) -> anyhow::Result<Result<String, ExitCode>> {
        let name = text::cut(typed, VIRTUAL_NAME_LIMIT).to_lowercase();
        if typed.chars().count() > VIRTUAL_NAME_LIMIT {
            warn(format!("A virtual account's name has {VIRTUAL_NAME_LIMIT} characters, so this is {name}."));
        }
        let user = format!("\"{name}\"");
        let known = store::snapshot(&self.world)?.known_user(&user);
        let code = if known.as_ref() == Some(&user) {
            ExitCode::SUCCESS
        } else {
            self.run_own_command("user add --", &[user.as_ref()])?
        };
        Ok(if code == ExitCode::SUCCESS { Ok(user) } else { Err(code) })
    }

    /// Runs one of our own commands on this world, with these settings. Redirected output needs a process of its own.
    fn run_own_command(&self, command: &str, values: &[&OsStr]) -> anyhow::Result<ExitCode> {
        let mut words: Vec<OsString> = command.split(' ').map(OsString::from).collect();
        let config =
            self.config.iter().filter(|_| !self.line.has(Who)).flat_map(|config| ["--config".into(), config.into()]);
        words.splice(1..1, ["--world".into(), self.world.clone().into()].into_iter().chain(config));
        words.extend(values.iter().map(OsString::from));
        let Some(log) = &self.redirection else {
            return super::Arguments::try_parse_from(["greathall".into()].into_iter().chain(words))
                .unwrap_or_else(|error| error.exit())
                .run();
        };
        let stdout = log.as_ref().map(File::try_clone).transpose()?.map_or_else(Stdio::null, Stdio::from);
        let status = Command::new(std::env::current_exe()?).args(words).stdout(stdout).status()?;
        Ok(status.code().and_then(|code| u8::try_from(code).ok()).map_or(ExitCode::FAILURE, ExitCode::from))
    }
}
