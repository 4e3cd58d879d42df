//! Runs greathall, its peers and the echo floor in turn, and prints the tables. Start it with `bench/run`.

mod server;

use std::path::PathBuf;

use anyhow::Result;
use clap::{Parser, ValueEnum};
use serde_json::Value;
use server::Server;

#[derive(Parser)]
struct Args {
    /// By default all three.
    parts: Vec<Part>,
    /// Leave one out: tinymux, evennia or greathall-web.
    #[arg(long)]
    without: Vec<String>,
    /// Another build of greathall, to run beside this one in the part `peers`.
    #[arg(long)]
    baseline: Option<PathBuf>,
    /// Run only this workload, such as walk. It can be given more than once.
    #[arg(long)]
    only: Vec<String>,
    /// Each figure is the median of this many runs.
    #[arg(long, default_value_t = 3)]
    rounds: usize,
    /// The length of each measured window.
    #[arg(long, default_value_t = 4)]
    seconds: u32,
    /// How many play in the part `many`, up to 17,500.
    #[arg(long, default_value_t = 10_000)]
    players: u32,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Part {
    /// Side by side, in a world of 1,000 players.
    Peers,
    /// Very many players, beside the floor, and then with Lua in every room.
    Many,
    /// What a crowd, runaway scripts and a rush of logins cost everyone else.
    Stress,
}

/// A workload, and the rows of the table that its runs fill.
struct Trial {
    workload: &'static str,
    clients: u32,
    rows: &'static [Row],
}

struct Row {
    label: &'static str,
    /// Of its figure in a report.
    key: &'static str,
    /// From the report's unit to the label's.
    factor: f64,
}

const fn rate(label: &'static str) -> Row {
    Row { label, key: "ops_per_s", factor: 1.0 }
}

const fn round_trip(label: &'static str) -> Row {
    Row { label, key: "p50_ms", factor: 1e3 }
}

const CPU: Row = Row { label: "its CPU a command, µs", key: "server_cpu_s_per_op", factor: 1e6 };
const WRITTEN: Row = Row { label: "its bytes written a command", key: "written_per_op", factor: 1.0 };
const WRITTEN_IN_BLOCKS: Row = Row { label: "the same in blocks", key: "written_in_blocks_per_op", factor: 1.0 };
const IDLE: &[Row] = &[Row { label: "idle: KiB each", key: "rss_kib_per_conn", factor: 1.0 }];
const PACED: &[Row] = &[
    Row { label: "paced: own answers, p50, ms", key: "p50_ms", factor: 1.0 },
    Row { label: "paced: own answers, p99, ms", key: "p99_ms", factor: 1.0 },
    Row { label: "paced: what they overhear, p50, ms", key: "overheard_p50_ms", factor: 1.0 },
    Row { label: "paced: what they overhear, p99, ms", key: "overheard_p99_ms", factor: 1.0 },
    Row { label: "paced: CPU a command, µs", key: "server_cpu_s_per_op", factor: 1e6 },
];

const BESIDE_PEERS: &[Trial] = &[
    // First, since greathall listens while it loads, and a long history would be counted as the players'.
    Trial { workload: "idle", clients: 1000, rows: IDLE },
    Trial { workload: "look", clients: 50, rows: &[rate("look, commands a second"), CPU] },
    Trial { workload: "say", clients: 50, rows: &[rate("say"), CPU] },
    Trial { workload: "walk", clients: 50, rows: &[rate("walk"), CPU] },
    Trial { workload: "build", clients: 50, rows: &[rate("build"), CPU, WRITTEN, WRITTEN_IN_BLOCKS] },
    Trial { workload: "script_nop", clients: 1, rows: &[round_trip("a script that does nothing, µs")] },
    Trial { workload: "script", clients: 1, rows: &[round_trip("sum of 1 to 100, µs")] },
    Trial { workload: "script_fib", clients: 1, rows: &[round_trip("fib(15), µs")] },
    Trial { workload: "paced", clients: 1000, rows: PACED },
];

/// What some troublemakers do while 1,000 others play.
struct Stress {
    label: &'static str,
    profile: &'static str,
    arguments: &'static str,
}

const STRESSES: [Stress; 3] = [
    Stress {
        label: "20 players running runaway scripts",
        profile: "runaway",
        arguments: "--workload runaway --clients 20 --first 1000",
    },
    Stress {
        label: "500 signing up at once",
        profile: "stampede",
        arguments: "--workload idle --clients 500 --parallel-logins 500 --timeout 120",
    },
    Stress {
        label: "1,000 players looking and talking in one room",
        profile: "crowd",
        arguments: "--workload paced --clients 1000 --first 1000",
    },
];

fn main() -> Result<()> {
    let args = Args::parse();
    let wanted = |part| args.parts.is_empty() || args.parts.contains(&part);
    let is_wanted = |(name, _): &(&str, u16)| !args.without.iter().any(|left_out| left_out == name);
    if wanted(Part::Peers) {
        let peers =
            [("echo", 4300), ("greathall", 4302), ("greathall-web", 4310), ("tinymux", 4304), ("evennia", 4306)];
        let peers = peers.into_iter().filter(is_wanted);
        let mut servers = peers.map(|(name, port)| Server::prepared(name, port, 1000)).collect::<Result<Vec<_>>>()?;
        for (name, port) in [("baseline", 4312), ("baseline-web", 4314)] {
            servers.extend(
                args.baseline
                    .as_deref()
                    .map(|program| Server::of_build(name, port, 1000, Some(program)))
                    .transpose()?,
            );
        }
        print_table(BESIDE_PEERS, &mut servers, &args)?;
    }
    if wanted(Part::Many) {
        let servers = [("echo", 4300), ("greathall", 4302), ("greathall-web", 4310)].into_iter().filter(is_wanted);
        let clients = args.players;
        let mut servers =
            servers.map(|(name, port)| Server::prepared(name, port, clients)).collect::<Result<Vec<_>>>()?;
        let trials =
            [Trial { workload: "idle", clients, rows: IDLE }, Trial { workload: "paced", clients, rows: PACED }];
        print_table(&trials, &mut servers, &args)?;
        servers.retain(|server| server.name == "greathall");
        servers.iter().try_for_each(|server| server.prepare("greathall-lua", clients))?;
        println!("\nWith Lua in every room:");
        print_table(&trials[1..], &mut servers, &args)?;
    }
    if wanted(Part::Stress) {
        print_stresses(&args)?;
    }
    Ok(())
}

fn print_table(trials: &[Trial], servers: &mut [Server], args: &Args) -> Result<()> {
    println!(
        "\n| | {} | greathall ÷ tinymux |",
        servers.iter().map(|server| server.name).collect::<Vec<_>>().join(" | ")
    );
    println!("|---|{}", "---|".repeat(servers.len() + 1));
    let is_wanted = |trial: &&Trial| args.only.is_empty() || args.only.iter().any(|only| only == trial.workload);
    for &Trial { workload, clients, rows } in trials.iter().filter(is_wanted) {
        let reports = take_turns(workload, clients, servers, args)?;
        let of = |name| servers.iter().position(|server| server.name == name).map(|place| &reports[place]);
        for Row { label, key, factor } in rows {
            let figures: Vec<String> = reports.iter().map(|runs| median(runs, key, *factor)).collect();
            let ratios = of("greathall").zip(of("tinymux")).map(|(ours, theirs)| ratios(ours, theirs, key));
            println!("| {clients}: {label} | {} | {} |", figures.join(" | "), ratios.unwrap_or_default());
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

/// The least and the greatest, round by round.
fn ratios(ours: &[Value], theirs: &[Value], key: &str) -> String {
    let ratios = ours.iter().zip(theirs).filter_map(|(ours, theirs)| Some(ours[key].as_f64()? / theirs[key].as_f64()?));
    let range = ratios.clone().reduce(f64::min).zip(ratios.reduce(f64::max));
    range.map(|(least, greatest)| format!("{least:.2} to {greatest:.2}")).unwrap_or_default()
}

fn print_stresses(args: &Args) -> Result<()> {
    let mut server = Server::prepared("greathall", 4302, 2000)?;
    println!("\n| 1,000 paced players, with | Their p99, ms | Of what they overhear |\n|---|---|---|");
    for Stress { label, profile, arguments } in STRESSES {
        server.start(true)?;
        let seconds = args.seconds * 3;
        let bystanders =
            server.load("greathall", &format!("--workload paced --clients 1000 --warmup 4 --seconds {seconds}"))?;
        std::thread::sleep(std::time::Duration::from_secs(3));
        let trouble =
            server.load(&format!("stress/{profile}"), &format!("{arguments} --seconds {seconds}"))?.report()?;
        let report = [bystanders.report()?];
        let figure = |key| if trouble["errors"] == 0 { median(&report, key, 1.0) } else { "fails".to_string() };
        println!("| {label} | {} | {} |", figure("p99_ms"), figure("overheard_p99_ms"));
    }
    Ok(())
}
