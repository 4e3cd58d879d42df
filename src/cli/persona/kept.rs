//! A personality, and the BOOK file that it is kept in.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context as _, anyhow, bail, ensure};
use clap::{Args, ValueEnum};
use persona::book::{self, Book};
use persona::{Pair, Personality};
use text::{CodePage, files};

use crate::home::{Home, unused_name};
use crate::terminal::warn;

const FOLDER: &str = "personalities";

#[derive(Args, Clone, Copy, Default)]
pub struct Reading {
    /// Refuse a BOOK that has a line to skip
    #[arg(long)]
    strict: bool,
    /// How the BOOK is encoded [default: UTF-8 or UTF-16 if it is valid, else cp437]
    #[arg(long, ignore_case = true)]
    encoding: Option<Encoding>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Encoding {
    #[value(name = "utf-8", alias = "utf8")]
    Utf8,
    Cp437,
    #[value(name = "windows-1252", alias = "cp1252")]
    Windows1252,
    #[value(name = "latin-1", aliases = ["latin1", "iso-8859-1"])]
    Latin1,
}

impl Reading {
    fn parse(self, path: &Path, bytes: &[u8]) -> anyhow::Result<Book> {
        let located = |problem: &book::Problem| format!("{}:{}: {}", path.display(), problem.line, problem.cause);
        let book = match self.encoding {
            None => book::read(bytes),
            Some(Encoding::Utf8) => book::parse(str::from_utf8(bytes).with_context(|| path.display().to_string())?),
            Some(Encoding::Cp437) => book::parse(&CodePage::Cp437.decode(bytes)),
            Some(Encoding::Windows1252) => book::parse(&CodePage::Windows1252.decode(bytes)),
            Some(Encoding::Latin1) => book::parse(&CodePage::Latin1.decode(bytes)),
        };
        let book = book.map_err(|problem| anyhow!(located(&problem)))?;
        if let Some(first) = book.warnings.first().filter(|_| book.pairs.is_empty()) {
            bail!("{}\n{} holds no pairs, so it is not a BOOK", located(first), path.display());
        }
        book.warnings.iter().map(located).for_each(warn);
        if book.skipped > book.warnings.len() {
            warn(format!("{}: {} more lines were skipped", path.display(), book.skipped - book.warnings.len()));
        }
        ensure!(!self.strict || book.skipped == 0, "{} has lines to skip, so nothing was read", path.display());
        Ok(book)
    }
}

pub struct PersonaFile {
    pub name: String,
    pub personality: Personality,
    path: PathBuf,
    reading: Reading,
    /// What the file held when it was last read or written, if there is one.
    on_disk: Option<Vec<u8>>,
    has_skipped_lines: bool,
    /// The pairs before each recent change.
    history: Vec<Vec<Pair>>,
}

pub fn is_path(given: &str) -> bool {
    given.contains(['/', '\\', '.'])
}

pub fn names() -> anyhow::Result<BTreeSet<String>> {
    let entries = fs::read_dir(Home::find()?.path(FOLDER)).into_iter().flatten().flatten();
    let names = entries.filter_map(|entry| Some(entry.file_name().to_str()?.strip_suffix(".book")?.to_owned()));
    Ok(names.chain([persona::SHIPPED_NAME.into()]).collect())
}

impl PersonaFile {
    const UNDO_DEPTH: usize = 50;

    /// Opens a name or a path. A personality that has no file yet knows nothing, unless it is the shipped one.
    pub fn open(given: &str, reading: Reading) -> anyhow::Result<PersonaFile> {
        let path = if is_path(given) {
            PathBuf::from(given)
        } else {
            let fits = |character: char| character.is_alphanumeric() || matches!(character, ' ' | '-' | '_');
            ensure!(
                (1..=64).contains(&given.len()) && given.chars().all(fits),
                "a name is up to 64 letters, digits and hyphens"
            );
            Home::find()?.path(FOLDER).join(format!("{}.book", given.to_lowercase()))
        };
        let path = files::find_ignoring_case(&path).unwrap_or(path);
        let shipped = given.eq_ignore_ascii_case(persona::SHIPPED_NAME) && !path.exists();
        let mut kept = PersonaFile {
            name: text::capitalised(&path.file_stem().unwrap_or_default().to_string_lossy()),
            personality: if shipped { persona::shipped() } else { Personality::default() },
            path,
            reading,
            on_disk: None,
            has_skipped_lines: false,
            history: Vec::new(),
        };
        kept.refresh()?;
        Ok(kept)
    }

