//! The operations that the page, HTTP and the command line call.

use engine::operations::accounts::*;
use engine::operations::create::Create;
use engine::operations::delete::{Affected, Delete, PreviewDelete};
use engine::operations::forms::{FieldEdit, SaveForm};
use engine::operations::history::{SearchHistory, Undo};
use engine::operations::paging::Search;
use engine::operations::plan::{ListThings, ShowPlan};
use engine::operations::revert::{PreviewRevert, Revert};
use engine::operations::transfer::{ExportArea, ExportAreasOf};
use engine::{Ask, Value};
use serde_json::json;
use world::{Edit, Kind, Privileges, Record, World};

use crate::game::Game;

fn ask(game: &mut Game, user: &str, request: serde_json::Value) -> Result<serde_json::Value, String> {
    let player = game.player(user);
    let engine = game.engine();
    engine.advance(engine.ready_at(player));
    engine.answer(player, serde_json::from_value(request).unwrap())
}

fn summaries(game: &mut Game, user: &str) -> Vec<String> {
    let entries = game.perform(user, SearchHistory { words: None, before: None, player: None }).unwrap();
    entries.into_iter().map(|entry| entry.summary).collect()
}

/// Returns all that is built or lies about, without what says where players are.
fn what_is_built(world: &World) -> Vec<(world::Key, Record)> {
    let kinds = [Kind::Area, Kind::Room, Kind::Exit, Kind::Object, Kind::Item, Kind::Person, Kind::Program];
    world.records().filter(|(key, _)| kinds.contains(&key.kind)).collect()
}

#[test]
fn every_ask_refuses_a_pupil_what_typing_would() {
    let mut game = Game::new(1);
    game.run("ann", "@workshop|make mug|@publish|@report help");
    game.run("boss", "@mute ann");
    game.run("bea", "@visit ann");
    let (ann, mute) = (json!({ "account": "ann" }), json!("mute"));
    let walk = json!({ "id": "mug", "steps": [{ "send": "look" }] });
    let refused = [
        json!({ "what": "form", "target": "room" }),
        json!({ "what": "things" }),
        json!({ "what": "create", "kind": "object", "name": "bomb" }),
        json!({ "what": "create", "kind": "monster", "name": "Ogre" }),
        json!({ "what": "create", "kind": "detail", "name": "stain", "text": "Rude." }),
        json!({ "what": "create", "kind": "exit", "direction": "out", "to": 1 }),
        json!({ "what": "preview_delete", "target": "room" }),
        json!({ "what": "delete", "target": "object ann/mug" }),
        json!({ "what": "delete", "target": "area" }),
        json!({ "what": "history", "player": "ann" }),
        json!({ "what": "change", "number": 1 }),
        json!({ "what": "undo", "number": 2 }),
        json!({ "what": "redo", "number": 2 }),
        json!({ "what": "go_to_room", "room": 2 }),
        json!({ "what": "share", "player": "bea", "shared": true }),
        json!({ "what": "mistakes", "everywhere": true }),
        json!({ "what": "log" }),
        json!({ "what": "data", "target": "room" }),
        json!({ "what": "keep_test", "area": "ann", "walk": walk }),
        json!({ "what": "forget_test", "area": "ann", "test": "mug" }),
        json!({ "what": "try", "area": "ann" }),
        json!({ "what": "publish", "area": "ann" }),
        json!({ "what": "unpublish", "area": "ann" }),
        json!({ "what": "publication", "area": "ann" }),
        json!({ "what": "link", "area": "ann", "on": true }),
        json!({ "what": "plays", "area": "ann" }),
        json!({ "what": "remix", "game": "ann" }),
        json!({ "what": "results" }),
        json!({ "what": "close_exit", "room": 1, "direction": "north" }),
        json!({ "what": "start", "area": "ann" }),
        json!({ "what": "take_start", "area": "ann" }),
        json!({ "what": "reset", "area": "ann" }),
        json!({ "what": "media", "area": "ann" }),
        json!({ "what": "remove_media", "area": "ann", "kind": "picture", "name": "map" }),
        json!({ "what": "uploads" }),
        json!({ "what": "remove_upload", "number": 1 }),
        json!({ "what": "allow_upload", "number": 1 }),
        json!({ "what": "uploading", "on": false }),
        json!({ "what": "accounts" }),
        json!({ "what": "account", "account": "ann" }),
        json!({ "what": "add_account", "name": "cai", "password": "sesame" }),
        json!({ "what": "reset_password", "account": "ann", "password": "sesame" }),
        json!({ "what": "set_privileges", "account": "bea", "privileges": ["poof"] }),
        json!({ "what": "rename_account", "account": "ann", "name": "Anne", "real_name": "" }),
        json!({ "what": "remove_account", "account": "ann" }),
        json!({ "what": "login_cards" }),
        json!({ "what": "pupils" }),
        json!({ "what": "played_games", "account": "ann" }),
        json!({ "what": "address" }),
        json!({ "what": "invitations" }),
        json!({ "what": "withdraw_invitation", "code": "x" }),
        json!({ "what": "sanctions" }),
        json!({ "what": "sanction", "penalty": mute, "target": ann, "reason": "" }),
        json!({ "what": "lift_sanction", "penalty": mute, "target": ann }),
        json!({ "what": "kick", "account": "ann", "message": "" }),
        json!({ "what": "reports" }),
        json!({ "what": "close_report", "number": 1 }),
        json!({ "what": "registration" }),
        json!({ "what": "set_registration", "registration": "closed" }),
        json!({ "what": "invite", "people": 1 }),
        json!({ "what": "audit" }),
        json!({ "what": "preview_revert", "account": "ann", "seconds": 600 }),
        json!({ "what": "revert", "account": "ann", "changes": [2] }),
        json!({ "what": "copy", "area": "ann", "to": "bea" }),
    ];
    // A new ask must be added to one list or the other.
    let open_to_all =
        "complete run targets save plan workshop visit areas area sound password shelf play company leave_play";
    for name in Ask::NAMES {
        let is_tried = refused.iter().any(|request| request["what"] == *name);
        assert_ne!(is_tried, open_to_all.split(' ').any(|open| open == *name), "{name}");
    }
    let before = game.world().clone();
    for request in refused {
        assert!(ask(&mut game, "bea", request.clone()).is_err(), "{request}");
    }
    let fields = json!([{ "field": "primary", "value": "none", "based_on": "none" }]);
    let saved = ask(&mut game, "bea", json!({ "what": "save", "target": "room", "fields": fields })).unwrap();
    assert!(saved["fault"]["message"].as_str().unwrap().contains("not yours"));
    assert_eq!(game.perform("bea", ShowPlan {}), Ok(None));
    assert!(game.perform("bea", ExportArea { area: "ann".into() }).is_err());
    assert!(game.perform("bea", ExportAreasOf { owner: Some("ann".into()) }).is_err());
    assert!(*game.world() == before);
    assert_eq!(game.engine().panics(), 0);
}

