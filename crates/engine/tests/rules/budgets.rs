//! No account can take the server with scripts, and what a visitor sets off slows only that visitor.

use crate::game::Game;

const CLOCK: &str = "every(1, function() area.data.ticks = (area.data.ticks or 0) + 1 end)";
/// This takes nine tenths of a run's steps.
const HEAVY: &str = "for _ = 1, 90000 do end";

fn ticks(game: &mut Game, user: &str) -> u32 {
    let seen = game.run(user, "@lua area.data.ticks or 0");
    seen.trim().trim_start_matches("= ").parse().expect(&seen)
}

/// Gives how often the engine woke for a timer in so many seconds.
fn wakes_in(game: &mut Game, seconds: i64) -> usize {
    let until = game.engine().now() + seconds * 1000;
    std::iter::from_fn(|| game.engine().advance_one_timer(until).then_some(())).count()
}

fn swarm_of_timers() -> Game {
    let mut game = Game::new(1);
    game.run("bea", "@area new Tower");
    game.set_lua("bea", "area", CLOCK);
    game.run("dan", "@area new Hive|make bee");
    game.set_lua("dan", "object bee", "for _ = 1, 200 do every(1, function() end) end");
    for room in ["A", "B", "C", "D", "E"] {
        game.run("dan", &format!("form {room}|@lua area:room('{room}'):create('bee', 99)"));
    }
    game.run("dan", "@area new Clock");
    game.set_lua("dan", "area", CLOCK);
    assert_eq!(game.world().count::<world::Item>(), 496);
    game
}

#[test]
fn a_swarm_of_timers_keeps_to_its_budget_and_delays_no_other_area() {
    let mut game = swarm_of_timers();
    let before = ["bea", "dan"].map(|user| ticks(&mut game, user));
    // The swarm asks for 500,000 runs.
    assert!(wakes_in(&mut game, 5) < 10_000);
    assert_eq!(["bea", "dan"].map(|user| ticks(&mut game, user)), before.map(|ticks| ticks + 5));
}

#[test]
fn the_scripts_of_a_banned_or_benched_owner_rest_through_a_restart() {
    for (sanction, lifting) in [("@ban dan", "@unban dan"), ("@bench dan", "@unbench dan")] {
        let mut game = swarm_of_timers();
        game.set_lua("dan", "room", "on('enter', function(player) player:give('bee') end) verb('hop', function() end)");
        game.run("dan", "make bee|set room code - LABEL look around(print(\"From MDL.\"))|@lua area.data.ticks = nil");
        game.run("boss", sanction);
        let mut game = game.restarted(60);
        assert!(wakes_in(&mut game, 60) < 200);
        game.play("cai> @visit dan/clock\n  not From MDL\ncai> i\n  not bee\ncai> hop\n  resting");
        assert!(game.run("boss", "@visit dan/clock|@lua area.data.ticks").contains("resting"));
        game.run("boss", lifting);
        game.wait("boss", 7.0);
        assert!((2..=8).contains(&ticks(&mut game, "boss")));
    }
}

#[test]
fn a_visitor_who_repeats_a_verb_slows_only_himself() {
    let verbs = [
        format!("verb('work', function(player) {HEAVY} player:tell('Done.') end)"),
        format!("verb('work', function(player) player:tell('Done.') for _ = 1, 50 do wait(0.1) {HEAVY} end end)"),
        format!(
            "timer('t', function() after(0.1, 't') {HEAVY} end) verb('work', function(player) after(0, 't') player:tell('Done.') end)"
        ),
    ];
    for verb in verbs {
        let mut game = Game::new(1);
        game.run("aino", "@area new Mill");
        game.set_lua("aino", "room", &verb);
        game.run("aino", "@area new Tower");
        game.set_lua("aino", "area", CLOCK);
        let started = game.engine().now();
        game.run("cai", "@visit aino/mill");
        game.run("dan", &format!("@visit aino/mill{}", "|work".repeat(30)));
        game.wait("dan", 10.0);

        let (cai, now) = (game.player("cai"), game.engine().now());
        assert!(game.run("cai", "work").contains("Done.") && game.engine().ready_at(cai) <= now, "{verb}");
        assert_eq!(i64::from(ticks(&mut game, "aino")), (now - started) / 1000, "{verb}");
    }
}

