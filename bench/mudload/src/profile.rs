//! The per-server profile and its `{name}` templates.

use std::{collections::BTreeMap, fs, path::Path};

use anyhow::{Context, Result, ensure};
use serde::Deserialize;

/// Players who share a room.
pub const ROOM_SIZE: u32 = 10;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Profile {
    pub name: String,
    /// Whether to speak greathall's WebSocket protocol, and not telnet.
    #[serde(default)]
    pub websocket: bool,
    /// Replies which mean that a command failed.
    #[serde(default)]
    pub fail: Vec<String>,
    /// The workloads that `paced` takes in turn.
    #[serde(default)]
    pub mix: Vec<String>,
    /// Each player's login dialogue and any set-up commands.
    #[serde(default)]
    pub login: Vec<Step>,
    #[serde(default)]
    pub prepare: Prepare,
    /// Cycles of commands. Every step is one operation.
    pub workloads: BTreeMap<String, Vec<Step>>,
}

/// Builds the test world over one privileged connection.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Prepare {
    pub login: Vec<Step>,
    pub room: Vec<Step>,
    pub player: Vec<Step>,
    pub finish: Vec<Step>,
}

/// Sends a line, then waits for a marker. Either half may be absent.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Step {
    pub send: Option<String>,
    pub expect: Option<String>,
    /// Keeps the digits that follow the marker under this template name.
    pub capture: Option<String>,
}

impl Profile {
    pub fn load(path: &Path) -> Result<Self> {
        let read = || Self::parse(&fs::read_to_string(path)?);
        read().with_context(|| format!("reading {}", path.display()))
    }

    fn parse(text: &str) -> Result<Self> {
        let profile: Self = toml::from_str(text)?;
        let checked = |step: &Step| step.send.is_some() && step.expect.as_ref().is_some_and(|m| !m.is_empty());
        for (name, steps) in &profile.workloads {
            ensure!(
                !steps.is_empty() && steps.iter().all(checked),
                "every step of workload `{name}` needs `send` and `expect`"
            );
        }
        for name in &profile.mix {
            ensure!(profile.workloads.contains_key(name), "`mix` names no workload: {name}");
        }
        Ok(profile)
    }
}

/// Template values for one connection.
#[derive(Default)]
pub struct Vars(BTreeMap<String, String>);

impl Vars {
    pub fn set(&mut self, key: &str, value: impl ToString) {
        self.0.insert(key.to_owned(), value.to_string());
    }

    /// Sets `{n}`, `{room}` and `{name}`. Names are of one length, so that none is a prefix of another, and have
    /// no `r`, since greathall takes `rn` for an imitation of `m`.
    pub fn set_player(&mut self, n: u32) {
        let letter = |place: u32| char::from(b"abcdefghijklmnopq7stuvwxyz"[(n / place % 26) as usize]);
        self.set("name", format!("Bot{}{}{}", letter(676), letter(26), letter(1)));
        self.set("n", n);
        self.set("room", n / ROOM_SIZE);
    }

    /// Other braces are left alone, as in-world languages use them too.
    pub fn fill(&self, template: &str) -> String {
        let mut pieces = template.split('{');
        let mut out = pieces.next().unwrap_or_default().to_owned();
        for piece in pieces {
            let known = piece.split_once('}').and_then(|(key, rest)| Some((self.0.get(key)?, rest)));
            out.extend(known.map_or(["{", piece], |(value, rest)| [value, rest]));
        }
        out
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn fills_known_names_only() {
        let mut vars = Vars::default();
        vars.set_player(27);
        assert_eq!(vars.fill("{name} {{room}} {x} {"), "Botabb {2} {x} {");
    }

    #[test]
    fn a_workload_must_check_its_reply() {
        assert!(Profile::parse("name='x'\nworkloads.look=[{send='look'}]").is_err());
    }

    #[test]
    fn shipped_profiles_load() {
        for name in ["echo", "evennia", "greathall", "greathall-web", "tinymux", "stress/crowd"] {
            Profile::load(Path::new(&format!("{}/../{name}.toml", env!("CARGO_MANIFEST_DIR")))).unwrap();
        }
    }
}
