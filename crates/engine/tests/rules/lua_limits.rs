//! Whatever a script does, it ends, changes nothing if it fails, and stays within its area.

#[path = "../../../lua/tests/lua/hostile.rs"]
mod hostile;

use world::*;

use crate::game::Game;

fn set_lua(game: &mut Game, user: &str, target: &str, source: &str) -> Result<(), String> {
    game.set_field(user, target, "lua", source)
}

fn all_but_the_log(world: &World) -> Vec<(Key, Record)> {
    world.records().filter(|(key, _)| key.kind != Kind::Log).collect()
}

#[test]
fn each_hostile_script_ends_with_nothing_changed() {
    let mut game = Game::new(1);
    game.run("aino", "@workshop|make coin");
    game.run("bea", "@visit aino");
    let mut loaded = 0;
    for (body, _) in hostile::all() {
        let source = format!(
            "verb('jump', function(player) player:give('coin') self.data.x = 1 player:tell('Done.') do {body} end end)"
        );
        loaded += usize::from(set_lua(&mut game, "aino", "room", &source).is_ok());
        let (bea, later) = (game.player("bea"), game.engine().now() + 20_000);
        game.engine().advance(later);
        let before = all_but_the_log(game.world());
        game.rehearsal.observe(bea);
        game.engine().line(bea, "jump");
        let seen = game.rehearsal.observe(bea).text;
        assert!(seen.contains("broken") && !seen.contains("Done."), "{body}\n{seen}");
        assert!(all_but_the_log(game.world()) == before, "{body}");
        assert!(game.engine().ready_at(bea) <= game.engine().now(), "the visitor waits for {body}");
    }
    assert!(loaded > 20);
}

#[test]
fn a_script_cannot_reach_into_another_area() {
    let mut game = Game::new(1);
    game.run("bea", "@workshop|make purse|get purse|@lua self.data.secret = 'swordfish'");
    game.run("aino", "@workshop|make coin");
    game.run("bea", "@visit aino");
    game.run("aino", "@lua area.data.bea = self.players[2] area.data.purse = self.players[2].items[1]");
    let refused = |game: &mut Game, source: &str, why: &str| {
        let seen = game.run("aino", &format!("@lua local bea, purse = area.data.bea, area.data.purse {source}"));
        assert!(seen.contains(why), "{source}: {seen}");
    };
    refused(&mut game, "purse:destroy()", "does not belong");
    refused(&mut game, "purse:move(me)", "does not belong");
    refused(&mut game, "bea:take('purse')", "has no object");
    refused(&mut game, "bea:move('system/void')", "privileged");
    refused(&mut game, "bea:hurt(1)", "privileged");
    refused(&mut game, "bea:reward(1)", "Experience");
    game.run("bea", "@workshop");
    for deed in ["tell('x')", "ask('x')", "give('coin')", "move(self)", "has('coin')"] {
        refused(&mut game, &format!("bea:{deed}"), "is not in the area aino");
    }
    refused(&mut game, "return bea.room, purse.room", "= nil, nil");
}

#[test]
fn timers_and_data_outlast_a_restart_and_the_same_seed_gives_the_same_run() {
    let played = || {
        let mut game = Game::new(7);
        game.run("aino", "@workshop");
        let source = "timer('ring', function(n) self:tell(`Ring {n} of {self.data.roll}.`) end)
            verb('wind', function() self.data.roll = math.random(1e9) after(60, 'ring', 2) end)";
        set_lua(&mut game, "aino", "room", source).unwrap();
        game.run("aino", "wind");
        Game::of(game.world().clone(), Rules::default(), 8).play("aino> look\nwait 61\n  Ring 2 of")
    };
    assert_eq!(played(), played());
}

#[test]
fn data_counts_against_the_owners_quota() {
    let mut rules = Rules::default();
    rules.quotas.bytes = 5000;
    let mut game = Game::of(World::rebuilt(|| Direction::North), rules, 1);
    assert!(game.run("aino", "@workshop|@lua self.data.a = string.rep('x', 6000)").contains("quota of 5000 bytes"));
    assert_eq!(game.world().count::<Data>(), 0);
}
