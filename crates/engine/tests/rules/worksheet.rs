//! A class follows one worksheet in one world, a line at a time, and everyone ends with an area that works.

use crate::game::Game;

const WORKSHEET: &str = "@area new Cottage
set room primary A low room that smells of smoke.
form Kitchen
form Cellar
form Garden
link north Kitchen south
link ne Garden sw
make brass key
make lamp
set object lamp light yes
set exit north closable yes
set exit north lock brass key
north
set room primary Pans hang from a beam.
bear Cook
link down Cellar up
make coin
set object coin stack yes
duplicate coin 9
get coins
down
make chest
set object chest container in
set object chest closable yes
put coins in chest
close chest
set room dark yes
up
make pie
destroy pie
set monster Cook lua verb('buy pie', function(player) if player:take('coin', 3) then player:give('pie') else self:say('Three coins.') end end)
south
get key
close north
lock north
drop key
ne
set room primary Beans climb the wall.
sw
@check";

const VISIT: &str = "bea> @visit PUPIL/cottage
  smells of smoke
bea> north
  is closed
bea> take the key and the lamp
bea> unlock the door then open it
  You open
bea> n
bea> buy pie
  Three coins.
bea> d; open chest; get the coins from the chest; u
bea> buy a pie
bea> i
  pie
  7 coins
bea> drop all";

#[test]
fn twenty_five_pupils_use_the_same_names() {
    let (mut game, pupils) = (Game::new(1), (b'a'..=b'y').map(|letter| format!("pupil{}", letter as char)));
    assert_eq!(WORKSHEET.lines().count(), 40);
    for line in WORKSHEET.lines() {
        pupils.clone().for_each(|pupil| _ = game.run(&pupil, line));
    }
    pupils.for_each(|pupil| _ = game.play(&VISIT.replace("PUPIL", &pupil)));
}
