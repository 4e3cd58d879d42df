//! Declarations, handlers, pauses, libraries and errors.

use lua::{Ending, Event, Manifest, NoLibraries, Pause, PlayerQuestion, Trigger, Value, View};

use crate::world::{ANN, BOX, GROCER};
use crate::{Game, check, said};

const GROCERS: &str = include_str!("grocer.luau");

#[test]
fn loading_tells_what_a_script_declares() {
    let mut game = Game::default();
    let manifest = game.scripts.load(GROCERS, &mut NoLibraries, game.terms).0.unwrap();
    let stored = r#"{"on":["enter","leave"],"before":["attack"],"verbs":["buy {text} [from {self}]","haggle"],"views":["description"],"every":[60.0],"timers":["greet"]}"#;
    assert_eq!(serde_json::to_string(&manifest).unwrap(), stored);
    assert_eq!(serde_json::from_str::<Manifest>(stored).unwrap(), manifest);
    assert!(manifest.on.contains(Event::Leave) && !manifest.on.contains(Event::Attack));
}

#[test]
fn the_top_level_only_declares() {
    let mut game = Game::default();
    let refusals = [
        ("\nself:say('hi')", "line 2: the top level only declares"),
        ("local secret = math.random(10)", "line 1: the top level only declares"),
        (
            "every(0.5, print)",
            "line 1: `every` needs a number from 1 to 31622400 for its seconds, but was given the number 0.5",
        ),
        ("on('enter')", "line 1: `on` needs a function for its handler, but was given nil"),
        ("timer('a', print) timer('a', print)", "line 1: there is already a timer \"a\""),
        ("for i = 1, 201 do on('say', print) end", "line 1: a script declares at most 200 handlers"),
        ("\n\nx = = 1", "line 3: expected identifier when parsing expression, got '='"),
    ];
    for (source, expected) in refusals {
        let failure = game.scripts.load(source, &mut NoLibraries, game.terms).0.unwrap_err().to_string();
        assert!(failure.starts_with(expected), "{failure}");
    }
    assert_eq!(
        said(game.handle("on('say', print)")),
        "line 1: `on` belongs at the top level of a script, not inside a handler"
    );
}

#[test]
fn variables_start_afresh_at_each_event() {
    let mut game = Game::default();
    let source = "local n = 0 every(1, function() n += 1 total = (total or 0) + 1 print(n, total) end)";
    game.run(source, Trigger::Every(0));
    game.run(source, Trigger::Every(0));
    assert_eq!(game.log(), ["1 1", "1 1"]);
    assert_eq!(game.evaluate("total"), "nil");
}