    pub fn existing(self) -> anyhow::Result<PersonaFile> {
        let exists = self.on_disk.is_some() || !self.personality.pairs().is_empty();
        ensure!(exists, "there is no personality {}: {} does not exist", self.name, self.path.display());
        Ok(self)
    }

    /// Takes up what an editor or another conversation has written to the file meanwhile.
    fn refresh(&mut self) -> anyhow::Result<()> {
        let bytes = self.path.exists().then(|| files::read(&self.path, book::LARGEST_FILE)).transpose()?;
        if let Some(bytes) = bytes.filter(|bytes| self.on_disk.as_ref() != Some(bytes)) {
            let book = self.reading.parse(&self.path, &bytes)?;
            (self.on_disk, self.has_skipped_lines) = (Some(bytes), book.skipped > 0);
            self.personality = Personality::new(book.pairs);
            self.history.clear();
        }
        Ok(())
    }

    /// Makes a change and saves it, or does neither.
    pub fn change<T>(
        &mut self,
        change: impl FnOnce(&mut Personality) -> Result<T, persona::TeachError>,
    ) -> anyhow::Result<T> {
        self.refresh()?;
        let mut changed = self.personality.clone();
        let result = change(&mut changed)?;
        if changed != self.personality {
            let before = self.personality.pairs().to_vec();
            self.save(changed)?;
            self.history.drain(..self.history.len().saturating_sub(PersonaFile::UNDO_DEPTH - 1));
            self.history.push(before);
        }
        Ok(result)
    }

    /// Returns false if there is nothing to undo.
    pub fn undo(&mut self) -> anyhow::Result<bool> {
        self.refresh()?;
        let Some(before) = self.history.last() else { return Ok(false) };
        self.save(Personality::new(before.clone()))?;
        Ok(self.history.pop().is_some())
    }

    fn save(&mut self, personality: Personality) -> anyhow::Result<()> {
        let bytes = book::write(personality.pairs()).bytes;
        ensure!(
            bytes.len() as u64 <= book::LARGEST_FILE,
            "{} would pass the size limit of a BOOK",
            self.path.display()
        );
        if let Some(original) = self.on_disk.as_ref().filter(|_| self.has_skipped_lines) {
            let copy = unused_name(&self.path, "original");
            files::write_atomically(&copy, original)?;
            warn(format!("The lines that were skipped are still in {}.", copy.display()));
        }
        let folder = files::folder_of(&self.path);
        fs::create_dir_all(folder).with_context(|| format!("cannot make {}", folder.display()))?;
        files::write_atomically(&self.path, &bytes)?;
        self.reading.encoding = None;
        (self.personality, self.on_disk, self.has_skipped_lines) = (personality, Some(bytes), false);
        Ok(())
    }

    /// Reads a BOOK, as the original's READ does. Returns a summary.
    pub fn import_book(&mut self, path: &Path, reading: Reading) -> anyhow::Result<String> {
        let path = files::find_ignoring_case(path).unwrap_or_else(|| path.into());
        let Book { pairs, skipped, .. } = reading.parse(&path, &files::read(&path, book::LARGEST_FILE)?)?;
        ensure!(!pairs.is_empty(), "{} holds no pairs", path.display());
        let learned = self.change(|personality| personality.learn(pairs))?;
        Ok(format!(
            "{} added, {} already known, {skipped} skipped.",
            text::count(learned.added, "pair"),
            learned.already_known
        ))
    }

    /// Writes a BOOK, as the original's WRITE does. Returns a summary.
    pub fn export_book(&self, path: &Path) -> anyhow::Result<String> {
        let written = book::write(self.personality.pairs());
        files::write_atomically(path, &written.bytes)?;
        if written.is_utf8 {
            warn(format!("{} is in UTF-8, as code page 437 cannot hold all of its text.", path.display()));
        }
        Ok(format!("{} written to {}.", text::count(self.personality.pairs().len(), "pair"), path.display()))
    }
}
