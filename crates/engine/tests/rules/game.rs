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
//!   bea| Aino says, "Hello."  all that each player saw with seed 0, which `UPDATE_TRANSCRIPTS=1` writes
//! ```
//!
//! `boss` is the administrator. Each transcript starts in the three rooms of an empty world, the first with an open
//! accept to the north.

use std::collections::BTreeMap;

use engine::operations::forms::{FieldEdit, SaveForm, ShowForm};
use engine::operations::logins::SignUp;
use engine::{Computation, Engine, Operation, PromptKind, Rehearsal, Value};
use world::{Direction, PersonId, Rules, World};

pub struct Game {
    pub rehearsal: Rehearsal,
    players: BTreeMap<String, PersonId>,
    /// Each line of a transcript is given as a server gives one whose work is long: again, once that work is done.
    pub puts_off_work: bool,
}

impl Game {
    pub fn new(seed: u64) -> Game {
        Game::of(World::rebuilt(|| Direction::North), Rules::default(), seed)
    }

    pub fn of(world: World, rules: Rules, seed: u64) -> Game {
        let engine = Engine::new(world, Rules { administrator: "boss".into(), ..rules }, seed, Rehearsal::START);
        Game { rehearsal: Rehearsal::new(engine), players: BTreeMap::new(), puts_off_work: false }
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

    /// Runs an operation for a player, as the page does.
    pub fn perform<O: Operation>(&mut self, user: &str, operation: O) -> Result<O::Output, String> {
        let player = self.player(user);
        let engine = self.engine();
        engine.advance(engine.ready_at(player));
        engine.perform(player, operation)
    }

    /// Saves one field of a form, whatever it holds now.
    pub fn set_field(&mut self, user: &str, target: &str, field: &str, text: &str) -> Result<(), String> {
        let form = self.perform(user, ShowForm { target: target.into() })?;
        let based_on = form.fields.into_iter().find(|shown| shown.name == field).unwrap().value;
        let fields = vec![FieldEdit { field: field.into(), value: Value::Written(text.into()), based_on }];
        let saved = self.perform(user, SaveForm { room: None, target: target.into(), fields })?;
        saved.fault.map_or(Ok(()), |fault| Err(fault.message))
    }

    pub fn sign_up(&mut self, name: &str, invitation: &str) -> Result<String, String> {
        let sign_up = SignUp { name: name.into(), password_hash: "hash".into(), invitation: invitation.into() };
        self.engine().perform_as_host(sign_up)
    }

    /// Types lines that `|` separates, and gives all that the player saw.
    pub fn run(&mut self, user: &str, lines: &str) -> String {
        let player = self.player(user);
        self.rehearsal.observe(player);
        lines.split('|').map(|line| self.rehearsal.send(player, line).text).collect()
    }

    /// Gives a room, an area or a thing a script of several lines.
    pub fn set_lua(&mut self, user: &str, target: &str, source: &str) {
        let seen = self.run(user, &format!("set {target} lua <<"));
        let player = self.player(user);
        let seen: String =
            seen + &source.lines().chain(["**"]).map(|line| self.rehearsal.send(player, line).text).collect::<String>();
        let is_set =
            |(_, record): (world::Key, world::Record)| record.lua().is_some_and(|lua| lua.trim() == source.trim());
        assert!(self.world().records().any(is_set), "{seen}");
    }

    /// Lets time pass, and gives what the player saw.
    pub fn wait(&mut self, user: &str, seconds: f64) -> String {
        let player = self.player(user);
        self.rehearsal.wait(player, seconds).unwrap().text
    }

    /// The same world in a new engine, after the server has been stopped for so many seconds.
    pub fn restarted(&mut self, seconds: i64) -> Game {
        let (rules, now) = (self.engine().rules().clone(), self.engine().now() + seconds * 1000);
        Game {
            rehearsal: Rehearsal::new(Engine::new(self.world().clone(), rules, 1, now)),
            players: BTreeMap::new(),
            puts_off_work: false,
        }
    }

    /// Checks the expectations, and gives the transcript again with what each player saw.
    #[track_caller]
    pub fn play(&mut self, transcript: &str) -> String {
        let mut lines = (1..).zip(transcript.lines()).filter(|(_, line)| !is_recording(line)).peekable();
        let (mut typist, mut recorded) = ("", String::new());
        while let Some((number, action)) = lines.next() {
            recorded.extend([action, "\n"]);
            if action.is_empty() || action.starts_with('#') {
                continue;
            }
            let expectations: Vec<&str> = std::iter::from_fn(|| lines.next_if(|(_, line)| line.starts_with("  ")))
                .map(|(_, line)| line.trim())
                .collect();
            let (user, rest) = action.split_once('>').unwrap_or((typist, ""));
            typist = user;
            let (tries, line) = rest.strip_prefix('>').map_or((1, rest), |line| (500, line));
            let wait = action.strip_prefix("wait ").map(|seconds| seconds.parse().unwrap());
            let mut seen = Seen::new();
            for _ in 0..tries {
                self.act(user, wait, line.strip_prefix(' ').unwrap_or(line));
                seen = self.seen_by_all();
                if first_unmet(&seen, user, &expectations).is_none() {
                    break;
                }
            }
            if let Some(failure) = first_unmet(&seen, user, &expectations) {
                panic!("line {number}, {action}\n{failure}");
            }
            expectations.iter().for_each(|expectation| recorded.extend(["  ", expectation, "\n"]));
            recorded += &self.recording(user, &seen);
        }
        assert_eq!((self.engine().panics(), self.world().faults()), (0, Vec::new()));
        recorded
    }

    fn act(&mut self, user: &str, wait: Option<i64>, line: &str) {
        let (player, puts_off_work, mut tries) = (self.player(user), self.puts_off_work, 0..2);
        let engine = self.engine();
        match wait {
            Some(seconds) => engine.advance(engine.now() + seconds * 1000),
            None => {
                let mut results = puts_off_work.then(Vec::new);
                loop {
                    results.into_iter().for_each(|results| engine.offer_all_work(results));
                    engine.line(player, line);
                    let put_off = engine.take_long_work();
                    if put_off.is_empty() {
                        break;
                    }
                    // As in a server, a line that puts off more work after that has it done on the spot.
                    results = (tries.next().is_some()).then(|| put_off.into_iter().map(Computation::run).collect());
                }
                engine.advance(engine.ready_at(player));
            }
        }
    }

    fn seen_by_all(&mut self) -> Seen {
        self.players.iter().map(|(user, player)| (user.clone(), self.rehearsal.observe(*player).text)).collect()
    }

    /// The typist's lines and open question, then everyone else's lines.
    fn recording(&self, typist: &str, seen: &Seen) -> String {
        let prompt = self.rehearsal.engine.prompt(self.players[typist]);
        let question = (prompt.kind != PromptKind::Command).then(|| format!("[{}]", prompt.text.trim_end()));
        let own = seen[typist].lines().chain(question.as_deref()).map(|line| (typist, line));
        let others = seen.iter().filter(|(user, _)| *user != typist);
        let others = others.flat_map(|(user, text)| text.lines().map(move |line| (user.as_str(), line)));
        own.chain(others)
            .map(|(user, line)| format!("  {user}| {}", masked(line)).trim_end().to_string() + "\n")
            .collect()
    }
}

/// What each account saw.
type Seen = BTreeMap<String, String>;

fn is_recording(line: &str) -> bool {
    let reader = line.strip_prefix("  ").and_then(|line| line.split_once('|'));
    reader.is_some_and(|(user, _)| !user.is_empty() && user.chars().all(char::is_alphanumeric))
}

/// Codes come from the system's randomness, and the version changes.
fn masked(line: &str) -> String {
    let is_code = |word: &str| word.len() == 14 && word.split('-').all(|group| group.len() == 4);
    let line = line.split_once("/play/").map_or(line.into(), |(site, _)| format!("{site}/play/CODE"));
    let words: Vec<&str> = line.split(' ').map(|word| if is_code(word) { "CODE" } else { word }).collect();
    words.join(" ").replace(env!("CARGO_PKG_VERSION"), "VERSION")
}

fn first_unmet(seen: &Seen, typist: &str, expectations: &[&str]) -> Option<String> {
    expectations.iter().find_map(|expectation| {
        let addressed = expectation.split_once(": ").filter(|(user, _)| seen.contains_key(*user));
        let (reader, fragment) = addressed.unwrap_or((typist, expectation));
        let (wanted, fragment) = fragment.strip_prefix("not ").map_or((true, fragment), |fragment| (false, fragment));
        let squeezed = seen[reader].split_whitespace().collect::<Vec<_>>().join(" ");
        (squeezed.contains(fragment) != wanted)
            .then(|| format!("expected: {expectation}\n{reader} saw:\n{}", seen[reader]))
    })
}
