//! Players who change the world as fast as the server answers, and remember what it has acknowledged.

use std::io::{Read, Write};
use std::net::TcpStream;

use world::World;

use crate::scratch::Scratch;
use crate::served::areas::new_token;
use crate::served::media::{DRAWING, builder_of_hut};
use crate::served::{PASSWORD, PATIENCE, Served, eventually};

pub trait Worker: Send {
    /// Comes back to a server that has just started, and checks what it can see there.
    fn resume(&mut self, _: &Served) {}
    /// Makes a change. Returns None once the server is gone.
    fn step(&mut self, scratch: &Scratch) -> Option<()>;
    /// Checks the world that a crash has left.
    fn check_file(&mut self, _: &World) {}
    /// Makes the last checks, on a server that stays up.
    fn finish(&mut self) {}
    /// Returns what its changes are called, and how many have been acknowledged.
    fn acknowledged(&self) -> (&'static str, u64);
}

pub fn all(served: &Served) -> Vec<Box<dyn Worker>> {
    let mut workers: Vec<Box<dyn Worker>> = vec![
        Box::new(Pusher::new(served)),
        Box::new(Uploader::new(served)),
        Box::new(Resetter::new(served)),
        Box::new(GamePlayer::new(served)),
    ];
    for name in ["abe", "bea", "cai", "dee", "eve", "fay", "gus", "hal"] {
        workers.push(Box::new(Builder::new(served, name)));
    }
    workers
}

/// This is a telnet connection whose server may die at any moment.
#[derive(Default)]
struct Line(Option<TcpStream>);

impl Line {
    /// Logs in and types more lines, and returns all that comes up to `ending`.
    fn connect(&mut self, served: &Served, name: &str, lines: &str, ending: &str) -> String {
        let stream = TcpStream::connect(("127.0.0.1", served.telnet_port())).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).and_then(|()| stream.set_nodelay(true)).unwrap();
        self.0 = Some(stream);
        self.reply(&format!("connect {name} {PASSWORD}\r\n{lines}"), ending).expect(name)
    }

    /// Returns None once the server is gone.
    fn reply(&mut self, line: &str, ending: &str) -> Option<String> {
        let stream = self.0.as_mut()?;
        stream.write_all(format!("{line}\r\n").as_bytes()).ok()?;
        let (mut seen, mut piece) = (String::new(), [0; 4096]);
        while !seen.contains(ending) {
            let length = stream.read(&mut piece).ok().filter(|length| *length > 0)?;
            seen += &String::from_utf8_lossy(&piece[..length]);
        }
        Some(seen)
    }
}

fn number_after(seen: &str, opening: &str) -> u64 {
    let digits = seen.split(opening).nth(1).and_then(|rest| rest.split(['.', ' ']).next());
    digits.and_then(|digits| digits.parse().ok()).expect(seen)
}

/// Returns the count that was kept. The one change that was under way at a crash may have been kept as well.
#[track_caller]
fn kept(what: &str, acknowledged: u64, found: u64) -> u64 {
    assert!(
        (acknowledged..=acknowledged + 1).contains(&found),
        "{what} {acknowledged} was acknowledged, and {found} kept"
    );
    found
}

/// Each tap counts at once, and again by a timer.
const COUNTER: &str = "verb('tap', function(player) self.data.taps = (self.data.taps or 0) + 1 after(1, 'echo') \
    player:tell('Tapped.') end) timer('echo', function() self.data.echoes = (self.data.echoes or 0) + 1 end) \
    verb('tally', function(player) player:tell(`Taps {self.data.taps or 0}. Echoes {self.data.echoes or 0}. Done.`) end)";

/// It rewrites a room, moves an object and sets off a script.
#[derive(Default)]
struct Builder {
    name: &'static str,
    line: Line,
    draft: u64,
    taps: u64,
}

impl Builder {
    fn new(served: &Served, name: &'static str) -> Builder {
        let lines = format!("@workshop\r\nmake {name}stone\r\nset room lua {COUNTER}\r\nset room primary Draft 0.");
        served.newcomer(name).says(&format!("{lines}\r\ntally"), "Done.\r");
        Builder { name, ..Builder::default() }
    }
}

