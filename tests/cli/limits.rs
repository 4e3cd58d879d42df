//! Input past a limit is refused without being read: the program gets far less memory than the input would take.

use std::fs::File;

use crate::scratch::Scratch;

const MEMORY_KIB: u32 = 400_000;

fn run_capped(scratch: &Scratch, arguments: &str) -> crate::scratch::Ran {
    scratch.write(
        "capped.sh",
        format!("ulimit -v {MEMORY_KIB}\nexec '{}' {arguments}\n", env!("CARGO_BIN_EXE_greathall")),
    );
    scratch.run_program("sh", "capped.sh", "")
}

#[test]
fn a_huge_file_is_refused_by_every_reader() {
    let scratch = Scratch::new();
    scratch.run("world rebuild", "").prints("3 rooms");
    for name in ["A.WRP", "B.WRP", "B.PRT", "game/ItemData.txt", "game/MessageData.txt", "game/VerbData.txt"] {
        scratch.write(name, "");
    }
    for (file, command) in [
        ("huge.dmp", "world build huge.dmp --dry-run"),
        ("folder/world.toml", "world build folder --dry-run"),
        ("huge.zip", "area push huge.zip"),
        ("huge.mdl", "mdl check huge.mdl"),
        ("settings.toml", "config --check settings.toml"),
        ("MONSTER.INIT", "monster /VERSION"),
        ("huge.batch", "world fix --batch huge.batch"),
        ("huge.jsonl", "world test huge.jsonl"),
        ("game/RoomData.txt", "adventure check game"),
        ("huge.book", "persona talk huge.book"),
        ("huge.qa", "games check huge.qa"),
        ("A.PRT", "cim merge A B"),
        ("huge.log", "cim dead-ends huge.log"),
    ] {
        scratch.write(file, "");
        File::create(scratch.path(file)).and_then(|sparse| sparse.set_len(2 << 30)).unwrap();
        let refused = run_capped(&scratch, command);
        assert!(refused.code == 1 && (refused.stderr + &refused.stdout).contains("iB"), "{command}");
        std::fs::remove_file(scratch.path(file)).unwrap();
    }
    run_capped(&scratch, "mdl check - </dev/zero").complains(1, "limit");
}

#[test]
fn deep_nesting_is_refused_without_overflowing_the_stack() {
    let scratch = Scratch::new();
    scratch.write("deep.mdl", "not(".repeat(200_000));
    run_capped(&scratch, "mdl check deep.mdl").complains(1, "deep.mdl:1");
    scratch.write("deep/world.toml", format!("welcome = {}", "[".repeat(200_000)));
    run_capped(&scratch, "world build deep").complains(1, "world.toml");
    run_capped(&scratch, "config --check deep/world.toml").complains(1, "line 1");
    scratch.write("deep.jsonl", "{\"steps\":".repeat(100_000));
    run_capped(&scratch, "world test deep.jsonl").complains(1, "deep.jsonl, line 1");
}

#[test]
fn a_huge_certificate_key_save_or_picture_is_refused() {
    let scratch = Scratch::new();
    let huge = |file: &str| {
        scratch.write(file, "");
        File::create(scratch.path(file)).and_then(|sparse| sparse.set_len(2 << 30)).unwrap();
    };
    let serve = "serve --config tls.toml --telnet off --web off --ssh 0";
    scratch.write("tls.toml", "[tls]\ncertificate = 'cert.pem'\nkey = 'key.pem'\ntelnet = 'off'");
    huge("cert.pem");
    run_capped(&scratch, serve).complains(1, "cert.pem is larger than the limit of 1 MiB");
    scratch.write("cert.pem", crate::served::CERTIFICATE);
    huge("key.pem");
    run_capped(&scratch, serve).complains(1, "key.pem is larger than the limit of 1 MiB");

    scratch.write("web.toml", "[web]\npicture = 'school.png'");
    huge("school.png");
    run_capped(&scratch, "serve --config web.toml").complains(1, "school.png is larger than the limit of 2 MiB");

    for file in ["saves.json", "scores.json"] {
        huge(&format!("home/{file}"));
        run_capped(&scratch, "games brainiac --line")
            .complains(1, &format!("{file} is larger than the limit of 64 MiB"));
        std::fs::remove_file(scratch.path(&format!("home/{file}"))).unwrap();
    }

    let shipped = concat!(env!("CARGO_MANIFEST_DIR"), "/crates/adventure/skerry-light");
    assert!(scratch.command("cp", "-R").arg(shipped).arg("game").status().unwrap().success());
    huge("game/pictures/green_N.bmp");
    let checked = run_capped(&scratch, "adventure check game");
    let said = checked.stdout + &checked.stderr;
    assert!(said.lines().any(|line| line.contains("green_N.bmp") && line.contains("64 MiB")), "{said}");
}
