//! Logs the players in, runs a workload and reports on the measured window.

use std::{cell::RefCell, process, rc::Rc, time::Duration};

use anyhow::{Context, Error, Result, ensure};
use hdrhistogram::Histogram;
use serde::Serialize;
use tokio::{
    sync::{Semaphore, mpsc, watch},
    task::spawn_local,
    time::{Instant, sleep_until},
};

use crate::{
    Args,
    conn::Conn,
    procfs::usage,
    profile::{Profile, Step},
};

/// Time between one player's commands in `paced`.
const PACE: Duration = Duration::from_secs(2);

#[derive(Serialize)]
pub struct Report {
    server: String,
    workload: String,
    clients: u32,
    connected: u32,
    login_s: f64,
    seconds: f64,
    ops: u64,
    ops_per_s: f64,
    p50_ms: Option<f64>,
    p99_ms: Option<f64>,
    max_ms: Option<f64>,
    overheard_p50_ms: Option<f64>,
    overheard_p99_ms: Option<f64>,
    lines_per_op: Option<f64>,
    pub errors: u64,
    first_error: Option<String>,
    server_cpu_s_per_op: Option<f64>,
    server_cpu_share: Option<f64>,
    server_rss_kib: Option<f64>,
    written_per_op: Option<f64>,
    written_in_blocks_per_op: Option<f64>,
    rss_kib_per_conn: Option<f64>,
    tool_cpu_share: f64,
}

#[derive(Clone, Copy, PartialEq)]
enum Mode {
    ClosedLoop,
    Paced,
    Idle,
}

/// Load runs from `start` to `end` and is measured from `warm`.
#[derive(Clone, Copy)]
struct Window {
    start: Instant,
    warm: Instant,
    end: Instant,
}

struct Tally {
    connected: u32,
    ops: u64,
    lines: u64,
    errors: u64,
    first_error: Option<String>,
    latency_us: Histogram<u64>,
    overheard_us: Histogram<u64>,
}

struct Run {
    args: Args,
    profile: Profile,
    mode: Mode,
    /// The profile's workloads that each player takes in turn.
    cycles: Vec<String>,
    logins: Semaphore,
    window: watch::Sender<Option<Window>>,
    tally: RefCell<Tally>,
}

/// Held by a player until it has passed a stage. The channel closes when all have.
type Stage = mpsc::Sender<()>;

pub async fn run(args: Args, profile: Profile, workload: String) -> Result<Report> {
    let (mode, cycles) = match workload.as_str() {
        "idle" => (Mode::Idle, vec![]),
        "paced" => (Mode::Paced, profile.mix.clone()),
        name => {
            ensure!(profile.workloads.contains_key(name), "the profile has no workload `{name}`");
            (Mode::ClosedLoop, vec![workload.clone()])
        }
    };
    ensure!(mode != Mode::Paced || !cycles.is_empty(), "`paced` needs `mix` in the profile");
    ensure!(mode != Mode::Idle || !args.pids.is_empty(), "`idle` needs --pid");
    // This starts the clock that stamps count from.
    crate::stamps::Stamps::default().write(Instant::now());
    let run = Rc::new(Run {
        logins: Semaphore::new(args.parallel_logins as usize),
        args,
        profile,
        mode,
        cycles,
        window: watch::Sender::new(None),
        tally: RefCell::new(Tally {
            connected: 0,
            ops: 0,
            lines: 0,
            errors: 0,
            first_error: None,
            latency_us: Histogram::new(3)?,
            overheard_us: Histogram::new(3)?,
        }),
    });
    let args = &run.args;

    let (began, empty) = (Instant::now(), usage(&args.pids)?);
    let (logging_in, mut logged_in) = mpsc::channel(1);
    let (playing, mut played) = mpsc::channel(1);
    for n in args.first..args.first + args.clients {
        let (run, logging_in, playing) = (run.clone(), logging_in.clone(), playing.clone());
        spawn_local(async move {
            if let Err(error) = run.player(n, logging_in, playing).await {
                run.fail(&error);
            }
        });
    }
    drop((logging_in, playing));
    logged_in.recv().await;

    let start = Instant::now();
    let warm = start + Duration::from_secs(args.warmup);
    let end = warm + Duration::from_secs(args.seconds);
    run.window.send_replace(Some(Window { start, warm, end }));
    sleep_until(warm).await;
    let before = run.sample()?;
    sleep_until(end).await;
    let after = run.sample()?;
    played.recv().await;

    let tally = run.tally.borrow();
    let seconds = (after.at - before.at).as_secs_f64();
    let ops = after.ops - before.ops;
    let per_op = |total: f64| (ops > 0).then(|| total / ops as f64);
    let with_pid = |value: f64| (!args.pids.is_empty()).then_some(value);
    let server_cpu = with_pid(after.server_cpu - before.server_cpu);
    let quantile = |of: &Histogram<u64>, q| (!of.is_empty()).then(|| of.value_at_quantile(q) as f64 / 1e3);
    Ok(Report {
        server: run.profile.name.clone(),
        workload,
        clients: args.clients,
        connected: tally.connected,
        login_s: round((start - began).as_secs_f64()),
        seconds: round(seconds),
        ops,
        ops_per_s: round(ops as f64 / seconds),
        p50_ms: quantile(&tally.latency_us, 0.5),
        p99_ms: quantile(&tally.latency_us, 0.99),
        max_ms: quantile(&tally.latency_us, 1.0),
        overheard_p50_ms: quantile(&tally.overheard_us, 0.5),
        overheard_p99_ms: quantile(&tally.overheard_us, 0.99),
        lines_per_op: per_op((after.lines - before.lines) as f64).map(round),
        errors: tally.errors,
        first_error: tally.first_error.clone(),
        server_cpu_s_per_op: server_cpu.and_then(per_op).map(|s| (s * 1e9).round() / 1e9),
        server_cpu_share: server_cpu.map(|cpu| round(cpu / seconds)),
        server_rss_kib: with_pid(after.server_rss_kib),
        written_per_op: with_pid(after.written - before.written).and_then(per_op).map(f64::round),
        written_in_blocks_per_op: with_pid(after.written_in_blocks - before.written_in_blocks)
            .and_then(per_op)
            .map(f64::round),
        rss_kib_per_conn: (mode == Mode::Idle && tally.connected > 0)
            .then(|| round((after.server_rss_kib - empty.rss_kib) / f64::from(tally.connected))),
        tool_cpu_share: round((after.tool_cpu - before.tool_cpu) / seconds),
    })
}

