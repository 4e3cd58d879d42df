//! One player's knowledge: a warp report and a port report.

use std::collections::BTreeSet;
use std::time::SystemTime;

use crate::line::{Content, Line, cleaned, starts_with_digit};
use crate::{Error, Port, Sector};

/// Further lines of noise in a file are only counted.
const MOST_WARNINGS: usize = 100;

#[derive(Clone, Debug, Default)]
pub struct Set {
    pub name: String,
    pub warps: Report,
    pub ports: Report,
    /// Warps that course plots prove.
    pub plotted: BTreeSet<(Sector, Sector)>,
    /// Each with its file and line.
    pub warnings: Vec<String>,
}

#[derive(Clone, Debug, Default)]
pub struct Report {
    /// By sector.
    lines: Vec<Option<Line>>,
    /// `None` where a log has no such report, and so says nothing on the matter.
    pub modified: Option<SystemTime>,
}

/// How a report sets out its sector numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Layout {
    pub width: usize,
    right_aligned: bool,
}

/// A file's name and content, and when it was changed.
#[derive(Clone, Copy)]
pub(crate) struct Capture<'a> {
    pub file: &'a str,
    pub text: &'a str,
    pub modified: SystemTime,
}

impl Report {
    pub(crate) fn get(&self, sector: Sector) -> Option<&Line> {
        self.lines.get(usize::from(sector))?.as_ref()
    }

    /// A later line for a sector replaces an earlier one.
    pub(crate) fn insert(&mut self, line: Line) {
        let index = usize::from(line.sector);
        self.lines.resize(self.lines.len().max(index + 1), None);
        self.lines[index] = Some(line);
    }

    pub(crate) fn lines(&self) -> impl Iterator<Item = &Line> {
        self.lines.iter().flatten()
    }

    pub(crate) fn last_sector(&self) -> Sector {
        self.lines.len().saturating_sub(1) as Sector
    }

    /// The middle line decides, so that noise on one line does not.
    pub(crate) fn layout(&self) -> Option<Layout> {
        let end_of_sector =
            |line: &Line| line.text.len() - line.text.trim_start().trim_start_matches(char::is_numeric).len();
        let mut ends: Vec<usize> = self.lines().map(end_of_sector).collect();
        let middle = ends.len().checked_sub(1)? / 2;
        let usual = *ends.select_nth_unstable(middle).1;
        let right_aligned = self.lines().any(|line| line.text.starts_with(' ')) || ends.iter().all(|end| *end == usual);
        let highest = self.lines().flat_map(Line::warps).fold(self.last_sector(), |highest, warp| highest.max(*warp));
        Some(Layout { width: usual.max(highest.to_string().len()), right_aligned })
    }

    /// As the game prints it: a blank line, then ascending sectors, with CR LF.
    pub fn to_text(&self) -> String {
        ["\r\n"].into_iter().chain(self.lines().flat_map(|line| [&*line.text, "\r\n"])).collect()
    }
}

impl Set {
    /// From the text of a warp report and a port report, both taken at one time.
    pub fn from_text(name: &str, warps: &str, ports: &str, modified: SystemTime) -> Result<Set, Error> {
        let [warp_file, port_file] = ["WRP", "PRT"].map(|extension| format!("{name}.{extension}"));
        Set::parse(
            name,
            Capture { file: &warp_file, text: warps, modified },
            Capture { file: &port_file, text: ports, modified },
        )
    }

    pub(crate) fn parse(name: &str, warps: Capture, ports: Capture) -> Result<Set, Error> {
        let mut set = Set { name: name.into(), ..Set::default() };
        set.warps = set.read(warps, "warp", |content| !matches!(content, Content::Port(_)));
        if set.warps.lines.is_empty() {
            return Err(Error::Wrong { file: warps.file.into(), wanted: "a warp report: it has no warp lines" });
        }
        set.ports = set.read(ports, "port", |content| !matches!(content, Content::Warps(_)));
        // An empty port report is valid, but taking some other file for one would wipe out ports.
        let is_foreign = |line: &str| match line.trim() {
            line if starts_with_digit(line) => Line::parse(line).is_some(),
            line => !line.is_empty() && !line.starts_with(':'),
        };
        if set.ports.lines.is_empty() && text::lines(ports.text).any(|line| is_foreign(&cleaned(line))) {
            return Err(Error::Wrong {
                file: ports.file.into(),
                wanted: "a port report: it has text but no port lines",
            });
        }
        Ok(set)
    }

    fn read(&mut self, capture: Capture, kind: &str, belongs: fn(&Content) -> bool) -> Report {
        let mut report = Report { lines: Vec::new(), modified: Some(capture.modified) };
        let mut noise = Noise::default();
        for (number, text) in
            (1..).zip(text::lines(capture.text).map(cleaned)).filter(|(_, text)| starts_with_digit(text))
        {
            match Line::parse(&text).filter(|line| belongs(&line.content)) {
                Some(line) => report.insert(line),
                None => noise.add(capture.file, number, kind, &text),
            }
        }
        self.warnings.extend(noise.warnings(capture.file));
        report
    }

    pub(crate) fn warps_of(&self, sector: Sector) -> &[Sector] {
        self.warps.get(sector).map_or(&[], Line::warps)
    }

    pub(crate) fn port_of(&self, sector: Sector) -> Option<&Port> {
        self.ports.get(sector)?.port()
    }

    pub fn explored(&self) -> impl Iterator<Item = Sector> {
        self.warps.lines().filter(|line| !line.warps().is_empty()).map(|line| line.sector)
    }

    pub fn port_sectors(&self) -> impl Iterator<Item = Sector> {
        self.ports.lines().filter(|line| line.port().is_some()).map(|line| line.sector)
    }
}

/// The skipped lines of one file.
#[derive(Default)]
pub(crate) struct Noise {
    shown: Vec<String>,
    more: usize,
}

impl Noise {
    pub fn add(&mut self, file: &str, number: usize, kind: &str, line: &str) {
        if self.shown.len() == MOST_WARNINGS {
            self.more += 1;
        } else {
            self.shown
                .push(format!("{file}:{number}: not a {kind} line: {}", text::printable(text::cut(line.trim(), 60))));
        }
    }

    pub fn warnings(mut self, file: &str) -> Vec<String> {
        self.shown.extend((self.more > 0).then(|| format!("{file}: {} more lines of noise", self.more)));
        self.shown
    }
}
