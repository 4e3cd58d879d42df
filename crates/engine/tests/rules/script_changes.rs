//! What scripts can change: titles, where exits lead, and which monsters there are. All of it is play, and not design.

use engine::operations::delete::Delete;
use world::{AreaBundle, Edit, SPAWNED_LIMIT, World};

use crate::game::Game;

/// Aino's cellar has a rat, a candle and a lift. Bea has been there, so its start is fixed.
fn cellar() -> Game {
    let mut game = Game::new(1);
    game.run("aino", "@area new Cellar|form Lift|link north Lift south|form Roof|make candle|bear rat|bear cat");
    game.set_lua(
        "aino",
        "monster rat",
        "verb('count {self}', function(player) self.data.n = (self.data.n or 0) + 1 player:tell(`n={self.data.n}`) end)
         every(10, function() self:emote('squeaks.') end)
         on('die', function() self.room:tell('Poof.') self:remove() end)",
    );
    game.run("bea", "@visit aino/cellar");
    game
}

const CHANGES: &str = "@lua self:has('candle').title = 'a waxy stub'|@lua area:monster('rat').title = 'the old rat'|\
    @lua self:exit('north').to = 'roof'|@lua area:spawn('rat', self).title = 'a young rat'|@lua area:monster('cat'):remove()";

fn bundle(game: &Game) -> World {
    AreaBundle::of(game.world(), game.world().find_area("aino/cellar").unwrap()).world
}

fn assert_sound(game: &mut Game) {
    assert_eq!((game.engine().panics(), game.world().faults()), (0, Vec::new()));
}

#[test]
fn the_changes_last_through_a_restart_but_not_a_reset_and_are_in_no_design() {
    let mut game = cellar();
    let (design, edits) = (bundle(&game), game.world().count::<Edit>());
    game.run("aino", CHANGES);
    assert!(bundle(&game) == design && game.world().count::<Edit>() == edits);
    let mut game = game.restarted(5);
    game.play(
        "bea> look
  a young rat and the old rat are here.
  You see a waxy stub here.
bea> get the waxy stub
  You pick up the waxy stub.
bea> drop candle
  You drop the waxy stub.
bea> count young rat
  n=1
bea> count young
  n=2
bea> count old rat
  n=1
wait 10
  A young rat squeaks.
  The old rat squeaks.
bea> north
  You are in Roof.
aino> @lua area:monster('cat').exists
  false
aino> @try
  cat and rat are here.
  a candle
aino> north
  You are in Lift.
aino> @hall
aino> @visit aino/cellar
aino> @area reset
aino> look
  cat and rat are here.
  a candle
aino> north
  You are in Lift.",
    );
}

#[test]
fn a_start_that_is_taken_from_the_present_leaves_them_out() {
    let mut game = cellar();
    let design = bundle(&game);
    game.run("aino", CHANGES);
    game.run("aino", "@lua self:has('candle'):move(self.people[3])|@area start now|@area reset");
    assert_sound(&mut game);
    assert!(bundle(&game) == design);
    assert!(game.run("aino", "look").contains("cat and rat are here."));
}

#[test]
fn a_removed_monster_does_nothing_until_a_reset_brings_it_back() {
    cellar().play(
        "aino> @lua area:monster('rat'):remove()
wait 30
  not squeaks
aino> @lua area:spawn('rat', 'roof').room.name
  Roof
aino> @area reset
wait 11
  rat squeaks.",
    );
}

#[test]
fn an_area_has_a_limit_of_spawned_monsters_and_only_its_own_rooms_for_them() {
    let mut game = cellar();
    game.run("aino", "@lua for _ = 1, 60 do area:spawn('rat', 'roof') end");
    let area = game.world().find_area("aino/cellar").unwrap();
    assert_eq!(game.world().spawned_in(area).count(), SPAWNED_LIMIT);
    assert_eq!(game.run("aino", "monsters aino").matches("rat").count(), 1);
    game.play(
        "aino> @lua area:room('roof').people[1]:remove()
aino> @lua area:spawn('rat', self).exists
  true
bea> @area new Den
aino> @lua area:spawn('rat', 'bea/den/den')
  does not belong to the area
aino> @lua self:exit('north').to = 'bea/den/den'
  does not belong to the area
aino> @lua me.title = 'King'
  cannot be set",
    );
}

