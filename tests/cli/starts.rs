//! An area's start on its way through folders, pushes and builds.

use std::path::Path;

use crate::scratch::Scratch;

const BUILD: &str = "@area new Vault\nform Strongroom\nlink north Strongroom south\nmake chest\nset object chest container in\n\
    make key\nset object key keep yes\nset exit north lock key\nset exit north starts locked\nset object key startsin chest\n\
    make gem\nset object gem startsin Strongroom\nbear Guard\nset monster Guard startsin Strongroom\n\
    set room lua verb('ring', function(p) area.data.rung += 1 p.data.last = self area:score('bells', p, area.data.rung) after(9000, 'echo', p) p:tell(`Rung {area.data.rung}.`) end) timer('echo', function(p) end)\n\
    @lua area.data.rung = 10 area.data.box = self:has('chest')\n@area start\nset area title The Vault\nset area resets 30\nset room Strongroom ending won\n@hall\n";
const VISIT: &str = "@visit ann/vault\nget key from chest\nunlock north\nopen north\nring\n";

/// Ann has built the vault, Bea has used it up and keeps the key, and then it has been exported.
fn played_and_exported() -> Scratch {
    let scratch = Scratch::new();
    scratch.run("world rebuild", "").prints("3 rooms");
    scratch.run("play --user ann", BUILD).prints("now starts as it stands");
    scratch.run("play --user bea", VISIT).prints("Rung 11.");
    scratch.run("area export ann/vault vault", "").prints("now holds");
    scratch
}

/// Replaces a text in every TOML file of the folder.
fn replace_in_folder(scratch: &Scratch, folder: &str, from: &str, to: &str) {
    for entry in std::fs::read_dir(scratch.path(folder)).unwrap().flatten() {
        let path = format!("{folder}/{}", entry.file_name().to_string_lossy());
        if entry.path().is_dir() {
            replace_in_folder(scratch, &path, from, to);
        } else if path.ends_with(".toml") {
            scratch.write(&path, scratch.read(&path).replace(from, to));
        }
    }
}

#[test]
fn a_copy_holds_the_start_and_none_of_the_leftovers() {
    let scratch = played_and_exported();
    scratch.run("area push vault --user ann", "").prints("nothing changed");
    scratch.run("area push vault --user bea", "").prints("now matches");
    scratch.run("area push vault --user bea", "").prints("nothing changed");
    let look = "@visit bea/vault\nopen north\nlook in chest\n@lua area.data.box.name, area.data.box.room == self\n@area\nshow area\nring\n";
    let seen = scratch
        .run("play --user bea", look)
        .prints("is locked")
        .prints("a key")
        .prints("chest\", true")
        .prints("Rung 11.");
    let seen = seen.prints("title The Vault").prints("resets 30");
    assert!(!seen.stdout.contains("differs"), "{seen:?}");
}

