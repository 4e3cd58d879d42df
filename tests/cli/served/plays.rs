//! Published games on a real server: a party through a crash and an upgrade, and guests.

use serde_json::json;

use super::{PASSWORD, Player, Served};

/// Ann publishes a game in which a rope is needed to climb to the summit.
fn publish_the_climb(served: &Served) -> Player {
    let mut ann = served.newcomer("Ann");
    let lines = "@area new Cave|make rope|form Ledge|link up Ledge down|form Summit|set room Summit ending won|up|\
        link up Summit down|set exit up kind key|set exit up key rope|down|\
        set room lua verb('pray', function(player) player:award(1) player:tell('Heard.') end)";
    lines.split('|').for_each(|line| _ = ann.sends(format!("{line}\r\n")));
    ann.says("@publish", "as version 1");
    ann
}

pub(super) fn link_of(author: &mut Player) -> String {
    let seen = author.says("@publish link", "To end the link");
    seen.split_once("/play/").unwrap().1.chars().take_while(char::is_ascii_alphanumeric).collect()
}

#[cfg(unix)]
#[test]
fn a_party_of_three_wins_together_across_a_kill_and_an_upgrade() {
    let mut served = Served::new();
    let _ann = publish_the_climb(&served);
    let (mut bea, mut cy) = (served.newcomer("Bea"), served.newcomer("Cy"));
    let mut dan = Player::over_ssh(served.ssh_port(), "new", None);
    dan.says(&format!("create Dan {PASSWORD}"), "Exits:");
    bea.says("@play ann/cave with Cy, Dan", "rope");
    cy.says("@play with Bea", "rope");
    dan.says("@play with Bea", "rope");
    dan.says("pray", "Heard.");
    cy.says("get rope", "You pick up the rope");
    cy.says("up", "Ledge");

    served.kill();
    served.restart();
    let (mut bea, mut cy) = (served.returning("Bea"), served.returning("Cy"));
    let mut dan = served.socket(&[]).unwrap();
    dan.sends(json!({ "type": "login", "name": "Dan", "password": PASSWORD })).gets("prompt");
    let mut dan = dan.into_player();
    cy.says("inventory", "rope");
    bea.says("up", "Cy is here");

    served.scratch.run("upgrade", "").prints("has taken over");
    dan.says("score", "You have scored 1 point in 4 moves.");
    cy.says("up", "You have won.");
    bea.sees("You have won.");
    dan.sees("You have won.");
    cy.says("@hall", "Great Hall");
    cy.says("inventory", "You carry nothing");
    served.scratch.run("stop", "").prints("stopped");
}

#[cfg(unix)]
#[test]
fn a_guest_plays_on_through_a_kill_and_an_upgrade_and_reaches_nothing_else() {
    let mut served = Served::new();
    let code = link_of(&mut publish_the_climb(&served));
    let mut guest = served.socket(&[]).unwrap();
    let refusal = guest.sends(json!({ "type": "guest", "code": "wrong" })).gets("refused");
    assert!(refusal["message"].as_str().unwrap().contains("This link has ended"));
    let token = guest.sends(json!({ "type": "guest", "code": code })).gets("entered")["token"].take();
    for what in ["shelf", "company", "areas", "accounts", "workshop", "history", "sound"] {
        assert_eq!(guest.asks(json!({ "what": what }))["error"], "A guest can only play the game.", "{what}");
    }
    guest.into_player().says("get rope", "You pick up the rope");

    served.kill();
    served.restart();
    let mut guest = served.socket(&[]).unwrap();
    guest.sends(json!({ "type": "resume", "token": token })).gets("entered");
    let mut guest = guest.into_player();
    guest.says("up", "Ledge");
    served.scratch.run("upgrade", "").prints("has taken over");
    guest.says("@tell ann hello", "no command of this game");
    guest.says("up", "You have won.");
    served.scratch.run("stop", "").prints("stopped");
}

#[test]
fn a_link_waits_for_a_manager_where_sign_up_is_not_open() {
    let served = Served::new();
    let (mut ann, mut boss) = (publish_the_climb(&served), served.manager());
    let mut page = served.socket(&[]).unwrap();
    boss.says("@registration closed", "closed");
    let code = link_of(&mut ann);
    let refusal = page.sends(json!({ "type": "guest", "code": code })).gets("refused");
    assert!(refusal["message"].as_str().unwrap().contains("has to allow it first"));
    assert_eq!(boss.says("@publish link ann/cave", "To end the link").matches(&code).count(), 1);
    page.sends(json!({ "type": "guest", "code": code })).gets("entered");

    served.scratch.write("settings.toml", "[game]\nguests = false\n");
    served.scratch.run("reload", "").prints("reloaded");
    assert!(page.gets("closed")["message"].as_str().unwrap().contains("does not let guests play"));
}
