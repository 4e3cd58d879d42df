//! Titles, with their articles.

use crate::game::Game;

#[test]
fn a_monster_is_shown_and_named_by_its_title() {
    Game::new(1).play(
        "aino> @area new Cellar
aino> bear rat
aino> make cheese
aino> set monster rat title a plump grey rodent
aino> look
  A plump grey rodent is here.
aino> get cheese
aino> give cheese to the grey rodent
  You give the cheese to a plump grey rodent.
aino> look rat
  A plump grey rodent carries a cheese.
aino> set monster rat title aino
  a player has that name
aino> @undo
aino> look
  rat is here.",
    );
}

#[test]
fn a_title_with_an_article_gets_no_second_one() {
    Game::new(1).play(
        "aino> @area new Attic
aino> set room title The Old Attic
aino> set room nameprint 3
aino> make key
aino> set object key title an old key
aino> make book
aino> set object book title The Book of Hours
aino> look
  You are in The Old Attic.
  You see an old key here.
  You see The Book of Hours here.
aino> get all
  You pick up the old key.
  You pick up The Book of Hours.",
    );
}

#[test]
fn a_long_name_becomes_the_title() {
    Game::new(1).play(
        "aino> @area new Attic
aino> make an enormous rusty iron key of the north tower
  You make an enormous rusty iron key of the north tower.
  show object \"rusty iron key\"
aino> make a very small rusty iron key, for the south tower
  show object \"small rusty iron key\"
aino> make another rusty iron key of the north tower
  show object \"rusty iron key 2\"
aino> get enormous key
  You pick up the enormous rusty iron key of the north tower.
aino> form The Great Gallery of the Mountain King
  You form the room The Great Gallery of the Mountain King.
aino> link north \"great gallery\" south
aino> north
  You are in The Great Gallery of the Mountain King.
aino> bear the very last dragon in the world
  The very last dragon in the world comes to life.
aino> @lua area:monster(\"very last dragon\").title
  the very last dragon in the world
aino> make a very very very very very very very very very very very very very very very long name
  taken as a title 80",
    );
}
