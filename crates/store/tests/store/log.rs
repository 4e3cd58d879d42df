//! Whatever reads a file sees the commits that are still in its log.

use store::LiveWorld;

use super::*;

/// Copies the files as a crash would leave them.
fn as_after_a_crash(path: &Path) -> (TempDir, PathBuf) {
    let folder = tempfile::tempdir().unwrap();
    let copy = folder.path().join("crashed.db");
    for ending in ["", "-wal"] {
        fs::copy(format!("{}{ending}", path.display()), format!("{}{ending}", copy.display())).unwrap();
    }
    (folder, copy)
}

#[test]
fn every_reader_sees_each_commit_before_and_after_it_is_folded() {
    let (folder, path, store) = created();
    let (mut store, mut world, mut random) = (store.into_live().unwrap(), first_world(), fastrand::Rng::with_seed(7));
    let (reader, backup) = (store.reader(), folder.path().join("backup.db"));
    let (mut folds, mut rows) = (0, count(&path, "SELECT count(*) FROM records"));
    for round in 0..60 {
        let letter = world.add(LetterText { text: noise(&mut random, 9000) });
        let removed = EntryId(random.u32(1..=letter.0));
        world.remove::<LetterText>(removed);
        world.edit(RoomId::START, |room: &mut Room| room.primary = Text::written(&format!("Draft\n{round}")));
        store.commit(&world.take_changes()).unwrap();

        for key in [letter, removed, EntryId(random.u32(1..=letter.0))].map(Key::of::<LetterText>) {
            assert_eq!(
                [reader.read(key).ok(), store::read_record(&path, key).ok()],
                [(); 2].map(|()| world.record(key))
            );
        }
        store::backup(&path, &backup, true).unwrap();
        let (_crashed, crashed) = as_after_a_crash(&path);
        let mut reopened = Store::open(&crashed).unwrap().load().unwrap();
        assert!([&store::snapshot(&path).unwrap(), &store::snapshot(&backup).unwrap(), &reopened] == [&world; 3]);
        assert_eq!(reopened.add(LetterText::default()).0, letter.0 + 1);
        let rows_now = count(&path, "SELECT count(*) FROM records");
        folds += usize::from(std::mem::replace(&mut rows, rows_now) != rows_now);
    }
    assert!((2..10).contains(&folds), "{folds} folds");
}

#[test]
fn commits_go_on_after_those_that_a_crash_left_in_the_log() {
    let (_folder, path, mut store) = created();
    let mut world = first_world();
    world.add(Room::new("Attic", Owner::Public));
    store.commit(&world.take_changes()).unwrap();
    let (_crashed, path) = as_after_a_crash(&path);
    let LiveWorld { mut world, mut store } = Store::open(&path).unwrap().load_for_play().unwrap();
    world.add(Room::new("Cellar", Owner::Public));
    store.commit(&world.take_changes()).unwrap();
    assert!(world.count::<Room>() == 5 && store::snapshot(&path).unwrap() == world);
    drop(store);
    assert!(count(&path, "SELECT count(*) FROM log") == 0 && store::snapshot(&path).unwrap() == world);
}

#[test]
fn a_fold_that_fails_loses_nothing_that_was_in_the_log() {
    let (_folder, path, store) = created();
    let (mut store, mut world) = (store.into_live().unwrap(), first_world());
    let key = Key::of::<LetterText>(world.add(LetterText { text: "Dear aunt.".into() }));
    store.commit(&world.take_changes()).unwrap();
    let stored = world.clone();

    sql(&path, "CREATE TRIGGER fail BEFORE INSERT ON records BEGIN SELECT RAISE(FAIL, 'no'); END");
    world.add(LetterText { text: "Too long for the log. ".repeat(5000) });
    assert!(store.commit(world.changes()).is_err() && store.probe().is_err());
    assert!(store::snapshot(&path).unwrap() == stored && store.reader().read(key).ok() == stored.record(key));

    sql(&path, "DROP TRIGGER fail");
    store.probe().and_then(|()| store.commit(world.changes())).unwrap();
    assert!(store::snapshot(&path).unwrap() == world);
}

#[test]
fn a_backup_holds_nothing_that_was_deleted() {
    let (folder, path, mut store) = created();
    let (mut world, secret) = (first_world(), noise(&mut fastrand::Rng::with_seed(1), 40));
    let letter = world.add(LetterText { text: secret.clone() });
    store.commit(&world.take_changes()).unwrap();
    world.remove::<LetterText>(letter);
    store.commit(&world.take_changes()).unwrap();
    let holds_it = |file: &Path| String::from_utf8_lossy(&fs::read(file).unwrap()).contains(&secret);
    let backup = folder.path().join("backup.db");
    store::backup(&path, &backup, false).unwrap();
    assert!(holds_it(format!("{}-wal", path.display()).as_ref()) && !holds_it(&backup));
}
