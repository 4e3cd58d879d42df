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
