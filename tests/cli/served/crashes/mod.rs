//! The server is killed, or loses its power, at random moments under load. `KILLS` says how many times.

#[cfg(all(target_os = "linux", target_env = "gnu"))]
mod power;
mod workers;

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use super::Served;
use crate::scratch::Scratch;
use workers::Worker;

/// A server loads this library, if its folder has it.
pub const DISK_LIBRARY: &str = "disk.so";

fn prepare() -> (Served, Vec<Box<dyn Worker>>) {
    let served = Served::with("[limits]\ncommands_per_second = 0\n[game]\nsteps_per_second = 0");
    let workers = workers::all(&served);
    (served, workers)
}

/// Kills the server again and again while the workers work. `after_kill` and `before_restart` act on its files.
fn crash_repeatedly(
    mut served: Served,
    mut workers: Vec<Box<dyn Worker>>,
    mut after_kill: impl FnMut(&Scratch),
    before_restart: impl Fn(&Scratch),
) {
    let kills: u32 = std::env::var("KILLS").map_or(4, |kills| kills.parse().unwrap());
    let (mut random, mut crashes) = (fastrand::Rng::with_seed(1), 0);
    // On a busy machine a slow worker may need more than a few short lives of the server.
    while crashes < kills || workers.iter().any(|worker| worker.acknowledged().1 == 0) {
        assert!(crashes < kills + 100, "a worker gets nothing done");
        workers.iter_mut().for_each(|worker| worker.resume(&served));
        let (is_killed, Served { scratch, process, .. }) = (AtomicBool::new(false), &mut served);
        std::thread::scope(|scope| {
            for worker in &mut workers {
                scope.spawn(|| {
                    while !is_killed.load(Ordering::Relaxed) {
                        worker.step(scratch)?;
                    }
                    Some(())
                });
            }
            std::thread::sleep(Duration::from_micros(random.u64(1000..600_000)));
            is_killed.store(true, Ordering::Relaxed);
            process.kill().and_then(|()| process.wait()).unwrap();
        });
        crashes += 1;
        after_kill(scratch);
        scratch.run("world check", "").prints("no damage");
        let world = store::snapshot(&scratch.path("greathall.db")).unwrap();
        workers.iter_mut().for_each(|worker| worker.check_file(&world));
        before_restart(scratch);
        served.restart();
    }
    let mut totals = std::collections::BTreeMap::<&str, u64>::new();
    for worker in &mut workers {
        worker.resume(&served);
        worker.finish();
        let (what, count) = worker.acknowledged();
        *totals.entry(what).or_default() += count;
    }
    eprintln!("{crashes} crashes; acknowledged: {totals:?}");
}

#[test]
fn no_kill_loses_an_acknowledged_change_or_damages_the_world() {
    let (served, workers) = prepare();
    crash_repeatedly(served, workers, |_| {}, |_| {});
}

#[cfg(all(target_os = "linux", target_env = "gnu"))]
mod power_cuts {
    use super::*;

    fn cut_the_power_repeatedly(disk_ignores_syncs: bool) {
        let ((mut served, workers), mut random) = (prepare(), fastrand::Rng::with_seed(2));
        served.kill();
        power::install_disk(&served.scratch, disk_ignores_syncs);
        power::sync_all(&served.scratch);
        served.restart();
        let cut_power = |scratch: &Scratch| {
            power::lose_unsynced_writes(scratch, !disk_ignores_syncs && random.bool(), &mut random);
        };
        crash_repeatedly(served, workers, cut_power, power::sync_all);
    }

    #[test]
    fn none_loses_an_acknowledged_change_or_damages_the_world() {
        cut_the_power_repeatedly(false);
    }

    #[test]
    #[should_panic = "was acknowledged"]
    fn the_trial_notices_when_nothing_is_synced() {
        cut_the_power_repeatedly(true);
    }
}