impl Worker for Builder {
    fn resume(&mut self, served: &Served) {
        let seen = self.line.connect(served, self.name, &format!("scan {}stone\r\ntally", self.name), "Done.");
        self.draft = kept("draft", self.draft, number_after(&seen, "Draft "));
        self.taps = kept("tap", self.taps, number_after(&seen, "Taps "));
        let copies: u32 = seen.lines().filter_map(|row| row.split(' ').next()?.parse::<u32>().ok()).sum();
        assert_eq!(copies, 1, "{seen}");
    }

    fn step(&mut self, _: &Scratch) -> Option<()> {
        // Some drafts are long enough to be stored in pieces, and to fill the log soon.
        let words = (0..self.draft % 4 * 100).map(|_| format!(" x{}", fastrand::u16(..)));
        let text = format!("Draft {}.{}", self.draft + 1, String::from_iter(words));
        self.line.reply(&format!("get {}stone\r\nset room primary {text}", self.name), "is set.")?;
        self.draft += 1;
        self.line.reply(&format!("drop {}stone", self.name), "You drop")?;
        // A thing may have only so many timers waiting.
        if self.draft % 8 == 1 {
            self.line.reply("tap", "Tapped.")?;
            self.taps += 1;
        }
        Some(())
    }

    fn finish(&mut self) {
        eventually("each timer has run once", || {
            number_after(&self.line.reply("tally", "Done.").unwrap(), "Echoes ") == self.taps
        });
    }

    fn acknowledged(&self) -> (&'static str, u64) {
        ("drafts and taps", self.draft + self.taps)
    }
}

/// It pushes two rooms of one edition. It names the server, since otherwise a push just after a kill would open the file.
struct Pusher {
    token: String,
    port: u16,
    edition: u64,
}

impl Pusher {
    fn new(served: &Served) -> Pusher {
        served.scratch.write("tower/area.toml", "");
        Pusher { token: new_token(&mut served.newcomer("ivy"), "laptop"), port: 0, edition: 0 }
    }
}

impl Worker for Pusher {
    fn resume(&mut self, served: &Served) {
        self.port = served.web_port();
    }

    fn step(&mut self, scratch: &Scratch) -> Option<()> {
        let room = |name| format!("[[room]]\nname = '{name}'\nprimary = 'Edition {}.'\n", self.edition + 1);
        scratch.write("tower/rooms/all.toml", room("Top") + &room("Foot"));
        let server = format!("--server http://127.0.0.1:{} --token {}", self.port, self.token);
        (scratch.run(&format!("area push tower --as ivy/tower --force {server}"), "").code == 0)
            .then(|| self.edition += 1)
    }

    fn check_file(&mut self, world: &World) {
        let rooms = world.find_area("ivy/tower").into_iter().flat_map(|area| world.rooms_in(area));
        let edition_of = |room| number_after(&world.room(room).primary.lines().join(" "), "Edition ");
        self.edition = match rooms.map(edition_of).collect::<Vec<_>>()[..] {
            [] => kept("push", self.edition, 0),
            [top, foot] if top == foot => kept("push", self.edition, top),
            ref editions => panic!("half a push was kept: {editions:?}"),
        };
    }

    fn acknowledged(&self) -> (&'static str, u64) {
        ("pushes", self.edition)
    }
}

/// It replaces a picture with one of another colour.
struct Uploader {
    token: String,
    port: u16,
    /// These are the hashes of the acknowledged pictures, oldest first.
    hashes: Vec<String>,
    attempts: u16,
}

impl Uploader {
    fn new(served: &Served) -> Uploader {
        Uploader { token: builder_of_hut(served).1, port: 0, hashes: Vec::new(), attempts: 0 }
    }
}

impl Worker for Uploader {
    fn resume(&mut self, served: &Served) {
        self.port = served.web_port();
    }

