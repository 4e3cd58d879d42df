//! `greathall upgrade`, `reload` and `stop`.

use std::sync::atomic::{AtomicBool, Ordering};

use serde_json::json;

use super::{GREATHALL, PASSWORD, Player, Scratch, Served, eventually};

const ENTER_SCREEN: &str = "\x1b[?1049h";

impl Served {
    #[track_caller]
    fn upgrade(&self) {
        self.scratch.run("upgrade", "").prints("has taken over");
    }

    fn signal(&self, name: &str) {
        assert!(self.scratch.command("kill", &format!("-{name} {}", self.process.id())).status().unwrap().success());
    }

    /// One player on each of the four gateways, all in the first room.
    fn everyone(&self) -> Vec<(&'static str, Player)> {
        let mut secure = Player::over_tls(self.port("127.0.0.1 port "));
        secure.says(&format!("create Tilda {PASSWORD}"), "Exits:");
        let mut over_ssh = Player::over_ssh(self.ssh_port(), "new", None);
        over_ssh.says(&format!("create Sasha {PASSWORD}"), "Exits:");
        let mut browser = self.socket(&[]).unwrap();
        browser.signs_up("Webb");
        vec![("Tella", self.newcomer("Tella")), ("Tilda", secure), ("Sasha", over_ssh), ("Webb", browser.into_player())]
    }
}

fn with_tls(settings: &str) -> Served {
    let scratch = Scratch::new();
    scratch.run("world rebuild", "").prints("3 rooms");
    scratch.write("cert.pem", super::tls_client::CERTIFICATE);
    scratch.write("key.pem", super::tls_client::key());
    let tls = "[tls]\ncertificate = 'cert.pem'\nkey = 'key.pem'\ntelnet = 0\nweb = false";
    Served::within(scratch, &format!("{settings}\n{tls}"))
}

/// The numbers in each `NAME says, "17!"`, or the like.
fn numbers(seen: &str, opening: &str) -> Vec<usize> {
    seen.split(opening).skip(1).filter_map(|rest| rest.split('!').next()?.parse().ok()).collect()
}

#[test]
fn ten_upgrades_under_traffic_from_every_gateway_lose_no_line_and_double_none() {
    let served = with_tls("[limits]\ncommands_per_second = 0\n[game]\nsteps_per_second = 0");
    let (mut players, is_done) = (served.everyone(), AtomicBool::new(false));
    let talk = |player: &mut Player| {
        let (mut seen, mut count) = (String::new(), 0);
        while !is_done.load(Ordering::Relaxed) {
            // Several at once, so that some are always on their way.
            player.sends((count..count + 5).map(|number| format!("say {number}!\r\n")).collect::<String>());
            count += 5;
            player.sends(format!("set self Draft {count}.\r\n"));
            seen += &player.sees(format!("You say, \"{}!", count - 1));
        }
        (seen, count)
    };
    let talked: Vec<_> = std::thread::scope(|scope| {
        let talking: Vec<_> = players.iter_mut().map(|(_, player)| scope.spawn(|| talk(player))).collect();
        let upgraded = scope.spawn(|| (0..10).for_each(|_| served.upgrade())).join();
        is_done.store(true, Ordering::Relaxed);
        upgraded.unwrap();
        talking.into_iter().map(|talker| talker.join().unwrap()).collect()
    });

    served.newcomer("late").says("say over", "You say");
    let names: Vec<_> = players.iter().map(|(name, _)| *name).collect();
    for ((listener, player), (seen, drafts)) in players.iter_mut().zip(&talked) {
        let seen = seen.clone() + &player.sees("Over.");
        for (speaker, (_, count)) in names.iter().zip(&talked) {
            let opening = if speaker == listener { "You say, \"".into() } else { format!("{speaker} says, \"") };
            assert!(numbers(&seen, &opening).into_iter().eq(0..*count), "{listener} heard {speaker} wrongly");
        }
        assert!(["Welcome", "connection", "is back"].iter().all(|word| !seen.contains(word)), "{seen}");
        player.says(&format!("look {listener}"), format!("Draft {drafts}."));
    }
}

