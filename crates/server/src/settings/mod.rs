//! The host's settings: one TOML file in which every key is optional, or the original's `MONSTER.INIT`.

mod rules;
mod sections;
mod values;

use std::path::Path;

use anyhow::{anyhow, bail};
use serde::Deserialize;
use text::{CodePage, files};
use world::{Quotas, Retention, Rules};

pub use sections::*;
pub use values::{Port, parse_domain};

const LARGEST_FILE: u64 = 256 << 10;
const LARGEST_PICTURE: u64 = 2 << 20;

/// What `picture` under `[web]` names.
#[derive(Clone, Debug, PartialEq)]
pub struct Picture {
    pub media_type: &'static str,
    pub bytes: axum::body::Bytes,
}

impl Picture {
    fn read(path: &Path) -> anyhow::Result<Picture> {
        let media_type = match path.extension().unwrap_or_default().to_string_lossy().to_lowercase().as_str() {
            "png" => "image/png",
            "jpg" | "jpeg" => "image/jpeg",
            "gif" => "image/gif",
            "webp" => "image/webp",
            _ => bail!("{}: the first page's picture must be a .png, .jpg, .gif or .webp", path.display()),
        };
        Ok(Picture { media_type, bytes: files::read(path, LARGEST_PICTURE)?.into() })
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Settings {
    pub rules: Rules,
    /// Whether `/REBUILD` and `/BUILD` are allowed.
    pub rebuild_ok: bool,
    /// The folder that a `MONSTER.INIT` names as its root, if there is one here.
    pub root: Option<std::path::PathBuf>,
    pub network: Network,
    pub tls: Tls,
    pub web: Web,
    pub picture: Option<Picture>,
    pub limits: Limits,
    pub passwords: Passwords,
    pub backups: Backups,
    pub log: Log,
    pub doors: Doors,
    /// What was odd in the file.
    pub warnings: Vec<String>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct File {
    network: Network,
    tls: Tls,
    web: Web,
    limits: Limits,
    passwords: Passwords,
    backups: Backups,
    log: Log,
    doors: Doors,
    game: rules::Game,
    quotas: Quotas,
    history: Retention,
    scripts: mdl::Limits,
    levels: rules::Levels,
}

impl Default for Settings {
    fn default() -> Settings {
        File::default().into()
    }
}

impl From<File> for Settings {
    fn from(file: File) -> Settings {
        Settings {
            rebuild_ok: file.game.rebuild_ok,
            rules: Rules {
                quotas: file.quotas,
                history: file.history,
                script_limits: file.scripts,
                ..file.game.into_rules(file.levels)
            },
            root: None,
            network: file.network,
            tls: file.tls,
            web: file.web,
            picture: None,
            limits: file.limits,
            passwords: file.passwords,
            backups: file.backups,
            log: file.log,
            doors: file.doors,
            warnings: Vec::new(),
        }
    }
}

impl Settings {
    /// Returns every setting with its default and a comment, as a file to start from.
    pub fn template() -> String {
        format!("{}{}", include_str!("defaults.toml"), rules::Levels::default().to_toml())
    }

    /// Reads either kind of file, whatever its name.
    pub fn load(path: &Path) -> anyhow::Result<Settings> {
        let path = &files::find_ignoring_case(path).unwrap_or_else(|| path.into());
        if is_original(&files::read_text(path, LARGEST_FILE, CodePage::Latin1)?) {
            let init = archive::init::read(path)?;
            let warnings = init.warnings.iter().map(ToString::to_string).collect();
            let (rules, rebuild_ok, root) = (init.rules, init.rebuild_ok, init.folder);
            return Ok(Settings { rules, rebuild_ok, root, warnings, ..Settings::default() });
        }
        let source = files::read_unicode(path, LARGEST_FILE)?;
        let mut settings = Settings::parse(&source).map_err(|error| anyhow!("{}, {error}", path.display()))?;
        let Settings { tls, web, backups, log, doors, .. } = &mut settings;
        let optional = [&mut tls.certificate, &mut tls.key, &mut web.picture, &mut backups.folder, &mut log.file];
        for named in optional.into_iter().flatten().chain(&mut tls.authority_root).chain([&mut doors.folder]) {
            *named = files::folder_of(path).join(&named);
        }
        settings.picture = settings.web.picture.as_deref().map(Picture::read).transpose()?;
        Ok(settings)
    }

    /// Reads settings from TOML. An error message starts with its line number.
    pub fn parse(source: &str) -> anyhow::Result<Settings> {
        let source = text::lines(source).collect::<Vec<_>>().join("\n");
        let line_of = |offset: usize| source.bytes().take(offset).filter(|byte| *byte == b'\n').count() + 1;
        let file: File = toml::from_str(&source).map_err(|error| {
            let line = line_of(error.span().map_or(0, |span| span.start));
            anyhow!("line {line}: {}", reword_unknown_key(error.message()))
        })?;
        if file.tls.certificate.is_some() != file.tls.key.is_some() {
            let names_one = |line: &str| ["certificate", "key"].iter().any(|key| line.trim_start().starts_with(key));
            let line = source.lines().position(names_one).unwrap_or(0) + 1;
            bail!("line {line}: TLS needs both `certificate` and `key`");
        }
        Ok(file.into())
    }
}

/// Whether this is the original's kind of file, which has `!` for comments and `key:` where TOML has `key =`.
fn is_original(source: &str) -> bool {
    let first = text::lines(source).map(str::trim).find(|line| !line.is_empty() && !line.starts_with('#'));
    first.is_some_and(|line| {
        let key = line.split_once(':').map(|(key, _)| key);
        line.starts_with('!') || key.is_some_and(|key| !key.contains(['=', '[', '#']))
    })
}

/// Rewords serde's message about an unknown key for a host, and suggests the likeliest key.
fn reword_unknown_key(message: &str) -> String {
    let Some((unknown, known)) = message.strip_prefix("unknown field `").and_then(|rest| rest.split_once('`')) else {
        return text::cut(message.trim_end(), 400).to_string();
    };
    let known: Vec<&str> = known.split('`').skip(1).step_by(2).collect();
    let advice = match text::nearest(unknown, known.iter().copied()) {
        Some(nearest) => format!("did you mean `{nearest}`?"),
        None => format!("the keys here are {}", text::joined(&known, "and")),
    };
    format!("unknown key `{}`; {advice}", text::cut(unknown, 60))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_printed_file_and_an_empty_one_both_give_the_defaults() {
        assert_eq!(Settings::parse(&Settings::template()).unwrap(), Settings::default());
        assert_eq!(Settings::parse("").unwrap().rules, Rules::default());
    }

    #[test]
    fn the_examples_in_the_printed_file_are_valid() {
        let is_example = |line: &&str| line.split_once(" = \"").is_some_and(|(key, _)| !key.contains(' '));
        let template = Settings::template();
        let lines = template.lines().map(|line| line.strip_prefix("# ").filter(is_example).unwrap_or(line));
        let settings = Settings::parse(&lines.collect::<Vec<_>>().join("\r\n")).unwrap();
        assert!(settings.rules.playtime.is_some() && settings.tls.key.is_some() && settings.log.file.is_some());
    }

    #[test]
    fn a_fault_names_its_line() {
        let faults = [
            ("[network]\n\ntelent = 1", "line 3: unknown key `telent`; did you mean `telnet`?"),
            ("\n[nonsense]", "line 2: unknown key `nonsense`; the keys here are network,"),
            ("[network]\ntelnet = 70000", "line 2: a port is a number from 0 to 65535, or \"off\""),
            ("[passwords]\n\nmemory_kib = 1", "line 3: this must be from 8 to"),
            ("[game]\nplaytime = \"+-\"", "line 2: playtime is 24 signs"),
            ("[web]\ntrusted_proxies = [\"near\"]", "line 2: `near` is no address"),
            ("[tls]\nkey = \"k.pem\"", "line 2: TLS needs both"),
            ("[levels]\ntable = []", "line 2: the levels must rise"),
            ("[limits]\nconnections = ", "line 2: "),
        ];
        for (source, expected) in faults {
            let error = Settings::parse(source).unwrap_err().to_string();
            assert!(error.starts_with(expected), "{error}");
        }
    }
}
