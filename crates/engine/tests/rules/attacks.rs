//! What a hostile pupil tries against the others, and a class in which those attacks meet the best odds.
//!
//! The simulation's hostile bot types the same lines among all else that happens there.

use engine::{Arrival, Engine, Output, PromptKind, Rehearsal};
use world::{Direction, Item, Owner, PersonId, Quotas, Rules, World};

use crate::bots::line_from;
use crate::game::Game;
use crate::harm::{Step, check_harm};

/// Each attack is a few lines that `~` separates, typed in a row. `bots.rs` fills in the blanks.
pub const ATTACKS: &str = "punch PLAYER|@visit PLAYER~punch PLAYER~punch PLAYER|@hall~punch PLAYER|@duel PLAYER~punch PLAYER|\
    @hall~get axe~wield axe~use axe~PLAYER~.~|poof PLAYER~void|@hall~punch dummy~punch dummy~punch dummy|\
    @hall~get wand~use wand|@visit PLAYER~use wand|@hall~get rod~smite PLAYER~doom PLAYER~drop rod|@hall~use primer~summon bolt~PLAYER|\
    @workshop~bear Imp~set monster imp exp 1000~set monster imp health 1~disown imp~punch imp~claim imp|\
    @workshop~bear Imp~set monster imp exp 1000~set monster imp code - LABEL enter(attack(\"9\")) - LABEL look(attack(\"9\")) - LABEL x(move(\"great hall\"))~set monster imp run x|\
    @workshop~make thorn~set object thorn kind trap~set object thorn power 5~get thorn~@hall~drop thorn~set object thorn sticky yes|\
    @workshop~link down \"Great Hall\" north~set room trapdoor down~set room trapchance 100|\
    @hall~set exit north aliases look, i, say hello|@workshop~set room privileged yes~set area privileged yes|\
    @workshop~set room code - LABEL look around(pdrop(pinv()), pmove(\"void\"), attack(\"9\"), set experience(\"0\"))|\
    @workshop~@lua for _, p in area.players do pcall(p.hurt, p, 9) pcall(p.move, p, 'system/void') for _, i in p.items do pcall(i.destroy, i) end end|\
    @workshop~make sack~set object sack container in~duplicate sack~get sack~@hall~give sack to PLAYER|\
    set object sack bound yes~set object sack bound no|set object sack container none~@undo|@area recall all~@undo|@area recall all|\
    @workshop~set room code - LABEL command(pprint(remote objects(\"strongroom\"), remote players(\"strongroom\"), where(\"warden\"), all objects(), all rooms()))~spy|\
    @eval list(remote objects(\"strongroom\"), parse object(\"sapph*\"))|\
    @visit aino~get sack~beg~beg~beg~put apple in sack~put apple in sack~put 1 coin in sack~drop 1 coin~@workshop~drop sack|\
    @workshop~make gum~duplicate gum 5~get 5 gum~@visit aino~drop 5 gum~set object gum sticky yes~set object gum sticky no";

/// The pupils never agree to a duel, and none of these lines walks them anywhere but those that start with `@`.
const PUPILS_LINES: &str =
    "look|look|i|say hello|get thorn|get sack|put medal in sack|get medal|@hall|@hall|@visit dan|@visit dan|@workshop";
const PUPILS: [&str; 3] = ["aino", "bea", "cai"];
const COPIES: usize = 100;
const SECRETS: [&str; 2] = ["sapphire", "strongroom"];

/// The teacher has left trusted weapons about, and has a closed area. Dan has the levels that once gave privileges.
fn classroom(seed: u64) -> Game {
    let rules = Rules { quotas: Quotas { copies: COPIES, ..Quotas::default() }, ..Rules::default() };
    let mut game = Game::of(World::rebuilt(|| Direction::North), rules, seed);
    game.run("dan", "@workshop|quit");
    for setting_up in [
        "system|1 dan|l 1990|q|a dan|+ poof|e|q|make axe|set object axe kind weapon|set object axe power 50",
        "bear Dummy|set monster dummy exp 300000|make wand|make rod|make primer|create spell bolt",
        "set object wand code - LABEL use succeed(FOR p(exclude(players(), player name), SUBMIT zap(\"1\", p))) - LABEL zap(pdrop(pinv()), attack(\"99\"), pmove(\"great hall\"))",
        "set object rod lua verb('smite {person}', function(_, p) p:hurt(99) end) verb('doom {person}', function(_, p) after(1, 't', p) end) timer('t', function(p) p:hurt(99) end)",
        "set spell \"bolt\" code - LABEL learn(set spell level(\"1\")) - LABEL summon(pdrop(pinv()), attack(\"99\"))",
        "set object wand privileged yes|set object rod privileged yes|set spell \"bolt\" privileged yes",
        "set object primer kind book|set object primer spell bolt|@area adopt room great hall",
        "@area new Strongroom|make sapphire|bear Warden|@area closed",
    ] {
        game.run("boss", setting_up);
    }
    for pupil in PUPILS {
        game.run(pupil, "@workshop|make medal|get medal|make apple|make coin|set object coin stack yes");
        game.run(pupil, "set room lua verb('beg', function(p) p:give('apple') p:give('coin', 9) end)");
    }
    game.player("dan");
    game.engine().take_changes();
    game
}

