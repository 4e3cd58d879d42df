//! The server is killed at random moments under load. `KILLS` says how many times.

use std::io::{Read, Write};
use std::net::TcpStream;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use super::{PASSWORD, PATIENCE, Served, eventually};
use crate::scratch::Scratch;

const BOTS: [&str; 8] = ["ann", "bea", "cai", "dee", "eve", "fay", "gus", "hal"];

/// None once the server is gone.
fn reply(stream: &mut TcpStream, line: &str, ending: &str) -> Option<String> {
    stream.write_all(format!("{line}\r\n").as_bytes()).ok()?;
    let (mut seen, mut piece) = (String::new(), [0; 4096]);
    while !seen.contains(ending) {
        let length = stream.read(&mut piece).ok().filter(|length| *length > 0)?;
        seen += &String::from_utf8_lossy(&piece[..length]);
    }
    Some(seen)
}

/// Each tap counts at once, and again by a timer.
const COUNTER: &str = "verb('tap', function(player) self.data.taps = (self.data.taps or 0) + 1 after(1, 'echo') \
    player:tell('Tapped.') end) timer('echo', function() self.data.echoes = (self.data.echoes or 0) + 1 end) \
    verb('tally', function(player) player:tell(`Taps {self.data.taps or 0}. Echoes {self.data.echoes or 0}. Done.`) end)";

/// The last draft of a room, and how many taps there have been.
#[derive(Clone, Copy, Debug, Default)]
struct Progress {
    draft: u64,
    taps: u64,
}

fn number_after(seen: &str, opening: &str) -> u64 {
    seen.split(opening).nth(1).and_then(|rest| rest.split('.').next()?.parse().ok()).expect(seen)
}

/// Builds, moves an object and sets off a script until the server dies, and gives what was acknowledged.
fn work(mut stream: TcpStream, name: &str, mut told: Progress) -> Progress {
    let build = |draft| format!("get {name}stone\r\nset room primary Draft {draft}.");
    while reply(&mut stream, &build(told.draft + 1), "is set.").is_some() {
        told.draft += 1;
        reply(&mut stream, &format!("drop {name}stone"), "You drop");
        // A thing may have only so many timers waiting.
        if told.draft % 8 == 1 && reply(&mut stream, "tap", "Tapped.").is_some() {
            told.taps += 1;
        }
    }
    told
}

/// Pushes two rooms of one edition again and again, and gives the last edition that was acknowledged.
fn push_until(is_killed: &AtomicBool, scratch: &Scratch, mut edition: u64) -> u64 {
    while !is_killed.load(Ordering::Relaxed) {
        let room = |name| format!("[[room]]\nname = '{name}'\nprimary = 'Edition {}.'\n", edition + 1);
        scratch.write("tower/rooms/all.toml", room("Top") + &room("Foot"));
        if scratch.run("area push tower --as ivy/tower --force", "").code == 0 {
            edition += 1;
        }
    }
    edition
}

fn editions_kept(scratch: &Scratch) -> Vec<u64> {
    let world = store::snapshot(&scratch.path("greathall.db")).unwrap();
    let rooms = world.find_area("ivy/tower").into_iter().flat_map(|area| world.rooms_in(area));
    rooms.map(|room| number_after(&world.room(room).primary.lines().join(" "), "Edition ")).collect()
}

fn connect(served: &Served, name: &str) -> (TcpStream, String) {
    let mut stream = TcpStream::connect(("127.0.0.1", served.telnet_port())).unwrap();
    stream.set_read_timeout(Some(PATIENCE)).and_then(|()| stream.set_nodelay(true)).unwrap();
    let lines = format!("connect {name} {PASSWORD}\r\nscan {name}stone\r\ntally");
    let seen = reply(&mut stream, &lines, "Done.").unwrap();
    (stream, seen)
}

#[test]
fn no_kill_loses_an_acknowledged_change_or_damages_the_world() {
    let kills: u32 = std::env::var("KILLS").map_or(4, |kills| kills.parse().unwrap());
    let (mut served, mut random) =
        (Served::with("[limits]\ncommands_per_second = 0\n[game]\nsteps_per_second = 0"), fastrand::Rng::with_seed(1));
    for name in BOTS {
        let lines = format!("@workshop\r\nmake {name}stone\r\nset room lua {COUNTER}\r\nset room primary Draft 0.");
        served.newcomer(name).says(&lines, "is set.");
    }
    served.newcomer("ivy");
    served.scratch.write("tower/area.toml", "");
    let (mut acknowledged, mut edition) = ([Progress::default(); BOTS.len()], 0);
    for kill in 0..kills {
        let bots = BOTS.into_iter().zip(acknowledged).map(|(name, told)| {
            let (stream, seen) = connect(&served, name);
            let kept = Progress { draft: number_after(&seen, "Draft "), taps: number_after(&seen, "Taps ") };
            assert!(
                kept.draft >= told.draft && kept.taps >= told.taps,
                "after {kill} kills, {name}: {told:?} {kept:?}"
            );
            let copies: u32 = seen.lines().filter_map(|row| row.split(' ').next()?.parse::<u32>().ok()).sum();
            assert_eq!(copies, 1, "{seen}");
            move || work(stream, name, kept)
        });
        let working: Vec<_> = bots.collect::<Vec<_>>().into_iter().map(std::thread::spawn).collect();
        let (is_killed, Served { scratch, process, .. }) = (AtomicBool::new(false), &mut served);
        edition = std::thread::scope(|scope| {
            let pushing = scope.spawn(|| push_until(&is_killed, scratch, edition));
            std::thread::sleep(Duration::from_micros(random.u64(1000..300_000)));
            is_killed.store(true, Ordering::Relaxed);
            process.kill().and_then(|()| process.wait()).unwrap();
            pushing.join().unwrap()
        });
        acknowledged.iter_mut().zip(working).for_each(|(told, bot)| *told = bot.join().unwrap());
        served.scratch.run("world check", "").prints("no damage");
        let editions = editions_kept(&served.scratch);
        let is_whole = matches!(editions[..], [top, foot] if top == foot && top >= edition);
        assert!(is_whole || editions.is_empty() && edition == 0, "edition {edition} was pushed, {editions:?} kept");
        served.restart();
    }
    for (name, told) in BOTS.into_iter().zip(acknowledged) {
        let (mut stream, seen) = connect(&served, name);
        let taps = number_after(&seen, "Taps ");
        assert!(told.draft > 0 && number_after(&seen, "Draft ") >= told.draft && taps >= told.taps, "{told:?} {seen}");
        eventually("each timer has run once", || {
            number_after(&reply(&mut stream, "tally", "Done.").unwrap(), "Echoes ") == taps
        });
    }
    let (drafts, taps) = acknowledged.iter().fold((0, 0), |sum, told| (sum.0 + told.draft, sum.1 + told.taps));
    assert!(taps > 0 && edition > 0);
    eprintln!("{kills} kills; acknowledged: {drafts} drafts, {taps} taps and {edition} pushes");
}