#[test]
fn a_manager_can_neither_make_another_nor_touch_the_administrator() {
    let mut game = Game::new(1);
    ["ann", "bea", "boss"].iter().for_each(|user| _ = game.player(user));
    let grant = |account: &str| SetPrivileges { account: account.into(), privileges: Privileges::MANAGER };
    assert_eq!(game.perform("boss", grant("ann")).unwrap().privileges, Privileges::MANAGER);
    assert_eq!(game.perform("ann", grant("bea")).unwrap_err(), "Only the administrator can make a manager.");
    let reset = |account: &str| ResetPassword { account: account.into(), password: "sesame".into() };
    assert!(game.perform("ann", reset("boss")).unwrap_err().contains("Only the administrator"));
    assert!(game.perform("ann", reset("ann")).unwrap_err().contains("takes the old one"));
}

#[test]
fn a_password_that_is_empty_or_only_blanks_and_quotes_is_refused_before_anything_changes() {
    let mut game = Game::new(1);
    ["ann", "boss"].iter().for_each(|user| _ = game.player(user));
    let before = game.world().clone();
    for password in ["", "      ", "\"\"", " \"ab\" "] {
        let reset = game.perform("boss", ResetPassword { account: "ann".into(), password: password.into() });
        let added = game.perform("boss", AddAccount { name: "cai".into(), password: password.into() });
        assert_eq!([reset.unwrap_err(), added.unwrap_err()], ["A password needs 4 to 256 characters."; 2]);
    }
    assert!(game.run("boss", "@adduser cai \"ab\"").contains("A password needs 4"));
    assert!(*game.world() == before);
}

