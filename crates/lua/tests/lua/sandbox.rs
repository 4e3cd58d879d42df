//! Limits, sameness from run to run, and that the sandbox leaves Luau's meaning alone.

use lua::{Ending, Limit, Paused, Scripts, Trigger};

use crate::{Game, check, generator, hostile, said};

#[test]
fn each_hostile_script_is_stopped_and_leaves_no_trace() {
    let mut game = Game::default();
    let mut wrong = Vec::new();
    for (body, expected) in hostile::all() {
        let error = said(game.handle(&format!("self.data.touched = true {body}")));
        if !error.contains(expected) || !game.world.data.is_empty() {
            wrong.push(format!("{}: {error}", text::cut(&body, 150)));
        }
        assert_eq!(game.evaluate("('ab'):rep(2), x, me"), "\"abab\", nil, <player Ann>");
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn a_limit_names_its_line() {
    let mut game = Game::default();
    for (body, limit) in [("while true do end", Limit::Steps), ("string.rep(1, 1e9)", Limit::Memory)] {
        for body in [format!("\n{body}"), format!("\npcall(function() {body} end)")] {
            let Ending::Failed(failure) = game.handle(&body) else { panic!("{body}") };
            assert_eq!((failure.limit, failure.line()), (Some(limit), Some(2)), "{body}");
        }
    }
}

#[test]
fn a_long_stretch_without_calls_pays_steps() {
    let mut game = Game::default();
    let mut steps = |work: &str| {
        let source = format!("local x, no = 1, false for _ = 1, 100 do {} end", work.repeat(100));
        game.run(&source, Trigger::Evaluate(crate::ANN)).cost.steps
    };
    let dead = format!("x = {{ {} }}", "1, ".repeat(30));
    let dodges = [
        "x = x + x ".into(),
        format!("x = x + x if no then {dead} end "),
        format!("x = x + x _ = no and {} ", &dead[4..]),
        format!("repeat x = x + x if x then break end {dead} until true "),
    ];
    for work in dodges {
        assert!(steps(&work) > 2000, "{work}");
    }
}

#[test]
fn only_the_documented_globals_exist() {
    #[rustfmt::skip]
    let absent = [
        "os", "io", "debug", "coroutine", "buffer", "vector", "integer", "loadstring", "load", "getfenv", "setfenv", "_G",
        "collectgarbage", "gcinfo", "newproxy", "table.foreach",
    ];
    check(&absent.map(|name| (name, "nil")));
    for call in ["vector.create(1, 2, 3)", "local make = vector.create return make(1, 2, 3)", "buffer.readu8(1, 1)"] {
        assert!(Game::default().evaluate(call).contains("attempt to index nil"), "{call}");
    }
    assert!(Game::default().evaluate("\x06\x03\x01").contains("U+0006"));
}

#[test]
fn no_address_shows() {
    check(&[
        ("local t = {} return tostring(t), `{print}`, ('%*'):format(t)", r#""table: 1", "function: 2", "table: 1""#),
        ("tostring(setmetatable({}, { __tostring = function() return 'mine' end }))", r#""mine""#),
        (
            "local set, order = { x = 1 }, {} for n = 1, 20 do set[{ n }] = true end
            for key in set do table.insert(order, key[1] or key) end return table.concat(order, ' '), next(set, 'x')",
            r#""x 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20", { 1 }, true"#,
        ),
    ]);
}

#[test]
fn the_seed_decides_the_dice() {
    let roll = |seed| {
        let mut game = Game::default();
        game.terms.seed = seed;
        game.evaluate("math.random(), math.random(1e6), math.random(-5, -5)")
    };
    assert!(roll(1) == roll(1) && roll(1) != roll(2) && roll(1).ends_with(", -5"));
}

#[test]
fn rare_syntax_keeps_its_meaning() {
    assert_eq!(Game::default().evaluate(include_str!("syntax.luau")), "true");
}

fn choices(seed: u64) -> Vec<u8> {
    let mut random = fastrand::Rng::with_seed(seed);
    (0..3000).map(|_| random.u8(..)).collect()
}

#[test]
fn generated_scripts_give_what_plain_luau_gives() {
    let mut game = Game::default();
    for seed in 0..300 {
        let source = generator::script(&choices(seed), false);
        let plain: String = mlua::Lua::new().load(&source).eval().unwrap();
        assert_eq!(game.evaluate(&source), format!("\"{}\"", text::printable(&plain)), "{source}");
    }
}

#[test]
fn generated_scripts_run_the_same_twice() {
    for seed in 0..100 {
        let source = generator::script(&choices(seed), true);
        let record = generator::exercise(&source);
        assert!(!record.starts_with("not loaded"), "{record}\n{source}");
        assert_eq!(record, generator::exercise(&source), "{source}");
    }
}

#[test]
fn garbage_and_old_scripts_are_let_go() {
    let mut game = Game::default();
    let mut largest = 0;
    for number in 0..1200 {
        game.handle(&format!("local made = table.create(10000, '{}{number}')", "x".repeat(20_000)));
        largest = largest.max(game.scripts.bytes());
    }
    for _ in 0..30 {
        game.handle("local chain for _ = 1, 40000 do chain = { chain } end");
        largest = largest.max(game.scripts.bytes());
    }
    assert!(largest < 24 << 20, "{largest}");
}

#[test]
fn an_engine_that_holds_scripts_can_move_between_threads() {
    let mut game = Game::default();
    let Ending::Paused(paused) = game.handle("wait(1) print('woke')") else { panic!() };
    let moved: (Scripts, Paused) = (game.scripts, paused);
    game.scripts = std::thread::spawn(|| moved.0).join().unwrap();
    game.resume(Ending::Paused(moved.1), None);
    assert_eq!(game.log(), ["woke"]);
}

#[test]
fn a_panic_of_the_host_passes_through_pcall_and_spoils_nothing() {
    let mut game = Game::default();
    let run = std::panic::AssertUnwindSafe(|| game.handle("pcall(player.heal, player, 13013) print('went on')"));
    assert!(std::panic::catch_unwind(run).is_err());
    assert_eq!((game.evaluate("1 + 1"), game.log()), ("2".into(), Vec::new()));
}
