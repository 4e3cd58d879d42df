//! Runs that wait or ask: what they may hold, what answers them, and that they go back with their step.

use world::Wait;

use crate::game::Game;

const SHOP: &str = "verb('buy', function(player) player:take('coin') wait(5) player:give('apple') end)
verb('order', function(player) player:take('coin') player:ask('Red?') player:give('apple') end)";

fn in_a_lab(source: &str) -> Game {
    let mut game = Game::new(1);
    game.run("aino", "@area new Lab|make apple|make coin|get coin");
    game.set_lua("aino", "room", source);
    game
}

#[test]
fn one_visitors_waits_and_timers_leave_room_for_the_next() {
    for pause in ["wait(60)", "for _ = 1, 20 do after(60, 't', string.rep('x', 1000)) end"] {
        let mut game =
            in_a_lab(&format!("timer('t', print) verb('pull', function(player) player:tell('Click.') {pause} end)"));
        for visitor in ["dan", "dan2", "dan3"] {
            let player = game.player(visitor);
            game.run(visitor, "@visit aino/lab");
            (0..600).for_each(|_| game.engine().line(player, "pull"));
            let seen = game.rehearsal.observe(player).text;
            assert!(
                seen.matches("Click.").count() > 20 && seen.contains("Try again later") && !seen.contains("broken")
            );
        }
        game.play("cai> @visit aino/lab\ncai> pull\n  Click.\naino> @log\n  empty");
    }
}

#[test]
fn paused_runs_are_bounded_for_their_owner_and_not_for_each_area() {
    let hoard =
        "every(1, function() local held = {} for n = 1, 30 do held[n] = string.rep(n, 30000) end wait(1e6) end)";
    let mut game = Game::new(1);
    for area in 0..6 {
        game.run("dan", &format!("@area new Hoard{area}"));
        game.set_lua("dan", "area", hoard);
    }
    game.wait("dan", 10.0);
    assert!((8..=12).contains(&game.world().count::<Wait>()), "{}", game.world().count::<Wait>());
    // Removing a script frees what its runs held.
    for area in 0..6 {
        game.run("dan", &format!("@visit dan/hoard{area}|set area lua none"));
    }
    game.run("dan", "@lua wait(1)");
    game.play("dan> @lua wait(1) me:tell('Room again.')\nwait 2\n  Room again.");
}

#[test]
fn a_pause_is_taken_back_with_the_step_that_could_not_be_stored() {
    for (verb, answer) in [("buy", "look"), ("order", "yes")] {
        let mut game = in_a_lab(SHOP);
        game.engine().take_changes();
        game.run("aino", verb);
        let unstored = game.engine().take_changes();
        game.engine().storage_failed(unstored);
        game.run("aino", verb);
        game.engine().storage_works();
        game.play(&format!("aino> {answer}\nwait 20\naino> i\n  coin\n  not apple"));
        game.play(&format!("aino> {verb}\naino> {answer}\nwait 20\naino> i\n  not coin\n  apple"));
    }
}

#[test]
fn a_pause_is_taken_back_with_the_action_that_was_refused() {
    for pause in ["wait(1)", "player:ask('Well?')"] {
        let mut game = in_a_lab(&format!(
            "before('get', function() self:exit('up'):open() end) on('open', function(player) {pause} area:tell('Later.') end)"
        ));
        game.run("aino", "form Loft|link up Loft down|@lua self:exit('up'):close()|@lua me:give('coin', 5)");
        game.play("aino> get apple\n  not Well?\naino> yes\n  not Later.\nwait 5\n  not Later.");
    }
}

#[test]
fn a_wait_that_a_restart_has_ended_is_logged() {
    let mut game = in_a_lab(SHOP);
    game.run("aino", "buy");
    game.restarted(1).play("aino> look\nwait 1\naino> @log\n  room Lab\n  the rest of it never ran");
}

#[test]
fn any_line_answers_a_question_without_choices() {
    let mut game = in_a_lab("verb('riddle', function(player) player:tell(`Got {player:ask('Well?')}!`) end)");
    game.run("aino", "form Yard|link east Yard west");
    game.player("bea");
    let answers =
        ["east", "help me", "help", "quit smoking", "say cheese", "tell me more", "set sail", "'tis", "name", "page 3"];
    for answer in answers {
        game.play(&format!("aino> riddle\naino> {answer}\n  Got {answer}!"));
    }
    game.play("aino> riddle\naino> tell bea it is a secret\n  not Got\n  bea: is a secret\naino> @hall\n  not Got\n  Great Hall");
    let aino = game.player("aino");
    game.run("aino", "@visit aino/lab|riddle|quit");
    assert!(!game.engine().is_playing(aino));
}

#[test]
fn a_listed_choice_is_always_the_answer() {
    let mut game = in_a_lab(
        "verb('menu', function(player) player:tell(`Got {player:ask('Well?', { 'Help', 'Quit', '>' })}!`) end)",
    );
    game.play("aino> menu\n  not (room Lab)\naino> quit\n  Got Quit!\naino> menu\naino> help\n  Got Help!\naino> menu\naino> i\n  a coin\naino> 3\n  Got >!");
}

#[test]
fn a_second_question_waits_for_the_first() {
    let mut game = in_a_lab("on('enter', function(player) player:tell(player:ask('Name?') .. player:ask('Age?')) end)");
    game.set_lua(
        "aino",
        "area",
        "every(5, function() for _, player in area.players do player:tell(`Tea: {player:ask('Tea?')}`) end end)",
    );
    game.play(
        "aino> @hall\nbea> @visit aino/lab\n  Name?\nwait 6\n  not Tea?\nbea> Bea\n  Age?\n  not Tea?\nbea> 9\n  Bea9\n  Tea?\nbea> yes\n  Tea: yes",
    );
}

#[test]
fn what_scripts_do_with_a_line_is_kept_when_the_line_is_refused() {
    let mut game = in_a_lab("on('command', function(player) player.data.lines = (player.data.lines or 0) + 1 end)");
    game.run("aino", "xyzzy|get moon|west|pick coin up|what is here");
    game.play("aino> dance wildly\naino> @lua me.data.lines\n  = 6");
    game.set_lua(
        "aino",
        "room",
        "verb('frob', function(player) player.data.frobs = 1 player:tell('You frob.') return false end)",
    );
    game.play("aino> frob\n  You frob.\naino> @lua me.data.frobs\n  = 1");
}

#[test]
fn a_wait_begins_once_although_its_command_is_given_again_for_a_book() {
    let mut game = in_a_lab("on('say', function(player) wait(1) player:give('apple') end)");
    game.run("aino", "bear Sage|@teach Sage hello .. Good day.");
    let mut game = game.restarted(1);
    game.puts_off_work = true;
    game.play("aino> say Sage, hello\n  Good day.\nwait 5\naino> @lua me:count('apple')\n  = 1");
}