#[test]
fn each_action_is_one_change_in_the_words_of_the_form() {
    let mut game = Game::new(1);
    game.run("ann", "@area new Farm|make egg|make hay");
    let before = what_is_built(game.world());
    let edit = |field: &str, text: &str, based_on| FieldEdit {
        field: field.into(),
        value: Value::Written(text.into()),
        based_on,
    };
    let fields = vec![
        edit("name", "Yard", Value::Written("Farm".into())),
        edit("primary", "Muddy.", Value::None),
        edit("detail gate", "Rusty.", Value::None),
    ];
    let saved = game.perform("ann", SaveForm { room: None, target: "room".into(), fields }).unwrap();
    assert_eq!((saved.fault, saved.clashes), (None, None));
    game.perform("ann", Create::Room { name: "Barn".into(), direction: "north".into() }).unwrap();
    game.run("ann", "duplicate egg, hay|destroy egg, hay");
    let expected = [
        "deleted a copy of object egg and object hay",
        "duplicated object egg and object hay",
        "made room Barn",
        "changed Name, Description and detail gate of room Farm",
        "made object hay",
    ];
    assert_eq!(summaries(&mut game, "ann")[..5], expected);
    assert!(game.run("ann", "@history 4").contains("Description:\n+ Muddy."));
    game.run("ann", "@undo|@undo|@undo|@undo");
    assert_eq!(what_is_built(game.world()), before);
}

#[test]
fn a_save_with_a_fault_in_its_last_field_keeps_nothing() {
    let mut game = Game::new(1);
    game.run("ann", "@area new Farm");
    let before = game.world().clone();
    let fields = json!([
        { "field": "primary", "value": { "written": "Muddy." }, "based_on": "none" },
        { "field": "dark", "value": { "written": "perhaps" }, "based_on": { "written": "no" } },
    ]);
    let saved = ask(&mut game, "ann", json!({ "what": "save", "target": "room", "fields": fields })).unwrap();
    assert_eq!(saved, json!({ "fault": { "field": "dark", "message": "Give yes or no." } }));
    assert!(*game.world() == before);
}

#[test]
fn a_room_goes_with_its_contents_as_one_change_and_nothing_of_anothers_is_lost() {
    let mut game = Game::new(1);
    game.run("ann", "@area new Farm|form Barn|form Loft|link north Barn south|north|link up Loft down|bear Hen");
    game.run("ann", "make crate|set object crate container in|make egg|duplicate egg 2|get egg|put egg in crate");
    game.run("ann", "make fork|set object fork home Barn|get fork");
    game.run("bea", "@workshop|make hat|get hat|@visit ann/farm|north|put hat in crate");
    let (before, changes) = (what_is_built(game.world()), game.world().count::<Edit>());

    let preview = game.perform("ann", PreviewDelete { target: "room".into() }).unwrap();
    let listed =
        |all: &[Affected]| Vec::from_iter(all.iter().map(|one| format!("{} {} {}", one.count, one.kind, one.name)));
    assert_eq!(
        listed(&preview.also_deleted),
        [
            "1 exit south from Barn to Farm",
            "1 exit up from Barn to Loft",
            "1 monster Hen",
            "1 copy crate",
            "3 copy egg"
        ]
    );
    assert_eq!((listed(&preview.moved), preview.refuge.as_deref()), (vec!["1 copy hat".into()], Some("Farm")));
    assert_eq!(preview.named_by, ["object fork"]);

    game.run("ann", "drop fork");
    let delete = Delete { target: "room".into(), previewed: Some(preview) };
    assert!(game.perform("ann", delete.clone()).unwrap_err().contains("has changed since you looked"));
    game.run("ann", "get fork");
    game.perform("ann", delete).unwrap();
    let seen = game.run("bea", "look");
    assert!(
        seen.contains("Farm") && seen.contains("hat") && !seen.contains("egg") && !seen.contains("north"),
        "{seen}"
    );
    assert_eq!((game.world().count::<Edit>(), game.world().faults()), (changes + 1, Vec::new()));
    assert_eq!(game.perform("ann", Undo { number: None }).unwrap().summary, "deleted room Barn");
    assert_eq!(what_is_built(game.world()), before);
    assert!(game.run("ann", "north").contains("Hen"));
}

#[test]
fn an_object_goes_with_every_copy_and_an_area_with_everything() {
    let mut game = Game::new(1);
    game.run("ann", "@workshop|@area new Farm|make egg|duplicate egg");
    game.run("bea", "@visit ann/farm|get egg|@hall");
    let before = what_is_built(game.world());
    let preview = ask(&mut game, "ann", json!({ "what": "preview_delete", "target": "object egg" })).unwrap();
    let copies =
        json!([{ "kind": "carried copy", "name": "egg", "count": 1 }, { "kind": "copy", "name": "egg", "count": 1 }]);
    assert_eq!(preview["also_deleted"], copies);
    assert!(game.perform("ann", PreviewDelete { target: "room".into() }).unwrap_err().contains("only room"));
    for target in ["object egg", "area"] {
        game.perform("ann", Delete { target: target.into(), previewed: None }).unwrap();
        assert!(!game.run("bea", "inventory").contains("egg"));
        game.run("ann", "@undo");
        assert_eq!(what_is_built(game.world()), before);
    }
}

