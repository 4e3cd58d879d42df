//! What the first release stored opens whole, and its history undoes to the results that it gave then.
//!
//! Each sample was written by the release that brought its version. Never make them again: add new ones for each version.

use std::fmt::Write;
use std::path::{Path, PathBuf};

use archive::folder::{Files, to_files};
use world::{Edit, EditId, Rules, World};

use crate::game::Game;

fn sample(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../store/tests/samples/version-1-full").join(name)
}

/// Opens a copy, since opening may bring the file up to date.
fn opened(name: &str) -> World {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("world.db");
    std::fs::copy(sample(name), &path).unwrap();
    let snapshot = store::snapshot(&path).unwrap();
    let world = store::Store::open(&path).unwrap().load().unwrap();
    assert!(snapshot == world && world.faults().is_empty());
    world
}

fn differences(before: &Files, after: &Files) -> String {
    let paths: std::collections::BTreeSet<&String> = before.keys().chain(after.keys()).collect();
    let mut lines = String::new();
    for path in paths {
        let [old, new] = [before, after].map(|files| files.get(path).map_or("", String::as_str));
        for change in similar::TextDiff::from_lines(old, new).iter_all_changes() {
            if change.tag() != similar::ChangeTag::Equal && !change.value().trim().is_empty() {
                write!(lines, "  {path}: {}{}", change.tag(), change.value()).unwrap();
            }
        }
    }
    lines
}

/// The first release knew no start, so this exports the world as it stands.
fn files_as_it_stands(world: &World) -> Files {
    let mut world = world.clone();
    world.ids::<world::Start>().into_iter().for_each(|area| world.remove::<world::Start>(area));
    to_files(&world)
}

/// Each builder turns their changes, newest first and then oldest first. Gives each reply, and what it did to an export.
fn history_turned(world: World) -> String {
    let edits: Vec<(EditId, String)> = world.all::<Edit>().map(|(id, edit)| (id, edit.user.to_string())).collect();
    let mut game = Game::of(world, Rules::default(), 1);
    game.run("boss", "@unban vandal");
    edits.iter().for_each(|(_, user)| _ = game.player(user));
    let turns = edits.iter().rev().map(|edit| ("@undo", edit)).chain(edits.iter().map(|edit| ("@redo", edit)));
    let mut record = String::new();
    for (command, (id, user)) in turns {
        let before = files_as_it_stands(game.world());
        let reply = game.run(user, &format!("{command} {}", id.0));
        write!(
            record,
            "{user}> {command} {}\n{reply}{}",
            id.0,
            differences(&before, &files_as_it_stands(game.world()))
        )
        .unwrap();
        assert_eq!(game.world().faults(), [], "{record}");
    }
    record
}

#[test]
fn its_history_undoes_and_redoes_as_it_did() {
    let recorded = std::fs::read_to_string(sample("turned.txt")).unwrap();
    let turned = history_turned(opened("world.db"));
    assert!(turned == recorded, "{}", similar::TextDiff::from_lines(&recorded, &turned).unified_diff());
}

#[test]
fn the_world_its_backup_and_its_export_hold_the_same() {
    let world = opened("world.db");
    assert!(world == opened("backup.db"));
    let exported = archive::read_source(&sample("export")).unwrap().world;
    // That release's export did not say that the world came from a dump.
    assert_eq!(differences(&to_files(&exported), &to_files(&world)), "  world.toml: +fromdump = \"1.04\"\n");
}

#[test]
fn its_accounts_mail_bans_saves_and_personality_are_there() {
    let mut game = Game::of(opened("world.db"), Rules::default(), 1);
    assert!(game.engine().account("eino").unwrap().password_hash.as_ref().unwrap().starts_with("$argon2id$"));
    assert!(game.engine().address_ban("192.0.2.7".parse().unwrap()).is_some());
    assert!(game.engine().enter(&engine::Arrival::new("vandal")).unwrap_err().contains("wrecking"));
    let eino = game.player("eino");
    assert_eq!(game.world().read::<world::Saves>(eino).values["lighthouse/unnamed"], "at the top of the stairs");
    game.play(
        "eino> @mail\n  1. From Bea\n  The key is under the mat.\n  2. From Monster Manager\n  (new)\n\
         eino> i\n  a sabre (wielded)\n  a hood (worn)\n\
         eino> @recall\n  Good evening, all.\neino> @scores\n  11 lights\neino> @map\n  Shed\n\
         eino> @unanswered wick\n  what is the time?\neino> say Wick, do you like lamps?\n  More than is wise.\n\
         eino> look wick\n  Wick is wielding a poker.\n  Last seen by Eino.\neino> @display\n  width 60\n\
         boss> @reports\n  The butler bites.\nboss> @audit\n  banned vandal\nboss> @registration\n  by invitation",
    );
}

#[test]
fn the_sample_of_version_2_opens_whole() {
    let world = opened("../version-2.db");
    let kinds: std::collections::BTreeSet<world::Kind> = world.records().map(|(key, _)| key.kind).collect();
    use world::Kind::{Area, Boards, Data, Difference, Exit, ExitState, Item, Library, Log, Timer};
    assert!(
        [Area, Boards, Data, Difference, Exit, ExitState, Item, Library, Log, Timer]
            .iter()
            .all(|kind| kinds.contains(kind))
    );
    Game::of(world, Rules::default(), 1).play(
        "aino> @visit aino/keep\n  north (closed)\naino> look in chest\n  5 coins\naino> ring\n  Rung 2 times.\naino> @scores\n  Aino\n\
         aino> @undo\n  Undone",
    );
}

