//! Runs greathall, its peers and the echo floor in turn, and prints the tables. Start it with `bench/run`.

mod server;

use anyhow::Result;
use clap::{Parser, ValueEnum};
use serde_json::Value;
use server::Server;

#[derive(Parser)]
struct Args {
    /// By default all three.
    parts: Vec<Part>,
    /// Leave a peer out: tinymux or evennia.
    #[arg(long)]
    without: Vec<String>,
    /// Each figure is the median of this many runs.
    #[arg(long, default_value_t = 3)]
    rounds: usize,
    /// The length of each measured window.
    #[arg(long, default_value_t = 4)]
    seconds: u32,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Part {
    /// Side by side, in a world of 1,000 players.
    Peers,
    /// 10,000 players, beside the floor.
    Many,
    /// What a crowd, runaway scripts and a rush of logins cost everyone else.
    Stress,
}

/// What a row shows, its workload, its number of players, the key of its figure, and a factor for the unit.
type Row = (&'static str, &'static str, u32, &'static str, f64);

const BESIDE_PEERS: [Row; 10] = [
    ("look, commands a second", "look", 50, "ops_per_s", 1.0),
    ("say", "say", 50, "ops_per_s", 1.0),
    ("walk", "walk", 50, "ops_per_s", 1.0),
    ("build", "build", 50, "ops_per_s", 1.0),
    ("a script that does nothing, µs", "script_nop", 1, "p50_ms", 1e3),
    ("sum of 1 to 100, µs", "script", 1, "p50_ms", 1e3),
    ("fib(15), µs", "script_fib", 1, "p50_ms", 1e3),
    ("1,000 idle players: KiB each", "idle", 1000, "rss_kib_per_conn", 1.0),
    ("1,000 paced players: p99, ms", "paced", 1000, "p99_ms", 1.0),
    ("1,000 paced players: CPU a command, µs", "paced", 1000, "server_cpu_s_per_op", 1e6),
];

const MANY: [Row; 4] = [
    ("10,000 idle players: KiB each", "idle", 10_000, "rss_kib_per_conn", 1.0),
    ("10,000 paced players: p50, ms", "paced", 10_000, "p50_ms", 1.0),
    ("10,000 paced players: p99, ms", "paced", 10_000, "p99_ms", 1.0),
    ("10,000 paced players: CPU a command, µs", "paced", 10_000, "server_cpu_s_per_op", 1e6),
];

/// The label, the troublemakers' profile, and their arguments.
const STRESSES: [(&str, &str, &str); 3] = [
    ("20 players running runaway scripts", "runaway", "--workload runaway --clients 20 --first 1000"),
    ("500 signing up at once", "stampede", "--workload idle --clients 500 --parallel-logins 500 --timeout 120"),
    ("1,000 players looking and talking in one room", "crowd", "--workload paced --clients 1000 --first 1000"),
];

fn main() -> Result<()> {
    let args = Args::parse();
    let wanted = |part| args.parts.is_empty() || args.parts.contains(&part);
    if wanted(Part::Peers) {
        let peers = [("echo", 4300), ("greathall", 4302), ("tinymux", 4304), ("evennia", 4306)];
        let peers = peers.into_iter().filter(|(name, _)| !args.without.iter().any(|left_out| left_out == name));
        let mut servers = peers.map(|(name, port)| Server::prepared(name, port, 1000)).collect::<Result<Vec<_>>>()?;
        print_table(&BESIDE_PEERS, &mut servers, &args)?;
    }
    if wanted(Part::Many) {
        print_table(
            &MANY,
            &mut [Server::prepared("echo", 4300, 0)?, Server::prepared("greathall", 4302, 10_000)?],
            &args,
        )?;
    }
    if wanted(Part::Stress) {
        print_stresses(&args)?;
    }
    Ok(())
}

fn print_table(rows: &[Row], servers: &mut [Server], args: &Args) -> Result<()> {
    println!("\n| | {} |", servers.iter().map(|server| server.name).collect::<Vec<_>>().join(" | "));
    println!("|---|{}", "---|".repeat(servers.len()));
    for same_runs in rows.chunk_by(|one, other| one.1 == other.1) {
        let reports = take_turns(same_runs[0].1, same_runs[0].2, servers, args)?;
        for (label, .., key, factor) in same_runs {
            println!(
                "| {label} | {} |",
                reports.iter().map(|runs| median(runs, key, *factor)).collect::<Vec<_>>().join(" | ")
            );
        }
    }
    Ok(())
}

/// Each server's reports. Taking turns spreads the machine's moods over all of them.
fn take_turns(workload: &str, clients: u32, servers: &mut [Server], args: &Args) -> Result<Vec<Vec<Value>>> {
    let mut reports = vec![Vec::new(); servers.len()];
    // Memory is measured once, from a fresh start. A paced window needs several commands from each player.
    let (rounds, seconds) = match workload {
        "idle" => (1, 1),
        "paced" => (args.rounds, args.seconds * 3),
        _ => (args.rounds, args.seconds),
    };
    for _ in 0..rounds {
        for (server, runs) in servers.iter_mut().zip(&mut reports) {
            let failed_before = runs.iter().any(|run: &Value| run["errors"] != 0);
            if failed_before || (server.name == "echo" && !["look", "paced", "idle"].contains(&workload)) {
                continue;
            }
            if workload == "idle" || server.name == "echo" {
                server.start(false)?;
            }
            runs.push(server.measure(workload, clients, seconds)?);
        }
    }
    Ok(reports)
}

fn median(runs: &[Value], key: &str, factor: f64) -> String {
    let mut figures: Vec<f64> = runs.iter().filter_map(|run| run[key].as_f64()).map(|figure| figure * factor).collect();
    figures.sort_by(f64::total_cmp);
    match figures.get(figures.len() / 2) {
        _ if runs.iter().any(|run| run["errors"] != 0) => "fails".to_string(),
        Some(figure) if *figure < 20.0 => format!("{figure:.1}"),
        Some(figure) => format!("{figure:.0}"),
        None => String::new(),
    }
}

fn print_stresses(args: &Args) -> Result<()> {
    let mut server = Server::prepared("greathall", 4302, 2000)?;
    println!("\n| 1,000 paced players, with | Their p99, ms |\n|---|---|");
    for (label, profile, arguments) in STRESSES {
        server.start(true)?;
        let seconds = args.seconds * 3;
        let bystanders =
            server.load("greathall", &format!("--workload paced --clients 1000 --warmup 4 --seconds {seconds}"))?;
        std::thread::sleep(std::time::Duration::from_secs(3));
        let trouble =
            server.load(&format!("stress/{profile}"), &format!("{arguments} --seconds {seconds}"))?.report()?;
        let report = bystanders.report()?;
        println!(
            "| {label} | {} |",
            if trouble["errors"] == 0 { median(&[report], "p99_ms", 1.0) } else { "fails".to_string() }
        );
    }
    Ok(())
}
