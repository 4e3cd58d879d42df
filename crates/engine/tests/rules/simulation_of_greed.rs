//! A seeded bot tries to take the server with scripts, his own and a builder's, while a judge watches a bystander.
//!
//! It runs apart from the other bots because their hours of waiting would be hours of this bot's timers.

use world::{Item, Owner, Place, Rules, Subject, Timer, Wait, World};

use crate::game::Game;

const STEPS_A_SEED: usize = 600;
const STEPS_A_RUN: u32 = 10_000;
const STEPS_A_SECOND: u32 = 20_000;

const HEAVY: &str = "for _ = 1, 9000 do end";
const GREEDY_LINES: &[&str] = &[
    "@workshop",
    "@workshop",
    "@area new NAME",
    "make bug",
    "@lua self:create('bug', 50)",
    "get bug",
    "drop bug",
    "set object bug lua SCRIPT",
    "set room lua SCRIPT",
    "set area lua SCRIPT",
    "set library dice lua return NAME",
    r#"set object bug code - LABEL f(FOR n("1,2", GOSUB f())) - LABEL leave(SUBMIT f("1", player name), GOSUB f())"#,
    "disown bug",
    "@lua for _ = 1, 40 do pcall(function() local held = string.rep('x', 60000) wait(1e6) end) end",
    "say buzz",
    "@visit bea/mill",
    "@visit bea/mill",
    "grind",
    "grind; grind; grind",
    "wind",
    "wind; wind; wind; wind",
    "ring",
    "rub bug; north",
    "go north",
    "@hall",
    "quit",
];
const GREEDY_SCRIPTS: &[&str] = &[
    "for _ = 1, 200 do every(1, function() end) end",
    "every(1, function() while true do end end)",
    "timer('t', function() after(0, 't') after(0, 't') end) every(1, function() after(0, 't') end)",
    "every(1, function() local held = string.rep('x', 60000) wait(1e6) end)",
    "every(1, function() while true do wait(0) HEAVY end end)",
    "on('say', function() HEAVY end) view('dark', function() while true do end end)",
    "verb('rub|go {text} [{self}]', function() HEAVY return false end) verb('rub {self}', function() HEAVY return false end)",
    "HEAVY every(1, print)",
];
/// The bystander's honest scripts, which the bot uses too.
const MILL: &str = "verb('grind', function(player) HEAVY player:tell('Flour.') end)
verb('wind', function(player) player:tell('Click.') wait(1) HEAVY wait(600) end)
timer('t', function() HEAVY end) verb('ring', function(player) for n = 1, 20 do after(n, 't') end player:tell('Ding.') end)
before('go', function() return 'The miller bars the way.' end)";
const CLOCK: &str = "every(1, function() area.data.ticks = (area.data.ticks or 0) + 1 end)";

fn ticks(world: &World) -> i64 {
    let tower = world.find_area("bea/tower").unwrap();
    let data = world.data(tower, Subject::Area(tower)).map(|id| &world.read::<world::Data>(id).encoded);
    data.map_or(0, |json| serde_json::from_str::<serde_json::Value>(json).unwrap()["ticks"].as_i64().unwrap())
}

fn with_a_bystander(rules: Rules, seed: u64) -> Game {
    let mut game = Game::of(World::rebuilt(|| world::Direction::North), rules, seed);
    game.run("bea", "@area new Mill|form Loft|link north Loft south");
    game.set_lua("bea", "room", &MILL.replace("HEAVY", HEAVY));
    game.run("bea", "@area new Tower");
    game.set_lua("bea", "area", CLOCK);
    game.run("cai", "@visit bea/mill");
    game
}

/// Gives the first way in which someone else was worse off, or in which the bot got more than his share.
fn judge(game: &mut Game, seconds: i64, wakes: usize, random: &mut fastrand::Rng) -> Result<(), String> {
    let (cai, dan) = (game.player("cai"), game.player("dan"));
    if ticks(game.world()) != seconds {
        return Err(format!("the bystander's clock has ticked {} times in {seconds} seconds", ticks(game.world())));
    }
    // No job is cheaper than ten steps, two owners have timers, and each wake that finds a lane spent follows a job.
    if wakes > 8 * STEPS_A_SECOND as usize / 10 {
        return Err(format!("timers woke {wakes} times in a second"));
    }
    if game.engine().ready_at(cai) > game.engine().now() {
        return Err("the bystander has to wait".into());
    }
    let (verb, reply) = [("grind", "Flour."), ("wind", "Click."), ("north", "bars the way")][random.usize(..3)];
    let seen = game.run("cai", verb);
    if !seen.contains(reply) {
        return Err(format!("the bystander typed {verb} and saw: {seen}"));
    }
    let world = game.world();
    if world.room(world.body(dan).room).key == "loft" {
        return Err("the bot got past the miller".into());
    }
    let is_his =
        |subject| world.design_of(subject).is_some_and(|thing| *world.owner_of(thing) != Owner::User("bea".into()));
    let waits = world.all::<Wait>().filter(|(_, wait)| is_his(wait.subject)).count();
    if waits * 2048 + world.count::<Timer>() * 512 > 2 * (17 << 20) {
        return Err(format!("{waits} runs wait, and {} timers are pending", world.count::<Timer>()));
    }
    Ok(())
}

fn play(rules: Rules, seed: u64) -> Result<Game, String> {
    let (mut game, mut random) = (with_a_bystander(rules, seed), fastrand::Rng::with_seed(seed));
    let started = game.engine().now();
    for step in 1..=STEPS_A_SEED {
        let script = random.choice(GREEDY_SCRIPTS).unwrap().replace("HEAVY", HEAVY);
        let line = random.choice(GREEDY_LINES).unwrap().replace("SCRIPT", &script).replace("NAME", &format!("N{step}"));
        let dan = game.player("dan");
        if game.engine().ready_at(dan) <= game.engine().now() {
            game.engine().line(dan, &line);
        }
        if step % 5 == 0 {
            let until = started + step as i64 / 5 * 1000;
            let wakes =
                std::iter::from_fn(|| game.engine().advance_one_timer(until).then_some(())).take(50_000).count();
            game.rehearsal.observe(dan);
            judge(&mut game, step as i64 / 5, wakes, &mut random)
                .map_err(|fault| format!("seed {seed}, step {step}, {line}: {fault}"))?;
        }
    }
    Ok(game)
}

fn rules(steps_per_second: u32) -> Rules {
    Rules {
        steps_per_second,
        script_limits: mdl::Limits { steps: STEPS_A_RUN, ..Default::default() },
        ..Rules::default()
    }
}

#[test]
fn a_bystanders_timers_and_commands_are_served_whatever_the_greedy_bot_does() {
    let games: Vec<Game> = (0..3).map(|seed| play(rules(STEPS_A_SECOND), seed).unwrap()).collect();
    let has_swarm =
        |game: &Game| game.world().all::<Item>().filter(|(_, item)| matches!(item.place, Place::Floor(_))).count() > 50;
    assert!(games.iter().any(has_swarm) && games.iter().all(|game| game.world().count::<Wait>() > 0));
}

#[test]
fn the_judge_notices_a_world_without_budgets() {
    assert!(
        (0..3).any(|seed| play(rules(0), seed).is_err_and(|fault| fault.contains("clock") || fault.contains("woke")))
    );
}
