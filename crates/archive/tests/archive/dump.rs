//! Reading and writing `.DMP` files.

use archive::dump::{self, Version};
use world::*;

use crate::{from_latin1, latin1, manor, sample};

fn sauna() -> String {
    from_latin1(&std::fs::read(sample("sauna-1.00.dmp")).unwrap())
}

fn read(text: &str) -> World {
    dump::read(&latin1(text), "test.dmp").unwrap().world
}

fn written(world: &World) -> String {
    from_latin1(&dump::write(world, None).bytes)
}

#[test]
fn the_oldest_version_is_read_and_written_from_its_values() {
    let world = read(&sauna());
    let room = world.room(RoomId::START);
    assert_eq!(room.primary.lines(), ["The löyly rises from the stones.", ""]);
    assert_eq!(
        *world.exit(RoomId::START.exit(Direction::North)),
        Exit { go_in: Text::None, ..Exit::open_to(RoomId::VOID.exit(Direction::South)) }
    );
    let tonttu = world.find_person("tonttu").unwrap();
    assert_eq!(
        (world.body(tonttu).slot, world.object_of(world.wielded(tonttu).unwrap()).key.as_str()),
        (Some(1), "ladle")
    );
    let program = world.program(world.person(tonttu).program.unwrap());
    assert_eq!(program.code.listing(), "- LABEL enter(pprint(\"shut the door\"))\n");
    assert_eq!(program.created.unwrap().to_string(), "1989-08-26 03:30");
    assert_eq!((world.read::<Origin>(Only).spellings.len(), world.faults(), written(&world)), (0, vec![], sauna()));
}

#[test]
fn however_it_was_saved_it_is_the_same_world() {
    let text = sauna();
    let utf16: Vec<u8> = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let (crlf, ctrl_z, spaced) =
        (text.replace('\n', "\r\n"), format!("{text}\n \n\x1a\0junk"), text.replace('\n', "\n\n"));
    let (marked, unended) = (format!("\u{feff}{crlf}"), text.trim_end());
    for bytes in
        [latin1(&crlf), latin1(&ctrl_z), latin1(&spaced), latin1(unended), text.clone().into(), marked.into(), utf16]
    {
        assert_eq!(dump::read(&bytes, "test.dmp").unwrap().world, read(&text));
    }
}

#[test]
fn oddities_are_survived_and_written_back() {
    let text = sauna();
    let unnamed_room =
        text[text.find("ROOM%lake").unwrap()..text.find("PLAYER%").unwrap()].replace("%lake", "%") + "PLAYER%";
    let long_name = format!("NICENAME%{}", "long ".repeat(30));
    for (from, to, warning) in [
        ("HOME%sauna", "HOME%", "HOME% is empty"),
        ("OBJHERE%ladle", "OBJHERE%Ladle", "names `Ladle`, which is not among the objects"),
        ("HIDDEN%0", "HIDDEN%17", "the exit is now in plain view"),
        ("KIND%1", "KIND%77", "KIND%77 has no meaning"),
        ("WTIME%", "WTIME%last week", "is not a time"),
        ("PLAYER%", &unnamed_room, "has no name, and is skipped"),
        ("NAME%Tonttu", "NAME%Nobody", "has no PLAYER% record"),
        ("GLOBAL%6\nNULL*MDL!\n", "", "may have been cut short"),
        ("OBJHIDE%0", "OBJHIDE%41", ""),
        ("AUTOLOOK%T\n", "AUTOLOOK%T\nDESCLINE%closed\n", ""),
        ("DESCLINE%Wooden", "START*BLOCK!\nBLOCK%Wooden", ""),
        ("NULL*BLOCK!", "NULL*DESCLINE!", ""),
        ("ROOMCOUNT%2", "ROOMCOUNT%1", ""),
        ("NICENAME%Lake", &long_name, ""),
    ] {
        let odd = text.replacen(from, to, 1);
        let imported = dump::read(&latin1(&odd), "test.dmp").unwrap();
        let first_warning = imported.warnings.first().map_or("", |problem| &problem.message);
        assert!(
            first_warning.contains(warning) && first_warning.is_empty() == warning.is_empty(),
            "{to}: {first_warning}"
        );
        assert_eq!((written(&imported.world), dump::write(&imported.world, None).losses), (odd, vec![]));

        let mut changed = imported.world;
        changed.edit(Only, |globals: &mut Globals| globals.wartime = true);
        assert!(read(&written(&changed)).globals().wartime && dump::write(&changed, None).losses.is_empty(), "{to}");
    }
}

