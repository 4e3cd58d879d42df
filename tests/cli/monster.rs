//! The original's command line.

use crate::scratch::Scratch;

#[test]
fn a_world_is_rebuilt_dumped_and_built_only_when_confirmed() {
    let scratch = Scratch::new();
    scratch.run("monster /rebuild", "yes\n").prints("3 rooms");
    let dumped = scratch.run("monster /DU empty /OUT=notes/VERSION", "");
    assert_eq!((dumped.code, dumped.stdout.as_str()), (0, ""));
    assert!(scratch.read("notes.LOG").contains("Dump versions") && scratch.read("notes.LOG").contains("3 rooms"));
    assert!(scratch.read("empty.DMP").starts_with("DATABASE%"));

    scratch.run("monster /BUILD EMPTY", "no\n").complains(1, "left as it was");
    scratch.run("monster /BUILD EMPTY", "").complains(1, "left as it was");
    scratch.run("monster /BUILD EMPTY", "Y\n").prints("The old world is saved as");
    scratch.run("monster /BUILD EMPTY /DUMP", "").complains(2, "/BUILD cannot be combined with /DUMP");
    scratch.write("careful.toml", "[game]\nrebuild_ok = false\n");
    scratch.run("monster /REBUILD --config careful.toml", "y\n").complains(1, "REBUILD_OK");
    scratch.run("monster /FIX", "gs\ngv\nq\n").prints("open: false");
}

#[test]
fn it_plays_as_oneself_as_another_or_as_a_virtual_account() {
    let scratch = Scratch::new();
    scratch.run("monster /REBUILD", "y\n").prints("3 rooms");
    assert_eq!(scratch.run("monster /WHO", "").stdout, "");
    assert!(!scratch.run("monster /VERSION/NOSTART", "").prints("Monster Helsinki").stdout.contains("Great Hall"));
    scratch
        .run("monster /VERSION /DEBUG", "name\ndebug\n")
        .prints("Monster Helsinki")
        .prints("called Monster Manager")
        .prints("Debugging is off.");
    scratch.run("monster /REAL=Aino", "show privileges\n").prints("Authorised: none.");
    scratch.run("monster /USERID=Marjatta-Liisa", "secret\nwhois marjatta\n").prints("is the account \"marjatta\"");
    scratch.run("monster /USERID=marjatta", "name\n").prints("called Marjatta");
    scratch.run("monster /USERID=aino", "secret\nsecret\n").complains(1, "taken");
}

#[test]
#[ignore = "needs ../shared"]
fn the_originals_own_files_work() {
    let original =
        |name: &str| std::fs::read(format!("{}/../shared/data/monster/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap();
    let scratch = Scratch::new();
    scratch.write("castle.dmp", original("castle-1.04.dmp"));
    scratch.write("fix.batch", original("fix.batch"));
    scratch.write("monster.init", original("monster-1.04.init"));
    scratch.run("monster /BUILD CASTLE", "y\n").complains(1, "REBUILD_OK");
    scratch.write("monster.init", original("monster-1.06.init"));
    scratch.run("monster /BUILD CASTLE", "y\n").prints("46 rooms");
    scratch.run("monster /DUMP OUT", "").prints("46 rooms");
    assert!(std::fs::read(scratch.path("OUT.DMP")).unwrap() == original("castle-1.04.dmp"));
    scratch.run("monster /BATCH=FIX.BATCH", "").prints("46 rooms").prints("valid: true");
    scratch.run("monster", "show levels\n").prints("Archwizard");
}