#[test]
fn a_class_that_repeats_a_heavy_timer_leaves_the_builders_own_running() {
    let mut game = Game::new(1);
    game.run("aino", "@area new Mill");
    game.set_lua("aino", "room", &format!("verb('work', function() while true do wait(0.1) {HEAVY} end end)"));
    game.set_lua("aino", "area", CLOCK);
    (0..25).for_each(|pupil| _ = game.run(&format!("pupil{pupil}"), "@visit aino/mill|work"));
    game.wait("aino", 30.0);
    let before = ticks(&mut game, "aino");
    game.wait("aino", 30.0);
    assert!(ticks(&mut game, "aino") - before >= 28);
}

#[test]
fn quitting_does_not_wipe_out_what_a_player_owes() {
    let mut game = Game::new(1);
    game.run("dan", "@workshop");
    let dan = game.player("dan");
    (0..10).for_each(|_| game.engine().line(dan, &format!("@lua {HEAVY}")));
    game.engine().log_out(dan);
    let dan = game.player("dan");
    assert!(game.engine().ready_at(dan) > game.engine().now() + 3000);
}

#[test]
fn work_that_takes_few_steps_is_charged_by_its_time() {
    let slow = "local digits = '0.' .. string.rep('7', 60000) for _ = 1, 200 do local _ = digits + digits end";
    let waits = [false, true].map(|charges_real_time| {
        let mut game = Game::new(1);
        game.run("dan", "@workshop");
        let (dan, engine) = (game.player("dan"), game.engine());
        if charges_real_time {
            engine.charge_real_time();
        }
        (0..40).for_each(|_| engine.line(dan, &format!("@lua {slow}")));
        engine.ready_at(dan) - engine.now()
    });
    assert!(waits[0] <= 0 && waits[1] > 0, "{waits:?}");
}

#[test]
fn one_command_does_not_run_every_slow_script_in_a_room() {
    let mut game = Game::new(1);
    game.run("dan", "@workshop|make bug|@lua self:create('bug', 60)");
    let slow = "local digits = '0.' .. string.rep('7', 60000) while true do local _ = digits + digits end";
    game.set_lua("dan", "object bug", &format!("on('say', function() {slow} end)"));
    assert!(game.run("dan", "say hello").matches("is broken").count() <= 2);
}

#[test]
fn a_visitors_own_things_cannot_carry_him_past_a_veto() {
    let mut game = Game::new(1);
    game.run("aino", "@area new Gate|form Vault|link north Vault south");
    game.set_lua("aino", "room", "before('go', function() for _ = 1, 5000 do end return 'The guard stops you.' end)");
    game.run("dan", "@workshop|make charm|duplicate charm|duplicate charm|get all");
    game.set_lua("dan", "object charm", &format!("verb('go {{text}} [{{self}}]', function() {HEAVY} return false end) verb('rub {{self}}', function() {HEAVY} return false end)"));
    game.run("dan", "@visit aino/gate");
    for line in ["go north", "rub charm; north", "go north charm"] {
        assert!(!game.run("dan", line).contains("Vault"), "{line}");
    }
    game.play("dan> go north\n  The guard stops you.");
}

#[test]
fn a_veto_that_cannot_run_refuses_and_the_hall_is_still_open() {
    let guard = "before('go', function(player) for _ in player.items do for _ = 1, 40000 do end end return 'No.' end)";
    for spoiler in ["get pebble|get pebble|get pebble", "say tire the guard"] {
        let mut game = Game::new(1);
        game.run("aino", "@area new Gate|form Vault|link north Vault south|make pebble|@lua self:create('pebble', 3)");
        game.set_lua("aino", "room", guard);
        game.set_lua("aino", "object pebble", &format!("before('go', function() if area.data.tired then {HEAVY} end end) on('say', function() area.data.tired = true end)"));
        game.set_lua("aino", "area", "before('go', function() return 'Never.' end)");
        game.run("aino", if spoiler.starts_with("get") { "set area lua none" } else { "set room lua none" });
        game.run("dan", &format!("@visit aino/gate|{spoiler}"));
        game.play("dan> north\n  You cannot do that now\n  not Vault\ndan> @hall\n  Great Hall");
    }
}

