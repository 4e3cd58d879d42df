//! What must be the same on every gateway. A new one joins by adding a row to `GATEWAYS`.

use super::{PASSWORD, Player, Served};

/// Logs an existing account in.
pub type Gateway = fn(&Served, &str) -> Player;

pub const GATEWAYS: &[(&str, Gateway)] = &[("Tella", over_telnet), ("Sasha", over_ssh), ("Webb", over_websocket)];

fn over_telnet(served: &Served, name: &str) -> Player {
    let mut player = served.guest();
    player.sends(format!("connect {name} {PASSWORD}\r\n"));
    player
}

fn over_ssh(served: &Served, name: &str) -> Player {
    Player::over_ssh(served.ssh_port(), name, Some(PASSWORD))
}

fn over_websocket(served: &Served, name: &str) -> Player {
    let mut browser = served.socket(&[]).unwrap();
    browser.sends(serde_json::json!({ "type": "login", "name": name, "password": PASSWORD }));
    browser.into_player()
}

pub fn everyone(served: &Served) -> Vec<Player> {
    let enter = |(name, gateway): &(&str, Gateway)| {
        served.scratch.run(&format!("user add {name}"), PASSWORD).prints("Added");
        let mut player = gateway(served, name);
        player.sees("Exits:");
        player
    };
    GATEWAYS.iter().map(enter).collect()
}

const TRANSCRIPT: &str = r#"
> say hyvää päivää
You say, "Hyvää päivää."
> @workshop
Workshop
> set room primary Shelves of unlit lamps climb into the dark.
> make THING
You make a THING.
> get THING
You pick up the THING.
> look
Shelves of unlit lamps climb into the dark.
> self
Type the text.
> Tall and thin.
> **
> e
Your description is set.
> @hall
Great Hall
> inventory
THING
> quit
Farewell.
"#;

#[test]
fn one_transcript_runs_unchanged_on_every_gateway() {
    let served = Served::new();
    for (mut player, (name, _)) in everyone(&served).into_iter().zip(GATEWAYS) {
        for line in TRANSCRIPT.replace("THING", &format!("lamp{}", name.to_lowercase())).trim().lines() {
            match line.strip_prefix("> ") {
                Some(typed) => _ = player.sends(format!("{typed}\r\n")),
                None => _ = player.sees(line),
            }
        }
        player.is_closed();
    }
}

#[test]
fn players_on_every_gateway_meet_and_their_escape_codes_stay_text() {
    let served = Served::new();
    let mut players = everyone(&served);
    let mut mallory = served.newcomer("mallory");
    mallory.says("say <b>look\x1b]0;title\x07\x1b[5m\u{9b}2J\u{202e} out</b>", "You say");
    for (index, (name, _)) in GATEWAYS.iter().enumerate() {
        players[index].sees("<b>look]0;title[5m2J out</b>");
        players[index].says(&format!("say I am {name}"), "You say");
    }
    for player in &mut players[..1] {
        GATEWAYS[1..].iter().for_each(|(name, _)| _ = player.sees(format!("I am {name}")));
    }
    GATEWAYS.iter().for_each(|(name, _)| _ = mallory.sees(format!("I am {name}")));
}

#[test]
fn an_oversized_line_is_refused_whole_and_the_connection_goes_on() {
    let served = Served::new();
    for player in &mut everyone(&served) {
        player.says(&format!("say {}", "x".repeat(20_000)), "That line is too long");
        assert!(!player.says("health", "ealth").contains("You say"));
    }
}

#[test]
fn a_newcomer_signs_up_over_ssh_and_a_wrong_password_is_refused() {
    let served = Served::new();
    let mut aino = Player::over_ssh(served.ssh_port(), "new", None);
    aino.sees("Name: ");
    let shown = aino.sends("aino\ry\rhush hush\rhush hush\r").sees("Exits:");
    assert!(shown.contains("Choose a password: ") && !shown.contains("hush"), "{shown}");

    // Some clients start with a password, and never ask whether they need one.
    Player::over_ssh(served.ssh_port(), "new", Some("anything")).sees("Name: ");
    assert!(Player::over_ssh(served.ssh_port(), "aino", None).is_closed().is_empty());
    assert!(Player::over_ssh(served.ssh_port(), "aino", Some("wrong")).is_closed().is_empty());
    Player::over_ssh(served.ssh_port(), "Aino", Some("hush hush")).sees("You carry on where you were.");
    aino.sees("taken over");
}

#[test]
fn over_ssh_a_message_arrives_above_a_half_typed_line() {
    let served = Served::new();
    let [tella, sasha, ..] = &mut everyone(&served)[..] else { unreachable!() };
    sasha.says("inventory", "You carry nothing.");
    sasha.sends("say hel").sees("> say hel");
    tella.says("say knock", "You say");
    assert_eq!(sasha.sees("> say hel"), "\r\x1b[JTella says, \"Knock.\"\r\n> say hel");
    sasha.sends("lo\r\x1b[A again\rinvent\t\r").sees("You carry nothing.");
    tella.sees("Hello again.");
}