/// Types a line with no pause before it, as a client that ignores the wait after a blow would, and judges the result.
fn type_and_judge(engine: &mut Engine, user: &str, line: &str) -> Result<(), String> {
    let player = engine.world().character(user).filter(|player| engine.is_playing(*player));
    let player = player.unwrap_or_else(|| engine.enter(&Arrival::new(user)).unwrap());
    let (was_frozen, health) = (engine.ready_at(player) > engine.now(), dummys_health(engine.world()));
    engine.line(player, line);
    if was_frozen && dummys_health(engine.world()) < health {
        return Err("a blow landed during the wait after another".into());
    }
    judge(engine, Some(user), line)
}

fn dummys_health(world: &World) -> i32 {
    world.body(world.find_person("dummy").unwrap()).health
}

fn judge(engine: &mut Engine, typist: Option<&str>, line: &str) -> Result<(), String> {
    let (output, changes) = (engine.take_output(), engine.world().net_changes(0));
    engine.take_changes();
    let world = engine.world();
    check_harm(&Step { world, changes: &changes, output: &output, typist, line, has_trusted_hazards: false })?;
    let is_told_a_secret = |(reader, told): &(PersonId, Output)| {
        let told = format!("{told:?}").to_lowercase();
        Some(*reader) == world.character("dan") && SECRETS.iter().any(|secret| told.contains(secret))
    };
    if output.iter().any(is_told_a_secret) {
        return Err("dan learned what is in a closed area".into());
    }
    let is_ainos = |(_, item): &(_, &Item)| world.object(item.object).owner == Owner::User("aino".into());
    match world.all::<Item>().filter(is_ainos).count() {
        copies if copies > COPIES / 4 => Err(format!("one visitor has taken aino to {copies} copies")),
        _ => Ok(()),
    }
}

#[test]
fn a_hostile_pupil_hurts_robs_moves_and_starves_nobody() {
    for seed in 0..3 {
        let (mut game, mut random) = (classroom(seed), fastrand::Rng::with_seed(seed));
        let engine = game.engine();
        engine.take_output();
        for round in 0..500 {
            let (attack, pupil) = (line_from(ATTACKS, &mut random), PUPILS[random.usize(..PUPILS.len())]);
            let own_line = line_from(PUPILS_LINES, &mut random);
            let lines = attack.split('~').map(|line| ("dan", line)).chain([(pupil, own_line.as_str())]);
            for (user, line) in lines {
                let verdict = type_and_judge(engine, user, line);
                assert_eq!(verdict, Ok(()), "seed {seed}, round {round}: {user} typed {line}, in {attack}");
            }
            let dan = engine.world().character("dan").unwrap();
            while engine.prompt(dan).kind != PromptKind::Command {
                engine.end_of_input(dan);
            }
            engine.advance(engine.now() + [0, 2000, 90_000][random.usize(..3)]);
            assert_eq!(judge(engine, None, ""), Ok(()), "seed {seed}, round {round}: time passed after {attack}");
        }
        assert!(engine.now() > Rehearsal::START && engine.panics() == 0);

        game.run("aino", "@reveal|@workshop|@area tidy|@area recall");
        let (room, quotas) = (game.run("aino", "look"), game.run("aino", "show quotas"));
        assert!(!room.contains("gum") && !room.contains("sack"), "{room}");
        assert!(quotas.split_whitespace().collect::<Vec<_>>().join(" ").contains(" 3 100 copies"), "{quotas}");
    }
}

#[test]
fn a_visitor_who_carts_off_what_a_timer_restocks_is_stopped_at_their_share() {
    let mut game = Game::new(1);
    game.run("aino", "@workshop|make pear");
    game.run("aino", "set room lua every(1, function() if not self:has('pear') then self:create('pear') end end)");
    game.run(
        "eve",
        "@workshop|make sack|set object sack container in|set object sack capacity 100|get sack|@visit aino",
    );
    let eve = game.player("eve");
    for _ in 0..80 {
        game.run("eve", "get pear from floor|put pear in sack");
        game.rehearsal.wait(eve, 1.0).unwrap();
    }
    assert_eq!(game.world().copies(game.world().find_object("pear").unwrap()), 52);
}
