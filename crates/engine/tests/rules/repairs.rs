//! Each repair finds its kind of damage, mends it, and changes nothing else.

use engine::{atlas, repair};
use world::*;

use crate::game::Game;

fn sound_world() -> World {
    let mut game = Game::new(1);
    game.run("aino", "form Shed|link north \"Shed\" south|north|make lamp|make key|bear Wick|create spell glow");
    game.run(
        "aino",
        "set room code - LABEL enter()|set spell \"glow\" level 1|set object lamp home shed|set room magic key|quit",
    );
    let mut world = game.world().clone();
    world.take_changes();
    world
}

fn run(word: &str, world: &mut World) -> String {
    (repair::find(word).unwrap().run)(world, &Rules::default()).join("\n")
}

const SHED: RoomId = RoomId(4);
const GONE: u32 = 99;

type Damage = fn(&mut World);

/// The repair, its finding, the damage, and what a sound world would have in its place.
const CASES: &[(&str, &str, Damage, Damage)] = &[
    (
        "J",
        "west exit of room Shed",
        |world| world.put(SHED.exit(Direction::West), Exit::open_to(RoomId::VOID.exit(Direction::Up))),
        |world| world.put(SHED.exit(Direction::West), Exit::default()),
    ),
    (
        "L",
        "Wick is in no room",
        |world| world.edit(world.find_person("wick").unwrap(), |body: &mut Body| body.slot = None),
        |world| _ = world.delete(Thing::Monster(world.find_person("wick").unwrap())),
    ),
    (
        "OW",
        "belonged to nobody",
        |world| world.set_owner(Thing::Room(SHED), &Owner::User("nobody".into())),
        |world| world.set_owner(Thing::Room(SHED), &Owner::Disowned),
    ),
    ("K", "belongs to nothing", |world| _ = world.add(Program::default()), |_| {}),
    (
        "X",
        "Shed refers to a deleted room",
        |world| world.edit(SHED, |room: &mut Room| room.drop_to = Some(RoomId(GONE))),
        |_| {},
    ),
    (
        "X",
        "copy of a deleted object",
        |world| _ = world.add_item(Item::new(ObjectId(GONE), Place::Floor(SHED))),
        |_| {},
    ),
    (
        "X",
        "program of room Void is missing",
        |world| world.set_program_of(Thing::Room(RoomId::VOID), Some(ProgramId(GONE))),
        |_| {},
    ),
    (
        "X",
        "Room 2 is missing",
        |world| world.remove::<Room>(RoomId::VOID),
        |world| world.put(RoomId::VOID, Room::new("Void", Owner::System)),
    ),
    (
        "N",
        "Room quotas reset: 1",
        |world| world.edit(world.character("aino").unwrap(), |aino: &mut Person| aino.room_quota = 3),
        |_| {},
    ),
    ("G+", "marked as valid", |world| world.edit(Only, |globals: &mut Globals| globals.valid = false), |_| {}),
    ("GU", "marked as open", |world| world.edit(Only, |globals: &mut Globals| globals.open = false), |_| {}),
    (
        "B",
        "health changed: 1",
        |world| world.edit(world.character("aino").unwrap(), |body: &mut Body| body.health = 1),
        |_| {},
    ),
    (
        "A",
        "privileges changed: 1",
        |world| world.edit(world.character("aino").unwrap(), |aino: &mut Person| aino.privileges = Privileges::ALL),
        |_| {},
    ),
    (
        "F",
        "experience changed: 1",
        |world| world.edit(world.character("aino").unwrap(), |aino: &mut Person| aino.experience = 9),
        |_| {},
    ),
];

#[test]
fn each_repair_mends_its_damage_and_nothing_else() {
    for (word, finding, damage, mended) in CASES {
        let (mut world, mut expected) = (sound_world(), sound_world());
        damage(&mut world);
        mended(&mut expected);
        assert!(world != expected, "{finding}");
        let report = run(word, &mut world);
        assert!(report.contains(finding), "{word} reported {report:?}");
        assert!(world == expected && world.faults().is_empty(), "{word}: {finding}");
    }
}

#[test]
fn the_routine_leaves_a_sound_world_alone() {
    let mut world = sound_world();
    assert_eq!(repair::ROUTINE.map(|word| run(word, &mut world)).concat(), "");
    assert_eq!(world.changes(), []);
}

#[test]
fn no_wipe_leaves_loose_ends() {
    for wipe in repair::REPAIRS.iter().filter(|repair| repair.wipes) {
        let mut world = sound_world();
        run(wipe.word, &mut world);
        assert!(atlas::findings(&world).iter().all(|finding| !finding.is_damage), "{}", wipe.word);
    }
    let mut world = sound_world();
    for word in ["GL", "R", "O", "P", "M"] {
        run(word, &mut world);
    }
    assert_eq!(
        repair::counts(&world),
        ["The world has 3 rooms, 0 objects, 0 monsters, 0 spells, 0 programs and 0 players."]
    );
    assert_eq!(world.known_user("aino").as_deref(), Some("aino"));
}
