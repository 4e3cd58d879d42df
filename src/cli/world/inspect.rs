//! The commands that examine a world and change nothing, so they work while it is served.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::bail;
use clap::{Args, ValueEnum};
use engine::{Engine, Rehearsal, Walk, atlas};
use text::{count, files};
use world::Rules;

use super::write::Source;
use super::{build, contents, say};

const LARGEST_WALKS_FILE: u64 = 16 << 20;

#[derive(Args)]
pub struct Check {
    /// Fail on warnings too, not only on damage
    #[arg(long)]
    strict: bool,
    #[command(flatten)]
    source: Source,
}

impl Check {
    pub fn run(self, path: &Path) -> anyhow::Result<ExitCode> {
        let world = self.source.read(path)?;
        let findings = atlas::findings(&world);
        for finding in &findings {
            say(format!("{}: {}", if finding.is_damage { "error" } else { "warning" }, finding.message))?;
        }
        let errors = findings.iter().filter(|finding| finding.is_damage).count();
        let verdict = match (errors, findings.len() - errors) {
            (0, 0) => "nothing is amiss".to_string(),
            (0, warnings) => format!("no damage, and {}", count(warnings, "warning")),
            (errors, _) => format!("{}, which `greathall world fix` can mend", count(errors, "error")),
        };
        say(format!("Checked {}: {verdict}.", contents(&world)))?;
        Ok(verdict_code(errors == 0 && (!self.strict || findings.is_empty())))
    }
}

#[derive(Args)]
pub struct Map {
    /// The file to write; without one the map goes to standard output
    #[arg(value_name = "OUT")]
    out: Option<PathBuf>,
    /// By default dot for a name that ends in .dot or .gv, else svg
    #[arg(long)]
    format: Option<MapFormat>,
    #[command(flatten)]
    source: Source,
}

#[derive(Clone, Copy, ValueEnum)]
enum MapFormat {
    Svg,
    /// For Graphviz
    Dot,
}

impl Map {
    pub fn run(self, path: &Path) -> anyhow::Result<()> {
        let world = self.source.read(path)?;
        let out = self.out.filter(|out| out != Path::new("-"));
        let extension = out.as_deref().and_then(Path::extension).unwrap_or_default().to_ascii_lowercase();
        let by_name = if extension == "dot" || extension == "gv" { MapFormat::Dot } else { MapFormat::Svg };
        let map = match self.format.unwrap_or(by_name) {
            MapFormat::Svg => atlas::svg(&world),
            MapFormat::Dot => atlas::graphviz(&world),
        };
        let Some(out) = out else { return Ok(io::stdout().write_all(map.as_bytes())?) };
        let is_dump = out.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("dmp"));
        if store::is_part_of_world(path, &out) || store::is_world(&out) || is_dump {
            bail!("{} is a world; give the map a name of its own, and the world with --world or --from", out.display());
        }
        files::write_atomically(&out, map.as_bytes())?;
        Ok(say(format!("{} now holds a map of {}.", out.display(), count(world.count::<world::Room>(), "room")))?)
    }
}

#[derive(Args)]
pub struct Test {
    /// A file with one walk, in JSON, on each line
    #[arg(value_name = "WALKS")]
    walks: PathBuf,
    /// Play the walks this many times in one shared copy, each time as newcomers, to show that puzzles reset.
    /// Without it each walk gets a fresh copy
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=1000))]
    rounds: Option<u32>,
    /// Only the walks whose id contains this
    #[arg(long, value_name = "TEXT", default_value = "")]
    only: String,
    /// The seed of the dice
    #[arg(long, default_value_t = 1)]
    seed: u64,
    #[command(flatten)]
    source: Source,
}

impl Test {
    pub fn run(self, path: &Path, rules: &Rules) -> anyhow::Result<ExitCode> {
        let walks = self.read_walks()?;
        let (world, rules) = match &self.source.from {
            Some(source) => build::import_to_play(source, rules)?,
            None => (self.source.read(path)?, rules.clone()),
        };
        let fresh = || Rehearsal::new(Engine::new(world.clone(), rules.clone(), self.seed, Rehearsal::START));
        let (mut shared, mut played, mut failed) = (self.rounds.map(|_| fresh()), 0, 0);
        for round in 1..=self.rounds.unwrap_or(1) {
            for (line, walk) in &walks {
                played += 1;
                let outcome = match &mut shared {
                    Some(rehearsal) => rehearsal.walk(walk, &played.to_string()),
                    None => fresh().walk(walk, ""),
                };
                let name = if round > 1 { format!("{} (round {round})", walk.id) } else { walk.id.clone() };
                let place = format!("{name}, {}:{line}", self.walks.display());
                report_walk(if outcome.is_ok() { &name } else { &place }, outcome.as_ref().err().map(String::as_str))?;
                failed += usize::from(outcome.is_err());
            }
        }
        Ok(report_walks(played, failed)?)
    }

    /// Returns the walks with their line numbers. A walk that names a dump is left out when another dump is being
    /// tested.
    fn read_walks(&self) -> anyhow::Result<Vec<(usize, Walk)>> {
        let source = files::read_unicode(&self.walks, LARGEST_WALKS_FILE)?;
        let tested = self.source.from.as_deref().filter(|from| from.is_file()).and_then(Path::file_name);
        let mut walks = archive::walks::read(&self.walks.display().to_string(), &source)?;
        walks.retain(|(_, walk)| {
            walk.id.contains(&self.only)
                && tested.zip(walk.dump.as_ref()).is_none_or(|(tested, dump)| tested.eq_ignore_ascii_case(dump))
        });
        if walks.is_empty() {
            bail!("{} has no walk to play in this world", self.walks.display());
        }
        Ok(walks)
    }
}

pub fn report_walk(name: &str, failure: Option<&str>) -> io::Result<()> {
    say(format!("{:<6}{name}", if failure.is_some() { "FAIL" } else { "ok" }))?;
    failure.unwrap_or_default().lines().try_for_each(|line| say(format!("      {line}")))
}

pub fn report_walks(played: usize, failed: usize) -> io::Result<ExitCode> {
    say(format!("{} passed, {failed} failed.", count(played - failed, "walk")))?;
    Ok(verdict_code(failed == 0))
}

fn verdict_code(passed: bool) -> ExitCode {
    if passed { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
