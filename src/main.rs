//! The `greathall` program: arguments in, wiring, exit codes.

mod cli;
mod diagnostics;
mod home;
mod starter;
mod terminal;

use std::io;
use std::process::ExitCode;

use clap::Parser;

/// The system's allocator took a quarter of the server's time in the `look` benchmark.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> ExitCode {
    match cli::Arguments::parse().run() {
        Ok(code) => code,
        Err(error) if is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("greathall: {}", text::printable_lines(&format!("{error:#}")));
            ExitCode::FAILURE
        }
    }
}

/// `greathall … | head` is no failure.
fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.chain().filter_map(|cause| cause.downcast_ref::<io::Error>()).any(|io| io.kind() == io::ErrorKind::BrokenPipe)
}
