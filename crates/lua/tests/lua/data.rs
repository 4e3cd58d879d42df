//! What scripts remember.

use lua::{Handle, Kind};

use crate::world::{ANN, GROCER};
use crate::{Game, check, said};

const VERSION_1: &str = r#"{"best":{"$number":"inf"},"half":{"$bytes":[195]},"home":{"$room":1},"list":[1,2.5,"é\n",{}],"odd":{"$pairs":[[0,1e300],["$x",false],[true,0.1],[{"$player":1},-3]]}}"#;

#[test]
fn the_stored_form_stays_as_it_is() {
    let mut game = Game::default();
    game.handle(
        "self.data = { list = { 1, 2.5, 'é\\n', {} }, home = self.room, best = math.huge, half = ('é'):sub(1, 1),
        odd = { [player] = -3, [true] = 0.1, ['$x'] = false, [0] = 1e300 } }",
    );
    assert_eq!(game.world.data[&GROCER], VERSION_1);
    assert_eq!(game.evaluate("me.data = self.data return self.data.odd[me], self.data.home"), "-3, <room Shop>");
    assert_eq!(game.world.data[&ANN], VERSION_1);
    game.handle("table.clear(self.data) player.data = {}");
    assert!(game.world.data.is_empty());
}

#[test]
fn handles_can_be_renumbered_and_shown() {
    let mut renamed = |handle: Handle| (handle.kind == Kind::Room).then_some(Handle::new(Kind::Room, 9));
    let moved = lua::data::with_handles(VERSION_1, &mut renamed).unwrap();
    assert_eq!(moved, VERSION_1.replace(r#"room":1"#, r#"room":9"#).replace(r#",[{"$player":1},-3]"#, ""));
    let shown = lua::data::show(r#"{"a b":[{"$item":4}],"n":1}"#, &mut |_| Some("hat".into()));
    assert_eq!(shown.unwrap(), r#"{ ["a b"] = { <item hat> }, n = 1 }"#);
    for damaged in ["", "7", r#"{"$later":1}"#, r#"{"$pairs":[[null,1]]}"#, &("[".repeat(30) + &"]".repeat(30))] {
        assert!(lua::data::show(damaged, &mut |_| None).unwrap_err().contains("damaged"), "{damaged}");
    }
}

#[test]
fn what_cannot_be_stored_is_named() {
    check(&[
        ("self.data.bag = { 1, print }", "<monster Grocer>.data.bag[2] cannot hold a function"),
        ("self.data[{}] = 1", "<monster Grocer>.data cannot hold a table or a function as a key"),
        ("self.data = 5", "line 1: data is a table; to empty it, set it to {}"),
    ]);
}

#[test]
fn the_largest_data_can_be_read_and_changed() {
    let mut game = Game::default();
    game.world.data.insert(GROCER, format!("{{\"list\":[{}1]}}", "1,".repeat(32_762)));
    assert_eq!(game.world.data[&GROCER].len(), lua::MAX_DATA_BYTES);
    assert_eq!(said(game.handle("self.data.list[1] = 2")), "Done");
    assert!(said(game.handle("self.data.list[1] = 10")).ends_with("would take 65537 bytes, and the limit is 64 KiB"));
}

#[test]
fn a_pause_stores_and_then_sees_what_others_stored() {
    let mut game = Game::default();
    let ending = game.handle("self.data.quest = { step = 1 } local quest = self.data.quest wait(1) quest.step += 1");
    assert_eq!(game.world.data[&GROCER], r#"{"quest":{"step":1}}"#);
    game.handle("self.data.quest.step = 10 self.data.other = true");
    game.resume(ending, None);
    assert_eq!(game.world.data[&GROCER], r#"{"other":true,"quest":{"step":11}}"#);
}
