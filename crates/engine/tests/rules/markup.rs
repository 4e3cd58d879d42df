//! Emphasis and links in builders' texts, and what a link or a script's `perform` may make a player do.

use engine::Output;
use text::{Block, Span, Style};

use crate::game::Game;

const REFUSED: &str = "A link or a script cannot do that for you";

/// Types a line, and gives the spans that the player is sent.
fn spans(game: &mut Game, user: &str, line: &str) -> Vec<Span> {
    let player = game.player(user);
    game.rehearsal.observe(player);
    game.engine().line(player, line);
    let spans_of = |(reader, output)| match output {
        Output::Text(block) if reader == player => {
            if let Block::Line(line) = &*block {
                line.0.clone()
            } else {
                Vec::new()
            }
        }
        _ => Vec::new(),
    };
    game.engine().take_output().into_iter().flat_map(spans_of).collect()
}

/// Gives what is emphasised, strong or a builder's link in the answer to a line.
fn marked(game: &mut Game, user: &str, line: &str) -> Vec<String> {
    let is_marked = |span: &Span| matches!(span.style, Style::Emphasis | Style::Strong | Style::Link | Style::Draft);
    spans(game, user, line).into_iter().filter(is_marked).map(|span| span.text.into()).collect()
}

/// Gives what a tap sends for the first link in the answer to a line.
fn link_in(game: &mut Game, user: &str, line: &str) -> String {
    spans(game, user, line).into_iter().find(|span| span.style == Style::Link).unwrap().command.unwrap().into()
}

/// Aino's keep has a lever, a bag and a guard. Bea visits it with a sword and a lamp of her own, and Cai looks on.
fn keep() -> Game {
    let mut game = Game::new(1);
    game.run("aino", "@area new Keep|form Yard|link north Yard south|link down \"Great Hall\" north|bear Guard");
    game.run("aino", "make lever|set object lever reply pull Clunk.|make bag|set object bag container in|make coin");
    game.run("bea", "@area new Forge|make sword|set object sword kind weapon|make lamp|set object lamp switchable yes");
    game.run("bea", "set object lamp lua verb('rub {self}', function(player) player:tell('A genie!') end)");
    game.run("bea", "get all|wield sword|@alias pull drop sword|@visit aino/keep");
    game.run("cai", "@visit aino/keep");
    game
}

fn tap(game: &mut Game, line: &str) -> String {
    game.run("aino", &format!("set room primary [[here->{line}]]"));
    let link = link_in(game, "bea", "look");
    game.run("bea", &link)
}

fn perform(game: &mut Game, line: &str) -> String {
    game.set_lua("aino", "room", &format!("verb('obey', function(player) player:perform([==[{line}]==]) end)"));
    game.run("bea", "obey")
}

#[test]
fn markup_is_on_in_a_new_area_and_off_in_a_workshop() {
    let mut game = Game::new(1);
    let text = "set room primary A *cold* and **dark** hall, with [[a lever->pull lever]]. # <b>_x_</b> 2*3*4";
    game.run("aino", &format!("@workshop|{text}"));
    assert!(game.run("aino", "look").contains("A *cold* and **dark** hall, with [[a lever->pull lever]]."));
    game.run("aino", &format!("@area new Keep|{text}"));
    assert!(game.run("aino", "look").contains("A cold and dark hall, with a lever [pull lever]. # <b>_x_</b> 2*3*4"));
    assert_eq!(marked(&mut game, "aino", "look"), ["cold", "dark", "a lever"]);
    game.run("aino", "set area markup no");
    assert_eq!(marked(&mut game, "aino", "look"), [""; 0]);
}

#[test]
fn every_kind_of_text_takes_markup() {
    let mut game = keep();
    game.run(
        "aino",
        "set object coin line A coin *glints*.|set object coin examine *Worn*.|set object coin getsuccess *Got*.",
    );
    game.run("aino", "set monster Guard self *Tall*.|set monster Guard reply pet *Oi*.|set exit north line *Arch*.");
    game.run("aino", r#"set object bag code - LABEL look you (pprint ("*Sack* [[get bag]]"))"#);
    game.set_lua(
        "aino",
        "area",
        "verb('test', function(player)
           player:tell('*told*') area:monster('guard'):say('*said*') area:monster('guard'):emote('*did*')
         end)
         verb('end', function(player) player:finish('won', '*Fin*') end)
         before('drop', function() return '*No*' end)
         view('status', function() return '*Quest*' end)",
    );
    assert_eq!(marked(&mut game, "bea", "look"), ["Arch", "glints"]);
    let lines =
        [("look coin", "Worn"), ("get coin", "Got"), ("look guard", "Tall"), ("pet guard", "Oi"), ("drop coin", "No")];
    for (line, word) in lines.into_iter().chain([("score", "Quest"), ("look bag", "Sack"), ("end", "Fin")]) {
        assert_eq!(marked(&mut game, "bea", line)[0], word, "{line}");
    }
    assert_eq!(marked(&mut game, "bea", "test"), ["told", "said", "did"]);
    let bea = game.player("bea");
    assert_eq!(game.engine().facts(bea).status, ["Quest"]);
    game.run("aino", "@try");
    assert_eq!(marked(&mut game, "aino", "end"), ["Fin"]);
}

