//! The folder format, in memory.

use archive::folder::{Files, to_files};
use world::*;

use crate::{build, manor, through_folder};

fn files(world: &str) -> Files {
    [("world.toml".to_owned(), world.to_owned())].into()
}

fn refusal(files: &Files) -> String {
    build(files).unwrap_err().to_string()
}

#[test]
fn a_folder_written_by_hand_gets_its_defaults() {
    let world = manor();
    let keys: Vec<&str> = world.all::<Room>().map(|(_, room)| room.key.as_str()).collect();
    assert_eq!(keys, ["porch", "void", "library", "cellar"]);
    let (porch, library, cellar) = (RoomId(1), RoomId(3), RoomId(4));
    assert_eq!(*world.exit(library.exit(Direction::South)), Exit::open_to(porch.exit(Direction::North)));
    assert_eq!(world.exit(library.exit(Direction::Down)).kind, ExitKind::Key);
    assert_eq!(
        *world.exit(cellar.exit(Direction::West)),
        Exit { kind: ExitKind::Closed, ..Exit::open_to(porch.exit(Direction::Down)) }
    );
    assert_eq!(world.room(library).primary.lines()[1..], [r#"  A note says: "Älä koske" \ do not touch."#]);
    let butler = world.find_person("butler").unwrap();
    assert_eq!(
        (world.body(butler).slot, world.body(butler).health, world.holds(butler, world.find_object("cloak"))),
        (Some(1), 10, true)
    );
    assert_eq!(world.object(world.find_object("old book").unwrap()).article, world::Article::An);
}

#[test]
fn an_export_leaves_defaults_out() {
    let world = manor();
    let files = to_files(&world);
    let expected = r#"[[room]]
name = "Cellar"
dropto = "porch"
noise = false

[room.exits]
up = "library"

[room.exits.west]
to = "porch"
farend = "down"
kind = "closed"
"#;
    assert_eq!(files["rooms/cellar.toml"], expected);
    assert_eq!(
        files["objects/console.toml"],
        "[[object]]\nname = \"console\"\narticle = \"the\"\nsticky = true\ndoor = \"brainiac\"\n"
    );
    let rebuilt = through_folder(&world);
    let lossless = |world: &World| archive::dump::write(world, None).bytes;
    assert!(lossless(&rebuilt) == lossless(&world));
    assert!(rebuilt.all::<Personality>().eq(world.all::<Personality>()));
}

#[test]
fn any_name_makes_a_safe_file_of_its_own() {
    let mut world = World::rebuilt(|| Direction::Up);
    for name in
        ["../../etc/passwd", "CON", "a b", "A-B", "a b 2", "äiti", "aiti", "…", "..", "C:\\x", "void", "void", "lpt1"]
    {
        world.add(Room::new(name, Owner::User("public".into())));
    }
    world.settle_areas();
    let files = to_files(&world);
    let stems: Vec<&str> = files.keys().filter_map(|path| path.strip_prefix("rooms/")?.strip_suffix(".toml")).collect();
    let expected = "a-b-2-2 a-b-2 a-b aiti-2 aiti c-x con_ etc-passwd great-hall lpt1_ pit-of-fire unnamed-2 unnamed void-2 void-3 void";
    assert_eq!(stems.join(" "), expected);
    assert_eq!(through_folder(&world), world);
}

#[test]
fn any_text_and_any_exit_survive() {
    let mut random = fastrand::Rng::with_seed(4);
    for _ in 0..100 {
        let mut world = World::rebuilt(|| Direction::Up);
        let pieces = ["\"", "\"\"\"", "'", "'''", "\\", "\n", " ", "\t", "\x1b", "ä", "#", "\u{202e}", "word"];
        let mut text =
            || Text::written(&(0..random.usize(..6)).map(|_| pieces[random.usize(..pieces.len())]).collect::<String>());
        let details = ["a b", "a b", "c"].map(|keyword| Detail { keyword: keyword.into(), text: text() }).to_vec();
        let (primary, hidden) = (text(), text());
        let object = world.add(Object::new("thing", Owner::Disowned));
        world.settle_areas();
        world.add_item(Item { hidden, ..Item::new(object, Place::Floor(RoomId(3))) });
        world.edit(RoomId(3), |room: &mut Room| {
            (room.primary, room.secondary, room.details) = (primary, Text::Lines([].into()), details)
        });
        for _ in 0..6 {
            let [from, far] = [(); 2].map(|()| Direction::with_words().nth(random.usize(..12)).unwrap());
            let exit = Exit {
                to: random.bool().then(|| RoomId(random.u32(1..=3))),
                to_slot: random.bool().then_some(far),
                key: random.bool().then_some(object),
                kind: ExitKind::ALL[random.usize(..3)],
                ..Exit::default()
            };
            world.put(RoomId(random.u32(1..=3)).exit(from), exit);
        }
        assert_eq!(through_folder(&world), world);
    }
}

#[test]
fn an_error_names_its_file_line_and_cause() {
    for (lines, message) in [
        ("descripton = 'x'", "line 3: the room `hall` has no field `descripton`; did you mean `description`?"),
        ("exits.north = 'hal'", "line 3: there is no room called `hal`; did you mean `hall`?"),
        ("exits.nort = 'hall'", "line 3: a room's table of exits has no field `nort`; did you mean `north`?"),
        ("trapchance = '5'", "line 3: expected a whole number, without quotes, found the text `5`"),
        (
            "trapdoor = 'dwon'",
            "line 3: expected north, south, east, west, up, down, northeast, southwest, northwest, southeast, in or out, found `dwon`; did you mean `down`?",
        ),
        ("script = '../secret.mdl'", "line 3: a script must be inside the world's folder"),
        ("script = '/etc/x.mdl'", "line 3: a script must be inside the world's folder"),
        ("script = 'x.mdl'", "line 3: there is no .mdl file `x.mdl` in the world's folder"),
        ("code = '''\n\nLABEL a(prnt())'''", "line 5: there is no function `prnt`; did you mean `print`?"),
        ("code = 'zzz()'", "line 3: there is no function `zzz`"),
        ("[[room]]\nname = 'HALL'", "line 3: there is already a room called `HALL`, in world.toml, line 1"),
        ("[[object]]\npower = 1", "line 3: `name = …` is missing here"),
        (
            "[[object]]\nname = 'a name that is too long'",
            "line 4: `a name that is too long` has 23 characters; the limit is 20",
        ),
    ] {
        assert_eq!(refusal(&files(&format!("[[room]]\nname = 'hall'\n{lines}"))), format!("world.toml, {message}"));
    }
    assert!(refusal(&files("\nstart = hall")).starts_with("world.toml, line 2: "));
    assert!(refusal(&files("format = 4\nnew = 1")).contains("format 4 is from a newer greathall"));
    assert!(refusal(&files("")).contains("needs a [[room]] to start in"));
    assert!(refusal(&files(&format!("a = {}", "[".repeat(100_000)))).starts_with("world.toml"));
}

#[test]
fn what_is_probably_a_slip_gives_a_warning() {
    let mut files =
        files("[[room]]\nname = 'a'\nexits.north = 'c'\n[[room]]\nname = 'b'\nexits.north = 'c'\n[[room]]\nname = 'c'");
    files.extend(["a.mdl", "room/b.toml"].map(|path| (path.to_owned(), String::new())));
    let warnings: Vec<_> =
        build(&files).unwrap().warnings.into_iter().map(|warning| (warning.file, warning.line)).collect();
    assert_eq!(warnings, [("world.toml".into(), Some(6)), ("a.mdl".into(), None), ("room/b.toml".into(), None)]);
}

#[test]
fn letter_case_and_line_ends_do_not_matter() {
    let tidy = to_files(&manor());
    let saved_elsewhere =
        tidy.iter().map(|(path, text)| (path.to_uppercase(), text.replace("name =", "Name =").replace('\n', "\r\n")));
    assert_eq!(build(&saved_elsewhere.collect()).unwrap().world, build(&tidy).unwrap().world);
}

/// In docs/world-files.md, each `toml` or `mdl` block whose first line names a file is a part of one world.
#[test]
fn the_world_in_the_manual_builds() {
    let page = include_str!("../../../../docs/world-files.md").replace("\r\n", "\n");
    let file = |block: &str| {
        let text = block.split_once('\n')?.1;
        Some((text.lines().next()?.strip_prefix(['#', '!'])?.trim().to_owned(), text.to_owned()))
    };
    let imported = build(&page.split("```").skip(1).step_by(2).filter_map(file).collect()).unwrap();
    assert_eq!((imported.warnings, imported.world.faults(), imported.world.count::<Room>()), (vec![], vec![], 4));
    let exported: String =
        to_files(&manor()).into_iter().filter(|(path, _)| path.ends_with(".toml")).map(|(_, text)| text).collect();
    for field in exported.lines().filter_map(|line| line.split_once(" = ")).map(|(field, _)| field) {
        assert!(
            page.contains(&format!("`{field}`")) || field.contains("shel") || field.contains('{'),
            "{field} is not in the manual"
        );
    }
}

#[test]
fn scores_saves_and_workshops_survive() {
    let source = r#"
room = [{ name = "Hall" }, { name = "Shed", owner = "aino" }]
player = [{ name = "Aino", account = "aino", workshop = "shed", saves = { "adventure/skerry light" = "north\ntake" } }]

[[scores]]
game = "recall"
title = "Recall"
entries = [{ name = "Aino", result = "9 lights", date = "2031-05-17", order = [-9, 5000000000] }]
"#;
    let world = through_folder(&build(&files(source)).unwrap().world);
    assert_eq!(world.workshop_of(world.account("aino").unwrap().1), world.find_room("shed"));
    assert_eq!(world.read::<Saves>(PersonId(1)).values["adventure/skerry light"], "north\ntake");
    assert_eq!(world.read::<ScoreBoard>(EntryId(1)).table.entries[0].order, [-9, 5_000_000_000]);
}

#[test]
fn a_folder_of_format_2_builds_and_survives_a_trip() {
    let imported = archive::read_source(&crate::sample("keep")).unwrap();
    assert_eq!((&imported.warnings, imported.world.faults()), (&vec![], vec![]));
    let world = through_folder(&imported.world);
    let (keep, vault) = (world.find_area("ann/keep").unwrap(), world.find_room("vault").unwrap());
    assert!(
        world.area(keep).includes("bea")
            && world.room(vault).dark
            && world.entrance_of(keep) == world.find_room("gate")
    );
    let chest = world.contents(Place::Floor(vault)).next().unwrap();
    let coins = world.contents(Place::Inside(chest)).next().unwrap();
    assert!(world.item(chest).locked && world.item(coins).count == 50);
    assert_eq!(world.object_of(chest).lock.map(|key| key.0), world.named_in(keep, Namespace::Object, "key"));
    let ladder = world.find_exit(vault, "rope ladder").unwrap();
    assert_eq!(world.exit_name(world.other_end(ladder).unwrap()), "chute");
    assert!(world.exit_state(vault.exit(Direction::South)).closed);
    assert!([world, manor()].iter().all(|world| to_files(world)["world.toml"].starts_with("format = 3")));
}