#[test]
fn deleting_and_undoing_leave_a_sound_world() {
    let deletions = ["monster rat", "room Roof", "room Cellar", "area aino/cellar", "disown"];
    for deletion in deletions {
        let mut game = cellar();
        game.run("aino", CHANGES);
        game.run("aino", "@lua area:spawn('rat', 'roof'):give('candle')|@lua area:spawn('rat', self):give('candle')");
        game.wait("aino", 1.0);
        let edits = game.world().count::<Edit>();
        let seen = match deletion {
            "disown" => game.run("aino", "disown rat"),
            _ => format!("{:?}", game.perform("aino", Delete { target: deletion.into(), previewed: None })),
        };
        assert_eq!(game.world().count::<Edit>(), edits + 1, "{deletion}: {seen}");
        for line in ["@undo", "@redo", "@undo"] {
            game.run("bea", "look|north|south");
            game.run("bea", "@hall");
            game.run("aino", "@hall");
            assert_sound(&mut game);
            let seen = game.run("aino", line);
            assert!(seen.contains("done"), "{deletion}, {line}: {seen}");
        }
        game.wait("aino", 30.0);
        assert_sound(&mut game);
        assert!(game.run("aino", "@visit aino/cellar|@area reset|count rat").contains("n=1"), "{deletion}");
    }
}

#[test]
fn undoing_the_making_of_a_monster_takes_its_spawn_along() {
    cellar().play(
        "aino> bear bat
aino> @lua area:spawn('bat', self):give('candle')
aino> @undo
aino> look
  not bat",
    );
}

#[test]
fn building_on_a_spawned_monster_changes_the_one_that_was_built() {
    cellar().play(
        "aino> north
aino> @lua area:spawn('rat', self)
aino> set monster rat self Whiskers.
aino> look rat
  Whiskers.
aino> south
aino> look rat
  Whiskers.",
    );
}

#[test]
fn heaps_with_different_titles_stay_apart() {
    cellar().play(
        "aino> make coin
aino> set object coin stack yes
aino> @lua self:create('coin', 2).title = 'bent coin'
aino> get 2 bent coins
  You pick up 2 bent coins.
aino> get coin
aino> inventory
  2 bent coins and a coin",
    );
}

#[test]
fn a_monster_hurts_other_monsters_and_players_only_where_its_script_may() {
    let mut game = cellar();
    game.run("aino", "set room lua verb('sic {person}', function(_, victim) for _ = 1, 5 do area:monster('cat'):attack(victim) end end)");
    game.play(
        "bea> sic bea
  cat strikes at you, but the blow goes wide.
aino> @log
  only a privileged script may hurt a player
bea>> sic rat
  rat is dead.
  Poof.
aino> @try
aino>> sic aino
  You have died.",
    );
}

#[test]
fn the_start_report_counts_spawned_monsters_and_undoing_a_reset_leaves_a_sound_world() {
    let mut game = cellar();
    game.run("aino", CHANGES);
    game.play(
        "aino> @area
  Its scripts have spawned 1 monster.
  Cat: removed now
aino> @area reset
bea> get candle
bea> give candle to cat
aino> @undo
aino> look
  not cat
  a candle",
    );
}

#[test]
fn in_a_play_a_move_that_spawned_can_be_undone_and_the_rest_outlasts_a_restart() {
    let mut game = cellar();
    game.run(
        "aino",
        "set room lua verb('whistle {text}', function(_, title) area:spawn('rat', self).title = title end)|@publish",
    );
    game.run("bea", "@play aino/cellar|whistle Pip|whistle Squeak|undo");
    game.restarted(5).play(
        "bea> look
  Pip
  not Squeak
wait 10
  Pip squeaks.
bea> restart
bea> yes
  not Pip",
    );
}
