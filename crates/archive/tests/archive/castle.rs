//! The original's own sample world and settings.

use std::path::{Path, PathBuf};

use archive::dump;
use world::*;

use crate::through_folder;

fn original(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared/data/monster").join(name)
}

fn castle(version: &str) -> World {
    archive::read_source(&original(&format!("castle-{version}.dmp"))).unwrap().world
}

#[test]
#[ignore = "needs ../shared"]
fn the_castles_are_written_from_their_decoded_values() {
    // One empty reference, and four one-line texts that pass column 80.
    for (version, spellings) in [("1.02", 5), ("1.04", 0)] {
        let world = castle(version);
        let origin: &Origin = world.read(Only);
        assert_eq!(origin.spellings.len(), spellings, "{:?}", origin.spellings);
        let dump = dump::write(&world, None);
        assert!(dump.bytes == std::fs::read(original(&format!("castle-{version}.dmp"))).unwrap());
        assert_eq!((dump.counts, dump.losses, world.faults()), ([133, 186, 46, 32, 47], vec![], vec![]));
    }
}

#[test]
#[ignore = "needs ../shared"]
fn a_castle_that_was_played_in_still_dumps_without_loss() {
    let mut world = castle("1.02");
    world.add_item(Item::new(ObjectId(1), Place::Floor(RoomId::START)));
    let dump = dump::write(&world, None);
    assert_eq!((dump.version, dump.losses), (dump::Version::V102, vec![]));
}

#[test]
#[ignore = "needs ../shared"]
fn the_castles_are_the_same_after_a_trip_through_a_folder() {
    for world in [castle("1.02"), castle("1.04")] {
        let rebuilt = through_folder(&world);
        for (id, room) in world.all::<Room>() {
            assert_eq!(&Room { hook: room.hook, area: room.area, ..rebuilt.room(id).clone() }, room);
            let [old, new] =
                [&world, &rebuilt].map(|world| world.contents(Place::Floor(id)).map(|item| world.item(item)));
            assert!(old.eq(new) && rebuilt.exits(id).eq(world.exits(id)) && rebuilt.slots(id) == world.slots(id));
        }
        for (id, object) in world.all::<Object>() {
            assert_eq!(&Object { hook: object.hook, area: object.area, ..rebuilt.object(id).clone() }, object);
        }
        for (id, person) in world.all::<Person>() {
            let (program, dump_password) = (person.program, person.dump_password.clone());
            assert_eq!(
                (&Person { program, area: person.area, dump_password, ..rebuilt.person(id).clone() }, rebuilt.body(id)),
                (person, world.body(id))
            );
        }
        for (id, program) in world.all::<Program>() {
            let new_id = rebuilt.program_of(world.holder(id).unwrap()).unwrap();
            let listing = program.code.listing();
            assert_eq!(
                &Program {
                    code: program.code.clone(),
                    from_dump: program.from_dump,
                    ..rebuilt.program(new_id).clone()
                },
                program
            );
            assert_eq!(
                (rebuilt.program(new_id).code.listing(), rebuilt.read::<State>(new_id)),
                (listing.clone(), world.read(id))
            );
            assert!(!listing.starts_with("!! verbatim atoms"), "{listing}");
        }
    }
}

#[test]
#[ignore = "needs ../shared"]
fn programs_from_the_last_compiler_recompile_to_the_same_atoms() {
    let world = castle("1.04");
    let programs = world.all::<Program>().map(|(_, program)| &program.code);
    let recent: Vec<_> = programs.filter(|code| code.atoms().iter().any(|atom| atom.starts_with('H'))).collect();
    assert_eq!(recent.len(), 23);
    for code in recent {
        let recompiled = mdl::Code::compile(&code.listing(), &Default::default()).unwrap().atoms();
        assert_eq!(recompiled.len(), code.atoms().len());
        // A listing drops the blanks at the end of a comment.
        recompiled.iter().zip(code.atoms()).for_each(|(ours, theirs)| assert_eq!(ours, theirs.trim_end()));
    }
}

#[test]
#[ignore = "needs ../shared"]
fn both_settings_files_are_read() {
    for (version, message_lines) in [("1.04", 0), ("1.06", 22)] {
        let init = archive::init::read(&original(&format!("monster-{version}.init"))).unwrap();
        assert_eq!(
            (init.warnings, init.rules.closed_message.len(), init.rules.administrator.as_str()),
            (vec![], message_lines, "monster")
        );
        let without_grants =
            |rules: Rules| rules.levels.into_iter().map(|level| Level { grants: Privileges::NONE, ..level });
        assert!(without_grants(init.rules).eq(without_grants(Rules::default())));
    }
}
