//! `greathall messages`.

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{anyhow, ensure};
use clap::Args;

use crate::terminal::print;

#[derive(Args)]
pub struct Arguments {
    /// The language to start from: en, es or fi
    #[arg(default_value = "en")]
    language: String,
    /// Check an area's catalogue instead
    #[arg(long, value_name = "FILE", conflicts_with = "language")]
    check: Option<PathBuf>,
}

impl Arguments {
    pub fn run(self) -> anyhow::Result<ExitCode> {
        if let Some(path) = self.check {
            let name = path.display();
            let source = text::files::read_unicode(&path, language::SIZE_LIMIT as u64)?;
            let faults = language::faults(&source, false);
            let lines: Vec<_> = faults.iter().map(|fault| format!("{name}:{}: {}", fault.line, fault.cause)).collect();
            ensure!(lines.is_empty(), "{}", lines.join("\n"));
            print(format!("{name} has no errors."))?;
            return Ok(ExitCode::SUCCESS);
        }
        let catalogue = language::language_code(&self.language).and_then(|code| engine::catalogue_text(&code));
        let catalogue = catalogue.ok_or_else(|| {
            let shipped = text::joined(&language::SHIPPED, "or");
            anyhow!("no catalogue for {} comes with greathall; start from {shipped}, and translate that", self.language)
        })?;
        io::stdout().write_all(catalogue.as_bytes())?;
        Ok(ExitCode::SUCCESS)
    }
}
