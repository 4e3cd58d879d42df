//! `cimerge BASE1 BASE2`: the original's command line.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use cim::{Input, OUTPUT_BASE, Options};
use clap::Parser;

/// Merges two sets of TradeWars 2002 captures into MERGED.PRT and MERGED.WRP.
///
/// A sector explored in only one set comes from that set; any other comes from the newer file.
/// For more sets, logs and queries, see `greathall cim`.
#[derive(Parser)]
#[command(name = "cimerge", version)]
struct Arguments {
    /// The name of the first set's .PRT and .WRP files, without the extension
    base1: PathBuf,
    /// The same for the second set
    base2: PathBuf,
}

fn main() -> ExitCode {
    let Arguments { base1, base2 } = Arguments::parse();
    // The files are the result, so failing to print the summary is no failure.
    match cim::merge_files(&[base1, base2].map(Input::Base), Path::new(OUTPUT_BASE), Options::default()) {
        Ok(summary) => {
            _ = summary.warnings.iter().try_for_each(|warning| writeln!(io::stderr(), "{}", text::printable(warning)));
            let report: String =
                summary.blocks().iter().map(|block| text::Renderer::default().to_string(block)).collect();
            _ = io::stdout().write_all(report.as_bytes());
            ExitCode::SUCCESS
        }
        Err(error) => {
            _ = writeln!(io::stderr(), "cimerge: {}", text::printable(&error.to_string()));
            ExitCode::FAILURE
        }
    }
}
