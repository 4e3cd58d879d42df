//! A world to type into, and the format of the transcripts:
//!
//! ```text
//! aino> say hello          Aino types a line, entering first if need be
//! aino>> search            the same, repeated until what follows holds
//! wait 90                  seconds pass
//!   You say                the typist sees this
//!   not Bea                and not this
//!   bea: Aino says         another player sees this
//!   bea: not Aino
//! ```
//!
//! `boss` is the administrator. Each transcript starts in the three rooms of an empty world, the first with an open
//! accept to the north.

use std::collections::BTreeMap;

use engine::{Engine, Rehearsal};
use world::{Direction, PersonId, Rules, World};

pub struct Game {
    pub rehearsal: Rehearsal,
    players: BTreeMap<String, PersonId>,
}

impl Game {
    pub fn new(seed: u64) -> Game {
        Game::of(World::rebuilt(|| Direction::North), Rules::default(), seed)
    }

    pub fn of(world: World, rules: Rules, seed: u64) -> Game {
        let engine = Engine::new(world, Rules { administrator: "boss".into(), ..rules }, seed, Rehearsal::START);
        Game { rehearsal: Rehearsal::new(engine), players: BTreeMap::new() }
    }

    pub fn engine(&mut self) -> &mut Engine {
        &mut self.rehearsal.engine
    }

    pub fn world(&self) -> &World {
        self.rehearsal.engine.world()
    }

    /// Enters the player if they are not playing.
    pub fn player(&mut self, user: &str) -> PersonId {
        if let Some(player) = self.players.get(user).filter(|player| self.rehearsal.engine.is_playing(**player)) {
            return *player;
        }
        let player = self.rehearsal.enter(user, false).unwrap();
        self.players.insert(user.into(), player);
        player
    }

    /// Types lines that `|` separates, and gives all that the player saw.
    pub fn run(&mut self, user: &str, lines: &str) -> String {
        let player = self.player(user);
        self.rehearsal.observe(player);
        lines.split('|').map(|line| self.rehearsal.send(player, line).text).collect()
    }

    #[track_caller]
    pub fn play(&mut self, transcript: &str) {
        let mut lines =
            (1..).zip(transcript.lines()).filter(|(_, line)| !line.is_empty() && !line.starts_with('#')).peekable();
        let mut typist = "";
        while let Some((number, action)) = lines.next() {
            let expectations: Vec<&str> = std::iter::from_fn(|| lines.next_if(|(_, line)| line.starts_with("  ")))
                .map(|(_, line)| line.trim())
                .collect();
            let (user, rest) = action.split_once('>').unwrap_or((typist, ""));
            typist = user;
            let (tries, line) = rest.strip_prefix('>').map_or((1, rest), |line| (500, line));
            let mut failure = None;
            for _ in 0..tries {
                self.act(
                    user,
                    action.strip_prefix("wait ").map(|seconds| seconds.parse().unwrap()),
                    line.strip_prefix(' ').unwrap_or(line),
                );
                failure = self.first_unmet(user, &expectations);
                if failure.is_none() {
                    break;
                }
            }
            assert!(failure.is_none(), "line {number}, {action}\n{}", failure.unwrap());
        }
        assert_eq!((self.engine().panics(), self.world().faults()), (0, Vec::new()));
    }

    fn act(&mut self, user: &str, wait: Option<i64>, line: &str) {
        let player = self.player(user);
        let engine = self.engine();
        match wait {
            Some(seconds) => engine.advance(engine.now() + seconds * 1000),
            None => {
                engine.line(player, line);
                engine.advance(engine.ready_at(player));
            }
        }
    }

    fn first_unmet(&mut self, typist: &str, expectations: &[&str]) -> Option<String> {
        let seen: BTreeMap<&str, String> =
            self.players.iter().map(|(user, player)| (user.as_str(), self.rehearsal.observe(*player).text)).collect();
        expectations.iter().find_map(|expectation| {
            let (reader, fragment) = expectation
                .split_once(": ")
                .filter(|(user, _)| seen.contains_key(user))
                .unwrap_or((typist, expectation));
            let (wanted, fragment) =
                fragment.strip_prefix("not ").map_or((true, fragment), |fragment| (false, fragment));
            let squeezed = seen[reader].split_whitespace().collect::<Vec<_>>().join(" ");
            (squeezed.contains(fragment) != wanted)
                .then(|| format!("expected: {expectation}\n{reader} saw:\n{}", seen[reader]))
        })
    }
}
