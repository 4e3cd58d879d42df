//! World files, as a server and its host use them.

mod log;
mod pieces;

use std::fs;
use std::path::{Path, PathBuf};

use store::{Cause, Store};
use tempfile::TempDir;
use world::*;

fn first_world() -> World {
    World::rebuilt(|| Direction::Up)
}

fn created() -> (TempDir, PathBuf, Store) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a world #1 100%.db");
    let store = Store::create(&path, &first_world()).unwrap();
    (folder, path, store)
}

fn sql(path: &Path, statements: &str) {
    rusqlite::Connection::open(path).unwrap().execute_batch(statements).unwrap();
}

fn count(path: &Path, query: &str) -> i64 {
    rusqlite::Connection::open(path).unwrap().query_row(query, (), |row| row.get(0)).unwrap()
}

/// Returns text that no compression shortens by much.
fn noise(random: &mut fastrand::Rng, length: usize) -> String {
    std::iter::repeat_with(|| random.alphanumeric()).take(length).collect()
}

/// Why a file is refused, having checked that the attempt left it as it was.
fn refusal(path: &Path) -> Cause {
    let before = fs::read(path).unwrap();
    let error = Store::open(path).and_then(|store| store.load()).unwrap_err();
    assert!(error.to_string().contains("a world") && fs::read(path).unwrap() == before, "{error}");
    error.cause
}

#[test]
fn a_reload_equals_memory_after_any_changes() {
    let (_folder, path, mut store) = created();
    let (mut world, mut random) = (first_world(), fastrand::Rng::with_seed(5));
    for _ in 0..40 {
        for _ in 0..random.usize(..30) {
            let room = RoomId(random.u32(1..=world.highest_id(Kind::Room)));
            match random.u8(..5) {
                0 => _ = world.add(Room::new("Ullakko ☃", Owner::Public)),
                1 => world.remove::<Room>(room),
                2 => world.edit(room, |room: &mut Room| room.primary = Text::written("a \"text\"\n\0'; --")),
                3 => _ = world.add_item(Item::new(ObjectId(1), Place::Floor(room))),
                _ => world.put(room.exit(Direction::Up), Exit::default()),
            }
        }
        store.commit(&world.take_changes()).unwrap();
        assert_eq!(store::snapshot(&path).unwrap(), world);
    }
    drop(store);
    assert_eq!(Store::open(&path).unwrap().load().unwrap(), world);
}

#[test]
fn an_id_is_never_used_twice() {
    let (_folder, _path, mut store) = created();
    let mut world = first_world();
    let object = world.add(Object::default());
    world.remove::<Object>(object);
    store.commit(&world.take_changes()).unwrap();
    assert_eq!(store.load().unwrap().add(Object::default()), ObjectId(2));
    store.replace(&world).unwrap();
    assert_eq!(store.load().unwrap().add(Object::default()), ObjectId(2));
}

#[test]
fn a_failed_write_stores_nothing_and_the_next_one_works() {
    let (_folder, path, mut store) = created();
    let mut world = first_world();
    world.add(Object::default());
    world.add(Room::new("Attic", Owner::Public));
    sql(
        &path,
        "CREATE TRIGGER fail BEFORE INSERT ON records WHEN new.json LIKE '%Attic%' BEGIN SELECT RAISE(FAIL, 'no'); END;
         CREATE TRIGGER fail_log BEFORE INSERT ON log BEGIN SELECT RAISE(FAIL, 'no'); END",
    );
    assert!(store.commit(world.changes()).is_err() && store.replace(&world).is_err());
    assert_eq!(store.load().unwrap(), first_world());
    sql(&path, "DROP TRIGGER fail_log");
    store.commit(world.changes()).unwrap();
    assert_eq!(store.load().unwrap(), world);
}

#[test]
fn there_is_one_writer_at_a_time() {
    let (_folder, path, store) = created();
    assert!(matches!(Store::open(&path).unwrap_err().cause, Cause::InUse));
    drop(store);
    assert!(matches!(Store::create(&path, &World::default()).unwrap_err().cause, Cause::Exists));
    assert_eq!(Store::open(&path).unwrap().load().unwrap(), first_world());
}

