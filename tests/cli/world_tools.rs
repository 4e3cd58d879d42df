//! `world check`, `fix`, `map` and `test`, `mdl run`, the starter world, and the manual's other forms.

use crate::scratch::Scratch;

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

const VAULT: &str = r#"
[[object]]
name = "key"

[[room]]
name = "Yard <&>"
exits.north = { to = "vault", key = "key" }
code = '- LABEL enter(pget("crown"))'

[[room]]
name = "Vault"
owner = "nobody"
objects = ["key"]
"#;

fn vault() -> Scratch {
    let scratch = Scratch::new();
    scratch.write("vault/world.toml", VAULT);
    scratch.run("world build vault", "").prints("3 rooms");
    scratch
}

fn copy_into(scratch: &Scratch, from: &std::path::Path, name: &str) {
    for entry in std::fs::read_dir(from).unwrap().map(Result::unwrap) {
        let name = format!("{name}/{}", entry.file_name().display());
        if entry.path().is_dir() {
            copy_into(scratch, &entry.path(), &name)
        } else {
            scratch.write(&name, std::fs::read(entry.path()).unwrap())
        }
    }
}

#[test]
fn the_starter_world_is_clean_and_every_puzzle_can_be_solved_twice_over() {
    let scratch = Scratch::new();
    copy_into(&scratch, &std::path::Path::new(ROOT).join("worlds"), "worlds");
    scratch.run("world check --strict --from worlds/mislaid", "").prints("nothing is amiss");
    scratch
        .run("world test worlds/mislaid.walks.jsonl --from worlds/mislaid --rounds 2", "")
        .prints("34 walks passed, 0 failed.");
    let scripts =
        ["", "/areas/midnight", "/libraries", "/monsters", "/objects", "/rooms"].into_iter().flat_map(|folder| {
            let names = std::fs::read_dir(scratch.path(&format!("worlds/mislaid{folder}"))).unwrap().flatten();
            names.map(move |name| format!("worlds/mislaid{folder}/{}", name.file_name().display()))
        });
    let scripts: Vec<String> = scripts.filter(|path| path.ends_with(".luau")).collect();
    scratch.run(&format!("lua check --strict {}", scripts.join(" ")), "").prints("gong.luau: ok");
}

/// Hosts have worlds that were made from it.
#[test]
fn the_first_starter_world_plays_as_it_did() {
    let scratch = Scratch::new();
    copy_into(&scratch, &std::path::Path::new(ROOT).join("tests/samples"), "old");
    scratch
        .run("world test old/mislaid-1.walks.jsonl --from old/mislaid-1 --rounds 2", "")
        .prints("24 walks passed, 0 failed.");
}

#[test]
fn check_warns_of_what_a_builder_overlooked() {
    let scratch = vault();
    let checked = scratch.run("world check", "").prints("key, which lies only behind that door");
    checked.prints("names the object \"crown\"").prints("room Void has no way out");
    scratch.run("world check --strict", "").prints_and_fails("3 warnings");
}

#[test]
fn fix_reports_in_a_dry_run_and_saves_a_backup_before_it_mends() {
    let scratch = vault();
    scratch.run("world fix --dry-run", "").prints("belonged to nobody").prints("2 records would have changed");
    scratch.run("world fix", "").prints("belonged to nobody").prints("saved as greathall.db.backup-1");
    scratch.run("world fix", "").prints("Nothing needed changing.");
    scratch.run("world fix --world greathall.db.backup-1 --dry-run", "").prints("belonged to nobody");

    scratch.run("world fix -i", "o\nno\nv\nq\n").prints("Left as it is.").prints("1 object");
    scratch.write("wipe.batch", "\u{feff}! all of them\r\n\r\nO  ! objects\r\nZZ\r\nV\r\nQ\r\nR\r\n");
    scratch.run("world fix --batch WIPE.BATCH", "").prints("Line 4: \"ZZ\" is no command").prints("3 rooms, 0 objects");
    scratch.run("world fix --batch missing", "").complains(1, "cannot read missing");
}

