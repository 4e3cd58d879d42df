//! Merging and querying 30,000 sectors, from files to results: `cargo bench -p greathall-cim`.

use std::error::Error;
use std::fs;
use std::hint::black_box;
use std::time::{Duration, Instant};

use cim::{Goal, Input, Options, Universe, merge, merge_files, read_all};

const SECTORS: usize = 30_000;

fn main() -> Result<(), Box<dyn Error>> {
    let folder = tempfile::tempdir()?;
    let (warps, ports) = game(&mut fastrand::Rng::with_seed(1));
    let inputs = ["A", "B"].map(|name| folder.path().join(name));
    for base in &inputs {
        fs::write(base.with_extension("WRP"), &warps)?;
        fs::write(base.with_extension("PRT"), &ports)?;
    }
    let inputs = inputs.map(Input::Base);
    time("merge", || {
        merge_files(&inputs, &folder.path().join("MERGED"), Options::default()).expect("sound inputs").explored
    });

    let universe = || Universe::new(&merge(&read_all(&inputs[..1], Options::default()).expect("a sound input"), false));
    let masks = "xBS_xSB".parse()?;
    time("route", || universe().route(1, SECTORS as u16, &[]).map_or(0, |route| route.len()));
    time("nearest", || universe().nearest(1, Goal::DeadEnd, &[], 1).len());
    time("pairs", || universe().pairs(masks, 0).len());
    time("dead-ends", || universe().dead_ends().len());
    time("bubbles", || universe().bubbles(2..=50).len());
    time("one-way", || universe().one_way().len());
    time("map", || universe().to_html("A").len());
    Ok(())
}

fn time(name: &str, work: impl Fn() -> usize) {
    let run = |_| {
        let started = Instant::now();
        let size = black_box(work());
        (started.elapsed(), size)
    };
    let mut runs: Vec<(Duration, usize)> = (0..11).map(run).collect();
    runs.sort();
    println!("{name}: median {:.1?} (size of result: {})", runs[5].0, runs[5].1);
}

/// A fully explored tree with further random warps, a few of them one-way, and ports in two sectors of five.
fn game(random: &mut fastrand::Rng) -> (String, String) {
    let mut warps = vec![Vec::new(); SECTORS + 1];
    for sector in 2..=SECTORS {
        for _ in 0..random.usize(1..=2) {
            let other = random.usize(1..sector);
            if warps[other].len() < 6 || warps[sector].is_empty() {
                warps[sector].push(other);
            }
            if warps[other].len() < 6 && random.u8(..50) > 0 {
                warps[other].push(sector);
            }
        }
    }
    let (mut warp_report, mut port_report) = (String::new(), String::new());
    for (sector, targets) in warps.iter().enumerate().skip(1) {
        warp_report +=
            &format!("{sector:5}{}\r\n", targets.iter().map(|target| format!(" {target:5}")).collect::<String>());
        if random.u8(..5) < 2 {
            let groups = [(); 3].map(|()| {
                format!(" {}{:5} {:3}%", [' ', '-'][random.usize(..2)], random.u16(..3000), random.u8(..=100))
            });
            port_report += &format!("{sector:5}{} \r\n", groups.concat());
        }
    }
    (warp_report, port_report)
}
