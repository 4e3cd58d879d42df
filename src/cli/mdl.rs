//! `greathall mdl`: tools for scripts in files.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::{Args, Subcommand};
use engine::{Arrival, Engine, Output, Rehearsal};
use mdl::{Code, Diagnostic, Limits};
use text::{CodePage, Renderer, files};
use world::{Direction, Rules, World};

const PRINTED_WIDTH: usize = 80;

#[derive(Args)]
pub struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Run a label for a player called Tester in an empty world. The last line printed is its value
    Run {
        /// A script, or - for standard input
        file: PathBuf,
        #[arg(long, default_value = "main")]
        label: String,
        /// Use the original's limits: 500 nodes, 50 labels and 499 steps
        #[arg(long)]
        classic: bool,
        /// The seed of `random`
        #[arg(long)]
        seed: Option<u64>,
    },
    /// Show the errors and warnings in scripts
    Check {
        /// Scripts, or - for standard input
        #[arg(required = true)]
        files: Vec<PathBuf>,
        /// Use the original's limits: 500 nodes and 50 labels
        #[arg(long)]
        classic: bool,
        /// Fail on warnings too
        #[arg(long)]
        strict: bool,
    },
    /// Rewrite scripts in the standard layout, keeping their comments
    Fmt {
        /// Scripts, or - to format standard input to standard output
        #[arg(required = true)]
        files: Vec<PathBuf>,
        /// Change nothing: name the files that would change, and fail if there are any
        #[arg(long)]
        check: bool,
    },
}

impl Arguments {
    pub fn run(self) -> anyhow::Result<ExitCode> {
        match self.command {
            Command::Run { file, label, classic, seed } => {
                check_each(&[file], |script| script.run(&label, classic, seed))
            }
            Command::Check { files, classic, strict } => {
                check_each(&files, |script| script.check(limits(classic), strict))
            }
            Command::Fmt { files, check } => check_each(&files, |script| script.format(check)),
        }
    }
}

fn limits(classic: bool) -> Limits {
    if classic { Limits::classic() } else { Limits::default() }
}

/// Checks each file. It goes on past a file that fails, so that one run shows everything.
fn check_each(paths: &[PathBuf], passes: impl Fn(&Script) -> anyhow::Result<bool>) -> anyhow::Result<ExitCode> {
    let mut all_pass = true;
    for path in paths {
        all_pass &= match Script::read(path) {
            Ok(script) => passes(&script)?,
            Err(error) => {
                writeln!(io::stderr(), "greathall: {}", text::printable(&error.to_string()))?;
                false
            }
        };
    }
    Ok(if all_pass { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

struct Script<'a> {
    /// This is None for standard input.
    path: Option<&'a Path>,
    name: String,
    source: String,
}

impl Script<'_> {
    fn read(path: &Path) -> Result<Script<'_>, files::FileError> {
        // UTF-16 takes two bytes for each one of the limit.
        let limit = 2 * mdl::MAX_SOURCE_BYTES as u64;
        let path = (path != Path::new("-")).then_some(path);
        let name = path.unwrap_or(Path::new("<stdin>"));
        let bytes = match path {
            Some(path) => files::read(path, limit)?,
            None => files::read_from(io::stdin(), name, limit)?,
        };
        Ok(Script { path, name: name.display().to_string(), source: text::decode(&bytes, CodePage::Windows1252) })
    }

    fn report(&self, diagnostics: &[Diagnostic]) -> io::Result<()> {
        diagnostics.iter().try_for_each(|diagnostic| writeln!(io::stderr(), "{}", diagnostic.render(&self.name)))
    }

    /// Reports the errors, if there are any.
    fn compile(&self, limits: Limits) -> io::Result<Option<Code>> {
        Code::compile(&self.source, &limits).map(Some).or_else(|errors| self.report(&errors).map(|()| None))
    }

    fn run(&self, label: &str, classic: bool, seed: Option<u64>) -> anyhow::Result<bool> {
        let Some(code) = self.compile(limits(classic))? else { return Ok(false) };
        anyhow::ensure!(code.has_label(label), "{} has no label \"{label}\"; choose one with --label", self.name);
        let (world, rules) = (World::rebuilt(|| Direction::North), Rules { classic, ..Rules::default() });
        let mut engine = Engine::new(world, rules, seed.unwrap_or_else(|| fastrand::u64(..)), Rehearsal::START);
        let player = engine.enter(&Arrival::new("tester")).map_err(anyhow::Error::msg)?;
        engine.take_output();
        let outcome = engine.run_code(player, &code, label).map_err(anyhow::Error::msg)?;

        let mut stdout = io::stdout().lock();
        for (_, output) in engine.take_output() {
            if let Output::Text(block) = output {
                for line in Renderer::default().to_string(&block).lines() {
                    mdl::wrap_printed(line, PRINTED_WIDTH).into_iter().try_for_each(|row| writeln!(stdout, "{row}"))?;
                }
            }
        }
        writeln!(stdout, "{}", text::printable(&outcome.value))?;
        Ok(true)
    }

    fn check(&self, limits: Limits, strict: bool) -> anyhow::Result<bool> {
        let Some(code) = self.compile(limits)? else { return Ok(false) };
        let warnings = code.warnings();
        self.report(&warnings)?;
        let verdict = if warnings.is_empty() { "ok".into() } else { text::count(warnings.len(), "warning") };
        writeln!(io::stdout(), "{}: {verdict}", text::printable(&self.name))?;
        Ok(!strict || warnings.is_empty())
    }

    fn format(&self, only_check: bool) -> anyhow::Result<bool> {
        let formatted = match mdl::format(&self.source) {
            Ok(formatted) if self.source.contains("\r\n") => formatted.replace('\n', "\r\n"),
            Ok(formatted) => formatted,
            Err(errors) => return Ok(self.report(&errors).map(|()| false)?),
        };
        let is_tidy = formatted == self.source;
        match self.path {
            None if !only_check => io::stdout().write_all(formatted.as_bytes())?,
            _ if is_tidy => {}
            Some(path) if !only_check => files::write_atomically(path, formatted.as_bytes())?,
            _ => writeln!(io::stdout(), "{} is not formatted", text::printable(&self.name))?,
        }
        Ok(is_tidy || !only_check)
    }
}