#[test]
fn a_map_keeps_names_as_text_and_never_overwrites_the_world() {
    let scratch = vault();
    scratch.run("world map", "").prints("yard &lt;&amp;&gt;</text>").prints("class=\"way locked\"");
    scratch.run("world map out.dot", "").prints("3 rooms");
    assert!(
        scratch.read("out.dot").contains("room1 -> room3 [taillabel=\"N\", dir=none, headlabel=\"S\", color=red];")
    );
    scratch.run("world map greathall.db", "").complains(1, "is a world");
}

#[test]
fn a_walk_that_fails_says_where_and_what_was_seen() {
    let scratch = vault();
    let walk = r#"{"id":"door","steps":[{"send":"look","see":["locked door"]},{"send":"north","room":"vault"}]}"#;
    scratch.write("walks.jsonl", format!("\r\n{walk}\r\n"));
    let failed = scratch.run("world test walks.jsonl", "").prints_and_fails("FAIL  door, walks.jsonl:2");
    failed
        .prints_and_fails("step 2 (\"north\"): is in \"yard <&>\", not \"vault\"")
        .prints_and_fails("You cannot go that way.");
    scratch.write("walks.jsonl", r#"{"id":"typo","steps":[{"send":"look","sees":["x"]}]}"#);
    scratch
        .run("world test walks.jsonl", "")
        .complains(1, "walks.jsonl, line 1: this is not a walk: unknown field `sees`");
}

#[test]
fn mdl_run_prints_and_then_gives_the_value() {
    let scratch = Scratch::new();
    let ran = scratch.run("mdl run -", "LABEL main(pprint(\"hello\", player name), where(player name))");
    assert_eq!((ran.code, ran.stdout.as_str()), (0, "Hello Tester. \ngreat hall\n"));
    let spun = scratch
        .run("mdl run - --classic --label spin", "LABEL spin(pprint(\"x\"), GOSUB spin())")
        .prints("ran out of time");
    assert_eq!(spun.stdout.matches("X. \n").count(), 125);
    scratch.run("mdl run -", "LABEL main(nope())").complains(1, "nope");
    scratch.run("mdl run -", "LABEL other()").complains(1, "has no label \"main\"");
}

#[test]
#[ignore = "needs ../shared"]
fn mdl_run_agrees_with_the_original_in_every_recorded_case() {
    let scratch = Scratch::new();
    for line in std::fs::read_to_string(format!("{ROOT}/../shared/conformance/mdl.jsonl")).unwrap().lines() {
        let case: serde_json::Value = serde_json::from_str(line).unwrap();
        let ran = scratch.run("mdl run -", case["source"].as_str().unwrap());
        let expected = case["result"].as_str().map_or((1, None), |result| (0, Some(result)));
        assert_eq!((ran.code, ran.stdout.lines().last()), expected, "{line}");
    }
}

#[test]
fn help_completions_and_the_man_page_know_the_same_commands() {
    let scratch = Scratch::new();
    for form in ["--help", "completions bash", "man"] {
        scratch.run(form, "").prints("adventure").prints("monster");
    }
}

#[cfg(unix)]
#[test]
#[ignore = "needs root, and proves nothing without it"]
fn a_restore_by_root_belongs_to_the_owner_of_its_folder() {
    use std::os::unix::fs::{MetadataExt, chown};
    let scratch = Scratch::new();
    scratch.run("world rebuild", "").prints("3 rooms");
    scratch.run("world backup copy.db", "").prints("copy.db");
    std::fs::create_dir(scratch.path("service")).unwrap();
    _ = chown(scratch.path("service"), Some(4321), Some(4321));
    assert_eq!(scratch.run("world restore copy.db --world service/hall.db", "").code, 0);
    let owner = |name| std::fs::metadata(scratch.path(name)).unwrap().uid();
    assert_eq!([owner("service/hall.db"), owner("service/hall.db.lock")], [owner("service"); 2]);
}
