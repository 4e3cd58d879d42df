//! The layout that all four data files share, in each of the forms that the manual's copies allow.

use std::collections::HashMap;

use crate::problem::Problem;

const LONGEST_TEXT: usize = 32 << 10;
const LONGEST_FIELD: usize = 255;

pub struct Records<'a> {
    file: &'a str,
    /// What a record of this file is, such as "room".
    kind: &'static str,
    limit: usize,
    lines: Vec<&'a str>,
    /// The index of the next line, which is the number of the line just read.
    position: usize,
    /// The line that opened each record so far.
    opened: HashMap<i64, usize>,
    number: i64,
    /// The record is annotated as the manual's samples are, so `//` starts a comment in its text too.
    commented: bool,
    /// The record opened without a brace.
    bare: bool,
    pub ended_with_star: bool,
}

fn uncommented(line: &str) -> &str {
    line.split("//").next().unwrap_or_default().trim()
}

fn before_closing_brace(line: &str) -> Option<&str> {
    line.strip_suffix('}').or_else(|| line.strip_suffix("};")).map(str::trim_end)
}

fn is_closing(line: &str) -> bool {
    before_closing_brace(uncommented(line)) == Some("")
}

fn is_opening(line: &str) -> bool {
    uncommented(line).strip_suffix('{').is_some_and(|number| number.trim().parse::<i32>().is_ok())
}

impl<'a> Records<'a> {
    pub fn new(file: &'a str, source: &'a str, kind: &'static str, limit: usize) -> Records<'a> {
        let lines = text::lines(source).map(str::trim).collect();
        let opened = HashMap::new();
        Records {
            file,
            kind,
            limit,
            lines,
            position: 0,
            opened,
            number: 0,
            commented: false,
            bare: false,
            ended_with_star: false,
        }
    }

    /// A problem with the line just read.
    pub fn problem(&self, message: impl Into<String>) -> Problem {
        Problem { file: self.file.into(), line: self.position.max(1), message: message.into() }
    }

    pub fn line(&self) -> usize {
        self.position
    }

    fn expected(&self, field: &str, found: Option<&str>) -> Problem {
        let found = found.map_or("the end of the file".into(), |found| format!("`{}`", text::cut(found, 40)));
        self.problem(format!("expected {field} of {} {}, found {found}", self.kind, self.number))
    }

    /// The lines to come that hold more than a comment.
    fn ahead(&self) -> impl Iterator<Item = &'a str> {
        self.lines[self.position..].iter().map(|line| uncommented(line)).filter(|line| !line.is_empty())
    }

    fn next_line(&mut self) -> Option<&'a str> {
        let skipped = self.lines[self.position..].iter().position(|line| !uncommented(line).is_empty());
        self.position = skipped.map_or(self.lines.len(), |skipped| self.position + skipped + 1);
        skipped.map(|_| self.lines[self.position - 1])
    }

    /// Opens the next record and gives its number; `None` at the end.
    pub fn open(&mut self) -> Result<Option<i64>, Problem> {
        let Some(line) = self.next_line() else { return Ok(None) };
        let content = uncommented(line);
        if content == "*" {
            self.ended_with_star = true;
            return Ok(None);
        }
        let Ok(number @ 0..) = content.trim_end_matches('{').trim().parse::<i32>() else {
            let found = text::cut(content, 40);
            return Err(self.problem(format!(
                "expected the next {}'s number and `{{`, or a final `*`, found `{found}`",
                self.kind
            )));
        };
        (self.number, self.commented, self.bare) = (number.into(), line.contains("//"), !content.ends_with('{'));
        if let Some(first) = self.opened.insert(self.number, self.position) {
            return Err(self.problem(format!("{} {number} is repeated; the first is on line {first}", self.kind)));
        }
        if self.opened.len() > self.limit {
            return Err(self.problem(format!("more than the limit of {} {}s", self.limit, self.kind)));
        }
        if self.bare && self.ahead().next() == Some("{") {
            self.next_line();
        }
        Ok(Some(self.number))
    }

    fn field(&mut self, field: &str) -> Result<&'a str, Problem> {
        match self.next_line() {
            Some(line) if !is_closing(line) && !is_opening(line) => Ok(line),
            found => Err(self.expected(field, found)),
        }
    }

    pub fn number(&mut self, field: &str) -> Result<i64, Problem> {
        let found = uncommented(self.field(field)?);
        self.parsed(field, found)
    }

    fn parsed(&self, field: &str, found: &str) -> Result<i64, Problem> {
        // Word processors turn a minus into a dash.
        let number = found.replace(['–', '−'], "-").parse::<i32>();
        number.map(i64::from).map_err(|_| self.expected(&format!("a number for {field}"), Some(found)))
    }

    /// A number that ends its record, with or without a closing brace.
    pub fn last_number(&mut self, field: &str) -> Result<i64, Problem> {
        let found = uncommented(self.field(field)?);
        let number = self.parsed(field, before_closing_brace(found).unwrap_or(found))?;
        if self.ahead().next().is_some_and(is_closing) {
            self.next_line();
        }
        Ok(number)
    }

    pub fn file_name(&mut self, field: &str) -> Result<Option<String>, Problem> {
        let name = uncommented(self.field(field)?);
        self.short_enough(name).map(|name| Some(name).filter(|name| name != "*" && name != "-1"))
    }

    /// One line of text.
    pub fn words(&mut self, field: &str) -> Result<String, Problem> {
        let line = self.field(field)?;
        self.short_enough(self.prose(line))
    }

    fn short_enough(&self, field: &str) -> Result<String, Problem> {
        if field.chars().count() > LONGEST_FIELD {
            return Err(self.problem(format!("longer than the limit of {LONGEST_FIELD} characters")));
        }
        Ok(text::printable(field).into())
    }

    fn prose(&self, line: &'a str) -> &'a str {
        if self.commented { uncommented(line) } else { line }
    }

    /// The text up to the record's end, without blank lines around it.
    pub fn text(&mut self) -> Result<Vec<String>, Problem> {
        let (mut text, mut length) = (Vec::new(), 0);
        loop {
            let line = self.lines.get(self.position).copied();
            self.position += usize::from(line.is_some());
            let Some(line) = line.filter(|line| !is_opening(line)) else {
                return Err(self.expected("the closing `}`", line));
            };
            if is_closing(line) {
                break;
            }
            length += line.len() + 1;
            if length > LONGEST_TEXT {
                return Err(
                    self.problem(format!("{} {} has more text than the limit of 32 KiB", self.kind, self.number))
                );
            }
            let line = self.prose(line);
            let last = before_closing_brace(line).filter(|_| self.record_follows());
            text.push(text::printable(last.unwrap_or(line)).into_owned());
            if last.is_some() {
                break;
            }
        }
        text.truncate(text.iter().rposition(|line| !line.is_empty()).map_or(0, |last| last + 1));
        Ok(text.into_iter().skip_while(String::is_empty).collect())
    }

    fn record_follows(&self) -> bool {
        self.ahead()
            .next()
            .is_none_or(|next| next == "*" || is_opening(next) || (self.bare && next.parse::<u32>().is_ok()))
    }

    /// The short description and the long one, which is the short one again if there is none.
    pub fn descriptions(&mut self) -> Result<(String, Vec<String>), Problem> {
        let mut text = self.text()?.into_iter();
        let short = text.next().ok_or_else(|| self.expected("the short description", Some("}")))?;
        let long: Vec<String> = text.skip_while(String::is_empty).collect();
        Ok((short.clone(), if long.is_empty() { vec![short] } else { long }))
    }
}
