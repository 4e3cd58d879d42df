//! A long text is stored once, and only for as long as a record has it.

use super::*;

fn piece_bytes(path: &Path) -> i64 {
    count(path, "SELECT coalesce(sum(length(bytes)), 0) FROM pieces")
}

/// Closing the store folds its log.
fn store_changes(path: &Path, world: &mut World) {
    Store::open(path).unwrap().commit(&world.take_changes()).unwrap();
    assert!(store::snapshot(path).unwrap() == *world);
}

#[test]
fn copies_share_their_texts_until_the_last_one_is_gone() {
    let (_folder, path, store) = created();
    drop(store);
    let mut world = first_world();
    let text = Text::written(&(noise(&mut fastrand::Rng::with_seed(1), 7000) + &"ä☃\"\u{1e}\n".repeat(100)));
    let copy = |number| Room { primary: text.clone(), secondary: text.clone(), ..Room::new(number, Owner::Public) };
    let first = world.add(copy("One"));
    store_changes(&path, &mut world);
    let once = piece_bytes(&path);
    assert!((7000..9000).contains(&once), "{once}");

    let others = ["Two", "Three"].map(|name| world.add(copy(name)));
    store_changes(&path, &mut world);
    world.remove::<Room>(first);
    world.edit(others[0], |room: &mut Room| room.primary = Text::None);
    store_changes(&path, &mut world);
    assert_eq!(piece_bytes(&path), once);
    others.into_iter().for_each(|room| world.remove::<Room>(room));
    store_changes(&path, &mut world);
    assert_eq!((piece_bytes(&path), count(&path, "SELECT count(*) FROM piece_uses")), (0, 0));
}

#[test]
fn a_small_change_anywhere_in_a_long_book_writes_little() {
    let (_folder, path, store) = created();
    drop(store);
    let (mut world, mut random) = (first_world(), fastrand::Rng::with_seed(2));
    let mut pair = || std::sync::Arc::new((noise(&mut random, 20), noise(&mut random, 20)));
    world.put(PersonId(1), Personality { pairs: std::iter::repeat_with(&mut pair).take(20_000).collect() });
    store_changes(&path, &mut world);
    let whole = piece_bytes(&path);
    for place in [0, 7777, 20_000] {
        let mut store = Store::open(&path).unwrap();
        world.edit(PersonId(1), |known: &mut Personality| known.pairs.insert(place, pair()));
        store.commit(&world.take_changes()).unwrap();
        let written = fs::metadata(format!("{}-wal", path.display())).unwrap().len();
        assert!(written < 60_000 && store.load().unwrap() == world, "{written} bytes");
    }
    assert_eq!(piece_bytes(&path), whole + 3 * r#"["12345678901234567890","12345678901234567890"],"#.len() as i64);
}

#[test]
fn copies_share_their_texts_in_memory_after_a_load() {
    let (_folder, _path, mut store) = created();
    let mut world = first_world();
    let rooms = ["One", "Two"].map(|name| {
        let mut room = Room { lua: Some("return".into()), ..Room::new(name, Owner::Public) };
        room.primary = Text::written("Bare walls.");
        room.replies.insert("knock", "Nobody answers.").unwrap();
        world.add(room)
    });
    store.commit(&world.take_changes()).unwrap();
    let addresses = |world: &World| {
        let of = |room: &Room| {
            (
                room.primary.lines().as_ptr(),
                room.lua.as_deref().map(str::as_ptr),
                std::sync::Arc::as_ptr(&room.replies.0),
            )
        };
        rooms.map(|room| of(world.room(room)))
    };
    let ([one, two], loaded) = (addresses(&world), store.load().unwrap());
    assert!(one != two && loaded == world && addresses(&loaded)[0] == addresses(&loaded)[1]);
}
