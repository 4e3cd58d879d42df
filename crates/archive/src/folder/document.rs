//! TOML with the place of every value, so that any fault can name its line.

use toml::Spanned;
use toml::de::{DeTable, DeValue};
use toml_writer::{ToTomlKey, ToTomlValue, TomlKeyBuilder, TomlStringBuilder};

use crate::Problem;
use crate::problem::{quoted, suggestion};

pub(super) type Value<'a> = Spanned<DeValue<'a>>;
pub(super) type Result<T> = std::result::Result<T, Mistake>;

/// A problem in the file that is being read.
pub(super) struct Mistake {
    /// In bytes.
    pub offset: usize,
    pub message: String,
}

pub(super) fn fault(value: &Value, message: impl Into<String>) -> Mistake {
    Mistake { offset: value.span().start, message: message.into() }
}

pub(super) fn expected(value: &Value, what: &str) -> Mistake {
    let found = match value.get_ref() {
        DeValue::String(text) => format!("the text {}", quoted(text)),
        DeValue::Integer(_) => "a number".into(),
        DeValue::Float(_) => "a fraction".into(),
        DeValue::Boolean(flag) => flag.to_string(),
        DeValue::Datetime(_) => "a date".into(),
        DeValue::Array(_) => "a list".into(),
        DeValue::Table(_) => "a table".into(),
    };
    fault(value, format!("expected {what}, found {found}"))
}

pub(super) fn string<'a>(value: &'a Value) -> Result<&'a str> {
    value.get_ref().as_str().ok_or_else(|| expected(value, "text in quotes"))
}

pub(super) fn list<'a>(value: &'a Value<'a>) -> Result<&'a [Value<'a>]> {
    value.get_ref().as_array().map(|array| &array[..]).ok_or_else(|| expected(value, "a list in square brackets"))
}

pub(super) struct Document<'a> {
    /// For messages.
    pub name: String,
    /// In the folder.
    pub path: &'a str,
    pub text: &'a str,
    pub root: Value<'a>,
}

impl<'a> Document<'a> {
    pub fn parse(name: String, path: &'a str, text: &'a str) -> std::result::Result<Document<'a>, Problem> {
        match DeTable::parse(text) {
            Ok(table) => {
                Ok(Document { name, path, text, root: Spanned::new(0..0, DeValue::Table(table.into_inner())) })
            }
            Err(error) => {
                let line = error.span().map(|span| line_at(text, span.start));
                let shown = line.and_then(|line| text.lines().nth(line - 1)).unwrap_or_default().trim();
                Err(Problem::new(
                    &name,
                    line,
                    format!("{} in {}", text::cut(error.message().trim(), 200), quoted(shown)),
                ))
            }
        }
    }

    pub fn line_at(&self, offset: usize) -> usize {
        line_at(self.text, offset)
    }

    pub fn problem(&self, fault: Mistake) -> Problem {
        Problem::new(&self.name, self.line_at(fault.offset), fault.message)
    }
}

fn line_at(text: &str, offset: usize) -> usize {
    text.bytes().take(offset).filter(|byte| *byte == b'\n').count() + 1
}

/// A table that is being read. Whatever has not been taken at the end is a mistake.
pub(super) struct Table<'a> {
    pub value: &'a Value<'a>,
    /// In the order of the file: the key, where it stands, and its value.
    pub entries: Vec<(&'a str, usize, &'a Value<'a>)>,
    asked: Vec<&'static str>,
}

impl<'a> Table<'a> {
    pub fn of(value: &'a Value<'a>) -> Result<Table<'a>> {
        let table = value.get_ref().as_table().ok_or_else(|| expected(value, "a table"))?;
        let mut entries: Vec<_> =
            table.iter().map(|(key, value)| (&**key.get_ref(), key.span().start, value)).collect();
        entries.sort_by_key(|(_, offset, _)| *offset);
        Ok(Table { value, entries, asked: Vec::new() })
    }

    /// Keys match in any letter case.
    pub fn take(&mut self, key: &'static str) -> Option<&'a Value<'a>> {
        self.asked.push(key);
        let index = self.entries.iter().position(|(written, ..)| written.eq_ignore_ascii_case(key))?;
        Some(self.entries.remove(index).2)
    }

    pub fn require(&mut self, key: &'static str) -> Result<&'a Value<'a>> {
        self.take(key).ok_or_else(|| fault(self.value, format!("`{key} = …` is missing here")))
    }

    pub fn finish(self, what: &str) -> Result<()> {
        let Some(&(key, offset, _)) = self.entries.first() else { return Ok(()) };
        let hint = Some(suggestion(key, self.asked.iter().copied())).filter(|hint| !hint.is_empty());
        let hint = hint.unwrap_or_else(|| format!("; it has {}", text::joined(&self.asked, "and")));
        Err(Mistake { offset, message: format!("{what} has no field {}{hint}", quoted(key)) })
    }
}

pub(super) fn write_string(text: &str) -> String {
    let string = TomlStringBuilder::new(text);
    string.as_basic_pretty().or_else(|| string.as_literal()).unwrap_or_else(|| string.as_basic()).to_toml_value()
}

/// Each line ends in a line end, the last one too.
pub(super) fn write_lines(lines: &[String]) -> String {
    let text: String = lines.iter().flat_map(|line| [line, "\n"]).collect();
    TomlStringBuilder::new(&text).as_ml_basic().to_toml_value()
}

pub(super) fn write_key(key: &str) -> String {
    TomlKeyBuilder::new(key).as_default().to_toml_key()
}

/// On one line if it is short.
pub(super) fn write_list(items: impl IntoIterator<Item = String>) -> String {
    let items: Vec<String> = items.into_iter().collect();
    if items.iter().map(|item| item.len() + 2).sum::<usize>() <= 70 {
        return format!("[{}]", items.join(", "));
    }
    format!("[\n{}]", items.iter().map(|item| format!("  {item},\n")).collect::<String>())
}

/// One line of a table, or nothing.
pub(super) fn write_entry(key: &str, value: impl Into<Option<String>>) -> String {
    value.into().map_or(String::new(), |value| format!("{key} = {value}\n"))
}
