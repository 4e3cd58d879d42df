//! An area goes out as files, and comes back into this world or another.

use crate::scratch::Scratch;

const BUILD: &str = "@area new Castle\nform Vault\nlink \"rope ladder\" Vault up\nmake chest\nset object chest container in\n\
    make coin\nset object coin stack yes\nduplicate coin 4\nget coins\nput coins in chest\nbear Guard\n\
    set monster Guard code - LABEL say(pprint(\"Halt\"))\nset library words lua return { rung = 'Rung' }\n\
    set room lua local words = require('words') verb('ring', function(player) self.data.n = (self.data.n or 0) + 1 player:tell(`{words.rung} {self.data.n}.`) end)\n\
    set room primary Cold walls.\nring\n";

fn exported() -> Scratch {
    let scratch = Scratch::new();
    scratch.run("world rebuild", "").prints("3 rooms");
    scratch.run("play --user ann", BUILD).prints("Rung 1.");
    scratch.run("area export ann/castle castle", "").prints("now holds ann/castle");
    scratch
}

fn edit(scratch: &Scratch, path: &str, from: &str, to: &str) {
    let text = scratch.read(path);
    assert!(text.contains(from), "{text}");
    scratch.write(path, text.replace(from, to));
}

#[test]
fn an_edited_folder_is_one_change_that_keeps_data_and_can_be_undone() {
    let scratch = exported();
    scratch.run("area list", "").prints("ann/castle");
    scratch.run("area push castle --user ann", "").prints("nothing changed");
    edit(&scratch, "castle/rooms/castle.toml", "Cold walls.", "Warm walls.");
    scratch.write(
        "castle/objects/lamp.toml",
        "[[object]]\nname = 'lamp'\n[[room]]\nname = 'Shed'\nobjects = ['lamp']\nexits.in = 'vault'\n",
    );
    scratch.run("area push castle --user ann --dry-run", "").prints("add    room shed").prints("change room castle");
    scratch.run("play --user ann", "look\n").prints("Cold walls.");
    scratch.run("area push castle --user ann", "").prints("copy: a lamp").prints("now matches");
    scratch.run("area push castle --user ann", "").prints("nothing changed");
    scratch
        .run("play --user ann", "look\nring\n@undo\nlook\n@check\n")
        .prints("Warm walls.")
        .prints("Rung 2.")
        .prints("Undone: pushed")
        .prints("Cold walls.");
    scratch.run("world check", "").prints("no damage");
}

#[test]
fn what_was_changed_in_the_game_is_not_overwritten_unasked() {
    let scratch = exported();
    scratch.run("play --user ann", "get coins from chest\nrope ladder\n").prints("Vault");
    scratch.run("area push castle --user ann", "").prints("nothing changed");
    scratch.run("play --user ann", "set room primary Mine.\nmake spoon\n").prints("is set");
    scratch.run("area push castle --user ann", "").complains(1, "object spoon and room vault");
    scratch.run("area push castle --user ann --force", "").prints("remove object spoon");
}

#[test]
fn a_folder_works_under_another_owner_and_name_and_is_never_trusted() {
    let scratch = exported();
    edit(
        &scratch,
        "castle/monsters/guard.toml",
        "[[monster]]",
        "[[monster]]\nprivileges = ['poof']\nprogram.privileged = true",
    );
    scratch.write(
        "castle/walks.jsonl",
        r#"{"id":"bell","steps":[{"send":"ring","see":["Rung 1."]},{"send":"rope ladder","room":"vault"}]}"#,
    );
    scratch.run("area test castle", "").prints("1 walk passed");
    scratch.run("play --user bea", "look\n").prints("Great Hall");
    scratch.run("area push castle --user bea --as ann/castle", "").complains(1, "bea may not build");
    scratch.run("area push castle --as bea/keep", "").prints("add    monster guard");
    scratch.run("area push castle --as bea/keep", "").prints("nothing changed");
    let visit = "@visit bea/keep\nring\nlook in chest\nsay hi\nshow monster \"guard\"\nrope ladder\n";
    scratch
        .run("play --user bea", visit)
        .prints("Rung 1.")
        .prints("5 coins")
        .prints("Halt")
        .prints("privileges none")
        .prints("in Vault");
    scratch.run("world export all", "").prints("now holds");
    assert!(
        ["guard", "guard-2"]
            .iter()
            .all(|name| !scratch.read(&format!("all/monsters/{name}.toml")).contains("privilege"))
    );
}

#[test]
fn an_error_anywhere_changes_nothing() {
    let scratch = exported();
    edit(&scratch, "castle/rooms/castle.toml", "Cold walls.", "Warm walls.");
    for (file, text, cause) in [
        ("objects/x.toml", "[[object]]\nname = 'axe'\nkind = 'weapon'\npower = 9000", "power can be from"),
        ("objects/x.toml", "[[object]]\nname = 'axe'\nlua = 'on(\"entre\", print)'", "did you mean `enter`"),
        ("objects/x.toml", "[[object]]\nname = 'axe'\nlock = 'nothing'", "x.toml, line 3"),
        (
            "objects/x.toml",
            &(0..30).map(|number| format!("[[room]]\nname = 'r{number}'\n")).collect::<String>(),
            "quota of 20 rooms",
        ),
    ] {
        scratch.write(&format!("castle/{file}"), text);
        scratch.run("area push castle --user ann", "").complains(1, cause);
    }
    scratch.run("play --user ann", "look\n").prints("Cold walls.");
}

#[test]
fn a_check_names_lua_that_does_not_load() {
    let scratch = exported();
    edit(&scratch, "castle/rooms/castle.luau", "require('words')", "require('wards')");
    scratch
        .run("world check --from castle", "")
        .prints("the Lua of room Castle does not load: line 1: there is no library called wards");
}

#[test]
fn a_zip_is_exported_tested_and_pushed_with_its_walks() {
    let scratch = exported();
    scratch.write("castle/walks.jsonl", r#"{"id":"bell","steps":[{"send":"ring","see":["Rung 1."]}]}"#);
    scratch.run("area push castle --user ann", "").prints("change the area");
    scratch.run("area export ann/castle Castle.ZIP", "").prints("now holds");
    scratch.run("area export ann/castle Castle.ZIP", "").complains(1, "--force replaces it");
    scratch.run("area test Castle.ZIP", "").prints("1 walk passed");
    scratch.run("area push Castle.ZIP --user ann", "").prints("nothing changed");
    scratch.run("play --user ann", "set room primary Mine.\n").prints("is set");
    scratch.run("area push Castle.ZIP --user ann", "").complains(1, "room castle");
    scratch.run("area push Castle.ZIP --as ann/keep", "").prints("add    monster guard");

    scratch.run("world export all", "").prints("now holds");
    scratch.run("world build all --world other.db", "").prints("now holds");
    scratch.run("area export ann/keep keep --world other.db", "").prints("now holds");
    scratch.run("area test keep", "").prints("ok    bell");
    scratch.run("play --user ann", "@undo\n@undo\n@undo\n").prints("Undone: pushed area ann/castle");
    scratch.run("area export ann/castle before", "").prints("now holds");
    scratch.run("area test before", "").complains(1, "has no walks");
}
