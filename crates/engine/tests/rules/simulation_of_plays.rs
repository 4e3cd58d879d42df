//! Seeded bots play one game alone, in a party and as a guest, while its author rebuilds it and a visitor uses it up.
//!
//! The judge checks three things. A move changes nothing in the shared world but its own play and the reports on it. Only
//! those in the play hear of it. And each play goes exactly as it does in a world where nobody else is doing anything.

use std::collections::BTreeMap;

use world::{Change, Kind, PersonId, Play, PlayId};

use crate::game::Game;
use crate::plays::guest;

const STEPS_A_SEED: usize = 700;
const GUEST: &str = "a guest";
/// Each of these groups shares one play.
const GROUPS: [&[&str]; 4] = [&["bea"], &["cyril"], &["dora", "emil"], &[GUEST]];
const REPORTS: [Kind; 3] = [Kind::VersionReport, Kind::GameResult, Kind::Boards];

const SCRIPT: &str = "verb('count', function(player)
    area.data.count = (area.data.count or 0) + 1 player.data.mine = (player.data.mine or 0) + 1
    area:tell(`{area.data.count} and {player.data.mine}, among {#area.players}.`) end)
verb('mint', function(player) player:give('coin') player:award(1) area:score('rich', player, player.points) end)
verb('study', function(player) player:reward(3) player:tell(player.experience) end)
verb('riddle', function(player) area.data.word = player:ask('Word?', { 'count', 'mint' }) end)
verb('escape', function(player) player:move('system/great hall') end)
verb('yield', function(player) player:finish('lost', area.data.word) end)";
const MOVES: &[&str] = &[
    "get key",
    "get all",
    "drop all",
    "open chest",
    "close chest",
    "put all in chest",
    "get all from chest",
    "north",
    "south",
    "unlock north",
    "open north",
    "down",
    "east",
    "look",
    "inventory",
    "score",
    "count",
    "count",
    "mint",
    "study",
    "riddle",
    "escape",
    "say hello",
    "whisper emil hello",
    "give coin to emil",
    "undo",
    "undo",
    "undo",
    "@map",
    "poof great hall",
    "make bomb",
    "@set room primary Ruin.",
    "@lua area.data.count = 99",
    "@undo",
    "@workshop",
    "zap den",
    "xyzzy",
    "yield",
];
const WORK: &[&str] = &[
    "get all",
    "drop all",
    "destroy key",
    "make key",
    "count",
    "mint",
    "set room primary Rebuilt.",
    "open chest",
    "unlink north",
    "@undo",
    "say hello",
    "@lua area.data.count = 500",
    "set room lua none",
    "@visit ann/den",
    "@hall",
];

struct Table {
    game: Game,
    players: BTreeMap<&'static str, PersonId>,
}

impl Table {
    fn new(seed: u64) -> Table {
        let mut game = Game::new(seed);
        game.run(
            "ann",
            "@area new Den|make key|make coin|make chest|set object chest container in|set object chest closable yes|\
             form Vault|link north Vault south|set exit north closable yes|set exit north lock key|get key|lock north|drop key|\
             form Pit|link down Pit up|set room Pit ending lost|link east \"Great Hall\" north",
        );
        game.set_lua("ann", "area", SCRIPT);
        assert!(game.run("ann", "@publish|@publish link").contains("/play/"));
        let lines = [
            ("bea", "@play ann/den"),
            ("cyril", "@play ann/den"),
            ("emil", "look"),
            ("dora", "@play ann/den with emil"),
        ];
        lines.into_iter().chain([("emil", "@play with dora")]).for_each(|(user, line)| _ = game.run(user, line));
        Table::seated_in(game)
    }

    fn seated_in(mut game: Game) -> Table {
        let users = GROUPS.into_iter().flatten().copied().chain(["ann", "finn"]);
        let mut enter =
            |user| if user == GUEST { guest(&mut game, "phone", [10, 0, 0, 1]).unwrap() } else { game.player(user) };
        let mut table = Table { players: users.map(|user| (user, enter(user))).collect(), game };
        table.heard();
        table
    }

