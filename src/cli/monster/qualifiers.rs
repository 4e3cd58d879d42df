//! Reading a VMS command line on a system where a slash also separates folders.

use std::collections::BTreeMap;
use std::path::Path;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Qualifier {
    Version,
    Start,
    Output,
    Debug,
    Who,
    Userid,
    RealUserid,
    Rebuild,
    Build,
    Dump,
    Fix,
    Batch,
}
use Qualifier::*;

#[derive(Clone, Copy, PartialEq)]
enum ValueRule {
    Nothing,
    Name,
    File,
    OptionalFile,
}

struct Definition {
    qualifier: Qualifier,
    name: &'static str,
    takes: ValueRule,
    help: &'static str,
}

const fn define(qualifier: Qualifier, name: &'static str, takes: ValueRule, help: &'static str) -> Definition {
    Definition { qualifier, name, takes, help }
}

const QUALIFIERS: [Definition; 12] = [
    define(Version, "VERSION", ValueRule::Nothing, "print the version and credits, then go on"),
    define(Start, "START", ValueRule::Nothing, "play afterwards; /NOSTART does not"),
    define(Output, "OUTPUT", ValueRule::OptionalFile, "send the output to a file (.LOG); /NOOUTPUT discards it"),
    define(Debug, "DEBUG", ValueRule::Nothing, "show each script label that runs"),
    define(Who, "WHO", ValueRule::Nothing, "list who is playing, or print nothing (greathall who)"),
    define(Userid, "USERID", ValueRule::Name, "play as a virtual account, which is made with a password on first use"),
    define(RealUserid, "REAL_USERID", ValueRule::Name, "play as another account (greathall play --user)"),
    define(Rebuild, "REBUILD", ValueRule::Nothing, "replace the world with an empty one (greathall world rebuild)"),
    define(Build, "BUILD", ValueRule::Nothing, "replace the world with the dump FILE (greathall world build)"),
    define(Dump, "DUMP", ValueRule::Nothing, "write the world to the dump FILE (greathall world dump)"),
    define(Fix, "FIX", ValueRule::Nothing, "repair at a prompt (greathall world fix --interactive)"),
    define(Batch, "BATCH", ValueRule::File, "repair from a file (greathall world fix --batch)"),
];

/// Any two of these exclude each other.
const TASKS: [Qualifier; 7] = [Rebuild, Fix, Batch, Dump, Build, Userid, RealUserid];

pub fn help() -> String {
    let row = |Definition { name, takes, help, .. }: &Definition| {
        let value = [(ValueRule::Name, "=NAME"), (ValueRule::File, "=FILE"), (ValueRule::OptionalFile, "[=FILE]")];
        let value = value.into_iter().find(|(kind, _)| kind == takes).map_or("", |(_, value)| value);
        format!("  {:<19}{help}\n", format!("/{name}{value}"))
    };
    format!(
        "Qualifiers, in any case, and as short as is still clear:\n{}",
        QUALIFIERS.iter().map(row).collect::<String>()
    )
}

#[derive(Clone, Debug, PartialEq)]
pub enum Setting {
    On(Option<String>),
    Negated,
}

#[derive(Debug, Default, PartialEq)]
pub struct CommandLine {
    /// If one is given twice, the last counts.
    pub given: BTreeMap<Qualifier, Setting>,
    pub file: Option<String>,
}

/// Returns the qualifier that a word such as `nost` spells, and whether it is negated.
fn named(word: &str) -> Result<(Qualifier, ValueRule, bool), String> {
    let word = word.to_uppercase();
    let (stem, negated) = word.strip_prefix("NO").map_or((word.as_str(), false), |stem| (stem, true));
    let fitting: Vec<_> =
        QUALIFIERS.iter().filter(|Definition { name, .. }| !stem.is_empty() && name.starts_with(stem)).collect();
    match fitting[..] {
        [Definition { qualifier, takes, .. }] => Ok((*qualifier, *takes, negated)),
        [] => Err(format!("/{word} is no qualifier")),
        _ => {
            let names: Vec<String> = fitting.iter().map(|Definition { name, .. }| format!("/{name}")).collect();
            Err(format!("/{word} could mean {}", text::joined(&names, "or")))
        }
    }
}

fn leading_word(text: &str) -> (&str, &str) {
    text.split_at(text.find(['/', '=', ':']).unwrap_or(text.len()))
}

/// Splits `out/NOSTART` into a path and the qualifiers after it. A slash after a real folder is part of the path.
fn leading_path(text: &str) -> (&str, &str) {
    let ends_path = |slash: &usize| {
        *slash > 0 && !Path::new(&text[..*slash]).is_dir() && named(leading_word(&text[slash + 1..]).0).is_ok()
    };
    text.split_at(text.match_indices('/').map(|(slash, _)| slash).find(ends_path).unwrap_or(text.len()))
}