#[test]
fn editors_games_half_typed_lines_and_logins_in_progress_outlive_an_upgrade() {
    let served = with_tls("");
    let mut boss = served.manager();
    boss.says("make arch\r\nset object arch door adventure\r\nmake box\r\nset object box door brainiac", "box is now");
    let mut players = served.everyone();
    let [(_, tella), (_, tilda), (_, sasha), (_, webb)] = &mut players[..] else { unreachable!() };
    tella.says("self\r\nTall and thin,", " 2: ");
    let start = tilda.says("use arch\r\nlook\r\nscore", "move");
    sasha.says("use box", ENTER_SCREEN);
    webb.says("say brb\r\nset password\r\nsesame", "Brb.");
    boss.sends("say hal");
    let mut guest = served.guest();
    guest.says("create gus", "Choose a password: ");
    guest.says("hush hush", "again: ");

    served.upgrade();
    served.upgrade();
    tella.says("with a limp.\r\n**\r\ne\r\nlook tella", "Tall and thin,\r\nwith a limp.");
    assert!(!tilda.says("score", "move").contains("upgraded"), "{start}");
    assert!(!sasha.sends("\x03").sees("\x1b[?1049l").contains("upgraded"));
    boss.says("f a word", "You say, \"Half a word.\"");
    boss.says("look", "playing Skerry Light");
    guest.says("hush hush", "Welcome, Gus.");
    webb.sees("that closed the question");
    assert!(!webb.says("my new secret", "That line was not used.").contains("secret"));
    webb.says("\r\ninventory", "You carry nothing.");
}

#[test]
fn an_upgrade_closes_a_question_that_it_cannot_show_to_be_the_same() {
    let served = Served::new();
    let [mut ann, mut bo, mut cy, mut di] = ["ann", "bo", "cy", "di"].map(|name| served.newcomer(name));
    ann.says("@workshop\r\nmake red lamp\r\nmake blue lamp\r\n@area share bo\r\ndestroy lamp", "Which one");
    bo.says("@visit ann\r\ndestroy red lamp", "You destroy");
    let quiz =
        "verb('quiz', function(p) local n = math.random(1e6) p:tell(tostring(p:ask(`Type {n}.`) == tostring(n))) end)";
    cy.says(&format!("@workshop\r\nset room lua {quiz}\r\n@lua wait(600)\r\nquiz"), "Type ");
    di.says("@workshop\r\nmake red cup\r\nmake blue cup\r\nget cup", "Which one");

    served.upgrade();
    ann.sees("that closed the question");
    ann.says("\r\nlook", "a blue lamp");
    cy.sees("that closed the question");
    cy.says("\r\n@log", "the rest of it never ran");
    served.logs("script runs were waiting");
    assert!(!di.says("1", "You pick up").contains("closed the question"));
}

#[test]
fn compression_starts_again_after_an_upgrade() {
    use std::io::Read;
    let served = Served::new();
    let mut client = served.newcomer("aino");
    let begins = b"\xff\xfa\x56\xff\xf0";
    client.sends(b"\xff\xfd\x56").sees(begins);
    served.upgrade();
    let rest = client.sends("say squeezed\r\nquit\r\n").is_closed();
    let mut first = flate2::bufread::ZlibDecoder::new(&rest[..]);
    first.read_to_end(&mut Vec::new()).unwrap();
    let (second, mut inflated) = (first.into_inner().strip_prefix(begins).unwrap(), Vec::new());
    flate2::bufread::ZlibDecoder::new(second).read_to_end(&mut inflated).unwrap();
    assert!(String::from_utf8_lossy(&inflated).contains("Squeezed."));
}

