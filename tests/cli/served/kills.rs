//! The server is killed at random moments under load. `KILLS` says how many times.

use std::io::{Read, Write};
use std::net::TcpStream;
use std::time::Duration;

use super::{PASSWORD, PATIENCE, Served};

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

/// Builds and moves an object until the server dies, and gives the last draft that was acknowledged.
fn work(mut stream: TcpStream, name: &str, mut draft: u64) -> u64 {
    while reply(&mut stream, &format!("get {name}stone\r\nset room primary Draft {}.", draft + 1), "is set.").is_some()
    {
        draft += 1;
        reply(&mut stream, &format!("drop {name}stone"), "You drop");
    }
    draft
}

#[test]
fn no_kill_loses_an_acknowledged_change_or_damages_the_world() {
    let kills: u32 = std::env::var("KILLS").map_or(4, |kills| kills.parse().unwrap());
    let (mut served, mut random) =
        (Served::with("[limits]\ncommands_per_second = 0\n[game]\nsteps_per_second = 0"), fastrand::Rng::with_seed(1));
    for name in BOTS {
        served.newcomer(name).says(&format!("@workshop\r\nmake {name}stone\r\nset room primary Draft 0."), "is set.");
    }
    let mut acknowledged = [0; BOTS.len()];
    for kill in 0..=kills {
        let bots = BOTS.into_iter().zip(acknowledged).map(|(name, told)| {
            let mut stream = TcpStream::connect(("127.0.0.1", served.telnet_port())).unwrap();
            stream.set_read_timeout(Some(PATIENCE)).and_then(|()| stream.set_nodelay(true)).unwrap();
            let seen = reply(
                &mut stream,
                &format!("connect {name} {PASSWORD}\r\nscan {name}stone\r\nhealth"),
                "health points",
            )
            .unwrap();
            let kept: u64 =
                seen.split("Draft ").nth(1).and_then(|rest| rest.split('.').next()).unwrap().parse().unwrap();
            assert!(kept >= told, "after {kill} kills, {name} was told of draft {told}, and {kept} was kept");
            let copies: u32 = seen.lines().filter_map(|row| row.split(' ').next()?.parse::<u32>().ok()).sum();
            assert_eq!(copies, 1, "{seen}");
            move || work(stream, name, kept)
        });
        let working: Vec<_> = bots.collect::<Vec<_>>().into_iter().map(std::thread::spawn).collect();
        std::thread::sleep(Duration::from_micros(random.u64(1000..300_000)));
        served.kill();
        acknowledged.iter_mut().zip(working).for_each(|(told, bot)| *told = bot.join().unwrap());
        served.scratch.run("world check", "").prints("no damage");
        served.restart();
    }
    assert!(acknowledged.iter().all(|drafts| *drafts > 0));
    eprintln!("{kills} kills, {} acknowledged drafts", acknowledged.iter().sum::<u64>());
}