    fn heard(&mut self) -> BTreeMap<&'static str, String> {
        let heard = self.players.iter().map(|(user, player)| (*user, self.game.rehearsal.observe(*player).text));
        heard.filter(|(_, text)| !text.is_empty()).collect()
    }

    fn send(&mut self, user: &str, line: &str) -> (BTreeMap<&'static str, String>, Vec<Change>) {
        self.game.engine().take_changes();
        self.game.engine().line(self.players[user], line);
        (self.heard(), self.game.engine().take_changes())
    }

    fn play_of(&self, user: &str) -> Option<PlayId> {
        let world = self.game.world();
        let guests = || world.all::<Play>().find(|(_, play)| play.is_guests()).map(|(id, _)| id);
        if user == GUEST { guests() } else { world.current_play(self.players[user]) }
    }
}

/// Makes one move in the crowded world and in the group's own quiet one.
fn judge_move(crowded: &mut Table, quiet: &mut Table, group: &[&str], user: &str, line: &str) -> Result<(), String> {
    let (own, (heard, changes)) = (crowded.play_of(user), crowded.send(user, line));
    let is_allowed = |change: &&Change| match change.key.kind {
        Kind::Play | Kind::PlayState => Some(PlayId(change.key.id)) == own,
        kind => REPORTS.contains(&kind),
    };
    if let Some(change) = changes.iter().find(|change| !is_allowed(change)) {
        return Err(format!("it changed {:?}", change.key));
    }
    if let Some(outsider) = heard.keys().find(|reader| !group.contains(reader)) {
        return Err(format!("{outsider} heard of it"));
    }
    let to_guest = heard.get(GUEST).map_or(String::new(), |text| text.to_lowercase().replace(&line.to_lowercase(), ""));
    let mut words = to_guest.split(|sign: char| !sign.is_alphabetic());
    if let Some(name) = words.find(|word| crowded.players.contains_key(word) && !line.contains(word)) {
        return Err(format!("the guest learned of {name}"));
    }
    let expected = quiet.send(user, line).0;
    if heard == expected {
        Ok(())
    } else {
        Err(format!("it went otherwise than alone: {heard:?} against {expected:?}"))
    }
}

fn simulate(seed: u64, trespass: impl Fn(&mut Table)) -> Result<Table, String> {
    let (mut crowded, mut quiet) = (Table::new(seed), GROUPS.map(|_| Table::new(seed)));
    let mut random = fastrand::Rng::with_seed(seed);
    for step in 0..STEPS_A_SEED {
        if step == 50 {
            trespass(&mut crowded);
            crowded.heard();
        } else if step % 200 == 199 {
            for table in quiet.iter_mut().chain([&mut crowded]) {
                *table = Table::seated_in(table.game.restarted(1));
            }
        }
        let (worker, work) = (random.choice(["ann", "finn"]).unwrap(), random.choice(WORK).unwrap());
        if let Some(reader) = crowded.send(worker, work).0.keys().find(|reader| !["ann", "finn"].contains(reader)) {
            return Err(format!("seed {seed}, step {step}: {reader} heard {worker} type {work}"));
        }
        let place = random.usize(..GROUPS.len());
        let (group, user) = (GROUPS[place], random.choice(GROUPS[place]).unwrap());
        let has_ended =
            crowded.play_of(user).is_some_and(|play| crowded.game.world().read::<Play>(play).ending.is_some());
        let line = if has_ended && random.bool() { "restart" } else { random.choice(MOVES).unwrap() };
        judge_move(&mut crowded, &mut quiet[place], group, user, line)
            .map_err(|fault| format!("seed {seed}, step {step}, {user} typed {line}: {fault}"))?;
        assert_eq!(crowded.game.engine().panics(), 0);
    }
    Ok(crowded)
}

#[test]
fn nothing_passes_between_a_play_and_the_world_or_another_play() {
    for seed in 0..3 {
        let table = simulate(seed, |_| {}).unwrap();
        assert_eq!(table.game.world().faults(), []);
        assert!(table.game.world().count::<world::GameResult>() > 5);
    }
}

#[test]
fn the_judge_notices_what_passes() {
    let fault = |user, line| simulate(0, |table| _ = table.send(user, line)).err().unwrap();
    assert!(fault("bea", "@hall").contains("bea"));
    assert!(fault("cyril", "mint then mint then mint then count").contains("otherwise than alone"));
}