#[test]
fn a_file_that_cannot_be_used_is_refused_and_left_alone() {
    let spoiled = |spoil: &dyn Fn(&Path)| {
        let (_folder, path, store) = created();
        drop(store);
        spoil(&path);
        refusal(&path)
    };
    let after = |statements: &str| spoiled(&|path| sql(path, statements));
    assert!(matches!(after("PRAGMA user_version = 99"), Cause::Newer(_)));
    assert!(matches!(after("INSERT INTO kinds VALUES (99, 'dragons', 1)"), Cause::Newer(_)));
    assert!(matches!(after(r#"UPDATE records SET json = '{"smell": 1}'"#), Cause::Newer(_)));
    assert!(matches!(after("PRAGMA application_id = 0"), Cause::Foreign));
    assert!(matches!(after("UPDATE records SET json = '{'"), Cause::Damaged(_)));
    assert!(matches!(after("DROP TABLE records"), Cause::Damaged(_)));
    for log in ["", "ffffffff", "0400000001000000", "08000000ffffffff0102030400000000"] {
        assert!(matches!(after(&format!("INSERT INTO log VALUES (1, x'{log}')")), Cause::Damaged(_)), "{log}");
    }
    for pieces in ["7", "seven"] {
        let row = format!("UPDATE records SET json = '{{\"name\":\u{1e}{pieces}\u{1e}}}'");
        assert!(matches!(after(&row), Cause::Damaged(_)));
    }
    assert!(matches!(spoiled(&|path| fs::write(path, "a letter to my aunt").unwrap()), Cause::Foreign));
    assert!(matches!(spoiled(&|path| fs::write(path, &fs::read(path).unwrap()[..5000]).unwrap()), Cause::Damaged(_)));
}

#[test]
fn a_read_only_world_can_still_be_read_and_backed_up() {
    let (folder, path, store) = created();
    drop(store);
    let mut permissions = fs::metadata(&path).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&path, permissions).unwrap();
    assert!(matches!(refusal(&path), Cause::ReadOnly));
    assert_eq!(store::snapshot(&store::backup_beside(&path).unwrap()).unwrap(), first_world());
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 3, "the world, its lock and its backup");
}

#[test]
fn a_backup_taken_during_commits_is_whole() {
    let (folder, path, mut store) = created();
    let copy = folder.path().join("copy.db");
    std::thread::scope(|scope| {
        let writer = scope.spawn(|| {
            let mut world = first_world();
            for _ in 0..200 {
                world.add(Room::default());
                world.add(Object::default());
                store.commit(&world.take_changes()).unwrap();
            }
        });
        let mut is_last = false;
        while !is_last {
            is_last = writer.is_finished();
            store::backup(&path, &copy, true).unwrap();
            let world = store::snapshot(&copy).unwrap();
            assert_eq!(world.count::<Room>(), world.count::<Object>() + 3);
        }
    });
    assert_eq!(Store::open(&copy).unwrap().load().unwrap().count::<Object>(), 200);
}

#[test]
fn a_backup_replaces_nothing_but_a_backup() {
    let (folder, path, _store) = created();
    let letter = folder.path().join("letter.txt");
    fs::write(&letter, "dear aunt").unwrap();
    assert!(store::backup(&path, &letter, true).is_err() && store::backup(&path, &path, true).is_err());
    assert_eq!(fs::read_to_string(letter).unwrap(), "dear aunt");
}

#[test]
fn a_journal_left_by_a_deleted_world_is_not_replayed() {
    let (folder, path, mut store) = created();
    let mut world = first_world();
    world.add(Room::default());
    store.commit(&world.take_changes()).unwrap();
    let other = folder.path().join("other.db");
    fs::copy(format!("{}-wal", path.display()), folder.path().join("other.db-wal")).unwrap();
    assert_eq!(Store::create(&other, &first_world()).unwrap().load().unwrap(), first_world());
}

/// The samples were written by the program of their day. Never make one again: add one for each new version.
#[test]
fn a_file_of_version_1_opens() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("old.db");
    fs::write(&path, include_bytes!("../samples/version-1.db")).unwrap();
    let snapshot = store::snapshot(&path).unwrap();
    let world = Store::open(&path).unwrap().load().unwrap();
    assert_eq!((&snapshot, world.faults()), (&world, vec![]));
    let butler = world.find_person("butler").unwrap();
    assert_eq!(world.worn(butler).map(|cloak| world.item(cloak).object), world.find_object("cloak"));
    assert!(world.program(world.person(butler).program.unwrap()).code.has_label("enter"));
    assert_eq!(world.exit(RoomId::START.exit(Direction::North)).to, world.find_room("library"));
}

fn older_world() -> (TempDir, PathBuf) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("old.db");
    fs::write(&path, include_bytes!("../samples/version-1-full/world.db")).unwrap();
    (folder, path)
}

fn version_of(path: &Path) -> i32 {
    rusqlite::Connection::open(path).unwrap().pragma_query_value(None, "user_version", |row| row.get(0)).unwrap()
}

#[test]
fn only_opening_migrates_a_file_and_it_saves_a_backup_first() {
    let (folder, path) = older_world();
    let (world, copy) = (store::snapshot(&path).unwrap(), folder.path().join("copy.db"));
    store::backup(&path, &copy, false).unwrap();
    assert_eq!((version_of(&path), &store::snapshot(&copy).unwrap()), (1, &world));

    let saved = Store::open(&path).unwrap().saved_before_migration().unwrap().to_owned();
    assert_eq!(saved, folder.path().join("old.db.version-1.backup-1"));
    assert_eq!((version_of(&saved), version_of(&path)), (1, 4));
    assert!(store::snapshot(&saved).unwrap() == world && store::snapshot(&path).unwrap() == world);
    assert_eq!(Store::open(&path).unwrap().saved_before_migration(), None);
}

#[test]
fn a_migration_that_stops_half_way_leaves_the_older_file_whole() {
    let (_folder, path) = older_world();
    let world = store::snapshot(&path).unwrap();
    sql(
        &path,
        "CREATE TRIGGER fail BEFORE INSERT ON records WHEN new.json LIKE '%wrecking%' BEGIN SELECT RAISE(FAIL, 'no'); END",
    );
    assert!(Store::open(&path).is_err());
    assert!(version_of(&path) == 1 && store::snapshot(&path).unwrap() == world);
    sql(&path, "DROP TRIGGER fail");
    assert!(Store::open(&path).unwrap().load().unwrap() == world);
}