#[test]
fn damage_is_refused_with_its_line_and_what_was_expected() {
    for (from, to, message) in [
        ("DATABASE%1.00", "hello", "expected DATABASE%, the first line of a Monster dump, found `hello`"),
        ("DATABASE%1.00", "DATABASE%x", "expected a version from 1.00 to 1.04, found `x`"),
        ("VALUE%0", "VALUE%many", "expected a whole number after VALUE%, found `many`"),
        ("STICKY%F", "STICKY%N", "expected T or F after STICKY%, found `N`"),
        ("WHICH%0\n", "", "expected WHICH%, found `MAGICOBJ%%%NULL%%`"),
        ("SLOT%3", "SLOT%4", "expected SLOT%3, the east exit"),
        ("BIN%200", "BIN%256", "expected a number from 0 to 255 after BIN%"),
        ("2:1:0:0:pprint", "2:3:0:0:pprint", "parameter 3 of atom 2 is not an earlier expression"),
        ("GLOBAL%4", "rubbish", "expected GLOBAL% or the end of the file, found `rubbish`"),
    ] {
        let line = sauna()[..sauna().find(from).unwrap()].matches('\n').count() + 1;
        let problem = dump::read(&latin1(&sauna().replacen(from, to, 1)), "a.dmp").unwrap_err();
        assert_eq!(problem.to_string(), format!("a.dmp, line {line}: {message}"));
    }
}

#[test]
fn whatever_is_accepted_comes_back_byte_for_byte() {
    let mut random = fastrand::Rng::with_seed(3);
    let mut accepted = 0;
    for text in [sauna(), written(&manor())] {
        for _ in 0..600 {
            let mut lines: Vec<String> = text.lines().map(str::to_owned).collect();
            let (at, other) = (random.usize(..lines.len()), lines[random.usize(..lines.len())].clone());
            match random.u8(..5) {
                0 => drop(lines.remove(at)),
                1 => lines.insert(at, other),
                2 => lines.truncate(at),
                _ => {
                    lines[at] = format!(
                        "{}%{}",
                        lines[at].split('%').next().unwrap(),
                        other.split_once('%').unwrap_or_default().1
                    )
                }
            }
            let damaged: String = lines.into_iter().map(|line| line + "\n").collect();
            let Ok(imported) = dump::read(&latin1(&damaged), "test.dmp") else { continue };
            assert_eq!((written(&imported.world), dump::write(&imported.world, None).losses), (damaged, vec![]));
            if let Err(error) = crate::build(&archive::folder::to_files(&imported.world)) {
                // A folder is stricter than a dump only about names.
                assert!(
                    ["cannot be empty", "the limit is 20"].iter().any(|end| error.to_string().ends_with(end)),
                    "{error}"
                );
            }
            accepted += 1;
        }
    }
    assert!(accepted > 100);
}

#[test]
fn every_version_is_written_as_it_is_read() {
    for version in [Version::V100, Version::V101, Version::V102, Version::V103, Version::V104] {
        let bytes = dump::write(&manor(), Some(version)).bytes;
        let imported = dump::read(&bytes, "test.dmp").unwrap();
        assert_eq!((imported.warnings, &imported.world.read::<Origin>(Only).spellings), (vec![], &vec![]));
        assert!(bytes.split(|byte| *byte == b'\n').all(|line| line.len() <= 80));
        assert_eq!(from_latin1(&bytes).contains("VIRTUAL%"), version >= Version::V103);
        let book = imported.world.object(imported.world.find_object("old book").unwrap());
        assert_eq!(book.spell, imported.world.find_spell("glow"));
    }
}

