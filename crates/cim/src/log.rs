//! A raw terminal log: reports and course plots amid ordinary play.

use crate::line::{Content, Line, cleaned, sector, starts_with_digit};
use crate::set::{Capture, Noise};
use crate::{Error, Set};

#[derive(Default)]
struct Reader {
    set: Set,
    noise: Noise,
    in_cim: bool,
    /// The lines since the last prompt. Only together do they show which report a placeholder is in.
    report: Vec<Line>,
    /// The text of a route so far, once its heading has been seen.
    plot: Option<String>,
}

impl Set {
    pub(crate) fn parse_log(log: Capture) -> Result<Set, Error> {
        let mut reader = Reader::default();
        for (number, line) in (1..).zip(text::lines(log.text).map(cleaned)) {
            if let Err(kind) = reader.read(&line) {
                reader.noise.add(log.file, number, kind, &line);
            }
        }
        reader.end_report();
        reader.end_plot();
        let mut set = Set { name: log.file.into(), warnings: reader.noise.warnings(log.file), ..reader.set };
        for report in [&mut set.warps, &mut set.ports] {
            report.modified = (report.last_sector() > 0).then_some(log.modified);
        }
        if set.warps.modified.or(set.ports.modified).is_none() && set.plotted.is_empty() {
            return Err(Error::Wrong {
                file: log.file.into(),
                wanted: "a log with a CIM report after a `: ` prompt, or a course plot",
            });
        }
        Ok(set)
    }
}

impl Reader {
    /// The error is the kind of line that was expected.
    fn read(&mut self, line: &str) -> Result<(), &'static str> {
        let content = line.trim();
        if let Some(plot) = &mut self.plot {
            if content.is_empty() && plot.is_empty() {
                return Ok(());
            }
            if !content.is_empty()
                && content.chars().all(|character| character.is_ascii_digit() || " >()".contains(character))
            {
                plot.extend([content, " "]);
                return Ok(());
            }
            self.end_plot();
            if starts_with_digit(line) {
                return Err("course");
            }
        }
        if content.starts_with("TO >") || content.contains("The shortest path") {
            self.plot = Some(String::new());
        } else if content == ":" || line.starts_with(": ") || content.contains("ENDINTERROG") {
            self.end_report();
            self.in_cim = !content.contains("ENDINTERROG");
            // A report may begin on the prompt's own line.
            self.report.extend(
                line.strip_prefix(": ").and_then(Line::parse).filter(|line| line.content != Content::Placeholder),
            );
        } else if self.in_cim && starts_with_digit(line) {
            self.report.push(Line::parse(line).ok_or("warp or port")?);
        }
        Ok(())
    }

    fn end_report(&mut self) {
        let telling = self.report.iter().find(|line| line.content != Content::Placeholder);
        let mut in_ports = telling.is_none_or(|line| line.port().is_some());
        for line in self.report.drain(..) {
            if line.content != Content::Placeholder {
                in_ports = line.port().is_some();
            }
            if in_ports { &mut self.set.ports } else { &mut self.set.warps }.insert(line);
        }
    }

    fn end_plot(&mut self) {
        let plot = self.plot.take().unwrap_or_default();
        let stops: Vec<_> = plot.split('>').map(|stop| sector(stop.trim_matches([' ', '(', ')']))).collect();
        self.set.plotted.extend(stops.windows(2).filter_map(|step| step[0].zip(step[1])));
    }
}
