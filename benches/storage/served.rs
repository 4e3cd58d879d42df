//! A server on loopback, its clients, and what Linux counts of it.

use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use serde_json::{Value, json};

const SETTINGS: &str = "[limits]\ncommands_per_second = 0\n[game]\nsteps_per_second = 0\n\
    [passwords]\nmemory_kib = 8\npasses = 1\n[backups]\nevery_hours = 0";
const PATIENCE: Duration = Duration::from_secs(120);

pub struct Served {
    folder: tempfile::TempDir,
    process: Child,
    telnet: String,
    pub web: String,
}

fn greathall(folder: &Path, arguments: &str) -> Command {
    let mut command = Command::new(std::env::var("GREATHALL").unwrap_or(env!("CARGO_BIN_EXE_greathall").into()));
    command.args(arguments.split(' ')).current_dir(folder).stdout(Stdio::piped()).stderr(Stdio::null());
    command
}

/// Returns the process, and its addresses for telnet and for the web.
fn serve(folder: &Path) -> Result<(Child, String, String)> {
    let mut process = greathall(folder, "serve --config settings.toml --telnet 0 --web 0 --ssh off").spawn()?;
    let lines = BufReader::new(process.stdout.take().expect("it is piped")).lines().map_while(Result::ok);
    let welcome = lines.take_while(|line| !line.starts_with("Ctrl-C")).collect::<Vec<_>>().join("\n");
    let address = |before| {
        let port =
            welcome.split_once(before).and_then(|(_, after)| after.split(|sign: char| !sign.is_numeric()).next());
        port.map(|port| format!("127.0.0.1:{port}")).context("the server did not start")
    };
    Ok((process, address("telnet 127.0.0.1 ")?, address("://127.0.0.1:")?))
}

fn connect(address: &str) -> Result<TcpStream> {
    let stream = TcpStream::connect(address)?;
    stream.set_read_timeout(Some(PATIENCE)).and_then(|()| stream.set_nodelay(true))?;
    Ok(stream)
}

impl Served {
    /// Serves the three bare rooms, with a manager called teacher.
    pub fn start() -> Result<Served> {
        let folder = tempfile::tempdir()?;
        fs::write(folder.path().join("settings.toml"), SETTINGS)?;
        fs::write(folder.path().join("password"), "sesame")?;
        for arguments in ["world rebuild", "user add teacher --manager --password-stdin --config settings.toml"] {
            let password = fs::File::open(folder.path().join("password"))?;
            ensure!(
                greathall(folder.path(), arguments).stdin(password).output()?.status.success(),
                "{arguments} failed"
            );
        }
        let (process, telnet, web) = serve(folder.path())?;
        Ok(Served { folder, process, telnet, web })
    }

    pub fn restart(&mut self) -> Result<()> {
        self.process.kill().and_then(|()| self.process.wait())?;
        (self.process, self.telnet, self.web) = serve(self.folder.path())?;
        Ok(())
    }

    pub fn terminal(&self, name: &str) -> Result<Terminal> {
        let mut terminal = Terminal(connect(&self.telnet)?);
        terminal.says(&format!("connect {name} sesame"), "Exits:")?;
        Ok(terminal)
    }

    /// Anyone but the teacher signs up.
    pub fn page(&self, name: &str) -> Result<Page> {
        let mut page = Page(tungstenite::client(format!("ws://{}/ws", self.web), connect(&self.web)?)?.0);
        page.sends(json!({ "type": "login", "name": name, "password": "sesame", "create": name != "teacher" }))?;
        page.gets("prompt").map(|_| page)
    }

    fn counter(&self, file: &str, field: &str) -> Result<f64> {
        let counters = fs::read_to_string(format!("/proc/{}/{file}", self.process.id()))?;
        let value = counters.lines().find_map(|line| line.strip_prefix(field)?.split_whitespace().next());
        Ok(value.context("Linux has no such counter")?.parse()?)
    }

    pub fn megabytes(&self, field: &str) -> Result<f64> {
        Ok(self.counter("status", field)? * 1024.0 / 1e6)
    }

    /// Starts `VmHWM` again from the memory in use now, and returns that in megabytes.
    pub fn reset_peak(&self) -> Result<f64> {
        fs::write(format!("/proc/{}/clear_refs", self.process.id()), "5")?;
        self.megabytes("VmRSS:")
    }

    /// Returns the bytes that it has asked to write, and the bytes of the disk's blocks that those have touched.
    pub fn written(&self) -> Result<[f64; 2]> {
        Ok([self.counter("io", "wchar:")?, self.counter("io", "write_bytes:")?])
    }

    /// Returns the megabytes of all its files.
    pub fn disk(&self) -> Result<f64> {
        fs::read_dir(&self.folder)?.map(|file| Ok(file?.metadata()?.len() as f64 / 1e6)).sum()
    }
}

impl Drop for Served {
    fn drop(&mut self) {
        _ = self.process.kill().and_then(|()| self.process.wait());
    }
}

pub struct Terminal(TcpStream);

impl Terminal {
    /// Types lines, and returns all that has come by the time that `expected` has.
    pub fn says(&mut self, lines: &str, expected: &str) -> Result<String> {
        let (mut seen, mut piece, mut stream) = (String::new(), [0; 1 << 16], &self.0);
        std::thread::scope(|scope| {
            scope.spawn(|| (&self.0).write_all(format!("{lines}\n").as_bytes()));
            while !seen.contains(expected) {
                let length = stream.read(&mut piece).unwrap_or(0);
                ensure!(length > 0, "{expected} never came, after: {}", &seen[seen.len().saturating_sub(500)..]);
                seen += &String::from_utf8_lossy(&piece[..length]);
            }
            Ok(seen)
        })
    }
}

pub struct Page(tungstenite::WebSocket<TcpStream>);

impl Page {
    fn sends(&mut self, message: Value) -> Result<()> {
        Ok(self.0.send(message.to_string().into())?)
    }

    fn gets(&mut self, kind: &str) -> Result<Value> {
        loop {
            let tungstenite::Message::Text(json) = self.0.read()? else { continue };
            let message: Value = serde_json::from_str(&json)?;
            if message["type"] == kind {
                return Ok(message);
            }
        }
    }

    /// Sends an ask in parts, as the page sends a long one. It must be all ASCII.
    pub fn asks(&mut self, mut ask: Value) -> Result<Value> {
        const PART: usize = 16_000;
        (ask["type"], ask["id"]) = ("ask".into(), 1.into());
        let whole = ask.to_string();
        for start in (0..whole.len()).step_by(PART) {
            let end = whole.len().min(start + PART);
            self.sends(json!({ "type": "part", "text": whole[start..end], "last": end == whole.len() }))?;
        }
        let mut answer = self.gets("answer")?;
        ensure!(answer["error"].is_null(), "{}", answer["error"]);
        Ok(answer["value"].take())
    }
}