#[test]
fn a_sale_waits_for_its_answer() {
    let mut game = Game::default();
    game.world.coins = 4;
    let [first, second] = [(); 2].map(|()| game.run(GROCERS, Trigger::Verb(0, &[ANN.into(), "apple".into()])).ending);
    let question =
        PlayerQuestion { player: ANN, text: "Three coins. Agreed?".into(), choices: vec!["yes".into(), "no".into()] };
    assert!(matches!(&first, Ending::Paused(paused) if paused.pause == Pause::Ask(question)), "{first:?}");
    game.run(GROCERS, Trigger::Verb(0, &[ANN.into(), "pear".into()]));
    assert_eq!([game.resume(second, Some("yes")), game.resume(first, Some("yes"))].map(said), ["Done", "Done"]);
    assert_eq!(game.log(), ["Grocer says: I only have apples.", r#"Ann: Give { name: "apple", count: 1 }"#]);
    assert_eq!((game.world.coins, game.world.data[&GROCER].as_str()), (1, r#"{"sold":1}"#));
}

#[test]
fn a_choice_is_picked_by_text_number_or_start() {
    let question = PlayerQuestion {
        player: ANN,
        text: String::new(),
        choices: ["3", "Yes", "yet", "No way"].map(Into::into).into(),
    };
    let answers = ["YES!", "2", "3", "n", "ye", "5", "0", ""].map(|typed| question.answer(typed).unwrap_or_default());
    assert_eq!(answers, ["Yes", "Yes", "3", "No way", "", "", "", ""]);
}

#[test]
fn handlers_give_their_verdicts() {
    let mut game = Game::default();
    let mut verdict = |source, trigger| said(game.run(source, trigger).ending);
    let (at_grocer, at_ann) = ([ANN.into(), GROCER.into()], [ANN.into(), ANN.into()]);
    assert_eq!(verdict(GROCERS, Trigger::Before(Event::Attack, &at_grocer)), r#"Refused("Not in my shop, Ann.")"#);
    assert_eq!(verdict(GROCERS, Trigger::Before(Event::Attack, &at_ann)), "Done");
    assert_eq!(verdict(GROCERS, Trigger::Verb(1, &[])), "Passed");
    assert_eq!(verdict(GROCERS, Trigger::View(View::Description, ANN)), "Done");
    let (dark, before) = (Trigger::View(View::Dark, ANN), Trigger::Before(Event::Go, &[]));
    assert_eq!(verdict("view('dark', function(p) return p:has('box') end)", dark), "Viewed(Bool(true))");
    assert_eq!(verdict("view('dark', function() return false end)", dark), "Viewed(Bool(false))");
    let two = "before('go', function() return false end) before('go', function() return 'No.' end) before('go', error)";
    assert_eq!(verdict(two, before), r#"Refused("No.")"#);
    assert_eq!(
        verdict("\nbefore('go', function() return true end)", before),
        "line 2: this handler returns a text to refuse, or nothing to allow, but it returned true"
    );
    assert!(verdict("before('go', function() wait(1) end)", before).contains("cannot ask or wait"));
    for change in ["p:tell('hi')", "self.data.x = 1", "self.data = {}", "wait(1)"] {
        let source = format!("view('dark', function(p) {change} end)");
        assert_eq!(said(game.run(&source, dark).ending), "line 1: a view can change nothing");
    }
}

#[test]
fn a_timer_gets_its_values_back() {
    let mut game = Game::default();
    game.run(GROCERS, Trigger::On(Event::Enter, &[ANN.into()]));
    let (seconds, name, values) = game.world.timers[0].clone();
    assert_eq!((seconds, values.as_str()), (5.0, r#"[{"$player":1},null,{"times":2}]"#));
    game.run(GROCERS, Trigger::Timer { name: &name, values: &values });
    assert_eq!(game.log(), ["Grocer says: Hello, Ann! Hello, Ann! "]);
    game.run(GROCERS, Trigger::On(Event::Leave, &[]));
    assert_eq!(game.world.timers, []);
    assert!(said(game.handle("after(1, 'gret')")).starts_with("line 1: this script has no timer \"gret\""));
}

#[test]
fn a_pause_works_inside_pcall_but_not_inside_c() {
    let mut game = Game::default();
    let ending = game.handle("print(pcall(function() wait(2) error('late', 0) end))");
    game.resume(ending, None);
    assert_eq!(game.log(), ["false late"]);
    assert!(said(game.handle("table.sort({ 1, 2 }, function() wait(1) end)")).contains("cannot pause inside a sort"));
    assert_eq!(said(game.handle("wait(1e4)")), "line 1: that is too long a wait");
}

#[test]
fn handles_read_and_act() {
    check(&[
        ("me, self, area, me.room.exits", "<player Ann>, <monster Grocer>, <area ann/town>, { <exit north> }"),
        ("me.room == self.room, me == self, me.kind, self.is_player", "true, false, \"player\", false"),
        ("me:count('coin'), me:has('box').count, me:has('hat')", "0, 1, nil"),
        ("area:top('quiz')", "{ { name = \"Ann\", points = 7 } }"),
        ("'Hi ' .. me .. `, {self}`, now()", "\"Hi Ann, Grocer\", 1000000"),
        ("local box = me:has('box') box.data.x = 1 box:destroy() return box.exists, box", "false, <item that is gone>"),
        ("pcall(function() me:hurt(1) end)", "false, \"`hurt` needs a trusted script\""),
        ("me:tell('hi')", "nil"),
        ("local x = 1", "Done"),
    ]);
}

#[test]
fn a_mistake_says_why() {
    check(&[
        ("me:tel('hi')", "line 1: a player has no `tel`; did you mean `tell`?"),
        ("me:say('hi')", "line 1: a player has no `say`; only a monster has"),
        ("me.tell('hi')", "line 1: `tell` is called with a colon: thing:tell(…)"),
        ("me:tell()", "line 1: `tell` needs a text for its text, but was given nil"),
        ("me:tell('a', 'b')", "line 1: `tell` takes 1 value, but was given more"),
        (
            "me:give('coin', 1.5)",
            "line 1: `give` needs a whole number from 1 to 1000000000 for its count, but was given the number 1.5",
        ),
        ("me:move(self)", "line 1: `move` needs a room for its room, but was given a monster"),
        ("me:ask('?', 'yes')", "line 1: `ask` needs a list of 1 to 20 texts for its choices, but was given a text"),
        ("self:ask('?')", "line 1: only a player can be asked"),
        ("me.score = 1", "line 1: `score` cannot be set; to remember something, set data.score"),
        ("math.random(0)", "line 1: `random` has no number to give from 1 to 0"),
        ("string.upper(nil)", "line 1: invalid argument #1 to 'upper' (string expected, got nil)"),
        ("error({ code = 7 })", "line 1: { code = 7 }"),
        ("error('\\27[2J')", "line 1: [2J"),
    ]);
}

#[test]
fn libraries_load_once_a_run_and_show_in_the_stack() {
    let mut game = Game::default();
    let libraries = [
        (
            "bo/fun/dice",
            "local sides = require('sides')\nlocal function roll(n)\n return n * sides\nend\nreturn { roll = roll }",
        ),
        ("bo/fun/sides", "return 6"),
        ("greeter", "on('enter', function() self:say('Hi') end)"),
        ("loop", "require('loop')"),
        ("broken", "\nreturn return"),
        ("eager", "self:say('Hi')"),
    ];
    game.world.libraries = libraries.map(|(name, source)| (name.into(), source.into())).into();
    assert_eq!(
        game.evaluate("require('bo/fun/dice').roll(2), require('bo/fun/dice') == require('bo/fun/dice')"),
        "12, true"
    );
    let manifest = game.scripts.load("require('greeter')", &mut game.world, game.terms).0.unwrap();
    assert!(manifest.on.contains(Event::Enter) && manifest.libraries == ["greeter"]);
    assert!(game.evaluate("require('loop')").contains("does it require itself?"));
    assert!(game.evaluate("require('broken')").starts_with("line 1: the library broken does not compile: line 2: "));
    assert!(game.evaluate("require('eager')").starts_with("line 1 of eager: the top level only declares"));
    let Ending::Failed(failure) = game.handle("\n\n\nrequire('bo/fun/dice').roll()") else { panic!() };
    let first = "Grocer, line 3 of bo/fun/dice, in roll: attempt to perform arithmetic (mul) on nil and number";
    assert_eq!(
        (failure.report("Grocer"), failure.line()),
        (vec![first.into(), "  called from line 4".into()], Some(4))
    );
}

#[test]
fn a_trace_shows_each_call_and_costs_nothing() {
    let source = "on('get', function(player, thing)\nplayer:take(thing.name, 2)\nself.data.n = 1\npcall(player.hurt, player, 1) end)";
    let [plain, traced] = [false, true].map(|trace| {
        let mut game = Game::default();
        game.terms.trace = trace;
        game.run(source, Trigger::On(Event::Get, &[Value::Handle(ANN), Value::Handle(BOX)]))
    });
    assert_eq!((plain.cost.steps, plain.trace.len()), (traced.cost.steps, 0));
    let lines = traced.trace.iter().map(|traced| {
        format!("{:?} {} {:?}", traced.place.as_ref().map(|place| place.line), traced.call, traced.result)
    });
    let expected = [
        r#"Some(2) <item box>.name Ok("\"box\"")"#,
        r#"Some(2) <player Ann>:take("box", 2) Ok("false")"#,
        r#"Some(4) <player Ann>:hurt(1) Err("`hurt` needs a trusted script")"#,
        r#"None <monster Grocer>.data = { n = 1 } Ok("nil")"#,
    ];
    assert_eq!(lines.collect::<Vec<_>>(), expected);
}
