//! `MONSTER.INIT`, the original's settings, as releases 1.04 to 1.06 had it.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use text::{CodePage, files};
use world::{Level, NAME_LIMIT, Privileges, Rules};

use crate::problem::{MAX_PROBLEMS, quoted, suggestion};
use crate::{Error, Problem};

pub const MAX_BYTES: u64 = 256 << 10;
const MAX_LEVELS: usize = 49;
const MAX_MESSAGE_LINES: usize = 50;
const NOTICE_FILE: &str = "ILMOITUS.TXT";

const REQUIRED: [&str; 16] = [
    "MM_userid",
    "gen_debug",
    "REBUILD_OK",
    "root",
    "coderoot",
    "LEVELTABLE",
    "Archpriv",
    "Archhealth",
    "Archfactor",
    "Archpower",
    "maxexperience",
    "protect_exp",
    "Playtime",
    "default_allow",
    "min_room",
    "min_accept",
];
const SINCE_1_06: [&str; 5] = ["CHARTABLE", "database_poltime", "CLOSED MESSAGE", "mdl_buffers", "allow_dcl_access"];

#[derive(Clone, Debug, PartialEq)]
pub struct Init {
    /// What the file does not speak of has its default.
    pub rules: Rules,
    /// The safety catch for `/REBUILD` and `/BUILD`.
    pub rebuild_ok: bool,
    /// As written. It is often a VMS name that means nothing here.
    pub root: String,
    /// The folder that `root` names, if there is one. Only [`read`] looks.
    pub folder: Option<PathBuf>,
    pub warnings: Vec<Problem>,
}

/// With no closed message in the file, it is taken from ILMOITUS.TXT in the root folder, or else beside the file.
pub fn read(path: &Path) -> Result<Init, Error> {
    let read_text = |path: &Path| files::read_text(path, MAX_BYTES, CodePage::Latin1);
    let mut init = parse(&read_text(path)?, &path.display().to_string())?;
    let beside = files::folder_of(path);
    init.folder = Some(beside.join(&init.root)).filter(|folder| folder.is_dir());
    let notice = files::find_ignoring_case(&init.folder.as_deref().unwrap_or(beside).join(NOTICE_FILE));
    if let Some(notice) = notice.filter(|_| init.rules.closed_message.is_empty()) {
        init.rules.closed_message = text::lines(&read_text(&notice)?).map(str::to_owned).collect();
    }
    Ok(init)
}

/// Unlike the original, this takes the keys in any order and letter case. `file` names the text in messages.
pub fn parse(text: &str, file: &str) -> Result<Init, Problem> {
    let mut rules = Rules::default();
    let top_level = rules.levels.pop().expect("the level table is never empty");
    let init = Init { rules, rebuild_ok: false, root: String::new(), folder: None, warnings: Vec::new() };
    let mut parser =
        Parser { file, lines: text::lines(text).collect(), position: 0, seen: BTreeSet::new(), top_level, init };
    parser.entries()?;
    if let Some(key) = parser.missing_key() {
        return Err(parser.fault(format!("the file ends without the setting `{key}:`")));
    }
    parser.init.rules.levels.push(parser.top_level);
    Ok(parser.init)
}

struct Parser<'a> {
    file: &'a str,
    lines: Vec<&'a str>,
    position: usize,
    seen: BTreeSet<&'static str>,
    top_level: Level,
    init: Init,
}

fn without_comment(line: &str) -> &str {
    let mut in_quotes = false;
    let starts_comment = |character| {
        in_quotes ^= character == '"';
        character == '!' && !in_quotes
    };
    line[..line.find(starts_comment).unwrap_or(line.len())].trim()
}

impl<'a> Parser<'a> {
    /// About the line that was read last.
    fn fault(&self, message: impl Into<String>) -> Problem {
        Problem::new(self.file, self.position.max(1), message)
    }

    fn warn(&mut self, message: impl Into<String>) {
        if self.init.warnings.len() < MAX_PROBLEMS {
            self.init.warnings.push(self.fault(message));
        }
    }