impl CommandLine {
    pub fn parse(words: &[String]) -> Result<CommandLine, String> {
        let mut line = CommandLine::default();
        for word in words {
            let first_folder = word.get(1..).and_then(|rest| rest.find('/')).map(|end| Path::new(&word[..=end]));
            let is_path = !word.starts_with('/') || first_folder.is_some_and(Path::is_dir);
            let (file, qualifiers) = if is_path { leading_path(word) } else { ("", word.as_str()) };
            if let Some(earlier) = (!file.is_empty()).then(|| line.file.replace(file.to_string())).flatten() {
                return Err(format!("there can be only one file, not both {earlier} and {file}"));
            }
            line.read_qualifiers(qualifiers)?;
        }
        line.check()?;
        Ok(line)
    }

    fn read_qualifiers(&mut self, mut text: &str) -> Result<(), String> {
        while let Some((word, rest)) = text.strip_prefix('/').map(leading_word) {
            let (qualifier, takes, negated) = named(word)?;
            let (value, rest) = match rest.strip_prefix(['=', ':']) {
                Some(_) if negated || takes == ValueRule::Nothing => {
                    return Err(format!("/{} takes no value", word.to_uppercase()));
                }
                Some(rest) if takes == ValueRule::Name => rest.split_at(rest.find('/').unwrap_or(rest.len())),
                Some(rest) => leading_path(rest),
                None => ("", rest),
            };
            let value = Some(value.trim_matches('"').to_string()).filter(|value| !value.is_empty());
            if value.is_none() && !negated && matches!(takes, ValueRule::Name | ValueRule::File) {
                return Err(format!("{0} needs a value, as in {0}=NAME", spelled(qualifier, false)));
            }
            self.given.insert(qualifier, if negated { Setting::Negated } else { Setting::On(value) });
            text = rest;
        }
        Ok(())
    }

    fn check(&self) -> Result<(), String> {
        let excludes = |one: Qualifier, other: Qualifier| match (one, other) {
            _ if one == other || !self.has(one) => false,
            (Who, _) | (Fix, Output) => true,
            (Start, Dump | Build | Rebuild | Fix) => self.has(other),
            _ => TASKS.contains(&one) && TASKS.contains(&other) && self.has(other),
        };
        for one in self.given.keys().copied() {
            if let Some(other) = self.given.keys().copied().find(|other| excludes(one, *other)) {
                return Err(format!(
                    "{} cannot be combined with {}",
                    spelled(one, false),
                    spelled(other, !self.has(other))
                ));
            }
        }
        match ([Build, Dump].into_iter().find(|task| self.has(*task)), &self.file) {
            (Some(task), None) => Err(format!("{} needs the name of a dump file", spelled(task, false))),
            (None, Some(file)) => Err(format!("a file such as {file} goes only with /BUILD or /DUMP")),
            _ => Ok(()),
        }
    }

    pub fn has(&self, qualifier: Qualifier) -> bool {
        matches!(self.given.get(&qualifier), Some(Setting::On(_)))
    }

    pub fn value(&self, qualifier: Qualifier) -> Option<&str> {
        if let Some(Setting::On(value)) = self.given.get(&qualifier) { value.as_deref() } else { None }
    }
}

fn spelled(qualifier: Qualifier, negated: bool) -> String {
    format!("/{}{}", if negated { "NO" } else { "" }, QUALIFIERS[qualifier as usize].name)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parse(line: &str) -> Result<CommandLine, String> {
        CommandLine::parse(&line.split(' ').map(String::from).collect::<Vec<_>>())
    }

    #[test]
    fn qualifiers_run_together_and_paths_keep_their_slashes() {
        let line = parse("castle/bui/NoSt /out=src/build/vers").unwrap();
        assert_eq!((line.file.as_deref(), line.value(Output)), (Some("castle"), Some("src/build")));
        assert_eq!([Build, Version, Start].map(|qualifier| line.has(qualifier)), [true, true, false]);
        assert_eq!(parse("/userid:Aino/debug/nodebug").unwrap().value(Userid), Some("Aino"));
        assert_eq!(parse("/dump src/fix").unwrap().file.as_deref(), Some("src/fix"));
    }

    #[test]
    fn wrong_usage_says_what_is_wrong() {
        for (line, complaint) in [
            ("/re", "/RE could mean /REAL_USERID or /REBUILD"),
            ("/frob", "/FROB is no qualifier"),
            ("/dump a /build", "/BUILD cannot be combined with /DUMP"),
            ("/userid=a /fix", "/USERID cannot be combined with /FIX"),
            ("/who/nostart", "/WHO cannot be combined with /NOSTART"),
            ("/fix /nooutput", "/FIX cannot be combined with /NOOUTPUT"),
            ("/start /rebuild", "/START cannot be combined with /REBUILD"),
            ("/build", "/BUILD needs the name of a dump file"),
            ("castle", "a file such as castle goes only with /BUILD or /DUMP"),
            ("/batch", "/BATCH needs a value, as in /BATCH=NAME"),
            ("/fix=now", "/FIX takes no value"),
        ] {
            assert_eq!(parse(line).unwrap_err(), complaint);
        }
    }
}