#[test]
fn a_push_applies_what_the_folder_changed_and_says_what_it_left() {
    let scratch = played_and_exported();
    replace_in_folder(&scratch, "vault", r#"holds = ["key"]"#, r#"holds = ["gem"]"#);
    replace_in_folder(&scratch, "vault", r#"objects = ["gem"]"#, r#"objects = ["key"]"#);
    let pushed = scratch
        .run("area push vault --user ann", "")
        .prints("change start of object gem")
        .prints("differs from the folder");
    assert!(pushed.stderr.contains("The key is left with Bea"), "{pushed:?}");
    scratch
        .run("play --user ann", "@visit ann/vault\nlook in chest\nopen north\nring\n")
        .prints("a gem")
        .prints("open already")
        .prints("Rung 12.");
    scratch.run("play --user ann", "@area reset\nshow object key\n").prints("startsin strongroom");

    scratch.run("play --user ann", "set exit north starts open\n").prints("is now open");
    scratch.run("area push vault --user ann", "").complains(1, "start of room strongroom and start of room vault");
    scratch.run("area push vault --user ann --force", "").prints("now matches");
    scratch.run("play --user ann", "open north\n@undo\nopen north\n").prints("is locked").prints("open already");
}

#[test]
fn a_rename_is_a_rename_with_identities_and_without() {
    for has_identities in [true, false] {
        let scratch = played_and_exported();
        if !has_identities {
            replace_in_folder(&scratch, "vault", "uid = ", "# uid = ");
        }
        let mut names = ["strongroom", "key"].map(String::from);
        for (room, object) in [("crypt", "pass"), ("tomb", "token")] {
            replace_in_folder(&scratch, "vault", "\"Strongroom\"", "\"strongroom\"");
            for (old, new) in names.iter().zip([room, object]) {
                replace_in_folder(&scratch, "vault", &format!("\"{old}\""), &format!("\"{new}\""));
            }
            let pushed = scratch
                .run("area push vault --user ann", "")
                .prints(&format!("renamed to {room}"))
                .prints("now matches");
            assert!(!pushed.stdout.contains("remove") && !pushed.stdout.contains("add "), "{pushed:?}");
            scratch.run("play --user bea", "i\n").prints(object);
            names = [room, object].map(String::from);
        }
        scratch.run("play --user ann", "show monster ann/vault/guard\n").prints("startsin tomb");
    }
}

#[test]
fn what_was_in_a_removed_room_stays_in_its_area() {
    let scratch = played_and_exported();
    scratch.run("play --user ann", "@visit ann/vault\n@area reset\npoof strongroom\n");
    std::fs::remove_file(scratch.path("vault/rooms/strongroom.toml")).unwrap();
    let vault = scratch.read("vault/rooms/vault.toml");
    scratch.write("vault/rooms/vault.toml", vault.split("[room.exits").next().unwrap());
    replace_in_folder(&scratch, "vault", "room = \"strongroom\"", "");
    scratch.run("area push vault --user ann", "").prints("remove room strongroom");
    scratch.run("play --user ann", "look\n").prints("in Vault").prints("Guard is here");
    scratch.run("world check", "").prints("no damage");
}

#[test]
fn a_zip_can_be_edited_and_pushed_again_and_again() {
    let scratch = played_and_exported();
    scratch.run("area export ann/vault vault.zip", "").prints("now holds");
    let downloaded = std::fs::read(scratch.path("vault.zip")).unwrap();
    let files = archive::zip::unpack("vault.zip", &downloaded, 1 << 20, |_| true).unwrap();
    let push_with_title = |title: &str| {
        let edited = files
            .iter()
            .map(|(path, bytes)| (path.clone(), String::from_utf8_lossy(bytes).replace("The Vault", title)));
        scratch.write("vault.zip", archive::zip::pack(edited));
        scratch.run("area push vault.zip --user ann", "")
    };
    push_with_title("First").prints("now matches");
    push_with_title("Second").prints("now matches");
    scratch.run("area push vault --user ann", "").complains(1, "the area");
    scratch.run("play --user ann", "@visit ann/vault\nset area title Mine\n").prints("Mine");
    push_with_title("Third").complains(1, "the area");
}

#[test]
fn a_world_is_built_again_with_its_start_its_present_and_its_games() {
    let scratch = played_and_exported();
    scratch.run("play --user ann", "@visit ann/vault\n@publish\n@hall\n").prints("version 1");
    scratch.run("play --user cy", "@play ann/vault\nget key from chest\n@hall\n").prints("key");
    scratch.run("world export all", "").prints("holds no versions");
    assert!(
        scratch.read("all/rooms/vault.toml").contains("locked = true")
            && scratch.read("all/state.toml").contains("[[timer]]")
    );

    scratch.run("world build all --world other.db", "").prints("now holds");
    scratch.run("world export all --world other.db", "").prints(": 0 written, 0 removed");
    scratch.run("world check --world other.db", "").prints("no damage");
    let bea = "i\nopen north\n@scores\nring\n@games\n";
    scratch
        .run("play --user bea --world other.db", bea)
        .prints("a key")
        .prints("open already")
        .prints("Rung 12.")
        .prints("The Vault");
    let ann = "@visit ann/vault\n@data player Bea\n@area reset\nlook in chest\nopen north\nring\n";
    scratch
        .run("play --user ann --world other.db", ann)
        .prints("<room Vault>")
        .prints("a key")
        .prints("is locked")
        .prints("Rung 11.");

    // Without its list of people, the folder gives the players other numbers.
    std::fs::remove_file(scratch.path("all/order.toml")).unwrap();
    scratch.run("world build all --force", "").prints("Kept: 1 game, 1 play");
    scratch.run("play --user cy", "@play ann/vault\ni\n").prints("a key");

    scratch.write("all/state.toml", scratch.read("all/state.toml").replace("\"bea\"", "\"nobody\""));
    scratch.run("world build all --dry-run", "").complains(1, "delete state.toml");
}

#[test]
fn a_folder_and_a_zip_of_the_release_are_pushed_without_a_warning() {
    let samples = Path::new(env!("CARGO_MANIFEST_DIR")).join("crates/store/tests/samples/version-2-full");
    let scratch = Scratch::new();
    std::fs::copy(samples.join("world.db"), scratch.path("greathall.db")).unwrap();
    std::fs::copy(samples.join("area.zip"), scratch.path("area.zip")).unwrap();
    scratch.run("area push area.zip --user aino", "").prints("nothing changed");
    scratch.run("play --user aino", "@visit aino/keep\nsalute guard\n").prints("That makes 2.");
}
