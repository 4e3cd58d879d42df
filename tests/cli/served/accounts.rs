use super::{PASSWORD, Served};

#[test]
fn the_questions_lead_a_newcomer_in_and_back_again() {
    let served = Served::new();
    let mut aino = served.guest();
    aino.says("screenreader", "Screen reader mode is on.");
    aino.says("new", "Choose a name: ");
    aino.says("4ino", "A name starts with a letter");
    aino.says("Aino", "Choose a password: ");
    aino.says("abc", "A password needs 4");
    aino.says("first try", "again: ");
    aino.says("second try", "The two differ.");
    aino.says("open sesame\r\nopen sesame", "Welcome, Aino.");
    aino.says("who", "Name: Aino");
    aino.says("quit", "Farewell.");

    let mut aino = served.guest();
    aino.says("create AINO whatever", "The name aino is taken.");
    aino.says("aino", "Password: ");
    aino.says("wrong guess", "do not match");
    aino.says("open sesame", "Welcome back, Aino.");
    aino.says("set password\r\nopen sesame\r\nnew secret\r\nnew secret", "The password of aino is changed.");
    aino.says("set password\r\nopen sesame\r\nnot this\r\nnot this", "The old password is wrong");
    served.guest().says("connect aino new secret", "You carry on where you were.");
    aino.sees("taken over");
    aino.is_closed();

    served.logs("login failed");
    let log = served.scratch.read("log");
    assert!(["sesame", "guess", "secret"].iter().all(|word| !log.contains(word)), "{log}");
}

#[test]
fn guessing_is_cut_off_and_does_not_lock_the_owner_out() {
    let served = Served::with("[limits]\nfailed_logins = 9");
    served.newcomer("aino").says("quit", "Farewell.");
    let mut stranger = served.guest();
    stranger.sends("connect aino guess\r\n".repeat(20));
    assert_eq!(String::from_utf8_lossy(&stranger.is_closed()).matches("do not match").count(), 10);
    served.returning("aino");
}

#[test]
fn a_manager_decides_who_comes_in_and_it_is_logged() {
    let served = Served::new();
    let (mut boss, mut vandal) = (served.manager(), served.newcomer("vandal"));
    boss.says("@ban vandal 7d wrecking", "wrecking");
    vandal.is_closed();
    served.guest().says(&format!("connect vandal {PASSWORD}"), "This account is banned");

    boss.says("@registration invitation\r\n@invite\r\nhealth", "nvitation");
    let told = boss.sees("ealth");
    let is_code = |word: &&str| word.len() == 14 && word.matches('-').count() == 2;
    let code = told.split([' ', '\r', '\n', '.']).find(is_code).unwrap();
    served.guest().says("create eero secret", "needs a valid invitation");
    served.guest().says(&format!("create eero secret {code}"), "Welcome, Eero.");
    served.guest().says(&format!("create ilona secret {code}"), "needs a valid invitation");
    served.logs("wrecking");
}

#[test]
fn connections_past_the_limit_or_the_time_for_logging_in_are_closed() {
    let served = Served::with("[limits]\nconnections = 2\nlogin_seconds = 3");
    let (mut aino, mut idle) = (served.newcomer("aino"), served.guest());
    super::Player::over_telnet(served.telnet_port()).sees("The world is full.");
    idle.sees("The time for logging in has run out.");
    aino.says("say still here", "You say");
}

#[test]
fn a_line_that_could_mean_a_longer_name_makes_nobody_unasked() {
    let served = Served::new();
    let mut guest = served.guest();
    guest.says("create mary ann lee longpassword", "Make Mary, with the other 3 words as the password?");
    guest.says("no\r\nmary", "Nobody here is called Mary.");
    served.guest().says("create mary open sesame\r\nyes", "Welcome, Mary.");
    served.guest().says("connect mary open sesame", "Welcome back");
}

#[test]
fn a_password_is_the_same_with_quotes_and_outer_blanks_in_one_line_and_at_the_prompt() {
    let served = Served::new();
    served.guest().says("create aino \"open sesame\"", "Welcome, Aino.");
    served.guest().says("create eero\r\n open sesame \r\nopen sesame", "Welcome, Eero.");
    for name in ["aino", "eero"] {
        for password in ["open sesame", "\"open sesame\"", " open sesame "] {
            served.guest().says(&format!("connect {name} {password}"), "Welcome back");
            served.guest().says(&format!("{name}\r\n{password}"), "Welcome back");
        }
    }
}

#[test]
fn a_reset_turns_out_whoever_knew_only_the_old_password() {
    let served = Served::new();
    let mut intruder = served.newcomer("aino");
    served.scratch.run("user passwd aino", "another one").prints("is set");
    intruder.sees("Your password has been changed.");
    intruder.is_closed();
}

#[cfg(unix)]
#[test]
fn at_the_limit_of_open_files_newcomers_are_told_and_the_log_warns() {
    let scratch = crate::scratch::Scratch::new();
    scratch.run("world rebuild", "").prints("3 rooms");
    scratch.write("greathall", format!("#!/bin/sh\nulimit -n 60\nexec '{}' \"$@\"\n", super::GREATHALL));
    scratch.run_program("chmod", "+x greathall", "").prints("");
    let served = Served::within(scratch, "");
    served.logs("the limit on open files has no room");
    let (mut aino, _others) =
        (served.newcomer("aino"), [(); 19].map(|()| super::Player::over_telnet(served.telnet_port())));
    super::Player::over_telnet(served.telnet_port()).sees("The world is full.");
    served.logs("newcomers are being refused, at the limit on open files");
    aino.says("@workshop\r\nmake lamp", "You make a lamp.");
    served.scratch.run("who", "").prints("Aino");
}

#[test]
fn a_class_comes_in_by_a_list_or_by_one_code() {
    let served = Served::new();
    let mut boss = served.manager();
    served.scratch.write("5B.csv", b"Nimi;Salasana\r\nV\xe4in\xf6;\r\nMcKay;open sesame\r\nBoss;\r\n");
    served.scratch.run("user import 5B.csv", "").complains(1, "--encoding windows-1252");
    let import = "user import 5B.csv --encoding windows-1252";
    served.scratch.run(&format!("{import} --dry-run"), "").prints("Boss2").complains(0, "Would add 3 of 3");
    let imported = served.scratch.run(import, "").complains(0, "Added 3 of 3");
    let made = imported.stdout.lines().find_map(|row| row.strip_prefix("Väinö")?.split_whitespace().next()).unwrap();
    served.scratch.run(import, "").prints(made).complains(0, "Added 0 of 3");
    assert!(!imported.stdout.contains("sesame"));
    served.guest().says(&format!("connect vaino {made}"), "Welcome, Väinö.");
    assert!(!served.scratch.run(import, "").stdout.contains(made));
    served.guest().says("connect mckay open sesame", "Welcome, McKay.");

    boss.says("@registration invitation\r\n@invite 2", "lets 2 people join: ");
    let code = boss.sees("\r\n");
    for (name, answer) in [("ann", "Welcome, Ann."), ("bea", "Welcome, Bea."), ("cai", "needs a valid invitation")] {
        served.guest().says(&format!("create {name} {PASSWORD} {}", code.trim()), answer);
    }
}
