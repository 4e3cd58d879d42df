//! What a play does off the beaten path: its clock, its powers, its limits, failing storage, and crowds of guests.

use engine::{Arrival, GuestPass};
use world::{Game as Publication, PersonId, Play};

use crate::game::Game;

fn with_a_game(script: &str) -> Game {
    let mut game = Game::new(1);
    game.run("ann", "@area new Den|make coin");
    game.set_lua("ann", "room", script);
    assert!(game.run("ann", "@publish|@publish link").contains("/play/"));
    game
}

pub fn guest(game: &mut Game, browser: &str, address: [u8; 4]) -> Result<PersonId, String> {
    let link = game.world().all::<Publication>().find_map(|(_, published)| published.link.clone()).unwrap();
    let pass = GuestPass { code: link.code, browser: browser.into() };
    game.engine().enter(&Arrival { guest: Some(pass), address: Some(address.into()), ..Arrival::default() })
}

#[test]
fn the_clock_of_a_play_stands_still_while_nobody_is_in_it() {
    let mut game =
        with_a_game("timer('bang', function() self:tell('Bang!') end) verb('light', function() after(60, 'bang') end)");
    game.play("bea> @play ann/den\nbea> light\nwait 50\n  not Bang\nbea> @hall\nwait 3600\n  not Bang");
    let mut game = game.restarted(86_400);
    game.play("bea> @play ann/den\nwait 9\n  not Bang\nwait 2\n  Bang!\nbea> undo\nwait 100\n  not Bang");
}

#[test]
fn scripts_need_no_privilege_in_a_play_and_nobody_is_hurt_outside_it() {
    let mut game = with_a_game("verb('jump', function(player) player:reward(500) player:hurt(100000) end)");
    let bea = game.player("bea");
    let before = (game.world().body(bea).health, game.world().person(bea).experience);
    game.play("bea> @play ann/den\nbea> jump\n  You have lost\nbea> undo\n  You are in Den\nbea> @hall");
    assert_eq!((game.world().body(bea).health, game.world().person(bea).experience), before);
    game.play("bea> @visit ann/den\nbea> jump\n  broken");
}

#[test]
fn a_play_at_its_limits_says_so_and_takes_nothing_from_the_authors_quota() {
    let mut game = with_a_game("verb('mint', function() self:create('coin').data.hoard = string.rep('x', 60000) end)");
    let quota = game.run("ann", "@quota");
    game.play("bea> @play ann/den\nbea>> mint\n  This play holds as much\nbea> get coin\n  You pick up");
    assert_eq!(game.run("ann", "@quota"), quota);
}

#[test]
fn a_move_that_cannot_be_stored_is_taken_back_and_the_play_goes_on() {
    let mut game = with_a_game("verb('hum', function() end)");
    game.run("bea", "@play ann/den|get coin");
    game.engine().take_changes();
    game.run("bea", "drop coin");
    game.engine().storage_failed(Vec::new());
    game.play("bea> inventory\n  coin\nbea> drop coin\n  not You drop");
    game.engine().storage_works();
    game.play("bea> drop coin\n  You drop\nbea> undo\nbea> undo\n  get coin");
}

#[test]
fn a_party_member_who_drops_leaves_their_things_and_can_come_back() {
    let mut game = with_a_game("verb('hum', function() end)");
    game.play("cy> look\nbea> @play ann/den with cy\ncy> @play with bea\ncy> get coin");
    let cy = game.player("cy");
    game.engine().disconnect(cy);
    game.play("bea> look\n  Cy has lost their connection\nwait 7200\n  What they carried lies in Den\nbea> get coin\n  You pick up");
    game.play("cy> @play with bea\n  Bea is here");
}

#[test]
fn a_remix_past_the_quota_is_refused_whole() {
    let mut game = with_a_game("verb('hum', function() end)");
    game.run("ann", "form Attic|form Cellar|set area remix yes|@publish");
    let rules = game.engine().rules().clone();
    game.engine().set_rules(world::Rules { quotas: world::Quotas { rooms: 2, ..rules.quotas }, ..rules });
    game.play("bea> @remix ann/den\n  2 rooms\nbea> @areas\n  not bea/den");
}

#[test]
fn one_address_gives_up_its_own_oldest_plays_and_nobody_elses() {
    let mut game = with_a_game("verb('hum', function() end)");
    let mut visit = |browser: &str, address, line| {
        let player = guest(&mut game, browser, address).unwrap();
        let seen = game.rehearsal.send(player, line).text;
        game.engine().log_out(player);
        game.wait("ann", 1.0);
        seen
    };
    visit("parent", [10, 0, 0, 1], "get coin");
    (0..310).for_each(|number| _ = visit(&format!("bot{number}"), [10, 0, 0, 2], "get coin"));
    assert!(visit("parent", [10, 0, 0, 1], "inventory").contains("You carry a coin"));
    assert!(visit("bot309", [10, 0, 0, 2], "inventory").contains("You carry a coin"));
    assert!(visit("bot0", [10, 0, 0, 2], "inventory").contains("You carry nothing"));
    assert_eq!(game.world().count::<Play>(), 301);

    let mut game = game.restarted(31 * 86_400);
    let parent = guest(&mut game, "parent", [10, 0, 0, 1]).unwrap();
    assert!(game.rehearsal.send(parent, "inventory").text.contains("You carry nothing"));
    assert_eq!(game.world().count::<Play>(), 1);
}
