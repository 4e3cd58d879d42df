//! The commands that a host runs beside a server.

use super::{Scratch, Served};

#[test]
fn a_second_server_and_a_rewrite_are_refused_and_a_taken_port_names_its_flag() {
    let served = Served::new();
    for command in ["serve", "world rebuild --force"] {
        served.scratch.run(command, "").complains(1, "greathall.db is in use by another greathall");
    }
    let other = format!("serve --world other.db --telnet 0 --web 0 --ssh {}", served.ssh_port());
    served.scratch.run(&other, "").complains(1, "is in use; choose another with --ssh");
    assert!(!served.scratch.path("other.db").exists());
}

#[cfg(unix)]
#[test]
fn commands_reach_the_server_through_a_private_socket_however_deep_the_folder() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let (scratch, deep) = (Scratch::new(), "deep/".repeat(40));
    scratch.write(&format!("{deep}readme"), "");
    scratch.run(&format!("world rebuild --world {deep}w.db"), "").prints("3 rooms");
    symlink(format!("{deep}w.db"), scratch.path("greathall.db")).unwrap();
    let served = Served::within(scratch, "");
    let scratch = &served.scratch;
    assert_eq!(scratch.path(&format!("{deep}w.db.local")).metadata().unwrap().permissions().mode() & 0o777, 0o700);

    scratch.run("who", "").prints("Nobody is playing.");
    scratch.run("user add Aino --password-stdin", "wrong\n").prints("Added aino.");
    scratch.run("user passwd aino", "sesame\r\n").prints("is set");
    scratch.run("user add aino", "sesame").complains(1, "is taken");
    let mut aino = served.returning("aino");
    scratch.run(&format!("who --world {deep}w.db"), "").prints("aino     Aino  great hall");
    scratch.run("user list", "").prints("password");

    scratch.run("play --user host", "say from the console\n").prints("Aino");
    aino.sees("Host says, \"From the console.\"");
    scratch.run("play --user bot --json", "{\"send\":\"say beep\"}\n{\"wait\":0.1}").prints("You say, \\\"Beep.");
    aino.sees("Bot says, \"Beep.\"");
}

#[test]
fn the_printed_settings_are_accepted_and_a_fault_names_its_line() {
    let scratch = Scratch::new();
    scratch.write("all.toml", scratch.run("config", "").prints("[network]").stdout);
    scratch.run("config --check all.toml", "").prints("no errors");
    scratch.write("bad.toml", "\u{feff}[game]\r\n\r\nregistration = \"ajar\"\r\n");
    scratch.run("serve --config bad.toml", "").complains(1, "bad.toml, line 3: unknown variant `ajar`");
}

#[test]
#[ignore = "needs ../shared"]
fn the_originals_settings_files_are_taken() {
    let shared = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../shared/data/monster")).unwrap();
    let files: Vec<_> = shared
        .map(|entry| entry.unwrap().path())
        .filter(|path| path.extension().unwrap_or_default() == "init")
        .collect();
    assert_eq!(files.len(), 2);
    for file in files {
        Scratch::new().run(&format!("config --check {}", file.display()), "").prints("no errors");
    }
}
