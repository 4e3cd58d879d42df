//! What a long history costs a real server in memory: `cargo bench --bench history`. Linux only.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use engine::{Arrival, Engine};
use store::Store;
use world::{Direction, Rules, World};

const BUILDERS: usize = 96;
const EDITS_EACH: usize = 2000;

fn build(folder: &Path, edits_each: usize) -> anyhow::Result<()> {
    let world = World::rebuilt(|| Direction::Up);
    let mut store = Store::create(&folder.join("greathall.db"), &world)?.into_live()?;
    let mut engine = Engine::new(world, Rules::default(), 1, 0);
    engine.set_reader(store.reader());
    for builder in 0..BUILDERS {
        let player = engine.enter(&Arrival::new(&format!("builder{builder}"))).map_err(anyhow::Error::msg)?;
        engine.line(player, "@workshop");
        for edit in 0..edits_each {
            engine.line(player, &format!("set room primary Draft {edit}. {}", "A bare stone room. ".repeat(15)));
        }
        engine.take_output();
        store.commit(&engine.take_changes())?;
        engine.unload_stored();
    }
    assert!(engine.world().count::<world::Edit>() >= BUILDERS * edits_each);
    if edits_each > 0 {
        time_a_revert(&mut engine)?;
    }
    Ok(())
}

/// Takes back all of one builder's changes, none of which is in memory.
fn time_a_revert(engine: &mut Engine) -> anyhow::Result<()> {
    let manager = engine.enter(&Arrival::new("manager")).map_err(anyhow::Error::msg)?;
    let milliseconds = ["@revert builder0 since 1h", "y"].map(|line| {
        engine.unload_stored();
        let started = Instant::now();
        engine.line(manager, line);
        started.elapsed().as_millis()
    });
    let undone = engine.world().all::<world::Edit>().filter(|(_, edit)| !edit.stands()).count();
    anyhow::ensure!(undone >= EDITS_EACH, "only {undone} changes were reverted");
    eprintln!("A revert of {undone} changes: {} ms to preview, {} ms to do.", milliseconds[0], milliseconds[1]);
    Ok(())
}

fn megabytes(process: u32, field: &str) -> f64 {
    let status = std::fs::read_to_string(format!("/proc/{process}/status")).unwrap_or_default();
    let kibibytes =
        status.lines().find_map(|line| line.strip_prefix(field)?.trim_end_matches("kB").trim().parse().ok());
    kibibytes.unwrap_or(f64::NAN) * 1024.0 / 1e6
}

/// Gives the seconds to start, the megabytes then, and the most while a scheduled backup is made.
fn serve(folder: &Path) -> anyhow::Result<(f64, f64, f64)> {
    std::fs::write(folder.join("settings.toml"), "[backups]\nevery_hours = 0.0005\nfolder = 'backups'")?;
    let started = Instant::now();
    let mut server = Command::new(env!("CARGO_BIN_EXE_greathall"))
        .args("serve --config settings.toml --telnet 0 --web off --ssh off".split(' '))
        .current_dir(folder)
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()?;
    let mut welcome = BufReader::new(server.stdout.take().expect("it is piped")).lines().map_while(Result::ok);
    welcome.find(|line| line.starts_with("Ctrl-C"));
    let seconds = started.elapsed().as_secs_f64();
    let at_rest = megabytes(server.id(), "VmRSS:");
    let has_backup = || {
        let mut files = std::fs::read_dir(folder.join("backups")).into_iter().flatten().flatten();
        files.any(|file| file.path().extension().is_some_and(|extension| extension == "db"))
    };
    let mut most = at_rest;
    while !has_backup() && started.elapsed() < Duration::from_secs(120) {
        most = most.max(megabytes(server.id(), "VmRSS:"));
        std::thread::sleep(Duration::from_millis(2));
    }
    server.kill().and_then(|()| server.wait())?;
    anyhow::ensure!(has_backup(), "no backup was made");
    Ok((seconds, at_rest, most))
}

fn main() -> anyhow::Result<()> {
    println!("| Changes of a 0.3 KB text | Start, s | Memory, MB | During a backup, MB |\n|---|---|---|---|");
    let mut memory = Vec::new();
    for edits_each in [0, EDITS_EACH] {
        let folder = tempfile::tempdir()?;
        build(folder.path(), edits_each)?;
        let (seconds, at_rest, most) = serve(folder.path())?;
        println!("| {} | {seconds:.2} | {at_rest:.1} | {most:.1} |", BUILDERS * edits_each);
        memory.push(at_rest);
    }
    println!("\nA change keeps {:.0} bytes in memory.", (memory[1] - memory[0]) * 1e6 / (BUILDERS * EDITS_EACH) as f64);
    Ok(())
}