#[test]
fn the_data_timers_and_history_of_version_2_work_as_they_did() {
    let world = opened("../version-2-full/world.db");
    let due = world.all::<world::Timer>().map(|(_, timer)| timer.due).max().unwrap();
    let mut game = Game::of(world, Rules::default(), 1);
    game.play(
        "aino> @visit aino/keep\naino> north\n  closed\naino> open north\n  locked\naino> salute guard\n  That makes 2.\n\
         aino> @lua me.data.rings, area.data.total, self.data.last, self:exit('north').data, self:has('chest').data\n  \
         = 2, 2, <player Aino>, { shaken = true }, { rattles = { 1, 2, <room Keep> } }\n\
         aino> @scores\n  Aino\naino> @log\n  rung\naino> @mail\n  Remember the key.\n\
         aino> @undo\n  Undone\naino> look banner\n  Red and gold.\naino> @undo\naino> look wall\n  not Wet stone.",
    );
    let seconds = (due - game.engine().now()) / 1000 - 5;
    let mut game = game.restarted(seconds);
    game.run("aino", "@visit aino/keep");
    assert_eq!(game.wait("aino", 10.0).matches("The bell tolls once for Aino.").count(), 2);
}

#[test]
fn the_folders_and_the_zip_of_version_2_open() {
    for name in ["export", "area", "area.zip"] {
        let path = sample("../version-2-full").join(name);
        let world = if name.ends_with(".zip") {
            let folder = archive::folder::area::AreaSource::read(&path).unwrap().parse(&Default::default()).unwrap();
            engine::StagedArea::of(&folder.bundle.world, world::AreaId::SYSTEM, &Rules::default()).unwrap().world
        } else {
            archive::read_source(&path).unwrap().world
        };
        assert_eq!(world.faults(), [], "{name}");
        let mut game = Game::of(world, Rules::default(), 1);
        game.run("boss", "poof keep");
        game.play(
            "boss> open north\n  locked\nboss> get key\nboss> unlock chest\nboss> open chest\n  5 coins\n\
             boss> ring\n  You have rung 1 times.\nboss> salute guard\n  That makes 1.\nboss> look wall\n  Wet stone.",
        );
    }
}

#[test]
fn the_start_the_game_and_the_play_of_version_3_open_whole() {
    let stored = opened("../version-3-full/world.db");
    Game::of(stored.clone(), Rules::default(), 1).play(
        "cy> @play ann/vault\ncy> i\n  a key\ncy> undo\ncy> look in chest\n  a key\ncy> @hall\n\
         ann> @visit ann/vault\nann> @undo\n  Undone: changed\nann> @plays\n  1 began",
    );
    let exported = archive::read_source(&sample("../version-3-full/export")).unwrap().world;
    assert_eq!(differences(&to_files(&exported), &to_files(&stored)), "");
    for world in [stored, exported] {
        Game::of(world, Rules::default(), 1).play(
            "bea> i\n  a key\nbea> @scores\n  11\nbea> @games\n  The Vault\nann> @visit ann/vault\nann> @area\n  with Bea now\n\
             ann> @area reset\nann> look in chest\n  a key\nann> open north\n  locked\nann> ring\n  Rung 11.",
        );
    }
}

#[test]
fn the_area_folder_and_the_zip_of_version_3_open_and_match_their_world() {
    let stored = opened("../version-3-full/world.db");
    let live = world::AreaBundle::of(&stored, stored.find_area("ann/vault").unwrap()).fingerprints();
    for name in ["area", "area.zip"] {
        let source = archive::folder::area::AreaSource::read(&sample("../version-3-full").join(name)).unwrap();
        assert_eq!(source.parse(&Default::default()).unwrap().bundle.fingerprints(), live, "{name}");
        assert_eq!(source.base("ann/vault"), live, "{name}");
    }
}

/// Its server was killed, so the changes since the bat was spawned are still in the log.
#[test]
fn the_log_the_pieces_the_media_and_the_language_of_version_4_open_whole() {
    let stored = opened("../version-4-full/world.db");
    let area = stored.find_area("ann/grotto").unwrap();
    assert_eq!(stored.spawned_in(area).count(), 1);
    Game::of(stored.clone(), Rules::default(), 1).play(
        "bea> @play ann/grotto\nbea> i\n  a lamp\nbea> look\n  Young Bat\nbea> @hall\n\
         ann> look\n  Young Bat\nann> @undo\n  Pool\nann> north\n  The walls are cold and wet.",
    );
    let exported = archive::read_source(&sample("../version-4-full/export")).unwrap().world;
    let zipped = archive::folder::area::AreaSource::read(&sample("../version-4-full/area.zip")).unwrap();
    assert_eq!(
        zipped.parse(&Default::default()).unwrap().bundle.fingerprints(),
        world::AreaBundle::of(&stored, area).fingerprints()
    );
    for world in [stored, exported] {
        let files = world.area(world.find_area("ann/grotto").unwrap()).all_media();
        let sizes = files.map(|(_, file)| world.media_bytes(&file.hash).unwrap().len() == file.bytes as usize);
        assert_eq!(Vec::from_iter(sizes), [true; 2]);
        Game::of(world, Rules::default(), 1).play(
            "ann> @visit ann/grotto\nann> look\n  A map of the caves.\n  call a bat [whistle]\n\
             ann> look lamp\n  It is still warm.\nann> get lamp\n  Kahmaiset\nann> drop lamp\n  not You drop\n\
             ann> say Bat, where is cave199\n  Past bend 199.",
        );
    }
}
