//! `greathall lua`: tools for scripts in files.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::{Args, Subcommand};
use lua::{Libraries, Library, Scripts, Severity};
use text::{CodePage, files};

#[derive(Args)]
pub struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Show the errors and warnings in scripts
    Check {
        /// Scripts, or - for standard input
        #[arg(required = true)]
        files: Vec<PathBuf>,
        /// Fail on warnings too
        #[arg(long)]
        strict: bool,
    },
    /// Print the definitions that let luau-lsp complete and check scripts in an editor
    Types,
}

impl Arguments {
    pub fn run(self) -> anyhow::Result<ExitCode> {
        let Command::Check { files, strict } = self.command else {
            io::stdout().write_all(lua::reference::definitions().as_bytes())?;
            return Ok(ExitCode::SUCCESS);
        };
        let mut scripts = Scripts::default();
        let mut all_pass = true;
        for path in &files {
            all_pass &= check(&mut scripts, path, strict)?;
        }
        Ok(if all_pass { ExitCode::SUCCESS } else { ExitCode::FAILURE })
    }
}

fn read(path: &Path) -> Result<String, files::FileError> {
    // UTF-16 with CR LF takes up to four bytes for each one of the limit.
    let limit = 4 * lua::MAX_SOURCE_BYTES as u64;
    let bytes = match path.to_str() {
        Some("-") => files::read_from(io::stdin(), Path::new("<stdin>"), limit)?,
        _ => files::read(path, limit)?,
    };
    Ok(text::decode(&bytes, CodePage::Windows1252))
}

fn check(scripts: &mut Scripts, path: &Path, strict: bool) -> io::Result<bool> {
    let name = if path == Path::new("-") { "<stdin>".into() } else { path.display().to_string() };
    let source = match read(path) {
        Ok(source) => source,
        Err(error) => {
            return writeln!(io::stderr(), "greathall: {}", text::printable(&error.to_string())).map(|()| false);
        }
    };
    let mut nearby = NearbyLibraries { folder: files::folder_of(path), has_missed: false };
    let mut diagnostics = scripts.check(&source, &mut nearby);
    // The library may be in the world and not among these files. The top level stopped at it, with the only error.
    if nearby.has_missed {
        diagnostics.iter_mut().for_each(|diagnostic| diagnostic.severity = Severity::Warning);
    }
    diagnostics.iter().try_for_each(|diagnostic| writeln!(io::stderr(), "{}", diagnostic.render(&name)))?;
    if diagnostics.iter().any(|diagnostic| diagnostic.severity == Severity::Error) {
        return Ok(false);
    }
    let verdict = if diagnostics.is_empty() { "ok".into() } else { text::count(diagnostics.len(), "warning") };
    writeln!(io::stdout(), "{}: {verdict}", text::printable(&name))?;
    Ok(!strict || diagnostics.is_empty())
}

/// Finds `NAME.luau` beside a script, or in a folder `libraries` beside it or beside its folder.
struct NearbyLibraries<'a> {
    folder: &'a Path,
    has_missed: bool,
}

impl Libraries for NearbyLibraries<'_> {
    fn library(&mut self, name: &str, _from: Option<&str>) -> Result<Library, String> {
        let places =
            ["libraries", "../libraries", "."].map(|place| self.folder.join(place).join(format!("{name}.luau")));
        let found =
            places.iter().filter(|_| !name.contains(['/', '\\', ':'])).find_map(|path| files::find_ignoring_case(path));
        let Some(path) = found else {
            self.has_missed = true;
            return Err(format!(
                "the library {name} is not among these files, so the rest of the top level was not run"
            ));
        };
        Ok(Library { name: name.to_lowercase(), source: read(&path).map_err(|error| error.to_string())?.into() })
    }
}
