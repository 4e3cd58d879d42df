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
