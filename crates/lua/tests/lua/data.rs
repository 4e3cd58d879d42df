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

/// Each is about 60 KB, in another shape, and has a counter.
const LARGE_SHAPES: [&str; 5] = [
    "self.data.log = table.create(30000, 1)",
    "self.data.log = {} for n = 1, 600 do self.data.log[n] = string.rep('x', 97) end",
    "local data = self.data for n = 1, 4500 do data['key' .. n] = n % 100 end",
    "self.data.rows = table.create(19000, {})",
    "local by = { [player] = 1 } for n = 1, 5000 do by[2 * n] = n end self.data.by = by",
];

#[test]
fn a_run_pays_for_the_data_that_it_touches() {
    for shape in LARGE_SHAPES {
        let mut game = Game::default();
        assert_eq!(said(game.handle(&format!("self.data.count = 0 {shape}"))), "Done", "{shape}");
        let before = game.world.data[&GROCER].clone();
        assert!(before.len() > 50_000, "{shape}");
        let outcome = game.run("self.data.count += 1", lua::Trigger::Evaluate(ANN));
        assert!(outcome.cost.steps < 600, "{shape}: {} steps", outcome.cost.steps);
        assert_eq!(game.world.data[&GROCER], before.replace(r#""count":0"#, r#""count":1"#));
        let reads_all = "for _, part in self.data do if type(part) == 'table' then next(part) end end";
        assert_eq!(said(game.handle(reads_all)), "Done", "{shape}");
    }
}

/// The same lines run on a table that has just been made, and on one that has been stored and is read as needed.
#[test]
fn large_data_behaves_as_a_plain_table() {
    let make = "local d = self.data d.list, d.map, d.deep = {}, {}, { { {} } } \
        for n = 1, 600 do d.list[n] = n d.map['k' .. n] = { n } d.deep[1][1][n] = 'ab' end d.map[0] = 'zero'";
    let uses = [
        "return #d.list, #d.map, d.list[600], d.list[601], d.map.k7[1], d.map[-0], d.map[d]",
        "local _ = d.list[5], d.list[2] local seen = {} for _, n in d.list do seen[#seen + 1] = n end return table.concat(seen)",
        "local _ = d.list[9] local sum = 0 for i, n in ipairs(d.list) do sum += i * n end return sum",
        "local count = 0 d.map.k1, d.map.new = nil, 1 for _ in pairs(d.map) do count += 1 end return count, d.map.k1",
        "local sum = 0 for i = 1, #d.list do sum += d.list[i] end return sum",
        "table.insert(d.list, 7) table.insert(d.list, 8) return #d.list, d.list[602]",
        "d.list[#d.list] = nil d.list[#d.list] = nil return #d.list",
        "table.insert(d.list, 1, 0) return table.remove(d.list), table.remove(d.list, 1)",
        "return table.remove(d.list)",
        "table.sort(d.list, function(a, b) return a > b end) return d.list[1]",
        "return table.find(d.list, 300), table.maxn(d.list), #table.clone(d.deep[1][1])",
        "return rawget(d.map, 'k3'), rawlen(d.list), getmetatable(d.deep), next(d.deep[1][1])",
        "rawset(d.map, 'k3', nil) return d.map.k3, select('#', unpack(d.list)), #table.concat(d.deep[1][1])",
        "table.move(d.deep[1][1], 1, 3, 2, d.list) return d.list[4], d.list[5]",
        "table.clear(d.map) return d.map.k1",
        "table.freeze(d.list) return d.list[3], pcall(function() d.list[4] = 1 end)",
        "setmetatable(d.map, { __index = function() return 'none' end }) return d.map.k9, d.map.other",
        "d.moved, d.list = { inside = d.list }, nil me.data = d.map return d.deep",
        "for _ = 1, 18 do d.deep = { d.deep } end",
        "return string.gsub('k1 zero', '%w+', { k1 = d.list[2] }), ('0'):gsub('.', d.map)",
    ];
    for line in uses {
        let (mut fresh, mut stored) = (Game::default(), Game::default());
        let expected = fresh.evaluate(&format!("{make} {line}"));
        stored.evaluate(make);
        assert_eq!(stored.evaluate(&format!("local d = self.data {line}")), expected, "{line}");
        assert!(fresh.world.data.is_empty() || fresh.world.data == stored.world.data, "{line}");
    }
}

#[test]
fn a_pause_sees_what_others_stored_in_large_data() {
    let mut game = Game::default();
    game.handle("self.data.quest = { log = table.create(2000, 1), step = 1 }");
    let ending = game.handle("local quest = self.data.quest local log = quest.log wait(1) quest.step += #log + log[7]");
    game.handle("self.data.quest.step = 10 self.data.quest.log[7] = 5 table.insert(self.data.quest.log, 1)");
    assert_eq!(said(game.resume(ending, None)), "Done");
    assert_eq!(game.evaluate("self.data.quest.step, #self.data.quest.log"), "2016, 2001");
}

#[test]
fn a_view_cannot_change_large_data() {
    let mut game = Game::default();
    game.handle("self.data.log = table.create(2000, { 1 })");
    for (body, expected) in [
        ("return `{#log} {log[3][1]}`", "2000 1"),
        ("log[3] = 2", "can change nothing"),
        ("log[3][1] = 2", "can change nothing"),
    ] {
        let source = format!("view('description', function() local log = self.data.log {body} end)");
        let shown = said(game.run(&source, lua::Trigger::View(lua::View::Description, ANN)).ending);
        assert!(shown.contains(expected), "{body}: {shown}");
    }
}