#[test]
fn what_someone_leaves_in_the_hall_does_not_slow_those_who_pass() {
    let mut game = Game::new(1);
    let endless = r#"LABEL f(if(less(p1, "40"), FOR n("1,2", GOSUB f(plus(p1, "1"))))) - LABEL enter(GOSUB f("0"))"#;
    game.run("dan", &format!("@workshop|make rock|set object rock code - {endless}|get rock|@hall|drop rock|form Yard|link north Yard south"));
    let (cai, engine) = (game.player("cai"), game.engine());
    ["north", "south"].repeat(15).into_iter().for_each(|line| engine.line(cai, line));
    assert!(engine.ready_at(cai) <= engine.now());
    assert!(game.rehearsal.observe(cai).text.contains("was stopped"));
}

#[test]
fn editing_a_library_leaves_other_areas_timers_alone() {
    let mut game = Game::new(1);
    game.run("bea", "@area new Tower|set library dice lua return 1");
    game.set_lua("bea", "area", &format!("require('dice') {}", CLOCK.replace("every(1", "every(5")));
    game.run("dan", "@workshop");
    for edit in 0..10 {
        game.run("dan", &format!("set library dice lua return {edit}"));
        game.wait("dan", 1.0);
    }
    assert_eq!(ticks(&mut game, "bea"), 2);
}

#[test]
fn emptied_areas_are_bounded_too() {
    let mut game = Game::new(1);
    game.run("dan", "@workshop");
    let seen: String = (0..60)
        .map(|area| game.run("dan", &format!("@area new A{area}|@visit dan|zap \"dan/a{area}/a{area}\"")))
        .collect();
    assert!(seen.contains("quota of 40 areas"), "{seen}");
    assert_eq!(game.world().areas_owned_by(&world::Owner::User("dan".into())).count(), 40);
}

#[test]
fn a_daily_timer_runs_on_a_server_that_is_stopped_every_night() {
    let mut game = Game::new(1);
    game.run("bea", "@area new Tower");
    game.set_lua("bea", "area", &CLOCK.replace("every(1", "every(86400"));
    for day in 1..=3 {
        game.wait("bea", 8.0 * 3600.0);
        assert_eq!(ticks(&mut game, "bea"), day - 1);
        game = game.restarted(16 * 3600 + 60);
    }
    // After a fortnight's holiday it runs once, and not fourteen times.
    game = game.restarted(14 * 86_400);
    game.wait("bea", 60.0);
    assert_eq!(ticks(&mut game, "bea"), 3);
    game.run("bea", "set area lua none");
    game.wait("bea", 1.0);
    assert_eq!(game.world().count::<world::Repeat>(), 0);
}

#[test]
fn drawing_the_plan_costs_more_the_more_script_it_has_to_read() {
    let wait_after_plans = |script_lines: usize| {
        let mut game = Game::new(1);
        game.run("aino", "@area new Keep");
        game.set_lua("aino", "room", &"-- This line of a script is only a remark.\n".repeat(script_lines));
        game.wait("aino", 10.0);
        let aino = game.player("aino");
        (0..1000).for_each(|_| _ = game.engine().perform(aino, engine::operations::plan::ShowPlan {}).unwrap());
        game.engine().ready_at(aino) - game.engine().now()
    };
    assert!(wait_after_plans(1) <= 0 && wait_after_plans(1400) > 1000);
}

#[test]
fn a_rooms_text_for_others_who_fail_counts_towards_the_quota() {
    let mut game = Game::new(1);
    game.run("aino", "@area new Keep");
    let bytes_used = |game: &mut Game| -> usize {
        let seen = game.run("aino", "show quotas");
        let row = seen.lines().find(|row| row.contains("bytes of code")).expect(&seen);
        row.split_whitespace().next().unwrap().parse().unwrap()
    };
    let before = bytes_used(&mut game);
    // No command sets this text. It comes in with a folder or a dump.
    let mut world = game.world().clone();
    let keep = world.find_room("keep").unwrap();
    world.edit(keep, |room: &mut world::Room| room.others_exit_fail = world::Text::written(&"x".repeat(999)));
    assert_eq!(bytes_used(&mut Game::of(world, world::Rules::default(), 1)), before + 1000);
}
