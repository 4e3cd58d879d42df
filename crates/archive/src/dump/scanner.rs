//! The values of a dump, read line by line.

use world::{LocalTime, Text};

use super::time;
use crate::Problem;
use crate::problem::{MAX_PROBLEMS, quoted};

pub(super) type Result<T> = std::result::Result<T, Problem>;

pub(super) struct Scanner<'a> {
    file: &'a str,
    /// With their numbers. Blank lines are left out.
    lines: &'a [(usize, &'a str)],
    position: usize,
    pub warnings: Vec<Problem>,
}

impl<'a> Scanner<'a> {
    pub fn new(lines: &'a [(usize, &'a str)], file: &'a str) -> Scanner<'a> {
        Scanner { file, lines, position: 0, warnings: Vec::new() }
    }

    pub fn peek(&self) -> Option<&'a str> {
        self.lines.get(self.position).map(|(_, line)| *line)
    }

    /// The number of the line that was read last.
    pub fn line_number(&self) -> usize {
        self.lines[..self.position].last().map_or(1, |(number, _)| *number)
    }

    /// A fault in the line that was read last.
    pub fn fault(&self, message: impl Into<String>) -> Problem {
        Problem::new(self.file, self.line_number(), message)
    }

    pub fn warn(&mut self, message: impl Into<String>) {
        match self.warnings.len() {
            ..MAX_PROBLEMS => self.warnings.push(self.fault(message)),
            MAX_PROBLEMS => self.warnings.push(self.fault("further warnings are not shown")),
            _ => {}
        }
    }

    /// The next line is not what it should be.
    pub fn expected(&self, what: &str) -> Problem {
        match self.lines.get(self.position) {
            Some((number, line)) => {
                Problem::new(self.file, *number, format!("expected {what}, found {}", quoted(line)))
            }
            None => self.fault(format!("the file ends here, but {what} should follow")),
        }
    }

    pub fn marker(&mut self, marker: &str) -> bool {
        let found = self.peek().is_some_and(|line| line.trim_end() == marker);
        self.position += usize::from(found);
        found
    }

    pub fn at(&self, tag: &str) -> bool {
        self.peek().and_then(|line| line.strip_prefix(tag)).is_some_and(|rest| rest.starts_with('%'))
    }

    pub fn optional(&mut self, tag: &str) -> Option<&'a str> {
        let data = &self.peek().filter(|_| self.at(tag))?[tag.len() + 1..];
        self.position += 1;
        Some(data)
    }

    pub fn text(&mut self, tag: &str) -> Result<&'a str> {
        self.optional(tag).ok_or_else(|| self.expected(&format!("{tag}%")))
    }

    pub fn int(&mut self, tag: &str) -> Result<i32> {
        let data = self.text(tag)?;
        data.trim()
            .parse()
            .map_err(|_| self.fault(format!("expected a whole number after {tag}%, found {}", quoted(data))))
    }

    pub fn bool(&mut self, tag: &str) -> Result<bool> {
        match self.text(tag)?.trim() {
            "T" => Ok(true),
            "F" => Ok(false),
            data => Err(self.fault(format!("expected T or F after {tag}%, found {}", quoted(data)))),
        }
    }

    pub fn time(&mut self, tag: &str) -> Result<Option<LocalTime>> {
        let data = self.text(tag)?;
        let time = time::parse(data);
        if time.is_none() && !data.trim().is_empty() {
            self.warn(format!("{} is not a time; it is taken as unknown", quoted(data)));
        }
        Ok(time)
    }

    /// Empty if the tag is not there.
    pub fn binary(&mut self, tag: &str) -> Result<Vec<u8>> {
        let length = if self.at(tag) { self.int(tag)? } else { 0 };
        let byte =
            |_| u8::try_from(self.int("BIN")?).map_err(|_| self.fault("expected a number from 0 to 255 after BIN%"));
        (0..length).map(byte).collect()
    }

    /// A line of text, whose start may stand on a line of its own before it.
    fn continued(&mut self, start_tag: &str, tag: &str) -> Result<Option<String>> {
        match self.optional(start_tag) {
            Some(start) => Ok(Some([start, self.text(tag)?].concat())),
            None => Ok(self.optional(tag).map(str::to_owned)),
        }
    }

    pub fn optional_line(&mut self) -> Result<Option<Text>> {
        if self.marker("NULL*DESCLINE!") {
            Ok(Some(Text::None))
        } else if self.marker("DEFAULT*DESCLINE!") {
            Ok(Some(Text::Default))
        } else {
            Ok(self.continued("DESCLINEB", "DESCLINE")?.map(|line| Text::Lines([line].into())))
        }
    }

    pub fn line(&mut self) -> Result<Text> {
        self.optional_line()?
            .ok_or_else(|| self.expected("a one-line text (DESCLINE%, NULL*DESCLINE! or DEFAULT*DESCLINE!)"))
    }

    pub fn block(&mut self) -> Result<Text> {
        if self.marker("NULL*BLOCK!") {
            Ok(Text::None)
        } else if self.marker("DEFAULT*BLOCK!") {
            Ok(Text::Default)
        } else if self.marker("START*BLOCK!") {
            std::iter::from_fn(|| self.continued("BLOCKB", "BLOCK").transpose()).collect::<Result<_>>().map(Text::Lines)
        } else {
            self.optional_line()?
                .ok_or_else(|| self.expected("a text (START*BLOCK!, DESCLINE%, NULL*BLOCK! or DEFAULT*BLOCK!)"))
        }
    }

    pub fn optional_mega(&mut self) -> Option<String> {
        if self.marker("NULL*MEGA!") {
            Some(String::new())
        } else if self.marker("START*MEGA!") {
            Some(std::iter::from_fn(|| self.optional("MEGA")).collect())
        } else {
            self.optional("SHORTMEGA").map(str::to_owned)
        }
    }
}
