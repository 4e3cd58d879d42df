//! The folder format, on the disk.

use std::fs;

use archive::folder::{export, to_files};
use world::*;

use crate::manor;

#[test]
fn a_second_export_changes_only_what_changed() {
    let (folder, mut world) = (tempfile::tempdir().unwrap(), manor());
    let root = folder.path().join("new/manor");
    let first = export(&world, &root, false).unwrap();
    assert_eq!((first.written, export(&world, &root, false).unwrap().written), (first.files, 0));

    fs::write(root.join("README.md"), "mine").unwrap();
    fs::write(root.join("rooms/attic.toml"), "").unwrap();
    world.delete(Thing::Monster(world.find_person("butler").unwrap()));
    // What he held falls to the floor, so his room is written as well as the index.
    let second = export(&world, &root, false).unwrap();
    assert_eq!((second.written, second.removed, second.strangers), (2, 2, vec![root.join("rooms/attic.toml")]));
    assert_eq!(fs::read_to_string(root.join("README.md")).unwrap(), "mine");
    assert_eq!(to_files(&archive::read_source(&root).unwrap().world), to_files(&world));
}

#[test]
fn an_edited_file_stops_the_export_or_is_kept_aside() {
    let (folder, mut world) = (tempfile::tempdir().unwrap(), manor());
    let path = |name: &str| folder.path().join(name);
    export(&world, folder.path(), false).unwrap();
    fs::write(path("monsters/butler.mdl"), "! my work").unwrap();
    world.edit(Only, |globals: &mut Globals| globals.open = false);

    assert!(
        export(&world, folder.path(), false).unwrap_err().to_string().contains("butler.mdl: this file is in the way")
    );
    assert!(!fs::read_to_string(path("world.toml")).unwrap().contains("open"));
    assert_eq!(export(&world, folder.path(), true).unwrap().set_aside, [path("monsters/butler.mdl.bak")]);
    assert_eq!(fs::read_to_string(path("monsters/butler.mdl.bak")).unwrap(), "! my work");
}

#[test]
fn nothing_outside_the_folder_is_touched() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name);
    export(&manor(), &path("other"), false).unwrap();
    let list = fs::read_to_string(path("other/.greathall-export")).unwrap();
    fs::create_dir(path("ours")).unwrap();
    fs::write(path("ours/.greathall-export"), list.replace(" rooms/", " ../other/rooms/")).unwrap();
    assert_eq!(export(&manor(), &path("ours"), true).unwrap().removed, 0);

    #[cfg(unix)]
    {
        fs::remove_dir_all(path("ours/rooms")).unwrap();
        std::os::unix::fs::symlink(path("other/rooms"), path("ours/rooms")).unwrap();
        assert!(export(&manor(), &path("ours"), true).unwrap_err().to_string().contains("this is a link"));
        assert!(archive::read_source(&path("ours")).unwrap_err().to_string().contains("this is a link"));
    }
}

#[test]
fn what_scripts_have_spawned_removed_retitled_or_redirected_is_in_no_export() {
    let mut world = manor();
    let (files, dump) = (to_files(&world), archive::dump::write(&world, None).bytes);
    let butler = world.find_person("butler").unwrap();
    let room = world.body(butler).room;
    world.spawn(butler, room, 5);
    world.edit(butler, |body: &mut Body| body.title = "Jeeves".into());
    world.edit(world.ids::<Item>()[0], |item: &mut Item| item.title = "a relic".into());
    world.edit(world.ids::<Exit>()[0], |state: &mut ExitState| state.to = Some(room));
    assert_eq!(to_files(&world), files);
    assert!(archive::dump::write(&world, None).bytes == dump);

    world.remove_from_play(butler);
    let rebuilt = crate::through_folder(&world);
    assert!(rebuilt.is_in_room(rebuilt.find_person("butler").unwrap(), room) && rebuilt.faults().is_empty());
}

#[test]
fn markup_and_a_monsters_title_go_through_a_folder_and_are_losses_to_a_dump() {
    let mut world = manor();
    let butler = world.find_person("butler").unwrap();
    assert!(!world.area(world.person(butler).area).markup);
    world.edit(butler, |person: &mut Person| person.title = "the old butler".into());
    world.edit(world.person(butler).area, |area: &mut Area| area.markup = true);
    let rebuilt = crate::through_folder(&world);
    let butler = rebuilt.person(rebuilt.find_person("butler").unwrap());
    assert_eq!((butler.title.as_str(), rebuilt.area(butler.area).markup), ("the old butler", true));
    let losses = format!("{:?}", archive::dump::write(&world, None).losses);
    assert!(losses.contains("its title") && losses.contains("its markup"), "{losses}");
}
