//! Other people's programs as clients.

use super::{PASSWORD, Player, Scratch, Served};

#[test]
#[ignore = "needs OpenSSH"]
fn openssh_signs_up_adds_a_key_and_can_run_nothing() {
    let mut served = Served::new();
    assert!(served.scratch.command("ssh-keygen", "-q -t ed25519 -f key").args(["-N", ""]).status().unwrap().success());
    let ssh = |served: &Served, rest: &str| {
        let options = "-F /dev/null -i key -o IdentitiesOnly=yes -o IdentityAgent=none -o BatchMode=yes -o HostKeyAlias=hall \
                       -o StrictHostKeyChecking=accept-new -o UserKnownHostsFile=known";
        format!("{options} -p {} {rest}", served.ssh_port())
    };
    let mut aino = Player::through(served.scratch.command("ssh", &ssh(&served, "-tt new@127.0.0.1")));
    aino.says(&format!("create aino {PASSWORD}"), "Exits:");
    aino.says(&format!("@sshkey add {}", served.scratch.read("key.pub").trim()), "Ends in");
    aino.says("quit", "Farewell.");

    // A host key that changed with a restart would be refused.
    served.kill();
    served.restart();
    let run = |rest: &str, input| served.scratch.run_program("ssh", &ssh(&served, rest), input);
    run("-T aino@127.0.0.1", "say by key\nquit\n").prints("You say, \"By key.\"");
    run("aino@127.0.0.1 look", "").complains(255, "exec request failed");
    run("-s aino@127.0.0.1 sftp", "").complains(255, "subsystem request failed");
    run(&format!("-W 127.0.0.1:{} aino@127.0.0.1", served.telnet_port()), "").complains(255, "forwarding failed");
    served.newcomer("eero");
    run("eero@127.0.0.1", "").complains(255, "Permission denied");
}

#[test]
#[ignore = "needs TinTin++"]
fn tintin_plays_with_compression_and_gmcp() {
    let served = Served::with("[log]\nlevel = \"debug\"");
    let mut eero = served.newcomer("eero");
    let script = format!(
        r"#event {{IAC WILL GMCP}} {{#send {{\xFF\xFD\xC9\}}}}
        #event {{IAC SB GMCP Room.Info IAC SE}} {{#variable room {{%0}}; say I am in $room[name]}}
        #action {{Eero says, %1}} {{say I heard that; quit}}
        #event {{SESSION DISCONNECTED}} {{#end}}
        #session hall 127.0.0.1 {}
        create aino {PASSWORD}",
        served.telnet_port()
    );
    served.scratch.write("play.tin", script);
    let mut tintin = served.scratch.command("/usr/games/tt++", "-G -H play.tin");
    tintin.env("HOME", served.scratch.path("")).env("TERM", "xterm");
    let _running = Player::through(tintin);
    eero.sees("I am in Great Hall");
    eero.says("say hello", "I heard that");
    served.logs("option=86 on=true");
}

#[test]
#[ignore = "needs OpenSSL"]
fn openssl_plays_over_tls_and_plain_bytes_there_cost_only_their_connection() {
    let scratch = Scratch::new();
    scratch.run("world rebuild", "").prints("3 rooms");
    let request = "req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -keyout key.pem -out cert.pem";
    scratch.run_program("openssl", request, "").prints("");
    let served = Served::within(scratch, "[tls]\ncertificate = \"cert.pem\"\nkey = \"key.pem\"\ntelnet = 0");
    let port = served.port("127.0.0.1 port ");
    Player::over_telnet(port).sends("connect aino sesame\r\n").is_closed();

    let connect = format!("s_client -quiet -verify_return_error -CAfile cert.pem -connect 127.0.0.1:{port}");
    let shown = Player::through(served.scratch.command("openssl", &connect)).says("create aino sesame", "Exits:");
    assert!(shown.contains("Welcome to") && !shown.contains("not encrypted"), "{shown}");
}

/// Runs a program in a terminal of its own.
fn in_terminal(served: &Served, program: &str) -> Player {
    let mut script = served.scratch.command("script", "--quiet --flush /dev/null --command");
    script.arg(format!("stty rows 30 columns 100; exec {program}"));
    script.env("HOME", served.scratch.path("")).env("TERM", "xterm");
    Player::through(script)
}

#[test]
#[ignore = "needs TinTin++ and script"]
fn tintin_hides_every_password_and_gets_the_screen_for_every_game() {
    let served = Served::new();
    served.manager().says("make arch\r\nset object arch door recall", "The door of object arch is now");
    served.newcomer("aino").says("quit", "Farewell.");
    served.scratch.write("play.tin", format!("#session hall 127.0.0.1 {}", served.telnet_port()));
    let mut tintin = in_terminal(&served, "/usr/games/tt++ -G play.tin");
    let mut shown = tintin.sees("Name: ");
    let dialogue = [
        ("aino", "Password: "),
        (PASSWORD, "Exits:"),
        ("set password", "Old password: "),
        (PASSWORD, "New password: "),
        ("zyzzyva", "again: "),
        ("zyzzyva", "is changed"),
        ("say quokka", "You say"),
    ];
    for (line, answer) in dialogue {
        shown += &tintin.sends(format!("{line}\r")).sees(answer);
    }
    assert!(shown.contains("quokka") && !shown.contains(PASSWORD) && !shown.contains("zyzzyva"), "{shown}");
    for _ in 0..2 {
        tintin.sends("use arch\r").sees("\x1b[?1049h");
        tintin.sees("Recall");
        // No Enter follows, so only character mode gets this through.
        tintin.sends("q").sees("Exits:");
    }
}

#[test]
#[ignore = "needs telnet and script"]
fn plain_telnet_carries_every_byte_of_utf_8() {
    let served = Served::new();
    let mut eero = served.newcomer("eero");
    let mut telnet = in_terminal(&served, &format!("telnet 127.0.0.1 {}", served.telnet_port()));
    telnet.sees("Name: ");
    telnet.sends("create aino\r").sees("Choose a password: ");
    telnet.sends("zyzzyva\r").sees("again: ");
    let shown = telnet.sends("zyzzyva\r").sees("Exits:");
    assert!(!shown.contains("zyzzyva"), "{shown}");
    let words = "Åke sanoi “Über 日本語” – ÄÖ!";
    assert!(!telnet.sends(format!("say {words}\r")).sees(format!("\"{words}\"")).contains("^M"));
    eero.sees(format!("Aino says, \"{words}\""));
}

#[test]
#[ignore = "needs OpenSSH and script"]
fn openssh_is_sent_no_keep_alive_before_its_login_and_an_idle_player_stays() {
    let served = Served::with("[limits]\nlogin_seconds = 3");
    served.newcomer("aino");
    let options =
        "-v -F /dev/null -o PubkeyAuthentication=no -o StrictHostKeyChecking=accept-new -o UserKnownHostsFile=known";
    let ssh = || in_terminal(&served, &format!("ssh {options} -p {} aino@127.0.0.1", served.ssh_port()));
    let (mut slow, mut idle) = (ssh(), ssh());
    idle.sees("password: ");
    idle.sends(format!("{PASSWORD}\r")).sees("Exits:");
    idle.sees("keepalive@openssh.com");
    idle.sends("say still here\r").sees("You say");
    slow.sees("password: ");
    let ending = String::from_utf8_lossy(&slow.sends(format!("{PASSWORD}\r")).is_closed()).into_owned();
    assert!(!ending.contains("type 80") && !ending.contains("protocol error"), "{ending}");
}
