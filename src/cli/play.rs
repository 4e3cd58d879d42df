//! `greathall play`: the world in this terminal, on a pipe, or for a bot.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::SystemTime;

use clap::Args;
use engine::{Millis, Rehearsal};
use server::local::{HostCommand, Identity, Typing, WorldClient};
use server::{Settings, Setup};
use store::Store;

use super::config::SettingsArguments;
use super::world::build;
use crate::terminal::{self, Relay, warn};

#[derive(Args)]
pub struct Arguments {
    /// The world file, which is made if it is missing. If it is being served, you join that server
    #[arg(long, value_name = "FILE", default_value = "greathall.db")]
    world: PathBuf,
    /// Play a throw-away copy of this .DMP file, world folder or area folder
    #[arg(long, value_name = "SRC", conflicts_with = "world")]
    from: Option<PathBuf>,
    /// The account to play; no password is asked [default: your login name]
    #[arg(long, value_name = "NAME", value_parser = engine::host_account_id)]
    user: Option<String>,
    /// Play as the administrator
    #[arg(long)]
    manager: bool,
    /// Show each script label that runs, if this account may
    #[arg(long)]
    debug: bool,
    /// Repeat the game's chance
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Read {"send":"north"} or {"wait":90} from each line, and answer each with one object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    settings: SettingsArguments,
}

impl Arguments {
    pub fn run(self) -> anyhow::Result<ExitCode> {
        let settings = self.settings.load()?;
        let player = Identity {
            user: self.user.unwrap_or_else(own_id),
            administrator: self.manager,
            debug: self.debug,
            ..Identity::default()
        };
        let client = match &self.from {
            Some(source) => {
                let (world, rules) = build::import_to_play(source, &settings.rules)?;
                let (settings, virtual_time) = (Settings { rules, ..settings }, self.json.then_some(Rehearsal::START));
                WorldClient::here(Setup { world, store: None, settings, seed: self.seed, virtual_time })
            }
            None => stored(&self.world, settings, self.seed, self.json)?,
        };
        if self.json { play_as_bot(client, player) } else { play(client, player).map(|()| ExitCode::SUCCESS) }
    }
}

/// Returns the account id that goes with the user's login name.
pub fn own_id() -> String {
    let id = |variable| engine::account_id(&std::env::var(variable).ok()?).ok();
    ["USER", "LOGNAME", "USERNAME"].into_iter().find_map(id).unwrap_or_else(|| "player".into())
}

fn stored(path: &Path, settings: Settings, seed: Option<u64>, is_virtual: bool) -> anyhow::Result<WorldClient> {
    if let Some(server) = WorldClient::served(path)? {
        if seed.is_some() || settings != Settings::default() {
            warn("The world is being served, so that server's settings and chance apply.");
        }
        return Ok(server);
    }
    let store = if store::exists(path) { Store::open(path)? } else { super::serve::create_world(path, None)? };
    let virtual_time = is_virtual.then(|| SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_millis() as Millis);
    let store::LiveWorld { world, store } = store.load_for_play()?;
    Ok(WorldClient::here(Setup { world, store: Some(store), settings, seed, virtual_time }))
}

/// Plays from standard input until the player quits.
fn play(client: WorldClient, player: Identity) -> anyhow::Result<()> {
    let (terminal, typing) = terminal::describe();
    let mut stdout = io::stdout();
    let mut relay = Relay::new(typing, &mut stdout)?;
    client
        .play(HostCommand::Play(player, terminal, typing), |send| Relay::start_input(typing, send), &mut relay)
        .map(drop)
}

/// A line that cannot be understood is answered too, and fails the command at its end.
fn play_as_bot(client: WorldClient, player: Identity) -> anyhow::Result<ExitCode> {
    let mut reports = BotOutput::default();
    client.play(HostCommand::Bot(player), |send| Relay::start_input(Typing::Piped, send), &mut reports)?;
    Ok(if reports.has_errors { ExitCode::FAILURE } else { ExitCode::SUCCESS })
}

/// Writes whole lines to standard output, and repeats their errors as diagnostics.
#[derive(Default)]
struct BotOutput {
    line: Vec<u8>,
    has_errors: bool,
}

impl Write for BotOutput {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        for piece in bytes.split_inclusive(|byte| *byte == b'\n') {
            self.line.extend(piece);
            if let Some(line) = piece.ends_with(b"\n").then(|| std::mem::take(&mut self.line)) {
                if let Some(error) = serde_json::from_slice::<serde_json::Value>(&line)?["error"].as_str() {
                    warn(format!("greathall: standard input, {error}"));
                    self.has_errors = true;
                }
                io::stdout().write_all(&line)?;
            }
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        io::stdout().flush()
    }
}