#[test]
fn if_the_new_program_cannot_take_over_the_old_one_carries_on_and_says_why() {
    let scratch = Scratch::new();
    scratch.run("world rebuild", "").prints("3 rooms");
    let program = scratch.path("greathall");
    std::os::unix::fs::symlink(GREATHALL, &program).unwrap();
    let served = Served::within(scratch, "");
    let (scratch, mut aino) = (&served.scratch, served.newcomer("aino"));
    let mut fails = |reason: &str| {
        scratch.run("upgrade", "").complains(1, reason).complains(1, "carries on");
        aino.says("@workshop\r\nset room primary Still here.", "is set.");
    };
    let install = |target: &str| {
        _ = std::fs::remove_file(&program);
        std::os::unix::fs::symlink(target, &program).unwrap();
    };
    install("missing");
    fails("cannot start");
    install("/usr/bin/false");
    fails("exit status: 1");
    install(GREATHALL);
    let settings = scratch.read("settings.toml");
    scratch.write("settings.toml", "[network]\ntelent = 1");
    fails("settings.toml, line 2: unknown key `telent`");
    scratch.write("settings.toml", settings);
    // This is read only once the world has been given up.
    let key = scratch.read("greathall.db.ssh-key");
    scratch.write("greathall.db.ssh-key", "rubbish");
    fails("is no SSH host key");
    scratch.write("greathall.db.ssh-key", key);

    served.upgrade();
    aino.says("look", "Still here.");
    served.newcomer("eero");
}

#[test]
fn the_first_process_stands_for_the_server_however_often_that_is_upgraded() {
    let mut served = with_tls("");
    let mut players = served.everyone();
    (0..3).for_each(|_| served.upgrade());
    served.signal("HUP");
    served.logs("reloaded");
    served.signal("TERM");
    players.iter_mut().for_each(|(_, player)| _ = player.sees("The server is stopping."));
    assert!(served.process.wait().unwrap().success());

    served.restart();
    served.upgrade();
    served.kill();
    eventually("the successor's end", || !served.scratch.path("greathall.db.local").exists());
}

#[test]
fn stop_returns_once_the_world_is_free() {
    let mut served = Served::new();
    for upgrades in [0, 1] {
        let mut browser = served.socket(&[]).unwrap();
        browser.signs_up(["aino", "eero"][upgrades]);
        (0..upgrades).for_each(|_| served.upgrade());
        let stopping = std::thread::spawn(move || browser.gets("closed"));
        served.scratch.run("stop", "").prints("The server has stopped.");
        served.scratch.run("world fix", "").prints("");
        assert_eq!(stopping.join().unwrap()["resumable"], json!(true));
        assert!(served.process.wait().unwrap().success());
        served.scratch.run("stop", "").complains(1, "greathall.db is not being served");
        served.restart();
    }
}

#[test]
fn a_hang_up_reloads_settings_certificates_and_doors_and_reopens_the_log() {
    let served = with_tls("[log]\nfile = 'hall.log'");
    let (scratch, mut boss) = (&served.scratch, served.manager());
    std::fs::rename(scratch.path("hall.log"), scratch.path("hall.log.1")).unwrap();
    scratch.write("doors/birds.qa", "Title: Shore Birds\n\nQ: Which dives?\n+ The tern\n- The dunlin\n");
    scratch.write(
        "settings.toml",
        format!("[quotas]\nobjects = 0\n[network]\nname = 'the Annex'\n{}", scratch.read("settings.toml")),
    );
    served.signal("HUP");
    eventually("the new log", || scratch.path("hall.log").exists() && scratch.read("hall.log").contains("reloaded"));
    boss.says("@doors", "Shore Birds");
    assert!(!served.newcomer("aino").says("@workshop\r\nmake lamp\r\nhealth", "health points").contains("You make a"));
    Player::over_tls(served.port("127.0.0.1 port ")).sees("Welcome to the Annex.");

    scratch.write("cert.pem", "not yet renewed");
    scratch.run("reload", "").complains(1, "cert.pem holds no certificate");
    Player::over_tls(served.port("127.0.0.1 port ")).sees("Welcome to the Annex.");
}

#[test]
fn a_tell_to_a_lost_connection_outlives_an_upgrade_and_a_restart_and_is_told_once() {
    let mut served = Served::new();
    let (aino, mut eero) = (served.newcomer("aino"), served.newcomer("eero"));
    drop(aino);
    eero.sees("Aino has lost their connection.");
    eero.says("@tell aino see you at nine", "on coming back");
    served.upgrade();
    served.scratch.run("stop", "");
    served.restart();
    let told = served.guest().says(&format!("connect aino {PASSWORD}\r\nsay done"), "Done.");
    assert_eq!(told.matches("see you at nine").count(), 1, "{told}");
}
