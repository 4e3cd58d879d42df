//! `greathall world build`, `rebuild`, `export`, `dump`, `backup` and `restore`.

use std::fs;

use store::Store;
use world::{Account, Sanction};

use crate::scratch::Scratch;

const SAUNA: &[u8] = include_bytes!("../../crates/archive/tests/samples/sauna-1.00.dmp");
const ARCADE: &str = "[[room]]\nname = 'hall'\n[[object]]\nname = 'console'\ndoor = 'brainiac'
[[player]]\nname = 'Aino'\naccount = 'aino'\nprivileges = ['manager']\n";

fn bytes(scratch: &Scratch, name: &str) -> Vec<u8> {
    fs::read(scratch.path(name)).unwrap()
}

fn with_sauna() -> Scratch {
    let scratch = Scratch::new();
    scratch.write("sauna.dmp", SAUNA);
    scratch.run("world build sauna.dmp", "").prints("2 rooms, 1 object, 1 monster, 0 spells and 1 player");
    scratch
}

#[track_caller]
fn assert_dumps_as(scratch: &Scratch, expected: &[u8]) {
    scratch.run("world dump out.dmp", "").prints("out.dmp now holds");
    assert!(bytes(scratch, "out.dmp") == expected);
}

/// Through the database and back, as it is and as other systems would save it.
fn check_round_trips(dump: &[u8]) {
    let text = text::CodePage::Latin1.decode(dump);
    let resaved = [dump.to_vec(), format!("\u{feff}{}\r\n\x1a", text.replace('\n', "\r\n")).into(), text.into()];
    for variant in resaved {
        let scratch = Scratch::new();
        scratch.write("IN.DMP", variant);
        scratch.run("world build in.dmp", "").prints("greathall.db now holds");
        assert_dumps_as(&scratch, dump);
    }
}

#[test]
fn a_dump_comes_back_byte_for_byte() {
    check_round_trips(SAUNA);
}

#[test]
#[ignore = "needs ../shared"]
fn both_castles_come_back_byte_for_byte() {
    for version in ["1.02", "1.04"] {
        let castle =
            fs::read(format!("{}/../shared/data/monster/castle-{version}.dmp", env!("CARGO_MANIFEST_DIR"))).unwrap();
        check_round_trips(&castle);

        let scratch = Scratch::new();
        scratch.write("castle.dmp", castle);
        scratch.run("world build castle.dmp", "").prints("Privileged account \"debugger\" (Debugger): manager,");
        scratch.run("world export one", "").prints("46 rooms, 32 objects, 14 monsters");
        scratch.run("world build one --world two.db", "").prints("trusted programs");
        scratch.run("world export one --world two.db", "").prints("0 written, 0 removed");
    }
}

#[test]
fn seven_bit_finnish_is_converted_on_request() {
    let scratch = Scratch::new();
    scratch.write("old.dmp", text::CodePage::Latin1.decode(SAUNA).replace('ö', "|"));
    scratch.run("world build old.dmp --finnish", "").prints("Things in it belong to 1 account: aino.");
    assert_dumps_as(&scratch, SAUNA);
}

#[test]
fn a_world_is_replaced_only_by_force_and_only_by_a_sound_one() {
    let scratch = with_sauna();
    scratch.write("cut.dmp", &SAUNA[..SAUNA.len() / 2]);
    scratch.run("world build cut.dmp --force", "").complains(1, "cut.dmp, line ");
    scratch.run("world rebuild", "").complains(1, "already holds a world; --force");
    assert_dumps_as(&scratch, SAUNA);

    scratch.run("world rebuild --force", "").prints("saved as greathall.db.backup-1").prints("3 rooms");
    scratch.run("world restore greathall.db.backup-1 --force", "").prints("saved as greathall.db.backup-2");
    assert_dumps_as(&scratch, SAUNA);

    scratch.run("world rebuild --force --world sauna.dmp", "").complains(1, "is not a greathall world file");
    assert!(bytes(&scratch, "sauna.dmp") == SAUNA);
}

#[test]
fn accounts_in_both_worlds_keep_their_passwords() {
    let scratch = with_sauna();
    let path = scratch.path("greathall.db");
    let mut world = store::snapshot(&path).unwrap();
    for user in ["aino", "visitor"] {
        world.add(Account { user: user.into(), password_hash: Some(format!("hash of {user}")), ..Account::default() });
    }
    world.add(Sanction::default());
    Store::open(&path).unwrap().commit(&world.take_changes()).unwrap();

    scratch.write("arcade/world.toml", ARCADE);
    scratch
        .run("world build arcade --force", "")
        .prints("1 kept")
        .prints("aino (Aino): manager. It keeps its password.");
    let world = store::snapshot(&path).unwrap();
    assert_eq!(world.account("aino").unwrap().1.password_hash.as_deref(), Some("hash of aino"));
    assert_eq!((world.count::<Account>(), world.count::<Sanction>()), (1, 1));
    scratch.run("world export out", "").prints("1 player");
    assert!(!scratch.read("out/players/aino.toml").contains("hash"));
}

#[test]
fn a_dump_that_would_lose_something_needs_lossy() {
    let scratch = Scratch::new();
    scratch.write("arcade/world.toml", ARCADE);
    scratch
        .run("world dump out.dmp --from arcade", "")
        .complains(1, "its door to brainiac is left out")
        .complains(1, "--lossy");
    assert!(!scratch.path("out.dmp").exists());
    scratch.run("world dump - --from arcade --lossy --dump-version 1.02", "").prints("DATABASE%1.02\n");
    scratch.run("world dump - --from arcade --dump-version 7", "").complains(2, "1.00 to 1.04");
    scratch.run("world dump out.dmp", "").complains(1, "greathall.db does not exist");
    scratch.run("world build arcade --dry-run", "").prints("arcade holds 2 rooms");
    assert!(!scratch.path("greathall.db").exists());
}

#[test]
fn a_world_in_use_can_be_copied_but_not_replaced() {
    let scratch = with_sauna();
    let _server = Store::open(&scratch.path("greathall.db")).unwrap();
    scratch.run("world rebuild --force", "").complains(1, "is in use by another greathall");
    scratch.run("world backup copy.db", "").prints("a checked copy");
    scratch.run("world backup copy.db", "").complains(1, "--force replaces an earlier backup");
    scratch.run("world backup copy.db --force", "").prints("a checked copy");
    scratch.run("world backup greathall.db --force --world copy.db", "").complains(1, "is in use");
    for victim in ["./greathall.db", "greathall.db-wal", "copy.db"] {
        scratch.run(&format!("world dump {victim}"), "").complains(1, "is a world file");
    }
    assert_dumps_as(&scratch, SAUNA);
}
