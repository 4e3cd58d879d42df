//! A neutral, loopback-only load tool for multiplayer text worlds.

mod conn;
mod echo;
mod load;
mod prepare;
mod procfs;
mod profile;
mod stamps;
mod telnet;
mod transport;

use std::{net::SocketAddr, path::PathBuf, time::Duration};

use anyhow::{Context, Result, ensure};
use clap::{Parser, value_parser};
use tokio::{task::LocalSet, time::timeout};

use profile::Profile;

#[derive(Parser)]
#[command(version, about)]
struct Args {
    /// The server's address, such as 127.0.0.1:4000. Loopback only.
    #[arg(long, value_parser = loopback)]
    addr: SocketAddr,
    /// Be a line echo server on --addr for --seconds, to measure the loopback floor.
    #[arg(long, conflicts_with_all = ["profile", "workload"])]
    echo_server: bool,
    /// The server's TOML profile.
    #[arg(long, required_unless_present = "echo_server")]
    profile: Option<PathBuf>,
    /// `prepare`, `paced`, `idle`, or one of the profile's workloads.
    #[arg(long, required_unless_present = "echo_server")]
    workload: Option<String>,
    /// Number of players.
    #[arg(long, default_value_t = 50, value_parser = value_parser!(u32).range(1..=17_500))]
    clients: u32,
    /// The number of the first player, so that two runs at once can have different players.
    #[arg(long, default_value_t = 0, value_parser = value_parser!(u32).range(0..17_500))]
    first: u32,
    /// Logins in flight at once; old servers have short listen queues.
    #[arg(long, default_value_t = 4, value_parser = value_parser!(u32).range(1..=1000))]
    parallel_logins: u32,
    /// Length of the measured window.
    #[arg(long, default_value_t = 10, value_parser = value_parser!(u64).range(1..=600))]
    seconds: u64,
    /// Seconds of unmeasured load before the window.
    #[arg(long, default_value_t = 2, value_parser = value_parser!(u64).range(0..=60))]
    warmup: u64,
    /// Seconds to wait for any one reply.
    #[arg(long, default_value_t = 20, value_parser = value_parser!(u64).range(1..=120))]
    timeout: u64,
    /// Seconds after which the whole run, logins included, is abandoned.
    #[arg(long, default_value_t = 900, value_parser = value_parser!(u64).range(1..=3600))]
    limit: u64,
    /// Server process to read CPU and RSS from. Repeat it to add several up.
    #[arg(long = "pid")]
    pids: Vec<u32>,
}

impl Args {
    fn reply_timeout(&self) -> Duration {
        Duration::from_secs(self.timeout)
    }
}

/// Accepts only literal loopback addresses, so no name is ever looked up.
fn loopback(text: &str) -> Result<SocketAddr> {
    let addr: SocketAddr = text.parse().context("expected IP:PORT")?;
    ensure!(addr.ip().is_loopback(), "not a loopback address");
    Ok(addr)
}

async fn run(args: Args) -> Result<()> {
    let (Some(path), Some(workload)) = (&args.profile, args.workload.clone()) else {
        return echo::serve(args.addr, Duration::from_secs(args.seconds)).await;
    };
    let profile = Profile::load(path)?;
    if workload == "prepare" {
        return prepare::run(&args, &profile).await;
    }
    let report = load::run(args, profile, workload).await?;
    println!("{}", serde_json::to_string(&report)?);
    ensure!(report.errors == 0, "{} errors", report.errors);
    Ok(())
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<()> {
    let args = Args::parse();
    let limit = Duration::from_secs(args.limit);
    timeout(limit, LocalSet::new().run_until(run(args))).await.context("stopped at --limit")?
}

#[cfg(test)]
mod tests {
    use super::loopback;

    #[test]
    fn only_literal_loopback_addresses_parse() {
        assert!(loopback("127.0.0.1:1").is_ok());
        assert!(loopback("[::1]:1").is_ok());
        for text in ["0.0.0.0:1", "[::]:1", "localhost:1", "127.0.0.1"] {
            assert!(loopback(text).is_err(), "{text}");
        }
    }
}