    fn step(&mut self, _: &Scratch) -> Option<()> {
        const FIRST_COLOUR: usize = 13;
        let mut picture = DRAWING.to_vec();
        self.attempts += 1;
        picture[FIRST_COLOUR..][..2].copy_from_slice(&self.attempts.to_le_bytes());
        let agent: ureq::Agent = ureq::Agent::config_builder().proxy(None).build().into();
        let request = agent.post(format!("http://127.0.0.1:{}/api/media?area=ann/hut&file=a.gif&as=map", self.port));
        let answer = request.header("authorization", format!("Bearer {}", self.token)).send(picture).ok()?;
        let row: serde_json::Value = serde_json::from_slice(&answer.into_body().read_to_vec().ok()?).unwrap();
        self.hashes.push(row["file"]["hash"].as_str().unwrap().into());
        Some(())
    }

    fn check_file(&mut self, world: &World) {
        let Some((last, earlier)) = self.hashes.split_last() else { return };
        let listed = world.area(world.find_area("ann/hut").unwrap()).all_media().next().map(|(_, file)| &file.hash);
        let is_kept = listed.is_some_and(|hash| !earlier.contains(hash) && world.media_bytes(hash).is_some());
        assert!(is_kept, "picture {last} was acknowledged, and {listed:?} kept");
    }

    fn acknowledged(&self) -> (&'static str, u64) {
        ("pictures", self.hashes.len() as u64)
    }
}

/// It chalks a number on a wall, and wipes it by resetting the area.
#[derive(Default)]
struct Resetter {
    line: Line,
    resets: u64,
    is_chalked: bool,
}

impl Resetter {
    fn new(served: &Served) -> Resetter {
        let script = "verb('chalk {text}', function(player, words) self.data.mark = words player:tell('Chalked.') end) \
            verb('tally', function(player) player:tell(`Mark {self.data.mark or 0}. Done.`) end)";
        let lines = format!("@area new Yard\r\nset room lua {script}\r\n@area start\r\ntally");
        served.newcomer("rex").says(&lines, "Done.\r");
        Resetter::default()
    }
}

impl Worker for Resetter {
    fn resume(&mut self, served: &Served) {
        let mark = number_after(&self.line.connect(served, "rex", "tally", "Done."), "Mark ");
        assert!(mark == 0 || mark == self.resets + 1, "reset {} was acknowledged, and mark {mark} kept", self.resets);
        self.is_chalked = mark > 0;
    }

    fn step(&mut self, _: &Scratch) -> Option<()> {
        if self.is_chalked {
            self.line.reply("@area reset", "@undo takes that back.")?;
            self.resets += 1;
        } else {
            self.line.reply(&format!("chalk {}", self.resets + 1), "Chalked.")?;
        }
        self.is_chalked = !self.is_chalked;
        Some(())
    }

    fn acknowledged(&self) -> (&'static str, u64) {
        ("resets", self.resets)
    }
}

/// It scores points in a private play of a published game.
#[derive(Default)]
struct GamePlayer {
    line: Line,
    points: u64,
}

impl GamePlayer {
    fn new(served: &Served) -> GamePlayer {
        let script = "verb('pray', function(player) player:award(1) player:tell('Heard.') end)";
        let lines = format!("@area new Cave\r\nset room lua {script}\r\n@publish");
        served.newcomer("pia").says(&lines, "as version 1");
        served.newcomer("pat").says("@play pia/cave\r\npray", "Heard.");
        GamePlayer { points: 1, ..GamePlayer::default() }
    }
}

impl Worker for GamePlayer {
    fn resume(&mut self, served: &Served) {
        let seen = self.line.connect(served, "pat", "score", " move");
        self.points = kept("point", self.points, number_after(&seen, "You have scored "));
    }

    fn step(&mut self, _: &Scratch) -> Option<()> {
        self.line.reply("pray", "Heard.").map(|_| self.points += 1)
    }

    fn acknowledged(&self) -> (&'static str, u64) {
        ("moves in a play", self.points - 1)
    }
}
