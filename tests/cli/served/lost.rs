//! A lost connection is the same on every gateway, and a browser's login outlives the server.

use serde_json::{Value, json};

use super::gateways::{GATEWAYS, everyone};
use super::web_client::{Browser, words_of};
use super::{PASSWORD, Served};

#[test]
fn whoever_has_lost_their_connection_is_safe_and_finds_their_draft_and_their_tells_on_any_other_gateway() {
    let served = Served::new();
    let (players, mut thief) = (everyone(&served), served.manager());
    for (number, (mut player, (name, _))) in players.into_iter().zip(GATEWAYS).enumerate() {
        thief.says(&format!("make lamp{number}"), "You make");
        player.says(&format!("get lamp{number}"), "You pick up");
        drop(player);
        thief.sees(format!("{name} has lost their connection."));
        for harm in [format!("punch {name}"), format!("steal {name}\r\nlamp{number}")] {
            thief.says(&format!("{harm}\r\n\r\nsay done"), "Done.");
        }
        thief.says(&format!("@tell {name} come back"), "lost their connection");
        thief.says(&format!("whisper {name}\r\npsst"), "lost their connection");

        let [second, third] = [1, 2].map(|step| GATEWAYS[(number + step) % GATEWAYS.len()].1);
        let mut player = second(&served, name);
        let missed = player.sees("Psst.");
        assert!(missed.contains("come back"), "{missed}");
        player.says("inventory", format!("lamp{number}"));
        player.says("health", "7 of 10");
        player.says("self\r\nTall and thin,", "Type the text.");
        thief.sees(format!("{name} starts"));
        drop(player);
        thief.sees(format!("{name} has lost their connection."));
        third(&served, name).says(&format!("with a limp.\r\n**\r\ne\r\nlook {name}\r\nquit"), "Tall and thin,");
    }
}

#[test]
fn a_tell_that_went_into_a_dead_connection_is_told_again_but_not_one_that_was_answered() {
    let served = Served::new();
    let (mut aino, mut eero) = (served.newcomer("aino"), served.newcomer("eero"));
    eero.says("@tell aino the first", "first");
    aino.says("health", "health points");
    eero.says("@tell aino the second", "second");
    let told = served.guest().says(&format!("connect aino {PASSWORD}"), "the second");
    assert!(!told.contains("first"), "{told}");
}

#[test]
fn a_tell_waits_for_someone_whose_character_has_quit_meanwhile() {
    let served = Served::with("game.linger_seconds = 3");
    let (aino, mut eero) = (served.newcomer("aino"), served.newcomer("eero"));
    drop(aino);
    eero.sees("Aino has lost their connection.");
    eero.says("@tell aino see you tomorrow", "Aino leaves the world");
    served.returning("aino").sees("see you tomorrow");
}

fn resume(served: &Served, token: &Value) -> (Browser, Value) {
    let mut browser = served.socket(&[]).unwrap();
    browser.sends(json!({ "type": "resume", "token": token, "seen": 7 }));
    let answer = serde_json::from_str(browser.0.read().unwrap().to_text().unwrap()).unwrap();
    (browser, answer)
}

#[test]
fn a_browser_that_comes_back_gets_the_tells_that_it_missed() {
    let served = Served::new();
    let (mut eero, mut browser) = (served.newcomer("eero"), served.socket(&[]).unwrap());
    let token = browser.signs_up("aino");
    eero.says("say one", "You say");
    let seen = browser.gets("text")["seq"].take();
    drop(browser);
    eero.sees("Aino has lost their connection.");
    eero.says("@tell aino see you at nine", "on coming back");
    let mut browser = served.socket(&[]).unwrap();
    browser.sends(json!({ "type": "resume", "token": token, "seen": seen }));
    let missed: String = browser.reads_to("facts").iter().map(words_of).collect();
    assert_eq!(missed.matches("see you at nine").count(), 1, "{missed}");
}

#[test]
fn a_login_outlives_a_crash_and_only_its_hash_is_stored() {
    let mut served = Served::new();
    let token = served.socket(&[]).unwrap().signs_up("aino");
    served.kill();
    let secret = &token.as_str().unwrap()[..32];
    assert!(!served.all_that_is_stored().contains(secret));
    served.restart();
    assert_eq!(resume(&served, &json!(format!("{}:aino", "0".repeat(32)))).1["type"], "closed");
    let (mut browser, entered) = resume(&served, &token);
    assert_eq!((&entered["token"], &entered["received"]), (&token, &Value::Null));
    assert_eq!(browser.gets("text")["seq"], 8);
}

#[test]
fn a_reset_a_ban_a_logout_and_another_login_each_end_a_login_for_good() {
    let mut served = Served::new();
    let mut boss = served.manager();
    let [ann, bea, cai, dee, eve] =
        ["ann", "bea", "cai", "dee", "eve"].map(|name| served.socket(&[]).unwrap().signs_up(name));
    served.scratch.run("user passwd ann", "another one").prints("is set");
    boss.says("@ban bea 7d wrecking\r\n@unban bea\r\nsay done", "Done.");
    served.socket(&[]).unwrap().sends(json!({ "type": "logout", "token": cai }));
    boss.sees("Cai leaves the world");
    served.returning("dee");
    for _ in 0..2 {
        for token in [&ann, &bea, &cai, &dee] {
            assert_eq!(resume(&served, token).1["type"], "closed", "{token}");
        }
        assert_eq!(resume(&served, &eve).1["type"], "entered");
        served.kill();
        served.restart();
    }
}

#[test]
fn a_draft_is_shown_again_after_its_writer_has_timed_out_or_the_server_has_stopped() {
    let mut served = Served::with("game.linger_seconds = 3");
    let (mut aino, mut eero) = (served.newcomer("aino"), served.newcomer("eero"));
    aino.says("self\r\nTall and thin,", "2:");
    drop(aino);
    eero.sees("Aino leaves the world");
    eero.says("self\r\nShort and round,", "2:");
    served.scratch.run("stop", "");
    served.restart();
    for (name, draft) in [("aino", "Tall and thin,"), ("eero", "Short and round,")] {
        let told = served.guest().says(&format!("connect {name} {PASSWORD}"), draft);
        assert!(told.contains("This is what you had typed:"), "{told}");
    }
}
