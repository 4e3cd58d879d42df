//! `greathall config`, and the settings arguments that other commands share.

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::Args;
use server::Settings;

use crate::terminal::{print, warn};

#[derive(Args, Default)]
pub struct SettingsArguments {
    /// A settings file: TOML as `greathall config` prints it, or a MONSTER.INIT
    #[arg(long, value_name = "FILE")]
    pub config: Option<PathBuf>,
    /// Use the original's limits on scripts
    #[arg(long)]
    pub classic: bool,
}

impl SettingsArguments {
    /// Loads the settings, and shows the file's warnings.
    pub fn load(&self) -> anyhow::Result<Settings> {
        let mut settings = self.config.as_deref().map(Settings::load).transpose()?.unwrap_or_default();
        settings.warnings.iter().for_each(|warning| warn(format!("warning: {warning}")));
        settings.rules.classic |= self.classic;
        Ok(settings)
    }
}

#[derive(Args)]
pub struct Arguments {
    /// Check this settings file instead
    #[arg(long, value_name = "FILE")]
    check: Option<PathBuf>,
}

impl Arguments {
    pub fn run(self) -> anyhow::Result<ExitCode> {
        match self.check {
            Some(path) => {
                SettingsArguments { config: Some(path.clone()), classic: false }.load()?;
                print(format!("{} has no errors.", path.display()))?;
            }
            None => io::stdout().write_all(Settings::template().as_bytes())?,
        }
        Ok(ExitCode::SUCCESS)
    }
}
