//! What is kept for a player whose connection is lost, and texts too long for the usual way of showing them.

use world::Rules;

use crate::game::Game;

fn restarted(game: &Game) -> Game {
    Game::of(game.world().clone(), Rules::default(), 1)
}

fn come_back(game: &mut Game, user: &str) -> String {
    let player = game.rehearsal.enter(user, false).unwrap();
    game.rehearsal.observe(player).text
}

#[test]
fn a_tell_and_a_whisper_to_an_absent_player_arrive_once_after_a_restart() {
    let mut game = Game::new(1);
    let bo = game.player("bo");
    game.engine().disconnect(bo);
    assert!(
        game.run("aino", "@tell bo Meet me at six|whisper bo Bring the key").contains("will get that on coming back")
    );

    let mut game = restarted(&game);
    let seen = come_back(&mut game, "bo");
    assert!(
        seen.contains("Aino tells you, \"Meet me at six\"") && seen.contains("whispers to you, \"Bring the key.\"")
    );
    assert!(game.run("bo", "@reply On my way").contains("You tell Aino"));
    assert!(!come_back(&mut restarted(&game), "bo").contains("Meet me"));
}

#[test]
fn a_player_who_was_timed_out_learns_what_they_were_told_and_what_they_left() {
    let mut game = Game::new(1);
    game.run("bo", "@workshop|make lamp|get lamp");
    let bo = game.player("bo");
    game.engine().disconnect(bo);
    game.run("aino", "@tell bo Are you there?");
    let later = game.engine().now() + 601_000;
    game.engine().advance(later);

    let seen = come_back(&mut restarted(&game), "bo");
    assert!(seen.contains("Are you there?") && seen.contains("You leave a lamp behind in Bo's Workshop."), "{seen}");
}

#[test]
fn one_sender_cannot_crowd_out_anothers_tell() {
    let mut game = Game::new(1);
    let bo = game.player("bo");
    game.engine().disconnect(bo);
    assert!(game.run("eve", &["@tell bo spam"; 300].join("|")).contains("too much is waiting"));
    game.run("aino", "@tell bo The real thing");
    assert!(come_back(&mut restarted(&game), "bo").contains("The real thing"));
}

#[test]
fn a_description_of_over_two_hundred_lines_is_shown_whole() {
    let lines: Vec<String> = (1..=300).map(|number| format!("line{number}")).collect();
    let seen = Game::new(1).run("aino", &format!("@workshop|set room primary <<|{}|**|look", lines.join("|")));
    assert!(seen.contains("line299") && seen.contains("line300"));
}