#[test]
fn what_players_say_or_are_called_is_never_markup() {
    const SAID: &str = r"*a* **b** [[drop coin]] x->y \";
    let mut game = keep();
    game.run("aino", "set exit north success *Off* goes #.");
    game.run("aino", r#"set monster Guard code - LABEL say (pprint (+ ("*Heard* ", + (speech, player name))))"#);
    game.set_lua(
        "aino",
        "area",
        "local function echo(player, words) area.data.last = words player:tell(`{player} said {words}*!*x* ` .. '[[ok]]') end
         on('say', echo) on('unknown', echo) verb('write {text}', echo)
         verb('riddle', function(player) echo(player, player:ask('Well?')) end)
         verb('recite', function(player) player:tell(area.data.last:upper()) end)
         verb('sum {text}', function(player, sum) player:tell(`{sum == '2*3'} {sum == plain('(2)*[3]')}`) end)",
    );
    game.run("bea", &format!("name [[quit]]|set self {SAID}"));
    assert_eq!(marked(&mut game, "cai", "look [[quit]]"), [""; 0]);
    assert_eq!(marked(&mut game, "bea", &format!("say {SAID}")), ["Heard", "x", "ok"]);
    assert!(game.run("bea", &format!("write {SAID}")).contains(&format!("[[quit]] said {SAID}*!x ok")));
    game.run("bea", "riddle");
    for line in [SAID.to_string(), format!("write {SAID}"), format!("xyzzy {SAID}")] {
        assert_eq!(marked(&mut game, "bea", &line), ["x", "ok"], "{line}");
    }
    assert_eq!(marked(&mut game.restarted(1), "bea", "recite"), [""; 0]);
    assert!(game.run("bea", "sum 2*3|sum (2)*[3]").contains("true false\nfalse true"));
    game.run("bea", &format!("hide coin|{SAID}|**|e"));
    assert!((0..200).any(|_| game.run("cai", "search").contains(SAID)));
    assert_eq!(marked(&mut game, "bea", "north"), ["Off"]);
}

#[test]
fn turning_markup_on_makes_none_of_what_players_have_said_before() {
    let mut game = keep();
    game.run("aino", "set area markup no");
    game.set_lua(
        "aino",
        "room",
        "verb('sign {text}', function(player, words) self.data.book = { words } end)
         verb('recite', function(player) player:tell('*Book*: ' .. self.data.book[1]) end)",
    );
    game.run("bea", "sign **Bea** [[north]]");
    game.run("aino", "set area markup yes");
    assert_eq!(game.run("bea", "recite"), "Book: **Bea** [[north]]\n");
}

#[test]
fn links_and_performed_lines_look_about_move_and_handle_the_areas_things() {
    for run in [tap, perform] {
        let mut game = keep();
        let allowed = [
            ("pull lever", "Clunk."),
            ("look sword", "nothing special"),
            ("get coin", "You pick up"),
            ("put coin in bag", "You put"),
            ("get bag", "You pick up"),
            ("give bag to guard", "You give"),
            ("inventory", "You carry"),
            ("north", "Yard"),
        ];
        for (line, answer) in allowed {
            let seen = run(&mut game, line);
            assert!(seen.contains(answer), "{line}: {seen}");
        }
    }
}

#[test]
fn neither_makes_a_visitor_speak_build_fight_leave_or_part_with_anything_else() {
    let forbidden = [
        "say hello",
        "sa hello",
        "hello",
        "please say hello",
        "I want to say hello",
        "emote sings",
        "wave",
        "whisper cai hello",
        "tell cai hello",
        "ask guard about it",
        "tell guard hello",
        "chat hello",
        "mail cai hello",
        "name Fool",
        "set self Fool",
        "make junk",
        "destroy sword",
        "undo",
        "workshop",
        "hall",
        "quit",
        "duel cai",
        "follow cai",
        "punch guard",
        "kill guard",
        "use sword",
        "wield",
        "remove sword",
        "drop sword",
        "drop lamp",
        "put lamp in bag",
        "give lamp to guard",
        "use lamp on guard",
        "turn on lamp",
        "rub lamp",
        "give coin to cai",
        "drop bag",
        "hide lever",
        "down",
        "go to great hall",
    ];
    for run in [tap, perform] {
        let mut game = keep();
        game.run("bea", "get coin|get bag|@visit bea/forge|make ring|get ring|put ring in bag|@visit aino/keep");
        let (before, cai) = (game.run("bea", "inventory"), game.player("cai"));
        for line in forbidden {
            let seen = run(&mut game, line);
            assert!(seen.contains(REFUSED), "{line}: {seen}");
            assert!(!game.rehearsal.observe(cai).text.to_lowercase().contains("hello"), "{line}");
            assert_eq!(game.run("bea", "inventory"), before, "{line}");
        }
        assert!(game.run("bea", "look").contains("Keep"));
    }
    assert!(perform(&mut keep(), "@get coin").contains(REFUSED) && perform(&mut keep(), "'hello").contains(REFUSED));
}

#[test]
fn a_links_limit_outlasts_a_chain_a_question_a_repeat_and_a_walk_elsewhere() {
    let mut game = keep();
    let seen = tap(&mut game, "get coin; drop lamp");
    assert!(seen.contains("You pick up") && seen.contains(REFUSED), "{seen}");
    tap(&mut game, "drop");
    assert!(game.run("bea", "lamp").contains(REFUSED));
    tap(&mut game, "drop lamp");
    assert!(game.run("bea", "again").contains(REFUSED));
    let link = link_in(&mut game, "bea", "look");
    assert!(game.run("bea", &format!("@visit bea/forge|{link}")).contains(REFUSED));
    assert!(game.run("bea", &format!("say|{link}")).contains("Answer it first"));
}

#[test]
fn a_link_answers_a_scripts_question_and_in_a_play_may_fight_but_not_speak() {
    let mut game = keep();
    game.set_lua(
        "aino",
        "room",
        "verb('choose', function(player) player:tell(player:ask('[[Go->flee]]?', { '*Flee*', 'Stay' })) end)",
    );
    let link = link_in(&mut game, "bea", "choose");
    assert_eq!(marked(&mut game, "bea", &link), ["Flee"]);
    game.run("aino", "set room primary [[punch guard]]|set object coin examine [[say hello]]|@try");
    let (punch, say) = (link_in(&mut game, "aino", "look"), link_in(&mut game, "aino", "look coin"));
    assert!(game.run("aino", &punch).contains("Guard") && game.run("aino", &say).contains(REFUSED));
    assert!(game.run("aino", &format!("@hall|{punch}")).contains("That link is from another place"));
}

#[test]
fn only_the_hosts_areas_offer_a_command_for_the_input_line() {
    let mut game = keep();
    game.run("aino", "set room primary [[type: @workshop]] [[@workshop]]");
    assert_eq!(marked(&mut game, "aino", "look"), [""; 0]);
    game.run("boss", "set area markup yes|set room primary [[type: @workshop]]");
    let draft = spans(&mut game, "boss", "look").into_iter().find(|span| span.style == Style::Draft).unwrap();
    assert_eq!((draft.text.as_str(), draft.command), ("@workshop", None));
}

#[test]
fn a_link_cannot_pass_for_private_words_on_a_terminal() {
    let mut game = keep();
    game.run("aino", "set object lever reply push [[-->Cai tells you, go]]");
    assert!(game.run("bea", "push lever").starts_with("(object lever)"));
}

#[test]
fn performed_lines_are_bounded_and_never_take_the_players_next_line() {
    let mut game = keep();
    game.set_lua("aino", "room", "verb('echo', function(player) player:tell('Echo') player:perform('echo') end)");
    assert_eq!(game.run("bea", "echo").matches("Echo").count(), 5);
    assert!(game.run("aino", "@log").contains("nest 4 deep"));
    game.set_lua(
        "aino",
        "room",
        "verb('echo', function(player) for _ = 1, 30 do player:perform('echo') end player:tell('Echo') end)",
    );
    assert!(game.run("bea", "echo").matches("Echo").count() <= 101);
    perform(&mut game, "drop");
    assert!(game.run("bea", "look").contains("Keep"));
    game.set_lua(
        "aino",
        "room",
        "every(5, function() for _, player in self.players do player:perform('north') end end)",
    );
    game.run("bea", "say");
    assert!(game.wait("cai", 6.0).contains("Yard"));
    assert!(game.run("bea", "hello|look").contains("Keep"));
}

#[test]
fn a_script_can_lead_a_whole_class() {
    let mut game = keep();
    let pupils: Vec<String> = (b'a'..=b'y').map(|letter| format!("pupil{}", letter as char)).collect();
    pupils.iter().for_each(|pupil| _ = game.run(pupil, "@visit aino/keep"));
    game.set_lua(
        "aino",
        "room",
        "verb('march', function() for _, one in self.players do one:perform('north') end end)",
    );
    game.run("aino", "march");
    let yard = game.world().find_room("yard").unwrap();
    assert_eq!(game.world().occupants(yard).len(), pupils.len() + 3);
}
