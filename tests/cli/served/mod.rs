//! A real server on free ports, and players who come in by each gateway.

mod accounts;
mod areas;
mod certificates;
mod crashes;
mod doors;
mod durability;
mod gateways;
mod hosting;
mod long_work;
mod lost;
mod media;
mod player;
mod plays;
mod real_clients;
mod secrets;
mod ssh_client;
mod telnet;
mod tls_client;
#[cfg(unix)]
mod upgrade;
mod web;
mod web_client;

use std::fs::File;
use std::io::{BufRead, BufReader};
use std::process::{Child, Stdio};
use std::time::{Duration, Instant};

use crate::scratch::Scratch;
use player::Player;
pub use tls_client::CERTIFICATE;

const GREATHALL: &str = env!("CARGO_BIN_EXE_greathall");
const PASSWORD: &str = "sesame";
/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(30);

pub struct Served {
    pub scratch: Scratch,
    process: Child,
    /// What it printed at its start.
    welcome: String,
}

impl Served {
    fn new() -> Served {
        Served::with("")
    }

    /// Serves the three bare rooms, with these settings.
    fn with(settings: &str) -> Served {
        let scratch = Scratch::new();
        scratch.run("world rebuild", "").prints("3 rooms");
        Served::within(scratch, settings)
    }

    fn within(scratch: Scratch, settings: &str) -> Served {
        scratch.write("settings.toml", format!("{settings}\n[passwords]\nmemory_kib = 8\npasses = 1\n"));
        let (process, welcome) = start(&scratch);
        Served { scratch, process, welcome }
    }

    /// The number that follows `before` in the welcome.
    fn port(&self, before: &str) -> u16 {
        let after = self.welcome.split_once(before).unwrap().1;
        after.split(|character: char| !character.is_ascii_digit()).next().unwrap().parse().unwrap()
    }

    fn telnet_port(&self) -> u16 {
        self.port("telnet 127.0.0.1 ")
    }

    fn ssh_port(&self) -> u16 {
        self.port("ssh -p ")
    }

    /// Someone at the login prompt.
    fn guest(&self) -> Player {
        let mut guest = Player::over_telnet(self.telnet_port());
        guest.sees("Name: ");
        guest
    }

    fn newcomer(&self, name: &str) -> Player {
        let mut player = self.guest();
        player.says(&format!("create {name} {PASSWORD}"), "Exits:");
        player
    }

    fn returning(&self, name: &str) -> Player {
        let mut player = self.guest();
        player.says(&format!("connect {name} {PASSWORD}"), "Exits:");
        player
    }

    fn manager(&self) -> Player {
        let mut boss = self.newcomer("boss");
        let claim = self.welcome.lines().map(str::trim).find(|line| line.starts_with("@claim ")).unwrap();
        boss.says(claim, "You are now this world's manager");
        boss
    }

    /// Returns the bytes of the world's files, and also its records, since the log holds those compressed.
    fn all_that_is_stored(&self) -> String {
        let files = self.scratch.read("greathall.db") + &self.scratch.read("greathall.db-wal");
        format!("{files}{:?}", store::snapshot(&self.scratch.path("greathall.db")).unwrap())
    }

    fn kill(&mut self) {
        _ = self.process.kill();
        _ = self.process.wait();
    }

    fn restart(&mut self) {
        (self.process, self.welcome) = start(&self.scratch);
    }

    #[track_caller]
    fn logs(&self, expected: &str) {
        eventually(expected, || self.scratch.read("log").contains(expected));
    }
}

impl Drop for Served {
    fn drop(&mut self) {
        self.kill();
    }
}

fn start(scratch: &Scratch) -> (Child, String) {
    // A test may put a program there, to replace it later.
    let installed = scratch.path("greathall").exists().then_some("./greathall");
    let mut command =
        scratch.command(installed.unwrap_or(GREATHALL), "--config settings.toml --telnet 0 --web 0 --ssh 0");
    if scratch.path(crashes::DISK_LIBRARY).exists() {
        command.env("LD_PRELOAD", scratch.path(crashes::DISK_LIBRARY));
    }
    let mut process =
        command.stdout(Stdio::piped()).stderr(File::create(scratch.path("log")).unwrap()).spawn().unwrap();
    let lines = BufReader::new(process.stdout.take().unwrap()).lines().map(Result::unwrap);
    let welcome: Vec<String> = lines.take_while(|line| !line.starts_with("Ctrl-C")).collect();
    assert!(!welcome.is_empty(), "{}", scratch.read("log"));
    (process, welcome.join("\n"))
}

#[track_caller]
fn eventually(what: &str, mut holds: impl FnMut() -> bool) {
    let started = Instant::now();
    while !holds() {
        assert!(started.elapsed() < PATIENCE, "waited in vain for: {what}");
        std::thread::sleep(Duration::from_millis(20));
    }
}