    fn missing_key(&self) -> Option<&'static str> {
        REQUIRED.into_iter().find(|key| !self.seen.contains(key))
    }

    fn raw_line(&mut self) -> Option<&'a str> {
        let line = *self.lines.get(self.position)?;
        self.position += 1;
        Some(line)
    }

    fn line(&mut self) -> Option<&'a str> {
        std::iter::from_fn(|| self.raw_line()).map(without_comment).find(|line| !line.is_empty())
    }

    /// The next line of a table, or `None` at its end.
    fn row(&mut self, end: &str, next: fn(&mut Self) -> Option<&'a str>) -> Result<Option<&'a str>, Problem> {
        let line = next(self).ok_or_else(|| self.fault(format!("the file ends without `{end}`")))?;
        Ok(Some(line).filter(|line| !without_comment(line).eq_ignore_ascii_case(end)))
    }

    fn entries(&mut self) -> Result<(), Problem> {
        let keys = || REQUIRED.into_iter().chain(SINCE_1_06);
        while let Some(line) = self.line() {
            let (typed, value) = line.split_once(':').map_or((line, ""), |(key, value)| (key.trim(), value.trim()));
            match (keys().find(|key| key.eq_ignore_ascii_case(typed)), self.missing_key()) {
                (Some(key), _) if self.seen.insert(key) => self.entry(key, value)?,
                (Some(key), Some(_)) => return Err(self.fault(format!("`{key}` is set twice"))),
                (None, Some(next)) => {
                    let hint = suggestion(typed, keys());
                    return Err(
                        self.fault(format!("expected a setting such as `{next}:`, found {}{hint}", quoted(line)))
                    );
                }
                // The original stopped reading after its last key.
                (_, None) => {
                    self.warn(format!("{} and all that follows it is not read", quoted(line)));
                    break;
                }
            }
        }
        Ok(())
    }

    fn entry(&mut self, key: &str, value: &str) -> Result<(), Problem> {
        match key {
            "LEVELTABLE" => self.levels()?,
            "CHARTABLE" => self.characters()?,
            "CLOSED MESSAGE" => self.closed_message()?,
            _ if value.is_empty() => return Err(self.fault(format!("`{key}:` needs a value"))),
            "MM_userid" if value.chars().count() > NAME_LIMIT => {
                return Err(self.fault(format!("an account id has {NAME_LIMIT} characters at most")));
            }
            "MM_userid" => self.init.rules.administrator = value.to_lowercase(),
            "gen_debug" => self.init.rules.debug_for_all = self.boolean(value),
            "REBUILD_OK" => self.init.rebuild_ok = self.boolean(value),
            "root" => self.init.root = value.into(),
            "Archpriv" => self.top_level.grants = Privileges(self.number(key, value)?),
            "Archhealth" => self.top_level.health = self.number(key, value)?,
            "Archfactor" => self.top_level.hit_factor = self.number(key, value)?,
            "Archpower" => self.top_level.power = self.number(key, value)?,
            "maxexperience" => self.init.rules.max_experience = self.number(key, value)?,
            "protect_exp" => self.init.rules.protected_experience = self.number(key, value)?,
            "Playtime" => self.init.rules.playtime = Some(self.playtime(value)),
            "default_allow" => self.init.rules.quotas.rooms = self.number(key, value)?,
            "min_room" => self.init.rules.quotas.min_rooms = self.number(key, value)? as usize,
            "min_accept" => self.init.rules.quotas.min_accepts = self.number(key, value)? as usize,
            "mdl_buffers" => _ = self.number(key, value)?,
            // The others served many VMS processes sharing files.
            _ => {}
        }
        Ok(())
    }

    fn number(&self, what: &str, value: &str) -> Result<i32, Problem> {
        let number = value.parse().ok().filter(|number| *number >= 0);
        number.ok_or_else(|| {
            self.fault(format!("expected a number from 0 to {} for {what}, found {}", i32::MAX, quoted(value)))
        })
    }

    fn boolean(&mut self, value: &str) -> bool {
        if value != "true" && !value.eq_ignore_ascii_case("false") {
            self.warn(format!("{} counts as false; only `true`, in lower case, is true", quoted(value)));
        }
        value == "true"
    }

    fn playtime(&mut self, value: &str) -> String {
        if value.chars().count() == 24 {
            return value.replace(|hour| hour != '+', "-");
        }
        self.warn("Playtime needs 24 characters, one for each hour; as it is, every working day is closed");
        "-".repeat(24)
    }

    fn levels(&mut self) -> Result<(), Problem> {
        let mut levels: Vec<Level> = Vec::new();
        while let Some(row) = self.row("END OF LEVELTABLE", Self::line)? {
            let level = self.level(row)?;
            if levels.len() == MAX_LEVELS {
                return Err(self.fault(format!("a level table has {MAX_LEVELS} rows at most")));
            }
            if levels.last().is_some_and(|previous| previous.experience > level.experience) {
                self.warn("this level needs less experience than the one before it, which nobody can then hold");
            }
            levels.push(level);
        }
        self.init.rules.levels = levels;
        Ok(())
    }

    fn level(&self, row: &str) -> Result<Level, Problem> {
        let cells: Vec<&str> = row.split(',').map(str::trim).collect();
        let [name, experience, grants, health, hit_factor, power, hidden] = cells[..] else {
            let wanted = "`name, experience, privileges, health, factor, power, hidden` or `END OF LEVELTABLE`";
            return Err(self.fault(format!("expected {wanted}, found {}", quoted(row))));
        };
        if !(1..=NAME_LIMIT).contains(&name.chars().count()) {
            return Err(self.fault(format!("a level's name has 1 to {NAME_LIMIT} characters")));
        }
        Ok(Level {
            name: name.into(),
            experience: self.number("the experience", experience)?,
            grants: Privileges(self.number("the privileges", grants)?),
            health: self.number("the health", health)?,
            hit_factor: self.number("the hit factor", hit_factor)?,
            power: self.number("the power", power)?,
            hidden: hidden == "hidden",
        })
    }

    fn characters(&mut self) -> Result<(), Problem> {
        let mut changed = false;
        while let Some(row) = self.row("END OF CHARTABLE", Self::line)? {
            match row.split_once([' ', '\t']).map(|(word, _)| word.to_lowercase()).as_deref() {
                Some("char") => changed = true,
                Some("charset") => {}
                _ => {
                    return Err(
                        self.fault(format!("expected `char`, `charset` or `END OF CHARTABLE`, found {}", quoted(row)))
                    );
                }
            }
        }
        if changed {
            self.warn("the character table is not applied: greathall follows Unicode for letters and their case");
        }
        Ok(())
    }

    fn closed_message(&mut self) -> Result<(), Problem> {
        while let Some(line) = self.row("END OF MESSAGE", Self::raw_line)? {
            if self.init.rules.closed_message.len() == MAX_MESSAGE_LINES {
                return Err(
                    self.fault(format!("expected `END OF MESSAGE`: the message has {MAX_MESSAGE_LINES} lines at most"))
                );
            }
            self.init.rules.closed_message.push(line.into());
        }
        Ok(())
    }
}