fn round(value: f64) -> f64 {
    (value * 1e3).round() / 1e3
}

/// Counters and CPU times read together, so that their differences match.
struct Sample {
    at: Instant,
    ops: u64,
    lines: u64,
    server_cpu: f64,
    server_rss_kib: f64,
    written: f64,
    written_in_blocks: f64,
    tool_cpu: f64,
}

impl Run {
    fn sample(&self) -> Result<Sample> {
        let (server, tally) = (usage(&self.args.pids)?, self.tally.borrow());
        Ok(Sample {
            at: Instant::now(),
            ops: tally.ops,
            lines: tally.lines,
            server_cpu: server.cpu_seconds,
            server_rss_kib: server.rss_kib,
            written: server.written,
            written_in_blocks: server.written_in_blocks,
            tool_cpu: usage(&[process::id()])?.cpu_seconds,
        })
    }

    fn fail(&self, error: &Error) {
        let mut tally = self.tally.borrow_mut();
        tally.errors += 1;
        tally.first_error.get_or_insert_with(|| format!("{error:#}"));
    }

    /// One player's life. It ends at the first error, as its state is then unknown.
    async fn player(&self, n: u32, logging_in: Stage, playing: Stage) -> Result<()> {
        let Some(mut conn) = self.login(n).await? else {
            return Ok(());
        };
        drop(logging_in);
        let mut window = self.window.subscribe();
        let window = conn.listen_until(window.wait_for(Option::is_some)).await??.context("no window")?;
        conn.take_lines();
        if self.mode == Mode::Idle {
            conn.listen_until(sleep_until(window.end)).await?;
        } else {
            self.play(&mut conn, n, window).await?;
        }
        // Stay until the run ends, so that no logout disturbs the others.
        drop(playing);
        conn.listen_until(std::future::pending()).await
    }

    /// After one failed login the server is taken to be full and no more are tried.
    async fn login(&self, n: u32) -> Result<Option<Conn>> {
        let Ok(_turn) = self.logins.acquire().await else {
            return Ok(None);
        };
        let attempt = async {
            let mut conn = Conn::open(self.args.addr, self.profile.websocket, self.args.reply_timeout()).await?;
            conn.vars.set_player(n);
            conn.steps(&self.profile.login, &self.profile.fail).await?;
            self.tally.borrow_mut().connected += 1;
            Ok(Some(conn))
        };
        attempt.await.inspect_err(|_| self.logins.close())
    }

    async fn play(&self, conn: &mut Conn, n: u32, window: Window) -> Result<()> {
        let paced = self.mode == Mode::Paced;
        // Each workload's steps, and how many have been taken.
        let mut cycles: Vec<(&[Step], usize)> =
            self.cycles.iter().map(|name| (&self.profile.workloads[name][..], 0)).collect();
        // Multiples of the golden ratio spread players, and room-mates, evenly over the pace.
        let phase = PACE.mul_f64((f64::from(n) * 0.618_033_988_75).fract());

        for turn in 0.. {
            let due = if paced { window.start + phase + PACE * turn } else { Instant::now() };
            if due >= window.end {
                break;
            }
            if paced {
                conn.listen_until(sleep_until(due)).await?;
                ensure!(due.elapsed() < self.args.reply_timeout(), "fell behind the pace");
                conn.stamp(due);
            }
            let (steps, taken) = &mut cycles[(n + turn) as usize % self.cycles.len()];
            let reply = conn.step(&steps[*taken % steps.len()], &self.profile.fail).await;
            *taken += 1;
            let mut tally = self.tally.borrow_mut();
            // A command that timed out still counts against the latency figures.
            if due >= window.warm {
                tally.latency_us.record(due.elapsed().as_micros() as u64)?;
            }
            reply?;
            tally.ops += 1;
            tally.lines += conn.take_lines();
        }

        // Finish each cycle after the window, so that walkers end where they began.
        conn.listen_until(sleep_until(window.end + phase * u32::from(paced))).await?;
        for (_, late) in conn.stamps.overheard.drain(..).filter(|(said, _)| *said >= window.warm) {
            self.tally.borrow_mut().overheard_us.record(late.as_micros() as u64)?;
        }
        for (steps, taken) in cycles {
            if taken % steps.len() != 0 {
                conn.steps(&steps[taken % steps.len()..], &self.profile.fail).await?;
            }
        }
        Ok(())
    }
}