#[test]
fn a_revert_takes_back_exactly_what_its_preview_listed() {
    for is_typed in [false, true] {
        let mut game = Game::new(1);
        game.run("ann", "@workshop");
        game.play("ann> look\nwait 1000");
        game.run("ann", "make mug|make pot");
        let preview = game.perform("boss", PreviewRevert { account: "ann".into(), seconds: 600, area: None }).unwrap();
        let changes: Vec<u32> = preview.taken_back.iter().map(|change| change.number).collect();
        assert_eq!(changes.len(), 2);
        if is_typed {
            game.run("boss", "@revert ann since 10m");
        }
        game.run("ann", "make cup|make jug|make pan");
        if is_typed {
            assert!(game.run("boss", "y").contains("reverted 2 changes"));
        } else {
            let done = game.perform("boss", Revert { account: "ann".into(), changes }).unwrap();
            assert_eq!((done.taken_back, done.staying), (preview.taken_back, preview.staying));
        }
        let left: Vec<&str> = game.world().all::<world::Object>().map(|(_, object)| object.name.as_str()).collect();
        assert_eq!(left, ["cup", "jug", "pan"]);
    }
}

#[test]
fn long_listings_are_paged_and_searched_to_their_end() {
    let mut game = Game::new(1);
    for number in 0..1100 {
        let letters: String = format!("{number:04}").bytes().map(|digit| char::from(digit - b'0' + b'p')).collect();
        game.sign_up(&format!("kid{letters}"), "").unwrap();
    }
    let mut pupils = |words: &str, page| {
        let search = Search { words: Some(words.into()), page: Some(page), per_page: Some(1000) };
        game.perform("boss", ListAccounts { only: Some(AccountFilter::Pupils), search }).unwrap()
    };
    let last = pupils("", 99);
    assert_eq!((last.total, last.page, last.pages, last.rows.len()), (1100, 2, 2, 100));
    assert_eq!(pupils("QPYY", 1).rows, last.rows[99..]);
    assert!(game.run("boss", "system|a all").contains("page 1 of 2, with 1101 in all. For the next: a all page 2"));
    assert!(game.run("boss", "a all page 2|q").contains("kidqpyy"));

    (1..=45).for_each(|people| _ = game.run("boss", &format!("@invite {people}")));
    assert!(game.run("boss", "@audit").contains("For the next: @audit page 2"));
    assert!(game.run("boss", "@audit invitation page 2").contains("for 2 people"));
}

#[test]
fn a_players_listing_goes_on_past_a_thousand_rows() {
    let mut rules = world::Rules::default();
    rules.quotas.objects = 2000;
    let mut game = Game::of(world::World::rebuilt(|| world::Direction::North), rules, 1);
    game.run("boss", "@workshop");
    (1..=1001).for_each(|number| _ = game.run("boss", &format!("make toy{number}|destroy toy{number}")));
    assert!(game.run("boss", "objects").contains("For the next: objects page 2"));
    assert!(game.run("boss", "list objects boss page 2").contains("toy1001"));
}

#[test]
fn history_and_things_are_searched_and_paged_however_far_back() {
    let mut game = Game::new(1);
    game.run("ann", "@workshop|make mug");
    (0..60).for_each(|number| _ = game.run("ann", &format!("make toy{number}")));
    let mut search = |words: &str, before| {
        game.perform("ann", SearchHistory { words: Some(words.into()), before, player: None }).unwrap()
    };
    let (latest, oldest) = (search("", None), search("", Some(3)));
    assert_eq!((latest.len(), oldest.len()), (30, 2));
    assert_eq!(search("MUG", None), oldest[..1]);
    assert!(game.run("ann", "@history").contains("For the next: @history page 2"));
    assert!(game.run("ann", "@history page 3").contains("made object mug"));
    let search = Search { words: Some("toy".into()), page: Some(2), per_page: None };
    let things = game.perform("ann", ListThings { search }).unwrap();
    assert_eq!((things.total, things.rows.len()), (60, 10));
}
