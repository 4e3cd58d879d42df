//! A folder to run the binaries in, which is their data folder too.

use std::fs;
use std::io::{Seek, Write};
use std::path::PathBuf;
use std::process::Command;

pub struct Scratch(tempfile::TempDir);

#[derive(Debug)]
pub struct Ran {
    pub code: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Scratch {
    pub fn new() -> Scratch {
        Scratch(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), content).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        String::from_utf8_lossy(&fs::read(self.path(name)).unwrap()).into()
    }

    /// Runs `greathall` with arguments that are separated by blanks.
    pub fn run(&self, arguments: &str, input: &str) -> Ran {
        self.run_program(env!("CARGO_BIN_EXE_greathall"), arguments, input)
    }

    pub fn command(&self, program: &str, arguments: &str) -> Command {
        let mut command = Command::new(program);
        command.args(arguments.split_whitespace()).current_dir(self.0.path());
        command.env("GREATHALL_HOME", self.path("home")).env("LC_ALL", "C.UTF-8");
        command
    }

    pub fn run_program(&self, program: &str, arguments: &str, input: &str) -> Ran {
        let mut stdin = tempfile::tempfile().unwrap();
        stdin.write_all(input.as_bytes()).and_then(|()| stdin.rewind()).unwrap();
        let output = self.command(program, arguments).stdin(stdin).output().unwrap();
        let [stdout, stderr] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Ran { code: output.status.code().unwrap(), stdout, stderr }
    }
}

impl Ran {
    /// Succeeded, with this among its results.
    #[track_caller]
    pub fn prints(self, expected: &str) -> Ran {
        assert!(self.code == 0 && self.stdout.contains(expected), "expected {expected:?}: {self:#?}");
        self
    }

    /// Failed a check, with this among its results.
    #[track_caller]
    pub fn prints_and_fails(self, expected: &str) -> Ran {
        assert!(self.code == 1 && self.stdout.contains(expected), "expected 1 and {expected:?}: {self:#?}");
        self
    }

    /// Exited with `code`, with this among its diagnostics.
    #[track_caller]
    pub fn complains(self, code: i32, expected: &str) -> Ran {
        assert!(self.code == code && self.stderr.contains(expected), "expected {code} and {expected:?}: {self:#?}");
        self
    }
}