#[test]
fn a_world_moves_to_the_latest_version_when_its_own_would_lose_something() {
    let mut world = read(&sauna());
    world.edit(RoomId::VOID, |room: &mut Room| room.primary = Text::written(&"x".repeat(80)));
    let dump = dump::write(&world, None);
    assert_eq!((dump.version, dump.losses), (Version::V104, vec![]));
    assert_eq!(read(&written(&world)).room(RoomId::VOID), world.room(RoomId::VOID));
}

#[test]
fn each_loss_is_listed_and_the_result_still_loads() {
    let mut world = manor();
    let steps: String = (0..300).map(|number| format!("\"{number}\"\n")).collect();
    let code = mdl::Code::compile(&steps, &Default::default()).unwrap();
    let hook = Some(world.add(Program { code, runnable: true, ..Program::default() }));
    world.edit(RoomId::VOID, |room: &mut Room| {
        (room.primary, room.noise, room.hook) = (Text::written(&"word ".repeat(200)), Text::written("snow ☃"), hook);
    });
    world.put(RoomId::VOID.exit(Direction::Up), Exit::open_to(RoomId(1001).exit(Direction::Down)));
    (0..16).for_each(|_| _ = world.add_item(Item::new(ObjectId(1), Place::Floor(RoomId::VOID))));
    (5..=1001).for_each(|number| _ = world.add(Room::new(&format!("cell {number}"), Owner::System)));
    let dump = dump::write(&world, None);
    let expected = [
        "the world: has 1001 rooms; only the first 1000 fit",
        "object console: its door to brainiac is left out",
        "room void: its description is cut to 10 lines of 80 characters",
        "room void: has 16 objects on its floor; only the first 15 fit",
        "room void: has characters outside Latin-1, such as '☃'; each becomes ?",
        "room void: its program has 600 nodes, and only 500 fit; it is written empty and blocked",
        "monster Butler: its personality is left out",
    ];
    assert_eq!(dump.losses, expected);
    let imported = dump::read(&dump.bytes, "test.dmp").unwrap();
    assert_eq!((imported.warnings, imported.world.faults()), (vec![], vec![]));
    assert!(imported.world.read::<Origin>(Only).inherited.is_empty(), "nothing is left past a limit");
}

#[test]
fn what_a_player_holds_lies_where_they_stand() {
    let mut world = read(&sauna());
    let aino = world.find_person("aino").unwrap();
    world.add_item(Item::new(ObjectId(1), Place::Hands(aino)));
    world.put(aino, Body { room: RoomId::VOID, slot: Some(1), ..Body::default() });
    for after in [read(&written(&world)), crate::through_folder(&world)] {
        assert_eq!(
            (after.contents(Place::Floor(RoomId::VOID)).len(), after.copies(ObjectId(1))),
            (1, world.copies(ObjectId(1)))
        );
    }
}

#[test]
fn what_the_original_had_not_is_listed_and_namesakes_are_told_apart() {
    let dump = dump::write(&archive::read_source(&sample("keep")).unwrap().world, None);
    for loss in [
        "object key: another area has one of that name, so it is written as key 2",
        "room vault: its heap of 50 coins becomes one",
        "room vault: its darkness is left out",
        "room vault: its rope ladder exit is left out",
        "room gate: the door of its north exit is left out",
        "object chest: its lock is left out",
        "monster Guard: its Lua script is left out",
        "library greetings: the library is left out",
        "area ann/keep: its list of members is left out",
    ] {
        assert!(dump.losses.iter().any(|listed| listed == loss), "{loss} is not among {:#?}", dump.losses);
    }
    let imported = dump::read(&dump.bytes, "test.dmp").unwrap();
    assert_eq!((imported.warnings, imported.world.faults()), (vec![], vec![]));
}
