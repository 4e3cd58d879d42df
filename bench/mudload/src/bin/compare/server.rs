//! Starting and stopping a server by its script, and running `mudload` against it.

use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use serde_json::Value;

pub struct Server {
    pub name: &'static str,
    port: u16,
    /// This is a build of greathall other than that of this checkout.
    build: Option<PathBuf>,
    folder: tempfile::TempDir,
    pids: Vec<String>,
    echo: Option<Child>,
}

/// A run of `mudload` that has been started.
pub struct Load(Child);

fn mudload() -> Result<PathBuf> {
    Ok(std::env::current_exe()?.with_file_name("mudload"))
}

impl Server {
    /// A new world with this many players, in rooms of ten.
    pub fn prepared(name: &'static str, port: u16, players: u32) -> Result<Server> {
        Server::of_build(name, port, players, None)
    }

    pub fn of_build(name: &'static str, port: u16, players: u32, build: Option<&Path>) -> Result<Server> {
        let build = build.map(Path::to_path_buf);
        eprintln!("preparing {name} with {players} players");
        let mut server = Server { name, port, build, folder: tempfile::tempdir()?, pids: Vec::new(), echo: None };
        server.start(false)?;
        if name != "echo" {
            server.prepare(server.program(), players)?;
        }
        Ok(server)
    }

    pub fn prepare(&self, profile: &str, players: u32) -> Result<()> {
        let arguments = format!("--workload prepare --clients {players} --limit 3600");
        let Load(mut child) = self.load_at(self.port, profile, &arguments)?;
        ensure!(child.wait()?.success(), "{} could not be prepared", self.name);
        Ok(())
    }

    /// `guarded` keeps greathall's default password cost and ration of script steps.
    pub fn start(&mut self, guarded: bool) -> Result<()> {
        self.stop()?;
        if self.name == "echo" {
            let child = Command::new(mudload()?)
                .args(["--echo-server", "--seconds", "600", "--addr", &format!("127.0.0.1:{}", self.port)])
                .spawn()?;
            (self.pids, self.echo) = (vec![child.id().to_string()], Some(child));
            std::thread::sleep(Duration::from_millis(300));
            return Ok(());
        }
        let mut script = self.script("start");
        let started = script
            .arg(self.port.to_string())
            .env("GUARDED", if guarded { "1" } else { "" })
            .stderr(Stdio::inherit())
            .output()?;
        ensure!(started.status.success(), "{} did not start", self.name);
        self.pids = String::from_utf8(started.stdout)?.split_whitespace().map(String::from).collect();
        Ok(())
    }

    fn stop(&mut self) -> Result<()> {
        if let Some(mut echo) = self.echo.take() {
            echo.kill()?;
            echo.wait()?;
        } else if !self.pids.is_empty() {
            self.script("stop").status()?;
        }
        self.pids.clear();
        Ok(())
    }

    fn script(&self, verb: &str) -> Command {
        let mut command = Command::new(format!("./{}.sh", self.program()));
        command.arg(verb).arg(self.folder.path()).envs(self.build.iter().map(|build| ("GREATHALL", build)));
        command
    }

    /// `greathall-web` is greathall too, played on its next port.
    fn program(&self) -> &'static str {
        self.profile().trim_end_matches("-web")
    }

    fn profile(&self) -> &'static str {
        match self.name {
            "baseline" => "greathall",
            "baseline-web" => "greathall-web",
            name => name,
        }
    }

    /// `arguments` are separated by blanks.
    pub fn load(&self, profile: &str, arguments: &str) -> Result<Load> {
        self.load_at(self.port + u16::from(profile.ends_with("-web")), profile, arguments)
    }

    fn load_at(&self, port: u16, profile: &str, arguments: &str) -> Result<Load> {
        let mut command = Command::new(mudload()?);
        command
            .args(["--addr", &format!("127.0.0.1:{port}"), "--profile", &format!("{profile}.toml")])
            .args(arguments.split(' '));
        command.args(self.pids.iter().flat_map(|pid| ["--pid", pid]));
        Ok(Load(command.stdout(Stdio::piped()).spawn()?))
    }

    pub fn measure(&self, workload: &str, clients: u32, seconds: u32) -> Result<Value> {
        self.load(self.profile(), &format!("--workload {workload} --clients {clients} --seconds {seconds}"))?.report()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        if let Err(error) = self.stop() {
            eprintln!("{} could not be stopped: {error}", self.name);
        }
    }
}

impl Load {
    /// The whole report also goes to standard error.
    pub fn report(self) -> Result<Value> {
        let output = self.0.wait_with_output()?;
        eprint!("{}", String::from_utf8_lossy(&output.stdout));
        serde_json::from_slice(&output.stdout).context("mudload gave no report")
    }
}
